// SPDX-License-Identifier: GPL-2.0
/* The life of a unit's knowledge, and the symbols known by name. */
#include "survey.h"

static const char * const register_names[TP_NR_REGS] = {
	"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi",
	"r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15",
};

static const struct {
	const char *name;
	enum tp_role role;
} special_symbols[] = {
	{ "__fentry__",			TP_ROLE_TRACER },
	{ "ftrace_caller",		TP_ROLE_TRACER },
	{ "ftrace_regs_caller",		TP_ROLE_TRACER },
	{ "__x86_return_thunk",		TP_ROLE_RETURN_THUNK },
	{ "__x86_return_skl",		TP_ROLE_RETURN_THUNK },
	{ "call_depth_return_thunk",	TP_ROLE_RETURN_THUNK },
	{ "its_return_thunk",		TP_ROLE_RETURN_THUNK },
	{ "retbleed_return_thunk",	TP_ROLE_RETURN_THUNK },
	{ "srso_return_thunk",		TP_ROLE_RETURN_THUNK },
	{ "srso_alias_return_thunk",	TP_ROLE_RETURN_THUNK },
	{ "__per_cpu_offset",		TP_ROLE_PERCPU_OFFSET },
	{ "this_cpu_off",		TP_ROLE_PERCPU_OFFSET },
	{ "fixed_percpu_data",		TP_ROLE_CANARY },
	{ "__stack_chk_guard",		TP_ROLE_CANARY },
};

static const char * const indirect_thunk_prefixes[] = {
	"__x86_indirect_thunk_",
	"__x86_indirect_call_thunk_",
	"__x86_indirect_jump_thunk_",
	"__x86_indirect_its_thunk_",
	"__x86_indirect_paranoid_thunk_",
};

static void assign_role(struct tp_unit *unit, const char *name, u8 role)
{
	const struct tp_symbol *symbol = tp_unit_symbol_named(unit, name, NULL);

	if (symbol)
		tp_summary_of(unit, symbol)->role = role;
}

static void assign_roles(struct tp_unit *unit)
{
	char name[48];
	u32 i, reg;

	for (i = 0; i < unit->nr_symbols; i++) {
		const struct tp_symbol *symbol = &unit->symbols[i];
		const char *suffix;

		if (symbol->kind != TP_SYMBOL_TEXT || symbol->type)
			continue;
		suffix = strchr(tp_symbol_name(unit, symbol), '.');
		if (suffix && strstr(suffix, ".cold"))
			tp_summary_of(unit, symbol)->role = TP_ROLE_COLD;
	}
	for (i = 0; i < ARRAY_SIZE(special_symbols); i++)
		assign_role(unit, special_symbols[i].name, special_symbols[i].role);
	for (i = 0; i < ARRAY_SIZE(indirect_thunk_prefixes); i++) {
		for (reg = 0; reg < TP_NR_REGS; reg++) {
			scnprintf(name, sizeof(name), "%s%s",
				  indirect_thunk_prefixes[i], register_names[reg]);
			assign_role(unit, name, TP_ROLE_INDIRECT_THUNK + reg);
		}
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
	knowledge->survey = tp_survey_create(unit);
	err = tp_ledger_init(&knowledge->ledger, env,
			     unit->base ? &unit->base->knowledge->ledger : NULL,
			     unit->nr_symbols + nr_types / 4);
	if (err || !knowledge->summaries || !knowledge->traits || !knowledge->survey) {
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
	tp_survey_destroy(knowledge->survey);
	unit->env->free(knowledge->traits);
	unit->env->free(knowledge->summaries);
	unit->env->free(knowledge);
	unit->knowledge = NULL;
}
