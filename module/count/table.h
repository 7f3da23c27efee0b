/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The raw counts.  A site is a sampled address.  A bucket is a site together with
 * the evidence of a sample, and has one counter on each CPU.
 *
 * Only handlers write here, without a lock, and only a reset removes anything.
 * Keys never change, so in the steady state a handler writes only to its own CPU's
 * counters.  Readers take no lock either.  What they read during a reset is wrong
 * but within bounds, and they ask tp_table_is() before they rely on it.
 */
#ifndef TYPEPROF_COUNT_TABLE_H
#define TYPEPROF_COUNT_TABLE_H

#include <linux/hash.h>
#include <linux/percpu.h>

#include "count/count.h"
#include "live/generation.h"
#include "live/region.h"
#include "resolve/hints/hints.h"

#define TP_MAX_SITES_DEFAULT	40000
#define TP_MAX_SITES_MIN	16
#define TP_MAX_SITES_MAX	(1 << 22)

#define TP_MAX_CALLERS		5

/* The buckets before this one have no key, and count the enum tp_reason of their number. */
#define TP_FIRST_BUCKET		TP_NR_REASONS

/**
 * struct tp_site - an address that samples reported
 * @key: from tp_site_key()
 * @hint: a copy of its hint, if @hinted
 * @function_start: low half of the address of the function around it
 * @function_size: its size, or 0 if that is unknown or of no use
 * @bare: the bucket for samples without evidence or level, or 0 if there is none yet
 * @nr_buckets: how many others it has
 * @hinted: what to gather here was known at the first sample
 */
struct tp_site {
	u64 key;
	struct tp_hint hint;
	u32 function_start;
	u32 function_size;
	u32 bare;
	atomic_t nr_buckets;
	bool hinted;
};

static inline u64 tp_site_key(unsigned long ip, enum tp_delivery delivery)
{
	return (u32)ip | (u64)delivery << 32 | (u64)tp_generation_at(ip) << 36;
}

static inline unsigned long tp_site_ip(const struct tp_site *site)
{
	return tp_image_address(READ_ONCE(site->key));
}

static inline enum tp_delivery tp_site_delivery(const struct tp_site *site)
{
	return READ_ONCE(site->key) >> 32 & 0xf;
}

/**
 * struct tp_key - what tells the samples of one bucket from the others
 * @region: where the data lay
 * @low_bits: if not 0, @region is that of a watched word, and this has the low bits
 *	of each register, from which a recipe tells the byte in it
 * @site: index of the site
 * @generation: the sum of those of @region and @callers
 * @callers: low halves of return addresses, innermost first, then zeros
 * @level: an enum tp_level
 * @late: @callers[0] is where a late interrupt arrived, not a return address
 * @valid: set last when a bucket is added
 * @words: all of the above, for hashing and comparing
 *
 * To count samples apart by something new, add it here and follow @level's way.
 */
struct tp_key {
	union {
		struct {
			struct tp_region region;
			u64 low_bits;
			u32 site;
			u32 generation;
			u32 callers[TP_MAX_CALLERS];
			u8 level;
			bool late;
			bool valid;
		};
		u64 words[7];
	};
};

static inline bool tp_key_has_evidence(const struct tp_key *key)
{
	return key->callers[0] || key->region.kind;
}

struct tp_counter {
	u64 samples;
	u64 weight;
	u64 latency;
};

/**
 * struct tp_totals - what one CPU has counted
 * @counters: one for each bucket
 * @samples: their sum, so that "status" need not add them up
 * @weight: likewise
 * @throttles: times that perf paused a counter
 */
struct tp_totals {
	struct tp_counter *counters;
	u64 samples;
	u64 weight;
	u64 throttles;
};

/**
 * struct tp_table - the sites and buckets
 * @sites: in order of arrival
 * @keys: of the buckets, likewise
 * @site_slots: hash table of indexes into @sites, plus 1
 * @bucket_slots: hash table of indexes into @keys
 * @max_sites: the size of @sites, and of @keys after TP_FIRST_BUCKET
 * @slot_bits: log2 of the size of the hash tables
 * @recording: the number that the last reset gave, or 0 during a reset
 * @nr_sites: handed out; may overshoot, so use tp_nr_sites()
 * @nr_buckets: likewise
 */
struct tp_table {
	struct tp_site *sites;
	struct tp_key *keys;
	u32 *site_slots;
	u32 *bucket_slots;
	u32 max_sites;
	u32 slot_bits;
	u64 recording;
	atomic_t nr_sites ____cacheline_aligned;
	atomic_t nr_buckets;
};

extern struct tp_table tp_table;
DECLARE_PER_CPU(struct tp_totals, tp_totals);

static inline u32 tp_nr_sites(void)
{
	return min_t(u32, atomic_read(&tp_table.nr_sites), tp_table.max_sites);
}

static inline u32 tp_nr_buckets(void)
{
	return min_t(u32, atomic_read(&tp_table.nr_buckets), tp_table.max_sites + TP_FIRST_BUCKET);
}

/* Whether a new bucket may have evidence; @hinted if that is known to be needed. */
static inline bool tp_table_takes_evidence(bool hinted)
{
	return atomic_read(&tp_table.nr_buckets) - TP_FIRST_BUCKET <
	       tp_table.max_sites / 4 * (hinted ? 3 : 1);
}

/* The number of the recording in the table, or 0.  Call it before reading. */
static inline u64 tp_table_recording(void)
{
	/* Pairs with the release in tp_table_reset(). */
	return smp_load_acquire(&tp_table.recording);
}

/* Whether all that has been read since that call was of @recording. */
static inline bool tp_table_is(u64 recording)
{
	/* Pairs with the barrier in tp_table_reset(). */
	smp_rmb();
	return recording && READ_ONCE(tp_table.recording) == recording;
}

/* Returns false if a handler is still adding that bucket. */
static inline bool tp_read_key(u32 bucket, struct tp_key *key)
{
	/* Pairs with the release in publish_key(). */
	if (!smp_load_acquire(&tp_table.keys[bucket].valid))
		return false;
	/* A reset may be clearing it; see tp_table_is(). */
	*key = data_race(tp_table.keys[bucket]);
	return true;
}

/* Context: process. */
size_t tp_table_bytes_per_site(void);
int tp_table_init(unsigned int max_sites);
void tp_table_exit(void);
/* Add up all CPUs' totals. */
struct tp_totals tp_table_totals(void);
/* Begin @recording, a new number, with no counts.  Sampling may go on.  One at a time. */
void tp_table_reset(u64 recording);

/*
 * Find or add an entry.  When there is no room the result is NULL and
 * TP_REASON_TABLE_FULL.  Context: NMI, or with interrupts off.
 */
struct tp_site *tp_site_add(u64 key, u32 slot);
u32 tp_bare_bucket_add(struct tp_site *site);
u32 tp_bucket_get(const struct tp_key *key, bool hinted);

static inline u32 tp_next_slot(u32 slot)
{
	return (slot + 1) & (BIT(tp_table.slot_bits) - 1);
}

static __always_inline struct tp_site *tp_site_get(u64 key)
{
	u32 slot;

	for (slot = hash_64(key, tp_table.slot_bits);; slot = tp_next_slot(slot)) {
		u32 index = READ_ONCE(tp_table.site_slots[slot]);

		if (unlikely(!index))
			return tp_site_add(key, slot);
		if (likely(tp_table.sites[index - 1].key == key))
			return &tp_table.sites[index - 1];
	}
}

#endif
