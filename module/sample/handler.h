/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The overflow handlers: from perf's sample to the one that is counted.  Nothing
 * here locks, allocates or writes what another CPU writes.
 */
#ifndef TYPEPROF_SAMPLE_HANDLER_H
#define TYPEPROF_SAMPLE_HANDLER_H

#include "count/lines.h"
#include "count/table.h"
#include "live/sections.h"
#include "sample/filter.h"
#include "sample/x86/pmu.h"

/**
 * struct tp_gate - what all CPUs' handlers read, and none writes
 * @filter: whose samples count; its references are borrowed
 * @open: samples count; false while counters are only being tried out
 * @measures_time: the event goes on while a CPU idles
 * @watch_period: accesses per sample
 * @watch_turns: each access stands for this many
 */
struct tp_gate {
	struct tp_filter filter;
	bool open;
	bool measures_time;
	u64 watch_period;
	u32 watch_turns;
};

/* The context of one hardware counter, and how it was set up. */
struct tp_pmu_counter {
	const struct tp_gate *gate;
	struct tp_pmu_choice choice;
};

/**
 * struct tp_cpu_events - the context of one CPU's perf events
 * @gate: shared by all CPUs
 * @accesses: watched since the last sample; only the handler uses it
 * @watched: the whole range on this CPU, if it needs no rotation
 * @events: a timer, or some counters or watchpoints
 * @pmu: for those that are counters
 */
struct tp_cpu_events {
	const struct tp_gate *gate;
	u64 accesses;
	struct tp_range watched;
	struct perf_event *events[HBP_NUM];
	struct tp_pmu_counter pmu[TP_PMU_MAX_COUNTERS];
};

/* Context: the timer interrupt, an NMI and the debug exception, in that order. */
void tp_handle_timer(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs);
void tp_handle_pmu(struct perf_event *event, struct perf_sample_data *data,
		   struct pt_regs *regs);
void tp_handle_watch(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs);

/* Put the write that raised this debug exception on record, uncounted; see traps.h. */
void tp_take_trap(struct perf_event *event, struct pt_regs *regs);

/* What tp_handle_pmu() needs.  Context: process; the first, on @cpu. */
int tp_pmu_probe(unsigned int cpu, struct tp_pmu *pmu);
bool tp_pmu_is_virtual(void);
int tp_pmu_handler_init(void);
void tp_pmu_handler_exit(void);

/* The rest is what the handlers share, in their context. */

/* perf's mark in hw.interrupts, which it keeps to itself. */
#define PERF_THROTTLED		(~0ULL)

/* A sample is being counted on this CPU. */
DECLARE_PER_CPU(bool, tp_counting);

/* @event is NULL if the sample is not perf's. */
static __always_inline bool tp_admit(const struct tp_gate *gate, const struct perf_event *event)
{
	if (unlikely(!READ_ONCE(gate->open)))
		return false;

	tp_lines_tick();
	/* The limit is per tick, so perf throttles any CPU that idles without one. */
	if (event && unlikely(event->hw.interrupts == PERF_THROTTLED) && !is_idle_task(current))
		this_cpu_inc(tp_totals.throttles);
	return tp_filter_admits_current(&gate->filter);
}

/* Returns false, without calling @take, if this handler has interrupted another. */
static __always_inline bool tp_unless_nested(void (*take)(const struct tp_sample *sample),
					     const struct tp_sample *sample)
{
	/* An NMI between the test and the write is over before we go on. */
	if (unlikely(this_cpu_read(tp_counting)))
		return false;
	this_cpu_write(tp_counting, true);
	take(sample);
	this_cpu_write(tp_counting, false);
	return true;
}

static __always_inline void tp_count_unless_nested(const struct tp_sample *sample)
{
	if (!tp_unless_nested(tp_count_sample, sample))
		tp_count_reason(TP_REASON_NESTED, sample->weight);
}

/* The idle task also lends its stack to interrupts, which do real work. */
static __always_inline bool tp_interrupted_idle(void)
{
	return is_idle_task(current) && hardirq_count() == HARDIRQ_OFFSET &&
	       !in_serving_softirq();
}

static __always_inline void tp_count_interrupt(const struct tp_gate *gate, struct pt_regs *regs,
					       const struct tp_sample *sample)
{
	/* KVM keeps this flag set until it has taken the interrupt that ended a guest's run. */
	if (unlikely(current->flags & PF_VCPU))
		tp_count_reason(TP_REASON_GUEST, sample->weight);
	else if (user_mode(regs))
		tp_count_reason(TP_REASON_USER, sample->weight);
	else if (tp_interrupted_idle() && gate->measures_time)
		tp_count_reason(TP_REASON_IDLE, sample->weight);
	else
		tp_count_unless_nested(sample);
}

#endif
