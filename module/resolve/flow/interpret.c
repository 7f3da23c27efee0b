// SPDX-License-Identifier: GPL-2.0
/* What each lowered operation does to the registers and the stack. */
#include "resolve/flow/frame.h"

static struct tp_value new_load(struct tp_flow *flow, struct tp_value address, u8 width)
{
	struct tp_value value = tp_value_new(&flow->origins, TP_ORIGIN_LOAD, width);

	flow->origins.list[value.origin].operands[0] = address;
	return value;
}

static bool holds_percpu_base(struct tp_flow *flow, struct tp_value address)
{
	const struct tp_origin *origin = &flow->origins.list[address.origin];

	if (origin->kind == TP_ORIGIN_SUM)
		origin = &flow->origins.list[origin->operands[0].origin];
	return origin->kind == TP_ORIGIN_SYMBOL &&
	       tp_role_of(origin->referent) == TP_ROLE_PERCPU_OFFSET;
}

/*
 * Loading from the same place again gives the same origin.  The value may have
 * changed, but a pointer there will have the same type.
 */
static struct tp_value load_memory(struct tp_flow *flow, struct tp_value address)
{
	struct tp_origins *origins = &flow->origins;
	struct tp_value value;
	u16 *chain, index;

	address = tp_value_settle(origins, address);
	if (holds_percpu_base(flow, address))
		return tp_value_of(TP_ORIGIN_PERCPU);
	chain = tp_origins_chain(origins, address.offset ^ (u32)address.origin << 16);
	for (index = *chain; index; index = origins->list[index].same_hash) {
		const struct tp_origin *earlier = &origins->list[index];

		if (earlier->kind == TP_ORIGIN_LOAD &&
		    tp_value_equal(earlier->operands[0], address) &&
		    tp_dominates(flow->function, earlier->block, origins->block))
			return tp_value_of(index);
	}
	value = new_load(flow, address, TP_POINTER_SIZE);
	origins->list[value.origin].same_hash = *chain;
	*chain = value.origin;
	return value;
}

static struct tp_value load(struct tp_flow *flow, struct tp_value address)
{
	struct tp_value value;

	if (!tp_value_on_stack(address))
		return load_memory(flow, address);
	value = tp_frame_peek(flow, address.offset);
	if (value.origin == TP_ORIGIN_CLOBBERED) {
		value = new_load(flow, address, TP_POINTER_SIZE);
		tp_frame_store(flow, address.offset, value);
	}
	return value;
}

static struct tp_value operand_address(struct tp_flow *flow, const struct tp_insn *insn)
{
	struct tp_origins *origins = &flow->origins;
	struct tp_value address, base = {}, index = {};

	if (insn->flags & TP_INSN_FOREIGN)
		return tp_value_number(origins, 1);
	if (insn->base != TP_ABSENT)
		base = flow->now[insn->base];
	if (insn->index != TP_ABSENT) {
		index = flow->now[insn->index];
		if (insn->scale > 1)
			index = tp_value_multiply(origins, index, insn->scale);
	}
	address = tp_value_table(origins, insn->displacement, max(base.scale, index.scale));
	if (insn->index != TP_ABSENT)
		address = tp_value_add(origins, address, index);
	if (insn->base != TP_ABSENT)
		address = tp_value_add(origins, address, base);
	if (insn->flags & TP_INSN_GS)
		address = tp_value_add(origins, address, tp_value_of(TP_ORIGIN_PERCPU));
	return address;
}

/* Part of a value is a number.  Constants that were folded into it are lost. */
static struct tp_value narrow(struct tp_flow *flow, struct tp_value value)
{
	if (tp_value_is_constant(value))
		return value;
	if (!value.scale || value.offset)
		return tp_value_number(&flow->origins, 1);
	return value;
}

static struct tp_value read_operand(struct tp_flow *flow, const struct tp_insn *insn,
				    struct tp_step *step, u8 operand)
{
	struct tp_value value;

	if (operand < TP_NR_REGS)
		return flow->now[operand];
	if (operand == TP_IMMEDIATE)
		return tp_value_constant(&flow->origins, insn->immediate);
	if (operand != TP_MEMORY)
		return tp_value_number(&flow->origins, 1);
	if (insn->access_width != TP_POINTER_SIZE) {
		value = new_load(flow, step->address, insn->access_width);
		value.scale = 1;
		return value;
	}
	value = load(flow, step->address);
	if (!tp_value_on_stack(step->address))
		step->loaded = value.origin;
	return value;
}

/* The stack pointer stays on the stack, even if the code switches stacks. */
static void set_register(struct tp_flow *flow, u8 reg, struct tp_value value)
{
	if (reg != TP_RSP || tp_value_on_stack(value))
		flow->now[reg] = value;
	if (reg != TP_RSP && tp_value_on_stack(value) && !tp_value_equal(value, flow->frame))
		tp_frame_expose(flow, value.offset);
}

static void write_operand(struct tp_flow *flow, const struct tp_insn *insn,
			  struct tp_step *step, u8 operand, struct tp_value value)
{
	if (operand < TP_NR_REGS) {
		if (insn->width < sizeof(u32))
			value = tp_value_number(&flow->origins, 1);
		else if (insn->width < TP_POINTER_SIZE)
			value = narrow(flow, value);
		set_register(flow, operand, value);
	} else if (operand == TP_MEMORY && insn->access_width == TP_POINTER_SIZE) {
		step->value = value;
		if (tp_value_on_stack(step->address))
			tp_frame_store(flow, step->address.offset, value);
	}
}

static struct tp_value choose(struct tp_flow *flow, struct tp_value a, struct tp_value b)
{
	struct tp_value choice, *inputs;

	if (tp_value_equal(a, b))
		return a;
	inputs = tp_arena_take(flow->arena, 2 * sizeof(*inputs));
	if (!inputs || (!tp_value_may_point(a) && !tp_value_may_point(b) && (a.scale || b.scale)))
		return tp_value_number(&flow->origins, 1);
	inputs[0] = a;
	inputs[1] = b;
	choice = tp_value_new(&flow->origins, TP_ORIGIN_CHOICE, 0);
	flow->origins.list[choice.origin].inputs = inputs;
	flow->origins.list[choice.origin].nr_inputs = 2;
	return choice;
}

static struct tp_value mask(struct tp_flow *flow, const struct tp_insn *insn,
			    struct tp_value value, struct tp_value bits)
{
	bool clears = insn->op == TP_OP_AND;

	if (value.scale || tp_value_is_constant(value))
		return tp_value_number(&flow->origins, 1);
	if (!tp_value_is_constant(bits))
		return tp_value_new(&flow->origins, TP_ORIGIN_COMPUTED, 0);
	if (!((clears ? ~bits.offset : bits.offset) & ~TP_TAG_BITS)) {
		if (clears && value.offset > 0 && value.offset <= ~bits.offset)
			value.offset = 0;
		return value;
	}
	if (clears && bits.offset >= 0)
		return tp_value_number(&flow->origins, bits.offset & -bits.offset);
	return tp_value_new(&flow->origins, TP_ORIGIN_COMPUTED, 0);
}

static struct tp_value compute(struct tp_flow *flow, const struct tp_insn *insn,
			       struct tp_step *step)
{
	struct tp_value src = read_operand(flow, insn, step, insn->src);
	struct tp_origins *origins = &flow->origins;
	struct tp_value dst;

	if (insn->op == TP_OP_MULTIPLY)
		return tp_value_multiply(origins, src, insn->immediate);
	dst = read_operand(flow, insn, step, insn->dst);
	if (insn->dst == TP_RSP && !(insn->op == TP_OP_ADD && tp_value_is_constant(src)))
		return tp_value_plus(dst, -TP_UNKNOWN_FRAME);
	switch (insn->op) {
	case TP_OP_ADD:
		return tp_value_add(origins, dst, src);
	case TP_OP_SUB:
		return tp_value_subtract(origins, dst, src);
	case TP_OP_CMOVE:
		return choose(flow, dst, src);
	default:
		return mask(flow, insn, dst, src);
	}
}

static void move(struct tp_flow *flow, const struct tp_insn *insn, struct tp_step *step)
{
	struct tp_value value = read_operand(flow, insn, step, insn->src);

	if (insn->flags & TP_INSN_SIGNED)
		value = narrow(flow, value);
	if (insn->dst == TP_RBP && insn->src == TP_RSP && value.offset == -TP_POINTER_SIZE)
		flow->frame = value;
	write_operand(flow, insn, step, insn->dst, value);
}

static void exchange(struct tp_flow *flow, const struct tp_insn *insn, struct tp_step *step)
{
	struct tp_value old = read_operand(flow, insn, step, insn->dst);

	write_operand(flow, insn, step, insn->dst, read_operand(flow, insn, step, insn->src));
	write_operand(flow, insn, step, insn->op == TP_OP_CMPXCHG ? TP_RAX : insn->src, old);
}

static void pop(struct tp_flow *flow, u8 operand)
{
	struct tp_value *top = &flow->now[TP_RSP];

	if (operand < TP_NR_REGS && operand != TP_RSP)
		flow->now[operand] = tp_frame_peek(flow, top->offset);
	*top = tp_value_plus(*top, TP_POINTER_SIZE);
}

static void record_call(struct tp_flow *flow, const struct tp_insn *insn,
			struct tp_step *step)
{
	/* A tail call's stack arguments lie above the return address. */
	s32 top = tp_offset_add(flow->now[TP_RSP].offset,
				insn->op == TP_OP_CALL ? 0 : TP_POINTER_SIZE);
	struct tp_call *call = tp_arena_zeroed(flow->arena, 1, sizeof(*call));
	u32 i;

	if (!call)
		return;
	step->call = call;
	if (insn->src != TP_IMMEDIATE)
		call->target = read_operand(flow, insn, step, insn->src);
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++)
		call->arguments[i] = flow->now[tp_argument_registers[i]];
	tp_frame_pass(flow, top, call);
}

static void call(struct tp_flow *flow, u32 index, struct tp_step *step)
{
	const struct tp_referent *callee = &flow->function->callees[index];
	u32 reg, clobbered = TP_CALLER_SAVED;

	record_call(flow, &flow->function->insns[index], step);
	if (!step->call)
		return;
	tp_frame_forget_exposed(flow);
	if (callee->symbol)
		clobbered &= ~tp_summary_of(callee->unit, callee->symbol)->preserved;
	flow->written |= clobbered;
	for (; clobbered; clobbered &= clobbered - 1) {
		reg = __ffs(clobbered);
		if (reg == TP_RAX || reg == TP_RDX)
			flow->now[reg] = tp_value_new(&flow->origins, TP_ORIGIN_RESULT, reg);
		else
			flow->now[reg] = tp_value_of(TP_ORIGIN_CLOBBERED);
		if (reg == TP_RAX)
			step->call->result = flow->now[reg].origin;
	}
}

static bool leaves_function(const struct tp_function *function, u32 index)
{
	const struct tp_block *block = &function->blocks[function->block_of[index]];

	return block->nr_successors == (function->insns[index].op == TP_OP_BRANCH);
}

/* A string instruction moves its pointers on by an unknown amount. */
static void advance_string(struct tp_flow *flow, const struct tp_insn *insn)
{
	struct tp_origins *origins = &flow->origins;
	u32 written;

	for (written = insn->writes; written; written &= written - 1) {
		struct tp_value step = tp_value_number(origins, 1);
		u32 reg = __ffs(written);

		if (reg == TP_RDI || reg == TP_RSI)
			step = tp_value_add(origins, flow->now[reg], step);
		set_register(flow, reg, step);
	}
}

static void forget_written(struct tp_flow *flow, const struct tp_insn *insn)
{
	u32 written;

	for (written = insn->writes; written; written &= written - 1) {
		struct tp_value value = tp_value_new(&flow->origins, TP_ORIGIN_COMPUTED, 0);

		value.scale = insn->width < TP_POINTER_SIZE;
		set_register(flow, __ffs(written), value);
	}
}

/* Compilers set and clear a pointer's flags through its low byte. */
static bool changes_only_tag(const struct tp_flow *flow, const struct tp_insn *insn)
{
	return insn->width == 1 && insn->dst < TP_NR_REGS && insn->src == TP_IMMEDIATE &&
	       tp_value_may_point(flow->now[insn->dst]) &&
	       (insn->op == TP_OP_AND || insn->op == TP_OP_OR ||
		(insn->op == TP_OP_MOVE && !insn->immediate));
}

static void apply(struct tp_flow *flow, u32 index, struct tp_step *step)
{
	const struct tp_insn *insn = &flow->function->insns[index];
	struct tp_value value;

	switch (insn->op) {
	case TP_OP_MOVE:
		move(flow, insn, step);
		break;
	case TP_OP_LEA:
		write_operand(flow, insn, step, insn->dst, operand_address(flow, insn));
		break;
	case TP_OP_CMOVE:
	case TP_OP_ADD:
	case TP_OP_SUB:
	case TP_OP_AND:
	case TP_OP_OR:
	case TP_OP_MULTIPLY:
		if (insn->dst == TP_ABSENT)
			forget_written(flow, insn);
		else if (insn->dst < TP_NR_REGS || tp_value_on_stack(step->address))
			write_operand(flow, insn, step, insn->dst, compute(flow, insn, step));
		break;
	case TP_OP_EXCHANGE:
	case TP_OP_CMPXCHG:
		exchange(flow, insn, step);
		break;
	case TP_OP_PUSH:
		value = read_operand(flow, insn, step, insn->src);
		flow->now[TP_RSP] = tp_value_plus(flow->now[TP_RSP], -TP_POINTER_SIZE);
		tp_frame_store(flow, flow->now[TP_RSP].offset, value);
		break;
	case TP_OP_LEAVE:
		set_register(flow, TP_RSP, flow->now[TP_RBP]);
		pop(flow, TP_RBP);
		break;
	case TP_OP_POP:
		pop(flow, insn->dst);
		break;
	case TP_OP_CALL:
		call(flow, index, step);
		break;
	case TP_OP_JUMP:
	case TP_OP_BRANCH:
		if (leaves_function(flow->function, index))
			record_call(flow, insn, step);
		forget_written(flow, insn);
		break;
	case TP_OP_RETURN:
		step->value = flow->now[TP_RAX];
		break;
	case TP_OP_STRING:
		if (tp_is_repeated(insn) && tp_value_is_constant(flow->now[TP_RCX]))
			step->value = flow->now[TP_RCX];
		advance_string(flow, insn);
		break;
	default:
		forget_written(flow, insn);
	}
}

/* A write that was not followed must not leave the old value behind. */
static void forget_overwritten(struct tp_flow *flow, const struct tp_insn *insn,
			       const struct tp_step *step)
{
	const struct tp_origin *origin = &flow->origins.list[step->address.origin];

	if (origin->kind == TP_ORIGIN_SUM && tp_value_on_stack(origin->operands[0]))
		tp_frame_expose(flow, step->address.offset);
	if (origin->kind == TP_ORIGIN_SUM || tp_is_merge(origin) || insn->op == TP_OP_STRING)
		tp_frame_forget_exposed(flow);
	else if (tp_value_on_stack(step->address) &&
		 (!step->value.origin || step->address.offset % TP_POINTER_SIZE))
		tp_frame_forget(flow, step->address.offset, insn->access_width ?: TP_POINTER_SIZE);
}

void tp_interpret(struct tp_flow *flow, u32 index)
{
	const struct tp_insn *insn = &flow->function->insns[index];
	struct tp_step *step = &flow->steps[index];

	flow->origins.insn = index;
	flow->written |= insn->writes;
	if (insn->access != TP_ACCESS_NONE)
		step->address = operand_address(flow, insn);
	if (!changes_only_tag(flow, insn))
		apply(flow, index, step);

	if (insn->access > TP_ACCESS_READ)
		forget_overwritten(flow, insn, step);
}
