/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What to ask of a processor's counters, and what their samples mean.  These
 * functions are pure, so that they can be tested without the hardware.
 */
#ifndef TYPEPROF_SAMPLE_X86_PMU_H
#define TYPEPROF_SAMPLE_X86_PMU_H

#include <linux/perf_event.h>

#include "count/count.h"
#include "sample/event.h"

enum tp_mechanism {
	TP_MECHANISM_TIMER,
	TP_MECHANISM_PMU,	/* a counter's overflow interrupt, with skid */
	TP_MECHANISM_PEBS,
	TP_MECHANISM_IBS,
	TP_MECHANISM_WATCHPOINT,
};

enum tp_vendor {
	TP_VENDOR_OTHER,
	TP_VENDOR_INTEL,
	TP_VENDOR_AMD,
};

/**
 * struct tp_cpu_model - one CPU of the machine
 * @vendor: who made it
 * @family: from CPUID
 * @model: likewise
 * @pmu_type: the perf type of its core PMU
 * @efficiency_core: it is the smaller kind in a hybrid processor
 */
struct tp_cpu_model {
	enum tp_vendor vendor;
	u8 family;
	u8 model;
	u32 pmu_type;
	bool efficiency_core;
};

/* Which samples belong to the event, where the hardware cannot select them. */
enum tp_keep {
	TP_KEEP_ALL,
	TP_KEEP_LOADS,
	TP_KEEP_STORES,
	TP_KEEP_L1_MISSES,
	TP_KEEP_LLC_MISSES,
};

/**
 * struct tp_pmu_choice - one way to sample an event
 * @config: for perf_event_attr
 * @sample_type: the PERF_SAMPLE_* data that this way really provides
 * @type: for perf_event_attr
 * @mechanism: PMU, PEBS or IBS
 * @keep: the samples to count
 */
struct tp_pmu_choice {
	u64 config;
	u64 sample_type;
	u32 type;
	enum tp_mechanism mechanism;
	enum tp_keep keep;
};

#define TP_PMU_MAX_CHOICES	3

/*
 * List the ways to sample an event on @cpu, best first, and return their number.
 * Only perf can tell which of them work.  @code is that of a raw event.
 */
unsigned int tp_pmu_choose(const struct tp_cpu_model *cpu, enum tp_event_kind kind, u64 code,
			   struct tp_pmu_choice choices[TP_PMU_MAX_CHOICES]);

/* Complete @attr, which already has its frequency or period. */
void tp_pmu_set_attr(const struct tp_pmu_choice *choice, struct perf_event_attr *attr);

/**
 * struct tp_pmu_record - what perf reported of one sample
 * @valid: PERF_SAMPLE_* flags of the fields that the driver filled in
 * @address: of the data
 * @latency: the sample's weight
 * @source: a union perf_mem_data_src
 * @exact: PERF_EFLAGS_EXACT was set
 */
struct tp_pmu_record {
	u64 valid;
	u64 address;
	u64 latency;
	u64 source;
	bool exact;
};

enum tp_pmu_verdict {
	TP_PMU_COUNT,
	TP_PMU_DISCARD,		/* it is not a sample of the event asked for */
	TP_PMU_NO_IP,
};

/*
 * Fill in @sample's address, latency, level and delivery, and clear its
 * registers if they do not go with its instruction.  Context: any.
 */
enum tp_pmu_verdict tp_pmu_read(const struct tp_pmu_choice *choice,
				const struct tp_pmu_record *record, struct tp_sample *sample);

#endif
