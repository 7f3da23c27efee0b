/* SPDX-License-Identifier: GPL-2.0 */
/* A struct taken apart into the pieces that a reordering may move. */
#ifndef TYPEPROF_USER_SUGGEST_GROUPS_H
#define TYPEPROF_USER_SUGGEST_GROUPS_H

#include <bpf/btf.h>

#include "base/util.h"

#define TP_CACHE_LINE	64

enum tp_anchor {
	TP_ANCHOR_NONE,
	TP_ANCHOR_FIRST,	/* a base that the struct may be cast to */
	TP_ANCHOR_LAST,		/* ends in a flexible array */
};

/**
 * struct tp_block - consecutive members that move as one
 * @first: index of its first member
 * @nr_members: one, or a group of bitfields, and zero-sized markers before them
 * @offset: where it is now, in bytes
 * @size: in bytes
 * @align: what its types need or its present offset implies
 * @anchor: where it has to stay
 * @synchronises: it is a lock or an atomic, which exists to be written
 */
struct tp_block {
	u32 first;
	u32 nr_members;
	u32 offset;
	u32 size;
	u32 align;
	enum tp_anchor anchor;
	bool synchronises;
};

/**
 * struct tp_blocks - a whole struct
 * @btf: borrowed
 * @id: the struct, or the typedef that names it
 * @type: the struct itself
 * @align: its alignment, declared or implied
 * @packed: some member is not where its type's alignment would put it
 * @has_markers: it has zero-sized members, which may delimit a range
 * @nr: how many blocks it has
 * @block: in their present order
 */
struct tp_blocks {
	const struct btf *btf;
	u32 id;
	const struct btf_type *type;
	u32 align;
	bool packed;
	bool has_markers;
	u32 nr;
	struct tp_block block[];
};

/* NULL unless @id is a struct with a sane layout.  Free it with g_free(). */
struct tp_blocks *tp_blocks_split(const struct btf *btf, u32 id);

/* The block that holds the byte at @offset, or -1. */
int tp_block_at(const struct tp_blocks *blocks, u32 offset);

/* Bits from the start of @block to the member with the index @member. */
u32 tp_block_member_bit(const struct tp_blocks *blocks,
				 const struct tp_block *block, u32 member);

/* The alignment that a compiler gives the type @id without any attribute. */
u32 tp_natural_align(const struct btf *btf, u32 id);

u32 tp_size_of(const struct btf *btf, u32 id);

static inline u32 tp_align_up(u32 value, u32 align)
{
	return (value + align - 1) / align * align;
}

#endif
