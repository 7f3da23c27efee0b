/* SPDX-License-Identifier: GPL-2.0 */
/* The units that a new layout is made of. */
#ifndef TYPEPROF_USER_SUGGEST_GROUPS_H
#define TYPEPROF_USER_SUGGEST_GROUPS_H

#include "suggest/fields.h"

/**
 * struct tp_group - consecutive fields that move as one
 * @first: the first of them
 * @last: the last
 * @offset: where it is now, in bytes
 * @size: in bytes
 * @period: its offset may change only by a multiple of this
 * @region: it may go only behind a group that has this for its @next_region
 * @next_region: the region that follows it; at the start of the struct that is 0
 * @stays: it is not moved itself, though other moves may shift it
 * @pinned: not even that
 * @synchronises: it is a lock or an atomic, which exists to be written
 */
struct tp_group {
	const struct tp_field *first;
	const struct tp_field *last;
	u32 offset;
	u32 size;
	u32 period;
	u32 region;
	u32 next_region;
	bool stays;
	bool pinned;
	bool synchronises;
};

/**
 * struct tp_groups - a whole struct
 * @fields: borrowed
 * @period: its size must be a multiple of this
 * @nr: how many groups it has
 * @group: in their present order
 */
struct tp_groups {
	const struct tp_fields *fields;
	u32 period;
	u32 nr;
	struct tp_group group[];
};

/* With @whole_ranges, each of @fields->ranges is one group.  Free the result with g_free(). */
struct tp_groups *tp_groups_new(const struct tp_fields *fields, bool whole_ranges);

/* The index of the group that holds the byte at @offset, or -1. */
int tp_group_at(const struct tp_groups *groups, int offset);
/* The index of the group that holds @field. */
u32 tp_group_of(const struct tp_groups *groups, const struct tp_field *field);

#endif
