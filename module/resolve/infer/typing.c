// SPDX-License-Identifier: GPL-2.0
/* Weighing an origin's definition, uses and guess at one point of a function. */
#include "resolve/infer/infer.h"

struct tp_belief tp_belief_of_type(const struct tp_unit *unit, u32 type,
				   enum tp_evidence evidence)
{
	struct tp_belief belief = { .kind = TP_UNKNOWN, .evidence = evidence };
	const struct tp_btf *btf = unit->btf;
	u32 pointee;

	if (tp_kind_of(btf, type) != BTF_KIND_PTR) {
		if (type)
			belief.kind = TP_INTEGER;
		return belief;
	}
	pointee = tp_pointee_of(btf, type);
	if (tp_kind_of(btf, pointee) == BTF_KIND_FWD)
		pointee = tp_catalog_find(unit,
					  tp_btf_string(btf, tp_btf_type(btf, pointee)->name_off));
	belief.kind = TP_OPAQUE;
	belief.stride = tp_btf_size(btf, pointee) == 1 && !tp_is_record(btf, pointee);
	if (tp_btf_size(btf, pointee) > 1 || tp_is_record(btf, pointee) ||
	    tp_kind_of(btf, pointee) == BTF_KIND_FUNC_PROTO) {
		belief.kind = TP_TYPED;
		belief.target.type = pointee;
	}
	return belief;
}

static bool is_indexable(struct tp_inference *inference, struct tp_target target, u32 stride)
{
	u32 size = tp_field_at(&inference->fields, target, 0, true)->element_size;

	/* A byte index just before a byte array belongs to it, as in memcpy()'s tail. */
	if (stride == 1 && size > 1 &&
	    tp_field_at(&inference->fields, tp_target_plus(target, TP_POINTER_SIZE), 0,
			true)->element_size == 1)
		return false;
	return size && (stride % size == 0 || size % stride == 0);
}

static bool is_block(const struct tp_inference *inference, struct tp_belief belief)
{
	return tp_has_trait(inference->unit, belief.target.type, TP_TRAIT_BLOCK);
}

static void wrap(struct tp_target *target, s32 size)
{
	target->offset %= size;
	if (target->offset < 0)
		target->offset += size;
}

/* Whether the index steps from one whole object to another. */
static bool is_array_of(const struct tp_inference *inference, struct tp_belief belief, s32 size)
{
	return size > 0 && belief.target.offset >= -size &&
	       (belief.stride == size ||
		(belief.stride % size == 0 && !is_block(inference, belief)));
}

bool __tp_belief_lands(struct tp_inference *inference, struct tp_belief *belief)
{
	struct tp_target *target = &belief->target;
	s32 size = tp_btf_size(inference->btf, target->type);
	u32 stride = belief->stride;

	if (!tp_is_record(inference->btf, target->type)) {
		if (size > 0)
			wrap(target, size);
		return size > 0;
	}
	if (!stride)
		return tp_target_inside(inference->btf, *target);
	if (is_indexable(inference, *target, stride))
		return true;
	if (is_array_of(inference, *belief, size)) {
		wrap(target, size);
		return true;
	}
	/* The compiler folds the constant of array[i - 1] into the offset. */
	if (stride == 1 || !is_indexable(inference, tp_target_plus(*target, stride), stride))
		return false;
	*target = tp_target_plus(*target, stride);
	return true;
}

/* Whether @a says all that @b does.  Any struct says more than a scalar. */
static bool refines(struct tp_inference *inference, struct tp_belief a, struct tp_belief b)
{
	if (a.target.type != b.target.type && !tp_is_record(inference->btf, b.target.type))
		return tp_is_record(inference->btf, a.target.type);
	return tp_target_implies(inference->btf, a.target, b.target);
}

/*
 * What the uses say of one byte: those that every path to @block has passed if
 * @earlier, else those that can only be reached through @block.
 */
static struct tp_belief weigh_uses(struct tp_inference *inference, struct tp_value address,
				   u16 block, bool earlier)
{
	struct tp_belief best = { .kind = TP_UNKNOWN }, other = best;
	const struct tp_function *function = inference->function;
	const struct tp_use *use;

	for (use = inference->facts[address.origin].uses; use; use = use->next) {
		struct tp_belief belief = tp_belief_plus(use->belief, address.offset);

		if (!(earlier ? tp_dominates(function, use->block, block) :
				tp_dominates(function, block, use->block)) ||
		    tp_target_equal(belief.target, best.target) ||
		    !tp_belief_lands(inference, &belief))
			continue;
		if (best.kind != TP_TYPED || refines(inference, belief, best))
			best = belief;
		else if (!refines(inference, best, belief))
			other = belief;
	}
	if (other.kind == TP_TYPED && !refines(inference, best, other)) {
		best.target = tp_target_join(inference->btf, best.target, other.target);
		if (!best.target.type)
			best.kind = TP_CONFLICT;
	}
	return best;
}

/*
 * A block or a scalar is better named by its owner.  Any other struct stands,
 * since a downcast somewhere in a function need not hold on all its paths.
 */
static bool needs_owner(const struct tp_inference *inference, struct tp_belief belief)
{
	return belief.kind != TP_TYPED || !tp_is_record(inference->btf, belief.target.type) ||
	       is_block(inference, belief);
}

static void improve(struct tp_inference *inference, struct tp_belief *best,
		    struct tp_belief other)
{
	if (other.kind != TP_TYPED) {
		if (other.kind == TP_CONFLICT && best->kind != TP_TYPED)
			*best = other;
	} else if (best->kind != TP_TYPED ||
		   (other.target.type != best->target.type && refines(inference, other, *best))) {
		*best = other;
	}
}

/* Whether every path to @block has reached outside the object that is declared. */
static bool has_strayed(const struct tp_inference *inference, const struct tp_facts *facts,
			u16 block)
{
	const struct tp_touch *touch;

	for (touch = facts->touches; touch; touch = touch->next) {
		if (tp_dominates(inference->function, touch->block, block) &&
		    !tp_target_inside(inference->btf,
				      tp_target_plus(facts->declared.target, touch->offset)))
			return true;
	}
	return false;
}

/*
 * A small struct may be a header that says which larger one it starts, so its
 * owner is not known until the code has acted on that.  A link always has one.
 */
static bool may_be_header(const struct tp_inference *inference, const struct tp_facts *facts,
			  struct tp_belief belief, u16 block)
{
	return tp_belief_is_record(inference->btf, belief) &&
	       belief.target.type == facts->declared.target.type &&
	       !tp_has_trait(inference->unit, belief.target.type, TP_TRAIT_LINK) &&
	       !has_strayed(inference, facts, block);
}

static struct tp_belief weigh(struct tp_inference *inference, struct tp_value address,
			      u16 block, bool outermost)
{
	const struct tp_facts *facts = &inference->facts[address.origin];
	struct tp_belief best = tp_belief_plus(facts->declared, address.offset);
	struct tp_belief guess = tp_belief_plus(facts->guess, address.offset);

	outermost |= facts->sized;
	if (best.kind == TP_TYPED && !tp_belief_lands(inference, &best))
		best.kind = TP_UNKNOWN;
	if (!facts->uses && guess.kind != TP_TYPED)
		return best;

	if (outermost || needs_owner(inference, best))
		improve(inference, &best, weigh_uses(inference, address, block, true));
	if (!outermost &&
	    (!needs_owner(inference, best) || may_be_header(inference, facts, best, block)))
		return best;
	if (best.kind != TP_CONFLICT)
		improve(inference, &best, weigh_uses(inference, address, block, false));
	if ((outermost || needs_owner(inference, best)) && tp_belief_lands(inference, &guess))
		improve(inference, &best, guess);
	return best;
}

struct tp_belief tp_belief_at(struct tp_inference *inference, struct tp_value address,
			      u16 block)
{
	if (address.scale)
		return (struct tp_belief) { .kind = TP_INTEGER };
	return weigh(inference, address, block, false);
}

struct tp_belief tp_belief_in(struct tp_inference *inference, struct tp_value value,
			      u16 block, bool outermost)
{
	const struct tp_facts *facts = &inference->facts[value.origin];
	struct tp_belief belief;

	if (value.scale)
		return (struct tp_belief) { .kind = TP_INTEGER };
	belief = weigh(inference, value, block, outermost);
	if (belief.kind == TP_TYPED || belief.kind == TP_CONFLICT)
		return belief;
	/* It may still point just outside an object, or at one of an array. */
	return tp_belief_plus(facts->guess.kind == TP_TYPED ? facts->guess : facts->declared,
			      value.offset);
}
