/* SPDX-License-Identifier: GPL-2.0 */
/* A report as the stacks that other viewers take, with the data as their last two frames. */
#ifndef TYPEPROF_USER_ANALYSIS_STACKS_H
#define TYPEPROF_USER_ANALYSIS_STACKS_H

#include "analysis/report.h"

/* @frames are strings, innermost first: the member, its type and then the functions. */
typedef void tp_stack_visitor(void *context, const GPtrArray *frames,
			      const struct tp_counts *counts);

/* Without call paths, a stack has only the function that made the access. */
void tp_visit_stacks(const struct tp_report *report, tp_stack_visitor *visit, void *context);

#endif
