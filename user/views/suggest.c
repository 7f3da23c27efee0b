// SPDX-License-Identifier: GPL-2.0
/* --suggest: a struct reordered.  But for a patch, all of the text is C, with prose in comments. */
#include "suggest/suggest.h"
#include "views/view.h"

/* Wraps @prose, which may hold any name, and keeps it from ending the comment. */
static void print_comment(const char *prefix, const char *prose)
{
	g_autofree char *copy = g_strdelimit(g_strdup(prose), "*\\", '?');
	g_auto(GStrv) words = g_strsplit(copy, " ", 0);
	int indent = strlen(" *") + strlen(prefix);

	tp_put(TP_PLAIN, " *%s", prefix);
	for (char **word = words; *word; word++) {
		if (tp_column() > indent && tp_column() + 1 + strlen(*word) > TP_COLUMNS) {
			tp_end_line();
			tp_put(TP_PLAIN, "%-*s", indent, " *");
		}
		tp_put(TP_PLAIN, " %s", *word);
	}
	tp_end_line();
}

static void print_costs(const struct tp_cost *before, const struct tp_cost *after)
{
	static const char row[] = " * %-24s %8u %8u\n";

	printf(" *\n * %-24s %8s %8s\n", "", "before", "after");
	printf(row, "size in bytes", before->size, after->size);
	printf(row, "cache lines touched", before->lines_touched, after->lines_touched);
	printf(row, "cache lines written", before->lines_written, after->lines_written);
	printf(row, "false-sharing conflicts", before->conflicts, after->conflicts);
}

static void print_suggestion(struct tp_report *report, const struct tp_type *type,
			     const struct tp_suggestion *suggestion)
{
	g_autofree char *title = NULL;
	const char *line;

	printf("/*\n");
	tp_for_each(line, report->head)
		print_comment("", line);
	printf(" *\n");
	if (suggestion->refusal) {
		title = g_strdup_printf("No advice for %s. %s", type->name, suggestion->refusal);
		print_comment("", title);
		printf(" */\n");
		return;
	}

	title = g_strdup_printf("%s, %s its %llu samples:", type->name,
				suggestion->order->regrouped || suggestion->moves->len ?
				"reordered by" : "unchanged after", type->counts.samples);
	print_comment("", title);
	if (suggestion->moves->len)
		printf(" *\n");
	tp_for_each(line, suggestion->moves)
		print_comment("  ", line);
	if (suggestion->shift)
		print_comment("  ", suggestion->shift);
	print_costs(&suggestion->order->before, &suggestion->order->after);
	if (suggestion->order->before.conflicts)
		printf(" * %-24s %8s %7.0f%%\n", "their samples, predicted", "100%",
		       100 - 100 * tp_predicted_gain(suggestion));
	if (suggestion->notes->len)
		printf(" *\n");
	tp_for_each(line, suggestion->notes)
		print_comment(" -", line);
	printf(" */\n%s", suggestion->source);
}

/* Whoever sends the output to a file has to hear that it is no diff. */
static void print_patch(struct tp_report *report, const struct tp_type *type,
			const struct tp_suggestion *suggestion)
{
	if (suggestion->not_in_source)
		tp_die("no patch for %s. %s", type->name, suggestion->not_in_source);
	if (!suggestion->patch) {
		print_suggestion(report, type, suggestion);
		tp_warn("no patch for %s. %s", type->name,
			suggestion->refusal ?: (char *)suggestion->notes->pdata[0]);
		return;
	}
	fputs(suggestion->patch, stdout);
	if (suggestion->unsure)
		tp_warn("the change to %s is only in words: %s", type->name, suggestion->unsure);
}

static json_t *cost_json(const struct tp_cost *cost)
{
	return json_pack("{si,si,si,si}", "size", cost->size, "lines_touched", cost->lines_touched,
			 "lines_written", cost->lines_written, "conflicts", cost->conflicts);
}

static json_t *member_json(const struct tp_placement *at, const struct tp_field *field)
{
	u32 bit = tp_placed_bit(at, field);
	json_t *object;

	object = json_pack("{ss,si,si,si,ss,sb,ss*}", "name", field->name, "offset", bit / 8,
			   "old_offset", field->bit / 8, "size", tp_field_size(field),
			   "use", tp_heat_names[at->heat], "moved", at->moved, "stays", field->reason);
	if (field->bits)
		json_object_update_new(object, json_pack("{si,si}", "bit_offset", bit,
							 "bits", field->bits));
	return object;
}

/* A source file need not be UTF-8, but JSON must. */
static void add_patch(json_t *object, const struct tp_suggestion *suggestion)
{
	json_t *patch = json_string(suggestion->patch);

	json_object_set_new(object, "patch", patch ?: json_null());
	if (suggestion->unsure)
		json_object_set_new(object, "unsure", json_string(suggestion->unsure));
}

static json_t *suggestion_json(const struct tp_type *type, const struct tp_suggestion *suggestion)
{
	const struct tp_order *order = suggestion->order;
	const struct tp_placement *at;
	json_t *members, *object;

	if (suggestion->refusal)
		return json_pack("{ss,sb,ss}", "type", type->name, "advised", false,
				 "reason", suggestion->refusal);

	members = json_array();
	tp_for_each_placement(at, order)
		for (const struct tp_field *field = at->group->first; field <= at->group->last; field++)
			if (field->kind == TP_FIELD_MEMBER)
				json_array_append_new(members, member_json(at, field));
	object = json_pack("{ss,sb,sb,so,so,sf,so,so,so,ss}", "type", type->name, "advised", true,
			   "better", tp_suggestion_gains(suggestion),
			   "before", cost_json(&order->before), "after", cost_json(&order->after),
			   "predicted_gain", tp_predicted_gain(suggestion),
			   "moves", tp_json_strings(suggestion->moves), "members", members,
			   "notes", tp_json_strings(suggestion->notes), "source", suggestion->source);
	if (suggestion->patch)
		add_patch(object, suggestion);
	return object;
}

/* Add each type's suggestion to @array, or print it if that is NULL. */
static void suggest_all(struct tp_report *report, json_t *array)
{
	/* Not the report's: a layout goes by 64 bytes, and by every conflict. */
	g_autoptr(GPtrArray) contended = tp_find_contended(report->profile, TP_CACHE_LINE);
	struct tp_suggestion suggestion;
	struct tp_type *type;

	tp_for_each(type, report->types) {
		tp_suggest(&suggestion, report->profile, type, contended, report->options);
		if (array)
			tp_json_append(array, suggestion_json(type, &suggestion));
		else if (report->options->patch)
			print_patch(report, type, &suggestion);
		else
			print_suggestion(report, type, &suggestion);
		tp_suggestion_release(&suggestion);
	}
}

static void print_suggestions(struct tp_report *report)
{
	suggest_all(report, NULL);
}

static void suggestions_json(struct tp_report *report, json_t *root)
{
	suggest_all(report, tp_json_add_array(root, "suggestions"));
}

const struct tp_view tp_suggest_view = {
	.print = print_suggestions,
	.json = suggestions_json,
	.prints_head = true,	/* in a comment, so that all can go to a compiler */
};
