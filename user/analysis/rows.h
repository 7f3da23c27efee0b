/* SPDX-License-Identifier: GPL-2.0 */
/* A type's layout as a flat list, for those who draw it. */
#ifndef TYPEPROF_USER_ANALYSIS_ROWS_H
#define TYPEPROF_USER_ANALYSIS_ROWS_H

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
 * @member: a member that was sampled here, or NULL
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
	const struct tp_member *member;
	u64 bit_offset;
	u64 bits;
	bool is_bitfield;
	bool in_union;
	struct tp_counts counts;
};

/* In declaration order.  An embedded struct is opened if it has samples, or with @all. */
GArray *tp_type_rows(struct tp_type *type, bool all);

static inline const struct tp_layout_row *tp_row_at(const GArray *rows, guint index)
{
	return &g_array_index(rows, struct tp_layout_row, index);
}

static inline u64 tp_row_offset(const struct tp_layout_row *row)
{
	return row->bit_offset / 8;
}

/* The bytes that it touches. */
static inline u64 tp_row_size(const struct tp_layout_row *row)
{
	return (row->bit_offset % 8 + row->bits + 7) / 8;
}

/* The greatest weight of any row. */
u64 tp_hottest_row(const GArray *rows);

/* "184 bytes, 3 cache lines, 2 holes of 8 bytes"; holes are of the top level. */
char *tp_describe_size(struct tp_type *type, u32 line_size);

#endif
