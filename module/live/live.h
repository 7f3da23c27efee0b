/* SPDX-License-Identifier: GPL-2.0 */
/* Setting up all that is known about the running kernel.  Context: process. */
#ifndef TYPEPROF_LIVE_LIVE_H
#define TYPEPROF_LIVE_LIVE_H

/* Any failure but -ENOMEM is explained in the kernel log. */
int tp_live_init(void);
void tp_live_exit(void);

#endif
