// SPDX-License-Identifier: GPL-2.0
/* The directory, and how a report is made: by the worker, while its reader waits. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/debugfs.h>
#include <linux/sizes.h>
#include <linux/slab.h>

#include "debugfs/files.h"
#include "live/worker.h"

/* A read that resets keep overtaking reports the moment after the last. */
#define MAX_RESTARTS	3

struct report {
	const struct tp_report_format *format;
	struct seq_file *seq;
	struct tp_update update;
	unsigned int restarts;
};

static struct dentry *directory;

/* Returns -ESTALE if the heading and the counts were not of one recording. */
static int print_report(struct report *report, struct tp_snapshot *snapshot)
{
	struct seq_file *seq = report->seq;
	u64 recording;
	int err;

	seq->count = 0;
	seq_puts(seq, report->format->first_line);
	recording = tp_show_status(seq, report->format->put);
	if (!recording)
		return -ENOMEM;

	err = report->format->show(seq, snapshot);
	if (snapshot->nr_entries &&
	    (recording != report->update.recording || !tp_table_is(recording)))
		return -ESTALE;
	return err;
}

static int report_step(void *context)
{
	struct report *report = context;
	struct tp_snapshot snapshot = {};
	int err;

	if (report->restarts == MAX_RESTARTS)
		return print_report(report, &snapshot);

	err = tp_update_step(&report->update) ?: tp_snapshot_take(&snapshot) ?:
	      print_report(report, &snapshot);
	kvfree(snapshot.entries);
	if (err != -ESTALE)
		return err;

	tp_update_end(&report->update);
	report->restarts++;
	return TP_MORE;
}

/* The first read makes the whole report, and so does one after a rewind. */
static int report_show(struct seq_file *seq, void *unused)
{
	struct report report = { .format = seq->private, .seq = seq };
	int err = tp_worker_run_killable(report_step, &report);

	tp_update_end(&report.update);
	return err;
}

static int report_open(struct inode *inode, struct file *file)
{
	const struct tp_report_format *format = inode->i_private;

	return tp_files_check_open() ?:
	       single_open_size(file, report_show, inode->i_private,
				min_t(size_t, SZ_16K + format->guess_size(), SZ_64M));
}

static const struct file_operations report_fops = {
	.owner = THIS_MODULE,
	.open = report_open,
	.read = seq_read,
	.llseek = seq_lseek,
	.release = single_release,
};

static const struct {
	const char *name;
	umode_t mode;
	const struct file_operations *fops;
	const void *data;
} files[] = {
	{ "stats", 0400, &report_fops, &tp_stats_format },
	{ "status", 0400, &tp_status_fops },
	{ "profile", 0400, &report_fops, &tp_profile_format },
	{ "resolve", 0600, &tp_query_fops },
};

/* The files are the module's only output, so it is useless without them. */
int tp_files_create(void)
{
	struct dentry *last;
	unsigned int i;

	directory = debugfs_create_dir(KBUILD_MODNAME, NULL);
	last = directory;
	for (i = 0; i < ARRAY_SIZE(files) && !IS_ERR(last); i++)
		last = debugfs_create_file(files[i].name, files[i].mode, directory,
					   (void *)files[i].data, files[i].fops);
	if (!IS_ERR(last))
		return 0;

	pr_err("cannot create files in debugfs (%pe); was the kernel booted with debugfs=off?\n",
	       last);
	debugfs_remove(directory);
	return PTR_ERR(last);
}

void tp_files_remove(void)
{
	debugfs_remove(directory);
	tp_query_exit();
}
