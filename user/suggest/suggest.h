/* SPDX-License-Identifier: GPL-2.0 */
/* From a type's samples and conflicts to a better order for its members. */
#ifndef TYPEPROF_USER_SUGGEST_SUGGEST_H
#define TYPEPROF_USER_SUGGEST_SUGGEST_H

#include "analysis/sharing.h"
#include "suggest/reorder.h"

/**
 * struct tp_advice - what to do about one type
 * @refusal: why there is no advice, as a sentence; if set, the rest is not
 * @blocks: the type
 * @order: its proposed layout
 * @source: that layout as C
 * @notes: sentences on what to check before adopting it
 */
struct tp_advice {
	char *refusal;
	struct tp_blocks *blocks;
	struct tp_order *order;
	char *source;
	GPtrArray *notes;
};

/* @type is from tp_select_types(), and @contended from tp_find_contended(). */
void tp_advise(struct tp_advice *advice, const struct tp_type *type, const GPtrArray *contended,
	       bool standalone);
void tp_advice_release(struct tp_advice *advice);

/* Whether the proposed layout is better than the present one. */
bool tp_advice_gains(const struct tp_advice *advice);

#endif
