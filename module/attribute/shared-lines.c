// SPDX-License-Identifier: GPL-2.0
/*
 * Most lines belong to one CPU and would only bloat the profile.  The rings are read
 * where they are, a few times over, so that memory does not grow with the CPUs.
 */
#include <linux/bitops.h>
#include <linux/log2.h>
#include <linux/mm.h>
#include <linux/slab.h>

#include "attribute/snapshot.h"

/* 8 MB.  A private line that stays after a hash collision does no harm. */
#define MAX_HASH_BITS	22

/* Of all CPUs together, in equal shares. */
#define MAX_TRAPS	32768

/* Who touched the pairs with one hash: nobody, one CPU (plus 1), or several. */
#define NO_CPU		0
#define SEVERAL_CPUS	U16_MAX

/**
 * struct users - what the rings say of each pair of lines
 * @cpus: by hash
 * @written: a bitmap by the same hash
 * @bits: in that hash
 * @stacks: a bitmap of the threads that were sampled
 * @only_written: there is no room for the pairs that were only read
 */
struct users {
	u16 *cpus;
	unsigned long *written;
	unsigned int bits;
	unsigned long *stacks;
	bool only_written;
};

static u32 hash_of(const struct users *users, const struct tp_line_sample *sample)
{
	return hash_64(sample->address / TP_PAIR_BYTES, users->bits);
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

/* Each CPU reaches its own local APIC at the same address, among the fixed mappings. */
static bool is_fixed_mapping(unsigned long address)
{
	return address >= MODULES_END;
}

/* Another CPU has written the line, whether or not that was sampled. */
static bool is_hitm(const struct tp_line_sample *sample)
{
	return sample->level == TP_LEVEL_HITM || sample->level == TP_LEVEL_REMOTE_HITM;
}

static bool is_shared(const struct users *users, const struct tp_line_sample *sample)
{
	u32 hash = hash_of(users, sample);

	if (is_fixed_mapping(sample->address) || tp_is_on_stack(users->stacks, sample->address))
		return false;
	if (is_hitm(sample))
		return true;
	return users->cpus[hash] == SEVERAL_CPUS &&
	       (!users->only_written || test_bit(hash, users->written));
}

static bool next_shared(const struct users *users, struct tp_lines_cursor *cursor,
			struct tp_line_sample *sample)
{
	while (next_access(cursor, sample))
		if (is_shared(users, sample))
			return true;
	return false;
}

static void find_users(const struct users *users)
{
	struct tp_lines_cursor cursor;
	struct tp_line_sample sample;
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		cursor = tp_lines_newest(cpu, TP_RING_SAMPLES);
		while (next_access(&cursor, &sample)) {
			u32 hash = hash_of(users, &sample);
			u16 *user = &users->cpus[hash];

			*user = *user == NO_CPU || *user == cpu + 1 ? cpu + 1 : SEVERAL_CPUS;
			if (tp_results[sample.bucket].final->access != TP_ACCESS_READ)
				__set_bit(hash, users->written);
			if (sample.thread)
				__set_bit(sample.thread, users->stacks);
		}
		cursor = tp_lines_newest(cpu, TP_RING_TRAPS);
		while (next_access(&cursor, &sample))
			__set_bit(hash_of(users, &sample), users->written);
	}
}

/* If there are too many, each CPU that has any keeps an equal share. */
static size_t find_quota(const struct users *users)
{
	size_t total = 0, nr_cpus = 0, nr;
	struct tp_lines_cursor cursor;
	struct tp_line_sample sample;
	unsigned int cpu;

	if (tp_lines_count() <= TP_MAX_SHARED_SAMPLES)
		return SIZE_MAX;

	for_each_possible_cpu(cpu) {
		cursor = tp_lines_newest(cpu, TP_RING_SAMPLES);
		for (nr = 0; next_shared(users, &cursor, &sample);)
			nr++;
		total += nr;
		nr_cpus += !!nr;
	}
	return total > TP_MAX_SHARED_SAMPLES ? TP_MAX_SHARED_SAMPLES / nr_cpus : SIZE_MAX;
}

static void visit_all(struct users *users, tp_line_visitor *visit, void *context,
		      struct tp_line_totals *totals)
{
	size_t quota = find_quota(users), room = TP_MAX_SHARED_SAMPLES;
	struct tp_line_sample sample;
	unsigned int cpu;

	/* Most samples of shared memory are of constants, which cannot be contended. */
	if (quota != SIZE_MAX) {
		users->only_written = true;
		quota = find_quota(users);
	}
	for_each_possible_cpu(cpu) {
		struct tp_lines_cursor cursor = tp_lines_newest(cpu, TP_RING_SAMPLES);
		size_t nr;

		totals->recorded += tp_lines_left(&cursor);
		for (nr = 0; room && nr < quota && next_shared(users, &cursor, &sample); nr++)
			room = visit(context, &cursor, &sample) ? room - 1 : 0;
		totals->lost += tp_lines_left(&cursor);
	}
}

static void visit_traps(const struct users *users, tp_line_visitor *visit, void *context)
{
	size_t quota = MAX_TRAPS / num_possible_cpus(), nr;
	struct tp_line_sample sample;
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		struct tp_lines_cursor cursor = tp_lines_newest(cpu, TP_RING_TRAPS);

		for (nr = 0; nr < quota && next_shared(users, &cursor, &sample); nr++)
			if (!visit(context, &cursor, &sample))
				return;
	}
}

static unsigned long *alloc_bitmap(unsigned int order)
{
	return kvcalloc(BITS_TO_LONGS(BIT(order)), sizeof(long), GFP_KERNEL | __GFP_NOWARN);
}

int tp_visit_shared_lines(tp_line_visitor *visit, void *context, struct tp_line_totals *totals)
{
	struct users users = { .bits = min(order_base_2(tp_lines_count()) + 3, MAX_HASH_BITS) };
	int err = -ENOMEM;

	users.cpus = kvcalloc(BIT(users.bits), sizeof(*users.cpus), GFP_KERNEL | __GFP_NOWARN);
	users.written = alloc_bitmap(users.bits);
	users.stacks = alloc_bitmap(TP_THREAD_BITS);
	if (users.cpus && users.written && users.stacks) {
		find_users(&users);
		visit_all(&users, visit, context, totals);
		visit_traps(&users, visit, context);
		err = 0;
	}
	kvfree(users.stacks);
	kvfree(users.written);
	kvfree(users.cpus);
	return err;
}
