// SPDX-License-Identifier: GPL-2.0
#include "sample/handler.h"

DEFINE_PER_CPU(bool, tp_counting);

void tp_handle_timer(struct perf_event *event, struct perf_sample_data *data,
		     struct pt_regs *regs)
{
	const struct tp_cpu_events *counter = event->overflow_handler_context;
	const struct tp_sample sample = {
		.ip = instruction_pointer(regs),
		.weight = data->period,
		.regs = regs,
		.stack = regs,
		.delivery = TP_DELIVERY_TIMER,
	};

	if (tp_admit(counter->gate, event))
		tp_count_interrupt(counter->gate, regs, &sample);
}
