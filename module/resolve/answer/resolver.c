// SPDX-License-Identifier: GPL-2.0
/* Taking a function through the stages of analysis, and keeping the last one. */
#include "resolve/answer/resolver.h"

#define TP_MAX_NAME		128

struct tp_resolver *tp_resolver_create(const struct tp_env *env)
{
	struct tp_resolver *resolver = env->alloc(sizeof(*resolver));

	if (!resolver)
		return NULL;
	resolver->env = env;
	resolver->arena.size = TP_ARENA_SIZE;
	resolver->arena.memory = env->alloc(TP_ARENA_SIZE);
	if (!resolver->arena.memory) {
		env->free(resolver);
		return NULL;
	}
	return resolver;
}

void tp_resolver_destroy(struct tp_resolver *resolver)
{
	if (!resolver)
		return;
	resolver->env->free(resolver->arena.memory);
	resolver->env->free(resolver);
}

void tp_resolver_forget(struct tp_resolver *resolver)
{
	resolver->function.unit = NULL;
}

enum tp_reason tp_resolver_load(struct tp_resolver *resolver, const struct tp_unit *unit,
				const struct tp_symbol *symbol)
{
	struct tp_function *function = &resolver->function;
	int err;

	if (function->unit == unit && function->symbol == symbol)
		return resolver->graph_status;
	tp_arena_reset(&resolver->arena);
	err = tp_function_decode(function, &resolver->arena, unit, symbol) ?:
	      tp_function_connect(function, &resolver->arena);
	resolver->typed = false;
	resolver->graph_status = TP_RESOLVED;
	if (err)
		resolver->graph_status = err == -E2BIG ? TP_REASON_TOO_COMPLEX :
							 TP_REASON_UNDECODABLE;
	return resolver->graph_status;
}

enum tp_reason tp_resolver_infer(struct tp_resolver *resolver, u32 search_from)
{
	struct tp_inference *inference = &resolver->inference;

	if (resolver->typed)
		return resolver->types_status;
	resolver->typed = true;
	resolver->types_status = TP_RESOLVED;
	if (!resolver->function.unit->btf)
		resolver->types_status = TP_REASON_NO_BTF;
	else if (tp_flow_run(&inference->flow, &resolver->arena, &resolver->function) ||
		 tp_infer(inference, search_from))
		resolver->types_status = TP_REASON_TOO_COMPLEX;
	return resolver->types_status;
}

static bool holds(const struct tp_function *function, const struct tp_symbol *cold)
{
	return function->nr_hot < function->nr_insns &&
	       function->insns[function->nr_hot].address == cold->address;
}

/* "name.cold" belongs to whichever function called "name" jumps into it. */
static enum tp_reason load_parent(struct tp_resolver *resolver, const struct tp_unit *unit,
				  const struct tp_symbol *cold)
{
	const struct tp_symbol *parent = NULL;
	char name[TP_MAX_NAME], *suffix;

	if (resolver->function.unit == unit && !resolver->graph_status &&
	    holds(&resolver->function, cold))
		return TP_RESOLVED;
	strscpy(name, tp_symbol_name(unit, cold), sizeof(name));
	suffix = strstr(name, ".cold");
	if (suffix)
		*suffix = '\0';
	while ((parent = tp_unit_symbol_named(unit, name, parent))) {
		if (parent->kind == TP_SYMBOL_TEXT && !tp_resolver_load(resolver, unit, parent) &&
		    holds(&resolver->function, cold))
			return TP_RESOLVED;
	}
	return TP_REASON_UNREACHABLE;
}

enum tp_reason tp_resolver_load_part(struct tp_resolver *resolver, const struct tp_unit *unit,
				     const struct tp_symbol *part)
{
	if (tp_summary_of(unit, part)->role == TP_ROLE_COLD)
		return load_parent(resolver, unit, part);
	return tp_resolver_load(resolver, unit, part);
}

enum tp_reason tp_resolve_function(struct tp_resolver *resolver,
				   const struct tp_unit *unit, u64 address,
				   const struct tp_function **function)
{
	const struct tp_symbol *symbol = tp_unit_symbol_at(unit, address);

	*function = &resolver->function;
	if (!symbol || symbol->kind != TP_SYMBOL_TEXT)
		return TP_REASON_UNKNOWN_SYMBOL;
	return tp_resolver_load_part(resolver, unit, symbol);
}
