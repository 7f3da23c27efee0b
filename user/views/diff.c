// SPDX-License-Identifier: GPL-2.0
/* --diff: changed rates and shares, and moved members. */
#include "views/diff.h"

/* Where a member is, or how large a type is; "-" if it does not exist. */
static char *describe_side(const struct tp_change *change, const struct tp_diff_side *side)
{
	if (side->presence != TP_PRESENT)
		return g_strdup(side->presence == TP_ABSENT ? "-" : "?");
	return g_strdup_printf("%u", change->member ? side->offset : side->size);
}

char *tp_describe_place(const struct tp_change *change)
{
	g_autofree char *old = describe_side(change, &change->old);
	g_autofree char *new = describe_side(change, &change->new);

	if (g_str_equal(old, new) || *old == '?' || *new == '?')
		return g_strdup(*new == '?' ? old : new);
	return g_strconcat(old, " -> ", new, NULL);
}

static void put_place(const struct tp_change *change)
{
	g_autofree char *place = tp_describe_place(change);
	int first = strcspn(place, " ");

	tp_put(place[first] ? TP_YELLOW : TP_PLAIN, " %5.*s%-9s", first, place, place + first);
}

static void put_change(struct tp_report *report, const struct tp_change *change)
{
	double points = 100 * (change->new.share - change->old.share);

	tp_put_share(change->old.counts.weight, report->old->profile->attributed.weight);
	tp_put_share(change->new.counts.weight, report->profile->attributed.weight);
	if (!change->old.counts.samples && !change->new.counts.samples)
		tp_put(TP_PLAIN, "%13s", "");
	else if (change->is_noise)
		tp_put(TP_DIM, " %+6.1f noise", points);
	else
		tp_put(points > 0 ? TP_RED : TP_GREEN, " %+6.1f      ", points);
	put_place(change);
	tp_put(TP_PLAIN, " ");
	tp_put_line(TP_PLAIN, "%s", change->label);
}

static void put_changes(struct tp_report *report, const GPtrArray *changes, const char *number,
			const char *things, u32 limit)
{
	guint shown = MIN(changes->len, limit);

	if (!shown)
		return;
	tp_end_line();
	tp_put_line(TP_BOLD, "%7s%7s %6s %11s %8s %s", "old", "new", "change", number, "", things);
	for (guint i = 0; i < shown; i++)
		put_change(report, changes->pdata[i]);
	tp_put_omitted(changes->len, shown, things);
}

static void put_rates(const GPtrArray *changes, const char *things, u32 limit)
{
	g_autoptr(GPtrArray) sorted = tp_changes_by_rate(changes);
	guint shown = MIN(sorted->len, limit);

	if (!shown)
		return;
	tp_put_rate_heading(things);
	for (guint i = 0; i < shown; i++) {
		const struct tp_change *change = sorted->pdata[i];

		tp_put_rate(&change->rate, change->label);
	}
	tp_put_omitted(sorted->len, shown, things);
	tp_end_line();
}

static void print_rates(struct tp_report *report, const struct tp_diff *diff, u32 limit)
{
	g_autofree char *explanation = tp_explain_rates(report);

	tp_put_line(TP_PLAIN, "%s", explanation);
	tp_end_line();
	tp_put_rate_heading("samples");
	tp_put_rate(&diff->total, "all");
	tp_put_rate(&diff->attributed, "attributed to data");
	tp_end_line();
	put_rates(diff->types, "types", limit);
	put_rates(diff->members, "members", limit);
}

char *tp_explain_shares(struct tp_report *report)
{
	return g_strdup_printf("Shares are of each side's attributed samples, and changes in percentage points. \"noise\" marks a change within %d standard errors of sampling%s.",
			       TP_NOISE_LIMIT, report->runs || report->old->runs ?
			       ", or within what the runs vary by" : "");
}

static void print_diff(struct tp_report *report)
{
	const struct tp_report_options *options = report->options;
	u32 limit = tp_report_limit(report, options->struct_name ? G_MAXUINT32 : options->top);
	g_autoptr(GPtrArray) moved = g_ptr_array_new();
	g_autofree char *explanation = tp_explain_shares(report);
	struct tp_diff diff;

	tp_diff_init(&diff, report);
	if (tp_rates_are_per(report) != TP_PER_RUN)
		print_rates(report, &diff, limit);
	tp_put_line(TP_PLAIN, "%s", explanation);
	put_changes(report, diff.types, "size", "types", limit);
	put_changes(report, diff.members, "offset", "members", limit);
	for (guint i = limit; i < diff.members->len; i++)
		if (tp_change_moved(diff.members->pdata[i]))
			g_ptr_array_add(moved, diff.members->pdata[i]);
	put_changes(report, moved, "offset", "other moved members", limit);
	tp_diff_release(&diff);
}

static json_t *side_json(const struct tp_change *change, const struct tp_diff_side *side)
{
	json_t *object;

	if (side->presence == TP_ABSENT)
		return json_null();
	object = json_pack("{sf}", "share", side->share);
	if (side->presence == TP_PRESENT) {
		if (change->member)
			tp_json_set_number(object, "offset", side->offset);
		tp_json_set_number(object, "size", side->size);
	}
	tp_json_add_counts(object, &side->counts);
	return object;
}

static void add_changes(json_t *array, const GPtrArray *changes)
{
	struct tp_change *change;

	tp_for_each(change, changes)
		tp_json_append(array,
			       json_pack("{ss ss* so so sf sb so so*}", "type", change->type,
					 "name", change->member,
					 "old", side_json(change, &change->old),
					 "new", side_json(change, &change->new),
					 "change", change->new.share - change->old.share,
					 "noise", change->is_noise,
					 "rate", tp_rate_json(&change->rate), "moved",
					 change->member ? json_boolean(tp_change_moved(change)) :
							  NULL));
}

static void add_diff(struct tp_report *report, json_t *root)
{
	g_autoptr(GPtrArray) warnings = tp_diff_warnings(report, json_object_get(root, "sharing"));
	struct tp_diff diff;
	json_t *object;

	tp_diff_init(&diff, report);
	object = json_pack("{so so ss ss so so}", "old", tp_json_head(report->old),
			   "warnings", tp_json_strings(warnings), "unit", tp_weight_unit(report),
			   "per", tp_per_names[tp_rates_are_per(report)],
			   "total", tp_rate_json(&diff.total),
			   "attributed", tp_rate_json(&diff.attributed));
	add_changes(tp_json_add_array(object, "types"), diff.types);
	add_changes(tp_json_add_array(object, "members"), diff.members);
	json_object_set_new(root, "diff", object);
	tp_diff_release(&diff);
}

const struct tp_view tp_diff_view = { .print = print_diff, .json = add_diff };
