// SPDX-License-Identifier: GPL-2.0
/* --sites and --function: the instructions that touch each member. */
#include "views/site-list.h"
#include "views/text.h"

/* A member, with only the sites that were asked for. */
struct entry {
	const char *name;
	struct tp_counts counts;
	const struct tp_member *member;
	GPtrArray *sites;
};

static void entry_free(gpointer data)
{
	struct entry *entry = data;

	g_ptr_array_unref(entry->sites);
	g_free(entry);
}

static GPtrArray *find_entries(const struct tp_report *report)
{
	GPtrArray *entries = g_ptr_array_new_with_free_func(entry_free);
	g_autoptr(GPtrArray) members = tp_report_members(report);
	struct tp_member *member;

	tp_for_each(member, members) {
		struct entry *entry = g_new(struct entry, 1);

		entry->name = member->name;
		entry->member = member;
		entry->sites = tp_chosen_sites(report, member, &entry->counts);
		if (entry->counts.samples)
			g_ptr_array_add(entries, entry);
		else
			entry_free(entry);
	}
	tp_sort_by_counts(entries, report->options->sort);
	return entries;
}

static void print_entry(const struct tp_report *report, const struct entry *entry)
{
	g_autofree char *label = tp_member_label(entry->member);
	const struct tp_counts *counts = &entry->counts;
	u64 reads = tp_shown_reads(report->profile, counts);
	u64 writes = tp_shown_writes(report->profile, counts);

	tp_end_line();
	tp_put_line(TP_BOLD, "%s: offset %u, %.1f%%, %llu read%s, %llu write%s", label,
		    entry->member->offset,
		    tp_percent(counts->weight, report->profile->attributed.weight),
		    reads, tp_plural(reads), writes, tp_plural(writes));
	tp_put_details(counts, 4);
	tp_put_sites(report, entry->sites, counts->weight);
}

static void print_sites(const struct tp_report *report)
{
	g_autoptr(GPtrArray) entries = find_entries(report);
	const char *function = report->options->function;
	guint shown = MIN(entries->len, report->options->top);

	if (function)
		tp_put_line(TP_PLAIN, "%s touches %u member%s, itself or through a helper.",
			    function, entries->len, tp_plural(entries->len));
	tp_put_line(TP_PLAIN, "Under each member: share of it, samples, access, instruction.");
	for (guint i = 0; i < shown; i++)
		print_entry(report, entries->pdata[i]);
	if (shown < entries->len)
		tp_end_line();
	tp_put_omitted(entries->len, shown, "members");
}

static void add_sites(const struct tp_report *report, json_t *root)
{
	g_autoptr(GPtrArray) entries = NULL;
	struct entry *entry;
	json_t *touched;

	tp_json_each_member(report, root, tp_json_add_sites);
	if (!report->options->function)
		return;

	json_object_set_new(root, "function", json_pack("{ss}", "name", report->options->function));
	touched = tp_json_add_array(json_object_get(root, "function"), "members");
	entries = find_entries(report);
	tp_for_each(entry, entries) {
		json_t *object = json_pack("{ss ss}", "type", entry->member->type->name,
					   "name", entry->name);

		tp_json_add_counts(tp_json_append(touched, object), &entry->counts);
	}
}

const struct tp_view tp_sites_view = { print_sites, add_sites };
