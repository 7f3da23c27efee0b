// SPDX-License-Identifier: GPL-2.0
/* From the types of a function to the answer for one access. */
#include "resolve/answer/resolver.h"

#define TP_MAX_HOPS		8

static enum tp_reason reason_for(struct tp_inference *inference, struct tp_value address,
				 struct tp_typing typing)
{
	const struct tp_origin_info *info = &inference->info[address.origin];
	u32 hops;

	if (typing.kind == TP_CONFLICT)
		return TP_REASON_CONFLICT;
	if (info->declared.kind == TP_TYPED && !address.scale)
		return tp_is_record(inference->btf, info->declared.target.type) ?
		       TP_REASON_OUTSIDE : TP_REASON_SCALAR;
	for (hops = 0; hops < TP_MAX_HOPS && !address.scale; hops++) {
		switch (tp_origin(inference, address.origin)->kind) {
		case TP_ORIGIN_CLOBBERED:
		case TP_ORIGIN_SAVED:
			return TP_REASON_CLOBBERED;
		case TP_ORIGIN_ARGUMENT:
			return TP_REASON_UNTYPED_ARGUMENT;
		case TP_ORIGIN_LOAD:
			return TP_REASON_UNTYPED_LOAD;
		case TP_ORIGIN_PAYLOAD:
			return TP_REASON_OUTSIDE;
		case TP_ORIGIN_RESULT:
			return TP_REASON_UNTYPED_RESULT;
		case TP_ORIGIN_MERGE:
		case TP_ORIGIN_CHOICE:
			address.origin = tp_first_input(inference, address.origin);
			continue;
		case TP_ORIGIN_SUM:
			address.origin = inference->info[address.origin].base;
			if (address.origin)
				continue;
			fallthrough;
		default:
			return TP_REASON_COMPUTED;
		}
	}
	return TP_REASON_COMPUTED;
}

/* Where an answer is given relative to: a variable, the stack or an argument. */
static void describe_root(struct tp_inference *inference, struct tp_root root,
			  struct tp_probe probe, struct tp_answer *answer)
{
	const struct tp_origin *origin = tp_origin(inference, root.value.origin);
	const struct tp_symbol *symbol = origin->referent.symbol;

	if (root.value.offset < 0 && origin->kind == TP_ORIGIN_SYMBOL)
		root.value.offset += root.stride;
	if (origin->kind == TP_ORIGIN_STACK) {
		answer->reason = TP_REASON_STACK;
	} else if (origin->kind == TP_ORIGIN_ARGUMENT && origin->position < TP_NR_REG_ARGUMENTS) {
		answer->via = (struct tp_via) {
			.function = inference->function->symbol->address,
			.offset = root.moves ? 0 : root.value.offset,
			.argument = origin->position,
			.width = probe.width,
			.indexed = root.stride || root.moves || probe.indexed,
			.is_range = root.moves || probe.is_range,
		};
		answer->wants_owner = answer->reason ||
			tp_type_is_building_block(inference->unit, answer->place.type);
	} else if (origin->kind == TP_ORIGIN_SYMBOL) {
		if (tp_role_of(origin->referent) == TP_ROLE_CANARY) {
			answer->reason = TP_REASON_CANARY;
		} else if (!answer->reason) {
			answer->place.variable = tp_symbol_name(origin->referent.unit, symbol);
		} else if ((u32)root.value.offset < symbol->size) {
			tp_place_in_variable(origin->referent, root.value.offset, &answer->place);
			answer->place.member_size = probe.width;
			answer->reason = TP_RESOLVED;
			answer->evidence = TP_EVIDENCE_SYMBOL;
		}
	}
}

/* Types that a module declares for itself are unknown without its BTF. */
static enum tp_reason blame_missing_btf(const struct tp_unit *unit, enum tp_reason reason)
{
	bool untyped = reason == TP_REASON_UNTYPED_ARGUMENT || reason == TP_REASON_UNTYPED_RESULT ||
		       reason == TP_REASON_UNTYPED_LOAD || reason == TP_REASON_OUTSIDE;

	return untyped && !tp_unit_has_btf(unit) ? TP_REASON_NO_BTF : reason;
}

/* A range of unknown length is taken to end with the array that it starts in. */
static bool stays_in_member(const struct tp_place *place, const struct tp_probe *probe)
{
	if (!probe->length || !place->member_size)
		return place->in_array;
	return (u64)place->offset + probe->length <= (u64)place->member_offset + place->member_size;
}

/* The first member of a range is no hotter than the others. */
static void describe_range(const struct tp_probe *probe, struct tp_answer *answer)
{
	size_t used = strlen(answer->path);

	if (!answer->place.type)
		return;
	if (stays_in_member(&answer->place, probe)) {
		if (!probe->length)
			answer->evidence = max(answer->evidence, TP_EVIDENCE_AMBIGUOUS);
		return;
	}
	answer->reason = TP_REASON_BULK;
	if (probe->length)
		scnprintf(answer->path + used, TP_PATH_MAX - used, "..+%u", probe->length);
	else
		scnprintf(answer->path + used, TP_PATH_MAX - used, "..");
}

/*
 * A guess is scored on all the accesses through a pointer, though it may be another type
 * on some paths.  There it tends to cut a member where no compiler would.
 */
static bool belies_guess(struct tp_inference *inference, struct tp_typing typing,
			 const struct tp_probe *probe, enum tp_access access)
{
	const struct tp_field *field;

	/* Of a helper's access, the caller does not know enough. */
	if (typing.kind != TP_TYPED || typing.evidence < TP_EVIDENCE_LEARNED ||
	    access == TP_ACCESS_NONE || !probe->width || probe->is_range)
		return false;
	field = tp_field_at(&inference->fields, typing.target, probe->width, typing.stride);
	if (!field->exists || field->exact || field->overhangs || field->is_room)
		return false;
	if (tp_pointee_of(inference->btf, field->type))
		return !field->starts || !probe->bits;
	return field->starts ? access != TP_ACCESS_READ : !probe->bits;
}

void tp_answer_for(struct tp_inference *inference, u32 index, struct tp_value address,
		   struct tp_probe probe, struct tp_answer *answer)
{
	u16 block = inference->function->block_of[index];
	struct tp_probe member_probe = probe;
	struct tp_typing typing;

	address = tp_outside_untyped_payload(inference, address, block, probe.width);
	typing = tp_typing_at(inference, address, block, probe.width);
	if (belies_guess(inference, typing, &probe, answer->access))
		typing = tp_typing_unknown();
	member_probe.indexed |= typing.stride;
	answer->evidence = typing.evidence;
	answer->reason = TP_RESOLVED;
	if (typing.kind != TP_TYPED ||
	    !tp_place_at(inference->unit, typing.target, member_probe, &answer->place))
		answer->reason = blame_missing_btf(inference->unit,
						   reason_for(inference, address, typing));
	describe_root(inference, tp_root_of(inference, address), probe, answer);
	if (answer->reason)
		return;
	if (answer->place.ambiguous)
		answer->evidence = max(answer->evidence, TP_EVIDENCE_AMBIGUOUS);
	tp_path_write(inference, address, typing, member_probe, answer);
	if (probe.is_range)
		describe_range(&probe, answer);
}

/* Of the members of a union, the use of the value tells which one is meant. */
static void describe_value(struct tp_inference *inference, u32 index, struct tp_probe *probe)
{
	const struct tp_step *step = &inference->flow.steps[index];
	struct tp_value value = step->loaded ? tp_value_of(step->loaded) : step->value;
	bool is_computed = tp_origin(inference, value.origin)->kind == TP_ORIGIN_COMPUTED;
	struct tp_typing typing;

	/* What is merely computed may be a wide constant, such as a list's poison. */
	probe->is_number = (value.scale && !is_computed) ||
			   (tp_value_is_constant(value) && value.offset > 0) ||
			   (probe->bits & ~TP_TAG_BITS && ~probe->bits & ~TP_TAG_BITS);
	if (!tp_value_may_point(value))
		return;
	typing = tp_typing_in(inference, value, inference->function->block_of[index], false);
	probe->is_pointer = typing.kind == TP_TYPED || typing.kind == TP_OPAQUE ||
			    inference->info[value.origin].derefs;
	if (typing.kind == TP_TYPED && !typing.target.offset)
		probe->pointee = typing.target.type;
}

static void describe_access(struct tp_inference *inference, u32 index, struct tp_probe *probe)
{
	const struct tp_insn *insn = &inference->function->insns[index];

	probe->width = insn->access_width;
	if (tp_is_repeated(insn)) {
		probe->indexed = true;
		probe->is_range = true;
		probe->length = (u32)inference->flow.steps[index].value.offset * probe->width;
	} else {
		probe->bits = tp_bits_of_interest(inference->function, index);
		describe_value(inference, index, probe);
	}
}

void tp_resolve(struct tp_resolver *resolver, const struct tp_unit *unit,
		u64 address, struct tp_answer *answer)
{
	struct tp_inference *inference = &resolver->inference;
	const struct tp_function *function;
	const struct tp_insn *insn;
	struct tp_probe probe = {};
	int index;

	memset(answer, 0, sizeof(*answer));
	answer->reason = tp_resolve_function(resolver, unit, address, &function);
	if (answer->reason)
		return;
	index = tp_function_find(function, address);
	if (index < 0) {
		answer->reason = TP_REASON_UNDECODABLE;
		return;
	}
	insn = &function->insns[index];
	answer->access = insn->access;
	if (insn->access == TP_ACCESS_NONE) {
		answer->reason = tp_pushes_or_pops(insn) ? TP_REASON_STACK : TP_REASON_NO_ACCESS;
		return;
	}
	answer->reason = insn->user ? TP_REASON_USER_MEMORY : tp_resolver_type(resolver);
	if (answer->reason)
		return;

	describe_access(inference, index, &probe);
	tp_answer_for(inference, index, inference->flow.steps[index].address, probe, answer);
	if (answer->reason == TP_REASON_CLOBBERED &&
	    function->blocks[function->block_of[index]].rank == TP_NO_BLOCK)
		answer->reason = TP_REASON_UNREACHABLE;
}

/* The outermost type that any use has shown at @offset of a variable. */
static struct tp_target learned_type(const struct tp_unit *unit,
				     const struct tp_symbol *symbol, u32 offset)
{
	struct tp_target best = {}, other = {};
	const struct tp_fact *fact;

	tp_facts_for_each(fact, &unit->learned->facts,
			  tp_key(TP_KEY_VARIABLE, symbol->address, 0)) {
		struct tp_target target = tp_target_plus(fact->target, offset);

		if (!tp_target_inside(unit->btf, target))
			continue;
		if (tp_target_implies(unit->btf, target, best))
			best = target;
		else if (!tp_target_implies(unit->btf, best, target))
			other = target;
	}
	return other.type ? tp_target_join(unit->btf, best, other) : best;
}

void tp_resolve_variable(const struct tp_unit *unit, u64 address, u32 width,
			 struct tp_answer *answer)
{
	struct tp_referent variable = tp_referent_at(unit, address);
	const struct tp_symbol *symbol = variable.symbol;
	struct tp_place *place = &answer->place;
	struct tp_probe probe = { .width = width };
	struct tp_target target = {};
	u32 offset;

	memset(answer, 0, sizeof(*answer));
	if (!symbol || symbol->kind == TP_SYMBOL_TEXT) {
		answer->reason = TP_REASON_UNKNOWN_SYMBOL;
		return;
	}
	offset = address - symbol->address;
	if (symbol->type && !symbol->namesake) {
		target = (struct tp_target) { tp_btf_bare(unit->btf, symbol->type), offset };
		answer->evidence = tp_evidence_of_symbol(symbol);
	} else if (unit->btf) {
		target = learned_type(unit, symbol, offset);
		answer->evidence = TP_EVIDENCE_GLOBAL;
	}
	if (!target.type || !tp_place_at(unit, target, probe, place)) {
		tp_place_in_variable(variable, offset, place);
		place->member_size = width;
		answer->evidence = TP_EVIDENCE_SYMBOL;
	}
	if (place->ambiguous)
		answer->evidence = max(answer->evidence, TP_EVIDENCE_AMBIGUOUS);
	place->variable = tp_symbol_name(variable.unit, symbol);
	scnprintf(answer->path, sizeof(answer->path), "%s%s%s", place->variable,
		  place->type ? "." : "", place->member);
}
