// SPDX-License-Identifier: GPL-2.0
#include "tap.h"

static int tests, failures;

bool tap_ok(bool passed, const char *format, ...)
{
	va_list args;

	failures += !passed;
	printf("%s %d - ", passed ? "ok" : "not ok", ++tests);
	va_start(args, format);
	vprintf(format, args);
	va_end(args);
	putchar('\n');
	fflush(stdout);
	return passed;
}

bool tap_number(s64 got, s64 expected, const char *description)
{
	if (tap_ok(got == expected, "%s", description))
		return true;
	printf("#      got: %lld\n# expected: %lld\n", got, expected);
	return false;
}

bool tap_text(const char *got, const char *expected, const char *description)
{
	if (tap_ok(got && !strcmp(got, expected), "%s", description))
		return true;
	printf("#      got: %s\n# expected: %s\n", got ?: "nothing", expected);
	return false;
}

int tap_finish(void)
{
	printf("1..%d\n", tests);
	return !!failures;
}
