// SPDX-License-Identifier: GPL-2.0
/* Candidates that something names: a use, a related value or another function. */
#include "resolve/infer/ranking.h"

/* Reports from further away than this are taken to be in another subsystem. */
#define TP_SUBSYSTEM_DISTANCE	0x40000

static u32 distance_to(const struct tp_inference *inference, const struct tp_fact *fact)
{
	return tp_fact_distance(fact, inference->function->symbol->address);
}

/* Whether the facts for @key within @reach bytes of text are all one thing. */
static bool reports_agree(const struct tp_inference *inference, u64 key, u32 reach)
{
	struct tp_target outermost = {};
	const struct tp_fact *fact;

	tp_facts_for_each(fact, inference->facts, key) {
		if (distance_to(inference, fact) > reach)
			continue;
		if (!fact->target.type)
			return false;
		if (tp_target_implies(inference->btf, outermost, fact->target))
			continue;
		if (!tp_target_implies(inference->btf, fact->target, outermost))
			return false;
		outermost = fact->target;
	}
	return true;
}

static void enter_fact(struct tp_ranking *ranking, const struct tp_fact *fact, s32 offset,
		       enum tp_evidence evidence, int trust)
{
	if (fact->target.type)
		tp_ranking_enter(ranking,
				 tp_typing_of(tp_target_minus(fact->target, offset), evidence),
				 trust);
}

/*
 * A void * member may hold something else in each subsystem, as a superblock's
 * private data does.  Then the reports from much nearer than the rest count most.
 */
static void enter_disputed(struct tp_ranking *ranking, u64 key, enum tp_tie_kind kind, s32 offset)
{
	const struct tp_inference *inference = ranking->inference;
	int trust = TP_TRUST_DISPUTED;
	const struct tp_fact *fact;
	u32 nearest = U32_MAX, reach;

	tp_facts_for_each(fact, inference->facts, key)
		nearest = min(nearest, distance_to(inference, fact));
	if (nearest > TP_SUBSYSTEM_DISTANCE)
		return;
	reach = 2 * nearest + TP_STRETCH_GAP;
	if (kind == TP_TIE_MEMORY)
		trust = reports_agree(inference, key, reach) ? TP_TRUST_NEAREST :
								 TP_TRUST_AMONG_NEAREST;
	else if (kind == TP_TIE_RESULT && reports_agree(inference, key, reach))
		trust = TP_TRUST_AMONG_NEAREST;

	tp_facts_for_each(fact, inference->facts, key) {
		u32 distance = distance_to(inference, fact);

		if (distance <= max_t(u32, reach, TP_SUBSYSTEM_DISTANCE))
			enter_fact(ranking, fact, offset, TP_EVIDENCE_SHAPE,
				   distance <= reach ? trust : TP_TRUST_DISPUTED);
	}
}

/* @tie is that of a value which is the origin plus @offset. */
static void enter_reported(struct tp_ranking *ranking, const struct tp_tie *tie, s32 offset)
{
	const struct tp_inference *inference = ranking->inference;
	u8 evidence = tie->kind == TP_TIE_ARGUMENT ? TP_EVIDENCE_CALLERS : TP_EVIDENCE_LEARNED;
	int trust = TP_TRUST_AGREED;
	const struct tp_fact *fact;
	u64 key = tp_tie_source(tie);

	/* An allocator's own idea of its result is void if its callers disagree. */
	if (tie->kind == TP_TIE_RESULT &&
	    (!tp_facts_has(inference->facts, key) ||
	     !reports_agree(inference, tp_tie_sink(tie), U32_MAX))) {
		key = tp_tie_sink(tie);
		trust = TP_TRUST_CALLERS;
	}
	/* An integer may hold any address, so the accesses must bear it out. */
	if (ranking->info->declared.kind == TP_INTEGER && tie->kind == TP_TIE_MEMORY)
		trust = TP_TRUST_SUGGESTED;
	if (!reports_agree(inference, key, U32_MAX)) {
		enter_disputed(ranking, key, tie->kind, offset);
		return;
	}
	tp_facts_for_each(fact, inference->facts, key)
		enter_fact(ranking, fact, offset, evidence, trust);
}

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
			enter_reported(ranking, tie, tp_offset_sub(tie->offset, input->offset));
	}
}

/*
 * BTF does not say which of several functions of one name it describes.  pahole
 * takes the first that it meets, or leaves them out unless they all agree.
 */
static void enter_namesake(struct tp_ranking *ranking)
{
	const struct tp_inference *inference = ranking->inference;
	const struct tp_symbol *symbol = inference->function->symbol;
	const char *name = tp_symbol_name(inference->unit, symbol);
	bool first = tp_unit_symbol_named(inference->unit, name, NULL) == symbol &&
		     tp_unit_symbol_named(inference->unit, name, symbol);
	struct tp_signature signature;
	struct tp_typing typing;

	tp_signature_of(inference->btf, symbol->type, &signature);
	typing = tp_typing_of_type(inference->unit, signature.arguments[ranking->origin->position],
				   TP_EVIDENCE_SHAPE);
	if (tp_typing_is_record(inference->btf, typing))
		tp_ranking_enter(ranking, typing,
				 first ? TP_TRUST_FIRST_NAMESAKE : TP_TRUST_NAMESAKE);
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
		enter_reported(ranking, tie, tie->offset);
	if (tp_is_merge(ranking->origin))
		enter_inputs(ranking);
	else if (ranking->origin->kind == TP_ORIGIN_ARGUMENT &&
		 inference->function->symbol->namesake)
		enter_namesake(ranking);
}
