// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: verdict PROFILE [one-core]
 *
 * Print what --check would make of a profile, so that tests can make up a machine's.
 */
#include "check/check.h"
#include "profile/file.h"

int main(int argc, char **argv)
{
	static const char *const outcomes[] = { "right", "wrong", "unknown" };
	struct tp_profile *profile = tp_profile_new();
	struct tp_verdict verdict;

	if (argc < 2 || !tp_read_file(profile, argv[1], NULL, NULL))
		return 1;
	tp_profile_finish(profile, TP_SORT_WEIGHT);
	verdict = tp_verdict_of(profile, argc == 2);
	printf("%s %llu %s %s\n", outcomes[verdict.outcome], verdict.samples, verdict.address,
	       verdict.why ?: "");
	g_free(verdict.why);
	tp_profile_free(profile);
	return 0;
}
