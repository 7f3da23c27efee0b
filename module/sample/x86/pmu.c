// SPDX-License-Identifier: GPL-2.0
/*
 * Event codes by processor.  Their sources are the PEBS constraint tables in
 * arch/x86/events/intel/ds.c, perf's event lists in tools/perf/pmu-events/, and
 * arch/x86/events/amd/ibs.c.
 */
#include <asm/perf_regs.h>

#include "sample/x86/pmu.h"

/* Intel's cores, grouped by their memory events. */
#define SNB	BIT(0)	/* Sandy Bridge */
#define IVB	BIT(1)	/* Ivy Bridge */
#define HSW	BIT(2)	/* Haswell to Rocket Lake */
#define GLC	BIT(3)	/* Golden Cove to Redwood Cove */
#define LNC	BIT(4)	/* Lion Cove */
#define GLM	BIT(5)	/* Goldmont to Tremont */
#define GRT	BIT(6)	/* Gracemont */
#define CMT	BIT(7)	/* Crestmont */
#define SKT	BIT(8)	/* Skymont */

/* Family 6.  The kernel's names for these numbers change between releases. */
static const struct {
	u16 core;
	u16 efficiency_core;
	u8 models[24];
} intel_models[] = {
	{ SNB, 0,   { 0x2a, 0x2d } },
	{ IVB, 0,   { 0x3a, 0x3e } },
	{ HSW, 0,   { 0x3c, 0x3f, 0x45, 0x46,			/* Haswell */
		      0x3d, 0x47, 0x4f, 0x56,			/* Broadwell */
		      0x4e, 0x55, 0x5e, 0x8e, 0x9e, 0xa5, 0xa6,	/* Skylake */
		      0x6a, 0x6c, 0x7d, 0x7e, 0x8c, 0x8d, 0xa7 } }, /* Ice Lake */
	{ GLC, 0,   { 0x8f, 0xcf, 0xad, 0xae } },	/* Sapphire to Granite Rapids */
	{ GLC, GRT, { 0x97, 0x9a, 0xb7, 0xba, 0xbf } },	/* Alder and Raptor Lake */
	{ GLC, CMT, { 0xaa, 0xac, 0xb5 } },		/* Meteor Lake */
	{ LNC, SKT, { 0xbd, 0xc6 } },			/* Lunar and Arrow Lake */
	{ GLM, 0,   { 0x5c, 0x5f, 0x7a, 0x86, 0x96, 0x9c } },
	{ GRT, 0,   { 0xbe } },
	{ CMT, 0,   { 0xaf, 0xb6 } },
};

#define ADDRESS		PERF_SAMPLE_ADDR
#define SOURCE		(ADDRESS | PERF_SAMPLE_DATA_SRC)
#define LATENCY		(SOURCE | PERF_SAMPLE_WEIGHT)

/* Within an event, best first. */
static const struct pebs_event {
	enum tp_event_kind kind;
	u16 cores;
	u16 code;
	u64 sample_type;
	enum tp_keep keep;
} pebs_events[] = {
	/* MEM_LOAD_RETIRED; without a suitable one, pick the misses from all loads. */
	{ TP_EVENT_L1D_MISS,	HSW | GLC | GLM,	0x08d1, ADDRESS },
	{ TP_EVENT_L1D_MISS,	IVB,			0x08d1 },
	{ TP_EVENT_L1D_MISS,	CMT,			0x40d1 },
	{ TP_EVENT_L1D_MISS,	SNB | LNC,		0x01cd, LATENCY, TP_KEEP_L1_MISSES },
	{ TP_EVENT_L1D_MISS,	GRT | SKT,		0x05d0, LATENCY, TP_KEEP_L1_MISSES },

	{ TP_EVENT_LLC_MISS,	HSW | GLC,		0x20d1, ADDRESS },
	{ TP_EVENT_LLC_MISS,	IVB,			0x20d1 },
	{ TP_EVENT_LLC_MISS,	GLM | GRT,		0x80d1, ADDRESS },
	{ TP_EVENT_LLC_MISS,	SNB | LNC,		0x01cd, LATENCY, TP_KEEP_LLC_MISSES },
	{ TP_EVENT_LLC_MISS,	CMT | SKT,		0x05d0, LATENCY, TP_KEEP_LLC_MISSES },

	{ TP_EVENT_MEM_LOADS,	SNB | IVB | HSW | GLC | LNC, 0x01cd, LATENCY },
	{ TP_EVENT_MEM_LOADS,	GRT | CMT | SKT,	0x05d0, LATENCY },
	/* Golden Cove measures latency only in a group, which a module cannot form. */
	{ TP_EVENT_MEM_LOADS,	GLC | GLM,		0x81d0, ADDRESS },

	{ TP_EVENT_MEM_STORES,	SNB | IVB | GLC | LNC,	0x02cd, SOURCE },
	{ TP_EVENT_MEM_STORES,	GRT | CMT | SKT,	0x06d0, SOURCE },
	{ TP_EVENT_MEM_STORES,	HSW,			0x82d0, SOURCE },
	{ TP_EVENT_MEM_STORES,	GLM,			0x82d0, ADDRESS },
};

/* The least that the hardware allows, so that L1 hits are sampled too. */
#define PEBS_LATENCY_THRESHOLD	3

/* With precise_ip, perf forwards these two to IBS. */
#define AMD_CYCLES		0x76
#define AMD_OPS			0xc1
#define IBS_PERIOD_STEP		16

#define CACHE_EVENT(cache, op, result)					\
	(PERF_COUNT_HW_CACHE_##cache | PERF_COUNT_HW_CACHE_OP_##op << 8 |	\
	 PERF_COUNT_HW_CACHE_RESULT_##result << 16)

static u16 intel_core(const struct tp_cpu_model *cpu)
{
	size_t i;

	if (cpu->family != 6 || !cpu->model)
		return 0;
	for (i = 0; i < ARRAY_SIZE(intel_models); i++)
		if (memchr(intel_models[i].models, cpu->model, sizeof(intel_models[i].models)))
			return cpu->efficiency_core ? intel_models[i].efficiency_core :
						      intel_models[i].core;
	return 0;
}

/* The event as perf knows it, without precision.  False if perf does not. */
static bool choose_plain(const struct tp_cpu_model *cpu, enum tp_event_kind kind, u64 code,
			 struct tp_pmu_choice *choice)
{
	static const u64 cache_events[] = {
		[TP_EVENT_L1D_MISS]	= CACHE_EVENT(L1D, READ, MISS),
		[TP_EVENT_LLC_MISS]	= CACHE_EVENT(LL, READ, MISS),
		[TP_EVENT_MEM_LOADS]	= CACHE_EVENT(L1D, READ, ACCESS),
		[TP_EVENT_MEM_STORES]	= CACHE_EVENT(L1D, WRITE, ACCESS),
	};

	*choice = (struct tp_pmu_choice) { .mechanism = TP_MECHANISM_PMU };
	switch (kind) {
	case TP_EVENT_CYCLES:
		choice->type = PERF_TYPE_HARDWARE;
		choice->config = PERF_COUNT_HW_CPU_CYCLES;
		return true;
	case TP_EVENT_RAW:
		choice->type = cpu->pmu_type;
		choice->config = code;
		return true;
	case TP_EVENT_MEM_LOADS:
	case TP_EVENT_MEM_STORES:
	case TP_EVENT_L1D_MISS:
	case TP_EVENT_LLC_MISS:
		choice->type = PERF_TYPE_HW_CACHE;
		choice->config = cache_events[kind];
		/* AMD's count of L1 accesses does not tell loads from stores. */
		return cpu->vendor == TP_VENDOR_INTEL ||
		       kind == TP_EVENT_L1D_MISS || kind == TP_EVENT_LLC_MISS;
	default:
		return false;
	}
}

static unsigned int choose_pebs(const struct tp_cpu_model *cpu, enum tp_event_kind kind,
				u64 code, struct tp_pmu_choice *choices)
{
	const struct pebs_event *event;
	u16 core = intel_core(cpu);
	unsigned int nr = 0;

	/*
	 * The driver passes on an address whether or not the event records
	 * one, so these two get theirs from the registers.
	 */
	if (kind == TP_EVENT_CYCLES || kind == TP_EVENT_RAW) {
		choose_plain(cpu, kind, code, choices);
		choices->mechanism = TP_MECHANISM_PEBS;
		return 1;
	}

	for (event = pebs_events; event < pebs_events + ARRAY_SIZE(pebs_events); event++)
		if (event->kind == kind && event->cores & core)
			choices[nr++] = (struct tp_pmu_choice) {
				.type = cpu->pmu_type,
				.config = event->code,
				.sample_type = event->sample_type,
				.mechanism = TP_MECHANISM_PEBS,
				.keep = event->keep,
			};
	return nr;
}

static unsigned int choose_ibs(enum tp_event_kind kind, u64 code, struct tp_pmu_choice *choice)
{
	static const enum tp_keep keep[TP_EVENT_WATCH + 1] = {
		[TP_EVENT_L1D_MISS]	= TP_KEEP_L1_MISSES,
		[TP_EVENT_LLC_MISS]	= TP_KEEP_LLC_MISSES,
		[TP_EVENT_MEM_LOADS]	= TP_KEEP_LOADS,
		[TP_EVENT_MEM_STORES]	= TP_KEEP_STORES,
	};

	if (kind == TP_EVENT_CYCLES)
		code = AMD_CYCLES;
	else if (keep[kind] != TP_KEEP_ALL)
		code = AMD_OPS;
	if (code != AMD_CYCLES && code != AMD_OPS)
		return 0;

	*choice = (struct tp_pmu_choice) {
		.type = PERF_TYPE_RAW,
		.config = code,
		.sample_type = LATENCY,
		.mechanism = TP_MECHANISM_IBS,
		.keep = keep[kind],
	};
	return 1;
}

unsigned int tp_pmu_choose(const struct tp_cpu_model *cpu, enum tp_event_kind kind, u64 code,
			   struct tp_pmu_choice choices[TP_PMU_MAX_CHOICES])
{
	unsigned int nr = 0;

	if (cpu->vendor == TP_VENDOR_INTEL)
		nr = choose_pebs(cpu, kind, code, choices);
	else if (cpu->vendor == TP_VENDOR_AMD)
		nr = choose_ibs(kind, code, choices);
	return nr + choose_plain(cpu, kind, code, &choices[nr]);
}

void tp_pmu_set_attr(const struct tp_pmu_choice *choice, struct perf_event_attr *attr)
{
	attr->type = choice->type;
	attr->config = choice->config;
	attr->sample_type = choice->sample_type;

	if (choice->mechanism == TP_MECHANISM_PEBS) {
		attr->precise_ip = 2;
		/* Else records are batched, and the handler sees only the last. */
		attr->wakeup_events = 1;
		/* Asking for one register brings all of the record's own. */
		attr->sample_type |= PERF_SAMPLE_REGS_INTR;
		attr->sample_regs_intr = BIT(PERF_REG_X86_AX);
		if (choice->sample_type & PERF_SAMPLE_WEIGHT)
			attr->config1 = PEBS_LATENCY_THRESHOLD;
	} else if (choice->mechanism == TP_MECHANISM_IBS) {
		attr->precise_ip = 2;
		if (!attr->freq)
			attr->sample_period += -attr->sample_period % IBS_PERIOD_STEP;
	}
}

static bool is_remote(union perf_mem_data_src source)
{
	/* AMD calls another core complex of the same node remote, at 0 hops. */
	return (source.mem_remote && source.mem_hops != PERF_MEM_HOPS_0) ||
	       source.mem_lvl & (PERF_MEM_LVL_REM_RAM1 | PERF_MEM_LVL_REM_RAM2 |
				 PERF_MEM_LVL_REM_CCE2);
}

/* Drivers fill in the older mem_lvl bits, the newer mem_lvl_num, or both. */
static enum tp_level level_of(union perf_mem_data_src source)
{
	u64 bits = source.mem_lvl, number = source.mem_lvl_num;
	bool remote = is_remote(source);

	if (source.mem_snoop & PERF_MEM_SNOOP_HITM)
		return remote ? TP_LEVEL_REMOTE_HITM : TP_LEVEL_HITM;
	/* This says only where the data was not. */
	if (bits & PERF_MEM_LVL_MISS)
		return TP_LEVEL_OTHER;
	if (bits & PERF_MEM_LVL_L1)
		return TP_LEVEL_L1;
	if (bits & PERF_MEM_LVL_LFB)
		return TP_LEVEL_LFB;
	if (bits & PERF_MEM_LVL_L2)
		return TP_LEVEL_L2;
	if (bits & (PERF_MEM_LVL_LOC_RAM | PERF_MEM_LVL_REM_RAM1 | PERF_MEM_LVL_REM_RAM2) ||
	    number == PERF_MEM_LVLNUM_RAM || number == PERF_MEM_LVLNUM_PMEM ||
	    number == PERF_MEM_LVLNUM_CXL)
		return remote ? TP_LEVEL_REMOTE_RAM : TP_LEVEL_RAM;
	if (bits & (PERF_MEM_LVL_L3 | PERF_MEM_LVL_REM_CCE1 | PERF_MEM_LVL_REM_CCE2) ||
	    number == PERF_MEM_LVLNUM_ANY_CACHE)
		return remote ? TP_LEVEL_REMOTE_CACHE : TP_LEVEL_L3;
	return TP_LEVEL_OTHER;
}

static bool keeps(enum tp_keep keep, union perf_mem_data_src source, enum tp_level level)
{
	bool load = source.mem_op & PERF_MEM_OP_LOAD;

	switch (keep) {
	case TP_KEEP_LOADS:
		return load;
	case TP_KEEP_STORES:
		return source.mem_op & PERF_MEM_OP_STORE;
	case TP_KEEP_L1_MISSES:
		return load && level != TP_LEVEL_L1;
	case TP_KEEP_LLC_MISSES:
		return load && (level == TP_LEVEL_RAM || level == TP_LEVEL_REMOTE_RAM ||
				level == TP_LEVEL_REMOTE_CACHE || level == TP_LEVEL_REMOTE_HITM);
	default:
		return true;
	}
}

enum tp_pmu_verdict tp_pmu_read(const struct tp_pmu_choice *choice,
				const struct tp_pmu_record *record, struct tp_sample *sample)
{
	u64 valid = record->valid & choice->sample_type;
	union perf_mem_data_src source = {};

	if (valid & PERF_SAMPLE_DATA_SRC) {
		source.val = record->source;
		sample->level = level_of(source);
	}
	if (!keeps(choice->keep, source, sample->level))
		return TP_PMU_DISCARD;

	if (valid & PERF_SAMPLE_ADDR)
		sample->address = record->address;
	if (valid & PERF_SAMPLE_WEIGHT)
		sample->latency = record->latency;

	/* Without the flag, PEBS names the next instruction, like any interrupt. */
	sample->delivery = record->exact && choice->mechanism != TP_MECHANISM_PMU ?
		       TP_DELIVERY_EXACT : TP_DELIVERY_NMI;
	if (choice->mechanism != TP_MECHANISM_IBS)
		return TP_PMU_COUNT;

	sample->regs = NULL;
	return record->exact ? TP_PMU_COUNT : TP_PMU_NO_IP;
}
