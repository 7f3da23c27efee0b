/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What the code says about a sample: first its instruction, then its callers.
 *
 * Context: process, with the analysis lock held.
 */
#ifndef TYPEPROF_COUNT_JUDGE_H
#define TYPEPROF_COUNT_JUDGE_H

#include "table.h"

/* Set the site's verdict, and tell the handler what to gather from now on. */
void tp_judge_site(struct tp_site *site);

/* Set the tally's named finding.  Its site is judged first if it is stale. */
void tp_judge_tally(struct tp_tally *tally);

/* Judge a new tally only if that tells the handler how far to unwind. */
void tp_advise_tally(struct tp_tally *tally);

#endif
