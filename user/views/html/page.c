// SPDX-License-Identifier: GPL-2.0
/* --html: one page with the contended lines, and each hot type drawn as its cache lines. */
#include "analysis/access-path.h"
#include "analysis/diff.h"
#include "views/html/html.h"

static const char style[] =
#include "page.css.h"
	;

static const char legend[] =
	"<div class=\"legend\">\n"
	"<span class=\"chip read\" style=\"--heat:.6\"><i class=\"r\">R</i> reads</span>\n"
	"<span class=\"chip written\" style=\"--heat:.6\"><i class=\"w\">W</i> writes</span>\n"
	"<span class=\"chip\">no samples</span>\n"
	"<span class=\"chip hole\">hole</span>\n"
	"<span class=\"chip false\">false sharing</span>\n"
	"<span class=\"chip true\">true sharing</span>\n"
	"<span>~ type mostly inferred</span>\n"
	"<span><kbd>a</kbd> named under the line</span>\n"
	"</div>\n";

/**
 * struct contents - the types on the page
 * @page: the HTML so far
 * @drawings: struct tp_drawing
 * @selected: the types that were made for them
 */
struct contents {
	GString *page;
	GPtrArray *drawings;
	GPtrArray *selected;
};

static guint nr_drawn(const struct tp_report *report)
{
	return MIN(report->types->len, report->options->top);
}

/* Each is drawn as --struct shows it.  With that option it is so already. */
static void choose_types(struct contents *contents, struct tp_report *report, bool is_old)
{
	g_autoptr(GHashTable) index = NULL;

	if (!report->options->struct_name)
		index = tp_select_index(report->profile, nr_drawn(report));
	for (guint i = 0; i < nr_drawn(report); i++) {
		struct tp_type *selected = NULL, *listed = report->types->pdata[i];
		struct tp_drawing *drawing = g_new(struct tp_drawing, 1);

		if (index)
			selected = tp_select_type(report->profile, index, listed,
						  report->options->sort);
		if (selected)
			g_ptr_array_add(contents->selected, selected);
		*drawing = (struct tp_drawing) {
			contents->page, report, selected ?: listed, listed, contents->drawings->len,
			is_old,
		};
		g_ptr_array_add(contents->drawings, drawing);
	}
}

static const char *age_of(const struct tp_drawing *drawing)
{
	return drawing->is_old ? "old: " : drawing->report->old ? "new: " : "";
}

static void emit_type(const struct tp_drawing *drawing)
{
	const struct tp_report *report = drawing->report;
	g_autofree char *title = tp_type_title(drawing->type);
	const struct tp_counts *counts = &drawing->type->counts;
	struct tp_layout_table table;
	GString *page = drawing->page;

	tp_layout_table_init(&table, drawing->type, report->options->line_size, false);
	tp_emit(page, "<section id=\"t%u\"><h2>%s%s<small>%s</small></h2>\n", drawing->number,
		age_of(drawing), title, table.size);
	tp_emit(page, "<p class=\"note\">%llu sample%s, %.1f%% of those attributed. The shares below are of this type.",
		counts->samples, tp_plural(counts->samples),
		tp_percent(counts->weight, report->profile->attributed.weight));
	if (counts->samples > drawing->listed->counts.samples)
		tp_emit(page, " The list of types counts %llu of these samples under a type that embeds this one, or that it embeds.",
			counts->samples - drawing->listed->counts.samples);
	if (counts->on_stack) {
		g_autofree char *stack = tp_explain_stack(counts);

		tp_emit(page, " %s", stack);
	}
	tp_emit(page, "</p>\n");
	tp_emit_lines(drawing, &table);
	tp_emit_conflicts(drawing);
	tp_emit_members(drawing);
	tp_emit(page, "</section>\n");
	tp_layout_table_release(&table);
}

static void emit_other_types(GString *page, const struct tp_report *report)
{
	tp_emit(page, "<section id=\"others\"><h2>Other types<small>--struct, --top or --all draws them</small></h2>\n");
	tp_emit(page, "<p class=\"note\">Shares are of the attributed samples.</p>\n");
	tp_emit(page, "<div class=\"row head\"><span>share</span><span>reads</span><span>writes</span><span>size</span><span>type</span></div>\n");
	for (guint i = nr_drawn(report); i < report->types->len; i++) {
		const struct tp_type *type = report->types->pdata[i];
		g_autofree char *title = tp_type_title(type);

		tp_emit(page, "<div class=\"row\">");
		tp_emit_counts(page, report->profile, &type->counts, report->profile->attributed.weight);
		tp_emit(page, "<span>%u</span><span><code>%s</code>%s</span></div>\n", type->size, title,
			tp_stack_mark(&type->counts));
	}
	tp_emit(page, "</section>\n");
}

static void emit_bulk(GString *page, struct tp_report *report)
{
	g_autoptr(GPtrArray) sites = tp_bulk_sites(report);
	const struct tp_site *site;

	if (!sites->len)
		return;
	tp_emit(page, "<section id=\"bulk\"><h2>Bulk accesses</h2><p class=\"note\">%s</p>\n",
		tp_explain_bulk(report));
	tp_emit(page, "<div class=\"row head\"><span>share</span><span>reads</span><span>writes</span><span>access</span><span>site and range</span></div>\n");
	tp_for_each(site, sites) {
		tp_fold_begin(page, site_index, report->options->top, sites->len);
		tp_emit_site(page, report, site, report->profile->total.weight);
	}
	tp_fold_end(page, report->options->top, sites->len);
	tp_emit(page, "</section>\n");
}

static void emit_sentences(GString *page, const struct tp_report *report, const char *age)
{
	const char *line;

	tp_for_each(line, report->head)
		tp_emit(page, "<p>%s%s</p>\n", age, line);
	tp_for_each(line, report->warnings)
		tp_emit(page, "<p class=\"warning\">Warning: %s%s.</p>\n", age, line);
}

static void emit_head(GString *page, struct tp_report *report)
{
	const char *name = report->name ?: "a profile";

	tp_emit(page, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n");
	tp_emit(page, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
	tp_emit(page, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
	tp_emit(page, "<title>%s (%s) - typeprof</title>", name,
		tp_profile_status(report->profile, "event") ?: "unknown event");
	g_string_append_printf(page, "<style>\n%s</style></head>\n", style);
	tp_emit(page, "<body><header><h1>typeprof: %s</h1>\n", name);
	if (report->old)
		emit_sentences(page, report->old, "old: ");
	emit_sentences(page, report, report->old ? "new: " : "");
	if (report->old) {
		g_autoptr(GPtrArray) warnings = tp_diff_warnings(report, true);
		const char *warning;

		tp_for_each(warning, warnings)
			tp_emit(page, "<p class=\"warning\">Warning: %s.</p>\n", warning);
	}
	g_string_append(page, legend);
	tp_emit(page, "</header>\n");
}

static void emit_index(GString *page, struct tp_report *report, const GPtrArray *drawings)
{
	const struct tp_drawing *drawing;

	tp_emit(page, "<nav aria-label=\"Contents\">\n");
	if (report->old)
		tp_emit(page, "<a href=\"#diff\"><b>What changed</b></a>\n");
	tp_emit(page, "<a href=\"#sharing\"><b>Contended lines</b><span>%u</span></a>\n",
		tp_report_contended(report)->len);
	tp_emit(page, "<p class=\"note\">Of the attributed samples:</p>\n");
	tp_for_each(drawing, drawings) {
		u64 weight = drawing->listed->counts.weight;

		tp_emit(page, "<a href=\"#t%u\" style=\"--share:%.0f%%\"><code>%s%s</code><span>",
			drawing->number, tp_percent(weight, tp_max_weight(drawing->report->types)),
			age_of(drawing), drawing->type->name);
		tp_emit_share(page, weight, drawing->report->profile->attributed.weight);
		tp_emit(page, "</span></a>\n");
	}
	if (nr_drawn(report) < report->types->len)
		tp_emit(page, "<a href=\"#others\">and %u more</a>\n",
			report->types->len - nr_drawn(report));
	tp_emit(page, "</nav>\n");
}

GString *tp_html_page(struct tp_report *report)
{
	g_autoptr(GPtrArray) selected = g_ptr_array_new_with_free_func((GDestroyNotify)tp_type_free);
	g_autoptr(GPtrArray) drawings = g_ptr_array_new_with_free_func(g_free);
	GString *page = g_string_new(NULL);
	struct contents contents = { page, drawings, selected };
	const struct tp_drawing *drawing;

	if (report->old && report->options->struct_name)
		choose_types(&contents, report->old, true);
	choose_types(&contents, report, false);

	emit_head(page, report);
	tp_emit(page, "<div class=\"columns\">");
	emit_index(page, report, drawings);
	tp_emit(page, "<main>\n");
	if (report->old)
		tp_emit_diff(page, report);
	tp_emit_sharing(page, report, drawings);
	tp_for_each(drawing, drawings)
		emit_type(drawing);
	if (nr_drawn(report) < report->types->len)
		emit_other_types(page, report);
	emit_bulk(page, report);
	tp_emit(page, "</main></div></body></html>\n");
	return page;
}
