// SPDX-License-Identifier: GPL-2.0
/* A recording: sample while a command runs, and notice if somebody interferes. */
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "record/control.h"

#define PROGRESS_MS	1000
#define GRACE_MS	2000	/* for the command to end, once it was told to */
#define SLACK_MS	20	/* between the module's account of the time and ours */

/* The signals are blocked and waited for, so none can cut the restoring short. */
static sigset_t awaited, original_mask;

/**
 * struct run - a recording in progress
 * @child: the command, or 0 if there is none or it has ended
 * @status: how it ended
 * @stopped: we told it to
 * @interrupted: the user has had enough
 * @from_terminal: and said so with a key, which the command has seen too
 */
struct run {
	pid_t child;
	int status;
	bool stopped;
	bool interrupted;
	bool from_terminal;
};

static const char *const settings[] = { "event", "freq", "period" };

/**
 * struct expected - what the module's status has if nobody interferes
 * @resets: that value, which 0.1.0 lacks
 * @settings: those values
 * @start: when sampling had begun
 * @end: when it was about to stop
 */
static struct expected {
	char *resets;
	char *settings[G_N_ELEMENTS(settings)];
	gint64 start;
	gint64 end;
} expected;

static void block_signals(void)
{
	static const int signals[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGCHLD };
	struct sigaction action;

	sigemptyset(&awaited);
	for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
		/* nohup means it. */
		if (signals[i] == SIGHUP && !sigaction(SIGHUP, NULL, &action) &&
		    action.sa_handler == SIG_IGN)
			continue;
		sigaddset(&awaited, signals[i]);
	}
	signal(SIGCHLD, SIG_DFL);
	sigprocmask(SIG_BLOCK, &awaited, &original_mask);
}

/* Sleep for up to @milliseconds, and note what happened. */
static void wait_a_while(struct run *run, gint64 milliseconds)
{
	struct timespec timeout = { milliseconds / 1000, milliseconds % 1000 * 1000000 };
	siginfo_t info;
	pid_t ended;
	int status;

	if (sigtimedwait(&awaited, &info, &timeout) > 0 && info.si_signo != SIGCHLD) {
		run->interrupted = true;
		run->from_terminal = info.si_code == SI_KERNEL;
	}
	while (run->child && (ended = waitpid(-1, &status, WNOHANG)) > 0) {
		if (ended == run->child) {
			run->status = status;
			run->child = 0;
		}
	}
}

static gint64 now_ms(void)
{
	return g_get_monotonic_time() / 1000;
}

static pid_t start_command(const struct tp_record_options *options)
{
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	pid_t child;
	int fault;

	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigmask(&attributes, &original_mask);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
	posix_spawn_file_actions_init(&actions);
	if (options->keep_stdout)
		posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);

	fault = posix_spawnp(&child, options->command[0], &actions, &attributes, options->command,
			     environ);
	posix_spawn_file_actions_destroy(&actions);
	posix_spawnattr_destroy(&attributes);
	if (fault)
		tp_die("cannot run %s: %s", options->command[0], g_strerror(fault));
	return child;
}

static void show_progress(double seconds)
{
	g_autofree char *samples = tp_module_status("samples");

	tp_progress("recording: %.0f s, %s samples; Ctrl-C stops", seconds, samples ?: "?");
}

static void wait_for_end(struct run *run, const struct tp_record_options *options)
{
	gint64 start = now_ms();
	gint64 end = options->duration ? start + (gint64)(options->duration * 1000) : G_MAXINT64;
	gint64 step = options->interval * 1000, due = options->tick ? start + step : G_MAXINT64;

	for (gint64 now = start; now < end; now = now_ms()) {
		if (run->interrupted || (options->command && !run->child))
			break;
		if (now >= due) {
			tp_progress(NULL);
			options->tick(options->context);
			now = now_ms();
			/* A report that took longer than an interval is not made up for. */
			due += (now - due) / step * step + step;
		}
		if (isatty(STDERR_FILENO))
			show_progress((now - start) / 1000.0);
		wait_a_while(run, CLAMP(MIN(end, due) - now, 0, PROGRESS_MS));
	}
}

static void give_grace(struct run *run)
{
	gint64 end = now_ms() + GRACE_MS;

	while (run->child && now_ms() < end)
		wait_a_while(run, TP_POLL_MS);
}

static void stop_command(struct run *run)
{
	if (run->from_terminal)
		give_grace(run);
	if (!run->child)
		return;
	run->stopped = true;
	kill(run->child, SIGTERM);
	give_grace(run);
	if (run->child)
		tp_warn("the command (process %d) is still running", run->child);
}

static void wait_for_analysis(struct run *run, bool of_vmlinux)
{
	while (!run->interrupted && tp_analysis_is_pending(of_vmlinux))
		wait_a_while(run, TP_POLL_MS);
	tp_progress(NULL);
}

static bool command_succeeded(const struct run *run, const char *name)
{
	if (!run->status || run->stopped || run->interrupted)
		return true;
	if (WIFSIGNALED(run->status))
		tp_warn("%s was killed: %s", name, g_strsignal(WTERMSIG(run->status)));
	else
		tp_warn("%s exited with status %d", name, WEXITSTATUS(run->status));
	return false;
}

void tp_record_begin(const struct tp_record_options *options)
{
	struct run run = {};

	tp_need_root();
	tp_need_debugfs();
	block_signals();
	if (options->command)
		tp_check_command(options->command[0]);
	if (options->parameters[TP_PID])
		tp_check_process(options->parameters[TP_PID]);
	tp_prepare_module(options);
	/* Until then the analysis takes a CPU from the workload, and samples lack addresses. */
	wait_for_analysis(&run, true);
	if (run.interrupted)
		tp_die("interrupted before the recording began");
}

void tp_record_sleep(int milliseconds)
{
	struct run run = {};

	wait_a_while(&run, milliseconds);
	if (run.interrupted)
		tp_die("interrupted");
}

void tp_record_restarted(void)
{
	expected.start = now_ms();
	g_free(expected.resets);
	expected.resets = tp_module_status("resets");
	for (size_t i = 0; i < G_N_ELEMENTS(settings); i++) {
		g_free(expected.settings[i]);
		expected.settings[i] = tp_module_status(settings[i]);
	}
}

bool tp_record(const struct tp_record_options *options)
{
	struct run run = {};

	tp_record_begin(options);
	tp_set_parameter("reset", "1");
	tp_set_parameter("enable", "1");
	tp_record_restarted();
	if (options->command)
		run.child = start_command(options);
	wait_for_end(&run, options);
	expected.end = now_ms();
	tp_set_parameter("enable", "0");
	stop_command(&run);
	/* What it learns of sampled modules corrects their samples.  Ctrl-C settles for less. */
	wait_for_analysis(&run, false);
	return !options->command || command_succeeded(&run, options->command[0]);
}

static char *status_of(const struct tp_profile *profile, const char *key)
{
	return profile ? g_strdup(tp_profile_status(profile, key)) : tp_module_status(key);
}

char *tp_record_disturbance(const struct tp_profile *profile)
{
	g_autofree char *resets = status_of(profile, "resets");
	g_autofree char *duration = status_of(profile, "duration-ms");
	gint64 covered = atoll(duration ?: "0"), whole = expected.end - expected.start;
	g_autofree char *cause = NULL;

	for (size_t i = 0; !cause && i < G_N_ELEMENTS(settings); i++) {
		g_autofree char *now = status_of(profile, settings[i]);

		if (now && g_strcmp0(now, expected.settings[i]))
			cause = g_strdup_printf("somebody else set %s to %s", settings[i], now);
	}
	if (!cause && g_strcmp0(resets, expected.resets))
		cause = g_strdup("somebody else reset the counts or changed what is counted");
	if (!cause && covered < whole - SLACK_MS)
		cause = g_strdup(resets ? "sampling was stopped" :
					  "sampling was stopped or the counts were reset");
	if (!cause)
		return NULL;
	return g_strdup_printf("%s during the recording; the counts cover %.1f s of its %.1f s",
			       cause, covered / 1000.0, MAX(whole, covered) / 1000.0);
}

void tp_record_end(void)
{
	tp_restore_module();
	/* A late Ctrl-C was meant for the recording, not for its result. */
	while (sigtimedwait(&awaited, NULL, &(struct timespec) {}) > 0)
		;
	sigprocmask(SIG_SETMASK, &original_mask, NULL);
}
