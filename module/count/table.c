// SPDX-License-Identifier: GPL-2.0
/*
 * Both hash tables use linear probing and are never more than half full.  An
 * entry is filled in before cmpxchg() puts its index into a slot.  Two CPUs may
 * add the same key at once; the twins are attributed alike, and their counts meet
 * again in the report.
 */
#include <linux/log2.h>
#include <linux/topology.h>

#include "count/detail.h"
#include "count/lines.h"
#include "count/object-id.h"
#include "count/table.h"
#include "live/image.h"
#include "live/memory.h"

struct tp_table tp_table;
DEFINE_PER_CPU(struct tp_totals, tp_totals);

static void fill_slot(u32 *slots, u32 slot, u32 value)
{
	while (cmpxchg(&slots[slot], 0, value))
		slot = tp_next_slot(slot);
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

static void copy_hint(struct tp_site *site)
{
	enum tp_delivery delivery = tp_site_delivery(site);
	unsigned long ip = tp_site_ip(site);
	const struct tp_image *image = tp_loaded_image_at(ip);
	const struct tp_symbol *symbol;

	/* No evidence could name what generated code or init text touches. */
	if (!image) {
		site->hinted = !tp_image_request(ip, false);
		return;
	}
	site->hinted = tp_hints_find(image->hints, ip, delivery, &site->hint);

	/* Only PEBS and IBS can bring a stack that has moved on to another function. */
	if (!site->hinted || !site->hint.callers ||
	    (!tp_delivery_is_exact(delivery) && delivery != TP_DELIVERY_NMI))
		return;
	symbol = tp_unit_symbol_at(image->unit, ip);
	if (symbol) {
		site->function_start = symbol->address;
		site->function_size = symbol->size;
	}
}

struct tp_site *tp_site_add(u64 key, u32 slot)
{
	u32 index = take_index(&tp_table.nr_sites, tp_table.max_sites);
	struct tp_site *site;

	if (index == U32_MAX)
		return NULL;

	site = &tp_table.sites[index];
	WRITE_ONCE(site->key, key);
	copy_hint(site);
	fill_slot(tp_table.site_slots, slot, index + 1);
	return site;
}

/*
 * Evidence must not crowd out instructions, nor one memcpy() the evidence of
 * all others, nor what is gathered just in case that which is known to be needed.
 * A sample that is refused here is counted without its evidence.
 */
static bool has_room_for_evidence(const struct tp_site *site, bool hinted)
{
	return tp_table_takes_evidence(hinted) &&
	       atomic_read(&site->nr_buckets) <= tp_table.max_sites / 8;
}

/* From now on the modules that the evidence points into await analysis. */
static void request_images(const struct tp_key *key)
{
	unsigned int i;

	for (i = 0; i < TP_MAX_CALLERS && key->callers[i]; i++)
		if (tp_is_beyond_vmlinux(tp_image_address(key->callers[i])))
			tp_image_request(tp_image_address(key->callers[i]), false);
	if (tp_region_is_variable(&key->region))
		tp_image_request(key->region.id, key->region.kind == TP_REGION_PERCPU);
}

static u32 take_bucket(void)
{
	return take_index(&tp_table.nr_buckets, tp_table.max_sites + TP_FIRST_BUCKET);
}

static void publish_key(u32 bucket)
{
	/* Pairs with the acquire in tp_read_key(). */
	smp_store_release(&tp_table.keys[bucket].valid, true);
}

/* Its site leads to it, so it needs no slot.  The rest of an unused key is zero. */
u32 tp_bare_bucket_add(struct tp_site *site)
{
	u32 index = take_bucket();

	if (index == U32_MAX)
		return TP_REASON_TABLE_FULL;
	tp_table.keys[index].site = site - tp_table.sites;
	publish_key(index);
	WRITE_ONCE(site->bare, index);
	return index;
}

static noinline u32 add_bucket(const struct tp_key *key, u32 slot, bool hinted)
{
	struct tp_site *site = &tp_table.sites[key->site];
	struct tp_key unfinished = *key;
	u32 index;

	if (tp_key_has_evidence(key) && !has_room_for_evidence(site, hinted))
		return TP_REASON_TABLE_FULL;
	index = take_bucket();
	if (index == U32_MAX)
		return TP_REASON_TABLE_FULL;

	request_images(key);
	atomic_inc(&site->nr_buckets);
	unfinished.valid = false;
	tp_table.keys[index] = unfinished;
	publish_key(index);
	fill_slot(tp_table.bucket_slots, slot, index);
	return index;
}

static bool keys_equal(const struct tp_key *a, const struct tp_key *b)
{
	return a->words[0] == b->words[0] && a->words[1] == b->words[1] &&
	       a->words[2] == b->words[2] && a->words[3] == b->words[3] &&
	       a->words[4] == b->words[4] && a->words[5] == b->words[5] &&
	       a->words[6] == b->words[6];
}

static u32 hash_key(const struct tp_key *key)
{
	const u64 *words = key->words;

	static_assert(sizeof(*key) == 7 * sizeof(*words));
	return hash_64((words[0] + words[2] + words[5]) * GOLDEN_RATIO_64 +
		       rol64(words[1] + words[6], 23) * GOLDEN_RATIO_32 +
		       rol64(words[3], 11) + words[4], tp_table.slot_bits);
}

u32 tp_bucket_get(const struct tp_key *key, bool hinted)
{
	u32 slot;

	for (slot = hash_key(key);; slot = tp_next_slot(slot)) {
		u32 index = READ_ONCE(tp_table.bucket_slots[slot]);

		if (!index)
			return add_bucket(key, slot, hinted);
		if (keys_equal(&tp_table.keys[index], key))
			return index;
	}
}

struct tp_totals tp_table_totals(void)
{
	struct tp_totals sum = {};
	unsigned int cpu;

	for_each_possible_cpu(cpu) {
		sum.samples += READ_ONCE(per_cpu(tp_totals.samples, cpu));
		sum.weight += READ_ONCE(per_cpu(tp_totals.weight, cpu));
		sum.throttles += READ_ONCE(per_cpu(tp_totals.throttles, cpu));
	}
	return sum;
}

void tp_table_reset(u64 recording)
{
	size_t slots_size = sizeof(u32) << tp_table.slot_bits;
	unsigned int cpu;

	/* Samples that are turned away now would have been zeroed anyway. */
	WRITE_ONCE(tp_table.recording, 0);
	/* A full barrier.  Handlers run with interrupts off, so it also waits for them. */
	kick_all_cpus_sync();

	for_each_possible_cpu(cpu) {
		struct tp_totals *totals = per_cpu_ptr(&tp_totals, cpu);

		memset(totals->counters, 0, tp_nr_buckets() * sizeof(*totals->counters));
		WRITE_ONCE(totals->samples, 0);
		WRITE_ONCE(totals->weight, 0);
		WRITE_ONCE(totals->throttles, 0);
		cond_resched();
	}
	memset(tp_table.sites, 0, tp_nr_sites() * sizeof(*tp_table.sites));
	memset(tp_table.keys, 0, tp_nr_buckets() * sizeof(*tp_table.keys));
	memset(tp_table.site_slots, 0, slots_size);
	memset(tp_table.bucket_slots, 0, slots_size);
	atomic_set(&tp_table.nr_sites, 0);
	atomic_set(&tp_table.nr_buckets, TP_FIRST_BUCKET);
	tp_lines_reset();
	tp_details_reset();
	tp_object_ids_reset();

	/* Whoever sees the number must see the empty table. */
	smp_store_release(&tp_table.recording, recording);
}

size_t tp_table_bytes_per_site(void)
{
	/* Rounding up leaves each hash table with up to four slots for an entry. */
	return sizeof(struct tp_site) + sizeof(struct tp_key) + 2 * 4 * sizeof(u32) +
	       num_possible_cpus() * sizeof(struct tp_counter);
}

int tp_table_init(unsigned int max_sites)
{
	size_t max_buckets = max_sites + TP_FIRST_BUCKET;
	unsigned int cpu;

	tp_table.max_sites = max_sites;
	atomic_set(&tp_table.nr_buckets, TP_FIRST_BUCKET);
	tp_table.slot_bits = order_base_2(max_sites) + 1;
	tp_table.sites = tp_alloc(max_sites * sizeof(*tp_table.sites));
	tp_table.keys = tp_alloc(max_buckets * sizeof(*tp_table.keys));
	tp_table.site_slots = tp_alloc(sizeof(u32) << tp_table.slot_bits);
	tp_table.bucket_slots = tp_alloc(sizeof(u32) << tp_table.slot_bits);
	if (!tp_table.sites || !tp_table.keys || !tp_table.site_slots || !tp_table.bucket_slots)
		goto fail;

	for_each_possible_cpu(cpu) {
		per_cpu(tp_totals.counters, cpu) =
			tp_alloc_node(max_buckets * sizeof(struct tp_counter), cpu_to_node(cpu));
		if (!per_cpu(tp_totals.counters, cpu) || tp_lines_init(cpu, tp_table.max_sites))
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

	for_each_possible_cpu(cpu) {
		tp_lines_exit(cpu);
		tp_free(per_cpu(tp_totals.counters, cpu));
	}
	tp_details_exit();
	tp_free(tp_table.bucket_slots);
	tp_free(tp_table.site_slots);
	tp_free(tp_table.keys);
	tp_free(tp_table.sites);
}
