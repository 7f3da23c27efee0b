/* SPDX-License-Identifier: GPL-2.0 */
/* Reading and saving the text of Documentation/profile-format.rst. */
#ifndef TYPEPROF_USER_PROFILE_FILE_H
#define TYPEPROF_USER_PROFILE_FILE_H

#include "profile/profile.h"

#define TP_FORMAT_MAGIC		"typeprof-profile"
#define TP_FORMAT_VERSION	1
#define TP_FILE_LIMIT_MIB	256
#define TP_FILE_LIMIT		((size_t)TP_FILE_LIMIT_MIB << 20)

/* The BTF of @unit, for a profile that has no layouts, or NULL.  @vmlinux may be NULL. */
typedef const struct btf *(*tp_btf_finder)(const struct tp_unit *unit,
					   const struct tp_unit *vmlinux);

/*
 * Add the recordings in @text, which is overwritten, to @profile.  @finder may
 * be NULL.  After a failure @profile can only be freed.
 */
bool tp_read_text(struct tp_profile *profile, GString *text, tp_btf_finder finder,
		  GError **error);
/* Likewise for a file, which may be gzipped; "-" is the standard input. */
bool tp_read_file(struct tp_profile *profile, const char *path, tp_btf_finder finder,
		  GError **error);

/* A record with single spaces between its fields, and its place in the file. */
struct tp_file_line {
	const char *text;
	u32 number;
};

/* The step below those: add the recording that these records make up. */
bool tp_read_recording(struct tp_profile *profile, const struct tp_file_line *lines, size_t count,
		       tp_btf_finder finder, GError **error);

/* The content of a saved file. */
GString *tp_profile_text(const struct tp_profile *profile);

#endif
