/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What a sample's callers add to the verdict on its instruction.
 *
 * Context: process, with the analysis lock held.
 */
#ifndef TYPEPROF_COUNT_TALLY_H
#define TYPEPROF_COUNT_TALLY_H

#include "table.h"

/* Set the tally's named finding.  Its site is judged first if it is stale. */
void tp_judge_tally(struct tp_tally *tally);

/* Judge a new tally only if that tells the handler how far to unwind. */
void tp_advise_tally(struct tp_tally *tally);

#endif
