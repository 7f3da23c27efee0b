// SPDX-License-Identifier: GPL-2.0
/* The "profile" file; see Documentation/profile-format.rst. */
#include <linux/bitmap.h>
#include <linux/sizes.h>
#include <linux/slab.h>

#include "count/fold.h"
#include "count/intern.h"
#include "count/lines.h"
#include "files.h"

/* seq_file starts over if its buffer proves too small, so guess generously. */
#define BYTES_PER_TALLY		256
#define BYTES_PER_LINE		128

/**
 * struct writer - a profile being written
 * @seq: where to
 * @defined: the interned ids that have had their record
 */
struct writer {
	struct seq_file *seq;
	unsigned long *defined;
};

static const char * const owner_names[TP_NR_OWNERS] = {
	[TP_OWNER_CALLER]	= "caller",
	[TP_OWNER_ADDRESS]	= "address",
	[TP_OWNER_SLAB]		= "slab",
	[TP_OWNER_PEERS]	= "peers",
};

static void put_name(struct seq_file *seq, const char *before, const char *name)
{
	seq_puts(seq, before);
	seq_escape(seq, name && *name ? name : "-", " \t\r\n\\");
}

static void put_number(struct seq_file *seq, u64 number)
{
	seq_put_decimal_ull(seq, " ", number);
}

static void put_id(struct seq_file *seq, const void *record)
{
	put_number(seq, tp_intern_id(record));
}

static void put_location(struct seq_file *seq, const char *before, const struct tp_code *code,
			 u32 offset)
{
	put_name(seq, before, code->name);
	seq_printf(seq, "+0x%x", offset);
}

static bool needs_defining(struct writer *writer, const void *record)
{
	return record && !__test_and_set_bit(tp_intern_id(record), writer->defined);
}

static void define_unit(struct writer *writer, const struct tp_identity *image)
{
	struct seq_file *seq = writer->seq;

	if (!needs_defining(writer, image))
		return;
	seq_puts(seq, "unit");
	put_id(seq, image);
	put_name(seq, " ", image->name);
	put_name(seq, " ", image->build_id);
	seq_puts(seq, tp_image_with_serial(image->serial) ? " loaded\n" : " unloaded\n");
}

static void define_type(struct writer *writer, const struct tp_type *type)
{
	struct seq_file *seq = writer->seq;
	const char *blank = strchr(type->name, ' ');

	if (!needs_defining(writer, type))
		return;
	define_unit(writer, type->image);
	seq_printf(seq, "type %u %u %u %u ", tp_intern_id(type), tp_intern_id(type->image),
		   type->id, type->size);
	if (blank)
		seq_write(seq, type->name, blank - type->name);
	else
		seq_puts(seq, "typedef");
	put_name(seq, " ", blank ? blank + 1 : type->name);
	seq_putc(seq, '\n');
}

static void define_member(struct writer *writer, const struct tp_member *member)
{
	struct seq_file *seq = writer->seq;

	if (!needs_defining(writer, member))
		return;
	if (member->type) {
		define_type(writer, member->type);
		seq_printf(seq, "member %u %u %u %u", tp_intern_id(member),
			   tp_intern_id(member->type), member->offset, member->size);
	} else {
		seq_printf(seq, "reason %u", tp_intern_id(member));
	}
	put_name(seq, " ", member->name);
	seq_putc(seq, '\n');
}

static void put_hardware_sums(struct seq_file *seq, const struct tp_sums *sums)
{
	unsigned int level;

	if (sums->latency_samples)
		seq_printf(seq, " latency=%llu latency-samples=%llu", sums->latency,
			   sums->latency_samples);
	for (level = TP_LEVEL_NONE + 1; level < TP_NR_LEVELS; level++)
		if (sums->levels[level])
			seq_printf(seq, " level.%s=%llu", tp_level_name(level),
				   sums->levels[level]);
}

static void write_counts(struct writer *writer, struct tp_fold *fold, unsigned int cpu)
{
	struct seq_file *seq = writer->seq;
	struct tp_sums sums;
	u32 row, next;

	for (row = 0; row < fold->nr_rows; row = next) {
		const struct tp_member *member = fold->rows[row].finding->member;

		next = tp_fold_member(fold, row, cpu, &sums);
		if (!sums.samples)
			continue;

		define_member(writer, member);
		seq_puts(seq, "count");
		put_id(seq, member);
		put_number(seq, cpu);
		put_number(seq, sums.samples);
		put_number(seq, sums.weight);
		put_number(seq, sums.reads);
		put_number(seq, sums.writes);
		put_hardware_sums(seq, &sums);
		seq_putc(seq, '\n');
	}
}

static void put_owner(struct seq_file *seq, const struct tp_finding *finding)
{
	if (finding->variable)
		put_name(seq, " variable=", finding->variable);
	if (finding->within)
		seq_printf(seq, " within=%u", tp_intern_id(finding->within));
	if (finding->helper)
		seq_puts(seq, " helper=1");
	if (owner_names[finding->owner])
		put_name(seq, " owner=", owner_names[finding->owner]);
	if (finding->caller)
		put_location(seq, " caller=", finding->caller, finding->caller_offset);
	if (finding->caller && finding->caller->image != finding->function->image)
		seq_printf(seq, " caller-unit=%u", tp_intern_id(finding->caller->image));
	if (finding->check)
		put_name(seq, " check=", finding->check == TP_CHECK_AGREES ? "agrees" : "differs");
	if (finding->waiting)
		seq_puts(seq, " waiting=1");
}

static void write_site(struct writer *writer, const struct tp_finding *finding,
		       const struct tp_sums *sums)
{
	const char *certainty = finding->proven ? "proven" : "inferred";
	struct seq_file *seq = writer->seq;

	define_unit(writer, finding->function->image);
	if (finding->caller)
		define_unit(writer, finding->caller->image);
	define_member(writer, finding->within);

	seq_puts(seq, "site");
	put_id(seq, finding->member);
	put_id(seq, finding->function->image);
	put_location(seq, " ", finding->function, finding->function_offset);
	put_name(seq, " ", tp_access_name(finding->access));
	put_name(seq, " ", finding->evidence);
	put_name(seq, " ", finding->evidence ? certainty : NULL);
	put_name(seq, " ", finding->path);
	put_number(seq, sums->samples);
	put_number(seq, sums->weight);
	put_hardware_sums(seq, sums);
	put_owner(seq, finding);
	seq_putc(seq, '\n');
}

static void write_sites(struct writer *writer, const struct tp_fold *fold)
{
	struct tp_sums sums;
	u32 row, next;

	for (row = 0; row < fold->nr_rows; row = next) {
		next = tp_fold_finding(fold, row, &sums);
		if (sums.samples && fold->rows[row].finding->function)
			write_site(writer, fold->rows[row].finding, &sums);
	}
}

static void write_line(struct writer *writer, const struct tp_line_entry *entry)
{
	const struct tp_finding *finding = tp_table.tallies[entry->sample.key].finding;
	struct seq_file *seq = writer->seq;

	if (!finding || !finding->function || finding->access == TP_ACCESS_NONE)
		return;

	define_member(writer, finding->member);
	tp_lines_show(seq, entry);
	put_id(seq, finding->member);
	put_name(seq, " ", tp_access_name(finding->access));
	put_location(seq, " ", finding->function, finding->function_offset);
	if (finding->caller)
		put_location(seq, " caller=", finding->caller, finding->caller_offset);
	if (entry->sample.level)
		put_name(seq, " level=", tp_level_name(entry->sample.level));
	seq_putc(seq, '\n');
}

static int write_lines(struct writer *writer)
{
	struct tp_lines_snapshot *snapshot = tp_lines_snapshot();
	size_t i;

	if (!snapshot)
		return -ENOMEM;
	for (i = 0; i < snapshot->nr && !seq_has_overflowed(writer->seq); i++) {
		write_line(writer, &snapshot->entries[i]);
		cond_resched();
	}
	kvfree(snapshot);
	return 0;
}

static int write_fold(struct seq_file *seq, struct tp_fold *fold)
{
	const struct tp_identity *vmlinux = tp_intern(&tp_vmlinux.identity, sizeof(*vmlinux));
	struct writer writer = { .seq = seq };
	unsigned int cpu;
	int err;

	if (tp_intern_failed())
		return -ENOMEM;
	writer.defined = kvcalloc(BITS_TO_LONGS(tp_intern_count()), sizeof(long), GFP_KERNEL);
	if (!writer.defined)
		return -ENOMEM;

	/* Its build ID tells which kernel this is, even without a sample in it. */
	define_unit(&writer, vmlinux);
	for_each_possible_cpu(cpu)
		write_counts(&writer, fold, cpu);
	write_sites(&writer, fold);
	err = write_lines(&writer);
	kvfree(writer.defined);
	return err;
}

static void write_status(void *seq, const char *key, const char *value)
{
	seq_printf(seq, "status %s ", key);
	seq_escape(seq, value, "\t\r\n\\");
	seq_putc(seq, '\n');
}

static int profile_show(struct seq_file *seq, void *unused)
{
	struct tp_fold fold;
	int err;

	seq_puts(seq, "typeprof-profile 1\n");
	err = tp_report_begin(seq, write_status, &fold);
	if (err)
		return err;
	err = write_fold(seq, &fold);
	tp_report_end(&fold);

	seq_puts(seq, "end\n");
	return err;
}

static int profile_open(struct inode *inode, struct file *file)
{
	size_t size = SZ_16K + (size_t)tp_nr_tallies() * BYTES_PER_TALLY +
		      tp_lines_estimate() * BYTES_PER_LINE;

	return tp_files_check_open() ?:
	       single_open_size(file, profile_show, NULL, min_t(size_t, size, SZ_64M));
}

const struct file_operations tp_profile_fops = TP_REPORT_FOPS(profile_open);
