/* SPDX-License-Identifier: GPL-2.0 */
/* From an instruction to the member that it touches. */
#ifndef TYPEPROF_RESOLVE_ANSWER_H
#define TYPEPROF_RESOLVE_ANSWER_H

#include "resolve/code/function.h"
#include "resolve/infer/evidence.h"
#include "resolve/reasons.h"

#define TP_MEMBER_MAX	128
#define TP_PATH_MAX	160

#define TP_REASON_ID(id, ...)	TP_REASON_##id,

/* Why an instruction or a sample has no answer. */
enum tp_reason {
	TP_RESOLVED,
	TP_REASONS(TP_REASON_ID)
	TP_NR_REASONS,
};

const char *tp_reason_name(enum tp_reason reason);
const char *tp_evidence_name(enum tp_evidence evidence);
const char *tp_access_name(enum tp_access access);

/**
 * struct tp_place - a member of a type, or a byte of a variable
 * @type: the outermost struct or union, or the typedef of an anonymous one,
 *	as an id in the unit's BTF; 0 for a variable of unknown or scalar type
 * @variable: the name of the global or per-CPU variable, if it is in one.
 *	It lives as long as the unit.
 * @offset: of the byte accessed; a variable index counts as 0
 * @member_offset: where the member starts; in an array, that of element 0
 * @member_size: the member's size; all of an array of scalars
 * @in_array: the member is an array, or lies in one
 * @ambiguous: other bitfields or members of a union suit the access as well
 * @member: such as "se.vruntime" or "pairs[].b"; empty without @type
 */
struct tp_place {
	u32 type;
	const char *variable;
	u32 offset;
	u32 member_offset;
	u32 member_size;
	bool in_array;
	bool ambiguous;
	char member[TP_MEMBER_MAX];
};

/**
 * struct tp_via - an address that the function's caller chose
 * @function: entry of the function that received it, or 0 if there is none
 * @offset: added to the argument; 0 for a pointer that moves
 * @argument: 0 to 5 for the argument registers
 * @width: bytes accessed
 * @indexed: a variable amount is added too
 * @is_range: that amount steps through memory, as in memset()
 */
struct tp_via {
	u64 function;
	s32 offset;
	u8 argument;
	u8 width;
	bool indexed;
	bool is_range;
};

/**
 * struct tp_answer - what one instruction touches
 * @reason: TP_RESOLVED if @evidence, @place and @path are valid
 * @evidence: what it rests on
 * @access: how the instruction touches memory
 * @place: what it touches
 * @via: set whenever the address is an argument plus an offset
 * @wants_owner: @via is set and @place is missing or only a building block,
 *	so tp_resolve_caller() may know better
 * @path: such as "foo->bar->fubar"; for TP_REASON_BULK, where the range starts
 */
struct tp_answer {
	enum tp_reason reason;
	enum tp_evidence evidence;
	enum tp_access access;
	struct tp_place place;
	struct tp_via via;
	bool wants_owner;
	char path[TP_PATH_MAX];
};

/* Working memory.  It keeps the last function, so ask in address order. */
struct tp_resolver;

struct tp_resolver *tp_resolver_create(const struct tp_env *env);
void tp_resolver_destroy(struct tp_resolver *resolver);

/* The function around @address, valid until the resolver's next use. */
enum tp_reason tp_resolve_function(struct tp_resolver *resolver,
				   const struct tp_unit *unit, u64 address,
				   const struct tp_function **function);

/* What the instruction that starts at @address touches. */
void tp_resolve(struct tp_resolver *resolver, const struct tp_unit *unit,
		u64 address, struct tp_answer *answer);

/*
 * What @via is, seen from the call that returns to @return_address in @unit.
 * Tail calls between that call and @via->function are followed.  The answer
 * may want an owner in turn.  Its access is TP_ACCESS_NONE.
 */
void tp_resolve_caller(struct tp_resolver *resolver, const struct tp_unit *unit,
		       u64 return_address, const struct tp_via *via,
		       struct tp_answer *answer);

/*
 * If the function around @address is a lock's slow path, answer for the access
 * with which it takes or polls the lock.  Otherwise @answer is overwritten.
 */
bool tp_resolve_awaited_lock(struct tp_resolver *resolver, const struct tp_unit *unit,
			     u64 address, struct tp_answer *answer);

/* What lies at a data address; a per-CPU one is given without its CPU's base. */
void tp_resolve_variable(const struct tp_unit *unit, u64 address, u32 width,
			 struct tp_answer *answer);

/* Name the member at @offset of the struct or union @type, if there is one. */
bool tp_place_in_type(const struct tp_unit *unit, u32 type, u32 offset,
		      u32 width, struct tp_place *place);

/* Whether @inner lies at @offset of @outer, at any depth or as @outer itself. */
bool tp_type_embeds(const struct tp_unit *unit, u32 outer, s64 offset, u32 inner);

/* Whether @type is small and embedded all over: a lock, a counter, a link. */
bool tp_type_is_building_block(const struct tp_unit *unit, u32 type);

/* Print "struct x", "union x", "x_t" or "var x", as snprintf() does. */
int tp_place_type_name(const struct tp_unit *unit, const struct tp_place *place,
		       char *buffer, size_t size);

/* Print the columns of a --resolve row that follow the location. */
int tp_answer_format(const struct tp_unit *unit, const struct tp_answer *answer,
		     char *buffer, size_t size);

#endif
