/* SPDX-License-Identifier: GPL-2.0 */
/* What is counted for a member, a site or any sum of them. */
#ifndef TYPEPROF_USER_PROFILE_COUNTS_H
#define TYPEPROF_USER_PROFILE_COUNTS_H

#include "base/util.h"

/* Where the hardware found the data. */
enum tp_level {
	TP_LEVEL_L1,
	TP_LEVEL_LFB,
	TP_LEVEL_L2,
	TP_LEVEL_L3,
	TP_LEVEL_HITM,
	TP_LEVEL_RAM,
	TP_LEVEL_REMOTE_CACHE,
	TP_LEVEL_REMOTE_HITM,
	TP_LEVEL_REMOTE_RAM,
	TP_LEVEL_OTHER,
	TP_NR_LEVELS,
};

extern const char *const tp_level_names[TP_NR_LEVELS];

/**
 * struct tp_counts - samples; all but @weight and @latency are numbers of them
 * @samples: all of them
 * @weight: the sum of their periods, which shares and orders are based on
 * @reads: those that only read
 * @writes: those that write, modify or are atomic
 * @inferred: those whose type was inferred, not declared
 * @waiting: those that spun on a lock
 * @on_stack: those whose address showed a local variable
 * @latency: the sum of their latencies, in cycles
 * @latency_samples: those that had a latency
 * @levels: by enum tp_level
 *
 * It holds nothing but u64, so that it can be added up as an array.
 */
struct tp_counts {
	u64 samples;
	u64 weight;
	u64 reads;
	u64 writes;
	u64 inferred;
	u64 waiting;
	u64 on_stack;
	u64 latency;
	u64 latency_samples;
	u64 levels[TP_NR_LEVELS];
};

enum tp_sort {
	TP_SORT_WEIGHT,
	TP_SORT_SAMPLES,
	TP_SORT_READS,
	TP_SORT_WRITES,
	TP_SORT_LATENCY,
	TP_NR_SORTS,
};

extern const char *const tp_sort_names[TP_NR_SORTS];

/* False if a sum has become too large for a signed 64-bit number. */
bool tp_counts_add(struct tp_counts *sum, const struct tp_counts *counts);
/* Stops at zero. */
void tp_counts_subtract(struct tp_counts *sum, const struct tp_counts *counts);
/* Negative if @a is the hotter. */
int tp_counts_compare(const struct tp_counts *a, const struct tp_counts *b, enum tp_sort sort);
/* The samples that have a cache level. */
u64 tp_counts_with_level(const struct tp_counts *counts);

static inline bool tp_mostly_inferred(const struct tp_counts *counts)
{
	return counts->inferred > counts->samples - counts->inferred;
}

#endif
