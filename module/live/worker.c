// SPDX-License-Identifier: GPL-2.0
#include <linux/completion.h>
#include <linux/irq_work.h>

#include "live/worker.h"

/* The resolver keeps only its last function, so a job is not interrupted at every step. */
#define SLICE_MS		10

#define SHARE_INTERVAL_NS	(40 * NSEC_PER_MSEC)
#define MIN_SHARE_PERCENT	40
#define MAX_SHARE_PERCENT	75
/* This multiplies a task's weight by 2.4, which cannot leap from one bound to the other. */
#define NICE_STEP		4

struct job {
	struct kthread_work work;
	tp_step_fn *step;
	void *context;
	struct completion done;
	int result;
};

struct task_struct *tp_worker __read_mostly;

static struct kthread_worker queue;
static struct job background;

/* Protects these two, and changes of the worker's priority. */
static DEFINE_SPINLOCK(priority_lock);
static unsigned int nr_waiters;
/* What the priority goes back to when nobody waits. */
static int background_nice;

static void step_priority(int step)
{
	int nice;

	spin_lock(&priority_lock);
	nice = clamp(task_nice(current) + step, MIN_NICE, 0);
	set_user_nice(current, nice);
	if (!nr_waiters)
		background_nice = nice;
	spin_unlock(&priority_lock);
}

/*
 * Whoever waits for the analysis must get it on a busy machine too, without it
 * taking a CPU over.  So the worker gives itself the lowest priority, from normal
 * up, at which it has about half of one.
 */
static void keep_share(void)
{
	static u64 since, runtime;
	u64 now = ktime_get_ns(), elapsed = now - since;
	u64 used = current->se.sum_exec_runtime - runtime;

	if (elapsed < SHARE_INTERVAL_NS)
		return;
	if (used * 100 < elapsed * MIN_SHARE_PERCENT)
		step_priority(-NICE_STEP);
	else if (used * 100 > elapsed * MAX_SHARE_PERCENT)
		step_priority(NICE_STEP);
	since = now;
	runtime += used;
}

static void run_slice(struct kthread_work *work)
{
	unsigned long end = jiffies + msecs_to_jiffies(SLICE_MS);
	struct job *job = container_of(work, struct job, work);

	do {
		job->result = job->step(job->context);
		cond_resched();
	} while (job->result == TP_MORE && time_before(jiffies, end));
	keep_share();

	/* A job that is being cancelled is not queued again. */
	if (job->result == TP_MORE)
		kthread_queue_work(&queue, work);
	else
		complete(&job->done);
}

/* A short job would be over before keep_share() had noticed a crowd. */
static void begin_waiting(void)
{
	spin_lock(&priority_lock);
	nr_waiters++;
	set_user_nice(tp_worker, MIN_NICE);
	spin_unlock(&priority_lock);
}

static void end_waiting(void)
{
	spin_lock(&priority_lock);
	if (!--nr_waiters)
		set_user_nice(tp_worker, background_nice);
	spin_unlock(&priority_lock);
}

static int run(tp_step_fn *step, void *context, unsigned int state)
{
	struct job job = { .step = step, .context = context };

	kthread_init_work(&job.work, run_slice);
	init_completion(&job.done);
	begin_waiting();
	kthread_queue_work(&queue, &job.work);
	if (wait_for_completion_state(&job.done, state)) {
		kthread_cancel_work_sync(&job.work);
		job.result = -EINTR;
	}
	end_waiting();
	return job.result;
}

int tp_worker_run(tp_step_fn *step, void *context)
{
	return run(step, context, TASK_UNINTERRUPTIBLE);
}

int tp_worker_run_killable(tp_step_fn *step, void *context)
{
	return run(step, context, TASK_KILLABLE);
}

static void queue_background(struct irq_work *work)
{
	kthread_queue_work(&queue, &background.work);
}

static DEFINE_IRQ_WORK(wake_up_work, queue_background);

void tp_worker_wake(void)
{
	irq_work_queue(&wake_up_work);
}

int tp_worker_start(tp_step_fn *step)
{
	background.step = step;
	kthread_init_work(&background.work, run_slice);
	init_completion(&background.done);
	kthread_init_worker(&queue);
	tp_worker = kthread_run(kthread_worker_fn, &queue, KBUILD_MODNAME);
	return PTR_ERR_OR_ZERO(tp_worker);
}

void tp_worker_stop(void)
{
	begin_waiting();
	kthread_stop(tp_worker);
	irq_work_sync(&wake_up_work);
}
