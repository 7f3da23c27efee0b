/* SPDX-License-Identifier: GPL-2.0 */
/* The objects of a type that were sampled, and how many more there may be. */
#ifndef TYPEPROF_USER_ANALYSIS_OBJECTS_H
#define TYPEPROF_USER_ANALYSIS_OBJECTS_H

#include "profile/profile.h"

/* @name is the id.  @symbol may be NULL.  @cpus is a set. */
struct tp_object {
	const char *name;
	struct tp_counts counts;
	const char *symbol;
	GHashTable *cpus;
};

/* How many things were @seen, how many were used by @estimate, and its standard @error. */
struct tp_population {
	u64 seen;
	double estimate;
	double error;
};

/**
 * struct tp_objects - one type's
 * @list: struct tp_object, hottest first
 * @counts: their sum: the samples whose object is known
 * @objects: their number
 * @lines: that of the cache lines in them that were touched
 */
struct tp_objects {
	GPtrArray *list;
	struct tp_counts counts;
	struct tp_population objects;
	struct tp_population lines;
};

void tp_objects_init(struct tp_objects *objects, const struct tp_type *type, enum tp_sort sort);
void tp_objects_release(struct tp_objects *objects);

#endif
