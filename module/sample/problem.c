// SPDX-License-Identifier: GPL-2.0
/* Why an event that opened without complaint yields next to nothing. */
#include "sample/sampler.h"

/* Before this, having no samples means nothing. */
#define PATIENCE_MS		500
/* Likewise for a share of fewer than these. */
#define MIN_DISCARDED		100
#define DISCARDED_PER_KEPT	9

static const char *why_silent(const struct tp_sampler_status *status)
{
	const struct tp_config *config = &status->config;

	if (config->pid || config->ancestor || *config->cgroup)
		return "no task that the filters admit has run, or caused the event";
	if (status->kind == TP_EVENT_WATCH)
		return status->period > 1 ?
		       "no CPU has accessed the watched range as often as the period" :
		       "nothing has accessed the watched range";
	if (status->kind == TP_EVENT_NMI_CLOCK)
		return "no NMI has arrived: fewer than two CPUs are online, the period is very long, or the hypervisor drops NMIs";
	if (status->period)
		return "the counter has never overflowed, so the period may be too long; set a frequency instead";
	if (status->kind == TP_EVENT_CPU_CLOCK)
		return "the timer has never fired: the sampled CPUs are offline, or the frequency is very low";
	if (status->kind == TP_EVENT_RAW)
		return "the counter has never overflowed: this processor may lack that code, or PEBS for it";
	if (tp_pmu_is_virtual())
		return "the counter has never overflowed: the hypervisor may not really count this event; cpu-clock needs no PMU";
	return "the counter has never overflowed; typeprof-dump --check tells whether it can";
}

const char *tp_sampler_problem(const struct tp_sampler_status *status, u64 samples, u64 discarded)
{
	if (!samples)
		return ktime_to_ms(status->duration) >= PATIENCE_MS ? why_silent(status) : NULL;
	if (discarded < MIN_DISCARDED)
		return NULL;
	if (discarded >= samples)
		return "all samples were discarded: the workload never causes the event, or the hardware reports no data source";
	if (discarded > (samples - discarded) * DISCARDED_PER_KEPT)
		return "over 90% of the samples were discarded: this processor cannot select the event, so it is picked from all loads or operations; raise the frequency for more";
	return NULL;
}
