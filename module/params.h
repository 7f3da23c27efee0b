/* SPDX-License-Identifier: GPL-2.0 */
/* The module's parameters.  All but this one go straight to the sampler. */
#ifndef TYPEPROF_PARAMS_H
#define TYPEPROF_PARAMS_H

/* The size of the tables.  It is within its limits, and fixed once loaded. */
unsigned int tp_params_max_sites(void);

#endif
