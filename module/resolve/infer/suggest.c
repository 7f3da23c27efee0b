// SPDX-License-Identifier: GPL-2.0
/* Candidates that something names: a use, a related value or another function. */
#include "resolve/infer/ranking.h"

/* Witnesses further away than this are taken to be in another subsystem. */
#define TP_SUBSYSTEM_DISTANCE	0x40000

static u32 distance_to(const struct tp_inference *inference, const struct tp_entry *entry)
{
	return tp_entry_distance(entry, inference->function->symbol->address);
}

/* Whether the entries for @key within @reach bytes of text are all one thing. */
static bool witnesses_agree(const struct tp_inference *inference, u64 key, u32 reach)
{
	struct tp_target outermost = {};
	const struct tp_entry *entry;

	tp_ledger_for_each(entry, inference->ledger, key) {
		if (distance_to(inference, entry) > reach)
			continue;
		if (!entry->target.type)
			return false;
		if (tp_target_implies(inference->btf, outermost, entry->target))
			continue;
		if (!tp_target_implies(inference->btf, entry->target, outermost))
			return false;
		outermost = entry->target;
	}
	return true;
}

static void enter_entry(struct tp_contest *contest, const struct tp_entry *entry, s32 offset,
			enum tp_evidence evidence, int trust)
{
	if (entry->target.type)
		tp_contest_enter(contest,
				 tp_belief_of(tp_target_minus(entry->target, offset), evidence),
				 trust);
}

/*
 * A void * member may hold something else in each subsystem, as a superblock's
 * private data does.  Then the witnesses much nearer than the rest count most.
 */
static void enter_disputed(struct tp_contest *contest, u64 key, enum tp_tie_kind kind, s32 offset)
{
	const struct tp_inference *inference = contest->inference;
	int trust = TP_TRUST_DISPUTED;
	const struct tp_entry *entry;
	u32 nearest = U32_MAX, reach;

	tp_ledger_for_each(entry, inference->ledger, key)
		nearest = min(nearest, distance_to(inference, entry));
	if (nearest > TP_SUBSYSTEM_DISTANCE)
		return;
	reach = 2 * nearest + TP_STRETCH_GAP;
	if (kind == TP_TIE_MEMORY)
		trust = witnesses_agree(inference, key, reach) ? TP_TRUST_NEAREST :
								 TP_TRUST_AMONG_NEAREST;
	else if (kind == TP_TIE_RESULT && witnesses_agree(inference, key, reach))
		trust = TP_TRUST_AMONG_NEAREST;

	tp_ledger_for_each(entry, inference->ledger, key) {
		u32 distance = distance_to(inference, entry);

		if (distance <= max_t(u32, reach, TP_SUBSYSTEM_DISTANCE))
			enter_entry(contest, entry, offset, TP_EVIDENCE_SHAPE,
				    distance <= reach ? trust : TP_TRUST_DISPUTED);
	}
}

/* @tie is that of a value which is the origin plus @offset. */
static void enter_witnessed(struct tp_contest *contest, const struct tp_tie *tie, s32 offset)
{
	const struct tp_inference *inference = contest->inference;
	u8 evidence = tie->kind == TP_TIE_ARGUMENT ? TP_EVIDENCE_CALLERS : TP_EVIDENCE_LEARNED;
	int trust = TP_TRUST_AGREED;
	const struct tp_entry *entry;
	u64 key = tp_tie_source(tie);

	/* An allocator's own idea of its result is void if its callers disagree. */
	if (tie->kind == TP_TIE_RESULT &&
	    (!tp_ledger_has(inference->ledger, key) ||
	     !witnesses_agree(inference, tp_tie_sink(tie), U32_MAX))) {
		key = tp_tie_sink(tie);
		trust = TP_TRUST_PEERS;
	}
	/* An integer may hold any address, so the accesses must bear it out. */
	if (contest->facts->declared.kind == TP_INTEGER && tie->kind == TP_TIE_MEMORY)
		trust = TP_TRUST_HINT;
	if (!witnesses_agree(inference, key, U32_MAX)) {
		enter_disputed(contest, key, tie->kind, offset);
		return;
	}
	tp_ledger_for_each(entry, inference->ledger, key)
		enter_entry(contest, entry, offset, evidence, trust);
}

/* A merge has the accesses that tell apart what its inputs' keys suggest. */
static void enter_inputs(struct tp_contest *contest)
{
	const struct tp_value *input;
	const struct tp_tie *tie;

	tp_for_each_input(input, contest->origin) {
		const struct tp_facts *facts = &contest->inference->facts[input->origin];

		if (facts == contest->facts || input->scale)
			continue;
		for (tie = facts->ties; tie; tie = tie->next)
			enter_witnessed(contest, tie, tp_offset_sub(tie->offset, input->offset));
	}
}

/* BTF does not say which of several functions of one name it describes. */
static void enter_namesake(struct tp_contest *contest)
{
	const struct tp_inference *inference = contest->inference;
	struct tp_signature signature;
	struct tp_belief belief;

	tp_signature_of(inference->btf, inference->function->symbol->type, &signature);
	belief = tp_belief_of_type(inference->unit, signature.arguments[contest->origin->position],
				   TP_EVIDENCE_SHAPE);
	if (tp_belief_is_record(inference->btf, belief))
		tp_contest_enter(contest, belief, TP_TRUST_NAMESAKE);
}

void tp_enter_suggested(struct tp_contest *contest)
{
	const struct tp_inference *inference = contest->inference;
	const struct tp_facts *facts = contest->facts;
	const struct tp_tie *tie;
	const struct tp_use *use;

	for (use = facts->uses; use; use = use->next) {
		if (!tp_has_trait(inference->unit, use->belief.target.type, TP_TRAIT_BLOCK))
			tp_contest_enter(contest, use->belief, TP_TRUST_USE);
	}
	for (use = facts->hints; use; use = use->next)
		tp_contest_enter(contest, use->belief,
				 use->firm ? TP_TRUST_FIRM_HINT : TP_TRUST_HINT);
	for (tie = facts->ties; tie; tie = tie->next)
		enter_witnessed(contest, tie, tie->offset);
	if (tp_is_merge(contest->origin))
		enter_inputs(contest);
	else if (contest->origin->kind == TP_ORIGIN_ARGUMENT &&
		 inference->function->symbol->namesake)
		enter_namesake(contest);
}
