/* SPDX-License-Identifier: GPL-2.0 */
/* Counting samples: what the event sources hand over. */
#ifndef TYPEPROF_COUNT_COUNT_H
#define TYPEPROF_COUNT_COUNT_H

#include <linux/types.h>

#include "resolve/resolve.h"

struct pt_regs;

/* Where the hardware found the data. */
enum tp_level {
	TP_LEVEL_NONE,		/* it did not say */
	TP_LEVEL_L1,
	TP_LEVEL_LFB,
	TP_LEVEL_L2,
	TP_LEVEL_L3,
	TP_LEVEL_HITM,		/* in another core's modified line */
	TP_LEVEL_RAM,
	TP_LEVEL_REMOTE_CACHE,
	TP_LEVEL_REMOTE_HITM,
	TP_LEVEL_REMOTE_RAM,
	TP_LEVEL_OTHER,
	TP_NR_LEVELS,
};

/**
 * struct tp_sample - a kernel-mode sample, whichever event took it
 * @ip: the instruction reported
 * @weight: the events that it stands for
 * @address: the data address from the hardware, or 0
 * @watched: the address of the watchpoint that was hit, or 0.  The access
 *	touched the same aligned 8 bytes, but need not start at this one.
 * @regs: general registers as they were at @ip (for an exact sample: just
 *	after that instruction), or NULL if they belong to a later interrupt
 * @stack: the registers that the interrupt saved, from which the stack can be
 *	unwound, or NULL.  With PEBS and IBS they may be later than @ip.
 * @latency: in cycles, or 0.  It is kept only along with a @level.
 * @delivery: an enum tp_delivery: how @ip relates to the instruction to charge
 * @level: an enum tp_level
 * @is_trap: it is only to be put on record, by tp_record_trap()
 */
struct tp_sample {
	unsigned long ip;
	u64 weight;
	unsigned long address;
	unsigned long watched;
	const struct pt_regs *regs;
	struct pt_regs *stack;
	u32 latency;
	u8 delivery;
	u8 level;
	bool is_trap;
};

/*
 * Each sample goes to exactly one of these two, on the CPU that took it.  They
 * neither lock nor allocate.  Only the second may interrupt the first.
 * Samples in BPF programs, after interrupts were enabled or in typeprof's own
 * analysis need no care from the caller.
 *
 * Context: NMI, or with interrupts off.
 */
void tp_count_sample(const struct tp_sample *sample);
void tp_count_reason(enum tp_reason reason, u64 weight);

/* A write that a trap caught is no sample, and counts nowhere.  Context: as the first. */
void tp_record_trap(const struct tp_sample *write);

#endif
