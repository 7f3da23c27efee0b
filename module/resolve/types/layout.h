/* SPDX-License-Identifier: GPL-2.0 */
/* From a byte of a type down to the member that holds it. */
#ifndef TYPEPROF_RESOLVE_LAYOUT_H
#define TYPEPROF_RESOLVE_LAYOUT_H

#include "resolve/types/btf.h"

#define TP_MAX_NESTING		20
#define TP_MAX_OTHER_ARMS	3

/**
 * struct tp_probe - an access, as far as it tells overlapping members apart
 * @offset: from the start of the type
 * @width: bytes accessed, or 0
 * @length: of the range that starts there, if @is_range and that is known; else 0
 * @bits: mask of the bits that matter, counted from @offset, or 0
 * @pointee: the type that the value is used as a pointer to, or 0
 * @is_pointer: the value is used as a pointer
 * @is_number: it is known to be no pointer
 * @indexed: the address includes a variable index
 * @is_range: the access is repeated on the bytes that follow, as in memset()
 * @choice: which of the members that suit equally well to find, from 0
 */
struct tp_probe {
	u32 offset;
	u32 width;
	u32 length;
	u64 bits;
	u32 pointee;
	bool is_pointer;
	bool is_number;
	bool indexed;
	bool is_range;
	u8 choice;
};

/**
 * struct tp_level - one struct, union or array on the way to a member
 * @type: without typedefs
 * @offset: of the byte within it
 * @member: the one that was entered, or NULL in an array
 */
struct tp_level {
	u32 type;
	u32 offset;
	const struct btf_member *member;
};

/**
 * struct tp_trail - the way to a member
 * @levels: outermost first
 * @depth: number of @levels
 * @leaf: the member's type, without typedefs
 * @inside: offset of the byte within the member
 * @element_size: of the innermost array on the way, or 0
 * @exact: the access covers just this member, or lies within a bitfield's unit
 * @nr_choices: the number of members that suit the access equally well
 * @other_arms: the types of those, where they are not @leaf
 * @nr_other_arms: their number
 */
struct tp_trail {
	struct tp_level levels[TP_MAX_NESTING];
	u32 depth;
	u32 leaf;
	u32 inside;
	u32 element_size;
	bool exact;
	u32 nr_choices;
	u32 other_arms[TP_MAX_OTHER_ARMS];
	u32 nr_other_arms;
};

static inline u32 tp_member_bit(const struct btf_type *record,
				const struct btf_member *member)
{
	if (BTF_INFO_KFLAG(record->info))
		return BTF_MEMBER_BIT_OFFSET(member->offset);
	return member->offset;
}

/* The width of a bitfield, or 0 for any other member. */
static inline u32 tp_member_bits(const struct btf_type *record,
				 const struct btf_member *member)
{
	if (BTF_INFO_KFLAG(record->info))
		return BTF_MEMBER_BITFIELD_SIZE(member->offset);
	return 0;
}

static inline u32 tp_kind_of(const struct tp_btf *btf, u32 id)
{
	return tp_btf_entry(btf, id)->kind;
}

static inline bool tp_is_record(const struct tp_btf *btf, u32 id)
{
	return tp_kind_of(btf, id) == BTF_KIND_STRUCT || tp_kind_of(btf, id) == BTF_KIND_UNION;
}

/* What a bare pointer type points at, without typedefs; else 0. */
static inline u32 tp_pointee_of(const struct tp_btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_type(btf, id);

	return tp_btf_kind(type) == BTF_KIND_PTR ? tp_btf_bare(btf, type->type) : 0;
}

/* The bare type of an array's innermost elements; any other type as it is. */
u32 tp_element_of(const struct tp_btf *btf, u32 id);

/* Find the member that best suits @probe.  Fails in a hole or outside. */
bool tp_layout_find(const struct tp_btf *btf, u32 type,
		    const struct tp_probe *probe, struct tp_trail *trail);

/* Whether byte @offset of @outer is byte @inner_offset of an @inner in it. */
bool tp_layout_embeds(const struct tp_btf *btf, u32 outer, u32 offset, u32 inner,
		      u32 inner_offset);

#endif
