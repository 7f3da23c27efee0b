// SPDX-License-Identifier: GPL-2.0
/* The default view: the hottest types, members and globals, and the rest. */
#include "views/text.h"

#define BAR_WIDTH	10
#define TOP_GLOBALS	5

static void put_heading(struct tp_report *report, const char *number, const char *name)
{
	tp_put_counts_heading(report->profile);
	tp_put_line(TP_BOLD, " %*s %6s   %s", BAR_WIDTH, "", number, name);
}

static void put_row(struct tp_report *report, const struct tp_counts *counts, u64 full,
		    const u32 *number, const char *name)
{
	tp_put_counts(report->profile, counts, report->profile->attributed.weight);
	tp_put_bar(counts, full, BAR_WIDTH);
	if (number)
		tp_put(TP_PLAIN, " %6u", *number);
	else
		tp_put(TP_PLAIN, " %6s", "");
	tp_put_certainty(counts);
	tp_put_line(TP_PLAIN, "%s", name);
}

static void print_types(struct tp_report *report)
{
	guint shown = MIN(report->types->len, report->options->top);
	u64 full = tp_max_weight(report->types);

	put_heading(report, "size", "type");
	for (guint i = 0; i < shown; i++) {
		const struct tp_type *type = report->types->pdata[i];
		g_autofree char *name = tp_type_title(type);

		put_row(report, &type->counts, full, &type->size, name);
	}
	tp_put_omitted(report->types->len, shown, "types");
	tp_end_line();
}

static void print_members(struct tp_report *report)
{
	const GPtrArray *members = report->members;
	guint shown = MIN(members->len, report->options->top);
	u64 full = tp_max_weight(members);

	put_heading(report, "offset", "member");
	for (guint i = 0; i < shown; i++) {
		const struct tp_member *member = members->pdata[i];
		g_autofree char *label = tp_member_label(member);

		put_row(report, &member->counts, full, &member->offset, label);
		tp_put_details(&member->counts, TP_COLUMNS / 2 + 4);
	}
	tp_put_omitted(members->len, shown, "members");
	tp_end_line();
}

static void print_globals(struct tp_report *report)
{
	g_autoptr(GPtrArray) globals = tp_sum_by_global(report->types, report->options->sort);
	guint shown = MIN(globals->len, tp_report_limit(report, TOP_GLOBALS));
	u64 full = tp_max_weight(globals);

	if (!shown)
		return;
	put_heading(report, "", "global variable");
	for (guint i = 0; i < shown; i++) {
		const struct tp_subtotal *global = globals->pdata[i];

		put_row(report, &global->counts, full, NULL, global->name);
	}
	tp_put_omitted(globals->len, shown, "globals");
	tp_end_line();
}

static void print_rest(const struct tp_profile *profile)
{
	g_autoptr(GString) text = g_string_new("Shares are of the attributed samples.");
	const char *separator = " Of all samples, --unresolved explains: ";
	struct tp_member *reason;

	tp_for_each(reason, profile->reasons) {
		double percent = tp_percent(reason->counts.weight, profile->total.weight);

		if (percent < 1)
			continue;
		g_string_append_printf(text, "%s%s %.0f%%", separator, reason->name, percent);
		separator = ", ";
	}
	tp_put_line(TP_PLAIN, "%s", text->str);
}

static void print_summary(struct tp_report *report)
{
	if (report->types->len) {
		print_types(report);
		print_members(report);
		print_globals(report);
	}
	print_rest(report->profile);
}

static void add_globals(struct tp_report *report, json_t *root)
{
	g_autoptr(GPtrArray) globals = tp_sum_by_global(report->types, report->options->sort);
	json_t *array = tp_json_add_array(root, "globals");
	struct tp_subtotal *global;

	tp_for_each(global, globals)
		tp_json_add_counts(tp_json_append(array, json_pack("{ss}", "name", global->name)),
				   &global->counts);
}

static void add_layout(struct tp_report *report, struct tp_type *type, json_t *object)
{
	if (report->options->all)
		tp_json_add_layout(report, type, object);
}

const struct tp_view tp_summary_view = {
	.print = print_summary,
	.json = add_globals,
	.type_json = add_layout,
};
