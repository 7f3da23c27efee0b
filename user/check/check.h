/* SPDX-License-Identifier: GPL-2.0 */
/* --check: try each event on a workload whose answer is known. */
#ifndef TYPEPROF_USER_CHECK_CHECK_H
#define TYPEPROF_USER_CHECK_CHECK_H

#include "profile/profile.h"

/* Print the results.  False if an event gave a wrong answer. */
bool tp_check(void);

/* machine.c: print what a bug report needs to know. */
void tp_print_machine(void);

/*
 * workload.c.  Two threads seek in and read one open /dev/null, and so fight over its
 * struct file.  uname() takes and drops TP_WATCHED, with one write each.
 */
#define TP_FOUGHT_OVER	"struct file"
#define TP_WATCHED	"uts_sem"
#define TP_WATCHED_TYPE	"struct rw_semaphore"
#define TP_WATCHED_WRITES	400

/* With @flushes, they also miss every cache.  False if they share a core, and so its L1. */
bool tp_workload_start(bool flushes);
void tp_workload_stop(void);
/* Make those writes. */
void tp_workload_touch(void);

enum tp_outcome { TP_RIGHT, TP_WRONG, TP_UNKNOWN };

/**
 * struct tp_verdict - what a profile of the workload shows
 * @samples: those that were not discarded
 * @address: whether samples carry one: "yes", "no", or "-" if there is no telling
 * @outcome: whether they name the right member
 * @why: why not, or NULL; the caller frees it
 */
struct tp_verdict {
	u64 samples;
	const char *address;
	enum tp_outcome outcome;
	char *why;
};

/* verdict.c: a pure function.  @two_cores is what tp_workload_start() returned. */
struct tp_verdict tp_verdict_of(const struct tp_profile *profile, bool two_cores);

#endif
