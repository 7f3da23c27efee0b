// SPDX-License-Identifier: GPL-2.0
#include <linux/atomic.h>
#include <linux/mutex.h>

#include "lock.h"

static DEFINE_MUTEX(analysis_lock);
static atomic_t waiters;

struct task_struct *tp_live_holder;
struct task_struct *tp_live_background;

void tp_live_lock(void)
{
	atomic_inc(&waiters);
	mutex_lock(&analysis_lock);
	atomic_dec(&waiters);
	WRITE_ONCE(tp_live_holder, current);
}

void tp_live_unlock(void)
{
	WRITE_ONCE(tp_live_holder, NULL);
	mutex_unlock(&analysis_lock);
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
