// SPDX-License-Identifier: GPL-2.0
/* The order on targets. */
#include "resolve/types/lattice.h"
#include "resolve/types/layout.h"

bool tp_target_implies(const struct tp_btf *btf, struct tp_target outer,
		       struct tp_target inner)
{
	if (!inner.type)
		return true;
	if (outer.type == inner.type)
		return outer.offset == inner.offset;
	outer = tp_target_minus(outer, inner.offset);
	return tp_target_inside(btf, outer) &&
	       tp_btf_size(btf, outer.type) >= tp_btf_size(btf, inner.type) &&
	       tp_layout_embeds(btf, outer.type, outer.offset, inner.type, 0);
}

/* The outermost record around byte @byte of @a's object that @b also implies. */
static struct tp_target shared_around(const struct tp_btf *btf, struct tp_target a,
				      struct tp_target b, s32 byte)
{
	struct tp_probe probe = { .offset = byte };
	struct tp_trail trail;
	u32 i;

	if (!tp_target_inside(btf, (struct tp_target) { a.type, byte }) ||
	    !tp_layout_find(btf, a.type, &probe, &trail))
		return (struct tp_target) {};
	for (i = 1; i < trail.depth; i++) {
		struct tp_target inner = { trail.levels[i].type, trail.levels[i].offset };

		/* Nothing says that either pointer means this arm. */
		if (trail.nr_choices > 1 &&
		    tp_kind_of(btf, trail.levels[i - 1].type) == BTF_KIND_UNION)
			break;
		inner = tp_target_plus(inner, tp_offset_sub(a.offset, byte));
		if (trail.levels[i].member && tp_target_implies(btf, b, inner))
			return inner;
	}
	return (struct tp_target) {};
}

struct tp_target tp_target_join(const struct tp_btf *btf, struct tp_target a,
				struct tp_target b)
{
	struct tp_target shared;

	if (a.type > b.type || (a.type == b.type && a.offset > b.offset))
		swap(a, b);
	if (tp_target_implies(btf, b, a))
		return a;
	if (tp_target_implies(btf, a, b))
		return b;
	shared = shared_around(btf, a, b, a.offset);
	return shared.type ? shared : shared_around(btf, b, a, b.offset);
}
