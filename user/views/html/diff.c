// SPDX-License-Identifier: GPL-2.0
/* The page of a diff: conflicts, rates and shares. */
#include "views/diff.h"
#include "views/html/html.h"

static void emit_heading(GString *page, const char *fourth, const char *things)
{
	tp_emit(page, "<div class=\"row head\"><span>old</span><span>new</span><span>change</span><span>%s</span><span>%s</span></div>\n",
		fourth, things);
}

static void emit_rate(GString *page, const struct tp_rate *rate, const char *label, const char *note)
{
	struct tp_rate_text text = tp_format_rate(rate);

	tp_emit(page, "<div class=\"row%s\"><span>%s</span><span>%s</span><span>%s</span><span>%s</span>",
		rate->is_noise ? "" : " real", text.old, text.new, text.change, text.margin);
	tp_emit(page, "<span>%s<code>%s</code> <span class=\"note\">%s</span></span></div>\n",
		rate->is_noise ? "noise: " : "", label, note);
}

static void emit_conflict(GString *page, const struct tp_conflict_change *change)
{
	g_autofree char *label = tp_conflict_title(change->conflict);
	g_autofree char *evidence = tp_describe_evidence(change);

	emit_rate(page, &change->rate, label, evidence);
}

static void emit_conflicts(GString *page, struct tp_report *report)
{
	g_autoptr(GPtrArray) changes = tp_diff_conflicts(report);
	g_autofree char *summary = tp_sum_up_conflicts(changes);
	const struct tp_conflict_change *change, *previous = NULL;

	tp_emit(page, "<h3>Conflicts</h3><p>%s</p>\n", summary);
	tp_for_each(change, changes) {
		g_autofree char *things = g_strconcat("conflicts that ", tp_fate_names[change->fate],
						      NULL);

		if (!previous || previous->fate != change->fate)
			emit_heading(page, "margin", things);
		emit_conflict(page, change);
		previous = change;
	}
}

static void emit_rates(GString *page, const GPtrArray *changes, const char *things, guint shown)
{
	g_autoptr(GPtrArray) sorted = tp_changes_by_rate(changes);
	const struct tp_change *change;

	emit_heading(page, "margin", things);
	tp_for_each(change, sorted) {
		tp_fold_begin(page, change_index, shown, sorted->len);
		emit_rate(page, &change->rate, change->label, "");
	}
	tp_fold_end(page, shown, sorted->len);
}

static void emit_shares(GString *page, const struct tp_report *report, const GPtrArray *changes,
			const char *place_name, const char *things)
{
	const struct tp_change *change;

	emit_heading(page, place_name, things);
	tp_for_each(change, changes) {
		g_autofree char *place = tp_describe_place(change);
		bool has_samples = change->old.counts.samples || change->new.counts.samples;

		tp_fold_begin(page, change_index, report->options->top, changes->len);
		tp_emit(page, "<div class=\"row%s\"><span>", change->is_noise ? "" : " real");
		tp_emit_share(page, change->old.counts.weight, report->old->profile->attributed.weight);
		tp_emit(page, "</span><span>");
		tp_emit_share(page, change->new.counts.weight, report->profile->attributed.weight);
		tp_emit(page, "</span><span>%+.1f</span><span>%s</span><span>%s<code>%s</code></span></div>\n",
			100 * (change->new.share - change->old.share), place,
			change->is_noise && has_samples ? "noise: " : "", change->label);
	}
	tp_fold_end(page, report->options->top, changes->len);
}

void tp_emit_diff(GString *page, struct tp_report *report)
{
	g_autofree char *rates = tp_explain_rates(report), *shares = tp_explain_shares(report);
	struct tp_diff diff;

	tp_diff_init(&diff, report);
	tp_emit(page, "<section id=\"diff\" class=\"diff\"><h2>What changed</h2><p class=\"note\">%s</p>\n",
		rates);
	emit_conflicts(page, report);
	if (tp_rates_are_per(report) != TP_PER_RUN) {
		tp_emit(page, "<h3>Rates</h3>\n");
		emit_heading(page, "margin", "samples");
		emit_rate(page, &diff.total, "all", "");
		emit_rate(page, &diff.attributed, "attributed to data", "");
		emit_rates(page, diff.types, "types", report->options->top);
		emit_rates(page, diff.members, "members", report->options->top);
	}
	tp_emit(page, "<h3>Shares</h3><p class=\"note\">%s</p>\n", shares);
	emit_shares(page, report, diff.types, "size", "types");
	emit_shares(page, report, diff.members, "offset", "members");
	tp_emit(page, "</section>\n");
	tp_diff_release(&diff);
}
