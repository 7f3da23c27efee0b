// SPDX-License-Identifier: GPL-2.0
/* What to offer for a mistyped name. */
#include "base/util.h"

#define MAX_MATCHES	3
#define MAX_LENGTH	128

/* Letters to insert, delete, replace or swap with their neighbour, ignoring case. */
static guint edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
	guint8 cost[MAX_LENGTH + 1][MAX_LENGTH + 1];

	for (size_t i = 0; i <= a_length; i++) {
		for (size_t j = 0; j <= b_length; j++) {
			guint best = i + j;

			if (i && j)
				best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
					   cost[i - 1][j - 1] +
					   !!g_ascii_strncasecmp(&a[i - 1], &b[j - 1], 1));
			if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
				best = MIN(best, cost[i - 2][j - 2] + 1U);
			cost[i][j] = best;
		}
	}
	return cost[a_length][b_length];
}

/* Typing errors rank before names that only contain @name.  G_MAXUINT is no likeness. */
static guint unlikeness(const char *name, const char *candidate)
{
	size_t length = strlen(name), candidate_length = strlen(candidate);
	guint distance;

	if (length > MAX_LENGTH || candidate_length > MAX_LENGTH)
		return G_MAXUINT;
	distance = edit_distance(name, length, candidate, candidate_length);
	if (distance <= MAX(length / 4, 1))
		return distance;
	if (length >= 3 && strstr(candidate, name))
		return (g_str_has_prefix(candidate, name) ? 1 : 2) * MAX_LENGTH + distance;
	return G_MAXUINT;
}

struct match {
	const char *name;
	guint unlikeness;
};

static int compare_matches(gconstpointer first, gconstpointer second)
{
	const struct match *a = first, *b = second;

	return tp_descending(b->unlikeness, a->unlikeness);
}

char *tp_did_you_mean(const GPtrArray *names, const char *name)
{
	g_autoptr(GArray) close = g_array_new(false, false, sizeof(struct match));
	struct match match;
	GString *text;
	guint count;

	for (guint i = 0; i < names->len; i++) {
		match.name = names->pdata[i];
		match.unlikeness = unlikeness(name, match.name);
		if (match.unlikeness != G_MAXUINT)
			g_array_append_val(close, match);
	}
	if (!close->len)
		return NULL;

	g_array_sort(close, compare_matches);
	count = MIN(close->len, MAX_MATCHES);
	text = g_string_new("did you mean ");
	for (guint i = 0; i < count; i++)
		g_string_append_printf(text, "%s%s",
				       g_array_index(close, struct match, i).name,
				       i + 1 == count ? "?" : i + 2 == count ? " or " : ", ");
	return g_string_free(text, false);
}
