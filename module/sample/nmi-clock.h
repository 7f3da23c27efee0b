/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The event "nmi-clock": a timer on one CPU sends the NMI that samples another, so
 * that a machine without a PMU sees code that runs with interrupts off.  There is
 * only one such clock.  Context: process; the caller serialises calls.
 */
#ifndef TYPEPROF_SAMPLE_NMI_CLOCK_H
#define TYPEPROF_SAMPLE_NMI_CLOCK_H

#include "sample/handler.h"

/* An NMI costs a virtual machine several microseconds, and nothing holds it back. */
#define TP_NMI_CLOCK_MAX_FREQ	20000

/*
 * Prepare to sample each of @cpus every @period nanoseconds on average.  Both pointers
 * must outlive the clock.  Fails with -EOPNOTSUPP on a kernel whose count of NMIs
 * cannot be found.
 */
int tp_nmi_clock_create(const struct tp_gate *gate, const struct cpumask *cpus, u64 period);
/* All CPUs must have left.  No NMI of the clock's is running or on its way afterwards. */
void tp_nmi_clock_destroy(void);

/* For each online CPU, sampled or not.  Context: that CPU's hotplug thread. */
void tp_nmi_clock_cpu_arrives(unsigned int cpu);
void tp_nmi_clock_cpu_leaves(unsigned int cpu);

#endif
