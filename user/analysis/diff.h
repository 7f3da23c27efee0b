/* SPDX-License-Identifier: GPL-2.0 */
/* Two profiles side by side.  Names pair things up, so offsets may differ. */
#ifndef TYPEPROF_USER_ANALYSIS_DIFF_H
#define TYPEPROF_USER_ANALYSIS_DIFF_H

#include "analysis/report.h"

/* A change of fewer standard errors than this is noise.  A diff makes many comparisons. */
#define TP_NOISE_LIMIT	3

enum tp_presence {
	TP_UNKNOWN,		/* not sampled, and the profile has no layout to look in */
	TP_ABSENT,
	TP_PRESENT,
};

/**
 * struct tp_diff_side - a type or a member in one of the profiles
 * @presence: whether it exists; @offset and @size are valid only then
 * @offset: of a member
 * @size: in bytes
 * @counts: its samples
 * @share: its part of the profile's attributed weight
 */
struct tp_diff_side {
	enum tp_presence presence;
	u32 offset;
	u32 size;
	struct tp_counts counts;
	double share;
};

/**
 * struct tp_change - a type or a member in both profiles
 * @type: the name of the type
 * @member: the name of the member, or NULL
 * @label: what to call it in a list
 * @old: in the old profile
 * @new: in the new one
 * @is_noise: sampling alone could explain the change of share
 */
struct tp_change {
	const char *type;
	const char *member;
	char *label;
	struct tp_diff_side old;
	struct tp_diff_side new;
	bool is_noise;
};

/* Arrays of struct tp_change: those beyond noise first, and the largest first. */
struct tp_diff {
	GPtrArray *types;
	GPtrArray *members;
};

void tp_diff_init(struct tp_diff *diff, const struct tp_report *report);
void tp_diff_release(struct tp_diff *diff);

static inline bool tp_change_moved(const struct tp_change *change)
{
	return change->old.presence == TP_PRESENT && change->new.presence == TP_PRESENT &&
	       change->old.offset != change->new.offset;
}

#endif
