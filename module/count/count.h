/* SPDX-License-Identifier: GPL-2.0 */
/* Counting samples: what the event sources hand over, and how to start over. */
#ifndef TYPEPROF_COUNT_COUNT_H
#define TYPEPROF_COUNT_COUNT_H

#include <linux/types.h>

#include "resolve/resolve.h"

struct pt_regs;

/* Why a sample is charged to no instruction. */
enum tp_miss {
	TP_MISS_USER,
	TP_MISS_IDLE,
	TP_MISS_GUEST,
	TP_MISS_NESTED,		/* it interrupted the handler itself */
	TP_MISS_NO_IP,		/* the hardware named no instruction */
	/* The counting code finds the rest by itself. */
	TP_MISS_PROFILER,
	TP_MISS_TABLE_FULL,
	TP_NR_MISSES,
};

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
 * @skid: an enum tp_delivery: how @ip relates to the instruction to charge
 * @level: an enum tp_level
 */
struct tp_sample {
	unsigned long ip;
	u64 weight;
	unsigned long address;
	unsigned long watched;
	const struct pt_regs *regs;
	struct pt_regs *stack;
	u32 latency;
	u8 skid;
	u8 level;
};

/*
 * Each sample goes to exactly one of these two, on the CPU that took it.  They
 * neither lock nor allocate.  Only TP_MISS_NESTED may interrupt one of them.
 * Samples in BPF programs, after interrupts were enabled or in typeprof's own
 * analysis need no care from the caller.
 *
 * Context: NMI, or with interrupts off.
 */
void tp_count_sample(const struct tp_sample *sample);
void tp_count_miss(enum tp_miss miss, u64 weight);

/*
 * Zero all counts.  Sampling may go on meanwhile.
 * Context: process, with the update lock held.
 */
void tp_count_reset(void);

/* What tp_count_init() allocates for each of its @max_sites, at most. */
size_t tp_count_bytes_per_site(void);

/* No sample may arrive before the first or after the start of the second. */
int tp_count_init(unsigned int max_sites);
void tp_count_exit(void);

#define TP_MAX_SITES_DEFAULT	40000
#define TP_MAX_SITES_MIN	16
#define TP_MAX_SITES_MAX	(1 << 22)

#endif
