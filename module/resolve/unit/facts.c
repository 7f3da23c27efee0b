// SPDX-License-Identifier: GPL-2.0
/* Storage for the facts: a chained hash table whose items never move. */
#include "resolve/unit/facts.h"

/* With the allocator's own header, a page just fits in 16 KiB. */
#define TP_PAGE_FACTS		508
#define TP_MIN_BUCKET_BITS	8
#define TP_MAX_BUCKET_BITS	17

/* Past these limits nothing more is learned, which bounds time and memory. */
#define TP_MAX_FACTS		220000
#define TP_MAX_FACTS_PER_KEY	96

struct tp_facts_page {
	struct tp_facts_page *next;
	struct tp_fact list[TP_PAGE_FACTS];
};

int tp_facts_init(struct tp_facts *facts, const struct tp_env *env,
		  const struct tp_facts *base, u32 expected)
{
	u32 bits = TP_MIN_BUCKET_BITS;

	while (bits < TP_MAX_BUCKET_BITS && 1U << bits < expected)
		bits++;
	*facts = (struct tp_facts) {
		.env = env,
		.base = base,
		.buckets = env->alloc(sizeof(*facts->buckets) << bits),
		.bucket_bits = bits,
	};
	return facts->buckets ? 0 : -ENOMEM;
}

void tp_facts_release(struct tp_facts *facts)
{
	while (facts->pages) {
		struct tp_facts_page *page = facts->pages;

		facts->pages = page->next;
		facts->env->free(page);
	}
	facts->env->free(facts->buckets);
}

static int append(struct tp_facts *facts, u64 key, struct tp_target target,
		  u32 reporter, u8 votes)
{
	struct tp_fact **bucket = tp_facts_bucket(facts, key);
	u32 position = facts->count % TP_PAGE_FACTS;
	struct tp_fact *fact;

	if (facts->count == TP_MAX_FACTS)
		return 0;
	if (!position) {
		struct tp_facts_page *page = facts->env->alloc(sizeof(*page));

		if (!page)
			return -ENOMEM;
		page->next = facts->pages;
		facts->pages = page;
	}
	fact = &facts->pages->list[position];
	*fact = (struct tp_fact) { *bucket, key, votes, target, reporter, reporter };
	*bucket = fact;
	facts->count++;
	return 0;
}

int tp_facts_add(struct tp_facts *facts, u64 key, struct tp_target target)
{
	return append(facts, key, target, 0, 1);
}

int tp_facts_vote(struct tp_facts *facts, u64 key, struct tp_target target, u64 reporter,
		  u8 votes)
{
	struct tp_fact *fact;
	u32 count = 0;

	for (fact = *tp_facts_bucket(facts, key); fact; fact = fact->next) {
		if (fact->key != key)
			continue;
		if (tp_target_equal(fact->target, target) &&
		    tp_fact_distance(fact, reporter) < TP_STRETCH_GAP) {
			fact->first = min_t(u32, fact->first, reporter);
			fact->votes = min_t(u32, fact->votes + votes, U8_MAX);
			fact->last = max_t(u32, fact->last, reporter);
			return 0;
		}
		count++;
	}
	if (count >= TP_MAX_FACTS_PER_KEY)
		return 0;
	return append(facts, key, target, reporter, votes);
}
