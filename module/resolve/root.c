// SPDX-License-Identifier: GPL-2.0
/* The one value that an address stays within, however it steps and indexes. */
#include "resolver.h"

#define TP_MAX_BRANCHES		24

struct search {
	struct tp_value values[TP_MAX_BRANCHES];
	u32 count;
	bool indexed;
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

/* Queue a value.  Meeting an origin again at another offset means stepping. */
static bool visit(struct search *search, struct tp_value value)
{
	u32 i;

	for (i = 0; i < search->count; i++) {
		if (search->values[i].origin == value.origin) {
			search->indexed |= search->values[i].offset != value.offset;
			return true;
		}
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
		    !visit(search, tp_value_plus(*input, merge.offset)))
			return false;
	}
	return true;
}

struct tp_root tp_root_of(struct tp_inference *inference, struct tp_value address)
{
	struct tp_root none = {}, root = {};
	struct search search = {};
	u32 i;

	if (!visit(&search, address))
		return none;
	for (i = 0; i < search.count; i++) {
		struct tp_value value = search.values[i];
		const struct tp_origin *origin = tp_origin(inference, value.origin);
		u16 base = inference->facts[value.origin].base;

		if (tp_is_merge(origin)) {
			if (!visit_inputs(inference, &search, value))
				return none;
		} else if (origin->kind == TP_ORIGIN_SUM && base) {
			search.indexed = true;
			value.origin = base;
			if (!visit(&search, value))
				return none;
		} else if (!root.value.origin && value.origin) {
			root.value = value;
		} else {
			return none;
		}
	}
	root.indexed = search.indexed;
	return root;
}
