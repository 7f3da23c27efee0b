// SPDX-License-Identifier: GPL-2.0
#include <fcntl.h>
#include <unistd.h>

#include "base/output.h"

/* stdio keeps only a flag, and errno is long gone when that is looked at. */
static int stdout_error;

/* Zero, or an errno. */
static int write_all(int fd, const char *data, size_t size)
{
	while (size) {
		ssize_t written = TEMP_FAILURE_RETRY(write(fd, data, size));

		if (written < 0)
			return errno;
		data += written;
		size -= written;
	}
	return 0;
}

static ssize_t write_stdout(void *cookie, const char *data, size_t size)
{
	stdout_error = stdout_error ?: write_all(STDOUT_FILENO, data, size);
	return stdout_error ? 0 : size;
}

void tp_open_stdout(void)
{
	stdout = fopencookie(NULL, "w", (cookie_io_functions_t) { .write = write_stdout });
	if (!stdout)
		tp_die_of_memory();
	if (isatty(STDOUT_FILENO))
		setlinebuf(stdout);
}

bool tp_flush_stdout(void)
{
	static bool told;

	fflush(stdout);
	if (!stdout_error || stdout_error == EPIPE)
		return true;
	if (!told)
		tp_warn("cannot write the report: %s", g_strerror(stdout_error));
	told = true;
	return false;
}

void tp_check_stdout(void)
{
	if (!tp_flush_stdout())
		exit(TP_EXIT_FAILURE);
}

/* A file that is merely open for reading and writing may be somebody's lock. */
static bool takes_output(int fd)
{
	int flags = fcntl(fd, F_GETFL);

	if ((flags & O_ACCMODE) == O_RDWR)
		return flags & O_APPEND || fd == STDOUT_FILENO || fd == STDERR_FILENO;
	return (flags & O_ACCMODE) == O_WRONLY;
}

int tp_writing_descriptor(const char *path)
{
	g_autoptr(GDir) descriptors = g_dir_open("/proc/self/fd", 0, NULL);
	struct stat file, opened;
	const char *name;

	if (!descriptors || stat(path, &file) || !S_ISREG(file.st_mode))
		return -1;
	while ((name = g_dir_read_name(descriptors))) {
		int fd = atoi(name);

		if (!fstat(fd, &opened) && tp_same_file(&file, &opened) && takes_output(fd))
			return fd;
	}
	return -1;
}

static bool write_through(int fd, const char *path, const GString *content)
{
	int fault = fd < 0 ? errno : write_all(fd, content->str, content->len);

	if (fd >= 0 && close(fd) && !fault)
		fault = errno;
	if (fault)
		tp_warn("cannot write %s: %s", path, g_strerror(fault));
	return !fault;
}

static bool replace(const char *path, mode_t mode, const GString *content)
{
	GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
	g_autofree char *target = realpath(path, NULL);
	g_autoptr(GError) error = NULL;

	if (!g_file_set_contents_full(target ?: path, content->str, content->len, flags, mode,
				      &error))
		tp_warn("cannot write %s: %s", path, error->message);
	return !error;
}

bool tp_is_stream(const char *path)
{
	struct stat file;

	return g_str_equal(path, "-") || (!stat(path, &file) && !S_ISREG(file.st_mode));
}

bool tp_write_file(const char *path, const GString *content)
{
	int fd = tp_writing_descriptor(path);
	struct stat file;

	if (g_str_equal(path, "-")) {
		fwrite(content->str, 1, content->len, stdout);
		return tp_flush_stdout();
	}
	if (fd >= 0)
		return write_through(dup(fd), path, content);
	if (tp_is_stream(path))
		return write_through(open(path, O_WRONLY | O_CLOEXEC), path, content);
	return replace(path, stat(path, &file) ? 0666 : file.st_mode & 0777, content);
}

char *tp_write_new_file(const char *directory, const char *pattern, const GString *content)
{
	g_autofree char *path = g_build_filename(directory, pattern, NULL);
	int fd = g_mkstemp(path);
	bool failed;

	if (fd < 0)
		return NULL;
	failed = write_all(fd, content->str, content->len) || fsync(fd);
	if (!close(fd) && !failed)
		return g_steal_pointer(&path);
	unlink(path);
	return NULL;
}
