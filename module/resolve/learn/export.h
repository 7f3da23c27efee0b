/* SPDX-License-Identifier: GPL-2.0 */
/* What one function tells the others. */
#ifndef TYPEPROF_RESOLVE_EXPORT_H
#define TYPEPROF_RESOLVE_EXPORT_H

#include "resolve/infer/infer.h"

/* Add what inference found to the fact table.  Returns 0 or -ENOMEM. */
int tp_export_facts(struct tp_inference *inference);

/* parameters.c: note whether the function or its callees have lost any.  0 or -ENOMEM. */
int tp_check_parameters(struct tp_inference *inference);

#endif
