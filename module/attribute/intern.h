/* SPDX-License-Identifier: GPL-2.0 */
/*
 * One lasting copy of each distinct string or record.  Equal contents give the
 * same pointer, so records are compared and grouped by address, and names
 * outlive the modules that they came from.
 *
 * Context: the worker, but for init and exit.
 */
#ifndef TYPEPROF_ATTRIBUTE_INTERN_H
#define TYPEPROF_ATTRIBUTE_INTERN_H

#include <linux/types.h>

size_t tp_intern_bytes_per_site(void);
int tp_intern_init(unsigned int max_sites);
void tp_intern_exit(void);

/* Forget everything. */
void tp_intern_reset(void);

/* @data must have no uninitialised padding.  Returns NULL if out of memory. */
const void *tp_intern(const void *data, size_t size);

/* Returns NULL for an absent or empty string too. */
const char *tp_intern_string(const char *string);

/* Whether memory ran out since this was last asked. */
bool tp_intern_failed(void);

/* Each copy has its own number below tp_intern_count(). */
u32 tp_intern_id(const void *copy);
u32 tp_intern_count(void);

#endif
