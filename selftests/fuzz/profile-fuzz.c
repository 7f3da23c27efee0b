// SPDX-License-Identifier: GPL-2.0
/*
 * typeprof-dump on any file: the reader and, if it accepts the file, every
 * view.  What follows a NUL in the input is raw BTF, which is put in as base64,
 * since a mutation of base64 rarely changes just one field.
 */
#include <bpf/libbpf.h>
#include <stdint.h>
#include <string.h>

#include "profile/file.h"
#include "views/report.h"

#define MAX_STRUCTS	3

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
	libbpf_set_print(NULL);
	return !freopen("/dev/null", "w", stdout);
}

static GString *make_file(const uint8_t *data, size_t size)
{
	size_t length = strnlen((const char *)data, size);
	GString *text = g_string_new_len((const char *)data, length);

	if (length < size) {
		g_autofree char *btf = g_base64_encode(data + length + 1, size - length - 1);

		g_string_append_printf(text, "\nbtf %s\nend\n", btf);
	}
	return text;
}

static void show(struct tp_profile *profile, struct tp_options options)
{
	struct tp_report report, old;

	options.top = 4;
	options.line_size = 64;
	tp_report_init(&report, &options, profile);
	old = report;
	report.old = options.diff ? &old : NULL;

	if (options.prometheus) {
		tp_print_prometheus(&report);
		g_string_free(tp_html_page(&report), true);
	} else {
		tp_report_print(&report);
		options.json = true;
		tp_report_print(&report);
	}
	tp_report_release(&report);
}

static void show_all(struct tp_profile *profile, char *name)
{
	show(profile, (struct tp_options) { .struct_name = name });
	show(profile, (struct tp_options) { .struct_name = name, .prometheus = true });
	show(profile, (struct tp_options) {
		.struct_name = name, .diff = true, .sites = true, .per_cpu = true, .sharing = true,
		.suggest = name, .standalone = name,
	});
}

/* What can be read must survive being saved. */
static void save_and_read(const struct tp_profile *profile)
{
	g_autoptr(GString) text = tp_profile_text(profile);
	struct tp_profile *copy = tp_profile_new();
	g_autoptr(GError) error = NULL;

	if (!tp_read_text(copy, text, NULL, &error))
		g_error("its saved copy is refused: %s", error->message);
	tp_profile_finish(copy, TP_SORT_WEIGHT);
	g_assert(!memcmp(&copy->total, &profile->total, sizeof(copy->total)));
	tp_profile_free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	g_autoptr(GString) text = make_file(data, size);
	struct tp_profile *profile = tp_profile_new();

	if (tp_read_text(profile, text, NULL, NULL)) {
		tp_profile_finish(profile, TP_SORT_WEIGHT);
		save_and_read(profile);
		show(profile, (struct tp_options) { .unresolved = true });
		show_all(profile, NULL);
		for (guint i = 0; i < MIN(profile->types->len, MAX_STRUCTS); i++)
			show_all(profile, (char *)tp_type_short_name(profile->types->pdata[i]));
	}
	tp_profile_free(profile);
	return 0;
}
