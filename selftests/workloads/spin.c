// SPDX-License-Identifier: GPL-2.0
/* Usage: spin ROUNDS. Stay in user mode for so many, and print the nanoseconds that it took. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv)
{
	struct timespec start, end;

	if (argc != 2)
		errx(2, "usage: spin ROUNDS");
	clock_gettime(CLOCK_MONOTONIC, &start);
	for (long rounds = atol(argv[1]); rounds > 0; rounds--)
		asm volatile("");
	clock_gettime(CLOCK_MONOTONIC, &end);
	printf("%ld\n", (end.tv_sec - start.tv_sec) * 1000000000 + end.tv_nsec - start.tv_nsec);
	return 0;
}
