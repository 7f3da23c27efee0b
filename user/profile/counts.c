// SPDX-License-Identifier: GPL-2.0
#include "profile/counts.h"

const char *const tp_level_names[TP_NR_LEVELS] = {
	[TP_LEVEL_L1]		= "l1",
	[TP_LEVEL_LFB]		= "lfb",
	[TP_LEVEL_L2]		= "l2",
	[TP_LEVEL_L3]		= "l3",
	[TP_LEVEL_HITM]		= "hitm",
	[TP_LEVEL_RAM]		= "ram",
	[TP_LEVEL_REMOTE_CACHE]	= "remote-cache",
	[TP_LEVEL_REMOTE_HITM]	= "remote-hitm",
	[TP_LEVEL_REMOTE_RAM]	= "remote-ram",
	[TP_LEVEL_OTHER]	= "other",
};

const char *const tp_sort_names[TP_NR_SORTS] = {
	[TP_SORT_WEIGHT]	= "weight",
	[TP_SORT_SAMPLES]	= "samples",
	[TP_SORT_READS]		= "reads",
	[TP_SORT_WRITES]	= "writes",
	[TP_SORT_LATENCY]	= "latency",
};

#define NR_COUNTERS	(sizeof(struct tp_counts) / sizeof(u64))

bool tp_counts_add(struct tp_counts *sum, const struct tp_counts *counts)
{
	const u64 *from = (const u64 *)counts;
	u64 *to = (u64 *)sum;
	bool fits = true;

	for (size_t i = 0; i < NR_COUNTERS; i++)
		fits &= !__builtin_add_overflow(to[i], from[i], &to[i]) && to[i] <= G_MAXINT64;
	return fits;
}

void tp_counts_subtract(struct tp_counts *sum, const struct tp_counts *counts)
{
	const u64 *from = (const u64 *)counts;
	u64 *to = (u64 *)sum;

	for (size_t i = 0; i < NR_COUNTERS; i++)
		to[i] -= MIN(to[i], from[i]);
}

static u64 sort_key(const struct tp_counts *counts, enum tp_sort sort)
{
	switch (sort) {
	case TP_SORT_SAMPLES:
		return counts->samples;
	case TP_SORT_READS:
		return counts->reads;
	case TP_SORT_WRITES:
		return counts->writes;
	case TP_SORT_LATENCY:
		return counts->latency;
	default:
		return counts->weight;
	}
}

int tp_counts_compare(const struct tp_counts *a, const struct tp_counts *b, enum tp_sort sort)
{
	return tp_descending(sort_key(a, sort), sort_key(b, sort)) ?:
	       tp_descending(a->weight, b->weight);
}

u64 tp_counts_with_level(const struct tp_counts *counts)
{
	u64 sum = 0;

	for (int level = 0; level < TP_NR_LEVELS; level++)
		sum += counts->levels[level];
	return sum;
}
