// SPDX-License-Identifier: GPL-2.0
/* A profile as a file: its lines, its first and last record, and its checksum. */
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "profile/file.h"

#define SUM_RECORD	"sha256 "
#define BTF_PIECE	68
#define GZIP_MAGIC	"\x1f\x8b"
#define NAME_CHARACTERS	G_CSET_a_2_z G_CSET_DIGITS "-_"
#define NOT_A_PROFILE	"not a typeprof profile"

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

static bool is_record(const char *line)
{
	return *line && *line != '#';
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
		if (is_record(text))
			g_array_append_val(lines, line);
		text = next;
	}
	return lines;
}

/* Mail and web pages turn blanks into no-break spaces, and add characters of no width. */
static void make_blanks_plain(char *line)
{
	char *to = line;

	for (const char *from = line; *from;) {
		gunichar character = g_utf8_get_char_validated(from, -1);
		size_t length = g_unichar_validate(character) ? g_utf8_next_char(from) - from : 1;

		if (g_unichar_isspace(character))
			*to++ = ' ';
		else if (g_unichar_type(character) != G_UNICODE_FORMAT)
			to = (char *)memmove(to, from, length) + length;
		from += length;
	}
	squeeze(line, to);
}

static void tidy_lines(GArray *array)
{
	struct tp_file_line *lines = (struct tp_file_line *)array->data;
	guint kept = 0;

	for (guint i = 0; i < array->len; i++) {
		if (!g_str_is_ascii(lines[i].text))
			make_blanks_plain((char *)lines[i].text);
		if (is_record(lines[i].text))
			lines[kept++] = lines[i];
	}
	g_array_set_size(array, kept);
}

static bool fail_at(const struct tp_file_line *line, const char *fault, GError **error)
{
	g_autofree char *printable = tp_printable(line->text);

	return tp_fail(error, "corrupt at line %u: '%.40s' %s", line->number, printable, fault);
}

static bool check_header(const struct tp_file_line *lines, size_t count, GError **error)
{
	g_auto(GStrv) words = g_strsplit(lines[0].text, " ", 3);
	guint64 version;

	if (!g_str_equal(words[0], TP_FORMAT_MAGIC)) {
		for (size_t i = 0; i < count; i++)
			if (strstr(lines[i].text, TP_FORMAT_MAGIC))
				return fail_at(lines, "stands where '" TP_FORMAT_MAGIC " 1' must",
					       error);
		return tp_fail(error, NOT_A_PROFILE);
	}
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

static bool has_sum(const struct tp_file_line *lines, size_t count)
{
	return count >= 2 && g_str_has_prefix(lines[count - 2].text, SUM_RECORD);
}

static bool sum_matches(const struct tp_file_line *lines, size_t count)
{
	g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);

	if (!has_sum(lines, count))
		return false;
	for (size_t i = 0; i < count - 2; i++) {
		g_checksum_update(sum, (const guchar *)lines[i].text, -1);
		g_checksum_update(sum, (const guchar *)"\n", 1);
	}
	return !g_ascii_strcasecmp(lines[count - 2].text + strlen(SUM_RECORD),
				   g_checksum_get_string(sum));
}

/* Unknown records are skipped, so one that was damaged must not pass for a later release's. */
static bool check_unchanged(const struct tp_file_line *lines, size_t count, GError **error)
{
	if (sum_matches(lines, count))
		return true;
	for (size_t i = 0; i < count; i++) {
		const char *text = lines[i].text;
		char after = text[strspn(text, NAME_CHARACTERS)];

		if (!g_ascii_islower(*text) || (after && after != ' '))
			return fail_at(&lines[i], "does not start with the name of a record", error);
	}
	return !has_sum(lines, count) ||
	       tp_fail(error, "corrupt: its content does not match its checksum");
}

/* A short compressed file may have no NUL byte. */
static bool is_foreign(const char *first, bool has_nul)
{
	return !g_str_has_prefix(first, TP_FORMAT_MAGIC) &&
	       (has_nul || !g_utf8_validate(first, -1, NULL));
}

bool tp_read_text(struct tp_profile *profile, GString *text, tp_btf_finder finder,
		  GError **error)
{
	bool binary = memchr(text->str, '\0', text->len);
	g_autoptr(GArray) array = split_lines(text->str);
	const struct tp_file_line *lines = (struct tp_file_line *)array->data;
	bool as_saved = sum_matches(lines, array->len);
	size_t start = 1, end;

	/* A saved status may hold a no-break space of its own, in the name of a cgroup. */
	if (!as_saved)
		tidy_lines(array);
	if (array->len ? is_foreign(lines[0].text, binary) : binary)
		return tp_fail(error, NOT_A_PROFILE ": it is binary, UTF-16, or compressed with another program than gzip");
	if (!array->len)
		return tp_fail(error, "the file is empty");
	if (!check_header(lines, array->len, error))
		return false;
	if (binary)
		return tp_fail(error, "corrupt: it has a NUL byte");
	if (!check_end(lines, array->len, error) ||
	    (!as_saved && !check_unchanged(lines, array->len, error)))
		return false;

	end = array->len - 1 - has_sum(lines, array->len);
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

/* Not gzread(), which gives up at a signal and drops what follows the last member. */
static int gunzip(const GString *packed, GString *text)
{
	z_stream stream = { .next_in = (Bytef *)packed->str, .avail_in = packed->len };
	int status = inflateInit2(&stream, MAX_WBITS + 16);
	Bytef buffer[1 << 16];

	while (status == Z_OK && text->len <= TP_FILE_LIMIT) {
		stream.next_out = buffer;
		stream.avail_out = sizeof(buffer);
		status = inflate(&stream, Z_NO_FLUSH);
		g_string_append_len(text, (char *)buffer, stream.next_out - buffer);
		if (status == Z_STREAM_END && stream.avail_in)
			status = inflateReset(&stream);
	}
	inflateEnd(&stream);
	if (text->len > TP_FILE_LIMIT)
		return EFBIG;
	return status == Z_STREAM_END ? 0 : status == Z_MEM_ERROR ? ENOMEM : EBADMSG;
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
	if (!fault && g_str_has_prefix(text->str, GZIP_MAGIC)) {
		g_autoptr(GString) packed = text;

		text = g_string_new(NULL);
		fault = gunzip(packed, text);
		if (fault == EBADMSG)
			return tp_fail(error, "its compressed data is truncated or corrupt");
	}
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
