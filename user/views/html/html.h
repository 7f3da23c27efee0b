/* SPDX-License-Identifier: GPL-2.0 */
/* The parts of the page of --html.  It has no scripts: what is long is folded in <details>. */
#ifndef TYPEPROF_USER_VIEWS_HTML_HTML_H
#define TYPEPROF_USER_VIEWS_HTML_HTML_H

#include "analysis/table.h"
#include "views/view.h"

/**
 * struct tp_drawing - one type on the page
 * @page: the HTML so far
 * @report: the report
 * @type: the type, with the samples that --struct gives it
 * @listed: as the list of types has it, where each sample counts only once
 * @number: its place on the page, for anchors
 * @is_old: it is of the old side of a diff
 */
struct tp_drawing {
	GString *page;
	struct tp_report *report;
	struct tp_type *type;
	const struct tp_type *listed;
	guint number;
	bool is_old;
};

/* Every argument is escaped, so a name can never become markup.  GLib takes no "*" here. */
void tp_emit(GString *page, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A name that may be broken after its dots and underscores. */
void tp_emit_name(GString *page, const char *name);
/* As the text has it: "12.5%", "<0.1%". */
void tp_emit_share(GString *page, u64 part, u64 whole);
/* Around each item of a list of @count: those from @shown on are folded. */
void tp_fold_begin(GString *page, guint index, guint shown, guint count);
void tp_fold_end(GString *page, guint shown, guint count);

void tp_emit_lines(const struct tp_drawing *drawing, const struct tp_layout_table *table);
void tp_emit_members(const struct tp_drawing *drawing);
void tp_emit_site(GString *page, struct tp_report *report, const struct tp_site *site, u64 whole);
/* Three cells of a table's row: share, reads and writes. */
void tp_emit_counts(GString *page, const struct tp_profile *profile, const struct tp_counts *counts,
		    u64 whole);

/* All that --sharing prints, with links to those of @drawings that have a part in a line. */
void tp_emit_sharing(GString *page, struct tp_report *report, const GPtrArray *drawings);
/* The conflicts of one type. */
void tp_emit_conflicts(const struct tp_drawing *drawing);
/* The kind of the worst conflict that any of @members is in; else NULL. */
const char *tp_worst_sharing(struct tp_report *report, const GPtrArray *members);

void tp_emit_diff(GString *page, struct tp_report *report);

#endif
