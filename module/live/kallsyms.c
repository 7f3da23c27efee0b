// SPDX-License-Identifier: GPL-2.0
/* Find kallsyms_lookup_name(), which is not exported, and through it the rest. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/kallsyms.h>
#include <linux/kprobes.h>
#include <linux/printk.h>

#include "live/kallsyms.h"

TP_DEFINE_KERNEL_CALL(kallsyms_lookup_name);

unsigned long tp_kallsyms_lookup(const char *name)
{
	return tp_kernel_call(kallsyms_lookup_name)(name);
}

unsigned long tp_kallsyms_require(const char *name)
{
	unsigned long address = tp_kallsyms_lookup(name);

	if (!address)
		pr_err("this kernel has no symbol %s\n", name);
	return address;
}

int tp_kallsyms_init(void)
{
	struct kprobe probe = {
		.symbol_name = "kallsyms_lookup_name",
		.flags = KPROBE_FLAG_DISABLED,
	};
	int err = register_kprobe(&probe);

	if (err) {
		pr_err("cannot find kallsyms_lookup_name with a kprobe: %pe\n", ERR_PTR(err));
		return err;
	}
	static_call_update(tp_kallsyms_lookup_name, (typeof(&kallsyms_lookup_name))probe.addr);
	unregister_kprobe(&probe);

	/* The probe's address is past the ENDBR, so ask for the real entry. */
	return tp_bind_kernel_call(kallsyms_lookup_name);
}
