/* SPDX-License-Identifier: GPL-2.0 */
/* The names that --struct and --function accept, and what to say about others. */
#ifndef TYPEPROF_USER_ANALYSIS_NAMES_H
#define TYPEPROF_USER_ANALYSIS_NAMES_H

#include "profile/profile.h"

/* These return sorted arrays of others' strings.  @profile may be NULL for types. */
GPtrArray *tp_type_names(const struct tp_profile *profile, const GPtrArray *btfs);
GPtrArray *tp_function_names(const struct tp_profile *profile);

/* "did you mean a, b or c?" with those of @names that are close to @name; else NULL. */
char *tp_did_you_mean(const GPtrArray *names, const char *name);

#endif
