// SPDX-License-Identifier: GPL-2.0
#include <linux/mm.h>
#include <linux/ptrace.h>

#include "../live/image.h"
#include "../live/kallsyms.h"
#include "../live/lock.h"
#include "watch.h"

/* Where compilers look for the stack canary while per-CPU symbols start at 0. */
#define FIXED_CANARY_OFFSET	40
#define HOT_PREEMPT_OFFSET	8
#define HOT_CPU_NUMBER_OFFSET	12
#if defined(CONFIG_MITIGATION_CALL_DEPTH_TRACKING) || defined(CONFIG_CALL_DEPTH_TRACKING)
#define HOT_STACK_TOP_OFFSET	24
#else
#define HOT_STACK_TOP_OFFSET	16
#endif

static unsigned long start_on(const struct tp_watch *watch, unsigned int cpu)
{
	return watch->start + (watch->percpu ? tp_percpu_offset(cpu) : 0);
}

static unsigned int piece_length(unsigned long address, unsigned long end)
{
	return rounddown_pow_of_two(min(end - address, BIT(__ffs(address | HW_BREAKPOINT_LEN_8))));
}

bool tp_watch_piece(const struct tp_watch *watch, unsigned int cpu, unsigned int nr,
		    struct perf_event_attr *attr)
{
	unsigned long address = start_on(watch, cpu), end = address + watch->length;

	for (; address < end; address += piece_length(address, end)) {
		if (nr--)
			continue;
		attr->bp_addr = address;
		attr->bp_len = piece_length(address, end);
		return true;
	}
	return false;
}

static unsigned int count_turns(const struct tp_watch *watch)
{
	unsigned long address = watch->start, end = address + watch->length;
	unsigned int pieces = 0;

	for (; address < end; address += piece_length(address, end))
		pieces++;
	return DIV_ROUND_UP(pieces, HBP_NUM);
}

static bool is_percpu_symbol(unsigned long address)
{
	return address < TASK_SIZE_MAX || (address >= tp_kallsyms_lookup("__per_cpu_start") &&
					   address < tp_kallsyms_lookup("__per_cpu_end"));
}

static const char *check_page(unsigned long address)
{
	unsigned int level;
	pte_t *pte;

	/* This leaves out user space, the CPU entry area and the fixed mappings. */
	if (!(address >= PAGE_OFFSET && address < CPU_ENTRY_AREA_BASE) &&
	    !(address >= __START_KERNEL_map && address < MODULES_END))
		return "that is not ordinary kernel memory";

	pte = lookup_address(address, &level);
	if (!pte || !(pte_flags(*pte) & _PAGE_PRESENT))
		return "nothing is mapped there";
	if (pte_flags(*pte) & (_PAGE_PCD | _PAGE_PWT))
		return "that is device memory";
	if (__supported_pte_mask & _PAGE_NX && !(pte_flags(*pte) & _PAGE_NX))
		return "that is code";
	return NULL;
}

static bool covers_percpu(unsigned long start, size_t length, unsigned long variable, size_t size)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu)
		if (tp_overlaps(start, length, variable + tp_percpu_offset(cpu), size))
			return true;
	return false;
}

static bool covers_symbol(unsigned long start, size_t length, const char *name, size_t size)
{
	unsigned long address = tp_kallsyms_lookup(name);

	if (!address)
		return false;
	if (is_percpu_symbol(address))
		return covers_percpu(start, length, address, size);
	return tp_overlaps(start, length, address, size);
}

/*
 * The debug exception turns breakpoints off while it runs, so the handler may
 * touch what it likes.  But data that is used on the way there or back would
 * trap for ever.  Nor may an NMI that arrives on that way trap, or the way in
 * from user mode: the second exception would overwrite the first one's stack.
 * The kernel refuses most such data itself, and overlooks this.
 */
static const struct {
	const char *symbol;
	size_t size;
} entry_data[] = {
	{ "__stack_chk_guard", sizeof(long) },
	{ "x86_spec_ctrl_current", sizeof(u64) },
	{ "x86_pred_cmd", sizeof(u64) },
	{ "__cpu_online_mask", sizeof(struct cpumask) },
	{ "cpu_number", sizeof(int) },
	{ "cpu_current_top_of_stack", sizeof(long) },
	{ "nmi_state", sizeof(int) },
	{ "nmi_cr2", sizeof(long) },
	{ "nmi_dr7", sizeof(long) },
#ifdef CONFIG_DEBUG_PREEMPT
	/* Checked on the way to turning breakpoints off. */
	{ "__preempt_count", sizeof(int) },
#endif
#ifdef CONFIG_NMI_CHECK_CPU
	{ "nmi_stats", 2 * L1_CACHE_BYTES },
	{ "jiffies", sizeof(long) },
	{ "this_cpu_off", sizeof(long) },
#endif
};

/* From 6.2 to 6.14 some of it is in pcpu_hot. */
static bool covers_hot_entry_data(unsigned long start, size_t length)
{
	unsigned long hot = tp_kallsyms_lookup("pcpu_hot");

	if (hot && (covers_percpu(start, length, hot + HOT_CPU_NUMBER_OFFSET, sizeof(int)) ||
		    covers_percpu(start, length, hot + HOT_STACK_TOP_OFFSET, sizeof(long))))
		return true;
	if (hot && IS_ENABLED(CONFIG_DEBUG_PREEMPT) &&
	    covers_percpu(start, length, hot + HOT_PREEMPT_OFFSET, sizeof(int)))
		return true;
#ifdef X86_FEATURE_CALL_DEPTH
	if (cpu_feature_enabled(X86_FEATURE_CALL_DEPTH))
		return covers_symbol(start, length, "pcpu_hot", L1_CACHE_BYTES) ||
		       covers_symbol(start, length, "__x86_call_depth", sizeof(u64));
#endif
	return false;
}

static bool covers_entry_data(unsigned long start, size_t length)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(entry_data); i++)
		if (covers_symbol(start, length, entry_data[i].symbol, entry_data[i].size))
			return true;
	return covers_percpu(start, length, FIXED_CANARY_OFFSET, sizeof(long)) ||
	       covers_hot_entry_data(start, length);
}

/*
 * On that way in, the registers are copied to the top of the task's stack.  Watched
 * memory may be freed and become a stack, so go by where such a top can lie.
 */
static bool may_cover_user_regs(unsigned long start, size_t length)
{
	unsigned long end = ALIGN(start + 1, THREAD_SIZE);

	if (IS_ENABLED(CONFIG_VMAP_STACK) ? !is_vmalloc_addr((void *)start) :
					    start >= (unsigned long)high_memory)
		return false;
	return start + length > end - TOP_OF_KERNEL_STACK_PADDING - sizeof(struct pt_regs);
}

static const char *check_range(unsigned long start, size_t length)
{
	const char *why = check_page(start);
	unsigned long page;

	/* If the first page is kernel memory, the end cannot wrap around. */
	for (page = PAGE_ALIGN(start + 1); !why && page < start + length; page += PAGE_SIZE)
		why = check_page(page);
	if (!why && covers_entry_data(start, length))
		why = "the kernel's entry code uses that memory";
	return why;
}

bool tp_watch_is_in(const struct tp_watch *watch, const struct module *module)
{
	const struct tp_range percpu = tp_module_percpu(module);

	if (watch->percpu)
		return tp_range_has(&percpu, watch->start);
	return within_module_core(watch->start, module) ||
	       (percpu.size && covers_percpu(watch->start, 1, percpu.start, percpu.size));
}

/* kallsyms still lists a module that has announced its end; the images do not. */
static bool symbol_will_stay(unsigned long address)
{
	const struct tp_range own_percpu = tp_module_percpu(THIS_MODULE);
	bool listed;

	tp_live_lock();
	listed = tp_image_at(address);
	tp_live_unlock();
	return listed || within_module_core(address, THIS_MODULE) ||
	       tp_range_has(&own_percpu, address);
}

const char *tp_watch_locate(const struct tp_event *event, struct tp_watch *watch)
{
	unsigned long base = 0;
	const char *why;

	if (*event->symbol) {
		base = tp_kallsyms_lookup(event->symbol);
		if (!base || !symbol_will_stay(base))
			return "no such symbol";
	}
	*watch = (struct tp_watch) {
		.start = base + event->offset,
		.length = event->length,
		.percpu = base && is_percpu_symbol(base),
	};
	if (watch->start < base || (watch->percpu && event->offset >= PCPU_MIN_UNIT_SIZE))
		return "the offset is too large";

	/* All CPUs' copies of a per-CPU variable are alike. */
	why = check_range(start_on(watch, raw_smp_processor_id()), watch->length);
	if (why)
		return why;
	if (!watch->percpu && may_cover_user_regs(watch->start, watch->length))
		return "that is, or may become, the top of a task's stack, which the kernel's entry code uses";

	watch->turns = count_turns(watch);
	return NULL;
}
