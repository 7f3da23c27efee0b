/* SPDX-License-Identifier: GPL-2.0 */
/* Getting a profile onto a disk.  Each says on stderr what the user must know. */
#ifndef TYPEPROF_USER_SAVE_H
#define TYPEPROF_USER_SAVE_H

#include "profile/profile.h"

bool tp_save(const struct tp_profile *profile, const char *path);
/* For a recording whose output has failed: save it wherever there is room. */
bool tp_rescue(const struct tp_profile *profile);

#endif
