// SPDX-License-Identifier: GPL-2.0
#include <linux/kthread.h>
#include <linux/wait.h>

#include "image.h"
#include "learner.h"
#include "lock.h"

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

static int learn(void *unused)
{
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
		wait_event_idle(idle, READ_ONCE(has_work) || kthread_should_stop());
	}
	return 0;
}

int tp_learner_start(void)
{
	learner = kthread_create(learn, NULL, KBUILD_MODNAME);
	if (IS_ERR(learner))
		return PTR_ERR(learner);

	set_user_nice(learner, MAX_NICE);
	tp_live_set_background(learner);
	wake_up_process(learner);
	return 0;
}

void tp_learner_stop(void)
{
	/* rmmod must not wait for a thread that busy CPUs starve. */
	tp_live_lock();
	tp_live_set_background(NULL);
	tp_live_unlock();
	set_user_nice(learner, 0);
	kthread_stop(learner);
}
