/* SPDX-License-Identifier: GPL-2.0 */
/* Configurations and their plans, part by part.  Context: process. */
#ifndef TYPEPROF_SAMPLE_PARTS_H
#define TYPEPROF_SAMPLE_PARTS_H

#include "sample/config.h"
#include "sample/session.h"

/* A configuration with its plan, which owns its filter's references. */
struct tp_setup {
	struct tp_config config;
	struct tp_plan plan;
};

/* @parts is a mask of TP_CONFIG_*.  The second moves the references of @to along. */
void tp_config_copy(struct tp_config *to, const struct tp_config *from, unsigned int parts);
void tp_plan_copy(struct tp_plan *to, const struct tp_plan *from, unsigned int parts);

/* Whether samples of the one may be added to counts of the other. */
bool tp_counts_the_same(const struct tp_config *a, const struct tp_plan *plan_a,
			const struct tp_config *b, const struct tp_plan *plan_b);

#endif
