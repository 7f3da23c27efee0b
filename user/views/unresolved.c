// SPDX-License-Identifier: GPL-2.0
/* --unresolved: the samples that got no member, by reason and function. */
#include "views/view.h"

#define TOP_FUNCTIONS	5

static void put_functions(struct tp_report *report, const GPtrArray *sites, u64 whole)
{
	g_autoptr(GPtrArray) functions = tp_sum_by_function(sites, report->options->sort);
	guint shown = MIN(functions->len, tp_report_limit(report, TOP_FUNCTIONS));

	for (guint i = 0; i < shown; i++) {
		const struct tp_subtotal *function = functions->pdata[i];
		const struct tp_site *site = function->sites->pdata[0];
		g_autofree char *at = tp_format_location(site->unit, site->function, site->offset);
		int indent;

		tp_put(TP_PLAIN, "  ");
		tp_put_share(function->counts.weight, whole);
		tp_put_count(function->counts.samples, 6);
		tp_put(TP_PLAIN, "  ");
		indent = tp_column() + 2;
		if (function->sites->len > 1)
			tp_put_line(TP_PLAIN, "%s and %u more", at, function->sites->len - 1);
		else
			tp_put_line(TP_PLAIN, "%s", at);
		tp_put_source(tp_source_find(report->source, site), indent);
	}
	tp_put_omitted(functions->len, shown, "functions");
}

static void print_unresolved(struct tp_report *report)
{
	const struct tp_profile *profile = report->profile;
	u64 rest = profile->total.samples - profile->attributed.samples;
	const char *function = report->options->function;
	g_autoptr(GPtrArray) reasons = tp_sum_by_member(profile->reasons, function);
	const struct tp_subtotal *reason;

	tp_put_line(TP_PLAIN, "%llu sample%s got no member. Under each reason: share of it, samples, %s.",
		    rest, tp_plural(rest),
		    report->options->sites ? "access, instruction" : "function");
	tp_for_each(reason, reasons) {
		const struct tp_counts *sum = &reason->counts;

		tp_end_line();
		tp_put_line(TP_BOLD, "%s: %.1f%% of all, %llu sample%s", reason->name,
			    tp_percent(sum->weight, profile->total.weight), sum->samples,
			    tp_plural(sum->samples));
		if (report->options->sites || function)
			tp_put_sites(report, reason->sites, sum->weight);
		else
			put_functions(report, reason->sites, sum->weight);
	}
	tp_end_line();
	tp_put_line(TP_DIM, "The manual's reasons.rst says what each reason means and what to do about it.");
}

const struct tp_view tp_unresolved_view = {
	.print = print_unresolved,
	.reason_json = tp_json_add_sites,
};
