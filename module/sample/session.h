/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A session is one event's counters on all CPUs, which it follows as they come
 * and go.  Context: process; the caller serialises calls.
 */
#ifndef TYPEPROF_SAMPLE_SESSION_H
#define TYPEPROF_SAMPLE_SESSION_H

#include "sample/handler.h"
#include "sample/watch.h"

/**
 * struct tp_plan - a configuration with its names looked up
 * @kind: the event, never TP_EVENT_AUTO
 * @code: of a raw event
 * @watch: the range of a watch event
 * @freq: samples a second, or 0 if @period applies
 * @period: events per sample
 * @filter: whose samples count; it must outlive the session
 * @cpus: where to sample
 * @must_be_exact: fail rather than do without PEBS or IBS
 */
struct tp_plan {
	enum tp_event_kind kind;
	u64 code;
	struct tp_watch watch;
	u64 freq;
	u64 period;
	struct tp_filter filter;
	struct cpumask cpus;
	bool must_be_exact;
};

struct tp_session;

/*
 * Start the counters, but ignore their samples for now.  Fails with -ENODEV if
 * there is no PMU, -EBUSY if others hold the hardware, or as perf does.
 */
struct tp_session *tp_session_create(const struct tp_plan *plan);
void tp_session_begin_counting(struct tp_session *session);
/* No handler is running when this returns. */
void tp_session_destroy(struct tp_session *session);

/* The least precise mechanism that any CPU has used. */
enum tp_mechanism tp_session_mechanism(const struct tp_session *session);

int tp_sessions_init(void);
void tp_sessions_exit(void);

#endif
