/* SPDX-License-Identifier: GPL-2.0 */
/* Whether CPUs used a cache line at the same time, judged from sparse samples. */
#ifndef TYPEPROF_USER_ANALYSIS_OVERLAP_H
#define TYPEPROF_USER_ANALYSIS_OVERLAP_H

#include "profile/touch.h"

/*
 * The lines of @line_size bytes that CPUs used concurrently.  Each is an array
 * of those of its @touches, in time order, that another CPU's use overlapped.
 * @by_timer says that samples came at a steady rate, even from an idle CPU.
 */
GPtrArray *tp_concurrent_lines(const GArray *touches, u32 line_size, bool by_timer);

#endif
