/* SPDX-License-Identifier: GPL-2.0 */
/* Where each value in a function comes from, whatever its type. */
#ifndef TYPEPROF_RESOLVE_FLOW_H
#define TYPEPROF_RESOLVE_FLOW_H

#include "resolve/code/function.h"
#include "resolve/flow/value.h"

/* Stack slots beyond these are not followed. */
#define TP_MAX_SLOTS		96
#define TP_MAX_LOCATIONS	(TP_NR_REGS + TP_MAX_SLOTS)

/* Where the stack pointer is taken to be once it is unknown: out of the way. */
#define TP_UNKNOWN_FRAME	0x10000

/**
 * struct tp_call - a call, or a jump to another function
 * @target: where an indirect one goes
 * @arguments: the argument registers, then the top of the stack
 * @result: the origin of what it leaves in rax, or 0
 */
struct tp_call {
	struct tp_value target;
	struct tp_value arguments[TP_NR_ARGUMENTS];
	u16 result;
};

/**
 * struct tp_step - the values at one instruction
 * @address: of its memory operand
 * @value: what it stores there, what a return leaves in rax, or a constant count of rounds
 * @call: if it is one
 * @loaded: the origin of the word that it reads, or 0
 */
struct tp_step {
	struct tp_value address;
	struct tp_value value;
	struct tp_call *call;
	u16 loaded;
};

/**
 * struct tp_state - what holds when a block ends
 * @locations: the registers, then the stack slots in use so far
 * @count: their number
 * @tested: a value that the block's branch tests for NULL
 * @if_null: the block that it goes to if so, or TP_NO_BLOCK
 */
struct tp_state {
	struct tp_value *locations;
	struct tp_value tested;
	u16 count;
	u16 if_null;
};

/**
 * struct tp_flow - the values in a function
 * @function: the function
 * @arena: where @steps and @exits live
 * @steps: one for each instruction
 * @exits: one for each block
 * @entry: the registers on entry
 * @frame: the frame pointer, if the function sets one up
 * @now: the locations at the instruction being interpreted
 * @slots: the offset of each stack slot from the stack pointer on entry
 * @exposed: the lowest offset whose address has been taken, or 0
 * @nr_slots: number of @slots
 * @written: mask of the registers that anything writes
 * @preserved: mask of the registers that every return leaves as on entry
 * @loops: the function has a loop
 * @returns: there is a way back to the caller
 * @origins: what the values refer to
 */
struct tp_flow {
	const struct tp_function *function;
	struct tp_arena *arena;
	struct tp_step *steps;
	struct tp_state *exits;
	struct tp_value entry[TP_NR_REGS];
	struct tp_value frame;
	struct tp_value now[TP_MAX_LOCATIONS];
	s32 slots[TP_MAX_SLOTS];
	s32 exposed;
	u32 nr_slots;
	u16 written;
	u16 preserved;
	bool loops;
	bool returns;
	struct tp_origins origins;
};

static inline u16 tp_argument_origin(u32 position)
{
	return TP_NR_FIXED_ORIGINS + position;
}

/* Returns 0 or -E2BIG.  Afterwards every value in @flow is settled. */
int tp_flow_run(struct tp_flow *flow, struct tp_arena *arena,
		const struct tp_function *function);

/* Make values relative to the payload that they point into.  Each origin has one, or 0. */
void tp_flow_split(struct tp_flow *flow, const u16 *payloads);

/* The block in which a merge or choice selects its input @index. */
u16 tp_flow_input_block(const struct tp_flow *flow, const struct tp_origin *merge, u32 index);

/* Apply the instruction at @index to @flow->now, and fill in its step. */
void tp_interpret(struct tp_flow *flow, u32 index);

#endif
