// SPDX-License-Identifier: GPL-2.0
#include "inputs.h"
#include "profile/file.h"
#include "profile/image.h"

#define NAMED_FILES	3

static void read_file(struct tp_profile *profile, const char *path, tp_btf_finder finder)
{
	g_autoptr(GError) error = NULL;

	errno = 0;
	if (tp_read_file(profile, path, finder, &error))
		return;
	/* What libbpf had no room for looks corrupt. */
	if (errno == ENOMEM)
		tp_die_of_memory();
	tp_die("%s: %s", path, error->message);
}

/* By way of its text, since a pipe cannot be read again. */
static void add_profile(struct tp_profile *sum, const struct tp_profile *part, const char *path)
{
	g_autoptr(GString) text = tp_profile_text(part);
	g_autoptr(GError) error = NULL;

	if (!tp_read_text(sum, text, NULL, &error))
		tp_die("%s: %s", path, error->message);
}

/* The same for a copy, saved or not.  NULL without samples, as idle machines may be alike. */
static char *fingerprint(const struct tp_recording *recording)
{
	g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
	bool has_counts = false;

	for (const char *line = recording->records->str, *end; *line; line = end) {
		end = strchr(line, '\n') + 1;
		has_counts |= !strncmp(line, "count ", strlen("count "));
		if (strncmp(line, "layout ", strlen("layout ")))
			g_checksum_update(sum, (const guchar *)line, end - line);
	}
	return has_counts ? g_strdup(g_checksum_get_string(sum)) : NULL;
}

static GHashTable *origins_new(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

/* The file in @origins that had @recording before; else NULL, and now @path has it. */
static const char *seen_in(GHashTable *origins, const struct tp_recording *recording,
			   const char *path)
{
	g_autofree char *key = fingerprint(recording);
	const char *first = key ? g_hash_table_lookup(origins, key) : NULL;

	if (key && !first)
		g_hash_table_insert(origins, g_steal_pointer(&key), (char *)path);
	return first;
}

/* Counts cannot be taken out again, so what remains is read anew. */
static struct tp_profile *without(struct tp_profile *profile, const GPtrArray *repeats,
				  const char *path)
{
	struct tp_profile *rest = tp_profile_new();
	struct tp_recording *recording;

	tp_for_each(recording, repeats)
		g_ptr_array_remove(profile->recordings, recording);
	add_profile(rest, profile, path);
	tp_profile_free(profile);
	return rest;
}

static struct tp_profile *read_files(void *const *paths, guint count, struct tp_baseline *baseline)
{
	g_autoptr(GPtrArray) repeats = g_ptr_array_new();
	g_autoptr(GHashTable) origins = origins_new();
	struct tp_profile *profile = tp_profile_new();
	const GPtrArray *recordings = profile->recordings;

	profile->baseline = baseline;
	for (guint i = 0, next = 0; i < count; i++) {
		read_file(profile, paths[i], tp_find_image_btf);
		for (; (count > 1 || recordings->len > 1) && next < recordings->len; next++) {
			const char *first = seen_in(origins, recordings->pdata[next], paths[i]);

			if (!first)
				continue;
			tp_warn("warning: %s repeats a recording of %s, which is counted once",
				(char *)paths[i], first);
			g_ptr_array_add(repeats, recordings->pdata[next]);
		}
	}
	return repeats->len ? without(profile, repeats, paths[0]) : profile;
}

struct tp_profile *tp_read_profile(const struct tp_options *options, struct tp_baseline *baseline)
{
	struct tp_profile *profile;

	if (tp_is_live(options)) {
		tp_need_module();
		profile = tp_profile_new();
		profile->baseline = baseline;
		read_file(profile, TP_FILES "/profile", tp_find_live_btf);
	} else {
		profile = read_files(options->inputs->pdata, options->inputs->len, baseline);
	}
	tp_profile_finish(profile, options->report.sort);
	return profile;
}

/* Of the profile at @index among those compared. */
static void read_run(struct tp_report *run, const struct tp_options *options, guint index)
{
	struct tp_profile *profile = read_files(&options->compared->pdata[index], 1, NULL);
	const GArray *operations = options->operations;

	tp_profile_finish(profile, options->report.sort);
	if (!profile->attributed.samples)
		tp_die("%s: the profile has no samples of data to compare",
		       (char *)options->compared->pdata[index]);
	tp_report_init(run, &options->report, profile);
	if (operations->len)
		run->operations = g_array_index(operations, double, operations->len > 1 ? index : 0);
}

static void run_free(void *run)
{
	tp_release_side(run);
	g_free(run);
}

/* A run that is there twice would make the workload look steadier than it is. */
static void check_new_run(GHashTable *origins, const struct tp_report *run, const char *path)
{
	const struct tp_recording *recording;

	tp_for_each(recording, run->profile->recordings) {
		const char *first = seen_in(origins, recording, path);

		if (first)
			tp_die("%s repeats a recording of %s, so it is not another run", path, first);
	}
}

void tp_read_side(struct tp_report *report, const struct tp_options *options, bool is_new)
{
	guint first = is_new ? options->nr_old : 0;
	guint end = is_new ? options->compared->len : options->nr_old;
	g_autoptr(GHashTable) origins = origins_new();
	struct tp_profile *sum;
	GPtrArray *runs;

	if (end - first == 1) {
		read_run(report, options, first);
		return;
	}

	sum = tp_profile_new();
	runs = g_ptr_array_new_with_free_func(run_free);
	for (guint i = first; i < end; i++) {
		struct tp_report *run = g_new(struct tp_report, 1);

		g_ptr_array_add(runs, run);
		read_run(run, options, i);
		check_new_run(origins, run, options->compared->pdata[i]);
		add_profile(sum, run->profile, options->compared->pdata[i]);
	}
	tp_profile_finish(sum, options->report.sort);
	tp_report_init(report, &options->report, sum);
	report->runs = runs;
}

void tp_release_side(struct tp_report *report)
{
	g_clear_pointer(&report->runs, g_ptr_array_unref);
	tp_report_release(report);
	tp_profile_free(report->profile);
}

/* A page is passed on, so it has neither directories nor a command's arguments. */
static void append_names(GString *text, void *const *paths, guint count)
{
	for (guint i = 0; i < MIN(count, NAMED_FILES); i++) {
		g_autofree char *name = g_filename_display_basename(paths[i]);

		g_string_append_printf(text, "%s%s", i ? ", " : "",
				       g_str_equal(paths[i], "-") ? "standard input" : name);
	}
	if (count > NAMED_FILES)
		g_string_append_printf(text, "... (%u files)", count);
}

char *tp_name_inputs(const struct tp_options *options)
{
	const GPtrArray *compared = options->compared;
	GString *text = g_string_new(NULL);

	if (options->diff) {
		append_names(text, compared->pdata, options->nr_old);
		g_string_append(text, " against ");
		append_names(text, compared->pdata + options->nr_old, compared->len - options->nr_old);
	} else if (options->inputs->len) {
		append_names(text, options->inputs->pdata, options->inputs->len);
	} else if (options->save && !g_str_equal(options->save, "-")) {
		append_names(text, (void *)&options->save, 1);
	} else if (options->record.command) {
		append_names(text, (void *)options->record.command, 1);
	} else {
		g_autoptr(GDateTime) now = g_date_time_new_now_local();
		g_autofree char *time = g_date_time_format(now, "%F %R");

		g_string_printf(text, "the system at %s", time);
	}
	return g_string_free(text, false);
}
