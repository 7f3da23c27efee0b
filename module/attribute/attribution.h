/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What samples are charged to, in terms that need no unit.  All these records
 * are interned: constant, compared by address, and valid until the next reset.
 *
 * Context: the worker.
 */
#ifndef TYPEPROF_ATTRIBUTE_ATTRIBUTION_H
#define TYPEPROF_ATTRIBUTE_ATTRIBUTION_H

#include "live/image.h"

enum tp_type_role {
	TP_TYPE_OBJECT,
	TP_TYPE_BUILDING_BLOCK,	/* a lock, counter or link, which wants an owner */
	TP_TYPE_VARIABLE,	/* a global that is reported under its symbol */
};

/**
 * struct tp_type - a struct, a union or a variable
 * @image: where it is defined
 * @name: such as "struct file" or "var jiffies"
 * @id: in the BTF of @image; 0 for a variable of unknown or scalar type
 * @size: in bytes
 * @role: an enum tp_type_role
 */
struct tp_type {
	const struct tp_identity *image;
	const char *name;
	u32 id;
	u32 size;
	u64 role;
};

/**
 * struct tp_member - a place where samples end
 * @type: NULL if this is no member but a reason
 * @name: of the member or reason; NULL in a variable without members
 * @offset: in @type
 * @size: in bytes
 */
struct tp_member {
	const struct tp_type *type;
	const char *name;
	u32 offset;
	u32 size;
};

/* A function. */
struct tp_code {
	const struct tp_identity *image;
	const char *name;
};

/* How the member was found if the instruction alone did not tell. */
enum tp_owner {
	TP_OWNER_NONE,
	TP_OWNER_MISSING,	/* a helper's argument whose owner is unknown */
	TP_OWNER_CALLER,
	TP_OWNER_ADDRESS,
	TP_OWNER_SLAB,
	TP_OWNER_PEERS,
	TP_NR_OWNERS,
};

/* What the data address says to an owner that the caller named. */
enum tp_check {
	TP_CHECK_NONE,
	TP_CHECK_AGREES,
	TP_CHECK_DIFFERS,
};

/**
 * struct tp_attribution - an instruction and what it touched
 * @member: what is charged
 * @within: the same bytes as a member of an enclosing object, or NULL
 * @function: holds the instruction; NULL if there is none
 * @caller: holds the call that passed @member to a helper, or NULL
 * @evidence: the name of what it rests on; NULL for a reason
 * @path: such as "foo->bar->fubar", or the range of a bulk access, or NULL
 * @variable: the global or per-CPU variable that holds @member, or NULL
 * @function_offset: of the instruction
 * @caller_offset: of the return address
 * @offset: of the first byte accessed, in the type of @member
 * @width: bytes accessed, or 0
 * @access: an enum tp_access
 * @owner: an enum tp_owner
 * @check: an enum tp_check
 * @proven: @evidence is declared, not inferred
 * @helper: the address comes from an argument that wants an owner
 * @indexed: a variable amount is added to that argument
 * @waiting: the instruction spins until it gets the lock @member
 * @on_stack: the data address shows that the object is a local variable
 * @unused: so that there is no padding
 */
struct tp_attribution {
	const struct tp_member *member;
	const struct tp_member *within;
	const struct tp_code *function;
	const struct tp_code *caller;
	const char *evidence;
	const char *path;
	const char *variable;
	u32 function_offset;
	u32 caller_offset;
	u32 offset;
	u8 width;
	u8 access;
	u8 owner;
	u8 check;
	bool proven;
	bool helper;
	bool indexed;
	bool waiting;
	bool on_stack;
	u8 unused[3];
};

/* Call after each tp_intern_reset(). */
void tp_attributions_begin(void);

/* These fill in a draft.  Lack of memory shows only in tp_attribution_keep(). */
void tp_set_reason(struct tp_attribution *draft, enum tp_reason reason);
void tp_set_place(struct tp_attribution *draft, const struct tp_image *image,
		  const struct tp_place *place);
void tp_set_answer(struct tp_attribution *draft, const struct tp_image *image,
		   const struct tp_answer *answer);
const struct tp_code *tp_code_at(const struct tp_image *image, unsigned long address,
				 u32 *offset);

/* The lasting copy of @draft, or else the reason "no-memory". */
const struct tp_attribution *tp_attribution_keep(const struct tp_attribution *draft);

/* The loaded image that defines @type, or NULL if it is gone. */
const struct tp_image *tp_type_image(const struct tp_type *type);

/* Whether @inner lies at @offset of @outer, at any depth or as @outer itself. */
bool tp_type_holds(const struct tp_type *outer, s64 offset, const struct tp_type *inner);

/*
 * Rename @draft's member as one of @outer, which holds that member's type at
 * @start.  That fails, and changes nothing, if it is in an array.
 */
bool tp_widen(struct tp_attribution *draft, const struct tp_type *outer, u32 start);

#endif
