// SPDX-License-Identifier: GPL-2.0
#include <linux/slab.h>

#include "attribute/intern.h"
#include "attribute/snapshot.h"

#define END	U32_MAX

/**
 * struct links - lists that group buckets without sorting them
 * @first: by interned id: a member's first attribution, or an attribution's first bucket
 * @next_attribution: by interned id: the next attribution of the same member
 * @next_bucket: by bucket: the next of the same attribution
 */
struct links {
	u32 *first;
	u32 *next_attribution;
	u32 *next_bucket;
};

static void link_bucket(const struct links *links, u32 bucket, const struct tp_attribution *attribution)
{
	u32 id = tp_intern_id(attribution), member = tp_intern_id(attribution->member);

	if (links->first[id] == END) {
		links->next_attribution[id] = links->first[member];
		links->first[member] = id;
	}
	links->next_bucket[bucket] = links->first[id];
	links->first[id] = bucket;
}

/* Add the entries of @member, unless that has been done. */
static void add_entries(struct tp_snapshot *snapshot, const struct links *links, u32 member)
{
	u32 id = links->first[member], bucket;

	snapshot->nr_members += id != END;
	for (; id != END; id = links->next_attribution[id])
		for (bucket = links->first[id]; bucket != END; bucket = links->next_bucket[bucket])
			snapshot->entries[snapshot->nr_entries++] = (struct tp_snapshot_entry) {
				.attribution = tp_results[bucket].final,
				.bucket = bucket,
				.level = tp_results[bucket].level,
			};
	links->first[member] = END;
}

int tp_snapshot_take(struct tp_snapshot *snapshot)
{
	const gfp_t gfp = GFP_KERNEL | __GFP_NOWARN;
	u32 nr_ids = tp_intern_count(), i;
	struct links links;

	*snapshot = (struct tp_snapshot) {};
	links.first = kvmalloc_array(2UL * nr_ids + tp_nr_results, sizeof(u32), gfp);
	if (links.first)
		snapshot->entries = kvmalloc_array(tp_nr_results, sizeof(*snapshot->entries), gfp);
	if (!snapshot->entries) {
		kvfree(links.first);
		return -ENOMEM;
	}
	links.next_attribution = links.first + nr_ids;
	links.next_bucket = links.next_attribution + nr_ids;
	memset32(links.first, END, nr_ids);

	/* A bucket without an attribution is younger than the update. */
	for (i = 0; i < tp_nr_results; i++)
		if (tp_results[i].final)
			link_bucket(&links, i, tp_results[i].final);
	for (i = 0; i < tp_nr_results; i++)
		if (tp_results[i].final)
			add_entries(snapshot, &links, tp_intern_id(tp_results[i].final->member));
	kvfree(links.first);
	return 0;
}

static void read_counter(struct tp_counter *sum, unsigned int cpu, u32 bucket)
{
	const struct tp_counter *counter = per_cpu(tp_totals.counters, cpu) + bucket;
	u64 samples = READ_ONCE(counter->samples);

	if (!samples)
		return;
	sum->samples += samples;
	sum->weight += READ_ONCE(counter->weight);
	sum->latency += READ_ONCE(counter->latency);
}

static void add_to_sums(struct tp_sums *sums, const struct tp_snapshot_entry *entry,
			const struct tp_counter *counter)
{
	sums->samples += counter->samples;
	sums->weight += counter->weight;
	sums->levels[entry->level] += counter->samples;
	sums->latency += counter->latency;
	if (counter->latency)
		sums->latency_samples += counter->samples;

	if (entry->attribution->access == TP_ACCESS_READ)
		sums->reads += counter->samples;
	else if (entry->attribution->access != TP_ACCESS_NONE)
		sums->writes += counter->samples;
}

static void sum_entry(struct tp_snapshot_entry *entry, int only_cpu, struct tp_sums *sums)
{
	struct tp_counter counter = {};
	unsigned int cpu;

	if (only_cpu != TP_ALL_CPUS)
		read_counter(&counter, only_cpu, entry->bucket);
	else
		for_each_possible_cpu(cpu)
			read_counter(&counter, cpu, entry->bucket);
	if (!counter.samples)
		return;

	add_to_sums(sums, entry, &counter);
	entry->total.samples += counter.samples;
	entry->total.weight += counter.weight;
	entry->total.latency += counter.latency;
}

u32 tp_sum_member(struct tp_snapshot *snapshot, u32 first, int cpu, struct tp_sums *sums)
{
	struct tp_snapshot_entry *entry = snapshot->entries + first;
	const struct tp_snapshot_entry *end = snapshot->entries + snapshot->nr_entries;
	const struct tp_member *member = entry->attribution->member;

	memset(sums, 0, sizeof(*sums));
	for (; entry < end && entry->attribution->member == member; entry++) {
		sum_entry(entry, cpu, sums);
		cond_resched();
	}
	return entry - snapshot->entries;
}

u32 tp_sum_attribution(const struct tp_snapshot *snapshot, u32 first, struct tp_sums *sums)
{
	const struct tp_snapshot_entry *entry = snapshot->entries + first;
	const struct tp_snapshot_entry *end = snapshot->entries + snapshot->nr_entries;
	const struct tp_attribution *attribution = entry->attribution;

	memset(sums, 0, sizeof(*sums));
	for (; entry < end && entry->attribution == attribution; entry++)
		add_to_sums(sums, entry, &entry->total);
	cond_resched();
	return entry - snapshot->entries;
}
