// SPDX-License-Identifier: GPL-2.0
/*
 * For tests on a machine without a PMU: the "inject" parameter raises real NMIs
 * in which the real handler gets samples shaped as the PEBS and IBS drivers
 * shape them.  It takes these words, of which only the first is required:
 *
 *   pebs, ibs       as on an Ice Lake or a Zen
 *   guest-pebs      as in a guest of KVM on an Ice Lake
 *   trap            as a watchpoint on 8 bytes at the address, hit in an NMI under FRED
 *   event=NAME      default mem-loads
 *   ip=PLACE,...    the sampled instructions; default: the interrupted one
 *   address=PLACE   the data address
 *   di=PLACE        %rdi, in the record for PEBS and at the NMI for IBS
 *   si=PLACE        %rsi, likewise
 *   caller=PLACE    what is on top of a trap's stack
 *   flags=NUMBER    to set in the flags register
 *   data3=NUMBER    IBS's register of that name
 *   source=NUMBER   a union perf_mem_data_src; default: a load that hit L1
 *   latency=NUMBER
 *   period=NUMBER   default 1
 *   inexact         without PERF_EFLAGS_EXACT
 *   count=NUMBER    how many samples of each; default 1
 *   cpu=NUMBER      default: the writer's
 *   inside=FUNCTION repeat each NMI until it interrupts this function
 *
 * A PLACE is 0xADDRESS or [module:]symbol[+OFFSET].  The write returns when the
 * samples have been counted.  Neither the filters nor "enable" apply to them.
 */
#include <linux/cpu.h>
#include <linux/delay.h>
#include <linux/hw_breakpoint.h>
#include <linux/kallsyms.h>
#include <linux/module.h>
#include <linux/slab.h>

#include <asm/nmi.h>

#include "compat.h"
#include "live/kallsyms.h"
#include "sample/handler.h"

#define HANDLER_NAME	KBUILD_MODNAME "_inject"
#define NO_CPU		(-1)
#define MAX_IPS		256

/* Format 4 of PEBS's records, with and without the parts that are optional. */
static const struct tp_pmu ice_lake = {
	TP_VENDOR_INTEL, PERF_TYPE_RAW, "cpu", "icelake", 0x4400, 0x01cd, 0x82d0, .exact = true,
}, ice_lake_guest = {
	TP_VENDOR_INTEL, PERF_TYPE_RAW, "cpu", "icelake", 0x0400, 0x01cd, 0x82d0, .exact = true,
}, zen = {
	TP_VENDOR_AMD, PERF_TYPE_RAW, "cpu", .exact = true,
};

/* One write at a time, under the parameter lock; @target hands it to the NMI. */
static struct injection {
	struct tp_gate gate;
	struct tp_cpu_events watch;
	struct tp_pmu_counter counter;
	struct perf_event event;
	struct tp_event name;
	const struct tp_pmu *pmu;
	unsigned long ips[MAX_IPS], nr_ips;
	unsigned long address, di, si, flags, data3, source, latency, period, count, cpu;
	unsigned long caller, inside, inside_size;
	bool inexact, trap;
	int target;
} injection;

static void deliver_record(struct injection *in, struct pt_regs *regs)
{
	struct tp_ibs_raw registers = { .data3 = in->data3 };
	struct perf_raw_record raw = { .frag = { .data = &registers, .size = sizeof(registers) } };
	struct perf_sample_data data;

	perf_sample_data_init(&data, 0, in->period);
	data.addr = in->address;
	data.weight.full = in->latency;
	data.data_src.val = in->source;
	data.raw = &raw;
	data.sample_flags |= PERF_SAMPLE_WEIGHT_TYPE | PERF_SAMPLE_DATA_SRC |
			     (in->event.attr.sample_type & PERF_SAMPLE_RAW);
	/* Intel's driver claims an address even when the record has none. */
	if (in->address || in->pmu == &ice_lake)
		data.sample_flags |= PERF_SAMPLE_ADDR;

	/* A PEBS record's stack pointer is stale, so nothing may unwind from it. */
	if (in->pmu == &ice_lake)
		regs->sp = 0;
	if (!in->inexact)
		regs->flags |= PERF_EFLAGS_EXACT;
	tp_handle_pmu(&in->event, &data, regs);
}

static void deliver_trap(struct injection *in, struct pt_regs *regs)
{
	unsigned long return_address = in->caller;

	regs->sp = (unsigned long)&return_address;
	regs->orig_ax = -1;
	tp_handle_watch(&in->event, NULL, regs);
}

static void deliver(struct injection *in, const struct pt_regs *interrupted)
{
	struct pt_regs regs = *interrupted;

	if (in->nr_ips) {
		regs.ip = in->ips[in->count % in->nr_ips];
		regs.cs = (long)regs.ip < 0 ? __KERNEL_CS : __USER_CS;
	}
	regs.di = in->di ?: regs.di;
	regs.si = in->si ?: regs.si;
	regs.flags = (regs.flags & ~X86_EFLAGS_RF) | in->flags;
	if (in->trap)
		deliver_trap(in, &regs);
	else
		deliver_record(in, &regs);
}

static int handle_nmi(unsigned int type, struct pt_regs *regs)
{
	struct injection *in = &injection;

	/* Pairs with the release in raise_nmi(). */
	if (smp_load_acquire(&in->target) != smp_processor_id())
		return NMI_DONE;

	if (!in->inside || regs->ip - in->inside < in->inside_size) {
		deliver(in, regs);
		in->count--;
	}
	/* Pairs with the wait in raise_nmi(). */
	smp_store_release(&in->target, NO_CPU);
	return NMI_HANDLED;
}

static void raise_nmi(struct injection *in)
{
	/* Pairs with the acquire in handle_nmi(). */
	smp_store_release(&in->target, in->cpu);
	preempt_disable();
	__apic_send_IPI_mask(cpumask_of(in->cpu), NMI_VECTOR);
	preempt_enable();
	/* Pairs with the release in handle_nmi(). */
	smp_cond_load_acquire(&in->target, VAL == NO_CPU);
}

static int raise_nmis(struct injection *in)
{
	int err = 0;

	while (in->count && !err) {
		cpus_read_lock();
		if (in->cpu < nr_cpu_ids && cpu_online(in->cpu))
			raise_nmi(in);
		else
			err = -ENODEV;
		cpus_read_unlock();

		if (signal_pending(current))
			err = -EINTR;
		/* An emulated CPU gets further only while this one sleeps. */
		if (in->inside)
			usleep_range(50, 100);
		cond_resched();
	}
	return err;
}

static int parse_place(char *text, unsigned long *place)
{
	const char *symbol;
	unsigned long base;

	if (!kstrtoul(text, 0, place))
		return 0;

	*place = 0;
	symbol = strsep(&text, "+");
	base = tp_kallsyms_lookup(symbol);
	if (!base || (text && kstrtoul(text, 0, place)))
		return -EINVAL;
	*place += base;
	return 0;
}

static int parse_ips(struct injection *in, char *list)
{
	while (list)
		if (in->nr_ips == MAX_IPS ||
		    parse_place(strsep(&list, ","), &in->ips[in->nr_ips++]))
			return -EINVAL;
	return 0;
}

static int parse_word(struct injection *in, char *value)
{
	static const struct {
		const char *key;
		unsigned long *field;
	} numbers[] = {
		{ "address", &injection.address }, { "flags", &injection.flags },
		{ "si", &injection.si }, { "data3", &injection.data3 },
		{ "di", &injection.di }, { "source", &injection.source },
		{ "latency", &injection.latency }, { "period", &injection.period },
		{ "count", &injection.count }, { "cpu", &injection.cpu },
		{ "inside", &injection.inside }, { "caller", &injection.caller },
	};
	const char *key = strsep(&value, "=");
	size_t i;

	for (i = 0; value && i < ARRAY_SIZE(numbers); i++)
		if (!strcmp(key, numbers[i].key))
			return parse_place(value, numbers[i].field);

	if (value && !strcmp(key, "ip"))
		return parse_ips(in, value);
	if (value && !strcmp(key, "event"))
		return tp_event_parse(value, &in->name) ? -EINVAL : 0;
	if (!strcmp(key, "pebs"))
		in->pmu = &ice_lake;
	else if (!strcmp(key, "guest-pebs"))
		in->pmu = &ice_lake_guest;
	else if (!strcmp(key, "ibs"))
		in->pmu = &zen;
	else if (!strcmp(key, "trap"))
		in->trap = true;
	else if (!strcmp(key, "inexact"))
		in->inexact = true;
	else if (*key)
		return -EINVAL;
	return 0;
}

/* sprint_symbol() is the exported way to a function's size: "name+0x0/0x2a". */
static unsigned long function_size(unsigned long address)
{
	static char text[KSYM_SYMBOL_LEN];
	unsigned long size;
	const char *slash;

	sprint_symbol(text, address);
	slash = strchr(text, '/');
	return slash && sscanf(slash, "/%lx", &size) == 1 ? size : 0;
}

static int prepare_record(struct injection *in)
{
	struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS];

	if (!in->pmu)
		return -EINVAL;
	tp_pmu_choose(in->pmu, in->name.kind, in->name.code, menus);
	if (!menus[0].nr)
		return -EINVAL;

	in->gate.measures_time = in->name.kind == TP_EVENT_CYCLES;
	in->counter = (struct tp_pmu_counter) { &in->gate, menus[0].choices[0] };
	in->event.overflow_handler_context = &in->counter;
	tp_pmu_set_attr(&in->counter.choice, &in->event.attr);
	return 0;
}

static int prepare_trap(struct injection *in)
{
	in->gate.watch_period = 1;
	in->gate.watch_turns = 1;
	in->watch.gate = &in->gate;
	in->event.overflow_handler_context = &in->watch;
	counter_arch_bp(&in->event)->address = in->address;
	in->event.attr.bp_len = sizeof(u64);
	return in->address ? 0 : -EINVAL;
}

static int prepare(struct injection *in, char *words)
{
	int err = 0;

	memset(in, 0, sizeof(*in));
	in->name.kind = TP_EVENT_MEM_LOADS;
	in->source = PERF_MEM_S(OP, LOAD) | PERF_MEM_S(LVL, HIT) | PERF_MEM_S(LVL, L1);
	in->period = 1;
	in->count = 1;
	in->cpu = raw_smp_processor_id();
	in->target = NO_CPU;

	while (words && !err)
		err = parse_word(in, strsep(&words, "\n "));
	if (err)
		return err;

	in->count *= in->nr_ips ?: 1;
	in->inside_size = in->inside ? function_size(in->inside) : 0;
	in->gate.open = true;
	return in->trap ? prepare_trap(in) : prepare_record(in);
}

static int inject(const char *value, const struct kernel_param *kp)
{
	char *words;
	int err;

	if (THIS_MODULE->state != MODULE_STATE_LIVE || !try_module_get(THIS_MODULE))
		return -ENODEV;

	words = kstrdup(value, GFP_KERNEL);
	err = words ? prepare(&injection, words) : -ENOMEM;
	kfree(words);
	if (!err)
		err = register_nmi_handler(NMI_LOCAL, handle_nmi, 0, HANDLER_NAME);
	if (!err) {
		err = raise_nmis(&injection);
		unregister_nmi_handler(NMI_LOCAL, HANDLER_NAME);
	}
	module_put(THIS_MODULE);
	return err;
}

static const struct kernel_param_ops inject_ops = { .set = inject };
module_param_cb(inject, &inject_ops, NULL, 0200);
MODULE_PARM_DESC(inject, "raise NMIs that carry made-up samples");
