/* SPDX-License-Identifier: GPL-2.0 */
/* The source of samples.  Everything here runs in process context and sleeps. */
#ifndef TYPEPROF_SAMPLE_SAMPLER_H
#define TYPEPROF_SAMPLE_SAMPLER_H

#include <linux/types.h>

#define TP_EVENT_NAME_MAX	160

/**
 * struct tp_sampler_state - what is, or was last, being sampled
 * @event: the event in use, never "auto"; an address that the user typed into
 *	it is left out, so that it can go into a saved profile
 * @source: "timer", "pmu", "pebs", "ibs" or "watchpoint"
 * @freq: samples a second, or 0 if @period applies
 * @period: events per sample, or 0 if @freq applies
 * @throttled: times that perf paused a counter since the counts were reset
 * @scale: how many turns a watched range takes; weights are multiplied by it.
 *	It is 1 if nothing is scaled.
 * @enabled: samples are being taken
 * @exact: samples name the instruction that caused them
 * @data_source: samples carry the cache level, and latency for loads
 */
struct tp_sampler_state {
	char event[TP_EVENT_NAME_MAX];
	const char *source;
	u64 freq;
	u64 period;
	u64 throttled;
	u32 scale;
	bool enabled;
	bool exact;
	bool data_source;
};

struct seq_file;

void tp_sampler_get_state(struct tp_sampler_state *state);

/*
 * Print the state as "key: value" lines: enabled, event, source, exact, freq
 * or period, scale, throttled, and cpus, pid and cgroup if they are set.
 */
void tp_sampler_show(struct seq_file *file);

/* Whether lockdown allows the user to name addresses, as "resolve" does. */
bool tp_lockdown_allows_addresses(void);

#endif
