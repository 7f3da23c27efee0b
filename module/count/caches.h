/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What slab caches hold, as learned from the accesses to their objects that
 * were resolved statically.  Context: process, with the analysis lock held.
 */
#ifndef TYPEPROF_COUNT_CACHES_H
#define TYPEPROF_COUNT_CACHES_H

#include "../live/region.h"
#include "finding.h"

int tp_caches_init(void);
void tp_caches_exit(void);

/* Learn afresh from all tallies. */
void tp_caches_learn(void);

/* The type in @region's cache and where it starts in an object, or NULL. */
const struct tp_type *tp_cache_type(const struct tp_region *region, u32 *start);

#endif
