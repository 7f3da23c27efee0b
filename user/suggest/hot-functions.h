/* SPDX-License-Identifier: GPL-2.0 */
/* The functions whose accesses advice has to respect, sampled or not. */
#ifndef TYPEPROF_USER_SUGGEST_HOT_FUNCTIONS_H
#define TYPEPROF_USER_SUGGEST_HOT_FUNCTIONS_H

#include "profile/profile.h"

/* Ask the loaded module for the static answers that advice can use. */
void tp_read_hot_functions(struct tp_profile *profile);

/* Whether so many of the samples of @type are more than a stray few. */
bool tp_is_common(const struct tp_type *type, u64 samples);
/* The set of the interned names of those that run often enough to matter for @type. */
GHashTable *tp_hot_functions_of(const struct tp_profile *profile, const struct tp_type *type);

#endif
