// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: written-words COMMAND < RANGES.  Print the address of each 8-byte word
 * of kernel memory that changes while the shell runs COMMAND.  A range is
 * "0xSTART-0xEND", one to a line, in the vmalloc or module area.
 */
#include <elf.h>
#include <err.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define WORD		8
#define MAX_RANGES	1024

static struct range {
	unsigned long start, end;
	char *before;
} ranges[MAX_RANGES];

static void read_at(int fd, void *buffer, size_t size, off_t offset)
{
	if (pread(fd, buffer, size, offset) != (ssize_t)size)
		err(1, "/proc/kcore");
}

static char *copy_range(int kcore, const struct range *range)
{
	char *copy = malloc(range->end - range->start);
	Elf64_Ehdr header;
	Elf64_Phdr part;

	if (!copy)
		err(1, "malloc");
	read_at(kcore, &header, sizeof(header), 0);
	for (int i = 0; i < header.e_phnum; i++) {
		read_at(kcore, &part, sizeof(part), header.e_phoff + i * sizeof(part));
		if (part.p_type == PT_LOAD && range->start - part.p_vaddr < part.p_memsz) {
			read_at(kcore, copy, range->end - range->start,
				part.p_offset + range->start - part.p_vaddr);
			return copy;
		}
	}
	errx(1, "%#lx is not in /proc/kcore", range->start);
}

int main(int argc, char **argv)
{
	int kcore = open("/proc/kcore", O_RDONLY);
	struct range *range, *end = ranges;

	if (argc != 2)
		errx(2, "usage: written-words COMMAND < RANGES");
	while (scanf("%lx-%lx", &end->start, &end->end) == 2) {
		end->before = copy_range(kcore, end);
		if (++end == ranges + MAX_RANGES)
			errx(1, "too many ranges");
	}
	if (system(argv[1]))
		errx(1, "the command failed");

	for (range = ranges; range < end; range++) {
		char *after = copy_range(kcore, range);

		for (size_t at = 0; at + WORD <= range->end - range->start; at += WORD)
			if (memcmp(range->before + at, after + at, WORD))
				printf("%lx\n", range->start + at);
		free(after);
	}
	return 0;
}
