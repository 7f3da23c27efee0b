/* SPDX-License-Identifier: GPL-2.0 */
/* What the data addresses of samples add to what their code says. */
#ifndef TYPEPROF_COUNT_REFINE_H
#define TYPEPROF_COUNT_REFINE_H

/*
 * Derive each open tally's finding from its named one.  One tally's address
 * may tell what another's cache holds, so they are all done together.
 *
 * Context: process, with the analysis lock held.
 */
void tp_refine_tallies(void);

#endif
