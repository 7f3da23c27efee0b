// SPDX-License-Identifier: GPL-2.0
/*
 * Both hash tables use linear probing and are never more than half full.  An
 * entry is filled in before cmpxchg() puts its index into a slot.  Two CPUs may
 * add the same key at once; the twins are analysed alike, and their counts meet
 * again in the fold.
 */
#include <linux/log2.h>
#include <linux/topology.h>

#include "../live/memory.h"
#include "guide.h"
#include "table.h"

struct tp_table tp_table;
DEFINE_PER_CPU(struct tp_counter *, tp_counters);

static u32 next_slot(u32 slot)
{
	return (slot + 1) & (BIT(tp_table.slot_bits) - 1);
}

static void fill_slot(u32 *slots, u32 slot, u32 value)
{
	while (cmpxchg(&slots[slot], 0, value))
		slot = next_slot(slot);
}

/* An index below @limit, or U32_MAX.  A full table is not written to. */
static u32 take_index(atomic_t *used, u32 limit)
{
	u32 index;

	if (atomic_read(used) >= limit)
		return U32_MAX;
	index = atomic_fetch_inc(used);
	return index < limit ? index : U32_MAX;
}

static noinline struct tp_site *add_site(u64 key, u32 slot)
{
	u32 index = take_index(&tp_table.nr_sites, tp_table.max_sites);
	struct tp_site *site;

	if (index == U32_MAX)
		return NULL;

	site = &tp_table.sites[index];
	if (!tp_guide_site(key, site))
		site->wants = TP_WANTS_UNTIL_JUDGED;
	/* The worker, which may not have come through the slot, acquires this. */
	smp_store_release(&site->key, key);
	fill_slot(tp_table.site_slots, slot, index + 1);
	return site;
}

struct tp_site *tp_site_get(u64 key)
{
	u32 slot = hash_64(key, tp_table.slot_bits);

	for (;; slot = next_slot(slot)) {
		u32 index = READ_ONCE(tp_table.site_slots[slot]);

		if (!index)
			return add_site(key, slot);
		if (READ_ONCE(tp_table.sites[index - 1].key) == key)
			return &tp_table.sites[index - 1];
	}
}

/*
 * Evidence must not crowd out instructions, nor one memcpy() the evidence of
 * all others, nor what is gathered just in case that which is known to be needed.
 * A sample that is refused here is counted without its evidence.
 */
static bool has_room_for_evidence(const struct tp_site *site)
{
	u32 quarters = tp_wants_advice(READ_ONCE(site->wants)) ? 1 : 3;

	return atomic_read(&tp_table.nr_tallies) - TP_NR_MISSES <
	       tp_table.max_sites / 4 * quarters &&
	       atomic_read(&site->nr_tallies) <= tp_table.max_sites / 8;
}

static noinline u32 add_tally(const struct tp_key *key, u32 slot)
{
	struct tp_site *site = &tp_table.sites[key->site];
	bool has_evidence = key->callers[0] || key->region.kind;
	u32 index;

	if (has_evidence && !has_room_for_evidence(site))
		return TP_MISS_TABLE_FULL;
	index = take_index(&tp_table.nr_tallies, tp_table.max_sites + TP_NR_MISSES);
	if (index == U32_MAX)
		return TP_MISS_TABLE_FULL;

	atomic_inc(&site->nr_tallies);
	tp_table.tallies[index].key = *key;
	if (!has_evidence && !key->level)
		WRITE_ONCE(site->bare, index);
	/* The worker, which does not come through the slot, acquires this. */
	smp_store_release(&tp_table.tallies[index].added, true);
	fill_slot(tp_table.tally_slots, slot, index);
	return index;
}

static bool keys_equal(const struct tp_key *a, const struct tp_key *b)
{
	/* The worker may be editing @a, which at worst makes a sample miss it. */
	return !data_race((a->words[0] ^ b->words[0]) | (a->words[1] ^ b->words[1]) |
			  (a->words[2] ^ b->words[2]) | (a->words[3] ^ b->words[3]) |
			  (a->words[4] ^ b->words[4]) | (a->words[5] ^ b->words[5]));
}

static u32 hash_key(const struct tp_key *key)
{
	u64 hash = 0;
	unsigned int i;

	static_assert(sizeof(*key) == sizeof(key->words));
#pragma GCC unroll 6
	for (i = 0; i < ARRAY_SIZE(key->words); i++)
		hash = (rol64(hash, 29) ^ key->words[i]) * GOLDEN_RATIO_64;
	return hash >> (64 - tp_table.slot_bits);
}

u32 tp_tally_get(const struct tp_key *key)
{
	u32 slot;

	for (slot = hash_key(key);; slot = next_slot(slot)) {
		u32 index = READ_ONCE(tp_table.tally_slots[slot]);

		if (!index)
			return add_tally(key, slot);
		if (keys_equal(&tp_table.tallies[index].key, key))
			return index;
	}
}

void tp_table_clear(void)
{
	size_t slots_size = sizeof(u32) << tp_table.slot_bits;
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		memset(per_cpu(tp_counters, cpu), 0, tp_nr_tallies() * sizeof(struct tp_counter));
		cond_resched();
	}
	memset(tp_table.sites, 0, tp_nr_sites() * sizeof(*tp_table.sites));
	memset(tp_table.tallies, 0, tp_nr_tallies() * sizeof(*tp_table.tallies));
	memset(tp_table.site_slots, 0, slots_size);
	memset(tp_table.tally_slots, 0, slots_size);
	memset(tp_table.stops, 0, sizeof(u32) << TP_STOP_BITS);
	atomic_set(&tp_table.nr_sites, 0);
	atomic_set(&tp_table.nr_tallies, TP_NR_MISSES);
}

size_t tp_table_bytes_per_site(void)
{
	/* Rounding up leaves each hash table with up to four slots for an entry. */
	return sizeof(struct tp_site) + sizeof(struct tp_tally) + 2 * 4 * sizeof(u32) +
	       num_possible_cpus() * sizeof(struct tp_counter);
}

int tp_table_init(unsigned int max_sites)
{
	size_t max_tallies = max_sites + TP_NR_MISSES;
	unsigned int cpu;

	tp_table.max_sites = max_sites;
	tp_table.slot_bits = order_base_2(max_sites) + 1;
	atomic_set(&tp_table.nr_tallies, TP_NR_MISSES);

	tp_table.sites = tp_alloc(max_sites * sizeof(*tp_table.sites));
	tp_table.tallies = tp_alloc(max_tallies * sizeof(*tp_table.tallies));
	tp_table.site_slots = tp_alloc(sizeof(u32) << tp_table.slot_bits);
	tp_table.tally_slots = tp_alloc(sizeof(u32) << tp_table.slot_bits);
	tp_table.stops = tp_alloc(sizeof(u32) << TP_STOP_BITS);
	if (!tp_table.sites || !tp_table.tallies || !tp_table.site_slots ||
	    !tp_table.tally_slots || !tp_table.stops)
		goto fail;

	for_each_possible_cpu(cpu) {
		per_cpu(tp_counters, cpu) = tp_alloc_node(max_tallies * sizeof(struct tp_counter),
							  cpu_to_node(cpu));
		if (!per_cpu(tp_counters, cpu))
			goto fail;
	}
	return 0;

fail:
	tp_table_exit();
	return -ENOMEM;
}

void tp_table_exit(void)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu)
		tp_free(per_cpu(tp_counters, cpu));
	tp_free(tp_table.stops);
	tp_free(tp_table.tally_slots);
	tp_free(tp_table.site_slots);
	tp_free(tp_table.tallies);
	tp_free(tp_table.sites);
}
