// SPDX-License-Identifier: GPL-2.0
#include "resolve/resolve.h"
#include "finding.h"
#include "judge.h"
#include "tally.h"

/* Too large for the stack; the analysis lock covers it. */
static struct tp_answer answer;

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

	image = tp_sampled_image(top);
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
	const struct tp_image *image = tp_sampled_image(caller);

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
	struct tp_verdict verdict;

	if (!return_address)
		return site->verdict;

	verdict = tp_judge_call(return_address);
	if (!verdict.via.function)
		stop_unwinding_here(walk);
	return verdict;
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
	else if (tp_region_is_variable(&key->region))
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
	/* Refining needs the variable's module, so its analysis counts as due from now. */
	if (tp_region_is_variable(&tally->key.region))
		tp_image_load_at(tally->key.region.id, tally->key.region.kind == TP_REGION_PERCPU);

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
