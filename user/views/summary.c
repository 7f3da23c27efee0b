// SPDX-License-Identifier: GPL-2.0
/* The default view: the hottest types, members and globals, and the rest. */
#include "views/view.h"

#define BAR_WIDTH	10
#define TOP_GLOBALS	5

/* The rest of a row, from its column of numbers on. */
static void put_type(const void *item)
{
	const struct tp_type *type = item;
	g_autofree char *title = tp_type_title(type);

	tp_put(TP_PLAIN, " %6u", type->size);
	tp_put_certainty(&type->counts);
	tp_put_line(TP_PLAIN, "%s%s", title, tp_stack_mark(&type->counts));
}

static void put_member(const void *item)
{
	const struct tp_member *member = item;
	g_autoptr(GPtrArray) details = tp_details(&member->counts);
	g_autofree char *label = tp_member_label(member);

	tp_put(TP_PLAIN, " %6u", member->offset);
	tp_put_certainty(&member->counts);
	tp_put_line(TP_PLAIN, "%s", label);
	tp_add_caveats(details, member, member->sites);
	tp_put_details(details, TP_COLUMNS / 2 + 4);
}

static void put_global(const void *item)
{
	const struct tp_subtotal *global = item;

	tp_put(TP_PLAIN, " %6s", "");
	tp_put_certainty(&global->counts);
	tp_put_line(TP_PLAIN, "%s", global->name);
}

/* @items start as struct tp_counted does. */
static void put_table(const struct tp_profile *profile, const GPtrArray *items, u32 limit,
		      const char *heading, const char *things, void (*put_rest)(const void *item))
{
	guint shown = MIN(items->len, limit);
	u64 full = tp_max_weight(items);

	if (!shown)
		return;
	tp_put_counts_heading(profile);
	tp_put_line(TP_BOLD, " %*s %s", BAR_WIDTH, "", heading);
	for (guint i = 0; i < shown; i++) {
		const struct tp_counted *item = items->pdata[i];

		tp_put_counts(profile, &item->counts, profile->attributed.weight);
		tp_put_bar(&item->counts, full, BAR_WIDTH);
		put_rest(item);
	}
	tp_put_omitted(items->len, shown, things);
	tp_end_line();
}

static void print_rest(const struct tp_profile *profile)
{
	g_autoptr(GString) text = g_string_new(NULL);
	const char *separator = "Of all samples, --unresolved explains: ";
	struct tp_member *reason;

	tp_for_each(reason, profile->reasons) {
		double percent = tp_percent(reason->counts.weight, profile->total.weight);

		if (percent < 1)
			continue;
		g_string_append_printf(text, "%s%s %.0f%%", separator, reason->name, percent);
		separator = ", ";
	}
	if (text->len)
		tp_put_line(TP_PLAIN, "%s", text->str);
}

static void print_summary(struct tp_report *report)
{
	g_autoptr(GPtrArray) globals = tp_sum_by_global(report->types, report->options->sort);
	const struct tp_profile *profile = report->profile;
	u32 top = report->options->top;

	tp_put_line(TP_PLAIN, "Shares are of the attributed samples, not of all.");
	put_table(profile, report->types, top, "  size   type", "types", put_type);
	put_table(profile, report->members, top, "offset   member", "members", put_member);
	put_table(profile, globals, tp_report_limit(report, TOP_GLOBALS),
		  "         global variable", "globals", put_global);
	print_rest(profile);
	tp_put_bulk(report);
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
