// SPDX-License-Identifier: GPL-2.0
#include <linux/fs.h>
#include <linux/kernfs.h>
#include <linux/magic.h>
#include <linux/seq_file.h>
#include <linux/workqueue.h>

#include "../compat.h"
#include "memory.h"
#include "sysfs.h"

static void *read_whole(struct file *file, size_t *size)
{
	loff_t position = 0;
	ssize_t got = 1;
	void *data;

	*size = i_size_read(file_inode(file));
	data = tp_alloc(*size);
	if (!data)
		return ERR_PTR(-ENOMEM);

	while (position < *size && got > 0)
		got = kernel_read(file, data + position, *size - position, &position);
	if (got > 0)
		return data;

	tp_free(data);
	return ERR_PTR(got ?: -EIO);
}

/*
 * Each open sysfs file has a mutex, and lockdep takes them all for one.  Our locks
 * nest inside that of a parameter's file and outside that of @file, which nobody
 * else can take, so tell the two apart.
 */
static void set_private_lock_class(struct file *file)
{
	static struct lock_class_key key;
	struct kernfs_open_file *open_file __maybe_unused;
	struct seq_file *seq = file->private_data;

	if (!IS_ENABLED(CONFIG_LOCKDEP) || file_inode(file)->i_sb->s_magic != SYSFS_MAGIC ||
	    !S_ISREG(file_inode(file)->i_mode))
		return;
	open_file = seq->private;
	lockdep_set_class(&open_file->mutex, &key);
}

static void *read_file(const char *path, size_t *size)
{
	struct file *file = filp_open(path, O_RDONLY, 0);
	void *data;

	if (IS_ERR(file))
		return ERR_CAST(file);
	set_private_lock_class(file);
	data = read_whole(file, size);
	filp_close(file, NULL);
	return data;
}

struct sysfs_request {
	struct work_struct work;
	const char *path;
	size_t *size;
	void *data;
};

static void serve_request(struct work_struct *work)
{
	struct sysfs_request *request = container_of(work, struct sysfs_request, work);

	scoped_with_init_fs()
		request->data = read_file(request->path, request->size);
}

/*
 * The task that first needs a module may be confined, in a container without
 * /sys, or exiting and without a root at all.  So a kernel thread reads for it.
 */
void *tp_sysfs_read(const char *path, size_t *size)
{
	struct sysfs_request request = { .path = path, .size = size };

	INIT_WORK_ONSTACK(&request.work, serve_request);
	/* Not the unbound queue, whose slots modprobes may fill while they wait for us. */
	queue_work(system_long_wq, &request.work);
	flush_work(&request.work);
	destroy_work_on_stack(&request.work);
	return request.data;
}
