/* SPDX-License-Identifier: GPL-2.0 */
/* Which tasks' samples are counted. */
#ifndef TYPEPROF_SAMPLE_FILTER_H
#define TYPEPROF_SAMPLE_FILTER_H

#include <linux/cgroup.h>
#include <linux/sched/signal.h>

/* Each may be NULL, which admits all, and holds a reference. */
struct tp_filter {
	struct pid *process;
	struct pid *ancestor;
	struct cgroup *cgroup;
};

/*
 * Look up what the user named, in the caller's namespaces.  0 and "" give NULL,
 * and a failure is logged.  Context: process.
 */
struct pid *tp_filter_get_process(const char *parameter, pid_t nr);
struct cgroup *tp_filter_get_cgroup(const char *path);

/* Take one more reference to each. */
void tp_filter_hold(const struct tp_filter *filter);
void tp_filter_put(struct tp_filter *filter);

/* The tests that take more than a comparison.  Context: any. */
bool tp_filter_admits_family(const struct tp_filter *filter);

/* Context: any. */
static inline bool tp_filter_admits_current(const struct tp_filter *filter)
{
	return (!filter->process || task_tgid(current) == filter->process) &&
	       (!((unsigned long)filter->ancestor | (unsigned long)filter->cgroup) ||
		tp_filter_admits_family(filter));
}

#endif
