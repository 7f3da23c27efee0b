// SPDX-License-Identifier: GPL-2.0
/*
 * Whether an address may be watched can be told only in process context.  That is woken
 * seldom, as its scheduling would otherwise be the most contended thing in the profile.
 */
#include <linux/hash.h>
#include <linux/sched/clock.h>
#include <linux/workqueue.h>

#include "count/lines.h"
#include "live/memory.h"
#include "sample/suspects.h"
#include "sample/watch.h"

#define INTERVAL	HZ
/* Of each CPU's samples in that time, the latest so many are looked at. */
#define MAX_NEW_SAMPLES	1024
#define TALLY_BITS	12
/* A line needs so many samples on the CPU that it was first seen on, and on others. */
#define MIN_SAMPLES	3

struct tally {
	unsigned long line;
	u32 first_cpu;
	u8 on_first;
	u8 on_others;
};

/**
 * struct suspects - all of it belongs to @work
 * @work: looks at the new samples
 * @since: the time of those that it saw last
 * @nr: how many lines are listed
 * @replaced: how many made room, each in its turn, when the list was full
 * @tallies: by a hash of the line
 * @stacks: of the threads that were sampled
 * @lines: the list, which the CPUs' timers read meanwhile
 */
static struct suspects {
	struct delayed_work work;
	u64 since;
	unsigned int nr;
	unsigned int replaced;
	struct tally tallies[1 << TALLY_BITS];
	DECLARE_BITMAP(stacks, 1 << TP_THREAD_BITS);
	unsigned long lines[TP_MAX_SUSPECTS] ____cacheline_aligned;
} *suspects __read_mostly;

unsigned long tp_suspect(unsigned int index)
{
	return index < TP_MAX_SUSPECTS ? READ_ONCE(suspects->lines[index]) : 0;
}

static void list_line(unsigned long line)
{
	unsigned int i;

	for (i = 0; i < suspects->nr; i++)
		if (suspects->lines[i] == line)
			return;
	if (tp_is_on_stack(suspects->stacks, line) || !tp_may_trap(line, L1_CACHE_BYTES))
		return;
	i = suspects->nr < TP_MAX_SUSPECTS ? suspects->nr++ : suspects->replaced++ % TP_MAX_SUSPECTS;
	WRITE_ONCE(suspects->lines[i], line);
}

/*
 * A profile leaves stacks out, so traps there are wasted.  Worse, QEMU's emulator loses an
 * interrupt whose frame is written to a watched word, and that CPU then takes no more.
 */
static void note_thread(u32 stack)
{
	unsigned long *lines = suspects->lines;
	unsigned int i;

	if (!stack || __test_and_set_bit(stack, suspects->stacks))
		return;
	for (i = suspects->nr; i--;) {
		if (!tp_is_on_stack(suspects->stacks, lines[i]))
			continue;
		suspects->nr--;
		WRITE_ONCE(lines[i], lines[suspects->nr]);
		WRITE_ONCE(lines[suspects->nr], 0);
	}
}

static void note_sample(unsigned int cpu, unsigned long address)
{
	unsigned long line = ALIGN_DOWN(address, L1_CACHE_BYTES);
	struct tally *tally = &suspects->tallies[hash_long(line, TALLY_BITS)];
	u8 *count;

	/* Other lines wear a tally down before one takes its place. */
	if (tally->line != line && tally->on_first) {
		tally->on_first--;
		return;
	}
	if (tally->line != line)
		*tally = (struct tally) { .line = line, .first_cpu = cpu };

	count = cpu == tally->first_cpu ? &tally->on_first : &tally->on_others;
	*count += *count < MIN_SAMPLES;
	if (tally->on_first == MIN_SAMPLES && tally->on_others == MIN_SAMPLES) {
		list_line(line);
		*tally = (struct tally) {};
	}
}

/* An ordinary worker would hardly run beside the hundreds of threads that are of interest. */
static void look_later(void)
{
	queue_delayed_work(system_highpri_wq, &suspects->work, INTERVAL);
}

static void look_at_samples(struct work_struct *work)
{
	u64 since = suspects->since;
	struct tp_line_sample sample;
	unsigned int cpu, nr;

	suspects->since = local_clock();
	for_each_possible_cpu(cpu) {
		struct tp_lines_cursor cursor = tp_lines_newest(cpu, TP_RING_SAMPLES);

		for (nr = 0; nr < MAX_NEW_SAMPLES && tp_lines_next(&cursor, &sample) &&
		     sample.time > since; nr++) {
			note_thread(sample.thread);
			if (sample.time <= suspects->since)
				note_sample(cpu, sample.address);
		}
		cond_resched();
	}
	look_later();
}

int tp_suspects_start(void)
{
	suspects = tp_alloc(sizeof(*suspects));
	if (!suspects)
		return -ENOMEM;
	INIT_DELAYED_WORK(&suspects->work, look_at_samples);
	suspects->since = local_clock();
	look_later();
	return 0;
}

void tp_suspects_stop(void)
{
	cancel_delayed_work_sync(&suspects->work);
	tp_free(suspects);
}
