// SPDX-License-Identifier: GPL-2.0
/* BTF says what the members are, so this only has to find where each is declared. */
#include "suggest/source/definition.h"

static void split_rows(struct tp_definition *definition)
{
	g_autofree char **lines = g_strsplit(definition->file->text, "\n", -1);

	definition->nr_rows = g_strv_length(lines);
	definition->rows = g_new0(struct tp_source_row, definition->nr_rows + 2);
	for (u32 i = 0; i < definition->nr_rows; i++)
		definition->rows[i + 1].text = lines[i];
	if (!*lines[definition->nr_rows - 1])
		g_clear_pointer(&definition->rows[definition->nr_rows--].text, g_free);
}

static void mark_continued(struct tp_definition *definition, u32 first_line, u32 last_line)
{
	for (u32 line = first_line + 1; line <= last_line; line++)
		definition->rows[line].continues = true;
}

static void mark_comments(struct tp_definition *definition)
{
	const GArray *comments = definition->file->comments;

	for (guint i = 0; i < comments->len; i++) {
		const struct tp_token *comment = &g_array_index(comments, struct tp_token, i);
		const char *text = definition->rows[comment->line].text;
		bool alone = text[strspn(text, " \t")] == '/';

		mark_continued(definition, comment->line, comment->last_line);
		for (u32 line = comment->line; alone && line <= comment->last_line; line++)
			definition->rows[line].comment = comment;
	}
}

static void mark_branches(struct tp_definition *definition)
{
	g_autoptr(GString) branch = g_string_new(NULL);

	for (const struct tp_token *token = definition->open; token < definition->close; token++) {
		if (token->directive && token->directive != token[-1].directive)
			definition->rows[token->line].directive = token + 1;
		if (token->directive)
			mark_continued(definition, token->directive, token->last_line);
	}
	for (u32 line = definition->open->line; line <= definition->close->line; line++) {
		const struct tp_token *word = definition->rows[line].directive;

		definition->rows[line].branch = tp_fields_printf(definition->fields, "%s", branch->str);
		if (!word)
			continue;
		if (branch->len && (tp_token_starts(word, "el") || tp_token_is(word, "endif")))
			do
				g_string_truncate(branch, branch->len - 1);
			while (branch->len && branch->str[branch->len - 1] != '/');
		if (tp_token_starts(word, "el") || tp_token_starts(word, "if"))
			g_string_append_printf(branch, "%u/", line);
	}
}

/* Where the macro that @first may be ends: at its arguments, if it has any. */
static const struct tp_token *macro_end(const struct tp_token *first)
{
	if (tp_token_in(first + 1, "(") && !tp_token_in(first + 2, "*"))
		return tp_token_partner(first + 1);
	return first;
}

/* A macro with no semicolon has its line to itself.  So may a long type, but no gap follows that. */
static bool is_bare_macro(const struct tp_token *first, const struct tp_token *close)
{
	const struct tp_token *end = macro_end(first), *next = end + 1;

	if (!tp_token_is_word(first) || end >= close || next->line == end->last_line)
		return false;
	return next == close || next->directive || next->line > end->last_line + 1 ||
	       (tp_token_is_word(next) && (end != first || !tp_token_in(next + 1, ";:[,")));
}

static const struct tp_token *statement_end(const struct tp_token *token,
					    const struct tp_token *close)
{
	if (is_bare_macro(token, close))
		return macro_end(token);
	for (; token < close; token++) {
		if (token->directive)
			continue;
		if (tp_token_in(token, ";"))
			return token;
		if (tp_token_in(token, "([{"))
			token = tp_token_partner(token);
	}
	return close - 1;
}

/* The statements between two braces.  The definition owns them. */
static GPtrArray *split_statements(struct tp_definition *definition, const struct tp_token *open)
{
	const struct tp_token *close = tp_token_partner(open);
	GPtrArray *statements = g_ptr_array_new();

	for (const struct tp_token *first = open + 1; first < close; first++) {
		struct tp_statement *statement;
		const struct tp_token *last;

		if (first->directive || tp_token_in(first, ";"))
			continue;
		last = statement_end(first, close);
		statement = g_new(struct tp_statement, 1);
		*statement = (struct tp_statement) {
			.first = first,
			.last = last,
			.last_line = last->last_line,
			.is_macro = macro_end(first) != first || last <= first + 1,
			.shares_line = first[-1].last_line == first->line ||
				       last[1].line == last->last_line,
		};
		while (definition->rows[statement->last_line + 1].continues &&
		       statement->last_line + 1 < last[1].line)
			statement->last_line++;
		g_ptr_array_add(statements, statement);
		g_ptr_array_add(definition->statements, statement);
		first = last;
	}
	return statements;
}

/* The kernel's macros make "__cacheline_group_begin__NAME" and the like from NAME. */
static bool declares_mark(const struct tp_token *first, const char *name)
{
	const char *group = strstr(name + strlen(TP_GROUP_MARK), "__");
	bool begins = g_str_has_prefix(name, TP_GROUP_MARK "begin");

	return group && tp_token_is(first + 2, group + 2) &&
	       tp_token_starts(first, begins ? TP_GROUP_MARK "begin" : TP_GROUP_MARK "end");
}

static bool is_tag(const struct tp_token *token)
{
	return tp_token_is(token - 1, "struct") || tp_token_is(token - 1, "union") ||
	       tp_token_is(token - 1, "enum");
}

static bool spells(const struct tp_token *token, const char *name)
{
	return tp_token_is(token, name) ||
	       (tp_token_is(token, TP_RCU_IN_SOURCE) && g_str_equal(name, TP_RCU_IN_BTF));
}

bool tp_declares(const struct tp_definition *definition, const struct tp_statement *statement,
		 const struct tp_field *field)
{
	const char *key = tp_field_key(definition->fields, field);
	const struct tp_token *token = statement->first;

	if (g_str_has_prefix(key, TP_GROUP_MARK) && declares_mark(token, key))
		return true;
	for (; token <= statement->last; token++) {
		if (token->directive)
			continue;
		/* Parameters and lengths declare no member, and an inner type none that has a name. */
		if (tp_token_in(token, *field->name ? "[{" : "[") ||
		    (tp_token_in(token, "(") && tp_token_in(token - 1, ")")))
			token = tp_token_partner(token);
		else if (spells(token, key) && (!*field->name || !is_tag(token)) &&
			 (tp_token_in(token + 1, ";,[:)") || tp_token_starts(token + 1, "_") ||
			  g_ascii_isupper(*token[1].text)))
			return true;
	}
	return false;
}

/* The index of the first statement from @from on that declares @field, or -1. */
static int find_statement(const struct tp_definition *definition, const GPtrArray *statements,
			  guint from, const struct tp_field *field)
{
	for (guint i = from; i < statements->len; i++)
		if (tp_declares(definition, statements->pdata[i], field))
			return i;
	return -1;
}

static bool may_hide_members(const struct tp_definition *definition)
{
	const struct tp_statement *statement;

	tp_for_each(statement, definition->statements)
		if (statement->is_macro && !statement->nr_fields)
			return true;
	for (u32 line = definition->open->line; line < definition->close->line; line++)
		if (definition->rows[line].directive &&
		    tp_token_is(definition->rows[line].directive, "include"))
			return true;
	return false;
}

static struct tp_field *match(struct tp_definition *definition, const struct tp_token *open,
			      struct tp_field *field);

/* Returns the field for the closing brace.  Each brace becomes a statement of its own. */
static struct tp_field *match_opened(struct tp_definition *definition, struct tp_field *field)
{
	struct tp_statement *head = tp_statement_of(definition, field), *tail;

	if (!head || !tp_token_in(head->first + 1, "{")) {
		definition->mismatch = "a macro declares an anonymous struct in it";
		return definition->fields->field + definition->fields->nr - 1;
	}
	field = match(definition, head->first + 1, field + 1);
	if (definition->mismatch)
		return definition->fields->field + definition->fields->nr - 1;
	tail = g_memdup2(head, sizeof(*head));
	tail->first = tp_token_partner(head->first + 1);
	head->last = head->first + 1;
	head->last_line = head->last->line;
	g_ptr_array_add(definition->statements, tail);
	definition->of_field[field - definition->fields->field] = tail;
	return field;
}

/* Match the fields from @field on with the statements in a pair of braces; return the next. */
static struct tp_field *match(struct tp_definition *definition, const struct tp_token *open,
			      struct tp_field *field)
{
	g_autoptr(GPtrArray) statements = split_statements(definition, open);
	struct tp_fields *fields = definition->fields;
	guint next = 0;

	for (; field < fields->field + fields->nr && field->kind != TP_FIELD_CLOSE; field++) {
		int found = find_statement(definition, statements, next, field);
		struct tp_statement *statement;

		if (found < 0) {
			found = find_statement(definition, statements, 0, field);
			definition->shuffled |= found >= 0;
		}
		if (found >= 0) {
			next = found;
			statement = statements->pdata[found];
			statement->nr_fields++;
			definition->of_field[field - fields->field] = statement;
		}
		if (field->kind == TP_FIELD_OPEN)
			field = match_opened(definition, field);
	}
	return field;
}

/* An unnamed bitfield and an empty anonymous struct have nothing to be found by. */
static bool must_be_compiled(const struct tp_definition *definition,
			     const struct tp_statement *statement)
{
	return !statement->is_macro && !*definition->rows[statement->first->line].branch &&
	       !tp_token_in(statement->last - 2, ":") && !tp_token_in(statement->last - 1, "})");
}

static const char *find_mismatch(const struct tp_definition *definition)
{
	struct tp_fields *fields = definition->fields;
	const struct tp_statement *statement;
	const struct tp_field *field;

	tp_for_each_field(field, fields)
		if (!tp_statement_of(definition, field) && *tp_field_key(fields, field) &&
		    !may_hide_members(definition))
			return tp_fields_printf(fields, "it lacks %s", tp_field_key(fields, field));
	tp_for_each(statement, definition->statements)
		if (!statement->nr_fields && must_be_compiled(definition, statement))
			return tp_fields_printf(fields, "the profiled kernel lacks the member in line %u",
						statement->first->line);
	return NULL;
}

struct tp_definition *tp_definition_new(struct tp_fields *fields,
					const struct tp_candidate *candidate)
{
	struct tp_definition *definition = g_new(struct tp_definition, 1);
	const struct tp_statement *statement;

	*definition = (struct tp_definition) {
		.fields = fields,
		.file = candidate->file,
		.open = candidate->open,
		.close = tp_token_partner(candidate->open),
		.statements = g_ptr_array_new_with_free_func(g_free),
		.of_field = g_new0(struct tp_statement *, fields->nr),
	};
	if (definition->open->directive) {
		definition->mismatch = "it is part of a macro";
		return definition;
	}
	split_rows(definition);
	mark_comments(definition);
	mark_branches(definition);
	match(definition, definition->open, fields->field);
	tp_for_each(statement, definition->statements)
		mark_continued(definition, statement->first->line, statement->last_line);
	definition->mismatch = definition->mismatch ?: find_mismatch(definition);
	return definition;
}

void tp_definition_free(struct tp_definition *definition)
{
	for (u32 line = 1; line <= definition->nr_rows; line++)
		g_free(definition->rows[line].text);
	g_free(definition->rows);
	g_ptr_array_unref(definition->statements);
	g_free(definition->of_field);
	g_free(definition);
}
