// SPDX-License-Identifier: GPL-2.0
/* Answers where BTF says more than usual, about globals, or nothing, about a module. */
#include <bpf/btf.h>

#include "host-env.h"
#include "resolve/resolve.h"
#include "tap.h"

#define TEXT		0xffffffff81000000ULL
#define DATA		0xffffffff82000000ULL
#define MODULE_TEXT	0xffffffffc0000000ULL

static const u8 text[] =
	"\x48\x8b\x04\x25\x00\x00\x00\x82"	/* mov DATA,%rax */
	"\x48\x8b\x40\x08"			/* mov 8(%rax),%rax */
	"\x48\x8b\x47\x08"			/* mov 8(%rdi),%rax */
	"\xc3";

static struct tp_region regions[] = {
	{ TEXT, sizeof(text), text }, { MODULE_TEXT, sizeof(text), text }, {},
};

static struct tp_resolver *resolver;

/* struct node { struct node *next; long value; } head; */
static struct btf *declare(void)
{
	enum { LONG = 1, POINTER, NODE, HEAD };
	struct btf *types = btf__new_empty();

	btf__add_int(types, "long", 8, 0);
	btf__add_ptr(types, NODE);
	btf__add_struct(types, "node", 16);
	btf__add_field(types, "next", POINTER, 0, 0);
	btf__add_field(types, "value", LONG, 64, 0);
	btf__add_var(types, "head", BTF_VAR_GLOBAL_ALLOCATED, NODE);
	btf__add_datasec(types, ".bss", 16);
	btf__add_datasec_var_info(types, HEAD, 0, 16);
	return types;
}

static void learn(struct tp_unit *unit, u64 address)
{
	if (tp_unit_add_symbol(unit, "function", address, sizeof(text) - 1, TP_SYMBOL_TEXT) ||
	    tp_unit_seal(unit) || tp_learn_begin(unit))
		abort();
	while (tp_learn_step(resolver, unit) > 0)
		;
}

static const char *format(const struct tp_unit *unit, const struct tp_answer *answer)
{
	static char row[512];

	tp_answer_format(unit, answer, row, sizeof(row));
	return row;
}

static const char *row_at(const struct tp_unit *unit, u64 address)
{
	struct tp_answer answer;

	tp_resolve(resolver, unit, address, &answer);
	return format(unit, &answer);
}

static void test_globals(const struct tp_unit *kernel)
{
	struct tp_answer answer;

	tap_text(row_at(kernel, TEXT), "struct node\t0\tnext\tread\tsymbol\thead.next",
		 "a global has the type that BTF declares");
	tap_text(row_at(kernel, TEXT + 8), "struct node\t8\tvalue\tread\tsymbol\thead.next->value",
		 "and so has what is loaded from it");
	tp_resolve_variable(kernel, DATA + 8, 8, &answer);
	tap_text(format(kernel, &answer), "struct node\t8\tvalue\tnone\tsymbol\thead.value",
		 "its address names the member too");
}

static void test_module(const struct tp_unit *kernel)
{
	struct tp_unit *module = tp_unit_create(&tp_host_env, regions, kernel);

	learn(module, MODULE_TEXT);
	tap_text(row_at(kernel, TEXT + 12), "-\t0\t-\tread\tuntyped-argument\t-",
		 "in the kernel an argument without a prototype is untyped");
	tap_text(row_at(module, MODULE_TEXT + 12), "-\t0\t-\tread\tno-btf\t-",
		 "in a module without BTF that is the reason");
	tap_text(row_at(module, MODULE_TEXT), "struct node\t0\tnext\tread\tsymbol\thead.next",
		 "but what the kernel declares still holds there");
	tp_learn_end(resolver, module);
	tp_unit_destroy(module);
}

int main(void)
{
	struct tp_unit *kernel = tp_unit_create(&tp_host_env, regions, NULL);
	struct btf *types = declare();
	const char *why;
	u32 size;
	const void *data = btf__raw_data(types, &size);

	resolver = tp_resolver_create(&tp_host_env);
	if (tp_unit_set_btf(kernel, data, size, &why) ||
	    tp_unit_add_symbol(kernel, "head", DATA, 16, TP_SYMBOL_DATA))
		abort();
	learn(kernel, TEXT);
	test_globals(kernel);
	test_module(kernel);

	tp_learn_end(resolver, kernel);
	tp_unit_destroy(kernel);
	tp_resolver_destroy(resolver);
	btf__free(types);
	return tap_finish();
}
