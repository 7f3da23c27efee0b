/* SPDX-License-Identifier: GPL-2.0 */
/* --resolve: ask the module what the instructions named on stdin touch. */
#ifndef TYPEPROF_USER_RECORD_RESOLVE_H
#define TYPEPROF_USER_RECORD_RESOLVE_H

#include "options.h"

void tp_resolve_locations(const struct tp_options *options);

#endif
