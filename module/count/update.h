/* SPDX-License-Identifier: GPL-2.0 */
/* Keeping the findings up with new samples, new knowledge and modules. */
#ifndef TYPEPROF_COUNT_UPDATE_H
#define TYPEPROF_COUNT_UPDATE_H

#include <linux/types.h>

/* Context: process. */
size_t tp_update_bytes_per_site(void);
int tp_update_init(void);
void tp_update_exit(void);

/* The handler needs advice.  Context: NMI, or with interrupts off. */
void tp_update_soon(void);

/*
 * Keeps resets and other updates out while the analysis lock, which nests
 * inside it, is dropped.  Context: process.
 */
void tp_update_lock(void);
void tp_update_unlock(void);
void tp_update_assert_locked(void);

/*
 * Judge every tally added so far, and with @refine, give it its final finding.
 * Context: both locks are held; the analysis lock may be dropped meanwhile.
 */
void tp_update(bool refine);

/* The table has been cleared.  Context: both locks are held. */
void tp_update_restart(void);

#endif
