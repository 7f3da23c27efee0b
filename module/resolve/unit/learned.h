/* SPDX-License-Identifier: GPL-2.0 */
/* What is kept about a unit beyond its symbols and BTF. */
#ifndef TYPEPROF_RESOLVE_LEARNED_H
#define TYPEPROF_RESOLVE_LEARNED_H

#include "resolve/unit/facts.h"
#include "resolve/unit/words.h"
#include "resolve/x86/abi.h"

/**
 * struct tp_summary - what callers need to know of a symbol
 * @preserved: mask of the caller-saved registers that survive a call to it
 * @role: an enum tp_role
 * @arguments: mask of the arguments that it uses beyond their declared types
 * @never_returns: it has no path to a return
 * @promising: another visit is likely to teach something
 * @unread_last: it never reads its last parameter, so one may have been dropped
 * @called: a function of its unit calls it directly
 * @confirmed: how many leading arguments some call passed as they are declared
 * @shifted: some call passed a later parameter's type in the place of an earlier one
 */
struct tp_summary {
	u16 preserved;
	u8 role;
	u8 arguments:6;
	u8 never_returns:1;
	u8 promising:1;
	u8 unread_last:1;
	u8 called:1;
	u8 confirmed:3;
	u8 shifted:1;
};

/* A record, and where BTF stores its name. */
struct tp_named {
	u32 name_off;
	u32 type;
};

/**
 * struct tp_learned - all that has been learned about a unit
 * @summaries: one for each of the unit's symbols
 * @traits: TP_TRAIT_* for each of its own types
 * @words: its own records by the words in their names
 * @records: those in the order in which BTF stores their names
 * @facts: what its types and functions tell each other
 * @hints: what to gather with each sample; learn.c makes and frees them
 * @ring: see tp_usual_ring()
 * @pass: how often all functions have been visited
 * @cursor: the next symbol to visit
 */
struct tp_learned {
	struct tp_summary *summaries;
	u8 *traits;
	struct tp_words words;
	struct tp_named *records;
	struct tp_facts facts;
	struct tp_hints *hints;
	u32 ring;
	u32 pass;
	u32 cursor;
};

/* A symbol of a unit or of vmlinux below it. */
struct tp_referent {
	const struct tp_unit *unit;
	const struct tp_symbol *symbol;
};

static inline struct tp_summary *tp_summary_of(const struct tp_unit *unit,
					       const struct tp_symbol *symbol)
{
	return &unit->learned->summaries[symbol - unit->symbols];
}

/* The symbol that covers @address, if code in @unit can refer to it. */
static inline struct tp_referent tp_referent_at(const struct tp_unit *unit,
						u64 address)
{
	const struct tp_symbol *symbol = tp_unit_symbol_at(unit, address);

	if (!symbol && unit->base) {
		unit = unit->base;
		symbol = tp_unit_symbol_at(unit, address);
	}
	return (struct tp_referent) { unit, symbol };
}

static inline enum tp_role tp_role_of(struct tp_referent referent)
{
	if (!referent.symbol)
		return TP_ROLE_PLAIN;
	return tp_summary_of(referent.unit, referent.symbol)->role;
}

/* The prototype that the function's code is taken to follow, or 0. */
static inline u32 tp_prototype_of(struct tp_referent function)
{
	const struct tp_symbol *symbol = function.symbol;
	const struct tp_summary *summary;

	if (!symbol || symbol->kind != TP_SYMBOL_TEXT || symbol->namesake)
		return 0;
	summary = tp_summary_of(function.unit, symbol);
	return summary->unread_last && summary->shifted ? 0 : symbol->type;
}

/* Create @unit->learned, with the roles of its symbols filled in. */
int tp_learned_create(struct tp_unit *unit);
void tp_learned_destroy(struct tp_unit *unit);

#endif
