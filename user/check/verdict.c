// SPDX-License-Identifier: GPL-2.0
/* Whether a profile of the workload says what is known to be so. */
#include "check/check.h"

/* The struct takes over 1% of the kernel's samples, so this many must find it. */
#define ENOUGH_SAMPLES	1000
#define MIN_FOUND	3
/* Of fewer samples than this, a share means nothing. */
#define MIN_FOR_SHARE	20
/* Hardware misplaces a few samples, and the tool makes a few on other files. */
#define TOLERANCE	0.1

/**
 * struct evidence - sums over a profile
 * @kernel: samples of the workload's kernel code
 * @found: those in the data that it is known to use
 * @writes: those of them that write
 * @impossible: those of instructions that cannot cause the event
 * @addressed: samples of that data that have an address
 * @misplaced: those whose address is not in their member
 * @two_cpus: samples came from more than one, without which no address is on record
 */
struct evidence {
	u64 kernel;
	u64 found;
	u64 writes;
	u64 impossible;
	u64 addressed;
	u64 misplaced;
	bool two_cpus;
};

static bool is_any_of(const char *text, const char *const *list)
{
	return g_strv_contains(list, text ?: "");
}

#define IS(text, ...)	is_any_of(text, (const char *const []) { __VA_ARGS__, NULL })

static bool is_known_data(const struct tp_member *member, const char *event)
{
	if (!member->type)
		return false;
	/* With lockdep a lock is large enough to be an object, and so goes by its type. */
	if (g_str_has_prefix(event ?: "", "watch:"))
		return IS(member->type->name, "var " TP_WATCHED, TP_WATCHED_TYPE);
	return IS(member->type->name, TP_FOUGHT_OVER);
}

static bool can_cause(const char *event, const char *access)
{
	if (IS(event, "mem-stores"))
		return !IS(access, "read");
	return !IS(event, "mem-loads", "l1d-miss", "llc-miss") || !IS(access, "write");
}

static void add_member(struct evidence *sums, const struct tp_member *member, const char *event)
{
	const struct tp_cpu_counts *cpus = (void *)member->cpus->data;
	const struct tp_site *site;

	if (IS(member->name, "discarded", "user", "idle", "guest", "irqs-off", "profiler") &&
	    !member->type)
		return;
	sums->kernel += member->counts.samples;
	if (!member->type && IS(member->name, "no-access") && !IS(event, "cpu-clock", "cycles"))
		sums->impossible += member->counts.samples;
	tp_for_each(site, member->sites)
		if (member->type && !can_cause(event, site->access))
			sums->impossible += site->counts.samples;

	if (!is_known_data(member, event))
		return;
	sums->found += member->counts.samples;
	sums->writes += member->counts.writes;
	for (guint i = 1; i < member->cpus->len; i++)
		sums->two_cpus |= cpus[i].cpu != cpus[0].cpu;
}

/* A struct file starts a cache line, so an address tells the member without the code. */
static void add_addresses(struct evidence *sums, const GArray *samples, const char *event)
{
	for (guint i = 0; i < samples->len; i++) {
		const struct tp_line_sample *sample = &g_array_index(samples, typeof(*sample), i);
		const struct tp_member *member = sample->member;

		if (!is_known_data(member, event))
			continue;
		sums->addressed++;
		sums->misplaced += IS(member->type->name, TP_FOUGHT_OVER) &&
				   (sample->offset - member->offset) % TP_CACHE_LINE >= member->size;
	}
}

static struct evidence gather(const struct tp_profile *profile, const char *event)
{
	const struct tp_recording *recording;
	const struct tp_member *member;
	const struct tp_type *type;
	struct evidence sums = {};

	tp_for_each(member, profile->reasons)
		add_member(&sums, member, event);
	tp_for_each(type, profile->types)
		tp_for_each(member, type->members)
			add_member(&sums, member, event);
	tp_for_each(recording, profile->recordings)
		add_addresses(&sums, recording->line_samples, event);
	return sums;
}

static bool exceeds_tolerance(u64 part, u64 whole)
{
	return whole >= MIN_FOR_SHARE && tp_ratio(part, whole) > TOLERANCE;
}

/* NULL, or what contradicts the workload or the module's own claims. */
static char *find_fault(const struct tp_profile *profile, const struct evidence *sums)
{
	const char *provides = tp_profile_status(profile, "provides") ?: "";

	if (IS(tp_profile_status(profile, "source"), "watchpoint"))
		return sums->writes == TP_WATCHED_WRITES ? NULL :
		       g_strdup_printf("%llu writes to " TP_WATCHED " were counted, but %d made",
				       sums->writes, TP_WATCHED_WRITES);
	if (IS(tp_profile_status(profile, "exact"), "yes") &&
	    exceeds_tolerance(sums->impossible, sums->kernel))
		return g_strdup_printf("%.0f%% of the kernel's samples name an instruction that cannot cause this event",
				       tp_percent(sums->impossible, sums->kernel));
	if (exceeds_tolerance(sums->misplaced, sums->addressed))
		return g_strdup_printf("%.0f%% of the addresses are not in the member that their sample names",
				       tp_percent(sums->misplaced, sums->addressed));
	if (strstr(provides, "address") && sums->two_cpus && sums->found >= MIN_FOR_SHARE &&
	    !sums->addressed)
		return g_strdup("this event should record addresses, but has none");
	return NULL;
}

/* NULL, or why the workload's data may rightly have no samples. */
static const char *excuse(const char *event, const struct evidence *sums, bool two_cores)
{
	if (IS(event, "llc-miss"))
		return "the workload's kernel data stays in the last-level cache";
	if (IS(event, "l1d-miss") && !two_cores)
		return "on one core the workload's kernel data stays in the L1 cache";
	return sums->kernel < ENOUGH_SAMPLES ? "too few samples are in the kernel to tell" : NULL;
}

struct tp_verdict tp_verdict_of(const struct tp_profile *profile, bool two_cores)
{
	const char *event = tp_profile_status(profile, "event");
	const char *discarded = tp_profile_status(profile, "discarded") ?: "0";
	struct evidence sums = gather(profile, event);
	struct tp_verdict verdict = {
		.samples = profile->total.samples - MIN(strtoull(discarded, NULL, 10),
							profile->total.samples),
		.address = sums.addressed ? "yes" :
			   sums.two_cpus && sums.found >= MIN_FOR_SHARE ? "no" : "-",
	};

	if (verdict.samples)
		verdict.why = find_fault(profile, &sums);
	else
		verdict.why = g_strdup(tp_profile_status(profile, "problem") ?: "no samples");
	if (!verdict.why && sums.found >= MIN_FOUND)
		return verdict;

	verdict.outcome = TP_WRONG;
	if (verdict.why)
		return verdict;
	verdict.why = g_strdup(excuse(event, &sums, two_cores));
	if (verdict.why)
		verdict.outcome = TP_UNKNOWN;
	else
		verdict.why = g_strdup_printf("%llu of %llu samples in the kernel name " TP_FOUGHT_OVER ", which the workload keeps using",
					      sums.found, sums.kernel);
	return verdict;
}
