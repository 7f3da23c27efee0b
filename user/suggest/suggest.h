/* SPDX-License-Identifier: GPL-2.0 */
/* From a type's samples and conflicts to a better order for its members. */
#ifndef TYPEPROF_USER_SUGGEST_SUGGEST_H
#define TYPEPROF_USER_SUGGEST_SUGGEST_H

#include "analysis/report.h"
#include "suggest/source/definition.h"

/**
 * struct tp_suggestion - what to do about one type
 * @type: borrowed
 * @refusal: why there is no suggestion, as a sentence; if set, the rest may not be
 * @usage: what the profile says
 * @findings: what the source tree says, or NULL
 * @fields: the type
 * @definition: its text in that tree, or NULL
 * @not_in_source: why that is NULL although there is a tree, as a sentence
 * @groups: the units that can move
 * @order: their proposed layout
 * @source: that layout as C
 * @moves: a sentence for each move
 * @shift: a sentence on how they help, if they do so by shifting other members; else NULL
 * @notes: sentences on what stays, and on what to check before adopting it
 * @patch: with --patch, a message and a diff, if there are moves
 * @unsure: why @patch has only words and no diff, as a clause, or NULL
 */
struct tp_suggestion {
	const struct tp_type *type;
	char *refusal;
	struct tp_usage usage;
	struct tp_findings *findings;
	struct tp_fields *fields;
	struct tp_definition *definition;
	char *not_in_source;
	struct tp_groups *groups;
	struct tp_order *order;
	char *source;
	GPtrArray *moves;
	char *shift;
	GPtrArray *notes;
	char *patch;
	const char *unsure;
};

/* @type is from tp_select_types(), and @contended from tp_find_contended(). */
void tp_suggest(struct tp_suggestion *suggestion, struct tp_profile *profile, struct tp_type *type,
		const GPtrArray *contended, const struct tp_report_options *options);
void tp_suggestion_release(struct tp_suggestion *suggestion);

/* Whether the proposed layout is better than the present one. */
bool tp_suggestion_gains(const struct tp_suggestion *suggestion);
/* The share of the measured false sharing that it removes. */
double tp_predicted_gain(const struct tp_suggestion *suggestion);

/* notes.c: fill in @moves, @shift and @notes. */
void tp_explain(struct tp_suggestion *suggestion);
/* message.c: fill in @patch and @unsure.  It needs @definition. */
void tp_write_patch(struct tp_suggestion *suggestion, const struct tp_profile *profile);

#endif
