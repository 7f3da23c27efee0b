/* SPDX-License-Identifier: GPL-2.0 */
/*
 * All that the analysis may use of the outside world.  The sources in this
 * directory build both into the module and into a host program, so they take
 * no lock, print nothing and keep no global state.
 *
 * Context: everything here runs in process context, may sleep in the
 * environment's callbacks, and relies on its caller for serialisation.
 */
#ifndef TYPEPROF_RESOLVE_ENV_H
#define TYPEPROF_RESOLVE_ENV_H

#ifdef __KERNEL__
#include <linux/bitops.h>
#include <linux/errno.h>
#include <linux/hash.h>
#include <linux/kernel.h>
#include <linux/log2.h>
#include <linux/sort.h>
#include <linux/string.h>
#include <linux/types.h>
#else
#include "host-kernel.h"
#endif

/* For large locals in hot paths that are filled in before use.  Early 6.1 lacks it. */
#ifndef __uninitialized
#define __uninitialized
#endif

struct insn;

/**
 * struct tp_env - services that the analysis runs on
 * @alloc: zeroed memory, or NULL
 * @free: release what @alloc returned; NULL is ignored
 * @read: copy text or constant data, as it was before any probe patched it;
 *	returns 0 or -EFAULT.  @context is what the unit was created with.
 * @decode: the kernel's insn_decode() in 64-bit mode
 * @relax: called during long loops, to let others run
 */
struct tp_env {
	void *(*alloc)(size_t size);
	void (*free)(const void *memory);
	int (*read)(void *context, u64 address, void *buffer, size_t size);
	int (*decode)(struct insn *insn, const void *bytes, int size);
	void (*relax)(void);
};

/* Call this at each @step of a long loop. */
static inline void tp_pace(const struct tp_env *env, u32 step)
{
	if (step % 1024 == 0)
		env->relax();
}

#endif
