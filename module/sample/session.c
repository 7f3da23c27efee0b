// SPDX-License-Identifier: GPL-2.0
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/cpu.h>
#include <linux/cpuhotplug.h>
#include <linux/slab.h>
#include <linux/workqueue.h>

#include "sample/nmi-clock.h"
#include "sample/session.h"
#include "sample/traps.h"

#define WATCH_TURN_MS	10

/**
 * struct tp_session - the counters of one plan
 * @plan: what they sample
 * @gate: what their handlers share
 * @counters: each CPU's; the hotplug lock protects their events
 * @hotplug: links the session to the hotplug state
 * @rotation: moves the debug registers along a long range
 * @turn: the part of that range being watched; likewise under the hotplug lock
 * @quality_lock: protects @quality, which a CPU that arrives may lower
 * @quality: of all counters so far
 * @why_refused: what the hardware lacks, if a CPU failed for that; under the hotplug lock
 * @established: creation is over, so a CPU that fails cannot undo it
 */
struct tp_session {
	struct tp_plan plan;
	struct tp_gate gate;
	struct tp_cpu_events __percpu *counters;
	struct hlist_node hotplug;
	struct delayed_work rotation;
	unsigned int turn;
	spinlock_t quality_lock;
	struct tp_quality quality;
	const char *why_refused;
	bool established;
};

static enum cpuhp_state hotplug_state;

static struct perf_event_attr sampling_attr(u64 freq, u64 period)
{
	return (struct perf_event_attr) {
		.size = sizeof(struct perf_event_attr),
		/* Multiplexing would lose samples without a trace. */
		.pinned = 1,
		.freq = !!freq,
		.sample_period = freq ?: period,
	};
}

static int open_event(struct tp_cpu_events *counter, unsigned int slot, unsigned int cpu,
		      struct perf_event_attr *attr, perf_overflow_handler_t handler, void *context)
{
	struct perf_event *event;

	event = perf_event_create_kernel_counter(attr, cpu, NULL, handler, context);
	if (IS_ERR(event))
		return PTR_ERR(event) == -ENOSPC ? -EBUSY : PTR_ERR(event);

	/* This is how a pinned event says that it found no counter free. */
	if (READ_ONCE(event->state) == PERF_EVENT_STATE_ERROR) {
		perf_event_release_kernel(event);
		return -EBUSY;
	}
	counter->events[slot] = event;
	return 0;
}

static void close_events(struct tp_cpu_events *counter)
{
	unsigned int slot;

	for (slot = 0; slot < HBP_NUM && counter->events[slot]; slot++) {
		perf_event_release_kernel(counter->events[slot]);
		counter->events[slot] = NULL;
	}
}

static void note_quality(struct tp_session *session, struct tp_quality counter)
{
	struct tp_quality *all = &session->quality;

	spin_lock(&session->quality_lock);
	if (all->mechanism != TP_MECHANISM_PMU) {
		all->mechanism = counter.mechanism;
		all->why_inexact = counter.why_inexact;
	}
	all->provides &= counter.provides;
	all->freq = max(all->freq, counter.freq);
	spin_unlock(&session->quality_lock);
}

static int open_timer(struct tp_session *session, struct tp_cpu_events *counter, unsigned int cpu)
{
	const struct tp_plan *plan = &session->plan;
	struct perf_event_attr attr = sampling_attr(plan->freq, plan->period);

	attr.type = PERF_TYPE_SOFTWARE;
	attr.config = PERF_COUNT_SW_CPU_CLOCK;
	note_quality(session,
		     (struct tp_quality) { TP_MECHANISM_TIMER, TP_HAS_REGISTERS, plan->freq });
	return open_event(counter, 0, cpu, &attr, tp_handle_timer, counter);
}

static int open_choice(struct tp_session *session, unsigned int cpu, unsigned int slot,
		       const struct tp_pmu_choice *choice, const char *why_inexact)
{
	struct tp_cpu_events *counter = per_cpu_ptr(session->counters, cpu);
	const struct tp_plan *plan = &session->plan;
	struct tp_quality quality = {
		.mechanism = choice->mechanism,
		.provides = choice->provides,
		.freq = tp_pmu_is_sparse(choice) ? plan->sparse_freq : plan->freq,
		.why_inexact = choice->mechanism == TP_MECHANISM_PMU ? why_inexact : NULL,
	};
	struct perf_event_attr attr = sampling_attr(quality.freq, plan->period);
	int err;

	counter->pmu[slot] = (struct tp_pmu_counter) { &session->gate, *choice };
	tp_pmu_set_attr(choice, &attr);
	err = open_event(counter, slot, cpu, &attr, tp_handle_pmu, &counter->pmu[slot]);
	if (!err)
		note_quality(session, quality);
	return err;
}

/* Take the first choice that perf accepts.  @why tells why none is exact, if so. */
static int open_from_menu(struct tp_session *session, unsigned int cpu, unsigned int slot,
			  const struct tp_pmu_menu *menu, const char *why)
{
	enum tp_precision precision = session->plan.precision;
	const struct tp_pmu_choice *choice;
	int err = -EOPNOTSUPP;

	if (precision == TP_ONLY_INEXACT)
		why = "an interrupt finds more data addresses than an exact sample would";
	for (choice = menu->choices; choice < menu->choices + menu->nr; choice++) {
		bool exact = choice->mechanism != TP_MECHANISM_PMU;

		if (precision == (exact ? TP_ONLY_INEXACT : TP_ONLY_EXACT))
			continue;
		err = open_choice(session, cpu, slot, choice, why);
		if (!err || err == -ENOMEM)
			return err;
		if (exact)
			why = err == -EBUSY ? "other users hold the counters that are exact" :
					      "perf refused the exact event, or its period";
	}
	if (err != -EBUSY && err != -EINVAL)
		session->why_refused = why;
	return err;
}

static int open_pmu(struct tp_session *session, unsigned int cpu)
{
	struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS];
	const struct tp_plan *plan = &session->plan;
	unsigned int slot, nr;
	struct tp_pmu pmu;
	int err;

	err = tp_pmu_probe(cpu, &pmu);
	if (err)
		return err;

	nr = tp_pmu_choose(&pmu, plan->kind, plan->code, menus);
	for (slot = 0; slot < nr && !err; slot++)
		err = open_from_menu(session, cpu, slot, &menus[slot],
				     tp_pmu_why_inexact(&pmu, plan->kind));
	return err;
}

/* Point @cpu's debug registers at the part of the range for @turn. */
static int aim_watchpoints(struct tp_session *session, unsigned int cpu, unsigned int turn)
{
	struct tp_cpu_events *counter = per_cpu_ptr(session->counters, cpu);
	unsigned int slot;
	int err = 0;

	for (slot = 0; slot < HBP_NUM && counter->events[slot] && !err; slot++) {
		struct perf_event_attr attr = counter->events[slot]->attr;

		attr.disabled = !tp_watch_piece(&session->plan.watch, cpu,
						turn * HBP_NUM + slot, &attr);
		err = modify_user_hw_breakpoint(counter->events[slot], &attr);
	}
	return err;
}

static int open_watch(struct tp_session *session, struct tp_cpu_events *counter, unsigned int cpu)
{
	const struct tp_watch *watch = &session->plan.watch;
	struct perf_event_attr attr;
	unsigned int slot;
	int err = 0;

	/* The period stays 1: the handler must see each hit to drop the doubles. */
	hw_breakpoint_init(&attr);
	attr.bp_type = watch->only_writes ? HW_BREAKPOINT_W : HW_BREAKPOINT_RW;
	note_quality(session, (struct tp_quality) { TP_MECHANISM_WATCHPOINT, TP_HAS_REGISTERS });
	if (watch->turns == 1 && tp_watch_piece(watch, cpu, 0, &attr))
		counter->watched = (struct tp_range) { attr.bp_addr, watch->length };
	for (slot = 0; slot < HBP_NUM && !err && tp_watch_piece(watch, cpu, slot, &attr); slot++)
		err = open_event(counter, slot, cpu, &attr, tp_handle_watch, counter);

	return err || !session->turn ? err : aim_watchpoints(session, cpu, session->turn);
}

/* All CPUs watch the same part, so that sharing between them still shows. */
static void rotate_watchpoints(struct work_struct *work)
{
	struct tp_session *session = container_of(work, struct tp_session, rotation.work);
	unsigned int cpu;

	cpus_read_lock();
	session->turn = (session->turn + 1) % session->plan.watch.turns;
	for_each_online_cpu(cpu)
		aim_watchpoints(session, cpu, session->turn);
	cpus_read_unlock();

	schedule_delayed_work(&session->rotation, msecs_to_jiffies(WATCH_TURN_MS));
}

/* The kernel refuses some addresses.  Find out now, and end at the first turn. */
static int try_all_turns(struct tp_session *session)
{
	unsigned int cpu, turn = session->plan.watch.turns;
	int err = 0;

	cpus_read_lock();
	cpu = cpumask_first_and(&session->plan.cpus, cpu_online_mask);
	while (cpu < nr_cpu_ids && turn-- && !err)
		err = aim_watchpoints(session, cpu, turn);
	cpus_read_unlock();
	return err;
}

static bool rotates(const struct tp_session *session)
{
	return session->plan.kind == TP_EVENT_WATCH && session->plan.watch.turns > 1;
}

static bool sends_nmis(const struct tp_session *session)
{
	return session->plan.kind == TP_EVENT_NMI_CLOCK;
}

static int create_nmi_clock(struct tp_session *session)
{
	const struct tp_plan *plan = &session->plan;

	note_quality(session,
		     (struct tp_quality) { TP_MECHANISM_NMI, TP_HAS_REGISTERS, plan->freq });
	return tp_nmi_clock_create(&session->gate, &plan->cpus,
				   plan->freq ? NSEC_PER_SEC / plan->freq : plan->period);
}

static int open_events(struct tp_session *session, struct tp_cpu_events *counter, unsigned int cpu)
{
	counter->gate = &session->gate;
	switch (session->plan.kind) {
	case TP_EVENT_CPU_CLOCK:
		return open_timer(session, counter, cpu);
	case TP_EVENT_WATCH:
		return open_watch(session, counter, cpu);
	default:
		return open_pmu(session, cpu);
	}
}

static int start_sampling(struct tp_session *session, unsigned int cpu)
{
	struct tp_cpu_events *counter = per_cpu_ptr(session->counters, cpu);
	int err = 0;

	if (sends_nmis(session))
		tp_nmi_clock_cpu_arrives(cpu);
	else if (cpumask_test_cpu(cpu, &session->plan.cpus))
		err = open_events(session, counter, cpu);
	if (err)
		close_events(counter);
	return err;
}

static int set_traps(struct tp_session *session, unsigned int cpu)
{
	int err;

	if (!tp_sets_traps(&session->plan) || !cpumask_test_cpu(cpu, &session->plan.cpus))
		return 0;
	err = tp_traps_cpu_arrives(cpu);
	if (err)
		session->why_refused = "traps=1 needs all the debug registers, and a debugger or perf holds some";
	return err;
}

static int cpu_leaves(unsigned int cpu, struct hlist_node *node)
{
	struct tp_session *session = hlist_entry(node, struct tp_session, hotplug);

	if (tp_sets_traps(&session->plan))
		tp_traps_cpu_leaves(cpu);
	if (sends_nmis(session))
		tp_nmi_clock_cpu_leaves(cpu);
	else
		close_events(per_cpu_ptr(session->counters, cpu));
	return 0;
}

/* A counter does not survive its CPU going offline, so each arrival gets new ones. */
static int cpu_arrives(unsigned int cpu, struct hlist_node *node)
{
	struct tp_session *session = hlist_entry(node, struct tp_session, hotplug);
	int err = start_sampling(session, cpu) ?: set_traps(session, cpu);

	if (!err)
		return 0;
	if (!READ_ONCE(session->established)) {
		cpu_leaves(cpu, node);
		return err;
	}
	/* A profiler is no reason to keep a CPU offline. */
	pr_warn("CPU %u is not being sampled as was asked: %pe\n", cpu, ERR_PTR(err));
	return 0;
}

struct tp_session *tp_session_create(const struct tp_plan *plan, const char **why)
{
	struct tp_session *session;
	int err = -ENOMEM;

	*why = NULL;
	session = kzalloc(sizeof(*session), GFP_KERNEL);
	if (!session)
		return ERR_PTR(err);
	session->counters = alloc_percpu(struct tp_cpu_events);
	if (!session->counters)
		goto free_session;

	session->plan = *plan;
	session->gate = (struct tp_gate) {
		.filter = plan->filter,
		.measures_time = tp_event_is_clock(plan->kind) || plan->kind == TP_EVENT_CYCLES,
		.watch_period = plan->period ?: 1,
		.watch_turns = plan->watch.turns,
	};
	session->quality.provides = U32_MAX;
	spin_lock_init(&session->quality_lock);
	INIT_DELAYED_WORK(&session->rotation, rotate_watchpoints);

	err = tp_sets_traps(plan) ? tp_traps_create(&session->gate) : 0;
	if (err) {
		*why = err == -ENOENT ? "traps=1 cannot work in this kernel" : NULL;
		goto free_counters;
	}

	err = sends_nmis(session) ? create_nmi_clock(session) : 0;
	if (err)
		goto destroy_traps;

	err = cpuhp_state_add_instance(hotplug_state, &session->hotplug);
	if (err) {
		*why = session->why_refused;
		goto destroy_clock;
	}
	WRITE_ONCE(session->established, true);

	err = rotates(session) ? try_all_turns(session) : 0;
	if (!err)
		return session;

	cpuhp_state_remove_instance(hotplug_state, &session->hotplug);
destroy_clock:
	if (sends_nmis(session))
		tp_nmi_clock_destroy();
destroy_traps:
	if (tp_sets_traps(plan))
		tp_traps_destroy();
free_counters:
	free_percpu(session->counters);
free_session:
	kfree(session);
	return ERR_PTR(err);
}

void tp_session_begin_counting(struct tp_session *session)
{
	WRITE_ONCE(session->gate.open, true);
	if (rotates(session))
		schedule_delayed_work(&session->rotation, msecs_to_jiffies(WATCH_TURN_MS));
}

void tp_session_destroy(struct tp_session *session)
{
	WRITE_ONCE(session->gate.open, false);
	cancel_delayed_work_sync(&session->rotation);
	cpuhp_state_remove_instance(hotplug_state, &session->hotplug);
	if (sends_nmis(session))
		tp_nmi_clock_destroy();
	if (tp_sets_traps(&session->plan))
		tp_traps_destroy();
	free_percpu(session->counters);
	kfree(session);
}

struct tp_quality tp_session_quality(struct tp_session *session)
{
	struct tp_quality quality;

	spin_lock(&session->quality_lock);
	quality = session->quality;
	spin_unlock(&session->quality_lock);
	return quality;
}

int tp_sessions_init(void)
{
	int state, err;

	err = tp_pmu_handler_init();
	if (err)
		return err;

	state = cpuhp_setup_state_multi(CPUHP_AP_ONLINE_DYN, KBUILD_MODNAME ":online",
					cpu_arrives, cpu_leaves);
	if (state < 0) {
		tp_pmu_handler_exit();
		return state;
	}
	hotplug_state = state;
	return 0;
}

void tp_sessions_exit(void)
{
	cpuhp_remove_multi_state(hotplug_state);
	tp_pmu_handler_exit();
}
