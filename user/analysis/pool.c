// SPDX-License-Identifier: GPL-2.0
/*
 * Contention that is spread over many objects, or many CPUs, leaves too few samples of
 * any one line on any one CPU to show a rhythm.  So the same line of all objects of a
 * type is judged together, by the gaps between one sample of a line and the next.
 *
 * If threads use a line at the same time, the next sample is as likely to be another
 * CPU's after a short gap as after a long one.  If they take turns, it is not.
 */
#include "analysis/reuse.h"

/* With fewer samples, any order of a line's CPUs looks like any other. */
#define MIN_LINE_SAMPLES	3
/* This part of the gaps counts as short. */
#define SHORT_PART		4
/* So many short gaps must cross CPUs, and this part of those that would by chance. */
#define MIN_CROSSINGS		6
#define CROSSING_PART		3
/* The allocator is at rest if it has fewer than one in so many samples. */
#define RESTING_PART		5000
/* If it is not, an address may get another object between samples further apart than this. */
#define MAX_SHORT_TICKS		700

/**
 * struct line - a line in an object of the type being judged
 * @samples: in time order
 * @start: where in the type it begins; negative if before the object
 * @overlapped: its own rhythm shows that it is used concurrently
 */
struct line {
	GPtrArray *samples;
	gint64 start;
	bool overlapped;
};

/* @chance is that of crossing, if the line's samples came in random order. */
struct gap {
	u64 length;
	double chance;
	bool crosses;
};

/**
 * struct pools - a recording's lines by type
 * @timeline: the recording's
 * @by_type: from a type to an array of struct line
 * @types: those, in the order of their first lines
 * @reuse: from a type to how often the allocator was sampled in its objects
 * @allocator_rests: it is hardly ever sampled at all
 */
struct pools {
	const struct tp_timeline *timeline;
	GHashTable *by_type;
	GPtrArray *types;
	GHashTable *reuse;
	bool allocator_rests;
};

/* A sample does not say where in an array it was, so it takes a plain member. */
static bool find_start(struct line *line, const struct tp_type *type, u32 line_size)
{
	const struct tp_line_sample *sample;

	tp_for_each(sample, line->samples) {
		const struct tp_member *member = sample->member;

		if (member->type != type || sample->bulk ||
		    member->size > sizeof(u64) || strchr(member->name, '['))
			continue;
		line->start = (gint64)(member->offset & -sizeof(u64)) -
			      (sample->offset % line_size & -sizeof(u64));
		return true;
	}
	return false;
}

static double chance_of_crossing(const GPtrArray *line)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	const struct tp_line_sample *sample;
	double alike = 0;

	tp_for_each(sample, line)
		alike += 2 * (tp_count_in(counts, GUINT_TO_POINTER(sample->cpu)) - 1.0);
	return 1 - alike / line->len / (line->len - 1);
}

static void add_gaps(GArray *gaps, const struct tp_timeline *timeline, const GPtrArray *line)
{
	double chance = chance_of_crossing(line);

	for (guint i = 1; i < line->len; i++) {
		const struct tp_line_sample *a = line->pdata[i - 1], *b = line->pdata[i];
		struct gap gap = { b->time - a->time, chance };

		gap.crosses = tp_can_contend(a, b) && !tp_waited(timeline, a, b);
		g_array_append_val(gaps, gap);
	}
}

static int shortest_first(const void *a, const void *b)
{
	return tp_descending(((const struct gap *)b)->length, ((const struct gap *)a)->length);
}

enum verdict { TOO_FEW, IN_TURNS, CONCURRENT };

static enum verdict judge(const struct pools *pools, const GArray *lines, bool overlapped_too)
{
	g_autoptr(GArray) gaps = g_array_new(false, false, sizeof(struct gap));
	guint crossings = 0, nr_short;
	double expected = 0;

	for (guint i = 0; i < lines->len; i++) {
		const struct line *line = &g_array_index(lines, struct line, i);

		if (line->samples->len >= MIN_LINE_SAMPLES && (overlapped_too || !line->overlapped))
			add_gaps(gaps, pools->timeline, line->samples);
	}
	g_array_sort(gaps, shortest_first);
	nr_short = gaps->len / SHORT_PART;
	for (guint i = 0; i < nr_short; i++) {
		crossings += g_array_index(gaps, struct gap, i).crosses;
		expected += g_array_index(gaps, struct gap, i).chance;
	}
	if (crossings < MIN_CROSSINGS && expected < MIN_CROSSINGS * CROSSING_PART)
		return TOO_FEW;
	if (crossings * CROSSING_PART < expected)
		return IN_TURNS;
	if (pools->allocator_rests)
		return CONCURRENT;
	return g_array_index(gaps, struct gap, nr_short - 1).length <=
	       MAX_SHORT_TICKS * tp_tick_length(pools->timeline) ? CONCURRENT : IN_TURNS;
}

/* Objects that are plainly shared speak for the rest only if those cannot speak for themselves. */
static bool is_concurrent(const struct pools *pools, const GArray *lines)
{
	return (judge(pools, lines, false) ?: judge(pools, lines, true)) == CONCURRENT;
}

static void count_reuse(struct pools *pools, const struct tp_type *type, u64 samples)
{
	u64 sum = GPOINTER_TO_SIZE(g_hash_table_lookup(pools->reuse, type)) + samples;

	g_hash_table_insert(pools->reuse, (void *)type, GSIZE_TO_POINTER(sum));
}

/* The allocator has no type for an object, so only the address can have named one. */
static void find_reuse(struct pools *pools, const struct tp_profile *profile)
{
	const struct tp_site *site;
	u64 samples = 0;

	tp_for_each(site, profile->sites) {
		if (!tp_is_allocator(site->function) && !tp_is_allocator(site->caller))
			continue;
		samples += site->counts.samples;
		if (!g_strcmp0(site->owner, "slab"))
			count_reuse(pools, site->member->type, site->counts.samples);
	}
	pools->allocator_rests = samples < profile->total.samples / RESTING_PART;
}

/* Returns whether @line is now in a pool. */
static bool add_line(struct pools *pools, struct line *line, u32 line_size)
{
	const struct tp_type *type = tp_main_type(line->samples);
	GArray *lines;

	if (!type)
		return false;
	count_reuse(pools, type, tp_count_reuse(line->samples));
	/* That some objects are read at the same time says nothing of those that are written. */
	if (!tp_may_be_contended(line->samples) || !find_start(line, type, line_size))
		return false;

	lines = g_hash_table_lookup(pools->by_type, type);
	if (!lines) {
		lines = g_array_new(false, false, sizeof(struct line));
		g_hash_table_insert(pools->by_type, (void *)type, lines);
		g_ptr_array_add(pools->types, (void *)type);
	}
	g_array_append_val(lines, *line);
	return true;
}

static int by_start(const void *a, const void *b)
{
	const struct line *x = a, *y = b;

	return (x->start > y->start) - (x->start < y->start);
}

/* The sort is stable, so each pool's lines stay in order. */
static void add_pools(GPtrArray *found, GArray *lines, u32 line_size)
{
	g_autoptr(GPtrArray) samples = g_ptr_array_new();

	g_array_sort(lines, by_start);
	for (guint i = 0; i < lines->len; i++) {
		const struct line *line = &g_array_index(lines, struct line, i);

		g_ptr_array_extend(samples, line->samples, NULL, NULL);
		if (i + 1 < lines->len && !by_start(line, line + 1))
			continue;
		tp_add_concurrent(found, TP_BY_TYPE, samples, line_size);
		g_ptr_array_set_size(samples, 0);
	}
}

GPtrArray *tp_pool_lines(const struct tp_profile *profile, const struct tp_timeline *timeline,
			 const GPtrArray *lines, u32 line_size, GPtrArray *found)
{
	g_autoptr(GHashTable) by_type = g_hash_table_new_full(NULL, NULL, NULL,
							      (GDestroyNotify)g_array_unref);
	g_autoptr(GHashTable) reuse = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) types = g_ptr_array_new();
	struct pools pools = { timeline, by_type, types, reuse };
	GPtrArray *samples, *rest = g_ptr_array_new();
	const struct tp_type *type;

	find_reuse(&pools, profile);
	tp_for_each(samples, lines) {
		g_autoptr(GPtrArray) overlapped = tp_overlapped_samples(timeline, samples);

		if (!add_line(&pools, &(struct line) { samples, 0, !!overlapped }, line_size))
			g_ptr_array_add(rest, samples);
	}

	tp_for_each(type, types) {
		GArray *of_type = g_hash_table_lookup(by_type, type);

		if (GPOINTER_TO_SIZE(g_hash_table_lookup(reuse, type)) <= TP_MAX_REUSE_SAMPLES &&
		    is_concurrent(&pools, of_type))
			add_pools(found, of_type, line_size);
		else
			for (guint i = 0; i < of_type->len; i++)
				g_ptr_array_add(rest, g_array_index(of_type, struct line, i).samples);
	}
	return rest;
}
