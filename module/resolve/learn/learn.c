// SPDX-License-Identifier: GPL-2.0
/*
 * Passes over a unit's functions, each of which adds what it found to the fact
 * table.  The first visits them all, upward, because a compiler emits callees
 * before their callers, and also makes the hints.  The others alternate in
 * direction, and visit only functions that have much left to explain for their size.
 */
#include "resolve/answer/resolver.h"
#include "resolve/hints/hint-table.h"
#include "resolve/learn/export.h"
#include "resolve/learn/learn.h"

#define TP_NR_PASSES		3

/* A search on fewer accesses than this could not convince anybody else. */
#define TP_TELLING_DEREFS	3

/* Instructions that are worth analysing again for each unexplained access. */
#define TP_INSNS_PER_PROMISE	14

int tp_learn_begin(struct tp_unit *unit)
{
	int err = tp_learned_create(unit) ?: tp_catalog_build(unit);

	if (!err) {
		unit->learned->hints = tp_hints_create(unit);
		err = unit->learned->hints ? 0 : -ENOMEM;
	}
	if (err)
		tp_learned_destroy(unit);
	return err;
}

void tp_learn_end(struct tp_resolver *resolver, struct tp_unit *unit)
{
	if (!unit->learned)
		return;
	if (resolver) {
		tp_resolver_forget(resolver);
		tp_fields_use(&resolver->inference.fields, NULL);
	}
	tp_hints_destroy(unit->learned->hints);
	tp_learned_destroy(unit);
}

static u32 promise_of(const struct tp_origin_info *info)
{
	if (info->nr_derefs >= TP_TELLING_DEREFS)
		return info->nr_derefs;
	/* What it learns through one key, it could pass on through another. */
	return info->ties && (info->ties->next || info->nr_derefs);
}

static bool is_promising(const struct tp_inference *inference)
{
	u32 origin, promise = 0;

	tp_for_each_live(origin, inference, inference->flow.origins.count) {
		const struct tp_origin_info *info = &inference->info[origin];

		if (tp_is_unexplained(info) &&
		    tp_origin(inference, origin)->kind != TP_ORIGIN_SYMBOL)
			promise += promise_of(info);
	}
	return promise * (TP_INSNS_PER_PROMISE >> inference->unit->learned->pass) >=
	       inference->function->nr_insns;
}

static void summarise(const struct tp_inference *inference, struct tp_summary *summary)
{
	u32 i;

	summary->preserved = inference->flow.returns ? inference->flow.preserved : 0;
	summary->never_returns = !inference->flow.returns;
	summary->promising = is_promising(inference);
	summary->arguments = 0;
	for (i = 0; i < TP_NR_REG_ARGUMENTS; i++) {
		if (inference->info[tp_argument_origin(i)].strays)
			summary->arguments |= BIT(i);
	}
}

static int learn_from(struct tp_resolver *resolver, struct tp_unit *unit,
		      const struct tp_symbol *symbol)
{
	u32 search_from = unit->learned->pass ? TP_TELLING_DEREFS : U32_MAX;
	struct tp_summary *summary = tp_summary_of(unit, symbol);
	int err = 0;

	if (tp_resolver_load_part(resolver, unit, symbol) ||
	    tp_resolver_infer(resolver, search_from))
		return 0;
	/* A .cold part or a thunk is visited only because hints are added in address order. */
	if (summary->role == TP_ROLE_PLAIN) {
		summarise(&resolver->inference, summary);
		err = tp_export_facts(&resolver->inference);
		if (!err && !unit->learned->pass)
			err = tp_check_parameters(&resolver->inference);
	}
	if (!unit->learned->pass)
		tp_hints_add_part(&resolver->inference, symbol);
	return err;
}

static const struct tp_symbol *next_function(struct tp_unit *unit)
{
	struct tp_learned *learned = unit->learned;

	for (; learned->pass < TP_NR_PASSES; learned->pass++, learned->cursor = 0) {
		while (learned->cursor < unit->nr_symbols) {
			u32 index = learned->cursor++;

			if (learned->pass % 2)
				index = unit->nr_symbols - 1 - index;
			if (unit->symbols[index].kind == TP_SYMBOL_TEXT &&
			    (!learned->pass || learned->summaries[index].promising))
				return &unit->symbols[index];
		}
		if (!learned->pass)
			tp_hints_finish(learned->hints);
	}
	return NULL;
}

int tp_learn_step(struct tp_resolver *resolver, struct tp_unit *unit)
{
	const struct tp_symbol *symbol = next_function(unit);
	int err;

	if (!symbol)
		return 0;
	tp_resolver_forget(resolver);
	err = learn_from(resolver, unit, symbol);
	tp_resolver_forget(resolver);
	return err ?: 1;
}

unsigned int tp_learn_percent(const struct tp_unit *unit)
{
	const struct tp_learned *learned = unit->learned;

	if (!unit->nr_symbols)
		return 100;
	return 100 * ((u64)learned->pass * unit->nr_symbols + learned->cursor) /
	       ((u64)TP_NR_PASSES * unit->nr_symbols);
}
