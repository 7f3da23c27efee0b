/* SPDX-License-Identifier: GPL-2.0 */
/* Build an image's unit from the running kernel.  Context: the worker. */
#ifndef TYPEPROF_LIVE_LOAD_H
#define TYPEPROF_LIVE_LOAD_H

#include <linux/types.h>

struct module;
struct tp_image;

int tp_load_vmlinux(struct tp_image *image);

/* Missing or unfit BTF is no error: the module then has vmlinux's types only. */
int tp_load_module(struct tp_image *image);

/* Free the unit, if there is one. */
void tp_unload(struct tp_image *image);

/* Whether a module has text of this name, without building its unit. */
bool tp_module_has_function(const struct module *module, const char *name);

#endif
