// SPDX-License-Identifier: GPL-2.0
/* --struct: the layout of a type with its counts, cache lines and holes. */
#include "analysis/table.h"
#include "views/view.h"

#define BAR_WIDTH	8
#define NAME_WIDTH	15
#define SHORT_LAYOUT	48	/* rows that fit a screen, and so are not folded */
#define MIN_FOLD	3

/**
 * struct listing - one type being printed
 * @report: the report
 * @table: the type's layout
 * @next_line: the first cache line that has no heading yet
 */
struct listing {
	struct tp_report *report;
	struct tp_layout_table table;
	u64 next_line;
};

static const struct tp_layout_row *row_at(const struct listing *list, guint index)
{
	return list->table.rows->pdata[index];
}

/* The line in which a row starts; past the last row, the first line past the type. */
static u64 line_of(const struct listing *list, guint index)
{
	if (index == list->table.rows->len)
		return list->table.nr_lines;
	return tp_row_offset(row_at(list, index)) / list->table.line_size;
}

/* Before the rows from @first to @last, if they start a cache line. */
static void put_boundary(struct listing *list, guint first, guint last)
{
	u64 offset = tp_row_offset(row_at(list, first));
	u64 line = line_of(list, first), last_line = line_of(list, last);
	u64 late = offset % list->table.line_size;
	struct tp_counts counts;

	if (line < list->next_line)
		return;
	list->next_line = MAX(line, last_line) + 1;
	counts = tp_line_counts(&list->table, line);

	/* The last of these rows may reach into lines in which nothing starts. */
	if (!counts.samples)
		last_line = MAX(last_line + 1, line_of(list, last + 1)) - 1;
	if (last_line > line)
		tp_put(TP_DIM, "--- cache lines %llu-%llu", line, last_line);
	else
		tp_put(TP_DIM, "--- cache line %llu", line);
	if (late && list->table.type->btf)
		tp_put(TP_DIM, ", began %llu byte%s ago", late, tp_plural(late));
	if (counts.samples)
		tp_put(TP_PLAIN, ": %.1f%%, %s",
		       tp_percent(counts.weight, list->table.type->counts.weight),
		       !counts.writes ? "only read" :
		       !counts.reads ? "only written" : "read and written");
	tp_put(TP_DIM, " ");
	while (tp_column() < TP_COLUMNS - 8)
		tp_put(TP_DIM, "-");
	tp_end_line();
}

/* Bytes; for a bitfield, byte:bit and its width in bits. */
static void put_position(u64 bit_offset, u64 bits, bool is_bitfield)
{
	g_autofree char *offset = g_strdup_printf("%llu:%llu", bit_offset / 8, bit_offset % 8);

	if (is_bitfield)
		tp_put(TP_PLAIN, "%6s %4llub", offset, bits);
	else
		tp_put(TP_PLAIN, "%6llu %5llu", bit_offset / 8, bits / 8);
}

static const char *shorten(const char *type, int room)
{
	static const char *const keywords[] = { "const ", "volatile ", "struct " };

	for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
		if ((int)strlen(type) > room && g_str_has_prefix(type, keywords[i]))
			type += strlen(keywords[i]);
	return type;
}

static void put_name(const struct listing *list, const struct tp_layout_row *row)
{
	enum tp_style style = row->counts.samples ? TP_PLAIN : TP_DIM;
	g_autofree char *name = g_strconcat(row->in_union ? "|" : "", row->name, NULL);
	g_autofree char *type = NULL;
	int padding, room = TP_COLUMNS - tp_column() - 1;
	const char *shown;

	if (row->field && row->field->name)
		type = tp_btf_declaration(list->table.type->btf, row->field->btf_id, "");
	if (!type || (int)strlen(name) + 4 > room) {
		tp_put_line(style, "%s", name);
		return;
	}

	/* The type gives way to the name: first its keywords, then its column, then its end. */
	room -= strlen(name);
	padding = MAX(NAME_WIDTH - (int)strlen(name), 0);
	shown = shorten(type, room - padding);
	padding = CLAMP(room - (int)strlen(shown), 0, padding);
	tp_put(style, "%s %*s", name, padding, "");
	if ((int)strlen(shown) > room)
		tp_put_line(TP_DIM, "%.*s..", room - 2, shown);
	else
		tp_put_line(TP_DIM, "%s", shown);
}

static void put_row(struct listing *list, guint index)
{
	const struct tp_layout_row *row = row_at(list, index);
	g_autoptr(GPtrArray) details = tp_details(&row->counts);
	const struct tp_member *member;
	int indent;

	put_boundary(list, index, index);
	put_position(row->bit_offset, row->bits, row->is_bitfield);
	if (!row->name) {
		tp_put_line(TP_YELLOW, "   /* %s */",
			    row->kind == TP_LAYOUT_HOLE ? "hole" : "padding");
		return;
	}
	tp_put_counts(list->report->profile, &row->counts, list->table.type->counts.weight);
	tp_put_bar(&row->counts, list->table.full, BAR_WIDTH);
	tp_put_certainty(&row->counts);
	indent = tp_column() + 2;
	put_name(list, row);
	tp_for_each(member, row->members)
		tp_add_caveats(details, member, member->sites);
	tp_put_details(details, indent);
}

static void put_fold(struct listing *list, guint first, guint last)
{
	u64 start = G_MAXUINT64, end = 0, members = 0, unused = 0;
	g_autoptr(GString) text = g_string_new(NULL);
	const char *from = NULL, *to = NULL;

	for (guint i = first; i <= last; i++) {
		const struct tp_layout_row *row = row_at(list, i);

		start = MIN(start, tp_row_offset(row));
		end = MAX(end, tp_row_offset(row) + tp_row_size(row));
		if (row->name) {
			from = from ?: row->name;
			to = row->name;
			members++;
		} else {
			unused += row->bits / 8;
		}
	}
	g_string_printf(text, "... %llu cold member%s", members, tp_plural(members));
	if (unused)
		g_string_append_printf(text, ", %llu B unused", unused);
	put_boundary(list, first, last);
	put_position(start * 8, (end - start) * 8, false);
	tp_put(TP_DIM, "   %s", text->str);
	if (from && tp_column() + strlen(from) + strlen(to) + strlen(":  to ") <= TP_COLUMNS)
		tp_put(TP_DIM, ": %s to %s", from, to);
	tp_end_line();
}

/* The rows without samples from @first on: in its line, or in lines that are all cold. */
static guint cold_run(const struct listing *list, guint first)
{
	u64 line = line_of(list, first);
	bool hot_line = tp_line_counts(&list->table, line).samples;
	guint end;

	for (end = first; end < list->table.rows->len; end++) {
		if (row_at(list, end)->counts.samples)
			break;
		if (line_of(list, end) <= line)
			continue;
		line = line_of(list, end);
		if (hot_line || tp_line_counts(&list->table, line).samples)
			break;
	}
	return end - first;
}

static void put_rows(struct listing *list)
{
	bool fold = !list->report->options->all && list->table.rows->len > SHORT_LAYOUT;

	tp_put(TP_BOLD, "%6s %5s", "offset", "size");
	tp_put_counts_heading(list->report->profile);
	tp_put_line(TP_BOLD, " %*s   member", BAR_WIDTH, "");
	for (guint i = 0; i < list->table.rows->len;) {
		guint run = fold ? cold_run(list, i) : 0;

		if (run >= MIN_FOLD) {
			put_fold(list, i, i + run - 1);
			i += run;
		} else {
			put_row(list, i++);
		}
	}
}

static void put_owners(struct tp_report *report, const struct tp_type *type)
{
	guint shown = MIN(type->owners->len, report->options->top);
	const struct tp_type_owner *owner = shown ? type->owners->pdata[0] : NULL;

	if (!owner || (type->owners->len == 1 && owner->name == type->name))
		return;
	tp_end_line();
	tp_put(TP_BOLD, "%6s", "offset");
	tp_put_counts_heading(report->profile);
	tp_put_line(TP_BOLD, "   owner");
	for (guint i = 0; i < shown; i++) {
		owner = type->owners->pdata[i];
		tp_put(TP_PLAIN, "%6u", owner->offset);
		tp_put_counts(report->profile, &owner->counts, type->counts.weight);
		tp_put_certainty(&owner->counts);
		tp_put_line(TP_PLAIN, "%s%s", owner->name,
			    owner->name == type->name ? " (by itself, or owner unknown)" : "");
	}
	tp_put_omitted(type->owners->len, shown, "owners");
}

static void print_type(struct tp_report *report, struct tp_type *type)
{
	g_autofree char *title = tp_type_title(type);
	struct listing list = { report };

	tp_layout_table_init(&list.table, type, report->options->line_size, report->options->all);
	tp_put_line(TP_BOLD, "%s: %s", title, list.table.size);
	tp_put_line(TP_PLAIN, "%llu sample%s, %.1f%% of those attributed%s", type->counts.samples,
		    tp_plural(type->counts.samples),
		    tp_percent(type->counts.weight, report->profile->attributed.weight),
		    type->btf || type->is_variable ? "" :
		    "; its layout is not known, so only sampled members are listed");
	tp_end_line();
	if (type->counts.on_stack) {
		g_autofree char *stack = tp_explain_stack(&type->counts);

		tp_put_line(TP_YELLOW, "%s", stack);
	}
	if (type->counts.samples)
		tp_put_line(TP_PLAIN, "Shares are of this type's samples.");
	put_rows(&list);
	put_owners(report, type);
	tp_layout_table_release(&list.table);
}

static void print_structs(struct tp_report *report)
{
	struct tp_type *type;

	tp_for_each(type, report->types) {
		if (type != report->types->pdata[0])
			tp_end_line();
		print_type(report, type);
	}
	tp_put_bulk(report);
}

static json_t *row_json(const struct tp_type *type, const struct tp_layout_row *row)
{
	json_t *object = json_pack("{ss* sI sI}", "name", row->name,
				   "offset", (json_int_t)tp_row_offset(row),
				   "size", (json_int_t)tp_row_size(row));

	if (row->is_bitfield) {
		tp_json_set_number(object, "bit_offset", row->bit_offset);
		tp_json_set_number(object, "bits", row->bits);
	}
	if (row->field) {
		g_autofree char *text = tp_btf_declaration(type->btf, row->field->btf_id, "");

		json_object_set_new(object, "type", json_string(text));
	}
	if (row->name)
		tp_json_add_counts(object, &row->counts);
	return object;
}

void tp_json_add_layout(struct tp_report *report, struct tp_type *type, json_t *object)
{
	json_t *layout = tp_json_add_array(object, "layout");
	json_t *holes = tp_json_add_array(object, "holes");
	const struct tp_layout_row *row;
	struct tp_layout_table table;

	tp_layout_table_init(&table, type, report->options->line_size, true);
	tp_for_each(row, table.rows)
		tp_json_append(row->name ? layout : holes, row_json(type, row));
	tp_layout_table_release(&table);
}

static void add_type(struct tp_report *report, struct tp_type *type, json_t *object)
{
	json_t *owners = tp_json_add_array(object, "owners");
	struct tp_type_owner *owner;

	tp_json_add_layout(report, type, object);
	tp_for_each(owner, type->owners) {
		json_t *entry = json_pack("{ss ss sI}", "type", owner->type->name,
					  "member", owner->path,
					  "offset", (json_int_t)owner->offset);

		tp_json_add_counts(tp_json_append(owners, entry), &owner->counts);
	}
}

const struct tp_view tp_struct_view = { .print = print_structs, .type_json = add_type };
