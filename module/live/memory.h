/* SPDX-License-Identifier: GPL-2.0 */
/* Memory that counts towards the figure in "status".  Context: process. */
#ifndef TYPEPROF_LIVE_MEMORY_H
#define TYPEPROF_LIVE_MEMORY_H

#include <linux/numa.h>
#include <linux/types.h>

/* Zeroed and aligned to a cache line if it is large; NULL without a warning. */
void *tp_alloc_node(size_t size, int node);
void *tp_alloc(size_t size);
void tp_free(const void *memory);

size_t tp_memory_in_use(void);

#endif
