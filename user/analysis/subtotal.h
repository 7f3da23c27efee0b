/* SPDX-License-Identifier: GPL-2.0 */
/* Samples added up by member, function, global variable or CPU. */
#ifndef TYPEPROF_USER_ANALYSIS_SUBTOTAL_H
#define TYPEPROF_USER_ANALYSIS_SUBTOTAL_H

#include "profile/profile.h"

/**
 * struct tp_subtotal - the samples that have something in common
 * @name: of the member, the function or the variable; empty for a CPU
 * @counts: their sum
 * @member: by member, that member
 * @sites: by member or function, the struct tp_site in it, hottest first
 * @cpu: by CPU, its number
 */
struct tp_subtotal {
	const char *name;
	struct tp_counts counts;
	const struct tp_member *member;
	GPtrArray *sites;
	u32 cpu;
};

/* Arrays of struct tp_subtotal.  This one has @function's part of each of @members, if any. */
GPtrArray *tp_sum_by_member(const GPtrArray *members, const char *function);
/* These two are hottest first.  A variable counts whether or not its type is known. */
GPtrArray *tp_sum_by_function(const GPtrArray *sites, enum tp_sort sort);
GPtrArray *tp_sum_by_global(const GPtrArray *types, enum tp_sort sort);
/* In order of number. */
GPtrArray *tp_sum_by_cpu(const struct tp_member *const *members, guint count);

/* "name", "name.isra.0" and "name.cold" are parts of "name".  @symbol may be NULL. */
bool tp_is_part_of(const char *symbol, const char *function);
/* Whether @site is in @function or in a helper that it called.  NULL is any function. */
bool tp_site_belongs_to(const struct tp_site *site, const char *function);

#endif
