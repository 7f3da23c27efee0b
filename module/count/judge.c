// SPDX-License-Identifier: GPL-2.0
#include "../live/text.h"
#include "resolve/resolve.h"
#include "finding.h"
#include "guide.h"
#include "judge.h"

/* Too large for the stack; the analysis lock covers it. */
static struct tp_answer answer;

/**
 * struct trial - an instruction being judged
 * @draft: its finding so far
 * @verdict: the result
 * @charge: which instruction it is, and how to find its data
 * @wants: the evidence that could improve on @draft
 * @symbol: the function around it, or NULL
 */
struct trial {
	struct tp_finding draft;
	struct tp_verdict verdict;
	struct tp_charge charge;
	u8 wants;
	const struct tp_symbol *symbol;
};

static const char *reason_name(const struct tp_image *image, enum tp_reason reason)
{
	bool untyped = reason == TP_REASON_UNTYPED_ARGUMENT ||
		       reason == TP_REASON_UNTYPED_RESULT || reason == TP_REASON_UNTYPED_LOAD;

	return untyped && image->module && !image->btf ? "no-btf" : tp_reason_name(reason);
}

static const char *reason_without_image(unsigned long ip)
{
	if (within_module(ip, THIS_MODULE))
		return "profiler";
	if (tp_image_at(ip, false))
		return "no-memory";
	return tp_text_is_bpf(ip) ? "bpf" : tp_reason_name(TP_REASON_UNKNOWN_SYMBOL);
}

const struct tp_image *tp_sampled_image(unsigned long address)
{
	const struct tp_image *image = tp_image_load_at(address, false);

	if (image)
		tp_guide_add(image);
	return image;
}

/* The TP_WANTS_* that would improve on what is @known of an access, but for callers. */
static u8 evidence_wanted(const struct tp_unit *unit, const struct tp_answer *known,
			  const struct tp_charge *charge)
{
	const struct tp_place *place = &known->place;
	u8 wants = TP_WANTS_LINE;

	if (known->access == TP_ACCESS_NONE || known->reason == TP_REASON_STACK ||
	    known->reason == TP_REASON_CANARY)
		return 0;

	if (charge->recipe.valid)
		wants |= TP_WANTS_RECIPE;
	/* Each element of an array would need a tally, and name the same member. */
	if (known->reason != TP_RESOLVED ||
	    (!place->variable && (charge->recipe.index == TP_ABSENT ||
				  tp_type_is_building_block(unit, place->type))))
		wants |= TP_WANTS_REGION;
	return wants;
}

static void adopt_answer(struct trial *trial, const struct tp_image *image)
{
	struct tp_finding *draft = &trial->draft;

	draft->access = answer.access;
	if (answer.reason == TP_RESOLVED)
		tp_finding_set_answer(draft, image, &answer);
	else
		tp_finding_set_reason(draft, reason_name(image, answer.reason));

	if (answer.wants_owner) {
		trial->verdict.via = answer.via;
		draft->helper = true;
		draft->indexed = answer.via.indexed;
		draft->owner = TP_OWNER_MISSING;
	}
}

/*
 * Time in a lock's slow path goes to the lock, whatever the loop polls.  A
 * sample of a data event, though, is about the data that it names.
 */
static void judge_spinning(struct trial *trial, const struct tp_image *image,
			   enum tp_delivery delivery)
{
	bool measures_time = delivery == TP_DELIVERY_TIMER || delivery == TP_DELIVERY_NMI;
	bool polls_argument = answer.wants_owner;

	if (!polls_argument && answer.access != TP_ACCESS_NONE && !measures_time)
		return;
	if (!tp_resolve_awaited_lock(tp_live_resolver, image->unit, trial->charge.address, &answer))
		return;

	trial->draft.waiting = true;
	if (polls_argument)
		return;
	adopt_answer(trial, image);
	trial->draft.access = TP_ACCESS_READ;
	trial->draft.width = answer.via.width;
	trial->wants = 0;
}

static void judge_charge(struct trial *trial, const struct tp_image *image,
			 enum tp_delivery delivery)
{
	trial->draft.width = trial->charge.width;
	if (trial->charge.source) {
		tp_finding_set_reason(&trial->draft, "string-source");
		trial->draft.access = TP_ACCESS_READ;
		trial->wants = TP_WANTS_REGION | TP_WANTS_LINE;
		return;
	}

	tp_resolve(tp_live_resolver, image->unit, trial->charge.address, &answer);
	adopt_answer(trial, image);
	trial->wants = evidence_wanted(image->unit, &answer, &trial->charge);
	if (trial->charge.spinning)
		judge_spinning(trial, image, delivery);
	if (trial->verdict.via.function)
		trial->wants |= TP_WANTS_CALLERS;
}

static void judge_in_function(struct trial *trial, const struct tp_image *image,
			      const struct tp_function *function, enum tp_delivery delivery)
{
	enum tp_skid skid = tp_skid_charge(function, trial->charge.address, delivery,
					   &trial->charge);

	switch (skid) {
	case TP_SKID_CHARGED:
		judge_charge(trial, image, delivery);
		break;
	case TP_SKID_IRQS_OFF:
		tp_finding_set_reason(&trial->draft, "irqs-off");
		break;
	case TP_SKID_IDLE:
		tp_finding_set_reason(&trial->draft, "idle");
		break;
	case TP_SKID_CALLER:
		trial->verdict.ask_return = true;
		trial->wants = TP_WANTS_CALLERS;
		fallthrough;
	case TP_SKID_UNKNOWN:
		tp_finding_set_reason(&trial->draft, "unknown-instruction");
		break;
	}
}

static void judge(struct trial *trial, unsigned long ip, enum tp_delivery delivery)
{
	const struct tp_image *image = tp_sampled_image(ip);
	struct tp_finding *draft = &trial->draft;
	const struct tp_function *function;
	enum tp_reason reason;

	memset(trial, 0, sizeof(*trial));
	trial->charge.address = ip;
	if (image) {
		reason = tp_resolve_function(tp_live_resolver, image->unit, ip, &function);
		if (reason == TP_RESOLVED)
			judge_in_function(trial, image, function, delivery);
		else
			tp_finding_set_reason(draft, tp_reason_name(reason));
		draft->function = tp_code_at(image, trial->charge.address, &draft->function_offset);
		trial->symbol = tp_unit_symbol_at(image->unit, ip);
	} else {
		tp_finding_set_reason(draft, reason_without_image(ip));
	}
	trial->verdict.finding = tp_finding_keep(draft);
}

static void publish_wants(struct tp_site *site, const struct trial *trial)
{
	u8 wants = trial->wants;

	/*
	 * A handler may be using the recipe, so it stays.  Once in a long while,
	 * learning that a call never returns changes which instruction is charged;
	 * the addresses gathered so far are then those of another.
	 */
	if (!site->recipe.valid)
		site->recipe = trial->charge.recipe;
	else if (!tp_recipe_equal(&site->recipe, &trial->charge.recipe))
		wants &= TP_WANTS_CALLERS;
	tp_site_set_function(site, trial->symbol);
	WRITE_ONCE(site->width, trial->charge.width);
	/* Pairs with the acquire in file_at_site(). */
	smp_store_release(&site->wants, wants);
}

void tp_judge_site(struct tp_site *site)
{
	struct trial trial;

	judge(&trial, tp_site_ip(site), tp_site_delivery(site));
	site->verdict = trial.verdict;
	site->state = TP_STATE_CURRENT;
	publish_wants(site, &trial);
	tp_guide_catch_up(site);
}

struct tp_verdict tp_judge_call(unsigned long return_address)
{
	struct trial trial;

	judge(&trial, return_address, TP_DELIVERY_RETURN);
	return trial.verdict;
}
