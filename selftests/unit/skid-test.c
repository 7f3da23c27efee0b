// SPDX-License-Identifier: GPL-2.0
/* Which instruction an inexact sample is charged to, and when its address is known. */
#include "host-env.h"
#include "resolve/code/skid.h"
#include "resolve/resolve.h"
#include "tap.h"

#define TEXT	0xffffffff81000000

#define LOAD		"\x8b\x47\x08"			/* mov 8(%rdi),%eax */
#define LOAD_OVER_BASE	"\x48\x8b\x7f\x08"		/* mov 8(%rdi),%rdi */
#define LOAD_OVER_INDEX	"\x48\x8b\x34\xf7"		/* mov (%rdi,%rsi,8),%rsi */
#define STORE		"\x89\x14\xb7"			/* mov %edx,(%rdi,%rsi,4) */
#define PERCPU		"\x65\xff\x08"			/* decl %gs:(%rax) */
#define CMPXCHG		"\xf0\x0f\xb1\x17"		/* lock cmpxchg %edx,(%rdi) */
#define CMPXCHG_RAX	"\xf0\x0f\xb1\x10"		/* lock cmpxchg %edx,(%rax) */
#define COMPARE		"\x39\x47\x04"			/* cmp %eax,4(%rdi) */
#define SUBTRACT	"\x2b\x47\x04"			/* sub 4(%rdi),%eax */
#define DECREMENT	"\xff\x4f\x04"			/* decl 4(%rdi) */
#define PUSH_MEMORY	"\xff\x77\x08"			/* push 8(%rdi) */
#define TEST		"\x85\xc0"			/* test %eax,%eax */
#define MOVE		"\x89\xc1"			/* mov %eax,%ecx */
#define LEA		"\x8d\x47\x08"			/* lea 8(%rdi),%eax */
#define JE(bytes)	"\x74" bytes
#define CALL_MEMORY	"\xff\x57\x10"			/* call *16(%rdi) */
#define REP_STOS	"\xf3\x48\xab"
#define REP_MOVS	"\xf3\x48\xa5"
#define PAUSE		"\xf3\x90"
#define STI		"\xfb"
#define POPF		"\x9d"
#define HLT		"\xf4"
#define NOP		"\x90"
#define RET		"\xc3"

#define ROW(name, code, ip, delivery, expected)	\
	{ name, code, sizeof(code) - 1, ip, TP_DELIVERY_##delivery, expected }

/* A charge is its offset, then its recipe as DISPLACEMENT(BASE,INDEX,SCALE). */
static const struct row {
	const char *name;
	const char *code;
	size_t size;
	int ip;
	enum tp_delivery delivery;
	const char *expected;
} rows[] = {
	ROW("the load before", LOAD MOVE RET, 3, TIMER, "0 8(7)"),
	ROW("even if the sampled one accesses memory", LOAD STORE RET, 3, NMI, "0 8(7)"),
	ROW("else the sampled one, yet to run", MOVE LOAD_OVER_BASE RET, 2, TIMER, "2 8(7)"),
	ROW("lea is no access", LEA MOVE RET, 3, TIMER, "3"),
	ROW("nothing precedes the entry", LOAD RET, 0, TIMER, "0 8(7)"),
	ROW("nor the entry of a loop", MOVE COMPARE JE("\xf9") RET, 0, TIMER, "0"),
	ROW("two ways in", TEST JE("\x03") LOAD MOVE RET, 7, TIMER, "7"),
	ROW("a return is the way in after a call", CALL_MEMORY MOVE RET, 3, TIMER, "3"),
	ROW("an overwritten base", LOAD_OVER_BASE RET, 4, TIMER, "0"),
	ROW("an overwritten index", LOAD_OVER_INDEX RET, 4, TIMER, "0"),
	ROW("an intact index", STORE RET, 3, TIMER, "0 0(7,6,4)"),
	ROW("a per-CPU address", PERCPU RET, 3, TIMER, "0 gs:0(0)"),
	ROW("cmpxchg keeps its base", CMPXCHG RET, 4, TIMER, "0 0(7)"),
	ROW("unless that is %rax", CMPXCHG_RAX RET, 4, TIMER, "0"),
	ROW("a fused compare, falling through", COMPARE JE("\x01") RET RET, 5, NMI, "0 4(7)"),
	ROW("a fused compare, taken", COMPARE JE("\x01") RET RET, 6, NMI, "0 4(7)"),
	ROW("arithmetic fuses too", SUBTRACT JE("\x01") RET RET, 5, NMI, "0 4(7)"),
	ROW("unless it writes memory", DECREMENT JE("\x01") RET RET, 5, NMI, "5"),
	ROW("a load does not fuse", LOAD JE("\x01") RET RET, 5, NMI, "5"),
	ROW("nor through a test", LOAD TEST JE("\x01") RET RET, 7, NMI, "7"),
	ROW("rep is interrupted in its middle", LOAD REP_STOS RET, 3, TIMER, "3 0(7)"),
	ROW("and has moved on when it is over", REP_STOS RET, 3, TIMER, "0"),
	ROW("just after popf", POPF PERCPU RET, 1, TIMER, "irqs-off"),
	ROW("after the shadow of sti", STI NOP PERCPU RET, 2, TIMER, "irqs-off"),
	ROW("with the access in that shadow", STI PERCPU RET, 4, TIMER, "irqs-off"),
	ROW("where the sti is optional", TEST JE("\x01") STI PERCPU RET, 8, TIMER, "irqs-off"),
	ROW("but no further", STI NOP PERCPU RET, 5, TIMER, "2 gs:0(0)"),
	ROW("an NMI does not wait for sti", STI PERCPU RET, 4, NMI, "1 gs:0(0)"),
	ROW("waking from hlt", STI HLT RET, 2, TIMER, "idle"),
	ROW("a spin loop", NOP PAUSE COMPARE JE("\xf9") RET, 6, TIMER, "3 4(7) spinning"),
	ROW("a loop without a pause", NOP COMPARE JE("\xfb") RET, 4, TIMER, "1 4(7)"),
	ROW("the middle of an instruction", LOAD RET, 1, TIMER, "unknown"),

	ROW("exact is itself", LOAD STORE RET, 3, EXACT, "3 0(7,6,4)"),
	ROW("and has run", LOAD_OVER_BASE RET, 0, EXACT, "0"),
	ROW("a fused branch is its compare", COMPARE JE("\x01") RET RET, 3, EXACT_LOAD, "0 4(7)"),
	ROW("or its arithmetic", SUBTRACT JE("\x01") RET RET, 3, EXACT_TIME, "0 4(7)"),
	ROW("of any kind", DECREMENT JE("\x01") RET RET, 3, EXACT, "0 4(7)"),
	ROW("but not a plain load", LOAD JE("\x01") RET RET, 3, EXACT, "3"),
	ROW("nor one of registers", TEST JE("\x01") RET RET, 2, EXACT, "2"),
	ROW("nor at a branch target", JE("\x03") COMPARE JE("\x01") RET RET, 5, EXACT, "5"),
	ROW("a copy's load is its source", REP_MOVS RET, 0, EXACT_LOAD, "0 source"),
	ROW("and its store its destination", REP_MOVS RET, 0, EXACT_STORE, "0"),
	ROW("push *mem loads that", PUSH_MEMORY RET, 0, EXACT_LOAD, "0 8(7)"),
	ROW("and stores to the stack", PUSH_MEMORY RET, 0, EXACT_STORE, "stack"),
	ROW("as does call *mem", CALL_MEMORY RET, 0, EXACT_STORE, "stack"),
	ROW("the one ahead has not", LOAD LOAD_OVER_BASE RET, 3, AHEAD, "3 8(7)"),

	ROW("a trap follows its access", LOAD STORE RET, 3, TRAP, "0 8(7)"),
	ROW("also at a branch target", TEST JE("\x03") LOAD STORE RET, 7, TRAP, "4 8(7)"),
	ROW("also after sti", STI PERCPU RET, 4, TRAP, "1 gs:0(0)"),
	ROW("also before rep", LOAD REP_STOS RET, 3, TRAP, "0 8(7)"),
	ROW("a trap without an access", MOVE LOAD RET, 2, TRAP, "unknown"),
	ROW("a trap at the entry", LOAD RET, 0, TRAP, "caller"),
	ROW("is charged to call *mem", NOP CALL_MEMORY RET, 4, RETURN, "1 16(7)"),
	ROW("and to no other call", "\xff\xd0" RET, 2, RETURN, "unknown"),
	ROW("the source of a round", REP_MOVS RET, 0, EXACT_SOURCE, "0 source"),
	ROW("the source of the last round", REP_MOVS RET, 3, TRAP_SOURCE, "0 source"),
	ROW("a last byte that only looks like movs", "\x8b\x47\xa5" RET, 3, TRAP_SOURCE,
	    "0 -91(7)"),
};

static void print_charge(FILE *out, const struct tp_charge *charge)
{
	const struct tp_recipe *recipe = &charge->recipe;

	fprintf(out, "%llu", charge->address - TEXT);
	if (recipe->valid) {
		fprintf(out, " %s%lld(%d", recipe->percpu ? "gs:" : "", recipe->displacement,
			recipe->base);
		if (recipe->index != TP_ABSENT)
			fprintf(out, ",%d,%d", recipe->index, recipe->scale);
		fputc(')', out);
	}
	fprintf(out, "%s%s", charge->spinning ? " spinning" : "", charge->source ? " source" : "");
}

static void print_verdict(FILE *out, const struct tp_function *function, const struct row *row)
{
	static const char * const verdicts[] = {
		[TP_SKID_IRQS_OFF] = "irqs-off",
		[TP_SKID_IDLE] = "idle",
		[TP_SKID_STACK] = "stack",
		[TP_SKID_CALLER] = "caller",
		[TP_SKID_UNKNOWN] = "unknown",
	};
	struct tp_charge charge;
	enum tp_skid verdict = tp_skid_charge(function, TEXT + row->ip, row->delivery, &charge);

	if (verdict == TP_SKID_CHARGED)
		print_charge(out, &charge);
	else
		fputs(verdicts[verdict], out);
}

static void test_row(const struct row *row)
{
	struct tp_region regions[] = { { TEXT, row->size, row->code }, {} };
	struct tp_resolver *resolver = tp_resolver_create(&tp_host_env);
	struct tp_unit *unit = tp_unit_create(&tp_host_env, regions, NULL);
	const struct tp_function *function;
	char got[64] = "";
	FILE *out = fmemopen(got, sizeof(got), "w");

	tp_unit_add_symbol(unit, "function", TEXT, row->size, TP_SYMBOL_TEXT);
	tp_unit_seal(unit);
	tp_learn_begin(unit);
	if (tp_resolve_function(resolver, unit, TEXT, &function) == TP_RESOLVED)
		print_verdict(out, function, row);
	fclose(out);
	tap_text(got, row->expected, row->name);

	tp_learn_end(resolver, unit);
	tp_unit_destroy(unit);
	tp_resolver_destroy(resolver);
}

int main(void)
{
	for (size_t i = 0; i < ARRAY_SIZE(rows); i++)
		test_row(&rows[i]);
	return tap_finish();
}
