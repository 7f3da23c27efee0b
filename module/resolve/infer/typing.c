// SPDX-License-Identifier: GPL-2.0
/* Weighing an origin's definition, uses and guess at one point of a function. */
#include "resolve/infer/infer.h"

struct tp_typing tp_typing_of_type(const struct tp_unit *unit, u32 type,
				   enum tp_evidence evidence)
{
	struct tp_typing typing = { .kind = TP_UNKNOWN, .evidence = evidence };
	const struct tp_btf *btf = unit->btf;
	u32 pointee;

	if (tp_kind_of(btf, type) != BTF_KIND_PTR) {
		if (type)
			typing.kind = TP_INTEGER;
		return typing;
	}
	pointee = tp_pointee_of(btf, type);
	if (tp_kind_of(btf, pointee) == BTF_KIND_FWD)
		pointee = tp_catalog_find(unit,
					  tp_btf_string(btf, tp_btf_type(btf, pointee)->name_off));
	typing.kind = TP_OPAQUE;
	typing.stride = tp_btf_size(btf, pointee) == 1 && !tp_is_record(btf, pointee);
	if (tp_btf_size(btf, pointee) > 1 || tp_is_record(btf, pointee) ||
	    tp_kind_of(btf, pointee) == BTF_KIND_FUNC_PROTO) {
		typing.kind = TP_TYPED;
		typing.target.type = pointee;
	}
	return typing;
}

/* Whether @a says all that @b does.  Any struct says more than a scalar. */
static bool refines(struct tp_inference *inference, struct tp_typing a, struct tp_typing b)
{
	if (a.target.type != b.target.type && !tp_is_record(inference->btf, b.target.type))
		return tp_is_record(inference->btf, a.target.type);
	return tp_target_implies(inference->btf, a.target, b.target);
}

/* A pointer on the stack whose address is passed says nothing of the locals around it. */
static bool is_other_local(const struct tp_btf *btf, struct tp_value address,
			   struct tp_target target)
{
	return address.origin == TP_ORIGIN_STACK && !tp_is_record(btf, target.type) &&
	       !tp_target_inside(btf, target);
}

/*
 * What the uses say of one byte: those that every path to @block has passed if
 * @earlier, else those that can only be reached through @block.
 */
static struct tp_typing weigh_uses(struct tp_inference *inference, struct tp_value address,
				   u16 block, bool earlier)
{
	struct tp_typing best = { .kind = TP_UNKNOWN }, other = best;
	const struct tp_function *function = inference->function;
	const struct tp_use *use;

	for (use = inference->info[address.origin].uses; use; use = use->next) {
		struct tp_typing typing = tp_typing_plus(use->typing, address.offset);

		if (!(earlier ? tp_dominates(function, use->block, block) :
				tp_dominates(function, block, use->block)) ||
		    tp_target_equal(typing.target, best.target) ||
		    is_other_local(inference->btf, address, typing.target) ||
		    !tp_typing_lands(inference, &typing))
			continue;
		if (best.kind != TP_TYPED || refines(inference, typing, best))
			best = typing;
		else if (!refines(inference, best, typing))
			other = typing;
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
static bool needs_owner(const struct tp_inference *inference, struct tp_typing typing)
{
	return typing.kind != TP_TYPED || !tp_is_record(inference->btf, typing.target.type) ||
	       tp_typing_is_block(inference, typing);
}

static void improve(struct tp_inference *inference, struct tp_typing *best,
		    struct tp_typing other)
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
static bool has_strayed(const struct tp_inference *inference, const struct tp_origin_info *info,
			u16 block)
{
	const struct tp_deref *deref;

	for (deref = info->derefs; deref; deref = deref->next) {
		if (tp_dominates(inference->function, deref->block, block) &&
		    !tp_target_inside(inference->btf,
				      tp_target_plus(info->declared.target, deref->offset)))
			return true;
	}
	return false;
}

/*
 * A small struct may be a header that says which larger one it starts, so its
 * owner is not known until the code has acted on that.  A link always has one.
 */
static bool may_be_header(const struct tp_inference *inference, const struct tp_origin_info *info,
			  struct tp_typing typing, u16 block)
{
	return tp_typing_is_record(inference->btf, typing) &&
	       typing.target.type == info->declared.target.type &&
	       !tp_has_trait(inference->unit, typing.target.type, TP_TRAIT_LINK) &&
	       !has_strayed(inference, info, block);
}

/* What follows an object need not be another of its kind, whatever the index. */
static bool is_past_end(const struct tp_btf *btf, struct tp_typing typing)
{
	return typing.stride && typing.target.offset > 0 && tp_typing_is_record(btf, typing) &&
	       !tp_target_inside(btf, typing.target);
}

static struct tp_typing weigh(struct tp_inference *inference, struct tp_value address,
			      u16 block, u8 width, bool outermost)
{
	const struct tp_origin_info *info = &inference->info[address.origin];
	struct tp_typing best = tp_typing_plus(info->declared, address.offset);
	struct tp_typing guess = tp_typing_plus(info->guess, address.offset);

	outermost |= info->sized;
	if (best.kind == TP_TYPED &&
	    ((width && is_past_end(inference->btf, best)) ||
	     !tp_access_lands(inference, &best, width)))
		best.kind = TP_UNKNOWN;
	if (!info->uses && guess.kind != TP_TYPED)
		return best;

	if (outermost || needs_owner(inference, best))
		improve(inference, &best, weigh_uses(inference, address, block, true));
	if (!outermost &&
	    (!needs_owner(inference, best) || may_be_header(inference, info, best, block)))
		return best;
	if (best.kind != TP_CONFLICT)
		improve(inference, &best, weigh_uses(inference, address, block, false));
	if ((outermost || needs_owner(inference, best)) &&
	    tp_access_lands(inference, &guess, width))
		improve(inference, &best, guess);
	return best;
}

struct tp_typing tp_typing_at(struct tp_inference *inference, struct tp_value address,
			      u16 block, u8 width)
{
	struct tp_typing typing;

	if (address.scale)
		return (struct tp_typing) { .kind = TP_INTEGER };
	typing = weigh(inference, address, block, width, false);
	if (typing.kind == TP_UNKNOWN && width)
		return tp_guess_element(inference, address, width);
	return typing;
}

struct tp_typing tp_typing_in(struct tp_inference *inference, struct tp_value value,
			      u16 block, bool outermost)
{
	const struct tp_origin_info *info = &inference->info[value.origin];
	struct tp_typing typing;

	if (value.scale)
		return (struct tp_typing) { .kind = TP_INTEGER };
	typing = weigh(inference, value, block, 0, outermost);
	if (typing.kind == TP_TYPED || typing.kind == TP_CONFLICT)
		return typing;
	/* It may still point just outside an object, or at one of an array. */
	return tp_typing_plus(info->guess.kind == TP_TYPED ? info->guess : info->declared,
			      value.offset);
}
