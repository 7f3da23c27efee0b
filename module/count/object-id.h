/* SPDX-License-Identifier: GPL-2.0 */
/*
 * An object's id is its address, enciphered with a key that lasts for one recording.
 * So the module can find the object again without a table, and nobody else can.
 */
#ifndef TYPEPROF_COUNT_OBJECT_ID_H
#define TYPEPROF_COUNT_OBJECT_ID_H

#include <linux/types.h>

/* For table.c, in a reset.  A reader that this overtakes starts again. */
void tp_object_ids_reset(void);

/* Context: any. */
u64 tp_object_id(unsigned long address);

/* 0 unless this recording has a sample of that object.  Context: process, under sampler_lock. */
unsigned long tp_object_address(u64 id);

#endif
