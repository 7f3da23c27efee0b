/* SPDX-License-Identifier: GPL-2.0 */
/* Where the x86-64 calling convention puts a prototype's parameters. */
#ifndef TYPEPROF_RESOLVE_SIGNATURE_H
#define TYPEPROF_RESOLVE_SIGNATURE_H

#include "value.h"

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

/* The prototype that is certain to be the function's, or 0. */
static inline u32 tp_prototype_of(const struct tp_symbol *symbol)
{
	return symbol && symbol->kind == TP_SYMBOL_TEXT && !symbol->namesake ? symbol->type : 0;
}

/* All types come out without typedefs.  A @prototype of 0 passes nothing. */
void tp_signature_of(const struct tp_btf *btf, u32 prototype,
		     struct tp_signature *signature);

#endif
