// SPDX-License-Identifier: GPL-2.0
/*
 * Which element an address with an index means.  The compiler folds the constant of
 * array[i - 1] or pointer[5] into the offset, which then lies in another member or
 * outside the object.
 */
#include "resolve/infer/infer.h"

/* The largest constant in an index that is looked for, in elements. */
#define TP_MAX_BIAS		32
/* The same outside the object, where container_of() is the likelier cause. */
#define TP_MAX_OUTSIDE_BIAS	8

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

/* How many steps ahead of @typing an array starts that suits the access, or 0. */
static u32 steps_to_array(struct tp_inference *inference, struct tp_typing typing, u8 width)
{
	u32 steps;

	for (steps = 1; steps <= TP_MAX_BIAS; steps++) {
		const struct tp_field *field;

		typing = tp_typing_plus(typing, typing.stride);
		if (typing.target.offset < 0 && steps < TP_MAX_OUTSIDE_BIAS)
			continue;
		if (!tp_target_inside(inference->btf, typing.target))
			break;
		field = tp_field_at(&inference->fields, typing.target, width, true);
		if (field->exact && field->element_size == typing.stride &&
		    field->in_array < typing.stride)
			return steps;
	}
	return 0;
}

static void doubt(struct tp_typing *typing)
{
	typing->evidence = max_t(u8, typing->evidence, TP_EVIDENCE_AMBIGUOUS);
}

/* first[i + 3] and second[i - 1] are the same code.  Take the smaller constant. */
static void choose_array(struct tp_inference *inference, struct tp_typing *typing, u8 width)
{
	struct tp_field here = *tp_field_at(&inference->fields, typing->target, width, true);
	bool suits = here.exact || here.overhangs || typing->stride >= here.element_size;
	u32 steps;

	if (suits && here.in_array < max_t(u32, here.element_size, typing->stride))
		return;
	steps = steps_to_array(inference, *typing, width);
	if (!steps)
		return;
	doubt(typing);
	if (!suits || steps * typing->stride < here.in_array)
		*typing = tp_typing_plus(*typing, steps * typing->stride);
}

bool tp_access_lands(struct tp_inference *inference, struct tp_typing *typing, u8 width)
{
	if (!tp_typing_lands(inference, typing))
		return false;
	if (width && typing->stride && tp_typing_is_record(inference->btf, *typing))
		choose_array(inference, typing, width);
	return true;
}

/* Whether each access through the origin suits a member of some element. */
static bool suits_elements(struct tp_inference *inference, const struct tp_origin_info *info,
			   struct tp_target start, s32 size)
{
	const struct tp_deref *deref;

	for (deref = info->derefs; deref; deref = deref->next) {
		struct tp_target at = tp_target_plus(start, deref->offset);
		const struct tp_field *field;

		wrap(&at, size);
		field = tp_field_at(&inference->fields, at, deref->width, false);
		/* An array of bytes would suit anything. */
		if (!field->exists || field->element_size == 1)
			return false;
		/* One access may take in several members, or test a byte of one. */
		if (field->overhangs ? !deref->writes && deref->width >= size :
				       !field->exact && deref->width > 1)
			return false;
	}
	return true;
}

/*
 * Before an object may lie its container, and right after it its payload.  So
 * without an index to show that there is an array, nothing may embed the type.
 */
static bool may_be_neighbour(const struct tp_inference *inference, struct tp_typing typing,
			     s32 size)
{
	if (typing.stride)
		return is_array_of(inference, typing, size);
	return size > TP_POINTER_SIZE && tp_evidence_is_proven(typing.evidence) &&
	       !tp_has_trait(inference->unit, typing.target.type, TP_TRAIT_EMBEDDINGS) &&
	       (typing.target.offset < 0 || typing.target.offset / 2 >= size);
}

struct tp_typing tp_guess_element(struct tp_inference *inference, struct tp_value address,
				  u8 width)
{
	const struct tp_origin_info *info = &inference->info[address.origin];
	struct tp_typing start = info->declared, typing = tp_typing_plus(start, address.offset);
	s32 size = tp_btf_size(inference->btf, typing.target.type);
	u32 steps;

	if (!tp_typing_is_record(inference->btf, typing))
		return tp_typing_unknown();
	steps = typing.stride ? steps_to_array(inference, typing, width) : 0;
	if (steps)
		typing = tp_typing_plus(typing, steps * typing.stride);
	else if (may_be_neighbour(inference, typing, size) &&
		 suits_elements(inference, info, start.target, size))
		wrap(&typing.target, size);
	else
		return tp_typing_unknown();
	doubt(&typing);
	return typing;
}
