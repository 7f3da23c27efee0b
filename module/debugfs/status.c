// SPDX-License-Identifier: GPL-2.0
/* The "status" file: what is being sampled, and how far things are. */
#include <linux/slab.h>
#include <linux/string_helpers.h>
#include <linux/utsname.h>

#include "count/detail.h"
#include "debugfs/files.h"
#include "live/memory.h"

struct printer {
	struct seq_file *seq;
	tp_put_fn *put;
	struct tp_sampler_status sampler;
	char value[PAGE_SIZE];
};

static const char * const mechanism_names[] = {
	[TP_MECHANISM_TIMER]		= "timer",
	[TP_MECHANISM_NMI]		= "nmi",
	[TP_MECHANISM_PMU]		= "pmu",
	[TP_MECHANISM_PEBS]		= "pebs",
	[TP_MECHANISM_IBS]		= "ibs",
	[TP_MECHANISM_WATCHPOINT]	= "watchpoint",
};

static __printf(3, 4) void putf(struct printer *out, const char *key, const char *fmt, ...)
{
	va_list args;

	va_start(args, fmt);
	vsnprintf(out->value, sizeof(out->value), fmt, args);
	va_end(args);
	out->put(out->seq, key, out->value);
}

static void put_provides(struct printer *out, u32 provides)
{
	putf(out, "provides", "instruction%s%s%s%s", provides & TP_HAS_ADDRESS ? " address" : "",
	     provides & TP_HAS_SOURCE ? " source" : "", provides & TP_HAS_LATENCY ? " latency" : "",
	     provides & TP_HAS_REGISTERS ? " registers" : "");
}

static void put_event(struct printer *out)
{
	const struct tp_sampler_status *sampler = &out->sampler;
	const struct tp_event *event = &sampler->config.event;
	const struct tp_quality *quality = &sampler->quality;
	enum tp_mechanism mechanism = quality->mechanism;
	bool exact = mechanism == TP_MECHANISM_PEBS || mechanism == TP_MECHANISM_IBS ||
		     (mechanism == TP_MECHANISM_WATCHPOINT && sampler->turns == 1);

	if (tp_event_is_choice(event->kind))
		putf(out, "event", "%s", tp_event_kind_name(sampler->kind));
	else if (event->kind == TP_EVENT_WATCH && !*event->symbol && !event->is_object)
		/* A saved profile must give away no address. */
		putf(out, "event", "watch:ADDRESS/%u%s", event->length,
		     event->only_writes ? ":w" : "");
	else
		putf(out, "event", "%s", event->name);
	putf(out, "source", "%s", mechanism_names[mechanism]);
	putf(out, "exact", "%s", str_yes_no(exact));
	if (quality->why_inexact)
		putf(out, "why-inexact", "%s", quality->why_inexact);
	put_provides(out, quality->provides);

	if (sampler->kind == TP_EVENT_WATCH) {
		putf(out, "period", "%llu", sampler->period ?: 1);
		putf(out, "scale", "%u", sampler->turns);
	} else {
		putf(out, quality->freq ? "freq" : "period", "%llu",
		     quality->freq ?: sampler->period);
	}
}

static void put_filters(struct printer *out)
{
	const struct tp_config *config = &out->sampler.config;

	if (!cpumask_empty(&config->cpus))
		putf(out, "cpus", "%*pbl", cpumask_pr_args(&config->cpus));
	if (config->pid)
		putf(out, "pid", "%d", config->pid);
	if (config->ancestor)
		putf(out, "children-of", "%d", config->ancestor);
	if (*config->cgroup)
		putf(out, "cgroup", "%s", config->cgroup);
}

static void put_details(struct printer *out)
{
	static const char * const keys[TP_NR_DETAILS] = {
		[TP_DETAIL_PATH]	= "paths-lost",
		[TP_DETAIL_PROCESS]	= "processes-lost",
		[TP_DETAIL_OBJECT]	= "objects-lost",
	};
	unsigned int kind;

	for (kind = 0; kind < TP_NR_DETAILS; kind++)
		if (out->sampler.config.details & BIT(kind))
			putf(out, keys[kind], "%llu", tp_details_lost(kind));
}

static void put_yield(struct printer *out)
{
	struct tp_totals totals;
	const char *problem;
	unsigned int cpu;
	u64 discarded = 0;

	for_each_possible_cpu(cpu)
		discarded += READ_ONCE(per_cpu(tp_totals.counters, cpu)[TP_REASON_DISCARDED].samples);
	totals = tp_table_totals();
	putf(out, "throttled", "%llu", totals.throttles);
	putf(out, "discarded", "%llu", discarded);
	problem = tp_sampler_problem(&out->sampler, totals.samples, discarded);
	if (problem)
		putf(out, "problem", "%s", problem);
}

static void put_analysis(struct printer *out)
{
	const struct tp_image *image;

	rcu_read_lock();
	image = tp_image_pending();
	if (image)
		putf(out, "analysis", "%u%% of %s", READ_ONCE(image->percent),
		     image->identity.name);
	else
		putf(out, "analysis", "complete");
	rcu_read_unlock();
}

u64 tp_show_status(struct seq_file *seq, tp_put_fn *put)
{
	struct printer *out = kvmalloc(sizeof(*out), GFP_KERNEL);
	u64 recording;

	if (!out)
		return 0;
	out->seq = seq;
	out->put = put;
	tp_sampler_get_status(&out->sampler);
	recording = out->sampler.recording;

	putf(out, "version", TYPEPROF_VERSION);
	putf(out, "kernel", "%s", init_utsname()->release);
	putf(out, "enable", "%d", out->sampler.config.enable);
	put_event(out);
	put_filters(out);
	putf(out, "resets", "%llu", recording);
	putf(out, "duration-ms", "%lld", ktime_to_ms(out->sampler.duration));
	put_yield(out);
	put_details(out);
	put_analysis(out);
	putf(out, "sites", "%u", tp_nr_sites());
	putf(out, "tallies", "%u", tp_nr_buckets() - TP_FIRST_BUCKET);
	putf(out, "max-sites", "%u", tp_table.max_sites);
	if (!tp_table_takes_evidence(true))
		putf(out, "crowded", "yes");
	putf(out, "memory-bytes", "%zu", tp_memory_in_use());
	kvfree(out);
	return recording;
}

static void put_line(struct seq_file *seq, const char *key, const char *value)
{
	seq_printf(seq, "%s: %s\n", key, value);
}

static int status_show(struct seq_file *seq, void *unused)
{
	/* First, so that a module that any of these samples is in shows as pending. */
	u64 counted = tp_table_recording(), described;
	struct tp_totals totals = tp_table_totals();
	pid_t recorder = tp_sampler_recorder();

	if (!tp_table_is(counted))
		counted = 0;
	described = tp_show_status(seq, put_line);
	if (!described)
		return -ENOMEM;

	/* A reset has overtaken this read. */
	if (counted != described)
		totals = (struct tp_totals) {};
	if (recorder >= 0)
		seq_printf(seq, "recorder: %d\n", recorder);
	seq_printf(seq, "samples: %llu\nweight: %llu\n", totals.samples, totals.weight);
	return 0;
}

/*
 * O_EXCL makes the caller the recorder until the file is closed, which its death does
 * too.  That takes neither a write nor an ioctl, so lockdown allows it.
 */
static int status_open(struct inode *inode, struct file *file)
{
	bool claims = file->f_flags & O_EXCL;
	int err;

	err = tp_files_check_open() ?: single_open(file, status_show, claims ? file : NULL);
	if (err || !claims)
		return err;

	err = tp_sampler_claim();
	if (err)
		single_release(inode, file);
	return err;
}

static int status_release(struct inode *inode, struct file *file)
{
	const struct seq_file *seq = file->private_data;

	if (seq->private)
		tp_sampler_release();
	return single_release(inode, file);
}

const struct file_operations tp_status_fops = {
	.owner = THIS_MODULE,
	.open = status_open,
	.read = seq_read,
	.llseek = seq_lseek,
	.release = status_release,
};
