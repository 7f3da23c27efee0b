/* SPDX-License-Identifier: GPL-2.0 */
/* The thread that learns facts across functions, in the background. */
#ifndef TYPEPROF_LIVE_LEARNER_H
#define TYPEPROF_LIVE_LEARNER_H

struct tp_image;

/* Context: process, without the analysis lock. */
int tp_learner_start(void);
void tp_learner_stop(void);

/* Another image has been loaded.  Context: the analysis lock is held. */
void tp_learner_wake(void);

/* What it is working on, or NULL if it is done.  Likewise. */
struct tp_image *tp_learner_image(void);

#endif
