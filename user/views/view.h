/* SPDX-License-Identifier: GPL-2.0 */
/* A view shows one side of a profile, as text and as JSON.  It cannot fail. */
#ifndef TYPEPROF_USER_VIEWS_VIEW_H
#define TYPEPROF_USER_VIEWS_VIEW_H

#include <jansson.h>

#include "analysis/select.h"
#include "options.h"

/**
 * struct tp_report - what a view works on
 * @options: the command line
 * @profile: the profile; with --diff, the new one
 * @types: struct tp_type, hottest first: with --struct those that
 *	tp_select_types() made, else the profile's own
 * @old: with --diff, the same for the old profile
 * @source: finds source lines
 */
struct tp_report {
	const struct tp_options *options;
	struct tp_profile *profile;
	GPtrArray *types;
	const struct tp_report *old;
	struct tp_source *source;
};

/**
 * struct tp_view - one view
 * @print: writes to stdout, after the head of the report and an empty line
 * @json: adds keys to @root, which has those of every report; may be NULL
 */
struct tp_view {
	void (*print)(const struct tp_report *report);
	void (*json)(const struct tp_report *report, json_t *root);
};

extern const struct tp_view tp_summary_view;
extern const struct tp_view tp_struct_view;
extern const struct tp_view tp_sites_view;
extern const struct tp_view tp_unresolved_view;
extern const struct tp_view tp_cpus_view;
extern const struct tp_view tp_diff_view;
extern const struct tp_view tp_sharing_view;
extern const struct tp_view tp_suggest_view;

GString *tp_html_page(const struct tp_report *report);
void tp_print_prometheus(const struct tp_report *report);

/* The members of all of @report->types, hottest first. */
GPtrArray *tp_report_members(const struct tp_report *report);

/* What was measured and how: the head of every report, as lines of text. */
GPtrArray *tp_describe(const struct tp_profile *profile);
/* What makes the profile misleading, as sentences. */
GPtrArray *tp_warnings(const struct tp_profile *profile);
bool tp_is_exact(const struct tp_profile *profile);

#define TP_JSON_VERSION	1

/* The keys of every report; without, and with, its types and reasons. */
json_t *tp_json_head(const struct tp_profile *profile);
json_t *tp_json_report(const struct tp_report *report);
/* Print and release @root. */
void tp_json_print(json_t *root);

void tp_json_set_number(json_t *object, const char *key, u64 value);
void tp_json_add_counts(json_t *object, const struct tp_counts *counts);
void tp_json_add_layout(struct tp_type *type, json_t *object);
/* These return the new array and @element, which their containers own. */
json_t *tp_json_add_array(json_t *object, const char *key);
json_t *tp_json_append(json_t *array, json_t *element);

/* The element of "types" in @root for @type, which is one of @report->types. */
json_t *tp_json_type(const struct tp_report *report, json_t *root, const struct tp_type *type);
/* Let @add extend each element of each "members" in @root. */
void tp_json_each_member(const struct tp_report *report, json_t *root,
			 void (*add)(const struct tp_report *report,
				     const struct tp_member *member, json_t *object));

#endif
