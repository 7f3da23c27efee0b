/* SPDX-License-Identifier: GPL-2.0 */
/* The stages that results.c takes a bucket through.  Context: the worker. */
#ifndef TYPEPROF_ATTRIBUTE_STAGES_H
#define TYPEPROF_ATTRIBUTE_STAGES_H

#include "attribute/results.h"

/**
 * struct tp_instruction - what a sampled instruction says by itself
 * @attribution: the answer from its code alone
 * @via: the argument to ask callers about, if its function is not 0
 * @function: where the function around it lies
 * @is_call: it is the call that led to the sampled address, so only the stack has it
 */
struct tp_instruction {
	const struct tp_attribution *attribution;
	struct tp_via via;
	struct tp_range function;
	bool is_call;
};

/**
 * struct tp_access_facts - what is known of that instruction's memory operand
 * @recipe: how to compute its address
 * @width: bytes accessed, or 0
 * @shareable: it may be in memory that other CPUs use
 * @vague: its address may name an object that the code does not
 */
struct tp_access_facts {
	struct tp_recipe recipe;
	u8 width;
	bool shareable;
	bool vague;
};

/* instruction.c */
void tp_attribute_instruction(unsigned long ip, enum tp_delivery delivery,
			      struct tp_instruction *instruction, struct tp_access_facts *access);

/* callers.c */
const struct tp_attribution *tp_attribute_callers(const struct tp_instruction *instruction,
						  const struct tp_key *key);

/* address.c */
const struct tp_attribution *tp_attribute_address(const struct tp_result *result);

/* slab.c: what slab caches hold, learned afresh from all open results. */
int tp_caches_init(void);
void tp_caches_exit(void);
void tp_caches_learn(void);
/* The type in @region's cache and where it starts in an object, or NULL. */
const struct tp_type *tp_cache_type(const struct tp_region *region, u32 *start);

/* widen.c */
void tp_widen_unaddressed(void);

#endif
