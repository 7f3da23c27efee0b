/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Candidates for an origin's type are ranked by a score.  Each starts with the
 * trust that its source deserves and adds its shape score.  The winner needs a
 * minimum, and a margin over every rival; without the margin, only what they
 * have in common is kept.
 */
#ifndef TYPEPROF_RESOLVE_RANKING_H
#define TYPEPROF_RESOLVE_RANKING_H

#include "resolve/infer/infer.h"

/* On the scale of the shape score. */
enum {
	TP_TRUST_AGREED		= 10,	/* every report on a key names this */
	TP_TRUST_MAJORITY	= 9,	/* nearly every one does */
	TP_TRUST_NAMED		= 9,	/* the variable has its name */
	TP_TRUST_FIRST_NAMESAKE	= 9,	/* the first function of this name takes it */
	TP_TRUST_FIRM		= 8,
	TP_TRUST_LOCAL_MAJORITY	= 8,	/* nearly all of the nearest reports name this */
	TP_TRUST_PARAMETER	= 7,	/* parameters of this name point at it; less if few do */
	TP_TRUST_NEAREST	= 7,	/* the nearest reports name this */
	TP_TRUST_EMBEDDER	= 7,	/* it contains what is known; less if many do */
	TP_TRUST_SUGGESTED	= 6,
	TP_TRUST_CALLERS	= 6,	/* other callers use the result as this */
	TP_TRUST_USE		= 5,	/* it is used as this on some other path */
	TP_TRUST_AMONG_NEAREST	= 5,
	TP_TRUST_NAMESAKE	= 5,	/* some function of this name takes it */
	TP_TRUST_ARRAY		= 3,	/* more objects follow the known one */
	TP_TRUST_NEAREST_CALLS	= 2,	/* the nearest calls pass or use this */
	TP_TRUST_SIZED		= 0,	/* less if many types have that size */
	TP_TRUST_DISPUTED	= -1,
	TP_TRUST_VARIABLE_KIN	= -2,	/* the variable shares a word with it */
	TP_TRUST_POINTER	= -3,	/* it has such a pointer at that offset */
	TP_TRUST_DISTANT_KIN	= -5,	/* it shares a word, but no neighbour uses it */
	TP_TRUST_UNRELATED	= -7,	/* only the neighbours, or its name, speak for it */

	TP_BONUS_KIN		= 14,	/* the most that a name like the function's earns */
	TP_BONUS_SIZE		= 5,	/* the allocation or variable has its size */
	TP_BONUS_ANY_KIN	= 3,	/* the most, if other names are more alike */
	TP_BONUS_NEARBY		= 3,	/* a neighbouring function uses it */
	TP_BONUS_CLOSE		= 2,	/* more, if that is one of the next few */
	TP_BONUS_BASE		= 2,	/* other structs are derived from it */
	TP_PENALTY_BYTES	= 6,	/* a char * is most likely just a string */

	TP_MINIMUM_SCORE	= 8,
	TP_MINIMUM_UNRELATED	= 10,	/* if nothing but its shape ties it to the origin */
	TP_MINIMUM_EXTRA_HEADER	= 2,	/* more in a buffer, where any header may lie */
	TP_MINIMUM_MARGIN	= 4,
	TP_CONVINCING_SCORE	= 14,	/* enough to stop looking, and to tell others */
};

#define TP_MAX_CANDIDATES	12

struct tp_candidate {
	struct tp_typing typing;
	int score;
};

/**
 * struct tp_ranking - the candidates for one origin
 * @inference: the function's
 * @origin: the origin
 * @info: the origin's
 * @known: what all candidates build on, and so earns none of them anything
 * @kin: the records that are named like the function or the variable, or NULL
 * @room: the most bytes that the object can have, if it starts at the origin; else 0
 * @leader: the best candidate so far, even if it falls short
 * @count: number of @candidates
 * @candidates: those that are near enough to the minimum to matter
 */
struct tp_ranking {
	struct tp_inference *inference;
	const struct tp_origin *origin;
	const struct tp_origin_info *info;
	struct tp_typing known;
	const struct tp_kin *kin;
	u32 room;
	struct tp_candidate leader;
	u32 count;
	struct tp_candidate candidates[TP_MAX_CANDIDATES];
};

/* ranking.c */
void tp_ranking_begin(struct tp_ranking *ranking, struct tp_inference *inference, u16 origin);
void tp_ranking_enter(struct tp_ranking *ranking, struct tp_typing typing, int trust);
struct tp_typing tp_ranking_winner(const struct tp_ranking *ranking);
/* What its name earns a candidate. */
int tp_ranking_kinship(const struct tp_ranking *ranking, u32 type);
/* An allocator is told the size of the object; a variable has it. */
bool tp_ranking_has_size(const struct tp_ranking *ranking, struct tp_target target);

/* reported.c: enter what other functions report on the key of a value, the origin plus @offset. */
void tp_enter_reported(struct tp_ranking *ranking, const struct tp_tie *tie, s32 offset);

/* named.c: enter what the name of an argument, or of its function, suggests. */
void tp_enter_for_argument(struct tp_ranking *ranking);
/* Set @ranking->kin, and enter the type that a variable is named after. */
void tp_enter_named(struct tp_ranking *ranking);

/* suggest.c: enter what this function and the fact table suggest. */
void tp_enter_suggested(struct tp_ranking *ranking);

/* search.c: enter the types that could hold @ranking->known, or any if none is. */
void tp_enter_searched(struct tp_ranking *ranking);
/* Enter @typing, with what its being used nearby earns, if it explains every access. */
bool tp_enter_whole(struct tp_ranking *ranking, struct tp_typing typing, int trust);

#endif
