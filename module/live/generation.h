/* SPDX-License-Identifier: GPL-2.0 */
/*
 * An address means something else once another module has it.  So each page of the
 * module area has a generation, which goes into the key of whatever is sampled
 * there.  When it advances, later samples get new keys, and no key is ever changed.
 * Slab caches have generations too, since a module's type may describe one.
 *
 * Several pages or caches share a number.  That only costs room for a second key.
 * Context: the worker advances them, and handlers read them.
 */
#ifndef TYPEPROF_LIVE_GENERATION_H
#define TYPEPROF_LIVE_GENERATION_H

#include <linux/hash.h>

#include "live/x86/addresses.h"

#define TP_GENERATION_PAGES		16384
#define TP_GENERATION_CACHE_BITS	10

struct tp_generations {
	u32 pages[TP_GENERATION_PAGES];
	u32 caches[BIT(TP_GENERATION_CACHE_BITS)];
	/* Of all modules' per-CPU variables. */
	u32 percpu;
};

extern struct tp_generations tp_generations;

static inline u32 *tp_page_generation(unsigned long address)
{
	return &tp_generations.pages[(address >> PAGE_SHIFT) % TP_GENERATION_PAGES];
}

static inline u32 *tp_cache_generation(u64 id)
{
	return &tp_generations.caches[hash_64(id, TP_GENERATION_CACHE_BITS)];
}

static inline u32 tp_generation_at(unsigned long address)
{
	return tp_is_beyond_vmlinux(address) ? READ_ONCE(*tp_page_generation(address)) : 0;
}

static inline void tp_generation_advance(u32 *generation)
{
	WRITE_ONCE(*generation, *generation + 1);
}

#endif
