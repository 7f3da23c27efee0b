// SPDX-License-Identifier: GPL-2.0
/* Usage: stat-loop FILE SECONDS. Two threads, on a CPU each, stat() one file. */
#include <err.h>
#include <pthread.h>
#include <sched.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define THREADS 2

static const char *path;

static void *stat_for_ever(void *cpu)
{
	struct stat status;
	cpu_set_t cpus;

	/* With fewer CPUs than threads this fails, and the threads share. */
	CPU_ZERO(&cpus);
	CPU_SET((uintptr_t)cpu, &cpus);
	sched_setaffinity(0, sizeof(cpus), &cpus);

	while (!stat(path, &status))
		;
	err(1, "%s", path);
}

int main(int argc, char **argv)
{
	pthread_t thread;

	if (argc != 3)
		errx(2, "usage: stat-loop FILE SECONDS");
	path = argv[1];
	for (uintptr_t cpu = 0; cpu < THREADS; cpu++)
		if (pthread_create(&thread, NULL, stat_for_ever, (void *)cpu))
			errx(1, "cannot start a thread");
	sleep(atoi(argv[2]));
	return 0;
}
