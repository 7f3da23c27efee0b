/* SPDX-License-Identifier: GPL-2.0 */
/* Keeping the findings up with new samples, new knowledge and modules. */
#ifndef TYPEPROF_COUNT_UPDATE_H
#define TYPEPROF_COUNT_UPDATE_H

#include <linux/jiffies.h>
#include <linux/types.h>

/* How long judging goes on at first while someone waits for the update lock. */
#define TP_UPDATE_TURN	HZ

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
 * Judge every tally added so far, by all that has been learned.  Returns false if
 * it broke off: for a fatal signal, or after @end_of_turn for someone who waits.
 * Context: both locks are held; the analysis lock may be dropped meanwhile.
 */
bool tp_update(unsigned long end_of_turn);

/* Give the judged tallies their final findings.  Context: the analysis lock is held. */
void tp_update_refine(void);

/* The table has been cleared.  Context: both locks are held. */
void tp_update_restart(void);

#endif
