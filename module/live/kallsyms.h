/* SPDX-License-Identifier: GPL-2.0 */
/* The running kernel's symbols, and calls to functions it does not export. */
#ifndef TYPEPROF_LIVE_KALLSYMS_H
#define TYPEPROF_LIVE_KALLSYMS_H

#include <linux/static_call.h>

/* Context: process, first thing in the module's init. */
int tp_kallsyms_init(void);

/* The address of "symbol" or "module:symbol", or 0.  Context: process. */
unsigned long tp_kallsyms_lookup(const char *name);

/* The same, but a missing symbol is logged. */
unsigned long tp_kallsyms_require(const char *name);

/*
 * With IBT the kernel seals the ENDBR of every function that it never calls
 * indirectly, and calling one through a pointer is a BUG().  So unexported
 * functions are reached through static calls only:
 *
 *	TP_DEFINE_KERNEL_CALL(insn_decode);	needs a prototype in scope
 *	err = tp_bind_kernel_call(insn_decode);	once, in process context
 *	tp_kernel_call(insn_decode)(insn, bytes, size, mode);
 */
#define TP_DEFINE_KERNEL_CALL(name)	DEFINE_STATIC_CALL_NULL(tp_##name, name)

#define tp_bind_kernel_call(name)					\
({									\
	typeof(&name) __target = (void *)tp_kallsyms_require(#name);	\
									\
	if (__target)							\
		static_call_update(tp_##name, __target);		\
	__target ? 0 : -ENOENT;						\
})

#define tp_kernel_call(name)		static_call(tp_##name)

#endif
