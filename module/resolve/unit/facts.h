/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The ledger maps a key, such as "argument 2 of this function" or "this void *
 * member", to the targets seen for it and the stretches of text that saw them.
 * A module's ledger extends that of vmlinux and never writes to it, so what a
 * module taught goes away with it.
 */
#ifndef TYPEPROF_RESOLVE_FACTS_H
#define TYPEPROF_RESOLVE_FACTS_H

#include "resolve/types/lattice.h"

/* Witnesses closer than this are taken for one piece of source. */
#define TP_STRETCH_GAP		0x4000

enum tp_key_kind {
	/* Filled from BTF. */
	TP_KEY_EMBEDDERS = 1,	/* type: the records that have it as a member */
	TP_KEY_POINTERS,	/* type, offset: the records that point at it from there */
	TP_KEY_NAMED,		/* hash of a name: the records of that name */
	TP_KEY_SIZED,		/* size: the records of that size */
	TP_KEY_HOME,		/* stretch of text: the ids that its source file added */
	TP_KEY_TYPEDEF,		/* anonymous record: its typedef */
	/* Learned from text. */
	TP_KEY_MEMBER,		/* record, offset: what that member points at */
	TP_KEY_BEHIND,		/* key, offset: what is loaded through it */
	TP_KEY_SUM,		/* key, key: what one plus the other points at */
	TP_KEY_SHAPE,		/* key: the offsets and widths accessed through it */
	TP_KEY_SUSPECTS,	/* key: types that suit some of those */
	TP_KEY_VARIABLE,	/* address: what lies in that variable */
	TP_KEY_ARGUMENT,	/* function, position: what it is passed */
	TP_KEY_RECEIVER,	/* key: what its receiver uses the value as */
	TP_KEY_RESULT,		/* function, key of its argument: what it returns */
	TP_KEY_VICINITY,	/* stretch of text: the records that it uses */
};

/**
 * struct tp_entry - one target seen for a key
 * @next: in the same bucket
 * @key: from tp_key()
 * @target: what was seen
 * @first: low half of the address of the first function that saw it
 * @last: likewise for the last
 */
struct tp_entry {
	struct tp_entry *next;
	u64 key;
	struct tp_target target;
	u32 first;
	u32 last;
};

struct tp_ledger_page;

struct tp_ledger {
	const struct tp_env *env;
	const struct tp_ledger *base;
	struct tp_entry **buckets;
	struct tp_ledger_page *pages;
	u32 bucket_bits;
	u32 nr_entries;
};

/* Keys are 64-bit hashes, too wide to collide among a million of them. */
static inline u64 tp_key(enum tp_key_kind kind, u64 subject, u64 detail)
{
	u64 key = (subject ^ (u64)kind << 56) * 0x9e3779b97f4a7c15ULL;

	key = (key ^ key >> 29 ^ detail) * 0xbf58476d1ce4e5b9ULL;
	return (key ^ key >> 32) | 1;
}

int tp_ledger_init(struct tp_ledger *ledger, const struct tp_env *env,
		   const struct tp_ledger *base, u32 expected_entries);
void tp_ledger_release(struct tp_ledger *ledger);

/* Add an entry that is known to be new.  Returns 0 or -ENOMEM. */
int tp_ledger_add(struct tp_ledger *ledger, u64 key, struct tp_target target);

/* Note that the function at @witness saw @target.  Returns 0 or -ENOMEM. */
int tp_ledger_witness(struct tp_ledger *ledger, u64 key, struct tp_target target,
		      u64 witness);

/* Bytes of text between @address and the entry's nearest witness. */
static inline u32 tp_entry_distance(const struct tp_entry *entry, u32 address)
{
	if (address < entry->first)
		return entry->first - address;
	return address > entry->last ? address - entry->last : 0;
}

static inline struct tp_entry **tp_ledger_bucket(const struct tp_ledger *ledger,
						 u64 key)
{
	return &ledger->buckets[key >> (64 - ledger->bucket_bits)];
}

struct tp_ledger_cursor {
	const struct tp_ledger *ledger;
	const struct tp_entry *next;
	u64 key;
};

static inline const struct tp_entry *tp_ledger_next(struct tp_ledger_cursor *at)
{
	const struct tp_entry *entry = at->next;

	for (;;) {
		while (entry && entry->key != at->key)
			entry = entry->next;
		if (entry) {
			at->next = entry->next;
			return entry;
		}
		if (!at->ledger)
			return NULL;
		entry = *tp_ledger_bucket(at->ledger, at->key);
		at->ledger = at->ledger->base;
	}
}

static inline bool tp_ledger_has(const struct tp_ledger *ledger, u64 key)
{
	struct tp_ledger_cursor at = { ledger, NULL, key };

	return tp_ledger_next(&at);
}

#define tp_ledger_for_each(entry, start, wanted)			\
	for (struct tp_ledger_cursor __at = { start, NULL, wanted };	\
	     ((entry) = tp_ledger_next(&__at));)

#endif
