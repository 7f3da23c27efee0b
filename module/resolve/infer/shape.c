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
	SCORE_ODD		= -3,
	SCORE_OUTSIDE		= -6,
	SCORE_IMPOSSIBLE	= -10,
	SCORE_HOPELESS		= -10,
};

#define TP_DISTANT_OFFSET	256
#define TP_FULL_CREDITS		3

struct tp_target tp_touch_pointee(const struct tp_inference *inference,
				  const struct tp_touch *touch)
{
	const struct tp_facts *facts = &inference->facts[touch->value];
	const struct tp_use *use;

	if (touch->writes && facts->declared.kind == TP_TYPED && !facts->declared.target.offset)
		return facts->declared.target;
	for (use = facts->uses; use; use = use->next) {
		if (!use->belief.target.offset && use->belief.evidence == TP_EVIDENCE_USE)
			return use->belief.target;
	}
	return (struct tp_target) {};
}

static int score_pointer(struct tp_inference *inference, const struct tp_touch *touch,
			 const struct tp_field *field)
{
	struct tp_belief member = tp_belief_of_type(inference->unit, field->type, 0);
	struct tp_target pointee = tp_touch_pointee(inference, touch);
	bool followed = inference->facts[touch->value].touches;

	if (field->rivals[0] || member.kind == TP_OPAQUE)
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

/* Move @belief to where @touch is, as tp_belief_lands() does. */
static bool touch_lands(struct tp_inference *inference, const struct tp_touch *touch,
			struct tp_belief *belief)
{
	bool is_array = belief->stride;

	*belief = tp_belief_plus(*belief, touch->offset);
	belief->stride = tp_common_stride(belief->stride, touch->stride);
	/* An index past the first object may as well be into a larger struct. */
	if (!is_array && belief->target.offset > 0 &&
	    !tp_target_inside(inference->btf, belief->target))
		return false;
	return tp_belief_lands(inference, belief);
}

bool tp_shape_covered(struct tp_inference *inference, const struct tp_facts *facts,
		      struct tp_belief belief)
{
	const struct tp_btf *btf = inference->btf;
	const struct tp_touch *touch;
	const struct tp_use *use;
	struct tp_belief at;

	if (belief.kind != TP_TYPED)
		return false;
	for (touch = facts->touches; touch; touch = touch->next) {
		at = belief;
		if (!touch_lands(inference, touch, &at))
			return false;
	}
	for (use = facts->uses; use; use = use->next) {
		at = tp_belief_minus(belief, use->belief.target.offset);
		if (!tp_belief_lands(inference, &at) ||
		    (!at.target.offset &&
		     tp_btf_size(btf, use->belief.target.type) > tp_btf_size(btf, at.target.type)))
			return false;
	}
	return true;
}

static int score_touch(struct tp_inference *inference, const struct tp_touch *touch,
		       struct tp_belief belief)
{
	const struct tp_field *field;
	int score;

	if (!touch_lands(inference, touch, &belief))
		return touch->stride ? SCORE_ODD : SCORE_OUTSIDE;
	if (!touch->width)
		return 0;
	field = tp_field_at(&inference->fields, belief.target, touch->width, belief.stride);
	/* Stores are merged across members and holes; loads rarely are. */
	if (!field->exists)
		return touch->writes ? SCORE_ODD : SCORE_IMPOSSIBLE;
	if (field->overhangs)
		return touch->writes || field->element_size ? 0 : SCORE_ODD;
	/* Flags are tested and set a byte at a time, and numbers are truncated. */
	if (!field->exact)
		return !touch->writes && (touch->width == 1 || field->starts) ? 0 : SCORE_ODD;
	/* An array takes any offset, so only its stride is a sign. */
	if (field->element_size)
		score = touch->stride == field->element_size ? SCORE_STRIDE : 0;
	else if (field->rivals[0])
		score = SCORE_WORD;
	else
		score = (touch->width < TP_POINTER_SIZE ? SCORE_NARROW : SCORE_WORD) +
			(abs(touch->offset) >= TP_DISTANT_OFFSET ? SCORE_DISTANT : 0);
	return touch->value ? score + score_pointer(inference, touch, field) : score;
}

/* A struct of nothing but ints suits any number of them, so more say ever less. */
static int discount(int score, const struct tp_touch *touch, u8 *seen)
{
	if (score <= 0 || score >= SCORE_POINTEE || touch->width > TP_POINTER_SIZE)
		return score;
	if (++seen[touch->width] <= TP_FULL_CREDITS)
		return score;
	return seen[touch->width] <= 2 * TP_FULL_CREDITS;
}

static int score_uses(struct tp_inference *inference, const struct tp_facts *facts,
		      struct tp_belief belief, struct tp_belief known)
{
	const struct tp_use *use, *earlier;
	int score = 0;

	for (use = facts->uses; use; use = use->next) {
		struct tp_target used = use->belief.target;
		struct tp_belief start = tp_belief_minus(belief, used.offset);

		for (earlier = facts->uses; !tp_target_equal(earlier->belief.target, used);)
			earlier = earlier->next;
		if (earlier != use ||
		    tp_target_implies(inference->btf, known.target, used) ||
		    tp_target_implies(inference->btf, used, belief.target))
			continue;
		used.offset = 0;
		if (!tp_belief_lands(inference, &start))
			score += SCORE_OUTSIDE;
		else if (tp_target_implies(inference->btf, start.target, used))
			score += SCORE_EMBEDDED;
		else
			score += SCORE_IMPOSSIBLE;
	}
	return score;
}

int tp_shape_score(struct tp_inference *inference, const struct tp_facts *facts,
		   struct tp_belief belief, struct tp_belief known)
{
	u32 size = tp_btf_size(inference->btf, belief.target.type);
	const struct tp_touch *touch;
	u8 seen[TP_POINTER_SIZE + 1] = {};
	bool steps = false;
	int score = 0;

	for (touch = facts->touches; touch && score > SCORE_HOPELESS; touch = touch->next) {
		inference->effort++;
		if (!touch->stride &&
		    tp_target_inside(inference->btf, tp_target_plus(known.target, touch->offset)))
			continue;
		score += discount(score_touch(inference, touch, belief), touch, seen);
		steps |= touch->stride == size;
	}
	if (score <= SCORE_HOPELESS)
		return score;
	if (size > TP_POINTER_SIZE && (steps || facts->declared.stride == size))
		score += SCORE_STRIDE;
	return score + score_uses(inference, facts, belief, known);
}
