// SPDX-License-Identifier: GPL-2.0
/* The page's contended lines.  They are the text of --sharing --all, so the two cannot differ. */
#include "views/diff.h"
#include "views/html/html.h"

#define OPEN_LINES	3
#define TOP_CONFLICTS	8

static const char *const style_classes[] = {
	[TP_PLAIN] = "", [TP_BOLD] = "strong", [TP_DIM] = "note", [TP_RED] = "strong alarm",
	[TP_GREEN] = "note", [TP_YELLOW] = "strong",
};

static bool line_involves(const struct tp_contended_line *line, const GPtrArray *members)
{
	const struct tp_conflict *conflict;

	tp_for_each(conflict, line->conflicts)
		if (tp_conflict_involves(conflict, members))
			return true;
	return false;
}

static bool line_has_type(const struct tp_contended_line *line)
{
	const struct tp_conflict *conflict;

	tp_for_each(conflict, line->conflicts)
		if (conflict->writer.member->type || conflict->other.member->type)
			return true;
	return false;
}

static void emit_links(GString *page, const struct tp_report *report,
		       const struct tp_contended_line *line, const GPtrArray *drawings)
{
	const struct tp_drawing *drawing;
	bool found = false;

	if (!line_has_type(line))
		return;
	tp_emit(page, "<p class=\"note\">");
	tp_for_each(drawing, drawings) {
		if (drawing->report != report || !line_involves(line, drawing->type->members))
			continue;
		tp_emit(page, "%s<a href=\"#t%u\">%s</a>", found ? ", " : "Drawn in ", drawing->number,
			drawing->type->name);
		found = true;
	}
	if (!found)
		tp_emit(page, "Not drawn on this page; --struct or --all draws more types");
	tp_emit(page, ".</p>\n");
}

/* From 1, if @text is the heading of a contended line, "3. The line of..."; else 0. */
static guint rank_of(const struct tp_text_line *text, const GPtrArray *lines)
{
	char *end;
	u64 rank = strtoull(text->text, &end, 10);

	return text->style == TP_BOLD && !text->indent && *end == '.' && rank <= lines->len ? rank : 0;
}

void tp_emit_sharing(GString *page, struct tp_report *report, const GPtrArray *drawings)
{
	g_autoptr(GPtrArray) texts = tp_capture_text(&tp_sharing_view, report);
	const GPtrArray *lines = tp_report_contended(report);
	const struct tp_text_line *text;
	bool in_line = false;

	tp_emit(page, "<section id=\"sharing\"><h2>Contended lines<small>%u found%s; a line is %u bytes</small></h2>\n",
		lines->len, report->old ? " on the new side" : "", report->options->line_size);
	tp_for_each(text, texts) {
		guint rank = rank_of(text, lines);

		if (in_line && !text->indent) {
			tp_emit(page, "</div></details>\n");
			in_line = false;
		}
		if (!rank) {
			tp_emit(page, "<p class=\"%s\" style=\"--indent:%d\">%s</p>\n",
				style_classes[text->style], text->indent, text->text);
			continue;
		}
		tp_emit(page, "<details class=\"contended\"%s><summary>%s</summary><div id=\"l%u\" tabindex=\"-1\">\n",
			rank <= OPEN_LINES ? " open" : "", text->text, rank);
		emit_links(page, report, lines->pdata[rank - 1], drawings);
		in_line = true;
	}
	if (in_line)
		tp_emit(page, "</div></details>\n");
	tp_emit(page, "</section>\n");
}

const char *tp_worst_sharing(struct tp_report *report, const GPtrArray *members)
{
	const GPtrArray *lines = tp_report_contended(report);
	const struct tp_contended_line *line;
	const struct tp_conflict *conflict;
	const char *worst = NULL;

	if (!members->len)
		return NULL;
	tp_for_each(line, lines) {
		tp_for_each(conflict, line->conflicts) {
			if (!tp_conflict_involves(conflict, members))
				continue;
			if (conflict->kind == TP_SHARING_FALSE)
				return "false";
			worst = conflict->kind == TP_SHARING_TRUE ? "true" : worst ?: "unknown";
		}
	}
	return worst;
}

/* Only the lines of the new side of a diff are on the page, to be linked to. */
static void emit_conflict(const struct tp_drawing *drawing, const struct tp_conflict *conflict,
			  guint rank)
{
	const char *kind = tp_sharing_kind_names[conflict->kind];
	g_autofree char *label = tp_conflict_label(conflict);
	GString *page = drawing->page;

	tp_emit(page, "<p><span class=\"chip %s\">%s%s</span> <code>%s</code> <span class=\"note\">%llu sample%s",
		kind, kind, conflict->kind == TP_SHARING_UNKNOWN ? " writer" : " sharing", label,
		conflict->samples, tp_plural(conflict->samples));
	if (!drawing->is_old)
		tp_emit(page, ", <a href=\"#l%u\">contended line %u</a>", rank, rank);
	tp_emit(page, "</span></p>\n");
}

void tp_emit_conflicts(const struct tp_drawing *drawing)
{
	guint count = 0, index = 0, shown = tp_report_limit(drawing->report, TOP_CONFLICTS);
	const GPtrArray *lines = tp_report_contended(drawing->report);
	const GPtrArray *members = drawing->type->members;
	const struct tp_contended_line *line;
	const struct tp_conflict *conflict;

	tp_for_each(line, lines)
		tp_for_each(conflict, line->conflicts)
			count += tp_conflict_involves(conflict, members);
	if (!count)
		return;

	tp_emit(drawing->page, "<div class=\"conflicts\">\n");
	tp_for_each(line, lines) {
		tp_for_each(conflict, line->conflicts) {
			if (!tp_conflict_involves(conflict, members))
				continue;
			tp_fold_begin(drawing->page, index++, shown, count);
			emit_conflict(drawing, conflict, line_index + 1);
		}
	}
	tp_fold_end(drawing->page, shown, count);
	tp_emit(drawing->page, "</div>\n");
}
