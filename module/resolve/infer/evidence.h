/* SPDX-License-Identifier: GPL-2.0 */
/* How far a type can be trusted. */
#ifndef TYPEPROF_RESOLVE_EVIDENCE_H
#define TYPEPROF_RESOLVE_EVIDENCE_H

#include "resolve/unit/unit.h"

/* What an answer rests on: the weakest step on its path.  Strongest first. */
enum tp_evidence {
	TP_EVIDENCE_SYMBOL,
	TP_EVIDENCE_PERCPU,
	TP_EVIDENCE_PROTOTYPE,
	TP_EVIDENCE_RESULT,
	/* From here on it is inferred, not declared. */
	TP_EVIDENCE_AMBIGUOUS,
	TP_EVIDENCE_USE,
	TP_EVIDENCE_CALLERS,
	TP_EVIDENCE_GLOBAL,
	TP_EVIDENCE_MERGE,
	TP_EVIDENCE_LEARNED,
	TP_EVIDENCE_SHAPE,
	TP_EVIDENCE_NEARBY,
	TP_NR_EVIDENCES,
};

static inline bool tp_evidence_is_proven(enum tp_evidence evidence)
{
	return evidence < TP_EVIDENCE_AMBIGUOUS;
}

/* What the type that BTF gives to @symbol counts as. */
static inline enum tp_evidence tp_evidence_of_symbol(const struct tp_symbol *symbol)
{
	if (symbol->kind == TP_SYMBOL_TEXT)
		return TP_EVIDENCE_PROTOTYPE;
	return symbol->kind == TP_SYMBOL_PERCPU ? TP_EVIDENCE_PERCPU : TP_EVIDENCE_SYMBOL;
}

#endif
