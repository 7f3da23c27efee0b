// SPDX-License-Identifier: GPL-2.0
/*
 * Which memory is safe to watch.  Context: process.
 *
 * The debug exception turns breakpoints off while it runs, so the handler may
 * touch what it likes.  But data that is used on the way there or back would
 * trap for ever.  Nor may an NMI that arrives on that way trap, or the way in
 * from user mode: the second exception would overwrite the first one's stack.
 * The kernel refuses most such data itself, and overlooks what is here.
 *
 * FRED needs nothing more but for its jump tables.  Its NMIs leave breakpoints on, yet
 * its exceptions nest, and the stacks that they do it on are in the CPU entry area.
 *
 * The symbols and types of vmlinux never change, so they are read without a lock.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/cc_platform.h>
#include <linux/mm.h>
#include <linux/ptrace.h>

#include "compat.h"
#include "count/lines.h"
#include "live/image.h"
#include "live/kallsyms.h"
#include "live/sections.h"
#include "sample/watch.h"

#define USED_BY_ENTRY	"the kernel's entry code uses that memory"

TP_DEFINE_KERNEL_CALL(hw_breakpoint_arch_parse);

/**
 * struct datum - something that entry code touches
 * @matters: it does so on this machine
 * @size: in bytes, unless BTF says
 * @variable: its name in the releases that give it one
 * @holder: in the others it is in this variable, of a struct of the same name,
 * @member: as this member
 * @optional: some releases have no such thing
 */
struct datum {
	bool matters;
	size_t size;
	const char *variable;
	const char *holder;
	const char *member;
	bool optional;
};

struct search {
	struct tp_range watched;
	bool found;
	bool covered;
};

static void note_copies(struct search *search, const struct tp_symbol *symbol, int offset,
			size_t size)
{
	unsigned long start = symbol->address + offset;
	const struct tp_range *watched = &search->watched;

	search->found = true;
	if (symbol->kind == TP_SYMBOL_PERCPU)
		search->covered |= tp_overlaps_percpu(watched->start, watched->size, start, size);
	else
		search->covered |= tp_overlaps(watched->start, watched->size, start, size);
}

static void look_for(struct search *search, const struct datum *datum)
{
	const struct tp_unit *unit = tp_vmlinux.unit;
	const struct tp_symbol *symbol = NULL;
	int offset;

	while ((symbol = tp_unit_symbol_named(unit, datum->variable, symbol)))
		note_copies(search, symbol, 0,
			    max_t(size_t, tp_btf_size(unit->btf, symbol->type), datum->size));

	symbol = datum->holder ? tp_unit_symbol_named(unit, datum->holder, NULL) : NULL;
	if (!symbol)
		return;
	offset = tp_btf_offset_of(unit->btf, tp_btf_find(unit->btf, BTF_KIND_STRUCT, datum->holder),
				  datum->member);
	if (offset >= 0)
		note_copies(search, symbol, offset, datum->size);
}

static const char *check_variables(unsigned long start, size_t length)
{
	const bool smp = IS_ENABLED(CONFIG_SMP), nmi_check = IS_ENABLED(CONFIG_NMI_CHECK_CPU);
	const bool thunks_debug = IS_ENABLED(CONFIG_CALL_THUNKS_DEBUG);
	const struct datum data[] = {
		{ IS_ENABLED(CONFIG_STACKPROTECTOR), sizeof(long),
		  "__stack_chk_guard", "fixed_percpu_data", "stack_canary" },
		{ true, sizeof(long), "cpu_current_top_of_stack", "pcpu_hot", "top_of_stack" },
		{ smp, sizeof(int), "cpu_number", "pcpu_hot", "cpu_number" },
		/* Checked on the way to turning breakpoints off. */
		{ IS_ENABLED(CONFIG_DEBUG_PREEMPT), sizeof(int),
		  "__preempt_count", "pcpu_hot", "preempt_count" },
		{ tracks_call_depth(), sizeof(u64), "__x86_call_depth", "pcpu_hot", "call_depth" },
		{ true, sizeof(u64), "x86_spec_ctrl_current" },
		{ true, sizeof(u64), "x86_pred_cmd", .optional = true },
		{ true, sizeof(struct cpumask), "__cpu_online_mask" },
		{ true, sizeof(int), "nmi_state" },
		{ true, sizeof(long), "nmi_cr2" },
		{ true, sizeof(long), "nmi_dr7" },
		{ nmi_check, 2 * L1_CACHE_BYTES, "nmi_stats" },
		{ nmi_check, sizeof(long), "jiffies" },
		{ nmi_check && smp, sizeof(long), "this_cpu_off" },
		{ thunks_debug, sizeof(u64), "__x86_call_count" },
		{ thunks_debug, sizeof(u64), "__x86_ret_count" },
		{ thunks_debug, sizeof(u64), "__x86_stuffs_count" },
	};
	const struct datum *datum;

	for (datum = data; datum < data + ARRAY_SIZE(data); datum++) {
		struct search search = { .watched = { start, length } };

		if (!datum->matters)
			continue;
		look_for(&search, datum);
		if (search.covered)
			return USED_BY_ENTRY;
		if (!search.found && !datum->optional) {
			pr_err("this kernel has no %s under any name that is known\n",
			       datum->variable);
			return "nothing is safe to watch, because data of this kernel's entry code cannot be found";
		}
	}
	return NULL;
}

/* On the way in from user mode, the registers are copied to the top of the task's stack. */
static bool reaches_user_regs(unsigned long start, size_t length)
{
	return start + length > ALIGN(start + 1, THREAD_SIZE) - TOP_OF_KERNEL_STACK_PADDING -
				sizeof(struct pt_regs);
}

/*
 * If a write by AMD's safe return sequence traps, the entry code completes that
 * sequence, and so reads the next word of the stack.
 */
static bool spans_stack_words(unsigned long start, size_t length, bool percpu)
{
	static const struct datum stacks[] = {
		{ .size = THREAD_SIZE, .variable = "init_stack" },
		{ .size = IRQ_STACK_SIZE, .variable = "irq_stack_backing_store" },
	};
	struct search search = { .watched = { start, length } };

	if (!uses_safe_return() || start % sizeof(long) + length <= sizeof(long))
		return false;
	look_for(&search, &stacks[0]);
	look_for(&search, &stacks[1]);
	return search.covered || (!percpu && tp_may_be_task_stack(start));
}

static bool overlaps_section(enum tp_section section, unsigned long start, size_t length)
{
	return tp_overlaps(start, length, tp_sections[section].start, tp_sections[section].size);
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

static const char *check_range(unsigned long start, size_t length)
{
	const char *why = check_page(start);
	unsigned long page;

	/* If the first page is kernel memory, the end cannot wrap around. */
	for (page = PAGE_ALIGN(start + 1); !why && page < start + length; page += PAGE_SIZE)
		why = check_page(page);
	return why;
}

static const char *check_entry_data(unsigned long start, size_t length, bool percpu)
{
	/* Its NMIs talk to the hypervisor, through much data, with breakpoints on. */
	if (cc_platform_has(CC_ATTR_GUEST_STATE_ENCRYPT))
		return "nothing is safe to watch in a guest whose registers are encrypted";
	/* Entry code keeps an operand in its text, and FRED's may go through jump tables. */
	if (overlaps_section(TP_SECTION_TEXT, start, length) ||
	    (enters_through_jump_tables() && overlaps_section(TP_SECTION_RODATA, start, length)))
		return USED_BY_ENTRY;
	/* Watched memory may be freed and become a stack, so go by where one can lie. */
	if (!percpu && tp_may_be_task_stack(start) && reaches_user_regs(start, length))
		return "that is, or may become, the top of a task's stack, which the kernel's entry code uses";
	if (spans_stack_words(start, length, percpu))
		return "that is, or may become, a stack, of which this processor's entry code allows one aligned word to be watched";
	return check_variables(start, length);
}

const char *tp_why_unwatchable(unsigned long start, size_t length, bool percpu)
{
	return check_range(start, length) ?: check_entry_data(start, length, percpu);
}

int tp_prepare_to_trap(void)
{
	/* No entry code uses this, so only what holds for the whole machine can refuse it. */
	static u64 harmless;
	const char *why = check_entry_data((unsigned long)&harmless, sizeof(harmless), false);

	if (why) {
		pr_err("traps=1: %s\n", why);
		return -ENOENT;
	}
	return tp_bind_kernel_call(hw_breakpoint_arch_parse);
}

bool tp_may_trap(unsigned long start, size_t length)
{
	struct perf_event_attr attr = { .bp_len = HW_BREAKPOINT_LEN_8, .bp_type = HW_BREAKPOINT_W };
	struct arch_hw_breakpoint parsed = {};

	if (tp_why_unwatchable(start, length, false))
		return false;
	/* On x86 it does not look at the event. */
	for (attr.bp_addr = start; attr.bp_addr < start + length; attr.bp_addr += attr.bp_len)
		if (tp_kernel_call(hw_breakpoint_arch_parse)(NULL, &attr, &parsed))
			return false;
	return true;
}
