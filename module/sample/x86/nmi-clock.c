// SPDX-License-Identifier: GPL-2.0
/*
 * An NMI does not say who sent it, and one that nobody claims may panic the machine.
 * One that is claimed wrongly may hide a watchdog's or an operator's.  So the sender
 * sets a flag for each NMI, and the handler claims one NMI for each flag.
 *
 * That is not enough where another source, such as a backtrace, is at work too.  The
 * first of the two NMIs may find both flags set and do the work of both.  The second
 * then merges with it, or else arrives as a straggler that nobody expects.  The kernel
 * forgives a straggler only if not one instruction has run in between.  So a sample that
 * another handler claimed too excuses one more NMI on its CPU, for a short while.  That
 * must be claimed as a local one: every handler of unknown NMIs is called, and some panic.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/delay.h>
#include <linux/hrtimer.h>
#include <linux/prandom.h>
#include <linux/random.h>
#include <linux/sched/clock.h>
#include <linux/smp.h>

#include <asm/nmi.h>

#include "compat.h"
#include "live/image.h"
#include "live/kallsyms.h"
#include "sample/nmi-clock.h"

#define HANDLER_NAME	KBUILD_MODNAME "_clock"
#define NO_SENDER	UINT_MAX

/* How long an NMI may be on its way, with a hypervisor in between. */
#define MAX_FLIGHT_MS	1000
/* One of ours, and one of the other source's.  Any more would have merged. */
#define MAX_STRAGGLERS	2
/* After a sample, a CPU is left alone for at least this part of the period. */
#define REST_PART	4
/* And NMIs are this many times as far apart as they take, unless that is very long. */
#define SPACING		3
#define MAX_SPACING_NS	(10 * NSEC_PER_MSEC)

/**
 * struct target - the clock of one sampled CPU
 * @timer: runs on @sender
 * @jitter: belongs to the timer
 * @sent: when it last sent an NMI
 * @cpu: the one that is sampled
 * @sender: another CPU, or NO_SENDER; only hotplug callbacks use it
 * @asked: an NMI is due.  The timer sets it, and the handler clears it when it is done.
 * @answered: when that was
 * @claims: the kernel's count of claimed NMIs, as of the start of the last one
 * @stragglers: how many NMIs are excused
 * @excused_until: in jiffies
 * @renewal: what that becomes if the last NMI proves to have been claimed twice; 0 if
 *	the clock did not claim it
 *
 * The times are local_clock()'s.  The CPUs may disagree on it a little, but the timekeeper's
 * data would become the most contended line of the profile.
 *
 * The last four belong to @cpu's NMI handler, which keeps out of the timer's cache lines.
 */
struct target {
	struct hrtimer timer;
	struct rnd_state jitter;
	u64 sent;
	unsigned int cpu;
	unsigned int sender;

	bool asked ____cacheline_aligned;
	u64 answered;
	unsigned int claims;
	unsigned int stragglers;
	u64 excused_until;
	u64 renewal;
};

static DEFINE_PER_CPU_ALIGNED(struct target, targets);

/* Constant while the handler is registered. */
static struct {
	const struct tp_gate *gate;
	const struct cpumask *sampled;
	u64 period;
	unsigned long claims;
} nmi_clock __read_mostly;

/* The CPUs that have arrived.  Only hotplug callbacks use it, and they take turns. */
static struct cpumask present;

/* The sum of all that @cpu's NMI_LOCAL handlers have returned. */
static unsigned int claims_on(unsigned int cpu)
{
	return READ_ONCE(*(unsigned int *)(nmi_clock.claims + tp_percpu_offset(cpu)));
}

/* Context: NMI.  The kernel adds up the claims after the handlers, so this is one behind. */
static void expect_stragglers(struct target *target)
{
	unsigned int claims = claims_on(smp_processor_id()), last = claims - target->claims;

	if (target->renewal && last > 1) {
		target->stragglers = min_t(u64, (u64)target->stragglers + last - 1, MAX_STRAGGLERS);
		target->excused_until = target->renewal;
	}
	if (time_after64(get_jiffies_64(), target->excused_until))
		target->stragglers = 0;
	target->claims = claims;
	target->renewal = 0;
}

/* Context: NMI.  If another handler claims this one, the excuse comes back, but no younger. */
static int excuse_straggler(struct target *target)
{
	if (!target->stragglers)
		return NMI_DONE;
	target->stragglers--;
	target->renewal = target->excused_until;
	return NMI_HANDLED;
}

/* Context: every NMI. */
static int take_sample(unsigned int type, struct pt_regs *regs)
{
	struct target *target = this_cpu_ptr(&targets);
	const struct tp_sample sample = {
		.ip = instruction_pointer(regs),
		.weight = nmi_clock.period,
		.regs = regs,
		.stack = regs,
		.delivery = TP_DELIVERY_NMI,
	};

	expect_stragglers(target);
	if (!READ_ONCE(target->asked))
		return excuse_straggler(target);

	target->renewal = get_jiffies_64() + msecs_to_jiffies(MAX_FLIGHT_MS);
	if (tp_admit(nmi_clock.gate, NULL))
		tp_count_interrupt(nmi_clock.gate, regs, &sample);
	WRITE_ONCE(target->answered, local_clock());
	/* Pairs with the acquire in is_busy(). */
	smp_store_release(&target->asked, false);
	return NMI_HANDLED;
}

static bool is_busy(const struct target *target)
{
	/* Pairs with the release in take_sample(). */
	return smp_load_acquire(&target->asked);
}

/* With a fixed period, a CPU would always be sampled in, or always beside, its own timer. */
static ktime_t next_interval(struct target *target)
{
	u64 period = min_t(u64, nmi_clock.period, KTIME_MAX / 4);

	return period / 2 + mul_u64_u32_shr(period, prandom_u32_state(&target->jitter), 32);
}

/* However slow NMIs are, the CPU gets on with its work.  A shutdown skips the callbacks. */
static bool may_ask(const struct target *target)
{
	return READ_ONCE(nmi_clock.gate->open) && cpu_online(target->cpu) && !is_busy(target) &&
	       local_clock() - READ_ONCE(target->answered) >=
	       nmi_clock.period / REST_PART;
}

/*
 * perf throttles a counter whose interrupts leave no time for anything else.  The same
 * must hold here for the sender, whose interrupt takes about as long as the NMI.
 */
static ktime_t least_interval(const struct target *target)
{
	s64 took = READ_ONCE(target->answered) - target->sent;

	return SPACING * clamp_t(s64, took, 0, MAX_SPACING_NS / SPACING);
}

/* Context: the sender's timer interrupt, also under PREEMPT_RT. */
static enum hrtimer_restart send_nmi(struct hrtimer *timer)
{
	struct target *target = container_of(timer, struct target, timer);
	ktime_t least = least_interval(target);

	if (may_ask(target)) {
		target->sent = local_clock();
		/* The NMI must not overtake the flag. */
		smp_store_mb(target->asked, true);
		__apic_send_IPI_mask(cpumask_of(target->cpu), NMI_VECTOR);
	}
	hrtimer_forward_now(timer, max(next_interval(target), least));
	return HRTIMER_RESTART;
}

/* Context: the sender, with interrupts off. */
static void start_timer(void *data)
{
	struct target *target = data;

	hrtimer_start(&target->timer, next_interval(target), HRTIMER_MODE_REL_PINNED_HARD);
}

/* The sampled CPUs form a ring.  Others are disturbed only for a CPU that is alone in it. */
static unsigned int choose_sender(unsigned int cpu)
{
	unsigned int sender;

	if (!cpumask_test_cpu(cpu, &present))
		return NO_SENDER;
	sender = cpumask_next_and(cpu, &present, nmi_clock.sampled);
	if (sender >= nr_cpu_ids)
		sender = cpumask_first_and(&present, nmi_clock.sampled);
	if (sender == cpu)
		sender = cpumask_any_but(&present, cpu);
	return sender < nr_cpu_ids ? sender : NO_SENDER;
}

/* Left to itself, the timer of a CPU that leaves might move to the one that it samples. */
static void assign_senders(void)
{
	unsigned int cpu;

	for_each_cpu_and(cpu, nmi_clock.sampled, cpu_possible_mask) {
		struct target *target = per_cpu_ptr(&targets, cpu);
		unsigned int sender = choose_sender(cpu);

		if (sender == target->sender)
			continue;
		hrtimer_cancel(&target->timer);
		target->sender = sender;
		if (sender != NO_SENDER)
			smp_call_function_single(sender, start_timer, target, true);
	}
}

void tp_nmi_clock_cpu_arrives(unsigned int cpu)
{
	cpumask_set_cpu(cpu, &present);
	assign_senders();
}

/* Wait for the last NMI that was sent. */
static void drain(struct target *target)
{
	unsigned int waited;

	for (waited = 0; waited < MAX_FLIGHT_MS && is_busy(target); waited++)
		fsleep(USEC_PER_MSEC);
	if (!is_busy(target))
		return;
	pr_warn("CPU %u never got an NMI that was sent to it\n", target->cpu);
	WRITE_ONCE(target->asked, false);
}

void tp_nmi_clock_cpu_leaves(unsigned int cpu)
{
	cpumask_clear_cpu(cpu, &present);
	assign_senders();
	drain(per_cpu_ptr(&targets, cpu));
}

static unsigned long find_claims(void)
{
	const struct tp_btf *btf = tp_vmlinux.unit->btf;
	int offset = tp_btf_offset_of(btf, tp_btf_find(btf, BTF_KIND_STRUCT, "nmi_stats"), "normal");
	unsigned long stats = tp_kallsyms_lookup("nmi_stats");

	return stats && offset >= 0 ? stats + offset : 0;
}

int tp_nmi_clock_create(const struct tp_gate *gate, const struct cpumask *cpus, u64 period)
{
	unsigned int cpu;

	nmi_clock.claims = find_claims();
	if (!nmi_clock.claims)
		return -EOPNOTSUPP;
	nmi_clock.gate = gate;
	nmi_clock.sampled = cpus;
	nmi_clock.period = period;

	for_each_possible_cpu(cpu) {
		struct target *target = per_cpu_ptr(&targets, cpu);

		*target = (struct target) {
			.cpu = cpu, .sender = NO_SENDER, .claims = claims_on(cpu),
		};
		prandom_seed_state(&target->jitter, get_random_u64());
		hrtimer_setup(&target->timer, send_nmi, CLOCK_MONOTONIC,
			      HRTIMER_MODE_REL_PINNED_HARD);
	}

	return register_nmi_handler(NMI_LOCAL, take_sample, 0, HANDLER_NAME);
}

void tp_nmi_clock_destroy(void)
{
	/*
	 * Stragglers must still find the handler.  Whoever sends an NMI cannot be
	 * preempted, so it has been sent after a grace period, and a CPU takes it before
	 * an ordinary interrupt that was sent later.
	 */
	synchronize_rcu();
	kick_all_cpus_sync();
	unregister_nmi_handler(NMI_LOCAL, HANDLER_NAME);
}
