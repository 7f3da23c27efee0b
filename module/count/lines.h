/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Each CPU's latest samples by data address.  typeprof-dump joins them to find
 * the cache lines that CPUs contend for; see Documentation/sharing.rst.
 */
#ifndef TYPEPROF_COUNT_LINES_H
#define TYPEPROF_COUNT_LINES_H

#include <linux/log2.h>
#include <linux/minmax.h>
#include <linux/mm.h>
#include <linux/percpu.h>
#include <linux/thread_info.h>
#include <linux/types.h>

#include "count/count.h"

#define TP_THREAD_BITS	22

/* Traps have rings of their own, so that they do not shorten the record of samples. */
enum tp_ring { TP_RING_SAMPLES, TP_RING_TRAPS, TP_NR_RINGS };

/* How many samples a CPU keeps.  It grows with max_sites, from 512 KB by default to 4 MB. */
static inline u32 tp_ring_samples(u32 max_sites)
{
	return rounddown_pow_of_two(clamp(max_sites / 2, 16384U, 131072U));
}

/* A thread goes by its stack, so that the samples also tell which memory is a stack. */
static inline u32 tp_stack_number(unsigned long address)
{
	return address / THREAD_SIZE % BIT(TP_THREAD_BITS);
}

static inline bool tp_may_be_task_stack(unsigned long address)
{
	return IS_ENABLED(CONFIG_VMAP_STACK) ? is_vmalloc_addr((void *)address) :
					       address < (unsigned long)high_memory;
}

/*
 * The handler leaves out a thread's own stack, but not the sleeper's that it wakes.
 * @stacks is a bitmap of stack numbers.
 */
static inline bool tp_is_on_stack(const unsigned long *stacks, unsigned long address)
{
	return tp_may_be_task_stack(address) && test_bit(tp_stack_number(address), stacks);
}

/**
 * struct tp_line_sample - one sampled access
 * @address: of the data
 * @time: local_clock()
 * @tick: how many overflows this CPU had seen
 * @bucket: where it was counted
 * @weight: the sample's period, saturated
 * @thread: tp_stack_number() of the interrupted one's stack, or 0 for an idle task
 * @level: an enum tp_level
 * @last_byte: bytes accessed, less one
 */
struct tp_line_sample {
	u64 address;
	u64 time;
	u32 tick;
	u32 bucket;
	u32 weight;
	u32 thread : TP_THREAD_BITS;
	u32 level : 4;
	u32 last_byte : 6;
};

DECLARE_PER_CPU(u32, tp_lines_ticks);

/*
 * Call on every overflow, filtered or not.  Ticks tell a CPU that did other
 * things for a while from one that a hypervisor did not run.
 */
static inline void tp_lines_tick(void)
{
	raw_cpu_inc(tp_lines_ticks);
}

/*
 * Record an access to kernel memory other than the stack, resolved or not.
 * @width is 0 if unknown.  Context: any, NMI too, but never nested on a CPU.
 */
void tp_lines_record(const struct tp_sample *from, u64 address, unsigned int width, u32 bucket);

/* Call before the first trap.  The rings stay until unloading.  Context: process, in turn. */
int tp_lines_prepare_traps(void);

/* Where a reader is in one CPU's samples. */
struct tp_lines_cursor {
	unsigned int cpu;
	enum tp_ring ring;
	u64 position;
};

/*
 * Read them from the newest back, while more arrive.  tp_lines_next() returns false
 * at the last reset, or at a sample that has been overwritten.  Context: process.
 */
struct tp_lines_cursor tp_lines_newest(unsigned int cpu, enum tp_ring ring);
bool tp_lines_next(struct tp_lines_cursor *cursor, struct tp_line_sample *sample);

/* How many samples since the last reset @cursor has not passed, overwritten or not. */
u64 tp_lines_left(const struct tp_lines_cursor *cursor);

/* How many samples all CPUs have now. */
size_t tp_lines_count(void);

/* The local_clock() of the last reset. */
extern u64 tp_lines_start_time;

/* For table.c, which calls the first only while no handler records. */
void tp_lines_reset(void);
int tp_lines_init(unsigned int cpu, u32 max_sites);
void tp_lines_exit(unsigned int cpu);

#endif
