// SPDX-License-Identifier: GPL-2.0
/* The words of the stack frame, followed like registers. */
#include "resolve/flow/frame.h"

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

void tp_frame_expose(struct tp_flow *flow, s32 offset)
{
	flow->exposed = min(flow->exposed, offset);
}

/*
 * An exposed address may be the start of a struct, so everything above it is
 * exposed too.  Compilers keep their spills below, where they stay safe.
 */
void tp_frame_forget_exposed(struct tp_flow *flow)
{
	if (flow->exposed < 0)
		tp_frame_forget(flow, flow->exposed, -(u32)flow->exposed);
}
