// SPDX-License-Identifier: GPL-2.0
/*
 * The "resolve" file: write locations, one a line, and read a row for each.
 * Context: process.  The steps that answer run in the worker.
 */
#include <linux/freezer.h>
#include <linux/kallsyms.h>
#include <linux/mutex.h>
#include <linux/security.h>
#include <linux/sizes.h>
#include <linux/slab.h>
#include <linux/uaccess.h>

#include "debugfs/files.h"
#include "live/location.h"
#include "live/worker.h"

#define LOCATION_MAX	(MODULE_NAME_LEN + KSYM_NAME_LEN + 48)
#define ROW_MAX		(LOCATION_MAX + KSYM_NAME_LEN + TP_MEMBER_MAX + TP_PATH_MAX + 128)
#define ROWS_SIZE	SZ_1M

/**
 * struct query - an open "resolve" file
 * @lock: covers the rest, which the worker uses while the holder waits for it
 * @writer: that holder
 * @input: what is left of its write
 * @input_size: the size of that
 * @asked: it has been written to
 * @line_length: of the location so far; LOCATION_MAX if that is too long
 * @line: the location being written
 * @scratch: a copy for the parser to cut up
 * @answer: the latest one
 * @start: of the unread part of @rows
 * @end: of the same
 * @rows: the answers
 */
struct query {
	struct mutex lock;
	struct task_struct *writer;
	const char *input;
	size_t input_size;
	bool asked;
	size_t line_length;
	char line[LOCATION_MAX + 1];
	char scratch[LOCATION_MAX + 1];
	struct tp_answer answer;
	size_t start;
	size_t end;
	char rows[ROWS_SIZE];
};

/* A file that was closed unread, so that "echo" and then "cat" works. */
static struct query *left_over;

static enum tp_reason refusal(int err)
{
	switch (err) {
	case -ENOENT:
		return TP_REASON_UNKNOWN_SYMBOL;
	case -ENOTUNIQ:
		return TP_REASON_AMBIGUOUS_SYMBOL;
	case -ENOMEM:
		return TP_REASON_NO_MEMORY;
	default:
		return TP_REASON_BAD_LOCATION;
	}
}

static bool has_room_for_row(const struct query *query)
{
	return ROWS_SIZE - query->end >= ROW_MAX;
}

/* Returns false if a module must be analysed first, having taken a step of that. */
static bool add_row(struct query *query, char *text, bool too_long)
{
	char *row = query->rows + query->end;
	struct tp_location location = {};
	int length, err = -EINVAL;

	strscpy(query->scratch, text, sizeof(query->scratch));
	if (!too_long)
		err = tp_location_parse(query->scratch, &location);
	/* Once "status" has said that analysis is complete, all answers are final. */
	if (!err && !location.image->analysed && tp_vmlinux.analysed) {
		tp_image_analyse_step(location.image);
		return false;
	}

	strreplace(text, '\t', ' ');
	length = sprintf(row, "%s\t", text);
	if (err)
		query->answer = (struct tp_answer) { .reason = refusal(err) };
	else
		tp_resolve(tp_live_resolver, location.image->unit, location.address,
			   &query->answer);
	tp_answer_format(err ? NULL : location.image->unit, &query->answer, row + length,
			 ROW_MAX - length);
	query->end += strlen(row);
	query->rows[query->end++] = '\n';
	return true;
}

/* A step of the worker.  There is room for the row. */
static int answer_line(void *context)
{
	struct query *query = context;
	bool too_long = query->line_length == LOCATION_MAX;
	char *text;

	query->line[query->line_length] = '\0';
	text = strim(query->line);
	if ((*text || too_long) && !add_row(query, text, too_long))
		return TP_MORE;
	query->line_length = 0;
	return 0;
}

/*
 * A step of the worker, which takes one line.  The job ends early once the rows are
 * full, or if the writer is to be frozen, since a write can hold a minute's work.
 */
static int take_input(void *context)
{
	struct query *query = context;

	if (!has_room_for_row(query))
		return 0;
	for (; query->input_size && *query->input != '\n'; query->input++, query->input_size--)
		if (query->line_length < LOCATION_MAX)
			query->line[query->line_length++] = *query->input ?: ' ';
	if (!query->input_size)
		return 0;
	if (!answer_line(query)) {
		query->input++;
		query->input_size--;
	}
	return freezing(query->writer) ? -EINTR : TP_MORE;
}

static ssize_t query_write(struct file *file, const char __user *buffer, size_t size, loff_t *pos)
{
	struct query *query = file->private_data;
	ssize_t taken = -EINTR;
	char *input;
	int err;

	/* debugfs checks only at open, and answers about addresses defeat KASLR. */
	if (security_locked_down(LOCKDOWN_DEBUGFS))
		return -EPERM;
	if (!size)
		return 0;

	size = min_t(size_t, size, SZ_64K);
	input = vmemdup_user(buffer, size);
	if (IS_ERR(input))
		return PTR_ERR(input);

	if (!mutex_lock_killable(&query->lock)) {
		query->asked = true;
		query->writer = current;
		query->input = input;
		query->input_size = size;
		err = tp_worker_run_killable(take_input, query);
		taken = (ssize_t)(size - query->input_size) ?: err ?: -ENOSPC;
		mutex_unlock(&query->lock);
	}
	kvfree(input);
	return taken;
}

static void take_left_over(struct query *query)
{
	struct query *other = query->asked || query->end ? NULL : xchg(&left_over, NULL);

	if (!other)
		return;
	query->end = other->end - other->start;
	memcpy(query->rows, other->rows + other->start, query->end);
	kvfree(other);
}

/* The last location need not end in a newline. */
static void finish_line(struct query *query)
{
	if (query->line_length && has_room_for_row(query))
		tp_worker_run_killable(answer_line, query);
}

static ssize_t query_read(struct file *file, char __user *buffer, size_t size, loff_t *pos)
{
	struct query *query = file->private_data;
	loff_t start;
	ssize_t got;

	if (mutex_lock_killable(&query->lock))
		return -EINTR;

	take_left_over(query);
	/* Until all else is read, more of a line may come after a short write. */
	if (!query->end)
		finish_line(query);

	start = query->start;
	got = simple_read_from_buffer(buffer, size, &start, query->rows, query->end);
	query->start = start;
	if (query->start == query->end) {
		query->start = 0;
		query->end = 0;
	}
	mutex_unlock(&query->lock);
	return got;
}

static int query_open(struct inode *inode, struct file *file)
{
	int err = tp_files_check_open();
	struct query *query;

	if (err)
		return err;
	query = kvmalloc(sizeof(*query), GFP_KERNEL | __GFP_NOWARN);
	if (!query)
		return -ENOMEM;
	memset(query, 0, offsetof(struct query, rows));
	mutex_init(&query->lock);
	file->private_data = query;
	return 0;
}

static int query_release(struct inode *inode, struct file *file)
{
	struct query *query = file->private_data;

	finish_line(query);
	if (query->asked && query->end)
		query = xchg(&left_over, query);
	kvfree(query);
	return 0;
}

const struct file_operations tp_query_fops = {
	.owner = THIS_MODULE,
	.open = query_open,
	.read = query_read,
	.write = query_write,
	.llseek = noop_llseek,
	.release = query_release,
};

void tp_query_exit(void)
{
	kvfree(left_over);
}
