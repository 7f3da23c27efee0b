// SPDX-License-Identifier: GPL-2.0
/*
 * The attributes chosen for each processor, and the reading of its samples.
 * With --list, print all PEBS choices for test-pmu-source.py to check.
 */
#include <asm/perf_regs.h>

#include "sample/x86/pmu.h"
#include "tap.h"

#define ATOM_PMU	10

#define INTEL(model)	{ TP_VENDOR_INTEL, 6, model, PERF_TYPE_RAW }
#define E_CORE(model)	{ TP_VENDOR_INTEL, 6, model, ATOM_PMU, true }
#define ZEN		{ TP_VENDOR_AMD, 0x19, 0x11, PERF_TYPE_RAW }

/* Each choice is MECHANISM:TYPE:CONFIG, then a, s and l for address, source and latency. */
static const struct {
	const char *name;
	struct tp_cpu_model cpu;
	enum tp_event_kind kind;
	const char *choices;
	u64 code;
} choice_rows[] = {
	{ "Skylake cycles", INTEL(0x55), TP_EVENT_CYCLES, "pebs:0:0 pmu:0:0" },
	{ "Skylake l1d-miss", INTEL(0x55), TP_EVENT_L1D_MISS, "pebs:4:8d1/a pmu:3:10000" },
	{ "Skylake llc-miss", INTEL(0x55), TP_EVENT_LLC_MISS, "pebs:4:20d1/a pmu:3:10002" },
	{ "Skylake mem-loads", INTEL(0x55), TP_EVENT_MEM_LOADS, "pebs:4:1cd/asl pmu:3:0" },
	{ "Skylake mem-stores", INTEL(0x55), TP_EVENT_MEM_STORES, "pebs:4:82d0/as pmu:3:100" },
	{ "Skylake raw", INTEL(0x55), TP_EVENT_RAW, "pebs:4:1c2 pmu:4:1c2", 0x1c2 },
	{ "Ivy Bridge records no address of a miss", INTEL(0x3e), TP_EVENT_L1D_MISS,
	  "pebs:4:8d1 pmu:3:10000" },
	{ "Sapphire Rapids has loads without a group", INTEL(0x8f), TP_EVENT_MEM_LOADS,
	  "pebs:4:1cd/asl pebs:4:81d0/a pmu:3:0" },
	{ "so has Alder Lake's P-core", INTEL(0x97), TP_EVENT_MEM_LOADS,
	  "pebs:4:1cd/asl pebs:4:81d0/a pmu:3:0" },
	{ "its E-core has its own PMU and code", E_CORE(0x97), TP_EVENT_MEM_LOADS,
	  "pebs:10:5d0/asl pmu:3:0" },
	{ "E-core mem-stores", E_CORE(0x97), TP_EVENT_MEM_STORES, "pebs:10:6d0/as pmu:3:100" },
	{ "E-core raw", E_CORE(0x97), TP_EVENT_RAW, "pebs:10:c0 pmu:10:c0", 0xc0 },
	{ "Meteor Lake's E-core", E_CORE(0xaa), TP_EVENT_L1D_MISS, "pebs:10:40d1 pmu:3:10000" },
	{ "no code is guessed for an unknown model", INTEL(0xfe), TP_EVENT_L1D_MISS,
	  "pmu:3:10000" },
	{ "nor for another family", { TP_VENDOR_INTEL, 19, 0x55 }, TP_EVENT_L1D_MISS,
	  "pmu:3:10000" },
	{ "an unknown model still has exact cycles", INTEL(0xfe), TP_EVENT_CYCLES,
	  "pebs:0:0 pmu:0:0" },
	{ "Zen cycles", ZEN, TP_EVENT_CYCLES, "ibs:4:76/asl pmu:0:0" },
	{ "Zen l1d-miss", ZEN, TP_EVENT_L1D_MISS, "ibs:4:c1/asl pmu:3:10000" },
	{ "Zen has loads only through IBS", ZEN, TP_EVENT_MEM_LOADS, "ibs:4:c1/asl" },
	{ "a raw code that IBS takes", ZEN, TP_EVENT_RAW, "ibs:4:c1/asl pmu:4:c1", 0xc1 },
	{ "and one that it does not", ZEN, TP_EVENT_RAW, "pmu:4:c2", 0xc2 },
	{ "another vendor", { TP_VENDOR_OTHER }, TP_EVENT_CYCLES, "pmu:0:0" },
};

#define LVL(level)	(PERF_MEM_S(OP, LOAD) | PERF_MEM_S(LVL, HIT) | PERF_MEM_S(LVL, level))
#define NUM(level)	(PERF_MEM_S(OP, LOAD) | PERF_MEM_S(LVLNUM, level))
#define MISSED(level)	(PERF_MEM_S(LVL, MISS) | PERF_MEM_S(LVL, level))
#define HITM		PERF_MEM_S(SNOOP, HITM)
#define REMOTE		PERF_MEM_S(REMOTE, REMOTE)
#define STORE		PERF_MEM_S(OP, STORE)

/* As pebs_data_source[] in intel/ds.c, and g_data_src[] in amd/ibs.c, compose them. */
static const struct {
	const char *name;
	u64 source;
	enum tp_level level;
} level_rows[] = {
	{ "PEBS 0x00", NUM(L3) | PERF_MEM_S(LVL, MISS), TP_LEVEL_OTHER },
	{ "PEBS 0x01", LVL(L1) | NUM(L1), TP_LEVEL_L1 },
	{ "PEBS 0x02", LVL(LFB) | NUM(LFB), TP_LEVEL_LFB },
	{ "PEBS 0x03", LVL(L2) | NUM(L2), TP_LEVEL_L2 },
	{ "PEBS 0x06", LVL(L3) | NUM(L3) | PERF_MEM_S(SNOOP, HIT), TP_LEVEL_L3 },
	{ "PEBS 0x07", LVL(L3) | NUM(L3) | HITM, TP_LEVEL_HITM },
	{ "PEBS 0x08", LVL(REM_CCE1) | REMOTE | NUM(L3), TP_LEVEL_REMOTE_CACHE },
	{ "PEBS 0x09", LVL(REM_CCE1) | REMOTE | NUM(L3) | HITM, TP_LEVEL_REMOTE_HITM },
	{ "PEBS 0x0a", LVL(LOC_RAM) | NUM(RAM), TP_LEVEL_RAM },
	{ "PEBS 0x0b, whose number says L3", LVL(REM_RAM1) | REMOTE | NUM(L3),
	  TP_LEVEL_REMOTE_RAM },
	{ "PEBS 0x0f", LVL(UNC) | NUM(NA), TP_LEVEL_OTHER },
	{ "Skylake 0x08", NUM(PMEM), TP_LEVEL_RAM },
	{ "Skylake 0x0b", NUM(RAM) | REMOTE, TP_LEVEL_REMOTE_RAM },
	{ "Skylake 0x0c", NUM(ANY_CACHE) | REMOTE, TP_LEVEL_REMOTE_CACHE },
	{ "Skylake 0x0d", NUM(ANY_CACHE) | REMOTE | HITM, TP_LEVEL_REMOTE_HITM },
	{ "Lion Cove 0x0f", MISSED(L3) | NUM(L3) | HITM, TP_LEVEL_HITM },
	{ "a store that missed L1", STORE | MISSED(L1), TP_LEVEL_OTHER },
	{ "Zen local cache", LVL(L3) | LVL(REM_CCE1) | NUM(ANY_CACHE) | PERF_MEM_S(HOPS, 0),
	  TP_LEVEL_L3 },
	{ "Zen remote cache", LVL(REM_CCE2) | NUM(ANY_CACHE) | REMOTE | PERF_MEM_S(HOPS, 1),
	  TP_LEVEL_REMOTE_CACHE },
	{ "Zen 4 near complex, modified", LVL(REM_CCE1) | NUM(ANY_CACHE) | REMOTE |
	  PERF_MEM_S(HOPS, 0) | HITM, TP_LEVEL_HITM },
	{ "Zen 4 far complex, modified, with bits only", LVL(REM_CCE2) | HITM,
	  TP_LEVEL_REMOTE_HITM },
	{ "Zen remote memory, with bits only", LVL(REM_RAM1), TP_LEVEL_REMOTE_RAM },
};

static const struct {
	const char *name;
	enum tp_event_kind kind;
	u64 source;
	bool kept;
} ibs_rows[] = {
	{ "cycles, no access", TP_EVENT_CYCLES, 0, true },
	{ "mem-loads, no access", TP_EVENT_MEM_LOADS, 0, false },
	{ "mem-loads, a load", TP_EVENT_MEM_LOADS, LVL(L1), true },
	{ "mem-loads, a store", TP_EVENT_MEM_LOADS, STORE, false },
	{ "mem-stores, a load", TP_EVENT_MEM_STORES, LVL(L1), false },
	{ "mem-stores, a store", TP_EVENT_MEM_STORES, STORE, true },
	{ "l1d-miss, a hit", TP_EVENT_L1D_MISS, LVL(L1), false },
	{ "l1d-miss, from L2", TP_EVENT_L1D_MISS, LVL(L2), true },
	{ "llc-miss, from L3", TP_EVENT_LLC_MISS, LVL(L3), false },
	{ "llc-miss, from memory", TP_EVENT_LLC_MISS, LVL(LOC_RAM), true },
	{ "llc-miss, from another node", TP_EVENT_LLC_MISS, LVL(REM_CCE2) | HITM, true },
};

static const struct tp_cpu_model skylake = INTEL(0x55), zen = ZEN;

static void print_data(FILE *out, u64 sample_type)
{
	fprintf(out, "%s%s%s", sample_type & PERF_SAMPLE_ADDR ? "/a" : "",
		sample_type & PERF_SAMPLE_DATA_SRC ? "s" : "",
		sample_type & PERF_SAMPLE_WEIGHT ? "l" : "");
}

static void test_choices(void)
{
	static const char * const mechanisms[] = { "timer", "pmu", "pebs", "ibs" };

	for (size_t row = 0; row < ARRAY_SIZE(choice_rows); row++) {
		struct tp_pmu_choice choices[TP_PMU_MAX_CHOICES];
		unsigned int nr = tp_pmu_choose(&choice_rows[row].cpu, choice_rows[row].kind,
						choice_rows[row].code, choices);
		char text[128] = "";
		FILE *out = fmemopen(text, sizeof(text), "w");

		for (unsigned int i = 0; i < nr; i++) {
			fprintf(out, "%s%s:%u:%llx", i ? " " : "", mechanisms[choices[i].mechanism],
				choices[i].type, choices[i].config);
			print_data(out, choices[i].sample_type);
		}
		fclose(out);
		tap_text(text, choice_rows[row].choices, choice_rows[row].name);
	}
}

static struct tp_pmu_choice best(const struct tp_cpu_model *cpu, enum tp_event_kind kind)
{
	struct tp_pmu_choice choices[TP_PMU_MAX_CHOICES];

	tp_pmu_choose(cpu, kind, 0, choices);
	return choices[0];
}

static struct perf_event_attr attr_for(const struct tp_cpu_model *cpu, enum tp_event_kind kind,
				       bool freq)
{
	struct perf_event_attr attr = { .freq = freq, .sample_period = 1001 };
	struct tp_pmu_choice choice = best(cpu, kind);

	tp_pmu_set_attr(&choice, &attr);
	return attr;
}

static void test_attributes(void)
{
	struct perf_event_attr attr = attr_for(&skylake, TP_EVENT_MEM_LOADS, false);

	tap_number(attr.precise_ip, 2, "PEBS names the instruction itself");
	tap_ok(attr.wakeup_events == 1 && !attr.watermark, "PEBS does not batch records");
	tap_ok(attr.sample_type & PERF_SAMPLE_REGS_INTR &&
	       attr.sample_regs_intr & BIT(PERF_REG_X86_AX), "PEBS brings its own registers");
	tap_number(attr.config1, 3, "load latency has its threshold");
	tap_number(attr_for(&skylake, TP_EVENT_L1D_MISS, false).config1, 0, "a miss has none");

	attr = attr_for(&zen, TP_EVENT_MEM_LOADS, false);
	tap_ok(attr.precise_ip == 1 || attr.precise_ip == 2, "the event is forwarded to IBS");
	tap_ok(!attr.exclude_user && !attr.exclude_guest && !attr.exclude_idle && !attr.exclude_hv,
	       "IBS is asked to exclude nothing");
	tap_number(attr.sample_period, 1008, "its period is a multiple of 16");
	tap_number(attr_for(&zen, TP_EVENT_CYCLES, true).sample_freq, 1001,
		   "its frequency is left alone");
}

static enum tp_pmu_verdict read_as(const struct tp_cpu_model *cpu, enum tp_event_kind kind,
				   struct tp_pmu_record record, struct tp_sample *sample)
{
	struct tp_pmu_choice choice = best(cpu, kind);

	/* The registers are only ever kept or cleared. */
	*sample = (struct tp_sample) { .regs = (void *)sample };
	return tp_pmu_read(&choice, &record, sample);
}

static void test_reading(void)
{
	const struct tp_pmu_record full = { ~0ULL, 0x1234, 56, LVL(L2), true };
	struct tp_pmu_record record = full;
	struct tp_sample sample;

	read_as(&skylake, TP_EVENT_MEM_LOADS, full, &sample);
	tap_ok(sample.address == 0x1234 && sample.latency == 56 && sample.level == TP_LEVEL_L2 &&
	       sample.regs && sample.delivery == TP_DELIVERY_EXACT, "a full PEBS record");
	read_as(&skylake, TP_EVENT_CYCLES, full, &sample);
	tap_ok(!sample.address && !sample.latency && !sample.level,
	       "what the event does not record is ignored, whatever the flags say");
	read_as(&zen, TP_EVENT_CYCLES, full, &sample);
	tap_ok(sample.address == 0x1234 && !sample.regs && sample.delivery == TP_DELIVERY_EXACT,
	       "IBS has an address, but not its instruction's registers");

	record.valid = 0;
	read_as(&zen, TP_EVENT_CYCLES, record, &sample);
	tap_ok(!sample.address && !sample.latency && !sample.level,
	       "what the driver did not fill in is ignored");

	record = full;
	record.exact = false;
	read_as(&skylake, TP_EVENT_MEM_LOADS, record, &sample);
	tap_number(sample.delivery, TP_DELIVERY_NMI, "PEBS without the exact flag has skid");
	tap_number(read_as(&zen, TP_EVENT_CYCLES, record, &sample), TP_PMU_NO_IP,
		   "IBS without it has no instruction");

	record = full;
	for (size_t row = 0; row < ARRAY_SIZE(level_rows); row++) {
		record.source = level_rows[row].source;
		read_as(&skylake, TP_EVENT_MEM_LOADS, record, &sample);
		tap_number(sample.level, level_rows[row].level, level_rows[row].name);
	}
	for (size_t row = 0; row < ARRAY_SIZE(ibs_rows); row++) {
		record.source = ibs_rows[row].source;
		tap_number(read_as(&zen, ibs_rows[row].kind, record, &sample),
			   ibs_rows[row].kept ? TP_PMU_COUNT : TP_PMU_DISCARD, ibs_rows[row].name);
	}
}

static void list_pebs_choices(const struct tp_cpu_model *cpu)
{
	static const char * const events[] = { "l1d-miss", "llc-miss", "mem-loads", "mem-stores" };

	for (size_t event = 0; event < ARRAY_SIZE(events); event++) {
		struct tp_pmu_choice choices[TP_PMU_MAX_CHOICES];
		unsigned int nr = tp_pmu_choose(cpu, TP_EVENT_L1D_MISS + event, 0, choices);

		for (unsigned int i = 0; i < nr && choices[i].mechanism == TP_MECHANISM_PEBS; i++) {
			printf("%x %d %s %llx %d :", cpu->model, cpu->efficiency_core,
			       events[event], choices[i].config, choices[i].keep != TP_KEEP_ALL);
			print_data(stdout, choices[i].sample_type);
			putchar('\n');
		}
	}
}

int main(int argc, char **argv)
{
	if (argc == 2 && !strcmp(argv[1], "--list")) {
		for (int model = 0; model <= U8_MAX; model++) {
			list_pebs_choices(&(struct tp_cpu_model)INTEL(model));
			list_pebs_choices(&(struct tp_cpu_model)E_CORE(model));
		}
		return 0;
	}
	test_choices();
	test_attributes();
	test_reading();
	return tap_finish();
}
