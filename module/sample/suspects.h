/* SPDX-License-Identifier: GPL-2.0 */
/* The lines that samples show on several CPUs, and that are safe to set traps on. */
#ifndef TYPEPROF_SAMPLE_SUSPECTS_H
#define TYPEPROF_SAMPLE_SUSPECTS_H

#include <linux/types.h>

#define TP_MAX_SUSPECTS		256

/* Begin and end looking at new samples.  Context: process; the caller serialises calls. */
int tp_suspects_start(void);
void tp_suspects_stop(void);

/*
 * The line in place @index, or 0 if there is none from there on.  The list may grow or shrink
 * between two calls.  Context: any, between the start and the stop.
 */
unsigned long tp_suspect(unsigned int index);

#endif
