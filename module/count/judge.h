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

/* The TP_WANTS_* that would improve on what is @known of an access, but for callers. */
u8 tp_evidence_wanted(const struct tp_unit *unit, const struct tp_answer *known,
		      const struct tp_charge *charge);

/*
 * A site's first sample came with callers in case they were needed.  If they
 * are not, its tally serves for all samples, so that most sites need only one.
 */
void tp_adopt_as_bare(struct tp_tally *tally);

#endif
