// SPDX-License-Identifier: GPL-2.0
#include "analysis/table.h"

static void add_gap(GPtrArray *rows, enum tp_layout_kind kind, u64 bit_offset, u64 bits,
		    bool in_word)
{
	struct tp_layout_row row = {
		.kind = kind, .bit_offset = bit_offset, .bits = bits, .is_bitfield = in_word,
	};

	if (bits)
		g_ptr_array_add(rows, g_memdup2(&row, sizeof(row)));
}

/* After the field at @index of @parent: the rest of a bitfield's word, then whole bytes. */
static void add_gaps(GPtrArray *rows, const struct tp_layout_field *parent, guint index)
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

static void add_row(GPtrArray *rows, const struct tp_layout_field *field, enum tp_layout_kind kind,
		    bool in_union)
{
	struct tp_layout_row row = {
		.kind = kind,
		.name = field->name ? field->path : "(as a whole)",
		.field = field,
		.members = g_ptr_array_ref(field->members),
		.bit_offset = field->bit_offset,
		.bits = field->bits ?: field->size * 8ULL,
		.is_bitfield = field->bits,
		.in_union = in_union,
	};
	struct tp_member *member;

	tp_for_each(member, field->members)
		tp_counts_add(&row.counts, &member->counts);
	g_ptr_array_add(rows, g_memdup2(&row, sizeof(row)));
}

static void add_field(GPtrArray *rows, struct tp_layout_field *field, bool all, bool in_union)
{
	bool hot_inside = false, hide_cold;
	struct tp_layout_field *inner;
	u32 hot_size = 0;

	if (all)
		tp_layout_open(field);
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
	const struct tp_layout_row *a = *(void *const *)first, *b = *(void *const *)second;

	return tp_descending(b->bit_offset, a->bit_offset);
}

/* Without a layout, only the sampled members are known. */
static void add_members(GPtrArray *rows, const struct tp_type *type)
{
	struct tp_member *member;

	tp_for_each(member, type->members) {
		struct tp_layout_row row = {
			.name = g_str_equal(member->name, "-") ? tp_type_short_name(type) :
								 member->name,
			.members = g_ptr_array_new(),
			.bit_offset = member->offset * 8ULL,
			.bits = member->size * 8ULL,
			.counts = member->counts,
		};

		g_ptr_array_add(row.members, member);
		g_ptr_array_add(rows, g_memdup2(&row, sizeof(row)));
	}
	g_ptr_array_sort(rows, compare_offsets);
}

static char *describe_size(const struct tp_type *type, const struct tp_layout_field *root,
			   u64 lines)
{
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

static void row_free(gpointer data)
{
	struct tp_layout_row *row = data;

	g_clear_pointer(&row->members, g_ptr_array_unref);
	g_free(row);
}

void tp_layout_table_init(struct tp_layout_table *table, struct tp_type *type, u32 line_size,
			  bool all)
{
	struct tp_layout_field *root = tp_type_layout(type);
	const struct tp_layout_row *row;

	*table = (struct tp_layout_table) {
		.type = type,
		.rows = g_ptr_array_new_with_free_func(row_free),
		.line_size = line_size,
		.nr_lines = ((u64)type->size + line_size - 1) / line_size,
	};
	table->size = describe_size(type, root, table->nr_lines);
	if (root)
		add_field(table->rows, root, all, false);
	else
		add_members(table->rows, type);
	tp_for_each(row, table->rows)
		table->full = MAX(table->full, row->counts.weight);
}

void tp_layout_table_release(struct tp_layout_table *table)
{
	g_ptr_array_unref(table->rows);
	g_free(table->size);
}

struct tp_counts tp_line_counts(const struct tp_layout_table *table, u64 line)
{
	const struct tp_layout_row *row;
	struct tp_counts sum = {};

	tp_for_each(row, table->rows)
		if (row->counts.samples && tp_row_offset(row) / table->line_size == line)
			tp_counts_add(&sum, &row->counts);
	return sum;
}
