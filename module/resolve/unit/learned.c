// SPDX-License-Identifier: GPL-2.0
/* Creating and freeing what is learned about a unit. */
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

int tp_learned_create(struct tp_unit *unit)
{
	u32 nr_types = unit->own_btf.end_id - unit->own_btf.first_id;
	const struct tp_env *env = unit->env;
	struct tp_learned *learned;
	int err;

	learned = env->alloc(sizeof(*learned));
	if (!learned)
		return -ENOMEM;
	unit->learned = learned;
	learned->summaries = env->alloc((unit->nr_symbols + 1) *
					sizeof(*learned->summaries));
	learned->traits = env->alloc(nr_types + 1);
	err = tp_facts_init(&learned->facts, env,
			    unit->base ? &unit->base->learned->facts : NULL,
			    unit->nr_symbols + nr_types / 4);
	if (err || !learned->summaries || !learned->traits) {
		tp_learned_destroy(unit);
		return -ENOMEM;
	}
	assign_roles(unit);
	return 0;
}

void tp_learned_destroy(struct tp_unit *unit)
{
	struct tp_learned *learned = unit->learned;

	if (!learned)
		return;
	tp_facts_release(&learned->facts);
	unit->env->free(learned->words.list);
	unit->env->free(learned->records);
	unit->env->free(learned->traits);
	unit->env->free(learned->summaries);
	unit->env->free(learned);
	unit->learned = NULL;
}
