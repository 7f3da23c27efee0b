// SPDX-License-Identifier: GPL-2.0
#include "analysis/concurrent.h"
#include "suggest/allies.h"

#define MIN_ALLY_SAMPLES	4

/**
 * struct search - for the allies of one use
 * @writer: its index
 * @indexes: as for tp_find_allies()
 * @threads: those that write it in some object
 * @counts: for each function, its samples in a line whose only writer is the same thread
 * @rivals: the functions that another thread ran on the struct
 */
struct search {
	int writer;
	GHashTable *indexes;
	GHashTable *threads;
	GHashTable *counts;
	GHashTable *rivals;
};

static int index_of(const struct search *search, const struct tp_line_sample *sample)
{
	return GPOINTER_TO_INT(g_hash_table_lookup(search->indexes, sample->member)) - 1;
}

static void *function_of(const struct tp_line_sample *sample)
{
	return (void *)(sample->caller ?: sample->function);
}

static bool by_one_thread(const struct tp_line_sample *a, const struct tp_line_sample *b)
{
	return a->task == b->task && !tp_can_contend(a, b);
}

static void look_at_written_line(struct search *search, const GPtrArray *line)
{
	const struct tp_line_sample *sample, *write = NULL;
	bool alone = true;

	tp_for_each(sample, line) {
		if (!sample->writes || index_of(search, sample) != search->writer)
			continue;
		g_hash_table_add(search->threads, GUINT_TO_POINTER(sample->task));
		alone &= !write || by_one_thread(write, sample);
		write = sample;
	}
	if (!write)
		return;
	tp_for_each(sample, line) {
		if (alone && by_one_thread(write, sample))
			tp_count_in(search->counts, function_of(sample));
		else
			g_hash_table_add(search->rivals, function_of(sample));
	}
}

/* Samples do not say which lines make one object, but one thread at most can be its writer. */
static void look_at_any_line(struct search *search, const GPtrArray *line)
{
	g_autoptr(GHashTable) latest = g_hash_table_new(NULL, NULL);
	struct tp_line_sample *sample, *before;

	tp_for_each(sample, line) {
		if (index_of(search, sample) < 0)
			continue;
		before = g_hash_table_lookup(latest, function_of(sample));
		if (!g_hash_table_contains(search->threads, GUINT_TO_POINTER(sample->task)) ||
		    (before && !by_one_thread(before, sample)))
			g_hash_table_add(search->rivals, function_of(sample));
		g_hash_table_insert(latest, function_of(sample), sample);
	}
}

/* Call @look with the samples of each contended line of each object. */
static void search_lines(struct search *search, const GPtrArray *contended,
			 void (*look)(struct search *search, const GPtrArray *line))
{
	g_autoptr(GPtrArray) one = g_ptr_array_new();
	const struct tp_contended_line *line;
	struct tp_line_sample *sample;

	tp_for_each(line, contended) {
		tp_for_each(sample, line->samples) {
			g_ptr_array_add(one, sample);
			if (sample_index + 1 < line->samples->len &&
			    !tp_by_line(sample, line->samples->pdata[sample_index + 1], TP_CACHE_LINE))
				continue;
			look(search, one);
			g_ptr_array_set_size(one, 0);
		}
	}
}

void tp_find_allies(struct tp_usage *usage, int writer, GHashTable *indexes,
		    const GPtrArray *contended)
{
	g_autoptr(GHashTable) threads = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) rivals = g_hash_table_new(NULL, NULL);
	struct search search = { writer, indexes, threads, counts, rivals };
	void *function, *samples;
	GHashTableIter iter;

	search_lines(&search, contended, look_at_written_line);
	search_lines(&search, contended, look_at_any_line);
	g_hash_table_iter_init(&iter, counts);
	while (g_hash_table_iter_next(&iter, &function, &samples))
		if (GPOINTER_TO_UINT(samples) >= MIN_ALLY_SAMPLES &&
		    !g_hash_table_contains(rivals, function))
			g_hash_table_add(tp_use_at(usage, writer)->allies, function);
}
