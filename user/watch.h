/* SPDX-License-Identifier: GPL-2.0 */
/* --watch: sample until a type's hottest object shows, and then watch a member of it. */
#ifndef TYPEPROF_USER_WATCH_H
#define TYPEPROF_USER_WATCH_H

#include "record/record.h"

/*
 * As tp_record(), for a @target of "TYPE.MEMBER[:w]".  Sets @choice to a sentence that
 * says which object that was.  Dies if it found none.
 */
bool tp_record_hottest(const struct tp_record_options *options, const char *target, char **choice);

#endif
