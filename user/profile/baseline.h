/* SPDX-License-Identifier: GPL-2.0 */
/* What earlier reads of a growing profile had, so that the next one yields only what is new. */
#ifndef TYPEPROF_USER_PROFILE_BASELINE_H
#define TYPEPROF_USER_PROFILE_BASELINE_H

#include "profile/counts.h"

struct tp_baseline;

struct tp_baseline *tp_baseline_new(void);
void tp_baseline_free(struct tp_baseline *baseline);

/* Start on the next read.  If @recording differs from the last one's, all of it is new. */
void tp_baseline_advance(struct tp_baseline *baseline, const char *recording);

/* Take off @counts what the last read had under @key.  Records may share a key. */
void tp_baseline_subtract(struct tp_baseline *baseline, const char *key, struct tp_counts *counts);

/* Whether a sample at @time came after all those of the last read. */
bool tp_baseline_is_new(struct tp_baseline *baseline, u64 time);

#endif
