/* SPDX-License-Identifier: GPL-2.0 */
/* What kind of memory a data address points into, at the moment of a sample. */
#ifndef TYPEPROF_LIVE_REGION_H
#define TYPEPROF_LIVE_REGION_H

#include <linux/sched.h>
#include <linux/thread_info.h>

struct tp_btf;

enum tp_region_kind {
	TP_REGION_UNKNOWN,	/* there is no address */
	TP_REGION_OTHER,
	TP_REGION_USER,
	TP_REGION_STACK,
	TP_REGION_VARIABLE,	/* @id is its address */
	TP_REGION_PERCPU,	/* likewise, without a CPU's offset */
	/* The rest have an @offset. */
	TP_REGION_TASK,		/* at @offset of the current task */
	TP_REGION_PAGE,		/* at @offset of a struct page */
	TP_REGION_SLAB,		/* at @offset of an object of the cache @id */
};

/**
 * struct tp_region - an address without what differs from object to object
 * @id: as @kind says.  That of a cache is opaque, for the cache may be gone.
 * @offset: as @kind says
 * @object_size: of a slab cache
 * @kind: an enum tp_region_kind
 */
struct tp_region {
	u64 id;
	u16 offset;
	u16 object_size;
	u32 kind;
};

static inline bool tp_region_is_variable(const struct tp_region *region)
{
	return region->kind == TP_REGION_VARIABLE || region->kind == TP_REGION_PERCPU;
}

/* @btf is vmlinux's, which knows the slab allocator's private structs. */
int tp_region_init(const struct tp_btf *btf);
void tp_region_exit(void);

/* The BTF id of struct task_struct. */
u32 tp_region_task_type(void);

/* Those of the structs that overlay a struct page, from @nr 0 up to a 0. */
u32 tp_region_page_type(unsigned int nr);

static inline bool tp_is_task_stack(unsigned long address)
{
	return address - (unsigned long)current->stack < THREAD_SIZE;
}

/* @region must be zeroed.  Context: NMI, or with interrupts off. */
void tp_region_find(unsigned long address, struct tp_region *region);

/* See generation.h.  Context: likewise. */
u32 tp_region_generation(const struct tp_region *region);

#endif
