/* SPDX-License-Identifier: GPL-2.0 */
/* How much of a run the search for contention could not see. */
#ifndef TYPEPROF_USER_ANALYSIS_UNSEEN_H
#define TYPEPROF_USER_ANALYSIS_UNSEEN_H

#include "analysis/report.h"

/* In the order in which samples drop out; each is a part of what the one before left. */
enum tp_unseen_kind {
	/* Of the kernel's samples, those that a timer took too late. */
	TP_UNSEEN_IRQS_OFF,
	/* Of the accesses to kernel memory outside stacks, those without a data address. */
	TP_UNSEEN_NO_ADDRESS,
	/* Of those with one, those for which the record had no room. */
	TP_UNSEEN_OVERWRITTEN,
	/* Of the samples in lines that one thread wrote and another used, those not reported. */
	TP_UNSEEN_UNDECIDED,
	TP_NR_UNSEEN,
};

/* @whole is 0 if there is nothing to miss, or if the profile does not tell. */
struct tp_unseen {
	u64 samples;
	u64 whole;
};

/* With --struct, the last kind is of that type's samples alone. */
void tp_find_unseen(struct tp_report *report, struct tp_unseen unseen[TP_NR_UNSEEN]);

#endif
