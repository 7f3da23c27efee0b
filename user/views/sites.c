// SPDX-License-Identifier: GPL-2.0
/* --sites and --function: the instructions that touch each member. */
#include "analysis/access-path.h"
#include "views/view.h"

#define TOP_SITES	5
#define TOP_PATHS	3

static void put_source_line(const struct tp_source_line *line, const char *label, int indent)
{
	if (!line->file)
		return;
	tp_put_line_at(indent, TP_DIM, "%s%s:%d", label, line->file, line->number);
	if (line->text)
		tp_put_line_at(indent + 2, TP_GREEN, "%s", line->text);
}

void tp_put_source(struct tp_source_location source, int indent)
{
	if (source.naming.file && (source.naming.file != source.line.file ||
				   source.naming.number != source.line.number)) {
		source.line.text = NULL;
		put_source_line(&source.naming, "", indent);
		put_source_line(&source.line, "inlined into ", indent);
		return;
	}
	/* That is mostly the inside of READ_ONCE() or of an atomic. */
	source.inlined.text = NULL;
	put_source_line(&source.line, "", indent);
	put_source_line(&source.inlined, "inlined from ", indent);
}

char *tp_site_answer(const struct tp_site *site)
{
	const char *owner = site->caller ? NULL : site->owner;
	const char *path = site->path ?: site->variable;

	if (!site->evidence)
		return g_strdup(site->path);
	return g_strdup_printf("%s%s(%s%s%s%s)%s", path ?: "", path && *path ? " " : "",
			       site->inferred ? "inferred: " : "", site->evidence,
			       owner ? "; owner by " : "", owner ?: "", tp_stack_mark(&site->counts));
}

static void put_site(struct tp_report *report, const struct tp_site *site, u64 whole)
{
	g_autofree char *location = tp_format_location(site->unit, site->function, site->offset);
	g_autofree char *answer = tp_site_answer(site);
	int indent;

	tp_put(TP_PLAIN, "  ");
	tp_put_share(site->counts.weight, whole);
	tp_put_count(site->counts.samples, 6);
	tp_put(site->counts.writes ? TP_RED : TP_GREEN, " %-6.6s",
	       site->waiting ? "wait" : site->access);
	tp_put_certainty(&site->counts);
	indent = tp_column() + 2;
	if (site->counts.latency_samples)
		tp_put_line(TP_PLAIN, "%s, %.0f cycles", location,
			    tp_ratio(site->counts.latency, site->counts.latency_samples));
	else
		tp_put_line(TP_PLAIN, "%s", location);
	if (site->caller) {
		g_autofree char *caller = tp_format_location(site->caller_unit, site->caller,
							     site->caller_offset);

		tp_put_line_at(indent, TP_PLAIN, "called from %s", caller);
	}
	if (answer)
		tp_put_line_at(indent, TP_DIM, "%s", answer);
	tp_put_source(tp_source_find(report->source, site), indent);
}

void tp_put_sites(struct tp_report *report, const GPtrArray *sites, u64 whole)
{
	guint shown = MIN(sites->len, tp_report_limit(report, TOP_SITES));

	for (guint i = 0; i < shown; i++)
		put_site(report, sites->pdata[i], whole);
	tp_put_omitted(sites->len, shown, "sites");
}

static json_t *line_json(const struct tp_source_line *line)
{
	if (!line->file)
		return NULL;
	return json_pack("{ss si ss*}", "file", line->file, "line", line->number,
			 "text", line->text);
}

void tp_json_add_source(json_t *object, struct tp_source_location source)
{
	json_object_update_new(object, json_pack("{so* so* so*}", "source", line_json(&source.line),
						 "inlined", line_json(&source.inlined),
						 "naming", line_json(&source.naming)));
}

static json_t *site_json(struct tp_report *report, const struct tp_member *member,
			 const struct tp_site *site)
{
	json_t *object, *caller = NULL;

	if (site->caller)
		caller = json_pack("{ss sI ss}", "function", site->caller,
				   "offset", (json_int_t)site->caller_offset,
				   "unit", site->caller_unit->name);
	object = json_pack("{ss sI ss ss ss* ss* ss* ss* so*}",
			   "function", site->function, "offset", (json_int_t)site->offset,
			   "unit", site->unit->name, "access", site->access,
			   "evidence", site->evidence, "path", site->path,
			   "variable", site->variable, "owner", site->owner, "caller", caller);
	tp_json_add_caveats(object, member, (void *)&site, 1);
	tp_json_add_source(object, tp_source_find(report->source, site));
	tp_json_add_counts(object, &site->counts);
	return object;
}

void tp_json_add_sites(struct tp_report *report, const struct tp_member *member, json_t *object)
{
	json_t *array = tp_json_add_array(object, "sites");
	struct tp_site *site;

	tp_for_each(site, member->sites)
		if (tp_site_belongs_to(site, report->options->function))
			tp_json_append(array, site_json(report, member, site));
}

const char *tp_explain_bulk(const struct tp_report *report)
{
	if (report->options->struct_name)
		return "Bulk accesses that may be of this type, by the member's name. They count for no member, and their shares are of all samples.";
	return "Bulk accesses count for no member, and their shares are of all samples.";
}

void tp_put_bulk(struct tp_report *report)
{
	g_autoptr(GPtrArray) sites = tp_bulk_sites(report);

	if (!sites->len)
		return;
	tp_end_line();
	tp_put_line(TP_PLAIN, "%s", tp_explain_bulk(report));
	tp_put_sites(report, sites, report->profile->total.weight);
}

void tp_json_add_bulk(struct tp_report *report, json_t *root)
{
	g_autoptr(GPtrArray) sites = tp_bulk_sites(report);
	json_t *array = tp_json_add_array(root, "bulk");
	const struct tp_site *site;

	tp_for_each(site, sites)
		tp_json_append(array, site_json(report, site->member, site));
}

/* The members, each with only the sites that were asked for. */
static GPtrArray *find_entries(struct tp_report *report)
{
	GPtrArray *entries = tp_sum_by_member(report->members, report->options->function);

	tp_sort_by_counts(entries, report->options->sort);
	return entries;
}

static GPtrArray *paths_of(struct tp_report *report, const struct tp_member *member)
{
	return tp_sum_by_detail(report->profile, &member, 1, TP_DETAIL_PATH,
				report->options->function, report->options->sort);
}

static void put_paths(struct tp_report *report, const struct tp_member *member)
{
	g_autoptr(GPtrArray) paths = paths_of(report, member);
	guint shown = MIN(paths->len, tp_report_limit(report, TOP_PATHS));

	tp_put_line_at(4, TP_DIM, "by call path:");
	for (guint i = 0; i < shown; i++) {
		const struct tp_subtotal *path = paths->pdata[i];
		g_auto(GStrv) frames = g_strsplit(path->name, ";", -1);
		g_autofree char *text = g_strjoinv(" < ", frames);

		tp_put(TP_PLAIN, "  ");
		tp_put_share(path->counts.weight, member->counts.weight);
		tp_put_count(path->counts.samples, 6);
		tp_put(TP_PLAIN, " ");
		tp_put_line(TP_PLAIN, "%s", text);
	}
	tp_put_omitted(paths->len, shown, "paths");
}

static void add_member(struct tp_report *report, const struct tp_member *member, json_t *object)
{
	g_autoptr(GPtrArray) paths = NULL;
	const struct tp_subtotal *path;
	json_t *array;

	tp_json_add_sites(report, member, object);
	if (!tp_has_details(report->profile, TP_DETAIL_PATH))
		return;
	paths = paths_of(report, member);
	array = tp_json_add_array(object, "paths");
	tp_for_each(path, paths) {
		g_auto(GStrv) frames = g_strsplit(path->name, ";", -1);
		json_t *item = tp_json_append(array, json_object());
		json_t *functions = tp_json_add_array(item, "functions");

		for (char **frame = frames; *frame; frame++)
			tp_json_append(functions, json_string(*frame));
		tp_json_add_accesses(item, &path->counts);
	}
}

static void print_entry(struct tp_report *report, const struct tp_subtotal *entry)
{
	g_autofree char *label = tp_member_label(entry->member);
	const struct tp_counts *counts = &entry->counts;
	g_autoptr(GPtrArray) details = tp_details(counts);
	u64 reads = tp_shown_reads(report->profile, counts);
	u64 writes = tp_shown_writes(report->profile, counts);

	tp_end_line();
	tp_put_line(TP_BOLD, "%s: offset %u, %.1f%%, %llu read%s, %llu write%s", label,
		    entry->member->offset,
		    tp_percent(counts->weight, report->profile->attributed.weight),
		    reads, tp_plural(reads), writes, tp_plural(writes));
	tp_add_caveats(details, entry->member, entry->sites);
	tp_put_details(details, 4);
	tp_put_sites(report, entry->sites, counts->weight);
	if (tp_has_details(report->profile, TP_DETAIL_PATH))
		put_paths(report, entry->member);
}

static void print_sites(struct tp_report *report)
{
	g_autoptr(GPtrArray) entries = find_entries(report);
	const char *function = report->options->function;
	guint shown = MIN(entries->len, report->options->top);

	if (function)
		tp_put_line(TP_PLAIN, "%s touches %u member%s, itself or through a helper.",
			    function, entries->len, tp_plural(entries->len));
	tp_put_line(TP_PLAIN, "A member's share is of the attributed samples.");
	tp_put_line(TP_PLAIN, "Under each member: share of it, samples, access, instruction.");
	for (guint i = 0; i < shown; i++)
		print_entry(report, entries->pdata[i]);
	if (shown < entries->len)
		tp_end_line();
	tp_put_omitted(entries->len, shown, "members");
	tp_put_bulk(report);
}

static void add_function(struct tp_report *report, json_t *root)
{
	g_autoptr(GPtrArray) entries = NULL;
	struct tp_subtotal *entry;
	json_t *touched;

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

const struct tp_view tp_sites_view = {
	.print = print_sites,
	.json = add_function,
	.member_json = add_member,
};
