// SPDX-License-Identifier: GPL-2.0
/* What is checked before a recording touches the module. */
#include <signal.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include "record/control.h"

/*
 * Zero, or the errno of executing @path.  Only the kernel knows its formats and their
 * interpreters.  A traced child stops before its first instruction, so nothing runs.
 */
static int try_exec(const char *path)
{
	pid_t child = fork();
	sigset_t none;
	int status;

	if (!child) {
		sigemptyset(&none);
		if (sigprocmask(SIG_SETMASK, &none, NULL) || ptrace(PTRACE_TRACEME, 0, NULL, NULL))
			_exit(0);
		execl(path, path, NULL);
		_exit(errno);
	}
	if (child < 0 || waitpid(child, &status, 0) < 0)
		return 0;
	if (WIFSTOPPED(status)) {
		kill(child, SIGKILL);
		waitpid(child, NULL, 0);
	}
	return WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

void tp_check_command(const char *name)
{
	g_autofree char *path = strchr(name, '/') ? g_strdup(name) : g_find_program_in_path(name);
	int fault;

	if (!path)
		tp_die("cannot run %s: no such program in PATH", name);
	fault = try_exec(path);
	if (fault == ENOENT && !access(path, F_OK))
		tp_die("cannot run %s: its interpreter is missing, or its #! line ends in CRLF",
		       name);
	if (fault)
		tp_die("cannot run %s: %s", name, g_strerror(fault));
}

void tp_check_process(const char *pid)
{
	long long number = atoll(pid);

	if (number > G_MAXINT || (kill(number, 0) && errno == ESRCH))
		tp_die("cannot set pid to %s: no such process", pid);
}
