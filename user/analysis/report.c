// SPDX-License-Identifier: GPL-2.0
#include "../../module/resolve/reasons.h"
#include "analysis/report.h"
#include "analysis/reuse.h"

/* From this share of the samples on, a blind spot distorts the rest. */
#define WARN_SHARE	0.05

#define REASON_ID(id, ...)	REASON_##id,
#define REASON_ROW(id, name, workload) \
	[REASON_##id] = { name, workload },

enum reason { TP_REASONS(REASON_ID) NR_REASONS };

/* A newer module may give others.  They are reported like any, and cause no warning. */
static const struct {
	const char *name;
	bool workload;
} reasons[] = { TP_REASONS(REASON_ROW) };

double tp_status_sum(const struct tp_profile *profile, const char *key)
{
	struct tp_recording *recording;
	double sum = 0;

	tp_for_each(recording, profile->recordings)
		sum += g_ascii_strtod(tp_recording_status(recording, key) ?: "0", NULL);
	return sum;
}

/* The value that all recordings agree on, else "mixed"; NULL if none is set. */
static const char *common_status(const struct tp_profile *profile, const char *key)
{
	const char *value = tp_profile_status(profile, key);
	struct tp_recording *recording;

	tp_for_each(recording, profile->recordings)
		if (tp_recording_status(recording, key) != value)
			return "mixed";
	return value;
}

static void append_setting(GString *line, const struct tp_profile *profile, const char *key)
{
	const char *value = common_status(profile, key);

	if (value && (!g_str_equal(value, "0") || g_str_equal(key, "cpus")))
		g_string_append_printf(line, ", %s %s", key, value);
}

static char *describe_event(const struct tp_profile *profile, bool exact)
{
	static const char *const settings[] = {
		"freq", "period", "cpus", "pid", "children-of", "cgroup", "kernel",
	};
	GString *line = g_string_new(NULL);

	g_string_printf(line, "Event %s (%s)", tp_profile_status(profile, "event") ?: "unknown",
			exact ? "exact" : "not exact");
	for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
		append_setting(line, profile, settings[i]);
	return g_string_free(line, false);
}

static char *describe_samples(const struct tp_profile *profile)
{
	const struct tp_counts *total = &profile->total, *attributed = &profile->attributed;
	double seconds = tp_status_sum(profile, "duration-ms") / 1000;
	GString *line = g_string_new(NULL);

	g_string_printf(line, "%llu sample%s", total->samples, tp_plural(total->samples));
	if (seconds > 0)
		g_string_append_printf(line, " in %.1f s", seconds);
	if (profile->recordings->len > 1)
		g_string_append_printf(line, " from %u recordings", profile->recordings->len);
	g_string_append_printf(line, "; %llu (%.1f%%) attributed to data, %llu by inference",
			       attributed->samples,
			       tp_percent(attributed->samples, total->samples),
			       attributed->inferred);
	return g_string_free(line, false);
}

static void add_head(struct tp_report *report)
{
	const char *why_inexact = tp_profile_status(report->profile, "why-inexact");
	double scale = tp_profile_scale(report->profile);

	g_ptr_array_add(report->head, describe_event(report->profile, report->exact));
	g_ptr_array_add(report->head, describe_samples(report->profile));
	if (why_inexact)
		tp_add_printf(report->head, "Not exact: %s", why_inexact);
	if (scale > 1)
		tp_add_printf(report->head, "The range was watched in turns: reads and writes are estimates, scaled by %.3g",
			      scale);
}

static u64 reason_samples(const struct tp_profile *profile, enum reason id)
{
	struct tp_member *reason;

	tp_for_each(reason, profile->reasons)
		if (g_str_equal(reason->name, reasons[id].name))
			return reason->counts.samples;
	return 0;
}

u64 tp_irqs_off_samples(const struct tp_profile *profile)
{
	return reason_samples(profile, REASON_IRQS_OFF);
}

u64 tp_workload_samples(const struct tp_profile *profile)
{
	u64 samples = profile->total.samples;

	for (enum reason id = 0; id < NR_REASONS; id++)
		if (!reasons[id].workload)
			samples -= reason_samples(profile, id);
	return samples;
}

/* What the status says was wrong, once for all recordings that had it. */
static void add_problems(GPtrArray *warnings, const struct tp_profile *profile, const char *key)
{
	struct tp_recording *recording;

	tp_for_each(recording, profile->recordings) {
		const char *problem = tp_recording_status(recording, key);

		if (problem && !g_ptr_array_find_with_equal_func(warnings, problem, g_str_equal, NULL))
			g_ptr_array_add(warnings, g_strdup(problem));
	}
}

/*
 * Whether the unseen time could hold a type that is hotter than the first in the report,
 * if as much of it went to data as of the rest.
 */
static bool irqs_off_matters(const struct tp_report *report)
{
	const struct tp_profile *profile = report->profile;
	u64 unseen = reason_samples(profile, REASON_IRQS_OFF), hottest = 0;
	u64 seen = tp_workload_samples(profile) - unseen;
	const struct tp_type *type;

	/* An idle machine does next to nothing but wake up. */
	if (tp_ratio(unseen, profile->total.samples) < WARN_SHARE)
		return false;
	/* These rank no types.  Only "it has no samples" is a conclusion to doubt. */
	if (report->options->struct_name || report->options->function)
		return !report->types->len;
	tp_for_each(type, report->types)
		hottest = MAX(hottest, type->counts.samples);
	return unseen * tp_ratio(profile->attributed.samples, seen) >= hottest;
}

/* Without its layout a type shows only the sampled members, which looks like all there is. */
static void add_lost_layouts(const struct tp_report *report)
{
	const struct tp_type *type;

	tp_for_each(type, report->types)
		if (!type->btf && !type->is_variable && type->unit && !type->unit->loaded)
			tp_add_printf(report->warnings, "%s has no layout, because %s was unloaded before the report; name its .ko file with --vmlinux when you record",
				      type->name, type->unit->name);
}

static void add_lost_details(GPtrArray *warnings, const struct tp_profile *profile)
{
	static const char *const nouns[TP_NR_DETAILS] = { "call path", "process", "object" };

	for (enum tp_detail_kind kind = 0; kind < TP_NR_DETAILS; kind++) {
		u64 lost = tp_lost_details(profile, kind);

		if (lost)
			tp_add_printf(warnings, "the %s of %llu sample%s found its table full; record for less time, or load the module with a larger max_sites",
				      nouns[kind], lost, tp_plural(lost));
	}
}

bool tp_tables_are_full(const struct tp_profile *profile)
{
	for (enum tp_detail_kind kind = 0; kind < TP_NR_DETAILS; kind++)
		if (tp_lost_details(profile, kind))
			return true;
	return common_status(profile, "crowded") || reason_samples(profile, REASON_TABLE_FULL);
}

/* The function in which the allocator touched a watched object, or NULL. */
static const char *watched_allocator(const struct tp_profile *profile)
{
	const char *event = tp_profile_status(profile, "event") ?: "";
	const struct tp_site *site;

	if (!g_str_has_prefix(event, "watch:@") && !g_str_has_prefix(event, "watch:ADDRESS"))
		return NULL;
	tp_for_each(site, profile->sites) {
		if (tp_is_allocator(site->function))
			return site->function;
		if (tp_is_allocator(site->caller))
			return site->caller;
	}
	return NULL;
}

static void add_warnings(const struct tp_report *report)
{
	const struct tp_profile *profile = report->profile;
	const char *allocator = watched_allocator(profile);
	GPtrArray *warnings = report->warnings;
	double irqs_off = tp_ratio(tp_irqs_off_samples(profile), tp_workload_samples(profile));
	const char *analysis = common_status(profile, "analysis");
	double throttled = tp_status_sum(profile, "throttled");
	u64 full = reason_samples(profile, REASON_TABLE_FULL);

	add_problems(warnings, profile, "disturbed");
	add_problems(warnings, profile, "problem");
	add_lost_details(warnings, profile);
	if (allocator)
		tp_add_printf(warnings, "%s touched the watched memory, so the object was freed or its place reused; the counts may be of several objects",
			      allocator);
	if (report->options->struct_name)
		add_lost_layouts(report);
	if (irqs_off_matters(report))
		tp_add_printf(warnings, "%.0f%% of the kernel's samples fell while interrupts were off (irqs-off), so data used there looks too cold; nmi-clock, a hardware event or watch: can see it",
			      100 * irqs_off);
	if (throttled > 0)
		tp_add_printf(warnings, "the kernel throttled the event %.0f time%s, so busy moments are undercounted; lower the rate",
			      throttled, throttled == 1 ? "" : "s");
	if (full)
		tp_add_printf(warnings, "%llu sample%s found the tables full; reset the counts, or load the module with a larger max_sites",
			      full, tp_plural(full));
	else if (common_status(profile, "crowded"))
		tp_add_printf(warnings, "the tables are too full for new callers and addresses, so fewer samples get an owner; reset the counts, or load the module with a larger max_sites");
	if (analysis && !g_str_equal(analysis, "complete"))
		tp_add_printf(warnings, "the analysis was not complete (%s), so fewer samples have a member than could",
			      analysis);
	if (!g_strcmp0(common_status(profile, "kernel"), "mixed"))
		tp_add_printf(warnings, "the recordings are of different kernels; a type whose layout differs is listed once for each layout");
}

void tp_report_init(struct tp_report *report, const struct tp_report_options *options,
		    struct tp_profile *profile)
{
	struct tp_type *type;

	*report = (struct tp_report) {
		.options = options,
		.profile = profile,
		.head = g_ptr_array_new_with_free_func(g_free),
		.warnings = g_ptr_array_new_with_free_func(g_free),
		.exact = !g_strcmp0(common_status(profile, "exact"), "yes"),
		.members = g_ptr_array_new(),
		.source = tp_source_new(profile, options->source_tree),
	};
	add_head(report);
	if (options->struct_name)
		report->types = tp_select_types(profile, options->struct_name, options->owner,
						options->sort);
	else
		report->types = g_ptr_array_ref(profile->types);
	tp_for_each(type, report->types)
		g_ptr_array_extend(report->members, type->members, NULL, NULL);
	tp_sort_by_counts(report->members, options->sort);
	add_warnings(report);
}

void tp_report_release(struct tp_report *report)
{
	g_clear_pointer(&report->contended, g_ptr_array_unref);
	g_clear_pointer(&report->listings, g_ptr_array_unref);
	g_ptr_array_unref(report->members);
	g_ptr_array_unref(report->types);
	g_ptr_array_unref(report->warnings);
	g_ptr_array_unref(report->head);
	tp_source_free(report->source);
	g_free(report->name);
}

const GPtrArray *tp_report_contended(struct tp_report *report)
{
	GPtrArray *lines;

	if (report->contended)
		return report->contended;
	lines = tp_find_contended(report->profile, report->options->line_size);
	for (guint i = lines->len; report->options->struct_name && i--;) {
		GPtrArray *conflicts = ((struct tp_contended_line *)lines->pdata[i])->conflicts;

		for (guint j = conflicts->len; j--;)
			if (!tp_conflict_involves(conflicts->pdata[j], report->members))
				g_ptr_array_remove_index(conflicts, j);
		if (!conflicts->len)
			g_ptr_array_remove_index(lines, i);
	}
	report->contended = lines;
	return lines;
}
