/* SPDX-License-Identifier: GPL-2.0 */
/*
 * From raw counts to member counters.  A fold lists the tallies so that those
 * of one member are adjacent, and among them those of one finding.  It takes
 * time linear in the number of tallies.  Context: process.
 */
#ifndef TYPEPROF_COUNT_FOLD_H
#define TYPEPROF_COUNT_FOLD_H

#include "finding.h"
#include "table.h"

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
 * struct tp_row - a tally in a fold
 * @finding: the tally's
 * @total: what tp_fold_member() has read of its counters
 * @tally: its index
 * @level: an enum tp_level
 */
struct tp_row {
	const struct tp_finding *finding;
	struct tp_counter total;
	u32 tally;
	u32 level;
};

struct tp_fold {
	struct tp_row *rows;
	u32 nr_rows;
	u32 nr_members;
};

/*
 * Covers every sample taken before the last tp_update().  Hold both its locks
 * until tp_fold_end(), so that findings and images stay as they are while
 * sampling goes on.  Returns 0 or -ENOMEM.
 */
int tp_fold_begin(struct tp_fold *fold);
void tp_fold_end(struct tp_fold *fold);

/* Sum the member whose rows start at @row.  Returns the row after them. */
u32 tp_fold_member(struct tp_fold *fold, u32 row, int cpu, struct tp_sums *sums);

/* Likewise a finding, from just what tp_fold_member() read, so both agree. */
u32 tp_fold_finding(const struct tp_fold *fold, u32 row, struct tp_sums *sums);

/* All that has been counted, without a fold.  The analysis lock is held. */
void tp_fold_total(struct tp_counter *total);

const char *tp_level_name(enum tp_level level);

#endif
