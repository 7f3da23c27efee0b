/* SPDX-License-Identifier: GPL-2.0 */
/* A unit's machine code and symbols, from its ELF file or from the running kernel. */
#ifndef TYPEPROF_USER_PROFILE_CODE_H
#define TYPEPROF_USER_PROFILE_CODE_H

#include "profile/profile.h"

struct tp_code;

/* NULL, with @error set, if neither source has the build ID of @unit. */
struct tp_code *tp_code_open(const struct tp_profile *profile, const struct tp_unit *unit,
			     GError **error);
void tp_code_close(struct tp_code *code);

/* The bytes of @function, and in @address where they are.  Nothing may print that. */
GBytes *tp_code_read(const struct tp_code *code, const char *function, u64 *address,
		     GError **error);

/* "symbol" or "symbol+0xOFFSET", or NULL if @address is in none. */
char *tp_code_name(const struct tp_code *code, u64 address);

#endif
