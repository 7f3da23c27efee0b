// SPDX-License-Identifier: GPL-2.0
/*
 * What a reordering has to preserve.  BTF records neither __aligned nor
 * __packed, so both are inferred from the offsets, erring towards too much
 * alignment, which costs padding but breaks nothing.
 */
#include "suggest/reorder.h"

/* Keeps offsets in bits, and their sums, within 32 bits. */
#define MAX_STRUCT_SIZE		(64 << 20)

/* The largest alignment, up to a cache line, that @offset satisfies. */
static u32 offset_align(u32 offset)
{
	offset |= TP_CACHE_LINE;
	return offset & -offset;
}

static u32 member_end_bit(const struct btf *btf, const struct btf_type *type, u32 i)
{
	u32 bits = btf_member_bitfield_size(type, i);

	return btf_member_bit_offset(type, i) +
	       (bits ?: 8 * tp_btf_size(btf, btf_members(type)[i].type));
}

/* The largest natural alignment among the members, or 0 if they are packed. */
static u32 members_align(const struct btf *btf, const struct btf_type *type)
{
	u32 largest = 1;

	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 align = tp_natural_align(btf, btf_members(type)[i].type);
		u32 bit = btf_member_bit_offset(type, i) % (8 * align);
		u32 bits = btf_member_bitfield_size(type, i);

		if (bits ? bit + bits > 8 * align : bit)
			return 0;
		largest = MAX(largest, align);
	}
	return type->size % largest ? 0 : largest;
}

u32 tp_natural_align(const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);

	if (btf_is_array(type))
		return tp_natural_align(btf, btf_array(type)->type);
	if (btf_is_composite(type))
		return members_align(btf, type) ?: 1;
	return offset_align(tp_btf_size(btf, id) ?: 1);
}

/* The alignment that explains a hole from @end to @offset, if @align does not. */
static u32 hole_align(u32 end, u32 offset, u32 align)
{
	u32 implied = offset_align(offset);

	if (tp_align_up(end, align) >= offset)
		return align;
	while (tp_align_up(end, implied) < offset && offset % (2 * implied) == 0)
		implied *= 2;
	/* Otherwise it is the padding of an unnamed bitfield. */
	return tp_align_up(end, implied) == offset ? MAX(implied, align) : align;
}

static u32 implied_align(const struct btf *btf, u32 id);

/* @end is where the members before it end, in bytes. */
static u32 member_align(const struct btf *btf, const struct btf_type *type, u32 i, u32 end)
{
	u32 id = btf_members(type)[i].type;
	u32 offset = btf_member_bit_offset(type, i) / 8;
	u32 size = tp_btf_size(btf, id);
	u32 align = implied_align(btf, id);

	if (btf_member_bitfield_size(type, i))
		return members_align(btf, type) ? align : 1;

	/* Whole lines on a line boundary leave no hole to give them away. */
	if (btf_is_composite(tp_btf_strip(btf, id, false)) && size &&
	    (size | offset | type->size) % TP_CACHE_LINE == 0)
		align = MAX(align, TP_CACHE_LINE);

	while (offset % align)
		align /= 2;
	align = hole_align(end, offset, align);
	while (type->size % align)
		align /= 2;
	return align;
}

static u32 implied_align(const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);
	u32 align = 1, end = 0;

	if (btf_is_array(type))
		return implied_align(btf, btf_array(type)->type);
	if (!btf_is_composite(type))
		return tp_natural_align(btf, id);

	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 member = member_align(btf, type, i, end);
		u32 member_end = (member_end_bit(btf, type, i) + 7) / 8;

		align = MAX(align, member);
		end = MAX(end, member_end);
	}
	return hole_align(end, type->size, members_align(btf, type) ? align : 1);
}

/* A one-element array at the end is the old way to write a flexible one. */
static bool ends_flexibly(const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);
	u32 nr = btf_is_composite(type) ? btf_vlen(type) : 0;

	if (btf_is_array(type))
		return btf_array(type)->nelems <= 1;
	for (u32 i = btf_is_union(type) || !nr ? 0 : nr - 1; i < nr; i++) {
		if (ends_flexibly(btf, btf_members(type)[i].type))
			return true;
	}
	return false;
}

/* BTF shows no casts, so suspect any struct that is more than a building block. */
static bool may_be_base(const struct btf *btf, const struct btf_member *member)
{
	const struct btf_type *declared = btf__type_by_id(btf, member->type);
	const struct btf_type *type = tp_btf_strip(btf, member->type, false);

	if (!btf_is_composite(type) || !type->size)
		return false;
	if (type->size > TP_MAX_BUILDING_BLOCK)
		return true;
	return member->name_off && !btf_is_typedef(declared);
}

static bool synchronises(const struct btf *btf, u32 id)
{
	static const char *const words[] = { "lock", "atomic", "refcount", "kref", "mutex", "sem" };

	for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
		if (strstr(tp_btf_name(btf, id), words[i]))
			return btf_is_composite(tp_btf_strip(btf, id, false));
	return false;
}

static bool is_marker(const struct tp_groups *groups, u32 i)
{
	return member_end_bit(groups->btf, groups->type, i) ==
	       btf_member_bit_offset(groups->type, i);
}

/* Fold the last group into the one before it. */
static void merge_last(struct tp_groups *groups)
{
	struct tp_group *last = &groups->group[--groups->nr], *previous = last - 1;

	/* Markers have no place of their own: they name what follows them. */
	if (!previous->size)
		previous->offset = last->offset;
	previous->nr_members += last->nr_members;
	previous->size = last->offset + last->size - previous->offset;
	previous->align = MAX(previous->align, last->align);
}

static bool must_merge_last(const struct tp_groups *groups)
{
	const struct tp_group *last = &groups->group[groups->nr - 1];

	if (groups->nr < 2)
		return false;
	if (!last[-1].size)
		return true;
	/* A bitfield that starts within a word depends on what shares the word. */
	if (last->offset % last->align)
		return true;
	return btf_member_bitfield_size(groups->type, last->first) &&
	       btf_member_bitfield_size(groups->type, last->first - 1);
}

static bool add_members(struct tp_groups *groups)
{
	const struct btf_type *type = groups->type;
	u32 end_bit = 0;

	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 bit = btf_member_bit_offset(type, i);
		u32 end = (end_bit + 7) / 8;

		if (bit < end_bit || bit / 8 > type->size ||
		    (bit % 8 && !btf_member_bitfield_size(type, i)) ||
		    tp_btf_size(groups->btf, btf_members(type)[i].type) > MAX_STRUCT_SIZE)
			return false;

		end_bit = member_end_bit(groups->btf, type, i);
		groups->group[groups->nr++] = (struct tp_group) {
			.first = i,
			.nr_members = 1,
			.offset = bit / 8,
			.size = (end_bit + 7) / 8 - bit / 8,
			.align = member_align(groups->btf, type, i, end),
			.synchronises = synchronises(groups->btf, btf_members(type)[i].type),
		};
		while (must_merge_last(groups))
			merge_last(groups);
		if (is_marker(groups, i) && i + 1 < btf_vlen(type) &&
		    btf_is_array(tp_btf_strip(groups->btf, btf_members(type)[i].type, false)))
			groups->has_markers = true;
	}
	return end_bit <= 8 * type->size;
}

static void set_anchors(struct tp_groups *groups)
{
	const struct btf_member *members = btf_members(groups->type);
	struct tp_group *first = groups->group, *last = first + groups->nr - 1;

	if (!first->offset && may_be_base(groups->btf, &members[first->nr_members - 1]))
		first->anchor = TP_ANCHOR_FIRST;
	if (!last->size || ends_flexibly(groups->btf, groups->id))
		last->anchor = TP_ANCHOR_LAST;
}

struct tp_groups *tp_groups_split(const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);
	g_autofree struct tp_groups *groups = NULL;

	if (!btf_is_struct(type) || !btf_vlen(type) || type->size > MAX_STRUCT_SIZE)
		return NULL;

	groups = g_malloc0(sizeof(*groups) + btf_vlen(type) * sizeof(*groups->group));
	groups->btf = btf;
	groups->id = id;
	groups->type = type;
	if (!add_members(groups))
		return NULL;

	groups->align = implied_align(btf, id);
	groups->packed = !members_align(btf, type);
	set_anchors(groups);
	return g_steal_pointer(&groups);
}

int tp_group_at(const struct tp_groups *groups, u32 offset)
{
	for (u32 i = 0; i < groups->nr; i++) {
		const struct tp_group *group = &groups->group[i];

		if (offset >= group->offset &&
		    (offset - group->offset < group->size || group->anchor == TP_ANCHOR_LAST))
			return i;
	}
	return -1;
}
