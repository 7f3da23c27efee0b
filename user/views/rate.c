// SPDX-License-Identifier: GPL-2.0
/* The rates of a diff, as text and as JSON. */
#include <math.h>

#include "views/diff.h"

/* Three digits, with k, M, G... if need be. */
static void format_amount(char *text, size_t size, double value)
{
	const char *suffix = " kMGTPE";

	for (; value >= 999.5 && suffix[1]; suffix++)
		value /= 1000;
	if (!value)
		g_strlcpy(text, "0", size);
	else
		snprintf(text, size, value < 0.01 ? "%.1e%.*s" : "%.3g%.*s", value, *suffix != ' ',
			 suffix);
}

/* Nothing is a percentage of 0, and a large factor is clearer from the rates themselves. */
struct tp_rate_text tp_format_rate(const struct tp_rate *rate)
{
	double old = rate->mean[TP_OLD], change = tp_rate_change(rate);
	struct tp_rate_text text = { .margin = "+-" };

	format_amount(text.old, sizeof(text.old), old);
	format_amount(text.new, sizeof(text.new), rate->mean[TP_NEW]);
	if (MAX(change, rate->margin) < 99 * old) {
		snprintf(text.change, sizeof(text.change), "%+.0f%%", 100 * change / old);
		snprintf(text.margin, sizeof(text.margin), "+-%.0f%%", 100 * rate->margin / old);
		return text;
	}
	text.change[0] = change < 0 ? '-' : '+';
	format_amount(text.change + 1, sizeof(text.change) - 1, fabs(change));
	format_amount(text.margin + 2, sizeof(text.margin) - 2, rate->margin);
	return text;
}

char *tp_explain_rates(struct tp_report *report)
{
	guint nr_old = tp_report_nr_runs(report->old), nr_new = tp_report_nr_runs(report);
	GString *text = g_string_new(NULL);

	g_string_printf(text, "Rates are in %s per %s", tp_weight_unit(report),
			tp_per_names[tp_rates_are_per(report)]);
	if (nr_old + nr_new > 2)
		g_string_append_printf(text, ", as the means of %u old and %u new runs. A change within its margin is \"noise\". The margin is %d standard errors of sampling or the %d%% interval of Student's t over the runs, whichever is wider.",
				       nr_old, nr_new, TP_NOISE_LIMIT, TP_CONFIDENCE);
	else
		g_string_append_printf(text, ". A change within its margin is \"noise\". The margin is %d standard errors of sampling; one run a side cannot show how much the workload itself varies.",
				       TP_NOISE_LIMIT);
	return g_string_free(text, false);
}

void tp_put_rate_heading(const char *things)
{
	tp_put_line(TP_BOLD, "%7s %7s %7s %8s %5s %s", "old", "new", "change", "margin", "", things);
}

void tp_put_rate(const struct tp_rate *rate, const char *label)
{
	struct tp_rate_text text = tp_format_rate(rate);

	tp_put(TP_PLAIN, "%7s %7s", text.old, text.new);
	tp_put(rate->is_noise ? TP_DIM : tp_rate_change(rate) > 0 ? TP_RED : TP_GREEN,
	       " %7s %8s %5s ", text.change, text.margin, rate->is_noise ? "noise" : "");
	tp_put_line(TP_PLAIN, "%s", label);
}

static json_t *runs_json(const struct tp_rate *rate, enum tp_age age)
{
	json_t *array = json_array();

	for (guint i = 0; i < rate->runs[age]->len; i++)
		tp_json_append(array, json_real(tp_observed_rate(tp_observation_at(rate, age, i))));
	return array;
}

json_t *tp_rate_json(const struct tp_rate *rate)
{
	return json_pack("{sf sf sf sb so so}", "old", rate->mean[TP_OLD], "new", rate->mean[TP_NEW],
			 "margin", rate->margin, "noise", rate->is_noise,
			 "old_runs", runs_json(rate, TP_OLD), "new_runs", runs_json(rate, TP_NEW));
}
