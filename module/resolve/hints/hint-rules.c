// SPDX-License-Identifier: GPL-2.0
/*
 * A function's marks in the survey.  Little has been learned at this point, and
 * evidence that was not gathered is lost, so in doubt a sample needs it.
 */
#include "resolve/hints/hint-table.h"
#include "resolve/infer/infer.h"

#define ALL_ARGUMENTS	(BIT(TP_NR_REG_ARGUMENTS) - 1)

/**
 * struct scout - a function being surveyed
 * @inference: its values and types
 * @function: its instructions
 * @hints: its unit's
 * @spinning: for each block, whether it may be waiting for a lock; NULL if none may
 * @vague: mask of the arguments that are not declared to be whole objects
 * @frameless: only calls move its stack pointer
 */
struct scout {
	struct tp_inference *inference;
	const struct tp_function *function;
	struct tp_hints *hints;
	bool *spinning;
	u8 vague;
	bool frameless;
};

static bool is_object(const struct tp_inference *inference, struct tp_belief belief)
{
	return tp_belief_is_record(inference->btf, belief) &&
	       !tp_has_trait(inference->unit, belief.target.type, TP_TRAIT_BLOCK);
}

/* Those that could point at a part of an object, if only after a cast. */
static u8 vague_arguments(const struct tp_inference *inference,
			  const struct tp_signature *signature)
{
	u8 i, mask = signature->hidden_result ? BIT(0) : 0;

	/* A clone has no prototype, and assembly may be declared to take nothing. */
	if (!mask && !signature->arguments[0])
		return ALL_ARGUMENTS;

	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		u32 type = signature->arguments[i];
		struct tp_belief belief;

		if (!type)
			continue;
		belief = tp_belief_of_type(inference->unit, type, TP_EVIDENCE_PROTOTYPE);
		if (tp_btf_size(inference->btf, type) == TP_POINTER_SIZE &&
		    !is_object(inference, belief))
			mask |= BIT(i);
	}
	return mask;
}

static bool is_vague(const struct scout *scout, const struct tp_origin *root)
{
	return root->kind == TP_ORIGIN_ARGUMENT && root->position < TP_NR_REG_ARGUMENTS &&
	       scout->vague & BIT(root->position);
}

static const struct tp_origin *root_of(const struct scout *scout, struct tp_value value)
{
	const struct tp_origin *origin = tp_origin(scout->inference, value.origin);

	/* Most are their own root, and this runs for every access in the text. */
	if (!tp_is_merge(origin) && origin->kind != TP_ORIGIN_SUM)
		return origin;
	return tp_origin(scout->inference, tp_root_of(scout->inference, value).value.origin);
}

static bool lies_in_object(const struct scout *scout, u32 at, struct tp_value address)
{
	struct tp_inference *inference = scout->inference;

	return is_object(inference, tp_belief_at(inference, address, scout->function->block_of[at]));
}

static bool is_relay(const struct scout *scout, u32 at)
{
	struct tp_inference *inference = scout->inference;
	const struct tp_call *call = inference->flow.steps[at].call;
	struct tp_signature signature;
	u32 i, passed = 0;

	for (i = 0; call && i < TP_NR_REG_ARGUMENTS; i++) {
		if (!tp_value_may_point(call->arguments[i]))
			continue;
		/* Which side of a sum is the pointer is worked out only on demand. */
		if (tp_origin(inference, call->arguments[i].origin)->kind == TP_ORIGIN_SUM)
			tp_infer_value(inference, call->arguments[i]);
		if (is_vague(scout, root_of(scout, call->arguments[i])))
			passed |= BIT(i);
	}
	if (!passed)
		return false;

	tp_signature_of(inference->btf, tp_call_prototype(inference, at), &signature);
	passed &= vague_arguments(inference, &signature);
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++)
		if (passed & BIT(i) && !lies_in_object(scout, at, call->arguments[i]))
			return true;
	return false;
}

static bool is_spinning(const struct scout *scout, u32 at)
{
	return scout->spinning && scout->spinning[scout->function->block_of[at]];
}

static void set_recipe(struct tp_mark *mark, const struct tp_insn *insn)
{
	if (insn->flags & TP_INSN_FOREIGN || insn->displacement != (s32)insn->displacement)
		return;
	mark->displacement = insn->displacement;
	mark->base = insn->base < TP_NR_REGS ? insn->base : TP_RSP;
	mark->index = insn->index < TP_NR_REGS ? insn->index : TP_RSP;
	mark->scale_log = insn->scale ? __ffs(insn->scale) : 0;
	mark->percpu = !!(insn->flags & TP_INSN_GS);
	mark->valid_before = true;
	mark->valid_after = !tp_skid_spoils_address(insn);
}

/* Fill in what a sample needs that is charged to instruction @at, if anything. */
static bool describe(const struct scout *scout, u32 at, struct tp_mark *mark)
{
	const struct tp_insn *insn = &scout->function->insns[at];
	struct tp_value address = scout->inference->flow.steps[at].address;
	bool spinning = is_spinning(scout, at);
	const struct tp_origin *root;

	/* Time in a spin loop goes to the lock, whatever the loop polls. */
	*mark = (struct tp_mark) { .callers = spinning, .frameless = scout->frameless };
	if (insn->access == TP_ACCESS_NONE || insn->base == TP_RSP || tp_value_on_stack(address))
		return spinning;
	root = root_of(scout, address);
	if (root->kind == TP_ORIGIN_SYMBOL && tp_role_of(root->referent) == TP_ROLE_CANARY)
		return spinning;

	if (is_vague(scout, root) && !lies_in_object(scout, at, address))
		mark->callers = true;

	set_recipe(mark, insn);
	if (insn->access_width <= 64 && is_power_of_2(insn->access_width))
		mark->width_log = fls(insn->access_width);
	/* Each element of an array would need a tally, and name the same member. */
	mark->region = root->kind != TP_ORIGIN_SYMBOL &&
		       (insn->index == TP_ABSENT || !lies_in_object(scout, at, address));
	return true;
}

static __always_inline bool is_of_interest(const struct scout *scout, u32 at)
{
	const struct tp_insn *insn = &scout->function->insns[at];

	return (insn->access != TP_ACCESS_NONE && insn->base != TP_RSP) || is_spinning(scout, at);
}

/* A quick test that spares most instructions a closer look. */
static bool may_need_mark(const struct scout *scout, const struct tp_block *block, u32 at)
{
	u32 previous;

	if (is_of_interest(scout, at))
		return true;
	if (at != block->first)
		return is_of_interest(scout, at - 1);
	if (block->nr_predecessors != 1)
		return false;
	/* The cause may be a compare that is fused with the branch to here. */
	previous = scout->function->blocks[block->predecessors[0]].end - 1;
	return is_of_interest(scout, previous) || (previous && is_of_interest(scout, previous - 1));
}

static void mark_instruction(const struct scout *scout, u32 at)
{
	const struct tp_insn *insns = scout->function->insns;
	struct tp_mark mark;
	int cause = -ENOENT;

	if (tp_skid_delay(scout->function, at, true) == TP_SKID_CHARGED)
		cause = tp_skid_cause(scout->function, at);
	if (cause >= 0 && cause != at && is_of_interest(scout, cause) &&
	    !tp_hints_extend(scout->hints, insns[cause].address, insns[at].address) &&
	    describe(scout, cause, &mark)) {
		mark.before = true;
		mark.valid_before = mark.valid_after;
		tp_hints_mark(scout->hints, insns[at].address, mark);
	}
	if (is_of_interest(scout, at) && describe(scout, at, &mark)) {
		mark.before = cause == at;
		/* Samples that piled up here would make the access look common. */
		mark.valid_before &= cause >= 0;
		mark.length = insns[at].length;
		tp_hints_mark(scout->hints, insns[at].address, mark);
	}
}

static bool is_frameless(const struct tp_function *function)
{
	const struct tp_insn *insn = function->insns;

	for (; insn < function->insns + function->nr_insns; insn++)
		if (insn->op == TP_OP_PUSH || insn->op == TP_OP_POP || insn->op == TP_OP_LEAVE ||
		    insn->writes & BIT(TP_RSP))
			return false;
	return true;
}

void tp_hints_add_function(struct tp_inference *inference)
{
	const struct tp_function *function = inference->function;
	struct scout scout = {
		.inference = inference,
		.function = function,
		.hints = inference->unit->knowledge->hints,
		.vague = vague_arguments(inference, &inference->signature),
		.frameless = is_frameless(function),
	};
	u32 at;

	if (function->pauses && scout.vague)
		scout.spinning = tp_arena_take(inference->arena, function->nr_blocks);
	for (at = 0; scout.spinning && at < function->nr_blocks; at++)
		scout.spinning[at] = tp_skid_spins(function, function->blocks[at].first);

	/* A .cold part lies elsewhere, and is not worth the trouble. */
	for (at = 0; at < function->nr_hot; at++) {
		const struct tp_insn *insn = &function->insns[at];

		if (may_need_mark(&scout, &function->blocks[function->block_of[at]], at))
			mark_instruction(&scout, at);
		if (insn->op == TP_OP_CALL && scout.vague && is_relay(&scout, at))
			tp_hints_mark(scout.hints, insn->address + insn->length,
				       (struct tp_mark) {});
	}
}
