// SPDX-License-Identifier: GPL-2.0
/* System calls whose effect on the kernel's data is the same in every release. */
#include <fcntl.h>
#include <sched.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "check/check.h"

#define NR_THREADS	2

/* The threads read this, which changes only while they do not run, but for @stop. */
static struct {
	GThread *threads[NR_THREADS];
	int fd;
	bool flushes;
	int stop;
} work;

/* The first and the last: most likely two cores, and both kinds of a hybrid processor. */
static int cpu_of(int thread)
{
	int first = -1, last = -1;
	cpu_set_t allowed;

	if (sched_getaffinity(getpid(), sizeof(allowed), &allowed))
		return -1;
	for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
		if (CPU_ISSET(cpu, &allowed)) {
			first = first < 0 ? cpu : first;
			last = cpu;
		}
	}
	return thread ? last : first;
}

static void move_to(int cpu)
{
	cpu_set_t one;

	CPU_ZERO(&one);
	CPU_SET(cpu, &one);
	sched_setaffinity(0, sizeof(one), &one);
}

static char *siblings_of(int cpu)
{
	g_autofree char *path =
		g_strdup_printf("/sys/devices/system/cpu/cpu%d/topology/thread_siblings", cpu);
	char *siblings = NULL;

	g_file_get_contents(path, &siblings, NULL, NULL);
	return siblings;
}

static void *fight(void *cpu)
{
	char buffer[128] = {};

	move_to(GPOINTER_TO_INT(cpu));
	while (!g_atomic_int_get(&work.stop)) {
		if (lseek(work.fd, 0, SEEK_SET) < 0 || read(work.fd, buffer, 1) < 0)
			tp_die("cannot read /dev/null: %s", g_strerror(errno));
		if (work.flushes)
			asm volatile("clflush %0; mfence; cmpb $0, %0" : : "m" (buffer[64]) : "cc");
	}
	return NULL;
}

bool tp_workload_start(bool flushes)
{
	g_autofree char *first = siblings_of(cpu_of(0)), *last = siblings_of(cpu_of(1));

	work.fd = open("/dev/null", O_RDONLY | O_CLOEXEC);
	if (work.fd < 0)
		tp_die("cannot open /dev/null: %s", g_strerror(errno));
	work.flushes = flushes;
	work.stop = false;
	for (int i = 0; i < NR_THREADS; i++)
		work.threads[i] = g_thread_new("workload", fight, GINT_TO_POINTER(cpu_of(i)));
	return g_strcmp0(first, last);
}

void tp_workload_stop(void)
{
	g_atomic_int_set(&work.stop, true);
	for (int i = 0; i < NR_THREADS; i++)
		g_thread_join(work.threads[i]);
	close(work.fd);
}

static void *touch(void *cpu)
{
	struct utsname names;

	move_to(GPOINTER_TO_INT(cpu));
	for (int i = 0; i < TP_WATCHED_WRITES / NR_THREADS / 2; i++)
		uname(&names);
	return NULL;
}

/* In turn, since a lock that is contended may write more often. */
void tp_workload_touch(void)
{
	for (int i = 0; i < NR_THREADS; i++)
		g_thread_join(g_thread_new("workload", touch, GINT_TO_POINTER(cpu_of(i))));
}
