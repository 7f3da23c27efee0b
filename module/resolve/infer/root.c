// SPDX-License-Identifier: GPL-2.0
/* The one value that an address stays within, however it steps and indexes. */
#include "resolve/infer/infer.h"

#define TP_MAX_BRANCHES		24

struct search {
	struct tp_value values[TP_MAX_BRANCHES];
	u32 count;
	bool revisited;
	struct tp_root root;
};

u16 tp_first_input(const struct tp_inference *inference, u16 merge)
{
	const struct tp_value *input;

	tp_for_each_input(input, tp_origin(inference, merge)) {
		if (!tp_value_is_constant(*input) && input->origin != merge)
			return input->origin;
	}
	return TP_ORIGIN_ZERO;
}

/* Queue a value.  Meeting a merge again at another offset means stepping. */
static bool visit(const struct tp_inference *inference, struct search *search,
		  struct tp_value value)
{
	u32 i;

	for (i = 0; i < search->count; i++) {
		if (search->values[i].origin != value.origin)
			continue;
		if (search->values[i].offset != value.offset) {
			search->revisited = true;
			search->root.moves |= tp_is_merge(tp_origin(inference, value.origin));
		}
		return true;
	}
	if (value.scale || search->count == TP_MAX_BRANCHES)
		return false;
	search->values[search->count++] = value;
	return true;
}

static bool visit_inputs(struct tp_inference *inference, struct search *search,
			 struct tp_value merge)
{
	const struct tp_value *input;

	tp_for_each_input(input, tp_origin(inference, merge.origin)) {
		if (!tp_value_is_constant(*input) &&
		    !visit(inference, search, tp_value_plus(*input, merge.offset)))
			return false;
	}
	return true;
}

static bool follow(struct tp_inference *inference, struct search *search, struct tp_value value)
{
	const struct tp_origin *origin = tp_origin(inference, value.origin);
	u16 base = inference->info[value.origin].base;
	struct tp_root *root = &search->root;

	if (tp_is_merge(origin))
		return visit_inputs(inference, search, value);
	if (origin->kind == TP_ORIGIN_PAYLOAD)
		return visit(inference, search, tp_value_in_holder(&inference->flow.origins, value));
	if (origin->kind == TP_ORIGIN_SUM && base) {
		root->stride = tp_common_stride(root->stride, origin->operands[1].scale ?: 1);
		root->moves |= root->stride == 1;
		value.origin = base;
		return visit(inference, search, value);
	}
	if (root->value.origin || !value.origin)
		return false;
	root->value = value;
	return true;
}

struct tp_root tp_root_of(struct tp_inference *inference, struct tp_value address)
{
	struct search search;
	bool found;
	u32 i;

	search.count = 0;
	search.revisited = false;
	search.root = (struct tp_root) {};
	found = visit(inference, &search, address);
	for (i = 0; found && i < search.count; i++)
		found = follow(inference, &search, search.values[i]);
	/* One member or another of the same object is neither of them. */
	if (search.revisited && !search.root.moves && !tp_value_on_stack(search.root.value))
		found = false;
	return found ? search.root : (struct tp_root) {};
}
