/* SPDX-License-Identifier: GPL-2.0 */
/* What an address tells by itself, on x86-64.  Context: any. */
#ifndef TYPEPROF_LIVE_X86_ADDRESSES_H
#define TYPEPROF_LIVE_X86_ADDRESSES_H

#include <linux/mm.h>

/* Whether @address is among those of vmlinux, of modules and of generated code. */
static inline bool tp_is_image_address(unsigned long address)
{
	return address >= __START_KERNEL_map;
}

/* Those are the top 2 GB, so the low half of one identifies it. */
static inline unsigned long tp_image_address(u32 low)
{
	return (long)(s32)low;
}

static inline bool tp_is_beyond_vmlinux(unsigned long address)
{
	return address >= MODULES_VADDR;
}

#endif
