// SPDX-License-Identifier: GPL-2.0
/* Candidates that the name of a function, a parameter or a variable suggests. */
#include "resolve/infer/ranking.h"
#include "resolve/infer/nearby.h"

#define TP_MAX_STEPS_BACK	7
/* A type is a candidate if one in so many parameters of a name point at it. */
#define TP_RAREST_MEANING	8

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

/* A BPF helper declares its skb as a number, and a callback its own as void *. */
static void enter_by_parameter(struct tp_ranking *ranking, u32 name)
{
	const struct tp_facts *facts = ranking->inference->facts;
	u64 key = tp_key(TP_KEY_PARAMETER, name, 0);
	const struct tp_fact *fact;
	u32 total = 0;

	tp_facts_for_each(fact, facts, key)
		total += fact->votes;
	tp_facts_for_each(fact, facts, key) {
		if (fact->votes * TP_RAREST_MEANING >= total)
			tp_ranking_enter(ranking, tp_typing_of(fact->target, TP_EVIDENCE_SHAPE),
					 TP_TRUST_PARAMETER + fls(fact->votes) - fls(total + 2));
	}
}

void tp_enter_for_argument(struct tp_ranking *ranking)
{
	u32 name = ranking->inference->signature.names[ranking->origin->position];

	if (ranking->inference->function->symbol->namesake)
		enter_namesake(ranking);
	else if (name && ranking->info->declared.kind != TP_TYPED)
		enter_by_parameter(ranking, name);
}

/* The variable that @number is, or that it comes from through pointers and tables of them. */
static const struct tp_referent *variable_behind(const struct tp_inference *inference, u16 number)
{
	u32 steps;

	for (steps = 0; steps < TP_MAX_STEPS_BACK; steps++) {
		const struct tp_origin *origin = tp_origin(inference, number);

		if (origin->kind == TP_ORIGIN_SYMBOL)
			return &origin->referent;
		if (tp_is_merge(origin))
			number = tp_first_input(inference, number);
		else if (origin->kind == TP_ORIGIN_SUM)
			number = inference->info[number].base;
		else if (origin->kind == TP_ORIGIN_LOAD && !origin->operands[0].offset)
			number = origin->operands[0].origin;
		else
			break;
	}
	return NULL;
}

/* Whether the origin is a variable that may be a pointer, and not the struct itself. */
static bool is_one_word(const struct tp_ranking *ranking)
{
	const struct tp_deref *deref = ranking->info->derefs;

	return ranking->origin->kind == TP_ORIGIN_SYMBOL && deref && !deref->next &&
	       !deref->offset && deref->width == TP_POINTER_SIZE;
}

void tp_enter_named(struct tp_ranking *ranking)
{
	struct tp_inference *inference = ranking->inference;
	const struct tp_referent *variable =
		variable_behind(inference, ranking->info - inference->info);
	struct tp_typing named = tp_typing_of((struct tp_target) {}, TP_EVIDENCE_SHAPE);
	struct tp_kin *kin = &inference->nearby->variable_kin;
	const char *name;

	ranking->kin = &inference->nearby->kin;
	if (!variable)
		return;
	name = tp_symbol_name(variable->unit, variable->symbol);
	tp_kin_of(inference->unit, name, TP_NAME_OF_VARIABLE, kin);
	/* A variable that is only a pointer is named for what it points at. */
	if (ranking->origin->kind == TP_ORIGIN_SYMBOL ||
	    (kin->count && variable->symbol->size <= 2 * TP_POINTER_SIZE))
		ranking->kin = kin;
	named.target.type = tp_catalog_find(inference->unit, name);
	if (named.target.type && ranking->origin->kind != TP_ORIGIN_SUM && !is_one_word(ranking))
		tp_enter_whole(ranking, named, TP_TRUST_NAMED);
}
