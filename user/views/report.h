/* SPDX-License-Identifier: GPL-2.0 */
/* From a profile and the options to the output. */
#ifndef TYPEPROF_USER_VIEWS_REPORT_H
#define TYPEPROF_USER_VIEWS_REPORT_H

#include "views/view.h"

/* Choose the types that the options ask for; there may be none. */
void tp_report_init(struct tp_report *report, const struct tp_options *options,
		    struct tp_profile *profile);
void tp_report_release(struct tp_report *report);

/* All the views that the options ask for, as text or JSON, on stdout. */
void tp_report_print(const struct tp_report *report);

#endif
