/* SPDX-License-Identifier: GPL-2.0 */
/*
 * All that the source must say differently for one kernel release and another.
 * Distributions backport, so each difference is probed for, and the releases in
 * the comments are only those of mainline.  What differs in layouts and symbols
 * is looked up at load, in BTF and kallsyms.
 */
#ifndef TYPEPROF_COMPAT_H
#define TYPEPROF_COMPAT_H

#include <linux/fs_struct.h>
#include <linux/hrtimer.h>
#include <linux/kallsyms.h>
#include <linux/module.h>

#include <asm/apic.h>

/* From 7.3 a kernel thread has an empty root directory unless it asks for init's. */
#ifndef scoped_with_init_fs
#define scoped_with_init_fs()
#endif

/* The APIC's methods became static calls in 6.6. */
#ifndef DECLARE_APIC_CALL
#define __apic_send_IPI_mask(mask, vector)	apic->send_IPI_mask(mask, vector)
#endif

/* hrtimer_setup() came in 6.13.  No macro tells, so Kbuild looks for it. */
#ifndef HAVE_HRTIMER_SETUP
static inline void hrtimer_setup(struct hrtimer *timer,
				 enum hrtimer_restart (*function)(struct hrtimer *),
				 clockid_t clock, enum hrtimer_mode mode)
{
	hrtimer_init(timer, clock, mode);
	timer->function = function;
}
#endif

/* A module's layout became an array in 6.4. */
#ifdef for_each_mod_mem_type
#define module_text_base(module)	((module)->mem[MOD_TEXT].base)
#define module_text_size(module)	((module)->mem[MOD_TEXT].size)
#define for_each_module_core_part(module, visit)	\
	for_class_mod_mem_type(type, core)		\
		visit((module)->mem[type].base, (module)->mem[type].size)
#else
#define module_text_base(module)	((module)->core_layout.base)
#define module_text_size(module)	((module)->core_layout.text_size)
#define for_each_module_core_part(module, visit) \
	visit((module)->core_layout.base, (module)->core_layout.size)
#endif

/* What entry code does on this machine.  Older kernels lack the feature flags. */
#ifdef X86_FEATURE_CALL_DEPTH
#define tracks_call_depth()	cpu_feature_enabled(X86_FEATURE_CALL_DEPTH)
#else
#define tracks_call_depth()	false
#endif

#ifdef X86_FEATURE_SRSO
#define uses_safe_return() \
	(cpu_feature_enabled(X86_FEATURE_SRSO) || cpu_feature_enabled(X86_FEATURE_SRSO_ALIAS))
#else
#define uses_safe_return()	false
#endif

#if defined(CONFIG_X86_FRED) && !defined(CONFIG_X86_KERNEL_IBT) && \
	!defined(CONFIG_MITIGATION_RETPOLINE)
#define enters_through_jump_tables()	cpu_feature_enabled(X86_FEATURE_FRED)
#else
#define enters_through_jump_tables()	false
#endif

/*
 * Until 6.4 kallsyms_on_each_symbol() passed its callback a module too.  This
 * defines both forms of @name, and KALLSYMS_CALLBACK() picks the one that fits.
 */
#define DEFINE_KALLSYMS_CALLBACK(name)							\
static int name##_in_module(void *data, const char *symbol, struct module *module,	\
			    unsigned long address)					\
{											\
	return name(data, symbol, address);						\
}

#define KALLSYMS_CALLBACK(name)								\
	_Generic(&kallsyms_on_each_symbol,						\
		 int (*)(typeof(&(name)), void *) : name, default : name##_in_module)

#endif
