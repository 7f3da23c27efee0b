/* SPDX-License-Identifier: GPL-2.0 */
/* Recording for --duration or while a command runs. */
#ifndef TYPEPROF_USER_RECORD_RECORD_H
#define TYPEPROF_USER_RECORD_RECORD_H

#include "options.h"

/*
 * Leaves the module stopped, with the recording as its counts, until
 * tp_record_end().  False if the command failed by itself.
 */
bool tp_record(const struct tp_options *options);
void tp_record_end(void);

#endif
