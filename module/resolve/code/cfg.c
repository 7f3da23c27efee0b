// SPDX-License-Identifier: GPL-2.0
/* A function's basic blocks, their order and their dominators. */
#include "resolve/code/function.h"

#define TP_MAX_JUMP_TABLE	1024
#define TP_TABLE_LOAD_DISTANCE	8
#define TP_MAX_STUB_INSNS	4

/* Dominators settle in two or three sweeps unless loops overlap wildly. */
#define TP_MAX_DOMINATOR_SWEEPS	16

struct jump {
	u32 from;
	u32 to;
};

/* Transfers between instructions, other than falling through. */
struct jumps {
	struct tp_function *function;
	struct tp_arena *arena;
	struct jump *list;
	u32 count;
};

static bool add_jump(struct jumps *jumps, u32 from, u64 target)
{
	int to = tp_function_find(jumps->function, target);

	if (to < 0 || !tp_arena_take(jumps->arena, sizeof(*jumps->list)))
		return false;
	jumps->list[jumps->count++] = (struct jump) { from, to };
	return true;
}

/* The address of the table that an instruction reads as table(,%index,8). */
static u64 table_read_by(const struct tp_insn *insn)
{
	if (insn->src != TP_MEMORY || insn->base != TP_ABSENT || insn->scale != 8 ||
	    insn->index == TP_ABSENT)
		return 0;
	return insn->displacement;
}

static u64 find_jump_table(const struct tp_function *function, u32 jump)
{
	const struct tp_insn *insn = &function->insns[jump];
	u8 reg = insn->src;
	u32 back;

	if (reg == TP_MEMORY)
		return table_read_by(insn);
	for (back = 1; back <= min_t(u32, jump, TP_TABLE_LOAD_DISTANCE); back++) {
		if (insn[-(int)back].writes & BIT(reg))
			return table_read_by(insn - back);
	}
	return 0;
}

/* A table ends where the function's next one starts, or its entries stray. */
static void add_jump_table(struct jumps *jumps, u32 from)
{
	const struct tp_function *function = jumps->function;
	const struct tp_unit *unit = function->unit;
	u64 table = find_jump_table(function, from);
	u64 size = TP_MAX_JUMP_TABLE * sizeof(u64);
	u64 at, target, previous = 0;
	u32 i;

	if (!table)
		return;
	for (i = 0; i < function->nr_insns; i++) {
		u64 other = table_read_by(&function->insns[i]);

		if (other > table)
			size = min(size, other - table);
	}
	for (at = 0; at < size; at += sizeof(target), previous = target) {
		if (unit->env->read(unit->context, table + at, &target, sizeof(target)))
			return;
		if (target != previous && !add_jump(jumps, from, target))
			return;
	}
}

/*
 * Until alternatives are applied, static_cpu_has() jumps to a stub outside any
 * function, which tests a bit and jumps back to one of two places.
 */
static void add_stub_jumps(struct jumps *jumps, u32 from)
{
	const struct tp_unit *unit = jumps->function->unit;
	u64 address = jumps->function->insns[from].immediate;
	struct tp_insn insn;
	u8 bytes[16];
	u32 i;

	for (i = 0; i < TP_MAX_STUB_INSNS; i++, address += insn.length) {
		if (unit->env->read(unit->context, address, bytes, sizeof(bytes)) ||
		    tp_lower(unit->env, bytes, sizeof(bytes), address, &insn) ||
		    insn.writes)
			return;
		if (insn.op != TP_OP_BRANCH && insn.op != TP_OP_JUMP)
			continue;
		if (insn.src == TP_IMMEDIATE)
			add_jump(jumps, from, insn.immediate);
		if (insn.op == TP_OP_JUMP)
			return;
	}
}

static void add_fixups(struct jumps *jumps, u32 first, u32 end)
{
	const struct tp_function *function = jumps->function;
	const struct tp_unit *unit = function->unit;
	const struct tp_edge *edge;

	if (first == end)
		return;
	for (edge = tp_unit_edges_from(unit, function->insns[first].address);
	     edge < unit->edges + unit->nr_edges &&
	     edge->from <= function->insns[end - 1].address; edge++) {
		int from;

		if (edge->kind != TP_EDGE_FIXUP && edge->kind != TP_EDGE_USER_FIXUP)
			continue;
		from = tp_function_find(function, edge->from);
		if (from >= 0)
			add_jump(jumps, from, edge->from + edge->distance);
	}
}

static void find_jumps(struct jumps *jumps)
{
	const struct tp_function *function = jumps->function;
	u32 i;

	jumps->list = tp_arena_take(jumps->arena, 0);
	for (i = 0; i < function->nr_insns; i++) {
		const struct tp_insn *insn = &function->insns[i];

		if ((insn->op != TP_OP_JUMP && insn->op != TP_OP_BRANCH) ||
		    function->callees[i].symbol)
			continue;
		if (insn->src != TP_IMMEDIATE)
			add_jump_table(jumps, i);
		else if (!add_jump(jumps, i, insn->immediate))
			add_stub_jumps(jumps, i);
	}
	add_fixups(jumps, 0, function->nr_hot);
	add_fixups(jumps, function->nr_hot, function->nr_insns);
}

static bool falls_through(const struct tp_function *function, u32 index)
{
	const struct tp_referent *callee = &function->callees[index];

	switch (function->insns[index].op) {
	case TP_OP_JUMP:
	case TP_OP_RETURN:
	case TP_OP_STOP:
		return false;
	case TP_OP_CALL:
		return !callee->symbol ||
		       !tp_summary_of(callee->unit, callee->symbol)->never_returns;
	default:
		return true;
	}
}

static int split_blocks(struct tp_function *function, struct tp_arena *arena,
			const struct jumps *jumps)
{
	u16 *starts = tp_arena_zeroed(arena, function->nr_insns + 1, sizeof(*starts));
	struct tp_block *block = NULL;
	u32 i;

	if (!starts)
		return -E2BIG;
	starts[0] = true;
	starts[function->nr_hot] = true;
	for (i = 0; i < jumps->count; i++) {
		starts[jumps->list[i].from + 1] = true;
		starts[jumps->list[i].to] = true;
	}

	/* Each mark is read once, then replaced with its block's number. */
	function->block_of = starts;
	function->blocks = tp_arena_take(arena, 0);
	for (i = 0; i < function->nr_insns; i++) {
		if (starts[i]) {
			block = tp_arena_take(arena, sizeof(*block));
			if (!block)
				return -E2BIG;
			*block = (struct tp_block) {
				.first = i,
				.rank = TP_NO_BLOCK,
				.dominator = TP_NO_BLOCK,
				.subtree = TP_NO_BLOCK,
			};
			function->nr_blocks++;
		}
		function->block_of[i] = function->nr_blocks - 1;
		block->end = i + 1;
		block->falls_through = falls_through(function, i);
		if (function->insns[i].op == TP_OP_PAUSE) {
			block->pauses = true;
			function->pauses = true;
		}
		if (!block->falls_through || function->insns[i].op == TP_OP_BRANCH)
			starts[i + 1] = true;
	}
	return 0;
}

static bool continues_in_next(const struct tp_function *function,
			      const struct tp_block *block)
{
	return block->falls_through && block->end != function->nr_hot &&
	       block->end != function->nr_insns;
}

static int link_successors(struct tp_function *function, struct tp_arena *arena,
			   const struct jumps *jumps)
{
	u32 i, total = jumps->count + function->nr_blocks;
	u16 *room = tp_arena_take(arena, total * sizeof(*room));
	struct tp_block *block;

	if (!room || total > U16_MAX)
		return -E2BIG;
	for (i = 0; i < jumps->count; i++)
		function->blocks[function->block_of[jumps->list[i].from]].nr_successors++;
	for (i = 0; i < function->nr_blocks; i++) {
		block = &function->blocks[i];
		block->successors = room;
		room += block->nr_successors + 1;
		block->nr_successors = 0;
		if (continues_in_next(function, block))
			block->successors[block->nr_successors++] = i + 1;
	}
	for (i = 0; i < jumps->count; i++) {
		block = &function->blocks[function->block_of[jumps->list[i].from]];
		block->successors[block->nr_successors++] =
			function->block_of[jumps->list[i].to];
	}
	return 0;
}

/* A depth-first search, without recursion: the kernel's stack is small. */
static int order_blocks(struct tp_function *function, struct tp_arena *arena)
{
	u32 count = function->nr_blocks, free = count, depth = 0, i;
	u16 *order = tp_arena_take(arena, count * sizeof(*order));
	struct jump *path = tp_arena_take(arena, count * sizeof(*path));

	if (!order || !path)
		return -E2BIG;
	path[depth++] = (struct jump) { 0, function->blocks[0].nr_successors };
	function->blocks[0].rank = 0;
	while (depth) {
		struct jump *top = &path[depth - 1];
		struct tp_block *next;

		if (!top->to) {
			order[--free] = top->from;
			depth--;
			continue;
		}
		i = function->blocks[top->from].successors[--top->to];
		next = &function->blocks[i];
		next->nr_predecessors++;
		if (next->rank == TP_NO_BLOCK) {
			next->rank = 0;
			path[depth++] = (struct jump) { i, next->nr_successors };
		}
	}
	function->order = order + free;
	function->nr_reachable = count - free;
	for (i = 0; i < function->nr_reachable; i++)
		function->blocks[function->order[i]].rank = i;
	return 0;
}

/* Predecessors come out by rank, so a loop's entries precede its back edges. */
static int link_predecessors(struct tp_function *function, struct tp_arena *arena,
			     u32 most)
{
	u16 *room = tp_arena_take(arena, most * sizeof(*room));
	struct tp_block *block;
	u32 i, j;

	if (!room)
		return -E2BIG;
	for (i = 0; i < function->nr_blocks; i++) {
		block = &function->blocks[i];
		block->predecessors = room;
		room += block->nr_predecessors;
		block->nr_predecessors = 0;
	}
	for (i = 0; i < function->nr_reachable; i++) {
		block = &function->blocks[function->order[i]];
		for (j = 0; j < block->nr_successors; j++) {
			struct tp_block *next = &function->blocks[block->successors[j]];

			next->predecessors[next->nr_predecessors++] = function->order[i];
		}
	}
	return 0;
}

static u16 common_dominator(const struct tp_block *blocks, u16 a, u16 b)
{
	while (a != b) {
		if (blocks[a].rank > blocks[b].rank)
			a = blocks[a].dominator;
		else
			b = blocks[b].dominator;
	}
	return a;
}

/* One step of the iterative algorithm of Cooper, Harvey and Kennedy. */
static bool refine_dominators(struct tp_function *function)
{
	struct tp_block *blocks = function->blocks;
	bool changed = false, loops = false;
	u32 i, j;

	for (i = 1; i < function->nr_reachable; i++) {
		struct tp_block *block = &blocks[function->order[i]];
		u16 dominator = block->predecessors[0];

		for (j = 1; j < block->nr_predecessors; j++) {
			u16 other = block->predecessors[j];

			loops |= blocks[other].rank >= i;
			if (blocks[other].dominator != TP_NO_BLOCK)
				dominator = common_dominator(blocks, dominator, other);
		}
		changed |= block->dominator != dominator;
		block->dominator = dominator;
	}
	return changed && loops;
}

static void number_dominator_tree(struct tp_function *function)
{
	struct tp_block *blocks = function->blocks;
	u32 i;

	for (i = function->nr_reachable; --i;) {
		struct tp_block *block = &blocks[function->order[i]];
		struct tp_block *parent = &blocks[block->dominator];

		/* For now, relative to the parent's position. */
		block->subtree = parent->subtree_size + 1;
		parent->subtree_size += ++block->subtree_size;
	}
	blocks[0].subtree = 0;
	blocks[0].subtree_size++;
	for (i = 1; i < function->nr_reachable; i++) {
		struct tp_block *block = &blocks[function->order[i]];

		block->subtree += blocks[block->dominator].subtree;
	}
}

int tp_function_connect(struct tp_function *function, struct tp_arena *arena)
{
	struct jumps jumps = { .function = function, .arena = arena };
	u32 sweeps = 0;

	find_jumps(&jumps);
	if (arena->exhausted ||
	    split_blocks(function, arena, &jumps) ||
	    link_successors(function, arena, &jumps) ||
	    order_blocks(function, arena) ||
	    link_predecessors(function, arena, jumps.count + function->nr_blocks))
		return -E2BIG;

	function->blocks[0].dominator = 0;
	while (refine_dominators(function)) {
		if (++sweeps == TP_MAX_DOMINATOR_SWEEPS)
			return -E2BIG;
	}
	number_dominator_tree(function);
	return 0;
}
