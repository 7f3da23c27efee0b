// SPDX-License-Identifier: GPL-2.0
/*
 * C declarations on one line.  libbpf's own spell out anonymous types, and
 * rename a struct that our BTF both declares and defines.
 */
#include "profile/layout.h"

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

static void append_parameters(GString *text, const struct btf *btf, const struct btf_type *type)
{
	g_string_append(text, btf_vlen(type) ? "(" : "(void");
	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 id = btf_params(type)[i].type;
		g_autofree char *parameter = id ? tp_declaration(btf, id, "") : g_strdup("...");

		g_string_append_printf(text, "%s%s", i ? ", " : "", parameter);
	}
	g_string_append_c(text, ')');
}

char *tp_declaration(const struct btf *btf, u32 id, const char *name)
{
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
			append_parameters(text, btf, type);
			id = type->type;
		} else {
			break;
		}
	}
	prepend_word(text, tp_btf_name(btf, id));
	prepend_word(text, keyword(type));
	prepend_word(text, qualifiers->str);
	return g_string_free(text, false);
}
