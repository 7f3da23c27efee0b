// SPDX-License-Identifier: GPL-2.0
/*
 * First fit, in the order read-mostly, written, cold.  A hot group takes the
 * lowest offset at which it shares no line with a use that it would disturb.
 * Within a class, groups that the same functions use follow each other.
 */
#include <math.h>

#include "suggest/reorder.h"

/**
 * struct piece - a group being placed
 * @at: the result so far
 * @placed: @at.offset is valid
 * @uses: the struct tp_member_use that lie in it
 * @affinity: to the groups placed last
 */
struct piece {
	struct tp_placement at;
	bool placed;
	GPtrArray *uses;
	double affinity;
};

/**
 * struct plan - one attempt at a layout
 * @groups: the struct
 * @usage: its profile
 * @pieces: one for each group, in the present order
 * @by_offset: the pieces placed so far
 * @read_end: where the lines of the read-mostly groups end
 * @separate: keep written and read-mostly members in different lines
 */
struct plan {
	const struct tp_groups *groups;
	const struct tp_usage *usage;
	struct piece *pieces;
	GPtrArray *by_offset;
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

static u32 count_common(GHashTable *a, GHashTable *b)
{
	u32 common = 0;
	GHashTableIter iter;
	void *key;

	g_hash_table_iter_init(&iter, a);
	while (g_hash_table_iter_next(&iter, &key, NULL))
		common += g_hash_table_contains(b, key);
	return common;
}

/* The share of two uses' functions that use both, from 0 to 1. */
static double use_affinity(const struct tp_member_use *a, const struct tp_member_use *b)
{
	u32 common = count_common(a->functions, b->functions);
	u32 all = g_hash_table_size(a->functions) + g_hash_table_size(b->functions);

	return common ? (double)common / (all - common) : 0;
}

bool tp_uses_conflict(const struct tp_usage *usage, const struct tp_member_use *a,
		      const struct tp_member_use *b)
{
	for (u32 i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);

		if (tp_use_at(usage, pair->a) == MIN(a, b) &&
		    tp_use_at(usage, pair->b) == MAX(a, b))
			return true;
	}
	return false;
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
	    !count_common(a->cpus, b->cpus))
		return true;
	/* A lock and what it guards had better bounce as one line than as two. */
	if (count_common(a->functions, b->functions))
		return false;
	if (spans_meet(lines_of(a->offset, a->size), lines_of(b->offset, b->size)))
		return tp_uses_conflict(plan->usage, a, b);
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

/* Put @piece at the lowest offset from @floor on that suits it. */
static void place(struct plan *plan, struct piece *piece, u32 floor)
{
	const struct tp_group *group = piece->at.group;
	u32 gap = 0;

	for (u32 i = 0; ; i++) {
		struct piece *next = i < plan->by_offset->len ? plan->by_offset->pdata[i] : NULL;
		u32 limit = next ? next->at.offset : UINT_MAX;
		u32 offset = tp_align_up(gap, group->align), align = group->align;

		if (offset >= floor && offset + group->size <= limit &&
		    !fits(plan, piece, offset)) {
			align = MAX(align, TP_CACHE_LINE);
			offset = tp_align_up(gap, align);
		}
		/* After the last piece a fresh line always suits. */
		if (!next || (offset >= floor && offset + group->size <= limit &&
			      group->size && fits(plan, piece, offset))) {
			piece->at.offset = offset;
			piece->at.align = align;
			piece->placed = true;
			g_ptr_array_insert(plan->by_offset, i, piece);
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
	return !piece->placed && piece->at.heat == heat && !piece->at.group->anchor;
}

/* The group used most with those placed last, or failing that the hottest. */
static struct piece *next_hot(struct plan *plan, enum tp_heat heat, const struct piece *last)
{
	struct piece *best = NULL;

	for (u32 i = 0; i < plan->groups->nr; i++) {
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

	return tp_descending(x->align, y->align) ?: tp_descending(x->size, y->size);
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

	for (u32 i = 0; i < plan->groups->nr; i++)
		if (is_due(&plan->pieces[i], TP_HEAT_COLD))
			g_ptr_array_add(cold, &plan->pieces[i]);
	if (policy == COLD_PACKED)
		g_ptr_array_sort(cold, by_alignment_then_size);

	/* Some other workload will write a lock, so it is no filler for read-mostly lines. */
	tp_for_each(piece, cold)
		place(plan, piece, MAX(floor, piece->at.group->synchronises ? plan->read_end : 0));
}

static struct span use_lines(const struct plan *plan, u32 i)
{
	const struct tp_member_use *use = tp_use_at(plan->usage, i);
	const struct piece *piece = &plan->pieces[tp_group_at(plan->groups, use->offset)];

	return moved_lines(piece, piece->at.offset, use);
}

static struct tp_cost plan_cost(const struct plan *plan, u32 size)
{
	g_autoptr(GHashTable) touched = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) written = g_hash_table_new(NULL, NULL);
	const struct tp_usage *usage = plan->usage;
	struct tp_cost cost = { .size = size };

	for (u32 i = 0; i < usage->uses->len; i++) {
		struct span lines = use_lines(plan, i);

		for (u32 line = lines.first; line <= lines.last; line++) {
			g_hash_table_add(touched, GUINT_TO_POINTER(line));
			if (tp_use_at(usage, i)->written)
				g_hash_table_add(written, GUINT_TO_POINTER(line));
		}
	}
	cost.lines_touched = g_hash_table_size(touched);
	cost.lines_written = g_hash_table_size(written);

	for (u32 i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);

		cost.conflicts += spans_meet(use_lines(plan, pair->a), use_lines(plan, pair->b));
	}
	return cost;
}

/* Start with every piece at its present offset. */
static void plan_init(struct plan *plan, const struct tp_groups *groups,
		      const struct tp_usage *usage)
{
	*plan = (struct plan) {
		.groups = groups,
		.usage = usage,
		.pieces = g_new0(struct piece, groups->nr),
		.by_offset = g_ptr_array_new(),
		/* A struct of one line is not worth two until it is seen to suffer. */
		.separate = groups->type->size > TP_CACHE_LINE || usage->conflicts->len,
	};

	for (u32 i = 0; i < groups->nr; i++) {
		plan->pieces[i].at.group = &groups->group[i];
		plan->pieces[i].at.offset = groups->group[i].offset;
		plan->pieces[i].at.heat = TP_HEAT_COLD;
		plan->pieces[i].uses = g_ptr_array_new();
	}
	for (u32 i = 0; i < usage->uses->len; i++) {
		struct tp_member_use *use = tp_use_at(usage, i);
		struct piece *piece = &plan->pieces[tp_group_at(groups, use->offset)];

		g_ptr_array_add(piece->uses, use);
		piece->at.weight += use->weight;
		if (piece->at.heat != TP_HEAT_WRITTEN)
			piece->at.heat = use->written ? TP_HEAT_WRITTEN : TP_HEAT_READ;
	}
}

static void plan_release(struct plan *plan)
{
	for (u32 i = 0; i < plan->groups->nr; i++)
		g_ptr_array_unref(plan->pieces[i].uses);
	g_ptr_array_unref(plan->by_offset);
	g_free(plan->pieces);
}

static void place_all(struct plan *plan, enum cold_policy policy)
{
	struct piece *first = plan->pieces, *last = first + plan->groups->nr - 1;

	if (first->at.group->anchor == TP_ANCHOR_FIRST)
		place(plan, first, 0);
	place_hot(plan, TP_HEAT_READ);
	plan->read_end = tp_align_up(plan_end(plan), TP_CACHE_LINE);
	place_hot(plan, TP_HEAT_WRITTEN);
	place_cold(plan, policy);
	if (last->at.group->anchor == TP_ANCHOR_LAST)
		place(plan, last, plan_end(plan));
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
			piece->at.align = MAX(piece->at.align, TP_CACHE_LINE);
		previous = piece;
	}
}

static struct tp_order *try_order(const struct tp_groups *groups, const struct tp_usage *usage,
				  enum cold_policy policy)
{
	struct tp_order *order = g_malloc0(sizeof(*order) + groups->nr * sizeof(*order->placement));
	struct plan plan;

	plan_init(&plan, groups, usage);
	order->groups = groups;
	order->before = plan_cost(&plan, groups->type->size);
	place_all(&plan, policy);
	declare_boundaries(&plan);

	order->align = groups->align;
	if (usage->neighbours_conflict || usage->conflicts->len)
		order->align = MAX(order->align, TP_CACHE_LINE);
	for (u32 i = 0; i < groups->nr; i++) {
		order->placement[i] = ((struct piece *)plan.by_offset->pdata[i])->at;
		order->align = MAX(order->align, order->placement[i].align);
	}
	order->after = plan_cost(&plan, tp_align_up(plan_end(&plan), order->align));
	plan_release(&plan);
	return order;
}

struct tp_order *tp_reorder(const struct tp_groups *groups, const struct tp_usage *usage)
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

u32 tp_order_member_bit(const struct tp_order *order, const struct tp_placement *placement,
			u32 member)
{
	u32 bit = btf_member_bit_offset(order->groups->type, member);
	u32 start = 8 * placement->group->offset;

	return 8 * placement->offset + MAX(bit, start) - start;
}
