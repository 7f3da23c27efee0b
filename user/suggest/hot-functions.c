// SPDX-License-Identifier: GPL-2.0
#include "analysis/sharing.h"
#include "record/touches.h"
#include "suggest/align.h"
#include "suggest/hot-functions.h"

/* So many by their samples in falsely shared types, and so many again by all samples. */
#define MAX_FUNCTIONS	48
/* A member or a function is common with this part of a struct's samples. */
#define COMMON_PART	50
/* Any other function is hot with this part of all the samples of the average common one. */
#define HOT_PART	10

/* @site has only the unit and the name.  @shared_samples are in the types in question. */
struct function {
	struct tp_site site;
	u64 samples;
	u64 shared_samples;
};

static GHashTable *falsely_shared_types(const struct tp_profile *profile)
{
	g_autoptr(GPtrArray) contended = tp_find_contended(profile, TP_CACHE_LINE);
	GHashTable *types = g_hash_table_new(NULL, NULL);
	const struct tp_contended_line *line;
	const struct tp_conflict *conflict;

	tp_for_each(line, contended)
		tp_for_each(conflict, line->conflicts)
			if (conflict->kind == TP_SHARING_FALSE && conflict->writer.member->type)
				g_hash_table_add(types, conflict->writer.member->type);
	return types;
}

static struct function *find(GHashTable *by_name, GPtrArray *all, const struct tp_unit *unit,
			     const char *name)
{
	struct function *function = g_hash_table_lookup(by_name, name);

	if (!function) {
		function = g_new(struct function, 1);
		*function = (struct function) { .site = { .unit = unit, .function = name } };
		g_hash_table_insert(by_name, (void *)name, function);
		g_ptr_array_add(all, function);
	}
	return function;
}

static void count(struct function *function, u64 samples, bool shared)
{
	function->samples += samples;
	function->shared_samples += shared ? samples : 0;
}

static int by_samples(const void *a, const void *b)
{
	return tp_descending((*(struct function *const *)a)->samples,
			     (*(struct function *const *)b)->samples);
}

static int by_shared_samples(const void *a, const void *b)
{
	return tp_descending((*(struct function *const *)a)->shared_samples,
			     (*(struct function *const *)b)->shared_samples) ?: by_samples(a, b);
}

/* As struct tp_site. */
static GPtrArray *hot_functions(const struct tp_profile *profile)
{
	g_autoptr(GHashTable) types = falsely_shared_types(profile);
	g_autoptr(GHashTable) by_name = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
	GPtrArray *hot = g_ptr_array_new_with_free_func(g_free);
	const struct tp_site *site;

	if (!g_hash_table_size(types))
		return hot;
	tp_for_each(site, profile->sites) {
		bool shared = g_hash_table_contains(types, site->member->type);

		count(find(by_name, all, site->unit, site->function), site->counts.samples, shared);
		if (site->caller)
			count(find(by_name, all, site->caller_unit, site->caller),
			      site->counts.samples, shared);
	}
	for (int pass = 0; pass < 2; pass++) {
		g_ptr_array_sort(all, pass ? by_samples : by_shared_samples);
		for (int i = 0; i < MAX_FUNCTIONS && all->len; i++)
			g_ptr_array_add(hot, g_ptr_array_steal_index(all, 0));
	}
	return hot;
}

void tp_read_hot_functions(struct tp_profile *profile)
{
	g_autoptr(GPtrArray) functions = hot_functions(profile);

	tp_record_touches(profile, functions);
}

bool tp_is_common(const struct tp_type *type, u64 samples)
{
	return samples >= type->counts.samples / COMMON_PART;
}

GHashTable *tp_hot_functions_of(const struct tp_profile *profile, const struct tp_type *type)
{
	g_autoptr(GHashTable) by_name = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
	GHashTable *hot = g_hash_table_new(NULL, NULL);
	const struct function *function;
	const struct tp_member *member;
	const struct tp_site *site;
	u64 samples = 0, least;

	tp_for_each(site, profile->sites)
		find(by_name, all, NULL, site->caller ?: site->function)->samples +=
			site->counts.samples;
	tp_for_each(member, type->members)
		tp_for_each(site, member->sites)
			find(by_name, all, NULL, site->caller ?: site->function)->shared_samples +=
				site->counts.samples;

	tp_for_each(function, all) {
		if (function->shared_samples && tp_is_common(type, function->shared_samples)) {
			g_hash_table_add(hot, (void *)function->site.function);
			samples += function->samples;
		}
	}
	least = samples / MAX(g_hash_table_size(hot), 1) / HOT_PART;
	tp_for_each(function, all)
		if (function->samples >= least)
			g_hash_table_add(hot, (void *)function->site.function);
	return hot;
}
