/* SPDX-License-Identifier: GPL-2.0 */
/* What hot functions use in a struct and beside it, though no sample was charged to it there. */
#ifndef TYPEPROF_USER_SUGGEST_UNSAMPLED_H
#define TYPEPROF_USER_SUGGEST_UNSAMPLED_H

#include "suggest/usage.h"

/*
 * Add that to @usage, which has the sampled uses of @type.  @hot is from tp_hot_functions_of().
 * Returns false if there are too many structs around and within it to look at.
 */
bool tp_add_unsampled(struct tp_usage *usage, struct tp_profile *profile, struct tp_type *type,
		      GHashTable *hot);

#endif
