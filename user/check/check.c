// SPDX-License-Identifier: GPL-2.0
/* One short recording for each event, and a row for what it shows. */
#include <unistd.h>

#include "check/check.h"
#include "profile/file.h"
#include "record/record.h"
#include "views/view.h"

#define WATCH		"watch:" TP_WATCHED "/8"
#define WANTED_SAMPLES	4000
#define LONGEST_MS	4000
#define NOTE_INDENT	4

static const char *const events[] = {
	"cpu-clock", WATCH, "cycles", "l1d-miss", "llc-miss", "mem-loads", "mem-stores",
	"load-store",
};

static u64 status_number(const char *key)
{
	g_autofree char *value = tp_module_status(key);

	return strtoull(value ?: "0", NULL, 10);
}

static bool has_enough(void)
{
	u64 discarded = status_number("discarded");

	return status_number("samples") >= discarded + WANTED_SAMPLES;
}

/* Returns whether the workload had two cores. */
static bool run_workload(const char *event)
{
	bool two_cores = false;

	tp_set_parameter("reset", "1");
	tp_set_parameter("enable", "1");
	if (g_str_equal(event, WATCH)) {
		tp_workload_touch();
	} else {
		two_cores = tp_workload_start(g_str_has_suffix(event, "-miss"));
		for (int ms = 0; ms < LONGEST_MS && !has_enough(); ms += TP_POLL_MS)
			tp_record_sleep(TP_POLL_MS);
		tp_workload_stop();
	}
	tp_set_parameter("enable", "0");
	return two_cores;
}

static void print_row(const char *event, const struct tp_profile *profile,
		      const struct tp_verdict *verdict)
{
	static const char *const words[] = { "right", "WRONG", "unknown" };
	static const enum tp_style styles[] = { TP_GREEN, TP_RED, TP_YELLOW };
	const char *why_inexact = tp_profile_status(profile, "why-inexact");

	tp_put(TP_PLAIN, "%-16s %-10s %8llu  %-6s %-8s ", event,
	       tp_profile_status(profile, "source") ?: "-", verdict->samples,
	       tp_profile_status(profile, "exact") ?: "-", verdict->address);
	tp_put_line(styles[verdict->outcome], "%s", words[verdict->outcome]);
	if (verdict->why)
		tp_put_line_at(NOTE_INDENT, TP_PLAIN, "%s", verdict->why);
	if (why_inexact)
		tp_put_line_at(NOTE_INDENT, TP_PLAIN, "not exact: %s", why_inexact);
}

/* The module's words begin with the setting, and are often the same for all events. */
static void print_refusal(const char *event, const char *refusal)
{
	const char *cause = strstr(refusal, ": ");
	static const char *last;

	cause = g_intern_string(cause ? cause + 2 : refusal);
	tp_put(TP_PLAIN, "%-16s ", event);
	tp_put_line(TP_DIM, "not offered: %s", cause == last ? "the same cause" : cause);
	last = cause;
}

static bool check_event(const char *event)
{
	g_autofree char *refusal = tp_try_parameter("event", event);
	g_autoptr(GError) error = NULL;
	struct tp_profile *profile;
	struct tp_verdict verdict;
	bool two_cores;

	if (refusal) {
		print_refusal(event, refusal);
		return true;
	}

	two_cores = run_workload(event);
	profile = tp_profile_new();
	if (!tp_read_file(profile, TP_FILES "/profile", tp_find_live_btf, &error))
		tp_die(TP_FILES "/profile: %s", error->message);
	tp_profile_finish(profile, TP_SORT_WEIGHT);
	verdict = tp_verdict_of(profile, two_cores);
	print_row(event, profile, &verdict);
	g_free(verdict.why);
	tp_profile_free(profile);
	return verdict.outcome != TP_WRONG;
}

static void print_choice(const char *event)
{
	g_autofree char *refusal = tp_try_parameter("event", event);
	g_autofree char *chosen = NULL;

	/* Until then the status describes the old counts. */
	tp_set_parameter("reset", "1");
	chosen = tp_module_status("event");
	tp_put_line(TP_PLAIN, "The event %s is %s here.", event, refusal ? "refused" : chosen);
}

bool tp_check(void)
{
	g_autofree char *self = g_strdup_printf("%d", getpid());
	const struct tp_record_options options = {
		.parameters = {
			[TP_EVENT] = "cpu-clock", [TP_CPUS] = "", [TP_PID] = self, [TP_CGROUP] = "",
		},
	};
	bool right = true;

	tp_record_begin(&options);
	/* If the kernel's limit is lower, the rate in force will do. */
	g_free(tp_try_parameter("freq", TP_DEFAULT_FREQ));
	tp_print_machine();
	tp_end_line();
	tp_put_line(TP_BOLD, "%-16s %-10s %8s  %-6s %-8s %s", "event", "source", "samples", "exact",
		    "address", "member");
	for (size_t i = 0; i < G_N_ELEMENTS(events); i++) {
		right &= check_event(events[i]);
		fflush(stdout);
	}
	tp_end_line();
	print_choice("auto");
	print_choice("sharing");
	tp_record_end();
	return right;
}
