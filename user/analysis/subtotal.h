/* SPDX-License-Identifier: GPL-2.0 */
/* Samples added up by member, function, global variable, CPU, path or process. */
#ifndef TYPEPROF_USER_ANALYSIS_SUBTOTAL_H
#define TYPEPROF_USER_ANALYSIS_SUBTOTAL_H

#include "profile/profile.h"

/**
 * struct tp_subtotal - the samples that have something in common
 * @name: of the member, function, variable, path or process; empty for a CPU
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

/* Whether any recording has details of this kind, and how many samples found their table full. */
bool tp_has_details(const struct tp_profile *profile, enum tp_detail_kind kind);
u64 tp_lost_details(const struct tp_profile *profile, enum tp_detail_kind kind);
/* Add the struct tp_detail of @member, or of those that were added up into it, to @details. */
void tp_gather_details(const struct tp_member *member, enum tp_detail_kind kind,
		       GPtrArray *details);
/*
 * By path or by process, hottest first.  Samples without that detail are under
 * "[table-full]" or "[unknown]".  With a @function, only the paths through it count.
 */
GPtrArray *tp_sum_by_detail(const struct tp_profile *profile, const struct tp_member *const *members,
			    guint count, enum tp_detail_kind kind, const char *function,
			    enum tp_sort sort);

static inline struct tp_counts tp_part_counts(const struct tp_cpu_counts *part)
{
	return (struct tp_counts) { part->samples, part->weight, part->reads, part->writes };
}

/* "name", "name.isra.0" and "name.cold" are parts of "name".  @symbol may be NULL. */
bool tp_is_part_of(const char *symbol, const char *function);
/* Whether @site is in @function or in a helper that it called.  NULL is any function. */
bool tp_site_belongs_to(const struct tp_site *site, const char *function);

#endif
