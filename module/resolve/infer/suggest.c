// SPDX-License-Identifier: GPL-2.0
/* Candidates that something names: a use, a related value or another function. */
#include "resolve/infer/ranking.h"

/* A merge has the accesses that tell apart what its inputs' keys suggest. */
static void enter_inputs(struct tp_ranking *ranking)
{
	const struct tp_value *input;
	const struct tp_tie *tie;

	tp_for_each_input(input, ranking->origin) {
		const struct tp_origin_info *info = &ranking->inference->info[input->origin];

		if (info == ranking->info || input->scale)
			continue;
		for (tie = info->ties; tie; tie = tie->next)
			tp_enter_reported(ranking, tie, tp_offset_sub(tie->offset, input->offset));
	}
}

void tp_enter_suggested(struct tp_ranking *ranking)
{
	const struct tp_inference *inference = ranking->inference;
	const struct tp_origin_info *info = ranking->info;
	const struct tp_tie *tie;
	const struct tp_use *use;

	for (use = info->uses; use; use = use->next) {
		if (!tp_typing_is_block(inference, use->typing))
			tp_ranking_enter(ranking, use->typing, TP_TRUST_USE);
	}
	for (use = info->suggestions; use; use = use->next)
		tp_ranking_enter(ranking, use->typing,
				 use->firm ? TP_TRUST_FIRM : TP_TRUST_SUGGESTED);
	for (tie = info->ties; tie; tie = tie->next)
		tp_enter_reported(ranking, tie, tie->offset);
	if (tp_is_merge(ranking->origin))
		enter_inputs(ranking);
	else if (ranking->origin->kind == TP_ORIGIN_ARGUMENT)
		tp_enter_for_argument(ranking);
}
