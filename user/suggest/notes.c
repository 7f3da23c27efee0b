// SPDX-License-Identifier: GPL-2.0
/* A suggestion in words: what moves, what stays and why, and what could not be checked. */
#include "suggest/pairs.h"
#include "suggest/suggest.h"

/* With fewer samples than this, members that are in use will be missing. */
#define AMPLE_SAMPLES		1000
#define MAX_CONFLICTS_NOTED	5

static G_GNUC_PRINTF(2, 3) void note(struct tp_suggestion *suggestion, const char *format, ...)
{
	va_list args;
	char *text;

	va_start(args, format);
	text = g_strdup_vprintf(format, args);
	va_end(args);
	if (g_ptr_array_find_with_equal_func(suggestion->notes, text, g_str_equal, NULL))
		g_free(text);
	else
		g_ptr_array_add(suggestion->notes, text);
}

static const char *field_name(const struct tp_suggestion *suggestion, const struct tp_field *field)
{
	const char *key = tp_field_key(suggestion->fields, field);

	if (*field->name)
		return key;
	return *key ? tp_fields_printf(suggestion->fields, "the anonymous member with %s", key) :
		      "an empty member";
}

static void describe_move(struct tp_suggestion *suggestion, const struct tp_placement *at)
{
	const struct tp_group *group = at->group;
	GString *text = g_string_new(at->moved ? "Move " : "Align ");

	g_string_append(text, field_name(suggestion, group->first));
	if (group->last != group->first)
		g_string_append_printf(text, " through %s", field_name(suggestion, group->last));
	if (!at->moved)
		g_string_append(text, " to a cache line");
	else if (at == suggestion->order->placement || at[-1].group->last->kind == TP_FIELD_OPEN)
		g_string_append(text, " to the start");
	else
		g_string_append_printf(text, " behind %s", field_name(suggestion, at[-1].group->last));
	if (at->moved && at->starts_line)
		g_string_append(text, " and align it to a cache line");
	if (at->offset == group->offset)
		g_string_append_printf(text, ", where its offset is still %u.", at->offset);
	else
		g_string_append_printf(text, ", from offset %u to %u.", group->offset, at->offset);
	g_ptr_array_add(suggestion->moves, g_string_free(text, false));
}

static bool is_moved(const struct tp_order *order, const struct tp_member_use *use)
{
	const struct tp_placement *at = tp_placement_of(order, use->offset);

	return at && (at->moved || at->starts_line);
}

/* A move of neither side of the worst conflict that it parts would look pointless. */
static char *describe_shift(const struct tp_order *order, const struct tp_usage *usage)
{
	for (guint i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);
		const struct tp_member_use *writer = tp_use_at(usage, pair->writer);
		const struct tp_member_use *other = tp_use_at(usage, pair->other);

		if (tp_order_leaves(order, usage, pair) > 0)
			continue;
		if (is_moved(order, writer) || is_moved(order, other))
			return NULL;
		return g_strdup_printf("That leaves %s at offset %d and %s at %d, in two lines.",
				       writer->name, tp_order_offset(order, writer->offset),
				       other->name, tp_order_offset(order, other->offset));
	}
	return NULL;
}

static void note_reason(struct tp_suggestion *suggestion, const struct tp_field *field)
{
	if (field->reason && !g_str_has_prefix(field->name, TP_GROUP_MARK))
		note(suggestion, "%s stays: %s.", field_name(suggestion, field), field->reason);
}

/* Why @group has little or no room to move: its own rules, or else those around it. */
static void note_confines(struct tp_suggestion *suggestion, const struct tp_group *group)
{
	const struct tp_fields *fields = suggestion->fields;
	const struct tp_field *field;

	for (field = group->first; field <= group->last; field++)
		note_reason(suggestion, field);
	if (group->stays)
		return;
	for (guint i = 0; i < fields->ranges->len; i++) {
		const struct tp_field *begin = &fields->field[tp_range_at(fields, i)->first];

		if (begin < group->first && group->last < &fields->field[tp_range_at(fields, i)->last]) {
			note(suggestion, "%s stays within the cache-line group %s.",
			     field_name(suggestion, group->first),
			     begin->name + strlen(TP_GROUP_MARK "begin__"));
			return;
		}
	}
	for (int step = -1; step <= 1; step += 2) {
		long i = group->first - fields->field;

		while (i >= 0 && i < fields->nr && !(fields->field[i].rules & TP_FENCE))
			i += step;
		if (i > 0 && i < fields->nr - 1 && fields->field[i].reason)
			note(suggestion, "No member passes %s: %s.",
			     field_name(suggestion, &fields->field[i]), fields->field[i].reason);
	}
}

static void note_conflict(struct tp_suggestion *suggestion, const struct tp_use_pair *pair)
{
	const struct tp_member_use *writer = tp_use_at(&suggestion->usage, pair->writer);
	const struct tp_member_use *other = tp_use_at(&suggestion->usage, pair->other);
	const struct tp_groups *groups = suggestion->groups;
	int a = tp_group_at(groups, writer->offset), b = tp_group_at(groups, other->offset);

	if (a < 0 || b < 0)
		return;
	if (a == b && groups->group[a].first == groups->group[a].last) {
		note(suggestion, "There is false sharing within %s, which moves only as a whole.",
		     field_name(suggestion, groups->group[a].first));
		return;
	}
	note(suggestion, "%s still shares a line with %s.", writer->name, other->name);
	note_confines(suggestion, &groups->group[a]);
	note_confines(suggestion, &groups->group[b]);
}

static void note_remaining(struct tp_suggestion *suggestion)
{
	const struct tp_usage *usage = &suggestion->usage;
	u32 noted = 0;

	for (guint i = 0; i < usage->conflicts->len && noted < MAX_CONFLICTS_NOTED; i++) {
		if (tp_order_leaves(suggestion->order, usage, tp_conflict_at(usage, i)) > 0) {
			note_conflict(suggestion, tp_conflict_at(usage, i));
			noted++;
		}
	}
}

/* The miss that a reader no longer takes falls on the next write instead. */
static void note_bouncing(struct tp_suggestion *suggestion)
{
	const struct tp_usage *usage = &suggestion->usage;

	for (guint i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);
		const struct tp_member_use *writer = tp_use_at(usage, pair->writer);

		if (writer->bounces && tp_order_leaves(suggestion->order, usage, pair) < 1)
			note(suggestion, "Several CPUs write %s, so its line will still bounce. %s",
			     writer->name,
			     "CPUs that only read gain, but those that also write it may gain little.");
	}
}

/* Another workload may use these members often. */
static void note_rare_neighbours(struct tp_suggestion *suggestion)
{
	const struct tp_usage *usage = &suggestion->usage;

	for (guint i = 0; i < usage->uses->len; i++) {
		const struct tp_member_use *use = tp_use_at(usage, i);

		for (guint w = 0; use->rare && w < usage->uses->len; w++) {
			const struct tp_member_use *writer = tp_use_at(usage, w);

			if (writer->contended && tp_order_together(suggestion->order, usage, w, i) &&
			    !tp_together_now(usage, w, i))
				note(suggestion, "%s comes to share a line with %s, which was rarely used.",
				     writer->name, use->name);
		}
	}
}

static void note_outcome(struct tp_suggestion *suggestion, bool regrouped)
{
	const struct tp_fields *fields = suggestion->fields;

	if (fields->frozen)
		note(suggestion, "No member may move: %s.", fields->frozen);
	else if (tp_suggestion_gains(suggestion))
		return;
	else if (regrouped)
		note(suggestion, "The present order is no worse for this workload.");
	else if (!suggestion->usage.conflicts->len)
		note(suggestion, "There is nothing to gain: no false sharing was seen between its members.");
	else
		note(suggestion, "No safe move of up to %u members removes enough of its %llu %s.",
		     TP_MAX_MOVES, tp_conflict_samples(&suggestion->usage), "samples of false sharing");
	if (!fields->frozen && fields->fixed_size && suggestion->usage.conflicts->len)
		note(suggestion, "It cannot grow: %s.", fields->fixed_size);
}

static void note_regrouping(struct tp_suggestion *suggestion)
{
	const struct tp_order *order = suggestion->order;
	const struct tp_field *field;

	if (suggestion->usage.neighbours_conflict)
		note(suggestion, "Neighbouring objects shared lines falsely, so each now has its own.");
	if (order->align > suggestion->fields->align && order->align >= TP_CACHE_LINE)
		note(suggestion, "Objects must be allocated on a cache-line boundary.");
	if (suggestion->fields->ranges->len)
		note(suggestion, "Each cache-line group moves as a whole.");
	tp_for_each_field(field, suggestion->fields)
		if (field->rules || (field->reason && field->reason != field[-1].reason))
			note_reason(suggestion, field);
}

static void note_limits(struct tp_suggestion *suggestion, bool changes)
{
	const struct tp_usage *usage = &suggestion->usage;

	if (suggestion->not_in_source)
		note(suggestion, "%s", suggestion->not_in_source);
	if (changes && suggestion->type->counts.samples < AMPLE_SAMPLES && !usage->knows_code)
		note(suggestion, "With so few samples, some members only seem cold.");
	if (suggestion->moves->len && !usage->knows_code)
		note(suggestion, "The profile does not say what the hot functions touch unsampled.");
	if (usage->conflicts->len && usage->starts[0] < 1)
		note(suggestion, "Only %.0f%% of the sampled objects start on a cache-line boundary.",
		     100 * usage->starts[0]);
	if (suggestion->definition || suggestion->fields->frozen)
		return;
	if (changes)
		note(suggestion, "Without its source, UAPI, randomisation, assertions and ranges %s",
		     "that are cleared or copied as one cannot be seen: give --source DIR.");
	else if (usage->conflicts->len && !suggestion->findings)
		note(suggestion, "--source DIR may allow more moves, by showing what is not aligned.");
}

void tp_explain(struct tp_suggestion *suggestion)
{
	const struct tp_order *order = suggestion->order;
	const struct tp_placement *at;

	tp_for_each_placement(at, order)
		if (!order->regrouped && (at->moved || at->starts_line))
			describe_move(suggestion, at);
	if (suggestion->moves->len)
		suggestion->shift = describe_shift(order, &suggestion->usage);
	note_outcome(suggestion, order->regrouped);
	if (!suggestion->fields->frozen)
		note_remaining(suggestion);
	if (suggestion->moves->len) {
		note_bouncing(suggestion);
		note_rare_neighbours(suggestion);
	}
	if (order->regrouped)
		note_regrouping(suggestion);
	else if (suggestion->usage.neighbours_conflict)
		note(suggestion, "Neighbouring objects share lines falsely, which only aligning them mends.");
	note_limits(suggestion, order->regrouped || suggestion->moves->len);
}
