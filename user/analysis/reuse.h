/* SPDX-License-Identifier: GPL-2.0 */
/* Frees are not traced.  These are the signs that an address keeps getting new objects. */
#ifndef TYPEPROF_USER_ANALYSIS_REUSE_H
#define TYPEPROF_USER_ANALYSIS_REUSE_H

#include "analysis/concurrent.h"

/* A long-lived object meets the allocator only once. */
#define TP_MAX_REUSE_SAMPLES	1

/* Whether @function, which may be NULL, hands out memory or takes it back. */
bool tp_is_allocator(const char *function);

/* How many samples of @line show the allocator linking or clearing it, without a name and with. */
guint tp_count_reuse(const GPtrArray *line);
guint tp_count_named_links(const GPtrArray *line);

/* Set @rebuilt in each struct tp_concurrent of @found.  @lines are all of its recording's. */
void tp_mark_rebuilt(const GPtrArray *found, const GPtrArray *lines);

#endif
