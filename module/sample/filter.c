// SPDX-License-Identifier: GPL-2.0
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/magic.h>
#include <linux/namei.h>

#include "sample/filter.h"

/* It bounds the time that a handler takes. */
#define MAX_ANCESTORS	128

struct pid *tp_filter_get_process(const char *parameter, pid_t nr)
{
	struct task_struct *task;
	struct pid *process;

	if (!nr)
		return NULL;

	rcu_read_lock();
	task = pid_task(find_vpid(nr), PIDTYPE_PID);
	process = task ? get_task_pid(task, PIDTYPE_TGID) : NULL;
	rcu_read_unlock();
	if (process)
		return process;

	pr_err("%s=%d: no such process\n", parameter, nr);
	return ERR_PTR(-EINVAL);
}

#ifdef CONFIG_CGROUPS
/* By its directory, wherever cgroup2 is mounted. */
static struct cgroup *get_mounted_cgroup(const char *name)
{
	struct cgroup *cgroup = ERR_PTR(-ENOENT);
	struct path path;

	if (kern_path(name, LOOKUP_FOLLOW | LOOKUP_DIRECTORY, &path))
		return cgroup;
	if (path.dentry->d_sb->s_magic == CGROUP2_SUPER_MAGIC)
		cgroup = cgroup_get_from_id(d_inode(path.dentry)->i_ino);
	path_put(&path);
	return cgroup;
}

static struct cgroup *get_cgroup(const char *name)
{
	struct cgroup *cgroup = cgroup_get_from_path(name);

	return IS_ERR(cgroup) ? get_mounted_cgroup(name) : cgroup;
}
#else
static struct cgroup *get_cgroup(const char *name)
{
	return ERR_PTR(-ENOENT);
}
#endif

struct cgroup *tp_filter_get_cgroup(const char *path)
{
	struct cgroup *cgroup = *path ? get_cgroup(path) : NULL;

	if (!IS_ERR(cgroup))
		return cgroup;

	pr_err("cgroup=%s: no such group in the cgroup v2 hierarchy\n", path);
	return ERR_PTR(-EINVAL);
}

void tp_filter_hold(const struct tp_filter *filter)
{
	get_pid(filter->process);
	get_pid(filter->ancestor);
#ifdef CONFIG_CGROUPS
	if (filter->cgroup)
		cgroup_get(filter->cgroup);
#endif
}

void tp_filter_put(struct tp_filter *filter)
{
	put_pid(filter->process);
	put_pid(filter->ancestor);
#ifdef CONFIG_CGROUPS
	if (filter->cgroup)
		cgroup_put(filter->cgroup);
#endif
	*filter = (struct tp_filter) {};
}

static bool descends_from(const struct pid *ancestor)
{
	struct task_struct *task = current;
	unsigned int depth;

	/* A task that has been released may have outlived its parent. */
	for (depth = 0; depth < MAX_ANCESTORS && task->pid && pid_alive(task); depth++) {
		task = rcu_dereference_raw(task->real_parent);
		if (task_tgid(task) == ancestor)
			return true;
	}
	return false;
}

bool tp_filter_admits_family(const struct tp_filter *filter)
{
	bool admitted;

	rcu_read_lock();
	admitted = (!filter->cgroup || task_under_cgroup_hierarchy(current, filter->cgroup)) &&
		   (!filter->ancestor || descends_from(filter->ancestor));
	rcu_read_unlock();
	return admitted;
}
