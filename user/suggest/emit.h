/* SPDX-License-Identifier: GPL-2.0 */
/* A proposed layout as C source. */
#ifndef TYPEPROF_USER_SUGGEST_EMIT_H
#define TYPEPROF_USER_SUGGEST_EMIT_H

#include "suggest/reorder.h"

/*
 * The definition of the reordered struct; with @standalone, after those of the
 * types that it needs.  NULL if the BTF cannot be written as C.
 */
char *tp_declare(const struct tp_order *order, bool standalone);

const char *tp_heat_name(enum tp_heat heat);

#endif
