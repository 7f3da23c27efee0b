/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Types for the origins of one function.  Three things say what an origin
 * points at, in this order of trust:
 *
 * - its definition: a prototype, or the member that it was loaded from;
 * - its uses, such as being passed to a function, on the paths through them;
 * - a guess: of the types that anything suggests, the one that clearly suits
 *   the offsets and widths accessed.
 */
#ifndef TYPEPROF_RESOLVE_INFER_H
#define TYPEPROF_RESOLVE_INFER_H

#include "resolve/flow/flow.h"
#include "resolve/infer/evidence.h"
#include "resolve/infer/field.h"
#include "resolve/x86/abi.h"

#define TP_MAX_EFFORT		4000000

enum tp_typing_kind {
	TP_UNSEEN,	/* not worked out yet */
	TP_UNKNOWN,
	TP_INTEGER,	/* declared as one, though it may hold a pointer */
	TP_OPAQUE,	/* a pointer to void, or with a stride of 1 to bytes */
	TP_TYPED,
	TP_CONFLICT,
};

/**
 * struct tp_typing - the abstract type of a value
 * @target: if @kind is TP_TYPED, what it points at
 * @stride: if nonzero, an unknown multiple of this has been added
 * @kind: an enum tp_typing_kind
 * @evidence: an enum tp_evidence
 */
struct tp_typing {
	struct tp_target target;
	u16 stride;
	u8 kind;
	u8 evidence;
};

/*
 * Where the program treats an origin as a pointer to a type.  A suggestion has
 * no block; it is @firm if the origin flows into a value of that type, or may be
 * declared as one.
 */
struct tp_use {
	struct tp_use *next;
	struct tp_typing typing;
	u16 block;
	bool firm;
};

/*
 * An access through an origin, first in @block.  @value is loaded or stored, or 0.
 * If it @empties_list, it makes a pair of links point at themselves.
 */
struct tp_deref {
	struct tp_deref *next;
	s32 offset;
	u16 stride;
	u16 value;
	u16 block;
	u8 width;
	bool writes:1;
	bool empties_list:1;
};

/* How a value relates to a key in the fact table. */
enum tp_tie_kind {
	TP_TIE_MEMORY,		/* it was loaded from there, or stored there */
	TP_TIE_GIVEN,		/* it is passed to a function, or returned */
	TP_TIE_ARGUMENT,	/* it is received as an argument */
	TP_TIE_RESULT,		/* it is received as the result of a call */
};

/*
 * The origin plus @offset is one of the values that @key stands for.  Across a
 * call each side reads what the other reports, and never its own report.
 */
struct tp_tie {
	struct tp_tie *next;
	u64 key;
	s32 offset;
	u16 block;
	u8 kind;
};

static inline bool tp_tie_is_received(const struct tp_tie *tie)
{
	return tie->kind == TP_TIE_ARGUMENT || tie->kind == TP_TIE_RESULT;
}

/* The key under which others report on the value. */
static inline u64 tp_tie_source(const struct tp_tie *tie)
{
	return tie->kind == TP_TIE_GIVEN ? tp_key(TP_KEY_RECEIVER, tie->key, 0) : tie->key;
}

/* The key under which this function does. */
static inline u64 tp_tie_sink(const struct tp_tie *tie)
{
	return tp_tie_is_received(tie) ? tp_key(TP_KEY_RECEIVER, tie->key, 0) : tie->key;
}

/**
 * struct tp_origin_info - all that is known of one origin
 * @declared: what its definition says
 * @guess: what suits it best, if that is clear
 * @closest: the type that came closest, if it is not
 * @uses: list of its uses
 * @suggestions: list of types that it may point at, as other values do
 * @derefs: list of the accesses through it
 * @ties: list of the keys that it shares with other functions
 * @key: names where it came from, for what is loaded through it
 * @changed: when anything that other origins read last changed
 * @computed: when @declared and @guess were last computed
 * @nr_derefs: length of @derefs
 * @base: the side of a sum that is the pointer, or 0
 * @strays: it is used beyond what @declared covers
 * @sized: @guess has the size of its allocation or variable, so it always holds
 * @untyped_arms: it is loaded from a union in which no arm says what it points at
 * @stale: it has gained a constraint since @computed
 */
struct tp_origin_info {
	struct tp_typing declared;
	struct tp_typing guess;
	u32 closest;
	struct tp_use *uses;
	struct tp_use *suggestions;
	struct tp_deref *derefs;
	struct tp_tie *ties;
	u64 key;
	u32 changed;
	u32 computed;
	u16 nr_derefs;
	u16 base;
	bool strays;
	bool sized;
	bool untyped_arms;
	bool stale;
};

struct tp_nearby;

/**
 * struct tp_inference - the state of inference for one function
 * @unit: where the function lives
 * @btf: the unit's types
 * @facts: the unit's fact table
 * @function: the function
 * @arena: where @info lives
 * @prototype: the function's own, or 0
 * @signature: what that means
 * @info: one for each origin
 * @live: a bit for each origin, set if something depends on it
 * @nearby: the types that nearby functions use, gathered on demand
 * @clock: counts changes
 * @changed: the latest of the origins' times of change
 * @settled: @changed when constraints were last gathered
 * @effort: counts work, so that a hostile function cannot take for ever
 * @search_from: the fewest accesses for which to search all likely types
 * @searching: the cheaper constraints are used up, and that search has begun
 * @proof_changed: the last sweep took back a proven type
 * @flow: the function's values
 * @fields: the layout cache
 */
struct tp_inference {
	const struct tp_unit *unit;
	const struct tp_btf *btf;
	struct tp_facts *facts;
	const struct tp_function *function;
	struct tp_arena *arena;
	u32 prototype;
	struct tp_signature signature;
	struct tp_origin_info *info;
	u64 *live;
	struct tp_nearby *nearby;
	u32 clock;
	u32 changed;
	u32 settled;
	u32 effort;
	u32 search_from;
	bool searching;
	bool proof_changed;
	struct tp_flow flow;
	struct tp_fields fields;
};

static inline const struct tp_origin *tp_origin(const struct tp_inference *inference,
						u16 origin)
{
	return &inference->flow.origins.list[origin];
}

static inline bool tp_is_live(const struct tp_inference *inference, u32 origin)
{
	return inference->live[origin / 64] & BIT_ULL(origin % 64);
}

static inline void tp_set_live(struct tp_inference *inference, u32 origin)
{
	inference->live[origin / 64] |= BIT_ULL(origin % 64);
}

/* The first live origin from @from on, or 0 if none lies before @end.  Most are not live. */
static inline u32 tp_next_live(const struct tp_inference *inference, u32 from, u32 end)
{
	for (; from < end; from = ALIGN(from + 1, 64)) {
		u64 bits = inference->live[from / 64] >> from % 64;

		if (bits)
			return from + __ffs(bits);
	}
	return 0;
}

/* The last live origin before @end, or 0 if there is none but the fixed ones. */
static inline u32 tp_previous_live(const struct tp_inference *inference, u32 end)
{
	for (; end; end = ALIGN_DOWN(end - 1, 64)) {
		u64 bits = inference->live[(end - 1) / 64] << (-end % 64);

		if (bits) {
			end -= 64 - __fls(bits);
			break;
		}
	}
	return end < TP_NR_FIXED_ORIGINS ? 0 : end;
}

#define tp_for_each_live(origin, inference, end)				\
	for ((origin) = TP_NR_FIXED_ORIGINS;					\
	     ((origin) = tp_next_live(inference, origin, end)); (origin)++)

static inline struct tp_typing tp_typing_plus(struct tp_typing typing, s32 step)
{
	typing.target = tp_target_plus(typing.target, step);
	return typing;
}

static inline struct tp_typing tp_typing_minus(struct tp_typing typing, s32 step)
{
	typing.target = tp_target_minus(typing.target, step);
	return typing;
}

static inline bool tp_typing_equal(struct tp_typing a, struct tp_typing b)
{
	return tp_target_equal(a.target, b.target) && a.stride == b.stride &&
	       a.kind == b.kind && a.evidence == b.evidence;
}

static inline struct tp_typing tp_typing_unknown(void)
{
	return (struct tp_typing) { .kind = TP_UNKNOWN };
}

static inline struct tp_typing tp_typing_of(struct tp_target target, enum tp_evidence evidence)
{
	return (struct tp_typing) { .target = target, .kind = TP_TYPED, .evidence = evidence };
}

/* An unknown number of bytes past a record, anything may lie. */
static inline bool tp_typing_is_record(const struct tp_btf *btf, struct tp_typing typing)
{
	return typing.kind == TP_TYPED && typing.stride != 1 &&
	       tp_is_record(btf, typing.target.type);
}

static inline bool tp_typing_is_block(const struct tp_inference *inference, struct tp_typing typing)
{
	return tp_has_trait(inference->unit, typing.target.type, TP_TRAIT_BLOCK);
}

static inline bool tp_typing_is_bytes(struct tp_typing typing)
{
	return typing.kind == TP_OPAQUE && typing.stride == 1;
}

static inline bool tp_is_unexplained(const struct tp_origin_info *info)
{
	return info->strays &&
	       (info->guess.kind != TP_TYPED || info->guess.evidence == TP_EVIDENCE_NEARBY);
}

/* Whether the object lies wholly in the @size bytes that start at @target. */
static inline bool tp_fits_in(const struct tp_btf *btf, struct tp_target target, u32 size)
{
	return target.offset <= 0 && (s64)tp_btf_size(btf, target.type) - target.offset <= size;
}

/* infer.c: type @inference->flow, which has run.  Returns 0 or -E2BIG. */
int tp_infer(struct tp_inference *inference, u32 search_from);
/* Type a value that no access, and so perhaps nothing yet, depends on. */
void tp_infer_value(struct tp_inference *inference, struct tp_value value);

/* typing.c: what a value of the bare type @type is. */
struct tp_typing tp_typing_of_type(const struct tp_unit *unit, u32 type,
				   enum tp_evidence evidence);
/* The byte that an access of @width bytes at @address in @block touches.  It has landed. */
struct tp_typing tp_typing_at(struct tp_inference *inference, struct tp_value address,
			      u16 block, u8 width);
/* What @value points at in @block; with @outermost, even if that is a guess. */
struct tp_typing tp_typing_in(struct tp_inference *inference, struct tp_value value,
			      u16 block, bool outermost);

/* array.c: offsets that hold an index. */
bool __tp_typing_lands(struct tp_inference *inference, struct tp_typing *typing);

/* Fold the index of @typing away.  Fails unless that leaves it in the object. */
static inline bool tp_typing_lands(struct tp_inference *inference, struct tp_typing *typing)
{
	if (typing->kind != TP_TYPED)
		return false;
	if (!typing->stride &&
	    (u32)typing->target.offset < tp_btf_size(inference->btf, typing->target.type))
		return true;
	return __tp_typing_lands(inference, typing);
}

/* The same for an access of @width bytes, which helps to tell arrays apart. */
bool tp_access_lands(struct tp_inference *inference, struct tp_typing *typing, u8 width);
/* The element that an access which does not land may be to; the last resort. */
struct tp_typing tp_guess_element(struct tp_inference *inference, struct tp_value address,
				  u8 width);

/* constraint.c: record one constraint about a value, and mark what it affects. */
void tp_add_use(struct tp_inference *inference, struct tp_value value,
		struct tp_typing typing, u16 block);
void tp_add_suggestion(struct tp_inference *inference, struct tp_value value,
		       struct tp_typing typing, bool firm);
void tp_add_tie(struct tp_inference *inference, struct tp_value value, u64 key,
		enum tp_tie_kind kind, u16 block);
void tp_add_deref(struct tp_inference *inference, struct tp_value address,
		  struct tp_deref deref);
/* Whether a value of this type may point at more than the type says. */
bool tp_says_little(const struct tp_inference *inference, struct tp_typing typing);
/* The key of the pointer at @address, whose member is @field if that is known. */
u64 tp_memory_key(struct tp_inference *inference, struct tp_value address,
		  const struct tp_field *field);

/* backward.c: gather the constraints that need no types, then those that do. */
void tp_gather_fixed_constraints(struct tp_inference *inference);
void tp_gather_typed_constraints(struct tp_inference *inference);
/* The prototype that the call at instruction @index goes by, or 0. */
u32 tp_call_prototype(struct tp_inference *inference, u32 index);

/* forward.c: what the definition of an origin says. */
struct tp_typing tp_declare(struct tp_inference *inference, u16 origin);

/* payload.c: give each payload an origin.  If there is one, inference must start again. */
bool tp_split_payloads(struct tp_inference *inference);
struct tp_typing tp_declare_payload(struct tp_inference *inference, u16 payload);
/* What a sum or merge is if it points into a flexible array; else @typing. */
struct tp_typing tp_declare_cursor(struct tp_inference *inference, u16 origin,
				   struct tp_typing typing);
/* A payload without a type is still a part of the object that holds it. */
struct tp_value tp_outside_untyped_payload(struct tp_inference *inference, struct tp_value address,
					   u16 block, u8 width);

/* guess.c: set an origin's guess to the type that suits it, if one clearly does. */
void tp_guess(struct tp_inference *inference, u16 origin);

/*
 * shape.c: how well @typing suits the accesses through an origin and its uses,
 * leaving out those that @known already explains.
 */
int tp_shape_score(struct tp_inference *inference, const struct tp_origin_info *info,
		   struct tp_typing typing, struct tp_typing known);
/* Whether all those accesses and uses lie within @typing's object. */
bool tp_shape_covered(struct tp_inference *inference, const struct tp_origin_info *info,
		      struct tp_typing typing);
/* Words all of one width suit many structs, but may as well be an array. */
bool tp_shape_is_mixed(const struct tp_origin_info *info);
/* What a loaded or stored value is known to point at, apart from this access. */
struct tp_target tp_deref_pointee(const struct tp_inference *inference,
				  const struct tp_deref *deref);

/* pool.c: add an origin's accesses to those that are pooled under @key. */
int tp_pool_add(struct tp_inference *inference, const struct tp_origin_info *info, u64 key);
/* Give a variable the accesses that all functions make to it. */
void tp_pool_recall(struct tp_inference *inference, u16 origin);
/* The closest type that convincingly suits all the accesses through @key, or 0. */
u32 tp_pool_type(struct tp_inference *inference, u64 key);

/**
 * struct tp_root - the value that an address is derived from
 * @value: with the constant that is added
 * @stride: if nonzero, an index times this is added too
 * @moves: it steps, or a count of bytes is added, so the constant says little
 */
struct tp_root {
	struct tp_value value;
	u16 stride;
	bool moves;
};

/* root.c: what @address is derived from on every path; else origin 0. */
struct tp_root tp_root_of(struct tp_inference *inference, struct tp_value address);
/* The first origin in a merge but its own; TP_ORIGIN_ZERO if all are constants. */
u16 tp_first_input(const struct tp_inference *inference, u16 merge);

#endif
