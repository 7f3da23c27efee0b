/* SPDX-License-Identifier: GPL-2.0 */
/* How the hints are built.  Context: process, serialised like all of the analysis. */
#ifndef TYPEPROF_RESOLVE_HINT_TABLE_H
#define TYPEPROF_RESOLVE_HINT_TABLE_H

#include "resolve/hints/hints.h"
#include "resolve/infer/infer.h"

/* What is too rare to deserve a bit in every entry. */
enum tp_note {
	TP_NOTE_NONE,
	TP_NOTE_RELAY,		/* a call that passes on its caller's pointer returns here */
	TP_NOTE_IRQS_OFF,	/* a timer's sample here was held back, and has no cause */
	TP_NOTE_NO_TRAP,	/* the entry that ends here is not the cause of a trap here */
	TP_NOTE_FUSED,		/* an exact sample of this branch is the instruction's before */
	TP_NOTE_COPY,		/* a string instruction with two operands starts here */
	TP_NOTE_AFTER_COPY,	/* one ends here */
};

/**
 * struct tp_hint_entry - the hints at one address, packed
 * @displacement: of the recipe
 * @note: an enum tp_note, in an entry with neither @length nor @before
 * @at: the low bits of the address
 * @frameless: as in struct tp_hint
 * @base: of the recipe; the stack pointer stands for none
 * @index: likewise
 * @length: of the instruction that starts there, if the entry describes that
 * @scale_log: of the recipe
 * @before: it holds for an interrupt at its address
 * @after: it holds for one @length bytes on
 * @width_log: fls() of the bytes accessed
 * @percpu: of the recipe
 * @valid_before: the recipe works at its address
 * @valid_after: it works once the instruction has run
 * @region: as in struct tp_hint
 * @callers: likewise
 *
 * An address may have notes, then an entry for the earlier instruction that an
 * interrupt there is charged to, and last one for its own instruction.
 */
struct tp_hint_entry {
	union {
		s32 displacement;
		u32 note;
	};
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

/* Add entries in the order of their addresses.  The table sets their @at. */
void tp_hints_add(struct tp_hints *hints, u64 address, struct tp_hint_entry entry);
/*
 * Let the last entry hold for an interrupt at @address too, if it is that of the
 * instruction at @cause, just above.  Returns whether it could.
 */
bool tp_hints_extend(struct tp_hints *hints, u64 cause, u64 address);
/* There will be no more entries. */
void tp_hints_finish(struct tp_hints *hints);

/*
 * hint-rules.c: add the hints for @part, which is the function that @inference has
 * typed or its .cold part.  That may type more of its values.
 */
void tp_hints_add_part(struct tp_inference *inference, const struct tp_symbol *part);

#endif
