/* SPDX-License-Identifier: GPL-2.0 */
/* What it costs if two members have a line in common. */
#ifndef TYPEPROF_USER_SUGGEST_PAIRS_H
#define TYPEPROF_USER_SUGGEST_PAIRS_H

#include "suggest/usage.h"

/**
 * struct tp_pair_cost - the cost of two uses in one line
 * @cost: where all measured conflicts make 1; below 0 if they are better together
 * @measured: @cost is that of a measured conflict
 * @forbidden: they are apart now, and together they would be a new conflict
 */
struct tp_pair_cost {
	float cost;
	bool measured;
	bool forbidden;
};

/* A symmetric matrix with a row for each use.  Free it with g_free(). */
struct tp_pair_cost *tp_pair_costs(const struct tp_usage *usage);

#endif
