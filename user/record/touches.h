/* SPDX-License-Identifier: GPL-2.0 */
#ifndef TYPEPROF_USER_RECORD_TOUCHES_H
#define TYPEPROF_USER_RECORD_TOUCHES_H

#include "profile/profile.h"

/*
 * Ask the module what each of @functions, struct tp_site, touches, and add that to
 * @profile.  If it does not answer, as under lockdown, the profile goes without.
 */
void tp_record_touches(struct tp_profile *profile, const GPtrArray *functions);

#endif
