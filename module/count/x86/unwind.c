// SPDX-License-Identifier: GPL-2.0
/* The return addresses on a sample's stack.  Context: NMI, or with interrupts off. */
#include <linux/uaccess.h>

#include <asm/insn.h>
#include <asm/text-patching.h>
#include <asm/unwind.h>

#include "count/x86/machine.h"
#include "live/image.h"

#define MAX_FRAMELESS_BYTES	512
#define FUNCTION_BOUNDARY	16

static enum tp_relay relay_at(unsigned long address)
{
	const struct tp_image *image = tp_loaded_image_at(address);

	return image ? tp_hints_relay(image->hints, address) : TP_RELAY_UNKNOWN;
}

static void set_caller(struct tp_key *key, unsigned int depth, unsigned long address)
{
	key->callers[depth] = address;
	key->generation += tp_generation_at(address);
}

/* Returns whether another frame is needed. */
static bool add_caller(struct tp_key *key, unsigned int *depth, unsigned long address)
{
	if (!tp_is_image_address(address))
		return false;
	set_caller(key, (*depth)++, address);
	return (key->late && *depth == 1) ||
	       (*depth < TP_MAX_CALLERS && relay_at(address) != TP_RELAY_NO);
}

/* Where a tracer has replaced a return address, no call precedes it. */
static bool follows_call(unsigned long address)
{
	u8 opcode = 0;

	pagefault_disable();
	__get_kernel_nofault(&opcode, (void *)address - CALL_INSN_SIZE, u8, fault);
fault:
	pagefault_enable();
	return opcode == CALL_INSN_OPCODE;
}

/* Most helpers have no frame, and most of their callers are the owner. */
static bool find_caller_on_top(const struct pt_regs *regs, struct tp_key *key)
{
	unsigned long address;

	/* In entry code the stack pointer may be anything. */
	if (!tp_is_task_stack(regs->sp) || !IS_ALIGNED(regs->sp, sizeof(address)))
		return false;
	address = READ_ONCE_NOCHECK(*(unsigned long *)regs->sp);
	if (relay_at(address) != TP_RELAY_NO || !follows_call(address))
		return false;
	set_caller(key, 0, address);
	return true;
}

/* Whether the @size bytes before @end may end in a call through a register or memory. */
static bool ends_in_indirect_call(const u8 *end, int size)
{
	for (; size >= 2; size--)
		if (end[-size] == 0xff && X86_MODRM_REG(end[1 - size]) == 2)
			return true;
	return false;
}

/*
 * Frame pointers skip the caller of a function that has no frame, as a leaf may
 * not.  Its return address is then on top of the stack, or under a freshly pushed
 * %rbp.  It follows a call to nearby, or the indirect call that hit a watchpoint.
 */
static unsigned long skipped_caller(const struct tp_sample *sample)
{
	unsigned long ip = sample->stack->ip, top[2], address;
	struct {
		u8 before[2];
		u8 opcode;
		s32 distance;
	} __packed call;

	if (!IS_ENABLED(CONFIG_UNWINDER_FRAME_POINTER) || !tp_is_task_stack(sample->stack->sp) ||
	    copy_from_kernel_nofault(top, (void *)sample->stack->sp, sizeof(top)))
		return 0;

	address = top[top[0] == sample->stack->bp];
	if (!tp_is_image_address(address) || address >= MODULES_END ||
	    copy_from_kernel_nofault(&call, (void *)address - sizeof(call), sizeof(call)))
		return 0;
	if (call.opcode == CALL_INSN_OPCODE)
		return ip - (address + call.distance) < MAX_FRAMELESS_BYTES ? address : 0;
	return sample->watched && IS_ALIGNED(ip, FUNCTION_BOUNDARY) &&
	       ends_in_indirect_call((u8 *)(&call + 1), sizeof(call)) ? address : 0;
}

/* A frame costs as much as all the rest, so stop at the first that relays nothing. */
static noinline void unwind(const struct tp_sample *sample, struct tp_key *key)
{
	unsigned long first = skipped_caller(sample);
	struct unwind_state state;
	unsigned int depth = 0;

	if (key->late && !add_caller(key, &depth, sample->stack->ip))
		return;
	if (first && !add_caller(key, &depth, first))
		return;

	unwind_start(&state, current, sample->stack, NULL);
	while (add_caller(key, &depth, unwind_get_return_address(&state)))
		unwind_next_frame(&state);
}

void tp_find_callers(const struct tp_sample *sample, bool frameless, struct tp_key *key)
{
	if (!frameless || !find_caller_on_top(sample->stack, key))
		unwind(sample, key);
}

static __always_inline unsigned long unchecked_return_address(struct unwind_state *state)
{
#ifdef CONFIG_UNWINDER_GUESS
	return unwind_get_return_address(state);
#else
	return state->ip;
#endif
}

/* Returns whether there is room for another. */
static __always_inline bool add_frame(struct tp_detail *detail, unsigned long address)
{
	if (!tp_is_image_address(address))
		return false;
	detail->path.generation += tp_generation_at(address);
	detail->words[detail->nr_words++] = address;
	return detail->nr_words < ARRAY_SIZE(detail->words);
}

void tp_find_path(const struct tp_sample *sample, struct tp_detail *detail)
{
	struct unwind_state state;
	unsigned long skipped;

	detail->path.generation = 0;
	detail->nr_words = 1;
	if (!sample->stack || !add_frame(detail, sample->stack->ip)) {
		/* A frame of 0 says that the stack is not known. */
		detail->words[detail->nr_words++] = 0;
		return;
	}
	skipped = skipped_caller(sample);
	if (skipped)
		add_frame(detail, skipped);

	/* Whether an address is code is left to the report, which has to look it up anyway. */
	unwind_start(&state, current, sample->stack, NULL);
	while (!unwind_done(&state) && add_frame(detail, unchecked_return_address(&state)))
		unwind_next_frame(&state);
}
