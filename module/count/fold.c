// SPDX-License-Identifier: GPL-2.0
#include <linux/slab.h>

#include "fold.h"
#include "intern.h"
#include "update.h"

static const char * const level_names[] = {
	[TP_LEVEL_NONE]		= "none",
	[TP_LEVEL_L1]		= "l1",
	[TP_LEVEL_LFB]		= "lfb",
	[TP_LEVEL_L2]		= "l2",
	[TP_LEVEL_L3]		= "l3",
	[TP_LEVEL_HITM]		= "hitm",
	[TP_LEVEL_RAM]		= "ram",
	[TP_LEVEL_REMOTE_CACHE]	= "remote-cache",
	[TP_LEVEL_REMOTE_HITM]	= "remote-hitm",
	[TP_LEVEL_REMOTE_RAM]	= "remote-ram",
	[TP_LEVEL_OTHER]	= "other",
};

static_assert(ARRAY_SIZE(level_names) == TP_NR_LEVELS);

const char *tp_level_name(enum tp_level level)
{
	return level_names[level];
}

#define END	U32_MAX

/**
 * struct links - lists that group tallies without sorting them
 * @first: by interned id: a member's first finding, or a finding's first tally
 * @next_finding: by interned id: the next finding of the same member
 * @next_tally: by tally: the next of the same finding
 */
struct links {
	u32 *first;
	u32 *next_finding;
	u32 *next_tally;
};

static void link_tally(const struct links *links, u32 tally, const struct tp_finding *finding)
{
	u32 id = tp_intern_id(finding), member = tp_intern_id(finding->member);

	if (links->first[id] == END) {
		links->next_finding[id] = links->first[member];
		links->first[member] = id;
	}
	links->next_tally[tally] = links->first[id];
	links->first[id] = tally;
}

/* Add the rows of @member, unless that has been done. */
static void add_rows(struct tp_fold *fold, const struct links *links, u32 member)
{
	u32 id = links->first[member], tally;

	fold->nr_members += id != END;
	for (; id != END; id = links->next_finding[id])
		for (tally = links->first[id]; tally != END; tally = links->next_tally[tally])
			fold->rows[fold->nr_rows++] = (struct tp_row) {
				.finding = tp_table.tallies[tally].finding,
				.tally = tally,
				.level = tp_table.tallies[tally].key.level,
			};
	links->first[member] = END;
}

static int list_rows(struct tp_fold *fold)
{
	const struct tp_tally *tallies = tp_table.tallies;
	u32 nr_tallies = tp_nr_tallies(), nr_ids = tp_intern_count(), i;
	struct links links;

	fold->rows = kvmalloc_array(nr_tallies, sizeof(*fold->rows), GFP_KERNEL | __GFP_NOWARN);
	links.first = kvmalloc_array(2UL * nr_ids + nr_tallies, sizeof(u32),
				     GFP_KERNEL | __GFP_NOWARN);
	if (!fold->rows || !links.first) {
		kvfree(links.first);
		return -ENOMEM;
	}
	links.next_finding = links.first + nr_ids;
	links.next_tally = links.next_finding + nr_ids;
	memset32(links.first, END, nr_ids);

	/* A tally without a finding is younger than this fold. */
	for (i = 0; i < nr_tallies; i++)
		if (tallies[i].finding)
			link_tally(&links, i, tallies[i].finding);
	for (i = 0; i < nr_tallies; i++)
		if (tallies[i].finding)
			add_rows(fold, &links, tp_intern_id(tallies[i].finding->member));
	kvfree(links.first);
	return 0;
}

int tp_fold_begin(struct tp_fold *fold)
{
	int err;

	*fold = (struct tp_fold) {};
	tp_update_refine();

	err = list_rows(fold);
	if (err)
		tp_fold_end(fold);
	return err;
}

void tp_fold_end(struct tp_fold *fold)
{
	kvfree(fold->rows);
}

static void read_counter(struct tp_counter *sum, unsigned int cpu, u32 tally)
{
	const struct tp_counter *counter = per_cpu(tp_counters, cpu) + tally;
	u64 samples = READ_ONCE(counter->samples);

	if (!samples)
		return;
	sum->samples += samples;
	sum->weight += READ_ONCE(counter->weight);
	sum->latency += READ_ONCE(counter->latency);
}

static void add_to_sums(struct tp_sums *sums, const struct tp_row *row,
			const struct tp_counter *counter)
{
	sums->samples += counter->samples;
	sums->weight += counter->weight;
	sums->levels[row->level] += counter->samples;
	sums->latency += counter->latency;
	if (counter->latency)
		sums->latency_samples += counter->samples;

	if (row->finding->access == TP_ACCESS_READ)
		sums->reads += counter->samples;
	else if (row->finding->access != TP_ACCESS_NONE)
		sums->writes += counter->samples;
}

static void fold_row(struct tp_row *row, int only_cpu, struct tp_sums *sums)
{
	struct tp_counter counter = {};
	unsigned int cpu;

	if (only_cpu != TP_ALL_CPUS)
		read_counter(&counter, only_cpu, row->tally);
	else
		for_each_possible_cpu(cpu)
			read_counter(&counter, cpu, row->tally);

	add_to_sums(sums, row, &counter);
	row->total.samples += counter.samples;
	row->total.weight += counter.weight;
	row->total.latency += counter.latency;
}

u32 tp_fold_member(struct tp_fold *fold, u32 row, int cpu, struct tp_sums *sums)
{
	const struct tp_member *member = fold->rows[row].finding->member;

	memset(sums, 0, sizeof(*sums));
	for (; row < fold->nr_rows && fold->rows[row].finding->member == member; row++) {
		fold_row(&fold->rows[row], cpu, sums);
		cond_resched();
	}
	return row;
}

u32 tp_fold_finding(const struct tp_fold *fold, u32 row, struct tp_sums *sums)
{
	const struct tp_finding *finding = fold->rows[row].finding;

	memset(sums, 0, sizeof(*sums));
	for (; row < fold->nr_rows && fold->rows[row].finding == finding; row++)
		add_to_sums(sums, &fold->rows[row], &fold->rows[row].total);
	cond_resched();
	return row;
}

void tp_fold_total(struct tp_counter *total)
{
	u32 nr_tallies = tp_nr_tallies(), tally;
	unsigned int cpu;

	*total = (struct tp_counter) {};
	for_each_possible_cpu(cpu) {
		for (tally = 0; tally < nr_tallies; tally++)
			read_counter(total, cpu, tally);
		cond_resched();
	}
}
