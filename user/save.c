// SPDX-License-Identifier: GPL-2.0
#include <unistd.h>

#include "base/output.h"
#include "profile/file.h"
#include "save.h"

bool tp_save(const struct tp_profile *profile, const char *path)
{
	g_autoptr(GString) text = tp_profile_text(profile);

	if (text->len > TP_FILE_LIMIT) {
		tp_warn("cannot write %s: the limit for a profile is %d MiB", path,
			TP_FILE_LIMIT_MIB);
		return false;
	}
	if (!tp_write_file(path, text))
		return false;
	if (isatty(STDERR_FILENO))
		tp_warn("saved %llu samples in %s", profile->total.samples, path);
	return true;
}

bool tp_rescue(const struct tp_profile *profile)
{
	/* The last two are in memory, so they have room when every disk is full. */
	const char *const directories[] = { g_get_tmp_dir(), "/var/tmp", "/run", "/dev/shm" };
	g_autoptr(GString) text = tp_profile_text(profile);

	for (size_t i = 0; i < G_N_ELEMENTS(directories) && text->len <= TP_FILE_LIMIT; i++) {
		g_autofree char *path = tp_write_new_file(directories[i], "typeprof-XXXXXX.tp", text);

		if (path) {
			tp_warn("the recording is saved in %s instead; move it before a reboot", path);
			return true;
		}
	}
	return false;
}
