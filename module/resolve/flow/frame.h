/* SPDX-License-Identifier: GPL-2.0 */
/* Stack slots in a flow.  Offsets are from the stack pointer on entry. */
#ifndef TYPEPROF_RESOLVE_FRAME_H
#define TYPEPROF_RESOLVE_FRAME_H

#include "resolve/flow/flow.h"

void tp_frame_store(struct tp_flow *flow, s32 offset, struct tp_value value);
/* The word at @offset; its origin is TP_ORIGIN_CLOBBERED if it is not known. */
struct tp_value tp_frame_peek(const struct tp_flow *flow, s32 offset);
void tp_frame_forget(struct tp_flow *flow, s32 offset, u32 size);

/* Fill in the arguments that @call finds on the stack, from @top up. */
void tp_frame_pass(const struct tp_flow *flow, s32 top, struct tp_call *call);
/* Note that a pointer to @offset exists, through which anybody may write. */
void tp_frame_expose(struct tp_flow *flow, s32 offset);
void tp_frame_forget_exposed(struct tp_flow *flow);

#endif
