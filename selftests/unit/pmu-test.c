// SPDX-License-Identifier: GPL-2.0
/*
 * The attributes chosen for each processor, and the reading of its samples.
 * With --query, print the codes of the processors on stdin, for test-pmu-source.py.
 */
#include <asm/perf_regs.h>

#include "sample/x86/pmu.h"
#include "tap.h"

/* IA32_PERF_CAPABILITIES */
#define FIXED		0x0300
#define ADAPTIVE	0x4400
#define BARE		0x0400
#define ARCHITECTURAL	0x0f00

#define INTEL(name, records, loads, stores, ...) \
	{ TP_VENDOR_INTEL, 4, "cpu", name, records, loads, stores, .exact = true, __VA_ARGS__ }
#define P_CORE(name, ...) \
	{ TP_VENDOR_INTEL, 4, "cpu_core", name, ADAPTIVE, 0x1cd, 0x2cd, .exact = true, __VA_ARGS__ }
#define E_CORE(device, name) \
	{ TP_VENDOR_INTEL, 10, device, name, ADAPTIVE, 0x5d0, 0x6d0, .exact = true }
#define GENERIC(number)	INTEL("generic_arch_v5+", ADAPTIVE, 0, 0, .family = 6, .model = number)

static const struct tp_pmu
	sandy_bridge = INTEL("sandybridge", FIXED, 0x1cd, 0x2cd),
	ivy_bridge = INTEL("ivybridge", FIXED, 0x1cd, 0x2cd),
	skylake = INTEL("skylake", FIXED, 0x1cd, 0x82d0),
	silvermont = INTEL("silvermont", FIXED, 0, 0),
	ice_lake = INTEL("icelake", ADAPTIVE, 0x1cd, 0x82d0),
	sapphire = INTEL("sapphire_rapids", ADAPTIVE, 0x1cd, 0x2cd, .loads_need_group = true),
	diamond = INTEL("panthercove", ARCHITECTURAL, 0x1cd, 0x2cd),
	clearwater = INTEL("darkmont", ARCHITECTURAL, 0x5d0, 0x6d0),
	future = INTEL("next_lake", ARCHITECTURAL, 0x7cd, 0x8cd),
	guest = INTEL("icelake", BARE, 0x1cd, 0x82d0, .in_guest = true),
	crestmont_guest = INTEL("crestmont", BARE, 0x5d0, 0x6d0, .in_guest = true),
	guest_without_pebs = { TP_VENDOR_INTEL, 4, "cpu", "icelake", .in_guest = true },
	gracemont = E_CORE("cpu_atom", "alderlake_hybrid"),
	lion_cove = P_CORE("lunarlake_hybrid"),
	skymont = E_CORE("cpu_atom", "lunarlake_hybrid"),
	third_core = E_CORE("cpu_lowpower", "arrowlake_h_hybrid"),
	fourth_core = E_CORE("cpu_tiny", "arrowlake_h_hybrid"),
	coyote_cove = P_CORE("novalake_hybrid"),
	arctic_wolf = E_CORE("cpu_atom", "novalake_hybrid"),
	granite_on_6_1 = GENERIC(0xad),
	sierra_on_6_1 = GENERIC(0xaf),
	meteor_on_6_1 = GENERIC(0xaa),
	zen = { TP_VENDOR_AMD, 4, "cpu", .exact = true },
	zen_guest = { TP_VENDOR_AMD, 4, "cpu", .in_guest = true },
	other = { TP_VENDOR_OTHER, 4, "cpu" };

#define ROW(pmu, kind, ...)	{ #pmu " " #kind, &(pmu), TP_EVENT_##kind, __VA_ARGS__ }

/*
 * Each choice is MECHANISM:TYPE:CONFIG.  An exact one then has a, s, l and r for address,
 * source, latency and registers, >N for its least latency, and ? if it discards samples.
 * A + begins the choices of a second counter.
 */
static const struct {
	const char *name;
	const struct tp_pmu *pmu;
	enum tp_event_kind kind;
	const char *choices;
	u64 code;
} choice_rows[] = {
	ROW(skylake, CYCLES, "pebs:0:0/r pmu:0:0"),
	ROW(skylake, L1D_MISS, "pebs:4:8d1/ar pebs:4:1cd/aslr>3? pmu:4:8d1 pmu:3:10000"),
	ROW(skylake, LLC_MISS, "pebs:4:20d1/ar pebs:4:1cd/aslr>30? pmu:4:20d1 pmu:3:10002"),
	ROW(skylake, MEM_LOADS, "pebs:4:1cd/aslr>3 pebs:4:81d0/ar pmu:4:81d0 pmu:3:0"),
	ROW(skylake, MEM_STORES, "pebs:4:82d0/asr pebs:4:82d0/ar pmu:4:82d0 pmu:3:100"),
	ROW(sandy_bridge, L1D_MISS, "pebs:4:1cd/aslr>3? pmu:3:10000"),
	ROW(ivy_bridge, L1D_MISS, "pebs:4:8d1/r pebs:4:1cd/aslr>3? pmu:4:8d1 pmu:3:10000"),
	ROW(sapphire, MEM_LOADS, "pebs:4:81d0/ar pmu:4:81d0 pmu:3:0"),

	/* What the hardware can select is not picked. */
	ROW(gracemont, L1D_MISS, "pebs:10:8d1/ar pebs:10:5d0/aslr>3? pmu:10:8d1 pmu:3:10000"),
	ROW(lion_cove, L1D_MISS, "pebs:4:8d1/ar pebs:4:1cd/aslr>3? pmu:4:8d1 pmu:3:10000"),
	ROW(lion_cove, LLC_MISS, "pebs:4:20d1/ar pebs:4:1cd/aslr>30? pmu:4:20d1 pmu:3:10002"),
	ROW(skymont, LLC_MISS, "pebs:10:5d0/aslr>30? pmu:3:10002"),

	ROW(third_core, L1D_MISS, "pebs:10:40d1/r pebs:10:5d0/aslr>3? pmu:10:40d1 pmu:3:10000"),
	ROW(clearwater, L1D_MISS, "pebs:4:40d1/r pebs:4:5d0/aslr>3? pmu:4:40d1 pmu:3:10000"),
	ROW(coyote_cove, L1D_MISS, "pebs:4:10d1/ar pebs:4:1cd/aslr>3? pmu:4:10d1 pmu:3:10000"),

	/* No code is guessed, but the kernel's aliases serve. */
	ROW(arctic_wolf, L1D_MISS, "pebs:10:5d0/aslr>3? pmu:3:10000"),
	ROW(diamond, L1D_MISS, "pebs:4:1cd/aslr>3? pmu:3:10000"),
	ROW(fourth_core, L1D_MISS, "pebs:10:5d0/aslr>3? pmu:3:10000"),
	ROW(future, MEM_STORES, "pebs:4:8cd/asr pmu:3:100"),

	/* A driver that lacks the model decodes no source, and mixes up a hybrid's cores. */
	ROW(granite_on_6_1, MEM_LOADS, "pebs:4:81d0/ar pmu:4:81d0 pmu:3:0"),
	ROW(sierra_on_6_1, L1D_MISS, "pebs:4:40d1/r pmu:4:40d1 pmu:3:10000"),
	ROW(sierra_on_6_1, LLC_MISS, "pmu:3:10002"),
	ROW(meteor_on_6_1, L1D_MISS, "pmu:3:10000"),
	ROW(meteor_on_6_1, CYCLES, "pebs:0:0/r pmu:0:0"),

	ROW(guest, L1D_MISS, "pebs:4:8d1/ pmu:4:8d1 pmu:3:10000"),
	ROW(guest, MEM_STORES, "pebs:4:82d0/ pmu:4:82d0 pmu:3:100"),
	ROW(guest, CYCLES, "pebs:0:0/ pmu:0:0"),
	ROW(crestmont_guest, LLC_MISS, "pmu:3:10002"),
	ROW(guest_without_pebs, LLC_MISS, "pmu:4:20d1 pmu:3:10002"),

	ROW(skylake, RAW, "pebs:4:4d2/r pmu:4:4d2", 0x4d2),
	ROW(skylake, RAW, "pmu:4:3f24", 0x3f24),
	ROW(skylake, RAW, "pmu:4:c4", 0xc4),
	ROW(skylake, RAW, "pmu:4:10001d1", 0x10001d1),
	ROW(silvermont, RAW, "pebs:4:c4/r pmu:4:c4", 0xc4),
	ROW(silvermont, RAW, "pmu:4:104", 0x104),
	ROW(ice_lake, RAW, "pebs:4:3f24/r pmu:4:3f24", 0x3f24),
	ROW(gracemont, RAW, "pebs:10:c0/r pmu:10:c0", 0xc0),

	/* Both sides with their addresses, or nothing, so that "sharing" goes on to cycles. */
	ROW(skylake, LOAD_STORE,
	    "pebs:4:1cd/aslr>30 pebs:4:8d1/ar + pebs:4:82d0/asr pebs:4:82d0/ar"),
	ROW(sapphire, LOAD_STORE, "pebs:4:8d1/ar + pebs:4:2cd/asr pebs:4:82d0/ar"),
	ROW(granite_on_6_1, LOAD_STORE, "pebs:4:8d1/ar + pebs:4:82d0/ar"),
	ROW(arctic_wolf, LOAD_STORE, "pebs:10:5d0/aslr>30 + pebs:10:6d0/asr"),
	ROW(zen, LOAD_STORE, "ibs:4:c1/asl?"),
	ROW(ivy_bridge, LOAD_STORE, ""),
	ROW(guest, LOAD_STORE, ""),
	ROW(zen_guest, LOAD_STORE, ""),

	ROW(zen, CYCLES, "pmu:0:0"),
	ROW(zen, L1D_MISS, "ibs:4:c1/asl? pmu:3:10000"),
	ROW(zen, MEM_LOADS, "ibs:4:c1/asl?"),
	ROW(zen, RAW, "ibs:4:76/asl pmu:4:76", 0x76),
	ROW(zen, RAW, "pmu:4:c2", 0xc2),
	ROW(zen_guest, L1D_MISS, "pmu:3:10000"),
	ROW(other, CYCLES, "pmu:0:0"),
};

static const struct {
	const char *name;
	const struct tp_pmu *pmu;
	enum tp_event_kind kind;
	const char *words;
} inexact_rows[] = {
	ROW(zen, CYCLES, "cannot measure time"),
	ROW(zen, RAW, "only the raw codes"),
	ROW(zen_guest, L1D_MISS, "hypervisor offers neither"),
	ROW(guest_without_pebs, LLC_MISS, "hypervisor offers neither"),
	ROW(crestmont_guest, LLC_MISS, "hypervisor leaves"),
	ROW(meteor_on_6_1, L1D_MISS, "kernel does not know"),
	ROW(skylake, RAW, "that code"),
	ROW(other, CYCLES, "processor has neither"),
};

#define LVL(level)	(PERF_MEM_S(OP, LOAD) | PERF_MEM_S(LVL, HIT) | PERF_MEM_S(LVL, level))
#define NUM(level)	(PERF_MEM_S(OP, LOAD) | PERF_MEM_S(LVLNUM, level))
#define MISSED(level)	(PERF_MEM_S(LVL, MISS) | PERF_MEM_S(LVL, level))
#define HITM		PERF_MEM_S(SNOOP, HITM)
#define REMOTE		PERF_MEM_S(REMOTE, REMOTE)
#define STORE		PERF_MEM_S(OP, STORE)
/* Those that the host's headers may have no name for. */
#define NUMBER(n)	(PERF_MEM_S(OP, LOAD) | PERF_MEM_S(LVL, HIT) |	\
			 (u64)(n) << PERF_MEM_LVLNUM_SHIFT)

/* The last level that a load is known to have missed. */
enum { NEITHER, L1, LLC };

/* As the tables of intel/ds.c and amd/ibs.c compose them. */
static const struct {
	const char *name;
	u64 source;
	enum tp_level level;
	int missed;
} level_rows[] = {
	{ "PEBS 0x00", NUM(L3) | PERF_MEM_S(LVL, MISS), TP_LEVEL_OTHER, LLC },
	{ "PEBS 0x01", LVL(L1) | NUM(L1), TP_LEVEL_L1, NEITHER },
	{ "PEBS 0x02", LVL(LFB) | NUM(LFB), TP_LEVEL_LFB, L1 },
	{ "PEBS 0x03", LVL(L2) | NUM(L2), TP_LEVEL_L2, L1 },
	{ "PEBS 0x06", LVL(L3) | NUM(L3) | PERF_MEM_S(SNOOP, HIT), TP_LEVEL_L3, L1 },
	{ "PEBS 0x07", LVL(L3) | NUM(L3) | HITM, TP_LEVEL_HITM, L1 },
	{ "PEBS 0x08", LVL(REM_CCE1) | REMOTE | NUM(L3), TP_LEVEL_REMOTE_CACHE, LLC },
	{ "PEBS 0x09", LVL(REM_CCE1) | REMOTE | NUM(L3) | HITM, TP_LEVEL_REMOTE_HITM, LLC },
	{ "PEBS 0x0a", LVL(LOC_RAM) | NUM(RAM), TP_LEVEL_RAM, LLC },
	{ "PEBS 0x0b, whose number says L3", LVL(REM_RAM1) | REMOTE | NUM(L3),
	  TP_LEVEL_REMOTE_RAM, LLC },
	{ "PEBS 0x0f", LVL(UNC) | NUM(NA), TP_LEVEL_OTHER, NEITHER },
	{ "Skylake 0x08, in eDRAM", NUM(L4), TP_LEVEL_RAM, LLC },
	{ "Skylake 0x08", NUM(PMEM), TP_LEVEL_RAM, LLC },
	{ "Skylake 0x0b", NUM(RAM) | REMOTE, TP_LEVEL_REMOTE_RAM, LLC },
	{ "Skylake 0x0c", NUM(ANY_CACHE) | REMOTE, TP_LEVEL_REMOTE_CACHE, LLC },
	{ "Skylake 0x0d", NUM(ANY_CACHE) | REMOTE | HITM, TP_LEVEL_REMOTE_HITM, LLC },
	{ "Lion Cove 0x06", NUMBER(5), TP_LEVEL_LFB, L1 },
	{ "Lion Cove 0x0f", MISSED(L3) | NUM(L3) | HITM, TP_LEVEL_HITM, LLC },
	{ "Lion Cove 0x10", NUMBER(6), TP_LEVEL_RAM, LLC },
	{ "Panther Cove 0x00", NUM(NA) | PERF_MEM_S(LVL, NA), TP_LEVEL_OTHER, NEITHER },
	{ "Panther Cove 0x01", NUMBER(7), TP_LEVEL_L1, NEITHER },
	{ "a store that missed L1", STORE | MISSED(L1), TP_LEVEL_OTHER, NEITHER },
	{ "Zen local cache", LVL(L3) | LVL(REM_CCE1) | NUM(ANY_CACHE) | PERF_MEM_S(HOPS, 0),
	  TP_LEVEL_L3, L1 },
	{ "Zen remote cache", LVL(REM_CCE2) | NUM(ANY_CACHE) | REMOTE | PERF_MEM_S(HOPS, 1),
	  TP_LEVEL_REMOTE_CACHE, LLC },
	{ "Zen 4 near complex, modified", LVL(REM_CCE1) | NUM(ANY_CACHE) | REMOTE |
	  PERF_MEM_S(HOPS, 0) | HITM, TP_LEVEL_HITM, LLC },
	{ "Zen 4 far complex, modified, with bits only", LVL(REM_CCE2) | HITM,
	  TP_LEVEL_REMOTE_HITM, LLC },
	{ "Zen remote memory, with bits only", LVL(REM_RAM1), TP_LEVEL_REMOTE_RAM, LLC },
};

#define DISCARDED	(-1)
#define IBS(name, kind, source, data3, delivery) { name, TP_EVENT_##kind, source, data3, delivery }

static const struct {
	const char *name;
	enum tp_event_kind kind;
	u64 source;
	u64 data3;
	int delivery;
} ibs_rows[] = {
	IBS("raw, no access", RAW, 0, 0, TP_DELIVERY_EXACT),
	IBS("mem-loads, no access", MEM_LOADS, 0, 0, DISCARDED),
	IBS("mem-loads, a load", MEM_LOADS, LVL(L1), 1, TP_DELIVERY_EXACT_LOAD),
	IBS("mem-loads, a store", MEM_LOADS, STORE, 2, DISCARDED),
	IBS("mem-stores, a load", MEM_STORES, LVL(L1), 1, DISCARDED),
	IBS("mem-stores, a store", MEM_STORES, STORE, 2, TP_DELIVERY_EXACT_STORE),
	IBS("mem-stores, a read-modify-write", MEM_STORES, LVL(L1), 3, TP_DELIVERY_EXACT_STORE),
	IBS("load-store, no access", LOAD_STORE, 0, 0, DISCARDED),
	IBS("load-store, a load", LOAD_STORE, LVL(L1), 1, TP_DELIVERY_EXACT_LOAD),
	IBS("load-store, a store", LOAD_STORE, STORE, 2, TP_DELIVERY_EXACT_STORE),
	IBS("l1d-miss, a hit", L1D_MISS, LVL(L1), 1, DISCARDED),
	IBS("l1d-miss, from who knows where", L1D_MISS, NUM(NA), 1, TP_DELIVERY_EXACT_LOAD),
};

static void print_choice(FILE *out, const struct tp_pmu_choice *choice)
{
	static const char * const mechanisms[] = {
		[TP_MECHANISM_PMU] = "pmu",
		[TP_MECHANISM_PEBS] = "pebs",
		[TP_MECHANISM_IBS] = "ibs",
		[TP_MECHANISM_TIMER] = "timer",
		[TP_MECHANISM_NMI] = "nmi",
	};
	u32 has = choice->provides;

	fprintf(out, "%s:%u:%llx", mechanisms[choice->mechanism], choice->type, choice->config);
	if (choice->mechanism == TP_MECHANISM_PMU)
		return;
	fprintf(out, "/%s%s%s%s", has & TP_HAS_ADDRESS ? "a" : "", has & TP_HAS_SOURCE ? "s" : "",
		has & TP_HAS_LATENCY ? "l" : "", has & TP_HAS_REGISTERS ? "r" : "");
	if (choice->min_latency)
		fprintf(out, ">%u", choice->min_latency);
	if (choice->keep != TP_KEEP_ALL)
		fputc('?', out);
}

static void test_choices(void)
{
	for (size_t row = 0; row < ARRAY_SIZE(choice_rows); row++) {
		struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS];
		unsigned int nr = tp_pmu_choose(choice_rows[row].pmu, choice_rows[row].kind,
						choice_rows[row].code, menus);
		char text[128] = "";
		FILE *out = fmemopen(text, sizeof(text), "w");

		for (unsigned int counter = 0; counter < nr; counter++) {
			for (unsigned int i = 0; i < menus[counter].nr; i++) {
				fputs(i ? " " : counter ? " + " : "", out);
				print_choice(out, &menus[counter].choices[i]);
			}
		}
		fclose(out);
		tap_text(text, choice_rows[row].choices, choice_rows[row].name);
	}
	for (size_t row = 0; row < ARRAY_SIZE(inexact_rows); row++)
		tap_ok(strstr(tp_pmu_why_inexact(inexact_rows[row].pmu, inexact_rows[row].kind),
			      inexact_rows[row].words),
		       "%s says why it is not exact", inexact_rows[row].name);
}

static struct tp_pmu_choice best_raw(const struct tp_pmu *pmu, enum tp_event_kind kind, u64 code)
{
	struct tp_pmu_menu menus[TP_PMU_MAX_COUNTERS];

	tp_pmu_choose(pmu, kind, code, menus);
	return menus[0].choices[0];
}

static struct tp_pmu_choice best(const struct tp_pmu *pmu, enum tp_event_kind kind)
{
	return best_raw(pmu, kind, 0xc1);
}

static struct perf_event_attr attr_for(const struct tp_pmu *pmu, enum tp_event_kind kind,
				       bool freq, u64 rate)
{
	struct perf_event_attr attr = { .freq = freq, .sample_period = rate };
	struct tp_pmu_choice choice = best(pmu, kind);

	tp_pmu_set_attr(&choice, &attr);
	return attr;
}

static void test_attributes(void)
{
	struct perf_event_attr attr = attr_for(&skylake, TP_EVENT_MEM_LOADS, false, 1001);

	tap_number(attr.precise_ip, 2, "PEBS names the instruction itself");
	tap_ok(attr.wakeup_events == 1 && !attr.watermark, "PEBS does not batch records");
	tap_ok(attr.sample_type & PERF_SAMPLE_REGS_INTR &&
	       attr.sample_regs_intr & BIT(PERF_REG_X86_AX), "PEBS brings its own registers");
	tap_number(attr.config1, 3, "load latency has its threshold");
	tap_number(attr_for(&skylake, TP_EVENT_L1D_MISS, false, 1).config1, 0, "a miss has none");
	tap_ok(attr.exclude_guest && attr_for(&zen, TP_EVENT_CYCLES, true, 1).exclude_guest,
	       "counters leave guests their PMU");

	attr = attr_for(&zen, TP_EVENT_MEM_LOADS, false, 1001);
	tap_ok(attr.precise_ip == 1 || attr.precise_ip == 2, "the event is forwarded to IBS");
	tap_ok(!attr.exclude_user && !attr.exclude_guest && !attr.exclude_idle && !attr.exclude_hv,
	       "IBS is asked to exclude nothing");
	tap_number(attr.sample_period, 1008, "its period is a multiple of 16");
	tap_number(attr_for(&zen, TP_EVENT_MEM_LOADS, false, 100).sample_period, 144,
		   "and no less than the driver takes");
	tap_number(attr_for(&zen, TP_EVENT_MEM_LOADS, true, 101).sample_freq, 101,
		   "its frequency is left alone");
	tap_ok(attr_for(&zen, TP_EVENT_MEM_STORES, true, 1).sample_type & PERF_SAMPLE_RAW,
	       "mem-stores asks for its registers");
}

static enum tp_reason read_as(const struct tp_pmu *pmu, enum tp_event_kind kind,
			      struct tp_pmu_record record, struct tp_sample *sample)
{
	struct tp_pmu_choice choice = best(pmu, kind);

	/* The registers are only ever kept or cleared. */
	*sample = (struct tp_sample) { .regs = (void *)sample };
	return tp_pmu_read(&choice, &record, sample);
}

static const struct tp_pmu_record full = { ~0ULL, 0x1234, 56, LVL(L2), .exact = true };

static void test_reading(void)
{
	struct tp_pmu_record record = full;
	struct tp_sample sample;

	read_as(&skylake, TP_EVENT_MEM_LOADS, full, &sample);
	tap_ok(sample.address == 0x1234 && sample.latency == 56 && sample.level == TP_LEVEL_L2 &&
	       sample.regs && sample.delivery == TP_DELIVERY_EXACT_LOAD, "a full PEBS record");
	read_as(&gracemont, TP_EVENT_MEM_STORES, full, &sample);
	tap_number(sample.delivery, TP_DELIVERY_EXACT_STORE,
		   "a store event's is a store, whatever the source says");
	read_as(&skylake, TP_EVENT_CYCLES, full, &sample);
	tap_ok(!sample.address && !sample.latency && !sample.level,
	       "what the event does not record is ignored, whatever the flags say");
	tap_number(sample.delivery, TP_DELIVERY_EXACT_TIME, "exact cycles are time");
	read_as(&zen, TP_EVENT_RAW, full, &sample);
	tap_ok(sample.address == 0x1234 && !sample.regs,
	       "IBS has an address, but not its instruction's registers");
	read_as(&guest, TP_EVENT_L1D_MISS, full, &sample);
	tap_ok(!sample.address && !sample.regs && sample.delivery == TP_DELIVERY_EXACT_LOAD,
	       "a guest's PEBS has neither");
	read_as(&zen, TP_EVENT_CYCLES, full, &sample);
	tap_ok(sample.regs && sample.delivery == TP_DELIVERY_NMI, "an interrupt has registers");

	record.valid = 0;
	read_as(&zen, TP_EVENT_RAW, record, &sample);
	tap_ok(!sample.address && !sample.latency && !sample.level,
	       "what the driver did not fill in is ignored");

	record = full;
	record.exact = false;
	read_as(&skylake, TP_EVENT_MEM_LOADS, record, &sample);
	tap_number(sample.delivery, TP_DELIVERY_NMI, "PEBS without the exact flag has skid");
	tap_number(read_as(&zen, TP_EVENT_RAW, record, &sample), TP_REASON_UNKNOWN_INSTRUCTION,
		   "IBS without it has no instruction");
}

static void test_picking(void)
{
	struct tp_pmu_record record = full;
	struct tp_ibs_raw raw = {};
	struct tp_sample sample;

	for (size_t row = 0; row < ARRAY_SIZE(level_rows); row++) {
		int missed = level_rows[row].missed;
		bool l1, llc;

		record.source = level_rows[row].source;
		l1 = !read_as(&diamond, TP_EVENT_L1D_MISS, record, &sample);
		llc = !read_as(&diamond, TP_EVENT_LLC_MISS, record, &sample);
		tap_number(sample.level, level_rows[row].level, level_rows[row].name);
		tap_ok(l1 == (missed >= L1) && llc == (missed == LLC),
		       "%s is picked as the miss that it is", level_rows[row].name);
	}

	record.raw = &raw;
	record.raw_size = sizeof(raw);
	for (size_t row = 0; row < ARRAY_SIZE(ibs_rows); row++) {
		enum tp_reason reason;

		record.source = ibs_rows[row].source;
		raw.data3 = ibs_rows[row].data3;
		reason = read_as(&zen, ibs_rows[row].kind, record, &sample);
		tap_number(reason == TP_REASON_DISCARDED ? DISCARDED : sample.delivery,
			   ibs_rows[row].delivery, ibs_rows[row].name);
	}
}

/*
 * For each line "NAME DEVICE FAMILY MODEL", print CODE:HAS-ADDRESS of the four memory
 * events as they are without aliases, then the raw codes that get PEBS, or "any".
 */
static void answer_queries(void)
{
	struct tp_pmu pmu = INTEL("", ADAPTIVE, 0, 0);

	while (scanf("%31s %31s %hhu %hhu", pmu.name, pmu.device, &pmu.family, &pmu.model) == 4) {
		bool any = best_raw(&pmu, TP_EVENT_RAW, 0).mechanism == TP_MECHANISM_PEBS;

		for (int kind = TP_EVENT_L1D_MISS; kind <= TP_EVENT_MEM_STORES; kind++)
			printf("%x:%d ", tp_pebs_code(&pmu, kind),
			       !!(best(&pmu, kind).provides & TP_HAS_ADDRESS));
		for (int code = 0; !any && code <= U16_MAX; code++)
			if (best_raw(&pmu, TP_EVENT_RAW, code).mechanism == TP_MECHANISM_PEBS)
				printf("%x ", code);
		puts(any ? "any" : "");
	}
}

int main(int argc, char **argv)
{
	if (argc == 2 && !strcmp(argv[1], "--query")) {
		answer_queries();
		return 0;
	}
	test_choices();
	test_attributes();
	test_reading();
	test_picking();
	return tap_finish();
}
