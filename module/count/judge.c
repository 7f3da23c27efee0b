// SPDX-License-Identifier: GPL-2.0
#include "../live/text.h"
#include "../resolve/owner.h"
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
	if (tp_image_at(ip))
		return "no-memory";
	return tp_text_is_bpf(ip) ? "bpf" : tp_reason_name(TP_REASON_UNKNOWN_SYMBOL);
}

/* An image that has been sampled will be again, so the handler gets its survey. */
static const struct tp_image *sampled_image(unsigned long address)
{
	const struct tp_image *image = tp_image_load_at(address);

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
	const struct tp_image *image = sampled_image(ip);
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

/**
 * struct walk - a tally's callers being asked
 * @key: holds them
 * @depth: how many have been used
 * @chain: their hash, as the handler computes it
 */
struct walk {
	const struct tp_key *key;
	unsigned int depth;
	u64 chain;
};

/* Returns 0 if the handler captured no more. */
static unsigned long next_caller(struct walk *walk)
{
	u32 caller = walk->depth < TP_MAX_CALLERS ? walk->key->callers[walk->depth] : 0;

	if (!caller)
		return 0;
	walk->depth++;
	walk->chain = tp_chain_extend(walk->chain, caller);
	return tp_text_address(caller);
}

static void stop_unwinding_here(const struct walk *walk)
{
	WRITE_ONCE(*tp_chain_stop(walk->chain), tp_chain_tag(walk->chain));
}

/*
 * The helper may have returned before a PEBS or IBS interrupt arrived.  Then
 * the stack is of use only if the interrupt came just after the call.
 */
static unsigned long first_caller(struct walk *walk, const struct tp_site *site)
{
	unsigned long top = next_caller(walk);
	const struct tp_function *function;
	const struct tp_image *image;

	if (!top || !walk->key->late || walk->depth > 1)
		return top;
	if ((u32)top - site->function_start < site->function_size)
		return next_caller(walk);

	image = sampled_image(top);
	if (!image || tp_resolve_function(tp_live_resolver, image->unit, top, &function))
		top = 0;
	else
		top = tp_return_address_before(function, top);
	if (!top)
		stop_unwinding_here(walk);
	return top;
}

/* Returns whether the next caller may know better. */
static bool ask_caller(struct tp_finding *draft, unsigned long caller, struct tp_via *via)
{
	const struct tp_image *image = sampled_image(caller);

	if (!image)
		return false;

	tp_resolve_caller(tp_live_resolver, image->unit, caller, via, &answer);
	if (answer.reason == TP_RESOLVED) {
		tp_finding_set_answer(draft, image, &answer);
		draft->caller = tp_code_at(image, caller - 1, &draft->caller_offset);
		draft->caller_offset++;
		if (draft->member->type && draft->member->type->role != TP_TYPE_BUILDING_BLOCK)
			draft->owner = TP_OWNER_CALLER;
	} else if (answer.reason == TP_REASON_STACK) {
		tp_finding_set_reason(draft, tp_reason_name(TP_REASON_STACK));
		draft->owner = TP_OWNER_CALLER;
	}
	*via = answer.via;
	return answer.wants_owner;
}

static const struct tp_finding *ask_callers(struct walk *walk, const struct tp_site *site,
					    const struct tp_verdict *verdict)
{
	struct tp_finding draft = *verdict->finding;
	struct tp_via via = verdict->via;
	unsigned long caller;

	for (caller = first_caller(walk, site); caller; caller = next_caller(walk)) {
		if (!ask_caller(&draft, caller, &via)) {
			stop_unwinding_here(walk);
			break;
		}
	}
	return tp_finding_keep(&draft);
}

/* A watchpoint that "call *mem" hit reports the callee. */
static struct tp_verdict judge_call(struct walk *walk, const struct tp_site *site)
{
	unsigned long return_address = next_caller(walk);
	struct trial trial;

	if (!return_address)
		return site->verdict;

	judge(&trial, return_address, TP_DELIVERY_RETURN);
	if (!trial.verdict.via.function)
		stop_unwinding_here(walk);
	return trial.verdict;
}

/*
 * A site's first sample may have come with callers in case they were needed.  If
 * they are not, its tally serves for all samples, so that most sites need only one.
 */
static void adopt_as_bare(struct tp_tally *tally)
{
	struct tp_site *site = tp_tally_site(tally);
	unsigned int i;

	if (site->bare || (site->wants & TP_WANTS_CALLERS) ||
	    tally->key.region.kind || tally->key.level)
		return;

	for (i = 0; i < TP_MAX_CALLERS; i++)
		WRITE_ONCE(tally->key.callers[i], 0);
	WRITE_ONCE(site->bare, tally - tp_table.tallies);
}

static unsigned long low_bits_of(const struct tp_key *key, u8 operand)
{
	u64 low_bits = key->low_bits;

	return operand < TP_NR_REGS ? low_bits >> operand * TP_LOW_BITS : 0;
}

/* Now that there is a recipe, turn the watched word into the byte accessed. */
static void settle_region(struct tp_key *key, const struct tp_site *site)
{
	const struct tp_recipe *recipe = &site->recipe;
	u32 byte = (recipe->displacement + low_bits_of(key, recipe->base) +
		    low_bits_of(key, recipe->index) * recipe->scale) & TP_LOW_MASK;

	/* An access that spans two words may have begun in the one before. */
	if (!(site->wants & TP_WANTS_RECIPE) || byte + site->width > TP_LOW_MASK + 1)
		key->region = (struct tp_region) {};
	else if (key->region.kind == TP_REGION_VARIABLE)
		key->region.id += byte;
	else if (key->region.kind >= TP_REGION_TASK)
		key->region.offset += byte;
	key->low_bits = 0;
}

void tp_judge_tally(struct tp_tally *tally)
{
	struct walk walk = { .key = &tally->key };
	struct tp_site *site = tp_tally_site(tally);
	struct tp_verdict verdict;

	if (site->state == TP_STATE_STALE)
		tp_judge_site(site);
	/* A new site's samples come with evidence that may be about nothing. */
	if (tally->key.region.kind && !(site->wants & TP_WANTS_REGION))
		tally->key.region = (struct tp_region) {};
	if (tally->key.low_bits)
		settle_region(&tally->key, site);

	walk.chain = tp_chain_start(site);
	verdict = site->verdict.ask_return ? judge_call(&walk, site) : site->verdict;
	tally->named = verdict.via.function ? ask_callers(&walk, site, &verdict) : verdict.finding;
	tally->finding = tally->named;
	tally->state = TP_STATE_CURRENT;
	adopt_as_bare(tally);
}

static bool has_stop(const struct tp_tally *tally)
{
	struct walk walk = { .key = &tally->key, .chain = tp_chain_start(tp_tally_site(tally)) };

	while (next_caller(&walk))
		if (tp_chain_stops(walk.chain))
			return true;
	return false;
}

void tp_advise_tally(struct tp_tally *tally)
{
	struct tp_site *site = tp_tally_site(tally);

	if (site->state == TP_STATE_STALE && tp_wants_advice(site->wants))
		tp_judge_site(site);
	if (!(site->wants & TP_WANTS_CALLERS))
		adopt_as_bare(tally);
	else if (tally->key.unadvised && !has_stop(tally))
		tp_judge_tally(tally);
}
