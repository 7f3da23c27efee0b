/* SPDX-License-Identifier: GPL-2.0 */
/* From a type's samples and conflicts to a better order for its members. */
#ifndef TYPEPROF_USER_SUGGEST_SUGGEST_H
#define TYPEPROF_USER_SUGGEST_SUGGEST_H

#include "analysis/sharing.h"
#include "suggest/reorder.h"

/**
 * struct tp_suggestion - what to do about one type
 * @refusal: why there is no suggestion, as a sentence; if set, the rest is not
 * @groups: the type
 * @order: its proposed layout
 * @source: that layout as C
 * @notes: sentences on what to check before adopting it
 */
struct tp_suggestion {
	char *refusal;
	struct tp_groups *groups;
	struct tp_order *order;
	char *source;
	GPtrArray *notes;
};

/* @type is from tp_select_types(), and @contended from tp_find_contended(). */
void tp_suggest(struct tp_suggestion *suggestion, const struct tp_type *type,
		const GPtrArray *contended, bool standalone);
void tp_suggestion_release(struct tp_suggestion *suggestion);

/* Whether the proposed layout is better than the present one. */
bool tp_suggestion_gains(const struct tp_suggestion *suggestion);

#endif
