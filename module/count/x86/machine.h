/* SPDX-License-Identifier: GPL-2.0 */
/* What counting reads from a sample's registers and stack.  Context: any. */
#ifndef TYPEPROF_COUNT_X86_MACHINE_H
#define TYPEPROF_COUNT_X86_MACHINE_H

#include <linux/ptrace.h>

#include "count/detail.h"
#include "count/table.h"
#include "live/sections.h"

#define TP_LOW_BITS	3
#define TP_LOW_MASK	7UL

static const u8 tp_register_offsets[TP_NR_REGS] = {
	[TP_RAX] = offsetof(struct pt_regs, ax),  [TP_RCX] = offsetof(struct pt_regs, cx),
	[TP_RDX] = offsetof(struct pt_regs, dx),  [TP_RBX] = offsetof(struct pt_regs, bx),
	[TP_RSP] = offsetof(struct pt_regs, sp),  [TP_RBP] = offsetof(struct pt_regs, bp),
	[TP_RSI] = offsetof(struct pt_regs, si),  [TP_RDI] = offsetof(struct pt_regs, di),
	[TP_R8]  = offsetof(struct pt_regs, r8),  [TP_R9]  = offsetof(struct pt_regs, r9),
	[TP_R10] = offsetof(struct pt_regs, r10), [TP_R11] = offsetof(struct pt_regs, r11),
	[TP_R12] = offsetof(struct pt_regs, r12), [TP_R13] = offsetof(struct pt_regs, r13),
	[TP_R14] = offsetof(struct pt_regs, r14), [TP_R15] = offsetof(struct pt_regs, r15),
};

static inline unsigned long tp_register_value(const struct pt_regs *regs, u8 operand)
{
	if (operand >= TP_NR_REGS)
		return 0;
	return *(const unsigned long *)((const void *)regs + tp_register_offsets[operand]);
}

static inline unsigned long tp_follow_recipe(const struct tp_recipe *recipe,
					     const struct pt_regs *regs)
{
	unsigned long address = recipe->displacement + tp_register_value(regs, recipe->base) +
				tp_register_value(regs, recipe->index) * recipe->scale;

	return recipe->percpu ? address + tp_percpu_offset(raw_smp_processor_id()) : address;
}

/* The low bits of each register, in one number that is never 0. */
static inline u64 tp_pack_low_bits(const struct pt_regs *regs)
{
	u64 packed = BIT_ULL(TP_NR_REGS * TP_LOW_BITS);
	u8 reg;

	for (reg = 0; reg < TP_NR_REGS; reg++)
		packed |= (tp_register_value(regs, reg) & TP_LOW_MASK) << reg * TP_LOW_BITS;
	return packed;
}

static inline unsigned long tp_low_bits_of(u64 packed, u8 operand)
{
	return operand < TP_NR_REGS ? packed >> operand * TP_LOW_BITS : 0;
}

/* The byte in its word that @recipe would have given with those registers. */
static inline u8 tp_byte_in_word(const struct tp_recipe *recipe, u64 packed)
{
	return (recipe->displacement + tp_low_bits_of(packed, recipe->base) +
		tp_low_bits_of(packed, recipe->index) * recipe->scale) & TP_LOW_MASK;
}

/*
 * Add the callers of a sample that has a stack to @key, as far as its owner needs
 * them.  With @frameless the return address is on top of that stack.
 */
void tp_find_callers(const struct tp_sample *sample, bool frameless, struct tp_key *key);

/* Fill in @detail's path with the whole kernel stack, and its length. */
void tp_find_path(const struct tp_sample *sample, struct tp_detail *detail);

#endif
