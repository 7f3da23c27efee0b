// SPDX-License-Identifier: GPL-2.0
/* Two threads, on a CPU each, that share kernel objects or carefully do not. */
#include <arpa/inet.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

#define THREADS		2
#define TURN_MS		1000
#define PAGE		4096
#define MANY		500

static const char *directory;
static pthread_barrier_t barrier;
static int fds[MANY];
static struct sockaddr_in address;

static long check(long result, const char *what)
{
	if (result < 0)
		err(1, "%s", what);
	return result;
}

static void pin(int cpu)
{
	cpu_set_t cpus;

	CPU_ZERO(&cpus);
	CPU_SET(cpu, &cpus);
	check(sched_setaffinity(0, sizeof(cpus), &cpus), "sched_setaffinity");
}

static int open_file(int number)
{
	char path[4096];

	snprintf(path, sizeof(path), "%s/share-loop-%d", directory, number);
	return check(open(path, O_RDWR | O_CREAT | O_NOATIME, 0600), path);
}

static void read_byte(int fd)
{
	char byte;

	check(pread(fd, &byte, 1, 0), "pread");
}

static long now_ms(void)
{
	struct timespec now;

	clock_gettime(CLOCK_MONOTONIC, &now);
	return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void read_for_a_turn(int fd)
{
	for (long end = now_ms() + TURN_MS; now_ms() < end;)
		for (int i = 0; i < 20; i++)
			read_byte(fd);
}

static void open_files(int count)
{
	for (int i = 0; i < count; i++) {
		fds[i] = open_file(i);
		check(write(fds[i], "x", 1), "write");
	}
}

static void make_files(void)
{
	open_files(THREADS);
}

static void make_many_files(void)
{
	open_files(MANY);
}

static int bound_socket(int type)
{
	int fd = check(socket(AF_INET, type, 0), "socket");
	socklen_t size = sizeof(address);

	address.sin_family = AF_INET;
	address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
	check(bind(fd, (struct sockaddr *)&address, size), "bind");
	check(getsockname(fd, (struct sockaddr *)&address, &size), "getsockname");
	return fd;
}

static void make_connection(void)
{
	int listener = bound_socket(SOCK_STREAM), on = 1;

	check(listen(listener, 1), "listen");
	fds[0] = check(socket(AF_INET, SOCK_STREAM, 0), "socket");
	check(connect(fds[0], (struct sockaddr *)&address, sizeof(address)), "connect");
	fds[1] = check(accept(listener, NULL, NULL), "accept");
	for (int i = 0; i < THREADS; i++)
		check(setsockopt(fds[i], IPPROTO_TCP, TCP_NODELAY, &on, sizeof(on)), "setsockopt");
	check(write(fds[0], "x", 1), "write");
}

static void make_udp_sockets(void)
{
	bound_socket(SOCK_DGRAM);
	for (int i = 0; i < THREADS; i++)
		fds[i] = check(socket(AF_INET, SOCK_DGRAM, 0), "socket");
}

/* A connected socket keeps its route, so both threads use that one. */
static void make_udp_connection(void)
{
	make_udp_sockets();
	check(connect(fds[0], (struct sockaddr *)&address, sizeof(address)), "connect");
}

static void make_udp_pair(void)
{
	fds[1] = bound_socket(SOCK_DGRAM);
	fds[0] = check(socket(AF_INET, SOCK_DGRAM, 0), "socket");
	check(connect(fds[0], (struct sockaddr *)&address, sizeof(address)), "connect");
}

static void make_udp_peers(void)
{
	struct sockaddr_in first;

	fds[0] = bound_socket(SOCK_DGRAM);
	first = address;
	address.sin_port = 0;
	fds[1] = bound_socket(SOCK_DGRAM);
	check(connect(fds[0], (struct sockaddr *)&address, sizeof(address)), "connect");
	check(connect(fds[1], (struct sockaddr *)&first, sizeof(first)), "connect");
}

static void make_unix_pair(void)
{
	check(socketpair(AF_UNIX, SOCK_STREAM, 0, fds), "socketpair");
}

static void read_shared(int thread)
{
	read_byte(fds[0]);
}

/* Only a process with several threads takes a reference to the file for each call. */
static void fork_reader(void)
{
	make_files();
	if (check(fork(), "fork"))
		return;
	check(prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
	pin(1);
	for (;;)
		read_byte(fds[0]);
}

static void read_beside_child(int thread)
{
	if (thread)
		pause();
	else
		read_byte(fds[0]);
}

static void read_any(int thread)
{
	static __thread unsigned int seed;

	seed = seed ?: thread + 1U;
	read_byte(fds[rand_r(&seed) % MANY]);
}

static void read_own(int thread)
{
	read_byte(fds[thread]);
}

static void reopen(int thread)
{
	int fd = open_file(thread);

	for (int i = 0; i < 10; i++)
		read_byte(fd);
	close(fd);
}

/* One CPU opens and closes, so the allocator hands out the same object again. */
static void take_turns(int thread)
{
	/* Freed by RCU, two files alternate.  With an even count each would keep to one CPU. */
	for (int turn = 0; turn < 2 * THREADS + 1; turn++) {
		if (!thread) {
			close(fds[0]);
			fds[0] = open_file(turn % THREADS);
		}
		pthread_barrier_wait(&barrier);
		if (turn % THREADS == thread)
			read_for_a_turn(fds[0]);
		pthread_barrier_wait(&barrier);
	}
}

static void swap_cpus(int thread)
{
	for (int turn = 0; turn < THREADS; turn++) {
		pin((thread + turn) % THREADS);
		for (int i = 0; i < 100; i++)
			read_byte(fds[thread]);
		pthread_barrier_wait(&barrier);
	}
}

static void ping_pong(int thread)
{
	char byte;

	check(read(fds[thread], &byte, 1), "read");
	check(write(fds[thread], &byte, 1), "write");
}

static void send_datagram(int thread)
{
	check(sendto(fds[thread], "x", 1, 0, (struct sockaddr *)&address, sizeof(address)),
	      "sendto");
}

static void send_connected(int thread)
{
	check(send(fds[0], "x", 1, 0), "send");
}

/* Neither end ever sleeps, so the scheduler has no part in it. */
static void stream(int thread)
{
	char byte = 'x';

	if ((thread ? recv(fds[1], &byte, 1, MSG_DONTWAIT) : send(fds[0], &byte, 1, MSG_DONTWAIT)) < 0 &&
	    errno != EAGAIN)
		err(1, "stream");
}

/* As an event loop does.  Whatever the timing, a datagram takes three system calls. */
static void exchange(int thread)
{
	char byte = 'x';

	check(send(fds[thread], &byte, 1, 0), "send");
	while (recv(fds[thread], &byte, 1, MSG_DONTWAIT) >= 0)
		;
	if (errno != EAGAIN)
		err(1, "recv");
}

static void fault_page(int thread)
{
	static __thread char *page;

	if (!page)
		page = mmap(NULL, PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	check(madvise(page, PAGE, MADV_DONTNEED), "madvise");
	*page = 1;
}

static const struct workload {
	const char *name;
	void (*prepare)(void);
	void (*step)(int thread);
	const char *description;
} workloads[] = {
	{ "shared", make_files, read_shared, "pread() one descriptor" },
	{ "forked", fork_reader, read_beside_child, "the same, by one thread and a child process" },
	{ "many", make_many_files, read_any, "pread() any of 500 descriptors" },
	{ "own", make_files, read_own, "pread() a file each" },
	{ "reopen", make_files, reopen, "open(), pread() and close() a file each" },
	{ "turns", make_files, take_turns, "take turns with a freed and reused file" },
	{ "migrate", make_files, swap_cpus, "pread() a file each, and keep swapping CPUs" },
	{ "tcp", make_connection, ping_pong, "pass a byte to and fro over loopback" },
	{ "udp", make_udp_sockets, send_datagram, "send to one loopback socket" },
	{ "route", make_udp_connection, send_connected, "send through one connected UDP socket" },
	{ "udp-poll", make_udp_pair, stream, "send datagrams to a thread that polls for them" },
	{ "unix-poll", make_unix_pair, stream, "the same over a UNIX stream" },
	{ "tcp-poll", make_connection, stream, "the same over TCP" },
	{ "peers", make_udp_peers, exchange, "send datagrams to each other, and read what came" },
	{ "fault", make_files, fault_page, "fault in and drop a page each" },
	{}
}, *workload;

static void *run(void *thread)
{
	pin((intptr_t)thread);
	for (;;)
		workload->step((intptr_t)thread);
	return NULL;
}

int main(int argc, char **argv)
{
	pthread_t thread;

	for (workload = workloads; workload->name; workload++)
		if (argc == 4 && !strcmp(argv[1], workload->name))
			break;
	if (!workload->name) {
		fprintf(stderr, "usage: share-loop WORKLOAD DIRECTORY SECONDS\n");
		for (workload = workloads; workload->name; workload++)
			fprintf(stderr, "  %-8s %s\n", workload->name, workload->description);
		return 2;
	}

	directory = argv[2];
	workload->prepare();
	pthread_barrier_init(&barrier, NULL, THREADS);
	for (intptr_t i = 0; i < THREADS; i++)
		if (pthread_create(&thread, NULL, run, (void *)i))
			errx(1, "cannot start a thread");
	sleep(atoi(argv[3]));
	return 0;
}
