// SPDX-License-Identifier: GPL-2.0
#include "analysis/stacks.h"

static GPtrArray *sum_by_code(const struct tp_report *report, const struct tp_subtotal *entry)
{
	const struct tp_report_options *options = report->options;

	if (tp_has_details(report->profile, TP_DETAIL_PATH))
		return tp_sum_by_detail(report->profile, &entry->member, 1, TP_DETAIL_PATH,
					options->function, options->sort);
	return tp_sum_by_function(entry->sites, options->sort);
}

void tp_visit_stacks(const struct tp_report *report, tp_stack_visitor *visit, void *context)
{
	g_autoptr(GPtrArray) entries = tp_sum_by_member(report->members, report->options->function);
	int most_functions = tp_has_details(report->profile, TP_DETAIL_PATH) ? -1 : 1;
	const struct tp_subtotal *entry, *path;

	tp_for_each(entry, entries) {
		g_autoptr(GPtrArray) paths = sum_by_code(report, entry);
		/* With its type's name, since a viewer adds up all frames of one name. */
		g_autofree char *label = tp_member_label(entry->member);

		tp_for_each(path, paths) {
			g_auto(GStrv) functions = g_strsplit(path->name, ";", most_functions);
			g_autoptr(GPtrArray) frames = g_ptr_array_new();

			g_ptr_array_add(frames, label);
			g_ptr_array_add(frames, (char *)entry->member->type->name);
			for (char **function = functions; *function; function++)
				g_ptr_array_add(frames, *function);
			visit(context, frames, &path->counts);
		}
	}
}
