// SPDX-License-Identifier: GPL-2.0
/*
 * Guessing, where an origin's definition does not cover what is accessed:
 * first among the types that something suggests, then among all that could fit.
 */
#include "resolve/infer/ranking.h"

/* The largest record that the definition or a use puts near the origin. */
static struct tp_typing anchor(const struct tp_btf *btf, const struct tp_origin_info *info)
{
	struct tp_typing largest = tp_typing_unknown();
	const struct tp_use *use;

	if (tp_typing_is_record(btf, info->declared))
		return info->declared;
	for (use = info->uses; use; use = use->next) {
		u32 size = tp_btf_size(btf, use->typing.target.type);

		if (tp_typing_is_record(btf, use->typing) &&
		    size > tp_btf_size(btf, largest.target.type))
			largest = use->typing;
	}
	return largest;
}

static struct tp_typing search(struct tp_ranking *ranking, struct tp_typing suggested)
{
	struct tp_inference *inference = ranking->inference;
	bool suffices = tp_shape_covered(inference, ranking->info, suggested);
	struct tp_typing found;

	/* What only some of the reports on a key name must stand against the other candidates. */
	if (suffices && ranking->leader.score >= TP_CONVINCING_SCORE &&
	    suggested.evidence < TP_EVIDENCE_SHAPE)
		return suggested;
	if (!suffices && tp_typing_is_record(inference->btf, suggested)) {
		/* It is only a part, so start again with what could hold it. */
		ranking->known = suggested;
		ranking->leader.score = 0;
		ranking->count = 0;
	} else {
		ranking->known = anchor(inference->btf, ranking->info);
		if (tp_shape_covered(inference, ranking->info, ranking->known))
			return suggested;
	}
	tp_enter_searched(ranking);
	found = tp_ranking_winner(ranking);
	return found.kind == TP_TYPED || suffices ? found : suggested;
}

/* A callee may downcast on a rare path, so go no further than this function does. */
static void narrow(struct tp_inference *inference, struct tp_origin_info *info)
{
	struct tp_typing used = anchor(inference->btf, info);

	if (used.kind == TP_TYPED &&
	    !tp_typing_is_block(inference, used) &&
	    tp_target_implies(inference->btf, info->guess.target, used.target) &&
	    tp_shape_covered(inference, info, used))
		info->guess.target = used.target;
}

/* The first node of a list is only ever accessed as the cursor that it becomes. */
static bool starts_walk(const struct tp_inference *inference, u16 origin)
{
	const struct tp_origin_info *info = &inference->info[origin];
	const struct tp_use *suggestion;

	if (tp_origin(inference, origin)->kind != TP_ORIGIN_LOAD ||
	    !tp_says_little(inference, info->declared))
		return false;
	for (suggestion = info->suggestions; suggestion; suggestion = suggestion->next) {
		if (suggestion->firm)
			return true;
	}
	return false;
}

void tp_guess(struct tp_inference *inference, u16 origin)
{
	struct tp_origin_info *info = &inference->info[origin];
	struct tp_ranking ranking __uninitialized;

	info->guess = tp_typing_unknown();
	info->closest = 0;
	info->sized = false;
	/* A pointer that is one type on one path and another on the next stays so. */
	info->strays = info->declared.kind != TP_UNSEEN && info->declared.kind != TP_CONFLICT &&
			(!tp_shape_covered(inference, info, info->declared) ||
			 starts_walk(inference, origin));
	if (!info->strays)
		return;

	tp_ranking_begin(&ranking, inference, origin);
	tp_enter_suggested(&ranking);
	info->guess = tp_ranking_winner(&ranking);
	if (inference->searching && info->nr_derefs >= inference->search_from)
		info->guess = search(&ranking, info->guess);
	info->sized = info->guess.kind == TP_TYPED &&
		       tp_ranking_has_size(&ranking, info->guess.target);
	if (!info->sized)
		narrow(inference, info);
	if (!ranking.leader.typing.target.offset)
		info->closest = ranking.leader.typing.target.type;
}
