// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: syscall-mix ROUNDS.  Make a fixed mix of system calls on files, pipes,
 * sockets and memory, and print how many nanoseconds that took.
 */
#include <err.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define PATH		"/tmp/syscall-mix"
#define MAPPING_SIZE	4096

static char buffer[64];

static long checked(long result, const char *call)
{
	if (result < 0)
		err(1, "%s", call);
	return result;
}

static void use_file(void)
{
	int fd = checked(open(PATH, O_RDWR | O_CREAT, 0600), "open");
	struct stat status;

	checked(pwrite(fd, buffer, sizeof(buffer), 0), "pwrite");
	checked(pread(fd, buffer, sizeof(buffer), 0), "pread");
	checked(stat(PATH, &status), "stat");
	checked(close(fd), "close");
}

static void use_channel(const int ends[2])
{
	struct pollfd readable = { .fd = ends[0], .events = POLLIN };

	checked(write(ends[1], buffer, sizeof(buffer)), "write");
	checked(poll(&readable, 1, 0), "poll");
	checked(read(ends[0], buffer, sizeof(buffer)), "read");
}

static void use_memory(void)
{
	char *page = mmap(NULL, MAPPING_SIZE, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

	if (page == MAP_FAILED)
		err(1, "mmap");
	*page = 1;
	checked(munmap(page, MAPPING_SIZE), "munmap");
}

static long now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return time.tv_sec * 1000000000L + time.tv_nsec;
}

int main(int argc, char **argv)
{
	int pipe_ends[2], socket_ends[2];
	long start;

	if (argc != 2)
		errx(2, "usage: syscall-mix ROUNDS");
	checked(pipe(pipe_ends), "pipe");
	checked(socketpair(AF_UNIX, SOCK_STREAM, 0, socket_ends), "socketpair");

	start = now();
	for (long round = atol(argv[1]); round > 0; round--) {
		use_file();
		use_channel(pipe_ends);
		use_channel(socket_ends);
		if (round % 8 == 0)
			use_memory();
	}
	printf("%ld\n", now() - start);
	return unlink(PATH);
}
