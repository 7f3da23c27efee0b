// SPDX-License-Identifier: GPL-2.0
/*
 * An access to a member of some type, at some offset of a slab object, is a vote
 * that the type starts at a certain place in all objects of that cache.  The
 * cache holds the largest type that nearly all votes are consistent with.
 */
#include "attribute/stages.h"
#include "live/memory.h"

#define CACHE_BITS		8
#define MAX_CANDIDATES		32
/* Inferred answers are sometimes wrong, so a few votes may dissent. */
#define SUPPORT_PER_DISSENT	8

struct candidate {
	const struct tp_type *type;
	u32 votes;
	u16 start;
	bool proven;
};

/**
 * struct cache - a slab cache that was sampled
 * @id: from its regions
 * @object_size: 0 if this entry is free
 * @nr_candidates: their number
 * @stray_votes: those that fit no candidate
 * @winner: what it holds, or NULL
 * @candidates: the distinct votes
 */
struct cache {
	u64 id;
	u16 object_size;
	u16 nr_candidates;
	u32 stray_votes;
	const struct candidate *winner;
	struct candidate candidates[MAX_CANDIDATES];
};

static struct cache *caches;

/* The entry of @region's cache, else a free one, else NULL. */
static struct cache *find_cache(const struct tp_region *region)
{
	u32 first = hash_64(region->id, CACHE_BITS);
	u32 i;

	for (i = 0; i < BIT(CACHE_BITS); i++) {
		struct cache *cache = &caches[(first + i) % BIT(CACHE_BITS)];

		if (!cache->object_size ||
		    (cache->id == region->id && cache->object_size == region->object_size))
			return cache;
	}
	return NULL;
}

static struct candidate *find_candidate(struct cache *cache, const struct tp_type *type, u32 start)
{
	struct candidate *candidate = cache->candidates;

	for (; candidate < cache->candidates + cache->nr_candidates; candidate++)
		if (candidate->type == type && candidate->start == start)
			return candidate;
	if (cache->nr_candidates == MAX_CANDIDATES)
		return NULL;

	cache->nr_candidates++;
	*candidate = (struct candidate) { .type = type, .start = start };
	return candidate;
}

static void vote(const struct tp_region *region, const struct tp_attribution *attribution)
{
	const struct tp_type *type = attribution->member->type;
	struct candidate *candidate = NULL;
	struct cache *cache;

	/* Callers do not vote, so that the two kinds of evidence check each other. */
	if (!type || type->role != TP_TYPE_OBJECT || attribution->helper)
		return;
	cache = find_cache(region);
	if (!cache)
		return;

	cache->id = region->id;
	cache->object_size = region->object_size;
	if (attribution->offset <= region->offset)
		candidate = find_candidate(cache, type, region->offset - attribution->offset);
	if (candidate) {
		candidate->votes++;
		candidate->proven |= attribution->proven;
	} else {
		cache->stray_votes++;
	}
}

static bool holds(const struct candidate *outer, const struct candidate *inner)
{
	return tp_type_holds(outer->type, inner->start - outer->start, inner->type);
}

static bool overlap(const struct candidate *a, const struct candidate *b)
{
	return a->start < b->start + b->type->size && b->start < a->start + a->type->size;
}

static bool is_credible(const struct cache *cache, const struct candidate *candidate)
{
	u32 support = 0, dissent = cache->stray_votes;
	u32 size = candidate->type->size;
	const struct candidate *other;

	/* A header in a buffer says nothing about the next buffer. */
	if (2 * size <= cache->object_size)
		return false;
	/* An object may be cut short, as a task is, but a guess must fit. */
	if (!candidate->proven &&
	    (candidate->votes < 2 || candidate->start + size > cache->object_size))
		return false;

	for (other = cache->candidates; other < cache->candidates + cache->nr_candidates; other++) {
		if (holds(candidate, other) || holds(other, candidate))
			support += other->votes;
		else if (overlap(candidate, other))
			dissent += other->votes;
	}
	return support >= dissent * SUPPORT_PER_DISSENT;
}

static void elect(struct cache *cache)
{
	const struct candidate *candidate = cache->candidates;

	for (; candidate < cache->candidates + cache->nr_candidates; candidate++)
		if ((!cache->winner || candidate->type->size > cache->winner->type->size) &&
		    is_credible(cache, candidate))
			cache->winner = candidate;
}

void tp_caches_learn(void)
{
	struct tp_result *result;
	u32 i;

	for (i = 0; i < BIT(CACHE_BITS); i++)
		memset(&caches[i], 0, offsetof(struct cache, candidates));

	tp_for_each_open_result(result) {
		struct tp_region region = tp_result_region(result);

		if (region.kind == TP_REGION_SLAB)
			vote(&region, result->by_code);
	}

	for (i = 0; i < BIT(CACHE_BITS); i++) {
		elect(&caches[i]);
		cond_resched();
	}
}

const struct tp_type *tp_cache_type(const struct tp_region *region, u32 *start)
{
	const struct cache *cache = find_cache(region);

	if (!cache || !cache->winner)
		return NULL;
	*start = cache->winner->start;
	return cache->winner->type;
}

int tp_caches_init(void)
{
	caches = tp_alloc(sizeof(*caches) << CACHE_BITS);
	return caches ? 0 : -ENOMEM;
}

void tp_caches_exit(void)
{
	tp_free(caches);
}
