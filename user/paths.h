/* SPDX-License-Identifier: GPL-2.0 */
/* The files that a command line names. */
#ifndef TYPEPROF_USER_PATHS_H
#define TYPEPROF_USER_PATHS_H

#include "options.h"

/*
 * Die if an output cannot be written, or would destroy an input or another output.
 * This comes before any work, so that a mistyped path does not cost a recording.
 */
void tp_check_paths(const struct tp_options *options);

#endif
