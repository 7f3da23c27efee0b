// SPDX-License-Identifier: GPL-2.0
/* Functions and types that no compiler should make, and memory that runs out. */
#include <bpf/btf.h>
#include <ucontext.h>

#include "host-env.h"
#include "resolve/hints/hints.h"
#include "resolve/resolve.h"
#include "tap.h"

#define TEXT		0xffffffff81000000ULL
#define HELPER		(TEXT - 0x100)
/* Of a kernel's 16 KiB, with room for the C library's snprintf(). */
#define STACK_BUDGET	6144
#define PAINT		0xa5

#define EMIT(code)	emit(code, sizeof(code) - 1)
#define LOAD_NEXT	"\x48\x8b\x3f"		/* mov (%rdi),%rdi */
#define TOUCH_VALUE	"\x48\xff\x47\x08"	/* incq 8(%rdi) */
#define TOUCH_RSI	"\x48\xff\x06"		/* incq (%rsi) */
#define STEP		"\x48\x83\xc7\x10"	/* add $16,%rdi */
#define SWAP		"\x48\x87\xfb"		/* xchg %rdi,%rbx */
#define PUSH		"\x57"			/* push %rdi */
#define POP		"\x5f"			/* pop %rdi */
#define CLEAR_CARRY	"\xf8"
#define RETURN		"\xc3"
#define BRANCH		"\x0f\x82"
#define CALL		"\xe8"

enum { LONG = 1, NODE_POINTER, NODE, ENDLESS_POINTER };

static u8 text[1 << 20], helper[] = TOUCH_VALUE "\xeb\xfa";
static u32 text_size;
static struct btf *types;

/* function(struct node *, endless pointer, deepest struct *, widest union *) */
static void declare(void)
{
	int i, deep = LONG, wide = LONG, deep_pointer, wide_pointer, prototype;

	types = btf__new_empty();
	btf__add_int(types, "long", 8, 0);
	btf__add_ptr(types, NODE);
	btf__add_struct(types, "node", 16);
	btf__add_field(types, "next", NODE_POINTER, 0, 0);
	btf__add_field(types, "value", LONG, 64, 0);
	btf__add_ptr(types, ENDLESS_POINTER);
	for (i = 1; i < TP_BTF_MAX_DEPTH; i++) {
		int inner = deep;

		deep = btf__add_struct(types, "deep", 8);
		btf__add_field(types, "a_member_with_a_long_name", inner, 0, 0);
	}
	for (i = 0; 4 << i < TP_BTF_MAX_MEMBERS; i++) {
		int inner = wide;

		wide = btf__add_union(types, "wide", 8);
		btf__add_field(types, "left", inner, 0, 0);
		btf__add_field(types, "right", inner, 0, 0);
	}
	deep_pointer = btf__add_ptr(types, deep);
	wide_pointer = btf__add_ptr(types, wide);
	prototype = btf__add_func_proto(types, 0);
	btf__add_func_param(types, "node", NODE_POINTER);
	btf__add_func_param(types, "endless", ENDLESS_POINTER);
	btf__add_func_param(types, "deep", deep_pointer);
	btf__add_func_param(types, "wide", wide_pointer);
	btf__add_func(types, "function", BTF_FUNC_GLOBAL, prototype);
}

static void emit(const void *code, size_t size)
{
	memcpy(text + text_size, code, size);
	text_size += size;
}

static void emit_target(u64 address)
{
	s32 distance = address - (TEXT + text_size + sizeof(distance));

	emit(&distance, sizeof(distance));
}

static void repeat(const char *code, u32 count)
{
	while (count--)
		emit(code, strlen(code));
}

static int prepare(struct tp_resolver *resolver, struct tp_unit *unit)
{
	const char *why;
	u32 size;
	const void *data = btf__raw_data(types, &size);
	int result = tp_unit_set_btf(unit, data, size, &why) ?:
		     tp_unit_add_symbol(unit, "helper", HELPER, sizeof(helper) - 1, TP_SYMBOL_TEXT) ?:
		     tp_unit_add_symbol(unit, "function", TEXT, text_size, TP_SYMBOL_TEXT) ?:
		     tp_unit_seal(unit) ?: tp_learn_begin(unit) ?: 1;

	while (result > 0)
		result = tp_learn_step(resolver, unit);
	return result;
}

/* End the function with @access and resolve that.  Returns 0 or -ENOMEM. */
static int resolve_last(const char *access, struct tp_answer *answer)
{
	u64 address = TEXT + text_size;
	struct tp_region regions[] = {
		{ TEXT, sizeof(text), text }, { HELPER, sizeof(helper), helper }, {},
	};
	struct tp_resolver *resolver = tp_resolver_create(&tp_host_env);
	struct tp_unit *unit = tp_unit_create(&tp_host_env, regions, NULL);
	int error = -ENOMEM;

	repeat(access, 1);
	EMIT(RETURN);
	if (resolver && unit) {
		error = prepare(resolver, unit);
		if (tp_unit_hints(unit)) {
			tp_resolve(resolver, unit, address, answer);
			tp_learn_end(resolver, unit);
		}
	}
	tp_unit_destroy(unit);
	if (resolver)
		tp_resolver_destroy(resolver);
	text_size = 0;
	return error;
}

/* The member's name, or else the reason. */
static const char *outcome(const char *access)
{
	static struct tp_answer answer;

	if (resolve_last(access, &answer))
		return "error";
	return answer.reason ? tp_reason_name(answer.reason) : answer.place.member;
}

/* Past a limit it is enough to give up, but never to be wrong. */
static void right_or_none(const char *access, const char *member, const char *description)
{
	static struct tp_answer answer;
	int error = resolve_last(access, &answer);

	tap_ok(!error && (answer.reason || (member && strstarts(answer.place.member, member))),
	       "%s (%s)", description, answer.reason ? tp_reason_name(answer.reason) : "resolved");
}

static void test_size(void)
{
	repeat(CLEAR_CARRY, TP_MAX_INSNS - 2);
	tap_text(outcome(TOUCH_VALUE), "value", "a function of the largest size resolves");
	repeat(CLEAR_CARRY, TP_MAX_INSNS);
	tap_text(outcome(TOUCH_VALUE), "too-complex", "a larger one is refused");

	tp_host_usage.decodes = 0;
	repeat(CLEAR_CARRY, sizeof(text) - 16);
	outcome(TOUCH_VALUE);
	tap_ok(tp_host_usage.decodes < 10 * TP_MAX_INSNS, "and not decoded to its end");
}

/* Each block does @work and may go to any block. */
static void tangle(const char *work, u32 nr_blocks)
{
	u32 i;

	srandom(nr_blocks);
	for (i = 0; i < nr_blocks; i++) {
		repeat(work, 1);
		EMIT(BRANCH);
		emit_target(TEXT + random() % nr_blocks * (strlen(work) + 6));
	}
}

/* Each block does @work and may go back one, so news travels slowly. */
static void ladder(const char *work, u32 nr_blocks)
{
	u32 i;

	for (i = 0; i < nr_blocks; i++) {
		repeat(work, 1);
		EMIT(BRANCH);
		emit_target(TEXT + (i ? i - 1 : 0) * (strlen(work) + 6));
	}
}

static void test_control_flow(void)
{
	tangle(CLEAR_CARRY, 100);
	tap_text(outcome(TOUCH_VALUE), "value", "an irreducible function resolves");
	tangle(LOAD_NEXT, 11000);
	right_or_none(TOUCH_VALUE, "value", "11,000 tangled blocks that walk a list");
	tangle(SWAP, 11000);
	right_or_none(TOUCH_VALUE, "value", "11,000 tangled blocks that swap registers");
	tangle(PUSH, 11000);
	right_or_none(TOUCH_VALUE, "value", "11,000 tangled blocks that grow the stack");
	ladder(LOAD_NEXT, 11000);
	right_or_none(TOUCH_VALUE, "value", "11,000 overlapping loops that walk a list");
	ladder(STEP, 11000);
	right_or_none(TOUCH_VALUE, "value", "11,000 overlapping loops that step through an array");

	tangle(SWAP LOAD_NEXT, 1000);
	right_or_none(TOUCH_VALUE, "value", "1,000 tangled blocks");
	ladder(LOAD_NEXT, 1000);
	right_or_none(TOUCH_VALUE, "value", "1,000 overlapping loops");

	EMIT(CALL);
	emit_target(TEXT);
	EMIT(BRANCH);
	emit_target(HELPER);
	EMIT(BRANCH);
	emit_target(TEXT + 1);
	right_or_none(TOUCH_VALUE, "value", "recursion, and a branch into an instruction");
}

static void test_values(void)
{
	repeat(LOAD_NEXT, 20000);
	right_or_none(TOUCH_VALUE, "value", "a chain of 20,000 loads");
	repeat(PUSH, 10000);
	repeat(POP, 10000);
	right_or_none(TOUCH_VALUE, "value", "10,000 stack slots");
	repeat("\x48\x8b\x36", 1000);		/* mov (%rsi),%rsi */
	right_or_none(TOUCH_RSI, NULL, "a pointer type that points to itself");
	right_or_none("\x48\xff\x02", "a_member", "the deepest struct");	/* incq (%rdx) */
	right_or_none("\xfe\x41\x01", "", "the widest union");		/* incb 1(%rcx) */
}

static void test_no_memory(void)
{
	static struct tp_answer answer;
	u32 failures = 0, wrong = 0;

	do {
		tp_host_usage.failing_allocation = tp_host_usage.allocations + ++failures;
		EMIT(LOAD_NEXT);
		if (!resolve_last(TOUCH_VALUE, &answer))
			wrong += strcmp(answer.place.member, "value") != 0;
	} while (tp_host_usage.allocations >= tp_host_usage.failing_allocation);
	tp_host_usage.failing_allocation = 0;
	tap_ok(!wrong, "each of %u allocations may fail", failures - 1);
}

static void test_all(void)
{
	test_size();
	test_control_flow();
	test_values();
	test_no_memory();
}

/* ASan's frames say nothing about the kernel's, so only the optimised build measures. */
static void test_on_painted_stack(void)
{
	static u8 stack[1 << 20];
	ucontext_t caller, callee;
	size_t untouched;

	memset(stack, PAINT, sizeof(stack));
	getcontext(&callee);
	callee.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = sizeof(stack) };
	callee.uc_link = &caller;
	makecontext(&callee, test_all, 0);
	swapcontext(&caller, &callee);
	for (untouched = 0; stack[untouched] == PAINT; untouched++)
		continue;
	tap_ok(sizeof(stack) - untouched <= STACK_BUDGET, "all that takes %zu bytes of stack",
	       sizeof(stack) - untouched);
}

int main(int argc, char **argv)
{
	declare();
	if (argc > 1 && !strcmp(argv[1], "--stack"))
		test_on_painted_stack();
	else
		test_all();
	tap_number(tp_host_usage.bytes, 0, "nothing leaks");
	btf__free(types);
	return tap_finish();
}
