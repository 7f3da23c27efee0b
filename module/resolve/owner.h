/* SPDX-License-Identifier: GPL-2.0 */
/* Questions about code that arise in finding the owner behind a helper. */
#ifndef TYPEPROF_RESOLVE_OWNER_H
#define TYPEPROF_RESOLVE_OWNER_H

#include "resolve.h"

/*
 * If the function around @address is a lock's slow path, answer for the access
 * with which it takes or polls the lock.  Otherwise @answer is overwritten.
 */
bool tp_resolve_awaited_lock(struct tp_resolver *resolver, const struct tp_unit *unit,
			     u64 address, struct tp_answer *answer);

/*
 * The return address of the call that must have returned a few instructions
 * before the one at @address ran, or 0.
 */
u64 tp_return_address_before(const struct tp_function *function, u64 address);

#endif
