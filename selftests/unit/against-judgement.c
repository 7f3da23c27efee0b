// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: against-judgement VMLINUX...
 *
 * The survey is made before anything is learned, and packed tightly.  Check it at
 * every instruction against what a full analysis says there in the end.
 */
#include "image.h"
#include "resolve/hints/hints.h"
#include "resolve/resolve.h"
#include "tap.h"

/* Of @all cases, how many the survey got wrong. */
struct score {
	u32 all;
	u32 wrong;
};

static struct score addresses, no_addresses, aheads, callers, no_callers, relays;
static struct tp_resolver *resolver;
static struct tp_unit *unit;

static void note(struct score *score, bool right)
{
	score->all++;
	score->wrong += !right;
}

static void check_sample(const struct tp_function *function, u64 ip, enum tp_delivery delivery)
{
	struct tp_answer answer = {}, lock;
	struct tp_charge charge;
	struct tp_hint hint;
	bool known, waiting;

	known = tp_hints_find(tp_unit_hints(unit), ip, delivery, &hint);
	if (tp_skid_charge(function, ip, delivery, &charge) == TP_SKID_CHARGED)
		tp_resolve(resolver, unit, charge.address, &answer);
	waiting = charge.spinning && tp_resolve_awaited_lock(resolver, unit, ip, &lock);

	if (!known || answer.access == TP_ACCESS_NONE || !charge.recipe.valid)
		note(&no_addresses, known && !hint.recipe.valid);
	else if (hint.recipe.valid || answer.reason == TP_RESOLVED)
		note(&addresses, tp_recipe_equal(&hint.recipe, &charge.recipe));

	if (waiting || (answer.wants_owner && answer.reason != TP_REASON_OUTSIDE))
		note(&callers, known && hint.callers);
	else if (!answer.wants_owner)
		note(&no_callers, known && !hint.callers);
}

/* An address that is gone after its instruction must be taken before. */
static void check_ahead(const struct tp_function *function, u64 ip)
{
	struct tp_charge timer, before, after;
	struct tp_answer answer;
	struct tp_hint hint;
	bool lost;

	tp_skid_charge(function, ip, TP_DELIVERY_AHEAD, &before);
	tp_skid_charge(function, ip, TP_DELIVERY_EXACT, &after);
	lost = tp_skid_charge(function, ip, TP_DELIVERY_TIMER, &timer) == TP_SKID_CHARGED &&
	       timer.address != ip && before.recipe.valid && !after.recipe.valid;
	tp_resolve(resolver, unit, ip, &answer);
	tp_hints_find(tp_unit_hints(unit), ip, TP_DELIVERY_TIMER, &hint);
	if (hint.ahead || (lost && answer.reason == TP_RESOLVED)) {
		note(&aheads, hint.ahead == lost);
		check_sample(function, ip, TP_DELIVERY_AHEAD);
	}
}

/* Find an access by the function at @entry that wants an owner. */
static bool find_helper(u64 entry, struct tp_via *via)
{
	const struct tp_function *function;
	struct tp_answer answer = {};
	u32 i;

	for (i = 0; !answer.wants_owner && !tp_resolve_function(resolver, unit, entry, &function) &&
		    i < function->nr_hot; i++)
		tp_resolve(resolver, unit, function->insns[i].address, &answer);
	*via = answer.via;
	return answer.wants_owner;
}

static void check_call(const struct tp_insn *call, const struct tp_symbol *callee)
{
	u64 address = call->address + call->length;
	struct tp_answer answer;
	struct tp_via via;

	if (!find_helper(callee->address, &via))
		return;
	tp_resolve_caller(resolver, unit, address, &via, &answer);
	if (answer.wants_owner && answer.reason != TP_REASON_OUTSIDE)
		note(&relays, tp_hints_relay(tp_unit_hints(unit), address) == TP_RELAY_YES);
}

static void check_function(u64 entry)
{
	const struct tp_function *function;
	u32 i;

	for (i = 0; !tp_resolve_function(resolver, unit, entry, &function) &&
		    i < function->nr_hot; i++) {
		struct tp_referent callee = function->callees[i];
		struct tp_insn insn = function->insns[i];

		check_sample(function, insn.address, TP_DELIVERY_TIMER);
		check_sample(function, insn.address, TP_DELIVERY_EXACT);
		check_ahead(function, insn.address);
		if (insn.op == TP_OP_CALL && callee.symbol)
			check_call(&insn, callee.symbol);
	}
}

static void check_image(const char *path)
{
	struct tp_image image;
	struct tp_hint hint;
	bool early = false;
	u32 i;

	tp_image_open(&image, path);
	unit = image.unit;
	if (tp_learn_begin(unit))
		abort();
	for (i = 0; i < unit->nr_symbols; i++)
		early |= tp_hints_find(tp_unit_hints(unit), unit->symbols[i].address,
					 TP_DELIVERY_TIMER, &hint);
	tap_ok(!early, "nothing is known before learning");

	while (tp_learn_step(resolver, unit) > 0)
		;
	for (i = 0; i < unit->nr_symbols; i++)
		if (unit->symbols[i].kind == TP_SYMBOL_TEXT &&
		    tp_summary_of(unit, &unit->symbols[i])->role == TP_ROLE_PLAIN)
			check_function(unit->symbols[i].address);
	tp_learn_end(resolver, unit);
	tp_image_close(&image);
}

static void report(const char *claim, struct score score, u32 allowed_per_mille)
{
	tap_ok(score.all && score.wrong * 1000ULL <= (u64)score.all * allowed_per_mille, "%s",
	       claim);
	printf("# not so in %u of %u cases\n", score.wrong, score.all);
}

int main(int argc, char **argv)
{
	int i;

	resolver = tp_resolver_create(&tp_host_env);
	for (i = 1; i < argc; i++)
		check_image(argv[i]);
	tp_resolver_destroy(resolver);

	report("a data address is computed as the judge would", addresses, 0);
	report("none is computed where that is unsound", no_addresses, 0);
	report("one that would be lost is taken ahead", aheads, 0);
	report("a sample that wants an owner is unwound", callers, 0);
	report("so is a call that passes such a pointer on", relays, 0);
	report("few other samples are", no_callers, 50);
	return tap_finish();
}
