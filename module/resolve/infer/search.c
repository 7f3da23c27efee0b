// SPDX-License-Identifier: GPL-2.0
/* Candidates that nothing names, found by what they contain or how large they are. */
#include "resolve/infer/ranking.h"
#include "resolve/infer/vicinity.h"

#define TP_MAX_EMBEDDING_DEPTH	5
#define TP_CLOSE_DISTANCE	0x1000

static int nearness(const struct tp_contest *contest, u32 type)
{
	u32 distance = tp_vicinity_distance(contest->inference->vicinity, type);

	if (distance == U32_MAX)
		return 0;
	return TP_BONUS_NEARBY + (distance < TP_CLOSE_DISTANCE ? TP_BONUS_CLOSE : 0);
}

/* Enter @belief if it explains every access. */
static bool enter_whole(struct tp_contest *contest, struct tp_belief belief, int trust)
{
	if (!tp_shape_covered(contest->inference, contest->facts, belief))
		return false;
	tp_contest_enter(contest, belief, trust + nearness(contest, belief.target.type));
	return true;
}

static void enter_type(struct tp_contest *contest, u32 type, int trust)
{
	enter_whole(contest, tp_belief_of((struct tp_target) { type }, TP_EVIDENCE_SHAPE), trust);
}

/* container_of() and downcasts: the records around @inner, until one is enough. */
static void enter_embedders(struct tp_contest *contest, struct tp_belief inner, int trust,
			    u32 depth)
{
	struct tp_inference *inference = contest->inference;
	u32 embeddings = *tp_traits(inference->unit, inner.target.type) & TP_TRAIT_EMBEDDINGS;
	bool common = embeddings == TP_TRAIT_EMBEDDINGS;
	const struct tp_entry *entry;

	/* The more records there are to choose from, the less likely each one is. */
	trust -= fls(embeddings) + common;
	tp_ledger_for_each(entry, inference->ledger,
			   tp_key(TP_KEY_EMBEDDERS, inner.target.type, 0)) {
		struct tp_belief outer = tp_belief_of(entry->target, TP_EVIDENCE_SHAPE);

		if (common && !nearness(contest, outer.target.type))
			continue;
		if (++inference->effort > TP_MAX_EFFORT)
			return;
		outer = tp_belief_plus(outer, inner.target.offset);
		outer.stride = inner.stride;
		if (!enter_whole(contest, outer, trust) && depth < TP_MAX_EMBEDDING_DEPTH)
			enter_embedders(contest, outer, trust + 1, depth + 1);
	}
}

/* pointer[1].member looks like an access past the end of the object. */
static void enter_array(struct tp_contest *contest)
{
	const struct tp_inference *inference = contest->inference;
	struct tp_belief array = contest->known;
	u32 size = tp_btf_size(inference->btf, array.target.type);
	/* One lock that is passed somewhere does not suggest an array of them. */
	u8 unlikely = contest->facts->declared.kind == TP_TYPED ? TP_TRAIT_LINK : TP_TRAIT_BLOCK;

	if (size > U16_MAX || tp_has_trait(inference->unit, array.target.type, unlikely))
		return;
	array.stride = size;
	array.evidence = TP_EVIDENCE_SHAPE;
	tp_contest_enter(contest, array, TP_TRUST_ARRAY);
}

static void enter_listed(struct tp_contest *contest, u64 key, int trust)
{
	const struct tp_entry *entry;
	u32 count = 0;

	tp_ledger_for_each(entry, contest->inference->ledger, key)
		count++;
	tp_ledger_for_each(entry, contest->inference->ledger, key)
		enter_type(contest, entry->target.type, trust - fls(count));
}

/* Words all of one width suit many structs, but may as well be an array. */
static bool has_mixed_widths(const struct tp_facts *facts)
{
	const struct tp_touch *touch;

	for (touch = facts->touches; touch; touch = touch->next) {
		if (touch->width != facts->touches->width &&
		    touch->offset != facts->touches->offset)
			return true;
	}
	return false;
}

/* The size of the elements of a variable that is indexed, else of all of it. */
static u32 object_size(const struct tp_facts *facts, const struct tp_symbol *symbol)
{
	const struct tp_touch *touch;

	for (touch = facts->touches; touch; touch = touch->next) {
		if (touch->stride > touch->width && touch->offset < touch->stride)
			return touch->stride;
	}
	return symbol->size;
}

/* A variable is as large as its type, and often named after it. */
static void enter_for_variable(struct tp_contest *contest, struct tp_referent variable)
{
	u32 named = tp_catalog_find(contest->inference->unit,
				    tp_symbol_name(variable.unit, variable.symbol));
	u32 size = object_size(contest->facts, variable.symbol), padding;

	if (named)
		enter_type(contest, named, TP_TRUST_NAMED);
	if (!has_mixed_widths(contest->facts))
		return;
	for (padding = 0; padding < min_t(u32, size / 2, TP_MAX_PADDING); padding += TP_SIZE_CLASS)
		enter_listed(contest, tp_size_key(size - padding), TP_TRUST_SIZED);
}

static void enter_for_allocation(struct tp_contest *contest, const struct tp_call *call)
{
	u32 i;

	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		struct tp_value size = call->arguments[i];

		if (tp_value_is_constant(size) && size.offset > TP_POINTER_SIZE)
			enter_listed(contest, tp_size_key(size.offset), TP_TRUST_SIZED);
	}
}

/* Few records have a pointer to a given type at a given offset. */
static void enter_by_pointers(struct tp_contest *contest)
{
	const struct tp_touch *touch;

	for (touch = contest->facts->touches; touch; touch = touch->next) {
		struct tp_target pointee = tp_touch_pointee(contest->inference, touch);

		if (pointee.type && !touch->stride)
			enter_listed(contest, tp_key(TP_KEY_POINTERS, pointee.type, touch->offset),
				     TP_TRUST_POINTER);
	}
}

static void enter_strangers(struct tp_contest *contest)
{
	const struct tp_inference *inference = contest->inference;
	const struct tp_origin *origin = contest->origin;
	u32 slot;

	if (origin->kind == TP_ORIGIN_SYMBOL) {
		enter_for_variable(contest, origin->referent);
		return;
	}
	if (origin->kind == TP_ORIGIN_RESULT)
		enter_for_allocation(contest, inference->flow.steps[origin->insn].call);
	enter_by_pointers(contest);
	for (slot = 0; slot < TP_VICINITY_SLOTS; slot++) {
		if (inference->vicinity->types[slot])
			enter_type(contest, inference->vicinity->types[slot], TP_TRUST_STRANGER);
	}
}

void tp_enter_searched(struct tp_contest *contest)
{
	if (!tp_vicinity_gather(contest->inference))
		return;
	if (contest->known.kind == TP_TYPED) {
		enter_embedders(contest, contest->known, TP_TRUST_EMBEDDER, 0);
		enter_array(contest);
	} else if (contest->facts->nr_touches > 1) {
		enter_strangers(contest);
	}
}
