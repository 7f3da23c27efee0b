// SPDX-License-Identifier: GPL-2.0
/* typeprof-dump: get a profile, check the request against it, and report. */
#include <bpf/libbpf.h>
#include <signal.h>
#include <unistd.h>

#include "analysis/diff.h"
#include "base/output.h"
#include "check/check.h"
#include "inputs.h"
#include "paths.h"
#include "profile/file.h"
#include "profile/image.h"
#include "save.h"
#include "suggest/hot-functions.h"
#include "watch.h"

static void print_warnings(const GPtrArray *warnings, const char *about)
{
	const char *warning;

	tp_for_each(warning, warnings)
		tp_warn("%s: %s", about, warning);
}

/* To a program, no samples is a result like any other. */
static void check_samples(const struct tp_options *options, const struct tp_profile *profile)
{
	const char *hint = "no samples yet: run a workload and try again, or record one with -- COMMAND";
	const char *problem = tp_profile_status(profile, "problem");
	bool watches = g_str_has_prefix(tp_profile_status(profile, "event") ?: "", "watch:");

	if (profile->total.samples) {
		if (options->report.sort == TP_SORT_LATENCY && !profile->total.latency_samples)
			tp_die("no sample has a latency to sort by: record with --event mem-loads");
		return;
	}
	if (watches && (!tp_is_live(options) || tp_options_record(options)))
		hint = "no samples were taken: record while the workload uses the watched range";
	else if (!tp_is_live(options))
		hint = "the profile has no samples: record again while the workload runs";
	else if (tp_options_record(options))
		hint = "no samples were taken: record for longer, at a higher --freq or with fewer filters";
	else if (!g_strcmp0(tp_profile_status(profile, "enable"), "0"))
		hint = "no samples, and sampling is off: run 'echo 1 > " TP_SYSFS "/parameters/enable'";

	/* Those formats go on, and have the problem among their warnings. */
	if (options->json || options->prometheus)
		tp_warn("%s", hint);
	else if (problem)
		tp_die("%s (%s)", hint, problem);
	else
		tp_die("%s", hint);
}

/* Every struct btf in which a type may be looked up.  @profile may be NULL. */
static GPtrArray *known_btfs(const struct tp_options *options, const struct tp_profile *profile)
{
	GPtrArray *btfs = g_ptr_array_new();
	struct tp_recording *recording;

	if (profile)
		tp_for_each(recording, profile->recordings)
			g_ptr_array_add(btfs, recording->btf);
	if (tp_is_live(options))
		tp_add_kernel_btfs(btfs);
	return btfs;
}

static void check_struct(const struct tp_options *options, struct tp_report *report)
{
	const char *name = tp_bare_name(options->report.struct_name);
	g_autoptr(GPtrArray) btfs = NULL, names = NULL;
	g_autofree char *hint = NULL;
	const struct btf *btf;

	if (report->types->len)
		return;
	if (options->report.owner && !report->old)
		tp_die("no samples of %s inside %s; without --owner, --struct lists the owners",
		       name, tp_bare_name(options->report.owner));

	/* A type that exists but has no samples still has a layout to show. */
	btfs = known_btfs(options, report->profile);
	tp_for_each(btf, btfs)
		tp_select_unsampled(report->profile, report->types, btf, name);
	if (report->types->len || (report->old && report->old->types->len))
		return;

	names = tp_type_names(report->profile, btfs);
	hint = tp_did_you_mean(names, name);
	tp_die("unknown struct '%s'%s; %s", name, tp_is_live(options) ? "" : " in this profile",
	       hint ?: "--list-types prints the known names");
}

static void check_function(const struct tp_report *report)
{
	const char *function = report->options->function;
	g_autoptr(GPtrArray) names = tp_function_names(report->profile);
	g_autofree char *hint = NULL;
	const char *name;

	tp_for_each(name, names)
		if (tp_is_part_of(name, function))
			return;
	hint = tp_did_you_mean(names, function);
	tp_die("no samples in a function '%s'; %s", function,
	       hint ?: "if it was inlined, name its caller");
}

static void check_details(const struct tp_options *options, const struct tp_profile *profile)
{
	if (options->per_process && !tp_has_details(profile, TP_DETAIL_PROCESS))
		tp_die("processes were not recorded: record with --per-process, or set the module's per_process to 1");
	if (options->objects && !tp_has_details(profile, TP_DETAIL_OBJECT))
		tp_die("objects were not recorded: record with --objects, or set the module's objects to 1");
}

static void list_function(struct tp_report *report)
{
	const char *function = report->options->function;
	g_autoptr(GError) error = NULL;

	report->listings = tp_list_function(report->profile, report->members, function, &error);
	if (!report->listings)
		tp_die("cannot disassemble %s: %s", function, error->message);
}

static void check_both_sides(const struct tp_profile *profile)
{
	static const char *const one_sided[] = {
		"l1d-miss", "llc-miss", "mem-loads", "mem-stores", NULL,
	};
	const char *event = tp_profile_status(profile, "event");

	if (event && g_strv_contains(one_sided, event))
		tp_warn("warning: %s sees only one side of most conflicts; record with --event sharing",
			event);
}

/* Returns whether all files were written. */
static bool write_outputs(const struct tp_options *options, struct tp_report *report)
{
	bool written = true;

	if (options->html) {
		g_autoptr(GString) page = NULL;

		report->name = tp_name_inputs(options);
		page = tp_html_page(report);
		written = tp_write_file(options->html, page);
	}
	if (options->pprof) {
		g_autoptr(GString) file = tp_pprof_file(report);

		written &= tp_write_file(options->pprof, file);
	}
	if (options->folded)
		tp_print_folded(report);
	else if (options->prometheus)
		tp_print_prometheus(report);
	else if (options->json)
		tp_print_json(report, options->views);
	else if (options->prints)
		tp_print_text(report, options->views);
	return written;
}

static void note_disturbance(const struct tp_options *options, struct tp_profile *profile)
{
	g_autofree char *disturbance = tp_record_disturbance(profile);

	if (!disturbance)
		return;
	tp_profile_add_status(profile, "disturbed", disturbance);
	/* There will be no report to carry the warning. */
	if (!profile->total.samples && !options->json && !options->prometheus)
		tp_die("no samples: %s", disturbance);
}

/* The module keeps a recording until a file has it.  Returns whether --save did its job. */
static bool save_recording(const struct tp_profile *profile, const char *path)
{
	bool is_stream = tp_is_stream(path);

	/* The signals are blocked until then. */
	if (is_stream)
		tp_record_end();
	if (tp_save(profile, path))
		return true;
	if (!tp_rescue(profile) && !is_stream) {
		tp_record_leave_counts();
		tp_warn("the module keeps the recording, with sampling off: make room, and run '"
			TP_PROGRAM " --save FILE'");
	}
	return false;
}

/* Record if asked to, read and save.  A recording that --save failed to take is printed. */
static struct tp_profile *get_profile(struct tp_options *options, char **choice, bool *failed)
{
	bool records = tp_options_record(options);
	struct tp_profile *profile;

	if (options->watch)
		*failed = !tp_record_hottest(&options->record, options->watch, choice);
	else if (records)
		*failed = !tp_record(&options->record);
	/* A limit on the size of files is one more kind of full disk. */
	signal(SIGXFSZ, SIG_IGN);
	profile = tp_read_profile(options, NULL);
	if (records)
		note_disturbance(options, profile);
	if (tp_is_live(options) && (options->save || options->suggest))
		tp_read_hot_functions(profile);

	/* Save first, so that a mistyped name does not cost the recording. */
	if (options->save && (profile->total.samples || options->json || options->prometheus) &&
	    !(records ? save_recording : tp_save)(profile, options->save)) {
		*failed = true;
		options->prints |= records && !options->record.keep_stdout;
	}
	if (records)
		tp_record_end();
	return profile;
}

static int report_one(struct tp_options *options)
{
	bool failed = false, written;
	struct tp_profile *profile;
	struct tp_report report;
	char *choice = NULL;

	profile = get_profile(options, &choice, &failed);
	check_samples(options, profile);
	check_details(options, profile);
	tp_check_images(profile);
	tp_report_init(&report, &options->report, profile);
	if (choice)
		g_ptr_array_add(report.head, choice);
	if (options->report.struct_name)
		check_struct(options, &report);
	if (options->report.function)
		check_function(&report);
	if (options->disassemble)
		list_function(&report);

	written = write_outputs(options, &report);
	written &= tp_flush_stdout();
	print_warnings(report.warnings, "warning");
	if (!written && !options->save && tp_options_record(options))
		tp_rescue(profile);
	if (written && options->reset_when_full && tp_tables_are_full(profile) &&
	    tp_reset_unless_recording(profile))
		tp_warn("the tables were full, so the counts begin anew");
	if (tp_source_tree_is_wrong(report.source))
		tp_warn("warning: %s has none of the source files that the report names",
			options->report.source_tree);
	if (options->sharing)
		check_both_sides(profile);
	tp_report_release(&report);
	tp_profile_free(profile);
	return written && !failed ? 0 : TP_EXIT_FAILURE;
}

static int report_diff(const struct tp_options *options)
{
	g_autoptr(GPtrArray) warnings = NULL;
	struct tp_report report, old_report;
	bool written;

	tp_read_side(&old_report, options, false);
	tp_read_side(&report, options, true);
	report.old = &old_report;
	if (options->report.struct_name)
		check_struct(options, &report);

	written = write_outputs(options, &report);
	warnings = tp_diff_warnings(&report, options->sharing);
	print_warnings(warnings, "warning");
	print_warnings(old_report.warnings, "warning: old");
	print_warnings(report.warnings, "warning: new");
	if (options->sharing)
		check_both_sides(report.profile);
	tp_release_side(&report);
	tp_release_side(&old_report);
	return written ? 0 : TP_EXIT_FAILURE;
}

/* For completion, so on a live system it needs neither root nor the module. */
static void list_types(const struct tp_options *options)
{
	bool readable = !tp_is_live(options) || !access(TP_FILES "/profile", R_OK);
	struct tp_profile *profile = readable ? tp_read_profile(options, NULL) : NULL;
	g_autoptr(GPtrArray) btfs = known_btfs(options, profile);
	g_autoptr(GPtrArray) names = tp_type_names(profile, btfs);
	const char *name;

	tp_for_each(name, names)
		puts(name);
	g_clear_pointer(&profile, tp_profile_free);
}

static void resolve(const struct tp_options *options)
{
	json_t *answers = options->json ? json_array() : NULL;

	tp_resolve_locations(answers);
	if (answers)
		tp_json_print(json_pack("{si so}", "version", TP_JSON_VERSION,
					"locations", answers), false);
}

/* @warned has the warnings that a log has had already, without their numbers. */
struct intervals {
	const struct tp_options *options;
	struct tp_baseline *baseline;
	GHashTable *warned;
};

static void warn_once(GHashTable *warned, const struct tp_report *report)
{
	const char *warning;

	tp_for_each(warning, report->warnings) {
		g_auto(GStrv) parts = g_strsplit_set(warning, "0123456789", -1);

		if (g_hash_table_add(warned, g_strjoinv("", parts)))
			tp_warn("warning: %s", warning);
	}
}

/* What has no samples now may have some next time, so no name is refused. */
static void report_interval(void *context)
{
	struct intervals *intervals = context;
	const struct tp_options *options = intervals->options;
	struct tp_profile *profile = tp_read_profile(options, intervals->baseline);
	struct tp_report report;
	const char *warning;
	bool redraws;

	check_details(options, profile);
	redraws = !options->json && tp_clear_screen();
	tp_report_init(&report, &options->report, profile);
	if (options->report.struct_name && !report.types->len)
		tp_add_printf(report.head, "No samples of '%s' in this interval",
			      options->report.struct_name);
	if (redraws)
		tp_for_each(warning, report.warnings)
			tp_add_printf(report.head, "Warning: %s", warning);
	write_outputs(options, &report);
	if (!redraws && !options->json)
		tp_end_line();
	if (!redraws)
		warn_once(intervals->warned, &report);
	tp_check_stdout();
	tp_report_release(&report);
	tp_profile_free(profile);
}

static int report_intervals(const struct tp_options *options)
{
	struct intervals intervals = {
		options, tp_baseline_new(),
		g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
	};
	struct tp_record_options record = options->record;
	bool succeeded = true;

	if (tp_options_record(options)) {
		g_autofree char *disturbance = NULL;

		record.tick = report_interval;
		record.interval = options->report.interval;
		record.context = &intervals;
		succeeded = tp_record(&record);
		report_interval(&intervals);
		disturbance = tp_record_disturbance(NULL);
		if (disturbance)
			tp_warn("warning: %s", disturbance);
		tp_record_end();
	} else {
		tp_profile_free(tp_read_profile(options, intervals.baseline));
		while (!ferror(stdout)) {
			g_usleep(options->report.interval * G_USEC_PER_SEC);
			report_interval(&intervals);
		}
	}
	g_hash_table_unref(intervals.warned);
	tp_baseline_free(intervals.baseline);
	return succeeded ? 0 : TP_EXIT_FAILURE;
}

int main(int argc, char **argv)
{
	static struct tp_options options;
	int status = 0;

	tp_catch_lack_of_memory();
	tp_open_stdout();
	tp_parse_options(&options, argc, argv);
	tp_check_paths(&options);
	libbpf_set_print(NULL);
	tp_offer_images(options.vmlinux);

	if (options.check)
		status = tp_check() ? 0 : TP_EXIT_FAILURE;
	else if (options.resolve)
		resolve(&options);
	else if (options.list_types)
		list_types(&options);
	else if (options.diff)
		status = report_diff(&options);
	else if (options.report.interval)
		status = report_intervals(&options);
	else
		status = report_one(&options);
	tp_check_stdout();
	return status;
}
