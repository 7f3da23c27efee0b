/* SPDX-License-Identifier: GPL-2.0 */
/* A vmlinux file, seen as the module sees the running kernel. */
#ifndef TYPEPROF_HOST_IMAGE_H
#define TYPEPROF_HOST_IMAGE_H

#include <libelf.h>

#include "host-env.h"
#include "resolve/unit/unit.h"

/**
 * struct tp_image - an open vmlinux
 * @path: its name
 * @elf: the file, mapped privately
 * @regions: the contents of its sections
 * @btf: the contents of .BTF
 * @btf_size: their size
 * @unit: sealed, with nothing learned yet
 */
struct tp_image {
	const char *path;
	Elf *elf;
	struct tp_region *regions;
	void *btf;
	size_t btf_size;
	struct tp_unit *unit;
};

/* Exits with a message if the file will not do. */
void tp_image_open(struct tp_image *image, const char *path);
void tp_image_close(struct tp_image *image);

#endif
