// SPDX-License-Identifier: GPL-2.0
/*
 * Of the bitfields that share a word, only what is done with the word tells which
 * one is meant.  So follow a load's bits through copies, shifts and masks, until
 * something uses those that are left, or stores the word back with others changed.
 */
#include "resolve/code/function.h"

/* How many instructions may lie between a load and its use or its store. */
#define TP_MASK_DISTANCE	16

/* A register holds the bits @kept of the word, moved right by @shift. */
struct copy {
	u64 kept;
	int shift;
};

/**
 * struct trace - the fate of a loaded word
 * @function: where it happens
 * @load: the instruction that read it
 * @copies: one for each register
 * @latest: the bits in the register that changed last
 * @set: bits that were set by a constant
 */
struct trace {
	const struct tp_function *function;
	const struct tp_insn *load;
	struct copy copies[TP_NR_REGS];
	u64 latest;
	u64 set;
};

static u64 all_bits(u32 bytes)
{
	return bytes < sizeof(u64) ? BIT_ULL(8 * bytes) - 1 : U64_MAX;
}

/* The bits of the word that lie under @mask in a register. */
static u64 under(struct copy copy, u64 mask)
{
	if (abs(copy.shift) >= 64)
		return 0;
	return copy.kept & (copy.shift < 0 ? mask >> -copy.shift : mask << copy.shift);
}

/* What an operand of @bytes holds of the word. */
static struct copy operand(const struct trace *trace, const struct tp_insn *insn, u8 reg, u32 bytes)
{
	struct copy copy = {};

	if (reg < TP_NR_REGS) {
		copy = trace->copies[reg];
	} else if (reg == TP_ABSENT && insn->high_byte) {
		copy = trace->copies[__ffs(insn->high_byte)];
		copy.shift += 8;
	}
	copy.kept = under(copy, all_bits(bytes));
	return copy;
}

/* The constant in the operand @reg of @insn, which may have been put there just before. */
static bool is_constant(const struct tp_function *function, const struct tp_insn *insn, u8 reg,
			u64 *value)
{
	u32 index = insn - function->insns;
	u32 first = max_t(int, function->blocks[function->block_of[index]].first,
			  index - TP_MASK_DISTANCE);

	*value = insn->immediate;
	while (reg < TP_NR_REGS && index-- > first) {
		insn = &function->insns[index];
		*value = insn->immediate;
		if (insn->writes & BIT(reg))
			return insn->op == TP_OP_MOVE && insn->src == TP_IMMEDIATE;
	}
	return reg == TP_IMMEDIATE;
}

static bool same_memory(const struct tp_insn *a, const struct tp_insn *b)
{
	return a->base == b->base && a->index == b->index && a->displacement == b->displacement;
}

static bool is_store(const struct tp_insn *insn)
{
	return insn->op == TP_OP_MOVE && insn->dst == TP_MEMORY;
}

static bool is_load(const struct tp_insn *insn)
{
	return (insn->op == TP_OP_MOVE || insn->op == TP_OP_AND) && insn->src == TP_MEMORY &&
	       insn->dst < TP_NR_REGS;
}

/* A comparison for order, such as a test of the sign, is about the top of a byte. */
static u64 compared_bits(const struct tp_function *function, const struct tp_insn *insn, u64 bits)
{
	u16 block = function->block_of[insn - function->insns];
	const struct tp_insn *user = insn + 1, *end = &function->insns[function->blocks[block].end];

	while (user < end && (user->op == TP_OP_MOVE || user->op == TP_OP_LEA))
		user++;
	if (!bits || insn->width > 1 || user == end || user->op != TP_OP_BRANCH ||
	    user->flags & (TP_INSN_IF_EQUAL | TP_INSN_IF_UNEQUAL))
		return bits;
	return BIT_ULL(fls64(bits) - 1);
}

/* Whether @insn only moves, masks or adds to the bits.  If so, *@result is what it leaves. */
static bool passes_on(struct trace *trace, const struct tp_insn *insn, struct copy dst,
		      struct copy src, struct copy *result)
{
	u64 mask;

	*result = dst.kept ? dst : src;
	switch (insn->op) {
	case TP_OP_MOVE:
		*result = src;
		return true;
	case TP_OP_LEA:
		*result = operand(trace, insn, insn->base, insn->width);
		if (!result->kept) {
			*result = operand(trace, insn, insn->index, insn->width);
			result->shift -= __ffs(insn->scale);
		}
		return true;
	case TP_OP_AND:
		if (result->kept &&
		    is_constant(trace->function, insn, dst.kept ? insn->src : insn->dst, &mask))
			result->kept = under(*result, mask);
		return true;
	case TP_OP_OR:
		if (insn->src == TP_IMMEDIATE)
			trace->set |= under(dst, insn->immediate);
		return true;
	case TP_OP_ADD:
		result->shift -= insn->src == insn->dst;
		return true;
	case TP_OP_SHIFT_RIGHT:
		result->shift += insn->immediate;
		return true;
	case TP_OP_MULTIPLY:
		*result = src;
		if (!is_power_of_2(insn->immediate))
			return false;
		result->shift -= __ffs(insn->immediate);
		return true;
	default:
		return false;
	}
}

/* Take the word through @insn.  Returns the bits that it uses, if any. */
static u64 step(struct trace *trace, const struct tp_insn *insn)
{
	struct copy dst = operand(trace, insn, insn->dst, insn->width);
	struct copy src = operand(trace, insn, insn->src, insn->op == TP_OP_MOVE ?
				  insn->access_width : insn->width);
	struct copy result, whole;
	u32 written;

	if (insn->op == TP_OP_TEST && insn->src == TP_IMMEDIATE)
		return under(dst, insn->immediate);
	if (insn->op == TP_OP_TEST || insn->op == TP_OP_COMPARE)
		return compared_bits(trace->function, insn, dst.kept | src.kept);
	if (is_store(insn) && src.kept && same_memory(insn, trace->load))
		return (all_bits(insn->access_width) & ~src.kept) | trace->set ?: src.kept;
	if (insn->dst == TP_MEMORY)
		return src.kept;
	if (!insn->writes || !passes_on(trace, insn, dst, src, &result)) {
		for (written = insn->writes; written; written &= written - 1)
			trace->copies[__ffs(written)].kept = 0;
		return src.kept | (insn->access ? 0 : dst.kept);
	}

	result.kept = under(result, all_bits(insn->width));
	trace->latest = result.kept ?: trace->latest;
	/* A mask on a part of a register leaves the rest, for a store of it all. */
	whole = trace->copies[__ffs(insn->writes)];
	if (dst.kept && insn->width < sizeof(u32) &&
	    (insn->op == TP_OP_AND || insn->op == TP_OP_OR))
		result = (struct copy) { (whole.kept & ~dst.kept) | result.kept, whole.shift };
	trace->copies[__ffs(insn->writes)] = result;
	return 0;
}

static bool ends_trace(const struct tp_insn *insn)
{
	return insn->op >= TP_OP_CALL && insn->op != TP_OP_BRANCH;
}

/* The bits that the first use of a load is after, or instruction @user if that is not 0. */
static u64 follow(const struct tp_function *function, u32 load, u32 user)
{
	u32 index, end = min_t(u32, load + 1 + TP_MASK_DISTANCE, function->nr_insns);
	struct trace trace = { .function = function, .load = &function->insns[load] };
	u64 mask;

	trace.latest = all_bits(trace.load->access_width);
	if (trace.load->op == TP_OP_AND &&
	    is_constant(function, trace.load, trace.load->dst, &mask))
		trace.latest &= mask;
	trace.copies[trace.load->dst].kept = trace.latest;
	for (index = load + 1; index < end && !ends_trace(&function->insns[index]); index++) {
		u64 used = step(&trace, &function->insns[index]);

		if (user ? index == user : used)
			return used;
	}
	return user ? 0 : trace.latest;
}

/* With no load in sight, a mask that clears or sets a few bits just before is telling. */
static u64 bits_changed_before(const struct tp_function *function, u32 store)
{
	u32 first = function->blocks[function->block_of[store]].first;
	u32 index = store, reg = function->insns[store].src;
	u64 bits = 0;

	while (reg < TP_NR_REGS && index-- > first && store - index <= TP_MASK_DISTANCE) {
		const struct tp_insn *insn = &function->insns[index];

		if (!(insn->writes & BIT(reg)))
			continue;
		if (insn->op == TP_OP_OR)
			bits |= insn->src == TP_IMMEDIATE ? insn->immediate : 0;
		else if (insn->op == TP_OP_AND && insn->src == TP_IMMEDIATE && insn->immediate < 0)
			bits |= ~insn->immediate;
		else
			break;
		if (insn->high_byte)
			return 0;
	}
	return bits;
}

/* The bits that a store changes in the word that was loaded from there. */
static u64 stored_bits(const struct tp_function *function, u32 store)
{
	u32 index = store;

	while (index-- && store - index <= TP_MASK_DISTANCE) {
		const struct tp_insn *insn = &function->insns[index];

		if (is_load(insn) && same_memory(insn, &function->insns[store]))
			return follow(function, index, store);
	}
	return 0;
}

static u64 bits_of(const struct tp_function *function, u32 index)
{
	const struct tp_insn *insn = &function->insns[index];
	u64 mask;

	if (is_load(insn))
		return follow(function, index, 0);
	if (is_store(insn))
		return stored_bits(function, index) ?: bits_changed_before(function, index);
	if (insn->dst != TP_MEMORY || !is_constant(function, insn, insn->src, &mask))
		return 0;
	if (insn->op == TP_OP_COMPARE)
		return compared_bits(function, insn, all_bits(insn->access_width));
	if (insn->op == TP_OP_AND)
		return ~mask;
	return insn->op == TP_OP_TEST || insn->op == TP_OP_OR ? mask : 0;
}

u64 tp_bits_of_interest(const struct tp_function *function, u32 index)
{
	u64 all = all_bits(function->insns[index].access_width);
	u64 bits = bits_of(function, index) & all;

	return bits == all ? 0 : bits;
}
