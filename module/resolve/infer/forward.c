// SPDX-License-Identifier: GPL-2.0
/* Forward inference: what each kind of definition says about its origin. */
#include "resolve/infer/infer.h"

static struct tp_typing pointing_at(u32 type, enum tp_evidence evidence)
{
	return tp_typing_of((struct tp_target) { type }, evidence);
}

/* If a parameter was dropped, a later one may be in its place; see learn/parameters.c. */
static bool may_be_shifted(const struct tp_inference *inference, u32 position)
{
	const struct tp_summary *summary =
		tp_summary_of(inference->unit, inference->function->symbol);
	const u32 *types = inference->signature.arguments;
	u32 i;

	if (!summary->unread_last || !summary->called || position < summary->confirmed)
		return false;
	for (i = position + 1; i < TP_NR_ARGUMENTS; i++) {
		if (types[i] != types[position] &&
		    tp_kind_of(inference->btf, types[i]) == BTF_KIND_PTR)
			return true;
	}
	return false;
}

static struct tp_typing declare_argument(struct tp_inference *inference, u16 index)
{
	const struct tp_symbol *symbol = inference->function->symbol;
	u32 position = tp_origin(inference, index)->position;
	struct tp_origin_info *info = &inference->info[index];

	if (!position && inference->signature.hidden_result)
		return pointing_at(inference->signature.hidden_result, TP_EVIDENCE_PROTOTYPE);
	info->key = tp_key(TP_KEY_ARGUMENT, symbol->address, position);
	tp_add_tie(inference, tp_value_of(index), info->key, TP_TIE_ARGUMENT, 0);
	return tp_typing_of_type(inference->unit, inference->signature.arguments[position],
				 may_be_shifted(inference, position) ? TP_EVIDENCE_AMBIGUOUS :
								       TP_EVIDENCE_PROTOTYPE);
}

static struct tp_typing declare_symbol(struct tp_inference *inference, u16 index)
{
	const struct tp_symbol *symbol = tp_origin(inference, index)->referent.symbol;
	struct tp_typing typing = { .kind = TP_OPAQUE };
	struct tp_origin_info *info = &inference->info[index];
	const struct tp_fact *fact;

	if (symbol->type && !symbol->namesake)
		typing = pointing_at(tp_btf_bare(inference->btf, symbol->type),
				     tp_evidence_of_symbol(symbol));
	if (info->key || symbol->kind == TP_SYMBOL_TEXT)
		return typing;
	info->key = tp_key(TP_KEY_VARIABLE, symbol->address, 0);
	tp_facts_for_each(fact, inference->facts, info->key)
		tp_add_use(inference, tp_value_of(index),
			   tp_typing_of(fact->target, TP_EVIDENCE_GLOBAL), 0);
	/* Only a search can make use of the whole shape. */
	if (inference->search_from == 1)
		tp_pool_recall(inference, index);
	return typing;
}

static struct tp_typing declare_member(struct tp_inference *inference, u16 index,
				       const struct tp_field *field, enum tp_evidence evidence)
{
	struct tp_origin_info *info = &inference->info[index];
	u32 i;

	info->untyped_arms = field->other_arms[0];
	if (!field->other_arms[0])
		return tp_typing_of_type(inference->unit, field->type, evidence);
	/* Of the members of a union, the accesses must tell which one was meant. */
	for (i = 0; i <= TP_MAX_OTHER_ARMS; i++) {
		u32 type = i ? field->other_arms[i - 1] : field->type;
		struct tp_typing arm = tp_typing_of_type(inference->unit, type, TP_EVIDENCE_SHAPE);

		info->untyped_arms &= arm.kind != TP_TYPED;
		tp_add_suggestion(inference, tp_value_of(index), arm, true);
	}
	return tp_typing_unknown();
}

static struct tp_typing declare_load(struct tp_inference *inference, u16 index)
{
	const struct tp_origin *origin = tp_origin(inference, index);
	struct tp_typing place = tp_typing_at(inference, origin->operands[0], origin->block,
					      origin->position);
	struct tp_origin_info *info = &inference->info[index];
	struct tp_typing typing = tp_typing_unknown();
	const struct tp_field *field = NULL;

	if (place.kind == TP_UNSEEN)
		return place;
	if (place.kind == TP_TYPED) {
		field = tp_field_at(&inference->fields, place.target, origin->position,
				    place.stride);
		if (!field->exact)
			return typing;
	}
	info->key = tp_memory_key(inference, origin->operands[0], field);
	if (origin->position != TP_POINTER_SIZE)
		return (struct tp_typing) { .kind = TP_INTEGER };
	if (field)
		typing = declare_member(inference, index, field, place.evidence);
	if (tp_says_little(inference, typing))
		tp_add_tie(inference, tp_value_of(index), info->key, TP_TIE_MEMORY, origin->block);
	return typing;
}

static struct tp_typing declare_result(struct tp_inference *inference, u16 index)
{
	const struct tp_origin *origin = tp_origin(inference, index);
	const struct tp_symbol *callee = inference->function->callees[origin->insn].symbol;
	const struct tp_call *call = inference->flow.steps[origin->insn].call;
	struct tp_origin_info *info = &inference->info[index];
	enum tp_evidence evidence = TP_EVIDENCE_RESULT;
	struct tp_signature signature __uninitialized;
	struct tp_typing typing;

	if (!callee)
		evidence = max_t(u8, evidence,
				 tp_typing_in(inference, call->target, origin->block,
					      false).evidence);
	tp_signature_of(inference->btf, tp_call_prototype(inference, origin->insn), &signature);
	if (origin->position == TP_RDX)
		return tp_typing_of_type(inference->unit, signature.results[1], evidence);
	if (signature.hidden_result)
		return pointing_at(signature.hidden_result, evidence);

	typing = tp_typing_of_type(inference->unit, signature.results[0], evidence);
	if (callee)
		info->key = tp_key(TP_KEY_RESULT, callee->address, 0);
	if (tp_says_little(inference, typing))
		tp_add_tie(inference, tp_value_of(index), info->key, TP_TIE_RESULT, origin->block);
	return typing;
}

/* How strongly a side of a sum claims to be the pointer. */
static int pointer_rank(struct tp_typing typing)
{
	switch (typing.kind) {
	case TP_TYPED:
	case TP_OPAQUE:
	case TP_CONFLICT:
		return 2;
	case TP_INTEGER:
		return 0;
	default:
		return 1;
	}
}

static struct tp_typing with_stride(struct tp_typing typing, u32 stride)
{
	stride = tp_common_stride(typing.stride, stride);
	typing.stride = stride <= U16_MAX ? stride : 1;
	return typing;
}

static struct tp_typing declare_sum(struct tp_inference *inference, u16 index)
{
	const struct tp_origin *origin = tp_origin(inference, index);
	struct tp_value base = origin->operands[0], step = origin->operands[1];
	struct tp_typing typing = tp_typing_in(inference, base, origin->block, true);
	struct tp_typing other = tp_typing_in(inference, step, origin->block, true);
	struct tp_origin_info *info = &inference->info[index];
	u64 base_key, step_key;
	u32 stride;

	info->base = 0;
	info->key = 0;
	if (!step.scale && pointer_rank(typing) == pointer_rank(other))
		return typing.kind == TP_INTEGER ? typing : tp_typing_unknown();
	if (!step.scale && pointer_rank(typing) < pointer_rank(other)) {
		swap(base, step);
		swap(typing, other);
	}
	info->base = base.origin;
	stride = step.scale ?: other.kind == TP_INTEGER ? other.stride ?: 1 : 1;
	base_key = inference->info[base.origin].key;
	step_key = inference->info[step.origin].key;
	if (stride > 1) {
		info->key = base_key;
	} else if (base_key && step_key) {
		/* A buffer plus an offset that is kept for it, as in head + end. */
		info->key = tp_key(TP_KEY_SUM, base_key, step_key);
		tp_add_tie(inference, tp_value_of(index), info->key, TP_TIE_MEMORY, origin->block);
	}
	return with_stride(typing, stride);
}

/* Whether two positions are the same byte of two elements of one array. */
static bool are_elements(struct tp_inference *inference, struct tp_target a, struct tp_target b)
{
	u32 size = tp_btf_size(inference->btf, a.type);
	struct tp_field first;

	if (a.type != b.type || !size)
		return false;
	if (abs((s64)a.offset - b.offset) % size == 0)
		return true;
	first = *tp_field_at(&inference->fields, a, 0, true);
	return first.element_size && first.holder.type &&
	       tp_target_equal(first.holder, tp_field_at(&inference->fields, b, 0, true)->holder);
}

static struct tp_typing join(struct tp_inference *inference, struct tp_typing a,
			     struct tp_typing b)
{
	struct tp_target target;

	if (a.kind == TP_UNSEEN || b.kind == TP_CONFLICT)
		return b;
	if (b.kind == TP_UNSEEN || a.kind == TP_CONFLICT)
		return a;
	if (a.kind != b.kind)
		return (struct tp_typing) {
			.kind = max(a.kind, b.kind) >= TP_OPAQUE ? TP_OPAQUE : TP_UNKNOWN,
			.stride = tp_typing_is_bytes(a) || tp_typing_is_bytes(b),
		};
	a.evidence = max(a.evidence, b.evidence);
	a = with_stride(a, b.stride);
	if (a.kind != TP_TYPED || tp_target_equal(a.target, b.target))
		return a;
	if (are_elements(inference, a.target, b.target))
		return with_stride(a, abs((s64)a.target.offset - b.target.offset));
	target = tp_target_join(inference->btf, a.target, b.target);
	a.target = target;
	if (!target.type)
		a.kind = TP_CONFLICT;
	return a;
}

/* A value that is the merge itself plus something steps it through an array. */
static bool steps(const struct tp_inference *inference, u16 merge, struct tp_value input,
		  u32 *stride)
{
	const struct tp_origin *origin = tp_origin(inference, input.origin);

	if (origin->kind == TP_ORIGIN_SUM && origin->operands[0].origin == merge)
		*stride = tp_common_stride(*stride, origin->operands[1].scale ?: 1);
	else if (input.origin != merge)
		return false;
	*stride = tp_common_stride(*stride, abs((s64)input.offset));
	return true;
}

static struct tp_typing declare_merge(struct tp_inference *inference, u16 index)
{
	const struct tp_origin *origin = tp_origin(inference, index);
	struct tp_origin_info *info = &inference->info[index];
	struct tp_typing typing = { .kind = TP_UNSEEN };
	bool numbers = false;
	u32 i, stride = 0, spread = 0;

	for (i = 0; i < origin->nr_inputs; i++) {
		u16 block = tp_flow_input_block(&inference->flow, origin, i);
		struct tp_value input = origin->inputs[i];
		struct tp_typing outermost;

		/* NULL and error codes go with any type. */
		if (tp_value_is_constant(input) || input.scale) {
			spread = tp_common_stride(spread, abs((s64)input.offset));
			spread = tp_common_stride(spread, input.scale);
			numbers = true;
			continue;
		}
		if (steps(inference, index, input, &stride))
			continue;
		typing = join(inference, typing, tp_typing_in(inference, input, block, false));
		outermost = tp_typing_in(inference, input, block, true);
		outermost.evidence = max_t(u8, outermost.evidence, TP_EVIDENCE_MERGE);
		tp_add_suggestion(inference, tp_value_of(index), outermost, false);
		if (!info->key && !input.offset)
			info->key = inference->info[input.origin].key;
	}
	if (typing.kind == TP_UNSEEN && numbers)
		typing = with_stride((struct tp_typing) { .kind = TP_INTEGER }, spread);
	else if (typing.kind == TP_INTEGER && numbers)
		typing = with_stride(typing, spread);
	return with_stride(typing, stride);
}

struct tp_typing tp_declare(struct tp_inference *inference, u16 origin)
{
	switch (tp_origin(inference, origin)->kind) {
	case TP_ORIGIN_ARGUMENT:
		return declare_argument(inference, origin);
	case TP_ORIGIN_SYMBOL:
		return declare_symbol(inference, origin);
	case TP_ORIGIN_LOAD:
		return declare_load(inference, origin);
	case TP_ORIGIN_RESULT:
		return declare_result(inference, origin);
	case TP_ORIGIN_SUM:
		return tp_declare_cursor(inference, origin, declare_sum(inference, origin));
	case TP_ORIGIN_MERGE:
	case TP_ORIGIN_CHOICE:
		return tp_declare_cursor(inference, origin, declare_merge(inference, origin));
	case TP_ORIGIN_PAYLOAD:
		return tp_declare_payload(inference, origin);
	default:
		return tp_typing_unknown();
	}
}
