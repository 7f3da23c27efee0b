// SPDX-License-Identifier: GPL-2.0
/* From a recording's samples to its lines, and from each line to the evidence that suits it. */
#include "analysis/reuse.h"

/* How often a watched line must change CPUs: in all, and in a second. */
#define MIN_WATCHED_MOVES	16
#define MIN_WATCHED_RATE	5

static int by_line_and_time(const void *a, const void *b, void *line_size)
{
	return tp_by_line_and_time(*(void *const *)a, *(void *const *)b,
				   GPOINTER_TO_UINT(line_size));
}

void tp_sort_by_line_and_time(GPtrArray *samples, u32 line_size)
{
	g_ptr_array_sort_with_data(samples, by_line_and_time, GUINT_TO_POINTER(line_size));
}

static GPtrArray *in_order(const GArray *samples, u32 line_size)
{
	GPtrArray *sorted = g_ptr_array_sized_new(samples->len);

	for (guint i = 0; i < samples->len; i++)
		g_ptr_array_add(sorted, &g_array_index(samples, struct tp_line_sample, i));
	tp_sort_by_line_and_time(sorted, line_size);
	return sorted;
}

GPtrArray *tp_split_into_lines(const struct tp_recording *recording, u32 line_size)
{
	GPtrArray *lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
	g_autoptr(GPtrArray) sorted = in_order(recording->line_samples, line_size);
	struct tp_line_sample *sample;

	tp_for_each(sample, sorted) {
		if (!sample_index || tp_by_line(sorted->pdata[sample_index - 1], sample, line_size))
			g_ptr_array_add(lines, g_ptr_array_new());
		g_ptr_array_add(lines->pdata[lines->len - 1], sample);
	}
	return lines;
}

const struct tp_type *tp_main_type(const GPtrArray *samples)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	const struct tp_type *best = NULL;
	const struct tp_line_sample *sample;
	guint most = 0;

	tp_for_each(sample, samples) {
		guint count;

		if (!tp_names_object(sample->member))
			continue;
		count = tp_count_in(counts, sample->member->type);
		if (count > most) {
			best = sample->member->type;
			most = count;
		}
	}
	return best;
}

bool tp_may_be_contended(const GPtrArray *line)
{
	bool written = false, crossed = false;
	const struct tp_line_sample *sample;

	tp_for_each(sample, line) {
		written |= sample->writes && !sample->bulk;
		crossed |= sample_index && tp_can_contend(line->pdata[sample_index - 1], sample);
	}
	return written && crossed;
}

/*
 * A watchpoint's samples come in bursts, which have no rhythm.  But it sees every
 * access, so each change of CPU between two of them did move the line.
 */
static bool keeps_moving(const GPtrArray *line)
{
	const struct tp_line_sample *first = line->pdata[0], *last = line->pdata[line->len - 1];
	u64 moves = 0;

	for (guint i = 1; i < line->len; i++)
		moves += tp_can_contend(line->pdata[i - 1], line->pdata[i]);
	return moves >= MIN_WATCHED_MOVES &&
	       moves * G_USEC_PER_SEC / MIN_WATCHED_RATE >= last->time - first->time;
}

static bool has_hitm(const GPtrArray *line)
{
	const struct tp_line_sample *sample;

	tp_for_each(sample, line)
		if (sample->hitm)
			return true;
	return false;
}

void tp_add_concurrent(GPtrArray *found, enum tp_evidence evidence, const GPtrArray *samples,
		       u32 line_size)
{
	struct tp_concurrent concurrent = { evidence, line_size, 0, g_ptr_array_new() };
	const struct tp_line_sample *last = NULL;
	struct tp_line_sample *sample;

	/* A copy or a clear only passes through the member that its address names. */
	tp_for_each(sample, samples) {
		if (sample->bulk)
			continue;
		concurrent.lines += !last || tp_by_line(last, sample, line_size);
		g_ptr_array_add(concurrent.samples, sample);
		last = sample;
	}
	if (!last) {
		g_ptr_array_unref(concurrent.samples);
		return;
	}
	concurrent.traps = g_ptr_array_new();
	g_ptr_array_add(found, g_memdup2(&concurrent, sizeof(concurrent)));
}

static int compare_lines(const void *a, const void *b, void *line_size)
{
	return tp_by_line(a, b, GPOINTER_TO_UINT(line_size));
}

/* Traps come in bursts, and follow the samples.  So they have no say in what is concurrent. */
static void add_traps(const GPtrArray *found, const struct tp_recording *recording, u32 line_size)
{
	g_autoptr(GTree) by_line = g_tree_new_with_data(compare_lines, GUINT_TO_POINTER(line_size));
	g_autoptr(GPtrArray) traps = in_order(recording->traps, line_size);
	struct tp_concurrent *concurrent;
	struct tp_line_sample *sample;

	if (!traps->len)
		return;
	tp_for_each(concurrent, found)
		tp_for_each(sample, concurrent->samples)
			g_tree_insert(by_line, sample, concurrent);
	tp_for_each(sample, traps) {
		concurrent = g_tree_lookup(by_line, sample);
		if (concurrent)
			g_ptr_array_add(concurrent->traps, sample);
	}
}

static void concurrent_free(void *data)
{
	struct tp_concurrent *concurrent = data;

	g_ptr_array_unref(concurrent->samples);
	g_ptr_array_unref(concurrent->traps);
	g_free(concurrent);
}

GPtrArray *tp_find_concurrent(const struct tp_profile *profile,
			      const struct tp_recording *recording, u32 line_size)
{
	bool watched = g_str_has_prefix(tp_recording_status(recording, "event") ?: "", "watch:");
	GPtrArray *found = g_ptr_array_new_with_free_func(concurrent_free);
	g_autoptr(GPtrArray) lines = tp_split_into_lines(recording, line_size);
	struct tp_timeline *timeline = tp_timeline_new(recording);
	g_autoptr(GPtrArray) rest = tp_pool_lines(profile, timeline, lines, line_size, found);
	const GPtrArray *line;

	tp_for_each(line, rest) {
		g_autoptr(GPtrArray) overlapped = NULL;

		if (tp_count_reuse(line) + tp_count_named_links(line) > TP_MAX_REUSE_SAMPLES)
			continue;
		overlapped = tp_overlapped_samples(timeline, line);
		if (overlapped)
			tp_add_concurrent(found, TP_BY_LINE, overlapped, line_size);
		else if (watched && keeps_moving(line))
			tp_add_concurrent(found, TP_BY_LINE, line, line_size);
		else if (has_hitm(line))
			tp_add_concurrent(found, TP_BY_HITM, line, line_size);
	}
	tp_timeline_free(timeline);
	add_traps(found, recording, line_size);
	tp_mark_rebuilt(found, lines);
	return found;
}
