/* SPDX-License-Identifier: GPL-2.0 */
/* Watching a range of kernel memory with the debug registers. */
#ifndef TYPEPROF_SAMPLE_WATCH_H
#define TYPEPROF_SAMPLE_WATCH_H

#include <linux/hw_breakpoint.h>
#include <linux/module.h>

#include "live/sections.h"
#include "sample/event.h"

/**
 * struct tp_watch - a range that is safe to watch
 * @start: its address; for a per-CPU variable, without a CPU's offset
 * @length: in bytes; 0 once the module that it was in has gone
 * @turns: how many sets of debug registers it takes to cover it
 * @percpu: each CPU watches its own copy
 * @only_writes: reads raise no trap
 */
struct tp_watch {
	unsigned long start;
	u32 length;
	u32 turns;
	bool percpu;
	bool only_writes;
};

/*
 * Find and check @event's range.  Returns NULL, or why it cannot be watched.
 * Context: process.
 */
const char *tp_watch_locate(const struct tp_event *event, struct tp_watch *watch);

/* The part of that which knows the machine.  @percpu is as in struct tp_watch. */
const char *tp_why_unwatchable(unsigned long start, size_t length, bool percpu);

/*
 * The same for whole words that are watched without perf's knowledge, so it makes perf's
 * checks too.  The first must have succeeded.  Context: process.
 */
int tp_prepare_to_trap(void);
bool tp_may_trap(unsigned long start, size_t length);

/* Whether the range begins in @module's variables, per-CPU or not. */
bool tp_watch_is_in(const struct tp_watch *watch, const struct module *module);

/*
 * Set the address and length in @attr to the @nr'th aligned piece of the range.
 * Returns false if there are not that many.
 */
bool tp_watch_piece(const struct tp_watch *watch, unsigned int cpu, unsigned int nr,
		    struct perf_event_attr *attr);

#endif
