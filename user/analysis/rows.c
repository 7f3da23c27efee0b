// SPDX-License-Identifier: GPL-2.0
#include "analysis/rows.h"
#include "views/text.h"

static void add_gap(GArray *rows, enum tp_layout_kind kind, u64 bit_offset, u64 bits, bool in_word)
{
	struct tp_layout_row row = {
		.kind = kind, .bit_offset = bit_offset, .bits = bits, .is_bitfield = in_word,
	};

	if (bits)
		g_array_append_val(rows, row);
}

/* After the field at @index of @parent: the rest of a bitfield's word, then whole bytes. */
static void add_gaps(GArray *rows, const struct tp_layout_field *parent, guint index)
{
	const struct tp_layout_field *field = parent->fields->pdata[index];
	const struct tp_layout_field *next = index + 1 < parent->fields->len ?
				      parent->fields->pdata[index + 1] : NULL;
	u64 end = next ? next->bit_offset : parent->bit_offset + parent->inner_size * 8ULL;
	enum tp_layout_kind kind = next ? TP_LAYOUT_HOLE : TP_LAYOUT_PADDING;
	u64 whole = field->hole_bytes * 8ULL;

	add_gap(rows, kind, end - field->hole_bits, field->hole_bits - whole, true);
	add_gap(rows, kind, end - whole, whole, false);
}

static void add_row(GArray *rows, const struct tp_layout_field *field, enum tp_layout_kind kind,
		    bool in_union)
{
	struct tp_layout_row row = {
		.kind = kind,
		.name = field->name ? field->path : "(as a whole)",
		.field = field,
		.bit_offset = field->bit_offset,
		.bits = field->bits ?: field->size * 8ULL,
		.is_bitfield = field->bits,
		.in_union = in_union,
	};
	struct tp_member *member;

	tp_for_each(member, field->members) {
		tp_counts_add(&row.counts, &member->counts);
		row.member = row.member ?: member;
	}
	g_array_append_val(rows, row);
}

static void add_field(GArray *rows, const struct tp_layout_field *field, bool all, bool in_union)
{
	bool hot_inside = false, hide_cold;
	struct tp_layout_field *inner;
	u32 hot_size = 0;

	tp_for_each(inner, field->fields) {
		if (inner->counts.samples) {
			hot_inside = true;
			hot_size = MAX(hot_size, inner->size);
		}
	}
	if (field->name && !hot_inside && !(all && field->fields->len)) {
		add_row(rows, field, TP_LAYOUT_FIELD, in_union);
		return;
	}
	if (field->members->len || (field->name && (all || field->is_array)))
		add_row(rows, field, TP_LAYOUT_AGGREGATE, in_union);

	/* The other views of a lock's word only add noise. */
	hide_cold = field->is_union && *field->path && hot_inside && !all;
	for (guint i = 0; i < field->fields->len; i++) {
		inner = field->fields->pdata[i];
		if (inner->counts.samples || !hide_cold || inner->size > hot_size)
			add_field(rows, inner, all, in_union || field->is_union);
		if (!in_union)
			add_gaps(rows, field, i);
	}
}

static int compare_offsets(gconstpointer first, gconstpointer second)
{
	const struct tp_layout_row *a = first, *b = second;

	return tp_descending(b->bit_offset, a->bit_offset);
}

GArray *tp_type_rows(struct tp_type *type, bool all)
{
	GArray *rows = g_array_new(false, false, sizeof(struct tp_layout_row));
	const struct tp_layout_field *root = tp_type_layout(type);
	struct tp_member *member;

	if (root) {
		add_field(rows, root, all, false);
		return rows;
	}
	tp_for_each(member, type->members) {
		struct tp_layout_row row = {
			.name = g_str_equal(member->name, "-") ? tp_type_short_name(type) :
								 member->name,
			.member = member,
			.bit_offset = member->offset * 8ULL,
			.bits = member->size * 8ULL,
			.counts = member->counts,
		};

		g_array_append_val(rows, row);
	}
	g_array_sort(rows, compare_offsets);
	return rows;
}

u64 tp_hottest_row(const GArray *rows)
{
	u64 weight = 0;

	for (guint i = 0; i < rows->len; i++)
		weight = MAX(weight, tp_row_at(rows, i)->counts.weight);
	return weight;
}

char *tp_describe_size(struct tp_type *type, u32 line_size)
{
	const struct tp_layout_field *root = tp_type_layout(type);
	u64 lines = ((u64)type->size + line_size - 1) / line_size;
	GString *text = g_string_new(NULL);
	u64 holes = 0, bytes = 0;

	g_string_printf(text, "%u byte%s, %llu cache line%s", type->size, tp_plural(type->size),
			lines, tp_plural(lines));
	for (guint i = 0; root && i + 1 < root->fields->len; i++) {
		const struct tp_layout_field *field = root->fields->pdata[i];

		holes += field->hole_bytes > 0;
		bytes += field->hole_bytes;
	}
	if (holes)
		g_string_append_printf(text, ", %llu byte%s in %llu hole%s", bytes,
				       tp_plural(bytes), holes, tp_plural(holes));
	return g_string_free(text, false);
}
