/* SPDX-License-Identifier: GPL-2.0 */
/* The rows that describe opcodes.  Private to lower.c and opcodes.c. */
#ifndef TYPEPROF_RESOLVE_OPCODES_H
#define TYPEPROF_RESOLVE_OPCODES_H

#include "resolve/x86/lower.h"

/* A row describes an instruction, or says which field picks among variants. */
enum tp_row_kind {
	TP_ROW_UNKNOWN,
	TP_ROW_FINAL,
	TP_ROW_BY_REG,		/* ModRM.reg */
	TP_ROW_BY_RM,		/* ModRM.rm */
	TP_ROW_BY_MOD,		/* memory, register */
	TP_ROW_BY_PREFIX,	/* none, 66, f3, f2 */
	TP_ROW_BY_ENCODING,	/* legacy, VEX or EVEX */
	TP_ROW_BY_W,		/* REX.W or VEX.W */
};

/* Where an operand is encoded. */
enum tp_form {
	TP_FORM_NONE,
	TP_FORM_RM,		/* ModRM.rm: a general register or memory */
	TP_FORM_MEM,		/* ModRM.rm: another kind of register or memory */
	TP_FORM_RM_REG,		/* ModRM.rm: a general register whatever mod says */
	TP_FORM_REG,		/* ModRM.reg */
	TP_FORM_LOW,		/* the opcode's low three bits */
	TP_FORM_VVVV,		/* VEX.vvvv */
	TP_FORM_RAX,
	TP_FORM_IMM,
	TP_FORM_REL,		/* an immediate relative to the next instruction */
	TP_FORM_ABS,		/* memory at an absolute address */
	TP_FORM_AT_RDI,
	TP_FORM_AT_RSI,
	TP_FORM_AT_RBX,
};

/* A size is a number of bytes, or one of these rules. */
enum tp_size {
	TP_SIZE_OPERAND = 128,	/* 2, 4 or 8 */
	TP_SIZE_UP_TO_4,	/* 2 or 4 */
	TP_SIZE_STACK,		/* 2 or 8 */
	TP_SIZE_WORD,		/* 4, or 8 with W */
	TP_SIZE_VECTOR,		/* 16, 32 or 64 */
	TP_SIZE_HALF,		/* of a vector */
	TP_SIZE_QUARTER,
	TP_SIZE_EIGHTH,
	TP_SIZE_PACKED,		/* a vector, or 8 for MMX, which has no prefix */
	TP_SIZE_FLOAT,		/* a vector, or 4 with f3, or 8 with f2 */
	TP_SIZE_DUPLICATE,	/* a vector, but 8 in place of 16 */
	TP_SIZE_WIDENING,	/* half a vector, but all of one with EVEX.W */
	TP_SIZE_EVEX_WORD,	/* a vector, but a word under EVEX */
};

/* What a row cannot say; see adjust() in lower.c. */
enum tp_quirk {
	TP_QUIRK_NONE,
	TP_QUIRK_NO_ACCESS,
	TP_QUIRK_SUB,
	TP_QUIRK_XOR,
	TP_QUIRK_INC,
	TP_QUIRK_DEC,
	TP_QUIRK_SHL,
	TP_QUIRK_SHL_1,
	TP_QUIRK_SHR,
	TP_QUIRK_SHR_1,
	TP_QUIRK_XCHG,
	TP_QUIRK_XADD,
	TP_QUIRK_CLTQ,
	TP_QUIRK_MULX,
};

/**
 * struct tp_row - one opcode, or one variant of it
 * @variants: the rows that @kind picks from
 * @implied: general registers that it writes without naming them
 * @kind: an enum tp_row_kind
 * @op: an enum tp_op
 * @effect: what it does to @dst, as an enum tp_access; @src is only read
 * @dst: an enum tp_form
 * @src: likewise
 * @size: of the operation
 * @src_size: of @src, if that differs
 * @flags: TP_INSN_*
 * @quirk: an enum tp_quirk
 * @lockable: it accepts a lock prefix
 */
struct tp_row {
	const struct tp_row *variants;
	u16 implied;
	u8 kind;
	u8 op;
	u8 effect;
	u8 dst;
	u8 src;
	u8 size;
	u8 src_size;
	u8 flags;
	u8 quirk;
	bool lockable;
};

/* One-byte opcodes, then those after 0f, 0f 38 and 0f 3a. */
#define TP_NR_OPCODE_MAPS	4

extern const struct tp_row *const tp_opcode_maps[TP_NR_OPCODE_MAPS];

#endif
