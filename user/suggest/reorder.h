/* SPDX-License-Identifier: GPL-2.0 */
/* Take a struct apart, choose a better order, and write that as C.  Pure functions. */
#ifndef TYPEPROF_USER_SUGGEST_REORDER_H
#define TYPEPROF_USER_SUGGEST_REORDER_H

#include "profile/btf.h"

#define TP_CACHE_LINE	64

enum tp_anchor {
	TP_ANCHOR_NONE,
	TP_ANCHOR_FIRST,	/* a base that the struct may be cast to */
	TP_ANCHOR_LAST,		/* ends in a flexible array */
};

/**
 * struct tp_group - consecutive members that move as one
 * @first: index of its first member
 * @nr_members: one, or a group of bitfields, and zero-sized markers before them
 * @offset: where it is now, in bytes
 * @size: in bytes
 * @align: what its types need or its present offset implies
 * @anchor: where it has to stay
 * @synchronises: it is a lock or an atomic, which exists to be written
 */
struct tp_group {
	u32 first;
	u32 nr_members;
	u32 offset;
	u32 size;
	u32 align;
	enum tp_anchor anchor;
	bool synchronises;
};

/**
 * struct tp_groups - a whole struct
 * @btf: borrowed
 * @id: the struct, or the typedef that names it
 * @type: the struct itself
 * @align: its alignment, declared or implied
 * @packed: some member is not where its type's alignment would put it
 * @has_markers: it has zero-sized members, which may delimit a range
 * @nr: how many groups it has
 * @group: in their present order
 */
struct tp_groups {
	const struct btf *btf;
	u32 id;
	const struct btf_type *type;
	u32 align;
	bool packed;
	bool has_markers;
	u32 nr;
	struct tp_group group[];
};

/* NULL unless @id is a struct with a sane layout.  Free it with g_free(). */
struct tp_groups *tp_groups_split(const struct btf *btf, u32 id);

/* The group that holds the byte at @offset, or -1. */
int tp_group_at(const struct tp_groups *groups, u32 offset);

/* The alignment that a compiler gives the type @id without any attribute. */
u32 tp_natural_align(const struct btf *btf, u32 id);

static inline u32 tp_align_up(u32 value, u32 align)
{
	return (value + align - 1) / align * align;
}

/**
 * struct tp_member_use - how one sampled member, at any depth, is used
 * @offset: where it is now
 * @size: in bytes
 * @weight: of all its samples
 * @written: it is not read-mostly
 * @contended: CPUs were seen to fight over it, or over a line that it dirties
 * @functions: who uses it, as a set of any keys that compare by address
 * @cpus: where it is mainly used, as a set of the same kind
 */
struct tp_member_use {
	u32 offset;
	u32 size;
	u64 weight;
	bool written;
	bool contended;
	GHashTable *functions;
	GHashTable *cpus;
};

/* False sharing seen between two uses, by their indexes; @a is the lower. */
struct tp_use_pair {
	u32 a, b;
};

/**
 * struct tp_usage - what a profile says about a struct
 * @uses: of struct tp_member_use
 * @conflicts: of struct tp_use_pair, each pair once
 * @neighbours_conflict: two objects of this type falsely shared a line
 */
struct tp_usage {
	GArray *uses;
	GArray *conflicts;
	bool neighbours_conflict;
};

#define tp_use_at(usage, i)		(&g_array_index((usage)->uses, struct tp_member_use, i))
#define tp_conflict_at(usage, i)	(&g_array_index((usage)->conflicts, struct tp_use_pair, i))

bool tp_uses_conflict(const struct tp_usage *usage, const struct tp_member_use *a,
		      const struct tp_member_use *b);

enum tp_heat {
	TP_HEAT_READ,
	TP_HEAT_WRITTEN,
	TP_HEAT_COLD,
};

extern const char *const tp_heat_names[];

/* What a layout costs, for an object that starts on a line boundary. */
struct tp_cost {
	u32 size;
	u32 lines_touched;
	u32 lines_written;
	u32 conflicts;
};

/**
 * struct tp_placement - where a group goes
 * @group: the group
 * @offset: its new offset
 * @align: the alignment to declare, at least the group's own
 * @heat: how it is used
 * @weight: of its uses
 */
struct tp_placement {
	const struct tp_group *group;
	u32 offset;
	u32 align;
	enum tp_heat heat;
	u64 weight;
};

/**
 * struct tp_order - a proposed layout
 * @groups: borrowed
 * @align: of the struct
 * @before: the cost of the present layout
 * @after: the cost of this one
 * @placement: one for each group, in the new order
 */
struct tp_order {
	const struct tp_groups *groups;
	u32 align;
	struct tp_cost before;
	struct tp_cost after;
	struct tp_placement placement[];
};

/* Free the result with g_free(). */
struct tp_order *tp_reorder(const struct tp_groups *groups, const struct tp_usage *usage);

/* The new offset, in bits, of the member with the index @member. */
u32 tp_order_member_bit(const struct tp_order *order, const struct tp_placement *placement,
			u32 member);

/*
 * The definition of the reordered struct; with @standalone, after those of the
 * types that it needs.  NULL if the BTF cannot be written as C.
 */
char *tp_order_to_c(const struct tp_order *order, bool standalone);

#endif
