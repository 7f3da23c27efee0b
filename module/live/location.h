/* SPDX-License-Identifier: GPL-2.0 */
/* Places in the kernel's text, as users write them. */
#ifndef TYPEPROF_LIVE_LOCATION_H
#define TYPEPROF_LIVE_LOCATION_H

#include "live/image.h"

struct tp_location {
	struct tp_image *image;
	unsigned long address;
};

/**
 * tp_location_parse() - find an address or "[module:]symbol[+0xOFFSET]"
 * @text: that, or a line of a stack trace or of "perf script"; it is cut into pieces
 * @location: an address in a function, and its loaded image
 *
 * Context: the worker.
 * Return: 0; -EINVAL if it is malformed; -ENOENT if it is in no function;
 * -ENOTUNIQ if several have that name; or -ENOMEM.
 */
int tp_location_parse(char *text, struct tp_location *location);

#endif
