// SPDX-License-Identifier: GPL-2.0
/*
 * Under an event that measures time, an access that misses draws many more samples than
 * the instructions around it, which run about as often.
 */
#include "analysis/support.h"

/* An instruction stalls if it has this many times the samples of its function's median one. */
#define STALL_FACTOR	5
/* Five samples against one may be chance. */
#define MIN_MEDIAN	2

static int by_offset(const void *a, const void *b)
{
	const struct tp_site *x = *(void *const *)a, *y = *(void *const *)b;

	return tp_descending(y->offset, x->offset);
}

static int by_value(const void *a, const void *b)
{
	return tp_descending(*(const u64 *)b, *(const u64 *)a);
}

/* An instruction has a site for each member that it touches. */
static u64 add_up_instruction(const GPtrArray *sites, guint *next)
{
	const struct tp_site *first = sites->pdata[*next];
	u64 samples = 0;

	for (; *next < sites->len && !by_offset(&first, &sites->pdata[*next]); ++*next)
		samples += ((struct tp_site *)sites->pdata[*next])->counts.samples;
	return samples;
}

/* Leave in @sites, which are those of one function, those of the instructions that stall. */
static void keep_stalls(void *function, void *data, void *unused)
{
	g_autoptr(GArray) counts = g_array_new(false, false, sizeof(u64));
	GPtrArray *sites = data;
	guint kept = 0;
	u64 median;

	g_ptr_array_sort(sites, by_offset);
	for (guint next = 0; next < sites->len;) {
		u64 samples = add_up_instruction(sites, &next);

		g_array_append_val(counts, samples);
	}
	g_array_sort(counts, by_value);
	median = MAX(g_array_index(counts, u64, (counts->len - 1) / 2), MIN_MEDIAN);

	for (guint first = 0, next = 0; next < sites->len; first = next)
		if (add_up_instruction(sites, &next) / STALL_FACTOR >= median)
			while (first < next)
				sites->pdata[kept++] = sites->pdata[first++];
	g_ptr_array_set_size(sites, kept);
}

GHashTable *tp_find_stalls(const struct tp_profile *profile)
{
	GHashTable *stalls = g_hash_table_new_full(NULL, NULL, NULL,
						   (GDestroyNotify)g_ptr_array_unref);
	const char *event = tp_profile_status(profile, "event");
	struct tp_site *site;

	if (!tp_event_is_clock(event) && g_strcmp0(event, "cycles"))
		return stalls;
	tp_for_each(site, profile->sites) {
		if (!g_hash_table_contains(stalls, site->function))
			g_hash_table_insert(stalls, (void *)site->function, g_ptr_array_new());
		g_ptr_array_add(g_hash_table_lookup(stalls, site->function), site);
	}
	g_hash_table_foreach(stalls, keep_stalls, NULL);
	return stalls;
}

u64 tp_stalled_samples(GHashTable *stalls, const struct tp_line_sample *sample)
{
	const GPtrArray *sites = g_hash_table_lookup(stalls, sample->function);
	const struct tp_site *site;
	u64 samples = 0;

	if (!sites)
		return 0;
	tp_for_each(site, sites)
		samples += site->offset == sample->function_offset ? site->counts.samples : 0;
	return samples;
}

bool tp_may_have_stalled(GHashTable *stalls, const struct tp_line_sample *sample)
{
	return !g_hash_table_contains(stalls, sample->function) || tp_stalled_samples(stalls, sample);
}
