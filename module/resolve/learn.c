// SPDX-License-Identifier: GPL-2.0
/*
 * Passes over all of a unit's functions, each of which tells the ledger what
 * it found out.  The first runs upward, because a compiler emits callees before
 * their callers; the next runs downward, from callers to callees.
 */
#include "resolver.h"
#include "vicinity.h"

#define TP_NR_PASSES		3

int tp_learn_begin(struct tp_unit *unit)
{
	int err = tp_knowledge_create(unit) ?: tp_catalog_build(unit);

	if (err)
		tp_knowledge_destroy(unit);
	return err;
}

void tp_learn_end(struct tp_resolver *resolver, struct tp_unit *unit)
{
	if (resolver) {
		tp_resolver_forget(resolver);
		tp_fields_use(&resolver->inference.fields, NULL);
	}
	tp_knowledge_destroy(unit);
}

static int witness(struct tp_inference *inference, u64 key, struct tp_target target)
{
	return tp_ledger_witness(&inference->unit->knowledge->ledger, key, target,
				 inference->function->symbol->address);
}

/* A building block is at so many addresses that it identifies nothing. */
static bool is_telling(const struct tp_inference *inference, struct tp_belief belief)
{
	return belief.kind == TP_TYPED && tp_is_record(inference->btf, belief.target.type) &&
	       belief.stride != 1 && !tp_has_trait(inference->unit, belief.target.type, TP_TRAIT_LINK) &&
	       (!belief.target.offset || !tp_has_trait(inference->unit, belief.target.type, TP_TRAIT_BLOCK));
}

static int report_tie(struct tp_inference *inference, u16 origin, const struct tp_tie *tie)
{
	struct tp_value value = tp_value_plus(tp_value_of(origin), tie->offset);
	struct tp_belief belief = tp_belief_in(inference, value, tie->block, true);
	const struct tp_use *use;
	int err = 0;

	if (tie->kind == TP_TIE_OWN_ARGUMENT &&
	    tp_target_equal(belief.target, inference->facts[origin].declared.target))
		return 0;
	if (is_telling(inference, belief))
		return witness(inference, tie->key, belief.target);
	/* Uses that disagree must be seen to, so that nobody relies on the key. */
	if (belief.kind != TP_CONFLICT)
		return 0;
	for (use = inference->facts[origin].uses; use && !err; use = use->next) {
		belief = tp_belief_plus(use->belief, tie->offset);
		if (is_telling(inference, belief))
			err = witness(inference, tie->key, belief.target);
	}
	return err;
}

static int report_variable(struct tp_inference *inference, u16 origin, struct tp_belief belief)
{
	const struct tp_symbol *symbol = tp_origin(inference, origin)->referent.symbol;
	const struct tp_facts *facts = &inference->facts[origin];
	s64 end = (s64)tp_btf_size(inference->btf, belief.target.type) - belief.target.offset;

	if (belief.kind != TP_TYPED || !facts->key || facts->declared.kind == TP_TYPED ||
	    belief.target.offset > 0 || end > symbol->size)
		return 0;
	return tp_ledger_witness(&inference->unit->knowledge->ledger, facts->key, belief.target, 0);
}

static int report_origin(struct tp_inference *inference, u16 origin)
{
	const struct tp_facts *facts = &inference->facts[origin];
	const struct tp_tie *tie;
	const struct tp_use *use;
	struct tp_belief belief;
	int err = 0;

	for (tie = facts->ties; tie && !err; tie = tie->next)
		err = report_tie(inference, origin, tie);
	if (tp_origin(inference, origin)->kind == TP_ORIGIN_SYMBOL) {
		for (use = facts->uses; use && !err; use = use->next)
			err = report_variable(inference, origin, use->belief);
		err = err ?: report_variable(inference, origin, facts->guess);
	}
	belief = tp_belief_in(inference, tp_value_of(origin), tp_origin(inference, origin)->block,
			      true);
	if (err || !is_telling(inference, belief) || belief.evidence == TP_EVIDENCE_SHAPE)
		return err;
	return witness(inference, tp_vicinity_key(inference->function->symbol->address),
		       (struct tp_target) { .type = belief.target.type });
}

/* Whether callers could tell the function anything about an argument. */
static bool is_open(const struct tp_inference *inference, u16 origin)
{
	const struct tp_facts *facts = &inference->facts[origin];

	return facts->strays;
}

static void summarise(const struct tp_inference *inference, struct tp_summary *summary)
{
	u32 i;

	summary->preserved = inference->flow.returns ? inference->flow.preserved : 0;
	summary->never_returns = !inference->flow.returns;
	summary->arguments = 0;
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		if (is_open(inference, tp_argument_origin(i)))
			summary->arguments |= BIT(i);
	}
	summary->analysed = true;
}

static int learn_from(struct tp_resolver *resolver, struct tp_unit *unit,
		      const struct tp_symbol *symbol)
{
	struct tp_inference *inference = &resolver->inference;
	u32 origin;
	int err = 0;

	if (tp_resolver_load(resolver, unit, symbol) || tp_resolver_type(resolver))
		return 0;
	summarise(inference, tp_summary_of(unit, symbol));
	for (origin = TP_NR_FIXED_ORIGINS; origin < inference->flow.origins.count && !err;
	     origin++) {
		if (inference->facts[origin].live)
			err = report_origin(inference, origin);
	}
	return err;
}

static const struct tp_symbol *next_function(struct tp_unit *unit)
{
	struct tp_knowledge *knowledge = unit->knowledge;

	for (; knowledge->pass < TP_NR_PASSES; knowledge->pass++, knowledge->cursor = 0) {
		while (knowledge->cursor < unit->nr_symbols) {
			u32 index = knowledge->cursor++;

			if (knowledge->pass % 2)
				index = unit->nr_symbols - 1 - index;
			if (unit->symbols[index].kind == TP_SYMBOL_TEXT &&
			    knowledge->summaries[index].role == TP_ROLE_PLAIN)
				return &unit->symbols[index];
		}
	}
	return NULL;
}

int tp_learn_step(struct tp_resolver *resolver, struct tp_unit *unit)
{
	const struct tp_symbol *symbol = next_function(unit);
	int err;

	if (!symbol)
		return 0;
	tp_resolver_forget(resolver);
	err = learn_from(resolver, unit, symbol);
	tp_resolver_forget(resolver);
	return err ?: 1;
}

unsigned int tp_learn_percent(const struct tp_unit *unit)
{
	const struct tp_knowledge *knowledge = unit->knowledge;

	if (!unit->nr_symbols)
		return 100;
	return 100 * ((u64)knowledge->pass * unit->nr_symbols + knowledge->cursor) /
	       ((u64)TP_NR_PASSES * unit->nr_symbols);
}
