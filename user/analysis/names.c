// SPDX-License-Identifier: GPL-2.0
#include "analysis/names.h"
#include "analysis/select.h"

#define MAX_SUGGESTIONS	3
#define MAX_LENGTH	128

static int compare_names(gconstpointer first, gconstpointer second)
{
	return strcmp(*(char *const *)first, *(char *const *)second);
}

static GPtrArray *sorted(GHashTable *set)
{
	GPtrArray *names = g_ptr_array_new();
	GHashTableIter iterator;
	gpointer name;

	g_hash_table_iter_init(&iterator, set);
	while (g_hash_table_iter_next(&iterator, &name, NULL))
		g_ptr_array_add(names, name);
	g_ptr_array_sort(names, compare_names);
	return names;
}

GPtrArray *tp_type_names(const struct tp_profile *profile, const GPtrArray *btfs)
{
	g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
	const struct btf *btf;
	struct tp_type *type;

	tp_for_each(btf, btfs)
		tp_collect_names(names, btf);
	if (profile)
		tp_for_each(type, profile->types)
			g_hash_table_add(names, (char *)tp_type_short_name(type));
	return sorted(names);
}

GPtrArray *tp_function_names(const struct tp_profile *profile)
{
	g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
	struct tp_site *site;

	tp_for_each(site, profile->sites) {
		g_hash_table_add(names, (char *)site->function);
		if (site->caller)
			g_hash_table_add(names, (char *)site->caller);
	}
	return sorted(names);
}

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

struct suggestion {
	const char *name;
	guint unlikeness;
};

static int compare_suggestions(gconstpointer first, gconstpointer second)
{
	const struct suggestion *a = first, *b = second;

	return tp_descending(b->unlikeness, a->unlikeness);
}

char *tp_did_you_mean(const GPtrArray *names, const char *name)
{
	g_autoptr(GArray) close = g_array_new(false, false, sizeof(struct suggestion));
	struct suggestion suggestion;
	GString *text;
	guint count;

	for (guint i = 0; i < names->len; i++) {
		suggestion.name = names->pdata[i];
		suggestion.unlikeness = unlikeness(name, suggestion.name);
		if (suggestion.unlikeness != G_MAXUINT)
			g_array_append_val(close, suggestion);
	}
	if (!close->len)
		return NULL;

	g_array_sort(close, compare_suggestions);
	count = MIN(close->len, MAX_SUGGESTIONS);
	text = g_string_new("did you mean ");
	for (guint i = 0; i < count; i++)
		g_string_append_printf(text, "%s%s",
				       g_array_index(close, struct suggestion, i).name,
				       i + 1 == count ? "?" : i + 2 == count ? " or " : ", ");
	return g_string_free(text, false);
}
