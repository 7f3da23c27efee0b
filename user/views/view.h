/* SPDX-License-Identifier: GPL-2.0 */
/* A view prints one side of a report, as text and as JSON.  It cannot fail. */
#ifndef TYPEPROF_USER_VIEWS_VIEW_H
#define TYPEPROF_USER_VIEWS_VIEW_H

#include <jansson.h>

#include "analysis/report.h"

/*
 * X(name, option, help): the views that an option adds, in the order of printing.
 * Each is the tp_NAME_view that one file in this folder defines.
 */
#define TP_VIEWS(X)								\
	X(unresolved,	"unresolved",	"the samples that got no member")	\
	X(per_cpu,	"per-cpu",	"the counts of each CPU")		\
	X(per_process,	"per-process",	"the counts of each command")		\
	X(objects,	"objects",	"one hot object or thousands")		\
	X(sharing,	"sharing",	"contended cache lines")		\
	X(suggest,	"suggest",	"with --struct: the fewest moves, as C")

/**
 * struct tp_view - one view; any but @print may be NULL
 * @print: writes to stdout, after the head of the report and an empty line
 * @json: adds keys to @root, which has those of every report
 * @type_json: adds keys to the object of each type
 * @member_json: likewise for each member
 * @reason_json: likewise for each reason
 * @prints_head: if it is the only view, it prints the head in its own way
 */
struct tp_view {
	void (*print)(struct tp_report *report);
	void (*json)(struct tp_report *report, json_t *root);
	void (*type_json)(struct tp_report *report, struct tp_type *type, json_t *object);
	void (*member_json)(struct tp_report *report, const struct tp_member *member,
			    json_t *object);
	void (*reason_json)(struct tp_report *report, const struct tp_member *reason,
			    json_t *object);
	bool prints_head;
};

#define TP_DECLARE_VIEW(name, ...)	extern const struct tp_view tp_##name##_view;
TP_VIEWS(TP_DECLARE_VIEW)
/* These have no row: they are the default, or their options also change other views. */
extern const struct tp_view tp_summary_view, tp_struct_view, tp_sites_view, tp_diff_view;
extern const struct tp_view tp_conflict_diff_view, tp_listing_view;

/* The formats.  @views holds struct tp_view. */
void tp_print_text(struct tp_report *report, const GPtrArray *views);
void tp_print_json(struct tp_report *report, const GPtrArray *views);
void tp_print_prometheus(struct tp_report *report);
GString *tp_html_page(struct tp_report *report);
void tp_print_folded(struct tp_report *report);
GString *tp_pprof_file(struct tp_report *report);

/* Text on stdout fits a mail, and has colour on a terminal. */
#define TP_COLUMNS	80

enum tp_style {
	TP_PLAIN,
	TP_BOLD,
	TP_DIM,
	TP_RED,
	TP_GREEN,
	TP_YELLOW,
};

/* Add to the current line.  Blanks at its end are dropped. */
void tp_put(enum tp_style style, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* End it with text that, if too long, continues under the place where it began. */
void tp_put_line(enum tp_style style, const char *format, ...) G_GNUC_PRINTF(2, 3);
#define tp_put_line_at(indent, ...) \
	(tp_put(TP_PLAIN, "%*s", indent, ""), tp_put_line(__VA_ARGS__))
void tp_end_line(void);
int tp_column(void);
/* On a terminal, start at the top again and keep what follows to one screen; else false. */
bool tp_clear_screen(void);

/* A line that was not printed, and so is not broken.  @text starts at column @indent. */
struct tp_text_line {
	enum tp_style style;
	int indent;
	char text[];
};

/* What @view would print with --all, as struct tp_text_line, without the empty ones. */
GPtrArray *tp_capture_text(const struct tp_view *view, struct tp_report *report);

/* A blank and @value in @width columns: with k, M, G... if need be, "." for 0. */
void tp_put_count(u64 value, int width);
/* Seven columns, such as "  12.5%". */
void tp_put_share(u64 part, u64 whole);
/* A blank and @width columns that @full would fill: '=' for reads, '#' for writes. */
void tp_put_bar(const struct tp_counts *counts, u64 full, int width);

/* The columns of reads and writes. */
void tp_put_accesses(const struct tp_profile *profile, const struct tp_counts *counts);
/* Share, reads, writes and, if the profile has it, the mean latency. */
void tp_put_counts_heading(const struct tp_profile *profile);
void tp_put_counts(const struct tp_profile *profile, const struct tp_counts *counts, u64 whole);
/* " ~ " if most of these samples rest on inference, else blanks. */
void tp_put_certainty(const struct tp_counts *counts);
/* Lines about waiting, the stack and cache levels, if there is any of that. */
GPtrArray *tp_details(const struct tp_counts *counts);
/* What follows the name of a type whose samples are mostly of local variables; else "". */
const char *tp_stack_mark(const struct tp_counts *counts);
char *tp_explain_stack(const struct tp_counts *counts);
/* Add those about unions and bulk accesses among @sites, which are @member's. */
void tp_add_caveats(GPtrArray *details, const struct tp_member *member, const GPtrArray *sites);
void tp_put_details(const GPtrArray *details, int indent);
/* Say that a list of @count things was cut at @shown. */
void tp_put_omitted(guint count, guint shown, const char *things);

#define TP_JSON_VERSION	1

/* The keys of every report, without its types and reasons. */
json_t *tp_json_head(const struct tp_report *report);
/* Print and release @root. */
void tp_json_print(json_t *root, bool one_line);
void tp_json_set_number(json_t *object, const char *key, u64 value);
/* Samples, weight, reads and writes; and all counts. */
void tp_json_add_accesses(json_t *object, const struct tp_counts *counts);
void tp_json_add_counts(json_t *object, const struct tp_counts *counts);
/* The keys of struct tp_caveats, if there are any. */
void tp_json_add_caveats(json_t *object, const struct tp_member *member, void *const *sites,
			 guint count);
/* These return the new array and @element, which their containers own. */
json_t *tp_json_add_array(json_t *object, const char *key);
json_t *tp_json_append(json_t *array, json_t *element);
/* A new array. */
json_t *tp_json_strings(const GPtrArray *strings);

/* What one view lends to others. */
void tp_json_add_layout(struct tp_report *report, struct tp_type *type, json_t *object);
void tp_json_add_sites(struct tp_report *report, const struct tp_member *member, json_t *object);
/* A table of the hottest of @sites, with shares of @whole. */
void tp_put_sites(struct tp_report *report, const GPtrArray *sites, u64 whole);
/* The bulk accesses that got no member, after an empty line and a sentence; perhaps nothing. */
void tp_put_bulk(struct tp_report *report);
const char *tp_explain_bulk(const struct tp_report *report);
void tp_json_add_bulk(struct tp_report *report, json_t *root);
/* Its path and evidence, such as "file->f_mode (prototype)"; for a reason its range, or NULL. */
char *tp_site_answer(const struct tp_site *site);
/* Source lines, if there are any. */
void tp_put_source(struct tp_source_location source, int indent);
void tp_json_add_source(json_t *object, struct tp_source_location source);
/* A member's label, or "unknown data (REASON)". */
char *tp_side_label(const struct tp_member *member);

#endif
