/* SPDX-License-Identifier: GPL-2.0 */
/* Which conflicts went, stayed or came.  Names pair them up, since a fix changes offsets. */
#ifndef TYPEPROF_USER_ANALYSIS_CONFLICT_DIFF_H
#define TYPEPROF_USER_ANALYSIS_CONFLICT_DIFF_H

#include "analysis/rate.h"

enum tp_fate { TP_WENT, TP_STAYED, TP_CAME, TP_NR_FATES };

extern const char *const tp_fate_names[TP_NR_FATES];

/**
 * struct tp_conflict_side - a conflict in the old runs or in the new ones
 * @samples: of all those runs
 * @weight: likewise
 * @runs: how many of them have it
 * @unsampled: one of its members that has no samples there, or NULL
 * @in_one_line: no run has it, yet one has both of its sides in a contended line, and as busy
 */
struct tp_conflict_side {
	u64 samples;
	u64 weight;
	guint runs;
	const struct tp_member *unsampled;
	bool in_one_line;
};

/**
 * struct tp_conflict_change - a conflict that at least one run has
 * @conflict: as the first of those has it
 * @fate: it went if no new run has it, and came if no old one has
 * @sides: by enum tp_age
 * @rate: of its weight
 */
struct tp_conflict_change {
	const struct tp_conflict *conflict;
	enum tp_fate fate;
	struct tp_conflict_side sides[TP_NR_AGES];
	struct tp_rate rate;
};

/* struct tp_conflict_change by fate, then false sharing first, then worst first. */
GPtrArray *tp_diff_conflicts(struct tp_report *report);

#endif
