/* SPDX-License-Identifier: GPL-2.0 */
/* Types, errors and text that the whole program uses. */
#ifndef TYPEPROF_USER_BASE_UTIL_H
#define TYPEPROF_USER_BASE_UTIL_H

#include <errno.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TP_PROGRAM	"typeprof-dump"
#define TP_EXIT_FAILURE	1
#define TP_EXIT_MISUSE	2

typedef unsigned int u32;
typedef unsigned long long u64;

/* Visit the elements of a GPtrArray.  In the loop, ITEM_index is the place of @item. */
#define tp_for_each(item, array)					\
	for (guint item##_index = 0;					\
	     item##_index < (array)->len &&				\
	     ((item) = (array)->pdata[item##_index], true);		\
	     item##_index++)

/* For sorting: negative if @a is the greater. */
static inline int tp_descending(u64 a, u64 b)
{
	return (a < b) - (a > b);
}

static inline double tp_ratio(u64 part, u64 whole)
{
	return whole ? (double)part / whole : 0;
}

static inline double tp_percent(u64 part, u64 whole)
{
	return 100 * tp_ratio(part, whole);
}

static inline const char *tp_plural(u64 count)
{
	return count == 1 ? "" : "s";
}

/* Append to a GPtrArray that owns its strings. */
#define tp_add_printf(array, ...)	g_ptr_array_add(array, g_strdup_printf(__VA_ARGS__))

/* One line on stderr. */
void tp_warn(const char *format, ...) G_GNUC_PRINTF(1, 2);
#define tp_die(...)	(tp_warn(__VA_ARGS__), exit(TP_EXIT_FAILURE))
#define tp_misuse(...)	(tp_warn(__VA_ARGS__), exit(TP_EXIT_MISUSE))

/* From now on, an allocation that fails ends in tp_die_of_memory(). */
void tp_catch_lack_of_memory(void);
void tp_die_of_memory(void) G_GNUC_NORETURN;

/* On a terminal, replace the line of progress; NULL removes it. */
void tp_progress(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Set @error and return false. */
bool tp_fail(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A copy of @text with each byte that is not printable ASCII as \ooo. */
char *tp_printable(const char *text);

/* "did you mean a, b or c?" with those of @names that are close to @name; else NULL. */
char *tp_did_you_mean(const GPtrArray *names, const char *name);

/* Some editors start a file with one. */
char *tp_skip_byte_order_mark(char *text);

#endif
