// SPDX-License-Identifier: GPL-2.0
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "record/control.h"
#include "record/kernel.h"

#define LOCK_DIRECTORY	"/run"
#define LOCK_FILE	LOCK_DIRECTORY "/" TP_PROGRAM ".lock"
#define DEFAULT_FREQ	"997"

/* In the order of writing: any event accepts a frequency, but not any period. */
enum parameter { FREQ, EVENT, PERIOD, CPUS, PID, CGROUP, ENABLE, NR_PARAMETERS };

static const char *const parameter_names[NR_PARAMETERS] = {
	"freq", "event", "period", "cpus", "pid", "cgroup", "enable",
};

/* What tp_control_restore() has to undo. */
static struct {
	bool loaded;
	char *before[NR_PARAMETERS];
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

/* NULL, or why it failed. */
static char *write_parameter(const char *name, const char *value)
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

static void set_parameter(const char *name, const char *value)
{
	g_autofree char *why = value ? write_parameter(name, value) : NULL;

	if (why)
		tp_die("cannot set %s to %s: %s", name, value, why);
}

static void restore_parameter(enum parameter which)
{
	const char *name = parameter_names[which], *before = changed.before[which];
	g_autofree char *now = read_parameter(name);
	g_autofree char *why = NULL;

	/* Of these two, the one that is not in force reads 0. */
	if (g_str_equal(now, before) || ((which == FREQ || which == PERIOD) && !atoll(before)))
		return;
	why = write_parameter(name, before);
	if (why)
		tp_warn("cannot set %s back to %s: %s", name, before, why);
}

void tp_control_restore(void)
{
	if (changed.loaded) {
		g_free(write_parameter("enable", "0"));
		if (syscall(SYS_delete_module, TP_MODULE, O_NONBLOCK))
			tp_warn("the module stays loaded, but idle: %s", g_strerror(errno));
	} else if (changed.before[ENABLE]) {
		for (enum parameter which = 0; which < NR_PARAMETERS; which++)
			restore_parameter(which);
	}
	changed.loaded = false;
	for (enum parameter which = 0; which < NR_PARAMETERS; which++)
		g_clear_pointer(&changed.before[which], g_free);
}

void tp_control_begin(const struct tp_options *options)
{
	const char *wanted[NR_PARAMETERS] = {
		[FREQ] = options->freq, [EVENT] = options->event, [PERIOD] = options->period,
		[CPUS] = options->cpus, [PID] = options->pid, [CGROUP] = options->cgroup,
	};

	tp_need_root();
	tp_need_debugfs();
	become_recorder();
	atexit(tp_control_restore);
	if (!tp_module_is_loaded())
		load_module();

	for (enum parameter which = 0; which < NR_PARAMETERS; which++)
		changed.before[which] = read_parameter(parameter_names[which]);
	/* A period that was chosen for another event means nothing for this one. */
	if (wanted[EVENT] && !wanted[FREQ] && atoll(changed.before[PERIOD]) &&
	    !g_str_equal(wanted[EVENT], changed.before[EVENT]))
		wanted[FREQ] = DEFAULT_FREQ;

	tp_control_stop();
	for (enum parameter which = 0; which < NR_PARAMETERS; which++)
		set_parameter(parameter_names[which], wanted[which]);
}

void tp_control_start(void)
{
	set_parameter("reset", "1");
	set_parameter("enable", "1");
}

void tp_control_stop(void)
{
	set_parameter("enable", "0");
}
