// SPDX-License-Identifier: GPL-2.0
/*
 * The shape of an origin is the offsets and widths accessed through it, and
 * the types of what is found there.  It is scored against a type: a coincidence
 * earns little, and what a compiler would not have emitted costs much.
 */
#include "resolve/infer/infer.h"

/* Roughly, in bits: how unlikely it is that some other type would do as well. */
enum {
	SCORE_WORD		= 1,	/* an access covers just one member of 8 bytes */
	SCORE_NARROW		= 2,	/* or of fewer, which is rarer */
	SCORE_DISTANT		= 1,	/* added when few types are even that large */
	SCORE_POINTER		= 1,	/* added when a pointer is used as one */
	SCORE_POINTEE		= 6,	/* or as what it points at */
	SCORE_STRIDE		= 3,	/* an index steps by the size of an element */
	SCORE_EMBEDDED		= 5,	/* a member is what its address is used as */
	SCORE_LINK		= 5,	/* a link is where an empty list is made */
	SCORE_COPIED		= -2,	/* several elements of an array are read as one */
	SCORE_ODD		= -3,
	SCORE_OUTSIDE		= -6,
	SCORE_IMPOSSIBLE	= -10,
	SCORE_HOPELESS		= -10,
};

#define TP_DISTANT_OFFSET	256
#define TP_FULL_CREDITS		3
#define TP_MAX_STEPS_IN_RECORD	8

struct tp_target tp_deref_pointee(const struct tp_inference *inference,
				  const struct tp_deref *deref)
{
	const struct tp_origin_info *info = &inference->info[deref->value];
	const struct tp_use *use;

	if (deref->writes && info->declared.kind == TP_TYPED && !info->declared.target.offset)
		return info->declared.target;
	for (use = info->uses; use; use = use->next) {
		if (!use->typing.target.offset && use->typing.evidence == TP_EVIDENCE_USE)
			return use->typing.target;
	}
	return (struct tp_target) {};
}

static int score_pointer(struct tp_inference *inference, const struct tp_deref *deref,
			 const struct tp_field *field)
{
	struct tp_typing member = tp_typing_of_type(inference->unit, field->type, 0);
	struct tp_target pointee = tp_deref_pointee(inference, deref);
	bool followed = inference->info[deref->value].derefs;

	if (field->other_arms[0] || member.kind == TP_OPAQUE)
		return 0;
	if (member.kind != TP_TYPED)
		return pointee.type || followed ? SCORE_ODD : 0;
	/* A table of operations suits any run of words, but is rarely copied. */
	if (!pointee.type && tp_kind_of(inference->btf, member.target.type) == BTF_KIND_FUNC_PROTO)
		return followed ? SCORE_ODD : -SCORE_WORD;
	if (!pointee.type)
		return followed ? SCORE_POINTER : 0;
	if (pointee.type == member.target.type)
		return tp_says_little(inference, member) ? SCORE_POINTER : SCORE_POINTEE;
	if (tp_target_implies(inference->btf, pointee, member.target) ||
	    tp_target_implies(inference->btf, member.target, pointee))
		return SCORE_POINTER;
	return SCORE_OUTSIDE;
}

/* Move @typing to where @deref is, as tp_typing_lands() does. */
static bool deref_lands(struct tp_inference *inference, const struct tp_deref *deref,
			struct tp_typing *typing)
{
	bool is_array = typing->stride;

	*typing = tp_typing_plus(*typing, deref->offset);
	typing->stride = tp_common_stride(typing->stride, deref->stride);
	/* An index past the first object may as well be into a larger struct. */
	if (!is_array && typing->target.offset > 0 &&
	    !tp_target_inside(inference->btf, typing->target))
		return false;
	return tp_typing_lands(inference, typing);
}

bool tp_shape_covered(struct tp_inference *inference, const struct tp_origin_info *info,
		      struct tp_typing typing)
{
	const struct tp_btf *btf = inference->btf;
	const struct tp_deref *deref;
	const struct tp_use *use;
	struct tp_typing at;

	if (typing.kind != TP_TYPED)
		return false;
	for (deref = info->derefs; deref; deref = deref->next) {
		at = typing;
		if (!deref_lands(inference, deref, &at))
			return false;
	}
	for (use = info->uses; use; use = use->next) {
		at = tp_typing_minus(typing, use->typing.target.offset);
		if (!tp_typing_lands(inference, &at) ||
		    (!at.target.offset &&
		     tp_btf_size(btf, use->typing.target.type) > tp_btf_size(btf, at.target.type)))
			return false;
	}
	return true;
}

bool tp_shape_is_mixed(const struct tp_origin_info *info)
{
	const struct tp_deref *deref;

	for (deref = info->derefs; deref; deref = deref->next) {
		if (deref->width != info->derefs->width &&
		    deref->offset != info->derefs->offset)
			return true;
	}
	return false;
}

/* The compiler merges stores of constants and of copies, but an argument is one value. */
static bool may_be_merged(const struct tp_inference *inference, const struct tp_deref *deref)
{
	return deref->writes && tp_origin(inference, deref->value)->kind != TP_ORIGIN_ARGUMENT;
}

static int score_list(const struct tp_inference *inference, const struct tp_field *field)
{
	if (field->element_size)
		return 0;
	if (!field->exact || tp_kind_of(inference->btf, field->type) != BTF_KIND_PTR)
		return SCORE_OUTSIDE;
	return tp_has_trait(inference->unit, tp_pointee_of(inference->btf, field->type),
			    TP_TRAIT_LINK) ? SCORE_LINK : SCORE_WORD;
}

/* An access that covers more than one member, or less. */
static int score_inexact(const struct tp_inference *inference, const struct tp_deref *deref,
			 const struct tp_field *field, bool indexed)
{
	/* Stores are merged across members and holes; loads rarely are. */
	if (!field->exists)
		return deref->writes ? SCORE_ODD : SCORE_IMPOSSIBLE;
	if (field->overhangs && field->element_size)
		return indexed || deref->writes ? 0 : SCORE_COPIED;
	if (field->overhangs && !field->starts)
		return SCORE_OUTSIDE;
	if (field->overhangs)
		return may_be_merged(inference, deref) ? 0 : SCORE_ODD;
	/* Flags are tested and set a byte at a time.  Numbers are truncated, but not pointers. */
	if (deref->writes)
		return SCORE_ODD;
	return deref->width == 1 ||
	       (field->starts && !tp_pointee_of(inference->btf, field->type)) ? 0 : SCORE_ODD;
}

static int score_deref(struct tp_inference *inference, const struct tp_deref *deref,
		       struct tp_typing typing)
{
	const struct tp_field *field;
	int score;

	if (!deref_lands(inference, deref, &typing))
		return deref->stride ? SCORE_ODD : SCORE_OUTSIDE;
	if (!deref->width)
		return 0;
	field = tp_field_at(&inference->fields, typing.target, deref->width, typing.stride);
	/* A flexible array would suit any offset, but is rarely used without an index. */
	if (field->element_size && !field->array_size && !field->is_room && !typing.stride)
		return -SCORE_WORD;
	if (deref->empties_list)
		return score_list(inference, field);
	if (!field->exact)
		return score_inexact(inference, deref, field, typing.stride);
	/* An array takes any offset, so only its stride is a sign. */
	if (field->element_size)
		score = deref->stride == field->element_size ? SCORE_STRIDE : 0;
	/* Every struct has a first member, and a union has many ways to suit. */
	else if (field->other_arms[0] || field->in_union || !(typing.target.offset | deref->offset))
		score = SCORE_WORD;
	else
		score = (deref->width < TP_POINTER_SIZE ? SCORE_NARROW : SCORE_WORD) +
			(abs(deref->offset) >= TP_DISTANT_OFFSET ? SCORE_DISTANT : 0);
	return deref->value ? score + score_pointer(inference, deref, field) : score;
}

/* A struct of nothing but ints suits any number of them, so more say ever less. */
static int discount(int score, const struct tp_deref *deref, u8 *seen)
{
	if (score <= 0 || score >= SCORE_POINTEE || deref->width > TP_POINTER_SIZE)
		return score;
	if (++seen[deref->width] <= TP_FULL_CREDITS)
		return score;
	return seen[deref->width] <= 2 * TP_FULL_CREDITS;
}

static int score_uses(struct tp_inference *inference, const struct tp_origin_info *info,
		      struct tp_typing typing, struct tp_typing known)
{
	const struct tp_use *use, *earlier;
	int score = 0;

	for (use = info->uses; use; use = use->next) {
		struct tp_target used = use->typing.target;
		struct tp_typing start = tp_typing_minus(typing, used.offset);

		for (earlier = info->uses; !tp_target_equal(earlier->typing.target, used);)
			earlier = earlier->next;
		if (earlier != use ||
		    tp_target_implies(inference->btf, known.target, used) ||
		    tp_target_implies(inference->btf, used, typing.target))
			continue;
		used.offset = 0;
		if (!tp_typing_lands(inference, &start))
			score += SCORE_OUTSIDE;
		else if (tp_target_implies(inference->btf, start.target, used))
			score += SCORE_EMBEDDED;
		else
			score += SCORE_IMPOSSIBLE;
	}
	return score;
}

int tp_shape_score(struct tp_inference *inference, const struct tp_origin_info *info,
		   struct tp_typing typing, struct tp_typing known)
{
	u32 size = tp_btf_size(inference->btf, typing.target.type);
	const struct tp_deref *deref;
	u8 seen[TP_POINTER_SIZE + 1] = {};
	bool steps = false;
	int score = 0;

	for (deref = info->derefs; deref && score > SCORE_HOPELESS; deref = deref->next) {
		inference->effort++;
		if (!deref->stride &&
		    tp_target_inside(inference->btf, tp_target_plus(known.target, deref->offset)))
			continue;
		score += discount(score_deref(inference, deref, typing), deref, seen);
		steps |= deref->stride == size;
	}
	if (score <= SCORE_HOPELESS)
		return score;
	if (size > TP_POINTER_SIZE && (steps || info->declared.stride == size))
		score += SCORE_STRIDE;
	/* Records of varying length are stepped through like that, but they have small headers. */
	else if (info->declared.kind == TP_OPAQUE && info->declared.stride >= TP_POINTER_SIZE &&
		 size > TP_MAX_STEPS_IN_RECORD * info->declared.stride)
		score += SCORE_OUTSIDE;
	return score + score_uses(inference, info, typing, known);
}
