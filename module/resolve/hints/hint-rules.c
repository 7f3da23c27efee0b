// SPDX-License-Identifier: GPL-2.0
/*
 * The rules for what a sample needs.  Little has been learned when they run, and
 * evidence that was not gathered is lost, so in doubt a sample needs it.
 */
#include "resolve/hints/hint-table.h"
#include "resolve/infer/infer.h"

#define ALL_ARGUMENTS	(BIT(TP_NR_REG_ARGUMENTS) - 1)

/**
 * struct scan - a function whose hints are being made
 * @inference: its values and types
 * @function: its instructions
 * @hints: its unit's
 * @spinning: for each block, whether it may be waiting for a lock; NULL if none may
 * @frameless: only calls move its stack pointer
 */
struct scan {
	struct tp_inference *inference;
	const struct tp_function *function;
	struct tp_hints *hints;
	bool *spinning;
	bool frameless;
};

static bool is_object(const struct tp_inference *inference, struct tp_typing typing)
{
	return tp_typing_is_record(inference->btf, typing) &&
	       !tp_typing_is_block(inference, typing);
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
		struct tp_typing typing;

		if (!type)
			continue;
		typing = tp_typing_of_type(inference->unit, type, TP_EVIDENCE_PROTOTYPE);
		if (tp_btf_size(inference->btf, type) == TP_POINTER_SIZE &&
		    !is_object(inference, typing))
			mask |= BIT(i);
	}
	return mask;
}

static bool is_argument(const struct tp_origin *root)
{
	return root->kind == TP_ORIGIN_ARGUMENT && root->position < TP_NR_REG_ARGUMENTS;
}

static const struct tp_origin *root_of(const struct scan *scan, struct tp_value value)
{
	const struct tp_origin *origin = tp_origin(scan->inference, value.origin);

	/* Most are their own root, and this runs for every access in the text. */
	if (!tp_is_merge(origin) && origin->kind != TP_ORIGIN_SUM &&
	    origin->kind != TP_ORIGIN_PAYLOAD)
		return origin;
	return tp_origin(scan->inference, tp_root_of(scan->inference, value).value.origin);
}

static bool lies_in_object(const struct scan *scan, u32 at, struct tp_value address)
{
	u32 block = scan->function->block_of[at];
	u8 width = scan->function->insns[at].access_width;

	address = tp_outside_untyped_payload(scan->inference, address, block, width);
	return is_object(scan->inference, tp_typing_at(scan->inference, address, block, width));
}

static bool is_relay(const struct scan *scan, u32 at)
{
	struct tp_inference *inference = scan->inference;
	const struct tp_call *call = inference->flow.steps[at].call;
	struct tp_signature signature __uninitialized;
	u32 i, passed = 0;

	for (i = 0; call && i < TP_NR_REG_ARGUMENTS; i++) {
		if (!tp_value_may_point(call->arguments[i]))
			continue;
		/* Which side of a sum is the pointer is worked out only on demand. */
		if (tp_origin(inference, call->arguments[i].origin)->kind == TP_ORIGIN_SUM)
			tp_infer_value(inference, call->arguments[i]);
		if (is_argument(root_of(scan, call->arguments[i])))
			passed |= BIT(i);
	}
	if (!passed)
		return false;

	tp_signature_of(inference->btf, tp_call_prototype(inference, at), &signature);
	passed &= vague_arguments(inference, &signature);
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++)
		if (passed & BIT(i) && !lies_in_object(scan, at, call->arguments[i]))
			return true;
	return false;
}

static bool is_spinning(const struct scan *scan, u32 at)
{
	return scan->spinning && scan->spinning[scan->function->block_of[at]];
}

static u8 width_log(const struct tp_insn *insn)
{
	u8 width = insn->access_width;

	return width <= 64 && is_power_of_2(width) ? fls(width) : 0;
}

static void pack_recipe(const struct tp_insn *insn, struct tp_hint_entry *entry)
{
	struct tp_recipe recipe = tp_recipe_of(insn, false);

	if (!recipe.valid || recipe.displacement != (s32)recipe.displacement)
		return;
	entry->displacement = recipe.displacement;
	entry->base = recipe.base < TP_NR_REGS ? recipe.base : TP_RSP;
	entry->index = recipe.index < TP_NR_REGS ? recipe.index : TP_RSP;
	entry->scale_log = __ffs(recipe.scale);
	entry->percpu = recipe.percpu;
	entry->valid_before = true;
	entry->valid_after = tp_recipe_of(insn, true).valid;
}

/* Fill in what a sample needs that is charged to instruction @at, if anything. */
static bool describe(const struct scan *scan, u32 at, struct tp_hint_entry *entry)
{
	const struct tp_insn *insn = &scan->function->insns[at];
	struct tp_value address = scan->inference->flow.steps[at].address;
	bool spinning = is_spinning(scan, at);
	const struct tp_origin *root;

	/* Time in a spin loop goes to the lock, whatever the loop polls. */
	*entry = (struct tp_hint_entry) { .callers = spinning, .frameless = scan->frameless };
	if (insn->access == TP_ACCESS_NONE || insn->base == TP_RSP || tp_value_on_stack(address))
		return spinning;
	root = root_of(scan, address);
	if (root->kind == TP_ORIGIN_SYMBOL && tp_role_of(root->referent) == TP_ROLE_CANARY)
		return spinning;

	/* A callee that is yet to be analysed may turn out to leave an argument alone. */
	if (address.origin == TP_ORIGIN_CLOBBERED ||
	    (is_argument(root) && !lies_in_object(scan, at, address)))
		entry->callers |= !insn->user;

	pack_recipe(insn, entry);
	entry->width_log = width_log(insn);
	/* Each element of an array would need a bucket, and name the same member. */
	entry->region = root->kind != TP_ORIGIN_SYMBOL &&
			(insn->index == TP_ABSENT || !lies_in_object(scan, at, address));
	entry->region |= insn->user || tp_is_repeated(insn);
	return true;
}

static __always_inline bool is_of_interest(const struct scan *scan, u32 at)
{
	const struct tp_insn *insn = &scan->function->insns[at];

	return (insn->access != TP_ACCESS_NONE && insn->base != TP_RSP) || is_spinning(scan, at);
}

/* A quick test that spares most instructions a closer look. */
static bool may_need_entry(const struct scan *scan, u32 at)
{
	const struct tp_block *block = &scan->function->blocks[scan->function->block_of[at]];
	u32 previous;

	if (is_of_interest(scan, at))
		return true;
	if (at != block->first)
		return is_of_interest(scan, at - 1);
	if (block->nr_predecessors != 1)
		return false;
	/* The cause may be a compare that is fused with the branch to here. */
	previous = scan->function->blocks[block->predecessors[0]].end - 1;
	return is_of_interest(scan, previous) || (previous && is_of_interest(scan, previous - 1));
}

static void add_note(const struct scan *scan, u64 address, enum tp_note note, u8 width_log)
{
	tp_hints_add(scan->hints, address,
		     (struct tp_hint_entry) { .note = note, .width_log = width_log });
}

/* Whether a watchpoint that instruction @at hits is reported where it ends. */
static bool traps_at_end(const struct tp_function *function, u32 at)
{
	const struct tp_insn *insn = &function->insns[at];

	if (insn->access == TP_ACCESS_NONE || insn->op == TP_OP_CALL || insn->op == TP_OP_JUMP)
		return false;
	return at + 1 < function->blocks[function->block_of[at]].end ||
	       (at + 1 < function->nr_insns && tp_skid_trap_cause(function, at + 1) == at);
}

static void add_entries(const struct scan *scan, u32 at)
{
	const struct tp_function *function = scan->function;
	const struct tp_insn *insn = &function->insns[at];
	enum tp_skid delay = tp_skid_delay(function, at, true);
	int cause = delay == TP_SKID_IDLE ? -ENOENT : tp_skid_cause(function, at);
	struct tp_hint_entry entry;

	if (delay == TP_SKID_IRQS_OFF)
		add_note(scan, insn->address, TP_NOTE_IRQS_OFF, 0);
	if (cause >= 0 && cause != at && is_of_interest(scan, cause) &&
	    !tp_hints_extend(scan->hints, function->insns[cause].address, insn->address) &&
	    describe(scan, cause, &entry)) {
		entry.before = true;
		entry.valid_before = entry.valid_after;
		tp_hints_add(scan->hints, insn->address, entry);
	}
	if (is_of_interest(scan, at) && describe(scan, at, &entry)) {
		entry.before = cause == at;
		/* Samples that piled up here would make the access look common. */
		entry.valid_before &= cause >= 0;
		entry.length = insn->length;
		tp_hints_add(scan->hints, insn->address, entry);
		if (!traps_at_end(function, at))
			add_note(scan, insn->address + insn->length, TP_NOTE_NO_TRAP, 0);
	}
}

static void add_instruction(const struct scan *scan, u32 at)
{
	const struct tp_insn *insn = &scan->function->insns[at];
	bool copies = tp_is_copy(insn);

	if (copies)
		add_note(scan, insn->address, TP_NOTE_COPY, width_log(insn));
	else if (insn->op == TP_OP_BRANCH && tp_skid_exact_cause(scan->function, at) != at &&
		 is_of_interest(scan, at - 1))
		add_note(scan, insn->address, TP_NOTE_FUSED, 0);
	if (may_need_entry(scan, at))
		add_entries(scan, at);
	if (copies)
		add_note(scan, insn->address + insn->length, TP_NOTE_AFTER_COPY, width_log(insn));
	else if (insn->op == TP_OP_CALL && is_relay(scan, at))
		add_note(scan, insn->address + insn->length, TP_NOTE_RELAY, 0);
}

static bool is_frameless(const struct tp_function *function)
{
	const struct tp_insn *insn = function->insns;

	for (; insn < function->insns + function->nr_insns; insn++)
		if (tp_pushes_or_pops(insn) || insn->writes & BIT(TP_RSP))
			return false;
	return true;
}

void tp_hints_add_part(struct tp_inference *inference, const struct tp_symbol *part)
{
	const struct tp_function *function = inference->function;
	struct scan scan = {
		.inference = inference,
		.function = function,
		.hints = inference->unit->learned->hints,
		.frameless = is_frameless(function),
	};
	bool hot = part == function->symbol;
	u32 at, end = hot ? function->nr_hot : function->nr_insns;

	if (function->pauses && vague_arguments(inference, &inference->signature))
		scan.spinning = tp_arena_take(inference->arena, function->nr_blocks);
	for (at = 0; scan.spinning && at < function->nr_blocks; at++)
		scan.spinning[at] = tp_skid_spins(function, function->blocks[at].first);

	for (at = hot ? 0 : function->nr_hot; at < end; at++)
		add_instruction(&scan, at);
}
