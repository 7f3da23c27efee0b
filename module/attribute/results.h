/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What each bucket is charged to.  A result is worked out in stages, each in a file:
 *
 *   instruction.c	what the sampled instruction says by itself
 *   callers.c		what its callers passed, if it is in a helper
 *   address.c		what the data address adds, with the help of slab.c
 *   widen.c		what samples with an address say about those without
 *
 * Nothing here writes to the table.  Context: the worker, but for init and exit.
 */
#ifndef TYPEPROF_ATTRIBUTE_RESULTS_H
#define TYPEPROF_ATTRIBUTE_RESULTS_H

#include "attribute/attribution.h"
#include "count/table.h"

enum tp_result_state {
	TP_RESULT_DUE,
	TP_RESULT_PROVISIONAL,	/* an image that it rests on is not fully analysed */
	TP_RESULT_DONE,
	TP_RESULT_FROZEN,	/* such an image is gone, so this is the last word */
};

/**
 * struct tp_result - what a bucket is charged to
 * @by_code: what the instruction and its callers say; NULL until it is first done
 * @final: the same, with what the data address adds
 * @state: an enum tp_result_state
 * @level: the key's
 * @byte: to add to the key's region, if that is of a watched word
 * @has_region: the key has a region, and it is of use
 * @has_lines: the addresses in its line records are those of the access
 * @exact: the hardware named the instruction
 */
struct tp_result {
	const struct tp_attribution *by_code;
	const struct tp_attribution *final;
	u8 state;
	u8 level;
	u8 byte;
	bool has_region;
	bool has_lines;
	bool exact;
};

/* One for each bucket of the table.  Those from tp_nr_results on are all due. */
extern struct tp_result *tp_results;
extern u32 tp_nr_results;

/*
 * The first result from @result on that has been worked out and may still change, or
 * NULL.  There may be millions, so this yields.
 */
static inline struct tp_result *tp_next_open_result(struct tp_result *result)
{
	cond_resched();
	for (; result < tp_results + tp_nr_results; result++)
		if (result->by_code && result->state != TP_RESULT_FROZEN)
			return result;
	return NULL;
}

#define tp_for_each_open_result(result)						\
	for (result = tp_next_open_result(tp_results + TP_FIRST_BUCKET); result;	\
	     result = tp_next_open_result(result + 1))

/* Where the data lay, if that is of use; else a region of kind TP_REGION_UNKNOWN. */
struct tp_region tp_result_region(const struct tp_result *result);

size_t tp_results_bytes_per_site(void);
int tp_results_init(void);
void tp_results_exit(void);

/* Give all that rests on @image its last answer, while there still is one. */
void tp_results_retire(const struct tp_image *image);

/**
 * struct tp_update - a job that brings the results up to date; zero it to begin
 * @only: if not NULL, leave out those that cannot rest on this image
 * @recording: the one that they are of
 * @nr_buckets: those that the table had at the beginning
 * @images_analysed: tp_images_analysed when @tasks was made
 * @tasks: the buckets that were due then
 * @nr_tasks: their number
 * @next: counts through @tasks twice, for instructions and then for callers
 */
struct tp_update {
	const struct tp_image *only;
	u64 recording;
	u32 nr_buckets;
	unsigned int images_analysed;
	struct tp_task *tasks;
	u32 nr_tasks;
	u32 next;
};

/*
 * Returns TP_MORE; 0 if every earlier sample has its final attribution, which holds
 * until the worker's next step; -ESTALE if a reset came between; or -ENOMEM.
 */
int tp_update_step(struct tp_update *update);
/* Free it, and make it ready to begin again.  Context: process. */
void tp_update_end(struct tp_update *update);

#endif
