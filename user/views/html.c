// SPDX-License-Identifier: GPL-2.0
/* --html: one page, without scripts, that draws each hot type as its cache lines. */
#include <math.h>

#include "analysis/rows.h"
#include "analysis/sharing.h"
#include "views/site-list.h"
#include "views/text.h"

#define MAX_LINE_SIZE	128
#define SHORT_TYPE	6	/* cache lines; up to here the cold ones are drawn too */
#define MAX_DRAWN_TYPE	1024	/* likewise, with --all */
#define TOP_SITES	10
#define TOP_CONFLICTS	8

static const char style[] =
#include "page.css.h"
	;

static const char legend[] =
	"<div class=\"legend\">\n"
	"<span class=\"cell hot\" style=\"--heat:.6;--writes:0%\">read</span>\n"
	"<span class=\"cell hot\" style=\"--heat:.6;--writes:100%\">written</span>\n"
	"<span class=\"cell hot inferred\" style=\"--heat:.2;--writes:0%\">inferred type</span>\n"
	"<span class=\"cell\">no samples</span>\n"
	"<span class=\"cell hole\">hole</span>\n"
	"<span class=\"cell false\">false sharing</span>\n"
	"<span class=\"cell true\">true sharing</span>\n"
	"</div>\n";

/**
 * struct drawing - one type being drawn
 * @page: the HTML so far
 * @report: the report
 * @conflicts: all of the profile's struct tp_conflict
 * @type: the type
 * @number: its place on the page, for anchors
 * @rows: its struct tp_layout_row
 * @full: the weight of the hottest row
 */
struct drawing {
	GString *page;
	const struct tp_report *report;
	GPtrArray *conflicts;
	struct tp_type *type;
	guint number;
	GArray *rows;
	u64 full;
};

/* Every argument is escaped, so a name can never become markup. */
static G_GNUC_PRINTF(2, 3) void emit(GString *page, const char *format, ...)
{
	g_autofree char *markup = NULL;
	va_list args;

	va_start(args, format);
	markup = g_markup_vprintf_escaped(format, args);
	va_end(args);
	g_string_append(page, markup);
}

static double percent(u64 part, u64 whole)
{
	return tp_percent(part, whole);
}

static bool stands_for(const struct tp_member *member, const struct tp_member *own)
{
	return member == own || (member->sources && g_ptr_array_find(member->sources, own, NULL));
}

static bool takes_part(const struct tp_member *member, const struct tp_conflict *conflict)
{
	return stands_for(member, conflict->writer.member) ||
	       stands_for(member, conflict->other.member);
}

/* The class of the worst conflict that @member is in. */
static const char *conflict_class(const struct drawing *drawing, const struct tp_member *member)
{
	struct tp_conflict *conflict;
	const char *class = "";

	tp_for_each(conflict, drawing->conflicts) {
		if (!takes_part(member, conflict))
			continue;
		if (conflict->kind == TP_SHARING_FALSE)
			return "false";
		class = "true";
	}
	return class;
}

static void emit_hot_cell(const struct drawing *drawing, const struct tp_layout_row *row, u32 bytes,
			  const char *width_class)
{
	const struct tp_profile *profile = drawing->report->profile;
	const struct tp_counts *counts = &row->counts;
	double share = percent(counts->weight, drawing->type->counts.weight);
	double writes = percent(counts->writes, counts->samples);
	guint index = 0;

	/* One write among many reads is what the reader looks for. */
	if (counts->reads && counts->writes)
		writes = CLAMP(writes, 10, 90);
	g_ptr_array_find(drawing->type->members, row->member, &index);
	emit(drawing->page, "<a class=\"cell hot %s %s %s\" href=\"#m%u-%u\" ", width_class,
	     conflict_class(drawing, row->member),
	     tp_mostly_inferred(counts) ? "inferred" : "", drawing->number, index);
	emit(drawing->page, "style=\"grid-column:span %u;--heat:%.2f;--writes:%.0f%%\" ", bytes,
	     0.18 + 0.72 * sqrt(tp_ratio(counts->weight, drawing->full)), writes);
	emit(drawing->page, "title=\"%s: offset %llu, size %llu, %llu reads, %llu writes\">",
	     row->name, tp_row_offset(row), tp_row_size(row),
	     tp_shown_reads(profile, counts), tp_shown_writes(profile, counts));
	if (*width_class)
		emit(drawing->page, "%s</a>", row->name);
	else
		emit(drawing->page, share < 10 ? "<b>%.1f%%</b>%s</a>" : "<b>%.0f%%</b>%s</a>",
		     share, row->name);
}

static void emit_cell(const struct drawing *drawing, const struct tp_layout_row *row, u32 bytes)
{
	u32 line_size = drawing->report->options->line_size;
	const char *width_class = bytes * 64 < 3 * line_size ? "narrow" : "";

	if (!row)
		emit(drawing->page, "<span style=\"grid-column:span %u\"></span>", bytes);
	else if (!row->name)
		emit(drawing->page,
		     "<span class=\"cell hole\" style=\"grid-column:span %u\" title=\"%llu unused bytes\"></span>",
		     bytes, row->bits / 8);
	else if (!row->counts.samples)
		emit(drawing->page,
		     "<span class=\"cell %s\" style=\"grid-column:span %u\" title=\"%s: offset %llu, size %llu\">%s</span>",
		     width_class, bytes, row->name, tp_row_offset(row), tp_row_size(row),
		     row->name);
	else
		emit_hot_cell(drawing, row, bytes, width_class);
}

/* Where rows overlap, as in a union, the hottest one is drawn. */
static bool covers(const struct tp_layout_row *row, const struct tp_layout_row *shown)
{
	if (!shown)
		return true;
	if (shown->kind == TP_LAYOUT_AGGREGATE && row->kind == TP_LAYOUT_FIELD)
		return row->counts.samples || !shown->counts.samples;
	return row->counts.weight > shown->counts.weight || (!shown->name && row->name);
}

static void emit_line(const struct drawing *drawing, u64 line)
{
	u32 size = drawing->report->options->line_size;
	const struct tp_layout_row *shown[MAX_LINE_SIZE] = {};
	u64 start = line * size, weight = 0;

	for (guint i = 0; i < drawing->rows->len; i++) {
		const struct tp_layout_row *row = tp_row_at(drawing->rows, i);
		u64 offset = tp_row_offset(row);
		u64 end = offset + MAX(tp_row_size(row), row->counts.samples ? 8U * !row->bits : 0);

		if (offset / size == line)
			weight += row->counts.weight;
		for (u64 byte = MAX(offset, start); byte < MIN(end, start + size); byte++)
			if (covers(row, shown[byte - start]))
				shown[byte - start] = row;
	}

	emit(drawing->page, "<div class=\"line\"><div class=\"label\"><b>line %llu</b>", line);
	if (weight)
		emit(drawing->page, "%.1f%%", percent(weight, drawing->type->counts.weight));
	emit(drawing->page, "</div><div class=\"bytes\" style=\"--bytes:%u\">", size);
	for (u32 from = 0, to = 1; to <= size; to++) {
		if (to < size && shown[to] == shown[from])
			continue;
		emit_cell(drawing, shown[from], to - from);
		from = to;
	}
	emit(drawing->page, "</div></div>\n");
}

/* The first line from @line on in which a sampled row starts, else @end. */
static u64 next_hot_line(const struct drawing *drawing, u64 line, u64 end)
{
	for (guint i = 0; i < drawing->rows->len; i++) {
		const struct tp_layout_row *row = tp_row_at(drawing->rows, i);
		u64 own = tp_row_offset(row) / drawing->report->options->line_size;

		if (row->counts.samples && own >= line)
			end = MIN(end, own);
	}
	return end;
}

static void emit_lines(const struct drawing *drawing)
{
	const struct tp_options *options = drawing->report->options;
	u64 end = ((u64)drawing->type->size + options->line_size - 1) / options->line_size;
	bool with_cold = end <= (options->all ? MAX_DRAWN_TYPE : SHORT_TYPE);

	/* A flexible array may start a line past the end. */
	if (next_hot_line(drawing, end, end + 1) == end)
		end++;
	for (u64 line = 0; line < end;) {
		u64 hot = with_cold ? line : next_hot_line(drawing, line, end);

		if (hot == line) {
			emit_line(drawing, line++);
			continue;
		}
		emit(drawing->page, "<p class=\"skipped\">%llu line%s without samples</p>\n",
		     hot - line, tp_plural(hot - line));
		line = hot;
	}
}

static bool concerns(const struct tp_type *type, const struct tp_conflict *conflict)
{
	struct tp_member *member;

	tp_for_each(member, type->members)
		if (takes_part(member, conflict))
			return true;
	return false;
}

static void emit_conflict(GString *page, const struct tp_conflict *conflict)
{
	const struct tp_member *a = conflict->writer.member, *b = conflict->other.member;
	g_autofree char *writer = tp_member_label(a ?: b);
	g_autofree char *other = tp_member_label(b ?: a);

	if (conflict->kind == TP_SHARING_FALSE)
		emit(page, "<li><span class=\"kind false\">false sharing</span>writes to <code>%s</code> against <code>%s</code>",
		     writer, other);
	else if (conflict->kind == TP_SHARING_TRUE)
		emit(page, "<li><span class=\"kind true\">true sharing</span><code>%s</code>", writer);
	else
		emit(page, "<li><span class=\"kind true\">writer unknown</span><code>%s</code>", other);
	emit(page, " <span class=\"note\">%llu samples</span></li>\n", conflict->samples);
}

static void emit_conflicts(const struct drawing *drawing)
{
	u32 limit = tp_options_limit(drawing->report->options, TOP_CONFLICTS), count = 0;
	struct tp_conflict *conflict;

	tp_for_each(conflict, drawing->conflicts) {
		if (!concerns(drawing->type, conflict))
			continue;
		if (!count)
			emit(drawing->page, "<ul class=\"conflicts\">\n");
		if (count++ < limit)
			emit_conflict(drawing->page, conflict);
	}
	if (count > limit)
		emit(drawing->page, "<li class=\"note\">and %u more</li>\n", count - limit);
	if (count)
		emit(drawing->page, "</ul>\n");
}

/* The first three columns of the table of members. */
static void emit_counts(const struct drawing *drawing, const struct tp_counts *counts)
{
	const struct tp_profile *profile = drawing->report->profile;

	emit(drawing->page, "<span>%.1f%%</span><span>%llu</span><span>%llu</span>",
	     percent(counts->weight, drawing->type->counts.weight),
	     tp_shown_reads(profile, counts), tp_shown_writes(profile, counts));
}

static void emit_site(const struct drawing *drawing, const struct tp_site *site)
{
	g_autofree char *location = tp_format_location(site->unit, site->function, site->offset);
	struct tp_source_line line = tp_site_source(drawing->report, site).line;
	GString *page = drawing->page;

	emit(page, "<div class=\"row\">");
	emit_counts(drawing, &site->counts);
	emit(page, "<span>%s</span><span><code>%s</code>", site->waiting ? "wait" : site->access,
	     location);
	if (site->caller) {
		g_autofree char *caller = tp_format_location(site->caller_unit, site->caller,
							     site->caller_offset);

		emit(page, " called from <code>%s</code>", caller);
	}
	emit(page, " %s (%s%s)", site->path ?: "", site->inferred ? "inferred: " : "",
	     site->evidence ?: "-");
	if (line.file)
		emit(page, "<br>%s:%d <code>%s</code>", line.file, line.number, line.text ?: "");
	emit(page, "</span></div>\n");
}

static void emit_member(const struct drawing *drawing, guint index)
{
	const struct tp_member *member = drawing->type->members->pdata[index];
	u32 shown = MIN(member->sites->len, tp_options_limit(drawing->report->options, TOP_SITES));
	g_autofree char *label = tp_member_label(member);
	g_autoptr(GPtrArray) details = tp_details(&member->counts);
	GString *page = drawing->page;
	const char *detail;

	emit(page, "<details><summary>");
	emit_counts(drawing, &member->counts);
	emit(page, "<span>%u</span><span><code class=\"%s\">%s</code>", member->offset,
	     tp_mostly_inferred(&member->counts) ? "inferred" : "", label);
	if (member->counts.latency_samples)
		emit(page, " <span class=\"note\">%.0f cycles</span>",
		     tp_ratio(member->counts.latency, member->counts.latency_samples));
	tp_for_each(detail, details)
		emit(page, " <span class=\"note\">%s</span>", detail);

	/* A link to something inside a closed <details> opens it. */
	emit(page, "</span></summary><div class=\"sites\" id=\"m%u-%u\">\n", drawing->number, index);
	for (guint i = 0; i < shown; i++)
		emit_site(drawing, member->sites->pdata[i]);
	if (shown < member->sites->len)
		emit(page, "<p class=\"skipped\">and %u more</p>", member->sites->len - shown);
	emit(page, "</div></details>\n");
}

static void emit_type(struct drawing *drawing)
{
	const struct tp_report *report = drawing->report;
	g_autofree char *size = tp_describe_size(drawing->type, report->options->line_size);
	g_autoptr(GArray) rows = tp_type_rows(drawing->type, false);
	g_autofree char *title = tp_type_title(drawing->type);

	drawing->rows = rows;
	drawing->full = tp_hottest_row(rows);
	emit(drawing->page, "<section id=\"t%u\"><h2>%s<small>%.1f%%, %llu samples; %s</small></h2>\n",
	     drawing->number, title,
	     percent(drawing->type->counts.weight, report->profile->attributed.weight),
	     drawing->type->counts.samples, size);
	emit_lines(drawing);
	emit_conflicts(drawing);
	emit(drawing->page, "<div class=\"members\"><div class=\"row\"><span>share</span><span>reads</span><span>writes</span><span>offset</span><span>member, with its sites</span></div>\n");
	for (guint i = 0; i < drawing->type->members->len; i++)
		emit_member(drawing, i);
	emit(drawing->page, "</div></section>\n");
}

static void emit_head(GString *page, const struct tp_profile *profile)
{
	g_autoptr(GPtrArray) warnings = tp_warnings(profile);
	g_autoptr(GPtrArray) lines = tp_describe(profile);
	const char *line;

	emit(page, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n");
	emit(page, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
	emit(page, "<meta name=\"viewport\" content=\"width=device-width\">\n");
	g_string_append_printf(page, "<title>typeprof</title><style>\n%s</style></head>\n", style);
	emit(page, "<body><header><h1>typeprof</h1>\n");
	tp_for_each(line, lines)
		emit(page, "<p>%s</p>\n", line);
	tp_for_each(line, warnings)
		emit(page, "<p class=\"warning\">Warning: %s.</p>\n", line);
	g_string_append(page, legend);
	emit(page, "</header>\n");
}

static void emit_index(GString *page, const struct tp_report *report, guint shown)
{
	u64 full = tp_max_weight(report->types);

	emit(page, "<nav>\n");
	for (guint i = 0; i < shown; i++) {
		const struct tp_type *type = report->types->pdata[i];

		emit(page, "<a href=\"#t%u\" style=\"--share:%.0f%%\"><code>%s</code><span>%.1f%%</span></a>\n",
		     i, percent(type->counts.weight, full), type->name,
		     percent(type->counts.weight, report->profile->attributed.weight));
	}
	if (shown < report->types->len)
		emit(page, "<p class=\"note\">%u of %u types</p>\n", shown, report->types->len);
	emit(page, "</nav>\n");
}

GString *tp_html_page(const struct tp_report *report)
{
	g_autoptr(GPtrArray) lines = tp_find_contended(report->profile, report->options->line_size);
	guint shown = MIN(report->types->len, report->options->top);
	g_autoptr(GPtrArray) conflicts = g_ptr_array_new();
	struct drawing drawing = { g_string_new(NULL), report, conflicts };
	struct tp_contended_line *line;

	tp_for_each(line, lines)
		g_ptr_array_extend(conflicts, line->conflicts, NULL, NULL);

	emit_head(drawing.page, report->profile);
	emit(drawing.page, "<div class=\"columns\">");
	emit_index(drawing.page, report, shown);
	emit(drawing.page, "<main>\n");
	for (drawing.number = 0; drawing.number < shown; drawing.number++) {
		drawing.type = report->types->pdata[drawing.number];
		emit_type(&drawing);
	}
	emit(drawing.page, "</main></div></body></html>\n");
	return drawing.page;
}
