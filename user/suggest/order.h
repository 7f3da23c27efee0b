/* SPDX-License-Identifier: GPL-2.0 */
/* A new layout: the two ways to find one, its cost, and its C.  Pure functions. */
#ifndef TYPEPROF_USER_SUGGEST_ORDER_H
#define TYPEPROF_USER_SUGGEST_ORDER_H

#include "suggest/groups.h"
#include "suggest/usage.h"

#define TP_MAX_MOVES	3

enum tp_heat {
	TP_HEAT_READ,
	TP_HEAT_WRITTEN,
	TP_HEAT_COLD,
};

extern const char *const tp_heat_names[];

/**
 * struct tp_cost - what a layout costs
 * @size: in bytes
 * @lines_touched: by the sampled members, if the object starts on a line boundary
 * @lines_written: likewise
 * @conflicts: how many of the measured pairs share a line
 * @weight: of their evidence
 */
struct tp_cost {
	u32 size;
	u32 lines_touched;
	u32 lines_written;
	u32 conflicts;
	double weight;
};

/**
 * struct tp_placement - where a group goes
 * @group: the group
 * @offset: its new offset
 * @starts_line: it is to be declared as aligned to a cache line
 * @moved: it is one of the fewest moves
 * @heat: how it is used
 * @weight: of its uses
 */
struct tp_placement {
	const struct tp_group *group;
	u32 offset;
	bool starts_line;
	bool moved;
	enum tp_heat heat;
	u64 weight;
};

/**
 * struct tp_order - a proposed layout
 * @groups: borrowed
 * @align: of the struct
 * @regrouped: every group was placed anew
 * @before: the cost of the present layout
 * @after: the cost of this one
 * @placement: one for each group, in the new order
 */
struct tp_order {
	const struct tp_groups *groups;
	u32 align;
	bool regrouped;
	struct tp_cost before;
	struct tp_cost after;
	struct tp_placement placement[];
};

#define tp_for_each_placement(at, order) \
	for (at = (order)->placement; at < (order)->placement + (order)->groups->nr; at++)

/* Free the results of these three with g_free().  The first is the present layout. */
struct tp_order *tp_order_new(const struct tp_groups *groups, const struct tp_usage *usage);
/* Up to TP_MAX_MOVES members move, and the struct gets no larger than @max_size. */
struct tp_order *tp_fewest_moves(const struct tp_groups *groups, const struct tp_usage *usage,
				 u32 max_size);
/* @groups has whole ranges. */
struct tp_order *tp_regroup(const struct tp_groups *groups, const struct tp_usage *usage);

/* Where the group that now holds the byte at @offset goes, or NULL if none holds it. */
const struct tp_placement *tp_placement_of(const struct tp_order *order, int offset);

/* Set @order->after, once the placements are final. */
void tp_order_measure(struct tp_order *order, const struct tp_usage *usage, u32 size);
/* The new offset of the byte that is now at @offset. */
int tp_order_offset(const struct tp_order *order, int offset);
/* The share of the objects in which two uses have a line in common, in the new layout. */
double tp_order_together(const struct tp_order *order, const struct tp_usage *usage, u32 a, u32 b);
/* The part of a conflict that remains: 0 if the new layout removes it, 1 if it is as before. */
double tp_order_leaves(const struct tp_order *order, const struct tp_usage *usage,
		       const struct tp_use_pair *pair);

/* The new offset, in bits, of a field of @placement->group. */
static inline u32 tp_placed_bit(const struct tp_placement *placement, const struct tp_field *field)
{
	return field->bit + 8 * (placement->offset - placement->group->offset);
}

/*
 * The definition of the struct; with @standalone, after those of the types that
 * it needs.  NULL if the BTF cannot be written as C.
 */
char *tp_order_to_c(const struct tp_order *order, bool standalone);

#endif
