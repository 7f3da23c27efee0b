// SPDX-License-Identifier: GPL-2.0
/*
 * Types flow forward from definitions and backward from uses, and each makes
 * more of the other known, so the two alternate until nothing changes.  Only
 * the origins that something depends on are looked at, and only again when
 * what they depend on has changed.
 */
#include "resolve/infer/infer.h"

#define TP_MAX_ROUNDS		3
#define TP_MAX_SWEEPS		12
#define TP_MAX_PAYLOAD_DEPTH	2

/* The values that an origin is defined from. */
static u32 sources_of(const struct tp_inference *inference, u16 number,
		      const struct tp_value **values)
{
	const struct tp_origin *origin = tp_origin(inference, number);

	*values = origin->operands;
	switch (origin->kind) {
	case TP_ORIGIN_LOAD:
	case TP_ORIGIN_PAYLOAD:
		return 1;
	case TP_ORIGIN_SUM:
		return 2;
	case TP_ORIGIN_RESULT:
		*values = &inference->flow.steps[origin->insn].call->target;
		return 1;
	case TP_ORIGIN_MERGE:
	case TP_ORIGIN_CHOICE:
		*values = origin->inputs;
		return origin->nr_inputs;
	default:
		return 0;
	}
}

/* Whatever a live origin is defined from is live.  Loops refer forward. */
static void spread_liveness(struct tp_inference *inference)
{
	u32 next = inference->flow.origins.count, count;
	const struct tp_value *source;

	while ((next = tp_previous_live(inference, next))) {
		u16 origin = next;

		inference->effort++;
		if (inference->info[origin].computed)
			continue;
		for (count = sources_of(inference, origin, &source); count; count--, source++) {
			if (tp_is_live(inference, source->origin) || source->scale > 1)
				continue;
			tp_set_live(inference, source->origin);
			next = max_t(u32, next, source->origin + 1);
		}
		if (inference->effort > TP_MAX_EFFORT)
			return;
	}
}

static bool is_stale(struct tp_inference *inference, u16 origin)
{
	const struct tp_origin_info *info = &inference->info[origin];
	const struct tp_value *source;
	u32 count;

	if (info->stale || !info->computed)
		return true;
	for (count = sources_of(inference, origin, &source); count; count--, source++) {
		if (inference->info[source->origin].changed > info->computed)
			return true;
	}
	return false;
}

static bool update(struct tp_inference *inference, u16 origin)
{
	struct tp_origin_info *info = &inference->info[origin];
	struct tp_origin_info before = *info;

	info->declared = tp_declare(inference, origin);
	tp_guess(inference, origin);
	info->stale = false;
	info->computed = ++inference->clock;
	if (tp_typing_equal(before.declared, info->declared) &&
	    tp_typing_equal(before.guess, info->guess) && before.key == info->key)
		return false;
	if (before.declared.kind == TP_TYPED && tp_evidence_is_proven(before.declared.evidence) &&
	    !tp_typing_equal(before.declared, info->declared))
		inference->proof_changed = true;
	info->changed = ++inference->clock;
	inference->changed = info->changed;
	return true;
}

static bool sweep(struct tp_inference *inference)
{
	bool changed = false;
	u32 origin;

	inference->proof_changed = false;
	tp_for_each_live(origin, inference, inference->flow.origins.count) {
		if (!is_stale(inference, origin))
			continue;
		changed |= update(inference, origin);
		if (++inference->effort > TP_MAX_EFFORT)
			return false;
	}
	return changed;
}

static void propagate(struct tp_inference *inference)
{
	u32 sweeps = 0;

	spread_liveness(inference);
	while (sweep(inference) && ++sweeps < TP_MAX_SWEEPS)
		;
	/* Merges start out optimistic, so a declared type that is still moving is unsound. */
	if (sweeps == TP_MAX_SWEEPS && inference->proof_changed)
		inference->effort = TP_MAX_EFFORT + 1;
}

static void alternate(struct tp_inference *inference)
{
	u32 round, before;

	for (round = 0; round < TP_MAX_ROUNDS && inference->settled < inference->changed; round++) {
		before = inference->clock;
		inference->settled = inference->changed;
		tp_gather_typed_constraints(inference);
		if (inference->clock != before)
			propagate(inference);
	}
}

/* The costly search is only for what is still unexplained. */
static bool begin_search(struct tp_inference *inference)
{
	bool needed = false;
	u32 origin;

	inference->searching = true;
	tp_for_each_live(origin, inference, inference->flow.origins.count) {
		struct tp_origin_info *info = &inference->info[origin];

		if (info->strays && info->nr_derefs >= inference->search_from) {
			info->stale = true;
			needed = true;
		}
	}
	return needed;
}

void tp_infer_value(struct tp_inference *inference, struct tp_value value)
{
	if (tp_is_live(inference, value.origin))
		return;
	tp_set_live(inference, value.origin);
	propagate(inference);
}

static int solve(struct tp_inference *inference)
{
	u32 origin;

	inference->searching = false;
	inference->clock = 0;
	inference->changed = 0;
	inference->settled = 0;
	inference->effort = 0;
	inference->info = tp_arena_zeroed(inference->arena, inference->flow.origins.count,
					  sizeof(*inference->info));
	inference->live = tp_arena_zeroed(inference->arena,
					  DIV_ROUND_UP(inference->flow.origins.count, 64),
					  sizeof(*inference->live));
	if (!inference->info || !inference->live)
		return -E2BIG;
	for (origin = 0; origin < TP_NR_FIXED_ORIGINS; origin++)
		inference->info[origin].declared.kind = TP_UNKNOWN;

	tp_gather_fixed_constraints(inference);
	propagate(inference);
	alternate(inference);
	/* Without its own types, a module's structs would be taken for the kernel's. */
	if (tp_unit_has_btf(inference->unit) && begin_search(inference)) {
		propagate(inference);
		alternate(inference);
	}
	return inference->arena->exhausted || inference->effort > TP_MAX_EFFORT ? -E2BIG : 0;
}

int tp_infer(struct tp_inference *inference, u32 search_from)
{
	struct tp_arena unsolved = *inference->flow.arena;
	u32 depth;
	int err;

	inference->arena = inference->flow.arena;
	inference->function = inference->flow.function;
	inference->unit = inference->function->unit;
	inference->btf = inference->unit->btf;
	inference->facts = &inference->unit->learned->facts;
	inference->search_from = search_from;
	tp_fields_use(&inference->fields, inference->unit);
	inference->prototype = tp_prototype_of((struct tp_referent) {
		inference->unit, inference->function->symbol
	});
	tp_signature_of(inference->btf, inference->prototype, &inference->signature);

	for (depth = 0;; depth++) {
		*inference->arena = unsolved;
		inference->nearby = NULL;
		err = solve(inference);
		if (err || depth == TP_MAX_PAYLOAD_DEPTH || !tp_split_payloads(inference))
			return err;
	}
}
