// SPDX-License-Identifier: GPL-2.0
/*
 * Moving a breakpoint through perf takes two IPIs, and those cause more misses than most
 * workloads do.  So each CPU opens its breakpoints once, and a timer of its own aims them,
 * much as kgdb does.  A register that has nothing to watch is parked on an unused word.
 */
#include <linux/hrtimer.h>

#include <asm/debugreg.h>

#include "compat.h"
#include "live/image.h"
#include "live/kallsyms.h"
#include "sample/suspects.h"
#include "sample/traps.h"
#include "sample/watch.h"

#define TURN_NS		(20 * NSEC_PER_MSEC)
/* The writes that one register reports in one turn. */
#define BUDGET		2

/* What the registers cover at once: half of a line. */
#define PART_BYTES	(HBP_NUM * HW_BREAKPOINT_LEN_8)
#define LINE_PARTS	(L1_CACHE_BYTES / PART_BYTES)

/* Each turn without a write halves how often a part is visited, so many times at most. */
#define MAX_QUIET	3

struct trap {
	struct perf_event *event;
	unsigned int budget;
};

/**
 * struct trapper - one CPU's traps; only its timer and its debug exception use them
 * @timer: begins each turn
 * @traps: one for each register
 * @part: the one that has its turn, counted through the suspects
 * @round: how often they have all had theirs
 * @quiet: for each part, its latest turns in a row without a write
 */
struct trapper {
	struct hrtimer timer;
	struct trap traps[HBP_NUM];
	unsigned int part;
	unsigned int round;
	u8 quiet[TP_MAX_SUSPECTS * LINE_PARTS];
};

static DEFINE_PER_CPU_ALIGNED(struct trapper, trappers);

/* Constant while any CPU has arrived. */
static const struct tp_gate *gate __read_mostly;
/* The kernel's per-CPU copy of the registers, from which KVM reloads them after each exit. */
static unsigned long saved_registers __read_mostly;
/* Nothing writes to it. */
static const u64 parking;

/* Context: the debug exception, which keeps DR7 but not the addresses. */
static void park(unsigned long address)
{
	unsigned long *saved = (void *)saved_registers + tp_percpu_offset(smp_processor_id());
	unsigned long aimed;
	int i;

	for (i = 0; i < HBP_NUM; i++) {
		get_debugreg(aimed, i);
		if (aimed != address)
			continue;
		saved[i] = (unsigned long)&parking;
		set_debugreg(saved[i], i);
	}
}

/* Context: the debug exception.  If perf reschedules the event, it has to be parked again. */
static void handle_trap(struct perf_event *event, struct perf_sample_data *data,
			struct pt_regs *regs)
{
	struct trap *trap = event->overflow_handler_context;
	unsigned int budget = READ_ONCE(trap->budget);

	if (budget <= 1)
		park(counter_arch_bp(event)->address);
	if (!budget)
		return;
	WRITE_ONCE(trap->budget, budget - 1);
	if (READ_ONCE(gate->open) && tp_filter_admits_current(&gate->filter))
		tp_take_trap(event, regs);
}

/* Context: interrupts off, as whenever perf itself schedules the event on this CPU. */
static void aim(struct trap *trap, unsigned long address)
{
	struct perf_event *event = trap->event;

	if (READ_ONCE(event->state) != PERF_EVENT_STATE_ACTIVE)
		return;
	event->pmu->del(event, 0);
	counter_arch_bp(event)->address = address;
	WRITE_ONCE(trap->budget, BUDGET);
	event->pmu->add(event, PERF_EF_START);
}

static void end_turn(struct trapper *trapper)
{
	u8 *quiet = &trapper->quiet[trapper->part];
	unsigned int i;

	*quiet += *quiet < MAX_QUIET;
	for (i = 0; i < HBP_NUM; i++)
		if (READ_ONCE(trapper->traps[i].budget) < BUDGET)
			*quiet = 0;
}

/* Move on to the next part that is due, and return its address, or 0 if there is no suspect. */
static unsigned long next_part(struct trapper *trapper)
{
	unsigned long line;

	do {
		line = tp_suspect(++trapper->part / LINE_PARTS);
		if (!line) {
			trapper->part = 0;
			trapper->round++;
			line = tp_suspect(0);
			if (!line)
				return 0;
		}
	} while (trapper->round % BIT(trapper->quiet[trapper->part]));
	return line + trapper->part % LINE_PARTS * PART_BYTES;
}

/* Context: this CPU's timer interrupt, also under PREEMPT_RT. */
static enum hrtimer_restart take_turn(struct hrtimer *timer)
{
	struct trapper *trapper = container_of(timer, struct trapper, timer);
	unsigned long start;
	unsigned int i;

	end_turn(trapper);
	start = next_part(trapper);
	for (i = 0; i < HBP_NUM; i++)
		aim(&trapper->traps[i],
		    start ? start + i * HW_BREAKPOINT_LEN_8 : (unsigned long)&parking);
	hrtimer_forward_now(timer, TURN_NS);
	return HRTIMER_RESTART;
}

static void close_traps(struct trapper *trapper)
{
	unsigned int i;

	for (i = 0; i < HBP_NUM && trapper->traps[i].event; i++) {
		perf_event_release_kernel(trapper->traps[i].event);
		trapper->traps[i].event = NULL;
	}
}

int tp_traps_cpu_arrives(unsigned int cpu)
{
	struct trapper *trapper = per_cpu_ptr(&trappers, cpu);
	struct perf_event_attr attr;
	unsigned int i;

	memset(trapper, 0, sizeof(*trapper));
	hw_breakpoint_init(&attr);
	attr.bp_addr = (unsigned long)&parking;
	attr.bp_len = HW_BREAKPOINT_LEN_8;
	attr.bp_type = HW_BREAKPOINT_W;
	for (i = 0; i < HBP_NUM; i++) {
		struct perf_event *event;

		event = perf_event_create_kernel_counter(&attr, cpu, NULL, handle_trap,
							 &trapper->traps[i]);
		if (IS_ERR(event)) {
			close_traps(trapper);
			return PTR_ERR(event);
		}
		trapper->traps[i].event = event;
	}
	hrtimer_setup(&trapper->timer, take_turn, CLOCK_MONOTONIC, HRTIMER_MODE_REL_PINNED_HARD);
	hrtimer_start(&trapper->timer, TURN_NS, HRTIMER_MODE_REL_PINNED_HARD);
	return 0;
}

void tp_traps_cpu_leaves(unsigned int cpu)
{
	struct trapper *trapper = per_cpu_ptr(&trappers, cpu);

	if (!trapper->traps[0].event)
		return;
	hrtimer_cancel(&trapper->timer);
	close_traps(trapper);
}

int tp_traps_create(const struct tp_gate *session_gate)
{
	gate = session_gate;
	saved_registers = tp_kallsyms_require("cpu_debugreg");
	if (!saved_registers)
		return -ENOENT;
	return tp_prepare_to_trap() ?: tp_lines_prepare_traps() ?: tp_suspects_start();
}

void tp_traps_destroy(void)
{
	tp_suspects_stop();
}
