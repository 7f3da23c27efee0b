/* SPDX-License-Identifier: GPL-2.0 */
/* Changing the module for a recording, and changing it back. */
#ifndef TYPEPROF_USER_RECORD_CONTROL_H
#define TYPEPROF_USER_RECORD_CONTROL_H

#include "options.h"

/*
 * Become the only recorder, load the module if need be and set it up as
 * @options say, not yet sampling.  Any exit from here on restores it.
 */
void tp_control_begin(const struct tp_options *options);
/* Zero the counts and sample. */
void tp_control_start(void);
void tp_control_stop(void);
void tp_control_restore(void);

#endif
