// SPDX-License-Identifier: GPL-2.0
#include "suggest/declare.h"

/* The kernel's shorthands would not compile without its headers. */
#define ATTRIBUTE(text)	" __attribute__((" text "))"
#define ALIGNED		ATTRIBUTE("aligned(%u)")
/* A longer hole is filled by an array, not by unnamed bitfields. */
#define MAX_PAD_BITS	(8 * 128)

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

bool tp_c_file_init(struct tp_c_file *file, const struct btf *btf, bool standalone)
{
	*file = (struct tp_c_file) {
		.btf = btf,
		.alignments = tp_alignments_new(btf, NULL),
		.defined = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
		.visited = g_hash_table_new(NULL, NULL),
		.standalone = standalone,
	};
	for (u32 id = 1; id < btf__type_cnt(btf); id++)
		if (!has_plain_names(btf, id))
			return false;
	return true;
}

void tp_c_file_release(struct tp_c_file *file)
{
	tp_alignments_free(file->alignments);
	g_hash_table_unref(file->defined);
	g_hash_table_unref(file->visited);
}

/* True the first time.  A profile may hold a type twice, once as it is behind a pointer. */
static bool claim(struct tp_c_file *file, const char *kind, const char *name)
{
	return g_hash_table_add(file->defined, g_strconcat(kind, " ", name, NULL));
}

static void indent(GString *text, u32 depth)
{
	while (depth--)
		g_string_append_c(text, '\t');
}

void tp_c_indent(const struct tp_c_body *body)
{
	indent(body->text, body->file->indent);
}

static const char *integer_of(u32 size)
{
	return size >= 8 ? "long" : size == 4 ? "int" : size == 2 ? "short" : "char";
}

static void write_enumerator(GString *text, const struct btf_type *type, u32 i)
{
	u64 value = btf_is_enum(type) ? (u64)btf_enum(type)[i].val :
					btf_enum64_value(&btf_enum64(type)[i]);

	/* Older BTF does not say which enums are signed. */
	if (btf_kflag(type) || type->size < 4)
		g_string_append_printf(text, "%lld", value);
	else if (btf_is_enum(type))
		g_string_append_printf(text, "%u", (u32)value);
	else
		g_string_append_printf(text, "%lluULL", value);
}

static void write_enum(struct tp_c_file *file, GString *text, u32 id)
{
	const struct btf_type *type = btf__type_by_id(file->btf, id);
	const char *name = tp_btf_name(file->btf, id);

	/* The enumerators can be defined only once, and an anonymous type not be named again. */
	if (!*name && (!btf_vlen(type) ||
		       !claim(file, "enumerator",
			      btf__name_by_offset(file->btf, tp_btf_item_name(type, 0))))) {
		g_string_append_printf(text, "%s %s", btf_kflag(type) ? "signed" : "unsigned",
				       integer_of(type->size));
		return;
	}
	g_string_append_printf(text, "enum %s%s{\n", name, *name ? " " : "");
	for (u32 i = 0; i < btf_vlen(type); i++) {
		indent(text, file->indent + 1);
		g_string_append_printf(text, "%s = ",
				       btf__name_by_offset(file->btf, tp_btf_item_name(type, i)));
		write_enumerator(text, type, i);
		g_string_append(text, ",\n");
	}
	indent(text, file->indent);
	g_string_append_c(text, '}');
	if (type->size != 4)
		g_string_append_printf(text, ATTRIBUTE("mode(%s)"),
				       type->size == 1 ? "QI" : type->size == 2 ? "HI" : "DI");
}

static void write_composite(struct tp_c_file *file, GString *text, u32 id, const char *tag)
{
	const struct btf_type *type = tp_btf_strip(file->btf, id, false);
	struct tp_c_body body = {
		file, text, tp_type_is_packed(file->alignments, id), btf_is_union(type), .align = 1,
	};

	g_string_append_printf(text, "%s %s%s{\n", body.is_union ? "union" : "struct", tag,
			       *tag ? " " : "");
	file->indent++;
	for (u32 i = 0; i < btf_vlen(type); i++) {
		struct tp_field field = {
			.name = btf__name_by_offset(file->btf, btf_members(type)[i].name_off),
			.type = btf_members(type)[i].type,
			.bit = btf_member_bit_offset(type, i),
			.bits = btf_member_bitfield_size(type, i),
			.align = tp_member_align(file->alignments, id, i, (body.bit + 7) / 8),
		};

		tp_c_member(&body, &field, false);
		g_string_append_c(text, '\n');
	}
	tp_c_close(&body, type->size, tp_type_align(file->alignments, id));
}

/* A tp_btf_speller that writes anonymous types out. */
static char *spell(void *context, u32 id)
{
	struct tp_c_file *file = context;
	const struct btf_type *type = btf__type_by_id(file->btf, id);
	GString *text;

	if (*tp_btf_name(file->btf, id) || (!btf_is_composite(type) && !btf_is_any_enum(type)))
		return NULL;
	text = g_string_new(NULL);
	if (btf_is_composite(type))
		write_composite(file, text, id, "");
	else
		write_enum(file, text, id);
	return g_string_free(text, false);
}

static void write_declaration(struct tp_c_file *file, GString *text, u32 id, const char *name)
{
	g_autofree char *declaration = NULL;

	/* Without -fms-extensions, "struct tag;" declares no member. */
	if (!*name && file->standalone && btf_is_composite(tp_btf_strip(file->btf, id, false))) {
		write_composite(file, text, id, "");
		return;
	}
	declaration = tp_btf_declare(file->btf, id, name, spell, file);
	g_string_append(text, declaration);
}

static void write_padding(struct tp_c_body *body, u32 bit)
{
	while (body->bit < bit) {
		u32 bits = MIN(bit - body->bit, 64 - body->bit % 64);

		tp_c_indent(body);
		if (body->bit % 8 == 0 && bit - body->bit > MAX_PAD_BITS) {
			bits = (bit - body->bit) & -8;
			g_string_append_printf(body->text, "char __padding_%u[%u];\n",
					       body->file->nr_pads++, bits / 8);
		} else {
			g_string_append_printf(body->text, "unsigned long :%u;\n", bits);
		}
		body->bit += bits;
	}
}

void tp_c_advance(struct tp_c_body *body, u32 bit, u32 align)
{
	/* An empty struct carries the attribute, but a packed struct would ignore it. */
	if (align > 1 && !body->packed && !body->is_union) {
		tp_c_indent(body);
		g_string_append_printf(body->text, "struct { }" ALIGNED ";\n", align);
		body->bit = tp_align_up(body->bit, 8 * align);
		body->align = MAX(body->align, align);
		body->after_bitfield = false;
	}
	write_padding(body, bit);
}

/* Where the compiler puts the next member: of @bits bits, or 0 if it is whole. */
static u32 next_bit(const struct tp_c_body *body, u32 bits, u32 align)
{
	u32 unit = 8 * align;

	if (bits && (body->packed || body->bit % unit + bits <= unit))
		return body->bit;
	return tp_align_up(body->bit, unit);
}

/* Also keeps two words of bitfields apart, which different locks may protect. */
static void write_bitfield_break(struct tp_c_body *body, u32 align)
{
	tp_c_indent(body);
	g_string_append_printf(body->text, "unsigned %s :0;\n", integer_of(align));
	body->bit = tp_align_up(body->bit, 8 * MIN(align, 8));
}

void tp_c_member(struct tp_c_body *body, const struct tp_field *field, bool apart)
{
	struct tp_c_file *file = body->file;
	u32 natural = body->packed ? 1 : tp_type_align(file->alignments, field->type);
	u32 align = MAX(field->align, natural), bits = field->bits;
	u32 end_bit = field->bit + (bits ?: 8 * tp_btf_size(file->btf, field->type));

	if (align > natural && (bits || !*field->name)) {
		tp_c_advance(body, 0, align);
		align = natural;
	}
	if (bits && !body->packed && !body->is_union &&
	    ((apart && body->after_bitfield) || next_bit(body, bits, align) < field->bit) &&
	    tp_align_up(body->bit, 8 * align) <= field->bit)
		write_bitfield_break(body, align);
	if (!body->is_union && next_bit(body, bits, align) < field->bit)
		write_padding(body, field->bit);

	tp_c_indent(body);
	write_declaration(file, body->text, field->type, field->name);
	if (bits)
		g_string_append_printf(body->text, ":%u", bits);
	if (align > natural)
		g_string_append_printf(body->text, ALIGNED, align);
	g_string_append_c(body->text, ';');

	body->bit = MAX(body->bit, end_bit);
	body->align = MAX(body->align, align);
	body->after_bitfield = bits;
}

/* Padding does not add up in a union, so it goes in a struct. */
static void pad_union(struct tp_c_body *body, u32 size)
{
	struct tp_c_body inner = { body->file, body->text, .align = 1 };

	tp_c_indent(body);
	g_string_append(body->text, "struct {\n");
	body->file->indent++;
	tp_c_close(&inner, size, 1);
	g_string_append(body->text, ";\n");
}

void tp_c_close(struct tp_c_body *body, u32 size, u32 align)
{
	align = MAX(align, body->align);
	if (tp_align_up((body->bit + 7) / 8, align) < size) {
		if (body->is_union)
			pad_union(body, size);
		else
			write_padding(body, 8 * size);
	}
	body->file->indent--;
	tp_c_indent(body);
	g_string_append_c(body->text, '}');
	if (body->packed)
		g_string_append(body->text, ATTRIBUTE("packed"));
	if (align > body->align)
		g_string_append_printf(body->text, ALIGNED, align);
}

static void define(struct tp_c_file *file, GString *text, u32 id)
{
	const struct btf_type *type = btf__type_by_id(file->btf, id);
	const char *name = tp_btf_name(file->btf, id);

	if (btf_is_fwd(type) || (btf_is_any_enum(type) && !btf_vlen(type))) {
		if (!claim(file, "declared", name))
			return;
		write_declaration(file, text, id, "");
	} else if (btf_is_typedef(type)) {
		if (g_str_has_prefix(name, "__builtin_") || !claim(file, "typedef", name))
			return;
		g_string_append(text, "typedef ");
		write_declaration(file, text, type->type, name);
	} else if (btf_is_composite(type) && claim(file, "tag", name)) {
		write_composite(file, text, id, name);
	} else if (btf_is_any_enum(type) && claim(file, "tag", name)) {
		write_enum(file, text, id);
	} else {
		return;
	}
	g_string_append(text, ";\n\n");
}

void tp_c_define_needs(struct tp_c_file *file, GString *text, u32 id, bool anonymous)
{
	const struct btf_type *type = btf__type_by_id(file->btf, id);
	const u32 *target;

	if (!id || (!anonymous && !g_hash_table_add(file->visited, GUINT_TO_POINTER(id))))
		return;
	for (u32 i = 0; (target = tp_btf_reference(type, i)); i++)
		tp_c_define_needs(file, text, *target,
				  btf_is_composite(type) ? !btf_members(type)[i].name_off : anonymous);
	if (!anonymous && *tp_btf_name(file->btf, id))
		define(file, text, id);
}
