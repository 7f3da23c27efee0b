/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Types for the origins of one function.  Three things say what an origin
 * points at, in this order of trust:
 *
 * - its definition: a prototype, or the member that it was loaded from;
 * - its uses, such as being passed to a function, on the paths through them;
 * - a guess: of the types that anything hints at, the one that clearly suits
 *   the offsets and widths accessed.
 */
#ifndef TYPEPROF_RESOLVE_INFER_H
#define TYPEPROF_RESOLVE_INFER_H

#include "field.h"
#include "flow.h"
#include "resolve.h"
#include "signature.h"

#define TP_POINTER_SIZE		8
#define TP_MAX_EFFORT		4000000

enum tp_belief_kind {
	TP_UNSEEN,	/* not worked out yet */
	TP_UNKNOWN,
	TP_INTEGER,	/* declared as one, though it may hold a pointer */
	TP_OPAQUE,	/* a pointer, to void or to bytes */
	TP_TYPED,
	TP_CONFLICT,
};

/**
 * struct tp_belief - what a value is
 * @target: if @kind is TP_TYPED, what it points at
 * @stride: if nonzero, an unknown multiple of this has been added
 * @kind: an enum tp_belief_kind
 * @evidence: an enum tp_evidence
 */
struct tp_belief {
	struct tp_target target;
	u16 stride;
	u8 kind;
	u8 evidence;
};

/* Where the program treats an origin as a pointer to a type. */
struct tp_use {
	struct tp_use *next;
	struct tp_belief belief;
	u16 block;
};

/* An access through an origin.  @value is the origin loaded or stored, or 0. */
struct tp_touch {
	struct tp_touch *next;
	s32 offset;
	u16 stride;
	u16 value;
	u8 width;
	bool writes;
};

/* How a value relates to a key in the ledger. */
enum tp_tie_kind {
	TP_TIE_OWN_ARGUMENT,	/* it came from there */
	TP_TIE_MEMORY,		/* it was loaded from there, or stored there */
	TP_TIE_CALL,		/* it went to, or came from, another function */
};

/* The origin plus @offset is one of the values that @key stands for. */
struct tp_tie {
	struct tp_tie *next;
	u64 key;
	s32 offset;
	u16 block;
	u8 kind;
};

/**
 * struct tp_facts - all that is known of one origin
 * @declared: what its definition says
 * @guess: what suits it best, if that is clear
 * @uses: list of its uses
 * @hints: list of types that it may point at, as other values do
 * @touches: list of the accesses through it
 * @ties: list of the keys that it shares with other functions
 * @key: names where it came from, for what is loaded through it
 * @changed: when anything that other origins read last changed
 * @computed: when @declared and @guess were last computed
 * @base: the side of a sum that is the pointer, or 0
 * @live: something depends on it
 * @strays: it is used beyond what @declared covers
 * @stale: it has gained a clue since @computed
 */
struct tp_facts {
	struct tp_belief declared;
	struct tp_belief guess;
	struct tp_use *uses;
	struct tp_use *hints;
	struct tp_touch *touches;
	struct tp_tie *ties;
	u64 key;
	u32 changed;
	u32 computed;
	u16 base;
	bool live;
	bool strays;
	bool stale;
};

struct tp_vicinity;

/**
 * struct tp_inference - the state of inference for one function
 * @unit: where the function lives
 * @btf: the unit's types
 * @function: the function
 * @arena: where the facts live
 * @signature: the function's own
 * @facts: one for each origin
 * @vicinity: the types that nearby functions use, gathered on demand
 * @clock: counts changes
 * @effort: counts work, so that a hostile function cannot take for ever
 * @flow: the function's values
 * @fields: the layout cache
 */
struct tp_inference {
	const struct tp_unit *unit;
	const struct tp_btf *btf;
	const struct tp_function *function;
	struct tp_arena *arena;
	struct tp_signature signature;
	struct tp_facts *facts;
	struct tp_vicinity *vicinity;
	u32 clock;
	u32 effort;
	struct tp_flow flow;
	struct tp_fields fields;
};

static inline const struct tp_origin *tp_origin(const struct tp_inference *inference,
						u16 origin)
{
	return &inference->flow.origins.list[origin];
}

static inline struct tp_belief tp_belief_plus(struct tp_belief belief, s32 step)
{
	belief.target = tp_target_plus(belief.target, step);
	return belief;
}

static inline struct tp_belief tp_belief_minus(struct tp_belief belief, s32 step)
{
	belief.target = tp_target_minus(belief.target, step);
	return belief;
}

static inline bool tp_belief_equal(struct tp_belief a, struct tp_belief b)
{
	return tp_target_equal(a.target, b.target) && a.stride == b.stride &&
	       a.kind == b.kind && a.evidence == b.evidence;
}

/* infer.c: type @inference->flow, which has run.  Returns 0 or -E2BIG. */
int tp_infer(struct tp_inference *inference);
/* Type a value that no access, and so perhaps nothing yet, depends on. */
void tp_infer_value(struct tp_inference *inference, struct tp_value value);

/* belief.c: what a value of the bare type @type is. */
struct tp_belief tp_belief_of_type(const struct tp_unit *unit, u32 type,
				   enum tp_evidence evidence);
/* Fold the index of @belief away.  Fails unless that leaves it in the object. */
bool tp_belief_lands(struct tp_inference *inference, struct tp_belief *belief);
/* The byte that an access at @address in @block touches.  It has landed. */
struct tp_belief tp_belief_at(struct tp_inference *inference, struct tp_value address,
			      u16 block);
/* What @value points at in @block; with @outermost, even if that is a guess. */
struct tp_belief tp_belief_in(struct tp_inference *inference, struct tp_value value,
			      u16 block, bool outermost);

/* clue.c: record one clue about a value, and mark what it affects. */
void tp_add_use(struct tp_inference *inference, struct tp_value value,
		struct tp_belief belief, u16 block);
void tp_add_hint(struct tp_inference *inference, struct tp_value value,
		 struct tp_belief belief);
void tp_add_tie(struct tp_inference *inference, struct tp_value value, u64 key,
		enum tp_tie_kind kind, u16 block);
void tp_add_touch(struct tp_inference *inference, struct tp_value address,
		  struct tp_touch touch);
/* Whether a value of this type may point at more than the type says. */
bool tp_says_little(const struct tp_inference *inference, struct tp_belief belief);
/* The key of the pointer at @address, whose member is @field if that is known. */
u64 tp_memory_key(struct tp_inference *inference, struct tp_value address,
		  const struct tp_field *field);

/* usage.c: gather the clues that need no types, then those that do. */
void tp_gather_fixed_clues(struct tp_inference *inference);
void tp_gather_typed_clues(struct tp_inference *inference);
/* The prototype that the call at instruction @index goes by, or 0. */
u32 tp_call_prototype(struct tp_inference *inference, u32 index);

/* declare.c: what the definition of an origin says. */
struct tp_belief tp_declare(struct tp_inference *inference, u16 origin);

/* guess.c: the type that suits an origin, if one clearly does. */
struct tp_belief tp_guess(struct tp_inference *inference, u16 origin);

/* shape.c: how well @belief suits the accesses through an origin and its uses. */
int tp_shape_score(struct tp_inference *inference, u16 origin, struct tp_belief belief);

#endif
