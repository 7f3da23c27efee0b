// SPDX-License-Identifier: GPL-2.0
/*
 * clang drops the parameters that a static function does not need, and moves the
 * others up.  Unlike GCC it keeps the name, so BTF has the old prototype.  Such a
 * function never reads the place of its last parameter.  Neither do many others,
 * so what the callers pass must tell the two kinds apart.
 */
#include "resolve/learn/export.h"

static u32 count_words(const struct tp_signature *signature)
{
	u32 count = TP_NR_ARGUMENTS;

	while (count && !signature->arguments[count - 1])
		count--;
	return count;
}

/* Implied operands are overlooked, which can only add doubt. */
static bool reads_register(struct tp_inference *inference, u32 index, u32 position)
{
	const struct tp_insn *insn = &inference->function->insns[index];
	u8 reg = tp_argument_registers[position];
	struct tp_signature callee;

	if (insn->src == reg || insn->base == reg || insn->index == reg)
		return true;
	if (insn->dst == reg)
		return insn->op != TP_OP_MOVE && insn->op != TP_OP_LEA && insn->op != TP_OP_POP &&
		       (insn->op != TP_OP_OTHER || insn->src == TP_ABSENT);
	if (!inference->flow.steps[index].call)
		return false;
	tp_signature_of(inference->btf, tp_call_prototype(inference, index), &callee);
	return callee.arguments[position];
}

/* Whether some path from the entry reads the argument before its register is reused. */
static bool reads_register_argument(struct tp_inference *inference, u32 position)
{
	const struct tp_function *function = inference->function;
	bool *intact = tp_arena_zeroed(inference->arena, function->nr_blocks, sizeof(*intact));
	u32 reg = tp_argument_registers[position], rank, i;

	if (!intact)
		return true;
	intact[0] = true;
	for (rank = 0; rank < function->nr_reachable; rank++) {
		const struct tp_block *block = &function->blocks[function->order[rank]];
		bool kept = intact[function->order[rank]];

		for (i = block->first; kept && i < block->end; i++) {
			if (reads_register(inference, i, position))
				return true;
			kept = !(function->insns[i].writes & BIT(reg)) &&
			       function->insns[i].op != TP_OP_CALL;
		}
		for (i = 0; kept && i < block->nr_successors; i++)
			intact[block->successors[i]] = true;
	}
	return false;
}

static bool reads_stack_argument(const struct tp_inference *inference, u32 position)
{
	s32 offset = (position - TP_NR_REG_ARGUMENTS + 1) * TP_POINTER_SIZE;
	u32 i;

	for (i = 0; i < inference->function->nr_insns; i++) {
		struct tp_value address = inference->flow.steps[i].address;

		if (tp_value_on_stack(address) && address.offset >= offset)
			return true;
	}
	return false;
}

static bool ignores_last(struct tp_inference *inference)
{
	struct tp_signature declared;
	u32 count;

	tp_signature_of(inference->btf, inference->function->symbol->type, &declared);
	count = count_words(&declared);
	if (count < 2)
		return false;
	if (count > TP_NR_REG_ARGUMENTS)
		return !reads_stack_argument(inference, count - 1);
	return !reads_register_argument(inference, count - 1);
}

static bool accepts(const struct tp_inference *inference, u32 type, struct tp_typing passed)
{
	struct tp_typing declared = tp_typing_of_type(inference->unit, type, 0);

	return declared.kind == TP_TYPED &&
	       tp_target_implies(inference->btf, passed.target, declared.target);
}

/* Whether @passed is what a later parameter takes, and cannot be a cast to this one. */
static bool belongs_later(const struct tp_inference *inference,
			  const struct tp_signature *signature, u32 position,
			  struct tp_typing passed)
{
	struct tp_typing declared =
		tp_typing_of_type(inference->unit, signature->arguments[position], 0);

	if (declared.kind == TP_OPAQUE || !tp_target_inside(inference->btf, passed.target) ||
	    (declared.kind == TP_TYPED &&
	     tp_target_implies(inference->btf, declared.target, passed.target)))
		return false;
	while (++position < TP_NR_ARGUMENTS) {
		if (accepts(inference, signature->arguments[position], passed))
			return true;
	}
	return false;
}

/* What a value is used as may come from this very call, so only its definition counts. */
static struct tp_typing passed_in(const struct tp_inference *inference, const struct tp_call *call,
				  u32 position)
{
	struct tp_value value = call->arguments[position];
	struct tp_typing passed = tp_typing_plus(inference->info[value.origin].declared,
						 value.offset);

	return !value.scale && tp_typing_is_record(inference->btf, passed) ? passed :
									     tp_typing_unknown();
}

static int check_call(struct tp_inference *inference, const struct tp_call *call,
		      struct tp_referent callee)
{
	struct tp_summary *summary = tp_summary_of(callee.unit, callee.symbol);
	struct tp_signature signature __uninitialized;
	bool shifted = false;
	u32 i, count;
	int err = 0;

	summary->called = true;
	tp_signature_of(inference->btf, callee.symbol->namesake ? 0 : callee.symbol->type,
			&signature);
	count = count_words(&signature);
	/* The place of the last parameter may hold anything that was left there. */
	for (i = 0; i + 1 < count && i < TP_NR_REG_ARGUMENTS && !err; i++) {
		struct tp_typing passed = passed_in(inference, call, i);

		if (passed.kind != TP_TYPED)
			continue;
		if (!shifted && accepts(inference, signature.arguments[i], passed))
			summary->confirmed = max_t(u32, summary->confirmed, i + 1);
		else
			shifted |= belongs_later(inference, &signature, i, passed);
		if (shifted)
			err = tp_facts_report(inference->facts,
					      tp_key(TP_KEY_ARGUMENT, callee.symbol->address, i),
					      passed.target, inference->function->symbol->address);
	}
	summary->shifted |= shifted;
	return err;
}

int tp_check_parameters(struct tp_inference *inference)
{
	const struct tp_function *function = inference->function;
	int err = 0;
	u32 i;

	tp_summary_of(inference->unit, function->symbol)->unread_last = ignores_last(inference);
	for (i = 0; i < function->nr_insns && !err; i++) {
		const struct tp_call *call = inference->flow.steps[i].call;

		if (call && function->callees[i].symbol &&
		    function->callees[i].unit == inference->unit)
			err = check_call(inference, call, function->callees[i]);
	}
	return err;
}
