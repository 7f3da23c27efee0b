// SPDX-License-Identifier: GPL-2.0
#include "profile/baseline.h"

/* @counts maps keys to struct tp_counts, and @end is just after the latest sample. */
struct reading {
	GHashTable *counts;
	u64 end;
};

struct tp_baseline {
	char *recording;
	struct reading last;
	struct reading next;
};

static GHashTable *counts_new(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

struct tp_baseline *tp_baseline_new(void)
{
	struct tp_baseline *baseline = g_new0(struct tp_baseline, 1);

	baseline->last.counts = counts_new();
	baseline->next.counts = counts_new();
	return baseline;
}

void tp_baseline_free(struct tp_baseline *baseline)
{
	g_hash_table_unref(baseline->last.counts);
	g_hash_table_unref(baseline->next.counts);
	g_free(baseline->recording);
	g_free(baseline);
}

void tp_baseline_advance(struct tp_baseline *baseline, const char *recording)
{
	if (g_strcmp0(baseline->recording, recording)) {
		g_hash_table_remove_all(baseline->next.counts);
		baseline->next.end = 0;
		g_free(baseline->recording);
		baseline->recording = g_strdup(recording);
	}
	g_hash_table_unref(baseline->last.counts);
	baseline->last = baseline->next;
	baseline->next.counts = counts_new();
}

void tp_baseline_subtract(struct tp_baseline *baseline, const char *key, struct tp_counts *counts)
{
	struct tp_counts *last = g_hash_table_lookup(baseline->last.counts, key);
	struct tp_counts *next = g_hash_table_lookup(baseline->next.counts, key);
	const struct tp_counts whole = *counts;

	if (next)
		tp_counts_add(next, &whole);
	else
		g_hash_table_insert(baseline->next.counts, g_strdup(key),
				    g_memdup2(&whole, sizeof(whole)));
	if (!last)
		return;
	tp_counts_subtract(counts, last);
	tp_counts_subtract(last, &whole);
	/* A better answer may have moved some samples away while others came. */
	counts->reads = MIN(counts->reads, counts->samples);
	counts->writes = MIN(counts->writes, counts->samples - counts->reads);
}

bool tp_baseline_is_new(struct tp_baseline *baseline, u64 time)
{
	baseline->next.end = MAX(baseline->next.end, time + 1);
	return time >= baseline->last.end;
}
