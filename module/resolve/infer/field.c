// SPDX-License-Identifier: GPL-2.0
/* A direct-mapped cache in front of the layout walk. */
#include "resolve/infer/field.h"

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

static u32 offset_in_array(const struct tp_trail *trail)
{
	u32 i;

	for (i = trail->depth; i--;) {
		if (!trail->levels[i].member)
			return trail->levels[i].offset;
	}
	return 0;
}

static void describe(const struct tp_unit *unit, struct tp_field *field)
{
	struct tp_probe probe = {
		.offset = field->at.offset,
		.width = field->width,
		.indexed = field->indexed,
	};
	struct tp_trail trail;

	field->exists = tp_target_inside(unit->btf, field->at) &&
			tp_layout_find(unit->btf, field->at.type, &probe, &trail);
	if (!field->exists)
		return;
	field->type = trail.leaf;
	field->exact = trail.exact;
	field->starts = !trail.inside;
	field->overhangs = !trail.exact &&
			   trail.inside + field->width > tp_btf_size(unit->btf, trail.leaf);
	field->element_size = trail.element_size;
	field->in_array = offset_in_array(&trail);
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
