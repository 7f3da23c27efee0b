// SPDX-License-Identifier: GPL-2.0
/* A unit's symbols, their types and its edges. */
#include <bpf/btf.h>

#include "host-env.h"
#include "resolve/unit/unit.h"
#include "tap.h"

#define TEXT	0xffffffff81000000ULL
#define DATA	0xffffffff82000000ULL

enum { INT = 1, PROTO, OTHER_PROTO };

static const struct {
	const char *name;
	u64 address;
	enum tp_symbol_kind kind;
	u32 size;
} listing[] = {
	{ "_stext", TEXT },
	{ "startup", TEXT },
	{ "__pfx_copy", TEXT + 0x30 },
	{ "copy", TEXT + 0x40 },
	{ "__copy_typed", TEXT + 0x40 },
	{ "show", TEXT + 0x100 },
	{ "show", TEXT + 0x80 },
	{ "show.cold", TEXT + 0x140 },
	{ "show.isra.0", TEXT + 0x180 },
	{ "sized", TEXT + 0x200, TP_SYMBOL_TEXT, 8 },
	{ "torn", TEXT + 0x240 },
	{ "promoted.llvm.42", TEXT + 0x250 },
	{ "private.lto_priv.0", TEXT + 0x254 },
	{ "merged", TEXT + 0x258 },
	{ "merged.7", TEXT + 0x25c },
	{ "promoted.specialized.1", TEXT + 0x25e },
	{ "twin.llvm.1", TEXT + 0x260 },
	{ "twin.llvm.12", TEXT + 0x270 },
	{ "__x86_indirect_thunk_array", TEXT + 0x280 },
	{ "__x86_indirect_thunk_rax", TEXT + 0x280 },
	{ "_etext", TEXT + 0x300 },
	{ "copy", DATA, TP_SYMBOL_DATA },
	{ "__ksymtab_copy", DATA + 8, TP_SYMBOL_DATA },
	{ "a_lock_key", DATA + 16, TP_SYMBOL_DATA },
	{ "table", DATA + 16, TP_SYMBOL_DATA },
	{ "", DATA + 16, TP_SYMBOL_END },
	{ "", DATA + 48, TP_SYMBOL_END },
	{ "__tracepoint_lock_end", DATA + 64, TP_SYMBOL_DATA },
	{ "", DATA + 96, TP_SYMBOL_END },
	{ "counter", 0x1000, TP_SYMBOL_PERCPU },
	{ "last", 0x1008, TP_SYMBOL_PERCPU },
};

static struct btf *declare(void)
{
	struct btf *writer = btf__new_empty();
	int variable;

	btf__add_int(writer, "int", 4, BTF_INT_SIGNED);
	btf__add_func_proto(writer, 0);
	btf__add_func_proto(writer, INT);
	btf__add_func(writer, "__copy_typed", BTF_FUNC_GLOBAL, PROTO);
	btf__add_func(writer, "show", BTF_FUNC_STATIC, PROTO);
	btf__add_func(writer, "torn", BTF_FUNC_STATIC, PROTO);
	btf__add_func(writer, "torn", BTF_FUNC_STATIC, OTHER_PROTO);
	btf__add_func(writer, "promoted", BTF_FUNC_STATIC, PROTO);
	btf__add_func(writer, "private", BTF_FUNC_STATIC, PROTO);
	btf__add_func(writer, "twin", BTF_FUNC_STATIC, PROTO);
	btf__add_func(writer, "table", BTF_FUNC_STATIC, PROTO);
	variable = btf__add_var(writer, "counter", BTF_VAR_STATIC, INT);
	btf__add_datasec(writer, ".data..percpu", 0x2000);
	btf__add_datasec_var_info(writer, variable, 0x1000, 4);
	return writer;
}

static int fill(struct tp_unit *unit, const struct btf *writer, bool backwards)
{
	u32 i, size, count = ARRAY_SIZE(listing);
	const void *data = btf__raw_data(writer, &size);
	const char *why;
	int error = tp_unit_set_btf(unit, data, size, &why);

	for (i = 0; !error && i < count; i++) {
		typeof(*listing) *row = &listing[backwards ? count - 1 - i : i];

		error = tp_unit_add_symbol(unit, row->name, row->address, row->size, row->kind);
	}
	return error ?:
	       tp_unit_add_edge(unit, TEXT + 0x90, TEXT + 0x84, TP_EDGE_FIXUP) ?:
	       tp_unit_add_edge(unit, TEXT + 0x44, TEXT + 0x50, TP_EDGE_JUMP_LABEL) ?:
	       tp_unit_seal(unit);
}

static const char *name_at(const struct tp_unit *unit, u64 address)
{
	const struct tp_symbol *symbol = tp_unit_symbol_at(unit, address);

	return symbol ? tp_symbol_name(unit, symbol) : "none";
}

static const struct tp_symbol *named(const struct tp_unit *unit, const char *name)
{
	return tp_unit_symbol_named(unit, name, NULL);
}

static void test_extents(const struct tp_unit *unit)
{
	tap_text(name_at(unit, 0), "none", "nothing lies before the first symbol");
	tap_text(name_at(unit, U64_MAX), "none", "or at the last address");
	tap_text(name_at(unit, TEXT + 0x2f), "startup", "a symbol reaches up to the next");
	tap_text(name_at(unit, TEXT + 0x30), "none", "padding ends it");
	tap_text(name_at(unit, TEXT + 0x208), "none", "so does a given size");
	tap_text(name_at(unit, TEXT + 0x300), "none", "an end marker covers nothing");
	tap_text(name_at(unit, DATA + 72), "__tracepoint_lock_end", "a tracepoint is no marker");
	tap_text(name_at(unit, 0x2000), "none", "nor does the gap after the per-CPU area");
	tap_ok(!named(unit, "__ksymtab_copy") && named(unit, "_etext"), "only noise is dropped");
}

static void test_names(const struct tp_unit *unit)
{
	const struct tp_symbol *first = named(unit, "show");
	const struct tp_symbol *second = tp_unit_symbol_named(unit, "show", first);

	tap_text(name_at(unit, TEXT + 0x40), "__copy_typed", "the alias with a prototype wins");
	tap_text(name_at(unit, TEXT + 0x280), "__x86_indirect_thunk_rax", "a marker loses");
	tap_text(name_at(unit, DATA + 47), "table", "so does an empty lock key");
	tap_ok(named(unit, "_stext") == named(unit, "startup"), "an alias is found by name");
	tap_ok(first->address == TEXT + 0x80 && second->address == TEXT + 0x100 &&
	       !tp_unit_symbol_named(unit, "show", second), "namesakes come in address order");
	tap_ok(first->namesake && second->namesake, "and are marked");
	tap_ok(!tp_unit_symbol_at(unit, DATA)->namesake, "a variable is no function's namesake");
}

static void test_types(const struct tp_unit *unit)
{
	tap_number(named(unit, "copy")->type, PROTO, "a function has its prototype");
	tap_ok(!named(unit, "show.cold")->type && !named(unit, "show.isra.0")->type,
	       "its clones and cold parts have none");
	tap_ok(named(unit, "torn")->namesake, "two prototypes for one name are in doubt");
	tap_number(named(unit, "promoted.llvm.42")->type, PROTO, "ThinLTO's suffix is no obstacle");
	tap_ok(named(unit, "twin.llvm.1")->namesake && named(unit, "twin.llvm.12")->namesake,
	       "but it does not tell whose prototype that is");
	tap_ok(!tp_unit_symbol_named(unit, "twin.llvm.1", named(unit, "twin.llvm.1")),
	       "a name with its suffix is one symbol's");
	tap_number(named(unit, "private.lto_priv.0")->type, PROTO, "nor is that of GCC's LTO");
	tap_ok(named(unit, "merged")->namesake && named(unit, "merged.7")->namesake,
	       "full LTO numbers a namesake");
	tap_ok(!tp_unit_symbol_named(unit, "merged", named(unit, "merged")),
	       "the plain name then means the other");
	tap_ok(!named(unit, "promoted.specialized.1")->type, "clang's clones have no prototype");
	tap_number(named(unit, "table")->type, 0, "a variable gets no prototype");
	tap_number(named(unit, "counter")->type, INT, "a per-CPU variable has its type");
}

static void test_edges(const struct tp_unit *unit)
{
	tap_number(tp_unit_edges_from(unit, TEXT + 0x44)->distance, 12, "edges are sorted");
	tap_number(tp_unit_edges_from(unit, TEXT + 0x45)->distance, -12, "and may lead back");
	tap_ok(tp_unit_edges_from(unit, DATA) == unit->edges + 2, "the search ends past the last");
}

static void test_module(const struct tp_unit *base)
{
	struct tp_unit *unit = tp_unit_create(&tp_host_env, NULL, base);
	static const u32 garbage[8];
	const char *why;

	tap_ok(tp_unit_set_btf(unit, garbage, sizeof(garbage), &why) == -EINVAL &&
	       unit->btf == base->btf, "a module with bad BTF keeps the kernel's");
	tap_ok(!tp_unit_seal(unit) && !named(unit, "show") && !tp_unit_symbol_at(unit, TEXT),
	       "a unit may be empty");
	tp_unit_destroy(unit);
}

static void test_many(void)
{
	struct tp_unit *unit = tp_unit_create(&tp_host_env, NULL, NULL);
	u32 i, count = 50021, found = 0;
	char name[32];
	u64 yields;

	for (i = 0; i < count; i++) {
		snprintf(name, sizeof(name), "function_%u", i * 7919 % count);
		tp_unit_add_symbol(unit, name, TEXT + i * 7919 % count * 16, 16, TP_SYMBOL_TEXT);
	}
	yields = tp_host_usage.yields;
	tp_unit_seal(unit);
	tap_ok(tp_host_usage.yields - yields > 100, "sorting many symbols yields");
	for (i = 0; i < count; i++) {
		snprintf(name, sizeof(name), "function_%u", i);
		found += named(unit, name) == &unit->symbols[i] &&
			 !strcmp(name_at(unit, TEXT + i * 16 + 15), name);
	}
	tap_number(found, count, "each is found by name and by address");
	tp_unit_destroy(unit);
}

static void test_no_memory(const struct btf *writer)
{
	int error = -ENOMEM, failures;

	for (failures = 0; error == -ENOMEM; failures++) {
		struct tp_unit *unit;

		tp_host_usage.failing_allocation = tp_host_usage.allocations + failures + 1;
		unit = tp_unit_create(&tp_host_env, NULL, NULL);
		error = unit ? fill(unit, writer, false) : -ENOMEM;
		tp_unit_destroy(unit);
	}
	tap_ok(!error && tp_host_usage.allocations < tp_host_usage.failing_allocation,
	       "each of %d allocations may fail", failures - 1);
}

int main(void)
{
	struct btf *writer = declare();
	int backwards;

	for (backwards = 0; backwards < 2; backwards++) {
		struct tp_unit *unit = tp_unit_create(&tp_host_env, NULL, NULL);

		tap_ok(!fill(unit, writer, backwards), "symbols are added %s",
		       backwards ? "backwards" : "forwards");
		test_extents(unit);
		test_names(unit);
		test_types(unit);
		test_edges(unit);
		test_module(unit);
		tp_unit_destroy(unit);
	}
	test_many();
	test_no_memory(writer);
	tap_number(tp_host_usage.bytes, 0, "nothing leaks");
	btf__free(writer);
	return tap_finish();
}
