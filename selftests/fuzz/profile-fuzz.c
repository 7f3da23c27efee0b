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
#include "views/view.h"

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

#define VIEW(name, ...)	&tp_##name##_view,

static void show_all(struct tp_profile *profile, char *name)
{
	static const struct tp_view *const all[] = {
		&tp_diff_view, &tp_sites_view, TP_VIEWS(VIEW)
	};
	struct tp_report_options options = {
		.struct_name = name, .standalone = name, .top = 4, .line_size = 64,
	};
	g_autoptr(GPtrArray) views = g_ptr_array_new();
	struct tp_report report;

	g_ptr_array_add(views, (void *)(name ? &tp_struct_view : &tp_summary_view));
	for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
		if (name || all[i] != &tp_suggest_view)
			g_ptr_array_add(views, (void *)all[i]);

	tp_report_init(&report, &options, profile);
	report.old = &report;
	tp_print_text(&report, views);
	tp_print_json(&report, views);
	tp_print_prometheus(&report);
	tp_print_folded(&report);
	g_string_free(tp_pprof_file(&report), true);
	g_string_free(tp_html_page(&report), true);
	tp_report_release(&report);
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
		show_all(profile, NULL);
		for (guint i = 0; i < MIN(profile->types->len, MAX_STRUCTS); i++)
			show_all(profile, (char *)tp_type_short_name(profile->types->pdata[i]));
	}
	tp_profile_free(profile);
	return 0;
}
