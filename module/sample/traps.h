/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A store does not stall, so it is seldom sampled, and no clock sees it while every
 * CPU has interrupts off.  Traps find such writers: each CPU's debug registers visit
 * the suspects in turn, and put the first few writes on record.  There is one set of
 * traps at most, since it takes all the registers.
 *
 * Context: process; the caller serialises calls.
 */
#ifndef TYPEPROF_SAMPLE_TRAPS_H
#define TYPEPROF_SAMPLE_TRAPS_H

#include "sample/handler.h"

/* @gate must outlive them.  Returns 0, -ENOMEM or -ENOENT. */
int tp_traps_create(const struct tp_gate *gate);
/* After every CPU has left. */
void tp_traps_destroy(void);

/* Context: a hotplug callback on @cpu.  Fails as perf does; -ENOSPC if others hold a register. */
int tp_traps_cpu_arrives(unsigned int cpu);
/* Likewise.  No handler is running there when this returns. */
void tp_traps_cpu_leaves(unsigned int cpu);

#endif
