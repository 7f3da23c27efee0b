/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The linker keeps each source file's text together, and a file deals with few
 * types, so what the neighbours of a function use is a hint at what it does.
 */
#ifndef TYPEPROF_RESOLVE_VICINITY_H
#define TYPEPROF_RESOLVE_VICINITY_H

#include "resolve/infer/infer.h"

#define TP_VICINITY_BITS	9
#define TP_VICINITY_SLOTS	BIT(TP_VICINITY_BITS)

/* An open hash table of types, with the distance to each one's nearest use. */
struct tp_vicinity {
	u32 types[TP_VICINITY_SLOTS];
	u32 distances[TP_VICINITY_SLOTS];
	u32 count;
};

/* Set @inference->vicinity.  Fails if the arena is exhausted. */
bool tp_vicinity_gather(struct tp_inference *inference);

/* Bytes of text to the nearest use of @type, or U32_MAX if none is near. */
u32 tp_vicinity_distance(const struct tp_vicinity *vicinity, u32 type);

#endif
