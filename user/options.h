/* SPDX-License-Identifier: GPL-2.0 */
/* The command line.  An option that was not given is NULL, false or 0. */
#ifndef TYPEPROF_USER_OPTIONS_H
#define TYPEPROF_USER_OPTIONS_H

#include "record/record.h"
#include "views/view.h"

#define TP_VIEW_FLAG(name, ...)	bool name;

struct tp_options {
	/* What to show.  @views has the struct tp_view that these and @report ask for. */
	TP_VIEWS(TP_VIEW_FLAG)
	bool disassemble;
	bool diff;
	bool check;
	bool resolve;
	bool list_types;
	struct tp_report_options report;
	GPtrArray *views;

	/* How.  @prints says that stdout gets a report: --save, --html and --pprof alone are quiet. */
	bool json;
	bool prometheus;
	bool reset_when_full;
	bool folded;
	char *pprof;
	char *html;
	char *save;
	bool prints;

	/* From what.  The arrays hold paths, and may be empty. */
	GPtrArray *inputs;
	GPtrArray *vmlinux;
	struct tp_record_options record;
	bool call_graph;
	bool traps;
	char *watch;

	/* With --diff: the paths of the old runs and then the new, and a double for all or each. */
	GPtrArray *compared;
	guint nr_old;
	bool versus;
	GArray *operations;
};

/* Exits for --help, --version and misuse. */
void tp_parse_options(struct tp_options *options, int argc, char **argv);

static inline bool tp_options_record(const struct tp_options *options)
{
	return options->record.command || options->record.duration;
}

#endif
