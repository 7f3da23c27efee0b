// SPDX-License-Identifier: GPL-2.0
/* Asking the kernel about a CPU's counters.  Context: process, on that CPU. */
#include <linux/device.h>
#include <linux/sysfs.h>

#include <asm/msr.h>

#include "sample/handler.h"

bool tp_pmu_is_virtual(void)
{
	return boot_cpu_has(X86_FEATURE_HYPERVISOR);
}

/*
 * Read a file of the PMU's directory in sysfs, if it has it.  Opening it would take
 * locks that a writer of our parameters holds, and that rank above CPU hotplug.
 */
static bool show(const struct pmu *driver, const char *group, const char *name, char *page)
{
	struct kernfs_node *directory, *file;
	struct kobject *object;
	ssize_t length;

	if (!driver->dev)
		return false;
	object = &driver->dev->kobj;
	directory = sysfs_get_dirent(object->sd, group);
	file = directory ? sysfs_get_dirent(directory, name) : NULL;
	length = file ? object->ktype->sysfs_ops->show(object, file->priv, page) : 0;
	sysfs_put(file);
	sysfs_put(directory);

	page[clamp_t(ssize_t, length, 0, PAGE_SIZE - 1)] = '\0';
	return length > 0;
}

static u16 alias_code(const struct pmu *driver, const char *name, char *page)
{
	unsigned int event, umask;

	if (!show(driver, "events", name, page) ||
	    sscanf(page, "event=%x,umask=%x", &event, &umask) != 2)
		return 0;
	return umask << 8 | event;
}

static void ask_driver(const struct pmu *driver, struct tp_pmu *pmu, char *page)
{
	unsigned int precision;
	u32 low, high;

	pmu->type = driver->type;
	strscpy(pmu->device, driver->name, sizeof(pmu->device));
	/* Only Intel's driver has this file. */
	if (!show(driver, "caps", "pmu_name", page)) {
		pmu->exact = get_ibs_caps();
		return;
	}

	pmu->vendor = TP_VENDOR_INTEL;
	strscpy(pmu->name, strim(page), sizeof(pmu->name));
	pmu->exact = show(driver, "caps", "max_precise", page) &&
		     !kstrtouint(page, 10, &precision) && precision >= 2;
	pmu->loads = alias_code(driver, "mem-loads", page);
	pmu->stores = alias_code(driver, "mem-stores", page);
	pmu->loads_need_group = alias_code(driver, "mem-loads-aux", page);
	if (boot_cpu_has(X86_FEATURE_PDCM) && !rdmsr_safe(MSR_IA32_PERF_CAPABILITIES, &low, &high))
		pmu->capabilities = (u64)high << 32 | low;
}

/*
 * A hybrid processor has a PMU for each kind of core, and an event finds the right one.
 * It also makes the driver set up PEBS, until when caps/max_precise reads 0.
 */
int tp_pmu_probe(unsigned int cpu, struct tp_pmu *pmu)
{
	const struct cpuinfo_x86 *info = &cpu_data(cpu);
	struct perf_event_attr attr = {
		.type = PERF_TYPE_HARDWARE,
		.size = sizeof(attr),
		.config = PERF_COUNT_HW_CPU_CYCLES,
		.disabled = 1,
		.exclude_guest = 1,
	};
	struct perf_event *event;
	char *page;

	event = perf_event_create_kernel_counter(&attr, cpu, NULL, NULL, NULL);
	if (IS_ERR(event))
		return PTR_ERR(event) == -ENOENT ? -ENODEV : PTR_ERR(event);

	*pmu = (struct tp_pmu) {
		.in_guest = tp_pmu_is_virtual(),
		.family = info->x86,
		.model = info->x86_model,
	};
	if (info->x86_vendor == X86_VENDOR_AMD || info->x86_vendor == X86_VENDOR_HYGON)
		pmu->vendor = TP_VENDOR_AMD;
	page = (char *)__get_free_page(GFP_KERNEL);
	if (page)
		ask_driver(event->pmu, pmu, page);
	free_page((unsigned long)page);
	perf_event_release_kernel(event);
	return page ? 0 : -ENOMEM;
}
