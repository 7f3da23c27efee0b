// SPDX-License-Identifier: GPL-2.0
/* An order as the definition of its struct, with comments on where each member is and was. */
#include "suggest/declare.h"
#include "suggest/order.h"

#define COMMENT_COLUMN	48

/**
 * struct writer - a definition being written
 * @order: the layout
 * @bodies: struct tp_c_body: the struct's, and those of the anonymous structs that are open
 * @base_bits: where each of those starts, as u32
 * @remark: ends the comment of the next member
 */
struct writer {
	const struct tp_order *order;
	GArray *bodies;
	GArray *base_bits;
	const char *remark;
};

#define last_of(array, type)	(&g_array_index(array, type, (array)->len - 1))
#define body_of(writer)		last_of((writer)->bodies, struct tp_c_body)

static void write_comment(struct writer *writer, u32 offset, u32 old_offset)
{
	GString *text = body_of(writer)->text;
	const char *line = memrchr(text->str, '\n', text->len);
	u32 column = 0;

	while (*++line)
		column = *line == '\t' ? (column | 7) + 1 : column + 1;
	do {
		g_string_append_c(text, '\t');
		column = (column | 7) + 1;
	} while (column < COMMENT_COLUMN);
	g_string_append_printf(text, "/* %4u", offset);
	if (offset != old_offset || writer->order->regrouped)
		g_string_append_printf(text, ", was %u", old_offset);
	g_string_append_printf(text, "%s */\n", writer->remark);
}

static void open_body(struct writer *writer, struct tp_c_body body, u32 base_bit)
{
	body.file->indent++;
	g_array_append_val(writer->bodies, body);
	g_array_append_val(writer->base_bits, base_bit);
}

static void write_brace(struct writer *writer, const struct tp_field *field)
{
	struct tp_c_body *body = body_of(writer), inner = *body;
	u32 size = tp_btf_size(body->file->btf, field->type);

	if (field->kind == TP_FIELD_OPEN) {
		if (tp_align_up(body->bit, 8 * tp_type_align(body->file->alignments, field->type)) <
		    field->bit)
			tp_c_advance(body, field->bit, field->align);
		tp_c_indent(body);
		g_string_append(body->text, "struct {\n");
		body->bit = field->bit + 8 * size;
		body->after_bitfield = false;
		open_body(writer, (struct tp_c_body) { body->file, body->text, .align = 1 },
			  *last_of(writer->base_bits, u32) + field->bit);
		return;
	}
	tp_c_close(&inner, size, field->align);
	g_string_append(inner.text, ";\n");
	g_array_set_size(writer->bodies, writer->bodies->len - 1);
	g_array_set_size(writer->base_bits, writer->base_bits->len - 1);
	body = body_of(writer);
	body->align = MAX(body->align, MAX(inner.align, field->align));
}

/* BTF cannot tell a flexible array from an empty one, but fortify can. */
static void open_last_array(const struct tp_fields *fields, const struct tp_field *field,
			    GString *text, size_t start)
{
	g_autofree char *empty = g_strconcat(field->name, "[0]", NULL);
	const char *found = g_strrstr(text->str + start, empty);

	if (found && fields->nr > 1 && field == &fields->field[fields->nr - 1] && field->bit &&
	    field->bit == field->end_bit && *field->name && tp_field_is_flexible(fields, field))
		g_string_erase(text, found - text->str + strlen(empty) - 2, 1);
}

static void write_field(struct writer *writer, const struct tp_placement *at,
			const struct tp_field *field)
{
	struct tp_c_body *body = body_of(writer);
	bool leads = field == at->group->first;
	u32 bit = tp_placed_bit(at, field);
	struct tp_field placed = *field;
	size_t start = body->text->len;

	placed.bit = bit - *last_of(writer->base_bits, u32);
	if (field->kind != TP_FIELD_MEMBER) {
		write_brace(writer, &placed);
		return;
	}
	/* Say the alignment that regrouping has kept, if a hole is all that would show it. */
	if (!field->bits && tp_align_up(body->bit, 8 * field->align) < placed.bit &&
	    writer->order->regrouped)
		placed.align = field->possible_align;
	if (leads && at->starts_line)
		placed.align = MAX(placed.align, TP_CACHE_LINE);
	tp_c_member(body, &placed, leads);
	open_last_array(writer->order->groups->fields, field, body->text, start);
	write_comment(writer, bit / 8, field->bit / 8);
}

static void write_heading(struct writer *writer, const struct tp_placement *at, const char *heat)
{
	struct tp_c_body *body = body_of(writer);

	if (!g_str_has_suffix(body->text->str + body->text->len - 2, "{\n"))
		g_string_append_c(body->text, '\n');
	tp_c_indent(body);
	if (heat && at->heat == TP_HEAT_COLD)
		g_string_append(body->text, "/* cold */\n");
	else
		g_string_append_printf(body->text, "/* cache line %u%s%s */\n",
				       at->offset / TP_CACHE_LINE, heat ? ": " : "", heat ?: "");
}

static void write_members(struct writer *writer)
{
	const struct tp_order *order = writer->order;
	const struct tp_placement *at, *heading = NULL;
	const struct tp_placement *hot_end = order->placement + order->groups->nr;

	while (hot_end > order->placement && hot_end[-1].heat == TP_HEAT_COLD)
		hot_end--;

	tp_for_each_placement(at, order) {
		bool new_line = !heading || heading->offset / TP_CACHE_LINE != at->offset / TP_CACHE_LINE;
		bool cold = at->heat == TP_HEAT_COLD;

		if (!order->regrouped) {
			writer->remark = at->moved ? ", moved" : "";
			if (new_line && at->group->size)
				write_heading(writer, heading = at, NULL);
		} else {
			writer->remark = cold && at < hot_end ? ", cold" : "";
			if (at == hot_end || (!cold && (new_line || heading->heat != at->heat)))
				write_heading(writer, heading = at, tp_heat_names[at->heat]);
		}
		for (const struct tp_field *field = at->group->first; field <= at->group->last; field++)
			write_field(writer, at, field);
	}
}

static void write_struct(struct tp_c_file *file, GString *text, const struct tp_order *order)
{
	g_autoptr(GArray) bodies = g_array_new(false, false, sizeof(struct tp_c_body));
	g_autoptr(GArray) base_bits = g_array_new(false, false, sizeof(u32));
	const struct tp_fields *fields = order->groups->fields;
	bool is_typedef = btf_is_typedef(btf__type_by_id(fields->btf, fields->id));
	const char *name = tp_btf_name(fields->btf, fields->id);
	struct writer writer = { order, bodies, base_bits };
	struct tp_c_body *body;

	if (is_typedef)
		g_string_append(text, "typedef struct {\n");
	else
		g_string_append_printf(text, "struct %s {\n", name);
	open_body(&writer, (struct tp_c_body) { file, text, fields->packed, .align = 1 }, 0);
	write_members(&writer);
	body = body_of(&writer);
	tp_c_close(body, order->after.size,
		   tp_hole_align((body->bit + 7) / 8, order->after.size, order->align));
	g_string_append_printf(text, "%s%s;\n", is_typedef ? " " : "", is_typedef ? name : "");
}

char *tp_order_to_c(const struct tp_order *order, bool standalone)
{
	const struct tp_fields *fields = order->groups->fields;
	GString *text = g_string_new(NULL);
	struct tp_c_file file;
	bool plain = tp_c_file_init(&file, fields->btf, standalone);

	if (plain && standalone)
		tp_c_define_needs(&file, text, fields->id, true);
	if (plain)
		write_struct(&file, text, order);
	tp_c_file_release(&file);
	return g_string_free(text, !plain);
}
