// SPDX-License-Identifier: GPL-2.0
/* The handler of watchpoints.  Context: the debug exception. */
#include <linux/ptrace.h>
#include <linux/uaccess.h>

#include <asm/special_insns.h>

#include "sample/handler.h"

/* In orig_ax, which each exception sets to -1 and none in kernel mode reads. */
#define TRAP_SEEN		(-2UL)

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
		sample->delivery = finished ? TP_DELIVERY_TRAP_SOURCE : TP_DELIVERY_EXACT_SOURCE;
	else
		sample->delivery = finished ? TP_DELIVERY_TRAP : TP_DELIVERY_EXACT;
	return true;
}

/*
 * If a string instruction's source, or else its destination, was in @range,
 * correct @sample's delivery and set its address.
 */
static bool blame_string(struct tp_range range, bool source, struct tp_sample *sample)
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

/* A copy within the range makes two accesses, but raises one exception. */
static void count_operands(struct tp_range range, struct tp_sample *sample)
{
	struct tp_sample source = *sample;
	bool reads = blame_string(range, true, &source);

	if (reads)
		tp_count_unless_nested(&source);
	if (blame_string(range, false, sample) || !reads)
		tp_count_unless_nested(sample);
}

void tp_handle_watch(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs)
{
	struct tp_cpu_events *counter = event->overflow_handler_context;
	const struct tp_gate *gate = counter->gate;
	struct tp_sample sample = {
		.ip = regs->ip,
		.weight = gate->watch_period * gate->watch_turns,
		.watched = event->attr.bp_addr,
		.regs = regs,
		.stack = regs,
		.delivery = TP_DELIVERY_TRAP,
	};
	unsigned long cr2;

	/*
	 * An access that spans two debug registers raises one exception, which
	 * calls us twice.  Only its frame tells that from two accesses.
	 */
	if (user_mode(regs) || regs->orig_ax == TRAP_SEEN)
		return;
	regs->orig_ax = TRAP_SEEN;

	if (!tp_admit(gate, event) || ++counter->accesses < gate->watch_period)
		return;
	counter->accesses = 0;

	/*
	 * We may have interrupted a page fault that has yet to read its address, and
	 * our own reads may fault.  The kernel keeps CR2 only across a real NMI.
	 */
	cr2 = read_cr2();
	if (counter->watched.size)
		count_operands(counter->watched, &sample);
	else
		count_operands((struct tp_range) { event->attr.bp_addr, event->attr.bp_len },
			       &sample);
	if (unlikely(read_cr2() != cr2))
		write_cr2(cr2);
}
