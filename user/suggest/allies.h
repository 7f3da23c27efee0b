/* SPDX-License-Identifier: GPL-2.0 */
/* The functions that cannot suffer from a member's writes, as only the writer runs them there. */
#ifndef TYPEPROF_USER_SUGGEST_ALLIES_H
#define TYPEPROF_USER_SUGGEST_ALLIES_H

#include "suggest/usage.h"

/*
 * Fill the allies of the use with the index @writer.  @indexes leads from the profile's members
 * to the index of their use plus one, and @contended is from tp_find_contended().
 */
void tp_find_allies(struct tp_usage *usage, int writer, GHashTable *indexes,
		    const GPtrArray *contended);

#endif
