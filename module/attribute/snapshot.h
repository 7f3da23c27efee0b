/* SPDX-License-Identifier: GPL-2.0 */
/*
 * From buckets to members.  A snapshot lists the buckets so that those of one member
 * are adjacent, and among them those of one attribution.  It takes time linear in
 * their number.  Context: the worker, within the step in which an update ended.
 */
#ifndef TYPEPROF_ATTRIBUTE_SNAPSHOT_H
#define TYPEPROF_ATTRIBUTE_SNAPSHOT_H

#include "attribute/results.h"
#include "count/lines.h"

#define TP_ALL_CPUS	(-1)

struct tp_sums {
	u64 samples;
	u64 weight;
	u64 reads;
	u64 writes;
	u64 latency;
	u64 latency_samples;
	u64 levels[TP_NR_LEVELS];
};

/**
 * struct tp_snapshot_entry - a bucket in a snapshot
 * @attribution: its final one
 * @total: what tp_sum_member() has read of its counters
 * @bucket: its index
 * @level: an enum tp_level
 */
struct tp_snapshot_entry {
	const struct tp_attribution *attribution;
	struct tp_counter total;
	u32 bucket;
	u32 level;
};

/* With all fields 0 it is that of a recording without samples. */
struct tp_snapshot {
	struct tp_snapshot_entry *entries;
	u32 nr_entries;
	u32 nr_members;
};

/* Returns 0 or -ENOMEM.  Free @snapshot->entries with kvfree(). */
int tp_snapshot_take(struct tp_snapshot *snapshot);

/* Sum the member whose entries start at @first.  Returns the entry after them. */
u32 tp_sum_member(struct tp_snapshot *snapshot, u32 first, int cpu, struct tp_sums *sums);

/* Likewise an attribution, from just what tp_sum_member() read, so both agree. */
u32 tp_sum_attribution(const struct tp_snapshot *snapshot, u32 first, struct tp_sums *sums);

/* Of all CPUs together, so that a large machine's profile is one that can be read. */
#define TP_MAX_SHARED_SAMPLES	262144
/* Two cache lines, which the adjacent-line prefetcher fetches together. */
#define TP_PAIR_BYTES		128

/* Returns whether to go on. */
typedef bool tp_line_visitor(void *context, const struct tp_lines_cursor *from,
			     const struct tp_line_sample *sample);

/* Of all samples that were put on record, @lost were too old to be looked at. */
struct tp_line_totals {
	u64 recorded;
	u64 lost;
};

/* Visit the latest samples and traps in pairs of lines that several CPUs touched.  0 or -ENOMEM. */
int tp_visit_shared_lines(tp_line_visitor *visit, void *context, struct tp_line_totals *totals);

#endif
