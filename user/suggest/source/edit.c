// SPDX-License-Identifier: GPL-2.0
/* Moves as an edit of whole lines, so that comments and attributes come along as they are. */
#include "suggest/source/definition.h"

#define CONTEXT	3

/* What happens at a line of the file.  @above is lines to insert, each with its newline. */
struct change {
	GString *above;
	bool deleted;
};

/* @changes is indexed like the definition's rows.  @unsure ends the edit. */
struct edit {
	const struct tp_definition *definition;
	const struct tp_order *order;
	struct change *changes;
	const char *unsure;
};

#define row_at(edit, line)	(&(edit)->definition->rows[line])

static bool is_blank(const struct edit *edit, u32 line)
{
	const char *text = row_at(edit, line)->text;

	return text && !text[strspn(text, " \t\r")];
}

static bool is_directive(const struct edit *edit, u32 line, const char *prefix)
{
	return row_at(edit, line)->directive && tp_token_starts(row_at(edit, line)->directive, prefix);
}

/* A line that is moved counts as new, so mend the blanks that checkpatch would object to. */
static void insert(struct edit *edit, u32 line, const char *text)
{
	g_autoptr(GRegex) stray = g_regex_new(" +(?=\t)|[ \t\r]+$", G_REGEX_RAW, 0, NULL);
	g_autoptr(GRegex) star = g_regex_new("^([\\w\\s]*\\w)\\s*(\\*+)(\\s+)(?=\\w+[;[])",
					     G_REGEX_RAW, 0, NULL);
	g_autofree char *starred = g_regex_replace(star, text, -1, 0, "\\1\\3\\2", 0, NULL);
	g_autofree char *clean = g_regex_replace_literal(stray, starred, -1, 0, "", 0, NULL);
	bool crlf = g_str_has_suffix(row_at(edit, line - 1)->text, "\r");
	struct change *change = &edit->changes[line];

	change->above = change->above ?: g_string_new(NULL);
	g_string_append_printf(change->above, "%s%s\n", clean, crlf ? "\r" : "");
}

/* Also with the capital that begins a sentence. */
static bool names(const struct tp_token *comment, const char *name)
{
	g_autofree char *capitalized = g_strdup(name);

	*capitalized = g_ascii_toupper(*name);
	return tp_token_has(comment, name) || tp_token_has(comment, capitalized);
}

/*
 * A comment above a member is its own if it names it, or if no other member follows
 * without a break.  Otherwise it heads a section, and stays.
 */
static u32 first_line(const struct edit *edit, const struct tp_group *group)
{
	const struct tp_statement *last = tp_statement_of(edit->definition, group->last);
	u32 line = tp_statement_of(edit->definition, group->first)->first->line;
	const struct tp_token *comment = row_at(edit, line - 1)->comment;
	u32 next = last->last_line + 1;

	if (!comment || comment->line <= edit->definition->open->line ||
	    tp_token_has(comment, "cacheline") || tp_token_has(comment, "cache line") ||
	    tp_token_has(comment, "private:") || tp_token_has(comment, "public:"))
		return line;
	if (!is_blank(edit, next) && !row_at(edit, next)->comment && !is_directive(edit, next, "e") &&
	    next != edit->definition->close->line &&
	    !names(comment, tp_field_key(edit->definition->fields, group->first)))
		return line;
	while (tp_token_starts(comment, "//") && row_at(edit, comment->line - 1)->comment == comment - 1)
		comment--;
	return comment->line;
}

/* Also take an #if that is left empty, and one of two blank lines. */
static void delete_lines(struct edit *edit, u32 first, u32 last)
{
	struct change *changes = edit->changes;

	for (;;) {
		while (changes[first - 1].deleted)
			first--;
		while (changes[last + 1].deleted)
			last++;
		if (!is_directive(edit, first - 1, "if") || !is_directive(edit, last + 1, "endif") ||
		    row_at(edit, last + 2)->continues || changes[first].above || changes[last + 1].above)
			break;
		first--;
		last++;
	}
	if (!changes[first].above && !changes[last + 1].above) {
		if (is_blank(edit, last + 1) &&
		    (is_blank(edit, first - 1) || first - 1 == edit->definition->open->line))
			last++;
		else if (is_blank(edit, first - 1) && last + 1 == edit->definition->close->line)
			first--;
	}
	while (first <= last)
		changes[first++].deleted = true;
}

/* The nearest field that keeps its lines, in the direction @step from @at; or NULL. */
static const struct tp_field *neighbour(const struct edit *edit, const struct tp_placement *at,
					int step)
{
	const struct tp_order *order = edit->order;

	for (long i = at - order->placement + step; i >= 0 && i < order->groups->nr; i += step)
		if (!order->placement[i].moved)
			return step < 0 ? order->placement[i].group->last :
					  order->placement[i].group->first;
	return NULL;
}

/* The line after the last statement that lies from @line to before @end, or else @line. */
static u32 behind_statements(const struct tp_definition *definition, u32 line, u32 end)
{
	const struct tp_statement *statement;

	tp_for_each(statement, definition->statements)
		if (statement->first->line >= line && statement->last_line < end)
			line = statement->last_line + 1;
	return line;
}

/* The line above which @at goes, or 0.  There, @kept bytes of its branch are in force. */
static u32 destination(const struct edit *edit, const struct tp_placement *at, int *kept)
{
	const struct tp_field *before = neighbour(edit, at, -1), *after = neighbour(edit, at, 1);
	const struct tp_definition *definition = edit->definition;
	const struct tp_field *field = at->group->first;
	u32 line, end;

	*kept = tp_branch_between(before, after, field);
	if (*kept < 0 || (before && !tp_statement_of(definition, before)))
		return 0;
	line = 1 + (before ? tp_statement_of(definition, before)->last_line : definition->open->line);
	end = after ? tp_statement_of(definition, after)->first->line : definition->close->line;
	/* A fence may stand in for a member behind it that this kernel was built without. */
	if (before && before->rules & TP_FENCE && field > before)
		line = behind_statements(definition, line, end);
	for (; line <= end; line++) {
		const struct tp_source_row *row = row_at(edit, line);

		/* A #define belongs to the member above it. */
		if (!row->continues && !is_directive(edit, line, "define") &&
		    strlen(row->branch) == (size_t)*kept && !strncmp(row->branch, field->branch, *kept))
			return line;
	}
	return 0;
}

static void copy_lines(struct edit *edit, const struct tp_placement *at, u32 first, u32 last, u32 to)
{
	const struct tp_token *semicolon = tp_statement_of(edit->definition, at->group->last)->last;

	for (u32 line = first; line <= last; line++) {
		g_autoptr(GString) text = g_string_new(row_at(edit, line)->text);
		const char *start = semicolon->text;

		while (start[-1] != '\n' && start > edit->definition->file->text + 1)
			start--;
		if (at->starts_line && line == semicolon->line)
			g_string_insert(text, semicolon->text - start, " ____cacheline_aligned_in_smp");
		insert(edit, to, text->str);
	}
}

static const char *group_doubt(const struct tp_group *group)
{
	for (const struct tp_field *field = group->first; field <= group->last; field++)
		if (field->unsure)
			return field->unsure;
	if (group->first->branch != group->last->branch)
		return "it shares a word with members under another conditional";
	return NULL;
}

/* Where a group that is edited has its lines now. */
static void find_lines(const struct edit *edit, const struct tp_placement *at, u32 *first, u32 *last)
{
	*first = at->moved ? first_line(edit, at->group) :
			     tp_statement_of(edit->definition, at->group->first)->first->line;
	*last = tp_statement_of(edit->definition, at->group->last)->last_line;
}

static void place_group(struct edit *edit, const struct tp_placement *at)
{
	const struct tp_field *field = at->group->first;
	const char *doubt = group_doubt(at->group), *rest;
	int kept = strlen(field->branch);
	u32 first, last, to = 0;

	if (!doubt) {
		find_lines(edit, at, &first, &last);
		to = at->moved ? destination(edit, at, &kept) : last + 1;
	}
	if (!to) {
		edit->unsure = tp_fields_printf(edit->definition->fields, "for %s, %s",
						tp_field_key(edit->definition->fields, field),
						doubt ?: "a conditional or a macro is in the way");
		return;
	}
	for (rest = field->branch + kept; *rest; rest = strchr(rest, '/') + 1)
		insert(edit, to, row_at(edit, atoi(rest))->text);
	copy_lines(edit, at, first, last, to);
	for (rest = field->branch + kept; *rest; rest = strchr(rest, '/') + 1)
		insert(edit, to, "#endif");
}

static bool is_boundary(const struct edit *edit, u32 line, u32 offset)
{
	g_autofree char *wanted = g_strdup_printf(TP_BOUNDARY_COMMENT "%u boundary",
						  offset / TP_CACHE_LINE);
	const struct tp_token *comment = row_at(edit, line)->comment;

	return comment && comment->line == comment->last_line && tp_token_starts(comment, wanted);
}

/* If a comment marks the cache line that @at is the first to start in, bring it there. */
static void place_boundary(struct edit *edit, const struct tp_placement *at)
{
	const struct tp_statement *statement = tp_statement_of(edit->definition, at->group->first);
	u32 past = at->offset % TP_CACHE_LINE, line = edit->definition->open->line, to;
	g_autofree char *ago = past ? g_strdup_printf(" was %u bytes ago", past) : NULL;
	g_autofree char *text = NULL;
	int kept;

	while (line < edit->definition->close->line && !is_boundary(edit, line, at->offset))
		line++;
	if (line == edit->definition->close->line || !statement || at->group->first->joined ||
	    (at->offset == at->group->offset && !at->moved && !at[-1].moved))
		return;
	to = at->moved ? destination(edit, at, &kept) : first_line(edit, at->group);
	while (!at->moved && is_directive(edit, to - 1, "if"))
		to--;
	if (!to)
		return;
	text = g_strdup_printf("\t" TP_BOUNDARY_COMMENT "%u boundary (%u bytes)%s --- */",
			       at->offset / TP_CACHE_LINE, at->offset - past, ago ?: "");
	if (g_str_equal(text, row_at(edit, line)->text) &&
	    (to == line + 1 || (to == line && !at->moved)) && !edit->changes[to].above)
		return;
	insert(edit, to, text);
	edit->changes[line].deleted = true;
}

static void plan(struct edit *edit)
{
	const struct tp_placement *at;
	u32 first, last;

	tp_for_each_placement(at, edit->order) {
		if (at > edit->order->placement &&
		    at->offset / TP_CACHE_LINE != at[-1].offset / TP_CACHE_LINE)
			place_boundary(edit, at);
		if (at->moved || at->starts_line)
			place_group(edit, at);
	}
	tp_for_each_placement(at, edit->order) {
		if (!edit->unsure && (at->moved || at->starts_line)) {
			find_lines(edit, at, &first, &last);
			delete_lines(edit, first, last);
		}
	}
}

static bool is_changed(const struct edit *edit, u32 line)
{
	return edit->changes[line].above || edit->changes[line].deleted;
}

/* Returns by how many lines it makes the file grow; @growth is that of the hunks before it. */
static int write_hunk(const struct edit *edit, GString *diff, u32 first, u32 last, int growth)
{
	const struct tp_definition *definition = edit->definition;
	g_autofree char *heading = g_strchomp(g_strndup(row_at(edit, definition->open->line)->text, 80));
	g_autoptr(GString) body = g_string_new(NULL);
	g_autoptr(GString) new_lines = g_string_new(NULL);
	int added = 0;

	for (u32 line = first; line <= last; line++) {
		const struct change *change = &edit->changes[line];

		for (const char *at = change->above ? change->above->str : ""; *at; added++) {
			size_t length = strcspn(at, "\n") + 1;

			g_string_append_len(g_string_append_c(new_lines, '+'), at, length);
			at += length;
		}
		/* As diff does, put the old lines of a change before the new. */
		if (!change->deleted) {
			g_string_append(body, new_lines->str);
			g_string_truncate(new_lines, 0);
		}
		g_string_append_printf(body, "%c%s\n", change->deleted ? '-' : ' ',
				       row_at(edit, line)->text);
		added -= change->deleted;
	}
	if (last == definition->nr_rows && !g_str_has_suffix(definition->file->text, "\n"))
		g_string_append(body, "\\ No newline at end of file\n");
	g_string_append_printf(diff, "@@ -%u,%u +%u,%u @@%s%s\n%s", first, last - first + 1,
			       first + growth, last - first + 1 + added,
			       first > definition->open->line ? " " : "",
			       first > definition->open->line ? heading : "", body->str);
	return added;
}

static char *write_diff(const struct edit *edit)
{
	const char *path = edit->definition->file->path, *tab = strchr(path, ' ') ? "\t" : "";
	u32 nr = edit->definition->nr_rows;
	GString *diff = g_string_new(NULL);
	int growth = 0;

	g_string_printf(diff, "diff --git a/%s b/%s\n--- a/%s%s\n+++ b/%s%s\n", path, path, path, tab,
			path, tab);
	for (u32 first = 1, last; first <= nr; first = last + 1) {
		last = first;
		if (!is_changed(edit, first))
			continue;
		for (u32 line = first; line <= nr && line <= last + 2 * CONTEXT + 1; line++)
			last = is_changed(edit, line) ? line : last;
		growth += write_hunk(edit, diff, first > CONTEXT ? first - CONTEXT : 1,
				     MIN(last + CONTEXT - !edit->changes[last].deleted, nr), growth);
	}
	return g_string_free(diff, false);
}

char *tp_order_to_diff(const struct tp_definition *definition, const struct tp_order *order,
		       const char **unsure)
{
	g_autofree struct change *changes = g_new0(struct change, definition->nr_rows + 2);
	g_autofree char *escaped = g_strescape(definition->file->path, NULL);
	struct edit edit = { definition, order, changes };
	char *diff;

	if (!g_str_equal(escaped, definition->file->path))
		edit.unsure = "the name of its file would have to be quoted";
	else if (definition->close[-1].last_line == definition->close->line)
		edit.unsure = "its closing brace has no line of its own";
	else
		plan(&edit);
	diff = edit.unsure ? NULL : write_diff(&edit);
	for (u32 line = 0; line <= definition->nr_rows + 1; line++)
		if (changes[line].above)
			g_string_free(changes[line].above, true);
	*unsure = edit.unsure;
	return diff;
}
