// SPDX-License-Identifier: GPL-2.0
/* What a function that has been typed adds to the fact table. */
#include "resolve/learn/export.h"

/* What the accesses of all functions together show is worth many reports. */
#define TP_POOL_VOTES		16

static int report(struct tp_inference *inference, u64 key, struct tp_target target)
{
	return tp_facts_report(inference->facts, key, target,
			       inference->function->symbol->address);
}

/*
 * A doubtful guess would gain weight by being repeated.  A link, or a lock
 * somewhere in an object, is at so many addresses that it identifies nothing.
 */
static bool is_telling(const struct tp_inference *inference, struct tp_typing typing)
{
	return tp_typing_is_record(inference->btf, typing) &&
	       typing.evidence != TP_EVIDENCE_NEARBY &&
	       !tp_has_trait(inference->unit, typing.target.type,
			     typing.target.offset ? TP_TRAIT_BLOCK : TP_TRAIT_LINK);
}

/* Accesses that suit nothing that others saw for a key show that it varies. */
static int report_mismatch(struct tp_inference *inference, const struct tp_origin_info *info,
			   const struct tp_tie *tie)
{
	const struct tp_fact *fact;
	bool contradicts = false;

	if ((tie->kind != TP_TIE_MEMORY && tie->kind != TP_TIE_RESULT) || !info->derefs)
		return 0;
	tp_facts_for_each(fact, inference->facts, tp_tie_sink(tie)) {
		struct tp_typing seen = tp_typing_of(tp_target_minus(fact->target, tie->offset),
						     TP_EVIDENCE_LEARNED);

		if (!seen.target.type)
			continue;
		if (tp_shape_score(inference, info, seen, info->declared) >= 0)
			return 0;
		contradicts = true;
	}
	return contradicts ? report(inference, tp_tie_sink(tie), (struct tp_target) {}) : 0;
}

/*
 * A list leads back to its head, so its links hold the head's address too.  That does
 * not make the entries of the head's type; only being used as that does.
 */
static bool is_own_head(struct tp_inference *inference, const struct tp_origin_info *info,
			const struct tp_tie *tie, struct tp_typing typing)
{
	const struct tp_field *field;
	const struct tp_deref *deref;

	if (tie->kind != TP_TIE_MEMORY)
		return false;
	field = tp_field_at(&inference->fields, typing.target, 0, false);
	if (tie->key != tp_key(TP_KEY_MEMBER, field->holder.type, field->holder.offset) ||
	    !tp_is_ring(inference->btf, tp_pointee_of(inference->btf, field->type)))
		return false;
	if (typing.evidence > TP_EVIDENCE_CALLERS)
		return true;
	if (tp_has_trait(inference->unit, info->declared.target.type, TP_TRAIT_LINK))
		return false;
	/* An entry that is added is only written, but its head is read first. */
	for (deref = info->derefs; deref; deref = deref->next) {
		if (deref->offset == tie->offset && !deref->writes)
			return true;
	}
	return false;
}

static int report_tie(struct tp_inference *inference, u16 origin, const struct tp_tie *tie)
{
	struct tp_value value = tp_value_plus(tp_value_of(origin), tie->offset);
	struct tp_typing typing = tp_typing_in(inference, value, tie->block, true);
	const struct tp_origin_info *info = &inference->info[origin];
	const struct tp_use *use;
	int err = 0;

	if (tp_tie_is_received(tie) && tp_target_equal(typing.target, info->declared.target))
		return 0;
	/* A downcast of an argument may be conditional, so callers learn nothing. */
	if (tie->kind == TP_TIE_ARGUMENT && is_telling(inference, info->declared) &&
	    !tp_typing_is_block(inference, info->declared))
		return 0;
	if (is_telling(inference, typing))
		return is_own_head(inference, info, tie, typing) ? 0 :
		       report(inference, tp_tie_sink(tie), typing.target);
	if (typing.kind != TP_CONFLICT)
		return report_mismatch(inference, info, tie);
	/* Uses that disagree must be seen to, so that nobody relies on the key. */
	for (use = info->uses; use && !err; use = use->next) {
		typing = tp_typing_plus(use->typing, tie->offset);
		if (is_telling(inference, typing))
			err = report(inference, tp_tie_sink(tie), typing.target);
	}
	return err;
}

static int report_variable(struct tp_inference *inference, const struct tp_origin_info *info,
			   const struct tp_symbol *symbol)
{
	const struct tp_use *use;
	int err = 0;

	if (!info->key || info->declared.kind == TP_TYPED)
		return 0;
	for (use = info->uses; use && !err; use = use->next) {
		if (tp_fits_in(inference->btf, use->typing.target, symbol->size))
			err = tp_facts_report(inference->facts, info->key,
					      use->typing.target, 0);
	}
	if (err || inference->unit->learned->pass || symbol->size <= TP_POINTER_SIZE)
		return err;
	return tp_pool_add(inference, info, info->key);
}

/*
 * A pointer from memory that this function alone could not type.  Its accesses are
 * pooled with those of all functions, and with those of its neighbours in case the
 * key means something else in each subsystem, as that of a payload always does.
 */
static int report_unexplained(struct tp_inference *inference, const struct tp_origin_info *info,
			      bool is_payload)
{
	u64 address = inference->function->symbol->address;
	u64 local = tp_key(TP_KEY_LOCAL, info->key, address >> TP_STRETCH_SHIFT);
	u32 pass = inference->unit->learned->pass;
	struct tp_target pooled = {};

	if (!pass || !info->key || !info->ties || !info->derefs ||
	    !tp_is_unexplained(info) || tp_typing_is_record(inference->btf, info->declared))
		return 0;
	if (pass == 1)
		return tp_pool_add(inference, info, local) ?:
		       (is_payload ? 0 : tp_pool_add(inference, info, info->key));
	if (!tp_facts_has(inference->facts, info->key))
		pooled.type = tp_pool_type(inference, info->key);
	if (pooled.type)
		return tp_facts_vote(inference->facts, info->key, pooled, address, TP_POOL_VOTES);
	pooled.type = tp_pool_type(inference, local);
	return pooled.type ? report(inference, info->key, pooled) : 0;
}

static int report_nearby(struct tp_inference *inference, u16 origin)
{
	struct tp_typing typing = tp_typing_in(inference, tp_value_of(origin),
					       tp_origin(inference, origin)->block, true);

	if (!is_telling(inference, typing) || typing.evidence == TP_EVIDENCE_SHAPE)
		return 0;
	return report(inference,
		      tp_stretch_key(TP_KEY_NEARBY, inference->function->symbol->address),
		      (struct tp_target) { typing.target.type });
}

static int report_origin(struct tp_inference *inference, u16 number)
{
	const struct tp_origin *origin = tp_origin(inference, number);
	const struct tp_origin_info *info = &inference->info[number];
	const struct tp_tie *tie;
	int err = 0;

	for (tie = info->ties; tie && !err; tie = tie->next)
		err = report_tie(inference, number, tie);
	if (origin->kind == TP_ORIGIN_SYMBOL)
		err = err ?: report_variable(inference, info, origin->referent.symbol);
	else if (origin->kind == TP_ORIGIN_LOAD || origin->kind == TP_ORIGIN_SUM ||
		 origin->kind == TP_ORIGIN_PAYLOAD)
		err = err ?: report_unexplained(inference, info, origin->kind == TP_ORIGIN_PAYLOAD);
	return err ?: report_nearby(inference, number);
}

/* A local variable has no type to report, but it shows that an argument may stand alone. */
static int report_locals(struct tp_inference *inference, u32 index)
{
	const struct tp_referent *callee = &inference->function->callees[index];
	const struct tp_call *call = inference->flow.steps[index].call;
	u32 wanted = callee->symbol ? tp_summary_of(callee->unit, callee->symbol)->arguments : 0;
	int err = 0;

	for (; wanted && !err; wanted &= wanted - 1) {
		u64 key = tp_key(TP_KEY_ARGUMENT, callee->symbol->address, __ffs(wanted));

		if (tp_value_on_stack(call->arguments[__ffs(wanted)]))
			err = tp_facts_report(inference->facts, tp_key(TP_KEY_LOCAL_PASSED, key, 0),
					      (struct tp_target) {}, 0);
	}
	return err;
}

int tp_export_facts(struct tp_inference *inference)
{
	u32 origin, i;
	int err = 0;

	for (i = 0; i < inference->function->nr_insns && !err; i++) {
		if (inference->flow.steps[i].call)
			err = report_locals(inference, i);
	}
	tp_for_each_live(origin, inference, inference->flow.origins.count)
		err = err ?: report_origin(inference, origin);
	return err;
}
