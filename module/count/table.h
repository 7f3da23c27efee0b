/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The raw counts.  A site is a sampled address; a tally is a site together
 * with the evidence of a sample, and has one counter on each CPU.
 *
 * Handlers add sites and tallies without a lock, and only a reset removes
 * them.  Once an entry has been analysed nobody writes to it, so in the steady
 * state a handler writes only to its own CPU's counters.  Fields that the
 * handlers do not use are covered by the analysis lock.
 */
#ifndef TYPEPROF_COUNT_TABLE_H
#define TYPEPROF_COUNT_TABLE_H

#include <linux/hash.h>
#include <linux/percpu.h>

#include "../live/region.h"
#include "resolve/resolve.h"
#include "count.h"

#define TP_MAX_CALLERS	5

/* All text lies in the top 2 GB, so the low half of an address identifies it. */
static inline unsigned long tp_text_address(u32 low)
{
	return (long)(s32)low;
}

static inline bool tp_is_text_address(unsigned long address)
{
	return address >= __START_KERNEL_map;
}

/* The evidence that the handler gathers at a site. */
#define TP_WANTS_CALLERS	BIT(0)
#define TP_WANTS_REGION		BIT(1)
#define TP_WANTS_RECIPE		BIT(2)	/* the address can be computed */
#define TP_WANTS_LINE		BIT(3)	/* the address matters for sharing */
#define TP_WANTS_LOW_BITS	BIT(4)	/* in place of a recipe that is yet to come */
#define TP_WANTS_UNTIL_JUDGED \
	(TP_WANTS_CALLERS | TP_WANTS_REGION | TP_WANTS_LINE | TP_WANTS_LOW_BITS)

/* Whether @wants is still that. */
static inline bool tp_wants_advice(u8 wants)
{
	return wants & TP_WANTS_LOW_BITS;
}

enum tp_state {
	TP_STATE_STALE,		/* new, or a better answer may be had */
	TP_STATE_CURRENT,
	TP_STATE_FROZEN,	/* a module that it rests on is gone */
};

/**
 * struct tp_verdict - what an instruction says by itself
 * @finding: the static answer
 * @via: the argument to ask callers about, if its function is not 0
 * @ask_return: the instruction is the call that led here, so judge that
 */
struct tp_verdict {
	const struct tp_finding *finding;
	struct tp_via via;
	bool ask_return;
};

/**
 * struct tp_site - an address that samples reported
 * @key: tp_site_key(); 0 while it is being added, TP_SITE_RETIRED once frozen
 * @recipe: how to compute the data address
 * @bare: the tally for samples without evidence, or 0 if that is not known yet
 * @function_start: low half of the address of the function around it
 * @function_size: its size, or 0 if that is not known yet
 * @nr_tallies: how many it has
 * @wants: TP_WANTS_*; written last, to publish @recipe and @width
 * @width: bytes accessed, or 0
 * @frameless: as in struct tp_hint
 * @ahead: likewise
 * @state: an enum tp_state
 * @verdict: its finding is NULL until the site is first judged
 */
struct tp_site {
	u64 key;
	struct tp_recipe recipe;
	u32 bare;
	u32 function_start;
	u32 function_size;
	atomic_t nr_tallies;
	u8 wants;
	u8 width;
	bool frameless;
	bool ahead;
	u8 state;
	struct tp_verdict verdict;
};

#define TP_SITE_RETIRED		BIT_ULL(63)

static inline u64 tp_site_key(unsigned long ip, enum tp_delivery delivery)
{
	return (u32)ip | (u64)delivery << 32;
}

static inline enum tp_delivery tp_key_delivery(u64 site_key)
{
	return (u8)(site_key >> 32);
}

static inline unsigned long tp_site_ip(const struct tp_site *site)
{
	return tp_text_address(site->key);
}

static inline enum tp_delivery tp_site_delivery(const struct tp_site *site)
{
	return tp_key_delivery(site->key);
}

static inline void tp_site_set_function(struct tp_site *site, const struct tp_symbol *symbol)
{
	if (!symbol)
		return;
	WRITE_ONCE(site->function_start, symbol->address);
	WRITE_ONCE(site->function_size, symbol->size);
}

/**
 * struct tp_key - what tells the samples of one tally from the others
 * @region: where the data lay
 * @low_bits: if not 0, @region is that of a watched word, and this has the three
 *	low bits of each register, from which a recipe tells the byte in it
 * @site: index of the site
 * @callers: low halves of return addresses, innermost first, then zeros
 * @level: an enum tp_level
 * @late: @callers[0] is where a late interrupt arrived, not a return address
 * @unadvised: the handler did not know what evidence, or how many @callers, to gather
 * @retired: set when it is frozen, so that no sample matches it any more
 * @words: all of the above, for hashing and comparing
 */
struct tp_key {
	union {
		struct {
			struct tp_region region;
			u64 low_bits : 49;
			u64 level : 4;
			u64 late : 1;
			u64 unadvised : 1;
			u64 retired : 1;
			u32 site;
			u32 callers[TP_MAX_CALLERS];
		};
		u64 words[6];
	};
};

#define TP_LOW_BITS		3
#define TP_LOW_MASK		7UL
#define TP_LOW_BITS_PRESENT	BIT_ULL(TP_NR_REGS * TP_LOW_BITS)

/**
 * struct tp_tally - samples that are alike
 * @key: their site and evidence
 * @named: what the instruction and its callers say; NULL until analysed
 * @finding: the same, refined by the data address
 * @added: @key is filled in
 * @state: an enum tp_state
 */
struct tp_tally {
	struct tp_key key;
	const struct tp_finding *named;
	const struct tp_finding *finding;
	bool added;
	u8 state;
};

struct tp_counter {
	u64 samples;
	u64 weight;
	u64 latency;
};

/**
 * struct tp_table - the sites and tallies
 * @sites: in order of arrival
 * @tallies: likewise, after one for each enum tp_miss
 * @site_slots: hash table of indexes into @sites, plus 1
 * @tally_slots: hash table of indexes into @tallies
 * @stops: tags of the call chains that need no further frame; a lossy set
 * @max_sites: the size of @sites, and of @tallies without the misses
 * @slot_bits: log2 of the size of the hash tables
 * @nr_sites: handed out; may overshoot, so use tp_nr_sites()
 * @nr_tallies: likewise
 */
struct tp_table {
	struct tp_site *sites;
	struct tp_tally *tallies;
	u32 *site_slots;
	u32 *tally_slots;
	u32 *stops;
	u32 max_sites;
	u32 slot_bits;
	atomic_t nr_sites ____cacheline_aligned;
	atomic_t nr_tallies;
};

#define TP_STOP_BITS	15

extern struct tp_table tp_table;
DECLARE_PER_CPU(struct tp_counter *, tp_counters);

static inline u32 tp_nr_sites(void)
{
	return min_t(u32, atomic_read(&tp_table.nr_sites), tp_table.max_sites);
}

static inline u32 tp_nr_tallies(void)
{
	return min_t(u32, atomic_read(&tp_table.nr_tallies), tp_table.max_sites + TP_NR_MISSES);
}

static inline struct tp_site *tp_tally_site(const struct tp_tally *tally)
{
	return &tp_table.sites[tally->key.site];
}

/* Whether @tally has been analysed, and may still change. */
static inline bool tp_tally_is_open(const struct tp_tally *tally)
{
	return tally->named && tally->state != TP_STATE_FROZEN;
}

#define tp_for_each_tally(tally)			\
	for (tally = tp_table.tallies + TP_NR_MISSES;	\
	     tally < tp_table.tallies + tp_nr_tallies(); tally++)

/* A call chain's hash starts as its site's address, and takes in each frame. */
static inline u64 tp_chain_start(const struct tp_site *site)
{
	return (u32)READ_ONCE(site->key);
}

static inline u64 tp_chain_extend(u64 chain, u32 caller)
{
	return (rol64(chain, 29) ^ caller) * GOLDEN_RATIO_64;
}

static inline u32 *tp_chain_stop(u64 chain)
{
	return &tp_table.stops[chain >> (64 - TP_STOP_BITS)];
}

static inline u32 tp_chain_tag(u64 chain)
{
	return (chain >> 16) | 1;
}

static inline bool tp_chain_stops(u64 chain)
{
	return READ_ONCE(*tp_chain_stop(chain)) == tp_chain_tag(chain);
}

/* Context: process. */
size_t tp_table_bytes_per_site(void);
int tp_table_init(unsigned int max_sites);
void tp_table_exit(void);
/* No handler may be using the table. */
void tp_table_clear(void);

/*
 * Find or add an entry.  When there is no room the result is NULL and
 * TP_MISS_TABLE_FULL.  Context: NMI, or with interrupts off.
 */
struct tp_site *tp_site_get(u64 key);
u32 tp_tally_get(const struct tp_key *key);

#endif
