// SPDX-License-Identifier: GPL-2.0
/* --html: one page, without scripts, that draws each hot type as its cache lines. */
#include <math.h>

#include "analysis/table.h"
#include "views/view.h"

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
 * @conflicts: all of the report's struct tp_conflict
 * @elsewhere: those of them that no type drawn so far has a part in
 * @number: the type's place on the page, for anchors
 * @table: its layout
 */
struct drawing {
	GString *page;
	struct tp_report *report;
	GPtrArray *conflicts;
	GPtrArray *elsewhere;
	guint number;
	struct tp_layout_table table;
};

/* Every argument is escaped, so a name can never become markup.  GLib takes no "*" here. */
static G_GNUC_PRINTF(2, 3) void emit(GString *page, const char *format, ...)
{
	g_autofree char *markup = NULL;
	va_list args;

	va_start(args, format);
	markup = g_markup_vprintf_escaped(format, args);
	va_end(args);
	g_string_append(page, markup);
}

/* The class of the worst conflict that any of @members is in. */
static const char *conflict_class(const struct drawing *drawing, const GPtrArray *members)
{
	struct tp_conflict *conflict;
	const char *class = "";

	tp_for_each(conflict, drawing->conflicts) {
		if (!tp_conflict_involves(conflict, members))
			continue;
		if (conflict->kind == TP_SHARING_FALSE)
			return "false";
		class = "true";
	}
	return class;
}

/* A flexible array that has samples is drawn one word wide. */
static u64 drawn_end(const struct tp_layout_row *row)
{
	return tp_row_offset(row) + (row->counts.samples && !row->bits ? 8 : tp_row_size(row));
}

/* Whether @row has samples in the cell of the bytes from @from up to @to. */
static bool shares_cell(const struct tp_layout_row *row, u64 from, u64 to)
{
	u64 offset = tp_row_offset(row);

	/* Which of an aggregate's bytes were accessed is not known. */
	return row->counts.samples && offset < to &&
	       (row->kind == TP_LAYOUT_AGGREGATE ? offset >= from : drawn_end(row) > from);
}

static void append_title(GString *title, const struct tp_profile *profile,
			 const struct tp_layout_row *row)
{
	g_string_append_printf(title, "%s%s: offset %llu, size %llu", title->len ? "\n" : "",
			       row->name, tp_row_offset(row), tp_row_size(row));
	if (row->counts.samples)
		g_string_append_printf(title, ", %llu reads, %llu writes",
				       tp_shown_reads(profile, &row->counts),
				       tp_shown_writes(profile, &row->counts));
}

/* It is named after @row, but its colour and title are of all the rows that share its bytes. */
static void emit_hot_cell(const struct drawing *drawing, const struct tp_layout_row *row, u64 from,
			  u32 bytes, const char *width_class, GString *title)
{
	g_autoptr(GPtrArray) members = g_ptr_array_copy(row->members, NULL, NULL);
	const struct tp_layout_table *table = &drawing->table;
	double writes, share = tp_percent(row->counts.weight, table->type->counts.weight);
	const struct tp_layout_row *other;
	struct tp_counts sum = row->counts;
	guint index = 0;

	tp_for_each(other, table->rows) {
		if (other == row || !shares_cell(other, from, from + bytes))
			continue;
		append_title(title, drawing->report->profile, other);
		tp_counts_add(&sum, &other->counts);
		g_ptr_array_extend(members, other->members, NULL, NULL);
	}
	/* One write among many reads is what the reader looks for. */
	writes = tp_percent(sum.writes, sum.samples);
	if (sum.reads && sum.writes)
		writes = CLAMP(writes, 10, 90);

	g_ptr_array_find(table->type->members, members->pdata[0], &index);
	emit(drawing->page, "<a class=\"cell hot %s %s %s\" href=\"#m%u-%u\" ", width_class,
	     conflict_class(drawing, members), tp_mostly_inferred(&row->counts) ? "inferred" : "",
	     drawing->number, index);
	emit(drawing->page, "style=\"grid-column:span %u;--heat:%.2f;--writes:%.0f%%\" title=\"%s\">",
	     bytes, 0.18 + 0.72 * sqrt(MIN(tp_ratio(sum.weight, table->full), 1)), writes,
	     title->str);
	if (!*width_class)
		emit(drawing->page, share < 10 ? "<b>%.1f%%</b>" : "<b>%.0f%%</b>", share);
	emit(drawing->page, "%s</a>", row->name);
}

static void emit_cell(const struct drawing *drawing, const struct tp_layout_row *row, u64 from,
		      u32 bytes)
{
	const char *width_class = bytes * 64 < 3 * drawing->table.line_size ? "narrow" : "";
	g_autoptr(GString) title = g_string_new(NULL);

	if (row && row->name)
		append_title(title, drawing->report->profile, row);
	if (!row)
		emit(drawing->page, "<span style=\"grid-column:span %u\"></span>", bytes);
	else if (!row->name)
		emit(drawing->page,
		     "<span class=\"cell hole\" style=\"grid-column:span %u\" title=\"%llu unused bytes\"></span>",
		     bytes, row->bits / 8);
	else if (!row->counts.samples)
		emit(drawing->page,
		     "<span class=\"cell %s\" style=\"grid-column:span %u\" title=\"%s\">%s</span>",
		     width_class, bytes, title->str, row->name);
	else
		emit_hot_cell(drawing, row, from, bytes, width_class, title);
}

/* Where rows overlap, as in a union, the hottest one names the cell. */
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
	const struct tp_layout_table *table = &drawing->table;
	const struct tp_layout_row *row, *shown[MAX_LINE_SIZE] = {};
	u64 weight = tp_line_counts(table, line).weight;
	u32 size = table->line_size;
	u64 start = line * size;

	tp_for_each(row, table->rows)
		for (u64 byte = MAX(tp_row_offset(row), start);
		     byte < MIN(drawn_end(row), start + size); byte++)
			if (covers(row, shown[byte - start]))
				shown[byte - start] = row;

	emit(drawing->page, "<div class=\"line\"><div class=\"label\"><b>line %llu</b>", line);
	if (weight)
		emit(drawing->page, "%.1f%%", tp_percent(weight, table->type->counts.weight));
	emit(drawing->page, "</div><div class=\"bytes\" style=\"--bytes:%u\">", size);
	for (u32 from = 0, to = 1; to <= size; to++) {
		if (to < size && shown[to] == shown[from])
			continue;
		emit_cell(drawing, shown[from], start + from, to - from);
		from = to;
	}
	emit(drawing->page, "</div></div>\n");
}

/* The first line from @line on in which a sampled row starts, else @end. */
static u64 next_hot_line(const struct tp_layout_table *table, u64 line, u64 end)
{
	const struct tp_layout_row *row;

	tp_for_each(row, table->rows)
		if (row->counts.samples && tp_row_offset(row) / table->line_size >= line)
			end = MIN(end, tp_row_offset(row) / table->line_size);
	return end;
}

static void emit_lines(const struct drawing *drawing)
{
	u64 end = drawing->table.nr_lines;
	bool with_cold = end <= (drawing->report->options->all ? MAX_DRAWN_TYPE : SHORT_TYPE);

	/* A flexible array may start a line past the end. */
	if (next_hot_line(&drawing->table, end, end + 1) == end)
		end++;
	for (u64 line = 0; line < end;) {
		u64 hot = with_cold ? line : next_hot_line(&drawing->table, line, end);

		if (hot == line) {
			emit_line(drawing, line++);
			continue;
		}
		emit(drawing->page, "<p class=\"skipped\">%llu line%s without samples</p>\n",
		     hot - line, tp_plural(hot - line));
		line = hot;
	}
}

static void emit_conflict(GString *page, const struct tp_conflict *conflict)
{
	g_autofree char *writer = tp_side_label(conflict->writer.member);
	g_autofree char *other = tp_side_label(conflict->other.member);

	if (conflict->kind == TP_SHARING_FALSE)
		emit(page, "<li><span class=\"kind false\">false sharing</span>writes to <code>%s</code> against <code>%s</code>",
		     writer, other);
	else if (conflict->kind == TP_SHARING_TRUE)
		emit(page, "<li><span class=\"kind true\">true sharing</span><code>%s</code>", writer);
	else
		emit(page, "<li><span class=\"kind true\">writer unknown</span><code>%s</code>", other);
	emit(page, " <span class=\"note\">%llu samples</span></li>\n", conflict->samples);
}

static void emit_conflicts(const struct drawing *drawing, const GPtrArray *conflicts)
{
	guint shown = MIN(conflicts->len, tp_report_limit(drawing->report, TOP_CONFLICTS));

	if (!shown)
		return;
	emit(drawing->page, "<ul class=\"conflicts\">\n");
	for (guint i = 0; i < shown; i++)
		emit_conflict(drawing->page, conflicts->pdata[i]);
	if (shown < conflicts->len)
		emit(drawing->page, "<li class=\"note\">and %u more</li>\n",
		     conflicts->len - shown);
	emit(drawing->page, "</ul>\n");
}

/* The first three columns of the table of members. */
static void emit_counts(const struct drawing *drawing, const struct tp_counts *counts)
{
	const struct tp_profile *profile = drawing->report->profile;

	emit(drawing->page, "<span>%.1f%%</span><span>%llu</span><span>%llu</span>",
	     tp_percent(counts->weight, drawing->table.type->counts.weight),
	     tp_shown_reads(profile, counts), tp_shown_writes(profile, counts));
}

static void emit_site(const struct drawing *drawing, const struct tp_site *site)
{
	g_autofree char *location = tp_format_location(site->unit, site->function, site->offset);
	struct tp_source_line line = tp_source_find(drawing->report->source, site).line;
	g_autofree char *answer = tp_site_answer(site);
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
	emit(page, " %s", answer ?: "");
	if (line.file)
		emit(page, "<br>%s:%d <code>%s</code>", line.file, line.number, line.text ?: "");
	emit(page, "</span></div>\n");
}

static void emit_member(const struct drawing *drawing, guint index)
{
	const struct tp_member *member = drawing->table.type->members->pdata[index];
	u32 shown = MIN(member->sites->len, tp_report_limit(drawing->report, TOP_SITES));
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

static void emit_type(struct drawing *drawing, struct tp_type *type, u64 listed)
{
	g_autoptr(GPtrArray) conflicts = g_ptr_array_new();
	g_autofree char *title = tp_type_title(type);
	struct tp_report *report = drawing->report;
	struct tp_conflict *conflict;

	tp_for_each(conflict, drawing->conflicts) {
		if (tp_conflict_involves(conflict, type->members)) {
			g_ptr_array_add(conflicts, conflict);
			g_ptr_array_remove(drawing->elsewhere, conflict);
		}
	}
	tp_layout_table_init(&drawing->table, type, report->options->line_size, false);
	emit(drawing->page, "<section id=\"t%u\"><h2>%s<small>%.1f%%, %llu samples; %s</small></h2>\n",
	     drawing->number, title,
	     tp_percent(type->counts.weight, report->profile->attributed.weight),
	     type->counts.samples, drawing->table.size);
	if (type->counts.samples > listed)
		emit(drawing->page, "<p class=\"note\">The list of types counts %llu of these samples under a type that embeds this one, or that it embeds.</p>\n",
		     type->counts.samples - listed);
	emit_lines(drawing);
	emit_conflicts(drawing, conflicts);
	emit(drawing->page, "<div class=\"members\"><div class=\"row\"><span>share</span><span>reads</span><span>writes</span><span>offset</span><span>member, with its sites</span></div>\n");
	for (guint i = 0; i < type->members->len; i++)
		emit_member(drawing, i);
	emit(drawing->page, "</div></section>\n");
	tp_layout_table_release(&drawing->table);
}

/* Each is drawn as --struct shows it.  With that option it is so already, and @index is NULL. */
static void emit_section(struct drawing *drawing, GHashTable *index, struct tp_type *listed)
{
	struct tp_report *report = drawing->report;
	struct tp_type *selected = NULL;

	if (index)
		selected = tp_select_type(report->profile, index, listed, report->options->sort);
	emit_type(drawing, selected ?: listed, listed->counts.samples);
	g_clear_pointer(&selected, tp_type_free);
}

static void emit_head(GString *page, struct tp_report *report)
{
	const char *line;

	emit(page, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n");
	emit(page, "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
	emit(page, "<meta name=\"viewport\" content=\"width=device-width\">\n");
	g_string_append_printf(page, "<title>typeprof</title><style>\n%s</style></head>\n", style);
	emit(page, "<body><header><h1>typeprof</h1>\n");
	tp_for_each(line, report->head)
		emit(page, "<p>%s</p>\n", line);
	tp_for_each(line, report->warnings)
		emit(page, "<p class=\"warning\">Warning: %s.</p>\n", line);
	g_string_append(page, legend);
	emit(page, "</header>\n");
}

static void emit_index(GString *page, struct tp_report *report, guint shown)
{
	u64 full = tp_max_weight(report->types);

	emit(page, "<nav>\n");
	for (guint i = 0; i < shown; i++) {
		const struct tp_type *type = report->types->pdata[i];

		emit(page, "<a href=\"#t%u\" style=\"--share:%.0f%%\"><code>%s</code><span>%.1f%%</span></a>\n",
		     i, tp_percent(type->counts.weight, full), type->name,
		     tp_percent(type->counts.weight, report->profile->attributed.weight));
	}
	if (shown < report->types->len)
		emit(page, "<p class=\"note\">%u of %u types</p>\n", shown, report->types->len);
	emit(page, "</nav>\n");
}

GString *tp_html_page(struct tp_report *report)
{
	g_autoptr(GPtrArray) conflicts = g_ptr_array_new(), elsewhere = g_ptr_array_new();
	struct drawing drawing = { g_string_new(NULL), report, conflicts, elsewhere };
	guint shown = MIN(report->types->len, report->options->top);
	const GPtrArray *lines = tp_report_contended(report);
	g_autoptr(GHashTable) index = NULL;
	struct tp_contended_line *line;

	if (!report->options->struct_name)
		index = tp_select_index(report->profile, shown);
	tp_for_each(line, lines)
		g_ptr_array_extend(conflicts, line->conflicts, NULL, NULL);
	g_ptr_array_extend(elsewhere, conflicts, NULL, NULL);

	emit_head(drawing.page, report);
	emit(drawing.page, "<div class=\"columns\">");
	emit_index(drawing.page, report, shown);
	emit(drawing.page, "<main>\n");
	for (drawing.number = 0; drawing.number < shown; drawing.number++)
		emit_section(&drawing, index, report->types->pdata[drawing.number]);
	if (elsewhere->len) {
		emit(drawing.page, "<section><h2>Conflicts in other data</h2>\n");
		emit_conflicts(&drawing, elsewhere);
		emit(drawing.page, "</section>\n");
	}
	emit(drawing.page, "</main></div></body></html>\n");
	return drawing.page;
}
