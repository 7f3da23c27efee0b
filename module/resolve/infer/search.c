// SPDX-License-Identifier: GPL-2.0
/* Candidates that nothing names, found by what they contain or how large they are. */
#include "resolve/infer/ranking.h"
#include "resolve/infer/nearby.h"

#define TP_MAX_EMBEDDING_DEPTH	5
#define TP_MAX_EMBEDDED_ELEMENT	56
#define TP_CLOSE_DISTANCE	0x1000
#define TP_LARGE_RECORD		256

static int nearness(const struct tp_ranking *ranking, u32 type)
{
	u32 distance = tp_nearby_distance(ranking->inference->nearby, type);

	if (distance == U32_MAX)
		return 0;
	return TP_BONUS_NEARBY + (distance < TP_CLOSE_DISTANCE ? TP_BONUS_CLOSE : 0);
}

bool tp_enter_whole(struct tp_ranking *ranking, struct tp_typing typing, int trust)
{
	if (!tp_shape_covered(ranking->inference, ranking->info, typing))
		return false;
	tp_ranking_enter(ranking, typing, trust + nearness(ranking, typing.target.type));
	return true;
}

static void enter_type(struct tp_ranking *ranking, u32 type, int trust)
{
	struct tp_target target = { type };

	tp_enter_whole(ranking, tp_typing_of(target, TP_EVIDENCE_SHAPE), trust);
}

/* A downcast is likelier to a struct that others are derived from in turn, as from inet_sock. */
static int base_bonus(const struct tp_inference *inference, struct tp_target outer)
{
	u32 embeddings = *tp_traits(inference->unit, outer.type) & TP_TRAIT_EMBEDDINGS;

	return outer.offset ? 0 : min_t(u32, embeddings / 2, TP_BONUS_BASE);
}

/* container_of() and downcasts: the records around @inner, until one is enough. */
static void enter_embedders(struct tp_ranking *ranking, struct tp_typing inner, int trust,
			    u32 depth)
{
	struct tp_inference *inference = ranking->inference;
	u32 embeddings = *tp_traits(inference->unit, inner.target.type) & TP_TRAIT_EMBEDDINGS;
	bool common = embeddings == TP_TRAIT_EMBEDDINGS;
	const struct tp_fact *fact;

	/* The more records there are to choose from, the less likely each one is. */
	trust -= fls(embeddings) + common;
	tp_facts_for_each(fact, inference->facts,
			  tp_key(TP_KEY_EMBEDDERS, inner.target.type, 0)) {
		struct tp_typing outer = tp_typing_of(fact->target, TP_EVIDENCE_SHAPE);
		int bonus;

		if (common && !nearness(ranking, outer.target.type) &&
		    !tp_ranking_kinship(ranking, outer.target.type))
			continue;
		if (++inference->effort > TP_MAX_EFFORT)
			return;
		outer = tp_typing_plus(outer, inner.target.offset);
		outer.stride = inner.stride;
		bonus = base_bonus(inference, fact->target);
		/* A large struct has many links and locks, and members all around each one. */
		if (common)
			bonus -= fls(tp_btf_size(inference->btf, outer.target.type) / TP_LARGE_RECORD);
		if (!tp_enter_whole(ranking, outer, trust + bonus) && depth < TP_MAX_EMBEDDING_DEPTH)
			enter_embedders(ranking, outer, trust + 1, depth + 1);
	}
}

/* Before a struct that others embed lies its container, and a large one comes singly. */
static bool is_likelier_embedded(const struct tp_ranking *ranking, u32 size)
{
	struct tp_target known = ranking->known.target;
	const struct tp_deref *deref;

	if (!tp_has_trait(ranking->inference->unit, known.type, TP_TRAIT_EMBEDDINGS))
		return false;
	for (deref = ranking->info->derefs; deref; deref = deref->next) {
		if (size > TP_POINTER_SIZE && !ranking->info->declared.stride &&
		    tp_target_plus(known, deref->offset).offset < 0)
			return true;
	}
	return size > TP_MAX_EMBEDDED_ELEMENT;
}

/* pointer[1].member looks like an access past the end of the object. */
static void enter_array(struct tp_ranking *ranking)
{
	const struct tp_inference *inference = ranking->inference;
	struct tp_typing array = ranking->known;
	u32 size = tp_btf_size(inference->btf, array.target.type);
	/* One lock that is passed somewhere does not suggest an array of them. */
	u8 unlikely = ranking->info->declared.kind == TP_TYPED ? TP_TRAIT_LINK : TP_TRAIT_BLOCK;

	if (size > U16_MAX || tp_has_trait(inference->unit, array.target.type, unlikely) ||
	    is_likelier_embedded(ranking, size))
		return;
	array.stride = size;
	array.evidence = TP_EVIDENCE_SHAPE;
	tp_ranking_enter(ranking, array, TP_TRUST_ARRAY);
}

static void enter_listed(struct tp_ranking *ranking, u64 key, int trust)
{
	const struct tp_fact *fact;
	u32 count = 0;

	tp_facts_for_each(fact, ranking->inference->facts, key)
		count++;
	tp_facts_for_each(fact, ranking->inference->facts, key)
		enter_type(ranking, fact->target.type, trust - fls(count));
}

/* The size of the elements of a variable that is indexed, else of all of it. */
static u32 object_size(const struct tp_origin_info *info, const struct tp_symbol *symbol)
{
	const struct tp_deref *deref;

	for (deref = info->derefs; deref; deref = deref->next) {
		if (deref->stride > deref->width && deref->offset < deref->stride)
			return deref->stride;
	}
	return symbol->size;
}

/* A variable is as large as its type. */
static void enter_for_variable(struct tp_ranking *ranking, const struct tp_symbol *variable)
{
	u32 size = object_size(ranking->info, variable), padding;

	if (!tp_shape_is_mixed(ranking->info))
		return;
	for (padding = 0; padding < min_t(u32, size / 2, TP_MAX_PADDING); padding += TP_SIZE_CLASS)
		enter_listed(ranking, tp_size_key(size - padding), TP_TRUST_SIZED);
}

static void enter_for_allocation(struct tp_ranking *ranking, const struct tp_call *call)
{
	u32 i;

	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		struct tp_value size = call->arguments[i];

		if (tp_value_is_constant(size) && size.offset > TP_POINTER_SIZE)
			enter_listed(ranking, tp_size_key(size.offset), TP_TRUST_SIZED);
	}
}

/* Few records have a pointer to a given type at a given offset. */
static void enter_by_pointers(struct tp_ranking *ranking)
{
	const struct tp_deref *deref;

	for (deref = ranking->info->derefs; deref; deref = deref->next) {
		struct tp_target pointee = tp_deref_pointee(ranking->inference, deref);

		if (pointee.type && !deref->stride)
			enter_listed(ranking, tp_key(TP_KEY_POINTERS, pointee.type, deref->offset),
				     TP_TRUST_POINTER);
	}
}

static void enter_kin(struct tp_ranking *ranking, int if_near, int if_not)
{
	u32 i;

	for (i = 0; i < ranking->kin->count; i++) {
		u32 type = ranking->kin->types[i];

		enter_type(ranking, type, nearness(ranking, type) ? if_near : if_not);
	}
}

static void enter_unrelated(struct tp_ranking *ranking)
{
	const struct tp_inference *inference = ranking->inference;
	const struct tp_origin *origin = ranking->origin;
	u32 slot;

	if (origin->kind == TP_ORIGIN_SYMBOL) {
		enter_kin(ranking, TP_TRUST_VARIABLE_KIN, TP_TRUST_DISTANT_KIN);
		enter_for_variable(ranking, origin->referent.symbol);
		return;
	}
	/* A header in a buffer is rarely what the function is named for. */
	if (origin->kind != TP_ORIGIN_SUM)
		enter_kin(ranking, TP_TRUST_UNRELATED, TP_TRUST_UNRELATED);
	if (origin->kind == TP_ORIGIN_RESULT)
		enter_for_allocation(ranking, inference->flow.steps[origin->insn].call);
	enter_by_pointers(ranking);
	for (slot = 0; slot < TP_NEARBY_SLOTS; slot++) {
		if (inference->nearby->types[slot])
			enter_type(ranking, inference->nearby->types[slot], TP_TRUST_UNRELATED);
	}
}

void tp_enter_searched(struct tp_ranking *ranking)
{
	if (!tp_nearby_gather(ranking->inference))
		return;
	tp_enter_named(ranking);
	/* What was suggested earns from its name too. */
	if (ranking->leader.score && ranking->kin->count)
		tp_enter_suggested(ranking);
	if (ranking->known.kind == TP_TYPED) {
		enter_embedders(ranking, ranking->known, TP_TRUST_EMBEDDER, 0);
		enter_array(ranking);
	} else if (ranking->info->nr_derefs > 1) {
		enter_unrelated(ranking);
	}
}
