// SPDX-License-Identifier: GPL-2.0
#include "owner.h"

/* How far past a call an interrupt still counts as just after it. */
#define MAX_INSNS_AFTER_CALL	16

/*
 * A slow path is a function that spins, and that works on a building block
 * which it was passed.  An atomic access picks out the lock word best; the
 * loops that only watch a lock's owner have none.
 */
bool tp_resolve_awaited_lock(struct tp_resolver *resolver, const struct tp_unit *unit,
			     u64 address, struct tp_answer *answer)
{
	const struct tp_function *function;
	u64 best = 0;
	u32 i;

	/* Each question ends the life of @function; asking again is cheap. */
	for (i = 0; !tp_resolve_function(resolver, unit, address, &function) &&
		    i < function->nr_insns; i++) {
		struct tp_insn insn = function->insns[i];

		if (insn.access != TP_ACCESS_ATOMIC && (best || insn.access == TP_ACCESS_NONE))
			continue;

		tp_resolve(resolver, unit, insn.address, answer);
		if (!answer->wants_owner || answer->reason != TP_RESOLVED)
			continue;
		if (insn.access == TP_ACCESS_ATOMIC)
			return true;
		best = insn.address;
	}
	if (best)
		tp_resolve(resolver, unit, best, answer);
	return best;
}

/* The only instruction that can run just before the one at @index, or -ENOENT. */
static int only_predecessor(const struct tp_function *function, int index)
{
	const struct tp_block *block = &function->blocks[function->block_of[index]];

	if (index > block->first)
		return index - 1;
	if (!index || block->nr_predecessors != 1)
		return -ENOENT;
	return function->blocks[block->predecessors[0]].end - 1;
}

u64 tp_return_address_before(const struct tp_function *function, u64 address)
{
	int index = tp_function_find(function, address);
	int steps;

	for (steps = 0; index >= 0 && steps < MAX_INSNS_AFTER_CALL; steps++) {
		index = only_predecessor(function, index);
		if (index >= 0 && function->insns[index].op == TP_OP_CALL)
			return function->insns[index].address + function->insns[index].length;
	}
	return 0;
}
