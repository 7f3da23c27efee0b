/* SPDX-License-Identifier: GPL-2.0 */
/*
 * From what the user asked for to counters that work.  Each refusal is
 * explained in the kernel log.  Context: process.
 */
#ifndef TYPEPROF_SAMPLE_PLAN_H
#define TYPEPROF_SAMPLE_PLAN_H

#include "sample/config.h"
#include "sample/session.h"

/* Returns 0, or -EPERM if lockdown forbids @config. */
int tp_plan_check_lockdown(const struct tp_config *config);

/*
 * Bring @plan up to date with the @written parts of @config.  New references go
 * into both @plan and @taken, even on failure; the old ones stay the caller's.
 */
int tp_plan_update(struct tp_plan *plan, const struct tp_config *config, unsigned int written,
		   struct tp_filter *taken);

/* As tp_session_create(), but "auto" or "sharing" in @plan becomes the best that works. */
struct tp_session *tp_plan_open(struct tp_plan *plan, const struct tp_event *event);

#endif
