// SPDX-License-Identifier: GPL-2.0
/* Nothing here locks, allocates or writes what another CPU writes. */
#include <asm/nmi.h>
#include <asm/special_insns.h>

#include "../count/lines.h"
#include "handler.h"
#include "string-trap.h"

/* perf's mark in hw.interrupts, which it keeps to itself. */
#define PERF_THROTTLED		(~0ULL)

/* In orig_ax, which each exception sets to -1 and none in kernel mode reads. */
#define TRAP_SEEN		(-2UL)

/**
 * struct handler_state - one CPU's
 * @nmi_regs: what the NMI in progress interrupted
 * @throttles: times that perf paused a counter
 * @busy: a sample is being counted
 */
struct handler_state {
	struct pt_regs *nmi_regs;
	u64 throttles;
	bool busy;
};

static DEFINE_PER_CPU(struct handler_state, tp_handler_state);

/* The idle task also lends its stack to interrupts, which do real work. */
static __always_inline bool interrupted_idle(void)
{
	return is_idle_task(current) && hardirq_count() == HARDIRQ_OFFSET &&
	       !in_serving_softirq();
}

static __always_inline bool admit(const struct tp_gate *gate, const struct perf_event *event)
{
	if (unlikely(!READ_ONCE(gate->open)))
		return false;

	tp_lines_tick();
	/* The limit is per tick, so perf throttles any CPU that idles without one. */
	if (unlikely(event->hw.interrupts == PERF_THROTTLED) && !is_idle_task(current))
		this_cpu_inc(tp_handler_state.throttles);
	return tp_filter_admits_current(&gate->filter);
}

static __always_inline void count(const struct tp_sample *sample)
{
	/* An NMI between the test and the write is over before we go on. */
	if (unlikely(this_cpu_read(tp_handler_state.busy))) {
		tp_count_miss(TP_MISS_NESTED, sample->weight);
		return;
	}
	this_cpu_write(tp_handler_state.busy, true);
	tp_count_sample(sample);
	this_cpu_write(tp_handler_state.busy, false);
}

static __always_inline void count_interrupt(const struct tp_gate *gate, struct pt_regs *regs,
					    const struct tp_sample *sample)
{
	/* KVM keeps this flag set until it has taken the interrupt that ended a guest's run. */
	if (unlikely(current->flags & PF_VCPU))
		tp_count_miss(TP_MISS_GUEST, sample->weight);
	else if (user_mode(regs))
		tp_count_miss(TP_MISS_USER, sample->weight);
	else if (interrupted_idle() && gate->measures_time)
		tp_count_miss(TP_MISS_IDLE, sample->weight);
	else
		count(sample);
}

void tp_handle_timer(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs)
{
	const struct tp_cpu_events *counter = event->overflow_handler_context;
	const struct tp_sample sample = {
		.ip = regs->ip,
		.weight = data->period,
		.regs = regs,
		.stack = regs,
		.skid = TP_DELIVERY_TIMER,
	};

	if (admit(counter->gate, event))
		count_interrupt(counter->gate, regs, &sample);
}

/* PEBS and IBS pass on a copy of the registers, altered to suit their record. */
static struct pt_regs *interrupted_regs(const struct tp_cpu_events *counter, struct pt_regs *regs)
{
	if (counter->choice.mechanism != TP_MECHANISM_PMU)
		regs = in_nmi() ? this_cpu_read(tp_handler_state.nmi_regs) : NULL;
	return regs && !user_mode(regs) ? regs : NULL;
}

void tp_handle_pmu(struct perf_event *event, struct perf_sample_data *data,
		   struct pt_regs *regs)
{
	const struct tp_cpu_events *counter = event->overflow_handler_context;
	const struct tp_pmu_record record = {
		.valid = data->sample_flags,
		.address = data->addr,
		.latency = data->weight.full,
		.source = data->data_src.val,
		.exact = regs->flags & PERF_EFLAGS_EXACT,
	};
	struct tp_sample sample = {
		.ip = regs->ip,
		.weight = data->period,
		.regs = regs,
		.stack = interrupted_regs(counter, regs),
	};

	if (!admit(counter->gate, event))
		return;

	switch (tp_pmu_read(&counter->choice, &record, &sample)) {
	case TP_PMU_COUNT:
		count_interrupt(counter->gate, regs, &sample);
		break;
	case TP_PMU_NO_IP:
		tp_count_miss(TP_MISS_NO_IP, sample.weight);
		break;
	case TP_PMU_DISCARD:
		break;
	}
}

/* A copy within the range makes two accesses, but raises one exception. */
static void count_operands(struct tp_range range, struct tp_sample *sample)
{
	struct tp_sample source = *sample;
	bool reads = tp_blame_string(range, true, &source);

	if (reads)
		count(&source);
	if (tp_blame_string(range, false, sample) || !reads)
		count(sample);
}

void tp_handle_watch(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs)
{
	struct tp_cpu_events *counter = event->overflow_handler_context;
	const struct tp_gate *gate = counter->gate;
	struct tp_sample sample = {
		.ip = regs->ip,
		.weight = gate->watch_period * gate->watch_turns,
		.watched = event->attr.bp_addr,
		.regs = regs,
		.stack = regs,
		.skid = TP_DELIVERY_TRAP,
	};
	unsigned long cr2;

	/*
	 * An access that spans two debug registers raises one exception, which
	 * calls us twice.  Only its frame tells that from two accesses.
	 */
	if (user_mode(regs) || regs->orig_ax == TRAP_SEEN)
		return;
	regs->orig_ax = TRAP_SEEN;

	if (!admit(gate, event) || ++counter->accesses < gate->watch_period)
		return;
	counter->accesses = 0;

	/*
	 * We may have interrupted a page fault that has yet to read its address, and
	 * our own reads may fault.  The kernel keeps CR2 only across a real NMI.
	 */
	cr2 = read_cr2();
	if (counter->watched.size)
		count_operands(counter->watched, &sample);
	else
		count_operands((struct tp_range) { event->attr.bp_addr, event->attr.bp_len },
			       &sample);
	if (unlikely(read_cr2() != cr2))
		write_cr2(cr2);
}

u64 tp_handler_throttles(void)
{
	unsigned int cpu;
	u64 sum = 0;

	for_each_possible_cpu(cpu)
		sum += READ_ONCE(per_cpu(tp_handler_state.throttles, cpu));
	return sum;
}

static int note_nmi_regs(unsigned int type, struct pt_regs *regs)
{
	this_cpu_write(tp_handler_state.nmi_regs, regs);
	return NMI_DONE;
}

int tp_handler_init(void)
{
	return register_nmi_handler(NMI_LOCAL, note_nmi_regs, NMI_FLAG_FIRST, KBUILD_MODNAME);
}

void tp_handler_exit(void)
{
	unregister_nmi_handler(NMI_LOCAL, KBUILD_MODNAME);
}
