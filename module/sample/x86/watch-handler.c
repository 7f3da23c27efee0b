// SPDX-License-Identifier: GPL-2.0
/*
 * The handler of watchpoints.  Context: the debug exception, which turns them off, so
 * it never interrupts itself.  Under FRED it may interrupt an NMI.
 */
#include <linux/hw_breakpoint.h>
#include <linux/ptrace.h>
#include <linux/uaccess.h>

#include <asm/pgtable_areas.h>
#include <asm/special_insns.h>

#include "live/image.h"
#include "sample/handler.h"

/* In orig_ax, which each exception sets to -1 and none in kernel mode reads. */
#define TRAP_SEEN		(-2UL)

/* Longest is rep, REX and the opcode. */
#define STRING_INSN_MAX		3

/* A fast string operation traps only after a whole group of rounds. */
#define MAX_LATE_BYTES		1024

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

/**
 * struct string_trap - a trap at or after a string instruction
 * @insn: that instruction
 * @finished: the trap names what follows it
 * @only_writes: the watchpoint ignores reads, so a source cannot be to blame
 * @range: what is watched
 * @sample: as for any other instruction
 */
struct string_trap {
	struct string_insn insn;
	bool finished;
	bool only_writes;
	struct tp_range range;
	const struct tp_sample *sample;
};

/* A trap is in no count, so a nested one needs no reason. */
static void deliver(const struct tp_sample *sample)
{
	if (sample->is_trap)
		tp_unless_nested(tp_record_trap, sample);
	else
		tp_count_unless_nested(sample);
}

static bool uses(const struct string_trap *trap, bool source)
{
	return source ? trap->insn.uses_si && !trap->only_writes : trap->insn.uses_di;
}

static void count_operand(const struct string_trap *trap, bool source, unsigned long address)
{
	struct tp_sample sample = *trap->sample;

	sample.address = address;
	if (source && trap->insn.uses_di)
		sample.delivery = trap->finished ? TP_DELIVERY_TRAP_SOURCE :
						   TP_DELIVERY_EXACT_SOURCE;
	else
		sample.delivery = trap->finished ? TP_DELIVERY_TRAP : TP_DELIVERY_EXACT;
	deliver(&sample);
}

/* Count that operand of the round that has just run, if it lies in the range. */
static bool count_last_round(const struct string_trap *trap, bool source)
{
	const struct pt_regs *regs = trap->sample->regs;
	long step = regs->flags & X86_EFLAGS_DF ? -trap->insn.width : trap->insn.width;
	unsigned long address = (source ? regs->si : regs->di) - step;

	if (!uses(trap, source) ||
	    !tp_overlaps(address, trap->insn.width, trap->range.start, trap->range.size))
		return false;
	count_operand(trap, source, address);
	return true;
}

/*
 * A trap at a string instruction may also be from the access before it.  Intel marks
 * one that has begun with RF, but AMD does not.
 */
static bool has_begun(const struct string_trap *trap)
{
	const struct tp_sample *sample = trap->sample;
	const struct tp_image *image;
	struct tp_hint hint;

	if (trap->finished || sample->regs->flags & X86_EFLAGS_RF)
		return true;
	image = tp_loaded_image_at(sample->ip);
	return !image || !tp_hints_find(image->hints, sample->ip, TP_DELIVERY_TRAP, &hint);
}

/* How far that operand has gone beyond the watchpoint.  Fast strings only go upwards. */
static unsigned long overshoot(const struct string_trap *trap, bool source)
{
	const struct tp_sample *sample = trap->sample;

	if (!uses(trap, source) || sample->regs->flags & X86_EFLAGS_DF)
		return ULONG_MAX;
	return (source ? sample->regs->si : sample->regs->di) - sample->watched - 1;
}

/* Both operands move in step, so if either passed the watchpoint, the nearer one did. */
static bool count_earlier_round(const struct string_trap *trap)
{
	bool source = overshoot(trap, true) < overshoot(trap, false);

	if (!trap->insn.repeats || overshoot(trap, source) >= MAX_LATE_BYTES || !has_begun(trap))
		return false;
	count_operand(trap, source, trap->sample->watched);
	return true;
}

/* A copy within the range makes two accesses, but raises one exception. */
static bool count_both_operands(const struct string_trap *trap)
{
	bool read = count_last_round(trap, true);

	return count_last_round(trap, false) || read;
}

/* Returns false if no string instruction is to blame. */
static bool count_string(struct tp_range range, bool only_writes, const struct tp_sample *sample)
{
	struct string_trap at = { .only_writes = only_writes, .range = range, .sample = sample };
	struct string_trap after = at;
	u8 code[2 * STRING_INSN_MAX];
	const u8 *ip = code + STRING_INSN_MAX;
	bool running;
	int length;

	if (copy_from_kernel_nofault(code, (void *)sample->ip - STRING_INSN_MAX, sizeof(code)))
		return false;

	/* Between rounds the trap names the instruction itself. */
	running = decode_string(ip, &at.insn) && at.insn.repeats;
	for (length = STRING_INSN_MAX; length && !after.finished; length--)
		after.finished = decode_string(ip - length, &after.insn) &&
				 after.insn.length == length;

	return (running && count_both_operands(&at)) ||
	       (after.finished && count_both_operands(&after)) ||
	       (running && count_earlier_round(&at)) ||
	       (after.finished && count_earlier_round(&after));
}

/*
 * Under FRED a trap in an NMI stays on the NMI's stack of 8 KiB, however full that is.
 * The unwinder would be the deepest part of this handler.
 */
static bool shares_exception_stack(const struct pt_regs *regs)
{
	return regs->sp - CPU_ENTRY_AREA_BASE < CPU_ENTRY_AREA_MAP_SIZE;
}

/*
 * An access that spans two debug registers raises one exception, which
 * calls us twice.  Only its frame tells that from two accesses.
 */
static bool is_new_access(struct pt_regs *regs)
{
	if (user_mode(regs) || regs->orig_ax == TRAP_SEEN)
		return false;
	regs->orig_ax = TRAP_SEEN;
	return true;
}

/* @range is empty if only @event's part of it is known.  A @weight of 0 is not counted. */
static void take_access(struct perf_event *event, struct pt_regs *regs, struct tp_range range,
			u64 weight)
{
	struct tp_sample sample = {
		.ip = regs->ip,
		.weight = weight,
		.watched = counter_arch_bp(event)->address,
		.regs = regs,
		.stack = shares_exception_stack(regs) ? NULL : regs,
		.delivery = TP_DELIVERY_TRAP,
		.is_trap = !weight,
	};
	unsigned long cr2;

	/*
	 * We may have interrupted a page fault that has yet to read its address, and
	 * our own reads may fault.  The kernel keeps CR2 only across a real NMI.
	 */
	cr2 = read_cr2();
	if (!range.size)
		range = (struct tp_range) { sample.watched, event->attr.bp_len };
	if (!count_string(range, event->attr.bp_type == HW_BREAKPOINT_W, &sample))
		deliver(&sample);
	if (unlikely(read_cr2() != cr2))
		write_cr2(cr2);
}

void tp_handle_watch(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs)
{
	struct tp_cpu_events *counter = event->overflow_handler_context;
	const struct tp_gate *gate = counter->gate;

	if (!is_new_access(regs) || !tp_admit(gate, event) ||
	    ++counter->accesses < gate->watch_period)
		return;
	counter->accesses = 0;
	take_access(event, regs, counter->watched, gate->watch_period * gate->watch_turns);
}

void tp_take_trap(struct perf_event *event, struct pt_regs *regs)
{
	if (is_new_access(regs))
		take_access(event, regs, (struct tp_range) {}, 0);
}
