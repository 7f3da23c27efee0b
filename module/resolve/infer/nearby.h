/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The linker keeps each source file's text together, and a file deals with few
 * types, so what the neighbours of a function use suggests what it does.
 */
#ifndef TYPEPROF_RESOLVE_NEARBY_H
#define TYPEPROF_RESOLVE_NEARBY_H

#include "resolve/infer/infer.h"

#define TP_NEARBY_BITS		9
#define TP_NEARBY_SLOTS		BIT(TP_NEARBY_BITS)

/*
 * An open hash table of types, with the distance to each one's nearest use.  With it go
 * the kin of the function's name, and those of the variable that is being guessed.
 */
struct tp_nearby {
	u32 types[TP_NEARBY_SLOTS];
	u32 distances[TP_NEARBY_SLOTS];
	u32 count;
	struct tp_kin kin;
	struct tp_kin variable_kin;
};

/* Set @inference->nearby.  Fails if the arena is exhausted. */
bool tp_nearby_gather(struct tp_inference *inference);

/* Bytes of text to the nearest use of @type, or U32_MAX if none is near. */
u32 tp_nearby_distance(const struct tp_nearby *nearby, u32 type);

#endif
