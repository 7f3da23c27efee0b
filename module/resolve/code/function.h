/* SPDX-License-Identifier: GPL-2.0 */
/* One function's instructions and control-flow graph. */
#ifndef TYPEPROF_RESOLVE_FUNCTION_H
#define TYPEPROF_RESOLVE_FUNCTION_H

#include "resolve/arena.h"
#include "resolve/unit/learned.h"

#define TP_MAX_INSNS	24000
#define TP_NO_BLOCK	0xffff

/**
 * struct tp_block - a basic block
 * @first: index of its first instruction
 * @end: one past its last
 * @successors: the blocks that may run next
 * @predecessors: the reachable blocks that may run before
 * @nr_successors: their number
 * @nr_predecessors: likewise
 * @rank: position in reverse postorder, or TP_NO_BLOCK if unreachable
 * @dominator: the nearest block on every path from the entry to here
 * @subtree: position in a preorder walk of the dominator tree
 * @subtree_size: the number of blocks that it dominates, itself included
 * @falls_through: its last instruction may continue at the next address
 * @pauses: it has a pause instruction
 */
struct tp_block {
	u16 first;
	u16 end;
	u16 *successors;
	u16 *predecessors;
	u16 nr_successors;
	u16 nr_predecessors;
	u16 rank;
	u16 dominator;
	u16 subtree;
	u16 subtree_size;
	bool falls_through;
	bool pauses;
};

/**
 * struct tp_function - a function together with its .cold part
 * @unit: where it lives
 * @symbol: its entry
 * @insns: in address order within each part, the entry first.  Calls and
 *	jumps to thunks are rewritten to the return or indirect call that they
 *	stand for, the ftrace call to a nop, and a jump label to a branch.
 * @callees: for each call or jump to another function, that function
 * @block_of: the block of each instruction
 * @blocks: in the order of @insns
 * @order: the reachable blocks, in reverse postorder
 * @nr_insns: number of @insns
 * @nr_hot: how many of those precede the .cold part
 * @nr_blocks: number of @blocks
 * @nr_reachable: number of @order
 * @flags: the TP_INSN_* of all its instructions
 * @pauses: one of its blocks does
 */
struct tp_function {
	const struct tp_unit *unit;
	const struct tp_symbol *symbol;
	struct tp_insn *insns;
	struct tp_referent *callees;
	u16 *block_of;
	struct tp_block *blocks;
	u16 *order;
	u32 nr_insns;
	u32 nr_hot;
	u32 nr_blocks;
	u32 nr_reachable;
	u8 flags;
	bool pauses;
};

/* Set @insns and @callees.  Returns 0, -EFAULT or -E2BIG. */
int tp_function_decode(struct tp_function *function, struct tp_arena *arena,
		       const struct tp_unit *unit, const struct tp_symbol *symbol);

/* Set the blocks of a decoded function.  Returns 0 or -E2BIG. */
int tp_function_connect(struct tp_function *function, struct tp_arena *arena);

/* The index of the instruction that starts at @address, or -ENOENT. */
int tp_function_find(const struct tp_function *function, u64 address);

/* The bits of its operand that instruction @index is after; 0 for all, or if unknown. */
u64 tp_bits_of_interest(const struct tp_function *function, u32 index);

/* The only instruction that can run just before the one at @index, or -ENOENT. */
static inline int tp_only_predecessor(const struct tp_function *function, int index)
{
	const struct tp_block *block = &function->blocks[function->block_of[index]];

	if (index > block->first)
		return index - 1;
	/* Callers lead to the entry too. */
	if (!index || block->nr_predecessors != 1)
		return -ENOENT;
	return function->blocks[block->predecessors[0]].end - 1;
}

/* Whether every path from the entry to block @later passes block @earlier. */
static inline bool tp_dominates(const struct tp_function *function, u16 earlier,
				u16 later)
{
	const struct tp_block *root = &function->blocks[earlier];

	return earlier == later ||
	       (u16)(function->blocks[later].subtree - root->subtree) <
	       root->subtree_size;
}

#endif
