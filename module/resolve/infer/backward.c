// SPDX-License-Identifier: GPL-2.0
/* Backward inference: what it says of a value to be accessed, passed, stored or returned. */
#include "resolve/infer/infer.h"

static struct tp_typing used_as(const struct tp_inference *inference, u32 type)
{
	return tp_typing_of_type(inference->unit, type, TP_EVIDENCE_USE);
}

u32 tp_call_prototype(struct tp_inference *inference, u32 index)
{
	const struct tp_function *function = inference->function;
	struct tp_typing target;

	if (function->insns[index].src == TP_IMMEDIATE)
		return tp_prototype_of(function->callees[index]);
	target = tp_typing_in(inference, inference->flow.steps[index].call->target,
			      function->block_of[index], false);
	if (target.kind != TP_TYPED || target.target.offset ||
	    tp_kind_of(inference->btf, target.target.type) != BTF_KIND_FUNC_PROTO)
		return 0;
	return target.target.type;
}

/* Whether a callee may know more about an argument than its type says. */
static bool may_be_more(const struct tp_inference *inference, u32 type,
			struct tp_typing typing)
{
	if (typing.kind == TP_TYPED)
		return tp_has_trait(inference->unit, typing.target.type, TP_TRAIT_EMBEDDINGS);
	return tp_btf_size(inference->btf, type) == TP_POINTER_SIZE;
}

static void use_arguments(struct tp_inference *inference, u32 index, u32 prototype)
{
	const struct tp_referent *callee = &inference->function->callees[index];
	const struct tp_call *call = inference->flow.steps[index].call;
	/* A use would hold in the rest of the function, which this call does not return to. */
	bool conditional = inference->function->insns[index].op == TP_OP_BRANCH;
	u16 block = inference->function->block_of[index];
	struct tp_signature signature __uninitialized;
	u32 i, wanted = 0;

	if (callee->symbol)
		wanted = tp_summary_of(callee->unit, callee->symbol)->arguments;
	tp_signature_of(inference->btf, prototype, &signature);
	for (i = 0; i < TP_NR_ARGUMENTS; i++) {
		u32 type = signature.arguments[i];
		struct tp_typing typing;

		if (!type && !(wanted & BIT(i)))
			continue;
		typing = used_as(inference, type);
		if (!conditional)
			tp_add_use(inference, call->arguments[i], typing, block);
		if (wanted & BIT(i) && (!prototype || may_be_more(inference, type, typing)))
			tp_add_tie(inference, call->arguments[i],
				   tp_key(TP_KEY_ARGUMENT, callee->symbol->address, i),
				   TP_TIE_GIVEN, block);
	}
}

static void use_result(struct tp_inference *inference, struct tp_value value, u16 block)
{
	const struct tp_symbol *symbol = inference->function->symbol;
	u32 type = inference->signature.results[0];
	struct tp_typing typing = used_as(inference, type);

	tp_add_use(inference, value, typing, block);
	if (!inference->prototype || typing.kind == TP_OPAQUE)
		tp_add_tie(inference, value, tp_key(TP_KEY_RESULT, symbol->address, 0),
			   TP_TIE_GIVEN, block);
}

/* The head of an empty list points at itself, whatever its links are declared as. */
static bool empties_list(const struct tp_step *step)
{
	return step->value.origin == step->address.origin && !step->value.scale &&
	       (u32)tp_offset_sub(step->address.offset, step->value.offset) <= TP_POINTER_SIZE;
}

/* LIST_HEAD() in a function: nothing declares the head if it is never passed on. */
static void use_as_list(struct tp_inference *inference, const struct tp_step *step, u16 block)
{
	struct tp_target ring = { tp_usual_ring(inference->unit) };
	const struct tp_use *use;

	if (!tp_value_on_stack(step->value) ||
	    !tp_value_equal(step->address, tp_value_plus(step->value, TP_POINTER_SIZE)))
		return;
	for (use = inference->info[TP_ORIGIN_STACK].uses; use; use = use->next) {
		if (tp_target_inside(inference->btf,
				     tp_target_plus(use->typing.target, step->value.offset)))
			return;
	}
	tp_add_use(inference, step->value, tp_typing_of(ring, TP_EVIDENCE_USE), block);
}

static void deref(struct tp_inference *inference, u32 index)
{
	const struct tp_insn *insn = &inference->function->insns[index];
	const struct tp_step *step = &inference->flow.steps[index];
	struct tp_deref deref = {
		.width = insn->op == TP_OP_STRING ? 0 : insn->access_width,
		.value = step->loaded,
		.block = inference->function->block_of[index],
		.writes = insn->access == TP_ACCESS_WRITE,
		.empties_list = empties_list(step),
	};

	if (tp_value_may_point(step->value) && !step->value.offset)
		deref.value = step->value.origin;
	tp_add_deref(inference, step->address, deref);
}

void tp_gather_fixed_constraints(struct tp_inference *inference)
{
	const struct tp_function *function = inference->function;
	u32 i;

	for (i = 0; i < function->nr_insns; i++) {
		const struct tp_step *step = &inference->flow.steps[i];
		const struct tp_insn *insn = &function->insns[i];

		if (insn->access != TP_ACCESS_NONE)
			deref(inference, i);
		if (insn->op == TP_OP_RETURN)
			use_result(inference, step->value, function->block_of[i]);
		else if (step->call && insn->src == TP_IMMEDIATE)
			use_arguments(inference, i, tp_call_prototype(inference, i));
		else if (step->call)
			tp_set_live(inference, step->call->target.origin);
	}
	for (i = 0; inference->flow.exposed && i < function->nr_insns; i++)
		use_as_list(inference, &inference->flow.steps[i], function->block_of[i]);
	/* What holds a payload in an array reaches at least that far. */
	for (i = inference->flow.origins.count - 1;
	     tp_origin(inference, i)->kind == TP_ORIGIN_PAYLOAD; i--) {
		const struct tp_origin *origin = tp_origin(inference, i);

		if (origin->position)
			tp_add_deref(inference, origin->payload.start,
				     (struct tp_deref) { .block = origin->block });
	}
}

static void use_stored(struct tp_inference *inference, const struct tp_step *step, u16 block)
{
	struct tp_typing place = tp_typing_at(inference, step->address, block, TP_POINTER_SIZE);
	struct tp_typing typing = { .kind = TP_UNKNOWN };
	const struct tp_field *field = NULL;

	if (place.kind == TP_TYPED) {
		field = tp_field_at(&inference->fields, place.target, TP_POINTER_SIZE,
				    place.stride);
		if (!field->exact)
			return;
		if (!field->other_arms[0])
			typing = tp_typing_of_type(inference->unit, field->type,
						   max_t(u8, place.evidence, TP_EVIDENCE_USE));
	}
	/* A pointer into the same object says nothing of what others have there. */
	if (tp_says_little(inference, typing) && step->value.origin != step->address.origin)
		tp_add_tie(inference, step->value, tp_memory_key(inference, step->address, field),
			   TP_TIE_MEMORY, block);
	tp_add_use(inference, step->value, typing, block);
}

/* What a merge is used as, each value that goes into it probably is too. */
static void suggest_to_inputs(struct tp_inference *inference, u16 merge)
{
	const struct tp_origin *origin = tp_origin(inference, merge);
	struct tp_typing typing = tp_typing_in(inference, tp_value_of(merge), origin->block, true);
	u32 i;

	if (typing.kind != TP_TYPED)
		return;
	typing.evidence = max_t(u8, typing.evidence, TP_EVIDENCE_MERGE);
	for (i = 0; i < origin->nr_inputs; i++) {
		u16 block = tp_flow_input_block(&inference->flow, origin, i);
		struct tp_value input = origin->inputs[i];

		if (input.origin != merge &&
		    !tp_target_equal(tp_typing_in(inference, input, block, true).target,
				     typing.target))
			tp_add_suggestion(inference, input, typing,
					  typing.evidence != TP_EVIDENCE_NEARBY);
	}
}

void tp_gather_typed_constraints(struct tp_inference *inference)
{
	const struct tp_function *function = inference->function;
	u32 i;

	for (i = 0; i < function->nr_insns; i++) {
		const struct tp_step *step = &inference->flow.steps[i];
		const struct tp_insn *insn = &function->insns[i];

		if (step->call && insn->src != TP_IMMEDIATE)
			use_arguments(inference, i, tp_call_prototype(inference, i));
		else if (tp_value_may_point(step->value) && tp_value_may_point(step->address) &&
			 !empties_list(step))
			use_stored(inference, step, function->block_of[i]);
	}
	for (i = inference->flow.origins.count; (i = tp_previous_live(inference, i));) {
		if (tp_is_merge(tp_origin(inference, i)))
			suggest_to_inputs(inference, i);
	}
}
