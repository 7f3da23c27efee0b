// SPDX-License-Identifier: GPL-2.0
/* --per-cpu: which CPUs read and write each member. */
#include "views/text.h"
#include "views/view.h"

#define BAR_WIDTH	20
#define TOP_CPUS	8

struct cpu {
	u32 number;
	struct tp_counts counts;
};

static int compare_numbers(gconstpointer first, gconstpointer second)
{
	const struct tp_cpu_counts *a = first, *b = second;

	return tp_descending(b->cpu, a->cpu);
}

static int compare_counts(gconstpointer first, gconstpointer second, gpointer sort)
{
	const struct cpu *a = first, *b = second;

	return tp_counts_compare(&a->counts, &b->counts, GPOINTER_TO_INT(sort));
}

/* One struct cpu for each CPU that sampled any of @members, in order of number. */
static GArray *sum_by_cpu(const struct tp_member *const *members, guint count)
{
	g_autoptr(GArray) parts = g_array_new(false, false, sizeof(struct tp_cpu_counts));
	GArray *cpus = g_array_new(false, true, sizeof(struct cpu));
	struct cpu *cpu = NULL;

	for (guint i = 0; i < count; i++)
		g_array_append_vals(parts, members[i]->cpus->data, members[i]->cpus->len);
	g_array_sort(parts, compare_numbers);

	for (guint i = 0; i < parts->len; i++) {
		const struct tp_cpu_counts *part = &g_array_index(parts, struct tp_cpu_counts, i);

		if (!part->samples)
			continue;
		if (!cpu || cpu->number != part->cpu) {
			g_array_set_size(cpus, cpus->len + 1);
			cpu = &g_array_index(cpus, struct cpu, cpus->len - 1);
			cpu->number = part->cpu;
		}
		tp_counts_add(&cpu->counts, &(struct tp_counts) {
			part->samples, part->weight, part->reads, part->writes,
		});
	}
	return cpus;
}

static void put_cpus(const struct tp_report *report, const char *title, GArray *cpus, u32 limit)
{
	guint shown = MIN(cpus->len, limit);
	u64 whole = 0;

	if (shown < cpus->len)
		g_array_sort_with_data(cpus, compare_counts,
				       GINT_TO_POINTER(report->options->sort));
	for (guint i = 0; i < cpus->len; i++)
		whole += g_array_index(cpus, struct cpu, i).counts.weight;

	tp_put_line(TP_BOLD, "%s", title);
	for (guint i = 0; i < shown; i++) {
		const struct cpu *cpu = &g_array_index(cpus, struct cpu, i);

		if (cpu->number == TP_UNKNOWN_CPU)
			tp_put(TP_PLAIN, "%6s", "?");
		else
			tp_put(TP_PLAIN, "%6u", cpu->number);
		tp_put_share(cpu->counts.weight, whole);
		tp_put_accesses(report->profile, &cpu->counts);
		tp_put_bar(&cpu->counts, whole, BAR_WIDTH);
		tp_end_line();
	}
	tp_put_omitted(cpus->len, shown, "CPUs");
}

static void print_cpus(const struct tp_report *report)
{
	g_autoptr(GPtrArray) members = tp_report_members(report);
	const struct tp_member *const *hottest = (void *)members->pdata;
	g_autoptr(GArray) totals = sum_by_cpu(hottest, members->len);
	guint shown = MIN(members->len, report->options->top);

	tp_put_line(TP_BOLD, "%6s%7s %6s %6s", "CPU", "share", "reads", "writes");
	put_cpus(report, "all members", totals, G_MAXUINT32);
	for (guint i = 0; i < shown; i++) {
		g_autofree char *label = tp_member_label(hottest[i]);
		g_autoptr(GArray) cpus = sum_by_cpu(&hottest[i], 1);

		put_cpus(report, label, cpus, tp_options_limit(report->options, TOP_CPUS));
	}
	tp_put_omitted(members->len, shown, "members");
}

static void add_member_cpus(const struct tp_report *report, const struct tp_member *member,
			    json_t *object)
{
	g_autoptr(GArray) cpus = sum_by_cpu(&member, 1);
	json_t *array = tp_json_add_array(object, "cpus");

	for (guint i = 0; i < cpus->len; i++) {
		const struct cpu *cpu = &g_array_index(cpus, struct cpu, i);

		object = tp_json_append(array, json_pack("{sn}", "cpu"));
		if (cpu->number != TP_UNKNOWN_CPU)
			tp_json_set_number(object, "cpu", cpu->number);
		tp_json_set_number(object, "samples", cpu->counts.samples);
		tp_json_set_number(object, "weight", cpu->counts.weight);
		tp_json_set_number(object, "reads", cpu->counts.reads);
		tp_json_set_number(object, "writes", cpu->counts.writes);
	}
}

static void add_cpus(const struct tp_report *report, json_t *root)
{
	const GPtrArray *reasons = report->profile->reasons;

	tp_json_each_member(report, root, add_member_cpus);
	for (guint i = 0; i < reasons->len; i++)
		add_member_cpus(report, reasons->pdata[i],
				json_array_get(json_object_get(root, "reasons"), i));
}

const struct tp_view tp_cpus_view = { print_cpus, add_cpus };
