/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A line is cut into cells: runs of bytes that sampled accesses join, such as a
 * lock and a count that one cmpxchg covers.
 */
#ifndef TYPEPROF_USER_ANALYSIS_CELLS_H
#define TYPEPROF_USER_ANALYSIS_CELLS_H

#include "profile/profile.h"
#include "profile/touch.h"

/**
 * struct tp_cell - bytes of a line that are accessed together
 * @named_by: a sample of the member that stands for it
 * @all: its samples, in time order
 * @writes: those that write
 */
struct tp_cell {
	const struct tp_touch *named_by;
	GPtrArray *all;
	GPtrArray *writes;
};

/* struct tp_cell, in address order.  @line holds its samples in time order. */
GPtrArray *tp_split_into_cells(const GPtrArray *line);

/*
 * The same bytes can be charged to a lock, to its owner and to what embeds that.
 * The higher the rank, the better the name.  @preferred may be NULL.
 */
int tp_name_rank(const struct tp_member *member, const struct tp_type *preferred);

#endif
