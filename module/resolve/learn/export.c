// SPDX-License-Identifier: GPL-2.0
/* What a function that has been typed tells the ledger. */
#include "resolve/learn/export.h"

static int witness(struct tp_inference *inference, u64 key, struct tp_target target)
{
	return tp_ledger_witness(inference->ledger, key, target,
				 inference->function->symbol->address);
}

/*
 * A doubtful guess would gain weight by being repeated.  A link, or a lock
 * somewhere in an object, is at so many addresses that it identifies nothing.
 */
static bool is_telling(const struct tp_inference *inference, struct tp_belief belief)
{
	return tp_belief_is_record(inference->btf, belief) &&
	       belief.evidence != TP_EVIDENCE_NEARBY &&
	       !tp_has_trait(inference->unit, belief.target.type,
			     belief.target.offset ? TP_TRAIT_BLOCK : TP_TRAIT_LINK);
}

/* Accesses that suit nothing that others saw for a key show that it varies. */
static int report_dissent(struct tp_inference *inference, const struct tp_facts *facts,
			  const struct tp_tie *tie)
{
	const struct tp_entry *entry;
	bool contradicts = false;

	if (tie->kind != TP_TIE_MEMORY || !facts->touches)
		return 0;
	tp_ledger_for_each(entry, inference->ledger, tie->key) {
		struct tp_belief seen = tp_belief_of(tp_target_minus(entry->target, tie->offset),
						     TP_EVIDENCE_LEARNED);

		if (!seen.target.type)
			continue;
		if (tp_shape_score(inference, facts, seen, facts->declared) >= 0)
			return 0;
		contradicts = true;
	}
	return contradicts ? witness(inference, tie->key, (struct tp_target) {}) : 0;
}

static int report_tie(struct tp_inference *inference, u16 origin, const struct tp_tie *tie)
{
	struct tp_value value = tp_value_plus(tp_value_of(origin), tie->offset);
	struct tp_belief belief = tp_belief_in(inference, value, tie->block, true);
	const struct tp_facts *facts = &inference->facts[origin];
	const struct tp_use *use;
	int err = 0;

	if (tp_tie_is_received(tie) && tp_target_equal(belief.target, facts->declared.target))
		return 0;
	/* A downcast of an argument may be conditional, so callers learn nothing. */
	if (tie->kind == TP_TIE_ARGUMENT && is_telling(inference, facts->declared) &&
	    !tp_has_trait(inference->unit, facts->declared.target.type, TP_TRAIT_BLOCK))
		return 0;
	if (is_telling(inference, belief))
		return witness(inference, tp_tie_sink(tie), belief.target);
	if (belief.kind != TP_CONFLICT)
		return report_dissent(inference, facts, tie);
	/* Uses that disagree must be seen to, so that nobody relies on the key. */
	for (use = facts->uses; use && !err; use = use->next) {
		belief = tp_belief_plus(use->belief, tie->offset);
		if (is_telling(inference, belief))
			err = witness(inference, tp_tie_sink(tie), belief.target);
	}
	return err;
}

static int report_variable(struct tp_inference *inference, const struct tp_facts *facts,
			   const struct tp_symbol *symbol)
{
	const struct tp_use *use;
	int err = 0;

	if (!facts->key || facts->declared.kind == TP_TYPED)
		return 0;
	for (use = facts->uses; use && !err; use = use->next) {
		if (tp_fits_variable(inference->btf, use->belief.target, symbol))
			err = tp_ledger_witness(inference->ledger, facts->key,
						use->belief.target, 0);
	}
	if (err || inference->unit->knowledge->pass || symbol->size <= TP_POINTER_SIZE)
		return err;
	return tp_pool_add(inference, facts);
}

/* A pointer from memory that this function alone could not type. */
static int report_unexplained(struct tp_inference *inference, const struct tp_facts *facts)
{
	u32 pass = inference->unit->knowledge->pass, type;

	if (!pass || !facts->key || !facts->ties || !facts->touches ||
	    !tp_is_unexplained(facts) || tp_belief_is_record(inference->btf, facts->declared))
		return 0;
	if (pass == 1)
		return tp_pool_add(inference, facts);
	if (tp_ledger_has(inference->ledger, facts->key))
		return 0;
	type = tp_pool_verdict(inference, facts->key);
	return type ? witness(inference, facts->key, (struct tp_target) { type }) : 0;
}

static int report_vicinity(struct tp_inference *inference, u16 origin)
{
	struct tp_belief belief = tp_belief_in(inference, tp_value_of(origin),
					       tp_origin(inference, origin)->block, true);

	if (!is_telling(inference, belief) || belief.evidence == TP_EVIDENCE_SHAPE)
		return 0;
	return witness(inference,
		       tp_stretch_key(TP_KEY_VICINITY, inference->function->symbol->address),
		       (struct tp_target) { belief.target.type });
}

static int report_origin(struct tp_inference *inference, u16 number)
{
	const struct tp_origin *origin = tp_origin(inference, number);
	const struct tp_facts *facts = &inference->facts[number];
	const struct tp_tie *tie;
	int err = 0;

	for (tie = facts->ties; tie && !err; tie = tie->next)
		err = report_tie(inference, number, tie);
	if (origin->kind == TP_ORIGIN_SYMBOL)
		err = err ?: report_variable(inference, facts, origin->referent.symbol);
	else if (origin->kind == TP_ORIGIN_LOAD || origin->kind == TP_ORIGIN_SUM)
		err = err ?: report_unexplained(inference, facts);
	return err ?: report_vicinity(inference, number);
}

int tp_export_facts(struct tp_inference *inference)
{
	u32 origin;
	int err = 0;

	for (origin = TP_NR_FIXED_ORIGINS; origin < inference->flow.origins.count && !err;
	     origin++) {
		if (inference->facts[origin].live)
			err = report_origin(inference, origin);
	}
	return err;
}
