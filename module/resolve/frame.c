// SPDX-License-Identifier: GPL-2.0
/* The words of the stack frame, followed like registers. */
#include "frame.h"

static int find_slot(const struct tp_flow *flow, s32 offset)
{
	int slot = flow->nr_slots;

	while (--slot >= 0 && flow->slots[slot] != offset)
		;
	return slot;
}

void tp_frame_store(struct tp_flow *flow, s32 offset, struct tp_value value)
{
	int slot = find_slot(flow, offset);

	if (slot < 0) {
		if (flow->nr_slots == TP_MAX_SLOTS || value.origin == TP_ORIGIN_CLOBBERED)
			return;
		slot = flow->nr_slots++;
		flow->slots[slot] = offset;
		flow->escaped[slot] = false;
	}
	flow->now[TP_NR_REGS + slot] = value;
}

void tp_frame_forget(struct tp_flow *flow, s32 offset, u32 size)
{
	u32 slot;

	for (slot = 0; slot < flow->nr_slots; slot++) {
		s64 distance = (s64)flow->slots[slot] - offset;

		if (distance > -TP_POINTER_SIZE && distance < size)
			flow->now[TP_NR_REGS + slot] = tp_value_of(TP_ORIGIN_CLOBBERED);
	}
}

struct tp_value tp_frame_peek(const struct tp_flow *flow, s32 offset)
{
	u32 argument = TP_NR_REG_ARGUMENTS - 1 + offset / TP_POINTER_SIZE;
	int slot = find_slot(flow, offset);

	if (slot >= 0)
		return flow->now[TP_NR_REGS + slot];
	/* Above the return address lie the arguments that had no register. */
	if (offset > 0 && offset % TP_POINTER_SIZE == 0 && argument < TP_NR_ARGUMENTS)
		return tp_value_of(tp_argument_origin(argument));
	return tp_value_of(TP_ORIGIN_CLOBBERED);
}

void tp_frame_pass(const struct tp_flow *flow, s32 top, struct tp_call *call)
{
	u32 i;

	for (i = 0; i < flow->nr_slots; i++) {
		u32 word = (u32)tp_offset_sub(flow->slots[i], top) / TP_POINTER_SIZE;

		if (word < TP_NR_ARGUMENTS - TP_NR_REG_ARGUMENTS)
			call->arguments[TP_NR_REG_ARGUMENTS + word] = flow->now[TP_NR_REGS + i];
	}
}

/*
 * A callee may write to any slot whose address it was ever given.  That may be
 * the start of a struct, so a constant further up is no longer certain either.
 */
void tp_frame_escape(struct tp_flow *flow, const struct tp_call *call)
{
	u32 i, slot;

	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		if (!tp_value_on_stack(call->arguments[i]))
			continue;
		for (slot = 0; slot < flow->nr_slots; slot++) {
			if (flow->slots[slot] == call->arguments[i].offset ||
			    (flow->slots[slot] > call->arguments[i].offset &&
			     tp_value_is_constant(flow->now[TP_NR_REGS + slot])))
				flow->escaped[slot] = true;
		}
	}
	for (slot = 0; slot < flow->nr_slots; slot++) {
		if (flow->escaped[slot])
			flow->now[TP_NR_REGS + slot] = tp_value_of(TP_ORIGIN_CLOBBERED);
	}
}
