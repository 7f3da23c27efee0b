/* SPDX-License-Identifier: GPL-2.0 */
/* The files in /sys/kernel/debug/typeprof.  Context: process. */
#ifndef TYPEPROF_FILES_H
#define TYPEPROF_FILES_H

#include <linux/fs.h>
#include <linux/module.h>
#include <linux/seq_file.h>

#include "sample/sampler.h"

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

/* Call @emit for each line of "status".  No lock may be held. */
void tp_status_describe(tp_emit_fn *emit, void *context);

/* Free the answers that nobody read.  No "resolve" file is open. */
void tp_query_exit(void);

#endif
