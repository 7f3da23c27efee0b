// SPDX-License-Identifier: GPL-2.0
#include "suggest/align.h"

/* @align is 0 until it is asked for. */
struct alignment {
	u32 align;
	bool packed;
};

struct tp_alignments {
	const struct btf *btf;
	GHashTable *declared;
	struct alignment by_id[];
};

struct tp_alignments *tp_alignments_new(const struct btf *btf, GHashTable *declared)
{
	struct tp_alignments *all;

	all = g_malloc0(sizeof(*all) + btf__type_cnt(btf) * sizeof(*all->by_id));
	all->btf = btf;
	all->declared = declared;
	return all;
}

void tp_alignments_free(struct tp_alignments *all)
{
	g_free(all);
}

u32 tp_member_end_bit(const struct btf *btf, const struct btf_type *type, u32 i)
{
	u32 bits = btf_member_bitfield_size(type, i);

	return btf_member_bit_offset(type, i) +
	       (bits ?: 8 * tp_btf_size(btf, btf_members(type)[i].type));
}

u32 tp_hole_align(u32 end, u32 offset, u32 align)
{
	for (u32 implied = align; implied <= tp_align_of(offset, 1 << 30); implied *= 2)
		if (tp_align_up(end, implied) >= offset)
			return implied;
	/* It is the padding of an unnamed bitfield. */
	return align;
}

static enum tp_declared declared(const struct tp_alignments *all, u32 id)
{
	if (!all->declared)
		return TP_DECLARED_UNKNOWN;
	return GPOINTER_TO_INT(g_hash_table_lookup(all->declared, tp_btf_name(all->btf, id)));
}

static bool looks_packed(struct tp_alignments *all, const struct btf_type *type)
{
	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 align = tp_type_align(all, btf_members(type)[i].type);
		u64 bit = btf_member_bit_offset(type, i) % (8ULL * align);
		u32 bits = btf_member_bitfield_size(type, i);

		if (type->size % align || (bits ? bit + bits > 8ULL * align : bit))
			return true;
	}
	return false;
}

static u32 member_align(struct tp_alignments *all, const struct btf_type *type, bool packed, u32 i,
			u32 end)
{
	u32 align = packed ? 1 : tp_type_align(all, btf_members(type)[i].type);
	u32 implied = tp_hole_align(end, btf_member_bit_offset(type, i) / 8, align);

	return btf_member_bitfield_size(type, i) || type->size % implied ? align : implied;
}

static struct alignment composite_alignment(struct tp_alignments *all, u32 id)
{
	const struct btf_type *type = btf__type_by_id(all->btf, id);
	bool packed = looks_packed(all, type);
	u32 align = 1, end = 0;

	if (declared(all, id) == TP_DECLARED_LINE && type->size % TP_CACHE_LINE == 0)
		align = TP_CACHE_LINE;
	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 member = member_align(all, type, packed, i, end);
		u32 member_end = (tp_member_end_bit(all->btf, type, i) + 7) / 8;

		align = MAX(align, member);
		end = MAX(end, member_end);
	}
	return (struct alignment) { tp_hole_align(end, type->size, align), packed };
}

static struct alignment alignment_of(struct tp_alignments *all, u32 id)
{
	const struct btf_type *type = btf__type_by_id(all->btf, id);
	struct alignment *found = &all->by_id[id];

	if (found->align)
		return *found;
	if (btf_is_mod(type) || btf_is_typedef(type))
		*found = alignment_of(all, type->type);
	else if (btf_is_array(type))
		*found = alignment_of(all, btf_array(type)->type);
	else if (btf_is_composite(type))
		*found = composite_alignment(all, id);
	else
		found->align = tp_align_of(tp_btf_size(all->btf, id) ?: 1, TP_CACHE_LINE);
	return *found;
}

u32 tp_type_align(struct tp_alignments *all, u32 id)
{
	return alignment_of(all, id).align;
}

bool tp_type_is_packed(struct tp_alignments *all, u32 id)
{
	return alignment_of(all, id).packed;
}

u32 tp_member_align(struct tp_alignments *all, u32 id, u32 i, u32 end)
{
	return member_align(all, tp_btf_strip(all->btf, id, false), tp_type_is_packed(all, id), i,
			    end);
}

u32 tp_type_possible_align(struct tp_alignments *all, u32 id, bool plain)
{
	const struct btf_type *type = btf__type_by_id(all->btf, id);
	u32 align = tp_type_align(all, id), bound;

	if (btf_is_mod(type))
		return tp_type_possible_align(all, type->type, plain);
	if (btf_is_array(type))
		return tp_type_possible_align(all, btf_array(type)->type, plain);
	type = tp_btf_strip(all->btf, id, true);
	if (!btf_is_composite(type) || !btf_vlen(type))
		return align;

	bound = type->size ? tp_align_of(type->size, TP_MAX_ALIGN) : TP_CACHE_LINE;
	/* A typedef can carry an attribute of its own. */
	if (type != btf__type_by_id(all->btf, id) ||
	    (type->name_off ? declared(all, id) != TP_DECLARED_PLAIN : !plain))
		return MAX(align, bound);
	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 member = tp_type_possible_align(all, btf_members(type)[i].type, true);

		member = tp_align_of(btf_member_bit_offset(type, i) / 8, MIN(member, bound));
		align = MAX(align, member);
	}
	return align;
}
