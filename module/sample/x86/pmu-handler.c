// SPDX-License-Identifier: GPL-2.0
/* The part of sampling a PMU that needs the real machine. */
#include <asm/nmi.h>

#include "sample/handler.h"

/* What the NMI in progress interrupted. */
static DEFINE_PER_CPU(struct pt_regs *, nmi_regs);

/* A hybrid processor has a PMU for each kind of core; perf knows which is whose. */
int tp_pmu_identify(unsigned int cpu, struct tp_cpu_model *model)
{
	const struct cpuinfo_x86 *info = &cpu_data(cpu);
	struct perf_event_attr attr = {
		.type = PERF_TYPE_HARDWARE,
		.size = sizeof(attr),
		.config = PERF_COUNT_HW_CPU_CYCLES,
		.disabled = 1,
	};
	struct perf_event *probe;

	probe = perf_event_create_kernel_counter(&attr, cpu, NULL, NULL, NULL);
	if (IS_ERR(probe))
		return PTR_ERR(probe) == -ENOENT ? -ENODEV : PTR_ERR(probe);

	*model = (struct tp_cpu_model) {
		.family = info->x86,
		.model = info->x86_model,
		.pmu_type = probe->pmu->type,
		.efficiency_core = !strcmp(probe->pmu->name, "cpu_atom"),
	};
	if (info->x86_vendor == X86_VENDOR_INTEL)
		model->vendor = TP_VENDOR_INTEL;
	else if (info->x86_vendor == X86_VENDOR_AMD || info->x86_vendor == X86_VENDOR_HYGON)
		model->vendor = TP_VENDOR_AMD;
	perf_event_release_kernel(probe);
	return 0;
}

/* PEBS and IBS pass on a copy of the registers, altered to suit their record. */
static struct pt_regs *interrupted_regs(const struct tp_cpu_events *counter, struct pt_regs *regs)
{
	if (counter->choice.mechanism != TP_MECHANISM_PMU)
		regs = in_nmi() ? this_cpu_read(nmi_regs) : NULL;
	return regs && !user_mode(regs) ? regs : NULL;
}

void tp_handle_pmu(struct perf_event *event, struct perf_sample_data *data,
		   struct pt_regs *regs)
{
	const struct tp_cpu_events *counter = event->overflow_handler_context;
	const struct tp_pmu_record record = {
		.valid = data->sample_flags,
		.address = data->addr,
		.latency = data->weight.full,
		.source = data->data_src.val,
		.exact = regs->flags & PERF_EFLAGS_EXACT,
	};
	struct tp_sample sample = {
		.ip = regs->ip,
		.weight = data->period,
		.regs = regs,
		.stack = interrupted_regs(counter, regs),
	};

	if (!tp_admit(counter->gate, event))
		return;

	switch (tp_pmu_read(&counter->choice, &record, &sample)) {
	case TP_PMU_COUNT:
		tp_count_interrupt(counter->gate, regs, &sample);
		break;
	case TP_PMU_NO_IP:
		tp_count_reason(TP_REASON_UNKNOWN_INSTRUCTION, sample.weight);
		break;
	case TP_PMU_DISCARD:
		break;
	}
}

static int note_nmi_regs(unsigned int type, struct pt_regs *regs)
{
	this_cpu_write(nmi_regs, regs);
	return NMI_DONE;
}

int tp_pmu_handler_init(void)
{
	return register_nmi_handler(NMI_LOCAL, note_nmi_regs, NMI_FLAG_FIRST, KBUILD_MODNAME);
}

void tp_pmu_handler_exit(void)
{
	unregister_nmi_handler(NMI_LOCAL, KBUILD_MODNAME);
}
