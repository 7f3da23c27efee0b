// SPDX-License-Identifier: GPL-2.0
/* --per-process: which commands, or which interrupts, use each type and member. */
#include "views/view.h"

#define BAR_WIDTH	10
#define TOP_PROCESSES	5

static GPtrArray *processes_of(struct tp_report *report, const void *members, guint count)
{
	return tp_sum_by_detail(report->profile, members, count, TP_DETAIL_PROCESS, NULL,
				report->options->sort);
}

static void put_processes(struct tp_report *report, const char *title, const void *members,
			  guint count, u32 limit)
{
	g_autoptr(GPtrArray) processes = processes_of(report, members, count);
	guint shown = MIN(processes->len, limit);
	const struct tp_subtotal *process;
	u64 whole = 0;

	tp_for_each(process, processes)
		whole += process->counts.weight;
	tp_put_line(TP_BOLD, "%s", title);
	for (guint i = 0; i < shown; i++) {
		process = processes->pdata[i];
		tp_put_share(process->counts.weight, whole);
		tp_put_accesses(report->profile, &process->counts);
		tp_put_bar(&process->counts, whole, BAR_WIDTH);
		tp_put(TP_PLAIN, " ");
		tp_put_line(TP_PLAIN, "%s", process->name);
	}
	tp_put_omitted(processes->len, shown, "processes");
}

static void print_processes(struct tp_report *report)
{
	u32 top = report->options->top, limit = tp_report_limit(report, TOP_PROCESSES);
	const GPtrArray *members = report->members, *types = report->types;

	tp_put_line(TP_PLAIN, "Shares are of the samples that the name above them has.");
	tp_put_line(TP_BOLD, "%7s %6s %6s %*s process", "share", "reads", "writes", BAR_WIDTH, "");
	put_processes(report, "all members", members->pdata, members->len, top);
	for (guint i = 0; types->len > 1 && i < MIN(types->len, top); i++) {
		const struct tp_type *type = types->pdata[i];
		g_autofree char *title = tp_type_title(type);

		put_processes(report, title, type->members->pdata, type->members->len, limit);
	}
	tp_put_omitted(types->len, MIN(types->len, top), "types");
	for (guint i = 0; i < MIN(members->len, top); i++) {
		g_autofree char *label = tp_member_label(members->pdata[i]);

		put_processes(report, label, &members->pdata[i], 1, limit);
	}
	tp_put_omitted(members->len, MIN(members->len, top), "members");
}

static void add_processes(struct tp_report *report, const void *members, guint count,
			  json_t *object)
{
	g_autoptr(GPtrArray) processes = processes_of(report, members, count);
	json_t *array = tp_json_add_array(object, "processes");
	const struct tp_subtotal *process;

	tp_for_each(process, processes)
		tp_json_add_accesses(tp_json_append(array, json_pack("{ss}", "name", process->name)),
				     &process->counts);
}

static void add_to_root(struct tp_report *report, json_t *root)
{
	add_processes(report, report->members->pdata, report->members->len, root);
}

static void add_to_type(struct tp_report *report, struct tp_type *type, json_t *object)
{
	add_processes(report, type->members->pdata, type->members->len, object);
}

static void add_to_member(struct tp_report *report, const struct tp_member *member, json_t *object)
{
	add_processes(report, &member, 1, object);
}

const struct tp_view tp_per_process_view = {
	.print = print_processes,
	.json = add_to_root,
	.type_json = add_to_type,
	.member_json = add_to_member,
};
