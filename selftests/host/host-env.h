/* SPDX-License-Identifier: GPL-2.0 */
/* The analysis's environment in a host program. */
#ifndef TYPEPROF_HOST_ENV_H
#define TYPEPROF_HOST_ENV_H

#include "resolve/env.h"

/* A unit's context is an array of these that ends with a size of 0. */
struct tp_region {
	u64 address;
	size_t size;
	const void *bytes;
};

/**
 * struct tp_host_usage - what the analysis has asked of the environment
 * @bytes: allocated now
 * @peak_bytes: the most that ever was
 * @allocations: calls to allocate
 * @failing_allocation: for tests to set: the call that fails, counted from 1
 * @decodes: instructions decoded
 * @yields: offers to yield
 */
struct tp_host_usage {
	size_t bytes;
	size_t peak_bytes;
	u64 allocations;
	u64 failing_allocation;
	u64 decodes;
	u64 yields;
};

extern const struct tp_env tp_host_env;
extern struct tp_host_usage tp_host_usage;

#endif
