/* SPDX-License-Identifier: GPL-2.0 */
/* The files in /sys/kernel/debug/typeprof.  Context: process, unless it says. */
#ifndef TYPEPROF_DEBUGFS_FILES_H
#define TYPEPROF_DEBUGFS_FILES_H

#include <linux/fs.h>
#include <linux/module.h>
#include <linux/seq_file.h>

#include "attribute/snapshot.h"
#include "sample/sampler.h"

/* A failure is logged. */
int tp_files_create(void);
/* An open file holds a reference to the module, so there is none by now. */
void tp_files_remove(void);

/*
 * If init fails, the kernel frees the module no matter who holds a reference.
 * So until init is over, every file's open() must fail with this.
 */
static inline int tp_files_check_open(void)
{
	return READ_ONCE(THIS_MODULE->state) == MODULE_STATE_LIVE ? 0 : -ENOENT;
}

/* Each prints one "key: value" of the status, in its file's way. */
typedef void tp_put_fn(struct seq_file *seq, const char *key, const char *value);

/**
 * struct tp_report_format - a file that shows a snapshot
 * @first_line: comes before the status
 * @put: prints a line of the status
 * @show: prints the counts; returns 0 or -errno
 * @guess_size: of the text.  seq_file starts over if its buffer proves too small.
 *
 * Context: @put and @show run in the worker.
 */
struct tp_report_format {
	const char *first_line;
	tp_put_fn *put;
	int (*show)(struct seq_file *seq, struct tp_snapshot *snapshot);
	size_t (*guess_size)(void);
};

extern const struct tp_report_format tp_stats_format, tp_profile_format;
extern const struct file_operations tp_status_fops, tp_query_fops;

/*
 * Print the lines of "status" that all reports have.  Returns the recording that
 * they describe, or 0 if out of memory.  It waits for nobody.
 */
u64 tp_show_status(struct seq_file *seq, tp_put_fn *put);

/* Free the answers that nobody read. */
void tp_query_exit(void);

#endif
