/* SPDX-License-Identifier: GPL-2.0 */
/*
 * BTF records neither __aligned nor __packed.  Offsets and sizes still bound a
 * type's alignment: from below by its holes, and from above by what divides them.
 */
#ifndef TYPEPROF_USER_SUGGEST_ALIGN_H
#define TYPEPROF_USER_SUGGEST_ALIGN_H

#include "profile/btf.h"

#define TP_MAX_ALIGN	4096

/* What the source of a struct or union says about its alignment. */
enum tp_declared {
	TP_DECLARED_UNKNOWN,
	TP_DECLARED_PLAIN,
	TP_DECLARED_LINE,
};

struct tp_alignments;

/* @declared maps tags to enum tp_declared.  It is borrowed, and may be NULL. */
struct tp_alignments *tp_alignments_new(const struct btf *btf, GHashTable *declared);
void tp_alignments_free(struct tp_alignments *all);

/* The least alignment that the type @id can have. */
u32 tp_type_align(struct tp_alignments *all, u32 id);
/* The greatest.  @plain says that no attribute is written where it is used. */
u32 tp_type_possible_align(struct tp_alignments *all, u32 id, bool plain);
/* Whether some member of the struct or union @id is not where its type would put it. */
bool tp_type_is_packed(struct tp_alignments *all, u32 id);
/* The least alignment of its member @i, if those before that end at the byte @end. */
u32 tp_member_align(struct tp_alignments *all, u32 id, u32 i, u32 end);

/* The least alignment from @align up that leads from @end to @offset, else @align. */
u32 tp_hole_align(u32 end, u32 offset, u32 align);

/* Where the member @i of @type ends, in bits. */
u32 tp_member_end_bit(const struct btf *btf, const struct btf_type *type, u32 i);

static inline u32 tp_align_up(u32 value, u32 align)
{
	return (value + align - 1) & -align;
}

/* The size of the kmalloc() cache that holds @size bytes. */
static inline u32 tp_kmalloc_size(u32 size)
{
	u32 power = 1U << g_bit_storage(MAX(size, 8) - 1);

	return (power == 128 || power == 256) && size <= power / 4 * 3 ? power / 4 * 3 : power;
}

/* The largest power of two, up to @limit, that divides @value. */
static inline u32 tp_align_of(u32 value, u32 limit)
{
	value |= limit;
	return value & -value;
}

#endif
