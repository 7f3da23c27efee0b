// SPDX-License-Identifier: GPL-2.0
#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "record/control.h"
#include "record/kernel.h"
#include "record/record.h"

#define PROGRESS_MS	1000
#define GRACE_MS	2000	/* for the command to end, once it was told to */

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

	if (sigtimedwait(&awaited, &info, &timeout) > 0 && info.si_signo != SIGCHLD) {
		run->interrupted = true;
		run->from_terminal = info.si_code == SI_KERNEL;
	}
	if (run->child && waitpid(run->child, &run->status, WNOHANG) > 0)
		run->child = 0;
}

static gint64 now_ms(void)
{
	return g_get_monotonic_time() / 1000;
}

static pid_t start_command(const struct tp_options *options)
{
	posix_spawn_file_actions_t actions;
	posix_spawnattr_t attributes;
	pid_t child;
	int fault;

	posix_spawnattr_init(&attributes);
	posix_spawnattr_setsigmask(&attributes, &original_mask);
	posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
	posix_spawn_file_actions_init(&actions);
	/* What a program will parse must have stdout to itself. */
	if (options->json || options->prometheus || !g_strcmp0(options->save, "-") ||
	    !g_strcmp0(options->html, "-"))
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

static void wait_for_end(struct run *run, const struct tp_options *options)
{
	gint64 start = now_ms();
	gint64 end = options->duration ? start + (gint64)(options->duration * 1000) : G_MAXINT64;

	for (gint64 now = start; now < end; now = now_ms()) {
		if (run->interrupted || (options->command && !run->child))
			break;
		if (isatty(STDERR_FILENO))
			show_progress((now - start) / 1000.0);
		wait_a_while(run, MIN(end - now, PROGRESS_MS));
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

static void wait_for_analysis(struct run *run, bool (*is_done)(void))
{
	while (!run->interrupted && !is_done()) {
		tp_show_analysis();
		wait_a_while(run, TP_POLL_MS);
	}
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

bool tp_record(const struct tp_options *options)
{
	struct run run = {};

	block_signals();
	tp_control_begin(options);
	/* Until then the analysis would take a CPU from the workload, and samples lack addresses. */
	wait_for_analysis(&run, tp_vmlinux_is_analysed);
	if (run.interrupted)
		tp_die("interrupted before the recording began");

	tp_control_start();
	if (options->command)
		run.child = start_command(options);
	wait_for_end(&run, options);
	tp_control_stop();
	stop_command(&run);
	/* What it learns of sampled modules corrects their samples.  Ctrl-C settles for less. */
	wait_for_analysis(&run, tp_analysis_is_complete);
	return !options->command || command_succeeded(&run, options->command[0]);
}

void tp_record_end(void)
{
	tp_control_restore();
	/* A late Ctrl-C was meant for the recording, not for its result. */
	while (sigtimedwait(&awaited, NULL, &(struct timespec) {}) > 0)
		;
	sigprocmask(SIG_SETMASK, &original_mask, NULL);
}
