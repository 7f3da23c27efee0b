/* SPDX-License-Identifier: GPL-2.0 */
/* A struct's own members, each with the rules that a new layout must obey. */
#ifndef TYPEPROF_USER_SUGGEST_FIELDS_H
#define TYPEPROF_USER_SUGGEST_FIELDS_H

#include "suggest/align.h"

/* The names that the kernel's __cacheline_group_begin() and its kin declare. */
#define TP_GROUP_MARK	"__cacheline_group_"

enum tp_field_kind {
	TP_FIELD_MEMBER,
	/* The braces of an anonymous struct whose members are listed between them. */
	TP_FIELD_OPEN,
	TP_FIELD_CLOSE,
};

/* Each of these also keeps the member itself from being moved. */
enum tp_rule {
	TP_FENCE	= 1 << 0,	/* no member passes it */
	TP_PINNED	= 1 << 1,	/* its offset must not change */
	TP_STAYS	= 1 << 2,	/* no more than that */
};

/**
 * struct tp_field - one member
 * @kind: mostly TP_FIELD_MEMBER
 * @name: empty if it is anonymous
 * @type: its BTF id
 * @bit: where it starts
 * @end_bit: where it ends
 * @bits: the width of a bitfield, else 0
 * @align: the alignment that it is known to have
 * @possible_align: the greatest that it may have, which a new offset must satisfy
 * @rules: of enum tp_rule
 * @glued: it keeps its distance from the field before it
 * @reason: why it has @rules or is @glued, as a clause; NULL if that goes without saying
 * @branch: the preprocessor's branches around it, as "LINE/" for each; never NULL
 * @branch_floor: how much of @branch cannot be written again in another place
 * @unsure: why its declaration cannot be edited, as a clause, or NULL
 * @joined: nothing can be inserted before it
 */
struct tp_field {
	enum tp_field_kind kind;
	const char *name;
	u32 type;
	u32 bit;
	u32 end_bit;
	u32 bits;
	u32 align;
	u32 possible_align;
	u32 rules;
	bool glued;
	const char *reason;
	const char *branch;
	u32 branch_floor;
	const char *unsure;
	bool joined;
};

/* Two marks, by their indexes.  No member enters or leaves, and they get no further apart. */
struct tp_range {
	u32 first, last;
};

/**
 * struct tp_fields - a whole struct
 * @btf: borrowed
 * @id: the struct, or the typedef that names it
 * @type: the struct itself
 * @alignments: of the types in @btf
 * @align: the alignment that it is known to have
 * @packed: some member is not where its type's alignment would put it
 * @frozen: why no member may move, as a clause, or NULL
 * @fixed_size: why its size must not change, likewise
 * @ranges: of struct tp_range
 * @strings: storage
 * @nr: how many fields it has
 * @field: in their present order
 */
struct tp_fields {
	const struct btf *btf;
	u32 id;
	const struct btf_type *type;
	struct tp_alignments *alignments;
	u32 align;
	bool packed;
	const char *frozen;
	const char *fixed_size;
	GArray *ranges;
	GStringChunk *strings;
	u32 nr;
	struct tp_field *field;
};

#define tp_for_each_field(each, fields) \
	for (each = (fields)->field; each < (fields)->field + (fields)->nr; each++)
#define tp_range_at(fields, i)	(&g_array_index((fields)->ranges, struct tp_range, i))

/*
 * With the rules that BTF shows; NULL unless @id is a struct with a sane layout.
 * An anonymous struct of several lines is opened if it holds one of the offsets
 * in @wanted, an array of u32.  That and @declared, as for tp_alignments_new(), may be NULL.
 */
struct tp_fields *tp_fields_new(const struct btf *btf, u32 id, const GArray *wanted,
				GHashTable *declared);
void tp_fields_free(struct tp_fields *fields);

/* Formats a string that lives as long as @fields. */
const char *tp_fields_printf(struct tp_fields *fields, const char *format, ...) G_GNUC_PRINTF(2, 3);
void tp_field_restrict(struct tp_field *field, u32 rules, const char *reason);
/* Keep all that starts before the byte @end at its distance from @field. */
void tp_fields_glue(struct tp_fields *fields, struct tp_field *field, u32 end, const char *reason);

/* Its name, or if it has none, that of the first member or tagged type in it; else "". */
const char *tp_field_key(const struct tp_fields *fields, const struct tp_field *field);
/* The field that is called @name, or is anonymous and has such a member; else NULL. */
struct tp_field *tp_field_named(const struct tp_fields *fields, const char *name);
/* Whether it is or ends in an array that may reach past it. */
bool tp_field_is_flexible(const struct tp_fields *fields, const struct tp_field *field);

/*
 * How much of @field->branch is in force at the best place for it between @before
 * and @after, either of which may be NULL; -1 if the source has no such place.
 */
int tp_branch_between(const struct tp_field *before, const struct tp_field *after,
		      const struct tp_field *field);

static inline u32 tp_field_size(const struct tp_field *field)
{
	return (field->end_bit + 7) / 8 - field->bit / 8;
}

#endif
