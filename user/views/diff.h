/* SPDX-License-Identifier: GPL-2.0 */
/* The words and figures of a diff, which its text and its page share.  Strings are new. */
#ifndef TYPEPROF_USER_VIEWS_DIFF_H
#define TYPEPROF_USER_VIEWS_DIFF_H

#include "analysis/conflict-diff.h"
#include "analysis/diff.h"
#include "views/view.h"

/* A rate in columns, such as "4.31M", "950k", "-78%" and "+-21%". */
struct tp_rate_text {
	char old[16];
	char new[16];
	char change[16];
	char margin[16];
};

struct tp_rate_text tp_format_rate(const struct tp_rate *rate);
/* What the rates are in, and what their margins cover. */
char *tp_explain_rates(struct tp_report *report);
char *tp_explain_shares(struct tp_report *report);
/* A member's offset or a type's size, as "8" or "8 -> 0". */
char *tp_describe_place(const struct tp_change *change);

/* How many went, stayed and came. */
char *tp_sum_up_conflicts(const GPtrArray *changes);
/* "file.f_count against file.f_mode" */
char *tp_conflict_label(const struct tp_conflict *conflict);
/* Likewise, after "false: " or another kind. */
char *tp_conflict_title(const struct tp_conflict *conflict);
/* The evidence: "43 -> 0 samples, in 3/3 -> 0/3 runs". */
char *tp_describe_evidence(const struct tp_conflict_change *change);

void tp_put_rate_heading(const char *things);
void tp_put_rate(const struct tp_rate *rate, const char *label);
json_t *tp_rate_json(const struct tp_rate *rate);

#endif
