// SPDX-License-Identifier: GPL-2.0
/* A direct-mapped cache in front of the layout walk. */
#include "resolve/infer/field.h"

/* A smaller array is an address, a name or a UUID. */
#define TP_MIN_ROOM		24
#define TP_ROOM_ALIGNMENT	4

void tp_fields_use(struct tp_fields *fields, const struct tp_unit *unit)
{
	if (fields->unit != unit)
		memset(fields->cache, 0, sizeof(fields->cache));
	fields->unit = unit;
}

static void find_holder(const struct tp_unit *unit, const struct tp_trail *trail,
			struct tp_field *field)
{
	u32 i;

	for (i = 0; i < trail->depth; i++) {
		const struct tp_level *level = &trail->levels[i];

		if (tp_has_trait(unit, level->type, TP_TRAIT_LINK)) {
			field->link_offset = level->offset;
			break;
		}
		if (level->member && tp_btf_type(unit->btf, level->type)->name_off) {
			field->holder = (struct tp_target) { level->type, level->offset };
		} else if (!level->member) {
			/* All the elements of an array hold the same thing. */
			u32 within = i + 1 < trail->depth ? level[1].offset : trail->inside;

			field->holder.offset -= level->offset - within;
		}
	}
	field->holder.offset -= field->link_offset;
}

/* Whether a union without a name leads to level @depth, as DECLARE_FLEX_ARRAY() does. */
static bool is_arm(const struct tp_btf *btf, const struct tp_trail *trail, u32 depth)
{
	while (depth-- && !tp_btf_type(btf, trail->levels[depth].type)->name_off) {
		if (tp_kind_of(btf, trail->levels[depth].type) == BTF_KIND_UNION)
			return true;
	}
	return false;
}

static bool holds_numbers(const struct tp_btf *btf, u32 element)
{
	if (tp_kind_of(btf, element) == BTF_KIND_PTR)
		return !tp_pointee_of(btf, element);
	return tp_kind_of(btf, element) == BTF_KIND_INT;
}

static void find_array(const struct tp_btf *btf, const struct tp_trail *trail,
		       struct tp_field *field)
{
	u32 i = trail->depth;
	bool aligned;

	if (!trail->element_size)
		return;
	while (trail->levels[--i].member)
		;
	field->in_array = trail->levels[i].offset;
	field->array_size = tp_btf_size(btf, trail->levels[i].type);
	aligned = (field->at.offset - field->in_array) % TP_ROOM_ALIGNMENT == 0;
	/* Flexible arrays of different structs say only that one of those follows. */
	if (i + 1 < trail->depth)
		field->is_room = !field->array_size && is_arm(btf, trail, i);
	else
		field->is_room = holds_numbers(btf, trail->leaf) &&
				 (!field->array_size ||
				  (field->array_size >= TP_MIN_ROOM && aligned));
}

/* A union without a name is mostly a struct_group(), whose arms are the same. */
static bool in_named_union(const struct tp_btf *btf, const struct tp_trail *trail)
{
	u32 i;

	for (i = 0; i < trail->depth; i++) {
		const struct btf_member *member = i ? trail->levels[i - 1].member : NULL;

		if (tp_kind_of(btf, trail->levels[i].type) == BTF_KIND_UNION &&
		    (!i || (member && member->name_off)))
			return true;
	}
	return false;
}

static void describe(const struct tp_unit *unit, struct tp_field *field)
{
	struct tp_probe probe = {
		.offset = field->at.offset,
		.width = field->width,
		.indexed = field->indexed,
	};
	struct tp_trail trail __uninitialized;

	field->exists = tp_target_inside(unit->btf, field->at) &&
			tp_layout_find(unit->btf, field->at.type, &probe, &trail);
	if (!field->exists)
		return;
	field->type = trail.leaf;
	field->exact = trail.exact;
	field->starts = !trail.inside;
	field->overhangs = !trail.exact &&
			   trail.inside + field->width > tp_btf_size(unit->btf, trail.leaf);
	field->in_union = in_named_union(unit->btf, &trail);
	field->element_size = trail.element_size;
	find_array(unit->btf, &trail, field);
	memcpy(field->other_arms, trail.other_arms,
	       trail.nr_other_arms * sizeof(*trail.other_arms));
	find_holder(unit, &trail, field);
}

const struct tp_field *tp_field_at(struct tp_fields *fields, struct tp_target at,
				   u8 width, bool indexed)
{
	u32 mix = at.type * 0x9e3779b1 + (u32)at.offset * 32 + width * 2 + indexed;
	struct tp_field *field = &fields->cache[hash_32(mix, TP_FIELD_CACHE_BITS)];

	if (!tp_target_equal(field->at, at) || field->width != width ||
	    field->indexed != indexed) {
		*field = (struct tp_field) { .at = at, .width = width, .indexed = indexed };
		describe(fields->unit, field);
	}
	return field;
}
