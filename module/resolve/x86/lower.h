/* SPDX-License-Identifier: GPL-2.0 */
/* x86-64 instructions, lowered to the few operations that move pointers. */
#ifndef TYPEPROF_RESOLVE_LOWER_H
#define TYPEPROF_RESOLVE_LOWER_H

#include "resolve/env.h"

/* General registers in encoding order, then the other kinds of operand. */
enum tp_operand {
	TP_RAX, TP_RCX, TP_RDX, TP_RBX, TP_RSP, TP_RBP, TP_RSI, TP_RDI,
	TP_R8, TP_R9, TP_R10, TP_R11, TP_R12, TP_R13, TP_R14, TP_R15,
	TP_NR_REGS,
	TP_MEMORY = TP_NR_REGS,
	TP_IMMEDIATE,
	TP_ABSENT,	/* also a vector, segment or high-byte register */
};

enum tp_access {
	TP_ACCESS_NONE,
	TP_ACCESS_READ,
	TP_ACCESS_WRITE,
	TP_ACCESS_MODIFY,
	TP_ACCESS_ATOMIC,
	TP_NR_ACCESSES,
};

enum tp_op {
	TP_OP_OTHER,		/* not modelled: forget what is in @writes */
	TP_OP_NOP,		/* also endbr64, fences and prefetches */
	TP_OP_MOVE,		/* dst = src, perhaps extended; xor r,r is r = 0 */
	TP_OP_CMOVE,		/* dst = dst or src */
	TP_OP_LEA,		/* dst = the address of the memory operand */
	TP_OP_ADD,		/* dst += src; also inc, dec and sub of a constant */
	TP_OP_SUB,		/* dst -= src, which is not a constant */
	TP_OP_AND,
	TP_OP_OR,
	TP_OP_MULTIPLY,		/* dst = src * immediate; also shl by a constant */
	TP_OP_SHIFT_RIGHT,	/* dst >>= immediate, with or without its sign */
	TP_OP_COMPARE,		/* flags = dst - src */
	TP_OP_TEST,		/* flags = dst & src */
	TP_OP_EXCHANGE,		/* swap dst and src; a memory operand is dst */
	TP_OP_CMPXCHG,		/* dst = src if dst == rax; rax = the old dst */
	TP_OP_PUSH,		/* push src, which is absent for pushf */
	TP_OP_POP,		/* pop dst, which is absent for popf */
	TP_OP_LEAVE,
	TP_OP_STRING,		/* movs, stos, lods, scas, cmps, ins, outs */
	TP_OP_PAUSE,
	TP_OP_CALL,		/* to src; an immediate is the absolute target */
	TP_OP_JUMP,		/* likewise */
	TP_OP_BRANCH,		/* to the immediate, or fall through */
	TP_OP_RETURN,
	TP_OP_TRAP,		/* ud2, ud1: WARN() resumes after it, BUG() does not */
	TP_OP_STOP,		/* int3, iret, sysret, far jumps: no successor */
};

#define TP_INSN_GS		BIT(0)	/* the memory operand is per-CPU */
#define TP_INSN_FOREIGN		BIT(1)	/* %fs, 32-bit or vector addressing */
#define TP_INSN_REP		BIT(2)
#define TP_INSN_ENABLES_IRQS	BIT(3)	/* sti, popf */
#define TP_INSN_HALTS		BIT(4)	/* hlt, mwait */
#define TP_INSN_IF_EQUAL	BIT(5)	/* je, cmove */
#define TP_INSN_IF_UNEQUAL	BIT(6)	/* jne, cmovne */
#define TP_INSN_SIGNED		BIT(7)	/* a move that extends the sign */

/**
 * struct tp_insn - one lowered instruction
 * @address: where it is
 * @displacement: of the memory operand; a rip-relative one is made absolute
 * @immediate: sign-extended, except that a move's is zero-extended from @width
 * @writes: mask of every general register that it may change, except the
 *	stack pointer's own step in push, pop, call and return, and except what
 *	a callee changes
 * @length: in bytes
 * @op: an enum tp_op
 * @flags: TP_INSN_*
 * @dst: an enum tp_operand
 * @src: likewise
 * @width: of the operation, in bytes: that of @dst for an extending move
 * @access: an enum tp_access, for the explicit memory operand.  For a string
 *	instruction that is (%rdi), or (%rsi) if it does not use %rdi.
 * @access_width: bytes accessed, or 0 if that is unknown.  For a move from a
 *	register, the bytes that it takes from there.
 * @base: register of the memory operand, or TP_ABSENT
 * @index: likewise
 * @scale: of @index: 1, 2, 4 or 8
 * @high_byte: mask of the registers whose second byte is an operand, such as %ah
 * @user: it accesses user memory or copies to or from there, by the exception table
 */
struct tp_insn {
	u64 address;
	s64 displacement;
	s64 immediate;
	u16 writes;
	u8 length;
	u8 op;
	u8 flags;
	u8 dst;
	u8 src;
	u8 width;
	u8 access;
	u8 access_width;
	u8 base;
	u8 index;
	u8 scale;
	u8 high_byte;
	bool user;
};

/* Lower the instruction at the start of @bytes.  Returns 0 or -EILSEQ. */
int tp_lower(const struct tp_env *env, const u8 *bytes, size_t size,
	     u64 address, struct tp_insn *insn);

static inline bool tp_is_repeated(const struct tp_insn *insn)
{
	return insn->op == TP_OP_STRING && insn->flags & TP_INSN_REP;
}

static inline bool tp_pushes_or_pops(const struct tp_insn *insn)
{
	return insn->op == TP_OP_PUSH || insn->op == TP_OP_POP || insn->op == TP_OP_LEAVE;
}

/* Whether it steps the stack pointer and touches the stack, without naming either. */
static inline bool tp_moves_stack(const struct tp_insn *insn)
{
	return tp_pushes_or_pops(insn) || insn->op == TP_OP_CALL;
}

/* Whether it is movs or cmps, which also read at %rsi. */
static inline bool tp_is_copy(const struct tp_insn *insn)
{
	return insn->op == TP_OP_STRING && insn->dst == insn->src;
}

#endif
