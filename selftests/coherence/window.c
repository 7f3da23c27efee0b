// SPDX-License-Identifier: GPL-2.0
/*
 * "window SECONDS" has typeprof sample, and the plugin count, for that long.  A
 * single-stepped guest is too slow to start a program for each of those steps.
 */
#include <err.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define ENABLE		"/sys/module/typeprof/parameters/enable"
#define mark(text)	asm volatile(".byte 0x0f, 0x1f, 0x80; .ascii \"" text "\"")

int main(int argc, char **argv)
{
	int fd = open(ENABLE, O_WRONLY);

	if (argc != 2)
		errx(2, "usage: window SECONDS");
	if (fd < 0 || write(fd, "1", 1) < 0)
		err(1, ENABLE);
	mark("tp+!");
	sleep(atoi(argv[1]));
	mark("tp-!");
	if (write(fd, "0", 1) < 0)
		err(1, ENABLE);
	return 0;
}
