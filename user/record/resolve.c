// SPDX-License-Identifier: GPL-2.0
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "record/kernel.h"
#include "record/resolve.h"
#include "views/view.h"

#define RESOLVE_FILE	TP_FILES "/resolve"

enum column { LOCATION, TYPE, OFFSET, MEMBER, ACCESS, EVIDENCE, PATH, NR_COLUMNS };

static G_NORETURN void die_of_errno(void)
{
	if (errno == EPERM)
		tp_die("--resolve is not allowed while the kernel is locked down");
	tp_die(RESOLVE_FILE ": %s", g_strerror(errno));
}

static void wait_for_analysis(void)
{
	while (!tp_analysis_is_complete()) {
		tp_show_analysis();
		g_usleep(TP_POLL_MS * 1000);
	}
	tp_progress(NULL);
}

static void ask(int fd, const char *location, GString *row)
{
	char buffer[1024];
	ssize_t length;

	g_string_printf(row, "%s\n", location);
	for (size_t done = 0; done < row->len; done += length) {
		length = write(fd, row->str + done, row->len - done);
		if (length <= 0)
			die_of_errno();
	}

	g_string_truncate(row, 0);
	while (!strchr(row->str, '\n')) {
		length = read(fd, buffer, sizeof(buffer));
		if (length < 0)
			die_of_errno();
		if (!length)
			tp_die("the module has no answer for '%s'", location);
		g_string_append_len(row, buffer, length);
	}
}

static json_t *row_json(char *row)
{
	g_auto(GStrv) columns = g_strsplit(g_strchomp(row), "\t", -1);
	bool resolved;

	if (g_strv_length(columns) < NR_COLUMNS)
		tp_die("cannot read the module's answer '%s'", row);
	for (char **column = columns; *column; column++) {
		g_autofree char *raw = *column;

		*column = tp_printable(raw);
	}

	resolved = !g_str_equal(columns[TYPE], "-");
	if (!resolved)
		return json_pack("{ss ss ss}", "location", columns[LOCATION],
				 "access", columns[ACCESS], "reason", columns[EVIDENCE]);
	return json_pack("{ss ss sI ss ss ss ss}", "location", columns[LOCATION],
			 "type", columns[TYPE],
			 "offset", (json_int_t)strtoll(columns[OFFSET], NULL, 10),
			 "member", columns[MEMBER], "access", columns[ACCESS],
			 "evidence", columns[EVIDENCE], "path", columns[PATH]);
}

/* A program that asks one question at a time must get its answer now. */
static void flush_if_waiting(void)
{
	struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };

	if (!poll(&input, 1, 0))
		fflush(stdout);
}

void tp_resolve_locations(const struct tp_options *options)
{
	g_autoptr(GString) row = g_string_new(NULL);
	json_t *rows = options->json ? json_array() : NULL;
	g_autofree char *line = NULL;
	size_t size = 0;
	int fd;

	tp_need_module();
	fd = open(RESOLVE_FILE, O_RDWR | O_CLOEXEC);
	if (fd < 0)
		die_of_errno();
	wait_for_analysis();

	while (getline(&line, &size, stdin) >= 0) {
		char *location = g_strstrip(tp_skip_byte_order_mark(line));

		if (!*location)
			continue;
		ask(fd, g_strdelimit(location, "\t\r", ' '), row);
		if (rows)
			tp_json_append(rows, row_json(row->str));
		else
			fputs(row->str, stdout);
		flush_if_waiting();
	}
	if (ferror(stdin))
		tp_die("cannot read the locations: %s", g_strerror(errno));
	if (rows)
		tp_json_print(json_pack("{si so}", "version", TP_JSON_VERSION, "locations", rows));
	close(fd);
}
