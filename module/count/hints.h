/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What to gather at instructions that have yet to be sampled.  Analysing a
 * function costs as much as a thousand samples, so it is done once for all its
 * instructions, and a site that is added later starts from its hint.  Hints
 * describe only the code, so they outlast a reset.
 */
#ifndef TYPEPROF_COUNT_HINTS_H
#define TYPEPROF_COUNT_HINTS_H

#include "table.h"

/* Context: process. */
int tp_hints_init(void);
void tp_hints_exit(void);

/*
 * Remember that the site with @key is charged to @charge, and wants the evidence
 * in @wants.  A hint may be dropped at any time, and is replaced only while it
 * wants advice.  Context: the analysis lock.
 */
void tp_hint_add(u64 key, const struct tp_charge *charge, u8 wants, u32 chain_seed);
void tp_hints_clear(void);

/* Tell the handler what to gather at @site, if there is a hint.  Context: any. */
bool tp_hint_apply(u64 key, struct tp_site *site);

#endif
