/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The fact table maps a key, such as "argument 2 of this function" or "this void *
 * member", to the targets seen for it and the stretches of text that saw them.
 * A module's table extends that of vmlinux and never writes to it, so what a
 * module taught goes away with it.
 */
#ifndef TYPEPROF_RESOLVE_FACTS_H
#define TYPEPROF_RESOLVE_FACTS_H

#include "resolve/types/lattice.h"

/* Functions closer than this are taken for one piece of source. */
#define TP_STRETCH_GAP		0x4000

#define TP_KEY_BITS		56

enum tp_key_kind {
	/* Filled from BTF. */
	TP_KEY_EMBEDDERS = 1,	/* type: the records that have it as a member */
	TP_KEY_POINTERS,	/* type, offset: the records that point at it from there */
	TP_KEY_NAMED,		/* hash of a name: the records of that name */
	TP_KEY_SIZED,		/* size: the records of that size */
	TP_KEY_HOME,		/* stretch of text: the records that belong there; see homes.c */
	TP_KEY_PARAMETER,	/* name: what parameters of that name point at */
	TP_KEY_TYPEDEF,		/* anonymous record: its typedef */
	/* Learned from text. */
	TP_KEY_MEMBER,		/* record, offset: what that member points at */
	TP_KEY_BEHIND,		/* key, offset: what is loaded through it */
	TP_KEY_PAYLOAD,		/* record, offset: what the room there is cast to */
	TP_KEY_SUM,		/* key, key: what one plus the other points at */
	TP_KEY_LOCAL,		/* key, stretch of text: what it stands for there */
	TP_KEY_SHAPE,		/* key: the offsets and widths accessed through it */
	TP_KEY_CLOSEST,	/* key: types that suit some of those */
	TP_KEY_VARIABLE,	/* address: what lies in that variable */
	TP_KEY_ARGUMENT,	/* function, position: what it is passed */
	TP_KEY_LOCAL_PASSED,	/* key: some caller passes a variable on its stack */
	TP_KEY_RECEIVER,	/* key: what its receiver uses the value as */
	TP_KEY_RESULT,		/* function, key of its argument: what it returns */
	TP_KEY_NEARBY,		/* stretch of text: the records that it uses */
};

/**
 * struct tp_fact - one target seen for a key
 * @next: in the same bucket
 * @key: from tp_key()
 * @votes: how often it was reported, up to a limit
 * @target: what was seen
 * @first: low half of the address of the first function that saw it
 * @last: likewise for the last
 */
struct tp_fact {
	struct tp_fact *next;
	u64 key:TP_KEY_BITS;
	u64 votes:64 - TP_KEY_BITS;
	struct tp_target target;
	u32 first;
	u32 last;
};

struct tp_facts_page;

struct tp_facts {
	const struct tp_env *env;
	const struct tp_facts *base;
	struct tp_fact **buckets;
	struct tp_facts_page *pages;
	u32 bucket_bits;
	u32 count;
};

/* Keys are hashes, too wide to collide among a million of them. */
static inline u64 tp_key(enum tp_key_kind kind, u64 subject, u64 detail)
{
	u64 key = (subject ^ (u64)kind << 56) * 0x9e3779b97f4a7c15ULL;

	key = (key ^ key >> 29 ^ detail) * 0xbf58476d1ce4e5b9ULL;
	return (key ^ key >> 32) >> (64 - TP_KEY_BITS) | 1;
}

int tp_facts_init(struct tp_facts *facts, const struct tp_env *env,
		  const struct tp_facts *base, u32 expected);
void tp_facts_release(struct tp_facts *facts);

/* Add a fact that is known to be new.  Returns 0 or -ENOMEM. */
int tp_facts_add(struct tp_facts *facts, u64 key, struct tp_target target);

/* Note that the function at @reporter saw @target.  Returns 0 or -ENOMEM. */
int tp_facts_vote(struct tp_facts *facts, u64 key, struct tp_target target, u64 reporter,
		  u8 votes);

static inline int tp_facts_report(struct tp_facts *facts, u64 key, struct tp_target target,
				  u64 reporter)
{
	return tp_facts_vote(facts, key, target, reporter, 1);
}

/* Bytes of text between @address and the nearest function that reported @fact. */
static inline u32 tp_fact_distance(const struct tp_fact *fact, u32 address)
{
	if (address < fact->first)
		return fact->first - address;
	return address > fact->last ? address - fact->last : 0;
}

static inline struct tp_fact **tp_facts_bucket(const struct tp_facts *facts,
					       u64 key)
{
	return &facts->buckets[key >> (TP_KEY_BITS - facts->bucket_bits)];
}

struct tp_facts_cursor {
	const struct tp_facts *facts;
	const struct tp_fact *next;
	u64 key;
};

static inline const struct tp_fact *tp_facts_next(struct tp_facts_cursor *at)
{
	const struct tp_fact *fact = at->next;

	for (;;) {
		while (fact && fact->key != at->key)
			fact = fact->next;
		if (fact) {
			at->next = fact->next;
			return fact;
		}
		if (!at->facts)
			return NULL;
		fact = *tp_facts_bucket(at->facts, at->key);
		at->facts = at->facts->base;
	}
}

static inline bool tp_facts_has(const struct tp_facts *facts, u64 key)
{
	struct tp_facts_cursor at = { facts, NULL, key };

	return tp_facts_next(&at);
}

#define tp_facts_for_each(fact, start, wanted)				\
	for (struct tp_facts_cursor __at = { start, NULL, wanted };	\
	     ((fact) = tp_facts_next(&__at));)

#endif
