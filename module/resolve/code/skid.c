// SPDX-License-Identifier: GPL-2.0
/*
 * Only PEBS and IBS name the instruction that caused a sample.  An interrupt
 * is taken once the slow instruction has retired, and a watchpoint traps after
 * the access, so both report whatever was to run next.
 */
#include "resolve/code/skid.h"

/* The longest run of blocks that still counts as a spin loop. */
#define TP_SPIN_BLOCKS	8

/* How far past a call an interrupt still counts as just after it. */
#define MAX_INSNS_AFTER_CALL	16

static const struct tp_block *block_at(const struct tp_function *function, int at)
{
	return &function->blocks[function->block_of[at]];
}

static int count_ways_in(const struct tp_function *function, int at)
{
	const struct tp_block *block = block_at(function, at);

	return at == block->first ? block->nr_predecessors : 1;
}

/* The instruction that precedes @at on its @way'th way in. */
static int way_in(const struct tp_function *function, int at, int way)
{
	const struct tp_block *block = block_at(function, at);

	if (at != block->first)
		return at - 1;
	return function->blocks[block->predecessors[way]].end - 1;
}

/* The instruction that must have run just before @at, or -ENOENT. */
static int only_way_in(const struct tp_function *function, int at)
{
	int previous = tp_only_predecessor(function, at);

	/* What follows a call is reached by the callee's return. */
	return previous < 0 || function->insns[previous].op == TP_OP_CALL ? -ENOENT : previous;
}

/* Whether an instruction with @flag can have run up to @steps before @at. */
static bool follows(const struct tp_function *function, int at, u8 flag, int steps)
{
	int way;

	for (way = 0; steps && way < count_ways_in(function, at); way++) {
		int previous = way_in(function, at, way);
		const struct tp_insn *insn = &function->insns[previous];

		if (insn->flags & flag)
			return true;
		if (insn->op != TP_OP_CALL && follows(function, previous, flag, steps - 1))
			return true;
	}
	return false;
}

static bool touches_memory(const struct tp_insn *insn)
{
	return insn->access != TP_ACCESS_NONE || tp_moves_stack(insn);
}

/* Whether @block leads to @goal within @steps blocks, by way of a pause. */
static bool spins_to(const struct tp_function *function, const struct tp_block *block,
		     const struct tp_block *goal, int steps, bool paused)
{
	int i;

	/* A switch is no part of a spin loop, and would multiply the search. */
	if (!steps || block->nr_successors > 2)
		return false;

	paused |= block->pauses;
	for (i = 0; i < block->nr_successors; i++) {
		const struct tp_block *next = &function->blocks[block->successors[i]];

		if (next == goal ? paused : spins_to(function, next, goal, steps - 1, paused))
			return true;
	}
	return false;
}

bool tp_skid_spins(const struct tp_function *function, int at)
{
	const struct tp_block *block = block_at(function, at);

	return function->pauses && spins_to(function, block, block, TP_SPIN_BLOCKS, false);
}

static enum tp_skid charge_to(const struct tp_function *function, int at, bool has_run,
			      struct tp_charge *charge)
{
	const struct tp_insn *insn = &function->insns[at];

	charge->address = insn->address;
	charge->width = insn->access_width;
	charge->spinning = tp_skid_spins(function, at);
	charge->recipe = tp_recipe_of(insn, has_run);
	return TP_SKID_CHARGED;
}

/* If @at is a branch, the instruction that may have fused with it; else @at. */
static int fused_with(const struct tp_function *function, int at)
{
	const struct tp_insn *insn = &function->insns[at];

	/* "loop" changes a register, and fuses with nothing. */
	if (insn->op != TP_OP_BRANCH || insn->writes || only_way_in(function, at) != at - 1 ||
	    insn[-1].address + insn[-1].length != insn->address)
		return at;

	switch (insn[-1].op) {
	case TP_OP_COMPARE:
	case TP_OP_TEST:
	case TP_OP_ADD:
	case TP_OP_SUB:
	case TP_OP_AND:
	case TP_OP_OR:
		return at - 1;
	default:
		return at;
	}
}

/* A fused pair retires as one, and the hardware may name either half. */
int tp_skid_exact_cause(const struct tp_function *function, int at)
{
	int first = fused_with(function, at);

	return function->insns[first].access != TP_ACCESS_NONE ? first : at;
}

/* No interrupt comes between the halves either.  What writes memory has retired before. */
static int skip_fused_branch(const struct tp_function *function, int at)
{
	int first = fused_with(function, at);

	return function->insns[first].access == TP_ACCESS_READ ? first : at;
}

int tp_skid_cause(const struct tp_function *function, int at)
{
	const struct tp_insn *insn = &function->insns[at];
	int previous;

	/* A repeated instruction is interrupted between its rounds. */
	if (tp_is_repeated(insn))
		return at;

	previous = only_way_in(function, at);
	if (previous < 0)
		return at;
	previous = skip_fused_branch(function, previous);
	return touches_memory(&function->insns[previous]) ? previous : at;
}

enum tp_skid tp_skid_delay(const struct tp_function *function, int at, bool maskable)
{
	if (function->flags & TP_INSN_HALTS && follows(function, at, TP_INSN_HALTS, 1))
		return TP_SKID_IDLE;
	/* sti takes effect only after the instruction that follows it. */
	if (maskable && function->flags & TP_INSN_ENABLES_IRQS &&
	    follows(function, at, TP_INSN_ENABLES_IRQS, 2))
		return TP_SKID_IRQS_OFF;
	return TP_SKID_CHARGED;
}

static enum tp_skid charge_interrupt(const struct tp_function *function, int at,
				     bool maskable, struct tp_charge *charge)
{
	int cause = tp_skid_cause(function, at);

	return tp_skid_delay(function, at, maskable) ?:
	       charge_to(function, cause, cause != at, charge);
}

/*
 * However many ways lead here, the one that was taken accessed memory.  That
 * rules out the branches, and leaves the instruction above and "jmp *mem".
 */
int tp_skid_trap_cause(const struct tp_function *function, int at)
{
	int way, cause = -ENOENT;

	for (way = 0; way < count_ways_in(function, at); way++) {
		int previous = way_in(function, at, way);
		const struct tp_insn *insn = &function->insns[previous];
		bool adjacent = insn->address + insn->length == function->insns[at].address;

		/* A call traps in its callee, and a faulting access not at all. */
		if (!touches_memory(insn) || insn->op == TP_OP_CALL ||
		    (!adjacent && insn->op != TP_OP_JUMP))
			continue;
		if (cause >= 0 && cause != previous)
			return -ENOENT;
		cause = previous;
	}
	return cause;
}

static enum tp_skid charge_trap(const struct tp_function *function, int at,
				struct tp_charge *charge)
{
	int cause = tp_skid_trap_cause(function, at);

	if (!at)
		return TP_SKID_CALLER;
	return cause < 0 ? TP_SKID_UNKNOWN : charge_to(function, cause, true, charge);
}

static enum tp_skid charge_source(const struct tp_function *function, int at,
				  struct tp_charge *charge)
{
	charge->source = true;
	return charge_to(function, at, true, charge);
}

/* Of an instruction that touches memory twice, a load or a store is only one side. */
static enum tp_skid charge_exact(const struct tp_function *function, int at,
				 enum tp_delivery delivery, struct tp_charge *charge)
{
	const struct tp_insn *insn = &function->insns[at];

	if (delivery == TP_DELIVERY_EXACT_LOAD && tp_is_copy(insn))
		return charge_source(function, at, charge);
	if (delivery == TP_DELIVERY_EXACT_STORE && tp_moves_stack(insn) &&
	    insn->access == TP_ACCESS_READ)
		return TP_SKID_STACK;
	return charge_to(function, tp_skid_exact_cause(function, at), true, charge);
}

static enum tp_skid charge_call(const struct tp_function *function, u64 return_address,
				struct tp_charge *charge)
{
	u32 at;

	for (at = 0; at < function->nr_insns; at++) {
		const struct tp_insn *insn = &function->insns[at];

		if (insn->address + insn->length == return_address &&
		    insn->op == TP_OP_CALL && insn->access != TP_ACCESS_NONE)
			return charge_to(function, at, true, charge);
	}
	return TP_SKID_UNKNOWN;
}

enum tp_skid tp_skid_charge(const struct tp_function *function, u64 ip,
			    enum tp_delivery delivery, struct tp_charge *charge)
{
	int at;

	*charge = (struct tp_charge) { .address = ip };
	if (delivery == TP_DELIVERY_RETURN)
		return charge_call(function, ip, charge);

	at = tp_function_find(function, ip);
	if (at < 0)
		return TP_SKID_UNKNOWN;

	if (tp_delivery_is_exact(delivery))
		return charge_exact(function, at, delivery, charge);

	switch (delivery) {
	case TP_DELIVERY_AHEAD:
		return charge_to(function, at, false, charge);
	case TP_DELIVERY_TRAP:
		return charge_trap(function, at, charge);
	case TP_DELIVERY_EXACT_SOURCE:
		return charge_source(function, at, charge);
	case TP_DELIVERY_TRAP_SOURCE:
		/* The handler saw only the last byte, which any instruction may end in. */
		if (at && function->insns[at - 1].op == TP_OP_STRING)
			return charge_source(function, at - 1, charge);
		return charge_trap(function, at, charge);
	default:
		return charge_interrupt(function, at, delivery == TP_DELIVERY_TIMER, charge);
	}
}

u64 tp_return_address_before(const struct tp_function *function, u64 address)
{
	int index = tp_function_find(function, address);
	int steps;

	for (steps = 0; index >= 0 && steps < MAX_INSNS_AFTER_CALL; steps++) {
		index = tp_only_predecessor(function, index);
		if (index >= 0 && function->insns[index].op == TP_OP_CALL)
			return function->insns[index].address + function->insns[index].length;
	}
	return 0;
}
