/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Symbolic values.  A register or stack slot holds an origin plus an offset;
 * what an origin points at is worked out later, and separately.
 */
#ifndef TYPEPROF_RESOLVE_VALUE_H
#define TYPEPROF_RESOLVE_VALUE_H

#include "resolve/unit/learned.h"

#define TP_MAX_ORIGINS		24000
#define TP_ORIGIN_HASH_BITS	8

/* Pointers keep flags in the bits that their alignment leaves free. */
#define TP_TAG_BITS		0xff

/**
 * struct tp_value - origin + offset, or origin * scale + offset
 * @offset: the constant part
 * @origin: index of a struct tp_origin
 * @scale: nonzero if the value is known to be a number, not a pointer
 */
struct tp_value {
	s32 offset;
	u16 origin;
	u16 scale;
} __aligned(8);

enum tp_origin_kind {
	/* There is one of each of these, and its kind is also its index. */
	TP_ORIGIN_CLOBBERED,	/* what a call, or the caller, left in a register */
	TP_ORIGIN_ZERO,		/* the base of every constant */
	TP_ORIGIN_STACK,	/* the stack pointer on entry */
	TP_ORIGIN_PERCPU,	/* the base of a CPU's variables */
	TP_NR_FIXED_ORIGINS,

	TP_ORIGIN_ARGUMENT = TP_NR_FIXED_ORIGINS,
	TP_ORIGIN_SAVED,	/* any other caller-saved register on entry */
	TP_ORIGIN_SYMBOL,
	TP_ORIGIN_LOAD,
	TP_ORIGIN_RESULT,
	TP_ORIGIN_SUM,
	TP_ORIGIN_MERGE,	/* of the paths into a block */
	TP_ORIGIN_CHOICE,	/* of a conditional move */
	TP_ORIGIN_COMPUTED,
	TP_ORIGIN_PAYLOAD,	/* the start of untyped room in an object; see infer/payload.c */
	TP_ORIGIN_ALIAS,	/* turned out to be another value */
};

/**
 * struct tp_origin - where a value came from
 * @kind: an enum tp_origin_kind
 * @position: an argument's number, a result's register, a merge's location,
 *	a load's width, or whether a payload lies in an array
 * @block: where it is defined
 * @insn: the instruction that defines it
 * @same_hash: an earlier symbol or load to compare a new one with
 * @operands: a load's address, the sides of a sum or an alias's value
 * @inputs: what a merge or choice selects from
 * @nr_inputs: their number
 * @referent: of a symbol
 * @payload: its start, which is also the first operand; its size; and a name for
 *	that room in all objects of the type
 */
struct tp_origin {
	u8 kind;
	u8 position;
	u16 block;
	u16 insn;
	u16 same_hash;
	union {
		struct tp_value operands[2];
		struct {
			struct tp_value *inputs;
			u32 nr_inputs;
		};
		struct tp_referent referent;
		struct {
			struct tp_value start;
			s32 size;
			u32 room;
		} payload;
	};
};

static inline bool tp_is_merge(const struct tp_origin *origin)
{
	return origin->kind == TP_ORIGIN_MERGE || origin->kind == TP_ORIGIN_CHOICE;
}

#define tp_for_each_input(input, merge)					\
	for ((input) = (merge)->inputs;					\
	     (input) < (merge)->inputs + (merge)->nr_inputs; (input)++)

/**
 * struct tp_origins - the origins of one function
 * @unit: in which symbols are looked up
 * @count: number of @list in use
 * @block: the block that new origins belong to
 * @insn: likewise the instruction
 * @exhausted: there was no room for one, so the results are incomplete
 * @merges_known: no more merges will turn into aliases
 * @hash: heads of the chains of symbols and loads
 * @list: in order of definition, so only merges refer forward
 */
struct tp_origins {
	const struct tp_unit *unit;
	u32 count;
	u16 block;
	u16 insn;
	bool exhausted;
	bool merges_known;
	u16 hash[1 << TP_ORIGIN_HASH_BITS];
	struct tp_origin list[TP_MAX_ORIGINS];
};

static inline struct tp_value tp_value_of(u16 origin)
{
	return (struct tp_value) { .origin = origin };
}

static inline struct tp_value tp_value_plus(struct tp_value value, s32 step)
{
	value.offset = tp_offset_add(value.offset, step);
	return value;
}

static inline bool tp_value_equal(struct tp_value a, struct tp_value b)
{
	return !__builtin_memcmp(&a, &b, sizeof(a));
}

static inline bool tp_value_is_constant(struct tp_value value)
{
	return value.origin == TP_ORIGIN_ZERO;
}

static inline bool tp_value_on_stack(struct tp_value value)
{
	return value.origin == TP_ORIGIN_STACK && !value.scale;
}

/* Whether the value may point at an object that has a type. */
static inline bool tp_value_may_point(struct tp_value value)
{
	return !value.scale && value.origin >= TP_NR_FIXED_ORIGINS;
}

static inline u16 *tp_origins_chain(struct tp_origins *origins, u32 key)
{
	return &origins->hash[hash_32(key, TP_ORIGIN_HASH_BITS)];
}

u32 tp_common_stride(u32 a, u32 b);

void tp_origins_reset(struct tp_origins *origins, const struct tp_unit *unit);
struct tp_value tp_value_new(struct tp_origins *origins, enum tp_origin_kind kind,
			     u8 position);
/* A number of which nothing is known but that it is a multiple of @scale. */
struct tp_value tp_value_number(struct tp_origins *origins, u32 scale);
/* A constant, or a symbol plus an offset if it is the address of one. */
struct tp_value tp_value_constant(struct tp_origins *origins, s64 constant);
/* The same for one that a multiple of @stride is added to, if that is not 0. */
struct tp_value tp_value_table(struct tp_origins *origins, s64 constant, u32 stride);
struct tp_value tp_value_add(struct tp_origins *origins, struct tp_value a,
			     struct tp_value b);
struct tp_value tp_value_subtract(struct tp_origins *origins, struct tp_value a,
				  struct tp_value b);
struct tp_value tp_value_multiply(struct tp_origins *origins,
				  struct tp_value value, s64 factor);
struct tp_value __tp_value_settle(struct tp_origins *origins, struct tp_value value);

/* The value with aliases followed and per-CPU offsets made symbols. */
static inline struct tp_value tp_value_settle(struct tp_origins *origins, struct tp_value value)
{
	if (origins->list[value.origin].kind == TP_ORIGIN_ALIAS || value.origin == TP_ORIGIN_PERCPU)
		return __tp_value_settle(origins, value);
	return value;
}

/* @value relative to @payload, if that is not 0 and @value points into it. */
static inline struct tp_value tp_value_in_payload(const struct tp_origins *origins,
						  struct tp_value value, u16 payload)
{
	const struct tp_origin *origin = &origins->list[payload];
	u32 within = tp_offset_sub(value.offset, origin->payload.start.offset);

	if (!payload || value.scale || within >= origin->payload.size)
		return value;
	return tp_value_plus(tp_value_of(payload), within);
}

/* The reverse: @value relative to the object that holds the payload. */
static inline struct tp_value tp_value_in_holder(const struct tp_origins *origins,
						 struct tp_value value)
{
	return tp_value_plus(origins->list[value.origin].operands[0], value.offset);
}

#endif
