// SPDX-License-Identifier: GPL-2.0
/* Storage for the ledger: a chained hash table whose entries never move. */
#include "resolve/unit/facts.h"

/* With the allocator's own header, a page just fits in 16 KiB. */
#define TP_PAGE_ENTRIES		508
#define TP_MIN_BUCKET_BITS	8
#define TP_MAX_BUCKET_BITS	17

/* Past these limits nothing more is learned, which bounds time and memory. */
#define TP_MAX_ENTRIES		220000
#define TP_MAX_ENTRIES_PER_KEY	96

struct tp_ledger_page {
	struct tp_ledger_page *next;
	struct tp_entry entries[TP_PAGE_ENTRIES];
};

int tp_ledger_init(struct tp_ledger *ledger, const struct tp_env *env,
		   const struct tp_ledger *base, u32 expected_entries)
{
	u32 bits = TP_MIN_BUCKET_BITS;

	while (bits < TP_MAX_BUCKET_BITS && 1U << bits < expected_entries)
		bits++;
	*ledger = (struct tp_ledger) {
		.env = env,
		.base = base,
		.buckets = env->alloc(sizeof(*ledger->buckets) << bits),
		.bucket_bits = bits,
	};
	return ledger->buckets ? 0 : -ENOMEM;
}

void tp_ledger_release(struct tp_ledger *ledger)
{
	while (ledger->pages) {
		struct tp_ledger_page *page = ledger->pages;

		ledger->pages = page->next;
		ledger->env->free(page);
	}
	ledger->env->free(ledger->buckets);
}

static int append(struct tp_ledger *ledger, u64 key, struct tp_target target,
		  u32 witness)
{
	struct tp_entry **bucket = tp_ledger_bucket(ledger, key);
	u32 position = ledger->nr_entries % TP_PAGE_ENTRIES;
	struct tp_entry *entry;

	if (ledger->nr_entries == TP_MAX_ENTRIES)
		return 0;
	if (!position) {
		struct tp_ledger_page *page = ledger->env->alloc(sizeof(*page));

		if (!page)
			return -ENOMEM;
		page->next = ledger->pages;
		ledger->pages = page;
	}
	entry = &ledger->pages->entries[position];
	*entry = (struct tp_entry) { *bucket, key, target, witness, witness };
	*bucket = entry;
	ledger->nr_entries++;
	return 0;
}

int tp_ledger_add(struct tp_ledger *ledger, u64 key, struct tp_target target)
{
	return append(ledger, key, target, 0);
}

int tp_ledger_witness(struct tp_ledger *ledger, u64 key, struct tp_target target,
		      u64 witness)
{
	struct tp_entry *entry;
	u32 count = 0;

	for (entry = *tp_ledger_bucket(ledger, key); entry; entry = entry->next) {
		if (entry->key != key)
			continue;
		if (tp_target_equal(entry->target, target) &&
		    tp_entry_distance(entry, witness) < TP_STRETCH_GAP) {
			entry->first = min_t(u32, entry->first, witness);
			entry->last = max_t(u32, entry->last, witness);
			return 0;
		}
		count++;
	}
	if (count >= TP_MAX_ENTRIES_PER_KEY)
		return 0;
	return append(ledger, key, target, witness);
}
