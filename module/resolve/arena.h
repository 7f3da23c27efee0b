/* SPDX-License-Identifier: GPL-2.0 */
/* Working memory for one function: taken in order and released all at once. */
#ifndef TYPEPROF_RESOLVE_ARENA_H
#define TYPEPROF_RESOLVE_ARENA_H

#include "resolve/env.h"

struct tp_arena {
	u8 *memory;
	size_t size;
	size_t used;
	bool exhausted;		/* a request failed, so the results are incomplete */
};

static inline void tp_arena_reset(struct tp_arena *arena)
{
	arena->used = 0;
	arena->exhausted = false;
}

/* Uninitialised memory, or NULL.  Successive requests are contiguous. */
static inline void *tp_arena_take(struct tp_arena *arena, size_t size)
{
	void *memory = arena->memory + arena->used;

	size = ALIGN(size, sizeof(u64));
	if (size > arena->size - arena->used) {
		arena->exhausted = true;
		return NULL;
	}
	arena->used += size;
	return memory;
}

static inline void *tp_arena_zeroed(struct tp_arena *arena, size_t count,
				    size_t size)
{
	void *memory = tp_arena_take(arena, count * size);

	return memory ? memset(memory, 0, count * size) : NULL;
}

#endif
