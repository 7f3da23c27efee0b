// SPDX-License-Identifier: GPL-2.0
/* What a hardware sample says, whichever driver composed it.  Context: any. */
#include "sample/x86/pmu.h"

/* Values of mem_lvl_num that older headers have no name for. */
enum { NUMBER_L2_MISS_BUFFER = 5, NUMBER_MEMORY_SIDE_CACHE, NUMBER_L0 };

static bool is_remote(union perf_mem_data_src source)
{
	/* AMD calls another core complex of the same node remote, at 0 hops. */
	return (source.mem_remote && source.mem_hops != PERF_MEM_HOPS_0) ||
	       source.mem_lvl & (PERF_MEM_LVL_REM_RAM1 | PERF_MEM_LVL_REM_RAM2 |
				 PERF_MEM_LVL_REM_CCE2);
}

/* Drivers fill in the older mem_lvl bits, the newer mem_lvl_num, or both. */
static bool is_memory(union perf_mem_data_src source)
{
	u64 number = source.mem_lvl_num;

	return source.mem_lvl & (PERF_MEM_LVL_LOC_RAM | PERF_MEM_LVL_REM_RAM1 |
				 PERF_MEM_LVL_REM_RAM2) ||
	       number == PERF_MEM_LVLNUM_RAM || number == PERF_MEM_LVLNUM_PMEM ||
	       number == PERF_MEM_LVLNUM_CXL || number == PERF_MEM_LVLNUM_L4 ||
	       number == NUMBER_MEMORY_SIDE_CACHE;
}

static enum tp_level level_of(union perf_mem_data_src source)
{
	u64 bits = source.mem_lvl, number = source.mem_lvl_num;
	bool remote = is_remote(source);

	if (source.mem_snoop & PERF_MEM_SNOOP_HITM)
		return remote ? TP_LEVEL_REMOTE_HITM : TP_LEVEL_HITM;
	/* This says only where the data was not. */
	if (bits & PERF_MEM_LVL_MISS)
		return TP_LEVEL_OTHER;
	if (bits & PERF_MEM_LVL_L1 || number == NUMBER_L0)
		return TP_LEVEL_L1;
	if (bits & PERF_MEM_LVL_LFB || number == NUMBER_L2_MISS_BUFFER)
		return TP_LEVEL_LFB;
	if (bits & PERF_MEM_LVL_L2)
		return TP_LEVEL_L2;
	if (is_memory(source))
		return remote ? TP_LEVEL_REMOTE_RAM : TP_LEVEL_RAM;
	if (bits & (PERF_MEM_LVL_L3 | PERF_MEM_LVL_REM_CCE1 | PERF_MEM_LVL_REM_CCE2) ||
	    number == PERF_MEM_LVLNUM_ANY_CACHE)
		return remote ? TP_LEVEL_REMOTE_CACHE : TP_LEVEL_L3;
	return TP_LEVEL_OTHER;
}

static bool missed_llc(union perf_mem_data_src source)
{
	u64 bits = source.mem_lvl;

	if (bits & PERF_MEM_LVL_MISS)
		return bits & PERF_MEM_LVL_L3 || source.mem_lvl_num == PERF_MEM_LVLNUM_L3;
	/* Before Zen 4, both bits mean this core complex or another. */
	return is_memory(source) || is_remote(source) ||
	       (bits & PERF_MEM_LVL_REM_CCE1 && !(bits & PERF_MEM_LVL_L3));
}

static bool missed_l1(const struct tp_pmu_choice *choice, union perf_mem_data_src source,
		      const struct tp_sample *sample)
{
	if (sample->level != TP_LEVEL_OTHER)
		return sample->level != TP_LEVEL_L1;
	/* IBS times only the misses, even if it cannot say where they ended. */
	return source.mem_lvl & PERF_MEM_LVL_MISS ||
	       (choice->mechanism == TP_MECHANISM_IBS && sample->latency);
}

/* AMD's driver calls an operation that loads and stores a load. */
static bool stores(const struct tp_pmu_record *record, union perf_mem_data_src source)
{
	const struct tp_ibs_raw *raw = record->raw;

	return source.mem_op & PERF_MEM_OP_STORE ||
	       (record->raw_size >= sizeof(*raw) && raw->data3 & TP_IBS_DATA3_STORES);
}

static bool keeps(const struct tp_pmu_choice *choice, const struct tp_pmu_record *record,
		  union perf_mem_data_src source, const struct tp_sample *sample)
{
	bool loads = source.mem_op & PERF_MEM_OP_LOAD;

	switch (choice->keep) {
	case TP_KEEP_ACCESSES:
		return loads || stores(record, source);
	case TP_KEEP_LOADS:
		return loads;
	case TP_KEEP_STORES:
		return stores(record, source);
	case TP_KEEP_L1_MISSES:
		return loads && missed_l1(choice, source, sample);
	case TP_KEEP_LLC_MISSES:
		return loads && missed_llc(source);
	default:
		return true;
	}
}

/* A PEBS event samples one kind of operation, but IBS says with each sample. */
static enum tp_delivery exact_delivery(const struct tp_pmu_choice *choice,
				       union perf_mem_data_src source)
{
	if (choice->mechanism != TP_MECHANISM_IBS)
		return choice->delivery;
	if (choice->keep == TP_KEEP_STORES || source.mem_op & PERF_MEM_OP_STORE)
		return TP_DELIVERY_EXACT_STORE;
	return source.mem_op & PERF_MEM_OP_LOAD ? TP_DELIVERY_EXACT_LOAD : choice->delivery;
}

enum tp_reason tp_pmu_read(const struct tp_pmu_choice *choice, const struct tp_pmu_record *record,
			   struct tp_sample *sample)
{
	u64 valid = record->valid & choice->provides;
	union perf_mem_data_src source = {};

	if (valid & TP_HAS_SOURCE) {
		source.val = record->source;
		sample->level = level_of(source);
	}
	if (valid & TP_HAS_ADDRESS)
		sample->address = record->address;
	if (valid & TP_HAS_LATENCY)
		sample->latency = record->latency;
	if (!(choice->provides & TP_HAS_REGISTERS))
		sample->regs = NULL;
	if (!keeps(choice, record, source, sample))
		return TP_REASON_DISCARDED;

	if (record->exact && choice->mechanism != TP_MECHANISM_PMU) {
		sample->delivery = exact_delivery(choice, source);
		return TP_RESOLVED;
	}
	/* Without the flag, PEBS names the next instruction, like any interrupt. */
	sample->delivery = TP_DELIVERY_NMI;
	return choice->mechanism == TP_MECHANISM_IBS ? TP_REASON_UNKNOWN_INSTRUCTION : TP_RESOLVED;
}
