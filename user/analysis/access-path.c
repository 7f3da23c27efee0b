// SPDX-License-Identifier: GPL-2.0
#include "analysis/access-path.h"

/* The ".." or "..+LENGTH" that ends the path of a range, else NULL. */
static const char *range_mark(const struct tp_site *site)
{
	const char *mark = site->path ? g_strrstr(site->path, "..") : NULL;

	return mark && (!mark[2] || mark[2] == '+') ? mark : NULL;
}

/* A site names members from the outermost type, and --struct may have selected an inner one. */
static const char *from_inside(const char *name, const char *outer, const char *inner)
{
	size_t length = strlen(outer) - strlen(inner);

	if (!g_str_has_suffix(outer, inner) || strncmp(name, outer, length))
		return name;
	return name + length;
}

static void add_alternatives(GPtrArray *names, const char *list, const char *outer,
			     const char *inner)
{
	g_auto(GStrv) parts = g_strsplit(list, "|", -1);

	for (char **part = parts; *part; part++) {
		const char *name = from_inside(*part, outer, inner);

		if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
			g_ptr_array_add(names, g_strdup(name));
	}
}

void tp_caveats_init(struct tp_caveats *caveats, const struct tp_member *member, void *const *sites,
		     guint count)
{
	*caveats = (struct tp_caveats) { g_ptr_array_new_with_free_func(g_free) };
	for (guint i = 0; member->type && i < count; i++) {
		const struct tp_site *site = sites[i];
		const char *bar = site->path ? strchr(site->path, '|') : NULL;

		/* The alternatives of a range are those of its start. */
		if (range_mark(site)) {
			caveats->bulk += site->counts.samples;
		} else if (bar && bar[1]) {
			caveats->ambiguous += site->counts.samples;
			add_alternatives(caveats->alternatives, bar + 1, site->member->name,
					 member->name);
		}
	}
	/* While the module samples, sites may be a little ahead of counts. */
	caveats->ambiguous = MIN(caveats->ambiguous, member->counts.samples);
	caveats->bulk = MIN(caveats->bulk, member->counts.samples);
}

void tp_caveats_release(struct tp_caveats *caveats)
{
	g_ptr_array_unref(caveats->alternatives);
}

static bool may_be_in(const struct tp_site *site, struct tp_type *type)
{
	const char *mark = range_mark(site);
	g_autofree char *start = g_strndup(site->path, mark - site->path);
	const char *arrow = g_strrstr(start, "->"), *dot = strchr(start, '.');
	struct tp_layout_field *root = tp_type_layout(type);
	u64 length = strtoull(mark + 2, NULL, 10);
	g_auto(GStrv) names = NULL;

	if (!root || (!arrow && !dot))
		return false;
	names = g_strsplit(arrow ? arrow + 2 : dot + 1, "|", -1);
	for (char **name = names; *name; name++) {
		const struct tp_layout_field *field = tp_layout_at_path(root, *name);

		if (!field || length > type->size - field->offset)
			return false;
	}
	return *names;
}

static bool is_selected(const struct tp_report *report, const struct tp_site *site)
{
	struct tp_type *type;

	if (!range_mark(site) || !tp_site_belongs_to(site, report->options->function))
		return false;
	if (!report->options->struct_name)
		return true;
	tp_for_each(type, report->types)
		if (may_be_in(site, type))
			return true;
	return false;
}

GPtrArray *tp_bulk_sites(const struct tp_report *report)
{
	GPtrArray *sites = g_ptr_array_new();
	const struct tp_member *reason;
	struct tp_site *site;

	tp_for_each(reason, report->profile->reasons)
		tp_for_each(site, reason->sites)
			if (is_selected(report, site))
				g_ptr_array_add(sites, site);
	return sites;
}
