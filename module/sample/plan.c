// SPDX-License-Identifier: GPL-2.0
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/security.h>

#include "count/detail.h"
#include "live/kallsyms.h"
#include "sample/nmi-clock.h"
#include "sample/plan.h"

/* perf lengthens a shorter period of cpu-clock without a word. */
#define TIMER_MIN_PERIOD_NS	10000

/* Perhaps one operation in a hundred is a miss, so the default rate would find few. */
#define SPARSE_FACTOR		8

#define NR_CANDIDATES		3

/* What "auto" and "sharing" try, in this order. */
static const struct candidate {
	enum tp_event_kind kind;
	enum tp_precision precision;
} candidates[][NR_CANDIDATES] = {
	[TP_EVENT_AUTO] = {
		{ TP_EVENT_L1D_MISS, TP_ONLY_EXACT }, { TP_EVENT_CYCLES }, { TP_EVENT_CPU_CLOCK },
	},
	/* Exact cycles have no address, or lose it where a load overwrites its base. */
	[TP_EVENT_SHARING] = {
		{ TP_EVENT_LOAD_STORE }, { TP_EVENT_CYCLES, TP_ONLY_INEXACT },
		{ TP_EVENT_CPU_CLOCK },
	},
};

/* The most samples a second that the system allows. */
static unsigned int rate_limit(void)
{
	const int *limit = (int *)tp_kallsyms_lookup("sysctl_perf_event_sample_rate");

	return limit ? READ_ONCE(*limit) : NSEC_PER_SEC / TIMER_MIN_PERIOD_NS;
}

/* perf applies lockdown only to counters that user space opens. */
int tp_plan_check_lockdown(const struct tp_config *config)
{
	const struct tp_event *event = &config->event;

	if (security_locked_down(LOCKDOWN_PERF)) {
		pr_err("sampling the kernel is not allowed under confidentiality lockdown\n");
		return -EPERM;
	}
	/* The same rule that shuts the "resolve" file. */
	if (event->kind == TP_EVENT_WATCH && security_locked_down(LOCKDOWN_DEBUGFS)) {
		pr_err("event=%s: watchpoints are not allowed under lockdown\n", event->name);
		return -EPERM;
	}
	if (config->traps && security_locked_down(LOCKDOWN_DEBUGFS)) {
		pr_err("traps=1: watchpoints are not allowed under lockdown\n");
		return -EPERM;
	}
	return 0;
}

static int update_event(struct tp_plan *plan, const struct tp_event *event)
{
	const char *why = NULL;

	plan->kind = event->kind;
	plan->code = event->code;
	plan->watch = (struct tp_watch) {};
	plan->precision = TP_PREFER_EXACT;

	if (event->kind == TP_EVENT_WATCH)
		why = tp_watch_locate(event, &plan->watch);
	else if (event->kind == TP_EVENT_NMI_CLOCK && num_online_cpus() < 2)
		why = "one CPU samples another, so two must be online; use cpu-clock";
	if (why)
		pr_err("event=%s: %s\n", event->name, why);
	return why ? -EINVAL : 0;
}

static int update_cpus(struct tp_plan *plan, const struct cpumask *cpus)
{
	cpumask_copy(&plan->cpus, cpumask_empty(cpus) ? cpu_possible_mask : cpus);
	if (cpumask_intersects(&plan->cpus, cpu_online_mask))
		return 0;

	pr_err("cpus=%*pbl: none of these CPUs is online\n", cpumask_pr_args(cpus));
	return -EINVAL;
}

static int update_filter(struct tp_plan *plan, const struct tp_config *config,
			 unsigned int written, struct tp_filter *taken)
{
	if (written & TP_CONFIG_PID) {
		struct pid *process = tp_filter_get_process("pid", config->pid);

		if (IS_ERR(process))
			return PTR_ERR(process);
		taken->process = process;
		plan->filter.process = process;
	}
	if (written & TP_CONFIG_ANCESTOR) {
		struct pid *ancestor = tp_filter_get_process("children_of", config->ancestor);

		if (IS_ERR(ancestor))
			return PTR_ERR(ancestor);
		taken->ancestor = ancestor;
		plan->filter.ancestor = ancestor;
	}
	if (written & TP_CONFIG_CGROUP) {
		struct cgroup *cgroup = tp_filter_get_cgroup(config->cgroup);

		if (IS_ERR(cgroup))
			return PTR_ERR(cgroup);
		taken->cgroup = cgroup;
		plan->filter.cgroup = cgroup;
	}
	return 0;
}

/* An object, and where a member lies, are looked up only when the event is written. */
static int check_resumable(const struct tp_watch *watch, const struct tp_event *event)
{
	bool is_member = strchr(event->name, '.') && !strchr(event->symbol, '.');

	if (event->kind != TP_EVENT_WATCH || (!event->is_object && !is_member))
		return 0;
	if (watch->length && !tp_why_unwatchable(watch->start, watch->length, watch->percpu))
		return 0;
	pr_err("event=%s: what was watched is gone; write the event again\n", event->name);
	return -EINVAL;
}

int tp_plan_update(struct tp_plan *plan, const struct tp_config *config, unsigned int written,
		   struct tp_filter *taken)
{
	int err = tp_plan_check_lockdown(config);

	if (!err && written == TP_CONFIG_ENABLE)
		err = check_resumable(&plan->watch, &config->event);
	/* A watched symbol's module may have been reloaded while sampling was off. */
	if (written & TP_CONFIG_ENABLE && config->event.kind == TP_EVENT_WATCH &&
	    !config->event.is_object)
		written |= TP_CONFIG_EVENT;
	/* And CPUs may have left. */
	if (written & TP_CONFIG_ENABLE && config->event.kind == TP_EVENT_NMI_CLOCK)
		written |= TP_CONFIG_EVENT;

	if (!err && written & TP_CONFIG_EVENT)
		err = update_event(plan, &config->event);
	if (!err && written & TP_CONFIG_CPUS)
		err = update_cpus(plan, &config->cpus);
	if (!err)
		err = update_filter(plan, config, written, taken);
	if (!err && tp_details_prepare(config->details)) {
		pr_err("no memory for the tables of call_graph, per_process or objects\n");
		err = -ENOMEM;
	}

	plan->traps = config->traps;
	plan->period = config->period;
	plan->freq = config->freq;
	/* The kernel lowers its limit by itself; that must not refuse the default. */
	if (config->default_rate)
		plan->freq = min_t(u64, plan->freq, rate_limit());
	plan->sparse_freq = plan->freq;
	if (config->freq == TP_DEFAULT_FREQ)
		plan->sparse_freq = min_t(u64, TP_DEFAULT_FREQ * SPARSE_FACTOR, rate_limit());
	return err;
}

/* perf checks the rate only of counters that user space opens. */
static int check_rate(const struct tp_plan *plan)
{
	const char *advice = "; see kernel.perf_event_max_sample_rate";
	unsigned int limit = rate_limit();
	u64 min_period;

	if (plan->kind == TP_EVENT_CPU_CLOCK)
		limit = min_t(unsigned int, limit, NSEC_PER_SEC / TIMER_MIN_PERIOD_NS);
	if (plan->kind == TP_EVENT_NMI_CLOCK && limit > TP_NMI_CLOCK_MAX_FREQ) {
		limit = TP_NMI_CLOCK_MAX_FREQ;
		advice = "";
	}
	min_period = DIV_ROUND_UP(NSEC_PER_SEC, limit);

	if (plan->freq > limit) {
		pr_err("freq=%llu: above the limit of %u samples a second%s\n",
		       plan->freq, limit, advice);
		return -EINVAL;
	}
	if (tp_event_is_clock(plan->kind) && !plan->freq && plan->period < min_period) {
		pr_err("period=%llu: %s needs at least %llu ns to keep to the limit of %u samples a second%s\n",
		       plan->period, tp_event_kind_name(plan->kind), min_period, limit, advice);
		return -EINVAL;
	}
	return 0;
}

static const char *explain(const struct tp_plan *plan, int err)
{
	bool watch = plan->kind == TP_EVENT_WATCH;

	if (plan->kind == TP_EVENT_NMI_CLOCK && err == -EOPNOTSUPP)
		return "this kernel's count of NMIs was not found, and it is not safe without";

	switch (err) {
	case -ENODEV:
		return "this machine has no PMU (performance counters); use cpu-clock, nmi-clock or watch:";
	case -EBUSY:
		return watch ? "a debugger or perf holds the debug registers" :
			       "other users hold the performance counters";
	case -ENOENT:
	case -ENODATA:
	case -EOPNOTSUPP:
		return "this processor or hypervisor cannot sample it";
	case -ENXIO:
		return "the hypervisor hides a register that it needs";
	case -EINVAL:
		return watch ? "the kernel's entry code uses that memory" :
			       "the PMU does not support this event, or not at this period";
	case -ENOMEM:
		return "out of memory";
	default:
		return "perf refused it";
	}
}

static struct tp_session *open_checked(const struct tp_plan *plan, const struct tp_event *event,
				       bool last_resort)
{
	struct tp_session *session;
	const char *why;

	if (check_rate(plan))
		return ERR_PTR(-EINVAL);

	session = tp_session_create(plan, &why);
	if (!IS_ERR(session))
		return session;

	if (last_resort || PTR_ERR(session) == -ENOMEM)
		pr_err("event=%s: %s (%pe)%s%s\n", event->name, explain(plan, PTR_ERR(session)),
		       session, why ? "; " : "", why ?: "");
	return PTR_ERR(session) == -ENOMEM ? session : ERR_PTR(-EINVAL);
}

struct tp_session *tp_plan_open(struct tp_plan *plan, const struct tp_event *event)
{
	const struct candidate *list;
	struct tp_session *session;
	size_t i;

	if (!tp_event_is_choice(plan->kind))
		return open_checked(plan, event, true);

	list = candidates[plan->kind];
	for (i = 0; i < NR_CANDIDATES; i++) {
		plan->kind = list[i].kind;
		plan->precision = list[i].precision;
		session = open_checked(plan, event, i == NR_CANDIDATES - 1);
		if (session != ERR_PTR(-EINVAL))
			break;
	}
	return session;
}
