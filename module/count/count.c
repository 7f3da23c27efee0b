// SPDX-License-Identifier: GPL-2.0
/* The counting path: from a sample to a counter of its CPU. */
#include <linux/ptrace.h>
#include <linux/rcupdate.h>

#include "../live/lock.h"
#include "../live/sections.h"
#include "callers.h"
#include "count.h"
#include "intern.h"
#include "lines.h"
#include "table.h"
#include "update.h"

#define MAX_EARLY_TALLIES	64

/*
 * Where no survey says what to gather, the worker can.  Analysis costs far more
 * than gathering too much, so it is woken only once this many of a window of
 * samples lacked advice, or one tally alone has.  The rest is judged when the
 * counts are read.  Unwinding too far loses nothing but time, so several such
 * samples count as one.
 */
#define ADVICE_WINDOW		1024
#define ADVICE_THRESHOLD	32
#define UNWINDS_PER_UNADVISED	3

/**
 * struct advice_window - a CPU's recent samples of kernel code
 * @samples: how many
 * @unadvised: those that lacked advice, times UNWINDS_PER_UNADVISED
 */
struct advice_window {
	u32 samples;
	u32 unadvised;
};

static DEFINE_PER_CPU(struct advice_window, advice_window);

/* Samples that arrive during a reset would have been zeroed by it anyway. */
static bool resetting __read_mostly;

static const u8 register_offsets[TP_NR_REGS] = {
	[TP_RAX] = offsetof(struct pt_regs, ax),  [TP_RCX] = offsetof(struct pt_regs, cx),
	[TP_RDX] = offsetof(struct pt_regs, dx),  [TP_RBX] = offsetof(struct pt_regs, bx),
	[TP_RSP] = offsetof(struct pt_regs, sp),  [TP_RBP] = offsetof(struct pt_regs, bp),
	[TP_RSI] = offsetof(struct pt_regs, si),  [TP_RDI] = offsetof(struct pt_regs, di),
	[TP_R8]  = offsetof(struct pt_regs, r8),  [TP_R9]  = offsetof(struct pt_regs, r9),
	[TP_R10] = offsetof(struct pt_regs, r10), [TP_R11] = offsetof(struct pt_regs, r11),
	[TP_R12] = offsetof(struct pt_regs, r12), [TP_R13] = offsetof(struct pt_regs, r13),
	[TP_R14] = offsetof(struct pt_regs, r14), [TP_R15] = offsetof(struct pt_regs, r15),
};

static unsigned long register_value(const struct pt_regs *regs, u8 operand)
{
	if (operand >= TP_NR_REGS)
		return 0;
	return *(const unsigned long *)((const void *)regs + register_offsets[operand]);
}

static unsigned long compute_address(const struct tp_recipe *recipe, const struct pt_regs *regs)
{
	unsigned long address = recipe->displacement + register_value(regs, recipe->base) +
				register_value(regs, recipe->index) * recipe->scale;

	return recipe->percpu ? address + tp_percpu_offset(raw_smp_processor_id()) : address;
}

/*
 * A watchpoint counts every access, so even a site's first ones deserve their
 * addresses.  Registers that keep changing would need a tally for each, though.
 */
static noinline void keep_watched_word(const struct tp_sample *sample,
				       const struct tp_site *site, struct tp_key *key)
{
	u64 low_bits = TP_LOW_BITS_PRESENT;
	u8 reg;

	if (atomic_read(&site->nr_tallies) >= MAX_EARLY_TALLIES)
		return;

	for (reg = 0; reg < TP_NR_REGS; reg++)
		low_bits |= (register_value(sample->regs, reg) & TP_LOW_MASK) << reg * TP_LOW_BITS;
	key->low_bits = low_bits;
	tp_region_find(sample->watched & ~TP_LOW_MASK, &key->region);
}

static void ask_for_advice(u32 index, u8 wants)
{
	struct advice_window *window = raw_cpu_ptr(&advice_window);

	/* A tally that has been judged and has no stop needs all its frames. */
	if (index < TP_NR_MISSES || READ_ONCE(tp_table.tallies[index].named))
		return;

	if (window->samples > ADVICE_WINDOW)
		*window = (struct advice_window) {};
	window->unadvised += tp_wants_advice(wants) ? UNWINDS_PER_UNADVISED : 1;
	if (window->unadvised >= ADVICE_THRESHOLD * UNWINDS_PER_UNADVISED ||
	    raw_cpu_read(tp_counters)[index].samples >= ADVICE_THRESHOLD)
		tp_update_soon();
}

static u32 find_tally(const struct tp_sample *sample, const struct tp_site *site, u8 wants,
		      unsigned long address)
{
	struct tp_key key = { .words = {} };
	bool advised;
	u32 index;

	key.site = site - tp_table.sites;
	key.level = sample->level;
	key.unadvised = tp_wants_advice(wants);
	if (address && (wants & TP_WANTS_REGION))
		tp_region_find(address, &key.region);
	else if (unlikely(wants & TP_WANTS_LOW_BITS) && sample->watched)
		keep_watched_word(sample, site, &key);
	if (sample->stack && (wants & TP_WANTS_CALLERS))
		tp_find_callers(sample, site, &key);
	advised = !key.unadvised;

	index = tp_tally_get(&key);
	if (unlikely(index == TP_MISS_TABLE_FULL)) {
		key.region = (struct tp_region) {};
		memset(key.callers, 0, sizeof(key.callers));
		key.low_bits = 0;
		key.late = false;
		key.unadvised = false;
		advised = !tp_wants_advice(wants);
		index = (key.level ? 0 : READ_ONCE(site->bare)) ?: tp_tally_get(&key);
	}
	if (unlikely(!advised))
		ask_for_advice(index, wants);
	return index;
}

/* Only this CPU writes its counters, and a nested sample has its own. */
static void add(u32 index, u64 weight, u32 latency)
{
	struct tp_counter *counter = raw_cpu_read(tp_counters) + index;

	WRITE_ONCE(counter->samples, counter->samples + 1);
	WRITE_ONCE(counter->weight, counter->weight + weight);
	if (latency)
		WRITE_ONCE(counter->latency, counter->latency + latency);
}

void tp_count_miss(enum tp_miss miss, u64 weight)
{
	if (likely(!READ_ONCE(resetting)))
		add(miss, weight, 0);
}

/* Returns the sample's tally. */
static __always_inline u32 file_at_site(const struct tp_sample *sample, const struct tp_site *site)
{
	/* Pairs with the release in publish_wants(). */
	u8 wants = smp_load_acquire(&site->wants);
	unsigned long address = sample->address;
	u32 index = 0;

	if (!address && (wants & TP_WANTS_RECIPE) && sample->regs)
		address = compute_address(&site->recipe, sample->regs);

	if (!sample->level && !(wants & TP_WANTS_CALLERS) &&
	    !(address && (wants & TP_WANTS_REGION)))
		index = READ_ONCE(site->bare);
	if (!index)
		index = find_tally(sample, site, wants, address);

	if (address >= TASK_SIZE_MAX && (wants & TP_WANTS_LINE) && index >= TP_NR_MISSES &&
	    !tp_is_task_stack(address))
		tp_lines_record(address, READ_ONCE(site->width), index, sample->weight,
				sample->level);
	return index;
}

/*
 * "mov 8(%rax),%rax" is charged once it has run, when its address is gone.  Such
 * loads of pointers are the usual victims of false sharing, so the sample before
 * puts them on record.  Their tally there counts nothing.
 */
static noinline void look_ahead(const struct tp_sample *sample)
{
	const struct tp_site *site;

	if (!sample->regs || sample->address || sample->level)
		return;
	site = tp_site_get(tp_site_key(sample->ip, TP_DELIVERY_AHEAD));
	if (site)
		file_at_site(sample, site);
}

void tp_count_sample(const struct tp_sample *sample)
{
	const struct tp_site *site;

	if (unlikely(READ_ONCE(resetting)))
		return;
	if (unlikely(tp_live_is_analysing()))
		return add(TP_MISS_PROFILER, sample->weight, 0);
	if (unlikely(!tp_is_text_address(sample->ip)))
		return add(TP_MISS_NO_IP, sample->weight, 0);

	site = tp_site_get(tp_site_key(sample->ip, sample->skid));
	if (unlikely(!site))
		return add(TP_MISS_TABLE_FULL, sample->weight, 0);

	raw_cpu_inc(advice_window.samples);
	add(file_at_site(sample, site), sample->weight, sample->level ? sample->latency : 0);
	if (unlikely(READ_ONCE(site->ahead)))
		look_ahead(sample);
}

void tp_count_reset(void)
{
	tp_update_assert_locked();
	WRITE_ONCE(resetting, true);
	/* Handlers run with interrupts off, which makes them RCU readers. */
	synchronize_rcu();

	tp_live_lock();
	tp_table_clear();
	tp_intern_reset();
	tp_lines_reset();
	tp_update_restart();
	tp_live_unlock();

	/* A handler that sees this must see the empty table. */
	smp_store_release(&resetting, false);
}

size_t tp_count_bytes_per_site(void)
{
	return tp_table_bytes_per_site() + tp_intern_bytes_per_site() + tp_update_bytes_per_site();
}

int tp_count_init(unsigned int max_sites)
{
	int err;

	err = tp_table_init(max_sites);
	if (err)
		return err;
	err = tp_intern_init(max_sites);
	if (err)
		goto exit_table;
	err = tp_lines_init();
	if (err)
		goto exit_intern;
	err = tp_update_init();
	if (err)
		goto exit_lines;
	return 0;

exit_lines:
	tp_lines_exit();
exit_intern:
	tp_intern_exit();
exit_table:
	tp_table_exit();
	return err;
}

void tp_count_exit(void)
{
	tp_update_exit();
	tp_lines_exit();
	tp_intern_exit();
	tp_table_exit();
}
