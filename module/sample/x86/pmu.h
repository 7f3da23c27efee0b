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
	TP_MECHANISM_NMI,	/* another CPU's timer */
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

#define TP_PMU_NAME_MAX		32

/**
 * struct tp_pmu - what the kernel says of one CPU's counters
 * @vendor: whose driver runs them
 * @type: for perf_event_attr
 * @device: perf's name for them: "cpu", or such as "cpu_atom" in a hybrid processor
 * @name: caps/pmu_name, which begins with "generic" if the driver lacks this model
 * @capabilities: Intel's IA32_PERF_CAPABILITIES, or 0
 * @loads: the code of the alias mem-loads, or 0
 * @stores: likewise for mem-stores
 * @loads_need_group: there is an alias mem-loads-aux
 * @exact: there is IBS, or caps/max_precise is at least 2
 * @in_guest: a hypervisor provides them
 * @family: from CPUID
 * @model: likewise
 */
struct tp_pmu {
	enum tp_vendor vendor;
	u32 type;
	char device[TP_PMU_NAME_MAX];
	char name[TP_PMU_NAME_MAX];
	u64 capabilities;
	u16 loads;
	u16 stores;
	bool loads_need_group;
	bool exact;
	bool in_guest;
	u8 family;
	u8 model;
};

/* Which samples belong to the event, where the hardware cannot select them. */
enum tp_keep {
	TP_KEEP_ALL,
	TP_KEEP_ACCESSES,
	TP_KEEP_LOADS,
	TP_KEEP_STORES,
	TP_KEEP_L1_MISSES,
	TP_KEEP_LLC_MISSES,
};

/* What a sample may bring.  Registers count only if they go with its instruction. */
#define TP_HAS_ADDRESS		PERF_SAMPLE_ADDR
#define TP_HAS_SOURCE		PERF_SAMPLE_DATA_SRC
#define TP_HAS_LATENCY		PERF_SAMPLE_WEIGHT
#define TP_HAS_REGISTERS	PERF_SAMPLE_REGS_INTR

/**
 * struct tp_pmu_choice - one way to sample an event
 * @config: for perf_event_attr
 * @type: likewise
 * @provides: the TP_HAS_* that its samples really bring
 * @mechanism: PMU, PEBS or IBS
 * @keep: the samples to count
 * @delivery: that of its exact samples
 * @min_latency: PEBS leaves out the loads that take no longer, in cycles
 */
struct tp_pmu_choice {
	u64 config;
	u32 type;
	u32 provides;
	enum tp_mechanism mechanism;
	enum tp_keep keep;
	enum tp_delivery delivery;
	u16 min_latency;
};

#define TP_PMU_MAX_COUNTERS	2
#define TP_PMU_MAX_CHOICES	4

/* The ways to set up one counter, best first.  Only perf can tell which of them work. */
struct tp_pmu_menu {
	struct tp_pmu_choice choices[TP_PMU_MAX_CHOICES];
	unsigned int nr;
};

/*
 * Fill in a menu for each counter that an event needs, and return their number.
 * @code is that of a raw event.
 */
unsigned int tp_pmu_choose(const struct tp_pmu *pmu, enum tp_event_kind kind, u64 code,
			   struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS]);

/* Why those menus lack an exact choice, if they do. */
const char *tp_pmu_why_inexact(const struct tp_pmu *pmu, enum tp_event_kind kind);

/* Complete @attr, which already has its frequency or period. */
void tp_pmu_set_attr(const struct tp_pmu_choice *choice, struct perf_event_attr *attr);

/* Whether nearly all of its samples will be discarded. */
static inline bool tp_pmu_is_sparse(const struct tp_pmu_choice *choice)
{
	return choice->keep == TP_KEEP_L1_MISSES || choice->keep == TP_KEEP_LLC_MISSES;
}

/* pebs.c: Intel's part of the above.  The second gives 0 if no code is known. */
unsigned int tp_pebs_choose(const struct tp_pmu *pmu, enum tp_event_kind kind, u64 code,
			    struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS]);
u16 tp_pebs_code(const struct tp_pmu *pmu, enum tp_event_kind kind);
const char *tp_pebs_why_not(const struct tp_pmu *pmu, enum tp_event_kind kind);

/**
 * struct tp_pmu_record - what perf reported of one sample
 * @valid: PERF_SAMPLE_* flags of the fields that the driver filled in
 * @address: of the data
 * @latency: the sample's weight
 * @source: a union perf_mem_data_src
 * @raw: what the driver copied from IBS's registers, or NULL
 * @raw_size: in bytes
 * @exact: PERF_EFLAGS_EXACT was set
 */
struct tp_pmu_record {
	u64 valid;
	u64 address;
	u64 latency;
	u64 source;
	const void *raw;
	u32 raw_size;
	bool exact;
};

/* How @raw begins. */
struct tp_ibs_raw {
	u32 capabilities;
	u64 control, rip, data, data2, data3;
} __packed;

#define TP_IBS_DATA3_STORES	BIT(1)

/*
 * record.c: fill in @sample's address, latency, level and delivery, and clear its
 * registers if they do not go with its instruction.  Returns TP_RESOLVED, or the
 * reason to count it under instead.  Context: any.
 */
enum tp_reason tp_pmu_read(const struct tp_pmu_choice *choice, const struct tp_pmu_record *record,
			   struct tp_sample *sample);

#endif
