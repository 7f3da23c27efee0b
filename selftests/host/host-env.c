// SPDX-License-Identifier: GPL-2.0
#include "host-env.h"

#include <asm/insn.h>
#include <malloc.h>

struct tp_host_usage tp_host_usage;

static void *host_alloc(size_t size)
{
	void *memory;

	if (++tp_host_usage.allocations == tp_host_usage.failing_allocation)
		return NULL;
	memory = calloc(1, size);
	tp_host_usage.bytes += malloc_usable_size(memory);
	tp_host_usage.peak_bytes = max(tp_host_usage.peak_bytes, tp_host_usage.bytes);
	return memory;
}

static void host_free(const void *memory)
{
	tp_host_usage.bytes -= malloc_usable_size((void *)memory);
	free((void *)memory);
}

static int host_read(void *context, u64 address, void *buffer, size_t size)
{
	const struct tp_region *region;

	for (region = context; region->size; region++) {
		u64 offset = address - region->address;

		if (offset < region->size && size <= region->size - offset) {
			memcpy(buffer, region->bytes + offset, size);
			return 0;
		}
	}
	return -EFAULT;
}

static int host_decode(struct insn *insn, const void *bytes, int size)
{
	tp_host_usage.decodes++;
	return insn_decode(insn, bytes, size, INSN_MODE_64);
}

static void host_yield(void)
{
	tp_host_usage.yields++;
}

const struct tp_env tp_host_env = {
	.alloc = host_alloc,
	.free = host_free,
	.read = host_read,
	.decode = host_decode,
	.relax = host_yield,
};
