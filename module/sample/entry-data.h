/* SPDX-License-Identifier: GPL-2.0 */
/* The memory that must not be watched, because the kernel's entry code uses it. */
#ifndef TYPEPROF_SAMPLE_ENTRY_DATA_H
#define TYPEPROF_SAMPLE_ENTRY_DATA_H

#include <linux/types.h>

/*
 * Returns NULL, or why a watch on this range could hang the machine.  With @percpu
 * the range is one CPU's copy of a per-CPU variable.  Context: process.
 */
const char *tp_entry_data_check(unsigned long start, size_t length, bool percpu);

#endif
