// SPDX-License-Identifier: GPL-2.0
/* The lists of clues that hang off each origin. */
#include "resolve/infer/infer.h"

/* More clues of one kind would add time, but hardly any certainty. */
#define TP_MAX_CLUES		48

static struct tp_facts *enliven(struct tp_inference *inference, u16 origin)
{
	struct tp_facts *facts = &inference->facts[origin];

	facts->live = true;
	facts->stale = true;
	inference->clock++;
	return facts;
}

/* The pointer and stride of a sum whose other side is known to be a number. */
static bool is_indexing(const struct tp_inference *inference, struct tp_value *value,
			u16 *stride)
{
	const struct tp_origin *origin = tp_origin(inference, value->origin);

	if (origin->kind != TP_ORIGIN_SUM || origin->operands[1].scale <= 1 ||
	    !tp_value_may_point(origin->operands[0]) ||
	    origin->operands[0].origin >= value->origin)
		return false;
	value->origin = origin->operands[0].origin;
	*stride = tp_common_stride(*stride, origin->operands[1].scale);
	return true;
}

static bool add_belief(struct tp_inference *inference, struct tp_use **list, struct tp_use new)
{
	struct tp_use *use;
	u32 count = 0;

	for (use = *list; use; use = use->next) {
		if (++count == TP_MAX_CLUES ||
		    (tp_target_equal(use->belief.target, new.belief.target) &&
		     use->belief.stride == new.belief.stride && use->firm >= new.firm &&
		     tp_dominates(inference->function, use->block, new.block)))
			return false;
	}
	use = tp_arena_take(inference->arena, sizeof(*use));
	if (!use)
		return false;
	*use = new;
	use->next = *list;
	*list = use;
	return true;
}

static void add_one_use(struct tp_inference *inference, struct tp_value value,
			struct tp_belief belief, u16 block)
{
	const struct tp_origin *origin = tp_origin(inference, value.origin);
	struct tp_facts *facts = &inference->facts[value.origin];

	if (belief.evidence == TP_EVIDENCE_NEARBY) {
		tp_add_hint(inference, value, belief, false);
		return;
	}
	belief = tp_belief_minus(belief, value.offset);
	if (facts->declared.kind == TP_TYPED &&
	    tp_evidence_is_proven(facts->declared.evidence) && !tp_is_merge(origin) &&
	    tp_target_equal(facts->declared.target, belief.target))
		return;
	/* A value that may be NULL is used further on than its definition dominates. */
	if (!tp_dominates(inference->function, origin->block, block))
		block = origin->block;
	/* A variable has one type for good. */
	if (origin->kind == TP_ORIGIN_SYMBOL) {
		belief.evidence = TP_EVIDENCE_GLOBAL;
		block = 0;
	}
	if (!add_belief(inference, &facts->uses, (struct tp_use) { NULL, belief, block }))
		return;
	enliven(inference, value.origin)->changed = inference->clock;
	inference->changed = inference->clock;
	/* The type of a loaded pointer is part of the shape that it came from. */
	if (origin->kind == TP_ORIGIN_LOAD)
		enliven(inference, origin->operands[0].origin);
}

void tp_add_use(struct tp_inference *inference, struct tp_value value,
		struct tp_belief belief, u16 block)
{
	u16 stride = 0;
	u32 size;

	if (belief.kind != TP_TYPED || value.scale ||
	    (!tp_value_may_point(value) && value.origin != TP_ORIGIN_STACK))
		return;
	size = tp_btf_size(inference->btf, belief.target.type);
	if (!tp_is_record(inference->btf, belief.target.type) &&
	    tp_kind_of(inference->btf, belief.target.type) != BTF_KIND_PTR)
		return;
	add_one_use(inference, value, belief, block);
	/* If array + i points at a whole element, so does the array. */
	if (is_indexing(inference, &value, &stride) && stride == size)
		add_one_use(inference, value, belief, block);
}

void tp_add_hint(struct tp_inference *inference, struct tp_value value,
		 struct tp_belief belief, bool firm)
{
	struct tp_use hint = { .belief = tp_belief_minus(belief, value.offset), .firm = firm };

	if (tp_value_may_point(value) && tp_belief_is_record(inference->btf, belief) &&
	    add_belief(inference, &inference->facts[value.origin].hints, hint))
		enliven(inference, value.origin);
}

void tp_add_tie(struct tp_inference *inference, struct tp_value value, u64 key,
		enum tp_tie_kind kind, u16 block)
{
	struct tp_facts *facts = &inference->facts[value.origin];
	struct tp_tie *tie;
	u32 count = 0;

	if (!key || !tp_value_may_point(value))
		return;
	for (tie = facts->ties; tie; tie = tie->next) {
		if (++count == TP_MAX_CLUES || (tie->key == key && tie->offset == value.offset))
			return;
	}
	tie = tp_arena_take(inference->arena, sizeof(*tie));
	if (!tie)
		return;
	*tie = (struct tp_tie) { facts->ties, key, value.offset, block, kind };
	enliven(inference, value.origin)->ties = tie;
}

static void add_one_touch(struct tp_inference *inference, struct tp_value address,
			  struct tp_touch new)
{
	struct tp_facts *facts = enliven(inference, address.origin);
	struct tp_touch *touch;

	for (touch = facts->touches; touch; touch = touch->next) {
		if (touch->offset == address.offset && touch->width == new.width &&
		    touch->stride == new.stride) {
			touch->value = touch->value ?: new.value;
			touch->writes &= new.writes;
			return;
		}
	}
	if (facts->nr_touches == TP_MAX_CLUES)
		return;
	touch = tp_arena_take(inference->arena, sizeof(*touch));
	if (!touch)
		return;
	*touch = new;
	touch->offset = address.offset;
	touch->next = facts->touches;
	facts->touches = touch;
	facts->nr_touches++;
}

void tp_add_touch(struct tp_inference *inference, struct tp_value address,
		  struct tp_touch touch)
{
	if (!tp_value_may_point(address))
		return;
	add_one_touch(inference, address, touch);
	if (is_indexing(inference, &address, &touch.stride))
		add_one_touch(inference, address, touch);
}

bool tp_says_little(const struct tp_inference *inference, struct tp_belief belief)
{
	return belief.kind != TP_TYPED ||
	       tp_has_trait(inference->unit, belief.target.type, TP_TRAIT_LINK);
}

u64 tp_memory_key(struct tp_inference *inference, struct tp_value address,
		  const struct tp_field *field)
{
	u64 base = inference->facts[address.origin].key;

	if (field && field->holder.type)
		return tp_key(TP_KEY_MEMBER, field->holder.type, field->holder.offset);
	if (!base || address.scale)
		return 0;
	return tp_key(TP_KEY_BEHIND, base,
		      tp_offset_sub(address.offset, field ? field->link_offset : 0));
}
