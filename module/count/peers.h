/* SPDX-License-Identifier: GPL-2.0 */
/* Samples without a data address follow those that have one. */
#ifndef TYPEPROF_COUNT_PEERS_H
#define TYPEPROF_COUNT_PEERS_H

/* Context: process, with the analysis lock held and all findings refined. */
void tp_peers_widen(void);

#endif
