// SPDX-License-Identifier: GPL-2.0
/* --per-cpu: which CPUs read and write each member. */
#include "views/view.h"

#define BAR_WIDTH	20
#define TOP_CPUS	8

static void put_cpus(struct tp_report *report, const char *title, GPtrArray *cpus, u32 limit)
{
	guint shown = MIN(cpus->len, limit);
	const struct tp_subtotal *sum;
	u64 whole = 0;

	if (shown < cpus->len)
		tp_sort_by_counts(cpus, report->options->sort);
	tp_for_each(sum, cpus)
		whole += sum->counts.weight;

	tp_put_line(TP_BOLD, "%s", title);
	for (guint i = 0; i < shown; i++) {
		sum = cpus->pdata[i];
		if (sum->cpu == TP_UNKNOWN_CPU)
			tp_put(TP_PLAIN, "%6s", "?");
		else
			tp_put(TP_PLAIN, "%6u", sum->cpu);
		tp_put_share(sum->counts.weight, whole);
		tp_put_accesses(report->profile, &sum->counts);
		tp_put_bar(&sum->counts, whole, BAR_WIDTH);
		tp_end_line();
	}
	tp_put_omitted(cpus->len, shown, "CPUs");
}

static void print_cpus(struct tp_report *report)
{
	const GPtrArray *members = report->members;
	const struct tp_member *const *hottest = (void *)members->pdata;
	g_autoptr(GPtrArray) totals = tp_sum_by_cpu(hottest, members->len);
	guint shown = MIN(members->len, report->options->top);

	tp_put_line(TP_PLAIN, "Shares are of the samples that the name above them has.");
	tp_put_line(TP_BOLD, "%6s%7s %6s %6s", "CPU", "share", "reads", "writes");
	put_cpus(report, "all members", totals, G_MAXUINT32);
	for (guint i = 0; i < shown; i++) {
		g_autofree char *label = tp_member_label(hottest[i]);
		g_autoptr(GPtrArray) cpus = tp_sum_by_cpu(&hottest[i], 1);

		put_cpus(report, label, cpus, tp_report_limit(report, TOP_CPUS));
	}
	tp_put_omitted(members->len, shown, "members");
}

static void add_cpus(struct tp_report *report, const struct tp_member *member, json_t *object)
{
	g_autoptr(GPtrArray) cpus = tp_sum_by_cpu(&member, 1);
	json_t *array = tp_json_add_array(object, "cpus");
	const struct tp_subtotal *sum;

	tp_for_each(sum, cpus) {
		object = tp_json_append(array, json_pack("{sn}", "cpu"));
		if (sum->cpu != TP_UNKNOWN_CPU)
			tp_json_set_number(object, "cpu", sum->cpu);
		tp_json_add_accesses(object, &sum->counts);
	}
}

const struct tp_view tp_per_cpu_view = {
	.print = print_cpus,
	.member_json = add_cpus,
	.reason_json = add_cpus,
};
