/* SPDX-License-Identifier: GPL-2.0 */
/* Only sysfs has a module's BTF and notes once its init is over.  Context: process. */
#ifndef TYPEPROF_LIVE_SYSFS_H
#define TYPEPROF_LIVE_SYSFS_H

#include <linux/types.h>

/* The whole of a binary attribute, to be freed with tp_free(); or an ERR_PTR(). */
void *tp_sysfs_read(const char *path, size_t *size);

#endif
