/* SPDX-License-Identifier: GPL-2.0 */
/* The command line.  An option that was not given is NULL, false or 0. */
#ifndef TYPEPROF_USER_OPTIONS_H
#define TYPEPROF_USER_OPTIONS_H

#include "record/record.h"

struct tp_options {
	/* What to show. */
	char *struct_name;
	char *owner;
	char *function;
	bool sites;
	bool unresolved;
	bool per_cpu;
	bool sharing;
	bool suggest;
	bool standalone;
	bool diff;
	bool resolve;
	bool list_types;

	/* How.  These three have defaults; @top is G_MAXUINT with --all. */
	enum tp_sort sort;
	u32 top;
	u32 line_size;
	bool top_given;
	bool all;
	bool json;
	bool prometheus;
	char *html;
	char *save;

	/* From what.  The arrays hold paths, and may be empty. */
	GPtrArray *inputs;
	GPtrArray *vmlinux;
	char *source_tree;

	struct tp_record_options record;

	/* With --diff. */
	const char *old_path;
	const char *new_path;
};

/* Exits for --help, --version and misuse. */
void tp_parse_options(struct tp_options *options, int argc, char **argv);

static inline bool tp_options_record(const struct tp_options *options)
{
	return options->record.command || options->record.duration;
}

/* Whether a report goes to stdout: --save and --html alone are quiet. */
static inline bool tp_options_print(const struct tp_options *o)
{
	return !(o->save || o->html) || o->json || o->prometheus || o->sites || o->function ||
	       o->unresolved || o->per_cpu || o->suggest ||
	       (!o->html && (o->struct_name || o->sharing));
}

/* The length of a list that is @usual long unless --top or --all was given. */
static inline u32 tp_options_limit(const struct tp_options *options, u32 usual)
{
	return options->top_given ? options->top : usual;
}

#endif
