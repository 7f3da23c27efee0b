// SPDX-License-Identifier: GPL-2.0
#include "sample/parts.h"

void tp_config_copy(struct tp_config *to, const struct tp_config *from, unsigned int parts)
{
	unsigned int details = (parts & TP_CONFIG_DETAILS) / TP_CONFIG_DETAIL(0);

	if (parts & TP_CONFIG_ENABLE)
		to->enable = from->enable;
	if (parts & TP_CONFIG_RATE) {
		to->freq = from->freq;
		to->period = from->period;
		to->default_rate = from->default_rate;
	}
	if (parts & TP_CONFIG_EVENT)
		to->event = from->event;
	if (parts & TP_CONFIG_CPUS)
		cpumask_copy(&to->cpus, &from->cpus);
	if (parts & TP_CONFIG_PID)
		to->pid = from->pid;
	if (parts & TP_CONFIG_ANCESTOR)
		to->ancestor = from->ancestor;
	if (parts & TP_CONFIG_CGROUP)
		strscpy(to->cgroup, from->cgroup, sizeof(to->cgroup));
	if (parts & TP_CONFIG_TRAPS)
		to->traps = from->traps;
	to->details = (to->details & ~details) | (from->details & details);
}

void tp_plan_copy(struct tp_plan *to, const struct tp_plan *from, unsigned int parts)
{
	struct tp_filter old = to->filter;

	if (parts & TP_CONFIG_RATE) {
		to->freq = from->freq;
		to->sparse_freq = from->sparse_freq;
		to->period = from->period;
	}
	if (parts & TP_CONFIG_EVENT) {
		to->kind = from->kind;
		to->code = from->code;
		to->watch = from->watch;
		to->precision = from->precision;
	}
	if (parts & TP_CONFIG_CPUS)
		cpumask_copy(&to->cpus, &from->cpus);
	if (parts & TP_CONFIG_TRAPS)
		to->traps = from->traps;
	if (parts & TP_CONFIG_PID)
		to->filter.process = from->filter.process;
	if (parts & TP_CONFIG_ANCESTOR)
		to->filter.ancestor = from->filter.ancestor;
	if (parts & TP_CONFIG_CGROUP)
		to->filter.cgroup = from->filter.cgroup;
	tp_filter_hold(&to->filter);
	tp_filter_put(&old);
}

bool tp_counts_the_same(const struct tp_config *a, const struct tp_plan *plan_a,
			const struct tp_config *b, const struct tp_plan *plan_b)
{
	return !strcmp(a->event.name, b->event.name) && a->details == b->details &&
	       plan_a->kind == plan_b->kind && plan_a->watch.start == plan_b->watch.start &&
	       plan_a->filter.process == plan_b->filter.process &&
	       plan_a->filter.ancestor == plan_b->filter.ancestor &&
	       plan_a->filter.cgroup == plan_b->filter.cgroup &&
	       cpumask_equal(&plan_a->cpus, &plan_b->cpus);
}
