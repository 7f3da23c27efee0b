/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The hints tell the sample handler what to gather, for all of a unit's text and
 * before any sample is taken.  The first pass of learning leaves them behind, so
 * that sampling costs no analysis and a site's first sample has its address.
 *
 * Context: any, NMI too.  The lookups take no lock and work while the table grows.
 */
#ifndef TYPEPROF_RESOLVE_HINTS_H
#define TYPEPROF_RESOLVE_HINTS_H

#include "resolve/code/skid.h"

struct tp_hints;

/* NULL before tp_learn_begin().  No lookup may be under way at tp_learn_end(). */
const struct tp_hints *tp_unit_hints(const struct tp_unit *unit);

/**
 * struct tp_hint - the evidence to gather for a sample
 * @recipe: how to compute the data address
 * @width: bytes accessed, or 0
 * @line: the address matters for sharing
 * @region: it may also name the object, or the one around that
 * @callers: so may the function's callers
 * @frameless: the return address is on top of the stack throughout the function
 * @ahead: the interrupt is charged to an earlier instruction, but the next one
 *	will overwrite its own address, so only this sample can tell that
 */
struct tp_hint {
	struct tp_recipe recipe;
	u8 width;
	bool line;
	bool region;
	bool callers;
	bool frameless;
	bool ahead;
};

/*
 * What a sample needs that reports @ip.  Returns false if that is unknown: the first
 * pass has yet to get there, or a watchpoint trapped where no access outside the
 * stack ends, as at a function's entry after "call *mem".
 */
bool tp_hints_find(const struct tp_hints *hints, u64 ip, enum tp_delivery delivery,
		   struct tp_hint *hint);

enum tp_relay {
	TP_RELAY_UNKNOWN,
	TP_RELAY_NO,
	TP_RELAY_YES,
};

/* Whether the call that returns there passes on a pointer that wants an owner. */
enum tp_relay tp_hints_relay(const struct tp_hints *hints, u64 return_address);

#endif
