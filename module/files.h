/* SPDX-License-Identifier: GPL-2.0 */
/* The files in /sys/kernel/debug/typeprof.  Context: process. */
#ifndef TYPEPROF_FILES_H
#define TYPEPROF_FILES_H

#include <linux/fs.h>
#include <linux/module.h>
#include <linux/seq_file.h>

#include "sample/sampler.h"

/*
 * If init fails, the kernel frees the module no matter who holds a reference.
 * So until init is over, every file's open() must fail with this.
 */
static inline int tp_files_check_open(void)
{
	return READ_ONCE(THIS_MODULE->state) == MODULE_STATE_LIVE ? 0 : -ENOENT;
}

/* A report is made whole by the first read, and again after a rewind. */
#define TP_REPORT_FOPS(open_report) {	\
	.owner = THIS_MODULE,		\
	.open = open_report,		\
	.read = seq_read,		\
	.llseek = seq_lseek,		\
	.release = single_release,	\
}

extern const struct file_operations tp_stats_fops;
extern const struct file_operations tp_status_fops;
extern const struct file_operations tp_profile_fops;
extern const struct file_operations tp_query_fops;

struct tp_fold;

/*
 * Pass @seq and each line of "status" to @emit, and begin a fold of the counts
 * that those lines describe.  No lock may be held.  Returns 0 or -errno.
 */
int tp_report_begin(struct seq_file *seq, tp_emit_fn *emit, struct tp_fold *fold);
void tp_report_end(struct tp_fold *fold);

/* Free the answers that nobody read.  No "resolve" file is open. */
void tp_query_exit(void);

#endif
