/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What the code says about a sampled instruction.
 *
 * Context: process, with the analysis lock held.
 */
#ifndef TYPEPROF_COUNT_JUDGE_H
#define TYPEPROF_COUNT_JUDGE_H

#include "../live/image.h"
#include "table.h"

/* Set the site's verdict, and tell the handler what to gather from now on. */
void tp_judge_site(struct tp_site *site);

/* The verdict on the "call *mem" that returns to @return_address. */
struct tp_verdict tp_judge_call(unsigned long return_address);

/*
 * As tp_image_load_at().  An image that has been sampled will be again, so the
 * handler gets its survey.
 */
const struct tp_image *tp_sampled_image(unsigned long address);

#endif
