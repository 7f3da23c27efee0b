// SPDX-License-Identifier: GPL-2.0
/* Of the bitfields that share a byte, only a mask tells which one is meant. */
#include "resolve/code/function.h"

/* How far from a load or store to look for the mask. */
#define TP_MASK_DISTANCE	4

/* The bits that an operation with a constant looks at or changes. */
static u64 masked_bits(const struct tp_insn *insn)
{
	if (insn->src != TP_IMMEDIATE)
		return 0;
	/* A mask with its top bits set clears a field, to assign to it. */
	if (insn->op == TP_OP_AND && (insn->dst == TP_MEMORY || insn->immediate < 0))
		return ~insn->immediate;
	if (insn->op == TP_OP_TEST || insn->op == TP_OP_OR || insn->op == TP_OP_AND)
		return insn->immediate;
	return 0;
}

/* The mask of the nearest operation on @reg, after @index or before it. */
static u64 mask_nearby(const struct tp_function *function, int index, int step, u8 reg)
{
	const struct tp_block *block = &function->blocks[function->block_of[index]];
	u32 left;

	for (left = TP_MASK_DISTANCE, index += step;
	     left && index >= block->first && index < block->end; left--, index += step) {
		const struct tp_insn *insn = &function->insns[index];

		/* The new value is put in after the field has been cleared. */
		if (step < 0 && insn->op == TP_OP_OR && insn->src != TP_IMMEDIATE)
			continue;
		if (insn->dst == reg || insn->writes & BIT(reg))
			return masked_bits(insn);
	}
	return 0;
}

u64 tp_bits_of_interest(const struct tp_function *function, u32 index)
{
	const struct tp_insn *insn = &function->insns[index];

	if (insn->op == TP_OP_MOVE && insn->dst < TP_NR_REGS)
		return mask_nearby(function, index, 1, insn->dst);
	if (insn->op == TP_OP_MOVE && insn->src < TP_NR_REGS)
		return mask_nearby(function, index, -1, insn->src);
	return masked_bits(insn);
}
