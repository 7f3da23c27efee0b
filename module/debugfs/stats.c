// SPDX-License-Identifier: GPL-2.0
/* The "stats" file: the sampled members for people, hottest first. */
#include <linux/math64.h>
#include <linux/slab.h>
#include <linux/sort.h>

#include "debugfs/files.h"

#define BYTES_PER_BUCKET	64

struct line {
	const struct tp_member *member;
	u64 samples;
	u64 weight;
	u64 reads;
	u64 writes;
};

struct table {
	struct line *lines;
	u32 nr_lines;
	u64 weight;
	u64 member_samples;
	u64 global_samples;
	u64 reason_samples;
};

static void add_line(struct table *table, const struct tp_member *member,
		     const struct tp_sums *sums)
{
	table->lines[table->nr_lines++] = (struct line) {
		member, sums->samples, sums->weight, sums->reads, sums->writes
	};
	table->weight += sums->weight;
	if (!member->type)
		table->reason_samples += sums->samples;
	else if (member->type->role == TP_TYPE_VARIABLE)
		table->global_samples += sums->samples;
	else
		table->member_samples += sums->samples;
}

static int compare_lines(const void *a, const void *b)
{
	const struct line *left = a, *right = b;

	/* There may be millions, and sort() itself never yields. */
	cond_resched();
	if (left->weight != right->weight)
		return left->weight > right->weight ? -1 : 1;
	return strcmp(left->member->name ?: "", right->member->name ?: "");
}

static void show_share(struct seq_file *seq, const struct table *table, const struct line *line)
{
	u64 share = mul_u64_u64_div_u64(line->weight, 10000, table->weight ?: 1);

	seq_printf(seq, "%3llu.%02llu%% %10llu ", share / 100, share % 100, line->samples);
}

static void show_member(struct seq_file *seq, const struct table *table, const struct line *line)
{
	const struct tp_member *member = line->member;
	const struct tp_identity *image = member->type->image;

	show_share(seq, table, line);
	seq_printf(seq, "%10llu %10llu  %s", line->reads, line->writes, member->type->name);
	if (member->name)
		seq_printf(seq, "::%s", member->name);
	else if (member->offset)
		seq_printf(seq, "+%u", member->offset);

	if (image->serial != tp_vmlinux.identity.serial)
		seq_printf(seq, " [%s%s]", image->name,
			   tp_type_image(member->type) ? "" : ", unloaded");
	seq_putc(seq, '\n');
}

static void show_table(struct seq_file *seq, const struct table *table)
{
	const struct line *line, *end = table->lines + table->nr_lines;

	seq_printf(seq, "# %llu samples: %llu in members, %llu in globals, %llu for other reasons\n",
		   table->member_samples + table->global_samples + table->reason_samples,
		   table->member_samples, table->global_samples, table->reason_samples);
	seq_puts(seq, "# Percentages are of all samples, not only of those in members and globals.\n");

	seq_puts(seq, "#\n# share    samples      reads     writes  member\n");
	for (line = table->lines; line < end; line++) {
		if (line->member->type)
			show_member(seq, table, line);
		cond_resched();
	}

	seq_puts(seq, "#\n# share    samples  reason\n");
	for (line = table->lines; line < end; line++) {
		if (line->member->type)
			continue;
		show_share(seq, table, line);
		seq_printf(seq, " %s\n", line->member->name);
		if (!strcmp(line->member->name, tp_reason_name(TP_REASON_IRQS_OFF)))
			seq_puts(seq, "# warning: a timer cannot see what ran with interrupts off\n");
	}
}

static int show_stats(struct seq_file *seq, struct tp_snapshot *snapshot)
{
	struct table table = {};
	struct tp_sums sums;
	u32 first, next;

	table.lines = kvmalloc_array(snapshot->nr_members, sizeof(*table.lines),
				     GFP_KERNEL | __GFP_NOWARN);
	if (!table.lines)
		return -ENOMEM;

	for (first = 0; first < snapshot->nr_entries; first = next) {
		next = tp_sum_member(snapshot, first, TP_ALL_CPUS, &sums);
		if (sums.samples)
			add_line(&table, snapshot->entries[first].attribution->member, &sums);
	}
	sort(table.lines, table.nr_lines, sizeof(*table.lines), compare_lines, NULL);
	show_table(seq, &table);
	kvfree(table.lines);
	return 0;
}

static void put_heading(struct seq_file *seq, const char *key, const char *value)
{
	if (!strcmp(key, "event") || !strcmp(key, "exact") || !strcmp(key, "scale") ||
	    !strcmp(key, "analysis"))
		seq_printf(seq, "# %s: %s\n", key, value);
}

static size_t guess_size(void)
{
	return (size_t)tp_nr_buckets() * BYTES_PER_BUCKET;
}

const struct tp_report_format tp_stats_format = { "", put_heading, show_stats, guess_size };
