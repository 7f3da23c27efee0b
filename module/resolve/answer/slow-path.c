// SPDX-License-Identifier: GPL-2.0
/* The lock that a spinning function is waiting for. */
#include "resolve/answer/answer.h"
#include "resolve/code/skid.h"

/* Whether a spin loop of the function has a result, as a seqcount's reader has. */
static bool stores_while_spinning(const struct tp_function *function)
{
	u32 i;

	for (i = 0; i < function->nr_insns; i++) {
		const struct tp_insn *insn = &function->insns[i];

		if (insn->access > TP_ACCESS_READ && !(insn->flags & TP_INSN_GS) &&
		    insn->base != TP_RSP && tp_skid_spins(function, i))
			return true;
	}
	return false;
}

/* Answer for the first such @access to a building block that the function was passed. */
static bool find_access(struct tp_resolver *resolver, const struct tp_unit *unit, u64 address,
			enum tp_access access, struct tp_answer *answer)
{
	const struct tp_function *function;
	u32 i;

	/* Each question ends the life of @function; asking again is cheap. */
	for (i = 0; !tp_resolve_function(resolver, unit, address, &function) &&
		    i < function->nr_insns; i++) {
		if (function->insns[i].access != access ||
		    (access == TP_ACCESS_READ && !tp_skid_spins(function, i)))
			continue;
		tp_resolve(resolver, unit, function->insns[i].address, answer);
		if (answer->wants_owner && answer->reason == TP_RESOLVED)
			return true;
	}
	return false;
}

/*
 * A slow path is a function that spins, and that works on a building block
 * which it was passed.  An atomic access picks out the lock word best.  The
 * loops that watch a lock's owner have none, but do nothing except read.
 */
bool tp_resolve_awaited_lock(struct tp_resolver *resolver, const struct tp_unit *unit,
			     u64 address, struct tp_answer *answer)
{
	const struct tp_function *function;

	if (find_access(resolver, unit, address, TP_ACCESS_ATOMIC, answer))
		return true;
	return !tp_resolve_function(resolver, unit, address, &function) &&
	       !stores_while_spinning(function) &&
	       find_access(resolver, unit, address, TP_ACCESS_READ, answer);
}
