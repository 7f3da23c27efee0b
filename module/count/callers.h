/* SPDX-License-Identifier: GPL-2.0 */
/* The return addresses on a sample's stack, as far as its owner needs them. */
#ifndef TYPEPROF_COUNT_CALLERS_H
#define TYPEPROF_COUNT_CALLERS_H

#include "table.h"

/*
 * Fill in the callers of @key, and its flags about them, for a sample that has
 * a stack.  Context: NMI, or with interrupts off.
 */
void tp_find_callers(const struct tp_sample *sample, const struct tp_site *site,
		     struct tp_key *key);

#endif
