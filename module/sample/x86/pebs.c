// SPDX-License-Identifier: GPL-2.0
/*
 * Intel's events.  Those with a data source come from the kernel's aliases, because
 * only a driver that knows the processor decodes one.  The codes of the others are
 * from perf's event lists, against which selftests/unit/test-pmu-source.py checks them.
 */
#include "sample/x86/pmu.h"

/* Cores, grouped by their events. */
#define SNB	BIT(0)	/* Sandy Bridge */
#define IVB	BIT(1)	/* Ivy Bridge */
#define HSW	BIT(2)	/* Haswell and Broadwell */
#define SKL	BIT(3)	/* Skylake to Cascade Lake */
#define ICL	BIT(4)	/* Ice Lake to Cougar Cove */
#define CYC	BIT(5)	/* Coyote Cove */
#define BNL	BIT(6)	/* Bonnell */
#define SLM	BIT(7)	/* Silvermont, Airmont and Xeon Phi */
#define GLM	BIT(8)	/* Goldmont to Gracemont */
#define CMT	BIT(9)	/* Crestmont and Skymont */
#define DKT	BIT(10)	/* Darkmont */

#define OLD_CORES	(SNB | IVB | HSW | SKL)
#define OLD_ATOMS	(BNL | SLM)

/* By caps/pmu_name. */
static const struct processor {
	const char *name;
	u16 core;
	u16 atom;
	u16 lowpower;
} processors[] = {
	{ "sandybridge", SNB },
	{ "ivybridge", IVB },
	{ "haswell", HSW },
	{ "broadwell", HSW },
	{ "skylake", SKL },
	{ "icelake", ICL },
	{ "sapphire_rapids", ICL },
	{ "granite_rapids", ICL },
	{ "alderlake_hybrid", ICL, GLM },
	{ "meteorlake_hybrid", ICL, CMT },
	{ "lunarlake_hybrid", ICL, CMT },
	{ "arrowlake_hybrid", ICL, CMT },
	{ "arrowlake_h_hybrid", ICL, CMT, CMT },
	{ "pantherlake_hybrid", ICL, DKT },
	{ "novalake_hybrid", CYC },
	{ "bonnell", BNL },
	{ "silvermont", SLM },
	{ "knights-landing", SLM },
	{ "goldmont", GLM },
	{ "goldmont_plus", GLM },
	{ "Tremont", GLM },
	{ "gracemont", GLM },
	{ "crestmont", CMT },
	{ "darkmont", DKT },
};

/*
 * Models of family 6 that are newer than the oldest kernels.  Hybrids cannot be here:
 * a driver that lacks them has one PMU for both kinds of core.
 */
static const struct {
	u8 model;
	u16 core;
} late_models[] = {
	{ 0xad, ICL }, { 0xae, ICL }, { 0xcf, ICL },
	{ 0xbe, GLM }, { 0xaf, CMT }, { 0xb6, CMT }, { 0xdd, DKT },
};

/* Events that the hardware selects by itself, and that need nothing of the driver. */
static const struct counted_event {
	enum tp_event_kind kind;
	u16 cores;
	u16 code;
	u32 provides;
} counted_events[] = {
	{ TP_EVENT_L1D_MISS,	HSW | SKL | ICL | GLM,			0x08d1, TP_HAS_ADDRESS },
	{ TP_EVENT_L1D_MISS,	IVB,					0x08d1 },
	{ TP_EVENT_L1D_MISS,	CYC,					0x10d1, TP_HAS_ADDRESS },
	{ TP_EVENT_L1D_MISS,	CMT | DKT,				0x40d1 },
	{ TP_EVENT_LLC_MISS,	HSW | SKL | ICL,			0x20d1, TP_HAS_ADDRESS },
	{ TP_EVENT_LLC_MISS,	IVB,					0x20d1 },
	{ TP_EVENT_LLC_MISS,	CYC,					0x01d6, TP_HAS_ADDRESS },
	{ TP_EVENT_LLC_MISS,	GLM,					0x80d1, TP_HAS_ADDRESS },
	{ TP_EVENT_MEM_LOADS,	HSW | SKL | ICL | CYC | GLM | CMT,	0x81d0, TP_HAS_ADDRESS },
	{ TP_EVENT_MEM_LOADS,	SNB | IVB | DKT,			0x81d0 },
	{ TP_EVENT_MEM_STORES,	HSW | SKL | ICL | CYC | GLM | CMT,	0x82d0, TP_HAS_ADDRESS },
	{ TP_EVENT_MEM_STORES,	SNB | IVB | DKT,			0x82d0 },
};

/*
 * On the old cores perf opens any event with PEBS, but only these ever fire.
 * @umask has the bits that a code may set.
 */
static const struct {
	u16 cores;
	u8 event;
	u8 umask;
} old_pebs_events[] = {
	{ OLD_CORES, 0xc0, 0x01 },	{ SNB | IVB | HSW, 0xc2, 0x03 },
	{ OLD_CORES, 0xc4, 0x2f },	{ OLD_CORES, 0xc5, 0x25 },
	{ HSW | SKL, 0xc8, 0x04 },	{ HSW | SKL, 0xc9, 0x04 },
	{ OLD_CORES, 0xcd, 0x01 },	{ SNB | IVB, 0xcd, 0x02 },
	{ OLD_CORES, 0xd0, 0xf3 },	{ SNB, 0xd1, 0x43 },
	{ IVB | HSW, 0xd1, 0x7f },	{ SKL, 0xd1, 0xff },
	{ IVB | HSW | SKL, 0xd2, 0x0f }, { HSW | SKL, 0xd3, 0x35 },
	{ SKL, 0xd3, 0x02 },		{ SKL, 0xd4, 0x04 },
	{ SLM, 0x03, 0x09 },		{ SLM, 0x04, 0x2e },
	{ SLM, 0xc4, 0xff },		{ SLM, 0xc5, 0xff },
	{ BNL, 0xc0, 0x00 },		{ BNL, 0xc5, 0x00 },
};

/* In IA32_PERF_CAPABILITIES. */
#define RECORD_FORMAT(capabilities)	((capabilities) >> 8 & 0xf)
#define FIRST_ADAPTIVE_FORMAT		4
#define ARCHITECTURAL_FORMAT		15
#define ADAPTIVE_RECORDS		BIT(14)

/* Latencies in cycles: the least that the hardware takes, and more than an L2 hit. */
#define ANY_LOAD	3
#define SLOW_LOAD	30

static bool driver_is_generic(const struct tp_pmu *pmu)
{
	return strstarts(pmu->name, "generic");
}

static u16 core_of(const struct tp_pmu *pmu)
{
	const struct processor *known;
	size_t i;

	for (known = processors; known < processors + ARRAY_SIZE(processors); known++) {
		if (strcmp(known->name, pmu->name))
			continue;
		if (!strcmp(pmu->device, "cpu") || !strcmp(pmu->device, "cpu_core"))
			return known->core;
		if (!strcmp(pmu->device, "cpu_atom"))
			return known->atom;
		return strcmp(pmu->device, "cpu_lowpower") ? 0 : known->lowpower;
	}
	for (i = 0; driver_is_generic(pmu) && i < ARRAY_SIZE(late_models); i++)
		if (pmu->family == 6 && pmu->model == late_models[i].model)
			return late_models[i].core;
	return 0;
}

/*
 * KVM hides adaptive PEBS.  Such a record has only its instruction, and the driver
 * passes on the registers of the later interrupt.
 */
static bool has_bare_records(const struct tp_pmu *pmu)
{
	unsigned int format = RECORD_FORMAT(pmu->capabilities);

	return format >= FIRST_ADAPTIVE_FORMAT && format != ARCHITECTURAL_FORMAT &&
	       !(pmu->capabilities & ADAPTIVE_RECORDS);
}

static const struct counted_event *find_counted(const struct tp_pmu *pmu, enum tp_event_kind kind)
{
	u16 core = core_of(pmu);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(counted_events); i++)
		if (counted_events[i].kind == kind && counted_events[i].cores & core)
			return &counted_events[i];
	return NULL;
}

u16 tp_pebs_code(const struct tp_pmu *pmu, enum tp_event_kind kind)
{
	const struct counted_event *event = find_counted(pmu, kind);

	return event ? event->code : 0;
}

static bool takes_raw(const struct tp_pmu *pmu, u64 code)
{
	u16 core = core_of(pmu);
	u64 umask = code >> 8;
	size_t i;

	if (!(core & (OLD_CORES | OLD_ATOMS)))
		return true;
	for (i = 0; i < ARRAY_SIZE(old_pebs_events); i++)
		if (old_pebs_events[i].cores & core && old_pebs_events[i].event == (u8)code &&
		    !(umask & ~(u64)old_pebs_events[i].umask))
			return umask || core & OLD_ATOMS;
	return false;
}

/* The driver passes on an address even if the event records none, hence @provides. */
static struct tp_pmu_choice *add(const struct tp_pmu *pmu, struct tp_pmu_menu *menu, u64 code,
				 u32 provides, enum tp_delivery delivery)
{
	menu->choices[menu->nr] = (struct tp_pmu_choice) {
		.type = pmu->type,
		.config = code,
		.provides = has_bare_records(pmu) ? 0 : provides | TP_HAS_REGISTERS,
		.mechanism = TP_MECHANISM_PEBS,
		.delivery = delivery,
	};
	return &menu->choices[menu->nr++];
}

static void add_counted(const struct tp_pmu *pmu, struct tp_pmu_menu *menu,
			enum tp_event_kind kind)
{
	const struct counted_event *event = find_counted(pmu, kind);

	if (event)
		add(pmu, menu, event->code, event->provides,
		    kind == TP_EVENT_MEM_STORES ? TP_DELIVERY_EXACT_STORE : TP_DELIVERY_EXACT_LOAD);
}

static void add_timed_loads(const struct tp_pmu *pmu, struct tp_pmu_menu *menu, u16 min_latency,
			    enum tp_keep keep)
{
	struct tp_pmu_choice *choice;

	/* A module cannot form a group. */
	if (!pmu->loads || pmu->loads_need_group || has_bare_records(pmu))
		return;
	choice = add(pmu, menu, pmu->loads, TP_HAS_ADDRESS | TP_HAS_SOURCE | TP_HAS_LATENCY,
		     TP_DELIVERY_EXACT_LOAD);
	choice->min_latency = min_latency;
	choice->keep = keep;
}

static void add_stores(const struct tp_pmu *pmu, struct tp_pmu_menu *menu)
{
	if (pmu->stores && !has_bare_records(pmu))
		add(pmu, menu, pmu->stores, TP_HAS_ADDRESS | TP_HAS_SOURCE,
		    TP_DELIVERY_EXACT_STORE);
	add_counted(pmu, menu, TP_EVENT_MEM_STORES);
}

static unsigned int choose_load_store(const struct tp_pmu *pmu, struct tp_pmu_menu *menus)
{
	/* Sandy and Ivy Bridge have one counter for both aliases. */
	if (has_bare_records(pmu) || core_of(pmu) & (SNB | IVB))
		return 1;
	add_timed_loads(pmu, &menus[0], SLOW_LOAD, TP_KEEP_ALL);
	add_counted(pmu, &menus[0], TP_EVENT_L1D_MISS);
	add_stores(pmu, &menus[1]);
	return 2;
}

unsigned int tp_pebs_choose(const struct tp_pmu *pmu, enum tp_event_kind kind, u64 code,
			    struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS])
{
	switch (kind) {
	case TP_EVENT_CYCLES:
		add(pmu, menus, PERF_COUNT_HW_CPU_CYCLES, 0, TP_DELIVERY_EXACT_TIME)->type =
			PERF_TYPE_HARDWARE;
		break;
	case TP_EVENT_L1D_MISS:
		add_counted(pmu, menus, kind);
		add_timed_loads(pmu, menus, ANY_LOAD, TP_KEEP_L1_MISSES);
		break;
	case TP_EVENT_LLC_MISS:
		add_counted(pmu, menus, kind);
		add_timed_loads(pmu, menus, SLOW_LOAD, TP_KEEP_LLC_MISSES);
		break;
	case TP_EVENT_MEM_LOADS:
		add_timed_loads(pmu, menus, ANY_LOAD, TP_KEEP_ALL);
		add_counted(pmu, menus, kind);
		break;
	case TP_EVENT_MEM_STORES:
		add_stores(pmu, menus);
		break;
	case TP_EVENT_LOAD_STORE:
		return choose_load_store(pmu, menus);
	case TP_EVENT_RAW:
		if (takes_raw(pmu, code))
			add(pmu, menus, code, 0, TP_DELIVERY_EXACT);
		break;
	default:
		break;
	}
	return 1;
}

const char *tp_pebs_why_not(const struct tp_pmu *pmu, enum tp_event_kind kind)
{
	if (kind == TP_EVENT_RAW)
		return "this processor's PEBS is not known to support that code";
	if (driver_is_generic(pmu))
		return "this kernel does not know this processor; a newer one may";
	if (has_bare_records(pmu))
		return "the hypervisor leaves addresses and data sources out of PEBS's records";
	return "no PEBS event of this processor is known to fit";
}
