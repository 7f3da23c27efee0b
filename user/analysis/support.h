/* SPDX-License-Identifier: GPL-2.0 */
/* In a line that CPUs used concurrently, whether one extent's writes disturb another. */
#ifndef TYPEPROF_USER_ANALYSIS_SUPPORT_H
#define TYPEPROF_USER_ANALYSIS_SUPPORT_H

#include "analysis/extents.h"

/**
 * struct tp_case - what a conflict is judged by
 * @concurrent: the line
 * @extents: all of its struct tp_extent
 * @stalls: from tp_find_stalls()
 */
struct tp_case {
	const struct tp_concurrent *concurrent;
	const GPtrArray *extents;
	GHashTable *stalls;
};

/* The samples that bear a conflict out.  If it is @trapped, it needs none. */
struct tp_support {
	u64 samples;
	u64 weight;
	bool trapped;
};

/* It is empty if the evidence is too little.  @writer may be @other. */
struct tp_support tp_find_support(const struct tp_case *line, const struct tp_extent *writer,
				  const struct tp_extent *other);

/* stalls.c: which instructions are slow.  The table is empty unless the event measures time. */
GHashTable *tp_find_stalls(const struct tp_profile *profile);

/* If @sample's instruction takes far longer than its neighbours, all the samples there. */
u64 tp_stalled_samples(GHashTable *stalls, const struct tp_line_sample *sample);
/* Whether it does, or that is not known. */
bool tp_may_have_stalled(GHashTable *stalls, const struct tp_line_sample *sample);

#endif
