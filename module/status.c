// SPDX-License-Identifier: GPL-2.0
/* The "status" file: what is being sampled, and how far things are. */
#include <linux/seq_file.h>
#include <linux/utsname.h>

#include "count/fold.h"
#include "count/lines.h"
#include "count/update.h"
#include "files.h"
#include "live/learner.h"
#include "live/lock.h"
#include "live/memory.h"

static void emit_number(tp_emit_fn *emit, void *context, const char *key, u64 number)
{
	char value[24];

	snprintf(value, sizeof(value), "%llu", number);
	emit(context, key, value);
}

static void emit_progress(tp_emit_fn *emit, void *context)
{
	const struct tp_image *image = tp_learner_image();
	char value[MODULE_NAME_LEN + 16] = "complete";

	if (image)
		snprintf(value, sizeof(value), "%u%% of %s", tp_learn_percent(image->unit),
			 image->identity.name);
	emit(context, "analysis", value);
}

/* Both locks stay held, so that no reset comes between these lines and their counts. */
static void lock_and_describe(tp_emit_fn *emit, void *context)
{
	tp_update_lock();
	emit(context, "version", TYPEPROF_VERSION);
	emit(context, "kernel", init_utsname()->release);
	tp_sampler_describe(emit, context);

	tp_live_lock();
	/* New samples may be in modules that have yet to be analysed. */
	tp_update(false);
	emit_progress(emit, context);
	emit_number(emit, context, "sites", tp_nr_sites());
	emit_number(emit, context, "tallies", tp_nr_tallies() - TP_NR_MISSES);
	emit_number(emit, context, "max-sites", tp_table.max_sites);
	emit_number(emit, context, "memory-bytes", tp_memory_in_use() + tp_lines_memory());
}

static void unlock(void)
{
	tp_live_unlock();
	tp_update_unlock();
}

int tp_report_begin(struct seq_file *seq, tp_emit_fn *emit, struct tp_fold *fold)
{
	int err;

	lock_and_describe(emit, seq);
	err = tp_fold_begin(fold);
	if (err)
		unlock();
	return err;
}

void tp_report_end(struct tp_fold *fold)
{
	tp_fold_end(fold);
	unlock();
}

static void show_line(void *seq, const char *key, const char *value)
{
	seq_printf(seq, "%s: %s\n", key, value);
}

static int status_show(struct seq_file *seq, void *unused)
{
	struct tp_counter total;

	lock_and_describe(show_line, seq);
	tp_fold_total(&total);
	unlock();
	emit_number(show_line, seq, "samples", total.samples);
	emit_number(show_line, seq, "weight", total.weight);
	return 0;
}

static int status_open(struct inode *inode, struct file *file)
{
	return tp_files_check_open() ?: single_open(file, status_show, NULL);
}

const struct file_operations tp_status_fops = TP_REPORT_FOPS(status_open);
