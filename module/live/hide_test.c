// SPDX-License-Identifier: GPL-2.0
/*
 * For tests: writing a symbol's name to "hide" makes it look as if vmlinux had
 * renamed that symbol, until the module is unloaded.
 */
#include <linux/module.h>

#include "live/image.h"

static int hide(const char *name, const struct kernel_param *kp)
{
	struct tp_unit *unit = tp_vmlinux.unit;
	char *known;

	if (THIS_MODULE->state != MODULE_STATE_LIVE)
		return -ENODEV;
	for (known = unit->names; known < unit->names + unit->names_size;
	     known += strlen(known) + 1) {
		if (sysfs_streq(known, name)) {
			*known = '?';
			return 0;
		}
	}
	return -ENOENT;
}

static const struct kernel_param_ops hide_ops = { .set = hide };
module_param_cb(hide, &hide_ops, NULL, 0200);
MODULE_PARM_DESC(hide, "pretend that vmlinux has renamed this symbol");
