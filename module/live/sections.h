/* SPDX-License-Identifier: GPL-2.0 */
/* Where the parts of vmlinux and of modules lie. */
#ifndef TYPEPROF_LIVE_SECTIONS_H
#define TYPEPROF_LIVE_SECTIONS_H

#include <linux/percpu.h>
#include <linux/types.h>

struct module;

struct tp_range {
	unsigned long start;
	unsigned long size;
};

static inline bool tp_range_has(const struct tp_range *range, unsigned long address)
{
	return address - range->start < range->size;
}

enum tp_section {
	TP_SECTION_ALL,
	TP_SECTION_TEXT,
	TP_SECTION_RODATA,
	TP_SECTION_INIT,	/* freed after boot */
	TP_SECTION_PERCPU,	/* addresses that a CPU's offset is added to */
	TP_SECTION_BTF,
	TP_SECTION_NOTES,
	TP_SECTION_JUMP_TABLE,
	TP_SECTION_EX_TABLE,
	TP_SECTION_BUG_TABLE,
	TP_NR_SECTIONS,
};

/* Those of vmlinux; constant after tp_sections_init().  Some may be empty. */
extern struct tp_range tp_sections[TP_NR_SECTIONS];

int tp_sections_init(void);

static inline bool tp_overlaps(unsigned long a, size_t a_size, unsigned long b, size_t b_size)
{
	return a - b < b_size || b - a < a_size;
}

static inline bool tp_in_section(enum tp_section section, unsigned long address)
{
	return tp_range_has(&tp_sections[section], address);
}

/* What %gs adds to an address on @cpu. */
static inline unsigned long tp_percpu_offset(unsigned int cpu)
{
#ifdef CONFIG_SMP
	return per_cpu_offset(cpu);
#else
	return 0;
#endif
}

/* Whether the first range overlaps some CPU's copy of the second. */
bool tp_overlaps_percpu(unsigned long start, size_t length, unsigned long variable, size_t size);

struct tp_range tp_module_text(const struct module *module);
struct tp_range tp_module_percpu(const struct module *module);

#endif
