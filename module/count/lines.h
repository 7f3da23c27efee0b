/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Each CPU's latest samples by data address.  typeprof-dump joins them to find
 * the cache lines that CPUs contend for; see Documentation/sharing.rst.
 */
#ifndef TYPEPROF_COUNT_LINES_H
#define TYPEPROF_COUNT_LINES_H

#include <linux/percpu.h>
#include <linux/types.h>

struct seq_file;

/**
 * struct tp_line_sample - one sampled access
 * @address: of the data
 * @time: local_clock()
 * @tick: how many overflows this CPU had seen
 * @key: the index of its tally
 * @weight: the sample's period, saturated
 * @pid: of the interrupted thread
 * @level: the cache level that served it, as the caller numbers them
 * @last_byte: bytes accessed, less one
 */
struct tp_line_sample {
	u64 address;
	u64 time;
	u32 tick;
	u32 key;
	u32 weight;
	u32 pid : 22;
	u32 level : 4;
	u32 last_byte : 6;
};

/* A copy of the latest samples whose 128 bytes more than one CPU has touched. */
struct tp_lines_snapshot {
	size_t nr;
	struct tp_line_entry {
		struct tp_line_sample sample;
		unsigned int cpu;
	} entries[];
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
 * @width is 0 if unknown.  Any context, NMI too, but never nested on a CPU.
 */
void tp_lines_record(u64 address, unsigned int width, u32 key, u64 weight,
		     unsigned int level);

/* About how many entries a snapshot would have now, at most.  Context: process. */
size_t tp_lines_estimate(void);

/* Process context from here on, one caller at a time; sampling may go on. */
int tp_lines_init(void);
void tp_lines_exit(void);
size_t tp_lines_memory(void);

/* Forget all samples.  Call it once no handler can record a stale key. */
void tp_lines_reset(void);

/* Call during a fold.  Returns NULL if out of memory; else free it with kvfree(). */
struct tp_lines_snapshot *tp_lines_snapshot(void);

/*
 * Start @entry's "line" record of the profile.  The caller, who knows what the
 * key stands for, appends " PLACE ACCESS LOCATION", attributes and a newline.
 */
void tp_lines_show(struct seq_file *seq, const struct tp_line_entry *entry);

#endif
