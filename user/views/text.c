// SPDX-License-Identifier: GPL-2.0
/* Reports as text: lines, the columns that views share, and the head. */
#include <math.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "analysis/access-path.h"
#include "views/view.h"

#define CONTINUATION_INDENT	2

static const char *const style_codes[] = {
	[TP_BOLD] = "1", [TP_DIM] = "2", [TP_RED] = "31", [TP_GREEN] = "32", [TP_YELLOW] = "33",
};

/*
 * The state of stdout.  @blanks are counted in @column but not yet written.  On a screen
 * that is redrawn, lines from @max_rows on are dropped.
 */
static struct {
	u32 row;
	u32 max_rows;
	int column;
	int blanks;
	bool has_bars;
	bool has_inferred;
} out;

/* While @lines is set, text goes there and not to stdout. */
static struct {
	GPtrArray *lines;
	GString *text;
	enum tp_style style;
} capture;

static bool use_colour(void)
{
	static int colour = -1;

	if (colour < 0)
		colour = isatty(STDOUT_FILENO) && !getenv("NO_COLOR") &&
			 g_strcmp0(getenv("TERM"), "dumb");
	return colour;
}

static bool has_room(void)
{
	return !out.max_rows || out.row < out.max_rows;
}

bool tp_clear_screen(void)
{
	struct winsize size = {};

	if (!isatty(STDOUT_FILENO) || !g_strcmp0(getenv("TERM"), "dumb"))
		return false;
	ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
	/* The cursor needs the last row, and on a narrow screen each line may take several. */
	out.max_rows = size.ws_row > 1 && size.ws_col ?
		       MAX((size.ws_row - 1) / ((TP_COLUMNS - 1) / size.ws_col + 1), 1) : 0;
	out.row = 0;
	fputs("\033[H\033[J", stdout);
	return true;
}

static void put_text(enum tp_style style, const char *text, int length)
{
	int visible = length;

	while (visible && text[visible - 1] == ' ')
		visible--;
	if (capture.lines) {
		g_string_append_len(capture.text, text, length);
		capture.style = visible ? style : capture.style;
	} else if (visible && has_room()) {
		printf("%*s", out.blanks, "");
		if (style != TP_PLAIN && use_colour())
			printf("\033[%sm%.*s\033[0m", style_codes[style], visible, text);
		else
			printf("%.*s", visible, text);
		out.blanks = 0;
	}
	out.blanks += length - visible;
	out.column += length;
}

void tp_put(enum tp_style style, const char *format, ...)
{
	g_autofree char *text = NULL;
	va_list args;

	va_start(args, format);
	text = g_strdup_vprintf(format, args);
	va_end(args);
	put_text(style, text, strlen(text));
}

static void keep_line(void)
{
	int indent = strspn(g_strchomp(capture.text->str), " ");
	const char *text = capture.text->str + indent;

	if (*text) {
		struct tp_text_line *line = g_malloc(sizeof(*line) + strlen(text) + 1);

		line->style = capture.style;
		line->indent = indent;
		g_stpcpy(line->text, text);
		g_ptr_array_add(capture.lines, line);
	}
	g_string_truncate(capture.text, 0);
}

GPtrArray *tp_capture_text(const struct tp_view *view, struct tp_report *report)
{
	const struct tp_report_options *options = report->options;
	g_autoptr(GString) text = g_string_new(NULL);
	struct tp_report_options all = *options;
	typeof(out) saved = out;

	all.top = G_MAXUINT32;
	all.top_given = true;
	all.all = true;
	capture.lines = g_ptr_array_new_with_free_func(g_free);
	capture.text = text;
	report->options = &all;
	view->print(report);
	report->options = options;
	out = saved;
	return g_steal_pointer(&capture.lines);
}

void tp_end_line(void)
{
	if (capture.lines)
		keep_line();
	else if (has_room())
		putchar('\n');
	out.row++;
	out.column = 0;
	out.blanks = 0;
}

int tp_column(void)
{
	return out.column;
}

/* How much of @text to put in @room.  A word is only cut if no line could hold it. */
static int break_at(const char *text, int room)
{
	if (strnlen(text, room + 1) <= (size_t)room)
		return strlen(text);
	for (int length = room; length > 0; length--)
		if (text[length] == ' ')
			return length;
	return strcspn(text, " ") > TP_COLUMNS - CONTINUATION_INDENT ? room : 0;
}

/* Less than @indent if that keeps the first word of @text whole. */
static int indent_for(const char *text, int indent)
{
	size_t word = strcspn(text, " ");

	if (word > TP_COLUMNS - CONTINUATION_INDENT)
		return MIN(indent, TP_COLUMNS / 2);
	return MIN(indent, TP_COLUMNS - (int)word);
}

void tp_put_line(enum tp_style style, const char *format, ...)
{
	int indent = out.column ? out.column + CONTINUATION_INDENT : 0;
	g_autofree char *text = NULL;
	va_list args;
	int excess;

	va_start(args, format);
	text = g_strdup_vprintf(format, args);
	va_end(args);

	/* A name that is a little too long may move left over empty columns. */
	excess = out.column + (int)strcspn(text, " ") - TP_COLUMNS;
	if (excess > 0 && excess < out.blanks) {
		out.blanks -= excess;
		out.column -= excess;
	}

	for (const char *rest = text;;) {
		int length = capture.lines ? (int)strlen(rest) :
					     break_at(rest, MAX(TP_COLUMNS - out.column, 0));

		put_text(style, rest, length);
		tp_end_line();
		rest += length + strspn(rest + length, " ");
		if (!*rest)
			break;
		tp_put(TP_PLAIN, "%*s", indent_for(rest, indent), "");
	}
}

void tp_put_count(u64 value, int width)
{
	char text[32] = ".";
	int length = value ? snprintf(text, sizeof(text), "%llu", value) : 1;

	for (const char *suffix = "kMGTPE"; length > width && *suffix; suffix++) {
		value = value / 1000 + (value % 1000 >= 500);
		length = snprintf(text, sizeof(text), "%llu%c", value, *suffix);
	}
	tp_put(value ? TP_PLAIN : TP_DIM, " %*s", width, text);
}

void tp_put_share(u64 part, u64 whole)
{
	double percent = tp_percent(part, whole);

	if (!part)
		tp_put(TP_DIM, "%7s", ".");
	else if (percent < 0.05)
		tp_put(TP_PLAIN, "%7s", "<0.1%");
	else
		tp_put(percent >= 10 ? TP_BOLD : TP_PLAIN, "%6.1f%%", MIN(percent, 100));
}

void tp_put_bar(const struct tp_counts *counts, u64 full, int width)
{
	int length = ceil(width * MIN(tp_ratio(counts->weight, full), 1));
	int writes = lround(length * tp_ratio(counts->writes, counts->samples));
	g_autofree char *write_bar = NULL, *read_bar = NULL;

	/* One write among many reads is what a reader of these bars looks for. */
	if (length > 1 && counts->reads && counts->writes)
		writes = CLAMP(writes, 1, length - 1);
	read_bar = g_strnfill(length - writes, '=');
	write_bar = g_strnfill(writes, '#');
	tp_put(TP_GREEN, " %s", read_bar);
	tp_put(TP_RED, "%-*s", width - length + writes, write_bar);
	out.has_bars |= length > 0;
}

void tp_put_counts_heading(const struct tp_profile *profile)
{
	tp_put(TP_BOLD, "%7s %6s %6s", "share", "reads", "writes");
	if (profile->attributed.latency_samples)
		tp_put(TP_BOLD, " %6s", "cycles");
}

void tp_put_accesses(const struct tp_profile *profile, const struct tp_counts *counts)
{
	tp_put_count(tp_shown_reads(profile, counts), 6);
	tp_put_count(tp_shown_writes(profile, counts), 6);
}

void tp_put_counts(const struct tp_profile *profile, const struct tp_counts *counts, u64 whole)
{
	tp_put_share(counts->weight, whole);
	tp_put_accesses(profile, counts);
	if (profile->attributed.latency_samples)
		tp_put_count(tp_ratio(counts->latency, counts->latency_samples) + 0.5, 6);
}

void tp_put_certainty(const struct tp_counts *counts)
{
	bool inferred = tp_mostly_inferred(counts);

	tp_put(TP_YELLOW, inferred ? " ~ " : "   ");
	out.has_inferred |= inferred;
}

GPtrArray *tp_details(const struct tp_counts *counts)
{
	GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GString) levels = g_string_new(NULL);
	u64 total = tp_counts_with_level(counts);

	if (counts->waiting)
		tp_add_printf(lines, "%.0f%% waiting for the lock",
			      tp_percent(counts->waiting, counts->samples));
	if (counts->on_stack)
		tp_add_printf(lines, "%llu on a stack", counts->on_stack);

	for (int level = 0; level < TP_NR_LEVELS; level++)
		if (counts->levels[level])
			g_string_append_printf(levels, " %s=%.0f%%", tp_level_names[level],
					       tp_percent(counts->levels[level], total));
	if (levels->len)
		g_ptr_array_add(lines, g_strdup(levels->str + 1));
	return lines;
}

const char *tp_stack_mark(const struct tp_counts *counts)
{
	if (counts->on_stack <= counts->samples - counts->on_stack)
		return "";
	return counts->on_stack < counts->samples ? ", mostly on a stack" : ", on a stack";
}

char *tp_explain_stack(const struct tp_counts *counts)
{
	return g_strdup_printf("%llu of the %llu samples are known to be on a stack, and so in no conflict.",
			       counts->on_stack, counts->samples);
}

void tp_add_caveats(GPtrArray *details, const struct tp_member *member, const GPtrArray *sites)
{
	struct tp_caveats caveats;

	tp_caveats_init(&caveats, member, sites->pdata, sites->len);
	if (caveats.ambiguous) {
		g_autofree char *list = NULL;

		g_ptr_array_add(caveats.alternatives, NULL);
		list = g_strjoinv(" or ", (char **)caveats.alternatives->pdata);
		tp_add_printf(details, "%llu may be of %s", caveats.ambiguous, list);
	}
	if (caveats.bulk)
		tp_add_printf(details, "%llu in bulk accesses", caveats.bulk);
	tp_caveats_release(&caveats);
}

void tp_put_details(const GPtrArray *details, int indent)
{
	const char *line;

	tp_for_each(line, details)
		tp_put_line_at(indent, TP_YELLOW, "%s", line);
}

/* Explain the bars and marks that were printed. */
static void put_legend(void)
{
	if (!out.has_bars && !out.has_inferred)
		return;
	tp_end_line();
	tp_put_line(TP_DIM, "%s%s", out.has_bars ? "= reads   # writes   " : "",
		    out.has_inferred ? "~ type mostly inferred, not proven" : "");
}

void tp_put_omitted(guint count, guint shown, const char *things)
{
	if (count > shown)
		tp_put_line(TP_DIM, "    ... %u of %u %s shown; --all shows the rest", shown, count,
			    things);
}

static void print_head(const struct tp_report *report, const char *label)
{
	const char *line;

	tp_for_each(line, report->head) {
		tp_put(TP_BOLD, "%*s", (int)strlen(label), line_index ? "" : label);
		tp_put_line(TP_PLAIN, "%s", line);
	}
}

void tp_print_text(struct tp_report *report, const GPtrArray *views)
{
	const struct tp_view *view = views->pdata[0];

	if (views->len == 1 && view->prints_head) {
		view->print(report);
		return;
	}
	if (report->old)
		print_head(report->old, "old: ");
	print_head(report, report->old ? "new: " : "");
	tp_for_each(view, views) {
		tp_end_line();
		view->print(report);
	}
	put_legend();
}
