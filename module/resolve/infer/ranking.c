// SPDX-License-Identifier: GPL-2.0
/* Scoring candidates and finding the winner. */
#include "resolve/infer/ranking.h"

/* Kallsyms has no sizes, so a variable includes the padding after it. */
static bool fills_variable(const struct tp_symbol *symbol, u32 size)
{
	/* Any small variable that is aligned to a cache line has a round size. */
	if (size <= TP_MAX_PADDING && size % (TP_MAX_PADDING / 2) == 0)
		return false;
	return symbol->size - size < min_t(u32, size, TP_MAX_PADDING);
}

bool tp_contest_has_size(const struct tp_contest *contest, struct tp_target target)
{
	u32 i, size = tp_btf_size(contest->inference->btf, target.type);
	const struct tp_origin *origin = contest->origin;
	const struct tp_call *call;

	if (target.offset)
		return false;
	if (origin->kind == TP_ORIGIN_SYMBOL)
		return fills_variable(origin->referent.symbol, size);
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
static bool is_admissible(const struct tp_contest *contest, struct tp_belief belief)
{
	struct tp_belief declared = contest->facts->declared;
	const struct tp_btf *btf = contest->inference->btf;

	if (contest->origin->kind == TP_ORIGIN_SYMBOL &&
	    !tp_fits_variable(btf, belief.target, contest->origin->referent.symbol))
		return false;
	if (!tp_belief_is_record(btf, declared))
		return true;
	if (belief.target.type == declared.target.type && belief.stride == declared.stride)
		return false;
	return tp_target_implies(btf, belief.target, declared.target);
}

/* Where @target stands, else a free place, else the weakest candidate. */
static struct tp_candidate *place_for(struct tp_contest *contest, struct tp_target target)
{
	struct tp_candidate *weakest = contest->candidates, *candidate;

	for (candidate = weakest; candidate < contest->candidates + contest->count; candidate++) {
		if (tp_target_equal(candidate->belief.target, target))
			return candidate;
		if (candidate->score < weakest->score)
			weakest = candidate;
	}
	if (contest->count == TP_MAX_CANDIDATES)
		return weakest;
	contest->count++;
	candidate->score = 0;
	return candidate;
}

void tp_contest_enter(struct tp_contest *contest, struct tp_belief belief, int trust)
{
	struct tp_candidate entrant = { belief, trust }, *place;

	if (!is_admissible(contest, belief))
		return;
	entrant.score += tp_shape_score(contest->inference, contest->facts, belief, contest->known);
	if (tp_belief_is_bytes(contest->facts->declared) && contest->origin->kind != TP_ORIGIN_SUM)
		entrant.score -= TP_PENALTY_BYTES;
	if (tp_contest_has_size(contest, belief.target))
		entrant.score += TP_BONUS_SIZE;
	if (entrant.score > contest->leader.score)
		contest->leader = entrant;
	if (entrant.score <= TP_MINIMUM_SCORE - TP_MINIMUM_MARGIN)
		return;
	place = place_for(contest, belief.target);
	if (entrant.score > place->score)
		*place = entrant;
}

/* A struct that fills another is one view of a union; the whole is the safer name. */
static struct tp_target reconcile(const struct tp_btf *btf, struct tp_target a, struct tp_target b)
{
	if (tp_btf_size(btf, a.type) == tp_btf_size(btf, b.type)) {
		if (tp_target_implies(btf, a, b))
			return a;
		if (tp_target_implies(btf, b, a))
			return b;
	}
	return tp_target_join(btf, a, b);
}

struct tp_belief tp_contest_winner(const struct tp_contest *contest)
{
	const struct tp_candidate *leader = &contest->leader, *rival;
	const struct tp_btf *btf = contest->inference->btf;
	struct tp_belief belief = leader->belief;

	if (leader->score < TP_MINIMUM_SCORE)
		return tp_belief_unknown();
	for (rival = contest->candidates; rival < contest->candidates + contest->count; rival++) {
		if (rival->score <= leader->score - TP_MINIMUM_MARGIN ||
		    (rival->score < leader->score &&
		     tp_target_implies(btf, leader->belief.target, rival->belief.target)))
			continue;
		belief.target = reconcile(btf, belief.target, rival->belief.target);
		belief.evidence = max(belief.evidence, rival->belief.evidence);
	}
	if (belief.evidence == TP_EVIDENCE_SHAPE && leader->score < TP_CONVINCING_SCORE)
		belief.evidence = TP_EVIDENCE_NEARBY;
	/* A variable has a name to fall back on, which beats a doubtful type. */
	if (belief.evidence == TP_EVIDENCE_NEARBY && contest->origin->kind == TP_ORIGIN_SYMBOL)
		return tp_belief_unknown();
	return belief.target.type ? belief : tp_belief_unknown();
}
