// SPDX-License-Identifier: GPL-2.0
#include <linux/atomic.h>
#include <linux/mutex.h>
#include <linux/rcupdate.h>

#include "lock.h"

static DEFINE_MUTEX(analysis_lock);
/* Those who wait for it, but for the background thread. */
static atomic_t waiters;
/* That thread holds it, or is in the queue for it. */
static bool background_contends;

struct task_struct *tp_live_holder;
struct task_struct *tp_live_background;

/* On a busy CPU, a holder at the lowest priority would hardly get to unlock. */
static void hurry_background(void)
{
	struct task_struct *task;

	rcu_read_lock();
	task = READ_ONCE(tp_live_background);
	if (task && READ_ONCE(background_contends))
		set_user_nice(task, 0);
	rcu_read_unlock();
}

void tp_live_lock(void)
{
	if (current == READ_ONCE(tp_live_background)) {
		/* Either we see a waiter or it sees us; pairs with the barrier below. */
		smp_store_mb(background_contends, true);
		if (atomic_read(&waiters))
			set_user_nice(current, 0);
		mutex_lock(&analysis_lock);
	} else if (!mutex_trylock(&analysis_lock)) {
		atomic_inc(&waiters);
		/* Pairs with the barrier above. */
		smp_mb__after_atomic();
		hurry_background();
		mutex_lock(&analysis_lock);
		atomic_dec(&waiters);
	}
	WRITE_ONCE(tp_live_holder, current);
}

void tp_live_unlock(void)
{
	WRITE_ONCE(tp_live_holder, NULL);
	mutex_unlock(&analysis_lock);
	if (current == READ_ONCE(tp_live_background)) {
		WRITE_ONCE(background_contends, false);
		set_user_nice(current, MAX_NICE);
	}
}

void tp_live_assert_locked(void)
{
	lockdep_assert_held(&analysis_lock);
}

void tp_live_relax(void)
{
	if (atomic_read(&waiters)) {
		tp_live_unlock();
		tp_live_lock();
	}
	cond_resched();
}

void tp_live_set_background(struct task_struct *task)
{
	/* A task_struct is freed by RCU, so hurry_background() may still use it. */
	WRITE_ONCE(tp_live_background, task);
}
