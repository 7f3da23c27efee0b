// SPDX-License-Identifier: GPL-2.0
/*
 * libbpf writes each member's declaration.  This file follows where a compiler
 * would put it, and adds the alignment or padding that moves it to its place.
 */
#include "suggest/reorder.h"

#define COMMENT_COLUMN	48
/* The kernel's shorthands would not compile without its headers. */
#define ATTRIBUTE(text)	" __attribute__((" text "))"
#define ALIGNED		ATTRIBUTE("aligned(%u)")

/**
 * struct writer - a definition being written
 * @order: the layout
 * @dump: writes to @text
 * @text: the result so far
 * @bit: where the members so far end
 * @align: the alignment that they give the struct
 * @filling: the next one is cold, among hot ones
 * @after_bitfield: the last of them is a bitfield
 */
struct writer {
	const struct tp_order *order;
	struct btf_dump *dump;
	GString *text;
	u32 bit;
	u32 align;
	bool filling;
	bool after_bitfield;
};

const char *const tp_heat_names[] = {
	[TP_HEAT_READ]		= "read-mostly",
	[TP_HEAT_WRITTEN]	= "written",
	[TP_HEAT_COLD]		= "cold",
};

G_GNUC_PRINTF(2, 0)
static void append(void *text, const char *format, va_list args)
{
	g_string_append_vprintf(text, format, args);
}

/* A saved profile may come from anywhere, and the output goes to a compiler. */
static bool is_identifier(const struct btf *btf, u32 name_off)
{
	const char *name = btf__name_by_offset(btf, name_off);

	return name && !name[strspn(name, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_ ")];
}

static bool has_plain_names(const struct btf *btf, u32 id)
{
	const struct btf_type *type = btf__type_by_id(btf, id);
	bool plain = btf_is_datasec(type) || btf_is_var(type) || btf_is_func(type) ||
		     is_identifier(btf, type->name_off);

	for (u32 i = 0; plain && !btf_is_func_proto(type) && i < btf_vlen(type); i++)
		plain = is_identifier(btf, tp_btf_item_name(type, i));
	return plain;
}

/* libbpf ends with the struct itself, after a blank line: keep what precedes it. */
static bool write_dependencies(struct writer *writer)
{
	const char *last;

	if (btf_dump__dump_type(writer->dump, writer->order->groups->id))
		return false;
	last = g_strrstr_len(writer->text->str, writer->text->len - 1, "\n\n");
	g_string_truncate(writer->text, last ? last + 2 - writer->text->str : 0);
	return true;
}

static void write_comment(struct writer *writer, u32 offset, u32 old_offset)
{
	const char *line = strrchr(writer->text->str, '\n') + 1;
	u32 column = 0;

	for (; *line; line++)
		column = *line == '\t' ? (column | 7) + 1 : column + 1;
	do {
		g_string_append_c(writer->text, '\t');
		column = (column | 7) + 1;
	} while (column < COMMENT_COLUMN);
	g_string_append_printf(writer->text, "/* %4u, was %u%s */\n", offset, old_offset,
			       writer->filling ? ", cold" : "");
}

static void write_padding(struct writer *writer, u32 bit)
{
	while (writer->bit < bit) {
		u32 bits = MIN(bit - writer->bit, 64 - writer->bit % 64);

		g_string_append_printf(writer->text, "\tunsigned long :%u;\n", bits);
		writer->bit += bits;
	}
}

/* An empty struct aligns what cannot carry the attribute itself. */
static void write_spacer(struct writer *writer, u32 align)
{
	g_string_append_printf(writer->text, "\tstruct { }" ALIGNED ";\n", align);
	writer->bit = tp_align_up(writer->bit, 8 * align);
	writer->align = MAX(writer->align, align);
	writer->after_bitfield = false;
}

/* Also keeps two groups apart, which different locks may protect. */
static void write_bitfield_break(struct writer *writer, u32 align)
{
	const char *type = align >= 8 ? "long" : align == 4 ? "int" : align == 2 ? "short" : "char";

	g_string_append_printf(writer->text, "\tunsigned %s :0;\n", type);
	writer->bit = tp_align_up(writer->bit, 8 * MIN(align, 8));
}

/* Where the compiler puts the next member: of @bits bits, or 0 if it is whole. */
static u32 next_bit(const struct writer *writer, u32 bits, u32 align)
{
	u32 unit = 8 * align;

	if (bits && (writer->order->groups->packed || writer->bit % unit + bits <= unit))
		return writer->bit;
	return tp_align_up(writer->bit, unit);
}

static bool write_member(struct writer *writer, const struct tp_placement *placement, u32 i)
{
	const struct tp_groups *groups = writer->order->groups;
	const struct btf_member *member = &btf_members(groups->type)[i];
	u32 natural = groups->packed ? 1 : tp_natural_align(groups->btf, member->type);
	u32 bit = tp_order_member_bit(writer->order, placement, i);
	u32 bits = btf_member_bitfield_size(groups->type, i);
	bool leads = i == placement->group->first;
	u32 align = leads ? MAX(placement->align, natural) : natural;

	LIBBPF_OPTS(btf_dump_emit_type_decl_opts, opts, .indent_level = 1,
		    .field_name = btf__name_by_offset(groups->btf, member->name_off));

	if (align > natural && (bits || !member->name_off)) {
		write_spacer(writer, align);
		align = natural;
	}
	if (bits && ((leads && writer->after_bitfield) || next_bit(writer, bits, align) < bit) &&
	    tp_align_up(writer->bit, 8 * align) <= bit)
		write_bitfield_break(writer, align);
	if (next_bit(writer, bits, align) < bit)
		write_padding(writer, bit);

	g_string_append_c(writer->text, '\t');
	if (btf_dump__emit_type_decl(writer->dump, member->type, &opts))
		return false;
	/* BTF cannot tell a flexible array from an empty one, but fortify can. */
	if (i + 1 == btf_vlen(groups->type) && i && g_str_has_suffix(writer->text->str, "[0]"))
		g_string_erase(writer->text, writer->text->len - 2, 1);
	if (bits)
		g_string_append_printf(writer->text, ":%u", bits);
	if (align > natural)
		g_string_append_printf(writer->text, ALIGNED, align);
	g_string_append_c(writer->text, ';');
	write_comment(writer, bit / 8, btf_member_bit_offset(groups->type, i) / 8);

	writer->bit = bit + (bits ?: 8 * tp_btf_size(groups->btf, member->type));
	writer->align = MAX(writer->align, align);
	writer->after_bitfield = bits;
	return true;
}

static bool write_members(struct writer *writer)
{
	const struct tp_order *order = writer->order;
	const struct tp_placement *heading = NULL;
	u32 hot_end = order->groups->nr;

	while (hot_end && order->placement[hot_end - 1].heat == TP_HEAT_COLD)
		hot_end--;

	for (u32 i = 0; i < order->groups->nr; i++) {
		const struct tp_placement *placement = &order->placement[i];
		const struct tp_group *group = placement->group;
		u32 line = placement->offset / TP_CACHE_LINE;

		writer->filling = i < hot_end && placement->heat == TP_HEAT_COLD;
		if (i == hot_end) {
			g_string_append(writer->text, "\n\t/* cold */\n");
		} else if (placement->heat != TP_HEAT_COLD &&
			   (!heading || heading->heat != placement->heat ||
			    heading->offset / TP_CACHE_LINE != line)) {
			g_string_append_printf(writer->text, "%s\t/* cache line %u: %s */\n",
					       i ? "\n" : "", line, tp_heat_names[placement->heat]);
			heading = placement;
		}
		for (u32 j = 0; j < group->nr_members; j++) {
			if (!write_member(writer, placement, group->first + j))
				return false;
		}
	}
	return true;
}

static bool write_struct(struct writer *writer)
{
	const struct tp_groups *groups = writer->order->groups;
	const struct btf_type *named = btf__type_by_id(groups->btf, groups->id);
	const char *name = btf__name_by_offset(groups->btf, named->name_off);

	if (btf_is_typedef(named))
		g_string_append(writer->text, "typedef struct {\n");
	else
		g_string_append_printf(writer->text, "struct %s {\n", name);
	if (!write_members(writer))
		return false;

	g_string_append_c(writer->text, '}');
	if (groups->packed)
		g_string_append(writer->text, ATTRIBUTE("packed"));
	if (writer->order->align > writer->align)
		g_string_append_printf(writer->text, ALIGNED, writer->order->align);
	if (btf_is_typedef(named))
		g_string_append_printf(writer->text, " %s", name);
	g_string_append(writer->text, ";\n");
	return true;
}

/*
 * A profile may hold a struct and also a declaration of it, and libbpf numbers
 * the second.  Beside the kernel's headers they are the same type.
 */
static char *without_numbering(const char *text)
{
	g_autoptr(GRegex) number = g_regex_new("___[0-9]+\\b", 0, 0, NULL);

	return g_regex_replace_literal(number, text, -1, 0, "", 0, NULL);
}

char *tp_order_to_c(const struct tp_order *order, bool standalone)
{
	const struct btf *btf = order->groups->btf;
	g_autoptr(GString) text = g_string_new(NULL);
	struct writer writer = { .order = order, .text = text, .align = 1 };
	bool ok = true;

	for (u32 id = 1; ok && id < btf__type_cnt(btf); id++)
		ok = has_plain_names(btf, id);
	writer.dump = btf_dump__new(btf, append, writer.text, NULL);
	ok = ok && writer.dump && (!standalone || write_dependencies(&writer)) &&
	     write_struct(&writer);
	btf_dump__free(writer.dump);
	if (!ok)
		return NULL;
	return standalone ? g_strdup(text->str) : without_numbering(text->str);
}
