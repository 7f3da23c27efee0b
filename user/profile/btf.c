// SPDX-License-Identifier: GPL-2.0
#include "profile/btf.h"

const struct btf_type *tp_btf_strip(const struct btf *btf, u32 id, bool arrays)
{
	for (;;) {
		const struct btf_type *type = btf__type_by_id(btf, id);

		if (btf_is_mod(type) || btf_is_typedef(type))
			id = type->type;
		else if (arrays && btf_is_array(type))
			id = btf_array(type)->type;
		else
			return type;
	}
}

const char *tp_btf_name(const struct btf *btf, u32 id)
{
	return btf__name_by_offset(btf, btf__type_by_id(btf, id)->name_off);
}

u32 tp_btf_size(const struct btf *btf, u32 id)
{
	long long size = btf__resolve_size(btf, id);

	return MAX(size, 0);
}

bool tp_btf_has_fields(const struct btf *btf, u32 id)
{
	return btf__type_by_id(btf, id) && btf__resolve_size(btf, id) >= 0 &&
	       btf_is_composite(tp_btf_strip(btf, id, true));
}

u32 tp_btf_item_name(const struct btf_type *type, u32 index)
{
	if (btf_is_composite(type))
		return btf_members(type)[index].name_off;
	if (btf_is_enum(type))
		return btf_enum(type)[index].name_off;
	if (btf_is_enum64(type))
		return btf_enum64(type)[index].name_off;
	return btf_is_func_proto(type) ? btf_params(type)[index].name_off : 0;
}

u32 *tp_btf_reference(const struct btf_type *type, u32 index)
{
	u32 *own = (u32 *)&type->type;

	if (btf_is_composite(type))
		return index < btf_vlen(type) ? &btf_members(type)[index].type : NULL;
	if (btf_is_func_proto(type) && index)
		return index <= btf_vlen(type) ? &btf_params(type)[index - 1].type : NULL;
	if (btf_is_array(type) && index < 2)
		return index ? &btf_array(type)->index_type : &btf_array(type)->type;
	if (btf_is_ptr(type) || btf_is_mod(type) || btf_is_typedef(type) || btf_is_func_proto(type))
		return index ? NULL : own;
	return NULL;
}

bool tp_btf_same_layout(const struct btf *a, u32 a_id, const struct btf *b, u32 b_id)
{
	const struct btf_type *a_type, *b_type;

	if (a == b && a_id == b_id)
		return true;
	if (btf__resolve_size(a, a_id) != btf__resolve_size(b, b_id))
		return false;

	a_type = tp_btf_strip(a, a_id, true);
	b_type = tp_btf_strip(b, b_id, true);
	if (!btf_is_composite(a_type) || !btf_is_composite(b_type))
		return btf_is_composite(a_type) == btf_is_composite(b_type);
	if (a_type->info != b_type->info)
		return false;

	for (u32 i = 0; i < btf_vlen(a_type); i++) {
		const struct btf_member *x = &btf_members(a_type)[i], *y = &btf_members(b_type)[i];

		if (x->offset != y->offset ||
		    strcmp(btf__name_by_offset(a, x->name_off),
			   btf__name_by_offset(b, y->name_off)) ||
		    !tp_btf_same_layout(a, x->type, b, y->type))
			return false;
	}
	return true;
}

static const char *keyword(const struct btf_type *type)
{
	switch (btf_kind(type)) {
	case BTF_KIND_UNKN:
		return "void";
	case BTF_KIND_STRUCT:
		return "struct";
	case BTF_KIND_UNION:
		return "union";
	case BTF_KIND_FWD:
		return btf_kflag(type) ? "union" : "struct";
	case BTF_KIND_ENUM:
	case BTF_KIND_ENUM64:
		return "enum";
	case BTF_KIND_CONST:
		return "const";
	case BTF_KIND_VOLATILE:
		return "volatile";
	default:
		return "";
	}
}

static void prepend_word(GString *text, const char *word)
{
	if (*word && text->len)
		g_string_prepend_c(text, ' ');
	g_string_prepend(text, word);
}

/* [] and () bind tighter than *. */
static void protect_pointer(GString *text)
{
	if (*text->str == '*')
		g_string_append_c(g_string_prepend_c(text, '('), ')');
}

static void append_parameters(GString *text, const struct btf *btf, const struct btf_type *type,
			      tp_btf_speller speller, void *context)
{
	g_string_append(text, btf_vlen(type) ? "(" : "(void");
	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 id = btf_params(type)[i].type;
		g_autofree char *parameter = id ? tp_btf_declare(btf, id, "", speller, context) :
						  g_strdup(i ? "..." : "");

		g_string_append_printf(text, "%s%s", i ? ", " : "", parameter);
	}
	g_string_append_c(text, ')');
}

/* libbpf's own spell out anonymous types, and rename a struct that is also declared. */
char *tp_btf_declare(const struct btf *btf, u32 id, const char *name, tp_btf_speller speller,
		     void *context)
{
	g_autofree char *spelled = NULL;
	g_autoptr(GString) qualifiers = g_string_new(NULL);
	const struct btf_type *type;
	GString *text = g_string_new(name);

	for (;;) {
		type = btf__type_by_id(btf, id);
		if (btf_is_mod(type)) {
			if (!strstr(qualifiers->str, keyword(type)))
				prepend_word(qualifiers, keyword(type));
			id = type->type;
		} else if (btf_is_ptr(type)) {
			prepend_word(text, qualifiers->str);
			g_string_truncate(qualifiers, 0);
			g_string_prepend_c(text, '*');
			id = type->type;
		} else if (btf_is_array(type)) {
			protect_pointer(text);
			g_string_append_printf(text, "[%u]", btf_array(type)->nelems);
			id = btf_array(type)->type;
		} else if (btf_is_func_proto(type)) {
			protect_pointer(text);
			append_parameters(text, btf, type, speller, context);
			id = type->type;
		} else {
			break;
		}
	}
	spelled = speller ? speller(context, id) : NULL;
	prepend_word(text, spelled ?: tp_btf_name(btf, id));
	prepend_word(text, spelled ? "" : keyword(type));
	prepend_word(text, qualifiers->str);
	return g_string_free(text, false);
}

char *tp_btf_declaration(const struct btf *btf, u32 id, const char *name)
{
	return tp_btf_declare(btf, id, name, NULL, NULL);
}
