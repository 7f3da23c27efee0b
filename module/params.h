/* SPDX-License-Identifier: GPL-2.0 */
/* The module's parameters, and the sampling that they describe. */
#ifndef TYPEPROF_PARAMS_H
#define TYPEPROF_PARAMS_H

/* The size of the tables.  It is within its limits, and fixed once loaded. */
unsigned int tp_params_max_sites(void);

/*
 * Start sampling as the parameters say, and follow their changes from now on.
 * The counters must be ready.  A failure is explained in the kernel log.
 */
int tp_params_start(void);

/* Stop for good.  No handler is running when this returns. */
void tp_params_stop(void);

#endif
