// SPDX-License-Identifier: GPL-2.0
#include "analysis/subtotal.h"

bool tp_is_part_of(const char *symbol, const char *function)
{
	return symbol && g_str_has_prefix(symbol, function) &&
	       (!symbol[strlen(function)] || symbol[strlen(function)] == '.');
}

bool tp_site_belongs_to(const struct tp_site *site, const char *function)
{
	return !function || tp_is_part_of(site->function, function) ||
	       tp_is_part_of(site->caller, function);
}

static void subtotal_free(gpointer data)
{
	struct tp_subtotal *subtotal = data;

	g_clear_pointer(&subtotal->sites, g_ptr_array_unref);
	g_free(subtotal);
}

static struct tp_subtotal *append(GPtrArray *subtotals, const char *name)
{
	struct tp_subtotal *subtotal = g_new0(struct tp_subtotal, 1);

	subtotal->name = name;
	g_ptr_array_add(subtotals, subtotal);
	return subtotal;
}

static struct tp_subtotal *add_by_name(GPtrArray *subtotals, GHashTable *index, const char *name,
				       const struct tp_counts *counts)
{
	struct tp_subtotal *subtotal = g_hash_table_lookup(index, name);

	if (!subtotal) {
		subtotal = append(subtotals, name);
		g_hash_table_insert(index, (char *)name, subtotal);
	}
	tp_counts_add(&subtotal->counts, counts);
	return subtotal;
}

GPtrArray *tp_sum_by_member(const GPtrArray *members, const char *function)
{
	GPtrArray *parts = g_ptr_array_new_with_free_func(subtotal_free);
	struct tp_member *member;
	struct tp_site *site;

	tp_for_each(member, members) {
		struct tp_subtotal *part = append(parts, member->name);

		part->member = member;
		part->sites = function ? g_ptr_array_new() : g_ptr_array_ref(member->sites);
		if (!function)
			part->counts = member->counts;
		tp_for_each(site, member->sites) {
			if (function && tp_site_belongs_to(site, function)) {
				tp_counts_add(&part->counts, &site->counts);
				g_ptr_array_add(part->sites, site);
			}
		}
		if (!part->counts.samples)
			g_ptr_array_remove_index(parts, parts->len - 1);
	}
	return parts;
}

GPtrArray *tp_sum_by_function(const GPtrArray *sites, enum tp_sort sort)
{
	GPtrArray *functions = g_ptr_array_new_with_free_func(subtotal_free);
	g_autoptr(GHashTable) index = g_hash_table_new(NULL, NULL);
	struct tp_subtotal *function;
	struct tp_site *site;

	tp_for_each(site, sites) {
		function = add_by_name(functions, index, site->function, &site->counts);
		function->sites = function->sites ?: g_ptr_array_new();
		g_ptr_array_add(function->sites, site);
	}
	tp_sort_by_counts(functions, sort);
	return functions;
}

GPtrArray *tp_sum_by_global(const GPtrArray *types, enum tp_sort sort)
{
	g_autoptr(GHashTable) index = g_hash_table_new(g_str_hash, g_str_equal);
	GPtrArray *globals = g_ptr_array_new_with_free_func(subtotal_free);
	struct tp_member *member;
	struct tp_type *type;
	struct tp_site *site;

	tp_for_each(type, types) {
		if (type->is_variable) {
			add_by_name(globals, index, tp_type_short_name(type), &type->counts);
			continue;
		}
		tp_for_each(member, type->members)
			tp_for_each(site, member->sites)
				if (site->variable)
					add_by_name(globals, index, site->variable, &site->counts);
	}
	tp_sort_by_counts(globals, sort);
	return globals;
}

static int by_cpu(gconstpointer first, gconstpointer second)
{
	const struct tp_cpu_counts *a = first, *b = second;

	return tp_descending(b->cpu, a->cpu);
}

GPtrArray *tp_sum_by_cpu(const struct tp_member *const *members, guint count)
{
	g_autoptr(GArray) parts = g_array_new(false, false, sizeof(struct tp_cpu_counts));
	GPtrArray *cpus = g_ptr_array_new_with_free_func(subtotal_free);
	struct tp_subtotal *sum = NULL;

	for (guint i = 0; i < count; i++)
		g_array_append_vals(parts, members[i]->cpus->data, members[i]->cpus->len);
	g_array_sort(parts, by_cpu);

	for (guint i = 0; i < parts->len; i++) {
		const struct tp_cpu_counts *part = &g_array_index(parts, struct tp_cpu_counts, i);

		if (!part->samples)
			continue;
		if (!sum || sum->cpu != part->cpu)
			sum = append(cpus, "");
		sum->cpu = part->cpu;
		tp_counts_add(&sum->counts, &(struct tp_counts) {
			part->samples, part->weight, part->reads, part->writes,
		});
	}
	return cpus;
}

static const char *const lost_keys[TP_NR_DETAILS] = {
	[TP_DETAIL_PATH]	= "paths-lost",
	[TP_DETAIL_PROCESS]	= "processes-lost",
	[TP_DETAIL_OBJECT]	= "objects-lost",
};

bool tp_has_details(const struct tp_profile *profile, enum tp_detail_kind kind)
{
	const struct tp_recording *recording;

	tp_for_each(recording, profile->recordings)
		if (tp_recording_status(recording, lost_keys[kind]))
			return true;
	return false;
}

u64 tp_lost_details(const struct tp_profile *profile, enum tp_detail_kind kind)
{
	const struct tp_recording *recording;
	u64 lost = 0;

	tp_for_each(recording, profile->recordings)
		lost += strtoull(tp_recording_status(recording, lost_keys[kind]) ?: "0", NULL, 10);
	return lost;
}

void tp_gather_details(const struct tp_member *member, enum tp_detail_kind kind,
		       GPtrArray *details)
{
	const struct tp_member *source;

	for (guint i = 0; member->details[kind] && i < member->details[kind]->len; i++)
		g_ptr_array_add(details, &g_array_index(member->details[kind], struct tp_detail, i));
	if (member->sources)
		tp_for_each(source, member->sources)
			tp_gather_details(source, kind, details);
}

static bool goes_through(const char *path, const char *function)
{
	g_auto(GStrv) frames = g_strsplit(path, ";", -1);

	for (char **frame = frames; *frame; frame++)
		if (tp_is_part_of(*frame, function))
			return true;
	return false;
}

GPtrArray *tp_sum_by_detail(const struct tp_profile *profile, const struct tp_member *const *members,
			    guint count, enum tp_detail_kind kind, const char *function,
			    enum tp_sort sort)
{
	GPtrArray *sums = g_ptr_array_new_with_free_func(subtotal_free);
	g_autoptr(GHashTable) index = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) details = g_ptr_array_new();
	const struct tp_detail *detail;
	struct tp_counts rest = {};

	for (guint i = 0; i < count; i++) {
		const struct tp_counts *all = &members[i]->counts;

		tp_gather_details(members[i], kind, details);
		tp_counts_add(&rest, &(struct tp_counts) {
			all->samples, all->weight, all->reads, all->writes,
		});
	}
	tp_for_each(detail, details) {
		struct tp_counts counts = tp_part_counts(&detail->part);

		tp_counts_subtract(&rest, &counts);
		if (!function || goes_through(detail->name, function))
			add_by_name(sums, index, detail->name, &counts);
	}
	if (rest.samples && !function)
		add_by_name(sums, index,
			    tp_lost_details(profile, kind) ? "[table-full]" : "[unknown]", &rest);
	tp_sort_by_counts(sums, sort);
	return sums;
}
