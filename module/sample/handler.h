/* SPDX-License-Identifier: GPL-2.0 */
/* The overflow handlers: from perf's sample to the one that is counted. */
#ifndef TYPEPROF_SAMPLE_HANDLER_H
#define TYPEPROF_SAMPLE_HANDLER_H

#include "../live/sections.h"
#include "filter.h"
#include "pmu.h"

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

/**
 * struct tp_cpu_events - the context of one CPU's perf events
 * @gate: shared by all CPUs
 * @choice: how the hardware was set up, for tp_handle_pmu()
 * @accesses: watched since the last sample; only the handler uses it
 * @watched: the whole range on this CPU, if it needs no rotation
 * @events: more than one only for watchpoints
 */
struct tp_cpu_events {
	const struct tp_gate *gate;
	struct tp_pmu_choice choice;
	u64 accesses;
	struct tp_range watched;
	struct perf_event *events[HBP_NUM];
};

/* Context: the timer interrupt, an NMI and the debug exception, in that order. */
void tp_handle_timer(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs);
void tp_handle_pmu(struct perf_event *event, struct perf_sample_data *data,
		   struct pt_regs *regs);
void tp_handle_watch(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs);

/* How often perf has throttled a counter since the module was loaded. */
u64 tp_handler_throttles(void);

int tp_handler_init(void);
void tp_handler_exit(void);

#endif
