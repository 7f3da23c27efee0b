// SPDX-License-Identifier: GPL-2.0
/* A profile as a file: its lines, its first and last record, and its checksum. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "profile/file.h"

#define SUM_RECORD	"sha256 "
#define BTF_PIECE	68

/* Leave single spaces between the words from @line to @end, and end them. */
static void squeeze(char *line, const char *end)
{
	bool gap = false;
	char *to = line;

	for (const char *from = line; from < end; from++) {
		if (g_ascii_isspace(*from)) {
			gap = to != line;
			continue;
		}
		if (gap)
			*to++ = ' ';
		*to++ = *from;
		gap = false;
	}
	*to = '\0';
}

static GArray *split_lines(char *text)
{
	GArray *lines = g_array_new(false, false, sizeof(struct tp_file_line));
	struct tp_file_line line = {};

	text = tp_skip_byte_order_mark(text);
	while (*text) {
		char *end = text + strcspn(text, "\r\n");
		char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');

		squeeze(text, end);
		line.text = text;
		line.number++;
		if (*text && *text != '#')
			g_array_append_val(lines, line);
		text = next;
	}
	return lines;
}

static bool check_header(const char *header, GError **error)
{
	g_auto(GStrv) words = g_strsplit(header, " ", 3);
	guint64 version;

	if (!g_str_equal(words[0], TP_FORMAT_MAGIC))
		return tp_fail(error, "not a typeprof profile");
	if (!words[1] || !g_ascii_string_to_unsigned(words[1], 10, 1, G_MAXUINT32, &version, NULL))
		return tp_fail(error, "corrupt: its first record has no format version");
	if (version > TP_FORMAT_VERSION)
		return tp_fail(error, "format version %u is newer than this program reads (%d); upgrade "
			       TP_PROGRAM, (u32)version, TP_FORMAT_VERSION);
	return true;
}

static bool is_end(const char *text)
{
	return g_str_equal(text, "end") || g_str_has_prefix(text, "end ");
}

static bool check_sum(const struct tp_file_line *lines, size_t count, const char *expected,
		      GError **error)
{
	g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

	for (size_t i = 0; i < count; i++) {
		g_checksum_update(sum, (const guchar *)lines[i].text, -1);
		g_checksum_update(sum, (const guchar *)"\n", 1);
	}
	return !g_ascii_strcasecmp(expected, g_checksum_get_string(sum)) ||
	       tp_fail(error, "corrupt: its content does not match its checksum");
}

static bool check_end(const struct tp_file_line *lines, size_t count, GError **error)
{
	size_t end = 1;

	while (end < count && !is_end(lines[end].text))
		end++;
	if (end == count)
		return tp_fail(error, "truncated: no 'end' record after line %u",
			       lines[count - 1].number);
	if (end < count - 1)
		return tp_fail(error, "corrupt at line %u: text after the 'end' record",
			       lines[end + 1].number);
	return true;
}

bool tp_read_text(struct tp_profile *profile, GString *text, tp_btf_finder finder,
		  GError **error)
{
	bool binary = memchr(text->str, '\0', text->len);
	g_autoptr(GArray) array = split_lines(text->str);
	const struct tp_file_line *lines = (struct tp_file_line *)array->data;
	size_t start = 1, end = array->len - 1;

	if (!array->len)
		return tp_fail(error, binary ? "not a typeprof profile" : "the file is empty");
	if (!check_header(lines[0].text, error))
		return false;
	if (binary)
		return tp_fail(error, "corrupt: it has a NUL byte");
	if (!check_end(lines, array->len, error))
		return false;
	if (g_str_has_prefix(lines[end - 1].text, SUM_RECORD)) {
		end--;
		if (!check_sum(lines, end, lines[end].text + strlen(SUM_RECORD), error))
			return false;
	}

	for (size_t i = start; i <= end; i++) {
		if (i < end && !g_str_equal(lines[i].text, "recording"))
			continue;
		if (!tp_read_recording(profile, &lines[start], i - start, finder, error))
			return false;
		start = i + 1;
	}
	return true;
}

/* Zero, or an errno.  Neither debugfs nor a pipe knows its size beforehand. */
static int read_all(int fd, GString *text)
{
	char buffer[1 << 16];
	struct stat file;
	ssize_t length;

	if (!fstat(fd, &file) && (size_t)file.st_size > TP_FILE_LIMIT)
		return EFBIG;
	while ((length = TEMP_FAILURE_RETRY(read(fd, buffer, sizeof(buffer)))) > 0) {
		if (text->len + length > TP_FILE_LIMIT)
			return EFBIG;
		g_string_append_len(text, buffer, length);
	}
	return length ? errno : 0;
}

bool tp_read_file(struct tp_profile *profile, const char *path, tp_btf_finder finder,
		  GError **error)
{
	int fd = g_str_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
	g_autoptr(GString) text = g_string_new(NULL);
	int fault;

	if (fd < 0)
		return tp_fail(error, "%s", g_strerror(errno));
	fault = read_all(fd, text);
	close(fd);
	if (fault == EFBIG)
		return tp_fail(error, "too large: the limit for a profile is %d MiB",
			       TP_FILE_LIMIT_MIB);
	if (fault)
		return tp_fail(error, "%s", g_strerror(fault));
	return tp_read_text(profile, text, finder, error);
}

static void append_btf(GString *text, const struct btf *btf)
{
	g_autofree char *encoded = NULL;
	const void *data;
	size_t length;
	u32 size;

	if (btf__type_cnt(btf) == 1)
		return;
	data = btf__raw_data(btf, &size);
	encoded = g_base64_encode(data, size);
	length = strlen(encoded);
	for (size_t at = 0; at < length; at += BTF_PIECE)
		g_string_append_printf(text, "btf %.*s\n", BTF_PIECE, encoded + at);
}

GString *tp_profile_text(const struct tp_profile *profile)
{
	GString *text = g_string_new(TP_FORMAT_MAGIC " " G_STRINGIFY(TP_FORMAT_VERSION) "\n");
	struct tp_recording *recording;
	g_autofree char *sum = NULL;

	tp_for_each(recording, profile->recordings) {
		if (recording != profile->recordings->pdata[0])
			g_string_append(text, "recording\n");
		g_string_append(text, recording->records->str);
		append_btf(text, recording->btf);
	}
	sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text->str, text->len);
	g_string_append_printf(text, SUM_RECORD "%s\nend\n", sum);
	return text;
}
