/* SPDX-License-Identifier: GPL-2.0 */
/* What names stand for.  That of --struct is a type wherever it is embedded. */
#ifndef TYPEPROF_USER_ANALYSIS_SELECT_H
#define TYPEPROF_USER_ANALYSIS_SELECT_H

#include "profile/profile.h"

/**
 * struct tp_type_owner - one place in which a selected type was sampled
 * @name: "tcp_sock.inet_conn.icsk_inet.sk", or the type's own name
 * @counts: the samples there
 * @type: the outermost type
 * @path: where the selected type is in it; empty if it is the type itself
 * @offset: likewise, in bytes
 */
struct tp_type_owner {
	const char *name;
	struct tp_counts counts;
	const struct tp_type *type;
	const char *path;
	u32 offset;
};

/*
 * New struct tp_type, hottest first: one for each layout that goes by @name,
 * with the samples charged to it and to any type that embeds it, or only to
 * @owner if that is not NULL.  Names may lack their "struct".
 */
GPtrArray *tp_select_types(struct tp_profile *profile, const char *name, const char *owner,
			   enum tp_sort sort);

/* To select each of the @count hottest types without a search of the whole profile for each. */
GHashTable *tp_select_index(const struct tp_profile *profile, guint count);
/* What the name of @own, one of those, selects and has @own's samples in it; else NULL. */
struct tp_type *tp_select_type(struct tp_profile *profile, GHashTable *index,
			       const struct tp_type *own, enum tp_sort sort);

/* Add the types of @btf that go by @name to @types, without samples. */
void tp_select_unsampled(struct tp_profile *profile, GPtrArray *types, const struct btf *btf,
			 const char *name);

/* What --struct and --function accept, sorted.  The first takes NULL for @profile. */
GPtrArray *tp_type_names(const struct tp_profile *profile, const GPtrArray *btfs);
GPtrArray *tp_function_names(const struct tp_profile *profile);

/* "x" of "struct x", however it is spaced. */
const char *tp_bare_name(const char *name);

#endif
