/* SPDX-License-Identifier: GPL-2.0 */
/* The "touch" records: what the code of hot functions accesses, whether sampled or not. */
#ifndef TYPEPROF_USER_PROFILE_TOUCHES_H
#define TYPEPROF_USER_PROFILE_TOUCHES_H

#include "profile/profile.h"

/* @type is named as in struct tp_type, and @offset is in it. */
struct tp_touch {
	const char *function;
	const char *type;
	u32 offset;
	bool writes;
};

/* Add it to the last recording, and so to a file that is saved.  Its names are printable. */
void tp_add_touch(struct tp_profile *profile, const struct tp_touch *touch);
/* The struct tp_touch of all recordings, with interned names. */
GArray *tp_read_touches(struct tp_profile *profile);

#endif
