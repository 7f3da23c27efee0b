/* SPDX-License-Identifier: GPL-2.0 */
/* The running kernel and the module in it.  What fails here ends the program. */
#ifndef TYPEPROF_USER_RECORD_RECORD_H
#define TYPEPROF_USER_RECORD_RECORD_H

#include <jansson.h>

#include "profile/profile.h"

#define TP_MODULE	"typeprof"
#define TP_DEBUGFS	"/sys/kernel/debug"
#define TP_FILES	TP_DEBUGFS "/" TP_MODULE
#define TP_SYSFS	"/sys/module/" TP_MODULE
#define TP_POLL_MS	200
#define TP_DEFAULT_FREQ	"997"

bool tp_module_is_loaded(void);
/* Each ends the program with a line that says what to do, unless all is well. */
void tp_need_root(void);
void tp_need_debugfs(void);
void tp_need_module(void);

/* A value from the status file, or NULL if it has no such key. */
char *tp_module_status(const char *key);
/* If so, it shows the progress.  Modules come after vmlinux. */
bool tp_analysis_is_pending(bool of_vmlinux);

/* Add the struct btf of vmlinux and of each module to @btfs.  They are never freed. */
void tp_add_kernel_btfs(GPtrArray *btfs);
/* A tp_btf_finder for the module's own profile. */
const struct btf *tp_find_live_btf(const struct tp_unit *unit, const struct tp_unit *vmlinux);

/* In the order of writing: any event accepts a frequency, but not any period. */
enum tp_parameter {
	TP_FREQ,
	TP_EVENT,
	TP_PERIOD,
	TP_CPUS,
	TP_PID,
	TP_CGROUP,
	TP_CHILDREN_OF,
	TP_CALL_GRAPH,
	TP_PER_PROCESS,
	TP_OBJECTS,
	TP_TRAPS,
	TP_NR_PARAMETERS,
};

/**
 * struct tp_record_options - what to record; what was not given is NULL or 0
 * @command: record while this runs
 * @duration: or for so many seconds
 * @parameters: values for the module's
 * @tick: called with @context every @interval seconds of the recording
 * @interval: above 0 if there is a @tick
 * @context: for @tick
 * @command_only: count only @command and its descendants
 * @for_sharing: if no event is named, here or in the module, it must see loads and stores
 * @keep_stdout: a program will parse stdout, so the command must not write there
 */
struct tp_record_options {
	char **command;
	double duration;
	char *parameters[TP_NR_PARAMETERS];
	void (*tick)(void *context);
	double interval;
	void *context;
	bool command_only;
	bool for_sharing;
	bool keep_stdout;
};

/*
 * Leaves the module stopped, with the recording as its counts, until
 * tp_record_end().  False if the command failed by itself.
 */
bool tp_record(const struct tp_record_options *options);
void tp_record_end(void);
/* Before that: let the module stay loaded and stopped, since it has the only copy. */
void tp_record_leave_counts(void);
/* For a tick that has begun the counts anew. */
void tp_record_restarted(void);
/*
 * A sentence if @profile is not all of what tp_record() was asked for, else NULL.
 * Without a @profile, the module is asked.
 */
char *tp_record_disturbance(const struct tp_profile *profile);

/* Zero the counts that @profile was read from, unless they are a recording's or stopped. */
bool tp_reset_unless_recording(const struct tp_profile *profile);

/* The steps of that, for a caller that records by itself.  The first leaves sampling off. */
void tp_record_begin(const struct tp_record_options *options);
void tp_set_parameter(const char *name, const char *value);
/* Returns NULL, or why the module refused. */
char *tp_try_parameter(const char *name, const char *value);
/* Ctrl-C ends the program here. */
void tp_record_sleep(int milliseconds);

/* Ask what the instructions named on stdin touch.  Adds to @answers, or prints if it is NULL. */
void tp_resolve_locations(json_t *answers);

#endif
