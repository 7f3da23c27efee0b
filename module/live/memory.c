// SPDX-License-Identifier: GPL-2.0
#include <linux/atomic.h>
#include <linux/mm.h>
#include <linux/sizes.h>
#include <linux/slab.h>
#include <linux/vmalloc.h>

#include "live/memory.h"

/* Above this, kmalloc() would waste too much by rounding to a power of two. */
#define KMALLOC_LIMIT	SZ_32K

struct allocation {
	size_t size;
	u8 data[] __aligned(SMP_CACHE_BYTES);
};

static atomic_long_t in_use;

void *tp_alloc_node(size_t size, int node)
{
	struct allocation *allocation;

	size = struct_size(allocation, data, size);
	if (size > INT_MAX)
		return NULL;

	if (size <= KMALLOC_LIMIT) {
		size = kmalloc_size_roundup(size);
		allocation = kvzalloc_node(size, GFP_KERNEL | __GFP_NOWARN, node);
	} else if (node == NUMA_NO_NODE) {
		size = PAGE_ALIGN(size);
		allocation = __vmalloc(size, GFP_KERNEL | __GFP_NOWARN | __GFP_ZERO);
	} else {
		size = PAGE_ALIGN(size);
		allocation = vzalloc_node(size, node);
	}
	if (!allocation)
		return NULL;

	allocation->size = size;
	atomic_long_add(size, &in_use);
	return allocation->data;
}

void *tp_alloc(size_t size)
{
	return tp_alloc_node(size, NUMA_NO_NODE);
}

void tp_free(const void *memory)
{
	const struct allocation *allocation;

	if (!memory)
		return;

	allocation = memory - offsetof(struct allocation, data);
	atomic_long_sub(allocation->size, &in_use);
	kvfree(allocation);
}

size_t tp_memory_in_use(void)
{
	return atomic_long_read(&in_use);
}
