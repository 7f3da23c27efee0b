/* SPDX-License-Identifier: GPL-2.0 */
/* The handler's way into the surveys of vmlinux and of the sampled modules. */
#ifndef TYPEPROF_COUNT_GUIDE_H
#define TYPEPROF_COUNT_GUIDE_H

#include "../live/image.h"
#include "resolve/hints/hints.h"
#include "table.h"

/*
 * Let the handler use a loaded image's survey, if it does not yet and there is
 * memory; and stop that, waiting for any handler.  Context: the analysis lock.
 */
void tp_guide_add(const struct tp_image *image);
void tp_guide_remove(const struct tp_image *image);

/* Give a site that is older than its survey what only that knows.  Context: likewise. */
void tp_guide_catch_up(struct tp_site *site);

/* No handler may be running.  Context: process. */
void tp_guide_exit(void);

/*
 * Fill in what to gather at a new site with @key, if a survey knows.
 * Context of both: NMI, or with interrupts off.
 */
bool tp_guide_site(u64 key, struct tp_site *site);
enum tp_relay tp_guide_relay(unsigned long return_address);

#endif
