/* SPDX-License-Identifier: GPL-2.0 */
/* The source of samples, as the rest of the module sees it.  Context: process. */
#ifndef TYPEPROF_SAMPLE_SAMPLER_H
#define TYPEPROF_SAMPLE_SAMPLER_H

#include "sample/config.h"
#include "sample/x86/pmu.h"

/* The table and the images must be ready.  A failure is explained in the kernel log. */
int tp_sampler_start(void);
/* Stop for good.  No handler is running when this returns. */
void tp_sampler_stop(void);

/* Returns 0, or -EINTR if the caller is killed. */
int tp_sampler_get_config(struct tp_config *config);

/*
 * Switch to @config, or log why not and go on as before.  Only the names in
 * @written, a mask of TP_CONFIG_*, are looked up anew: a process that has since
 * exited is no reason to refuse another rate.  Before tp_sampler_start(),
 * @config is only remembered.
 */
int tp_sampler_set_config(const struct tp_config *config, unsigned int written);

/**
 * struct tp_sampler_status - what the counts are of
 * @config: as the user wrote it
 * @recording: the number of the reset that began them
 * @kind: the event, never TP_EVENT_AUTO
 * @mechanism: the least precise that any CPU has used
 * @freq: samples a second, or 0 if @period applies
 * @period: events per sample
 * @turns: as in struct tp_watch
 * @duration: for how long samples were taken
 */
struct tp_sampler_status {
	struct tp_config config;
	u64 recording;
	enum tp_event_kind kind;
	enum tp_mechanism mechanism;
	u64 freq;
	u64 period;
	u32 turns;
	ktime_t duration;
};

/* It waits for no change that is under way. */
void tp_sampler_get_status(struct tp_sampler_status *status);

#endif
