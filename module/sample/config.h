/* SPDX-License-Identifier: GPL-2.0 */
/* What the user asked to sample: plain data, which holds no reference. */
#ifndef TYPEPROF_SAMPLE_CONFIG_H
#define TYPEPROF_SAMPLE_CONFIG_H

#include <linux/cpumask.h>

#include "sample/event.h"

#define TP_CGROUP_PATH_MAX	1024

/* Prime, so that sampling does not fall into step with the tick. */
#define TP_DEFAULT_FREQ		997

#define TP_CONFIG_ENABLE	BIT(0)
#define TP_CONFIG_RATE		BIT(1)
#define TP_CONFIG_EVENT		BIT(2)
#define TP_CONFIG_CPUS		BIT(3)
#define TP_CONFIG_PID		BIT(4)
#define TP_CONFIG_CGROUP	BIT(5)
#define TP_CONFIG_ANCESTOR	BIT(6)
#define TP_CONFIG_DETAIL(kind)	BIT(7 + (kind))
#define TP_CONFIG_DETAILS	GENMASK(9, 7)
#define TP_CONFIG_TRAPS		BIT(10)
#define TP_CONFIG_ALL		GENMASK(10, 0)
#define TP_CONFIG_RESET		BIT(11)

/**
 * struct tp_config - the parameters
 * @event: what to sample
 * @freq: samples a second, or 0 if @period applies
 * @period: events per sample, or 0 if @freq applies
 * @cpus: the CPUs to sample; empty for all
 * @pid: the process to sample, or 0 for all
 * @ancestor: the process whose descendants to sample, or 0 for all
 * @details: a bit for each enum tp_detail_kind to record
 * @cgroup: the path of the cgroup to sample; empty for all
 * @traps: look for the writers of shared lines with the debug registers
 * @enable: whether to sample at all
 * @reset: zero the counts; it matters only with TP_CONFIG_RESET
 * @default_rate: the user chose neither @freq nor @period
 */
struct tp_config {
	struct tp_event event;
	u64 freq;
	u64 period;
	struct cpumask cpus;
	pid_t pid;
	pid_t ancestor;
	unsigned int details;
	char cgroup[TP_CGROUP_PATH_MAX];
	bool traps;
	bool enable;
	bool reset;
	bool default_rate;
};

#endif
