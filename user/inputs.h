/* SPDX-License-Identifier: GPL-2.0 */
/* From files to profiles and reports.  These functions die of a file that they cannot read. */
#ifndef TYPEPROF_USER_INPUTS_H
#define TYPEPROF_USER_INPUTS_H

#include "options.h"

static inline bool tp_is_live(const struct tp_options *options)
{
	return !options->inputs->len && !options->diff;
}

/*
 * The sum of the inputs, or the module's profile: all of it, or with a @baseline what is
 * new.  A recording that is there twice counts once, with a warning.
 */
struct tp_profile *tp_read_profile(const struct tp_options *options, struct tp_baseline *baseline);

/* One side of --diff, which owns its profiles and its runs. */
void tp_read_side(struct tp_report *report, const struct tp_options *options, bool is_new);
void tp_release_side(struct tp_report *report);

/* What a page calls the recording: its files, its command or the module. */
char *tp_name_inputs(const struct tp_options *options);

#endif
