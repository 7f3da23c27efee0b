/* SPDX-License-Identifier: GPL-2.0 */
/* A type's layout as a table, which text, JSON and the page all print. */
#ifndef TYPEPROF_USER_ANALYSIS_TABLE_H
#define TYPEPROF_USER_ANALYSIS_TABLE_H

#include "profile/profile.h"

enum tp_layout_kind {
	TP_LAYOUT_FIELD,
	TP_LAYOUT_AGGREGATE,		/* a struct, union or array whose fields follow */
	TP_LAYOUT_HOLE,
	TP_LAYOUT_PADDING,		/* a hole at the end of a struct or union */
};

/**
 * struct tp_layout_row - a field or a gap
 * @kind: which
 * @name: the field's path; NULL for a gap
 * @field: NULL for a gap, and if the type has no layout
 * @members: the struct tp_member that were sampled here; NULL for a gap
 * @bit_offset: from the start of the type
 * @bits: its width
 * @is_bitfield: it is one, or a gap in a bitfield's word
 * @in_union: it shares its bytes with other rows
 * @counts: each sample of the type is in exactly one row
 */
struct tp_layout_row {
	enum tp_layout_kind kind;
	const char *name;
	const struct tp_layout_field *field;
	GPtrArray *members;
	u64 bit_offset;
	u64 bits;
	bool is_bitfield;
	bool in_union;
	struct tp_counts counts;
};

/**
 * struct tp_layout_table - one type
 * @type: the type
 * @rows: struct tp_layout_row, in order of declaration
 * @full: the weight of the hottest row
 * @line_size: of a cache line
 * @nr_lines: the cache lines that the type fills if it starts one
 * @size: "184 bytes, 3 cache lines, 8 bytes in 2 holes"; holes are of the top level
 */
struct tp_layout_table {
	const struct tp_type *type;
	GPtrArray *rows;
	u64 full;
	u32 line_size;
	u64 nr_lines;
	char *size;
};

/* An embedded struct is opened if it has samples, or with @all. */
void tp_layout_table_init(struct tp_layout_table *table, struct tp_type *type, u32 line_size,
			  bool all);
void tp_layout_table_release(struct tp_layout_table *table);

/* A row counts for the cache line in which it starts. */
struct tp_counts tp_line_counts(const struct tp_layout_table *table, u64 line);

static inline u64 tp_row_offset(const struct tp_layout_row *row)
{
	return row->bit_offset / 8;
}

/* The bytes that it touches. */
static inline u64 tp_row_size(const struct tp_layout_row *row)
{
	return (row->bit_offset % 8 + row->bits + 7) / 8;
}

#endif
