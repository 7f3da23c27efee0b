/* SPDX-License-Identifier: GPL-2.0 */
/* Choosing a better order for a struct's members.  Pure functions. */
#ifndef TYPEPROF_USER_SUGGEST_REORDER_H
#define TYPEPROF_USER_SUGGEST_REORDER_H

#include "suggest/groups.h"

/**
 * struct tp_use - how one sampled member, at any depth, is used
 * @offset: where it is now
 * @size: in bytes
 * @weight: of all its samples
 * @written: it is not read-mostly
 * @contended: CPUs were seen to fight over it, or over a line that it dirties
 * @functions: who uses it, as a set of any keys that compare by address
 * @cpus: where it is mainly used, as a set of the same kind
 */
struct tp_use {
	u32 offset;
	u32 size;
	u64 weight;
	bool written;
	bool contended;
	GHashTable *functions;
	GHashTable *cpus;
};

/* False sharing seen between two uses, by their indexes. */
struct tp_clash {
	u32 a, b;
};

/**
 * struct tp_usage - what a profile says about a struct
 * @uses: of struct tp_use
 * @clashes: of struct tp_clash, each pair once
 * @neighbours_clash: two objects of this type falsely shared a line
 */
struct tp_usage {
	GArray *uses;
	GArray *clashes;
	bool neighbours_clash;
};

enum tp_heat {
	TP_HEAT_READ,
	TP_HEAT_WRITTEN,
	TP_HEAT_COLD,
};

/* What a layout costs, for an object that starts on a line boundary. */
struct tp_cost {
	u32 size;
	u32 lines_touched;
	u32 lines_written;
	u32 conflicts;
};

/**
 * struct tp_placement - where a block goes
 * @block: the block
 * @offset: its new offset
 * @align: the alignment to declare, at least the block's own
 * @heat: how it is used
 * @weight: of its uses
 */
struct tp_placement {
	const struct tp_block *block;
	u32 offset;
	u32 align;
	enum tp_heat heat;
	u64 weight;
};

/**
 * struct tp_order - a proposed layout
 * @blocks: borrowed
 * @align: of the struct
 * @before: the cost of the present layout
 * @after: the cost of this one
 * @placement: one for each block, in the new order
 */
struct tp_order {
	const struct tp_blocks *blocks;
	u32 align;
	struct tp_cost before;
	struct tp_cost after;
	struct tp_placement placement[];
};

/* Free the result with g_free(). */
struct tp_order *tp_reorder(const struct tp_blocks *blocks, const struct tp_usage *usage);

/* The new offset, in bits, of the member with the index @member. */
u32 tp_order_member_bit(const struct tp_order *order,
				 const struct tp_placement *placement, u32 member);

#endif
