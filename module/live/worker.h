/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The worker is the one thread that runs the analysis.  The images, their units,
 * the resolver and all of attribute/ belong to it, so they need no lock.  Others
 * hand it jobs.  A job is a series of steps, and other jobs run between its steps.
 * Only the symbols and types of vmlinux, which never change, are for anyone to read.
 */
#ifndef TYPEPROF_LIVE_WORKER_H
#define TYPEPROF_LIVE_WORKER_H

#include <linux/kthread.h>
#include <linux/preempt.h>
#include <linux/sched.h>

/* Returns 0 or -errno, which ends the job, or this for another step. */
typedef int tp_step_fn(void *context);
#define TP_MORE		1

/*
 * @background is the job that tp_worker_wake() starts.
 * Context of these two: the module's init and exit.
 */
int tp_worker_start(tp_step_fn *background);
void tp_worker_stop(void);

/* Context: any, NMI too. */
void tp_worker_wake(void);

/*
 * Have a job run, and return its result.  The second gives up between two steps,
 * with -EINTR, if the caller is killed.  Context: process, but not the worker.
 */
int tp_worker_run(tp_step_fn *step, void *context);
int tp_worker_run_killable(tp_step_fn *step, void *context);

extern struct task_struct *tp_worker;

/* Whether a sample interrupted the worker itself.  Context: the handler. */
static inline bool tp_interrupted_worker(void)
{
	return current == tp_worker && hardirq_count() <= HARDIRQ_OFFSET && !in_serving_softirq();
}

#endif
