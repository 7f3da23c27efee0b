// SPDX-License-Identifier: GPL-2.0
#include "../live/image.h"
#include "advise.h"
#include "hints.h"
#include "judge.h"

/* Too large for the stack; the analysis lock covers it. */
static struct tp_answer answer;

static void hint_instruction(const struct tp_unit *unit, const struct tp_function *function,
			     u64 ip, enum tp_delivery delivery)
{
	struct tp_charge charge;
	u32 chain_seed = 0;
	u8 wants = 0;

	if (tp_skid_charge(function, ip, delivery, &charge) == TP_SKID_CHARGED) {
		/* Which lock it waits for takes a full judgement. */
		if (charge.spinning)
			return;

		tp_resolve(tp_live_resolver, unit, charge.address, &answer);
		wants = tp_evidence_wanted(unit, &answer, &charge);
		if (answer.wants_owner) {
			wants |= TP_WANTS_CALLERS;
			chain_seed = tp_chain_seed(&answer.via);
		}
	}
	tp_hint_add(tp_site_key(ip, delivery), &charge, wants, chain_seed);
}

static void sketch_instruction(const struct tp_function *function, u64 ip,
			       enum tp_delivery delivery)
{
	u8 wants = TP_WANTS_UNTIL_JUDGED;
	struct tp_charge charge;

	if (tp_skid_charge(function, ip, delivery, &charge) != TP_SKID_CHARGED)
		wants = 0;
	else if (charge.recipe.valid && charge.recipe.base != TP_RSP)
		wants |= TP_WANTS_RECIPE;
	tp_hint_add(tp_site_key(ip, delivery), &charge, wants, 0);
}

static void hint_function(unsigned long ip, enum tp_delivery delivery, bool sketch)
{
	const struct tp_image *image = tp_image_load_at(ip);
	const struct tp_function *function;
	u32 i;

	if (!image || tp_resolve_function(tp_live_resolver, image->unit, ip, &function))
		return;

	/* Each question is about this same function, so the resolver keeps it. */
	for (i = 0; i < function->nr_insns; i++) {
		u64 address = function->insns[i].address;

		if (sketch)
			sketch_instruction(function, address, delivery);
		else
			hint_instruction(image->unit, function, address, delivery);
		cond_resched();
	}
}

/* Interrupts and precise events land all over a function, but watchpoints do not. */
static bool is_worth_hinting(enum tp_delivery delivery)
{
	return delivery == TP_DELIVERY_TIMER || delivery == TP_DELIVERY_NMI ||
	       delivery == TP_DELIVERY_EXACT;
}

bool tp_sketch_site(struct tp_site *site)
{
	if (site->wants != TP_WANTS_UNTIL_JUDGED || !is_worth_hinting(tp_site_delivery(site)) ||
	    tp_hint_apply(site->key, site))
		return false;

	hint_function(tp_site_ip(site), tp_site_delivery(site), true);
	return tp_hint_apply(site->key, site);
}

static bool take_advice(struct tp_site *site)
{
	return tp_hint_apply(site->key, site) && !tp_wants_advice(site->wants);
}

void tp_advise_site(struct tp_site *site)
{
	if (!tp_wants_advice(site->wants) || take_advice(site))
		return;

	if (is_worth_hinting(tp_site_delivery(site)))
		hint_function(tp_site_ip(site), tp_site_delivery(site), false);
	if (!take_advice(site))
		tp_judge_site(site);
}

static bool has_stop(const struct tp_key *key, u64 chain)
{
	unsigned int i;

	for (i = 0; i < TP_MAX_CALLERS && key->callers[i]; i++) {
		chain = tp_chain_extend(chain, key->callers[i]);
		if (tp_chain_stops(chain))
			return true;
	}
	return false;
}

void tp_advise_tally(struct tp_tally *tally)
{
	struct tp_site *site = tp_tally_site(tally);

	if (tp_wants_advice(site->wants))
		return;
	if (!(site->wants & TP_WANTS_CALLERS))
		tp_adopt_as_bare(tally);
	else if (tally->key.callers[0] && !has_stop(&tally->key, site->chain_seed))
		tp_judge_tally(tally);
}
