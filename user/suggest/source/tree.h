/* SPDX-License-Identifier: GPL-2.0 */
/* What a source tree says about one struct. */
#ifndef TYPEPROF_USER_SUGGEST_SOURCE_TREE_H
#define TYPEPROF_USER_SUGGEST_SOURCE_TREE_H

#include "suggest/align.h"
#include "suggest/source/tokens.h"

enum tp_demand_kind {
	TP_DEMAND_BOUND,	/* a range starts or ends at the member */
	TP_DEMAND_ONWARDS,	/* a range of unknown length starts at it */
	TP_DEMAND_OFFSET,	/* its offset is asserted */
	TP_DEMAND_SIZE,		/* the struct's size is */
	TP_DEMAND_ALL,		/* nothing may move */
};

/* What some code relies on.  @member is NULL for the last two kinds; @reason is a clause. */
struct tp_demand {
	enum tp_demand_kind kind;
	char *member;
	char *reason;
};

/* A definition of a struct of the right name.  @open is its brace. */
struct tp_candidate {
	struct tp_c_source *file;
	const struct tp_token *open;
};

/**
 * struct tp_findings - the result of a search
 * @name: the tag or the typedef; borrowed
 * @is_typedef: which of the two
 * @embedded: a header makes it a member of another struct
 * @candidates: of struct tp_candidate
 * @demands: of struct tp_demand
 * @declared: for tp_alignments_new(): the struct itself and the types in it
 */
struct tp_findings {
	const char *name;
	bool is_typedef;
	bool embedded;
	GArray *candidates;
	GArray *demands;
	GHashTable *declared;
};

/* Read all C under @directory for the type @id. */
struct tp_findings *tp_search_tree(const char *directory, const struct btf *btf, u32 id);
void tp_findings_free(struct tp_findings *findings);

/* idioms.c: add the definitions and the demands of one file. */
void tp_find_idioms(struct tp_findings *findings, struct tp_c_source *file);

#endif
