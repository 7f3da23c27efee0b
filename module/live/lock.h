/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The analysis lock.  It covers the images, their units, the resolver and all
 * that the counting code derives from them.  The handler never takes it.
 */
#ifndef TYPEPROF_LIVE_LOCK_H
#define TYPEPROF_LIVE_LOCK_H

#include <linux/preempt.h>
#include <linux/sched.h>

/* Context: process. */
void tp_live_lock(void);
void tp_live_unlock(void);
void tp_live_assert_locked(void);

/* In a long job, let others have the CPU and the lock.  Modules may go. */
void tp_live_relax(void);

/* The task that holds the lock, and the thread that learns. */
extern struct task_struct *tp_live_holder, *tp_live_background;

/* Whether a sample interrupted the analysis itself.  Context: the handler. */
static inline bool tp_live_is_analysing(void)
{
	return (current == READ_ONCE(tp_live_holder) ||
		current == READ_ONCE(tp_live_background)) &&
	       hardirq_count() <= HARDIRQ_OFFSET && !in_serving_softirq();
}

#endif
