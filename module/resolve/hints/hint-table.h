/* SPDX-License-Identifier: GPL-2.0 */
/* How the hints are built.  Context: process, serialised like all of the analysis. */
#ifndef TYPEPROF_RESOLVE_HINT_TABLE_H
#define TYPEPROF_RESOLVE_HINT_TABLE_H

#include "resolve/hints/hints.h"
#include "resolve/infer/infer.h"

/**
 * struct tp_mark - an address at which samples need something; see survey.c
 * @displacement: of the recipe
 * @at: the low bits of the address
 * @frameless: as in struct tp_hint
 * @length: of the instruction that starts there, if the mark describes that
 * @base: of the recipe; TP_RSP stands for none
 * @index: likewise
 * @scale_log: of the recipe
 * @width_log: fls() of the bytes accessed
 * @percpu: of the recipe
 * @before: it holds for an interrupt at its address
 * @after: it holds for one @length bytes on
 * @valid_before: the recipe works at its address
 * @valid_after: it works once the instruction has run
 * @region: as in struct tp_hint
 * @callers: likewise
 *
 * A mark with neither @length nor @before is the return address of a relay.
 */
struct tp_mark {
	s32 displacement;
	u8 at : 7;
	u8 frameless : 1;
	u8 base : 4;
	u8 index : 4;
	u8 length : 4;
	u8 scale_log : 2;
	u8 before : 1;
	u8 after : 1;
	u8 width_log : 3;
	u8 percpu : 1;
	u8 valid_before : 1;
	u8 valid_after : 1;
	u8 region : 1;
	u8 callers : 1;
};

/* Returns NULL if out of memory. */
struct tp_hints *tp_hints_create(const struct tp_unit *unit);
/* No lookup may be under way. */
void tp_hints_destroy(struct tp_hints *hints);

/* Add marks in the order of their addresses.  The survey sets their @at. */
void tp_hints_mark(struct tp_hints *hints, u64 address, struct tp_mark mark);
/*
 * Let the last mark hold for an interrupt at @address too, if it is that of the
 * instruction at @cause, just above.  Returns whether it could.
 */
bool tp_hints_extend(struct tp_hints *hints, u64 cause, u64 address);
/* There will be no more marks. */
void tp_hints_finish(struct tp_hints *hints);

/* hint-rules.c: add the hints of a function.  That may type more of its values. */
void tp_hints_add_function(struct tp_inference *inference);

#endif
