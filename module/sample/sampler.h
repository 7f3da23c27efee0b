/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The source of samples, as the rest of the module sees it.  Everything here
 * runs in process context and takes the sampler's lock.  Only
 * tp_sampler_describe() may be called with the update lock held, and nothing
 * with the analysis lock.
 */
#ifndef TYPEPROF_SAMPLE_SAMPLER_H
#define TYPEPROF_SAMPLE_SAMPLER_H

#include "config.h"

typedef void tp_emit_fn(void *context, const char *key, const char *value);

/* The tables must be ready.  A failure is explained in the kernel log. */
int tp_sampler_start(void);
/* Stop for good.  No handler is running when this returns. */
void tp_sampler_stop(void);

void tp_sampler_get_config(struct tp_config *config);

/*
 * Switch to @config, or log why not and go on as before.  Only the names in
 * @written, a mask of TP_CONFIG_*, are looked up anew: a process that has since
 * exited is no reason to refuse another rate.  Before tp_sampler_start(),
 * @config is only remembered.
 */
int tp_sampler_set_config(const struct tp_config *config, unsigned int written);

/* Zero the counts, and the time and throttling that go with them. */
void tp_sampler_reset(void);

/* Call @emit for each of the sampler's lines in "status" and "profile". */
void tp_sampler_describe(tp_emit_fn *emit, void *context);

#endif
