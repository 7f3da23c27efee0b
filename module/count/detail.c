// SPDX-License-Identifier: GPL-2.0
/* Hash tables whose entries differ in size, and lie one after another in an arena. */
#include "count/detail.h"
#include "count/x86/machine.h"
#include "live/memory.h"

/* No entry is smaller, so the slots are never more than half full. */
#define MIN_ENTRY_SIZE	32
#define BYTES_PER_SLOT	(MIN_ENTRY_SIZE / 2)

/* A process chooses its name, so it could choose names that collide. */
#define MAX_PROBES	128

/* It ends after the words of @detail that are in use. */
struct entry {
	atomic64_t samples;
	atomic64_t weight;
	struct tp_detail detail;
};

/**
 * struct table - the details of one kind
 * @slots: offsets in @arena, plus 1.  It is set last, and once.
 * @arena: the entries, with room for a whole struct entry at any offset
 * @used: bytes handed out; may overshoot
 * @lost: samples that found no room
 */
struct table {
	u32 *slots;
	void *arena;
	atomic_t used ____cacheline_aligned;
	atomic64_t lost;
};

static struct table tables[TP_NR_DETAILS];

unsigned int tp_details_wanted __read_mostly;

/* It grows with max_sites, from 4 MB by default to 256 MB. */
static u32 arena_size(void)
{
	return 64U << min(tp_table.slot_bits - 1, 22U);
}

static u32 nr_slots(void)
{
	return arena_size() / BYTES_PER_SLOT;
}

static u32 hash_detail(const struct tp_detail *detail)
{
	u64 hash = detail->bucket;
	u32 i;

	for (i = 0; i < detail->nr_words; i++)
		hash = (hash + detail->words[i]) * GOLDEN_RATIO_64;
	return hash >> 32;
}

static bool details_equal(const struct tp_detail *a, const struct tp_detail *b)
{
	u32 i;

	if (a->bucket != b->bucket || a->nr_words != b->nr_words)
		return false;
	for (i = 0; i < a->nr_words; i++)
		if (a->words[i] != b->words[i])
			return false;
	return true;
}

/* Two CPUs may add the same detail at once.  The twins add up in the report. */
static noinline struct entry *add_entry(struct table *table, const struct tp_detail *detail,
					u32 slot)
{
	u32 length = offsetof(struct tp_detail, words) + detail->nr_words * sizeof(u32);
	u32 size = ALIGN(offsetof(struct entry, detail) + length, sizeof(u64)), offset;
	struct entry *entry;
	u32 probes;

	if (atomic_read(&table->used) >= arena_size())
		return NULL;
	offset = atomic_fetch_add(size, &table->used);
	if (offset >= arena_size())
		return NULL;

	entry = table->arena + offset;
	atomic64_set(&entry->samples, 0);
	atomic64_set(&entry->weight, 0);
	memcpy(&entry->detail, detail, length);
	for (probes = 0; probes < MAX_PROBES; probes++)
		if (!cmpxchg(&table->slots[(slot + probes) & (nr_slots() - 1)], 0, offset + 1))
			return entry;
	return NULL;
}

static struct entry *find_entry(struct table *table, const struct tp_detail *detail)
{
	u32 mask = nr_slots() - 1, slot = hash_detail(detail) & mask, probes;

	for (probes = 0; probes < MAX_PROBES; probes++, slot = (slot + 1) & mask) {
		u32 offset = READ_ONCE(table->slots[slot]);
		struct entry *entry = table->arena + offset - 1;

		if (!offset)
			return add_entry(table, detail, slot);
		if (details_equal(&entry->detail, detail))
			return entry;
	}
	return NULL;
}

static void count_detail(enum tp_detail_kind kind, const struct tp_detail *detail, u64 weight)
{
	struct entry *entry = find_entry(&tables[kind], detail);

	if (unlikely(!entry)) {
		atomic64_inc(&tables[kind].lost);
		return;
	}
	atomic64_inc(&entry->samples);
	atomic64_add(weight, &entry->weight);
}

/* The sample's own interrupt, NMI or debug exception counts as one hard interrupt. */
static void describe_process(struct tp_detail *detail)
{
	const struct task_struct *task = current;
	unsigned int i;

	detail->nr_words = sizeof(detail->process) / sizeof(u32);
	memset(&detail->process, 0, sizeof(detail->process));
	if (hardirq_count() > HARDIRQ_OFFSET) {
		detail->process.context = TP_IN_HARDIRQ;
	} else if (in_serving_softirq()) {
		detail->process.context = TP_IN_SOFTIRQ;
	} else {
		/* A thread that has been released may have outlived its leader. */
		if (pid_alive(task))
			task = READ_ONCE(task->group_leader);
		for (i = 0; i < TASK_COMM_LEN - 1 && READ_ONCE(task->comm[i]); i++)
			detail->process.name[i] = READ_ONCE(task->comm[i]);
	}
}

void tp_details_add(const struct tp_sample *sample, u32 bucket, unsigned long address)
{
	/* Too large for what may be left of an exception's stack. */
	static DEFINE_PER_CPU(struct tp_detail, scratch);
	struct tp_detail *detail = this_cpu_ptr(&scratch);
	unsigned int kinds = READ_ONCE(tp_details_wanted);

	detail->bucket = bucket;
	if (kinds & BIT(TP_DETAIL_PATH)) {
		tp_find_path(sample, detail);
		count_detail(TP_DETAIL_PATH, detail, sample->weight);
	}
	if (kinds & BIT(TP_DETAIL_PROCESS)) {
		describe_process(detail);
		count_detail(TP_DETAIL_PROCESS, detail, sample->weight);
	}
	if (kinds & BIT(TP_DETAIL_OBJECT) && address >= TASK_SIZE_MAX && !tp_is_task_stack(address)) {
		detail->nr_words = sizeof(detail->object) / sizeof(u32);
		detail->object.address = address;
		detail->object.cpu = raw_smp_processor_id();
		count_detail(TP_DETAIL_OBJECT, detail, sample->weight);
	}
}

void tp_details_visit(enum tp_detail_kind kind, tp_detail_visitor *visit, void *context)
{
	const struct table *table = &tables[kind];
	/* Pairs with the release in tp_details_prepare(). */
	const u32 *slots = smp_load_acquire(&table->slots);
	struct tp_detail detail;
	u32 slot;

	for (slot = 0; slots && atomic_read(&table->used) && slot < nr_slots(); slot++) {
		u32 offset = READ_ONCE(slots[slot]);
		const struct entry *entry = table->arena + offset - 1;
		u64 samples;

		if (!offset)
			continue;
		/* Only a reset lets a handler write here again, and the caller notices that. */
		detail = data_race(entry->detail);
		samples = atomic64_read(&entry->samples);
		if (samples && detail.nr_words - 2 <= ARRAY_SIZE(detail.words) - 2 &&
		    !visit(context, &detail, samples, atomic64_read(&entry->weight)))
			return;
		cond_resched();
	}
}

size_t tp_details_size(void)
{
	size_t kind, size = 0;

	for (kind = 0; kind < TP_NR_DETAILS; kind++)
		size += atomic_read(&tables[kind].used);
	return size;
}

u64 tp_details_lost(enum tp_detail_kind kind)
{
	return atomic64_read(&tables[kind].lost);
}

int tp_details_prepare(unsigned int kinds)
{
	size_t slots_size = nr_slots() * sizeof(u32);
	unsigned int kind;
	void *memory;

	for (kind = 0; kind < TP_NR_DETAILS; kind++) {
		if (!(kinds & BIT(kind)) || tables[kind].slots)
			continue;
		/* Allocating what does not fit would wake the OOM killer before it failed. */
		if (slots_size + arena_size() > si_mem_available() * PAGE_SIZE / 2)
			return -ENOMEM;
		memory = tp_alloc(slots_size + arena_size() + sizeof(struct entry));
		if (!memory)
			return -ENOMEM;
		tables[kind].arena = memory + slots_size;
		/* Pairs with the acquire in tp_details_visit(). */
		smp_store_release(&tables[kind].slots, (u32 *)memory);
	}
	return 0;
}

void tp_details_select(unsigned int kinds)
{
	WRITE_ONCE(tp_details_wanted, kinds);
}

void tp_details_reset(void)
{
	struct table *table;

	for (table = tables; table < tables + TP_NR_DETAILS; table++) {
		if (atomic_read(&table->used))
			memset(table->slots, 0, nr_slots() * sizeof(u32));
		atomic_set(&table->used, 0);
		atomic64_set(&table->lost, 0);
	}
}

void tp_details_exit(void)
{
	unsigned int kind;

	for (kind = 0; kind < TP_NR_DETAILS; kind++)
		tp_free(tables[kind].slots);
}
