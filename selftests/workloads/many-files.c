// SPDX-License-Identifier: GPL-2.0
/* Usage: many-files FILES SECONDS. Open so many, and call lseek() on each in turn. */
#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#define MAX_FILES 2000

static void finish(int signal)
{
	_exit(0);
}

int main(int argc, char **argv)
{
	const struct rlimit limit = { 2 * MAX_FILES, 2 * MAX_FILES };
	int count = argc == 3 ? atoi(argv[1]) : 0, files[MAX_FILES];

	if (count < 1 || count > MAX_FILES)
		errx(2, "usage: many-files FILES SECONDS");
	setrlimit(RLIMIT_NOFILE, &limit);
	for (int i = 0; i < count; i++) {
		files[i] = open("/dev/null", O_RDONLY);
		if (files[i] < 0)
			err(1, "/dev/null");
	}
	signal(SIGALRM, finish);
	alarm(atoi(argv[2]));
	for (int i = 0;; i = (i + 1) % count)
		lseek(files[i], 0, SEEK_SET);
}
