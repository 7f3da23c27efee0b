// SPDX-License-Identifier: GPL-2.0
/* What the source adds to the rules of BTF, and which of its doubts about alignment it settles. */
#include "suggest/source/definition.h"

#define GAP	"[\\s*]+"
/* How comments say that a member's place matters, or that of all on one side of it. */
#define PLACE_MATTERS \
	"(must|needs?|has|have|should|keep)\\b[^.]{0,40}\\b(first|last|at the end|adjacent|together|" \
	"contiguous|follow|precede|(come|be|stay|remain)" GAP "(right |directly )?(before|after))\\b|" \
	"(not|n't|never)" GAP "(be" GAP ")?(move|re-?order|re-?arrange)|order" GAP "(matters|is important)|" \
	"(fields|members|everything|anything|all)\\b[^.]{0,30}\\b(below|above|after|before|from here)\\b" \
	"[^.]{0,60}\\b(zero|clear|cop(y|ied)|memset|memcpy|reset|preserved|initiali[sz]ed)|" \
	"(zero|clear|cop(y|ied)|memset)[^.]{0,30}\\b(from here|up to here|below|above)\\b"
/* How they say so of the whole struct. */
#define LAYOUT_MATTERS \
	"(layout|order|offsets?)\\b[^.]{0,40}\\b(must|has to|needs to)" GAP "(match|not change)|" \
	"(shared with|defined by|read by)" GAP "(the" GAP ")?(hardware|firmware|hypervisor|user ?space)"

static bool says(const struct tp_token *comment, const char *pattern)
{
	g_autofree char *text = tp_token_dup(comment);

	return g_regex_match_simple(pattern, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static const char *cite(const struct tp_definition *definition, const char *clause, u32 line)
{
	g_autofree char *path = tp_printable(definition->file->path);

	return tp_fields_printf(definition->fields, "%s (%s:%u)", clause, path, line);
}

static const struct tp_token *find_part(const struct tp_token *first, const struct tp_token *last,
					const char *part)
{
	for (; first <= last; first++)
		if (!first->directive && tp_token_has(first, part))
			return first;
	return NULL;
}

/* Any word in a declaration that is neither its type nor its name may be an attribute. */
static bool may_be_aligned(const struct tp_statement *statement, const struct tp_field *field)
{
	const struct tp_token *token = statement->first;

	for (; token <= statement->last; token++) {
		if (tp_token_is(token, field->name))
			continue;
		if (tp_token_has(token, "_align") || tp_token_is(token, "aligned") ||
		    tp_token_has(token, "ALIGN") || tp_token_is(token, "_Alignas"))
			return true;
	}
	token = statement->last - 1;
	return statement->is_macro ? !tp_token_starts(statement->first, "DECLARE_") :
	       tp_token_is_word(token) && !tp_token_is(token, field->name) && statement->nr_fields == 1;
}

static void settle_alignment(const struct tp_definition *definition, struct tp_field *field,
			     const struct tp_statement *statement)
{
	struct tp_fields *fields = definition->fields;
	const struct tp_token *last = statement->last;
	u32 possible;

	if (field->bits || field->kind != TP_FIELD_MEMBER)
		return;
	if (g_str_has_prefix(field->name, TP_GROUP_MARK) ? !tp_token_has(statement->first, "aligned") :
							   !may_be_aligned(statement, field)) {
		possible = tp_type_possible_align(fields->alignments, field->type, true);
		field->possible_align = MAX(field->align, MIN(field->possible_align, possible));
	} else if (tp_token_starts(last - 1, "____cacheline_") && statement->nr_fields == 1 &&
		   field->possible_align >= TP_CACHE_LINE) {
		field->align = MAX(field->align, TP_CACHE_LINE);
		fields->align = MAX(fields->align, TP_CACHE_LINE);
		tp_field_restrict(field, TP_STAYS, "it is declared to start a cache line");
	}
}

static bool is_declared_twice(const struct tp_definition *definition, const struct tp_field *field)
{
	const struct tp_statement *statement;

	tp_for_each(statement, definition->statements)
		if (!statement->nr_fields && tp_declares(definition, statement, field))
			return true;
	return false;
}

/* Whether the fields of its statement can part, so that it would have to be split. */
static bool is_one_of_many(const struct tp_definition *definition, const struct tp_field *field)
{
	const struct tp_statement *statement = tp_statement_of(definition, field);
	const struct tp_field *other;
	u32 groups = 0;

	tp_for_each_field(other, definition->fields)
		groups += tp_statement_of(definition, other) == statement &&
			  (!groups || !other->glued);
	return groups > 1;
}

static const char *doubt(const struct tp_definition *definition, const struct tp_field *field)
{
	const struct tp_statement *statement = tp_statement_of(definition, field);

	if (!statement || (statement->is_macro && statement->last > statement->first + 1 &&
			   !tp_token_starts(statement->first, "DECLARE_") &&
			   !tp_token_starts(statement->first, "struct_group")))
		return "a macro declares it";
	if (statement->shares_line || is_one_of_many(definition, field))
		return "it is declared together with another member";
	if (is_declared_twice(definition, field) ||
	    field->branch != definition->rows[statement->last->line].branch)
		return "its declaration depends on a conditional";
	return NULL;
}

/* An #if can be repeated elsewhere, but an #else cannot. */
static u32 branch_floor(const struct tp_definition *definition, const char *branch)
{
	u32 floor = 0;

	for (const char *at = branch; *at; at = strchr(at, '/') + 1) {
		u32 line = atoi(at);

		if (!tp_token_starts(definition->rows[line].directive, "if") ||
		    definition->rows[line + 1].continues)
			floor = strchr(at, '/') + 1 - branch;
	}
	return floor;
}

static void describe_field(const struct tp_definition *definition, struct tp_field *field)
{
	const struct tp_statement *statement = tp_statement_of(definition, field);
	bool first = field == definition->fields->field;
	const struct tp_statement *previous = first ? NULL : tp_statement_of(definition, field - 1);

	if (statement) {
		field->branch = definition->rows[statement->first->line].branch;
		field->branch_floor = branch_floor(definition, field->branch);
		settle_alignment(definition, field, statement);
	}
	field->unsure = doubt(definition, field);
	field->joined = !statement || (!first && !previous) || statement == previous ||
			statement->first[-1].last_line == statement->first->line;
}

/* Nothing passes @line.  The field that it is in or before takes the rule, or else the last. */
static void fence_line(const struct tp_definition *definition, u32 line, const char *reason)
{
	struct tp_field *field, *found = NULL;

	tp_for_each_field(field, definition->fields) {
		const struct tp_statement *statement = tp_statement_of(definition, field);

		found = field;
		if (statement && statement->last_line >= line)
			break;
	}
	tp_field_restrict(found, TP_FENCE, reason);
	/* What is said to be first or last stays so. */
	if (found == definition->fields->field)
		found->rules |= TP_PINNED;
}

/* The last field whose declaration begins by @line, or else the first. */
static struct tp_field *field_by_line(const struct tp_definition *definition, u32 line)
{
	struct tp_field *field, *found = definition->fields->field;

	tp_for_each_field(field, definition->fields) {
		const struct tp_statement *statement = tp_statement_of(definition, field);

		if (statement && statement->first->line <= line)
			found = field;
	}
	return found;
}

/*
 * "a and b must be the first two" speaks of b as well.  If this kernel was built without
 * it, the field before it takes the rule, and what moves up to that stays behind b.
 */
static void fence_named(const struct tp_definition *definition, const struct tp_token *comment,
			const char *reason)
{
	g_autofree char *text = tp_token_dup(comment);
	g_auto(GStrv) words = g_regex_split_simple("\\W+", text, G_REGEX_RAW, 0);
	const struct tp_statement *statement;

	for (char **word = words; *word; word++) {
		const struct tp_field named = { .name = *word };

		tp_for_each(statement, definition->statements)
			if (**word && tp_declares(definition, statement, &named))
				tp_field_restrict(field_by_line(definition, statement->first->line),
						  TP_FENCE, reason);
	}
}

static void apply_comments(const struct tp_definition *definition)
{
	const GArray *comments = definition->file->comments;

	for (guint i = 0; i < comments->len; i++) {
		const struct tp_token *comment = &g_array_index(comments, struct tp_token, i);

		if (comment->last_line + 1 == definition->open->line && says(comment, LAYOUT_MATTERS))
			definition->fields->frozen =
				cite(definition, "a comment says that its layout is fixed", comment->line);
		if (comment->text > definition->open->text && comment->text < definition->close->text &&
		    says(comment, PLACE_MATTERS)) {
			const char *reason = cite(definition, "a comment says that its place matters",
						  comment->line);

			fence_line(definition, comment->line, reason);
			fence_named(definition, comment, reason);
		}
	}
}

/* One that declared nothing here may open or close a range in another configuration. */
static void apply_macros(const struct tp_definition *definition)
{
	const struct tp_statement *statement;

	tp_for_each(statement, definition->statements)
		if (statement->is_macro && !statement->nr_fields &&
		    !tp_token_starts(statement->first, "DECLARE_"))
			fence_line(definition, statement->first->line,
				   cite(definition, "it is next to a macro that may mark a range",
					statement->first->line));
}

/* A definition may give other names to members, with "#define name member.inner". */
static struct tp_field *field_called(const struct tp_definition *definition, const char *name)
{
	struct tp_field *field = tp_field_named(definition->fields, name);

	if (!field && g_str_equal(name, TP_RCU_IN_SOURCE))
		return tp_field_named(definition->fields, TP_RCU_IN_BTF);
	for (const struct tp_token *at = definition->open; !field && at < definition->close; at++) {
		if (at->directive && tp_token_is(at, "define") && tp_token_is(at + 1, name)) {
			g_autofree char *meaning = tp_token_dup(at + 2);

			field = tp_field_named(definition->fields, meaning);
		}
	}
	return field;
}

/* A member that this kernel was built without still bounds its range in others. */
static void fence_absent(const struct tp_definition *definition, const char *name,
			 const char *reason)
{
	const struct tp_field absent = { .name = name };
	const struct tp_statement *statement;

	tp_for_each(statement, definition->statements)
		if (tp_declares(definition, statement, &absent))
			fence_line(definition, statement->first->line, reason);
}

static void apply_demand(const struct tp_definition *definition, const struct tp_demand *demand)
{
	struct tp_field *field = demand->member ? field_called(definition, demand->member) : NULL;
	struct tp_fields *fields = definition->fields;
	const char *reason = tp_fields_printf(fields, "%s", demand->reason);

	if (demand->kind == TP_DEMAND_ALL)
		fields->frozen = fields->frozen ?: reason;
	else if (demand->kind == TP_DEMAND_SIZE)
		fields->fixed_size = fields->fixed_size ?: reason;
	else if (!field)
		fence_absent(definition, demand->member, reason);
	else
		tp_field_restrict(field, TP_FENCE | (demand->kind == TP_DEMAND_OFFSET ? TP_PINNED : 0),
				  reason);
	if (field && demand->kind == TP_DEMAND_ONWARDS)
		tp_fields_glue(fields, field, G_MAXUINT32, reason);
}

static bool is_under_pragma_pack(const struct tp_definition *definition)
{
	const struct tp_token *token = definition->open;

	while ((--token)->length)
		if (tp_token_is(token, "pragma") && tp_token_is(token + 1, "pack"))
			return !tp_token_in(token + 3, ")") && !tp_token_is(token + 3, "pop");
	return false;
}

static const char *fixed_layout(const struct tp_definition *definition)
{
	const struct tp_token *end = definition->close;
	g_autofree char *path = g_strconcat("/", definition->file->path, NULL);

	while (end->length && !tp_token_in(end, ";"))
		end++;
	if (strstr(path, "/uapi/") || strstr(path, "/vdso/"))
		return "it is part of the interface to user space";
	if (find_part(definition->close, end, "packed") || is_under_pragma_pack(definition))
		return "it is packed, so hardware or a protocol may dictate its layout";
	if (!definition->shuffled)
		return NULL;
	return find_part(definition->open, end, "randomize") ?
	       "the kernel was built with its members in a random order" :
	       "the profiled kernel has its members in another order than the source";
}

void tp_apply_source(const struct tp_definition *definition, const struct tp_findings *findings)
{
	const char *fixed = fixed_layout(definition);
	struct tp_fields *fields = definition->fields;
	struct tp_field *field;

	if (fixed)
		fields->frozen = cite(definition, fixed, definition->open->line);
	tp_for_each_field(field, fields)
		describe_field(definition, field);
	for (guint i = 0; i < findings->demands->len; i++)
		apply_demand(definition, &g_array_index(findings->demands, struct tp_demand, i));
	apply_comments(definition);
	apply_macros(definition);
}
