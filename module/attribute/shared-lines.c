// SPDX-License-Identifier: GPL-2.0
/*
 * Most lines belong to one CPU and would only bloat the profile.  The rings are read
 * where they are, three times over, so that memory does not grow with the CPUs.
 */
#include <linux/log2.h>
#include <linux/slab.h>

#include "attribute/snapshot.h"

/* 8 MB.  A private line that stays after a hash collision does no harm. */
#define MAX_HASH_BITS	22

/* Who touched the pairs with one hash: nobody, one CPU (plus 1), or several. */
#define NO_CPU		0
#define SEVERAL_CPUS	U16_MAX

struct users {
	u16 *cpus;
	unsigned int bits;
};

static u16 *users_of(const struct users *users, const struct tp_line_sample *sample)
{
	return &users->cpus[hash_64(sample->address / TP_PAIR_BYTES, users->bits)];
}

/* The handler records an address in doubt; the result has the last word. */
static bool next_access(struct tp_lines_cursor *cursor, struct tp_line_sample *sample)
{
	cond_resched();
	while (tp_lines_next(cursor, sample)) {
		const struct tp_result *result = &tp_results[sample->bucket];

		if (result->has_lines && result->final && result->final->function &&
		    result->final->access != TP_ACCESS_NONE)
			return true;
	}
	return false;
}

static bool next_shared(const struct users *users, struct tp_lines_cursor *cursor,
			struct tp_line_sample *sample)
{
	while (next_access(cursor, sample))
		if (*users_of(users, sample) == SEVERAL_CPUS)
			return true;
	return false;
}

static void find_users(const struct users *users)
{
	struct tp_lines_cursor cursor;
	struct tp_line_sample sample;
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		for (cursor = tp_lines_newest(cpu); next_access(&cursor, &sample);) {
			u16 *user = users_of(users, &sample);

			*user = *user == NO_CPU || *user == cpu + 1 ? cpu + 1 : SEVERAL_CPUS;
		}
	}
}

/* If there are too many, each CPU that has any keeps an equal share. */
static size_t find_quota(const struct users *users)
{
	size_t total = 0, nr_cpus = 0, nr;
	struct tp_lines_cursor cursor;
	struct tp_line_sample sample;
	unsigned int cpu;

	if (num_possible_cpus() * TP_RING_SAMPLES <= TP_MAX_SHARED_SAMPLES)
		return TP_RING_SAMPLES;

	for_each_possible_cpu(cpu) {
		for (cursor = tp_lines_newest(cpu), nr = 0; next_shared(users, &cursor, &sample);)
			nr++;
		total += nr;
		nr_cpus += !!nr;
	}
	return total > TP_MAX_SHARED_SAMPLES ? TP_MAX_SHARED_SAMPLES / nr_cpus : TP_RING_SAMPLES;
}

int tp_visit_shared_lines(tp_line_visitor *visit, void *context)
{
	struct users users = { .bits = min(order_base_2(tp_lines_count()) + 3, MAX_HASH_BITS) };
	size_t quota, room = TP_MAX_SHARED_SAMPLES;
	struct tp_line_sample sample;
	unsigned int cpu;

	users.cpus = kvcalloc(BIT(users.bits), sizeof(*users.cpus), GFP_KERNEL | __GFP_NOWARN);
	if (!users.cpus)
		return -ENOMEM;

	find_users(&users);
	quota = find_quota(&users);
	for_each_possible_cpu(cpu) {
		struct tp_lines_cursor cursor = tp_lines_newest(cpu);
		size_t nr;

		for (nr = 0; room && nr < quota && next_shared(&users, &cursor, &sample); nr++)
			room = visit(context, cpu, &sample, tp_results[sample.bucket].final) ?
			       room - 1 : 0;
	}
	kvfree(users.cpus);
	return 0;
}
