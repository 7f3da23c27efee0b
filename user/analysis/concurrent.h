/* SPDX-License-Identifier: GPL-2.0 */
/* Which cache lines CPUs used at the same time.  See Documentation/sharing.rst. */
#ifndef TYPEPROF_USER_ANALYSIS_CONCURRENT_H
#define TYPEPROF_USER_ANALYSIS_CONCURRENT_H

#include "analysis/sharing.h"

/**
 * struct tp_concurrent - one line, or the same line of several objects
 * @evidence: why CPUs are taken to have used them at the same time
 * @line_size: in bytes
 * @lines: how many there are
 * @samples: those that bear it out, in the order of tp_by_line_and_time()
 * @traps: the writes that traps caught in those lines, in the same order
 * @rebuilt: objects of this type keep being cleared or copied over
 */
struct tp_concurrent {
	enum tp_evidence evidence;
	u32 line_size;
	guint lines;
	GPtrArray *samples;
	GPtrArray *traps;
	bool rebuilt;
};

/* struct tp_concurrent for @recording, which is one of @profile's. */
GPtrArray *tp_find_concurrent(const struct tp_profile *profile,
			      const struct tp_recording *recording, u32 line_size);

/* Append one to @found, with those of @samples that are of one member. */
void tp_add_concurrent(GPtrArray *found, enum tp_evidence evidence, const GPtrArray *samples,
		       u32 line_size);

/* An array for each line, with its samples in time order. */
GPtrArray *tp_split_into_lines(const struct tp_recording *recording, u32 line_size);

/* Returns how often @key has now been counted. */
static inline guint tp_count_in(GHashTable *counts, const void *key)
{
	guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;

	g_hash_table_insert(counts, (void *)key, GUINT_TO_POINTER(count));
	return count;
}

/* The type that most of @samples were charged to, among objects and variables; or NULL. */
const struct tp_type *tp_main_type(const GPtrArray *samples);

/* Whether @member is of a variable, or of a type that is more than a building block. */
static inline bool tp_names_object(const struct tp_member *member)
{
	return member->type &&
	       (member->type->is_variable || member->type->size > TP_MAX_BUILDING_BLOCK);
}

static inline int tp_by_line(const struct tp_line_sample *a, const struct tp_line_sample *b,
			     u32 line_size)
{
	return tp_descending(a->pair, b->pair) ?:
	       tp_descending(b->offset / line_size, a->offset / line_size);
}

static inline int tp_by_time(const struct tp_line_sample *a, const struct tp_line_sample *b)
{
	return tp_descending(b->time, a->time) ?: tp_descending(b->cpu, a->cpu) ?:
	       (int)(a->tick - b->tick);
}

static inline int tp_by_line_and_time(const struct tp_line_sample *a,
				      const struct tp_line_sample *b, u32 line_size)
{
	return tp_by_line(a, b, line_size) ?: tp_by_time(a, b);
}

void tp_sort_by_line_and_time(GPtrArray *samples, u32 line_size);

/* Whether @line is written, and some sample of it is followed by one that contends. */
bool tp_may_be_contended(const GPtrArray *line);

/* overlap.c judges one line by its rhythm.  Returns those of its samples that overlap, or NULL. */
struct tp_timeline *tp_timeline_new(const struct tp_recording *recording);
void tp_timeline_free(struct tp_timeline *timeline);
GPtrArray *tp_overlapped_samples(const struct tp_timeline *timeline, const GPtrArray *line);

/* Whether the CPU of @a or that of @b, which is later, paused while the other was sampled. */
bool tp_waited(const struct tp_timeline *timeline, const struct tp_line_sample *a,
	       const struct tp_line_sample *b);

/* The mean time between two samples of one CPU, in microseconds. */
double tp_tick_length(const struct tp_timeline *timeline);

/*
 * pool.c judges the same line of many objects together.  It adds what it finds to
 * @found, and returns the lines that are not in that.
 */
GPtrArray *tp_pool_lines(const struct tp_profile *profile, const struct tp_timeline *timeline,
			 const GPtrArray *lines, u32 line_size, GPtrArray *found);

#endif
