/* SPDX-License-Identifier: GPL-2.0 */
/* Writing to files and to stdout. */
#ifndef TYPEPROF_USER_BASE_OUTPUT_H
#define TYPEPROF_USER_BASE_OUTPUT_H

#include <sys/stat.h>

#include "base/util.h"

static inline bool tp_same_file(const struct stat *a, const struct stat *b)
{
	return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* Before anything is printed: let stdout remember why a write failed. */
void tp_open_stdout(void);
/* Say so if anything that was printed is lost.  A reader that has gone, as head does, is no error. */
bool tp_flush_stdout(void);
/* The same, but die. */
void tp_check_stdout(void);

/* The lowest descriptor that is open for writing on the regular file @path, or -1. */
int tp_writing_descriptor(const char *path);

/*
 * Replace @path so that a reader sees the old or the new file, or say why not.  "-" is stdout.
 * A device, a pipe and a file that the shell has opened for us are written to instead.
 */
bool tp_write_file(const char *path, const GString *content);
/* Whether @path is stdout, a pipe or a device, so that a write may wait for ever. */
bool tp_is_stream(const char *path);
/* The path of a new, private file named after mkstemp()'s @pattern; or NULL, in silence. */
char *tp_write_new_file(const char *directory, const char *pattern, const GString *content);

#endif
