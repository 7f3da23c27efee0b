// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: objdump -M intel --insn-width=15 ... | against-objdump TITLE LEAST [STEP]
 *
 * Check the lowering of the listed instructions, of which there must be LEAST
 * or more.  What one does is told from its mnemonic and the order of its
 * operands, not from its opcode.  With STEP, the listing is of all-opcodes.
 */
#include "host-env.h"
#include "listing.h"
#include "tap.h"

#define AX	BIT(TP_RAX)
#define BX	BIT(TP_RBX)
#define CX	BIT(TP_RCX)
#define DX	BIT(TP_RDX)
#define SI	BIT(TP_RSI)
#define DI	BIT(TP_RDI)
#define ANYTHING	(U16_MAX & ~BIT(TP_RSP))
#define MAX_SHOWN	20

static const char strings[] = "movs cmps stos lods scas ins outs";
static const char no_access[] = "lea nop prefetch* clflush* clwb cldemote invlpg ud0 ud1 bnd*";
static const char lockable[] = "add adc and btc btr bts cmpxchg* dec inc neg not or sbb sub xor xadd";
static const char also_modifying[] = "rol ror rcl rcr shl shr sar shld shrd rstorssp";
static const char only_reading[] =
	"cmp test bt push* call jmp out outs mul div idiv cmps scas nop ud0 ud1 xlat "
	"lldt ltr lmsw lgdt lidt verr verw fld* fild fbld fadd fiadd fmul fimul fcom* ficom* "
	"fsub* fisub* fdiv* fidiv* frstor* fxrstor* xrstor* ldmxcsr vldmxcsr ldtilecfg "
	"vmwrite vmptrld vmclear vmxon inv* wrfsbase wrgsbase ptwrite incssp* umonitor "
	"umwait tpause movdir64b enqcmd* senduipi bnd*";

/* These may change any register: they call other software, or no kernel uses them. */
static const char without_row[] =
	"vmcall vmmcall vmlaunch vmresume vmrun vmfunc vmgexit tdcall seam* encl* skinit pconfig "
	"wrmsrlist rdmsrlist uiret testui aadd aand aor axor cmp* aesdecwide* encodekey* "
	"vcvtne* vbcstne* vcmpph vcmpsh vgatherpf* call";

/* Not lowered exactly, and in no kernel: Xeon Phi, half floats, SSE4a, user interrupts. */
static const char exotic[] =
	"vrcp28s* vrsqrt28s* v4f* vp4* vrndscaleph vgetmantph vreduceph vfpclassph movntss "
	"movntsd clui senduipi";

static const struct {
	const char *mnemonics;
	u16 registers;
} implied[] = {
	{ "cbw cwde cdqe lahf cmpxchg xlat xbegin* in int", AX },
	{ "cwd cdq cqo", DX },
	{ "rdtsc rdmsr rdpmc xgetbv rdpkru cmpxchg8b cmpxchg16b", AX | DX },
	{ "rdtscp", AX | CX | DX },
	/* These share a row, which has all that any of them writes. */
	{ "clzero rdpru invlpgb tlbsync rmp* psmash pvalidate", AX | CX | DX },
	{ "cpuid getsec", AX | BX | CX | DX },
	{ "syscall", AX | CX | BIT(TP_R11) },
	{ "loop* pcmpestri* pcmpistri vpcmpestri* vpcmpistri", CX },
	{ "enter* leave*", BIT(TP_RSP) | BIT(TP_RBP) },
	{ "movs cmps", SI | DI },
	{ "stos scas ins", DI },
	{ "lods outs", SI },
};

/* A mnemonic may lower to the operations of any row that has it. */
static const struct {
	const char *mnemonics;
	enum tp_op op;
} operations[] = {
	{ "mov movabs movzx movsx movsxd movnti movdiri cbw cwde cdqe xor sub", TP_OP_MOVE },
	{ "nop xchg endbr* prefetch* lfence mfence sfence cl* bnd*", TP_OP_NOP },
	{ "add sub inc dec", TP_OP_ADD },
	{ "cmov*", TP_OP_CMOVE },
	{ "lea", TP_OP_LEA },
	{ "sub", TP_OP_SUB },
	{ "and", TP_OP_AND },
	{ "or", TP_OP_OR },
	{ "imul shl", TP_OP_MULTIPLY },
	{ "shr sar", TP_OP_SHIFT_RIGHT },
	{ "cmp", TP_OP_COMPARE },
	{ "test", TP_OP_TEST },
	{ "xchg", TP_OP_EXCHANGE },
	{ "cmpxchg", TP_OP_CMPXCHG },
	{ "push*", TP_OP_PUSH },
	{ "pop popw popf popfw", TP_OP_POP },
	{ "leave*", TP_OP_LEAVE },
	{ strings, TP_OP_STRING },
	{ "pause", TP_OP_PAUSE },
	{ "call", TP_OP_CALL },
	{ "jmp", TP_OP_JUMP },
	{ "j* loop* xbegin*", TP_OP_BRANCH },
	{ "ret retw", TP_OP_RETURN },
	{ "ud*", TP_OP_TRAP },
	{ "int3 iret* retf* sysret* sysexit* sysenter rsm jmp", TP_OP_STOP },
};

static bool is(const struct listed_insn *listed, const char *mnemonics)
{
	return is_one_of(listed->mnemonic, mnemonics);
}

/* For a string instruction with two, the one at %rdi. */
static const struct listed_operand *memory_of(const struct listed_insn *listed)
{
	const struct listed_operand *found = NULL;
	int i;

	for (i = 0; i < listed->nr_operands; i++)
		if (listed->operands[i].kind == TP_MEMORY &&
		    (!found || listed->operands[i].base == TP_RDI))
			found = &listed->operands[i];
	return found;
}

static bool is_product(const struct listed_insn *listed)
{
	return listed->nr_operands == 1 && is(listed, "mul imul div idiv");
}

static bool writes_first(const struct listed_insn *listed)
{
	return listed->nr_operands && !is_product(listed) && !is(listed, only_reading);
}

static bool check_length(const struct listed_insn *listed, const struct tp_insn *insn)
{
	return insn->length == listed->length;
}

static bool check_address(const struct listed_insn *listed, const struct tp_insn *insn)
{
	const struct listed_operand *memory = memory_of(listed);

	if (!memory || (!insn->access && insn->op != TP_OP_LEA))
		return true;
	if (insn->flags & TP_INSN_FOREIGN)
		return (memory->flags & TP_INSN_FOREIGN) || is(listed, "xlat");
	return insn->base == memory->base && insn->index == memory->index &&
	       insn->scale == memory->scale && insn->displacement == memory->value &&
	       (insn->flags & TP_INSN_GS) == memory->flags;
}

static enum tp_access expected_access(const struct listed_insn *listed)
{
	const struct listed_operand *memory = memory_of(listed);

	if (!memory)
		return is(listed, "maskmov* vmaskmovdqu") ? TP_ACCESS_WRITE : TP_ACCESS_NONE;
	if (is(listed, no_access))
		return TP_ACCESS_NONE;
	if (memory != listed->operands || !writes_first(listed))
		return TP_ACCESS_READ;
	if (is(listed, "xchg"))
		return TP_ACCESS_ATOMIC;
	if (is(listed, lockable))
		return listed->locked ? TP_ACCESS_ATOMIC : TP_ACCESS_MODIFY;
	return is(listed, also_modifying) ? TP_ACCESS_MODIFY : TP_ACCESS_WRITE;
}

static bool check_access(const struct listed_insn *listed, const struct tp_insn *insn)
{
	return insn->access == expected_access(listed);
}

static bool check_width(const struct listed_insn *listed, const struct tp_insn *insn)
{
	const struct listed_operand *memory = memory_of(listed);

	/* The mask decides how much of a vector is expanded or compressed. */
	return !memory || !memory->size || !insn->access || insn->access_width == memory->size ||
	       is(listed, "vexpand* vpexpand* vcompress* vpcompress* lss lfs lgs") ||
	       (insn->op == TP_OP_STOP && !insn->access_width);
}

static u16 register_bit(const struct listed_operand *operand)
{
	return operand->kind < TP_NR_REGS ? BIT(operand->kind) : 0;
}

static bool check_writes(const struct listed_insn *listed, const struct tp_insn *insn)
{
	u16 expected = writes_first(listed) ? register_bit(listed->operands) : 0;
	size_t i;

	if (insn->op == TP_OP_NOP)
		return !insn->writes;
	if (is(listed, "xchg xadd mulx"))
		expected |= register_bit(&listed->operands[1]);
	if (is_product(listed))
		expected |= listed->operands[0].size == 1 ? AX : AX | DX;
	if (listed->repeated && is(listed, strings))
		expected |= CX;
	for (i = 0; insn->writes != expected && i < ARRAY_SIZE(implied); i++)
		if (is(listed, implied[i].mnemonics))
			return insn->writes == (expected | implied[i].registers);
	return insn->writes == expected;
}

static bool is_operand(const struct listed_operand *operand, u8 lowered, const struct tp_insn *insn)
{
	u64 mask = insn->width < 8 ? BIT(8 * insn->width) - 1 : U64_MAX;

	if (operand->is_high_byte)
		return lowered == TP_ABSENT && insn->high_byte;
	return lowered == operand->kind &&
	       (lowered != TP_IMMEDIATE || !((operand->value ^ insn->immediate) & mask));
}

/* Undo the rewriting of sub, inc, dec, shl and xor, to compare with the listing. */
static bool check_source(const struct listed_insn *listed, const struct tp_insn *insn)
{
	struct listed_operand source = listed->operands[1];

	if (insn->op == TP_OP_MULTIPLY && is(listed, "shl"))
		return insn->src == insn->dst &&
		       insn->immediate == BIT(source.value & (insn->width == 8 ? 63 : 31));
	if (insn->op == TP_OP_SHIFT_RIGHT)
		source.value &= insn->width == 8 ? 63 : 31;
	if (insn->op == TP_OP_MULTIPLY && !is_operand(&listed->operands[2], TP_IMMEDIATE, insn))
		return false;
	if (insn->op == TP_OP_ADD && is(listed, "inc dec"))
		source = (struct listed_operand){ TP_IMMEDIATE, .value = is(listed, "inc") ? 1 : -1 };
	if (insn->op == TP_OP_ADD && is(listed, "sub"))
		source.value = -source.value;
	if (insn->op == TP_OP_MOVE && is(listed, "xor sub"))
		return source.kind == insn->dst && insn->src == TP_IMMEDIATE && !insn->immediate;
	return is_operand(&source, insn->src, insn);
}

static bool check_operands(const struct listed_insn *listed, const struct tp_insn *insn)
{
	const struct listed_operand *first = listed->operands;

	if (!listed->nr_operands)
		return true;
	switch (insn->op) {
	case TP_OP_MOVE ... TP_OP_CMPXCHG:
		return is_operand(first, insn->dst, insn) && check_source(listed, insn) &&
		       first->size == (first->size ? insn->width : 0);
	case TP_OP_POP:
		return is_operand(first, insn->dst, insn);
	case TP_OP_PUSH:
	case TP_OP_CALL ... TP_OP_BRANCH:
		return is_operand(first, insn->src, insn);
	default:
		return true;
	}
}

/* Whether something that must be modelled, unlike mov to %cr3 or %ah, is not. */
static bool is_overlooked(const struct listed_insn *listed)
{
	int i;

	for (i = 0; i < listed->nr_operands; i++)
		if (listed->operands[i].is_high_byte || listed->operands[i].kind == TP_ABSENT ||
		    listed->operands[i].flags & TP_INSN_FOREIGN)
			return false;
	return is(listed, "mov movzx movsx* add sub and or cmp test lea cmov* j* call ret push pop");
}

static bool check_operation(const struct listed_insn *listed, const struct tp_insn *insn)
{
	u8 condition = insn->flags & (TP_INSN_IF_EQUAL | TP_INSN_IF_UNEQUAL);
	size_t i;

	if (insn->op == TP_OP_OTHER)
		return !is_overlooked(listed);
	if (condition != (is(listed, "je cmove") ? TP_INSN_IF_EQUAL :
			  is(listed, "jne cmovne") ? TP_INSN_IF_UNEQUAL : 0))
		return false;
	if (!(insn->flags & TP_INSN_SIGNED) == is(listed, "movsx* cbw cwde cdqe"))
		return false;
	for (i = 0; i < ARRAY_SIZE(operations); i++)
		if (operations[i].op == insn->op)
			return is(listed, operations[i].mnemonics);
	return false;
}

static struct aspect {
	const char *name;
	bool (*check)(const struct listed_insn *listed, const struct tp_insn *insn);
	u32 failures;
} aspects[] = {
	{ "lengths", check_length },
	{ "addresses", check_address },
	{ "kinds of access", check_access },
	{ "widths of access", check_width },
	{ "registers written", check_writes },
	{ "operands", check_operands },
	{ "operations", check_operation },
};

static u32 nr_checked, nr_unknown, nr_refused;

static void show(u32 *count, const char *what, const char *line)
{
	if (++*count <= MAX_SHOWN)
		printf("# %s: %s", what, line);
}

/* Encodings that no assembler writes, which the kernel's decoder or objdump misreads. */
static bool is_contrived(const struct listed_insn *listed, const char *line)
{
	return (listed->repeated && !is(listed, strings)) || is(listed, "ud0") ||
	       (is(listed, "movsxd") && listed->bytes[0] == 0x66) ||
	       strstr(line, "0f 19 ") || strstr(line, "0f 1d ") ||
	       (is(listed, "mov") && strstr(line, "0f 2") && listed->bytes[listed->length - 1] < 0xc0);
}

static void check_line(const char *line, u64 step)
{
	struct listed_insn listed;
	struct tp_insn insn;
	char copy[256];
	size_t i;

	snprintf(copy, sizeof(copy), "%s", line);
	if (!parse_listing(copy, &listed) || listed.address % step)
		return;
	if (step > 1 && (is(&listed, exotic) || is_contrived(&listed, line)))
		return;
	if (tp_lower(&tp_host_env, listed.bytes, sizeof(listed.bytes), listed.address, &insn)) {
		/* The kernel's decoder does not know every extension. */
		if (step == 1)
			show(&nr_refused, "refused", line);
	} else if (insn.writes == ANYTHING) {
		if (!is(&listed, without_row))
			show(&nr_unknown, "unknown", line);
	} else {
		nr_checked++;
		for (i = 0; i < ARRAY_SIZE(aspects); i++)
			if (!aspects[i].check(&listed, &insn))
				show(&aspects[i].failures, aspects[i].name, line);
	}
}

int main(int argc, char **argv)
{
	u64 step = argc > 3 ? atoi(argv[3]) : 1;
	char line[256];
	size_t i;

	if (argc < 3)
		return 2;
	while (fgets(line, sizeof(line), stdin))
		check_line(line, step);

	tap_ok(nr_checked >= atoi(argv[2]), "%s: %u instructions are checked", argv[1], nr_checked);
	if (step == 1)
		tap_ok(!nr_refused, "%s: all are decoded", argv[1]);
	tap_ok(!nr_unknown, "%s: all have a row", argv[1]);
	for (i = 0; i < ARRAY_SIZE(aspects); i++)
		tap_ok(!aspects[i].failures, "%s: %s agree with objdump", argv[1], aspects[i].name);
	return tap_finish();
}
