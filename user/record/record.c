// SPDX-License-Identifier: GPL-2.0
/* A recording: set the module up, sample while a command runs, and put all back. */
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "record/record.h"

#define LOCK_DIRECTORY	"/run"
#define LOCK_FILE	LOCK_DIRECTORY "/" TP_PROGRAM ".lock"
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

static const char *const parameter_names[TP_NR_PARAMETERS] = {
	"freq", "event", "period", "cpus", "pid", "cgroup", "children_of", "call_graph",
	"per_process", "objects",
};

/* What restore_module() has to undo. */
static struct {
	bool loaded;
	char *before[TP_NR_PARAMETERS];
	char *enable;
} changed;

/* The lock ends with the process, however that ends. */
static void become_recorder(void)
{
	struct flock lock = { .l_type = F_WRLCK, .l_whence = SEEK_SET };
	g_autofree char *path = NULL, *command = NULL;
	gsize length = 0;
	int fd;

	mkdir(LOCK_DIRECTORY, 0755);
	fd = open(LOCK_FILE, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
	if (fd >= 0 && !fcntl(fd, F_SETLK, &lock))
		return;
	if (fd < 0 || (errno != EAGAIN && errno != EACCES) || fcntl(fd, F_GETLK, &lock))
		tp_die("cannot lock " LOCK_FILE ": %s", g_strerror(errno));

	path = g_strdup_printf("/proc/%d/cmdline", lock.l_pid);
	g_file_get_contents(path, &command, &length, NULL);
	for (gsize i = 0; i + 1 < length; i++)
		command[i] = command[i] ?: ' ';
	tp_die("another recording is running: process %d (%s); wait for it or stop it", lock.l_pid,
	       length ? command : TP_PROGRAM);
}

/* The module says in the kernel's log why it refuses something. */
static int open_log(void)
{
	int fd = open("/dev/kmsg", O_RDONLY | O_NONBLOCK | O_CLOEXEC);

	lseek(fd, 0, SEEK_END);
	return fd;
}

/* Its last words since open_log(), else the text of @fault.  Closes @log. */
static char *explain(int log, int fault)
{
	static const char prefix[] = ";" TP_MODULE ": ";
	char *message = g_strdup(g_strerror(fault));
	char record[8192];
	ssize_t length;

	while ((length = read(log, record, sizeof(record) - 1)) > 0) {
		const char *text;

		record[length] = '\0';
		text = strstr(record, prefix);
		if (!text || strstr(text, "taint"))
			continue;
		text += strlen(prefix);
		g_free(message);
		message = g_strndup(text, strcspn(text, "\n"));
	}
	close(log);
	return message;
}

/* In a source tree, the module that was built with this program; else -1. */
static int open_sibling_module(void)
{
	g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
	g_autofree char *directory = g_path_get_dirname(program ?: "/");
	g_autofree char *path = g_build_filename(directory, "..", TP_MODULE ".ko", NULL);
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	struct stat module, self;

	/* Whoever could write that file could have written this program. */
	if (fd >= 0 && !fstat(fd, &module) && !stat("/proc/self/exe", &self) &&
	    (module.st_uid == self.st_uid || !module.st_uid))
		return fd;
	close(fd);
	return -1;
}

/* NULL, or why it failed. */
static char *run_modprobe(void)
{
	const char *argv[] = { "modprobe", TP_MODULE, "enable=0", NULL };
	g_autoptr(GError) error = NULL;
	g_autofree char *output = NULL;
	int status;

	if (!access("/sbin/modprobe", X_OK))
		argv[0] = "/sbin/modprobe";
	if (!g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
			  &output, &status, &error))
		return g_strdup(error->message);
	return status ? g_strndup(output, strcspn(output, "\n")) : NULL;
}

static void load_module(void)
{
	int log = open_log(), fd = open_sibling_module();
	g_autofree char *why = NULL;

	if (fd >= 0) {
		if (syscall(SYS_finit_module, fd, "enable=0", 0))
			tp_die("cannot load the " TP_MODULE ".ko beside this program: %s",
			       explain(log, errno));
		close(fd);
	} else {
		why = run_modprobe();
	}
	if (!tp_module_is_loaded())
		tp_die("cannot load the module (%s): install it, or run 'insmod " TP_MODULE ".ko'; see also dmesg",
		       why ?: "modprobe did nothing");
	close(log);
	changed.loaded = true;
}

static char *read_parameter(const char *name)
{
	g_autofree char *path = g_build_filename(TP_SYSFS, "parameters", name, NULL);
	char *value;

	return g_file_get_contents(path, &value, NULL, NULL) ? g_strchomp(value) : g_strdup("");
}

char *tp_try_parameter(const char *name, const char *value)
{
	g_autofree char *path = g_build_filename(TP_SYSFS, "parameters", name, NULL);
	g_autofree char *line = g_strconcat(value, "\n", NULL);
	int log = open_log(), fd = open(path, O_WRONLY | O_CLOEXEC);
	char *why = NULL;

	if (fd < 0 || write(fd, line, strlen(line)) < 0)
		why = explain(log, errno);
	else
		close(log);
	close(fd);
	return why;
}

void tp_set_parameter(const char *name, const char *value)
{
	g_autofree char *why = value ? tp_try_parameter(name, value) : NULL;

	if (why)
		tp_die("cannot set %s to %s: %s", name, value, why);
}

static void restore_parameter(const char *name, const char *before)
{
	g_autofree char *now = read_parameter(name);
	g_autofree char *why = g_str_equal(now, before) ? NULL : tp_try_parameter(name, before);

	if (why)
		tp_warn("cannot set %s back to %s: %s", name, before, why);
}

static void restore_module(void)
{
	if (changed.loaded) {
		g_free(tp_try_parameter("enable", "0"));
		if (syscall(SYS_delete_module, TP_MODULE, O_NONBLOCK))
			tp_warn("the module stays loaded, but idle: %s", g_strerror(errno));
	} else if (changed.enable) {
		/* Of these two, the one that is not in force reads 0. */
		for (enum tp_parameter which = 0; which < TP_NR_PARAMETERS; which++)
			if ((which != TP_FREQ && which != TP_PERIOD) ||
			    atoll(changed.before[which]))
				restore_parameter(parameter_names[which], changed.before[which]);
		restore_parameter("enable", changed.enable);
	}
	changed.loaded = false;
	g_clear_pointer(&changed.enable, g_free);
}

/* Orphans come to us instead of init, so a daemon stays a descendant. */
static void follow_descendants(void)
{
	g_autofree char *self = g_strdup_printf("%d", getpid());

	if (prctl(PR_SET_CHILD_SUBREAPER, 1))
		tp_die("cannot follow the command's descendants: %s", g_strerror(errno));
	tp_set_parameter(parameter_names[TP_CHILDREN_OF], self);
}

/* Set the module up, not yet sampling.  Any exit from here on restores it. */
static void prepare_module(const struct tp_record_options *options)
{
	char *const *wanted = options->parameters;
	const char *event = wanted[TP_EVENT];

	tp_need_root();
	tp_need_debugfs();
	become_recorder();
	atexit(restore_module);
	if (!tp_module_is_loaded())
		load_module();

	for (enum tp_parameter which = 0; which < TP_NR_PARAMETERS; which++)
		changed.before[which] = read_parameter(parameter_names[which]);
	changed.enable = read_parameter("enable");

	tp_set_parameter("enable", "0");
	if (!event && options->for_sharing && g_str_equal(changed.before[TP_EVENT], "auto"))
		event = "sharing";
	/* A period that was chosen for another event means nothing for this one. */
	if (event && !wanted[TP_FREQ] && atoll(changed.before[TP_PERIOD]) &&
	    !g_str_equal(event, changed.before[TP_EVENT]))
		tp_set_parameter("freq", TP_DEFAULT_FREQ);
	/* An older module refuses this one, and stays with "auto". */
	if (event && !wanted[TP_EVENT])
		g_free(tp_try_parameter("event", event));
	for (enum tp_parameter which = 0; which < TP_NR_PARAMETERS; which++)
		tp_set_parameter(parameter_names[which], wanted[which]);
	if (options->command_only)
		follow_descendants();
	else if (options->command && wanted[TP_CGROUP])
		tp_warn("warning: --cgroup counts %s, but does not run the command there; --command-only counts the command",
			wanted[TP_CGROUP]);
}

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

	block_signals();
	prepare_module(options);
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

bool tp_record(const struct tp_record_options *options)
{
	struct run run = {};

	tp_record_begin(options);
	tp_set_parameter("reset", "1");
	tp_set_parameter("enable", "1");
	if (options->command)
		run.child = start_command(options);
	wait_for_end(&run, options);
	tp_set_parameter("enable", "0");
	stop_command(&run);
	/* What it learns of sampled modules corrects their samples.  Ctrl-C settles for less. */
	wait_for_analysis(&run, false);
	return !options->command || command_succeeded(&run, options->command[0]);
}

void tp_record_end(void)
{
	restore_module();
	/* A late Ctrl-C was meant for the recording, not for its result. */
	while (sigtimedwait(&awaited, NULL, &(struct timespec) {}) > 0)
		;
	sigprocmask(SIG_SETMASK, &original_mask, NULL);
}
