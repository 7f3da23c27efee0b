// SPDX-License-Identifier: GPL-2.0
/*
 * What each opcode does to general registers and to memory.  An opcode without
 * a row is taken to change anything.  Of vector and x87 instructions, only the
 * memory operand and any general register that they write are described.
 */
#include "resolve/x86/opcodes.h"

#define AX	BIT(TP_RAX)
#define CX	BIT(TP_RCX)
#define DX	BIT(TP_RDX)
#define BX	BIT(TP_RBX)
#define SP	BIT(TP_RSP)
#define BP	BIT(TP_RBP)
#define SI	BIT(TP_RSI)
#define DI	BIT(TP_RDI)

#define OPERAND		TP_SIZE_OPERAND
#define UP_TO_4		TP_SIZE_UP_TO_4
#define STACK		TP_SIZE_STACK
#define WORD		TP_SIZE_WORD
#define VECTOR		TP_SIZE_VECTOR
#define HALF		TP_SIZE_HALF
#define QUARTER		TP_SIZE_QUARTER
#define EIGHTH		TP_SIZE_EIGHTH
#define PACKED		TP_SIZE_PACKED
#define FLOAT		TP_SIZE_FLOAT

/* The kernel has macros named READ and WRITE. */
#define EFFECT_NONE	TP_ACCESS_NONE
#define EFFECT_READING	TP_ACCESS_READ
#define EFFECT_WRITING	TP_ACCESS_WRITE
#define EFFECT_UPDATING	TP_ACCESS_MODIFY
#define EFFECT_ATOMIC	TP_ACCESS_ATOMIC

#define ROW(_op, _effect, _dst, _src, _size, ...)			\
	{ .kind = TP_ROW_FINAL, .op = TP_OP_##_op,			\
	  .effect = EFFECT_##_effect, .dst = TP_FORM_##_dst,		\
	  .src = TP_FORM_##_src, .size = (_size), __VA_ARGS__ }
#define QUIRK(name)	.quirk = TP_QUIRK_##name
#define LOCKABLE	.lockable = true
#define UNKNOWN		{ .kind = TP_ROW_UNKNOWN }

#define PICK(field, count, ...)						\
	{ .kind = TP_ROW_BY_##field,					\
	  .variants = (const struct tp_row[count]) { __VA_ARGS__ } }
#define BY_REG(...)		PICK(REG, 8, __VA_ARGS__)
#define BY_RM(...)		PICK(RM, 8, __VA_ARGS__)
#define BY_MOD(...)		PICK(MOD, 2, __VA_ARGS__)
#define BY_PREFIX(...)		PICK(PREFIX, 4, __VA_ARGS__)
#define BY_ENCODING(...)	PICK(ENCODING, 2, __VA_ARGS__)
#define BY_W(...)		PICK(W, 2, __VA_ARGS__)

/* Without operands. */
#define BARE(op, ...)		ROW(op, NONE, NONE, NONE, 0, __VA_ARGS__)
#define INERT			BARE(OTHER)
#define CHANGES(registers)	BARE(OTHER, .implied = (registers))
#define HINT			ROW(NOP, NONE, NONE, MEM, 0, QUIRK(NO_ACCESS))

/* With operands, but not modelled. */
#define SETS(dst, src, ...)	ROW(OTHER, WRITING, dst, src, __VA_ARGS__)
#define UPDATES(dst, src, ...)	ROW(OTHER, UPDATING, dst, src, __VA_ARGS__)
#define READS(...)		ROW(OTHER, NONE, NONE, RM, __VA_ARGS__)
#define LOAD(...)		ROW(OTHER, NONE, NONE, MEM, __VA_ARGS__)
#define STORE(...)		SETS(MEM, NONE, __VA_ARGS__)
#define GATHER			LOAD(WORD, .flags = TP_INSN_FOREIGN)
#define SCATTER			STORE(WORD, .flags = TP_INSN_FOREIGN)

#define MOVE(dst, src, ...)	ROW(MOVE, WRITING, dst, src, __VA_ARGS__)
#define EXTEND(from, ...)	MOVE(REG, RM, OPERAND, .src_size = (from), __VA_ARGS__)
#define CMOVE(...)		ROW(CMOVE, UPDATING, REG, RM, OPERAND, __VA_ARGS__)
#define BRANCH(...)		ROW(BRANCH, NONE, NONE, REL, 8, __VA_ARGS__)
#define STRING(effect, dst, src, size, registers)			\
	ROW(STRING, effect, dst, src, size, .implied = (registers))

/* The six encodings that each of the eight classic operations has. */
#define ARITHMETIC(at, op, effect, ...)					\
	[(at) + 0] = ROW(op, effect, RM, REG, 1, __VA_ARGS__),		\
	[(at) + 1] = ROW(op, effect, RM, REG, OPERAND, __VA_ARGS__),	\
	[(at) + 2] = ROW(op, effect, REG, RM, 1, __VA_ARGS__),		\
	[(at) + 3] = ROW(op, effect, REG, RM, OPERAND, __VA_ARGS__),	\
	[(at) + 4] = ROW(op, effect, RAX, IMM, 1, __VA_ARGS__),		\
	[(at) + 5] = ROW(op, effect, RAX, IMM, OPERAND, __VA_ARGS__)

#define WITH_IMMEDIATE(size)						\
	BY_REG(ROW(ADD, UPDATING, RM, IMM, size, LOCKABLE),		\
	       ROW(OR, UPDATING, RM, IMM, size, LOCKABLE),		\
	       UPDATES(RM, IMM, size, LOCKABLE),	/* adc */	\
	       UPDATES(RM, IMM, size, LOCKABLE),	/* sbb */	\
	       ROW(AND, UPDATING, RM, IMM, size, LOCKABLE),		\
	       ROW(SUB, UPDATING, RM, IMM, size, LOCKABLE, QUIRK(SUB)),	\
	       UPDATES(RM, IMM, size, LOCKABLE),	/* xor */	\
	       ROW(COMPARE, READING, RM, IMM, size))

#define SHIFTS(count, size, left, right)				\
	BY_REG([0 ... 3] = UPDATES(RM, count, size),			\
	       [4] = UPDATES(RM, count, size, QUIRK(left)),		\
	       [5] = UPDATES(RM, count, size, QUIRK(right)),		\
	       [6] = UPDATES(RM, count, size),				\
	       [7] = UPDATES(RM, count, size, QUIRK(right)))

/* test; not and neg; mul and div */
#define UNARY(size, results)						\
	BY_REG([0 ... 1] = ROW(TEST, READING, RM, IMM, size),		\
	       [2 ... 3] = UPDATES(RM, NONE, size, LOCKABLE),		\
	       [4 ... 7] = READS(size, .implied = (results)))

#define STEP(size, way)	ROW(ADD, UPDATING, RM, IMM, size, LOCKABLE, QUIRK(way))
#define X87(...)	BY_MOD(BY_REG(__VA_ARGS__), INERT)

static const struct tp_row one_byte[256] = {
	ARITHMETIC(0x00, ADD, UPDATING, LOCKABLE),
	ARITHMETIC(0x08, OR, UPDATING, LOCKABLE),
	ARITHMETIC(0x10, OTHER, UPDATING, LOCKABLE),		/* adc */
	ARITHMETIC(0x18, OTHER, UPDATING, LOCKABLE),		/* sbb */
	ARITHMETIC(0x20, AND, UPDATING, LOCKABLE),
	ARITHMETIC(0x28, SUB, UPDATING, LOCKABLE, QUIRK(SUB)),
	ARITHMETIC(0x30, OTHER, UPDATING, LOCKABLE, QUIRK(XOR)),
	ARITHMETIC(0x38, COMPARE, READING),
	[0x50 ... 0x57] = ROW(PUSH, NONE, NONE, LOW, STACK),
	[0x58 ... 0x5f] = ROW(POP, WRITING, LOW, NONE, STACK),
	[0x63] = EXTEND(UP_TO_4, .flags = TP_INSN_SIGNED),
	[0x68] = ROW(PUSH, NONE, NONE, IMM, STACK),
	[0x69] = ROW(MULTIPLY, WRITING, REG, RM, OPERAND),
	[0x6a] = ROW(PUSH, NONE, NONE, IMM, STACK),
	[0x6b] = ROW(MULTIPLY, WRITING, REG, RM, OPERAND),
	[0x6c] = STRING(WRITING, AT_RDI, NONE, 1, DI),		/* ins */
	[0x6d] = STRING(WRITING, AT_RDI, NONE, UP_TO_4, DI),
	[0x6e] = STRING(NONE, NONE, AT_RSI, 1, SI),		/* outs */
	[0x6f] = STRING(NONE, NONE, AT_RSI, UP_TO_4, SI),
	[0x70 ... 0x73] = BRANCH(),
	[0x74] = BRANCH(.flags = TP_INSN_IF_EQUAL),
	[0x75] = BRANCH(.flags = TP_INSN_IF_UNEQUAL),
	[0x76 ... 0x7f] = BRANCH(),
	[0x80] = WITH_IMMEDIATE(1),
	[0x81] = WITH_IMMEDIATE(OPERAND),
	[0x83] = WITH_IMMEDIATE(OPERAND),
	[0x84] = ROW(TEST, READING, RM, REG, 1),
	[0x85] = ROW(TEST, READING, RM, REG, OPERAND),
	[0x86] = ROW(EXCHANGE, ATOMIC, RM, REG, 1, QUIRK(XCHG)),
	[0x87] = ROW(EXCHANGE, ATOMIC, RM, REG, OPERAND, QUIRK(XCHG)),
	[0x88] = MOVE(RM, REG, 1),
	[0x89] = MOVE(RM, REG, OPERAND),
	[0x8a] = MOVE(REG, RM, 1),
	[0x8b] = MOVE(REG, RM, OPERAND),
	[0x8c] = BY_MOD(STORE(2), SETS(RM, NONE, OPERAND)),	/* from a segment */
	[0x8d] = BY_MOD(ROW(LEA, WRITING, REG, MEM, OPERAND, QUIRK(NO_ACCESS))),
	[0x8e] = READS(2),					/* to a segment */
	[0x8f] = BY_REG(ROW(POP, WRITING, RM, NONE, STACK)),
	[0x90] = BY_PREFIX([0 ... 1] = ROW(EXCHANGE, UPDATING, LOW, RAX, OPERAND, QUIRK(XCHG)),
			   [2] = BARE(PAUSE), [3] = BARE(NOP)),
	[0x91 ... 0x97] = ROW(EXCHANGE, UPDATING, LOW, RAX, OPERAND, QUIRK(XCHG)),
	[0x98] = MOVE(RAX, RAX, OPERAND, .flags = TP_INSN_SIGNED, QUIRK(CLTQ)),
	[0x99] = CHANGES(DX),					/* cqto */
	[0x9b] = INERT,						/* fwait */
	[0x9c] = ROW(PUSH, NONE, NONE, NONE, STACK),
	[0x9d] = ROW(POP, NONE, NONE, NONE, STACK, .flags = TP_INSN_ENABLES_IRQS),
	[0x9e] = INERT,						/* sahf */
	[0x9f] = CHANGES(AX),					/* lahf */
	[0xa0] = MOVE(RAX, ABS, 1),
	[0xa1] = MOVE(RAX, ABS, OPERAND),
	[0xa2] = MOVE(ABS, RAX, 1),
	[0xa3] = MOVE(ABS, RAX, OPERAND),
	[0xa4] = STRING(WRITING, AT_RDI, AT_RSI, 1, SI | DI),	/* movs */
	[0xa5] = STRING(WRITING, AT_RDI, AT_RSI, OPERAND, SI | DI),
	[0xa6] = STRING(READING, AT_RDI, AT_RSI, 1, SI | DI),	/* cmps */
	[0xa7] = STRING(READING, AT_RDI, AT_RSI, OPERAND, SI | DI),
	[0xa8] = ROW(TEST, READING, RAX, IMM, 1),
	[0xa9] = ROW(TEST, READING, RAX, IMM, OPERAND),
	[0xaa] = STRING(WRITING, AT_RDI, RAX, 1, DI),		/* stos */
	[0xab] = STRING(WRITING, AT_RDI, RAX, OPERAND, DI),
	[0xac] = STRING(WRITING, RAX, AT_RSI, 1, SI),		/* lods */
	[0xad] = STRING(WRITING, RAX, AT_RSI, OPERAND, SI),
	[0xae] = STRING(READING, AT_RDI, RAX, 1, DI),		/* scas */
	[0xaf] = STRING(READING, AT_RDI, RAX, OPERAND, DI),
	[0xb0 ... 0xb7] = MOVE(LOW, IMM, 1),
	[0xb8 ... 0xbf] = MOVE(LOW, IMM, OPERAND),
	[0xc0] = SHIFTS(IMM, 1, SHL, SHR),
	[0xc1] = SHIFTS(IMM, OPERAND, SHL, SHR),
	[0xc2 ... 0xc3] = BARE(RETURN),
	[0xc6] = BY_REG([0] = MOVE(RM, IMM, 1), [7] = INERT),	/* xabort */
	[0xc7] = BY_REG([0] = MOVE(RM, IMM, OPERAND),
			[7] = BRANCH(.implied = AX)),		/* xbegin */
	[0xc8] = CHANGES(SP | BP),				/* enter */
	[0xc9] = ROW(LEAVE, NONE, NONE, NONE, STACK, .implied = SP | BP),
	[0xca ... 0xcc] = BARE(STOP),				/* lret, int3 */
	[0xcd] = CHANGES(AX),					/* int */
	[0xcf] = BARE(STOP),					/* iret */
	[0xd0] = SHIFTS(NONE, 1, SHL_1, SHR_1),
	[0xd1] = SHIFTS(NONE, OPERAND, SHL_1, SHR_1),
	[0xd2] = SHIFTS(NONE, 1, NONE, NONE),
	[0xd3] = SHIFTS(NONE, OPERAND, NONE, NONE),
	[0xd7] = SETS(RAX, AT_RBX, 1, .flags = TP_INSN_FOREIGN),	/* xlat */
	[0xd8] = LOAD(4),
	[0xd9] = X87(LOAD(4), UNKNOWN, STORE(4), STORE(4),
		     LOAD(28), LOAD(2), STORE(28), STORE(2)),
	[0xda] = LOAD(4),
	[0xdb] = X87(LOAD(4), STORE(4), STORE(4), STORE(4),
		     UNKNOWN, LOAD(10), UNKNOWN, STORE(10)),
	[0xdc] = LOAD(8),
	[0xdd] = X87(LOAD(8), STORE(8), STORE(8), STORE(8),
		     LOAD(108), UNKNOWN, STORE(108), STORE(2)),
	[0xde] = LOAD(2),
	[0xdf] = BY_MOD(BY_REG(LOAD(2), STORE(2), STORE(2), STORE(2),
			       LOAD(10), LOAD(8), STORE(10), STORE(8)),
			BY_REG([0 ... 3] = INERT,
			       [4] = CHANGES(AX),		/* fnstsw */
			       [5 ... 7] = INERT)),
	[0xe0 ... 0xe2] = BRANCH(.implied = CX),		/* loop */
	[0xe3] = BRANCH(),					/* jrcxz */
	[0xe4 ... 0xe5] = CHANGES(AX),				/* in */
	[0xe6 ... 0xe7] = INERT,				/* out */
	[0xe8] = ROW(CALL, NONE, NONE, REL, 8),
	[0xe9] = ROW(JUMP, NONE, NONE, REL, 8),
	[0xeb] = ROW(JUMP, NONE, NONE, REL, 8),
	[0xec ... 0xed] = CHANGES(AX),				/* in */
	[0xee ... 0xef] = INERT,				/* out */
	[0xf1] = INERT,						/* int1 */
	[0xf4] = BARE(OTHER, .flags = TP_INSN_HALTS),
	[0xf5] = INERT,						/* cmc */
	[0xf6] = UNARY(1, AX),
	[0xf7] = UNARY(OPERAND, AX | DX),
	[0xf8 ... 0xfa] = INERT,				/* clc, stc, cli */
	[0xfb] = BARE(OTHER, .flags = TP_INSN_ENABLES_IRQS),
	[0xfc ... 0xfd] = INERT,				/* cld, std */
	[0xfe] = BY_REG(STEP(1, INC), STEP(1, DEC)),
	[0xff] = BY_REG(STEP(OPERAND, INC), STEP(OPERAND, DEC),
			ROW(CALL, NONE, NONE, RM, 8),
			LOAD(0, .implied = U16_MAX & ~SP),	/* lcall */
			ROW(JUMP, NONE, NONE, RM, 8),
			ROW(STOP, NONE, NONE, MEM, 0),		/* ljmp */
			ROW(PUSH, NONE, NONE, RM, STACK)),
};

/* 0f 01 without a memory operand.  Calls to other software stay unknown. */
#define SYSTEM								\
	BY_REG(BY_RM([4] = INERT,			/* vmxoff */	\
		     [6] = BY_PREFIX(INERT)),		/* wrmsrns */	\
	       BY_RM([0] = INERT,			/* monitor */	\
		     [1] = BARE(OTHER, .flags = TP_INSN_HALTS),		\
		     [2 ... 3] = INERT),		/* clac, stac */\
	       BY_RM([0] = CHANGES(AX | DX),		/* xgetbv */	\
		     [1] = INERT,			/* xsetbv */	\
		     [5 ... 6] = INERT),		/* xend, xtest */\
	       BY_RM([2 ... 5] = INERT,			/* vmload.. */	\
		     [7] = INERT),			/* invlpga */	\
	       SETS(RM, NONE, OPERAND),			/* smsw */	\
	       BY_RM([0 ... 2] = INERT,			/* serialize.. */\
		     [6] = CHANGES(AX | DX),		/* rdpkru */	\
		     [7] = INERT),			/* wrpkru */	\
	       READS(2),				/* lmsw */	\
	       BY_RM([0] = INERT,			/* swapgs */	\
		     [1] = CHANGES(AX | CX | DX),	/* rdtscp */	\
		     [2] = INERT,			/* monitorx */	\
		     [3] = BARE(OTHER, .flags = TP_INSN_HALTS),		\
		     [4 ... 7] = CHANGES(AX | CX | DX)))/* pvalidate.. */

/* VEX reuses the opcodes of cmov and setcc for the mask registers. */
#define CMOVE_OR_MASK(...)	BY_ENCODING(CMOVE(__VA_ARGS__), INERT)
#define SETCC			SETS(RM, NONE, 1)
#define KMOV(how)		BY_W(BY_PREFIX(how(2), how(1)), BY_PREFIX(how(8), how(4)))

#define WIDENING	LOAD(TP_SIZE_WIDENING)
#define TO_INTEGER(size) SETS(REG, MEM, WORD, .src_size = (size))
#define SHIFT_COUNT	BY_PREFIX(LOAD(8), LOAD(16))
#define TO_UNSIGNED	BY_PREFIX(LOAD(VECTOR), WIDENING, TO_INTEGER(4), TO_INTEGER(8))
#define BIT_UPDATE(src)	UPDATES(RM, src, OPERAND, LOCKABLE)

static const struct tp_row map_0f[256] = {
	[0x00] = BY_REG([0 ... 1] = BY_MOD(STORE(2), SETS(RM, NONE, OPERAND)),
			[2 ... 6] = READS(2)),			/* sldt.. verw */
	[0x01] = BY_MOD(BY_REG(STORE(10), STORE(10), LOAD(10), LOAD(10),	/* sgdt.. */
			       STORE(2), ROW(OTHER, UPDATING, MEM, NONE, 8), LOAD(2),
			       ROW(OTHER, NONE, NONE, MEM, 0, QUIRK(NO_ACCESS))),
			SYSTEM),
	[0x02 ... 0x03] = UPDATES(REG, RM, OPERAND, .src_size = 2),	/* lar, lsl */
	[0x05] = CHANGES(AX | CX | BIT(TP_R11)),		/* syscall */
	[0x06] = INERT,						/* clts */
	[0x07] = BARE(STOP),					/* sysret */
	[0x08 ... 0x09] = INERT,				/* invd, wbinvd */
	[0x0b] = BARE(TRAP),
	[0x0d] = HINT,						/* prefetchw */
	[0x0e] = INERT,						/* femms */
	[0x0f] = LOAD(8),					/* 3DNow! */
	[0x10] = LOAD(FLOAT),
	[0x11] = STORE(FLOAT),
	[0x12] = BY_PREFIX(LOAD(8), LOAD(8), LOAD(VECTOR), LOAD(TP_SIZE_DUPLICATE)),
	[0x13] = STORE(8),
	[0x14 ... 0x15] = LOAD(VECTOR),
	[0x16] = BY_PREFIX(LOAD(8), LOAD(8), LOAD(VECTOR)),
	[0x17] = STORE(8),
	[0x18 ... 0x1d] = HINT,
	[0x1e] = BY_PREFIX([0 ... 1] = HINT,
			   [2] = BY_REG([1] = SETS(RM, NONE, WORD),	/* rdssp */
					[7] = HINT)),			/* endbr */
	[0x1f] = HINT,
	[0x20 ... 0x21] = SETS(RM_REG, NONE, 8),		/* from cr, dr */
	[0x22 ... 0x23] = ROW(OTHER, NONE, NONE, RM_REG, 8),
	[0x28] = LOAD(VECTOR),
	[0x29] = STORE(VECTOR),
	[0x2a] = BY_PREFIX(LOAD(8), LOAD(8), READS(WORD), READS(WORD)),
	[0x2b] = STORE(FLOAT),
	[0x2c ... 0x2d] = BY_PREFIX(LOAD(8), LOAD(16), TO_INTEGER(4), TO_INTEGER(8)),
	[0x2e ... 0x2f] = BY_PREFIX(LOAD(4), LOAD(8)),
	[0x30] = INERT,						/* wrmsr */
	[0x31 ... 0x33] = CHANGES(AX | DX),			/* rdtsc, rdmsr, rdpmc */
	[0x34 ... 0x35] = BARE(STOP),				/* sysenter, sysexit */
	[0x37] = CHANGES(AX | BX | CX | DX),			/* getsec */
	[0x40 ... 0x43] = CMOVE_OR_MASK(),
	[0x44] = CMOVE_OR_MASK(.flags = TP_INSN_IF_EQUAL),
	[0x45] = CMOVE_OR_MASK(.flags = TP_INSN_IF_UNEQUAL),
	[0x46 ... 0x4f] = CMOVE_OR_MASK(),
	[0x50] = SETS(REG, NONE, 4),				/* movmskps */
	[0x51 ... 0x59] = LOAD(FLOAT),
	[0x5a] = BY_PREFIX(LOAD(HALF), LOAD(VECTOR), LOAD(4), LOAD(8)),
	[0x5b] = LOAD(VECTOR),
	[0x5c ... 0x5f] = LOAD(FLOAT),
	[0x60 ... 0x62] = BY_PREFIX(LOAD(4), LOAD(VECTOR)),
	[0x63 ... 0x6d] = LOAD(PACKED),
	[0x6e] = READS(WORD),					/* movd */
	[0x6f ... 0x76] = LOAD(PACKED),
	[0x77] = INERT,						/* emms, vzeroupper */
	[0x78] = BY_ENCODING(BY_PREFIX(SETS(RM, REG, 8)), TO_UNSIGNED),	/* vmread */
	[0x79] = BY_ENCODING(READS(8), TO_UNSIGNED),			/* vmwrite */
	[0x7a] = BY_PREFIX(UNKNOWN, WIDENING, WIDENING, LOAD(VECTOR)),
	[0x7b] = BY_PREFIX(UNKNOWN, WIDENING, READS(WORD), READS(WORD)),
	[0x7c ... 0x7d] = LOAD(VECTOR),
	[0x7e] = BY_PREFIX(SETS(RM, NONE, WORD), SETS(RM, NONE, WORD), LOAD(8)),
	[0x7f] = STORE(PACKED),
	[0x80 ... 0x83] = BRANCH(),
	[0x84] = BRANCH(.flags = TP_INSN_IF_EQUAL),
	[0x85] = BRANCH(.flags = TP_INSN_IF_UNEQUAL),
	[0x86 ... 0x8f] = BRANCH(),
	[0x90] = BY_ENCODING(SETCC, KMOV(LOAD)),
	[0x91] = BY_ENCODING(SETCC, KMOV(STORE)),
	[0x92] = BY_ENCODING(SETCC, INERT),
	[0x93] = BY_ENCODING(SETCC, SETS(REG, NONE, WORD)),
	[0x94 ... 0x9f] = BY_ENCODING(SETCC, INERT),
	[0xa0] = ROW(PUSH, NONE, NONE, NONE, STACK),		/* %fs */
	[0xa1] = ROW(POP, NONE, NONE, NONE, STACK),
	[0xa2] = CHANGES(AX | BX | CX | DX),			/* cpuid */
	[0xa3] = ROW(OTHER, READING, RM, REG, OPERAND),		/* bt */
	[0xa4 ... 0xa5] = UPDATES(RM, REG, OPERAND),		/* shld */
	[0xa8] = ROW(PUSH, NONE, NONE, NONE, STACK),		/* %gs */
	[0xa9] = ROW(POP, NONE, NONE, NONE, STACK),
	[0xaa] = BARE(STOP),					/* rsm */
	[0xab] = BIT_UPDATE(REG),				/* bts */
	[0xac ... 0xad] = UPDATES(RM, REG, OPERAND),		/* shrd */
	[0xae] = BY_MOD(BY_REG(STORE(0), LOAD(0), LOAD(4), STORE(4),	/* fxsave.. */
			       BY_PREFIX([0] = STORE(0), [2] = LOAD(WORD)),
			       LOAD(0),
			       BY_PREFIX(STORE(0), HINT, STORE(8)),	/* clwb */
			       HINT),					/* clflush */
			BY_PREFIX(BY_REG([5 ... 7] = BARE(NOP)),	/* fences */
				  INERT,				/* tpause */
				  BY_REG([0 ... 1] = SETS(RM, NONE, WORD),	/* rdfsbase */
					 [2 ... 6] = INERT),
				  INERT)),				/* umwait */
	[0xaf] = UPDATES(REG, RM, OPERAND),			/* imul */
	[0xb0] = ROW(CMPXCHG, UPDATING, RM, REG, 1, .implied = AX, LOCKABLE),
	[0xb1] = ROW(CMPXCHG, UPDATING, RM, REG, OPERAND, .implied = AX, LOCKABLE),
	[0xb2] = SETS(REG, MEM, 0),				/* lss */
	[0xb3] = BIT_UPDATE(REG),				/* btr */
	[0xb4 ... 0xb5] = SETS(REG, MEM, 0),			/* lfs, lgs */
	[0xb6] = EXTEND(1),
	[0xb7] = EXTEND(2),
	[0xb8] = SETS(REG, RM, OPERAND),			/* popcnt */
	[0xb9] = BARE(TRAP),
	[0xba] = BY_REG([4] = ROW(OTHER, READING, RM, IMM, OPERAND),
			[5 ... 7] = BIT_UPDATE(IMM)),
	[0xbb] = BIT_UPDATE(REG),				/* btc */
	[0xbc ... 0xbd] = UPDATES(REG, RM, OPERAND),		/* bsf, bsr */
	[0xbe] = EXTEND(1, .flags = TP_INSN_SIGNED),
	[0xbf] = EXTEND(2, .flags = TP_INSN_SIGNED),
	[0xc0] = UPDATES(RM, REG, 1, LOCKABLE, QUIRK(XADD)),
	[0xc1] = UPDATES(RM, REG, OPERAND, LOCKABLE, QUIRK(XADD)),
	[0xc2] = LOAD(FLOAT),
	[0xc3] = MOVE(MEM, REG, WORD),				/* movnti */
	[0xc4] = LOAD(2),					/* pinsrw */
	[0xc5] = SETS(REG, NONE, 4),				/* pextrw */
	[0xc6] = LOAD(VECTOR),
	[0xc7] = BY_MOD(BY_REG([1] = BY_W(UPDATES(MEM, NONE, 8, .implied = AX | DX, LOCKABLE),
					  UPDATES(MEM, NONE, 16, .implied = AX | DX, LOCKABLE)),
			       [3] = LOAD(0), [4 ... 5] = STORE(0),	/* xrstors.. */
			       [6] = LOAD(8), [7] = STORE(8)),		/* vmptrld.. */
			BY_REG([6 ... 7] = SETS(RM, NONE, OPERAND))),	/* rdrand.. */
	[0xc8 ... 0xcf] = UPDATES(LOW, NONE, OPERAND),		/* bswap */
	[0xd0] = LOAD(VECTOR),
	[0xd1 ... 0xd3] = SHIFT_COUNT,
	[0xd4 ... 0xd5] = LOAD(PACKED),
	[0xd6] = STORE(8),
	[0xd7] = SETS(REG, NONE, 4),				/* pmovmskb */
	[0xd8 ... 0xe0] = LOAD(PACKED),
	[0xe1 ... 0xe2] = SHIFT_COUNT,
	[0xe3 ... 0xe5] = LOAD(PACKED),
	[0xe6] = BY_PREFIX(UNKNOWN, LOAD(VECTOR), WIDENING, LOAD(VECTOR)),
	[0xe7] = STORE(PACKED),
	[0xe8 ... 0xf0] = LOAD(PACKED),
	[0xf1 ... 0xf3] = SHIFT_COUNT,
	[0xf4 ... 0xf6] = LOAD(PACKED),
	[0xf7] = SETS(AT_RDI, NONE, PACKED),			/* maskmovq */
	[0xf8 ... 0xfe] = LOAD(PACKED),
	[0xff] = BARE(TRAP),
};

/* With f3, EVEX turns these into stores that narrow each element. */
#define OR_NARROW(load, store)	BY_PREFIX(LOAD(load), LOAD(load), STORE(store))
#define RESIZING(at)							\
	[(at) + 0] = OR_NARROW(HALF, HALF),				\
	[(at) + 1] = OR_NARROW(QUARTER, QUARTER),			\
	[(at) + 2] = OR_NARROW(EIGHTH, EIGHTH),				\
	[(at) + 3] = OR_NARROW(HALF, HALF),				\
	[(at) + 4] = OR_NARROW(QUARTER, QUARTER),			\
	[(at) + 5] = OR_NARROW(HALF, HALF)

/* Fused multiply-add: the odd opcodes from 9 are scalar. */
#define FUSED(at)							\
	[(at) + 0x6 ... (at) + 0x8] = LOAD(VECTOR),			\
	[(at) + 0x9] = LOAD(WORD), [(at) + 0xa] = LOAD(VECTOR),		\
	[(at) + 0xb] = LOAD(WORD), [(at) + 0xc] = LOAD(VECTOR),		\
	[(at) + 0xd] = LOAD(WORD), [(at) + 0xe] = LOAD(VECTOR),		\
	[(at) + 0xf] = LOAD(WORD)

#define BMI		SETS(REG, RM, WORD)
#define MOVBE(dst, src)	SETS(dst, src, OPERAND)

static const struct tp_row map_0f38[256] = {
	[0x00 ... 0x0f] = LOAD(PACKED),
	[0x10] = OR_NARROW(VECTOR, HALF),
	[0x11] = OR_NARROW(VECTOR, QUARTER),
	[0x12] = OR_NARROW(VECTOR, EIGHTH),
	[0x13] = OR_NARROW(HALF, HALF),
	[0x14] = OR_NARROW(VECTOR, QUARTER),
	[0x15] = OR_NARROW(VECTOR, HALF),
	[0x16 ... 0x17] = LOAD(VECTOR),
	[0x18] = LOAD(4),					/* broadcasts */
	[0x19] = LOAD(8),
	[0x1a] = LOAD(16),
	[0x1b] = LOAD(32),
	[0x1c ... 0x1f] = LOAD(PACKED),
	RESIZING(0x20),
	[0x26 ... 0x2c] = LOAD(VECTOR),
	[0x2d] = LOAD(TP_SIZE_EVEX_WORD),			/* vmaskmov; vscalefss */
	[0x2e ... 0x2f] = STORE(VECTOR),			/* vmaskmov */
	RESIZING(0x30),
	[0x36 ... 0x42] = LOAD(VECTOR),
	[0x43] = LOAD(WORD),
	[0x44 ... 0x47] = LOAD(VECTOR),
	[0x49] = BY_PREFIX(LOAD(64), STORE(64), UNKNOWN, INERT),	/* ldtilecfg */
	[0x4b] = BY_PREFIX(UNKNOWN, LOAD(0), STORE(0), LOAD(0)),	/* tileloadd */
	[0x4c] = LOAD(VECTOR),
	[0x4d] = LOAD(WORD),
	[0x4e] = LOAD(VECTOR),
	[0x4f] = LOAD(WORD),
	[0x50 ... 0x55] = LOAD(VECTOR),
	[0x58] = LOAD(4),					/* broadcasts */
	[0x59] = LOAD(8),
	[0x5a] = LOAD(16),
	[0x5b] = LOAD(32),
	[0x5c ... 0x5e] = INERT,				/* tile products */
	[0x62] = BY_W(LOAD(1), LOAD(2)),			/* expand: one element on */
	[0x63] = BY_W(STORE(1), STORE(2)),			/* compress */
	[0x64 ... 0x77] = LOAD(VECTOR),
	[0x78] = LOAD(1),					/* broadcasts */
	[0x79] = LOAD(2),
	[0x7a ... 0x7f] = LOAD(VECTOR),
	[0x80 ... 0x82] = LOAD(16),				/* invept.. invpcid */
	[0x83] = LOAD(VECTOR),
	[0x88 ... 0x89] = LOAD(WORD),				/* expand */
	[0x8a ... 0x8b] = STORE(WORD),				/* compress */
	[0x8c ... 0x8d] = LOAD(VECTOR),
	[0x8e] = STORE(VECTOR),					/* vpmaskmov */
	[0x8f] = LOAD(VECTOR),
	[0x90 ... 0x93] = GATHER,
	FUSED(0x90),
	[0xa0 ... 0xa3] = SCATTER,
	FUSED(0xa0),
	[0xb4 ... 0xb5] = LOAD(VECTOR),
	FUSED(0xb0),
	[0xc4] = LOAD(VECTOR),
	[0xc8 ... 0xcf] = LOAD(VECTOR),				/* SHA, GFNI */
	[0xdb ... 0xdf] = BY_PREFIX([1] = LOAD(VECTOR), [2] = LOAD(0)),	/* AES */
	[0xf0] = BY_PREFIX(MOVBE(REG, MEM), MOVBE(REG, MEM), UNKNOWN,
			   UPDATES(REG, RM, WORD, .src_size = 1)),	/* crc32 */
	[0xf1] = BY_PREFIX(MOVBE(MEM, REG), MOVBE(MEM, REG), UNKNOWN,
			   UPDATES(REG, RM, WORD, .src_size = OPERAND)),
	[0xf2] = BMI,						/* andn */
	[0xf3] = SETS(VVVV, RM, WORD),				/* blsr.. */
	[0xf5] = BY_ENCODING(SETS(MEM, REG, WORD), BMI),	/* wruss; bzhi.. */
	[0xf6] = BY_ENCODING(BY_PREFIX([0] = SETS(MEM, REG, WORD),	/* wrss */
				       [1 ... 2] = UPDATES(REG, RM, WORD)),	/* adcx */
			     SETS(REG, RM, WORD, QUIRK(MULX))),
	[0xf7] = BMI,						/* bextr, shlx.. */
	[0xf8] = LOAD(64),					/* movdir64b, enqcmd */
	[0xf9] = MOVE(MEM, REG, WORD),				/* movdiri */
};

#define EXTRACT(size)	BY_MOD(STORE(size), SETS(RM, NONE, WORD))

static const struct tp_row map_0f3a[256] = {
	[0x00 ... 0x09] = LOAD(VECTOR),
	[0x0a] = BY_PREFIX(LOAD(2), LOAD(4)),			/* roundss */
	[0x0b] = LOAD(8),
	[0x0c ... 0x0f] = LOAD(PACKED),
	[0x14] = EXTRACT(1),
	[0x15] = EXTRACT(2),
	[0x16] = EXTRACT(WORD),
	[0x17] = EXTRACT(4),
	[0x18] = LOAD(16),					/* insert and extract */
	[0x19] = STORE(16),
	[0x1a] = LOAD(32),
	[0x1b] = STORE(32),
	[0x1d] = STORE(HALF),
	[0x1e ... 0x1f] = LOAD(VECTOR),
	[0x20] = LOAD(1),					/* pinsrb */
	[0x21] = LOAD(4),
	[0x22] = LOAD(WORD),
	[0x23 ... 0x26] = LOAD(VECTOR),
	[0x27] = BY_PREFIX(LOAD(2), LOAD(WORD)),
	[0x30 ... 0x33] = INERT,				/* kshift */
	[0x38] = LOAD(16),					/* insert and extract */
	[0x39] = STORE(16),
	[0x3a] = LOAD(32),
	[0x3b] = STORE(32),
	[0x3e ... 0x50] = LOAD(VECTOR),
	[0x51] = LOAD(WORD),
	[0x54] = LOAD(VECTOR),
	[0x55] = LOAD(WORD),
	[0x56] = LOAD(VECTOR),
	[0x57] = BY_PREFIX(LOAD(2), LOAD(WORD)),
	[0x60] = LOAD(16),					/* pcmpestrm */
	[0x61] = LOAD(16, .implied = CX),
	[0x62] = LOAD(16),
	[0x63] = LOAD(16, .implied = CX),
	[0x66] = LOAD(VECTOR),
	[0x67] = BY_PREFIX(LOAD(2), LOAD(WORD)),
	[0x70 ... 0x73] = LOAD(VECTOR),
	[0xcc ... 0xcf] = LOAD(VECTOR),				/* SHA, GFNI */
	[0xdf] = LOAD(16),					/* aeskeygenassist */
	[0xf0] = BY_ENCODING(INERT, BMI),			/* hreset; rorx */
};

const struct tp_row *const tp_opcode_maps[TP_NR_OPCODE_MAPS] = {
	one_byte, map_0f, map_0f38, map_0f3a,
};
