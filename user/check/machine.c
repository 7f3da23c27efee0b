// SPDX-License-Identifier: GPL-2.0
/* The head of --check: the versions of everything that takes part in a sample. */
#include <cpuid.h>
#include <glob.h>

#include "check/check.h"
#include "record/record.h"
#include "views/view.h"

#define HYPERVISOR_BIT	(1U << 31)
#define HYPERVISOR_LEAF	0x40000000

#define put_fact(label, ...) \
	(tp_put(TP_BOLD, "%-12s", label), tp_put_line(TP_PLAIN, __VA_ARGS__))

static char *read_text(const char *directory, const char *name)
{
	g_autofree char *path = g_build_filename(directory, name, NULL);
	char *text;

	return g_file_get_contents(path, &text, NULL, NULL) ? g_strchomp(text) : NULL;
}

static char *cpu_fact(const char *cpuinfo, const char *key)
{
	g_autofree char *pattern = g_strdup_printf("^%s\\s*: (.*)", key);
	g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
	g_autoptr(GMatchInfo) match = NULL;

	return g_regex_match(regex, cpuinfo ?: "", 0, &match) ? g_match_info_fetch(match, 1) :
								g_strdup("unknown");
}

static void print_processor(void)
{
	g_autofree char *cpuinfo = read_text("/proc", "cpuinfo");
	g_autofree char *name = cpu_fact(cpuinfo, "model name");
	g_autofree char *family = cpu_fact(cpuinfo, "cpu family");
	g_autofree char *model = cpu_fact(cpuinfo, "model");
	g_autofree char *stepping = cpu_fact(cpuinfo, "stepping");
	g_autofree char *microcode = cpu_fact(cpuinfo, "microcode");

	put_fact("Processor", "%s (family %s, model %s, stepping %s)", name, family, model,
		 stepping);
	put_fact("Microcode", "%s", microcode);
}

static void print_hypervisor(void)
{
	u32 eax, ebx, ecx, edx, signature[4] = {};
	g_autofree char *name = NULL;

	__cpuid(1, eax, ebx, ecx, edx);
	if (ecx & HYPERVISOR_BIT) {
		__cpuid(HYPERVISOR_LEAF, eax, signature[0], signature[1], signature[2]);
		name = tp_printable((char *)signature);
	}
	put_fact("Hypervisor", "%s", name ?: "none");
}

static void print_pmus(void)
{
	glob_t found = {};

	glob("/sys/bus/event_source/devices/{cpu,cpu_*,ibs_op}", GLOB_BRACE, NULL, &found);
	if (!found.gl_pathc)
		put_fact("PMU", "none");
	for (size_t i = 0; i < found.gl_pathc; i++) {
		const char *path = found.gl_pathv[i];
		g_autofree char *name = read_text(path, "caps/pmu_name");
		g_autofree char *precision = read_text(path, "caps/max_precise");

		put_fact("PMU", "%s%s%s%s%s", strrchr(path, '/') + 1, name ? ", " : "", name ?: "",
			 precision ? ", max_precise " : "", precision ?: "");
	}
	globfree(&found);
}

void tp_print_machine(void)
{
	g_autofree char *version = tp_module_status("version");
	g_autofree char *kernel = tp_module_status("kernel");

	put_fact("typeprof", "tool " TP_VERSION ", module %s", version ?: "unknown");
	put_fact("Kernel", "%s", kernel ?: "unknown");
	print_processor();
	print_hypervisor();
	print_pmus();
}
