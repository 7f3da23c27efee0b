/* SPDX-License-Identifier: GPL-2.0 */
/* Text on stdout that fits a mail, with colour on a terminal. */
#ifndef TYPEPROF_USER_VIEWS_TEXT_H
#define TYPEPROF_USER_VIEWS_TEXT_H

#include "views/view.h"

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
/* Lines about waiting and cache levels, if there is any of that. */
GPtrArray *tp_details(const struct tp_counts *counts);
void tp_put_details(const struct tp_counts *counts, int indent);
/* Say that a list of @count things was cut at @shown. */
void tp_put_omitted(guint count, guint shown, const char *things);

#endif
