/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A detail splits a bucket's counts further: by call path, by process or by data
 * address.  Each kind has a table of its own, which exists only once somebody has
 * asked for it.  A sample that finds that table full still counts in its bucket.
 *
 * Handlers add entries without a lock, as in table.c, and only a reset removes them.
 * All CPUs share the counters, which are atomic.  Readers take no lock either.
 */
#ifndef TYPEPROF_COUNT_DETAIL_H
#define TYPEPROF_COUNT_DETAIL_H

#include <linux/sched.h>

#include "count/count.h"

#define TP_MAX_FRAMES	63

enum tp_detail_kind {
	TP_DETAIL_PATH,
	TP_DETAIL_PROCESS,
	TP_DETAIL_OBJECT,
	TP_NR_DETAILS,
};

enum tp_context {
	TP_IN_TASK,
	TP_IN_SOFTIRQ,
	TP_IN_HARDIRQ,
};

/**
 * struct tp_detail - what tells some samples of a bucket from the others
 * @bucket: that bucket
 * @nr_words: how much of @words is in use
 * @words: any of the following, for hashing and comparing
 * @path: the low halves of the interrupted address and of the return addresses,
 *	innermost first, after the sum of their generations
 * @process: an enum tp_context and, in a task, its process's name
 * @object: a data address, and the CPU that used it
 */
struct tp_detail {
	u32 bucket;
	u32 nr_words;
	union {
		u32 words[1 + TP_MAX_FRAMES];
		struct {
			u32 generation;
			u32 frames[TP_MAX_FRAMES];
		} path;
		struct {
			u32 context;
			char name[TASK_COMM_LEN];
		} process;
		struct {
			u64 address;
			u32 cpu;
		} __packed object;
	};
};

/* A bit for each kind that is being recorded. */
extern unsigned int tp_details_wanted;

/* Count @sample, which went to @bucket.  @address may be 0.  Context: a handler, not nested. */
void tp_details_add(const struct tp_sample *sample, u32 bucket, unsigned long address);

/*
 * Make sure that the tables for @kinds exist, and then record just those.  A table
 * stays until the module goes, so that readers need no lock.  tp_details_select()
 * needs sampling to be off.  Context: process, under sampler_lock.
 */
int tp_details_prepare(unsigned int kinds);
void tp_details_select(unsigned int kinds);

/* For table.c, which calls them only while no handler records. */
void tp_details_reset(void);
void tp_details_exit(void);

/* Returns whether to go on. */
typedef bool tp_detail_visitor(void *context, const struct tp_detail *detail, u64 samples,
			       u64 weight);

/* What this yields during a reset is wrong, but within bounds.  Context: process. */
void tp_details_visit(enum tp_detail_kind kind, tp_detail_visitor *visit, void *context);

/* The bytes that all entries take.  Context: any. */
size_t tp_details_size(void);
/* How many samples found a table full, since the last reset.  Context: any. */
u64 tp_details_lost(enum tp_detail_kind kind);

#endif
