/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What a pointer points at, ordered by containment: a byte of a struct is
 * also a byte of each struct nested there, and the outer one says more.
 */
#ifndef TYPEPROF_RESOLVE_LATTICE_H
#define TYPEPROF_RESOLVE_LATTICE_H

#include "resolve/types/btf.h"

/**
 * struct tp_target - a position relative to an object
 * @type: the object's type without typedefs, or 0 if nothing is known
 * @offset: from its start.  It may lie outside, as the result of
 *	container_of() does when only the member's type is known.
 */
struct tp_target {
	u32 type;
	s32 offset;
};

/* Offsets come from arbitrary constants, so they may wrap. */
static inline s32 tp_offset_add(s32 a, s32 b)
{
	return (u32)a + (u32)b;
}

static inline s32 tp_offset_sub(s32 a, s32 b)
{
	return (u32)a - (u32)b;
}

static inline struct tp_target tp_target_plus(struct tp_target target, s32 step)
{
	target.offset = tp_offset_add(target.offset, step);
	return target;
}

static inline struct tp_target tp_target_minus(struct tp_target target, s32 step)
{
	target.offset = tp_offset_sub(target.offset, step);
	return target;
}

static inline bool tp_target_equal(struct tp_target a, struct tp_target b)
{
	return a.type == b.type && a.offset == b.offset;
}

/* Whether the position is a byte of the object or of its flexible array. */
static inline bool tp_target_inside(const struct tp_btf *btf, struct tp_target target)
{
	const struct tp_btf_entry *entry = tp_btf_entry(btf, target.type);

	return target.offset >= 0 && (target.offset < entry->size || entry->open_ended);
}

/* Whether a pointer to @outer is also one to @inner, which may be the same. */
bool tp_target_implies(const struct tp_btf *btf, struct tp_target outer,
		       struct tp_target inner);

/* The most that holds for a pointer that is either @a or @b; perhaps nothing. */
struct tp_target tp_target_join(const struct tp_btf *btf, struct tp_target a,
				struct tp_target b);

#endif
