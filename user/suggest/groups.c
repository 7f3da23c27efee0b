// SPDX-License-Identifier: GPL-2.0
#include "suggest/groups.h"

static bool synchronises(const struct btf *btf, u32 id)
{
	static const char *const words[] = { "lock", "atomic", "refcount", "kref", "mutex", "sem" };

	for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
		if (strstr(tp_btf_name(btf, id), words[i]))
			return btf_is_composite(tp_btf_strip(btf, id, false));
	return false;
}

/* Whether the same ranges hold two gaps.  A gap has the index of the field behind it. */
static bool in_same_ranges(const struct tp_fields *fields, u32 a, u32 b)
{
	for (guint i = 0; i < fields->ranges->len; i++) {
		const struct tp_range *range = tp_range_at(fields, i);

		if ((range->first < a && a <= range->last) != (range->first < b && b <= range->last))
			return false;
	}
	return true;
}

/*
 * A region is the gaps that neither a fence nor a mark divides, and goes by the
 * first of them.  That is no earlier than @fence, and may lie before a whole range.
 */
static u32 region_of(const struct tp_fields *fields, u32 gap, u32 fence)
{
	while (!in_same_ranges(fields, fence, gap))
		fence++;
	return fence;
}

static void add_field(struct tp_groups *groups, const struct tp_field *field, bool glued)
{
	struct tp_group *group;

	if (!glued || !groups->nr)
		groups->group[groups->nr++] = (struct tp_group) {
			.first = field,
			.offset = field->bit / 8,
			.synchronises = synchronises(groups->fields->btf, field->type),
		};
	group = &groups->group[groups->nr - 1];
	group->last = field;
	group->size = (field->end_bit + 7) / 8 - group->offset;
	group->period = MAX(group->period, field->possible_align);
	group->stays |= field->rules || groups->fields->frozen;
	group->pinned |= field->rules & TP_PINNED || groups->fields->frozen;
	groups->period = MAX(groups->period, group->period);
}

struct tp_groups *tp_groups_new(const struct tp_fields *fields, bool whole_ranges)
{
	struct tp_groups *groups = g_malloc0(sizeof(*groups) + fields->nr * sizeof(*groups->group));
	u32 fence = 0;

	groups->fields = fields;
	groups->period = fields->align;
	for (u32 i = 0; i < fields->nr; i++) {
		const struct tp_field *field = &fields->field[i];
		struct tp_group *group;

		add_field(groups, field,
			  field->glued || (whole_ranges && !in_same_ranges(fields, 0, i)));
		group = &groups->group[groups->nr - 1];
		if (group->first == field)
			group->region = region_of(fields, i, fence);
		if (field->rules & TP_FENCE)
			fence = i + 1;
		group->next_region = region_of(fields, i + 1, fence);
		group->stays |= !whole_ranges && !in_same_ranges(fields, i, i + 1);
	}
	return groups;
}

int tp_group_at(const struct tp_groups *groups, int offset)
{
	const struct tp_group *last = &groups->group[groups->nr - 1];

	for (u32 i = 0; i < groups->nr; i++)
		if (offset - groups->group[i].offset < groups->group[i].size)
			return i;
	return offset >= (int)last->offset && tp_field_is_flexible(groups->fields, last->last) ?
	       (int)groups->nr - 1 : -1;
}

u32 tp_group_of(const struct tp_groups *groups, const struct tp_field *field)
{
	u32 i = 0;

	while (groups->group[i].last < field)
		i++;
	return i;
}
