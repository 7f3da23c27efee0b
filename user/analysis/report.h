/* SPDX-License-Identifier: GPL-2.0 */
/* What every format prints: a profile, narrowed and summed as the options say. */
#ifndef TYPEPROF_USER_ANALYSIS_REPORT_H
#define TYPEPROF_USER_ANALYSIS_REPORT_H

#include "analysis/listing.h"
#include "analysis/select.h"
#include "analysis/sharing.h"
#include "analysis/source.h"
#include "analysis/subtotal.h"

/* The options of these names.  @top is G_MAXUINT32 with --all. */
struct tp_report_options {
	char *struct_name;
	char *owner;
	char *function;
	char *source_tree;
	double interval;
	enum tp_sort sort;
	u32 top;
	u32 line_size;
	bool top_given;
	bool all;
	bool sites;
	bool standalone;
	bool regroup;
	bool patch;
};

/**
 * struct tp_report - what a view works on
 * @options: the command line
 * @name: what a page calls the recording, or NULL
 * @profile: the profile; with --diff, the new one
 * @head: what was measured and how, as lines of text
 * @warnings: what makes the profile misleading, as sentences
 * @exact: the samples of all recordings name the very instruction
 * @types: struct tp_type, hottest first: with --struct those that
 *	tp_select_types() made, else the profile's own
 * @members: those of all of @types, hottest first
 * @contended: use tp_report_contended()
 * @listings: with --disassemble, struct tp_listing; main() sets it, since that can fail
 * @old: with --diff, the report of the old profile
 * @runs: if a side of a diff is the sum of several runs, the struct tp_report of each
 * @operations: the work that a run did, as the user states it; else 0
 * @source: finds source lines
 */
struct tp_report {
	const struct tp_report_options *options;
	char *name;
	struct tp_profile *profile;
	GPtrArray *head;
	GPtrArray *warnings;
	bool exact;
	GPtrArray *types;
	GPtrArray *members;
	GPtrArray *contended;
	GPtrArray *listings;
	struct tp_report *old;
	GPtrArray *runs;
	double operations;
	struct tp_source *source;
};

/* There may be no types that the options ask for. */
void tp_report_init(struct tp_report *report, const struct tp_report_options *options,
		    struct tp_profile *profile);
void tp_report_release(struct tp_report *report);

/* The samples of the code being profiled, and those of them that a timer took too late. */
u64 tp_workload_samples(const struct tp_profile *profile);
u64 tp_irqs_off_samples(const struct tp_profile *profile);

/* The sum of a number in the status over all recordings. */
double tp_status_sum(const struct tp_profile *profile, const char *key);
/* Whether any of the module's tables turns new entries away. */
bool tp_tables_are_full(const struct tp_profile *profile);

/* struct tp_contended_line, worst first; with --struct, only the conflicts of @report->types. */
const GPtrArray *tp_report_contended(struct tp_report *report);

/* A report of one run is its own. */
static inline guint tp_report_nr_runs(const struct tp_report *report)
{
	return report->runs ? report->runs->len : 1;
}

static inline struct tp_report *tp_report_run(struct tp_report *report, guint index)
{
	return report->runs ? report->runs->pdata[index] : report;
}

/* The length of a list that is @usual long unless --top or --all was given. */
static inline u32 tp_report_limit(const struct tp_report *report, u32 usual)
{
	return report->options->top_given ? report->options->top : usual;
}

#endif
