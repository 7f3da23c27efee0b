// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: hints-against-answers VMLINUX...
 *
 * The hints are made before much is learned, and packed tightly.  Check them at every
 * instruction, for each kind of sample, against what a full analysis says in the end.
 */
#include "image.h"
#include "resolve/hints/hints.h"
#include "resolve/resolve.h"
#include "tap.h"

/* Of @all cases, how many the hints got wrong. */
struct score {
	u32 all;
	u32 wrong;
};

static struct score addresses, no_addresses, widths, aheads, regions, no_regions;
static struct score callers, no_callers, relays, no_relays;
static struct score traps, no_traps, sources, cold, late_nmis, late_timers;
static struct tp_resolver *resolver;
static struct tp_unit *unit;

static void note(struct score *score, bool right)
{
	score->all++;
	score->wrong += !right;
}

static bool touches_data(const struct tp_answer *answer)
{
	return answer->access != TP_ACCESS_NONE && answer->reason != TP_REASON_STACK &&
	       answer->reason != TP_REASON_CANARY;
}

/* Whether the data address could name more than @answer does. */
static bool wants_region(const struct tp_answer *answer, const struct tp_charge *charge)
{
	const struct tp_place *place = &answer->place;

	if (!touches_data(answer) || answer->reason != TP_RESOLVED)
		return touches_data(answer);
	return !place->variable &&
	       (charge->recipe.index == TP_ABSENT || tp_type_is_building_block(unit, place->type));
}

static void check_evidence(const struct tp_hint *hint, const struct tp_charge *charge,
			   const struct tp_answer *answer)
{
	struct tp_answer lock;

	if (!charge->recipe.valid)
		note(&no_addresses, !hint->recipe.valid);
	else if (hint->recipe.valid || touches_data(answer))
		note(&addresses, tp_recipe_equal(&hint->recipe, &charge->recipe));
	if (touches_data(answer) && is_power_of_2(charge->width))
		note(&widths, hint->line && hint->width == charge->width);

	if (wants_region(answer, charge))
		note(&regions, hint->region);
	else if (charge->recipe.valid)
		note(&no_regions, !hint->region);

	if (answer->wants_owner ||
	    (charge->spinning && tp_resolve_awaited_lock(resolver, unit, charge->address, &lock)))
		note(&callers, hint->callers);
	else
		note(&no_callers, !hint->callers);
}

static bool is_empty(const struct tp_hint *hint)
{
	return !hint->recipe.valid && !hint->line && !hint->region && !hint->callers &&
	       !hint->ahead;
}

/* Whether a trap at @ip comes from an access that runs straight on to there. */
static bool falls_into(const struct tp_function *function, u64 ip, const struct tp_charge *charge)
{
	const struct tp_insn *insn = &function->insns[tp_function_find(function, charge->address)];

	return insn->address + insn->length == ip && insn->op != TP_OP_JUMP &&
	       insn->access != TP_ACCESS_NONE;
}

static void check_sample(const struct tp_function *function, u64 ip, enum tp_delivery delivery)
{
	struct tp_charge charge, timer;
	struct tp_answer answer = {};
	struct tp_hint hint = {};
	bool known = tp_hints_find(tp_unit_hints(unit), ip, delivery, &hint);
	bool charged = tp_skid_charge(function, ip, delivery, &charge) == TP_SKID_CHARGED;
	bool late = tp_skid_charge(function, ip, TP_DELIVERY_TIMER, &timer) == TP_SKID_IRQS_OFF;

	if (charge.source) {
		note(&sources, known && hint.line && hint.region && !hint.callers &&
		     !hint.recipe.valid && hint.width == charge.width);
		return;
	}
	if (charged)
		tp_resolve(resolver, unit, charge.address, &answer);
	if (delivery >= TP_DELIVERY_TRAP) {
		if (!charged || !falls_into(function, ip, &charge))
			note(&no_traps, !known);
		else if (touches_data(&answer))
			note(&traps, known);
		if (!known)
			return;
	}

	if (late && delivery == TP_DELIVERY_TIMER)
		note(&late_timers, known && is_empty(&hint));
	if (late && delivery == TP_DELIVERY_NMI && touches_data(&answer))
		note(&late_nmis, hint.line);
	if (tp_unit_symbol_at(unit, ip) != function->symbol && touches_data(&answer))
		note(&cold, hint.line);
	check_evidence(&hint, &charge, &answer);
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
	enum tp_relay relay;
	struct tp_via via;

	if (!find_helper(callee->address, &via))
		return;
	tp_resolve_caller(resolver, unit, address, &via, &answer);
	relay = tp_hints_relay(tp_unit_hints(unit), address);
	if (answer.wants_owner)
		note(&relays, relay == TP_RELAY_YES);
	else
		note(&no_relays, relay == TP_RELAY_NO);
}

static void check_function(u64 entry)
{
	const struct tp_function *function;
	u32 i;

	for (i = 0; !tp_resolve_function(resolver, unit, entry, &function) &&
		    i < function->nr_insns; i++) {
		struct tp_referent callee = function->callees[i];
		struct tp_insn insn = function->insns[i];

		check_sample(function, insn.address, TP_DELIVERY_TIMER);
		check_sample(function, insn.address, TP_DELIVERY_NMI);
		check_sample(function, insn.address, TP_DELIVERY_EXACT);
		check_sample(function, insn.address, TP_DELIVERY_EXACT_LOAD);
		check_sample(function, insn.address, TP_DELIVERY_TRAP);
		if (insn.op == TP_OP_STRING && insn.dst == TP_MEMORY && insn.src == TP_MEMORY) {
			check_sample(function, insn.address, TP_DELIVERY_EXACT_SOURCE);
			check_sample(function, insn.address + insn.length, TP_DELIVERY_TRAP_SOURCE);
		} else if (i && function->insns[i - 1].op != TP_OP_STRING) {
			/* Its last byte may look like a copy to the handler. */
			check_sample(function, insn.address, TP_DELIVERY_TRAP_SOURCE);
		}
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
		    tp_summary_of(unit, &unit->symbols[i])->role != TP_ROLE_COLD)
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

	report("a data address is computed as the full analysis would", addresses, 0);
	report("none is computed where that is unsound", no_addresses, 0);
	report("one that would be lost is taken ahead", aheads, 0);
	report("an access has its width and its cache line", widths, 0);
	report("so has one in a .cold part", cold, 0);
	report("and one before an NMI that follows the enabling of interrupts", late_nmis, 0);
	report("a timer's sample there needs nothing", late_timers, 0);
	report("a watchpoint's trap is known by the access that ends there", traps, 0);
	report("any other trap is unknown", no_traps, 0);
	report("the source of a copy needs only its region and its line", sources, 0);
	report("a sample whose address could name more gets its region", regions, 0);
	report("few other samples do", no_regions, 150);
	report("a sample that wants an owner is unwound", callers, 0);
	report("few other samples are", no_callers, 50);
	report("a call that passes such a pointer on is unwound too", relays, 0);
	/* The cases are rich in downcasts, which the first pass cannot yet see through. */
	report("few other calls are", no_relays, 333);
	return tap_finish();
}
