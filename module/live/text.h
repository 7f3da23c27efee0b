/* SPDX-License-Identifier: GPL-2.0 */
/* The analysis's view of the running kernel: its text and decoder.  Context: the worker. */
#ifndef TYPEPROF_LIVE_TEXT_H
#define TYPEPROF_LIVE_TEXT_H

#include "resolve/resolve.h"

/* The context of a unit is its struct module, or NULL for vmlinux. */
extern const struct tp_env tp_live_env;

int tp_text_init(void);

/* Whether a BPF program or trampoline lies at @address just now. */
bool tp_text_is_bpf(unsigned long address);

#endif
