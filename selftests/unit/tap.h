/* SPDX-License-Identifier: GPL-2.0 */
/* Test results in the Test Anything Protocol. */
#ifndef TYPEPROF_UNIT_TAP_H
#define TYPEPROF_UNIT_TAP_H

#include "host-kernel.h"

/* Each returns whether the test passed. */
__printf(2, 3) bool tap_ok(bool passed, const char *format, ...);
bool tap_number(s64 got, s64 expected, const char *description);
bool tap_text(const char *got, const char *expected, const char *description);

/* Print the plan, and return the program's exit status. */
int tap_finish(void);

#endif
