// SPDX-License-Identifier: GPL-2.0
#include <linux/kthread.h>
#include <linux/wait.h>

#include "image.h"
#include "learner.h"
#include "lock.h"

#define SHARE_INTERVAL_NS	(40 * NSEC_PER_MSEC)
#define MIN_SHARE_PERCENT	40
#define MAX_SHARE_PERCENT	75
/* This multiplies a task's weight by 2.4, which cannot leap from one bound to the other. */
#define NICE_STEP		4

/* The start of an interval, and how long the thread had run by then. */
struct share {
	u64 since;
	u64 runtime;
};

static struct task_struct *learner;
static DECLARE_WAIT_QUEUE_HEAD(idle);
/* Written under the analysis lock. */
static bool has_work = true;

struct tp_image *tp_learner_image(void)
{
	struct tp_image *image;

	tp_live_assert_locked();
	list_for_each_entry(image, &tp_images, list)
		if (image->unit && !image->learned)
			return image;
	return NULL;
}

void tp_learner_wake(void)
{
	WRITE_ONCE(has_work, true);
	wake_up(&idle);
}

static struct share share_from_now(void)
{
	return (struct share) { ktime_get_ns(), current->se.sum_exec_runtime };
}

/*
 * Whoever waits for the analysis must get it on a busy machine too, without it
 * taking a CPU over.  So the thread gives itself the lowest priority, from normal
 * up, at which it has about half of one.
 */
static void keep_share(struct share *share)
{
	u64 now = ktime_get_ns(), elapsed = now - share->since;
	u64 used = current->se.sum_exec_runtime - share->runtime;

	if (elapsed < SHARE_INTERVAL_NS)
		return;
	if (used * 100 < elapsed * MIN_SHARE_PERCENT)
		set_user_nice(current, max(task_nice(current) - NICE_STEP, MIN_NICE));
	else if (used * 100 > elapsed * MAX_SHARE_PERCENT)
		set_user_nice(current, min(task_nice(current) + NICE_STEP, 0));
	*share = share_from_now();
}

static int learn(void *unused)
{
	struct share share = share_from_now();

	while (!kthread_should_stop()) {
		struct tp_image *image;

		tp_live_lock();
		image = tp_learner_image();
		if (image)
			tp_image_learn(image);
		else
			WRITE_ONCE(has_work, false);
		tp_live_unlock();

		cond_resched();
		keep_share(&share);
		if (image)
			continue;
		wait_event_idle(idle, READ_ONCE(has_work) || kthread_should_stop());
		share = share_from_now();
	}
	return 0;
}

int tp_learner_start(void)
{
	learner = kthread_create(learn, NULL, KBUILD_MODNAME);
	if (IS_ERR(learner))
		return PTR_ERR(learner);

	WRITE_ONCE(tp_live_background, learner);
	wake_up_process(learner);
	return 0;
}

void tp_learner_stop(void)
{
	kthread_stop(learner);
}
