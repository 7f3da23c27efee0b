// SPDX-License-Identifier: GPL-2.0
/* The head of every report, and the warnings that go with it. */
#include "views/text.h"
#include "views/view.h"

/* From this share of the samples on, a blind spot distorts the rest. */
#define WARN_SHARE	0.05

static double status_sum(const struct tp_profile *profile, const char *key)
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

bool tp_is_exact(const struct tp_profile *profile)
{
	return !g_strcmp0(common_status(profile, "exact"), "yes");
}

static void append_setting(GString *line, const struct tp_profile *profile, const char *key)
{
	const char *value = common_status(profile, key);

	if (value && (!g_str_equal(value, "0") || g_str_equal(key, "cpus")))
		g_string_append_printf(line, ", %s %s", key, value);
}

static char *describe_event(const struct tp_profile *profile)
{
	static const char *const settings[] = {
		"freq", "period", "cpus", "pid", "cgroup", "kernel",
	};
	GString *line = g_string_new(NULL);

	g_string_printf(line, "Event %s (%s)", tp_profile_status(profile, "event") ?: "unknown",
			tp_is_exact(profile) ? "exact" : "not exact");
	for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
		append_setting(line, profile, settings[i]);
	return g_string_free(line, false);
}

static char *describe_samples(const struct tp_profile *profile)
{
	const struct tp_counts *total = &profile->total, *attributed = &profile->attributed;
	double seconds = status_sum(profile, "duration-ms") / 1000;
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

GPtrArray *tp_describe(const struct tp_profile *profile)
{
	GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
	double scale = tp_profile_scale(profile);

	g_ptr_array_add(lines, describe_event(profile));
	g_ptr_array_add(lines, describe_samples(profile));
	if (scale > 1)
		g_ptr_array_add(lines,
				g_strdup_printf("The range was watched in turns: reads and writes are estimates, scaled by %.3g",
						scale));
	return lines;
}

static u64 reason_samples(const struct tp_profile *profile, const char *name)
{
	struct tp_member *reason;

	tp_for_each(reason, profile->reasons)
		if (g_str_equal(reason->name, name))
			return reason->counts.samples;
	return 0;
}

#define warn(warnings, ...)	g_ptr_array_add(warnings, g_strdup_printf(__VA_ARGS__))

GPtrArray *tp_warnings(const struct tp_profile *profile)
{
	GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);
	const char *analysis = common_status(profile, "analysis");
	u64 in_kernel = profile->total.samples - reason_samples(profile, "user") -
			reason_samples(profile, "idle") - reason_samples(profile, "profiler");
	double irqs_off = tp_ratio(reason_samples(profile, "irqs-off"), in_kernel);
	double throttled = status_sum(profile, "throttled");
	u64 full = reason_samples(profile, "table-full");

	if (irqs_off >= WARN_SHARE)
		warn(warnings, "%.0f%% of the kernel's samples fell while interrupts were off (irqs-off), so data used there looks too cold; a hardware event or watch: can see it",
		     100 * irqs_off);
	if (throttled > 0)
		warn(warnings, "the kernel throttled the event %.0f time%s, so busy moments are undercounted; lower the rate",
		     throttled, throttled == 1 ? "" : "s");
	if (full)
		warn(warnings, "%llu sample%s found the tables full; load the module with a larger max_sites",
		     full, tp_plural(full));
	if (analysis && !g_str_equal(analysis, "complete"))
		warn(warnings, "the analysis was not complete (%s), so fewer samples have a member than could",
		     analysis);
	if (!g_strcmp0(common_status(profile, "kernel"), "mixed"))
		warn(warnings, "the recordings are of different kernels; a type whose layout differs is listed once for each layout");
	return warnings;
}
