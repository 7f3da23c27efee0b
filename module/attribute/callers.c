// SPDX-License-Identifier: GPL-2.0
/* What a sample's callers add to what its instruction says. */
#include "attribute/stages.h"

/* Too large for the stack; only the worker uses it. */
static struct tp_answer answer;

/* The callers that are yet to be asked. */
struct stack {
	const u32 *next;
	const u32 *end;
};

/* Returns 0 if the handler captured no more. */
static unsigned long pop(struct stack *stack)
{
	return stack->next < stack->end ? tp_image_address(*stack->next++) : 0;
}

/*
 * The helper may have returned before a PEBS or IBS interrupt arrived.  Then
 * the stack is of use only if the interrupt came just after the call.
 */
static unsigned long pop_late(struct stack *stack, const struct tp_range *helper)
{
	unsigned long interrupted = pop(stack);
	const struct tp_function *function;
	const struct tp_image *image;

	if (tp_range_has(helper, interrupted))
		return pop(stack);

	image = interrupted ? tp_image_load_at(interrupted, false) : NULL;
	if (!image || tp_resolve_function(tp_live_resolver, image->unit, interrupted, &function))
		return 0;
	return tp_return_address_before(function, interrupted);
}

/* Returns whether the next caller may know better. */
static bool ask_caller(struct tp_attribution *draft, unsigned long caller, struct tp_via *via)
{
	const struct tp_image *image = tp_image_load_at(caller, false);

	if (!image)
		return false;

	tp_resolve_caller(tp_live_resolver, image->unit, caller, via, &answer);
	/* A range says less than a member that the helper itself could name. */
	if (answer.reason == TP_RESOLVED ||
	    (answer.reason == TP_REASON_BULK && !draft->member->type)) {
		tp_set_answer(draft, image, &answer);
		draft->caller = tp_code_at(image, caller - 1, &draft->caller_offset);
		draft->caller_offset++;
		if (draft->member->type && draft->member->type->role != TP_TYPE_BUILDING_BLOCK)
			draft->owner = TP_OWNER_CALLER;
	} else if (answer.reason == TP_REASON_STACK) {
		tp_set_reason(draft, TP_REASON_STACK);
		draft->owner = TP_OWNER_CALLER;
	}
	*via = answer.via;
	return answer.wants_owner;
}

const struct tp_attribution *tp_attribute_callers(const struct tp_instruction *sampled,
						  const struct tp_key *key)
{
	struct stack stack = { key->callers, key->callers + TP_MAX_CALLERS };
	struct tp_instruction instruction = *sampled;
	struct tp_access_facts access;
	struct tp_attribution draft;
	unsigned long caller;

	/* A watchpoint that "call *mem" hit reports the callee. */
	if (instruction.is_call && key->callers[0])
		tp_attribute_instruction(pop(&stack), TP_DELIVERY_RETURN, &instruction, &access);
	if (!instruction.via.function)
		return instruction.attribution;

	draft = *instruction.attribution;
	caller = key->late ? pop_late(&stack, &instruction.function) : pop(&stack);
	while (caller && ask_caller(&draft, caller, &instruction.via))
		caller = pop(&stack);
	return tp_attribution_keep(&draft);
}
