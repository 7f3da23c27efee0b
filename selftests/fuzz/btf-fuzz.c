// SPDX-License-Identifier: GPL-2.0
/*
 * The input is a kernel's BTF, and whatever follows that is a module's.  What
 * the reader accepts must keep the promises in btf.h.
 */
#include <assert.h>

#include "fuzz.h"
#include "host-env.h"
#include "resolve/unit/unit.h"

/* Enough to reach the limit on depth, without walking a million members. */
#define MAX_STEPS	2000

static void walk(const struct tp_btf *btf, u32 id, u32 depth, u32 *steps)
{
	const struct btf_type *type = tp_btf_type(btf, tp_btf_bare(btf, id));
	const struct btf_member *members = tp_btf_items(type);
	const struct btf_array *array = tp_btf_items(type);
	u32 i;

	assert(id < btf->end_id && depth <= TP_BTF_MAX_DEPTH);
	assert(tp_btf_kind(type) != BTF_KIND_TYPEDEF && tp_btf_kind(type) != BTF_KIND_CONST);
	assert(tp_btf_size(btf, id) == tp_btf_size(btf, tp_btf_bare(btf, id)));
	if (tp_btf_kind(type) == BTF_KIND_ARRAY)
		walk(btf, array->type, depth + 1, steps);
	if (tp_btf_kind(type) == BTF_KIND_PTR)
		assert(type->type < btf->end_id);
	for (i = 0; tp_btf_is_record(type) && i < tp_btf_vlen(type); i++) {
		if (++*steps > MAX_STEPS)
			return;
		assert(strlen(tp_btf_string(btf, members[i].name_off)) < U32_MAX);
		walk(btf, members[i].type, depth + 1, steps);
	}
}

/* Each type's name becomes a symbol too, so that sealing has types to bind. */
static void use_types(struct tp_unit *unit)
{
	const struct tp_btf *btf = unit->btf;
	u32 id, steps = 0;

	for (id = btf->first_id; id < btf->end_id; id++) {
		const struct btf_type *type = tp_btf_type(btf, id);

		walk(btf, id, 1, &steps);
		tp_unit_add_symbol(unit, tp_btf_string(btf, type->name_off), type->type, 0,
				   tp_btf_kind(type) == BTF_KIND_VAR ? TP_SYMBOL_PERCPU : id % 2);
	}
	assert(!tp_unit_seal(unit));
	for (id = 0; id < unit->nr_symbols; id++) {
		const struct tp_symbol *symbol = &unit->symbols[id];

		assert(tp_unit_symbol_named(unit, tp_symbol_name(unit, symbol), NULL));
		if (symbol->kind == TP_SYMBOL_TEXT && symbol->type)
			assert(tp_btf_kind(tp_btf_type(btf, symbol->type)) == BTF_KIND_FUNC_PROTO);
	}
}

static struct tp_unit *load(const struct tp_unit *base, const u8 *data, size_t size)
{
	struct tp_unit *unit = tp_unit_create(&tp_host_env, NULL, base);
	const char *why = NULL;

	if (tp_unit_set_btf(unit, data, size, &why)) {
		assert(why);
		tp_unit_destroy(unit);
		return NULL;
	}
	use_types(unit);
	return unit;
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	const struct btf_header *header = (const void *)data;
	struct tp_unit *kernel = load(NULL, data, size);
	size_t end;

	if (!kernel)
		return 0;
	end = ALIGN(header->hdr_len + header->str_off + header->str_len, 4);
	if (end < size)
		tp_unit_destroy(load(kernel, data + end, size - end));
	tp_unit_destroy(kernel);
	assert(!tp_host_usage.bytes);
	return 0;
}
