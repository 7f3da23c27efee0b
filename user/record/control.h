/* SPDX-License-Identifier: GPL-2.0 */
/* What the files of record/ share. */
#ifndef TYPEPROF_USER_RECORD_CONTROL_H
#define TYPEPROF_USER_RECORD_CONTROL_H

#include "record/record.h"

/* Set the module up, not yet sampling.  Any exit from here on restores it. */
void tp_prepare_module(const struct tp_record_options *options);
void tp_restore_module(void);

/* Each ends the program if it can tell that the recording would fail.  They change nothing. */
void tp_check_command(const char *name);
void tp_check_process(const char *pid);

#endif
