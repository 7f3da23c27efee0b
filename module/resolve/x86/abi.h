/* SPDX-License-Identifier: GPL-2.0 */
/* The x86-64 calling convention, and the symbols that the architecture relies on. */
#ifndef TYPEPROF_RESOLVE_ABI_H
#define TYPEPROF_RESOLVE_ABI_H

#include "resolve/types/btf.h"
#include "resolve/x86/lower.h"

#define TP_POINTER_SIZE		8
#define TP_NR_REG_ARGUMENTS	6
#define TP_NR_ARGUMENTS		16

#define TP_CALLER_SAVED							\
	(BIT(TP_RAX) | BIT(TP_RCX) | BIT(TP_RDX) | BIT(TP_RSI) | BIT(TP_RDI) |	\
	 BIT(TP_R8) | BIT(TP_R9) | BIT(TP_R10) | BIT(TP_R11))

extern const u8 tp_argument_registers[TP_NR_REG_ARGUMENTS];

/**
 * struct tp_signature - the type of each word that a call passes
 * @arguments: as in struct tp_call; 0 where nothing is passed
 * @names: the parameters' names, as offsets of BTF strings
 * @results: what comes back in rax and rdx
 * @hidden_result: the result's type, if rdi points at memory for it
 */
struct tp_signature {
	u32 arguments[TP_NR_ARGUMENTS];
	u32 names[TP_NR_ARGUMENTS];
	u32 results[2];
	u32 hidden_result;
};

/* All types come out without typedefs.  A @prototype of 0 passes nothing. */
void tp_signature_of(const struct tp_btf *btf, u32 prototype,
		     struct tp_signature *signature);

/* Symbols that the compiler or the architecture gives a meaning. */
enum tp_role {
	TP_ROLE_PLAIN,
	TP_ROLE_COLD,		/* the unlikely part of another function */
	TP_ROLE_TRACER,		/* called on entry; changes no register */
	TP_ROLE_RETURN_THUNK,
	TP_ROLE_PERCPU_OFFSET,	/* holds the base of a CPU's variables */
	TP_ROLE_CANARY,
	TP_ROLE_INDIRECT_THUNK,	/* plus the register that it jumps to */
};

/* Whether an entry of the exception table with this @data is for an access to user memory. */
bool tp_is_user_fixup(u32 data);

#define TP_SPECIAL_NAME_MAX	48

/* The role of the @index'th symbol that is known by @name; TP_ROLE_PLAIN after the last. */
enum tp_role tp_special_symbol(u32 index, char name[TP_SPECIAL_NAME_MAX]);

#endif
