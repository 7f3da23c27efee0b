// SPDX-License-Identifier: GPL-2.0
/*
 * A type drawn as its cache lines.  Each row of its layout is labelled once, with its own
 * counts: in its bytes if there is room, and else under the line, after a letter that
 * its bytes have too.  That is the place for bitfields, small members and a union's others.
 */
#include <math.h>

#include "views/html/html.h"

#define MAX_LINE_SIZE	128
/* A line is made of blocks of so many bytes, which a narrow window puts under each other. */
#define BLOCK_SIZE	16
#define MIN_LABELLED	4	/* bytes that have room for a name */
#define SHORT_TYPE	6	/* cache lines; up to here the cold ones are not folded */

/**
 * struct line - one cache line being drawn
 * @drawing: the type
 * @table: its layout
 * @start: the line's offset
 * @rows: those that touch it
 * @shown: the row that each byte is drawn as, or NULL
 * @label_at: the byte at which a row has its label, plus 1
 * @letters: each byte's letter, from 1; else 0
 */
struct line {
	const struct tp_drawing *drawing;
	const struct tp_layout_table *table;
	u64 start;
	GPtrArray *rows;
	const struct tp_layout_row *shown[MAX_LINE_SIZE];
	GHashTable *label_at;
	guint letters[MAX_LINE_SIZE];
};

/* A flexible array that has samples is drawn one word wide. */
static u64 drawn_end(const struct tp_layout_row *row)
{
	return tp_row_offset(row) + (row->counts.samples && !row->bits ? 8 : tp_row_size(row));
}

static bool starts_in(const struct line *line, const struct tp_layout_row *row)
{
	return tp_row_offset(row) >= line->start;
}

/* Where rows overlap, as in a union, the bytes are drawn as the hottest. */
static bool covers(const struct tp_layout_row *row, const struct tp_layout_row *shown)
{
	if (!shown)
		return true;
	if (shown->kind == TP_LAYOUT_AGGREGATE && row->kind == TP_LAYOUT_FIELD)
		return row->counts.samples || !shown->counts.samples;
	return row->counts.weight > shown->counts.weight || (!shown->name && row->name);
}

static void place_rows(struct line *line)
{
	u64 end = line->start + line->table->line_size;
	const struct tp_layout_row *row;

	tp_for_each(row, line->table->rows) {
		if (tp_row_offset(row) >= end ||
		    (!starts_in(line, row) && drawn_end(row) <= line->start))
			continue;
		g_ptr_array_add(line->rows, (void *)row);
		for (u64 byte = MAX(tp_row_offset(row), line->start);
		     byte < MIN(drawn_end(row), end); byte++)
			if (covers(row, line->shown[byte - line->start]))
				line->shown[byte - line->start] = row;
	}
}

/* A cell is a run of bytes of one row within a block. */
static u32 cell_end(const struct line *line, u32 from)
{
	u32 to = from + 1;

	while (to % BLOCK_SIZE && line->shown[to] == line->shown[from])
		to++;
	return to;
}

static u32 label_byte(const struct line *line, const struct tp_layout_row *row)
{
	return GPOINTER_TO_UINT(g_hash_table_lookup(line->label_at, row));
}

static bool is_listed_below(const struct line *line, const struct tp_layout_row *row)
{
	return row->name && starts_in(line, row) && !label_byte(line, row);
}

/* The first byte of the cell in which @row starts. */
static u32 first_cell(const struct line *line, const struct tp_layout_row *row)
{
	u32 byte = tp_row_offset(row) - line->start;

	while (byte % BLOCK_SIZE && line->shown[byte - 1] == line->shown[byte])
		byte--;
	return byte;
}

static void place_labels(struct line *line)
{
	const struct tp_layout_row *row;
	guint letters = 0;

	for (u32 from = 0, to; from < line->table->line_size; from = to) {
		to = cell_end(line, from);
		row = line->shown[from];
		if (row && row->name && !row->is_bitfield && to - from >= MIN_LABELLED &&
		    !label_byte(line, row))
			g_hash_table_insert(line->label_at, (void *)row, GUINT_TO_POINTER(from + 1));
	}
	tp_for_each(row, line->rows)
		if (is_listed_below(line, row))
			line->letters[first_cell(line, row)] = 1;
	for (u32 byte = 0; byte < line->table->line_size; byte++)
		if (line->letters[byte])
			line->letters[byte] = ++letters;
}

static void emit_letter(GString *page, guint letter)
{
	if (letter > 26)
		tp_emit(page, "<kbd>%c%c</kbd>", 'a' + (letter - 1) / 26 - 1, 'a' + (letter - 1) % 26);
	else if (letter)
		tp_emit(page, "<kbd>%c</kbd>", 'a' + letter - 1);
}

/* Reads and writes are spelled out, so that nothing rests on colour. */
static void emit_label(const struct line *line, const struct tp_layout_row *row)
{
	const struct tp_drawing *drawing = line->drawing;
	const struct tp_profile *profile = drawing->report->profile;
	const struct tp_counts *counts = &row->counts;
	const char *sharing = tp_worst_sharing(drawing->report, row->members);
	GString *page = drawing->page;

	tp_emit(page, "<code>");
	tp_emit_name(page, row->name);
	tp_emit(page, "</code>");
	if (!counts->samples)
		return;
	tp_emit(page, " <b>%s", tp_mostly_inferred(counts) ? "~" : "");
	tp_emit_share(page, counts->weight, drawing->type->counts.weight);
	tp_emit(page, "</b>");
	if (counts->reads)
		tp_emit(page, " <i class=\"r\">R %llu</i>", tp_shown_reads(profile, counts));
	if (counts->writes)
		tp_emit(page, " <i class=\"w\">W %llu</i>", tp_shown_writes(profile, counts));
	if (sharing)
		tp_emit(page, " <em>%s</em>", sharing);
}

/* The start tag of a box for @row, with the colour of @counts.  Returns its end tag. */
static const char *open_box(const struct line *line, const struct tp_layout_row *row,
			    const struct tp_counts *counts, const char *class, u32 bytes,
			    bool is_label)
{
	const struct tp_drawing *drawing = line->drawing;
	bool is_link = is_label && row->counts.samples;
	GString *page = drawing->page;
	guint index = 0;

	if (is_link) {
		g_ptr_array_find(drawing->type->members, row->members->pdata[0], &index);
		tp_emit(page, "<a href=\"#m%u-%u\"", drawing->number, index);
	} else {
		tp_emit(page, "<span");
	}
	tp_emit(page, " class=\"%s%s %s\" style=\"--bytes:%u", class,
		counts->writes ? " written" : counts->samples ? " read" : "",
		tp_worst_sharing(drawing->report, row->members) ?: "", bytes);
	if (counts->samples)
		tp_emit(page, ";--heat:%.2f",
			0.25 + 0.75 * sqrt(MIN(tp_ratio(counts->weight, line->table->full), 1)));
	tp_emit(page, "\" title=\"%s: offset %llu, size %llu\">", row->name, tp_row_offset(row),
		tp_row_size(row));
	return is_link ? "</a>" : "</span>";
}

/* Which of an aggregate's bytes were accessed is not known, so only its first count. */
static struct tp_counts counts_in(const struct line *line, u32 from, u32 to)
{
	struct tp_counts sum = line->shown[from]->counts;
	const struct tp_layout_row *row;

	tp_for_each(row, line->rows) {
		u64 offset = tp_row_offset(row);
		u64 end = row->kind == TP_LAYOUT_AGGREGATE ? offset + 1 : drawn_end(row);

		if (row != line->shown[from] && offset < line->start + to && end > line->start + from)
			tp_counts_add(&sum, &row->counts);
	}
	return sum;
}

static void emit_cell(const struct line *line, u32 from, u32 to)
{
	const struct tp_layout_row *row = line->shown[from];
	GString *page = line->drawing->page;
	g_autofree char *class = NULL;
	struct tp_counts counts;
	const char *end_tag;
	bool has_label;

	if (!row || !row->name) {
		tp_emit(page, "<span style=\"--bytes:%u\"", to - from);
		if (row)
			tp_emit(page, " class=\"cell hole\" title=\"%llu unused bytes\"", row->bits / 8);
		tp_emit(page, ">");
		emit_letter(page, line->letters[from]);
		tp_emit(page, "</span>");
		return;
	}

	has_label = label_byte(line, row) == from + 1;
	class = g_strconcat("cell", from && line->shown[from - 1] == row ? " continued" : "",
			    to < line->table->line_size && line->shown[to] == row ? " goes-on" : "",
			    NULL);
	counts = counts_in(line, from, to);
	end_tag = open_box(line, row, &counts, class, to - from, has_label && starts_in(line, row));
	emit_letter(page, line->letters[from]);
	if (has_label && starts_in(line, row))
		emit_label(line, row);
	else if (has_label)
		tp_emit(page, "<small>&hellip;%s</small>", row->name);
	g_string_append(page, end_tag);
}

static void emit_listed(const struct line *line, const struct tp_layout_row *row)
{
	const char *end_tag = open_box(line, row, &row->counts, "chip", 1, true);
	GString *page = line->drawing->page;

	emit_letter(page, line->letters[first_cell(line, row)]);
	emit_label(line, row);
	if (row->is_bitfield)
		tp_emit(page, " <small>%llu:%llu, %llub</small>", tp_row_offset(row),
			row->bit_offset % 8, row->bits);
	g_string_append(page, end_tag);
	tp_emit(page, "\n");
}

static void emit_line(const struct tp_drawing *drawing, const struct tp_layout_table *table,
		      u64 number)
{
	g_autoptr(GHashTable) label_at = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) rows = g_ptr_array_new();
	struct line line = { drawing, table, number * table->line_size, rows, .label_at = label_at };
	struct tp_counts counts = tp_line_counts(table, number);
	const struct tp_layout_row *row;
	GString *page = drawing->page;

	place_rows(&line);
	place_labels(&line);
	tp_emit(page, "<div class=\"line\"><div class=\"label\"><b>line %llu</b> ", number);
	if (counts.samples)
		tp_emit(page, "%.1f%%", tp_percent(counts.weight, drawing->type->counts.weight));
	tp_emit(page, "</div><div class=\"bytes\">");
	for (u32 from = 0, to; from < table->line_size; from = to) {
		to = cell_end(&line, from);
		if (!(from % BLOCK_SIZE))
			tp_emit(page, "<div>");
		emit_cell(&line, from, to);
		if (!(to % BLOCK_SIZE))
			tp_emit(page, "</div>\n");
	}
	tp_emit(page, "</div><div class=\"chips\">");
	tp_for_each(row, rows)
		if (is_listed_below(&line, row))
			emit_listed(&line, row);
	tp_emit(page, "</div></div>\n");
}

/* The first line from @line on in which a row starts, or only a @hot one; else @end. */
static u64 next_line(const struct tp_layout_table *table, u64 line, u64 end, bool hot)
{
	const struct tp_layout_row *row;

	tp_for_each(row, table->rows)
		if ((row->counts.samples || !hot) && tp_row_offset(row) / table->line_size >= line)
			end = MIN(end, tp_row_offset(row) / table->line_size);
	return end;
}

/* The inside of a large array is not drawn. */
static void emit_cold_lines(const struct tp_drawing *drawing, const struct tp_layout_table *table,
			    u64 line, u64 end)
{
	while (line < end) {
		u64 next = next_line(table, line, end, false);

		if (next > line + 1) {
			tp_emit(drawing->page, "<p class=\"skipped\">Nothing starts in lines %llu-%llu.</p>\n",
				line, next - 1);
			line = next;
		} else {
			emit_line(drawing, table, line++);
		}
	}
}

void tp_emit_lines(const struct tp_drawing *drawing, const struct tp_layout_table *table)
{
	u64 end = table->nr_lines;
	bool folds = end > SHORT_TYPE && !drawing->report->options->all;

	/* A flexible array may start a line past the end. */
	if (next_line(table, end, end + 1, true) == end)
		end++;
	for (u64 line = 0, hot; line < end; line = hot + 1) {
		hot = next_line(table, line, end, true);
		if (folds && hot > line)
			tp_emit(drawing->page, "<details class=\"cold\"><summary>%llu line%s without samples</summary>\n",
				hot - line, tp_plural(hot - line));
		emit_cold_lines(drawing, table, line, hot);
		if (folds && hot > line)
			tp_emit(drawing->page, "</details>\n");
		if (hot < end)
			emit_line(drawing, table, hot);
	}
}
