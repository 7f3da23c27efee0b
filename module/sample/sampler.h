/* SPDX-License-Identifier: GPL-2.0 */
/* The source of samples, as the rest of the module sees it.  Context: process. */
#ifndef TYPEPROF_SAMPLE_SAMPLER_H
#define TYPEPROF_SAMPLE_SAMPLER_H

#include "sample/config.h"
#include "sample/session.h"

/* The table and the images must be ready.  A failure is explained in the kernel log. */
int tp_sampler_start(void);
/* Stop for good.  No handler is running when this returns. */
void tp_sampler_stop(void);

/* Returns 0, or -EINTR if the caller is killed. */
int tp_sampler_get_config(struct tp_config *config);

/*
 * Take the parts in @written, a mask of TP_CONFIG_*, from @config, or log why not and
 * go on as before.  Only their names are looked up anew: a process that has since
 * exited is no reason to refuse another rate.  Before tp_sampler_start(), they are
 * only remembered.
 */
int tp_sampler_set_config(const struct tp_config *config, unsigned int written);

/*
 * Make the calling process the recorder, or fail with -EBUSY or -EINTR.  If it writes any
 * parameter but "reset", the release stops sampling, keeps the counts and undoes those
 * writes.  The caller must hold a reference to the module until then.
 */
int tp_sampler_claim(void);
void tp_sampler_release(void);
/* Its id in the caller's namespace, 0 if it has none there, or -ESRCH.  It does not sleep. */
pid_t tp_sampler_recorder(void);

/**
 * struct tp_sampler_status - what the counts are of
 * @config: as the user wrote it
 * @recording: the number of the reset that began them
 * @kind: the event, or the one that was chosen for it
 * @quality: of its samples
 * @period: events per sample, unless @quality has a frequency
 * @turns: as in struct tp_watch
 * @duration: for how long samples were taken
 */
struct tp_sampler_status {
	struct tp_config config;
	u64 recording;
	enum tp_event_kind kind;
	struct tp_quality quality;
	u64 period;
	u32 turns;
	ktime_t duration;
};

/* It waits for no change that is under way. */
void tp_sampler_get_status(struct tp_sampler_status *status);

/*
 * If the event has yielded no @samples, or nearly only @discarded ones, a sentence with
 * the likely cause; else NULL.
 */
const char *tp_sampler_problem(const struct tp_sampler_status *status, u64 samples, u64 discarded);

#endif
