// SPDX-License-Identifier: GPL-2.0
/*
 * A ring of samples on each CPU.  Only that CPU's handler writes to it, and
 * readers copy it without a lock, then drop what was overwritten meanwhile.
 */
#include <linux/hash.h>
#include <linux/log2.h>
#include <linux/random.h>
#include <linux/sched.h>
#include <linux/sched/clock.h>
#include <linux/seq_file.h>
#include <linux/siphash.h>
#include <linux/slab.h>
#include <linux/topology.h>
#include <linux/vmalloc.h>

#include "lines.h"
#include "table.h"

#define RING_SAMPLES	16384
/* Of all CPUs together, so that a large machine's profile is one that can be read. */
#define MAX_REPORTED	(16 * RING_SAMPLES)
/* Ids name two lines, which the adjacent-line prefetcher fetches together. */
#define PAIR_BYTES	128

/* Who touched the pairs with one hash: nobody, one CPU (plus 1), or several. */
#define NO_CPU		0
#define SEVERAL_CPUS	U16_MAX

/**
 * struct ring - one CPU's samples
 * @samples: RING_SAMPLES of them
 * @head: how many were ever recorded; only the handler writes it
 * @tail: @head at the last reset; the handler does not use it
 */
struct ring {
	struct tp_line_sample *samples;
	u64 head;
	u64 tail;
};

DEFINE_PER_CPU(u32, tp_lines_ticks);
static DEFINE_PER_CPU(struct ring, rings);

/* Both are renewed by a reset, so that two recordings have nothing in common. */
static siphash_key_t id_key;
static u64 start_time;

void tp_lines_record(u64 address, unsigned int width, u32 key, u64 weight,
		     unsigned int level)
{
	struct ring *ring = this_cpu_ptr(&rings);
	u64 head = ring->head;

	/* A reader that sees part of this sample must see the head before it. */
	smp_wmb();
	ring->samples[head % RING_SAMPLES] = (struct tp_line_sample) {
		.address = address,
		.time = local_clock(),
		.tick = raw_cpu_read(tp_lines_ticks),
		.key = key,
		.weight = min_t(u64, weight, U32_MAX),
		.pid = current->pid,
		.level = level,
		.last_byte = clamp(width, 1U, 64U) - 1,
	};
	/* Pairs with the acquire in copy_ring(). */
	smp_store_release(&ring->head, head + 1);
}

/* The oldest sample that is safe from the one being written at @head. */
static u64 oldest_sample(const struct ring *ring, u64 head)
{
	return head - min_t(u64, head - ring->tail, RING_SAMPLES - 1);
}

static size_t copy_ring(unsigned int cpu, struct tp_line_entry *entries, size_t room)
{
	const struct ring *ring = per_cpu_ptr(&rings, cpu);
	/* Pairs with the release in tp_lines_record(). */
	u64 head = smp_load_acquire(&ring->head);
	u64 first = oldest_sample(ring, head);
	size_t nr;

	/* Newest first, so that the overwritten ones end up last. */
	for (nr = 0; nr < room && nr < head - first; nr++) {
		entries[nr].sample = ring->samples[(head - 1 - nr) % RING_SAMPLES];
		entries[nr].cpu = cpu;
	}
	/* Pairs with the barrier in tp_lines_record(). */
	smp_rmb();
	first = oldest_sample(ring, READ_ONCE(ring->head));
	return first < head ? min_t(u64, nr, head - first) : 0;
}

/* The handler records an address in doubt; the judgement of its site has the last word. */
static void drop_unwanted(struct tp_lines_snapshot *snapshot)
{
	struct tp_line_entry *entry, *end = snapshot->entries + snapshot->nr;

	snapshot->nr = 0;
	for (entry = snapshot->entries; entry < end; entry++) {
		if (tp_tally_site(&tp_table.tallies[entry->sample.key])->wants & TP_WANTS_LINE)
			snapshot->entries[snapshot->nr++] = *entry;
		cond_resched();
	}
}

static u16 *users_of(u16 *users, unsigned int bits, const struct tp_line_entry *entry)
{
	return &users[hash_64(entry->sample.address / PAIR_BYTES, bits)];
}

/*
 * Most lines belong to one CPU and would only bloat the profile.  Those that
 * stay, after a hash collision or for want of memory, do no harm.
 */
static void drop_private_lines(struct tp_lines_snapshot *snapshot)
{
	struct tp_line_entry *entry, *end = snapshot->entries + snapshot->nr;
	unsigned int bits = order_base_2(snapshot->nr) + 3;
	u16 *users = kvcalloc(BIT(bits), sizeof(*users), GFP_KERNEL | __GFP_NOWARN);

	if (!users)
		return;

	for (entry = snapshot->entries; entry < end; entry++) {
		u16 *user = users_of(users, bits, entry);

		if (*user == NO_CPU)
			*user = entry->cpu + 1;
		else if (*user != entry->cpu + 1)
			*user = SEVERAL_CPUS;
		cond_resched();
	}

	snapshot->nr = 0;
	for (entry = snapshot->entries; entry < end; entry++) {
		if (*users_of(users, bits, entry) == SEVERAL_CPUS)
			snapshot->entries[snapshot->nr++] = *entry;
		cond_resched();
	}
	kvfree(users);
}

/* Each CPU that has any keeps an equal share.  Its entries are adjacent, newest first. */
static void drop_oldest(struct tp_lines_snapshot *snapshot)
{
	struct tp_line_entry *entry, *end = snapshot->entries + snapshot->nr;
	unsigned int cpu = nr_cpu_ids, nr_cpus = 1;
	size_t age = 0;

	if (snapshot->nr <= MAX_REPORTED)
		return;

	for (entry = snapshot->entries + 1; entry < end; entry++)
		nr_cpus += entry->cpu != entry[-1].cpu;

	snapshot->nr = 0;
	for (entry = snapshot->entries; entry < end; entry++) {
		age = entry->cpu == cpu ? age + 1 : 0;
		cpu = entry->cpu;
		if (age < MAX_REPORTED / nr_cpus)
			snapshot->entries[snapshot->nr++] = *entry;
		cond_resched();
	}
}

/* The samples in all rings, with room for what each records before its turn comes. */
static size_t count_samples(void)
{
	unsigned int cpu;
	size_t nr = 0;

	for_each_possible_cpu(cpu) {
		const struct ring *ring = per_cpu_ptr(&rings, cpu);

		nr += min_t(u64, READ_ONCE(ring->head) - READ_ONCE(ring->tail) + 64, RING_SAMPLES);
	}
	return nr;
}

size_t tp_lines_estimate(void)
{
	return min_t(size_t, count_samples(), MAX_REPORTED);
}

struct tp_lines_snapshot *tp_lines_snapshot(void)
{
	struct tp_lines_snapshot *snapshot;
	size_t room = count_samples();
	unsigned int cpu;

	snapshot = vmalloc(struct_size(snapshot, entries, room));
	if (!snapshot)
		return NULL;

	snapshot->nr = 0;
	for_each_possible_cpu(cpu) {
		snapshot->nr += copy_ring(cpu, snapshot->entries + snapshot->nr,
					  room - snapshot->nr);
		cond_resched();
	}
	drop_unwanted(snapshot);
	drop_private_lines(snapshot);
	drop_oldest(snapshot);
	return snapshot;
}

void tp_lines_show(struct seq_file *seq, const struct tp_line_entry *entry)
{
	const struct tp_line_sample *sample = &entry->sample;
	/* The CPUs' clocks may differ a little. */
	s64 time = max_t(s64, sample->time - start_time, 0);
	u32 task = sample->pid ? siphash_1u32(sample->pid, &id_key) | 1 : 0;

	/* With its top bit clear, an id cannot be mistaken for a kernel address. */
	seq_printf(seq, "line %llu %llu %u %u %d %u %lld %u %u",
		   siphash_1u64(sample->address / PAIR_BYTES, &id_key) & S64_MAX,
		   sample->address % PAIR_BYTES, sample->last_byte + 1,
		   entry->cpu, cpu_to_node(entry->cpu), task,
		   time / NSEC_PER_USEC, sample->tick, sample->weight);
}

void tp_lines_reset(void)
{
	unsigned int cpu;

	get_random_bytes(&id_key, sizeof(id_key));
	start_time = local_clock();
	for_each_possible_cpu(cpu) {
		struct ring *ring = per_cpu_ptr(&rings, cpu);

		WRITE_ONCE(ring->tail, READ_ONCE(ring->head));
	}
}

size_t tp_lines_memory(void)
{
	return num_possible_cpus() * RING_SAMPLES * sizeof(struct tp_line_sample);
}

int tp_lines_init(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		struct ring *ring = per_cpu_ptr(&rings, cpu);

		ring->samples = kvmalloc_node(RING_SAMPLES * sizeof(*ring->samples),
					      GFP_KERNEL, cpu_to_node(cpu));
		if (!ring->samples) {
			tp_lines_exit();
			return -ENOMEM;
		}
	}
	tp_lines_reset();
	return 0;
}

void tp_lines_exit(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu)
		kvfree(per_cpu(rings, cpu).samples);
}
