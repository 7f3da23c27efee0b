// SPDX-License-Identifier: GPL-2.0
/*
 * First fit, in the order read-mostly, written, cold.  A hot group takes the
 * lowest offset at which it shares no line with a use that it would disturb.
 * Within a class, groups that the same functions use follow each other.
 * The groups that stay divide the struct into runs, each placed by itself.
 */
#include <math.h>

#include "suggest/order.h"

/**
 * struct piece - a group being placed
 * @at: the result so far
 * @placed: @at.offset is valid
 * @uses: the struct tp_member_use that lie in it
 * @run_end: that of the plan when it was placed
 * @affinity: to the groups placed last
 */
struct piece {
	struct tp_placement at;
	bool placed;
	GPtrArray *uses;
	u32 run_end;
	double affinity;
};

/**
 * struct plan - one attempt at a layout
 * @groups: the struct
 * @usage: its profile
 * @pieces: one for each group, in the present order
 * @by_offset: the pieces placed so far
 * @run_end: the pieces before this index are due
 * @read_end: where the lines of the read-mostly groups end
 * @separate: keep written and read-mostly members in different lines
 */
struct plan {
	const struct tp_groups *groups;
	const struct tp_usage *usage;
	struct piece *pieces;
	GPtrArray *by_offset;
	u32 run_end;
	u32 read_end;
	bool separate;
};

struct span {
	u32 first, last;
};

static struct span lines_of(u32 offset, u32 size)
{
	return (struct span) {
		offset / TP_CACHE_LINE, (offset + MAX(size, 1) - 1) / TP_CACHE_LINE
	};
}

/* The lines of @use if its group were at @offset. */
static struct span moved_lines(const struct piece *piece, u32 offset,
			       const struct tp_member_use *use)
{
	const struct tp_group *group = piece->at.group;
	u32 start = use->offset - group->offset;

	return lines_of(offset + start, MIN(use->size, group->size - MIN(start, group->size)));
}

static bool spans_meet(struct span a, struct span b)
{
	return a.first <= b.last && b.first <= a.last;
}

/* The share of two uses' functions that use both, from 0 to 1. */
static double use_affinity(const struct tp_member_use *a, const struct tp_member_use *b)
{
	u32 common = tp_count_common(a->functions, b->functions);
	u32 all = g_hash_table_size(a->functions) + g_hash_table_size(b->functions);

	return common ? (double)common / (all - common) : 0;
}

static bool must_part(const struct plan *plan, const struct tp_member_use *a,
		      const struct tp_member_use *b)
{
	if (!plan->separate || (!a->written && !b->written))
		return false;
	if (a->written != b->written)
		return true;

	/* Different CPUs write them: that is false sharing, now or once they meet. */
	if (g_hash_table_size(a->cpus) && g_hash_table_size(b->cpus) &&
	    !tp_count_common(a->cpus, b->cpus))
		return true;
	/* A lock and what it guards had better bounce as one line than as two. */
	if (tp_count_common(a->functions, b->functions))
		return false;
	if (spans_meet(lines_of(a->offset, a->size), lines_of(b->offset, b->size)))
		return tp_find_pair(plan->usage, a - tp_use_at(plan->usage, 0),
				    b - tp_use_at(plan->usage, 0));
	return a->contended || b->contended;
}

static bool disturbs(const struct plan *plan, const struct piece *piece, u32 offset,
		     const struct piece *other)
{
	const struct tp_member_use *a, *b;

	if (!spans_meet(lines_of(offset, piece->at.group->size),
			lines_of(other->at.offset, other->at.group->size)))
		return false;

	tp_for_each(a, piece->uses)
		tp_for_each(b, other->uses)
			if (spans_meet(moved_lines(piece, offset, a),
				       moved_lines(other, other->at.offset, b)) &&
			    must_part(plan, a, b))
				return true;
	return false;
}

static u32 piece_end(const struct piece *piece)
{
	return piece->at.offset + piece->at.group->size;
}

static bool fits(const struct plan *plan, const struct piece *piece, u32 offset)
{
	u32 size = piece->at.group->size;
	struct span lines = lines_of(offset, size);
	const struct piece *other;

	if (!piece->uses->len)
		return true;
	if (size <= TP_CACHE_LINE && lines.first != lines.last)
		return false;
	tp_for_each(other, plan->by_offset)
		if (disturbs(plan, piece, offset, other))
			return false;
	return true;
}

static void put(struct plan *plan, struct piece *piece, u32 index, u32 offset)
{
	piece->at.offset = offset;
	piece->placed = true;
	piece->run_end = plan->run_end;
	g_ptr_array_insert(plan->by_offset, index, piece);
}

/* The first offset from @from on that keeps any alignment in @group. */
static u32 next_offset(const struct tp_group *group, u32 from)
{
	return from + ((group->offset - from) & (group->period - 1));
}

/* Put @piece at the lowest offset from @floor on that suits it. */
static void place(struct plan *plan, struct piece *piece, u32 floor)
{
	const struct tp_group *group = piece->at.group;
	u32 gap = 0;

	for (u32 i = 0; ; i++) {
		struct piece *next = i < plan->by_offset->len ? plan->by_offset->pdata[i] : NULL;
		u32 limit = next ? next->at.offset : UINT_MAX;
		u32 offset = next_offset(group, gap);
		bool open = !next || (group->size && gap >= floor && next->run_end == plan->run_end);
		bool fresh_line = open && offset + group->size <= limit && !fits(plan, piece, offset);

		if (fresh_line)
			offset = next_offset(group, tp_align_up(gap, TP_CACHE_LINE));
		/* After the last piece a fresh line always suits. */
		if (!next || (open && offset + group->size <= limit && fits(plan, piece, offset))) {
			piece->at.starts_line = fresh_line && offset % TP_CACHE_LINE == 0;
			put(plan, piece, i, offset);
			return;
		}
		gap = piece_end(next);
	}
}

static u32 plan_end(const struct plan *plan)
{
	GPtrArray *placed = plan->by_offset;

	return placed->len ? piece_end(placed->pdata[placed->len - 1]) : 0;
}

static double piece_affinity(const struct piece *a, const struct piece *b)
{
	const struct tp_member_use *x, *y;
	double best = 0;

	tp_for_each(x, a->uses)
		tp_for_each(y, b->uses)
			best = fmax(best, use_affinity(x, y));
	return best;
}

static bool is_due(const struct piece *piece, enum tp_heat heat)
{
	return !piece->placed && piece->at.heat == heat;
}

/* The group used most with those placed last, or failing that the hottest. */
static struct piece *next_hot(struct plan *plan, enum tp_heat heat, const struct piece *last)
{
	struct piece *best = NULL;

	for (u32 i = 0; i < plan->run_end; i++) {
		struct piece *piece = &plan->pieces[i];

		if (!is_due(piece, heat))
			continue;
		if (last)
			piece->affinity = piece->affinity / 2 + piece_affinity(piece, last);
		if (!best || piece->affinity > best->affinity ||
		    (piece->affinity == best->affinity && piece->at.weight > best->at.weight))
			best = piece;
	}
	return best;
}

static void place_hot(struct plan *plan, enum tp_heat heat)
{
	struct piece *piece = NULL;

	while ((piece = next_hot(plan, heat, piece)))
		place(plan, piece, 0);
}

static int by_alignment_then_size(const void *a, const void *b)
{
	const struct tp_group *x = (*(struct piece *const *)a)->at.group;
	const struct tp_group *y = (*(struct piece *const *)b)->at.group;

	return tp_descending(x->period, y->period) ?: tp_descending(x->size, y->size);
}

/* How cold groups are placed, from the most to the least legible. */
enum cold_policy {
	COLD_LAST,
	COLD_FILLS_GAPS,
	COLD_PACKED,	/* the fewest holes, at the price of the order that the author chose */
	NR_COLD_POLICIES,
};

static void place_cold(struct plan *plan, enum cold_policy policy)
{
	u32 floor = policy == COLD_LAST ? plan_end(plan) : 0;
	g_autoptr(GPtrArray) cold = g_ptr_array_new();
	struct piece *piece;

	for (u32 i = 0; i < plan->run_end; i++)
		if (is_due(&plan->pieces[i], TP_HEAT_COLD))
			g_ptr_array_add(cold, &plan->pieces[i]);
	if (policy == COLD_PACKED)
		g_ptr_array_sort(cold, by_alignment_then_size);

	/* Some other workload will write a lock, so it is no filler for read-mostly lines. */
	tp_for_each(piece, cold)
		place(plan, piece, MAX(floor, piece->at.group->synchronises ? plan->read_end : 0));
}

/* Start with every piece as it is in @present. */
static void plan_init(struct plan *plan, const struct tp_order *present,
		      const struct tp_usage *usage)
{
	const struct tp_groups *groups = present->groups;

	*plan = (struct plan) {
		.groups = groups,
		.usage = usage,
		.pieces = g_new0(struct piece, groups->nr),
		.by_offset = g_ptr_array_new(),
		/* A struct of one line is not worth two until it is seen to suffer. */
		.separate = present->before.size > TP_CACHE_LINE || usage->conflicts->len,
	};

	for (u32 i = 0; i < groups->nr; i++) {
		plan->pieces[i].at = present->placement[i];
		plan->pieces[i].uses = g_ptr_array_new();
	}
	for (u32 i = 0; i < usage->uses->len; i++) {
		struct tp_member_use *use = tp_use_at(usage, i);
		int group = tp_group_at(groups, use->offset);

		if (use->sampled && group >= 0)
			g_ptr_array_add(plan->pieces[group].uses, use);
	}
}

static void plan_release(struct plan *plan)
{
	for (u32 i = 0; i < plan->groups->nr; i++)
		g_ptr_array_unref(plan->pieces[i].uses);
	g_ptr_array_unref(plan->by_offset);
	g_free(plan->pieces);
}

/* Place the pieces before the index @end that have no place yet, behind all that have. */
static void place_run(struct plan *plan, u32 end, enum cold_policy policy)
{
	plan->run_end = end;
	place_hot(plan, TP_HEAT_READ);
	plan->read_end = tp_align_up(plan_end(plan), TP_CACHE_LINE);
	place_hot(plan, TP_HEAT_WRITTEN);
	place_cold(plan, policy);
}

static void place_all(struct plan *plan, enum cold_policy policy)
{
	const struct tp_groups *groups = plan->groups;
	u32 fixed = groups->nr;

	while (fixed && !groups->group[fixed - 1].pinned)
		fixed--;
	for (u32 i = 0; i < fixed; i++)
		put(plan, &plan->pieces[i], i, groups->group[i].offset);
	for (u32 i = fixed; i < groups->nr; i++) {
		if (groups->group[i].stays) {
			place_run(plan, i, policy);
			plan->run_end = 0;
			place(plan, &plan->pieces[i], UINT_MAX);
		}
	}
	place_run(plan, groups->nr, policy);
}

/*
 * A hot group that happens to start a line must go on doing so when somebody
 * adds a member, and only an aligned struct has lines of its own at all.
 */
static void declare_boundaries(struct plan *plan)
{
	const struct piece *previous = NULL;
	struct piece *piece;

	tp_for_each(piece, plan->by_offset) {
		if (!piece->uses->len)
			continue;
		if (previous && piece->at.offset % TP_CACHE_LINE == 0 &&
		    (piece->at.heat == TP_HEAT_WRITTEN || previous->at.heat == TP_HEAT_WRITTEN))
			piece->at.starts_line = true;
		previous = piece;
	}
}

static struct tp_order *try_order(const struct tp_groups *groups, const struct tp_usage *usage,
				  enum cold_policy policy)
{
	struct tp_order *order = tp_order_new(groups, usage);
	struct plan plan;

	plan_init(&plan, order, usage);
	place_all(&plan, policy);
	declare_boundaries(&plan);

	order->regrouped = true;
	if (usage->neighbours_conflict || usage->conflicts->len)
		order->align = MAX(order->align, TP_CACHE_LINE);
	for (u32 i = 0; i < groups->nr; i++) {
		order->placement[i] = ((struct piece *)plan.by_offset->pdata[i])->at;
		if (order->placement[i].starts_line)
			order->align = MAX(order->align, TP_CACHE_LINE);
	}
	tp_order_measure(order, usage,
			 tp_align_up(plan_end(&plan), MAX(order->align, groups->period)));
	plan_release(&plan);
	return order;
}

static struct tp_order *smallest_order(const struct tp_groups *groups, const struct tp_usage *usage)
{
	struct tp_order *best = try_order(groups, usage, COLD_LAST);

	for (int policy = COLD_LAST + 1; policy < NR_COLD_POLICIES; policy++) {
		struct tp_order *order;

		if (best->after.size <= tp_align_up(best->before.size, best->align))
			break;
		order = try_order(groups, usage, policy);
		if (order->after.size < best->after.size) {
			g_free(best);
			best = order;
		} else {
			g_free(order);
		}
	}
	return best;
}

/* Keeping every alignment that a member may have can double a small struct. */
static bool grows_in_vain(const struct tp_order *order, const struct tp_usage *usage)
{
	const struct tp_cost *before = &order->before, *after = &order->after;

	return after->size > before->size && !usage->conflicts->len && !usage->neighbours_conflict &&
	       after->lines_touched >= before->lines_touched &&
	       after->lines_written >= before->lines_written;
}

struct tp_order *tp_regroup(const struct tp_groups *groups, const struct tp_usage *usage)
{
	struct tp_order *order = groups->fields->frozen ? NULL : smallest_order(groups, usage);

	if (order && !grows_in_vain(order, usage) &&
	    (!groups->fields->fixed_size || order->after.size == order->before.size))
		return order;
	g_free(order);
	return tp_order_new(groups, usage);
}
