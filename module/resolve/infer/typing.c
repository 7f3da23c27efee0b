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

static void wrap(struct tp_target *target, s32 size)
{
	target->offset %= size;
	if (target->offset < 0)
		target->offset += size;
}

/* Whether the index steps from one whole object to another. */
static bool is_array_of(const struct tp_inference *inference, struct tp_typing typing, s32 size)
{
	return size > 0 && typing.target.offset >= -size &&
	       (typing.stride == size ||
		(typing.stride % size == 0 && !tp_typing_is_block(inference, typing)));
}

bool __tp_typing_lands(struct tp_inference *inference, struct tp_typing *typing)
{
	struct tp_target *target = &typing->target;
	s32 size = tp_btf_size(inference->btf, target->type);
	u32 stride = typing->stride;

	if (!tp_is_record(inference->btf, target->type)) {
		if (size > 0)
			wrap(target, size);
		return size > 0;
	}
	if (!stride)
		return tp_target_inside(inference->btf, *target);
	if (is_indexable(inference, *target, stride))
		return true;
	if (is_array_of(inference, *typing, size)) {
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
static bool refines(struct tp_inference *inference, struct tp_typing a, struct tp_typing b)
{
	if (a.target.type != b.target.type && !tp_is_record(inference->btf, b.target.type))
		return tp_is_record(inference->btf, a.target.type);
	return tp_target_implies(inference->btf, a.target, b.target);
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

static struct tp_typing weigh(struct tp_inference *inference, struct tp_value address,
			      u16 block, bool outermost)
{
	const struct tp_origin_info *info = &inference->info[address.origin];
	struct tp_typing best = tp_typing_plus(info->declared, address.offset);
	struct tp_typing guess = tp_typing_plus(info->guess, address.offset);

	outermost |= info->sized;
	if (best.kind == TP_TYPED && !tp_typing_lands(inference, &best))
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
	if ((outermost || needs_owner(inference, best)) && tp_typing_lands(inference, &guess))
		improve(inference, &best, guess);
	return best;
}

struct tp_typing tp_typing_at(struct tp_inference *inference, struct tp_value address,
			      u16 block)
{
	if (address.scale)
		return (struct tp_typing) { .kind = TP_INTEGER };
	return weigh(inference, address, block, false);
}

struct tp_typing tp_typing_in(struct tp_inference *inference, struct tp_value value,
			      u16 block, bool outermost)
{
	const struct tp_origin_info *info = &inference->info[value.origin];
	struct tp_typing typing;

	if (value.scale)
		return (struct tp_typing) { .kind = TP_INTEGER };
	typing = weigh(inference, value, block, outermost);
	if (typing.kind == TP_TYPED || typing.kind == TP_CONFLICT)
		return typing;
	/* It may still point just outside an object, or at one of an array. */
	return tp_typing_plus(info->guess.kind == TP_TYPED ? info->guess : info->declared,
			      value.offset);
}
