/* SPDX-License-Identifier: GPL-2.0 */
/* Lay out an order of the groups as a compiler would, and judge the result. */
#ifndef TYPEPROF_USER_SUGGEST_TRIAL_H
#define TYPEPROF_USER_SUGGEST_TRIAL_H

#include "suggest/order.h"
#include "suggest/pairs.h"

/* What each member that moves has to gain, where all measured conflicts make 1. */
#define TP_MOVE_COST	0.03

/* A group, by its index, in an order that is being tried. */
struct tp_slot {
	guint16 group;
	bool moved;
	bool starts_line;
};

/**
 * struct tp_verdict - how good an order is
 * @score: the lower the better
 * @harm: the part of that which is false sharing, measured or likely
 * @measured: the part of that which was measured
 * @faults: how many rules it breaks that a further move might mend
 * @size: of the struct
 */
struct tp_verdict {
	double score;
	double harm;
	double measured;
	u32 faults;
	u32 size;
};

struct tp_trial;

struct tp_trial *tp_trial_new(const struct tp_groups *groups, const struct tp_usage *usage,
			      u32 max_size);
void tp_trial_free(struct tp_trial *trial);

/*
 * False if a member has left its region, or if the score cannot be below @bound.
 * @blame is NULL, or has a number for each group and one more for what is outside the struct.
 * Each one's part in the harm is added to it.
 */
bool tp_try(struct tp_trial *trial, const struct tp_slot *slots, double bound,
	    struct tp_verdict *verdict, double *blame);
/* The offset of a group in the order that was tried last. */
u32 tp_trial_offset(const struct tp_trial *trial, u32 group);

#endif
