/* SPDX-License-Identifier: GPL-2.0 */
/* Two profiles side by side.  Names pair things up, so offsets may differ. */
#ifndef TYPEPROF_USER_ANALYSIS_DIFF_H
#define TYPEPROF_USER_ANALYSIS_DIFF_H

#include "analysis/rate.h"

enum tp_presence {
	TP_NOT_KNOWN,		/* not sampled, and the profile has no layout to look in */
	TP_ABSENT,
	TP_PRESENT,
};

/**
 * struct tp_diff_side - a type or a member in one of the profiles
 * @presence: whether it exists; @offset and @size are valid only then
 * @offset: of a member
 * @size: in bytes
 * @type: the type, or that of the member; NULL if the profile does not have it
 * @counts: its samples
 * @share: its part of the profile's attributed weight
 */
struct tp_diff_side {
	enum tp_presence presence;
	u32 offset;
	u32 size;
	const struct tp_type *type;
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
 * @is_noise: chance could explain the change of share
 * @rate: of its weight
 */
struct tp_change {
	const char *type;
	const char *member;
	char *label;
	struct tp_diff_side old;
	struct tp_diff_side new;
	bool is_noise;
	struct tp_rate rate;
};

/**
 * struct tp_diff - two profiles
 * @types: struct tp_change: by their shares, those beyond noise first and the largest first
 * @members: likewise
 * @total: the rate of all samples
 * @attributed: and of those that ended in data
 */
struct tp_diff {
	GPtrArray *types;
	GPtrArray *members;
	struct tp_rate total;
	struct tp_rate attributed;
};

void tp_diff_init(struct tp_diff *diff, struct tp_report *report);
void tp_diff_release(struct tp_diff *diff);

/* A new array of those of @changes that have samples, in the order of their rates. */
GPtrArray *tp_changes_by_rate(const GPtrArray *changes);

/* Sentences about what makes the two sides unfit to compare. */
GPtrArray *tp_diff_warnings(struct tp_report *report, bool of_conflicts);

static inline bool tp_change_moved(const struct tp_change *change)
{
	return change->old.presence == TP_PRESENT && change->new.presence == TP_PRESENT &&
	       change->old.offset != change->new.offset;
}

#endif
