// SPDX-License-Identifier: GPL-2.0
/* One pass over a unit's types, to index them by name and by who embeds them. */
#include "resolve/unit/catalog.h"

#define TP_MAX_LINK_SIZE	24
#define TP_MAX_ANONYMOUS_DEPTH	4
#define TP_MAX_INDEXED_ELEMENTS	4
#define TP_MAX_PREFIX		32

/* The larger a record, the more widely it must be embedded to be a block. */
static const struct {
	u32 size;
	u32 embeddings;
} block_limits[] = { { 16, 1 }, { 64, 6 }, { 256, 32 } };

static u64 name_key(const char *name)
{
	u64 hash = 0;

	while (*name)
		hash = (hash ^ *name++) * 0x100000001b3ULL;
	return tp_key(TP_KEY_NAMED, hash, 0);
}

u32 tp_catalog_find(const struct tp_unit *unit, const char *name)
{
	u64 key = name_key(name);
	const struct tp_fact *fact;
	u32 found = 0;

	tp_facts_for_each(fact, &unit->learned->facts, key) {
		if (found)
			return 0;
		found = fact->target.type;
	}
	return found;
}

u32 tp_catalog_named(const struct tp_unit *unit, u32 record)
{
	const struct tp_fact *fact;
	u32 first = 0;

	if (tp_btf_type(unit->btf, record)->name_off)
		return record;
	tp_facts_for_each(fact, &unit->learned->facts, tp_key(TP_KEY_TYPEDEF, record, 0))
		first = fact->target.type;
	return first;
}

static bool is_own(const struct tp_unit *unit, u32 type)
{
	return type >= unit->own_btf.first_id;
}

/* The first elements of an array each count as a place of their own. */
static int index_embedding(struct tp_unit *unit, u32 inner, u32 size, struct tp_target place)
{
	u32 step = tp_btf_size(unit->btf, inner), count = size / step;
	u8 *traits = tp_traits(unit, inner);
	int err;

	if (is_own(unit, inner) && *traits < TP_TRAIT_EMBEDDINGS)
		++*traits;
	if (!count || count > TP_MAX_INDEXED_ELEMENTS)
		count = 1;
	do {
		err = tp_facts_add(&unit->learned->facts, tp_key(TP_KEY_EMBEDDERS, inner, 0),
				   place);
		place = tp_target_plus(place, step);
	} while (!err && --count);
	return err;
}

/* Index the members of @record, which lies at @place, through anonymous levels. */
static int index_members(struct tp_unit *unit, u32 record, struct tp_target place,
			 u32 depth)
{
	const struct tp_btf *btf = unit->btf;
	const struct btf_type *type = tp_btf_type(btf, record);
	const struct btf_member *member = tp_btf_items(type);
	u32 count;
	int err = 0;

	for (count = tp_btf_vlen(type); count && !err; count--, member++) {
		struct tp_target here = tp_target_plus(place, tp_member_bit(type, member) / 8);
		u32 inner = tp_element_of(btf, tp_btf_bare(btf, member->type));
		u32 pointee = tp_pointee_of(btf, inner);

		if (tp_is_record(btf, pointee))
			err = tp_facts_add(&unit->learned->facts,
					   tp_key(TP_KEY_POINTERS, pointee, here.offset), here);
		else if (!tp_is_record(btf, inner) || !tp_btf_size(btf, inner))
			continue;
		else if (tp_catalog_named(unit, inner))
			err = index_embedding(unit, inner, tp_btf_size(btf, member->type), here);
		else if (depth < TP_MAX_ANONYMOUS_DEPTH)
			err = index_members(unit, inner, here, depth + 1);
	}
	return err;
}

static int index_name(struct tp_unit *unit, u32 id)
{
	struct tp_facts *facts = &unit->learned->facts;
	const struct btf_type *type = tp_btf_type(unit->btf, id);
	struct tp_target target = { .type = id };

	if (tp_btf_is_record(type) && type->name_off)
		return tp_facts_add(facts, name_key(tp_btf_string(unit->btf, type->name_off)),
				    target) ?:
		       tp_facts_add(facts, tp_size_key(type->size), target);
	if (tp_btf_kind(type) == BTF_KIND_TYPEDEF && tp_is_record(unit->btf, type->type) &&
	    !tp_btf_type(unit->btf, type->type)->name_off)
		return tp_facts_add(facts, tp_key(TP_KEY_TYPEDEF, type->type, 0), target);
	return 0;
}

static int index_embeddings(struct tp_unit *unit, u32 id)
{
	if (!tp_is_record(unit->btf, id) || !tp_catalog_named(unit, id))
		return 0;
	return index_members(unit, id, (struct tp_target) { .type = id }, 0);
}

/* A node is small and points at its own kind. */
static bool is_node(const struct tp_btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_type(btf, id);
	const struct btf_member *members = tp_btf_items(type);
	u32 i;

	if (!tp_btf_is_record(type) || type->size > TP_MAX_LINK_SIZE)
		return false;
	for (i = 0; i < tp_btf_vlen(type); i++) {
		if (tp_pointee_of(btf, tp_btf_bare(btf, members[i].type)) == id)
			return true;
	}
	return false;
}

/* A root holds nothing but pointers to nodes, and perhaps a simpler root. */
static bool is_root(const struct tp_btf *btf, u32 id, bool nested)
{
	const struct btf_type *type = tp_btf_type(btf, id);
	const struct btf_member *members = tp_btf_items(type);
	u32 i;

	if (!tp_btf_is_record(type) || type->size > TP_MAX_LINK_SIZE)
		return false;
	for (i = 0; i < tp_btf_vlen(type); i++) {
		u32 member = tp_btf_bare(btf, members[i].type);

		if (!is_node(btf, tp_pointee_of(btf, member)) &&
		    (nested || !is_root(btf, member, true)))
			return false;
	}
	return i;
}

bool tp_is_ring(const struct tp_btf *btf, u32 link)
{
	const struct btf_type *type = tp_btf_type(btf, link);
	const struct btf_member *members = tp_btf_items(type);

	return tp_is_record(btf, link) && tp_btf_vlen(type) == 2 &&
	       tp_pointee_of(btf, tp_btf_bare(btf, members[0].type)) == link &&
	       members[0].type == members[1].type;
}

static int classify(struct tp_unit *unit, u32 id)
{
	u8 *traits = tp_traits(unit, id);
	u32 i, embeddings = *traits;

	if (!embeddings)
		return 0;
	for (i = 0; i < ARRAY_SIZE(block_limits); i++) {
		if (tp_btf_size(unit->btf, id) <= block_limits[i].size &&
		    embeddings >= block_limits[i].embeddings)
			*traits |= TP_TRAIT_BLOCK;
	}
	if (is_node(unit->btf, id) || is_root(unit->btf, id, false))
		*traits |= TP_TRAIT_BLOCK | TP_TRAIT_LINK;
	if (tp_is_ring(unit->btf, id) &&
	    embeddings > (*tp_traits(unit, unit->learned->ring) & TP_TRAIT_EMBEDDINGS))
		unit->learned->ring = id;
	return 0;
}

/*
 * What a block is made of is a block too, however few others embed it: under
 * PREEMPT_RT, every sleeping lock wraps the same struct.
 */
static int classify_part(struct tp_unit *unit, u32 id)
{
	u8 *traits = tp_traits(unit, id);
	const struct tp_fact *fact;

	if (!*traits || *traits & TP_TRAIT_BLOCK)
		return 0;
	tp_facts_for_each(fact, &unit->learned->facts, tp_key(TP_KEY_EMBEDDERS, id, 0)) {
		struct tp_target place = fact->target;

		/* The elements of a flexible array are no part of its header. */
		if (tp_has_trait(unit, place.type, TP_TRAIT_BLOCK) &&
		    place.offset + tp_btf_size(unit->btf, id) <= tp_btf_size(unit->btf, place.type))
			*traits |= TP_TRAIT_BLOCK;
	}
	return 0;
}

/* The record that a name such as "__tracepoint_kfree" starts with, or 0. */
static u32 record_in_prefix(const struct tp_unit *unit, const char *name)
{
	char word[TP_MAX_PREFIX], *end;

	if (!strstarts(name, "__"))
		return 0;
	strscpy(word, name + 2, sizeof(word));
	end = strchr(word, '_');
	if (!end)
		return 0;
	*end = '\0';
	return tp_catalog_find(unit, word);
}

/* Macros that define a variable of some struct tend to put the struct's name before it. */
static int index_variables(struct tp_unit *unit)
{
	u32 i;
	int err = 0;

	for (i = 0; unit->btf && i < unit->nr_symbols && !err; i++) {
		const struct tp_symbol *symbol = &unit->symbols[i];
		u32 record, size;

		tp_pace(unit->env, i);
		if (symbol->kind != TP_SYMBOL_DATA || symbol->type)
			continue;
		record = record_in_prefix(unit, tp_symbol_name(unit, symbol));
		size = tp_btf_size(unit->btf, record);
		if (size > TP_POINTER_SIZE && tp_fills_variable(symbol, size))
			err = tp_facts_add(&unit->learned->facts,
					   tp_key(TP_KEY_VARIABLE, symbol->address, 0),
					   (struct tp_target) { record });
	}
	return err;
}

/* The kernel calls a pointer to a given struct by the same name nearly everywhere. */
static int index_parameters(struct tp_unit *unit, u32 id)
{
	const struct btf_type *type = tp_btf_type(unit->btf, id);
	const struct btf_param *parameters = tp_btf_items(type);
	int err = 0;
	u32 i;

	if (tp_btf_kind(type) != BTF_KIND_FUNC_PROTO)
		return 0;
	for (i = 0; i < tp_btf_vlen(type) && !err; i++) {
		u32 pointee = tp_pointee_of(unit->btf, tp_btf_bare(unit->btf, parameters[i].type));

		if (parameters[i].name_off && tp_is_record(unit->btf, pointee))
			err = tp_facts_report(&unit->learned->facts,
					      tp_key(TP_KEY_PARAMETER, parameters[i].name_off, 0),
					      (struct tp_target) { pointee }, 0);
	}
	return err;
}

static int visit_types(struct tp_unit *unit, int (*visit)(struct tp_unit *unit, u32 id))
{
	u32 id;
	int err = 0;

	for (id = unit->own_btf.first_id; id < unit->own_btf.end_id && !err; id++) {
		err = visit(unit, id);
		tp_pace(unit->env, id);
	}
	return err;
}

int tp_catalog_build(struct tp_unit *unit)
{
	return visit_types(unit, index_name) ?:
	       visit_types(unit, index_embeddings) ?:
	       visit_types(unit, classify) ?:
	       visit_types(unit, classify_part) ?:
	       visit_types(unit, index_parameters) ?:
	       tp_words_index(unit) ?:
	       tp_homes_index(unit) ?:
	       index_variables(unit);
}
