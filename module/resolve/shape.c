// SPDX-License-Identifier: GPL-2.0
/*
 * The shape of an origin is the offsets and widths accessed through it, and
 * the types of what is found there.  It is scored against a type: a coincidence
 * earns little, and what a compiler would not have emitted costs much.
 */
#include "infer.h"

enum {
	SCORE_FIELD		= 1,	/* an access covers just one member */
	SCORE_DISTANT_FIELD	= 2,	/* and few types are even that large */
	SCORE_POINTEE		= 3,	/* a member points at what it is used as */
	SCORE_EMBEDDED		= 3,	/* a member is what its address is used as */
	SCORE_ODD		= -2,
	SCORE_OUTSIDE		= -4,
	SCORE_IMPOSSIBLE	= -8,
	SCORE_HOPELESS		= -16,
};

#define TP_DISTANT_OFFSET	256

/* What a loaded or stored value is known to point at, apart from this access. */
static struct tp_target known_pointee(struct tp_inference *inference,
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
	struct tp_target pointee = known_pointee(inference, touch);
	bool followed = inference->facts[touch->value].touches;

	if (field->rivals[0] || member.kind == TP_OPAQUE)
		return 0;
	if (member.kind != TP_TYPED)
		return pointee.type || followed ? SCORE_ODD : 0;
	if (!pointee.type)
		return followed ? SCORE_FIELD : 0;
	if (pointee.type == member.target.type)
		return tp_says_little(inference, member) ? SCORE_FIELD : SCORE_POINTEE;
	if (tp_target_implies(inference->btf, pointee, member.target) ||
	    tp_target_implies(inference->btf, member.target, pointee))
		return SCORE_FIELD;
	return SCORE_OUTSIDE;
}

static int score_touch(struct tp_inference *inference, const struct tp_touch *touch,
		       struct tp_belief belief)
{
	const struct tp_field *field;
	int score;

	belief = tp_belief_plus(belief, touch->offset);
	belief.stride = tp_common_stride(belief.stride, touch->stride);
	if (!tp_belief_lands(inference, &belief))
		return touch->stride ? SCORE_ODD : SCORE_OUTSIDE;
	if (!touch->width)
		return 0;
	field = tp_field_at(&inference->fields, belief.target, touch->width, belief.stride);
	/* Stores are merged across members and holes; loads rarely are. */
	if (!field->exists)
		return touch->writes ? SCORE_ODD : SCORE_IMPOSSIBLE;
	if (field->overhangs)
		return touch->writes || field->element_size ? 0 : SCORE_ODD;
	if (!field->exact)
		return touch->width == 1 ? 0 : SCORE_ODD;
	score = belief.target.offset < TP_DISTANT_OFFSET || field->element_size ?
		SCORE_FIELD : SCORE_DISTANT_FIELD;
	return touch->value ? score + score_pointer(inference, touch, field) : score;
}

static int score_uses(struct tp_inference *inference, const struct tp_facts *facts,
		      struct tp_belief belief)
{
	const struct tp_use *use, *earlier;
	int score = 0;

	for (use = facts->uses; use; use = use->next) {
		struct tp_target used = use->belief.target;
		struct tp_belief start = tp_belief_minus(belief, used.offset);

		for (earlier = facts->uses; !tp_target_equal(earlier->belief.target, used);)
			earlier = earlier->next;
		if (earlier != use || use->belief.stride ||
		    tp_target_equal(used, facts->declared.target) ||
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

int tp_shape_score(struct tp_inference *inference, u16 origin, struct tp_belief belief)
{
	const struct tp_facts *facts = &inference->facts[origin];
	const struct tp_touch *touch;
	int score = 0;

	for (touch = facts->touches; touch && score > SCORE_HOPELESS; touch = touch->next) {
		score += score_touch(inference, touch, belief);
		inference->effort++;
	}
	if (score > SCORE_HOPELESS)
		score += score_uses(inference, facts, belief);
	return score;
}
