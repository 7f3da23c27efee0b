// SPDX-License-Identifier: GPL-2.0
#include "analysis/source.h"
#include "views/report.h"
#include "views/text.h"

void tp_report_init(struct tp_report *report, const struct tp_options *options,
		    struct tp_profile *profile)
{
	*report = (struct tp_report) { .options = options, .profile = profile };
	report->source = tp_source_new(profile, options->source_tree);
	if (options->struct_name)
		report->types = tp_select_types(profile, options->struct_name, options->owner,
						options->sort);
	else
		report->types = g_ptr_array_ref(profile->types);
}

void tp_report_release(struct tp_report *report)
{
	g_ptr_array_unref(report->types);
	tp_source_free(report->source);
}

GPtrArray *tp_report_members(const struct tp_report *report)
{
	GPtrArray *members = g_ptr_array_new();
	struct tp_type *type;

	tp_for_each(type, report->types)
		g_ptr_array_extend(members, type->members, NULL, NULL);
	tp_sort_by_counts(members, report->options->sort);
	return members;
}

static GPtrArray *choose_views(const struct tp_options *options)
{
	const struct {
		bool wanted;
		const struct tp_view *view;
	} choices[] = {
		{ options->diff, &tp_diff_view },
		{ (options->sites || options->function) && !options->unresolved, &tp_sites_view },
		{ options->unresolved, &tp_unresolved_view },
		{ options->per_cpu, &tp_cpus_view },
		{ options->sharing, &tp_sharing_view },
		{ options->suggest, &tp_suggest_view },
	};
	GPtrArray *views = g_ptr_array_new();

	for (size_t i = 0; i < G_N_ELEMENTS(choices); i++)
		if (choices[i].wanted)
			g_ptr_array_add(views, (void *)choices[i].view);
	if (!views->len)
		g_ptr_array_add(views, (void *)(options->struct_name ? &tp_struct_view :
								       &tp_summary_view));
	return views;
}

static void print_head(const struct tp_profile *profile, const char *label)
{
	g_autoptr(GPtrArray) lines = tp_describe(profile);
	const char *line;

	tp_for_each(line, lines) {
		tp_put(TP_BOLD, "%*s", (int)strlen(label), line == lines->pdata[0] ? label : "");
		tp_put_line(TP_PLAIN, "%s", line);
	}
}

static void print_text(const struct tp_report *report, const GPtrArray *views)
{
	const struct tp_view *view;

	/* By itself it can go to a compiler, so it has the head in a comment. */
	if (views->len == 1 && views->pdata[0] == &tp_suggest_view) {
		tp_suggest_view.print(report);
		return;
	}
	if (report->old)
		print_head(report->old->profile, "old: ");
	print_head(report->profile, report->old ? "new: " : "");
	tp_for_each(view, views) {
		tp_end_line();
		view->print(report);
	}
	tp_put_legend();
}

static void print_json(const struct tp_report *report, const GPtrArray *views)
{
	json_t *root = tp_json_report(report);
	const struct tp_view *view;

	tp_for_each(view, views)
		if (view->json)
			view->json(report, root);
	tp_json_print(root);
}

void tp_report_print(const struct tp_report *report)
{
	g_autoptr(GPtrArray) views = choose_views(report->options);

	if (report->options->json)
		print_json(report, views);
	else
		print_text(report, views);
}
