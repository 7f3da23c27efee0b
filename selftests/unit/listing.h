/* SPDX-License-Identifier: GPL-2.0 */
/* One line of "objdump -M intel --insn-width=15", taken apart. */
#ifndef TYPEPROF_UNIT_LISTING_H
#define TYPEPROF_UNIT_LISTING_H

#include "resolve/x86/lower.h"

/**
 * struct listed_operand - an operand as objdump prints it
 * @kind: an enum tp_operand; for a high byte, the register that holds it
 * @size: in bytes, or 0 if it is not printed
 * @is_high_byte: %ah, %ch, %dh or %bh
 * @value: the immediate or the displacement
 * @base: of a memory operand, or TP_ABSENT
 * @index: likewise
 * @scale: of @index
 * @flags: TP_INSN_GS and TP_INSN_FOREIGN
 */
struct listed_operand {
	u8 kind;
	u8 size;
	bool is_high_byte;
	u64 value;
	u8 base;
	u8 index;
	u8 scale;
	u8 flags;
};

struct listed_insn {
	u64 address;
	u8 bytes[16];
	u8 length;
	bool locked;
	bool repeated;
	const char *mnemonic;
	int nr_operands;
	struct listed_operand operands[5];
};

/* Cuts @line up.  Returns false if it holds no valid instruction. */
bool parse_listing(char *line, struct listed_insn *insn);

/* Whether @word is one of the blank-separated @words, where "x*" is a prefix. */
bool is_one_of(const char *word, const char *words);

#endif
