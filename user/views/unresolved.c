// SPDX-License-Identifier: GPL-2.0
/* --unresolved: the samples that got no member, by reason and function. */
#include "views/site-list.h"
#include "views/text.h"

#define TOP_FUNCTIONS	5

/* A function's part in a reason. */
struct function {
	const char *name;
	struct tp_counts counts;
	const struct tp_site *hottest;
	u32 nr_sites;
};

static GPtrArray *group_by_function(const GPtrArray *sites, enum tp_sort sort)
{
	GPtrArray *functions = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GHashTable) index = g_hash_table_new(NULL, NULL);
	struct tp_site *site;

	tp_for_each(site, sites) {
		struct function *function = g_hash_table_lookup(index, site->function);

		if (!function) {
			function = g_new0(struct function, 1);
			function->name = site->function;
			function->hottest = site;
			g_hash_table_insert(index, (char *)site->function, function);
			g_ptr_array_add(functions, function);
		}
		tp_counts_add(&function->counts, &site->counts);
		function->nr_sites++;
	}
	tp_sort_by_counts(functions, sort);
	return functions;
}

static void put_functions(const struct tp_report *report, const GPtrArray *sites, u64 whole)
{
	g_autoptr(GPtrArray) functions = group_by_function(sites, report->options->sort);
	guint shown = MIN(functions->len, tp_options_limit(report->options, TOP_FUNCTIONS));

	for (guint i = 0; i < shown; i++) {
		const struct function *function = functions->pdata[i];
		const struct tp_site *site = function->hottest;
		g_autofree char *location = tp_format_location(site->unit, site->function, site->offset);
		struct tp_source_location origin = tp_site_source(report, site);
		int indent;

		tp_put(TP_PLAIN, "  ");
		tp_put_share(function->counts.weight, whole);
		tp_put_count(function->counts.samples, 6);
		tp_put(TP_PLAIN, "  ");
		indent = tp_column() + 2;
		if (function->nr_sites > 1)
			tp_put_line(TP_PLAIN, "%s and %u more", location, function->nr_sites - 1);
		else
			tp_put_line(TP_PLAIN, "%s", location);
		tp_put_source(&origin, indent);
	}
	tp_put_omitted(functions->len, shown, "functions");
}

static void print_unresolved(const struct tp_report *report)
{
	const struct tp_profile *profile = report->profile;
	u64 rest = profile->total.samples - profile->attributed.samples;
	struct tp_member *reason;

	tp_put_line(TP_PLAIN, "%llu sample%s got no member. Under each reason: share of it, samples, %s.",
		    rest, tp_plural(rest),
		    report->options->sites ? "access, instruction" : "function");
	tp_for_each(reason, profile->reasons) {
		struct tp_counts sum;
		g_autoptr(GPtrArray) sites = tp_chosen_sites(report, reason, &sum);

		if (!sum.samples)
			continue;
		tp_end_line();
		tp_put_line(TP_BOLD, "%s: %.1f%% of all, %llu sample%s", reason->name,
			    tp_percent(sum.weight, profile->total.weight), sum.samples,
			    tp_plural(sum.samples));
		if (report->options->sites || report->options->function)
			tp_put_sites(report, sites, sum.weight);
		else
			put_functions(report, sites, sum.weight);
	}
	tp_end_line();
	tp_put_line(TP_DIM, "The manual's reasons.rst says what each reason means and what to do about it.");
}

static void add_unresolved(const struct tp_report *report, json_t *root)
{
	const GPtrArray *reasons = report->profile->reasons;

	for (guint i = 0; i < reasons->len; i++)
		tp_json_add_sites(report, reasons->pdata[i],
				  json_array_get(json_object_get(root, "reasons"), i));
}

const struct tp_view tp_unresolved_view = { print_unresolved, add_unresolved };
