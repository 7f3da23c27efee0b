// SPDX-License-Identifier: GPL-2.0
/* The life of a unit's knowledge, and the symbols known by name. */
#include "resolve/unit/learned.h"

static void assign_roles(struct tp_unit *unit)
{
	const struct tp_symbol *symbol;
	char name[TP_SPECIAL_NAME_MAX];
	enum tp_role role;
	u32 i;

	for (i = 0; i < unit->nr_symbols; i++) {
		const char *suffix;

		symbol = &unit->symbols[i];
		if (symbol->kind != TP_SYMBOL_TEXT || symbol->type)
			continue;
		suffix = strchr(tp_symbol_name(unit, symbol), '.');
		if (suffix && strstr(suffix, ".cold"))
			tp_summary_of(unit, symbol)->role = TP_ROLE_COLD;
	}
	for (i = 0; (role = tp_special_symbol(i, name)) != TP_ROLE_PLAIN; i++) {
		symbol = tp_unit_symbol_named(unit, name, NULL);
		if (symbol)
			tp_summary_of(unit, symbol)->role = role;
	}
}

int tp_knowledge_create(struct tp_unit *unit)
{
	u32 nr_types = unit->own_btf.end_id - unit->own_btf.first_id;
	const struct tp_env *env = unit->env;
	struct tp_knowledge *knowledge;
	int err;

	knowledge = env->alloc(sizeof(*knowledge));
	if (!knowledge)
		return -ENOMEM;
	unit->knowledge = knowledge;
	knowledge->summaries = env->alloc((unit->nr_symbols + 1) *
					  sizeof(*knowledge->summaries));
	knowledge->traits = env->alloc(nr_types + 1);
	err = tp_ledger_init(&knowledge->ledger, env,
			     unit->base ? &unit->base->knowledge->ledger : NULL,
			     unit->nr_symbols + nr_types / 4);
	if (err || !knowledge->summaries || !knowledge->traits) {
		tp_knowledge_destroy(unit);
		return -ENOMEM;
	}
	assign_roles(unit);
	return 0;
}

void tp_knowledge_destroy(struct tp_unit *unit)
{
	struct tp_knowledge *knowledge = unit->knowledge;

	if (!knowledge)
		return;
	tp_ledger_release(&knowledge->ledger);
	unit->env->free(knowledge->traits);
	unit->env->free(knowledge->summaries);
	unit->env->free(knowledge);
	unit->knowledge = NULL;
}
