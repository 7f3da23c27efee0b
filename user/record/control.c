// SPDX-License-Identifier: GPL-2.0
/* Taking the module over for a recording, and giving it back. */
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "record/control.h"

#define LOCK_DIRECTORY	"/run"
#define LOCK_FILE	LOCK_DIRECTORY "/" TP_PROGRAM ".lock"

static const char *const parameter_names[TP_NR_PARAMETERS] = {
	"freq", "event", "period", "cpus", "pid", "cgroup", "children_of", "call_graph",
	"per_process", "objects", "traps",
};

/**
 * struct changes - what tp_restore_module() has to undo
 * @loaded: the module was not there before
 * @claim: the descriptor that makes us its recorder, or -1
 * @before: the parameters, if the module is too old to put them back by itself
 * @enable: that parameter, which it never puts back
 */
static struct changes {
	bool loaded;
	int claim;
	char *before[TP_NR_PARAMETERS];
	char *enable;
} changed = { .claim = -1 };

static int open_lock(void)
{
	int fd;

	mkdir(LOCK_DIRECTORY, 0755);
	fd = open(LOCK_FILE, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
	if (fd < 0)
		tp_die("cannot lock " LOCK_FILE ": %s", g_strerror(errno));
	return fd;
}

/* If another process is in the way, @lock becomes its lock, or F_UNLCK if that is gone. */
static bool try_lock(int fd, struct flock *lock)
{
	if (!fcntl(fd, F_SETLK, lock))
		return true;
	if ((errno != EAGAIN && errno != EACCES) || fcntl(fd, F_GETLK, lock))
		tp_die("cannot lock " LOCK_FILE ": %s", g_strerror(errno));
	return false;
}

static void refuse_second(int first)
{
	g_autofree char *path = g_strdup_printf("/proc/%d/cmdline", first), *command = NULL;
	gsize length = 0;

	g_file_get_contents(path, &command, &length, NULL);
	for (gsize i = 0; i + 1 < length; i++)
		command[i] = command[i] ?: ' ';
	tp_die("another recording is running: process %d (%s); wait for it or stop it", first,
	       length ? command : TP_PROGRAM);
}

/*
 * This lock, which every release takes, also covers the loading of the module.  It ends
 * with the process.  A read lock is that of tp_reset_unless_recording(), and is brief.
 */
static void lock_out_others(void)
{
	for (int fd = open_lock();; g_usleep(TP_POLL_MS * 1000)) {
		struct flock lock = { .l_type = F_WRLCK };

		if (try_lock(fd, &lock))
			return;
		if (lock.l_type == F_WRLCK)
			refuse_second(lock.l_pid);
	}
}

/* The module stays loaded until this is closed.  That of 0.1.0 ignores O_EXCL. */
static int open_claim(void)
{
	int fd = open(TP_FILES "/status", O_RDONLY | O_EXCL | O_CLOEXEC);

	if (fd < 0 && errno != EBUSY)
		tp_die("cannot open " TP_FILES "/status: %s", g_strerror(errno));
	return fd;
}

/* Returns whether the module will put the parameters back, however this process ends. */
static bool become_recorder(void)
{
	g_autofree char *recorder = NULL;

	changed.claim = open_claim();
	recorder = tp_module_status("recorder");
	/* It has another /run, as in a container. */
	if (changed.claim < 0)
		refuse_second(atoi(recorder ?: "0"));
	return recorder;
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

static void restore_parameters(void)
{
	/* The old event may refuse our period, and its own is written only after it. */
	if (changed.before[TP_PERIOD] && atoll(changed.before[TP_PERIOD]))
		g_free(tp_try_parameter("freq", TP_DEFAULT_FREQ));

	for (enum tp_parameter which = 0; which < TP_NR_PARAMETERS; which++) {
		g_autofree char *before = g_steal_pointer(&changed.before[which]);

		/* Of these two, the one that is not in force reads 0. */
		if (before && ((which != TP_FREQ && which != TP_PERIOD) || atoll(before)))
			restore_parameter(parameter_names[which], before);
	}
}

void tp_restore_module(void)
{
	/* The module takes sampling that is on at the close for a sign of our death. */
	if (changed.enable)
		g_free(tp_try_parameter("enable", "0"));
	close(changed.claim);
	changed.claim = -1;

	if (changed.loaded) {
		if (syscall(SYS_delete_module, TP_MODULE, O_NONBLOCK))
			tp_warn("the module stays loaded, but idle: %s", g_strerror(errno));
	} else if (changed.enable) {
		restore_parameters();
		restore_parameter("enable", changed.enable);
	}
	changed.loaded = false;
	g_clear_pointer(&changed.enable, g_free);
}

void tp_record_leave_counts(void)
{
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

void tp_prepare_module(const struct tp_record_options *options)
{
	g_autofree char *old_event = NULL, *old_period = NULL;
	char *const *wanted = options->parameters;
	const char *event = wanted[TP_EVENT];

	lock_out_others();
	atexit(tp_restore_module);
	if (!tp_module_is_loaded())
		load_module();
	if (!become_recorder())
		for (enum tp_parameter which = 0; which < TP_NR_PARAMETERS; which++)
			changed.before[which] = read_parameter(parameter_names[which]);
	changed.enable = read_parameter("enable");
	old_event = read_parameter("event");
	old_period = read_parameter("period");

	tp_set_parameter("enable", "0");
	if (!event && options->for_sharing && g_str_equal(old_event, "auto"))
		event = "sharing";
	/* A period that was chosen for another event means nothing for this one. */
	if (event && !wanted[TP_FREQ] && atoll(old_period) && g_ascii_strcasecmp(event, old_event))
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

/* Whether the module is still adding to the counts that @profile was read from. */
static bool is_still_counting(const struct tp_profile *profile)
{
	g_autofree char *resets = tp_module_status("resets"), *enable = read_parameter("enable");

	return g_str_equal(enable, "1") && !g_strcmp0(resets, tp_profile_status(profile, "resets"));
}

bool tp_reset_unless_recording(const struct tp_profile *profile)
{
	int lock = open_lock();
	int claim = try_lock(lock, &(struct flock) { .l_type = F_RDLCK }) ? open_claim() : -1;
	bool resets = claim >= 0 && is_still_counting(profile);

	if (resets)
		tp_set_parameter("reset", "1");
	close(claim);
	close(lock);
	return resets;
}
