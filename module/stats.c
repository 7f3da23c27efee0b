// SPDX-License-Identifier: GPL-2.0
/* The "stats" file: the sampled members for people, hottest first. */
#include <linux/math64.h>
#include <linux/sizes.h>
#include <linux/slab.h>
#include <linux/sort.h>

#include "count/fold.h"
#include "files.h"

/* seq_file starts over if its buffer proves too small, so guess generously. */
#define BYTES_PER_TALLY	64

struct line {
	const struct tp_member *member;
	u64 samples;
	u64 weight;
	u64 reads;
	u64 writes;
};

struct report {
	struct line *lines;
	u32 nr_lines;
	u64 weight;
	u64 member_samples;
	u64 global_samples;
	u64 reason_samples;
};

static void add_line(struct report *report, const struct tp_member *member,
		     const struct tp_sums *sums)
{
	report->lines[report->nr_lines++] = (struct line) {
		member, sums->samples, sums->weight, sums->reads, sums->writes
	};
	report->weight += sums->weight;
	if (!member->type)
		report->reason_samples += sums->samples;
	else if (member->type->role == TP_TYPE_VARIABLE)
		report->global_samples += sums->samples;
	else
		report->member_samples += sums->samples;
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

static void show_share(struct seq_file *seq, const struct report *report, const struct line *line)
{
	u64 share = mul_u64_u64_div_u64(line->weight, 10000, report->weight ?: 1);

	seq_printf(seq, "%3llu.%02llu%% %10llu ", share / 100, share % 100, line->samples);
}

static void show_member(struct seq_file *seq, const struct report *report, const struct line *line)
{
	const struct tp_member *member = line->member;
	const struct tp_identity *image = member->type->image;

	show_share(seq, report, line);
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

static void show_report(struct seq_file *seq, const struct report *report)
{
	const struct line *line, *end = report->lines + report->nr_lines;

	seq_printf(seq, "# %llu samples: %llu in members, %llu in globals, %llu for other reasons\n",
		   report->member_samples + report->global_samples + report->reason_samples,
		   report->member_samples, report->global_samples, report->reason_samples);

	seq_puts(seq, "#\n# share    samples      reads     writes  member\n");
	for (line = report->lines; line < end; line++) {
		if (line->member->type)
			show_member(seq, report, line);
		cond_resched();
	}

	seq_puts(seq, "#\n# share    samples  reason\n");
	for (line = report->lines; line < end; line++) {
		if (line->member->type)
			continue;
		show_share(seq, report, line);
		seq_printf(seq, " %s\n", line->member->name);
		if (!strcmp(line->member->name, "irqs-off"))
			seq_puts(seq, "# warning: a timer cannot see what ran with interrupts off\n");
	}
}

static int show_fold(struct seq_file *seq, struct tp_fold *fold)
{
	struct report report = {};
	struct tp_sums sums;
	u32 row, next;

	report.lines = kvmalloc_array(fold->nr_members, sizeof(*report.lines),
				      GFP_KERNEL | __GFP_NOWARN);
	if (!report.lines)
		return -ENOMEM;

	for (row = 0; row < fold->nr_rows; row = next) {
		next = tp_fold_member(fold, row, TP_ALL_CPUS, &sums);
		if (sums.samples)
			add_line(&report, fold->rows[row].finding->member, &sums);
	}
	sort(report.lines, report.nr_lines, sizeof(*report.lines), compare_lines, NULL);
	show_report(seq, &report);
	kvfree(report.lines);
	return 0;
}

static void show_heading(void *seq, const char *key, const char *value)
{
	if (!strcmp(key, "event") || !strcmp(key, "exact") || !strcmp(key, "scale") ||
	    !strcmp(key, "analysis"))
		seq_printf(seq, "# %s: %s\n", key, value);
}

static int stats_show(struct seq_file *seq, void *unused)
{
	struct tp_fold fold;
	int err;

	err = tp_report_begin(seq, show_heading, &fold);
	if (err)
		return err;
	err = show_fold(seq, &fold);
	tp_report_end(&fold);
	return err;
}

static int stats_open(struct inode *inode, struct file *file)
{
	size_t size = SZ_16K + tp_nr_tallies() * BYTES_PER_TALLY;

	return tp_files_check_open() ?: single_open_size(file, stats_show, NULL, size);
}

const struct file_operations tp_stats_fops = TP_REPORT_FOPS(stats_open);
