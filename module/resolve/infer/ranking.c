// SPDX-License-Identifier: GPL-2.0
/* Scoring candidates and finding the winner. */
#include "resolve/infer/ranking.h"

static bool has_size_of_variable(const struct tp_symbol *symbol, u32 size)
{
	/* Any small variable that is aligned to a cache line has a round size. */
	if (size <= TP_MAX_PADDING && size % (TP_MAX_PADDING / 2) == 0)
		return false;
	return tp_fills_variable(symbol, size);
}

bool tp_ranking_has_size(const struct tp_ranking *ranking, struct tp_target target)
{
	u32 i, size = tp_btf_size(ranking->inference->btf, target.type);
	const struct tp_origin *origin = ranking->origin;
	const struct tp_call *call;

	if (target.offset)
		return false;
	if (origin->kind == TP_ORIGIN_SYMBOL)
		return has_size_of_variable(origin->referent.symbol, size);
	if (origin->kind != TP_ORIGIN_RESULT)
		return false;
	call = ranking->inference->flow.steps[origin->insn].call;
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		if (tp_value_is_constant(call->arguments[i]) && call->arguments[i].offset == size)
			return true;
	}
	return false;
}

/* A function that takes a size and returns void * makes room for that many bytes. */
static noinline u32 allocated_room(const struct tp_inference *inference, u32 index)
{
	const struct tp_call *call = inference->flow.steps[index].call;
	struct tp_signature signature;
	u32 i;

	tp_signature_of(inference->btf, tp_prototype_of(inference->function->callees[index]),
			&signature);
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		struct tp_value size = call->arguments[i];

		if (!strcmp(tp_btf_string(inference->btf, signature.names[i]), "size"))
			return tp_value_is_constant(size) ? size.offset : S32_MAX;
	}
	return 0;
}

void tp_ranking_begin(struct tp_ranking *ranking, struct tp_inference *inference, u16 number)
{
	const struct tp_origin_info *info = &inference->info[number];
	const struct tp_origin *origin = tp_origin(inference, number);

	/* Only the first @count candidates are ever read. */
	memset(ranking, 0, offsetof(struct tp_ranking, candidates));
	ranking->inference = inference;
	ranking->origin = origin;
	ranking->info = info;
	if (tp_typing_is_record(inference->btf, info->declared))
		ranking->known = info->declared;
	if (origin->kind == TP_ORIGIN_SYMBOL)
		ranking->room = origin->referent.symbol->size;
	else if (origin->kind == TP_ORIGIN_PAYLOAD)
		ranking->room = origin->payload.size;
	else if (origin->kind == TP_ORIGIN_RESULT && info->declared.kind == TP_OPAQUE)
		ranking->room = allocated_room(inference, origin->insn);
}

/* Words that come together overlap in what they say, so the closest kin earn half. */
int tp_ranking_kinship(const struct tp_ranking *ranking, u32 type)
{
	const struct tp_kin *kin = ranking->kin;
	u32 i;

	if (!kin || !tp_may_be_kin(kin, type))
		return 0;
	for (i = 0; i < kin->count; i++) {
		if (kin->types[i] == type)
			return max(min_t(int, (kin->likenesses[i] + 1) / 2, TP_BONUS_ANY_KIN),
				   min_t(int, kin->best / 2, TP_BONUS_KIN) -
				   (kin->best - kin->likenesses[i]));
	}
	return 0;
}

/* A candidate may add to what the definition says, but not contradict it. */
static bool is_admissible(const struct tp_ranking *ranking, struct tp_typing typing)
{
	struct tp_typing declared = ranking->info->declared;
	const struct tp_btf *btf = ranking->inference->btf;

	if (ranking->room && !tp_fits_in(btf, typing.target, ranking->room))
		return false;
	if (!tp_typing_is_record(btf, declared))
		return true;
	if (typing.target.type == declared.target.type && typing.stride == declared.stride)
		return false;
	return tp_target_implies(btf, typing.target, declared.target);
}

/* Where @target stands, else a free place, else the weakest candidate. */
static struct tp_candidate *place_for(struct tp_ranking *ranking, struct tp_target target)
{
	struct tp_candidate *weakest = ranking->candidates, *candidate;

	for (candidate = weakest; candidate < ranking->candidates + ranking->count; candidate++) {
		if (tp_target_equal(candidate->typing.target, target))
			return candidate;
		if (candidate->score < weakest->score)
			weakest = candidate;
	}
	if (ranking->count == TP_MAX_CANDIDATES)
		return weakest;
	ranking->count++;
	candidate->score = 0;
	return candidate;
}

void tp_ranking_enter(struct tp_ranking *ranking, struct tp_typing typing, int trust)
{
	struct tp_candidate entrant = { typing, trust }, *place;

	if (!is_admissible(ranking, typing))
		return;
	entrant.score += tp_shape_score(ranking->inference, ranking->info, typing, ranking->known);
	if (tp_typing_is_bytes(ranking->info->declared) && ranking->origin->kind != TP_ORIGIN_SUM)
		entrant.score -= TP_PENALTY_BYTES;
	if (!typing.stride)
		entrant.score += tp_ranking_kinship(ranking, typing.target.type);
	if (tp_ranking_has_size(ranking, typing.target))
		entrant.score += TP_BONUS_SIZE;
	if (entrant.score > ranking->leader.score)
		ranking->leader = entrant;
	if (entrant.score <= TP_MINIMUM_SCORE - TP_MINIMUM_MARGIN)
		return;
	place = place_for(ranking, typing.target);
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

static int minimum_score(const struct tp_ranking *ranking)
{
	bool related = ranking->leader.typing.evidence < TP_EVIDENCE_SHAPE ||
		       ranking->known.kind == TP_TYPED;

	return (related ? TP_MINIMUM_SCORE : TP_MINIMUM_UNRELATED) +
	       (ranking->origin->kind == TP_ORIGIN_SUM ? TP_MINIMUM_EXTRA_HEADER : 0);
}

struct tp_typing tp_ranking_winner(const struct tp_ranking *ranking)
{
	const struct tp_candidate *leader = &ranking->leader, *rival;
	const struct tp_btf *btf = ranking->inference->btf;
	struct tp_typing typing = leader->typing;

	if (leader->score < minimum_score(ranking))
		return tp_typing_unknown();
	for (rival = ranking->candidates; rival < ranking->candidates + ranking->count; rival++) {
		if (rival->score <= leader->score - TP_MINIMUM_MARGIN ||
		    (rival->score < leader->score &&
		     tp_target_implies(btf, leader->typing.target, rival->typing.target)))
			continue;
		typing.target = reconcile(btf, typing.target, rival->typing.target);
		typing.evidence = max(typing.evidence, rival->typing.evidence);
	}
	if (typing.evidence == TP_EVIDENCE_SHAPE && leader->score < TP_CONVINCING_SCORE)
		typing.evidence = TP_EVIDENCE_NEARBY;
	/* A variable has a name to fall back on, which beats a doubtful type. */
	if (typing.evidence == TP_EVIDENCE_NEARBY && ranking->origin->kind == TP_ORIGIN_SYMBOL)
		return tp_typing_unknown();
	return typing.target.type ? typing : tp_typing_unknown();
}
