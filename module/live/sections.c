// SPDX-License-Identifier: GPL-2.0
#include "compat.h"
#include "live/kallsyms.h"
#include "live/sections.h"

struct tp_range tp_sections[TP_NR_SECTIONS] __read_mostly;

static const struct {
	const char *start;
	const char *end;
	bool optional;
} bounds[TP_NR_SECTIONS] = {
	[TP_SECTION_ALL]	= { "_stext", "_end" },
	[TP_SECTION_TEXT]	= { "_stext", "_etext" },
	[TP_SECTION_RODATA]	= { "__start_rodata", "__end_rodata" },
	[TP_SECTION_INIT]	= { "__init_begin", "__init_end" },
	[TP_SECTION_PERCPU]	= { "__per_cpu_start", "__per_cpu_end", true },
	[TP_SECTION_BTF]	= { "__start_BTF", "__stop_BTF" },
	[TP_SECTION_NOTES]	= { "__start_notes", "__stop_notes", true },
	[TP_SECTION_JUMP_TABLE]	= { "__start___jump_table", "__stop___jump_table", true },
	[TP_SECTION_EX_TABLE]	= { "__start___ex_table", "__stop___ex_table" },
	[TP_SECTION_BUG_TABLE]	= { "__start___bug_table", "__stop___bug_table", true },
};

int tp_sections_init(void)
{
	unsigned int i;

	for (i = 0; i < TP_NR_SECTIONS; i++) {
		/* A start of 0 is no error: before 6.15, per-CPU data begins there. */
		unsigned long start = tp_kallsyms_lookup(bounds[i].start);
		unsigned long end = bounds[i].optional ? tp_kallsyms_lookup(bounds[i].end) :
							 tp_kallsyms_require(bounds[i].end);

		if (!end && !bounds[i].optional)
			return -ENOENT;
		tp_sections[i] = (struct tp_range) { start, end - start };
	}
	return 0;
}

bool tp_overlaps_percpu(unsigned long start, size_t length, unsigned long variable, size_t size)
{
	unsigned int cpu;

	for_each_possible_cpu(cpu)
		if (tp_overlaps(start, length, variable + tp_percpu_offset(cpu), size))
			return true;
	return false;
}

struct tp_range tp_module_text(const struct module *module)
{
	return (struct tp_range) {
		(unsigned long)module_text_base(module), module_text_size(module)
	};
}

struct tp_range tp_module_percpu(const struct module *module)
{
#ifdef CONFIG_SMP
	return (struct tp_range) { (__force unsigned long)module->percpu, module->percpu_size };
#else
	return (struct tp_range) {};
#endif
}
