// SPDX-License-Identifier: GPL-2.0
/*
 * Dataflow in one pass over the graph.  Where paths meet, a location that they
 * disagree on becomes a merge.  At the head of a loop the back edges are not
 * known yet, so every location becomes one, and those that prove needless
 * are turned into aliases afterwards.
 */
#include "resolve/flow/flow.h"

/* Each sweep frees the merges of one more level of nested loops. */
#define TP_MAX_ALIAS_SWEEPS	6
#define TP_MAX_CYCLE		24

/* Compilers reuse a register that was found to be NULL as a NULL of any type. */
static inline struct tp_value edge_value(const struct tp_flow *flow, u16 from, u16 to,
					 u32 location)
{
	const struct tp_state *exit = &flow->exits[from];

	if (location >= exit->count)
		return tp_value_of(TP_ORIGIN_CLOBBERED);
	if (to == exit->if_null && tp_value_equal(exit->locations[location], exit->tested))
		return tp_value_of(TP_ORIGIN_ZERO);
	return exit->locations[location];
}

static void note_null_test(struct tp_flow *flow, const struct tp_block *block,
			   struct tp_state *exit)
{
	const struct tp_insn *branch = &flow->function->insns[block->end - 1], *test = branch - 1;

	exit->if_null = TP_NO_BLOCK;
	if (branch->op != TP_OP_BRANCH || block->nr_successors != 2 ||
	    block->end - block->first < 2 || block->successors[0] == block->successors[1] ||
	    test->op != TP_OP_TEST || test->dst != test->src || test->dst >= TP_NR_REGS ||
	    !(branch->flags & (TP_INSN_IF_EQUAL | TP_INSN_IF_UNEQUAL)))
		return;
	exit->tested = flow->now[test->dst];
	if (test->width == sizeof(u64) && tp_value_may_point(exit->tested))
		exit->if_null = block->successors[!!(branch->flags & TP_INSN_IF_EQUAL)];
}

static void define_entry(struct tp_flow *flow)
{
	u32 i;

	memset(flow->entry, 0, sizeof(flow->entry));
	flow->entry[TP_RSP] = tp_value_of(TP_ORIGIN_STACK);
	for (i = 0; i < TP_NR_ARGUMENTS; i++) {
		struct tp_value value = tp_value_new(&flow->origins, TP_ORIGIN_ARGUMENT, i);

		if (i < TP_NR_REG_ARGUMENTS)
			flow->entry[tp_argument_registers[i]] = value;
	}
	for (i = 0; i < TP_NR_REGS; i++) {
		if (!flow->entry[i].origin && TP_CALLER_SAVED & BIT(i))
			flow->entry[i] = tp_value_new(&flow->origins, TP_ORIGIN_SAVED, i);
	}
}

static void load_state(struct tp_flow *flow, const struct tp_value *locations,
		       u32 count)
{
	memcpy(flow->now, locations, count * sizeof(*locations));
	memset(flow->now + count, 0,
	       (TP_NR_REGS + flow->nr_slots - count) * sizeof(*locations));
}

static void merge_location(struct tp_flow *flow, u32 location)
{
	struct tp_value *value = &flow->now[location];

	if (value->origin != TP_ORIGIN_CLOBBERED && location != TP_RSP)
		*value = tp_value_new(&flow->origins, TP_ORIGIN_MERGE, location);
}

static void merge_paths(struct tp_flow *flow, const struct tp_block *block)
{
	u32 location, count = TP_NR_REGS + flow->nr_slots, i;
	u32 first_merge = flow->origins.count;

	for (i = 1; i < block->nr_predecessors; i++) {
		for (location = 0; location < count; location++) {
			struct tp_value other = edge_value(flow, block->predecessors[i],
							   flow->origins.block, location);

			if (tp_value_equal(other, flow->now[location]))
				continue;
			if (other.origin == TP_ORIGIN_CLOBBERED)
				flow->now[location] = other;
			else if (flow->now[location].origin < first_merge)
				merge_location(flow, location);
		}
	}
}

/* A frame pointer must stay what it is, or its slots are lost in the loop. */
static void merge_loop(struct tp_flow *flow)
{
	u32 location;

	flow->loops = true;
	for (location = 0; location < TP_NR_REGS + flow->nr_slots; location++) {
		if (location != TP_RBP || !tp_value_equal(flow->now[location], flow->frame))
			merge_location(flow, location);
	}
}

static void enter_block(struct tp_flow *flow, const struct tp_block *block)
{
	const struct tp_block *latch;
	const struct tp_state *first;
	u32 i;

	if (block->rank == TP_NO_BLOCK) {
		load_state(flow, flow->entry, 0);
		flow->now[TP_RSP] = tp_value_plus(flow->entry[TP_RSP], -TP_UNKNOWN_FRAME);
		return;
	}
	if (block->rank) {
		first = &flow->exits[block->predecessors[0]];
		load_state(flow, first->locations, first->count);
		for (i = 0; first->if_null == flow->origins.block && i < first->count; i++)
			flow->now[i] = edge_value(flow, block->predecessors[0], first->if_null, i);
	} else {
		load_state(flow, flow->entry, TP_NR_REGS);
	}
	if (!block->nr_predecessors)
		return;
	latch = &flow->function->blocks[block->predecessors[block->nr_predecessors - 1]];
	if (latch->rank >= block->rank)
		merge_loop(flow);
	else
		merge_paths(flow, block);
}

static int run_block(struct tp_flow *flow, u16 number)
{
	const struct tp_block *block = &flow->function->blocks[number];
	struct tp_state *exit = &flow->exits[number];
	u32 i;

	flow->origins.block = number;
	flow->origins.insn = block->first;
	enter_block(flow, block);
	for (i = block->first; i < block->end; i++)
		tp_interpret(flow, i);

	note_null_test(flow, block, exit);
	exit->count = TP_NR_REGS + flow->nr_slots;
	exit->locations = tp_arena_take(flow->arena, exit->count * sizeof(*flow->now));
	if (flow->arena->exhausted || flow->origins.exhausted)
		return -E2BIG;
	memcpy(exit->locations, flow->now, exit->count * sizeof(*flow->now));
	return 0;
}

/* Copy a merge's inputs out of the blocks before it. */
static void gather_inputs(struct tp_flow *flow, struct tp_origin *merge)
{
	const struct tp_block *block = &flow->function->blocks[merge->block];
	/* The first block is also entered from the caller. */
	u32 i, from_caller = !merge->block;

	merge->nr_inputs = block->nr_predecessors + from_caller;
	merge->inputs = tp_arena_take(flow->arena, merge->nr_inputs * sizeof(*merge->inputs));
	if (!merge->inputs)
		return;
	if (from_caller)
		merge->inputs[0] = flow->entry[merge->position];
	for (i = 0; i < block->nr_predecessors; i++)
		merge->inputs[from_caller + i] =
			edge_value(flow, block->predecessors[i], merge->block, merge->position);
}

u16 tp_flow_input_block(const struct tp_flow *flow, const struct tp_origin *merge, u32 index)
{
	if (merge->kind == TP_ORIGIN_CHOICE || (!merge->block && !index))
		return merge->block;
	return flow->function->blocks[merge->block].predecessors[index - !merge->block];
}

/* A merge of one value with itself, or with NULL, is as good as that value. */
static bool alias_merge(struct tp_flow *flow, u16 index)
{
	struct tp_origin *origin = &flow->origins.list[index];
	struct tp_value null = tp_value_of(TP_ORIGIN_ZERO), only = null, *input;
	bool may_be_null = false;

	tp_for_each_input(input, origin) {
		struct tp_value value;

		if (input != origin->inputs && tp_value_equal(*input, input[-1]))
			continue;
		value = tp_value_settle(&flow->origins, *input);
		/* The next sweep need not follow the same aliases again. */
		if (!input->scale && input->origin != TP_ORIGIN_PERCPU)
			*input = value;
		if (tp_value_equal(value, null))
			may_be_null = true;
		else if (tp_value_equal(only, null) && value.origin != index)
			only = value;
		else if (!tp_value_equal(value, only) && !tp_value_equal(value, tp_value_of(index)))
			return false;
	}
	/* In a loop, NULL and then a later value is a new variable. */
	if (may_be_null && !tp_value_equal(only, null) &&
	    (only.origin > index || !tp_value_may_point(only)))
		return false;
	origin->kind = TP_ORIGIN_ALIAS;
	origin->operands[0] = only;
	return true;
}

/*
 * In loops that overlap, merges feed each other, so none is of one value with itself.
 * But if only one value enters them all from outside, each is that value.
 */
static bool alias_cycle(struct tp_flow *flow, u16 index)
{
	struct tp_origin *list = flow->origins.list;
	struct tp_value only = {}, *input;
	u16 merges[TP_MAX_CYCLE] = { index };
	u32 count = 1, i, j;

	for (i = 0; i < count; i++) {
		tp_for_each_input(input, &list[merges[i]]) {
			struct tp_value value = tp_value_settle(&flow->origins, *input);

			/* The value enters at the first of the merges, and is older than that. */
			if (value.origin < index) {
				if (!value.origin || (only.origin && !tp_value_equal(value, only)))
					return false;
				only = value;
				continue;
			}
			if (list[value.origin].kind != TP_ORIGIN_MERGE ||
			    value.offset || value.scale)
				return false;
			for (j = 0; j < count && merges[j] != value.origin;)
				j++;
			if (j == TP_MAX_CYCLE)
				return false;
			if (j == count)
				merges[count++] = value.origin;
		}
	}
	for (i = 0; only.origin && i < count; i++) {
		list[merges[i]].kind = TP_ORIGIN_ALIAS;
		list[merges[i]].operands[0] = only;
	}
	return only.origin;
}

/* A sum is simpler if one side turned out to be a constant or a CPU's base. */
static void alias_sum(struct tp_flow *flow, u16 index)
{
	struct tp_origins *origins = &flow->origins;
	struct tp_origin *origin = &origins->list[index];
	struct tp_value a = tp_value_settle(origins, origin->operands[0]);
	struct tp_value b = tp_value_settle(origins, origin->operands[1]);

	if (a.origin == index || b.origin == index)
		return;
	if (tp_value_equal(a, origin->operands[0]) && tp_value_equal(b, origin->operands[1]) &&
	    !(origins->merges_known && a.origin == TP_ORIGIN_PERCPU && !a.scale && !b.scale))
		return;
	origins->block = origin->block;
	origins->insn = origin->insn;
	a = tp_value_add(origins, a, b);
	if (origins->exhausted)
		return;
	origin->kind = TP_ORIGIN_ALIAS;
	origin->operands[0] = a;
}

static bool sweep_aliases(struct tp_flow *flow, bool merges)
{
	struct tp_origins *origins = &flow->origins;
	bool changed = false;
	u32 i;

	for (i = tp_argument_origin(TP_NR_ARGUMENTS); i < origins->count; i++) {
		if (origins->list[i].kind < TP_ORIGIN_SUM ||
		    origins->list[i].kind > TP_ORIGIN_CHOICE)
			continue;
		if (origins->exhausted)
			break;
		if (origins->list[i].kind == TP_ORIGIN_SUM)
			alias_sum(flow, i);
		else if (merges)
			changed |= alias_merge(flow, i) || (flow->loops && alias_cycle(flow, i));
	}
	return changed;
}

static void find_aliases(struct tp_flow *flow)
{
	u32 sweeps = 0;

	while (sweep_aliases(flow, true) && flow->loops && ++sweeps < TP_MAX_ALIAS_SWEEPS)
		;
	flow->origins.merges_known = true;
	sweep_aliases(flow, false);
}

static __always_inline void settle(struct tp_flow *flow, struct tp_value *values, u32 count,
				   const u16 *payloads)
{
	for (; count; count--, values++) {
		if (payloads)
			*values = tp_value_in_payload(&flow->origins, *values,
						      payloads[values->origin]);
		else if (values->origin >= TP_ORIGIN_PERCPU)
			*values = tp_value_settle(&flow->origins, *values);
	}
}

static __always_inline void settle_all(struct tp_flow *flow, const u16 *payloads)
{
	u32 i;

	for (i = 0; i < flow->origins.count; i++) {
		struct tp_origin *origin = &flow->origins.list[i];

		if (origin->kind == TP_ORIGIN_LOAD || (origin->kind == TP_ORIGIN_SUM && !payloads))
			settle(flow, origin->operands, 2, payloads);
		else if (tp_is_merge(origin))
			settle(flow, origin->inputs, origin->nr_inputs, payloads);
	}
	for (i = 0; i < flow->function->nr_insns; i++) {
		struct tp_step *step = &flow->steps[i];

		settle(flow, &step->address, 1, payloads);
		settle(flow, &step->value, 1, payloads);
		if (step->call) {
			settle(flow, &step->call->target, 1, payloads);
			settle(flow, step->call->arguments, TP_NR_ARGUMENTS, payloads);
		}
	}
}

void tp_flow_split(struct tp_flow *flow, const u16 *payloads)
{
	settle_all(flow, payloads);
}

/* Compilers keep values in caller-saved registers that a callee leaves alone. */
static void summarise_exit(struct tp_flow *flow, u16 number)
{
	const struct tp_function *function = flow->function;
	const struct tp_block *block = &function->blocks[number];
	const struct tp_referent *callee = &function->callees[block->end - 1];
	u8 op = function->insns[block->end - 1].op;
	u32 reg;

	if (op != TP_OP_CALL && flow->steps[block->end - 1].call) {
		const struct tp_summary *summary =
			callee->symbol ? tp_summary_of(callee->unit, callee->symbol) : NULL;

		if (summary && summary->never_returns)
			return;
		flow->preserved &= summary ? summary->preserved : 0;
	} else if (op != TP_OP_RETURN) {
		/* Assembly may run on into the next symbol. */
		if (block->falls_through && !block->nr_successors &&
		    op != TP_OP_CALL && op != TP_OP_TRAP) {
			flow->returns = true;
			flow->preserved = 0;
		}
		return;
	}
	flow->returns = true;
	for (reg = 0; reg < TP_NR_REGS; reg++) {
		struct tp_value value = flow->exits[number].locations[reg];

		/* A merge that became an alias may also be NULL, so it does not count. */
		if (flow->written & BIT(reg) && !tp_value_equal(value, flow->entry[reg]))
			flow->preserved &= ~BIT(reg);
	}
}

int tp_flow_run(struct tp_flow *flow, struct tp_arena *arena,
		const struct tp_function *function)
{
	u32 i;

	flow->function = function;
	flow->arena = arena;
	flow->nr_slots = 0;
	flow->preserved = TP_CALLER_SAVED;
	flow->returns = false;
	flow->exposed = 0;
	flow->loops = false;
	flow->written = 0;
	flow->frame = tp_value_of(TP_ORIGIN_CLOBBERED);
	flow->steps = tp_arena_zeroed(arena, function->nr_insns, sizeof(*flow->steps));
	flow->exits = tp_arena_zeroed(arena, function->nr_blocks, sizeof(*flow->exits));
	if (!flow->steps || !flow->exits)
		return -E2BIG;
	tp_origins_reset(&flow->origins, function->unit);
	define_entry(flow);

	for (i = 0; i < function->nr_reachable; i++) {
		if (run_block(flow, function->order[i]))
			return -E2BIG;
	}
	/* Text that patching cut off still names its variables.  Padding does not. */
	for (i = 0; i < function->nr_blocks; i++) {
		const struct tp_block *block = &function->blocks[i];

		if (block->rank == TP_NO_BLOCK && block->end - block->first > 1 &&
		    run_block(flow, i))
			return -E2BIG;
	}
	for (i = 0; i < flow->origins.count; i++) {
		if (flow->origins.list[i].kind == TP_ORIGIN_MERGE)
			gather_inputs(flow, &flow->origins.list[i]);
	}
	if (arena->exhausted)
		return -E2BIG;
	find_aliases(flow);
	settle_all(flow, NULL);
	for (i = 0; i < function->nr_reachable; i++)
		summarise_exit(flow, function->order[i]);
	return flow->origins.exhausted ? -E2BIG : 0;
}
