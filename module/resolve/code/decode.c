// SPDX-License-Identifier: GPL-2.0
/*
 * From a function's text to its instructions, as the compiler meant them:
 * thunks, tracing calls and jump labels are undone, so that an image and the
 * patched text of a running kernel look the same.
 */
#include "resolve/code/function.h"

#define TP_WINDOW_SIZE		512
#define TP_MAX_INSN_SIZE	15
#define TP_INT3			0xcc

/* Call depth tracking makes calls enter through the padding before a function. */
#define TP_FUNCTION_PADDING	16

/* Padding is common enough to be worth taking a run at a time, undecoded. */
static void lower_or_stop(const struct tp_env *env, const u8 *bytes, u32 size, u64 address,
			  struct tp_insn *insn)
{
	u8 length = 0;

	while (length < min_t(u32, size, TP_MAX_INSN_SIZE) && bytes[length] == TP_INT3)
		length++;
	if (!length && !tp_lower(env, bytes, size, address, insn))
		return;
	*insn = (struct tp_insn) {
		.address = address,
		.length = length ?: 1,
		.op = TP_OP_STOP,
		.dst = TP_ABSENT,
		.src = TP_ABSENT,
		.base = TP_ABSENT,
		.index = TP_ABSENT,
	};
}

static int decode_range(struct tp_function *function, struct tp_arena *arena,
			u64 address, u64 end)
{
	const struct tp_unit *unit = function->unit;
	u8 window[TP_WINDOW_SIZE];
	u32 at = 0, filled = 0;

	while (address < end) {
		struct tp_insn *insn = tp_arena_take(arena, sizeof(*insn));

		if (!insn || function->nr_insns == TP_MAX_INSNS)
			return -E2BIG;
		if (filled - at < min_t(u64, TP_MAX_INSN_SIZE, end - address)) {
			at = 0;
			filled = min_t(u64, sizeof(window), end - address);
			if (unit->env->read(unit->context, address, window, filled))
				return -EFAULT;
		}
		lower_or_stop(unit->env, window + at, filled - at, address, insn);
		function->flags |= insn->flags;
		function->nr_insns++;
		address += insn->length;
		at += insn->length;
	}
	return 0;
}

static bool is_direct_transfer(const struct tp_insn *insn)
{
	return insn->op >= TP_OP_CALL && insn->op <= TP_OP_BRANCH &&
	       insn->src == TP_IMMEDIATE;
}

static const struct tp_symbol *cold_part_at(const struct tp_function *function,
					    u64 address)
{
	struct tp_referent target;

	if (tp_symbol_covers(function->symbol, address))
		return NULL;
	target = tp_referent_at(function->unit, address);
	if (target.unit != function->unit || tp_role_of(target) != TP_ROLE_COLD)
		return NULL;
	return target.symbol;
}

#define for_each_edge_in(edge, unit, symbol)				\
	for ((edge) = tp_unit_edges_from(unit, (symbol)->address);	\
	     (edge) < (unit)->edges + (unit)->nr_edges &&		\
	     tp_symbol_covers(symbol, (edge)->from); (edge)++)

static const struct tp_symbol *find_cold_part(const struct tp_function *function)
{
	const struct tp_symbol *cold = NULL;
	const struct tp_edge *edge;
	u32 i;

	for (i = 0; i < function->nr_insns && !cold; i++) {
		const struct tp_insn *insn = &function->insns[i];

		if (is_direct_transfer(insn) && insn->op != TP_OP_CALL)
			cold = cold_part_at(function, insn->immediate);
	}
	for_each_edge_in(edge, function->unit, function->symbol) {
		if (!cold && edge->kind != TP_EDGE_BUG)
			cold = cold_part_at(function, edge->from + edge->distance);
	}
	return cold;
}

static void apply_edges(struct tp_function *function, const struct tp_symbol *part)
{
	const struct tp_edge *edge;

	for_each_edge_in(edge, function->unit, part) {
		int index = tp_function_find(function, edge->from);
		struct tp_insn *insn;

		if (index < 0)
			continue;
		insn = &function->insns[index];
		if (edge->kind == TP_EDGE_JUMP_LABEL) {
			insn->op = TP_OP_BRANCH;
			insn->src = TP_IMMEDIATE;
			insn->immediate = edge->from + edge->distance;
		} else if (edge->kind == TP_EDGE_BUG) {
			insn->op = TP_OP_STOP;
		} else if (edge->kind == TP_EDGE_USER_FIXUP) {
			insn->user = true;
		}
	}
}

static struct tp_referent find_callee(const struct tp_unit *unit, u64 address)
{
	struct tp_referent callee = tp_referent_at(unit, address);

	if (!callee.symbol || callee.symbol->address != address) {
		callee = tp_referent_at(unit, address + TP_FUNCTION_PADDING - 1);
		if (callee.symbol && callee.symbol->address < address)
			callee.symbol = NULL;
	}
	if (callee.symbol && callee.symbol->kind != TP_SYMBOL_TEXT)
		callee.symbol = NULL;
	return callee;
}

/* Ftrace's own trampolines have no symbol, but no other call comes first. */
static bool is_tracing_call(const struct tp_function *function, u32 index,
			    struct tp_referent callee)
{
	if (callee.symbol)
		return tp_role_of(callee) == TP_ROLE_TRACER;
	return !index || (index == 1 && function->insns[0].op == TP_OP_NOP &&
			  function->insns[0].length == 4);
}

static void link_transfer(struct tp_function *function, u32 index)
{
	struct tp_insn *insn = &function->insns[index];
	struct tp_referent callee = find_callee(function->unit, insn->immediate);
	enum tp_role role = tp_role_of(callee);

	if (insn->op == TP_OP_CALL && is_tracing_call(function, index, callee)) {
		insn->op = TP_OP_NOP;
		insn->writes = 0;
	} else if (insn->op == TP_OP_JUMP && role == TP_ROLE_RETURN_THUNK) {
		insn->op = TP_OP_RETURN;
	} else if (role >= TP_ROLE_INDIRECT_THUNK) {
		insn->src = role - TP_ROLE_INDIRECT_THUNK;
	} else {
		function->callees[index] = callee;
	}
}

int tp_function_decode(struct tp_function *function, struct tp_arena *arena,
		       const struct tp_unit *unit, const struct tp_symbol *symbol)
{
	const struct tp_symbol *cold;
	u32 i;
	int err;

	*function = (struct tp_function) {
		.unit = unit,
		.symbol = symbol,
		.insns = tp_arena_take(arena, 0),
	};
	err = decode_range(function, arena, symbol->address,
			   symbol->address + symbol->size);
	if (err || !function->nr_insns)
		return err ?: -EFAULT;
	function->nr_hot = function->nr_insns;

	cold = find_cold_part(function);
	if (cold) {
		err = decode_range(function, arena, cold->address,
				   cold->address + cold->size);
		if (err)
			return err;
		apply_edges(function, cold);
	}
	apply_edges(function, symbol);

	function->callees = tp_arena_zeroed(arena, function->nr_insns,
					    sizeof(*function->callees));
	if (!function->callees)
		return -E2BIG;
	for (i = 0; i < function->nr_insns; i++) {
		const struct tp_insn *insn = &function->insns[i];

		if (!is_direct_transfer(insn))
			continue;
		if (insn->op == TP_OP_CALL ||
		    !(tp_symbol_covers(symbol, insn->immediate) ||
		      (cold && tp_symbol_covers(cold, insn->immediate))))
			link_transfer(function, i);
	}
	return 0;
}

int tp_function_find(const struct tp_function *function, u64 address)
{
	bool hot = tp_symbol_covers(function->symbol, address);
	u32 low = hot ? 0 : function->nr_hot;
	u32 high = hot ? function->nr_hot : function->nr_insns;

	while (low < high) {
		u32 middle = (low + high) / 2;

		if (function->insns[middle].address == address)
			return middle;
		if (function->insns[middle].address < address)
			low = middle + 1;
		else
			high = middle;
	}
	return -ENOENT;
}
