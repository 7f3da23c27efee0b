/* SPDX-License-Identifier: GPL-2.0 */
/*
 * C has no namespaces, so the kernel gives a subsystem's functions, variables and
 * structs the same words: fq_codel_enqueue() works on an fq_codel_sched_data.  The
 * records that share rare words with a name are its kin.
 */
#ifndef TYPEPROF_RESOLVE_WORDS_H
#define TYPEPROF_RESOLVE_WORDS_H

#include "resolve/unit/unit.h"

#define TP_MAX_KIN		48

/* One word in the name of one record. */
struct tp_word {
	u32 hash;
	u32 type;
};

/* The words in the names of a unit's own records, sorted by hash. */
struct tp_words {
	struct tp_word *list;
	u32 count;
};

/*
 * The kin of a name.  A likeness counts the bits that the shared words are worth.  @filter
 * has a bit for the low bits of each type, since most that are looked for are no kin.
 */
struct tp_kin {
	u64 filter[8];
	u32 count;
	u32 types[TP_MAX_KIN];
	u8 likenesses[TP_MAX_KIN];
	u8 best;
};

static inline bool tp_may_be_kin(const struct tp_kin *kin, u32 type)
{
	return kin->filter[type / 64 % ARRAY_SIZE(kin->filter)] & BIT_ULL(type % 64);
}

/* Fill in @unit->learned->words.  Returns 0 or -ENOMEM. */
int tp_words_index(struct tp_unit *unit);

enum tp_name_kind {
	TP_NAME_OF_RECORD,
	TP_NAME_OF_FUNCTION,
	TP_NAME_OF_VARIABLE,
};

void tp_kin_of(const struct tp_unit *unit, const char *name, enum tp_name_kind kind,
	       struct tp_kin *kin);

#endif
