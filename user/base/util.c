// SPDX-License-Identifier: GPL-2.0
#include <unistd.h>

#include "base/util.h"

#define BYTE_ORDER_MARK	"\xef\xbb\xbf"

void tp_progress(const char *format, ...)
{
	static bool shown;
	va_list args;

	if (shown)
		fputs("\r\033[K", stderr);
	shown = format && isatty(STDERR_FILENO);
	if (!shown)
		return;
	va_start(args, format);
	vfprintf(stderr, format, args);
	va_end(args);
	/* Whatever the command prints next then starts at the margin. */
	fputc('\r', stderr);
}

void tp_warn(const char *format, ...)
{
	g_autofree char *message = NULL;
	va_list args;

	va_start(args, format);
	message = g_strdup_vprintf(format, args);
	va_end(args);

	/* A file name may hold anything, and this must stay one line. */
	for (char *c = message; *c; c++)
		if (g_ascii_iscntrl(*c))
			*c = '?';
	fflush(stdout);
	tp_progress(NULL);
	fprintf(stderr, TP_PROGRAM ": %s\n", message);
}

bool tp_fail(GError **error, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	g_propagate_error(error, g_error_new_valist(g_quark_from_static_string(TP_PROGRAM),
						    0, format, args));
	va_end(args);
	return false;
}

char *tp_printable(const char *text)
{
	size_t plain = 0;
	GString *result;

	while (g_ascii_isprint(text[plain]))
		plain++;
	if (!text[plain])
		return g_strdup(text);

	for (result = g_string_new(NULL); *text; text++) {
		if (g_ascii_isprint(*text))
			g_string_append_c(result, *text);
		else
			g_string_append_printf(result, "\\%03o", (unsigned char)*text);
	}
	return g_string_free(result, false);
}

char *tp_skip_byte_order_mark(char *text)
{
	return g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}
