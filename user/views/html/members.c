// SPDX-License-Identifier: GPL-2.0
/* Under a type's lines: its sampled members with their sites, and then every member. */
#include "views/html/html.h"

#define TOP_MEMBERS	12
#define TOP_SITES	10

static void emit_counts(const struct tp_drawing *drawing, const struct tp_counts *counts)
{
	tp_emit_counts(drawing->page, drawing->report->profile, counts,
		       drawing->type->counts.weight);
}

static void emit_heading(GString *page, const char *last)
{
	tp_emit(page, "<div class=\"row head\"><span>share</span><span>reads</span><span>writes</span><span>offset</span><span>%s</span></div>\n",
		last);
}

void tp_emit_site(GString *page, struct tp_report *report, const struct tp_site *site, u64 whole)
{
	g_autofree char *location = tp_format_location(site->unit, site->function, site->offset);
	struct tp_source_line line = tp_source_find(report->source, site).line;
	g_autofree char *answer = tp_site_answer(site);

	tp_emit(page, "<div class=\"row\">");
	tp_emit_counts(page, report->profile, &site->counts, whole);
	tp_emit(page, "<span>%s</span><span><code>%s</code>", site->waiting ? "wait" : site->access,
		location);
	if (site->caller) {
		g_autofree char *caller = tp_format_location(site->caller_unit, site->caller,
							     site->caller_offset);

		tp_emit(page, " called from <code>%s</code>", caller);
	}
	tp_emit(page, " %s", answer ?: "");
	if (line.file)
		tp_emit(page, "<br>%s:%d <code>%s</code>", line.file, line.number, line.text ?: "");
	tp_emit(page, "</span></div>\n");
}

static void emit_member(const struct tp_drawing *drawing, guint index)
{
	const struct tp_member *member = drawing->type->members->pdata[index];
	u32 shown = tp_report_limit(drawing->report, TOP_SITES);
	g_autofree char *label = tp_member_label(member);
	g_autoptr(GPtrArray) details = tp_details(&member->counts);
	GString *page = drawing->page;
	const struct tp_site *site;
	const char *detail;

	tp_add_caveats(details, member, member->sites);
	tp_emit(page, "<details><summary class=\"row\">");
	emit_counts(drawing, &member->counts);
	tp_emit(page, "<span>%u</span><span>%s<code>%s</code>", member->offset,
		tp_mostly_inferred(&member->counts) ? "~" : "", label);
	if (member->counts.latency_samples)
		tp_emit(page, " <span class=\"note\">%.0f cycles</span>",
			tp_ratio(member->counts.latency, member->counts.latency_samples));
	tp_for_each(detail, details)
		tp_emit(page, " <span class=\"note\">%s</span>", detail);

	/* A link to something inside a closed <details> opens it. */
	tp_emit(page, "</span></summary><div class=\"sites\" id=\"m%u-%u\" tabindex=\"-1\">\n",
		drawing->number, index);
	tp_for_each(site, member->sites) {
		tp_fold_begin(page, site_index, shown, member->sites->len);
		tp_emit_site(page, drawing->report, site, drawing->type->counts.weight);
	}
	tp_fold_end(page, shown, member->sites->len);
	tp_emit(page, "</div></details>\n");
}

static void emit_row(const struct tp_drawing *drawing, const struct tp_layout_row *row)
{
	g_autofree char *type = NULL;
	GString *page = drawing->page;

	if (row->field && row->field->name)
		type = tp_btf_declaration(drawing->type->btf, row->field->btf_id, "");
	tp_emit(page, "<div class=\"row\">");
	if (row->counts.samples)
		emit_counts(drawing, &row->counts);
	tp_emit(page, "<span class=\"at\">%llu", tp_row_offset(row));
	if (row->is_bitfield)
		tp_emit(page, ":%llu", row->bit_offset % 8);
	tp_emit(page, "</span><span><code>%s</code> %s</span></div>\n", row->name, type ?: "");
}

/* A browser's search looks inside what is folded, so this makes any member findable. */
static void emit_every_member(const struct tp_drawing *drawing)
{
	const struct tp_layout_row *row;
	struct tp_layout_table table;

	tp_layout_table_init(&table, drawing->type, drawing->report->options->line_size, true);
	tp_emit(drawing->page, "<details class=\"every\"><summary>Every member, with those of embedded structs</summary>\n");
	emit_heading(drawing->page, "member and type");
	tp_for_each(row, table.rows)
		if (row->name)
			emit_row(drawing, row);
	tp_emit(drawing->page, "</details>\n");
	tp_layout_table_release(&table);
}

void tp_emit_members(const struct tp_drawing *drawing)
{
	guint shown = tp_report_limit(drawing->report, TOP_MEMBERS);
	guint count = drawing->type->members->len;

	tp_emit(drawing->page, "<div class=\"members\">");
	if (count)
		emit_heading(drawing->page, "member, with its sites");
	for (guint i = 0; i < count; i++) {
		tp_fold_begin(drawing->page, i, shown, count);
		emit_member(drawing, i);
	}
	tp_fold_end(drawing->page, shown, count);
	if (drawing->type->btf)
		emit_every_member(drawing);
	tp_emit(drawing->page, "</div>\n");
}
