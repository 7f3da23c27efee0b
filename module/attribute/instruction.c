// SPDX-License-Identifier: GPL-2.0
/* From a sampled address to the instruction that is charged, and what that touches. */
#include "attribute/stages.h"
#include "live/text.h"

/* Too large for the stack; only the worker uses it. */
static struct tp_answer answer;

/**
 * struct query - an instruction being looked at
 * @image: holds it
 * @delivery: how the sample came
 * @charge: which instruction it is, and how to find its data
 * @draft: its attribution so far
 * @instruction: the result
 * @access: the other result
 */
struct query {
	const struct tp_image *image;
	enum tp_delivery delivery;
	struct tp_charge charge;
	struct tp_attribution draft;
	struct tp_instruction *instruction;
	struct tp_access_facts *access;
};

static enum tp_reason reason_without_image(unsigned long ip)
{
	if (within_module(ip, THIS_MODULE))
		return TP_REASON_PROFILER;
	if (tp_image_at(ip, false))
		return TP_REASON_NO_MEMORY;
	return tp_text_is_bpf(ip) ? TP_REASON_BPF : TP_REASON_UNKNOWN_SYMBOL;
}

static void adopt_answer(struct query *query)
{
	struct tp_attribution *draft = &query->draft;

	draft->access = answer.access;
	tp_set_answer(draft, query->image, &answer);

	if (answer.wants_owner) {
		query->instruction->via = answer.via;
		draft->helper = true;
		draft->indexed = answer.via.indexed;
		draft->owner = TP_OWNER_MISSING;
	}
}

static void describe_access(struct query *query)
{
	const struct tp_place *place = &answer.place;
	struct tp_access_facts *access = query->access;

	access->shareable = answer.access != TP_ACCESS_NONE && answer.reason != TP_REASON_STACK &&
			    answer.reason != TP_REASON_CANARY;
	/* A variable has its name, and all elements of an array name the same member. */
	access->vague = answer.reason != TP_RESOLVED ||
			(!place->variable &&
			 (access->recipe.index == TP_ABSENT ||
			  tp_type_is_building_block(query->image->unit, place->type)));
}

/*
 * Time in a lock's slow path goes to the lock, whatever the loop polls.  A
 * sample of a data event, though, is about the data that it names.
 */
static void look_at_spinning(struct query *query)
{
	bool measures_time = tp_delivery_is_time(query->delivery);
	bool polls_argument = answer.wants_owner;

	if (!polls_argument && answer.access != TP_ACCESS_NONE && !measures_time)
		return;
	if (!tp_resolve_awaited_lock(tp_live_resolver, query->image->unit, query->charge.address,
				     &answer))
		return;

	query->draft.waiting = true;
	if (polls_argument)
		return;
	adopt_answer(query);
	query->draft.access = TP_ACCESS_READ;
	query->draft.width = answer.via.width;
	query->access->shareable = false;
}

static void look_at_charge(struct query *query)
{
	const struct tp_charge *charge = &query->charge;

	query->draft.width = charge->width;
	query->access->width = charge->width;
	query->access->recipe = charge->recipe;
	if (charge->source) {
		tp_set_reason(&query->draft, TP_REASON_STRING_SOURCE);
		query->draft.access = TP_ACCESS_READ;
		query->access->shareable = true;
		query->access->vague = true;
		return;
	}

	tp_resolve(tp_live_resolver, query->image->unit, charge->address, &answer);
	adopt_answer(query);
	describe_access(query);
	if (charge->spinning)
		look_at_spinning(query);
}

/* Returns why no instruction is charged, if none is. */
static enum tp_reason find_charge(struct query *query, unsigned long ip)
{
	const struct tp_function *function;
	enum tp_reason reason;

	reason = tp_resolve_function(tp_live_resolver, query->image->unit, ip, &function);
	if (reason)
		return reason;

	switch (tp_skid_charge(function, ip, query->delivery, &query->charge)) {
	case TP_SKID_CHARGED:
		return TP_RESOLVED;
	case TP_SKID_IRQS_OFF:
		return TP_REASON_IRQS_OFF;
	case TP_SKID_IDLE:
		return TP_REASON_IDLE;
	case TP_SKID_STACK:
		query->draft.access = TP_ACCESS_WRITE;
		return TP_REASON_STACK;
	case TP_SKID_CALLER:
		query->instruction->is_call = true;
		fallthrough;
	default:
		return TP_REASON_UNKNOWN_INSTRUCTION;
	}
}

void tp_attribute_instruction(unsigned long ip, enum tp_delivery delivery,
			      struct tp_instruction *instruction, struct tp_access_facts *access)
{
	const struct tp_image *image = tp_image_load_at(ip, false);
	struct query query = {
		.image = image,
		.delivery = delivery,
		.charge.address = ip,
		.instruction = instruction,
		.access = access,
	};
	const struct tp_symbol *symbol = image ? tp_unit_symbol_at(image->unit, ip) : NULL;
	enum tp_reason reason;

	*instruction = (struct tp_instruction) {};
	*access = (struct tp_access_facts) {};
	reason = image ? find_charge(&query, ip) : reason_without_image(ip);
	if (reason)
		tp_set_reason(&query.draft, reason);
	else
		look_at_charge(&query);

	if (symbol)
		instruction->function = (struct tp_range) { symbol->address, symbol->size };
	if (image)
		query.draft.function = tp_code_at(image, query.charge.address,
						  &query.draft.function_offset);
	instruction->attribution = tp_attribution_keep(&query.draft);
}
