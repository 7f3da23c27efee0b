// SPDX-License-Identifier: GPL-2.0
#include "suggest/trial.h"

/* Beside TP_MOVE_COST.  A patch is worth two more moves; the rest break ties. */
#define UNSURE_COST		0.07
#define GROWTH_COST		0.02
#define ATTRIBUTE_COST		0.01
#define BYSTANDER_COST		0.008
#define SHIFT_COST		0.008
#define CONDITIONAL_COST	0.004
#define LINE_COST		0.003
/* Only ranks the orders that are not allowed, to choose which to go on from. */
#define FAULT_COST		0.05

/*
 * A use, at its offset in its group or, in @tp_trial.laid, in the struct.  Those outside
 * the struct have a group of their own, after the real ones, which stays at offset 0.
 */
struct span {
	int start;
	int end;
	u32 use;
	u32 group;
	bool sampled;
};

/**
 * struct tp_trial - what all orders of one struct are judged by
 * @groups: the struct
 * @nr_uses: the size of a row of @costs
 * @costs: of each pair of uses
 * @max_size: in bytes
 * @together: the share of objects in which a byte, by its offset in a line, is in
 *	the same line as the byte so far behind it
 * @spans: the uses, by group and then by offset
 * @first_span: for each group and for the end, an index into @spans
 * @involved: for each group, whether it is on either side of a measured conflict
 * @range_ends: for each range, the groups of its two marks
 * @offsets: of each group, in the order being tried
 * @laid: @spans in that order
 * @least_harm: no order has less
 */
struct tp_trial {
	const struct tp_groups *groups;
	u32 nr_uses;
	struct tp_pair_cost *costs;
	u32 max_size;
	float together[TP_CACHE_LINE][TP_CACHE_LINE];
	GArray *spans;
	u32 *first_span;
	bool *involved;
	struct tp_range *range_ends;
	u32 *offsets;
	struct span *laid;
	double least_harm;
};

static int by_group_then_start(const void *a, const void *b)
{
	const struct span *x = a, *y = b;

	return tp_descending(y->group, x->group) ?: (x->start > y->start) - (x->start < y->start);
}

static void add_spans(struct tp_trial *trial, const struct tp_usage *usage)
{
	const struct tp_groups *groups = trial->groups;

	for (u32 i = 0; i < usage->uses->len; i++) {
		const struct tp_member_use *use = tp_use_at(usage, i);
		int group = tp_group_at(groups, use->offset);
		struct span span = { use->offset, .use = i, .group = groups->nr, .sampled = use->sampled };

		if (group >= 0) {
			span.group = group;
			span.start -= groups->group[group].offset;
			trial->first_span[group + 1]++;
		} else if ((u32)use->offset < groups->fields->type->size) {
			continue;
		}
		span.end = span.start + use->size - 1;
		g_array_append_val(trial->spans, span);
		for (u32 j = 0; j < usage->uses->len; j++) {
			const struct tp_pair_cost *pair = &trial->costs[i * trial->nr_uses + j];

			trial->involved[span.group] |= pair->measured;
			trial->least_harm += MIN(pair->cost, 0) / 2;
		}
	}
	g_array_sort(trial->spans, by_group_then_start);
	for (u32 i = 0; i < groups->nr; i++)
		trial->first_span[i + 1] += trial->first_span[i];
}

struct tp_trial *tp_trial_new(const struct tp_groups *groups, const struct tp_usage *usage,
			      u32 max_size)
{
	const struct tp_fields *fields = groups->fields;
	struct tp_trial *trial = g_new(struct tp_trial, 1);

	*trial = (struct tp_trial) {
		.groups = groups,
		.nr_uses = usage->uses->len,
		.costs = tp_pair_costs(usage),
		.max_size = max_size,
		.spans = g_array_new(false, false, sizeof(struct span)),
		.first_span = g_new0(u32, groups->nr + 1),
		.involved = g_new0(bool, groups->nr + 1),
		.range_ends = g_new(struct tp_range, fields->ranges->len),
		.offsets = g_new(u32, groups->nr),
		.laid = g_new(struct span, usage->uses->len),
	};
	add_spans(trial, usage);
	for (u32 at = 0; at < TP_CACHE_LINE; at++)
		for (u32 distance = 0; distance < TP_CACHE_LINE; distance++)
			trial->together[at][distance] =
				tp_share_together(usage->starts, at, 1, at + distance, 1);
	for (guint i = 0; i < fields->ranges->len; i++)
		trial->range_ends[i] = (struct tp_range) {
			tp_group_of(groups, &fields->field[tp_range_at(fields, i)->first]),
			tp_group_of(groups, &fields->field[tp_range_at(fields, i)->last]),
		};
	return trial;
}

void tp_trial_free(struct tp_trial *trial)
{
	g_free(trial->costs);
	g_array_unref(trial->spans);
	g_free(trial->first_span);
	g_free(trial->involved);
	g_free(trial->range_ends);
	g_free(trial->offsets);
	g_free(trial->laid);
	g_free(trial);
}

u32 tp_trial_offset(const struct tp_trial *trial, u32 group)
{
	return trial->offsets[group];
}

/*
 * A compiler packs bitfields into the gap before them.  That would change their
 * offsets, or put bits that different locks protect in one word.
 */
static bool bitfields_slip(const struct tp_group *group, const struct tp_group *previous, u32 gap)
{
	if (!group->first->bits || !previous)
		return false;
	if (previous + 1 == group)
		return gap != group->offset - previous->offset - previous->size;
	return gap || previous->last->bits;
}

static double move_cost(const struct tp_trial *trial, const struct tp_slot *slots, u32 i)
{
	const struct tp_group *all = trial->groups->group, *group = &all[slots[i].group];
	u32 before = i, after = i;
	double cost = TP_MOVE_COST * (group->last - group->first + 1);
	int branch = 0;

	while (before && slots[before - 1].moved)
		before--;
	while (after < trial->groups->nr && slots[after].moved)
		after++;
	if (slots[i].moved)
		branch = tp_branch_between(before ? all[slots[before - 1].group].last : NULL,
					   after < trial->groups->nr ? all[slots[after].group].first :
								       NULL, group->first);
	cost += branch < 0 || group->first->unsure || group->last->unsure ? UNSURE_COST : 0;
	cost += *group->first->branch ? CONDITIONAL_COST : 0;
	cost += slots[i].starts_line ? ATTRIBUTE_COST : 0;
	return cost + (trial->involved[slots[i].group] ? 0 : BYSTANDER_COST);
}

/*
 * Each group goes where its known alignment puts it.  If that also satisfies every
 * alignment that it may have, the compiler will agree, whichever is the true one.
 */
static bool lay_out(struct tp_trial *trial, const struct tp_slot *slots, struct tp_verdict *verdict)
{
	const struct tp_groups *groups = trial->groups;
	const struct tp_group *previous = NULL;
	u32 end = 0, region = 0, shifted = 0;

	for (u32 i = 0; i < groups->nr; i++) {
		const struct tp_group *group = &groups->group[slots[i].group];
		u32 align = MAX(group->first->align, slots[i].starts_line ? TP_CACHE_LINE : 1);
		u32 offset = tp_align_up(end, align), shift = offset - group->offset;

		if (!slots[i].moved)
			region = group->next_region;
		else if (group->region != region)
			return false;
		if (slots[i].moved || slots[i].starts_line)
			verdict->score += move_cost(trial, slots, i);
		verdict->faults += (shift & (group->period - 1)) || (shift && group->pinned) ||
				   bitfields_slip(group, previous, offset - end);
		shifted += !!shift;
		trial->offsets[slots[i].group] = offset;
		end = offset + group->size;
		previous = group;
	}
	verdict->size = tp_align_up(end, groups->fields->align);
	verdict->score += SHIFT_COST * shifted / groups->nr;
	return true;
}

static void check_sizes(const struct tp_trial *trial, struct tp_verdict *verdict)
{
	const struct tp_groups *groups = trial->groups;
	const struct tp_fields *fields = groups->fields;

	for (guint i = 0; i < fields->ranges->len; i++) {
		u32 first = trial->range_ends[i].first, last = trial->range_ends[i].last;

		verdict->faults += trial->offsets[last] - trial->offsets[first] >
				   groups->group[last].offset - groups->group[first].offset;
	}
	/* What has no room to grow has neighbours, and shrinking would shift those too. */
	verdict->faults += verdict->size > trial->max_size || verdict->size % groups->period ||
			   ((fields->fixed_size || trial->max_size == fields->type->size) &&
			    verdict->size != fields->type->size);
	verdict->score += verdict->size > fields->type->size ? GROWTH_COST : 0;
}

/* Fills @trial->laid, and returns how many lines the sampled uses take. */
static u32 lay_spans(struct tp_trial *trial, const struct tp_slot *slots)
{
	const struct span *spans = (struct span *)trial->spans->data;
	u32 outside = trial->first_span[trial->groups->nr];
	struct span *to = trial->laid;
	int lines = 0, next_line = 0;

	while (outside < trial->spans->len && spans[outside].start < 0)
		*to++ = spans[outside++];
	for (u32 i = 0; i < trial->groups->nr; i++) {
		u32 group = slots[i].group;

		for (u32 j = trial->first_span[group]; j < trial->first_span[group + 1]; j++, to++) {
			*to = spans[j];
			to->start += trial->offsets[group];
			to->end += trial->offsets[group];
			if (!to->sampled || to->end / TP_CACHE_LINE < next_line)
				continue;
			lines += to->end / TP_CACHE_LINE + 1 - MAX(to->start / TP_CACHE_LINE, next_line);
			next_line = to->end / TP_CACHE_LINE + 1;
		}
	}
	while (outside < trial->spans->len)
		*to++ = spans[outside++];
	return lines;
}

static void add_pairs(const struct tp_trial *trial, const struct span *a,
		      struct tp_verdict *verdict, double *blame)
{
	const struct span *end = trial->laid + trial->spans->len;

	for (const struct span *b = a + 1; b < end && b->start < a->end + TP_CACHE_LINE; b++) {
		const struct tp_pair_cost *pair = &trial->costs[a->use * trial->nr_uses + b->use];
		double share = trial->together[(u32)a->end % TP_CACHE_LINE][MAX(b->start - a->end, 0)];
		double cost = share * pair->cost;
		bool fault = share && pair->forbidden;

		verdict->harm += cost;
		verdict->measured += pair->measured ? cost : 0;
		verdict->faults += fault;
		if (blame && a->group != b->group && cost > 0) {
			blame[a->group] += cost + fault;
			blame[b->group] += cost + fault;
		}
	}
}

bool tp_try(struct tp_trial *trial, const struct tp_slot *slots, double bound,
	    struct tp_verdict *verdict, double *blame)
{
	*verdict = (struct tp_verdict) {};
	if (!lay_out(trial, slots, verdict))
		return false;
	check_sizes(trial, verdict);
	if (verdict->faults && verdict->score + FAULT_COST * verdict->faults + trial->least_harm >= bound)
		return false;

	verdict->score += LINE_COST * lay_spans(trial, slots);
	for (guint i = 0; i < trial->spans->len; i++)
		add_pairs(trial, &trial->laid[i], verdict, blame);
	verdict->score += verdict->harm + FAULT_COST * verdict->faults;
	verdict->harm -= trial->least_harm;
	return true;
}
