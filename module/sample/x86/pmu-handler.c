// SPDX-License-Identifier: GPL-2.0
/* The handler of the hardware events.  Context: NMI. */
#include <asm/nmi.h>

#include "sample/handler.h"

/* What the NMI in progress interrupted. */
static DEFINE_PER_CPU(struct pt_regs *, nmi_regs);

/* PEBS and IBS pass on a copy of the registers, altered to suit their record. */
static struct pt_regs *interrupted_regs(const struct tp_pmu_counter *counter, struct pt_regs *regs)
{
	if (counter->choice.mechanism != TP_MECHANISM_PMU)
		regs = in_nmi() ? this_cpu_read(nmi_regs) : NULL;
	return regs && !user_mode(regs) ? regs : NULL;
}

void tp_handle_pmu(struct perf_event *event, struct perf_sample_data *data,
		   struct pt_regs *regs)
{
	const struct tp_pmu_counter *counter = event->overflow_handler_context;
	bool has_raw = data->sample_flags & PERF_SAMPLE_RAW;
	const struct tp_pmu_record record = {
		.valid = data->sample_flags,
		.address = data->addr,
		.latency = data->weight.full,
		.source = data->data_src.val,
		.raw = has_raw ? data->raw->frag.data : NULL,
		.raw_size = has_raw ? data->raw->frag.size : 0,
		.exact = regs->flags & PERF_EFLAGS_EXACT,
	};
	struct tp_sample sample = {
		.ip = regs->ip,
		.weight = data->period,
		.regs = regs,
		.stack = interrupted_regs(counter, regs),
	};
	enum tp_reason reason;

	if (!tp_admit(counter->gate, event))
		return;

	reason = tp_pmu_read(&counter->choice, &record, &sample);
	if (reason)
		tp_count_reason(reason, sample.weight);
	else
		tp_count_interrupt(counter->gate, regs, &sample);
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
