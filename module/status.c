// SPDX-License-Identifier: GPL-2.0
/* The "status" file: what is being sampled, and how far things are. */
#include <linux/sched/signal.h>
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

static void unlock(void)
{
	tp_live_unlock();
	tp_update_unlock();
}

/*
 * Unless it fails, both locks stay held, so that no reset comes between these lines
 * and their counts.  Judging may take long, so it gives way to whoever waits and
 * starts over; each turn is twice as long, so that resets cannot keep it from ending.
 */
static int lock_and_describe(struct seq_file *seq, tp_emit_fn *emit)
{
	unsigned long turn = TP_UPDATE_TURN;
	size_t start = seq->count;

	for (;; turn *= 2) {
		tp_update_lock();
		seq->count = start;
		emit(seq, "version", TYPEPROF_VERSION);
		emit(seq, "kernel", init_utsname()->release);
		tp_sampler_describe(emit, seq);

		tp_live_lock();
		if (tp_update(jiffies + turn))
			break;
		unlock();
		if (fatal_signal_pending(current))
			return -EINTR;
	}

	/* Only now, since new samples may be in modules that have yet to be analysed. */
	emit_progress(emit, seq);
	emit_number(emit, seq, "sites", tp_nr_sites());
	emit_number(emit, seq, "tallies", tp_nr_tallies() - TP_NR_MISSES);
	emit_number(emit, seq, "max-sites", tp_table.max_sites);
	emit_number(emit, seq, "memory-bytes", tp_memory_in_use() + tp_lines_memory());
	return 0;
}

int tp_report_begin(struct seq_file *seq, tp_emit_fn *emit, struct tp_fold *fold)
{
	int err = lock_and_describe(seq, emit);

	if (err)
		return err;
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
	int err = lock_and_describe(seq, show_line);
	struct tp_counter total;

	if (err)
		return err;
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
