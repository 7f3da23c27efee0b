/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A line is cut into extents: runs of bytes that sampled accesses join, such as a lock
 * and a count that one cmpxchg covers.  Sharing within an extent is true, and sharing
 * between extents is false.
 */
#ifndef TYPEPROF_USER_ANALYSIS_EXTENTS_H
#define TYPEPROF_USER_ANALYSIS_EXTENTS_H

#include "analysis/concurrent.h"

/**
 * struct tp_extent - bytes of a line that are accessed together
 * @named_by: a sample or a trap of the member that stands for it
 * @offset: of that sample in the line
 * @all: its samples, by line and time
 * @writes: those that write
 * @traps: the writes that traps caught, in the same order; it may have nothing else
 */
struct tp_extent {
	const struct tp_line_sample *named_by;
	int offset;
	GPtrArray *all;
	GPtrArray *writes;
	GPtrArray *traps;
};

/* A busy writer gives two traps a turn.  Fewer may be an object being set up or freed. */
#define TP_MIN_TRAPS	6

static inline bool tp_is_often_trapped(const struct tp_extent *extent)
{
	return extent->traps->len >= TP_MIN_TRAPS;
}

static inline bool tp_is_written(const struct tp_extent *extent)
{
	return extent->writes->len || tp_is_often_trapped(extent);
}

/* struct tp_extent, in address order. */
GPtrArray *tp_split_into_extents(const struct tp_concurrent *concurrent);

/*
 * The same bytes can be charged to a lock, to its owner and to what embeds that.
 * The higher the rank, the better the name.  @preferred may be NULL.
 */
int tp_name_rank(const struct tp_member *member, const struct tp_type *preferred);

#endif
