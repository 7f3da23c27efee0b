/* SPDX-License-Identifier: GPL-2.0 */
/* What a profile says about the members of one struct. */
#ifndef TYPEPROF_USER_SUGGEST_USAGE_H
#define TYPEPROF_USER_SUGGEST_USAGE_H

#include "analysis/sharing.h"
#include "suggest/align.h"

/* Objects are taken to start at multiples of this. */
#define TP_START_STEP	8
#define TP_NR_STARTS	(TP_CACHE_LINE / TP_START_STEP)
/* Placing takes quadratic time and more. */
#define TP_MAX_USES	2048

/**
 * struct tp_member_use - how one member, at any depth, is used
 * @name: its path
 * @offset: where it is now; up to a line outside the struct if it is of one around it
 * @size: in bytes
 * @weight: of all its samples
 * @sampled: else a hot function uses it, but has no sample charged to it in this struct
 * @written: samples show that it is not read-mostly
 * @contended: CPUs were seen to fight over it, or over a line that it dirties
 * @bounces: several CPUs were seen to write it, so it is contended in any layout
 * @rare: it has a stray few samples, no hot function and no conflict
 * @functions: who uses it, as a set of any keys that compare by address
 * @writers: those of them that write it
 * @allies: functions that use its line only in the one thread that writes it in that object
 * @cpus: where it is mainly written, as a set of the same kind
 */
struct tp_member_use {
	char *name;
	int offset;
	u32 size;
	u64 weight;
	bool sampled;
	bool written;
	bool contended;
	bool bounces;
	bool rare;
	GHashTable *functions;
	GHashTable *writers;
	GHashTable *allies;
	GHashTable *cpus;
};

/**
 * struct tp_use_pair - false sharing that was seen between two uses
 * @writer: the index of one; if both write, of the one with more evidence
 * @other: that of the other
 * @samples: the evidence, in both directions
 * @weight: of that
 * @worst: the conflict with the most of it; may be NULL
 */
struct tp_use_pair {
	u32 writer, other;
	u64 samples;
	u64 weight;
	const struct tp_conflict *worst;
};

/**
 * struct tp_usage - what a profile says about a struct
 * @uses: of struct tp_member_use
 * @conflicts: of struct tp_use_pair, each pair once, the worst first
 * @starts: the share of the objects that start at each TP_START_STEP of a line
 * @neighbours_conflict: two objects of this type falsely shared a line
 * @knows_code: the profile has the static answers for its hot functions
 * @has_surroundings: some uses are outside the struct
 */
struct tp_usage {
	GArray *uses;
	GArray *conflicts;
	double starts[TP_NR_STARTS];
	bool neighbours_conflict;
	bool knows_code;
	bool has_surroundings;
};

#define tp_use_at(usage, i)		(&g_array_index((usage)->uses, struct tp_member_use, i))
#define tp_conflict_at(usage, i)	(&g_array_index((usage)->conflicts, struct tp_use_pair, i))

/* With no uses, and with objects that start on a line boundary. */
void tp_usage_init(struct tp_usage *usage);
void tp_usage_release(struct tp_usage *usage);
/* The result lasts until the next call. */
struct tp_member_use *tp_usage_add(struct tp_usage *usage, const char *name, int offset, u32 size);
void tp_use_add_function(struct tp_member_use *use, const char *function, bool writes);

/* The field at @offset or, as any element may be meant, the outermost array around it. */
const struct tp_layout_field *tp_field_to_use(struct tp_type *type, const char *path, u32 offset);
/* The two may be described by different units. */
bool tp_field_has_type(const struct tp_layout_field *field, const struct tp_type *type);

/*
 * gather.c: @type is from tp_select_types(), and @contended from tp_find_contended().
 * It fails as tp_add_unsampled() does.
 */
bool tp_usage_gather(struct tp_usage *usage, struct tp_profile *profile, struct tp_type *type,
		     const GPtrArray *contended);

/* The conflict between the uses with these indexes, or NULL. */
struct tp_use_pair *tp_find_pair(const struct tp_usage *usage, u32 a, u32 b);
u64 tp_conflict_samples(const struct tp_usage *usage);
/* The share of the objects in which two runs of bytes have a line in common. */
double tp_share_together(const double *starts, int a, int a_size, int b, int b_size);
/* The same for the uses @a and @b, where they are now. */
double tp_together_now(const struct tp_usage *usage, u32 a, u32 b);
/* How many keys two of a use's sets have in common. */
u32 tp_count_common(GHashTable *a, GHashTable *b);

#endif
