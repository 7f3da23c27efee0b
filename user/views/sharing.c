// SPDX-License-Identifier: GPL-2.0
/* --sharing: the contended cache lines, worst first. */
#include "analysis/unseen.h"
#include "views/view.h"

#define SHOWN_LINES	10
#define SHOWN_ACCESSORS	3
#define INDENT		3
#define LABEL_COLUMNS	16

static const struct {
	const char *key;
	const char *text;
} unseen_kinds[TP_NR_UNSEEN] = {
	[TP_UNSEEN_IRQS_OFF] = {
		"irqs_off",
		"of the kernel's samples fell while interrupts were off; --event nmi-clock sees those",
	},
	[TP_UNSEEN_NO_ADDRESS] = { "no_address", "of the sampled accesses had no data address" },
	[TP_UNSEEN_OVERWRITTEN] = {
		"overwritten",
		"of the samples with an address were too old to be kept; record fewer CPUs, or load the module with a larger max_sites",
	},
	[TP_UNSEEN_UNDECIDED] = {
		"undecided",
		"of the samples in written lines that several threads used are in no line above; those were too rarely sampled, or only changed hands",
	},
};

/* Such as "CPUs 0-3,8". */
static char *format_set(const char *noun, const GArray *set)
{
	const u32 *values = (const u32 *)set->data;
	GString *text = g_string_new(noun);

	g_string_append(text, tp_plural(set->len));
	for (guint first = 0, last; first < set->len; first = last + 1) {
		last = first;
		while (last + 1 < set->len && values[last + 1] == values[last] + 1)
			last++;
		g_string_append_printf(text, "%c%u", first ? ',' : ' ', values[first]);
		if (last > first)
			g_string_append_printf(text, "-%u", values[last]);
	}
	return g_string_free(text, false);
}

char *tp_side_label(const struct tp_member *member)
{
	if (member->type)
		return tp_member_label(member);
	return g_strdup_printf("unknown data (%s)", member->name);
}

#define accessor_at(side, i)	(&g_array_index((side)->accessors, struct tp_accessor, i))

static void print_accessors(struct tp_report *report, const struct tp_side *side)
{
	guint shown = MIN(side->accessors->len, report->options->all ? G_MAXUINT : SHOWN_ACCESSORS);
	g_autoptr(GString) text = g_string_new("in");

	for (guint i = 0; i < shown; i++) {
		const struct tp_accessor *accessor = accessor_at(side, i);

		g_string_append_printf(text, "%s %s", i ? "," : "", accessor->function);
		if (accessor->caller)
			g_string_append_printf(text, " from %s", accessor->caller);
		if (accessor->samples)
			g_string_append_printf(text, " (%llu)", accessor->samples);
		else
			g_string_append(text, " (trapped)");
	}
	if (shown < side->accessors->len)
		g_string_append_printf(text, " and %u more", side->accessors->len - shown);
	tp_put_line_at(LABEL_COLUMNS, TP_DIM, "%s", text->str);
	for (guint i = 0; i < shown; i++)
		tp_put_source(tp_source_of_sample(report->source, accessor_at(side, i)->example),
			      LABEL_COLUMNS + 2);
}

static void print_side(struct tp_report *report, const char *role, const struct tp_side *side,
		       const char *remark)
{
	g_autofree char *member = tp_side_label(side->member);
	g_autofree char *cpus = format_set("CPU", side->cpus);
	g_autofree char *nodes = format_set("node", side->nodes);
	g_autoptr(GString) text = g_string_new(NULL);

	if (side->reads)
		g_string_append_printf(text, "%llu read%s%s", side->reads, tp_plural(side->reads),
				       side->writes ? ", " : "");
	if (side->writes)
		g_string_append_printf(text, "%llu write%s", side->writes, tp_plural(side->writes));
	if (side->traps)
		g_string_append_printf(text, "%s%llu trap%s", text->len ? ", " : "", side->traps,
				       tp_plural(side->traps));
	tp_put(TP_PLAIN, "%*s ", LABEL_COLUMNS - 1, role);
	tp_put_line(TP_PLAIN, "%s%s: %s on %s, %s", member, remark, text->str, cpus, nodes);
	print_accessors(report, side);
	if (side->hitm)
		tp_put_line_at(LABEL_COLUMNS, TP_YELLOW, "%llu hit another core's modified line, %llu across nodes",
			       side->hitm, side->remote_hitm);
}

/* All that the writer of @conflict disturbs. */
static void print_false_sharing(struct tp_report *report, const GPtrArray *conflicts,
				const struct tp_conflict *first)
{
	const struct tp_conflict *conflict;

	tp_put_line_at(INDENT, TP_RED, "False sharing");
	print_side(report, "writer", &first->writer, "");
	tp_for_each(conflict, conflicts) {
		const char *remark = "";

		if (conflict->kind != TP_SHARING_FALSE ||
		    conflict->writer.member != first->writer.member)
			continue;
		if (conflict->neighbours)
			remark = " (neighbouring object)";
		else if (conflict->other.member == first->writer.member)
			remark = " (another element)";
		print_side(report, "against", &conflict->other, remark);
	}
}

static void print_conflicts(struct tp_report *report, const GPtrArray *conflicts)
{
	g_autoptr(GHashTable) writers = g_hash_table_new(NULL, NULL);
	const struct tp_conflict *conflict;

	tp_for_each(conflict, conflicts) {
		switch (conflict->kind) {
		case TP_SHARING_FALSE:
			if (g_hash_table_add(writers, (void *)conflict->writer.member))
				print_false_sharing(report, conflicts, conflict);
			break;
		case TP_SHARING_TRUE:
			tp_put_line_at(INDENT, TP_YELLOW, "True sharing");
			print_side(report, "writer", &conflict->writer, "");
			if (conflict->other.reads)
				print_side(report, "reader", &conflict->other, "");
			break;
		case TP_SHARING_UNKNOWN:
			tp_put_line_at(INDENT, TP_YELLOW,
				       "Modified by a write that was not sampled");
			print_side(report, "victim", &conflict->other, "");
			break;
		}
	}
}

static void print_line(struct tp_report *report, guint rank, const struct tp_contended_line *line)
{
	g_autofree char *member = tp_side_label(line->member);
	u64 samples = tp_side_samples(&line->all);
	g_autofree char *instances = line->instances > 1 ?
		g_strdup_printf(" in %llu objects", line->instances) : g_strdup("");

	tp_end_line();
	tp_put(TP_BOLD, "%u. ", rank);
	tp_put_line(TP_BOLD, "The %s of %s%s: %llu sample%s",
		    report->options->line_size > 64 ? "pair" : "line", member, instances, samples,
		    tp_plural(samples));
	print_conflicts(report, line->conflicts);
}

static void print_nothing_found(struct tp_report *report)
{
	const struct tp_recording *recording;
	u64 samples = 0;

	tp_for_each(recording, report->profile->recordings)
		samples += recording->line_samples->len;
	tp_put_line(TP_PLAIN, "No contended cache line%s among %llu sample%s of shared memory. %s",
		    report->options->struct_name ? " of this type" : "", samples,
		    tp_plural(samples),
		    "A line needs about ten from each of two CPUs to show, or a type about fifty.");
}

static void print_unseen(struct tp_report *report)
{
	struct tp_unseen unseen[TP_NR_UNSEEN];
	bool first = true;

	tp_find_unseen(report, unseen);
	for (enum tp_unseen_kind kind = 0; kind < TP_NR_UNSEEN; kind++) {
		if (!unseen[kind].samples)
			continue;
		if (first) {
			tp_end_line();
			tp_put_line(TP_PLAIN, "What this report could not see:");
		}
		first = false;
		tp_put_share(unseen[kind].samples, unseen[kind].whole);
		tp_put_line_at(1, TP_PLAIN, "%s", unseen_kinds[kind].text);
	}
}

static void print_lines(struct tp_report *report)
{
	const GPtrArray *lines = tp_report_contended(report);
	guint shown = MIN(lines->len, tp_report_limit(report, SHOWN_LINES));

	if (!lines->len) {
		print_nothing_found(report);
		return;
	}
	tp_put_line(TP_PLAIN, "Contended %s, worst first.",
		    report->options->line_size > 64 ? "128-byte pairs of cache lines" : "cache lines");
	for (guint i = 0; i < shown; i++)
		print_line(report, i + 1, lines->pdata[i]);
	tp_put_omitted(lines->len, shown, "lines");
}

static void print_sharing(struct tp_report *report)
{
	print_lines(report);
	print_unseen(report);
}

static json_t *set_json(const GArray *set)
{
	json_t *array = json_array();

	for (guint i = 0; i < set->len; i++)
		json_array_append_new(array, json_integer(g_array_index(set, u32, i)));
	return array;
}

static json_t *side_json(struct tp_report *report, const struct tp_side *side)
{
	json_t *functions = json_array();

	for (guint i = 0; i < side->accessors->len; i++) {
		const struct tp_accessor *accessor = accessor_at(side, i);
		json_t *object = json_pack("{ss,ss*,sI,so}", "name", accessor->function,
					   "caller", accessor->caller, "samples", accessor->samples,
					   "offsets", set_json(accessor->offsets));

		tp_json_add_source(tp_json_append(functions, object),
				   tp_source_of_sample(report->source, accessor->example));
	}
	return json_pack("{sI,sI,sI,sI,sI,sI,so,so,so}", "reads", side->reads, "writes", side->writes,
			 "traps", side->traps, "weight", side->weight, "hitm", side->hitm,
			 "remote_hitm", side->remote_hitm, "cpus", set_json(side->cpus),
			 "nodes", set_json(side->nodes), "functions", functions);
}

static const char *type_name(const struct tp_member *member)
{
	return member->type ? member->type->name : "-";
}

static const char *member_name(const struct tp_member *member)
{
	return member->type ? member->name : "-";
}

static json_t *conflict_json(struct tp_report *report, const struct tp_conflict *conflict,
			     guint rank, u64 instances)
{
	const struct tp_member *writer = conflict->writer.member, *other = conflict->other.member;

	return json_pack("{ss,ss,ss,ss,ss,sI,sI,sb,si,sI,ss,so,so}",
			 "kind", tp_sharing_kind_names[conflict->kind], "type", type_name(writer),
			 "writer", conflict->kind == TP_SHARING_UNKNOWN ? "-" : member_name(writer),
			 "other_type", type_name(other), "other", member_name(other),
			 "samples", conflict->samples, "weight", conflict->weight,
			 "neighbours", conflict->neighbours, "line", rank, "objects", instances,
			 "evidence", tp_evidence_names[conflict->evidence],
			 "writer_side", side_json(report, &conflict->writer),
			 "other_side", side_json(report, &conflict->other));
}

static json_t *unseen_json(struct tp_report *report)
{
	struct tp_unseen unseen[TP_NR_UNSEEN];
	json_t *object = json_object();

	tp_find_unseen(report, unseen);
	for (enum tp_unseen_kind kind = 0; kind < TP_NR_UNSEEN; kind++)
		json_object_set_new(object, unseen_kinds[kind].key,
				    json_pack("{sI,sI}", "samples", unseen[kind].samples,
					      "of", unseen[kind].whole));
	return object;
}

static void sharing_json(struct tp_report *report, json_t *root)
{
	const GPtrArray *lines = tp_report_contended(report);
	const struct tp_conflict *conflict;
	const struct tp_contended_line *line;
	json_t *conflicts;

	tp_json_set_number(root, "line_size", report->options->line_size);
	json_object_set_new(root, "unseen", unseen_json(report));
	conflicts = tp_json_add_array(root, "sharing");
	tp_for_each(line, lines)
		tp_for_each(conflict, line->conflicts)
			tp_json_append(conflicts,
				       conflict_json(report, conflict, line_index + 1, line->instances));
}

const struct tp_view tp_sharing_view = {
	.print = print_sharing,
	.json = sharing_json,
};
