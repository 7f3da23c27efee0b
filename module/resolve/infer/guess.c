// SPDX-License-Identifier: GPL-2.0
/*
 * Guessing, where an origin's definition does not cover what is accessed:
 * first among the types that something suggests, then among all that could fit.
 */
#include "resolve/infer/ranking.h"

/* The largest record that the definition or a use puts near the origin. */
static struct tp_belief anchor(const struct tp_btf *btf, const struct tp_facts *facts)
{
	struct tp_belief largest = tp_belief_unknown();
	const struct tp_use *use;

	if (tp_belief_is_record(btf, facts->declared))
		return facts->declared;
	for (use = facts->uses; use; use = use->next) {
		u32 size = tp_btf_size(btf, use->belief.target.type);

		if (tp_belief_is_record(btf, use->belief) &&
		    size > tp_btf_size(btf, largest.target.type))
			largest = use->belief;
	}
	return largest;
}

static struct tp_belief search(struct tp_contest *contest, struct tp_belief suggested)
{
	struct tp_inference *inference = contest->inference;
	bool suffices = tp_shape_covered(inference, contest->facts, suggested);
	struct tp_belief found;

	if (suffices && contest->leader.score >= TP_CONVINCING_SCORE)
		return suggested;
	if (!suffices && tp_belief_is_record(inference->btf, suggested)) {
		/* It is only a part, so start again with what could hold it. */
		contest->known = suggested;
		contest->leader.score = 0;
		contest->count = 0;
	} else {
		contest->known = anchor(inference->btf, contest->facts);
		if (tp_shape_covered(inference, contest->facts, contest->known))
			return suggested;
	}
	tp_enter_searched(contest);
	found = tp_contest_winner(contest);
	return found.kind == TP_TYPED || suffices ? found : suggested;
}

/* A callee may downcast on a rare path, so go no further than this function does. */
static void narrow(struct tp_inference *inference, struct tp_facts *facts)
{
	struct tp_belief used = anchor(inference->btf, facts);

	if (used.kind == TP_TYPED &&
	    !tp_has_trait(inference->unit, used.target.type, TP_TRAIT_BLOCK) &&
	    tp_target_implies(inference->btf, facts->guess.target, used.target) &&
	    tp_shape_covered(inference, facts, used))
		facts->guess.target = used.target;
}

/* The first node of a list is only ever accessed as the cursor that it becomes. */
static bool starts_walk(const struct tp_inference *inference, u16 origin)
{
	const struct tp_facts *facts = &inference->facts[origin];
	const struct tp_use *hint;

	if (tp_origin(inference, origin)->kind != TP_ORIGIN_LOAD ||
	    !tp_says_little(inference, facts->declared))
		return false;
	for (hint = facts->hints; hint; hint = hint->next) {
		if (hint->firm)
			return true;
	}
	return false;
}

void tp_guess(struct tp_inference *inference, u16 origin)
{
	struct tp_facts *facts = &inference->facts[origin];
	struct tp_contest contest;

	facts->guess = tp_belief_unknown();
	facts->suspect = 0;
	facts->sized = false;
	/* A pointer that is one type on one path and another on the next stays so. */
	facts->strays = facts->declared.kind != TP_UNSEEN && facts->declared.kind != TP_CONFLICT &&
			(!tp_shape_covered(inference, facts, facts->declared) ||
			 starts_walk(inference, origin));
	if (!facts->strays)
		return;

	contest = (struct tp_contest) {
		.inference = inference,
		.origin = tp_origin(inference, origin),
		.facts = facts,
	};
	if (tp_belief_is_record(inference->btf, facts->declared))
		contest.known = facts->declared;
	tp_enter_suggested(&contest);
	facts->guess = tp_contest_winner(&contest);
	if (inference->searching && facts->nr_touches >= inference->search_from)
		facts->guess = search(&contest, facts->guess);
	facts->sized = facts->guess.kind == TP_TYPED &&
		       tp_contest_has_size(&contest, facts->guess.target);
	if (!facts->sized)
		narrow(inference, facts);
	if (!contest.leader.belief.target.offset)
		facts->suspect = contest.leader.belief.target.type;
}
