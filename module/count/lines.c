// SPDX-License-Identifier: GPL-2.0
/* A ring of samples on each CPU, which only that CPU's handler writes to. */
#include <linux/sched.h>
#include <linux/sched/clock.h>
#include <linux/topology.h>

#include "count/lines.h"
#include "live/memory.h"

#define TRAP_RING_SIZE	4096

/**
 * struct ring - one CPU's samples
 * @samples: a power of two of them
 * @last: the index of the last one
 * @head: how many were ever recorded; only the handler writes it
 * @tail: @head at the last reset; the handler does not use it
 */
struct ring {
	struct tp_line_sample *samples;
	u64 last;
	u64 head;
	u64 tail;
};

DEFINE_PER_CPU(u32, tp_lines_ticks);
static DEFINE_PER_CPU(struct ring, rings[TP_NR_RINGS]);

u64 tp_lines_start_time;

void tp_lines_record(const struct tp_sample *from, u64 address, unsigned int width, u32 bucket)
{
	struct ring *ring = this_cpu_ptr(&rings[from->is_trap ? TP_RING_TRAPS : TP_RING_SAMPLES]);
	struct tp_line_sample *sample = &ring->samples[ring->head & ring->last];

	/* A reader that sees part of this sample must see the head before it. */
	smp_wmb();
	*sample = (struct tp_line_sample) {
		.address = address,
		.tick = raw_cpu_read(tp_lines_ticks),
		.bucket = bucket,
		.weight = min_t(u64, from->weight, U32_MAX),
		.thread = current->pid ? tp_stack_number((unsigned long)current->stack) : 0,
		.level = from->level,
		.last_byte = clamp(width, 1U, 64U) - 1,
	};
	sample->time = local_clock();
	/* Pairs with the acquire in tp_lines_newest(). */
	smp_store_release(&ring->head, ring->head + 1);
}

/* How many samples before the head are safe from the one being written there. */
static u64 nr_readable(const struct ring *ring, u64 head)
{
	return min_t(u64, head - READ_ONCE(ring->tail), ring->last);
}

struct tp_lines_cursor tp_lines_newest(unsigned int cpu, enum tp_ring ring)
{
	/* Pairs with the release in tp_lines_record(). */
	u64 head = smp_load_acquire(&per_cpu(rings[ring], cpu).head);

	return (struct tp_lines_cursor) { cpu, ring, head };
}

bool tp_lines_next(struct tp_lines_cursor *cursor, struct tp_line_sample *sample)
{
	const struct ring *ring = per_cpu_ptr(&rings[cursor->ring], cursor->cpu);
	u64 head;

	/* A ring that was never written to may not exist. */
	if (!cursor->position)
		return false;
	/* The handler may be overwriting it, which the head will show. */
	*sample = data_race(ring->samples[(cursor->position - 1) & ring->last]);
	/* Pairs with the barrier in tp_lines_record(). */
	smp_rmb();
	head = READ_ONCE(ring->head);
	if (head - cursor->position >= nr_readable(ring, head))
		return false;
	cursor->position--;
	return true;
}

u64 tp_lines_left(const struct tp_lines_cursor *cursor)
{
	const struct ring *ring = per_cpu_ptr(&rings[cursor->ring], cursor->cpu);

	/* A reset may have overtaken the reader. */
	return max_t(s64, cursor->position - READ_ONCE(ring->tail), 0);
}

size_t tp_lines_count(void)
{
	unsigned int cpu;
	size_t nr = 0;

	for_each_possible_cpu(cpu) {
		const struct ring *ring = per_cpu_ptr(&rings[TP_RING_SAMPLES], cpu);

		nr += nr_readable(ring, READ_ONCE(ring->head));
	}
	return nr;
}

void tp_lines_reset(void)
{
	unsigned int cpu, i;

	WRITE_ONCE(tp_lines_start_time, local_clock());
	for_each_possible_cpu(cpu)
		for (i = 0; i < TP_NR_RINGS; i++)
			WRITE_ONCE(per_cpu(rings[i], cpu).tail, per_cpu(rings[i], cpu).head);
}

static int make_ring(unsigned int cpu, enum tp_ring which, u32 nr)
{
	struct ring *ring = per_cpu_ptr(&rings[which], cpu);

	if (ring->samples)
		return 0;
	ring->last = nr - 1;
	ring->samples = tp_alloc_node(nr * sizeof(*ring->samples), cpu_to_node(cpu));
	return ring->samples ? 0 : -ENOMEM;
}

int tp_lines_prepare_traps(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu)
		if (make_ring(cpu, TP_RING_TRAPS, TRAP_RING_SIZE))
			return -ENOMEM;
	return 0;
}

int tp_lines_init(unsigned int cpu, u32 max_sites)
{
	return make_ring(cpu, TP_RING_SAMPLES, tp_ring_samples(max_sites));
}

void tp_lines_exit(unsigned int cpu)
{
	unsigned int i;

	for (i = 0; i < TP_NR_RINGS; i++)
		tp_free(per_cpu(rings[i], cpu).samples);
}
