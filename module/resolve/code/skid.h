/* SPDX-License-Identifier: GPL-2.0 */
/* From the address that a sample reports to the instruction that caused it. */
#ifndef TYPEPROF_RESOLVE_SKID_H
#define TYPEPROF_RESOLVE_SKID_H

#include "resolve/code/function.h"

/* How a sample's address relates to its cause. */
enum tp_delivery {
	TP_DELIVERY_TIMER,	/* an interrupt, which waits while they are off */
	TP_DELIVERY_NMI,	/* an interrupt that does not wait */
	TP_DELIVERY_EXACT,	/* the instruction itself, after it has run */
	/* The same, if the event is known to be time, or its load, or its store. */
	TP_DELIVERY_EXACT_TIME,
	TP_DELIVERY_EXACT_LOAD,
	TP_DELIVERY_EXACT_STORE,
	TP_DELIVERY_AHEAD,	/* the instruction that an interrupt came before */
	/* The rest are a watchpoint's. */
	TP_DELIVERY_TRAP,	/* what runs after the access */
	TP_DELIVERY_RETURN,	/* the return address that TP_SKID_CALLER asks for */
	/* As EXACT and TRAP, but a movs or cmps read the watched data at %rsi. */
	TP_DELIVERY_EXACT_SOURCE,
	TP_DELIVERY_TRAP_SOURCE,
};

static inline bool tp_delivery_is_exact(enum tp_delivery delivery)
{
	return delivery >= TP_DELIVERY_EXACT && delivery <= TP_DELIVERY_EXACT_STORE;
}

static inline bool tp_delivery_is_time(enum tp_delivery delivery)
{
	return delivery == TP_DELIVERY_TIMER || delivery == TP_DELIVERY_NMI ||
	       delivery == TP_DELIVERY_EXACT_TIME;
}

enum tp_skid {
	TP_SKID_CHARGED,	/* to an instruction of this function */
	TP_SKID_IRQS_OFF,	/* held back until interrupts were enabled */
	TP_SKID_IDLE,		/* it woke a halted CPU */
	TP_SKID_STACK,		/* the store of a push or call that also reads memory */
	/*
	 * A watchpoint at a function's entry, hit by "call *mem" if by
	 * anything that can be found.  Ask again about the return address on
	 * top of the stack, with TP_DELIVERY_RETURN.
	 */
	TP_SKID_CALLER,
	TP_SKID_UNKNOWN,	/* no instruction, or several, can be the cause */
};

/**
 * struct tp_recipe - how to compute a data address from a sample's registers
 * @displacement: the constant part
 * @base: an enum tp_operand: a register, or TP_ABSENT
 * @index: likewise
 * @scale: of @index
 * @percpu: add the sampled CPU's per-CPU offset
 * @valid: false if there is no address, or its registers were overwritten
 *
 * It holds only for registers captured together with the sample's address,
 * not for those of an interrupt that came later.
 */
struct tp_recipe {
	s64 displacement;
	u8 base;
	u8 index;
	u8 scale;
	bool percpu;
	bool valid;
};

/* The recipe for @insn's memory operand, from the registers before it or once it @has_run. */
static inline struct tp_recipe tp_recipe_of(const struct tp_insn *insn, bool has_run)
{
	u32 changed = insn->writes | (tp_moves_stack(insn) ? BIT(TP_RSP) : 0);
	bool lost = insn->op == TP_OP_STRING || changed & (BIT(insn->base) | BIT(insn->index));

	if (insn->access == TP_ACCESS_NONE || insn->flags & TP_INSN_FOREIGN || (has_run && lost))
		return (struct tp_recipe) {};
	return (struct tp_recipe) {
		.displacement = insn->displacement,
		.base = insn->base,
		.index = insn->index,
		.scale = insn->scale,
		.percpu = insn->flags & TP_INSN_GS,
		.valid = true,
	};
}

static inline bool tp_recipe_equal(const struct tp_recipe *a, const struct tp_recipe *b)
{
	return a->valid == b->valid && a->displacement == b->displacement &&
	       a->base == b->base && a->index == b->index && a->percpu == b->percpu &&
	       (a->index == TP_ABSENT || a->scale == b->scale);
}

/**
 * struct tp_charge - the instruction that a sample is charged to
 * @address: where it starts
 * @recipe: how to recover the address that it accesses
 * @width: bytes that it accesses, or 0
 * @spinning: it is part of a short loop around a pause instruction
 * @source: the sample is a read through %rsi, which the instruction's answer
 *	does not describe; only the sample's data address tells what was read
 */
struct tp_charge {
	u64 address;
	struct tp_recipe recipe;
	u8 width;
	bool spinning;
	bool source;
};

/*
 * Charge a sample at @ip in @function.  Unless the result is TP_SKID_CHARGED,
 * @charge has @ip and no recipe.
 */
enum tp_skid tp_skid_charge(const struct tp_function *function, u64 ip,
			    enum tp_delivery delivery, struct tp_charge *charge);

/*
 * Parts of that rule, by an instruction's index.  If tp_skid_delay() finds
 * nothing amiss, an interrupt before @at is charged to tp_skid_cause(): to @at,
 * or else to an instruction that has run.  A watchpoint's trap there is charged to
 * tp_skid_trap_cause(), which may be -ENOENT, and an exact sample to
 * tp_skid_exact_cause().
 */
enum tp_skid tp_skid_delay(const struct tp_function *function, int at, bool maskable);
int tp_skid_cause(const struct tp_function *function, int at);
int tp_skid_trap_cause(const struct tp_function *function, int at);
int tp_skid_exact_cause(const struct tp_function *function, int at);
bool tp_skid_spins(const struct tp_function *function, int at);

/*
 * The return address of the call that must have returned a few instructions
 * before the one at @address ran, or 0.
 */
u64 tp_return_address_before(const struct tp_function *function, u64 address);

#endif
