// SPDX-License-Identifier: GPL-2.0
/*
 * The fewest moves, by a beam search over the number of members that have moved.
 * A step exchanges two runs of groups.  If one run is empty, the other just moves.
 */
#include <math.h>

#include "suggest/trial.h"

#define BEAM_WIDTH	8
/* In a larger struct, each step involves one of so many groups that do the most harm. */
#define MAX_SUSPECTS	12
#define SMALL_STRUCT	24
/* The groups and uses that the trials of one number of moves may visit. */
#define MAX_WORK	(100 * 1000 * 1000)

struct candidate {
	struct tp_verdict verdict;
	struct tp_slot slots[];
};

/**
 * struct search - the state of it
 * @groups: the struct
 * @trial: judges its orders
 * @beams: for each number of members moved, the best struct candidate, allowed or not
 * @level: the number that is being tried
 * @present: the order as it is
 * @best: the best allowed one so far
 * @next: room for the one being tried
 * @trials_left: at this level
 */
struct search {
	const struct tp_groups *groups;
	struct tp_trial *trial;
	GPtrArray *beams[TP_MAX_MOVES + 1];
	u32 level;
	const struct candidate *present;
	struct candidate *best;
	struct candidate *next;
	u32 trials_left;
};

/* Consecutive slots. */
struct run {
	u32 start;
	u32 length;
};

static size_t candidate_size(const struct search *search)
{
	return sizeof(struct candidate) + search->groups->nr * sizeof(struct tp_slot);
}

static double score_at(const GPtrArray *beam, guint i)
{
	return ((struct candidate *)beam->pdata[i])->verdict.score;
}

/* Orders of the same score mostly differ only among cold members: one of them will do. */
static void add_to_beam(struct search *search, GPtrArray *beam)
{
	double score = search->next->verdict.score;
	guint i = 0;

	while (i < beam->len && score_at(beam, i) < score)
		i++;
	if (i == BEAM_WIDTH || (i < beam->len && score_at(beam, i) == score))
		return;
	g_ptr_array_insert(beam, i, g_memdup2(search->next, candidate_size(search)));
	if (beam->len > BEAM_WIDTH)
		g_ptr_array_set_size(beam, BEAM_WIDTH);
}

static void try_next(struct search *search)
{
	GPtrArray *beam = search->beams[search->level];
	struct tp_verdict *verdict = &search->next->verdict;
	double bound = beam->len == BEAM_WIDTH ? score_at(beam, BEAM_WIDTH - 1) : INFINITY;
	bool last = search->level == TP_MAX_MOVES;

	search->trials_left -= !!search->trials_left;
	if (!tp_try(search->trial, search->next->slots, last ? -INFINITY : bound, verdict, NULL))
		return;
	if (!verdict->faults && verdict->score < search->best->verdict.score &&
	    verdict->measured < search->present->verdict.measured - TP_MOVE_COST)
		memcpy(search->best, search->next, candidate_size(search));
	if (!last)
		add_to_beam(search, beam);
}

/* How many members @run has; more than may ever move if it cannot be moved. */
static u32 members_in(const struct search *search, const struct tp_slot *slots, struct run run)
{
	u32 members = 0;

	if (run.start + run.length > search->groups->nr)
		return TP_MAX_MOVES + 1;
	for (u32 i = run.start; i < run.start + run.length; i++) {
		const struct tp_group *group = &search->groups->group[slots[i].group];

		if (slots[i].moved || slots[i].starts_line || group->stays || !group->size)
			return TP_MAX_MOVES + 1;
		members += group->last - group->first + 1;
	}
	return members;
}

static struct tp_slot *copy_slots(struct tp_slot *to, const struct tp_slot *slots, u32 start,
				  u32 end, bool move)
{
	memcpy(to, slots + start, (end - start) * sizeof(*to));
	for (u32 i = 0; move && i < end - start; i++)
		to[i].moved = true;
	return to + (end - start);
}

/* The attribute is not used to raise the struct's alignment, which its allocator may not know. */
static void try_aligned(struct search *search, struct tp_slot *slot)
{
	const struct tp_group *group = &search->groups->group[slot->group];

	if (search->groups->fields->align < TP_CACHE_LINE || group->first != group->last ||
	    group->first->bits || !*group->first->name || group->first->align >= TP_CACHE_LINE)
		return;
	slot->starts_line = true;
	try_next(search);
}

static void try_exchange(struct search *search, const struct tp_slot *slots, struct run a,
			 struct run b)
{
	struct run low = a.start < b.start ? a : b, high = a.start < b.start ? b : a;
	struct tp_slot *to = search->next->slots, *first, *second;

	if (low.start + low.length >= high.start)
		return;
	first = copy_slots(to, slots, 0, low.start, false);
	to = copy_slots(first, slots, high.start, high.start + high.length, true);
	second = copy_slots(to, slots, low.start + low.length, high.start, false);
	to = copy_slots(second, slots, low.start, low.start + low.length, true);
	copy_slots(to, slots, high.start + high.length, search->groups->nr, false);
	try_next(search);
	if (!b.length)
		try_aligned(search, a.start < b.start ? second : first);
}

/* For each slot, whether its group is among those that do the most harm. */
static bool *find_suspects(struct search *search, const struct tp_slot *slots)
{
	u32 nr = search->groups->nr;
	g_autofree double *blame = g_new0(double, nr + 1);
	bool *suspects = g_new(bool, nr);
	struct tp_verdict verdict;

	tp_try(search->trial, slots, INFINITY, &verdict, blame);
	for (u32 i = 0; i < nr; i++) {
		double own = blame[slots[i].group];
		u32 worse = 0;

		for (u32 j = 0; own && j < nr; j++)
			worse += blame[j] > own;
		suspects[i] = nr <= SMALL_STRUCT || (own && worse < MAX_SUSPECTS);
	}
	return suspects;
}

/* Try @a with each other run that brings the step to @members members. */
static void try_run(struct search *search, const struct tp_slot *slots, const bool *suspects,
		    struct run a, u32 members)
{
	u32 nr = search->groups->nr, own = members_in(search, slots, a);
	bool suspect = false;

	if (own > members)
		return;
	for (u32 i = a.start; i < a.start + a.length; i++)
		suspect |= suspects[i];
	if (suspect && own == members && own == 1) {
		copy_slots(search->next->slots, slots, 0, nr, false);
		try_aligned(search, &search->next->slots[a.start]);
	}
	for (struct run b = {}; b.start <= nr && search->trials_left; b.start++) {
		/* A bystander may come between two suspects, or fill the place that one left. */
		bool by_suspect = (b.start < nr && suspects[b.start]) ||
				  (b.start && suspects[b.start - 1]);

		for (b.length = 0; b.length <= members - own; b.length++)
			if ((suspect || (by_suspect && !b.length)) &&
			    own + members_in(search, slots, b) == members)
				try_exchange(search, slots, a, b);
	}
}

static void extend(struct search *search, const struct candidate *from, u32 members)
{
	g_autofree bool *suspects = find_suspects(search, from->slots);

	for (struct run a = {}; a.start < search->groups->nr; a.start++)
		for (a.length = 1; a.length <= members; a.length++)
			try_run(search, from->slots, suspects, a, members);
}

static void search_level(struct search *search, u32 trials)
{
	const struct candidate *from;

	search->trials_left = trials;
	for (u32 moved = search->level; moved--;)
		tp_for_each(from, search->beams[moved])
			extend(search, from, search->level - moved);
}

static void adopt_best(struct search *search, struct tp_order *order, const struct tp_usage *usage)
{
	u32 nr = search->groups->nr;
	g_autofree struct tp_placement *old = g_memdup2(order->placement, nr * sizeof(*old));
	struct tp_verdict verdict;

	tp_try(search->trial, search->best->slots, INFINITY, &verdict, NULL);
	for (u32 i = 0; i < nr; i++) {
		const struct tp_slot *slot = &search->best->slots[i];

		order->placement[i] = old[slot->group];
		order->placement[i].offset = tp_trial_offset(search->trial, slot->group);
		order->placement[i].moved = slot->moved;
		order->placement[i].starts_line = slot->starts_line;
	}
	tp_order_measure(order, usage, verdict.size);
}

struct tp_order *tp_fewest_moves(const struct tp_groups *groups, const struct tp_usage *usage,
				 u32 max_size)
{
	struct tp_order *order = tp_order_new(groups, usage);
	struct search search = { .groups = groups };
	struct candidate *present;

	if (!usage->conflicts->len || groups->fields->frozen)
		return order;
	search.trial = tp_trial_new(groups, usage, max_size);
	present = g_malloc0(candidate_size(&search));
	for (u32 i = 0; i < groups->nr; i++)
		present->slots[i].group = i;
	tp_try(search.trial, present->slots, INFINITY, &present->verdict, NULL);
	search.present = present;
	search.best = g_memdup2(present, candidate_size(&search));
	search.next = g_malloc(candidate_size(&search));
	for (u32 i = 0; i <= TP_MAX_MOVES; i++)
		search.beams[i] = g_ptr_array_new_with_free_func(g_free);
	g_ptr_array_add(search.beams[0], present);

	/* Go on while an order with no harm at all would be worth one more move. */
	while (++search.level <= TP_MAX_MOVES &&
	       search.best->verdict.score > present->verdict.score - present->verdict.harm +
					    TP_MOVE_COST * search.level)
		search_level(&search, MAX_WORK / (groups->nr + usage->uses->len));
	if (search.best->verdict.score < present->verdict.score)
		adopt_best(&search, order, usage);

	for (u32 i = 0; i <= TP_MAX_MOVES; i++)
		g_ptr_array_unref(search.beams[i]);
	g_free(search.next);
	g_free(search.best);
	tp_trial_free(search.trial);
	return order;
}
