/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The least analysis that spares the handler from gathering everything.  Naming
 * what a sample touched can wait until somebody reads the counts.
 *
 * Context: process, with the analysis lock held.
 */
#ifndef TYPEPROF_COUNT_ADVISE_H
#define TYPEPROF_COUNT_ADVISE_H

#include "table.h"

/*
 * Tell the handler how to find the data address at a new site.  That needs no
 * types, so it is quick, and it cannot be made up for later.  Returns
 * whether that left new hints, for all of its function.
 */
bool tp_sketch_site(struct tp_site *site);

/* Tell the handler what to gather at a new site. */
void tp_advise_site(struct tp_site *site);

/* Tell it how far to unwind for samples like those of a new tally. */
void tp_advise_tally(struct tp_tally *tally);

#endif
