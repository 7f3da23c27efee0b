// SPDX-License-Identifier: GPL-2.0
/*
 * Guessing, where an origin's definition does not cover what is accessed.
 * Candidates stand in a contest: each starts with the trust that its source
 * deserves and adds its shape score.  The winner needs a minimum, and a margin
 * over every rival; without the margin, only what they have in common is kept.
 */
#include "vicinity.h"

enum {
	TRUST_AGREED		= 6,	/* every witness of a key saw this */
	TRUST_USE		= 4,	/* it is used as this, on some path */
	TRUST_NEAREST		= 4,	/* the nearest witnesses saw this */
	TRUST_HINT		= 4,
	TRUST_DISPUTED		= 1,
	TRUST_EMBEDDER		= 2,	/* it contains what is known */
	TRUST_STRANGER		= -2,	/* only its neighbours speak for it */
	TRUST_NEARBY		= 2,	/* added if a neighbour uses the type */
	TRUST_CLOSE		= 1,	/* added again if a close one does */
	TRUST_SIZE		= 3,	/* added if it was allocated at this size */
	MINIMUM_SCORE		= 5,
	MINIMUM_MARGIN		= 2,
};

#define TP_MAX_CANDIDATES	12
#define TP_MAX_EMBEDDING_DEPTH	5
#define TP_CLOSE_DISTANCE	0x1000
#define TP_SUBSYSTEM_DISTANCE	0x40000

struct candidate {
	struct tp_belief belief;
	int score;
};

struct contest {
	struct tp_inference *inference;
	const struct tp_facts *facts;
	u16 origin;
	u32 count;
	struct candidate candidates[TP_MAX_CANDIDATES];
};

static const struct tp_belief no_guess = { .kind = TP_UNKNOWN };

static struct tp_belief candidate_for(struct tp_target target, enum tp_evidence evidence)
{
	return (struct tp_belief) { .target = target, .kind = TP_TYPED, .evidence = evidence };
}

/* An allocator is told the size of the object; a variable has it. */
static bool has_size_of(const struct contest *contest, struct tp_target target)
{
	const struct tp_origin *origin = tp_origin(contest->inference, contest->origin);
	u32 size = tp_btf_size(contest->inference->btf, target.type), i;
	const struct tp_call *call;

	if (target.offset)
		return false;
	if (origin->kind == TP_ORIGIN_SYMBOL)
		return origin->referent.symbol->size - size < 32;
	if (origin->kind != TP_ORIGIN_RESULT)
		return false;
	call = contest->inference->flow.steps[origin->insn].call;
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		if (tp_value_is_constant(call->arguments[i]) && call->arguments[i].offset == size)
			return true;
	}
	return false;
}

/* A candidate may add to what the definition says, but not contradict it. */
static bool is_admissible(const struct contest *contest, struct tp_belief belief)
{
	const struct tp_origin *origin = tp_origin(contest->inference, contest->origin);
	const struct tp_belief *declared = &contest->facts->declared;
	const struct tp_btf *btf = contest->inference->btf;

	if (origin->kind == TP_ORIGIN_SYMBOL &&
	    (belief.target.offset > 0 || (s64)tp_btf_size(btf, belief.target.type) -
					 belief.target.offset > origin->referent.symbol->size))
		return false;
	if (declared->kind != TP_TYPED || declared->stride == 1 ||
	    !tp_is_record(btf, declared->target.type))
		return true;
	return (belief.target.type != declared->target.type || belief.stride != declared->stride) &&
	       tp_target_implies(btf, belief.target, declared->target);
}

static void enter(struct contest *contest, struct tp_belief belief, int trust)
{
	struct candidate *weakest = contest->candidates, *candidate;
	int score;

	if (!is_admissible(contest, belief))
		return;
	score = trust + tp_shape_score(contest->inference, contest->origin, belief);
	if (has_size_of(contest, belief.target))
		score += TRUST_SIZE;
	if (score <= MINIMUM_SCORE - MINIMUM_MARGIN)
		return;
	for (candidate = weakest; candidate < contest->candidates + contest->count; candidate++) {
		if (tp_target_equal(candidate->belief.target, belief.target)) {
			weakest = candidate;
			goto replace;
		}
		if (candidate->score < weakest->score)
			weakest = candidate;
	}
	if (contest->count < TP_MAX_CANDIDATES) {
		contest->candidates[contest->count++] = (struct candidate) { belief, score };
		return;
	}
replace:
	if (score > weakest->score)
		*weakest = (struct candidate) { belief, score };
}

static struct tp_belief winner(const struct contest *contest)
{
	const struct candidate *end = contest->candidates + contest->count;
	const struct candidate *best = contest->candidates, *rival;
	const struct tp_btf *btf = contest->inference->btf;
	struct tp_belief belief;

	for (rival = best; rival < end; rival++) {
		if (rival->score > best->score)
			best = rival;
	}
	if (best == end || best->score < MINIMUM_SCORE)
		return no_guess;
	belief = best->belief;
	for (rival = contest->candidates; rival < end; rival++) {
		if (rival->score <= best->score - MINIMUM_MARGIN ||
		    (rival->score < best->score &&
		     tp_target_implies(btf, best->belief.target, rival->belief.target)))
			continue;
		belief.target = tp_target_join(btf, belief.target, rival->belief.target);
		belief.evidence = max(belief.evidence, rival->belief.evidence);
	}
	return belief.target.type ? belief : no_guess;
}

/* Whether the entries for @key within @reach bytes of text are all one thing. */
static bool witnesses_agree(const struct tp_inference *inference, u64 key, u32 reach)
{
	u32 here = inference->function->symbol->address;
	struct tp_target outermost = {};
	const struct tp_entry *entry;

	tp_ledger_for_each(entry, &inference->unit->knowledge->ledger, key) {
		if (tp_entry_distance(entry, here) > reach ||
		    tp_target_implies(inference->btf, outermost, entry->target))
			continue;
		if (!tp_target_implies(inference->btf, entry->target, outermost))
			return false;
		outermost = entry->target;
	}
	return true;
}

/*
 * A void * member may hold something else in each subsystem, as s_fs_info
 * does.  Then the witnesses that are much nearer than the rest count.
 */
static void enter_witnessed(struct contest *contest, const struct tp_tie *tie, s32 offset)
{
	const struct tp_inference *inference = contest->inference;
	const struct tp_ledger *ledger = &inference->unit->knowledge->ledger;
	u32 here = inference->function->symbol->address, nearest = U32_MAX, reach = U32_MAX;
	enum tp_evidence evidence = TP_EVIDENCE_LEARNED;
	const struct tp_entry *entry;
	int trust = TRUST_AGREED;

	tp_ledger_for_each(entry, ledger, tie->key)
		nearest = min(nearest, tp_entry_distance(entry, here));
	if (nearest == U32_MAX)
		return;
	if (tie->kind == TP_TIE_OWN_ARGUMENT)
		evidence = TP_EVIDENCE_CALLERS;
	if (!witnesses_agree(inference, tie->key, reach)) {
		evidence = TP_EVIDENCE_SHAPE;
		trust = TRUST_DISPUTED;
		if (nearest > TP_SUBSYSTEM_DISTANCE)
			return;
		reach = 2 * nearest + TP_STRETCH_GAP;
		if (tie->kind != TP_TIE_CALL)
			trust = TRUST_NEAREST - !witnesses_agree(inference, tie->key, reach);
	}
	tp_ledger_for_each(entry, ledger, tie->key) {
		u32 distance = tp_entry_distance(entry, here);

		if (distance <= reach || distance <= TP_SUBSYSTEM_DISTANCE)
			enter(contest,
			      candidate_for(tp_target_minus(entry->target, offset), evidence),
			      distance <= reach ? trust : TRUST_DISPUTED);
	}
}

/* A merge has the accesses that tell apart what its inputs' keys suggest. */
static void enter_inputs(struct contest *contest)
{
	const struct tp_inference *inference = contest->inference;
	const struct tp_value *input;
	const struct tp_tie *tie;

	tp_for_each_input(input, tp_origin(inference, contest->origin)) {
		if (input->origin == contest->origin || input->scale)
			continue;
		for (tie = inference->facts[input->origin].ties; tie; tie = tie->next)
			enter_witnessed(contest, tie, tp_offset_sub(tie->offset, input->offset));
	}
}

static void enter_suggested(struct contest *contest)
{
	const struct tp_facts *facts = contest->facts;
	const struct tp_tie *tie;
	const struct tp_use *use;

	for (use = facts->uses; use; use = use->next) {
		if (!tp_has_trait(contest->inference->unit, use->belief.target.type, TP_TRAIT_BLOCK))
			enter(contest, use->belief, TRUST_USE);
	}
	for (use = facts->hints; use; use = use->next)
		enter(contest, use->belief, TRUST_HINT);
	for (tie = facts->ties; tie; tie = tie->next)
		enter_witnessed(contest, tie, tie->offset);
	if (tp_is_merge(tp_origin(contest->inference, contest->origin)))
		enter_inputs(contest);
}

static int nearness(u32 distance)
{
	if (distance == U32_MAX)
		return 0;
	return TRUST_NEARBY + (distance < TP_CLOSE_DISTANCE ? TRUST_CLOSE : 0);
}

static bool covers_all(const struct contest *contest, struct tp_belief belief)
{
	struct tp_inference *inference = contest->inference;
	const struct tp_touch *touch;
	const struct tp_use *use;
	struct tp_belief at;

	for (touch = contest->facts->touches; touch; touch = touch->next) {
		at = tp_belief_plus(belief, touch->offset);
		at.stride = tp_common_stride(at.stride, touch->stride);
		if (touch->stride != 1 && !tp_belief_lands(inference, &at))
			return false;
	}
	for (use = contest->facts->uses; use; use = use->next) {
		at = tp_belief_minus(belief, use->belief.target.offset);
		if (!tp_belief_lands(inference, &at) ||
		    (!at.target.offset && tp_btf_size(inference->btf, use->belief.target.type) >
					  tp_btf_size(inference->btf, at.target.type)))
			return false;
	}
	return belief.kind == TP_TYPED;
}

/* container_of() and downcasts: the records around @inner, until one is enough. */
static void enter_embedders(struct contest *contest, const struct tp_vicinity *vicinity,
			    struct tp_belief inner, u32 depth)
{
	const struct tp_unit *unit = contest->inference->unit;
	bool common = (*tp_traits(unit, inner.target.type) & TP_TRAIT_EMBEDDINGS) ==
		      TP_TRAIT_EMBEDDINGS && tp_has_trait(unit, inner.target.type, TP_TRAIT_BLOCK);
	const struct tp_entry *entry;

	tp_ledger_for_each(entry, &unit->knowledge->ledger,
			   tp_key(TP_KEY_EMBEDDERS, inner.target.type, 0)) {
		int bonus = nearness(tp_vicinity_distance(vicinity, entry->target.type));
		struct tp_belief outer;

		if (common && !bonus)
			continue;
		if (++contest->inference->effort > TP_MAX_EFFORT)
			return;
		outer = candidate_for(tp_target_plus(entry->target, inner.target.offset),
				      TP_EVIDENCE_SHAPE);
		outer.stride = inner.stride;
		if (covers_all(contest, outer))
			enter(contest, outer, bonus + (common ? 0 : TRUST_EMBEDDER));
		else if (depth < TP_MAX_EMBEDDING_DEPTH)
			enter_embedders(contest, vicinity, outer, depth + 1);
	}
}

static void enter_neighbours(struct contest *contest, const struct tp_vicinity *vicinity)
{
	u32 slot;

	for (slot = 0; slot < TP_VICINITY_SLOTS; slot++) {
		struct tp_belief belief = candidate_for((struct tp_target) { vicinity->types[slot] },
							TP_EVIDENCE_SHAPE);

		if (belief.target.type && covers_all(contest, belief))
			enter(contest, belief, TRUST_STRANGER + nearness(vicinity->distances[slot]));
	}
}

/* The largest record that is known to be at some offset from the origin. */
static struct tp_belief anchor(const struct contest *contest, struct tp_belief guess)
{
	const struct tp_btf *btf = contest->inference->btf;
	struct tp_belief best = guess.kind == TP_TYPED ? guess : contest->facts->declared;
	const struct tp_use *use;

	if (best.kind == TP_TYPED && tp_is_record(btf, best.target.type) && best.stride != 1)
		return best;
	best = no_guess;
	for (use = contest->facts->uses; use; use = use->next) {
		if (tp_is_record(btf, use->belief.target.type) &&
		    tp_btf_size(btf, use->belief.target.type) > tp_btf_size(btf, best.target.type))
			best = use->belief;
	}
	return best;
}

struct tp_belief tp_guess(struct tp_inference *inference, u16 origin)
{
	struct contest contest = {
		.inference = inference,
		.facts = &inference->facts[origin],
		.origin = origin,
	};
	struct tp_belief declared = contest.facts->declared, guess, known;
	const struct tp_vicinity *vicinity;

	inference->facts[origin].strays = declared.kind != TP_UNSEEN &&
					  !covers_all(&contest, declared);
	if (!contest.facts->strays)
		return no_guess;
	enter_suggested(&contest);
	guess = winner(&contest);
	if (!contest.facts->touches || covers_all(&contest, guess))
		return guess;

	vicinity = tp_vicinity_of(inference);
	if (!vicinity)
		return guess;
	known = anchor(&contest, guess);
	if (known.kind == TP_TYPED) {
		if (covers_all(&contest, known))
			return guess;
		enter_embedders(&contest, vicinity, known, 0);
	} else if (declared.kind != TP_CONFLICT && contest.facts->touches->next) {
		enter_neighbours(&contest, vicinity);
	}
	return winner(&contest);
}
