/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A session is one event's counters on all CPUs, which it follows as they come
 * and go.  Context: process; the caller serialises calls.
 */
#ifndef TYPEPROF_SAMPLE_SESSION_H
#define TYPEPROF_SAMPLE_SESSION_H

#include "sample/handler.h"
#include "sample/watch.h"

enum tp_precision {
	TP_PREFER_EXACT,
	TP_ONLY_EXACT,
	TP_ONLY_INEXACT,
};

/**
 * struct tp_plan - a configuration with its names looked up
 * @kind: the event, once tp_plan_open() has chosen
 * @code: of a raw event
 * @watch: the range of a watch event
 * @freq: samples a second, or 0 if @period applies
 * @sparse_freq: in its place for a counter whose samples are nearly all discarded
 * @period: events per sample
 * @filter: whose samples count; it must outlive the session
 * @cpus: where to sample
 * @precision: which choices of hardware event will do
 * @traps: they were asked for; see tp_sets_traps()
 */
struct tp_plan {
	enum tp_event_kind kind;
	u64 code;
	struct tp_watch watch;
	u64 freq;
	u64 sparse_freq;
	u64 period;
	struct tp_filter filter;
	struct cpumask cpus;
	enum tp_precision precision;
	bool traps;
};

/* A watch has the debug registers, and sees every write anyway. */
static inline bool tp_sets_traps(const struct tp_plan *plan)
{
	return plan->traps && plan->kind != TP_EVENT_WATCH;
}

/**
 * struct tp_quality - how good a session's samples are, on the worst CPU so far
 * @mechanism: what takes them
 * @provides: the TP_HAS_* that all of them bring
 * @freq: the highest that any counter has, or 0 with a period
 * @why_inexact: what keeps a hardware event from being exact, or NULL
 */
struct tp_quality {
	enum tp_mechanism mechanism;
	u32 provides;
	u64 freq;
	const char *why_inexact;
};

struct tp_session;

/*
 * Start the counters, but ignore their samples for now.  Fails with -ENODEV if
 * there is no PMU, -EBUSY if others hold the hardware, or as perf does.  @why is
 * set to a cause that the error does not tell, or to NULL.
 */
struct tp_session *tp_session_create(const struct tp_plan *plan, const char **why);
void tp_session_begin_counting(struct tp_session *session);
/* No handler is running when this returns. */
void tp_session_destroy(struct tp_session *session);

/* This one needs no serialising, and does not sleep. */
struct tp_quality tp_session_quality(struct tp_session *session);

int tp_sessions_init(void);
void tp_sessions_exit(void);

#endif
