// SPDX-License-Identifier: GPL-2.0
/* Ask the module what instructions touch: those named on stdin, or all of a function. */
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "profile/touches.h"
#include "record/record.h"
#include "record/touches.h"

#define RESOLVE_FILE	TP_FILES "/resolve"
/* A function is asked about in pieces of so many bytes, until one is past its end. */
#define PIECE_SIZE	256
#define MAX_FUNCTION_SIZE	(32 << 10)

enum column { LOCATION, TYPE, OFFSET, MEMBER, ACCESS, EVIDENCE, PATH, NR_COLUMNS };

static G_NORETURN void die_of_errno(void)
{
	if (errno == EPERM)
		tp_die("--resolve is not allowed while the kernel is locked down");
	tp_die(RESOLVE_FILE ": %s", g_strerror(errno));
}

static void ask(int fd, const char *location, GString *answer)
{
	char buffer[1024];
	ssize_t length;

	g_string_printf(answer, "%s\n", location);
	for (size_t done = 0; done < answer->len; done += length) {
		length = write(fd, answer->str + done, answer->len - done);
		if (length <= 0)
			die_of_errno();
	}

	g_string_truncate(answer, 0);
	while (!strchr(answer->str, '\n')) {
		length = read(fd, buffer, sizeof(buffer));
		if (length < 0)
			die_of_errno();
		if (!length)
			tp_die("the module has no answer for '%s'", location);
		g_string_append_len(answer, buffer, length);
	}
}

static json_t *answer_json(char *answer)
{
	g_auto(GStrv) columns = g_strsplit(g_strchomp(answer), "\t", -1);

	if (g_strv_length(columns) < NR_COLUMNS)
		tp_die("cannot read the module's answer '%s'", answer);
	for (char **column = columns; *column; column++) {
		g_autofree char *raw = *column;

		*column = tp_printable(raw);
	}

	if (g_str_equal(columns[TYPE], "-"))
		return json_pack("{ss ss ss}", "location", columns[LOCATION],
				 "access", columns[ACCESS], "reason", columns[EVIDENCE]);
	return json_pack("{ss ss sI ss ss ss ss}", "location", columns[LOCATION],
			 "type", columns[TYPE],
			 "offset", (json_int_t)strtoll(columns[OFFSET], NULL, 10),
			 "member", columns[MEMBER], "access", columns[ACCESS],
			 "evidence", columns[EVIDENCE], "path", columns[PATH]);
}

static void check_is_text(const char *line, size_t length)
{
	for (size_t i = 0; i < length; i++)
		if (g_ascii_iscntrl(line[i]) && !g_ascii_isspace(line[i]) && line[i] != '\e')
			tp_die("--resolve reads lines of text, and its input is binary, compressed or UTF-16");
}

/* The colours of dmesg and grep would become part of a symbol's name. */
static void resolve_line(int fd, const char *line, json_t *answers)
{
	g_auto(GStrv) parts = strchr(line, '\e') ?
		g_regex_split_simple("\e\\[[0-9;]*[mK]", line, G_REGEX_RAW, 0) : NULL;
	g_autofree char *location = parts ? g_strjoinv("", parts) : g_strdup(line);
	g_autoptr(GString) answer = g_string_new(NULL);

	if (!*g_strstrip(location))
		return;
	ask(fd, g_strdelimit(location, "\t", ' '), answer);
	if (answers)
		json_array_append_new(answers, answer_json(answer->str));
	else
		fputs(answer->str, stdout);
}

/* A program that asks one question at a time must get its answer now. */
static void flush_if_waiting(void)
{
	struct pollfd input = { .fd = STDIN_FILENO, .events = POLLIN };

	if (!poll(&input, 1, 0))
		fflush(stdout);
}

void tp_resolve_locations(json_t *answers)
{
	g_autofree char *line = NULL;
	size_t size = 0;
	ssize_t length;
	int fd;

	tp_need_module();
	fd = open(RESOLVE_FILE, O_RDWR | O_CLOEXEC);
	if (fd < 0)
		die_of_errno();
	while (tp_analysis_is_pending(false))
		g_usleep(TP_POLL_MS * 1000);
	tp_progress(NULL);

	while ((length = getline(&line, &size, stdin)) >= 0) {
		char *rest = tp_skip_byte_order_mark(line);

		check_is_text(line, length);
		while (rest)
			resolve_line(fd, strsep(&rest, "\r"), answers);
		flush_if_waiting();
	}
	if (ferror(stdin))
		tp_die("cannot read the locations: %s", g_strerror(errno));
	close(fd);
}

/* The rows for each byte of a piece of a function, or NULL.  The module tells which start code. */
static char **ask_piece(int fd, const struct tp_site *function, u32 start)
{
	g_autoptr(GString) text = g_string_new(NULL);
	char buffer[1 << 16];
	ssize_t length;

	for (u32 offset = start; offset < start + PIECE_SIZE; offset++)
		g_string_append_printf(text, "%s:%s+%u\n", function->unit->name, function->function,
				       offset);
	for (size_t done = 0; done < text->len; done += length) {
		length = write(fd, text->str + done, text->len - done);
		if (length <= 0)
			return NULL;
	}
	g_string_truncate(text, 0);
	while ((length = read(fd, buffer, sizeof(buffer))) > 0)
		g_string_append_len(text, buffer, length);
	return text->len ? g_strsplit(g_strchomp(text->str), "\n", -1) : NULL;
}

/* Returns false once @row is past the end of the function.  @seen keeps repeats out. */
static bool add_row(struct tp_profile *profile, const char *function, const char *row,
		    GHashTable *seen)
{
	g_auto(GStrv) columns = g_strsplit(row, "\t", -1);
	struct tp_touch touch = { .function = function };
	g_autofree char *type = NULL;

	if (g_strv_length(columns) < NR_COLUMNS || g_str_has_suffix(columns[EVIDENCE], "-symbol") ||
	    g_str_equal(columns[EVIDENCE], "bad-location"))
		return false;
	if (g_str_equal(columns[TYPE], "-") || g_str_has_prefix(columns[TYPE], "var "))
		return true;
	type = tp_printable(columns[TYPE]);
	touch.type = type;
	touch.offset = strtoul(columns[OFFSET], NULL, 10);
	touch.writes = !g_str_equal(columns[ACCESS], "read");
	if (g_hash_table_add(seen, g_strdup_printf("%s %u %d", type, touch.offset, touch.writes)))
		tp_add_touch(profile, &touch);
	return true;
}

static void add_function(struct tp_profile *profile, int fd, const struct tp_site *function)
{
	g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

	for (u32 start = 0; start < MAX_FUNCTION_SIZE; start += PIECE_SIZE) {
		g_auto(GStrv) rows = ask_piece(fd, function, start);

		if (!rows)
			return;
		for (char **row = rows; *row; row++)
			if (!add_row(profile, function->function, *row, seen))
				return;
	}
}

void tp_record_touches(struct tp_profile *profile, const GPtrArray *functions)
{
	int fd = functions->len ? open(RESOLVE_FILE, O_RDWR | O_CLOEXEC) : -1;
	const struct tp_site *function;

	if (fd < 0)
		return;
	tp_for_each(function, functions) {
		tp_progress("reading the hot functions: %u of %u", function_index, functions->len);
		if (function->unit->loaded)
			add_function(profile, fd, function);
	}
	tp_progress(NULL);
	close(fd);
}
