/* SPDX-License-Identifier: GPL-2.0 */
/* The inside of a resolver, shared by the files that implement answer.h. */
#ifndef TYPEPROF_RESOLVE_RESOLVER_H
#define TYPEPROF_RESOLVE_RESOLVER_H

#include "resolve/answer/answer.h"
#include "resolve/infer/infer.h"

#define TP_ARENA_SIZE		(4 << 20)

/**
 * struct tp_resolver - the analysis of one function at a time
 * @env: the environment
 * @arena: holds all that varies in size
 * @function: the function last analysed; its unit is NULL if there is none
 * @graph_status: whether @function is valid
 * @types_status: whether @inference is, if @typed
 * @typed: inference has been tried
 * @inference: the values and types of @function
 */
struct tp_resolver {
	const struct tp_env *env;
	struct tp_arena arena;
	struct tp_function function;
	enum tp_reason graph_status;
	enum tp_reason types_status;
	bool typed;
	struct tp_inference inference;
};

/* resolver.c: make @symbol the present function, unless it already is. */
enum tp_reason tp_resolver_load(struct tp_resolver *resolver, const struct tp_unit *unit,
				const struct tp_symbol *symbol);
/* The same, but for a .cold part it is the function that the part belongs to. */
enum tp_reason tp_resolver_load_part(struct tp_resolver *resolver, const struct tp_unit *unit,
				     const struct tp_symbol *part);
/* Work out the values and types of the present function, as tp_infer() does. */
enum tp_reason tp_resolver_infer(struct tp_resolver *resolver, u32 search_from);

/* The same, sparing no effort, to answer a question. */
static inline enum tp_reason tp_resolver_type(struct tp_resolver *resolver)
{
	return tp_resolver_infer(resolver, 1);
}

/* Drop the present function, whose answers may be out of date. */
void tp_resolver_forget(struct tp_resolver *resolver);

/* answer.c: answer for an access at @address by instruction @index. */
void tp_answer_for(struct tp_inference *inference, u32 index, struct tp_value address,
		   struct tp_probe probe, struct tp_answer *answer);

/* place.c: name what @probe finds at @target, which it supplies the offset of. */
bool tp_place_at(const struct tp_unit *unit, struct tp_target target,
		 struct tp_probe probe, struct tp_place *place);
/* Find the next member of @type that suits @probe as well as @chosen, and step past it. */
bool tp_next_choice(const struct tp_unit *unit, u32 type, struct tp_probe *probe,
		    const struct tp_place *chosen, struct tp_place *next);
void tp_place_in_variable(struct tp_referent variable, u32 offset, struct tp_place *place);

/* access-path.c: write the way from a named value to the member of @answer. */
void tp_path_write(struct tp_inference *inference, struct tp_value address,
		   struct tp_typing typing, struct tp_probe probe, struct tp_answer *answer);

#endif
