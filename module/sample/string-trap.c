// SPDX-License-Identifier: GPL-2.0
#include <linux/ptrace.h>
#include <linux/uaccess.h>

#include "string-trap.h"

/* Longest is rep, REX and the opcode. */
#define STRING_INSN_MAX		3

struct string_insn {
	u8 length;
	u8 width;
	bool repeats;
	bool uses_si;
	bool uses_di;
};

/* The kernel's decoder is more than this needs, on every access watched. */
static bool decode_string(const u8 *code, struct string_insn *insn)
{
	*insn = (struct string_insn) { .width = 4 };

	while (insn->length < STRING_INSN_MAX) {
		u8 byte = code[insn->length++];

		switch (byte) {
		case 0xf2 ... 0xf3:
			insn->repeats = true;
			continue;
		case 0x66:
			insn->width = 2;
			continue;
		case 0x48:
			insn->width = 8;
			continue;
		case 0xa4 ... 0xa7:	/* movs, cmps */
			insn->uses_si = true;
			fallthrough;
		case 0xaa ... 0xab:	/* stos */
		case 0xae ... 0xaf:	/* scas */
			insn->uses_di = true;
			break;
		case 0xac ... 0xad:	/* lods */
			insn->uses_si = true;
			break;
		default:
			return false;
		}
		if (!(byte & 1))
			insn->width = 1;
		return true;
	}
	return false;
}

/* Whether that operand of the round of @insn that has just run lies in @range. */
static bool blame_round(const struct string_insn *insn, struct tp_range range, bool source,
			bool finished, struct tp_sample *sample)
{
	const struct pt_regs *regs = sample->regs;
	long step = regs->flags & X86_EFLAGS_DF ? -insn->width : insn->width;
	unsigned long address = (source ? regs->si : regs->di) - step;

	if (!(source ? insn->uses_si : insn->uses_di) ||
	    !tp_overlaps(address, insn->width, range.start, range.size))
		return false;

	sample->address = address;
	if (source && insn->uses_di)
		sample->skid = finished ? TP_DELIVERY_TRAP_SOURCE : TP_DELIVERY_EXACT_SOURCE;
	else
		sample->skid = finished ? TP_DELIVERY_TRAP : TP_DELIVERY_EXACT;
	return true;
}

bool tp_blame_string(struct tp_range range, bool source, struct tp_sample *sample)
{
	u8 code[2 * STRING_INSN_MAX];
	const u8 *ip = code + STRING_INSN_MAX;
	struct string_insn insn;
	int length;

	if (copy_from_kernel_nofault(code, (void *)sample->ip - STRING_INSN_MAX, sizeof(code)))
		return false;

	/* Between rounds the trap names the instruction itself. */
	if (decode_string(ip, &insn) && insn.repeats &&
	    blame_round(&insn, range, source, false, sample))
		return true;

	for (length = STRING_INSN_MAX; length; length--)
		if (decode_string(ip - length, &insn) && insn.length == length &&
		    blame_round(&insn, range, source, true, sample))
			return true;
	return false;
}
