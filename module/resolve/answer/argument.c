// SPDX-License-Identifier: GPL-2.0
/* A helper's argument, resolved at the call that passed it. */
#include "resolve/answer/resolver.h"

#define TP_MAX_TAIL_CALLS	3
#define TP_MAX_TAIL_CALLEES	6

/*
 * memset(), memcpy() and their like take a length as the third argument.  Some are
 * assembly, and have no prototype to show that there is one.
 */
static u32 length_passed(struct tp_inference *inference, u32 index)
{
	struct tp_value length = inference->flow.steps[index].call->arguments[2];
	u32 prototype = tp_call_prototype(inference, index);
	const struct btf_type *type = tp_btf_type(inference->btf, prototype);
	const struct btf_param *parameters = tp_btf_items(type);

	if (!tp_value_is_constant(length) || length.offset < 0)
		return 0;
	/* A count of bits is an int, where a size is a long. */
	if (tp_btf_vlen(type) && (tp_btf_vlen(type) < 3 ||
				  tp_btf_size(inference->btf, parameters[2].type) != sizeof(u64)))
		return 0;
	return length.offset;
}

static void answer_argument(struct tp_inference *inference, u32 index,
			    const struct tp_via *via, struct tp_answer *answer)
{
	struct tp_value value = inference->flow.steps[index].call->arguments[via->argument];
	struct tp_probe probe = {
		.width = via->width,
		.length = length_passed(inference, index),
		.indexed = via->indexed,
		.is_range = via->is_range,
	};

	memset(answer, 0, sizeof(*answer));
	tp_infer_value(inference, value);
	tp_answer_for(inference, index, tp_value_plus(value, via->offset), probe, answer);
}

static bool same_answer(const struct tp_answer *a, const struct tp_answer *b)
{
	return a->reason == b->reason && a->place.type == b->place.type &&
	       a->place.variable == b->place.variable && a->place.offset == b->place.offset &&
	       a->via.function == b->via.function && a->via.argument == b->via.argument &&
	       a->via.offset == b->via.offset;
}

/* The distinct functions that @from may end by jumping to. */
static u32 tail_callees(struct tp_resolver *resolver, struct tp_referent from,
			struct tp_referent *callees)
{
	const struct tp_function *function = &resolver->function;
	u32 count = 0, i, j;

	if (tp_resolver_load(resolver, from.unit, from.symbol))
		return 0;
	for (i = 0; i < function->nr_insns && count < TP_MAX_TAIL_CALLEES; i++) {
		if (function->insns[i].op == TP_OP_CALL || !function->callees[i].symbol)
			continue;
		for (j = 0; j < count && callees[j].symbol != function->callees[i].symbol;)
			j++;
		if (j == count)
			callees[count++] = function->callees[i];
	}
	return count;
}

/* Fill @chain with the functions from @from on that jump on to @to. */
static int find_chain(struct tp_resolver *resolver, struct tp_referent from, u64 to,
		      struct tp_referent *chain, u32 room)
{
	struct tp_referent callees[TP_MAX_TAIL_CALLEES];
	u32 i, count;
	int length;

	if (from.symbol->address == to)
		return 0;
	if (!room)
		return -ENOENT;
	*chain = from;
	count = tail_callees(resolver, from, callees);
	for (i = 0; i < count; i++) {
		if (callees[i].symbol->address == to)
			return 1;
	}
	for (i = 0; i < count; i++) {
		length = find_chain(resolver, callees[i], to, chain + 1, room - 1);
		if (length >= 0)
			return length + 1;
	}
	return -ENOENT;
}

/* Nothing shows which of several jumps was taken, so they must all agree. */
static bool answer_tail_calls(struct tp_resolver *resolver, struct tp_referent from,
			      const struct tp_via *via, struct tp_answer *answer)
{
	const struct tp_function *function = &resolver->function;
	struct tp_answer other;
	bool found = false;
	u32 i;

	if (tp_resolver_load(resolver, from.unit, from.symbol) || tp_resolver_type(resolver))
		return false;
	for (i = 0; i < function->nr_insns; i++) {
		if (function->insns[i].op == TP_OP_CALL || !function->callees[i].symbol ||
		    function->callees[i].symbol->address != via->function ||
		    !resolver->inference.flow.steps[i].call)
			continue;
		answer_argument(&resolver->inference, i, via, found ? &other : answer);
		if (found && !same_answer(answer, &other))
			return false;
		found = true;
	}
	return found;
}

/* The index of the call that returns to @address, which is made current. */
static int load_call(struct tp_resolver *resolver, const struct tp_unit *unit, u64 address)
{
	const struct tp_function *function;
	u32 length;

	if (tp_resolve_function(resolver, unit, address - 1, &function) ||
	    tp_resolver_type(resolver))
		return -ENOENT;
	for (length = 2; length <= 15; length++) {
		int index = tp_function_find(function, address - length);

		if (index >= 0)
			return function->insns[index].op == TP_OP_CALL &&
			       function->insns[index].length == length &&
			       resolver->inference.flow.steps[index].call ? index : -ENOENT;
	}
	return -ENOENT;
}

/*
 * An indirect call may have gone to some other function, which then jumped to
 * the helper.  It is taken at its word only if the prototypes agree.
 */
static bool may_call_directly(struct tp_inference *inference, u32 index,
			      const struct tp_via *via)
{
	struct tp_referent helper = tp_referent_at(inference->unit, via->function);
	struct tp_signature called, declared;

	tp_signature_of(inference->btf, tp_call_prototype(inference, index), &called);
	tp_signature_of(inference->btf, tp_prototype_of(helper), &declared);
	return declared.arguments[via->argument] &&
	       !memcmp(called.arguments, declared.arguments, sizeof(called.arguments));
}

static bool answer_call(struct tp_resolver *resolver, const struct tp_unit *unit,
			u64 return_address, struct tp_via via, struct tp_answer *answer)
{
	struct tp_referent chain[TP_MAX_TAIL_CALLS], callee;
	int index, length = 0;

	index = load_call(resolver, unit, return_address);
	if (index < 0)
		return false;
	callee = resolver->function.callees[index];
	if (callee.symbol)
		length = find_chain(resolver, callee, via.function, chain, ARRAY_SIZE(chain));
	else if (!may_call_directly(&resolver->inference, index, &via))
		return false;
	if (length < 0)
		return false;

	while (length--) {
		if (!answer_tail_calls(resolver, chain[length], &via, answer))
			return false;
		if (!answer->wants_owner)
			return true;
		via = answer->via;
	}
	index = load_call(resolver, unit, return_address);
	if (index < 0)
		return false;
	answer_argument(&resolver->inference, index, &via, answer);
	return true;
}

void tp_resolve_caller(struct tp_resolver *resolver, const struct tp_unit *unit,
		       u64 return_address, const struct tp_via *via,
		       struct tp_answer *answer)
{
	if (!answer_call(resolver, unit, return_address, *via, answer)) {
		memset(answer, 0, sizeof(*answer));
		answer->reason = TP_REASON_UNKNOWN_CALLER;
	}
}
