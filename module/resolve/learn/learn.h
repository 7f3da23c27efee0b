/* SPDX-License-Identifier: GPL-2.0 */
/* The driver, which takes all the functions of a unit through the analysis. */
#ifndef TYPEPROF_RESOLVE_LEARN_H
#define TYPEPROF_RESOLVE_LEARN_H

#include "resolve/answer/answer.h"

/*
 * Learning across functions.  tp_learn_begin() must follow tp_unit_seal() before
 * any question about the unit, and vmlinux must begin before any module.
 * Questions may be asked between steps; the answers improve until
 * tp_learn_step() returns 0.  It returns 1 while there is more, or -ENOMEM,
 * after which the unit stays usable.  Modules build on what vmlinux has
 * learned, so finish that first.  tp_learn_end() precedes tp_unit_destroy(),
 * and does nothing if learning never began or failed to.
 */
int tp_learn_begin(struct tp_unit *unit);
int tp_learn_step(struct tp_resolver *resolver, struct tp_unit *unit);
unsigned int tp_learn_percent(const struct tp_unit *unit);
void tp_learn_end(struct tp_resolver *resolver, struct tp_unit *unit);

#endif
