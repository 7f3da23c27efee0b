// SPDX-License-Identifier: GPL-2.0
/* --suggest: a struct reordered.  All of the text is C, with prose in comments. */
#include "suggest/reorder.h"
#include "suggest/suggest.h"
#include "views/text.h"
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

static void print_advice(const struct tp_report *report, const struct tp_type *type,
			 const struct tp_advice *advice)
{
	g_autoptr(GPtrArray) head = tp_describe(report->profile);
	g_autofree char *title = NULL;
	const char *line;

	printf("/*\n");
	tp_for_each(line, head)
		print_comment("", line);
	printf(" *\n");
	if (advice->refusal) {
		title = g_strdup_printf("No advice for %s. %s", type->name, advice->refusal);
		print_comment("", title);
		printf(" */\n");
		return;
	}

	title = g_strdup_printf("%s, reordered by its %llu samples:", type->name,
				type->counts.samples);
	print_comment("", title);
	print_costs(&advice->order->before, &advice->order->after);
	if (advice->notes->len)
		printf(" *\n");
	tp_for_each(line, advice->notes)
		print_comment(" -", line);
	printf(" */\n%s", advice->source);
}

static void print_suggestions(const struct tp_report *report)
{
	g_autoptr(GPtrArray) contended = tp_find_contended(report->profile, TP_CACHE_LINE);
	const struct tp_type *type;
	struct tp_advice advice;

	tp_for_each(type, report->types) {
		tp_advise(&advice, type, contended, report->options->standalone);
		print_advice(report, type, &advice);
		tp_advice_release(&advice);
	}
}

static json_t *cost_json(const struct tp_cost *cost)
{
	return json_pack("{si,si,si,si}", "size", cost->size, "lines_touched", cost->lines_touched,
			 "lines_written", cost->lines_written, "conflicts", cost->conflicts);
}

static json_t *member_json(const struct tp_order *order, const struct tp_placement *placement,
			   u32 index)
{
	const struct tp_blocks *blocks = order->blocks;
	const struct btf_member *member = &btf_members(blocks->type)[index];
	u32 bit = tp_order_member_bit(order, placement, index);
	u32 bits = btf_member_bitfield_size(blocks->type, index);
	json_t *object;

	object = json_pack("{ss,si,si,si,ss}",
			   "name", btf__name_by_offset(blocks->btf, member->name_off),
			   "offset", bit / 8,
			   "old_offset", btf_member_bit_offset(blocks->type, index) / 8,
			   "size", bits ? (bit % 8 + bits + 7) / 8 :
					  tp_size_of(blocks->btf, member->type),
			   "use", tp_heat_names[placement->heat]);
	if (bits)
		json_object_update_new(object, json_pack("{si,si}", "bit_offset", bit, "bits", bits));
	return object;
}

static json_t *advice_json(const struct tp_type *type, const struct tp_advice *advice)
{
	const struct tp_order *order = advice->order;
	json_t *members, *notes;
	const char *note;

	if (advice->refusal)
		return json_pack("{ss,sb,ss}", "type", type->name, "advised", false,
				 "reason", advice->refusal);

	members = json_array();
	for (guint i = 0; i < advice->blocks->nr; i++) {
		const struct tp_placement *placement = &order->placement[i];

		for (guint j = 0; j < placement->block->nr_members; j++)
			json_array_append_new(members, member_json(order, placement,
								   placement->block->first + j));
	}
	notes = json_array();
	tp_for_each(note, advice->notes)
		json_array_append_new(notes, json_string(note));
	return json_pack("{ss,sb,sb,so,so,so,so,ss}", "type", type->name, "advised", true,
			 "better", tp_advice_gains(advice), "before", cost_json(&order->before),
			 "after", cost_json(&order->after), "members", members, "notes", notes,
			 "source", advice->source);
}

static void suggestions_json(const struct tp_report *report, json_t *root)
{
	g_autoptr(GPtrArray) contended = tp_find_contended(report->profile, TP_CACHE_LINE);
	json_t *suggestions = json_array();
	const struct tp_type *type;
	struct tp_advice advice;

	tp_for_each(type, report->types) {
		tp_advise(&advice, type, contended, report->options->standalone);
		json_array_append_new(suggestions, advice_json(type, &advice));
		tp_advice_release(&advice);
	}
	json_object_set_new(root, "suggestions", suggestions);
}

const struct tp_view tp_suggest_view = {
	.print = print_suggestions,
	.json = suggestions_json,
};
