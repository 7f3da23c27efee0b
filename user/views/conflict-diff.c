// SPDX-License-Identifier: GPL-2.0
/* --diff --sharing: the conflicts that went, stayed or came. */
#include "views/diff.h"

#define EVIDENCE_COLUMN	41

char *tp_conflict_label(const struct tp_conflict *conflict)
{
	g_autofree char *writer = tp_side_label(conflict->writer.member);
	g_autofree char *other = tp_side_label(conflict->other.member);

	if (conflict->kind != TP_SHARING_FALSE)
		return g_steal_pointer(&other);
	return g_strconcat(writer, " against ", other,
			   conflict->neighbours ? " (neighbouring object)" : "", NULL);
}

char *tp_conflict_title(const struct tp_conflict *conflict)
{
	g_autofree char *label = tp_conflict_label(conflict);

	return g_strconcat(tp_sharing_kind_names[conflict->kind], ": ", label, NULL);
}

char *tp_describe_evidence(const struct tp_conflict_change *change)
{
	const struct tp_conflict_side *old = &change->sides[TP_OLD], *new = &change->sides[TP_NEW];
	guint nr_old = change->rate.runs[TP_OLD]->len, nr_new = change->rate.runs[TP_NEW]->len;
	GString *text = g_string_new(NULL);

	g_string_printf(text, "%llu -> %llu samples", old->samples, new->samples);
	if (nr_old + nr_new > 2)
		g_string_append_printf(text, ", in %u/%u -> %u/%u runs", old->runs, nr_old, new->runs,
				       nr_new);
	if (old->unsampled || new->unsampled) {
		g_autofree char *label = tp_member_label(old->unsampled ?: new->unsampled);

		g_string_append_printf(text, "; %s has no %s samples at all", label,
				       old->unsampled ? "old" : "new");
	}
	if (old->in_one_line || new->in_one_line)
		g_string_append_printf(text, "; but both are in one contended line on the %s side",
				       old->in_one_line ? "old" : "new");
	return g_string_free(text, false);
}

/* Conflicts of a few samples come and go between any two runs, so they are counted apart. */
static void append_sum(GString *text, const GPtrArray *changes, bool false_sharing)
{
	guint counts[TP_NR_FATES] = {}, fell = 0, rose = 0, unsure = 0;
	const struct tp_conflict_change *change;

	tp_for_each(change, changes) {
		if ((change->conflict->kind == TP_SHARING_FALSE) != false_sharing)
			continue;
		if (change->fate != TP_STAYED && change->rate.is_noise) {
			unsure++;
			continue;
		}
		counts[change->fate]++;
		if (change->fate == TP_STAYED && !change->rate.is_noise) {
			fell += tp_rate_change(&change->rate) < 0;
			rose += tp_rate_change(&change->rate) > 0;
		}
	}
	g_string_append_printf(text, "%u went, %u stayed", counts[TP_WENT], counts[TP_STAYED]);
	if (fell || rose)
		g_string_append_printf(text, " (%u fell, %u rose)", fell, rose);
	g_string_append_printf(text, " and %u came", counts[TP_CAME]);
	if (unsure)
		g_string_append_printf(text, "; %u more went or came within the noise", unsure);
	g_string_append_c(text, '.');
}

char *tp_sum_up_conflicts(const GPtrArray *changes)
{
	GString *text;

	if (!changes->len)
		return g_strdup("Neither side has a contended cache line.");
	text = g_string_new("False sharing: ");
	append_sum(text, changes, true);
	g_string_append(text, " Other conflicts: ");
	append_sum(text, changes, false);
	return g_string_free(text, false);
}

static void put_change(const struct tp_conflict_change *change)
{
	g_autofree char *title = tp_conflict_title(change->conflict);
	g_autofree char *evidence = tp_describe_evidence(change);

	tp_put_rate(&change->rate, title);
	tp_put_line_at(EVIDENCE_COLUMN, TP_DIM, "%s", evidence);
}

static void put_fate(struct tp_report *report, const GPtrArray *changes, enum tp_fate fate)
{
	g_autofree char *things = g_strconcat("conflicts that ", tp_fate_names[fate], NULL);
	const struct tp_conflict_change *change;
	guint count = 0;

	tp_for_each(change, changes) {
		if (change->fate != fate)
			continue;
		if (!count) {
			tp_end_line();
			tp_put_rate_heading(things);
		}
		if (count++ < report->options->top)
			put_change(change);
	}
	tp_put_omitted(count, MIN(count, report->options->top), things);
}

static void print_conflicts(struct tp_report *report)
{
	g_autoptr(GPtrArray) changes = tp_diff_conflicts(report);
	g_autofree char *summary = tp_sum_up_conflicts(changes);
	g_autofree char *rates = tp_explain_rates(report);

	tp_put_line(TP_PLAIN, "%s", summary);
	if (!changes->len)
		return;
	for (enum tp_fate fate = 0; fate < TP_NR_FATES; fate++)
		put_fate(report, changes, fate);
	tp_end_line();
	tp_put_line(TP_PLAIN, "%s", rates);
}

static json_t *side_json(const struct tp_conflict_side *side)
{
	return json_pack("{sI sI si sb sb}", "samples", (json_int_t)side->samples,
			 "weight", (json_int_t)side->weight, "runs", side->runs,
			 "members_sampled", !side->unsampled, "in_one_line", side->in_one_line);
}

static json_t *change_json(const struct tp_conflict_change *change)
{
	const struct tp_conflict *conflict = change->conflict;
	const struct tp_member *writer = conflict->writer.member, *other = conflict->other.member;

	return json_pack("{ss ss ss ss ss ss sb so so so}",
			 "status", tp_fate_names[change->fate],
			 "kind", tp_sharing_kind_names[conflict->kind],
			 "type", writer->type ? writer->type->name : "-",
			 "writer", writer->type && conflict->kind != TP_SHARING_UNKNOWN ?
				   writer->name : "-",
			 "other_type", other->type ? other->type->name : "-",
			 "other", other->type ? other->name : "-",
			 "neighbours", conflict->neighbours,
			 "old", side_json(&change->sides[TP_OLD]),
			 "new", side_json(&change->sides[TP_NEW]),
			 "rate", tp_rate_json(&change->rate));
}

static void add_conflicts(struct tp_report *report, json_t *root)
{
	g_autoptr(GPtrArray) changes = tp_diff_conflicts(report);
	const struct tp_conflict_change *change;
	json_t *diff, *array;

	tp_sharing_view.json(report, root);
	tp_diff_view.json(report, root);
	diff = json_object_get(root, "diff");
	tp_sharing_view.json(report->old, json_object_get(diff, "old"));
	array = tp_json_add_array(diff, "conflicts");
	tp_for_each(change, changes)
		tp_json_append(array, change_json(change));
}

const struct tp_view tp_conflict_diff_view = { .print = print_conflicts, .json = add_conflicts };
