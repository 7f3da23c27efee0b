// SPDX-License-Identifier: GPL-2.0
/* Running out of memory is an error like any other, and no crash. */
#include <jansson.h>
#include <signal.h>
#include <unistd.h>

#include "base/util.h"

void tp_die_of_memory(void)
{
	static bool dying;

	/* The exit handlers end a recording, and may run out too. */
	if (dying)
		_exit(TP_EXIT_FAILURE);
	dying = true;
	fputs(TP_PROGRAM ": out of memory; raise the limit (ulimit -v), or read fewer profiles at once\n",
	      stderr);
	exit(TP_EXIT_FAILURE);
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
	if (strstr(message, "failed to allocate"))
		tp_die_of_memory();
	g_log_default_handler(domain, level, message, data);
}

/* With no room even for its message, GLib calls abort(), which goes on if this returns. */
static void on_abort(int number)
{
	if (errno == ENOMEM)
		tp_die_of_memory();
}

static void ignore(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
}

/*
 * GLib allocates for its first message and for its first g_strerror().  Failing there,
 * it speaks of aborting, or prints into the report, so let it do both while there is room.
 */
static void warm_up_glib(void)
{
	g_log_set_handler(TP_PROGRAM, G_LOG_LEVEL_DEBUG, ignore, NULL);
	g_log(TP_PROGRAM, G_LOG_LEVEL_DEBUG, "%s", g_strerror(ENOENT));
}

void tp_catch_lack_of_memory(void)
{
	struct sigaction action = { .sa_handler = on_abort, .sa_flags = SA_NODEFER };

	g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
	sigaction(SIGABRT, &action, NULL);
	warm_up_glib();
	/* Left to itself, Jansson drops what does not fit and goes on. */
	json_set_alloc_funcs(g_malloc, g_free);
}
