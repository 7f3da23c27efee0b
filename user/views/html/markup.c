// SPDX-License-Identifier: GPL-2.0
/* The pieces of HTML that all parts of the page use. */
#include "views/html/html.h"

void tp_emit(GString *page, const char *format, ...)
{
	g_autofree char *markup = NULL;
	va_list args;

	va_start(args, format);
	markup = g_markup_vprintf_escaped(format, args);
	va_end(args);
	g_string_append(page, markup);
}

void tp_emit_name(GString *page, const char *name)
{
	while (*name) {
		size_t length = strspn(name, "._");
		g_autofree char *part = NULL;

		length += strcspn(name + length, "._");
		length += strspn(name + length, "._");
		part = g_strndup(name, length);
		name += length;
		tp_emit(page, *name ? "%s<wbr>" : "%s", part);
	}
}

void tp_emit_share(GString *page, u64 part, u64 whole)
{
	double percent = tp_percent(part, whole);

	if (part && percent < 0.05)
		tp_emit(page, "&lt;0.1%%");
	else
		tp_emit(page, "%.1f%%", MIN(percent, 100));
}

void tp_emit_counts(GString *page, const struct tp_profile *profile, const struct tp_counts *counts,
		    u64 whole)
{
	tp_emit(page, "<span>");
	tp_emit_share(page, counts->weight, whole);
	tp_emit(page, "</span><span>%llu</span><span>%llu</span>", tp_shown_reads(profile, counts),
		tp_shown_writes(profile, counts));
}

void tp_fold_begin(GString *page, guint index, guint shown, guint count)
{
	if (index == shown)
		tp_emit(page, "<details class=\"more\"><summary>and %u more</summary>\n",
			count - shown);
}

void tp_fold_end(GString *page, guint shown, guint count)
{
	if (shown < count)
		tp_emit(page, "</details>\n");
}
