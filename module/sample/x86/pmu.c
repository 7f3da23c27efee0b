// SPDX-License-Identifier: GPL-2.0
/* The ways to sample an event: with IBS, with PEBS, or by a counter's interrupt. */
#include <asm/perf_regs.h>

#include "sample/x86/pmu.h"

/* With precise_ip, perf forwards these two to IBS; see arch/x86/events/amd/ibs.c. */
#define AMD_CYCLES		0x76
#define AMD_OPS			0xc1
#define IBS_PERIOD_STEP		16
#define IBS_MIN_PERIOD		144

#define CACHE_EVENT(cache, op, result)					\
	(PERF_COUNT_HW_CACHE_##cache | PERF_COUNT_HW_CACHE_OP_##op << 8 |	\
	 PERF_COUNT_HW_CACHE_RESULT_##result << 16)

static void add_inexact(struct tp_pmu_menu *menu, u32 type, u64 config)
{
	menu->choices[menu->nr++] = (struct tp_pmu_choice) {
		.type = type,
		.config = config,
		.provides = TP_HAS_REGISTERS,
		.mechanism = TP_MECHANISM_PMU,
	};
}

static void choose_inexact(const struct tp_pmu *pmu, enum tp_event_kind kind, u64 code,
			   struct tp_pmu_menu *menu)
{
	static const u64 cache_events[] = {
		[TP_EVENT_L1D_MISS]	= CACHE_EVENT(L1D, READ, MISS),
		[TP_EVENT_LLC_MISS]	= CACHE_EVENT(LL, READ, MISS),
		[TP_EVENT_MEM_LOADS]	= CACHE_EVENT(L1D, READ, ACCESS),
		[TP_EVENT_MEM_STORES]	= CACHE_EVENT(L1D, WRITE, ACCESS),
	};
	bool intel = pmu->vendor == TP_VENDOR_INTEL;

	switch (kind) {
	case TP_EVENT_CYCLES:
		add_inexact(menu, PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES);
		break;
	case TP_EVENT_RAW:
		add_inexact(menu, pmu->type, code);
		break;
	case TP_EVENT_MEM_LOADS:
	case TP_EVENT_MEM_STORES:
		/* AMD's count of L1 accesses does not tell loads from stores. */
		if (!intel)
			break;
		fallthrough;
	case TP_EVENT_L1D_MISS:
	case TP_EVENT_LLC_MISS:
		/* perf's own code for LLC misses needs a register that guests lack. */
		if (intel && tp_pebs_code(pmu, kind))
			add_inexact(menu, pmu->type, tp_pebs_code(pmu, kind));
		add_inexact(menu, PERF_TYPE_HW_CACHE, cache_events[kind]);
		break;
	default:
		break;
	}
}

/*
 * "cycles" is not among these.  IBS tags whatever is dispatched next, which during a
 * stall is far from the load that stalls, so its samples do not show where time goes.
 */
static void choose_ibs(enum tp_event_kind kind, u64 code, struct tp_pmu_menu *menu)
{
	static const enum tp_keep keep[TP_EVENT_WATCH + 1] = {
		[TP_EVENT_L1D_MISS]	= TP_KEEP_L1_MISSES,
		[TP_EVENT_LLC_MISS]	= TP_KEEP_LLC_MISSES,
		[TP_EVENT_MEM_LOADS]	= TP_KEEP_LOADS,
		[TP_EVENT_MEM_STORES]	= TP_KEEP_STORES,
		[TP_EVENT_LOAD_STORE]	= TP_KEEP_ACCESSES,
	};

	if (kind == TP_EVENT_RAW ? code != AMD_CYCLES && code != AMD_OPS : !keep[kind])
		return;
	menu->choices[menu->nr++] = (struct tp_pmu_choice) {
		.type = PERF_TYPE_RAW,
		.config = kind == TP_EVENT_RAW ? code : AMD_OPS,
		.provides = TP_HAS_ADDRESS | TP_HAS_SOURCE | TP_HAS_LATENCY,
		.mechanism = TP_MECHANISM_IBS,
		.keep = keep[kind],
		.delivery = TP_DELIVERY_EXACT,
	};
}

unsigned int tp_pmu_choose(const struct tp_pmu *pmu, enum tp_event_kind kind, u64 code,
			   struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS])
{
	unsigned int nr = 1;

	memset(menus, 0, TP_PMU_MAX_COUNTERS * sizeof(*menus));
	if (pmu->exact && pmu->vendor == TP_VENDOR_INTEL)
		nr = tp_pebs_choose(pmu, kind, code, menus);
	else if (pmu->exact && pmu->vendor == TP_VENDOR_AMD)
		choose_ibs(kind, code, menus);
	choose_inexact(pmu, kind, code, menus);
	return nr;
}

const char *tp_pmu_why_inexact(const struct tp_pmu *pmu, enum tp_event_kind kind)
{
	if (pmu->vendor == TP_VENDOR_AMD && kind == TP_EVENT_CYCLES)
		return "IBS does not favour slow instructions, so it cannot measure time";
	if (!pmu->exact || pmu->vendor == TP_VENDOR_OTHER)
		return pmu->in_guest ? "the hypervisor offers neither PEBS nor IBS" :
				       "this processor has neither PEBS nor IBS";
	if (pmu->vendor == TP_VENDOR_AMD)
		return "IBS takes only the raw codes r76 and rc1";
	return tp_pebs_why_not(pmu, kind);
}

void tp_pmu_set_attr(const struct tp_pmu_choice *choice, struct perf_event_attr *attr)
{
	attr->type = choice->type;
	attr->config = choice->config;
	/* Else we and a VM with a mediated PMU shut each other out.  IBS refuses the bit. */
	attr->exclude_guest = choice->mechanism != TP_MECHANISM_IBS;
	if (choice->mechanism == TP_MECHANISM_PMU)
		return;

	attr->precise_ip = 2;
	attr->sample_type = choice->provides;
	if (choice->mechanism == TP_MECHANISM_PEBS) {
		/* Else records are batched, and the handler sees only the last. */
		attr->wakeup_events = 1;
		attr->config1 = choice->min_latency;
		/* Asking for one register brings all of the record's own. */
		if (choice->provides & TP_HAS_REGISTERS)
			attr->sample_regs_intr = BIT(PERF_REG_X86_AX);
		return;
	}

	/* Only IBS's own registers tell a read-modify-write from a load. */
	if (choice->keep == TP_KEEP_STORES)
		attr->sample_type |= PERF_SAMPLE_RAW;
	if (!attr->freq)
		attr->sample_period = max_t(u64, ALIGN(attr->sample_period, IBS_PERIOD_STEP),
					    IBS_MIN_PERIOD);
}
