/* SPDX-License-Identifier: GPL-2.0 */
/* The profile's "line" records: samples by where in memory they were. */
#ifndef TYPEPROF_USER_PROFILE_TOUCH_H
#define TYPEPROF_USER_PROFILE_TOUCH_H

#include "base/util.h"

#define TP_PAIR_BYTES	128

/**
 * struct tp_touch - one sampled access
 * @pair: stands for TP_PAIR_BYTES of memory, within one recording
 * @time: in microseconds
 * @member: the member or the reason that it was charged to
 * @function: where the instruction is
 * @caller: the function that passed the member to that one, or NULL
 * @weight: the sample's period
 * @tick: how many samples of any kind its CPU had taken; it wraps
 * @task: stands for the thread; 0 is any CPU's idle task
 * @cpu: where it ran
 * @node: that CPU's NUMA node
 * @offset: in the pair
 * @width: bytes accessed
 * @writes: it writes, modifies or is atomic
 * @hitm: the hardware found the line modified in another core's cache
 * @remote: and that core was in another node
 */
struct tp_touch {
	u64 pair;
	u64 time;
	const struct tp_member *member;
	const char *function;
	const char *caller;
	u32 weight;
	u32 tick;
	u32 task;
	u32 cpu;
	u32 node;
	guint8 offset;
	guint8 width;
	bool writes;
	bool hitm;
	bool remote;
};

/* A thread that takes its data to another CPU does not contend with itself. */
static inline bool tp_are_rivals(const struct tp_touch *a, const struct tp_touch *b)
{
	return a->cpu != b->cpu && (a->task != b->task || !a->task);
}

struct tp_parser;

void tp_parse_touch(struct tp_parser *parser);

#endif
