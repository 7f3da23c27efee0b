// SPDX-License-Identifier: GPL-2.0
#include "analysis/support.h"

/* In one line, samples that each side needs amid the other's. */
#define MIN_INTERLEAVED		2
/* Or one side alone, as it may have too few for any to fall between them. */
#define MIN_ONE_SIDED		4
/* In a pool, the samples of each side of false sharing that must be in a line with the other's. */
#define MIN_POOLED		4
/* With fewer samples, a victim of false sharing may be rarely used, or written unseen. */
#define MIN_VICTIM_SAMPLES	8
/* A load loses its address if it has so many samples for each one in the line. */
#define LOST_PER_ADDRESS	10
/* How many of the other side's samples to search for a contender, each way. */
#define MAX_SEARCH		16
/* A victim that follows the writer this often needs no other evidence. */
#define PLAIN_SUCCESSIONS	16
/* One that follows it this often need not be seen to stall. */
#define AMPLE_SUCCESSIONS	8
/* A line keeps being lost if this part of its samples are the writer's. */
#define BUSY_WRITER_PART	8
/* A victim is written too if it has this part of the writer's writes. */
#define WRITTEN_PART		4
/* With more written extents, any of them may be the one that takes the line. */
#define MAX_PLAIN_WRITERS	2
/* The victim must then have followed this one so often. */
#define MIN_SUCCESSIONS		5

/* Whether one of @others, from @first to before @end, contends with @sample in its line. */
static bool has_contender(const struct tp_line_sample *sample, const GPtrArray *others, guint first,
			  guint end, u32 line_size)
{
	for (guint i = first; i < end; i++)
		if (tp_can_contend(sample, others->pdata[i]) &&
		    !tp_by_line(sample, others->pdata[i], line_size))
			return true;
	return false;
}

/* Where a sample must have a contender to count. */
enum company { AMID, AFTER, BESIDE, HITM_BESIDE };

static bool is_in_company(const struct tp_line_sample *sample, enum company company, bool before,
			  bool after)
{
	switch (company) {
	case AMID:
		return before && after;
	case AFTER:
		return before;
	default:
		return (before || after) && (company == BESIDE || sample->hitm);
	}
}

static bool in_one_run(const struct tp_line_sample *a, const struct tp_line_sample *b, u32 line_size)
{
	return a->cpu == b->cpu && a->task == b->task && !tp_by_line(a, b, line_size);
}

/* The first and the last of each run by one thread, so that no burst can hide a contender. */
static GPtrArray *ends_of_runs(const GPtrArray *samples, u32 line_size)
{
	GPtrArray *ends = g_ptr_array_new();

	for (guint i = 0; i < samples->len; i++)
		if (!i || i + 1 == samples->len ||
		    !in_one_run(samples->pdata[i - 1], samples->pdata[i], line_size) ||
		    !in_one_run(samples->pdata[i], samples->pdata[i + 1], line_size))
			g_ptr_array_add(ends, samples->pdata[i]);
	return ends;
}

static struct tp_support count_in_company(const GPtrArray *samples, const GPtrArray *all_others,
					  enum company company, u32 line_size)
{
	g_autoptr(GPtrArray) others = ends_of_runs(all_others, line_size);
	const struct tp_line_sample *sample;
	struct tp_support support = {};
	guint next = 0;

	tp_for_each(sample, samples) {
		bool before, after;

		while (next < others->len &&
		       tp_by_line_and_time(others->pdata[next], sample, line_size) < 0)
			next++;
		before = has_contender(sample, others, next - MIN(next, MAX_SEARCH), next, line_size);
		after = has_contender(sample, others, next, MIN(next + MAX_SEARCH, others->len),
				      line_size);
		if (!is_in_company(sample, company, before, after))
			continue;
		support.samples++;
		support.weight += sample->weight;
	}
	return support;
}

/* What shows that two kinds of access alternate in one line, or nothing if it is too little. */
static struct tp_support interleaving(const GPtrArray *a, const GPtrArray *b, u32 line_size)
{
	const GPtrArray *rarer = a->len <= b->len ? a : b, *commoner = rarer == a ? b : a;
	struct tp_support support = count_in_company(rarer, commoner, AMID, line_size);

	if (support.samples >= MIN_ONE_SIDED ||
	    (support.samples >= MIN_INTERLEAVED &&
	     count_in_company(commoner, rarer, AMID, line_size).samples >= MIN_INTERLEAVED))
		return support;
	return (struct tp_support) {};
}

/*
 * A load that overwrites its base has lost its address by the time that it stalls.  Its many
 * samples then show the cost, and one that has the address shows the line.
 */
static bool loses_address(const struct tp_case *line, const struct tp_extent *victim)
{
	const struct tp_line_sample *sample;

	tp_for_each(sample, victim->all)
		if (!sample->writes &&
		    tp_stalled_samples(line->stalls, sample) >= LOST_PER_ADDRESS * victim->all->len)
			return true;
	return false;
}

static bool is_too_rare(const struct tp_case *line, const struct tp_extent *victim)
{
	return victim->all->len < MIN_VICTIM_SAMPLES && !loses_address(line, victim);
}

/* What shows that they meet in the objects of a pool, of which each has but few samples. */
static struct tp_support meetings(const struct tp_case *line, const struct tp_extent *writer,
				  const struct tp_extent *other)
{
	const struct tp_concurrent *pool = line->concurrent;
	u32 line_size = pool->line_size;
	struct tp_support writes = count_in_company(writer->writes, other->all, BESIDE, line_size);
	struct tp_support uses = count_in_company(other->all, writer->writes, BESIDE, line_size);

	if (writer != other &&
	    (writes.samples < MIN_POOLED ||
	     uses.samples < (loses_address(line, other) ? 1 : MIN_POOLED)))
		return (struct tp_support) {};
	/* Writes that no other thread's use came before may be the objects being set up. */
	if (!count_in_company(writer->writes, pool->samples, AFTER, line_size).samples)
		return (struct tp_support) {};
	return writes.samples <= uses.samples ? writes : uses;
}

/* Whether @sample is at @samples[*next], which then moves on. */
static bool take(const GPtrArray *samples, guint *next, const struct tp_line_sample *sample)
{
	bool taken = *next < samples->len && samples->pdata[*next] == sample;

	*next += taken;
	return taken;
}

/* How often the first write of a CPU's run was @writer's, and the sample after the run @other's. */
static guint count_successions(const struct tp_concurrent *concurrent,
			       const struct tp_extent *writer, const struct tp_extent *other)
{
	const struct tp_line_sample *sample, *last = NULL, *first_write = NULL;
	guint next_write = 0, next_use = 0, count = 0;
	bool by_writer = false;

	tp_for_each(sample, concurrent->samples) {
		bool writes = take(writer->writes, &next_write, sample);
		bool uses = take(other->all, &next_use, sample);

		if (last && tp_by_line(last, sample, concurrent->line_size)) {
			first_write = NULL;
		} else if (last && last->cpu != sample->cpu) {
			count += first_write && by_writer && uses && tp_can_contend(first_write, sample);
			first_write = NULL;
		}
		if (!first_write && sample->writes) {
			first_write = sample;
			by_writer = writes;
		}
		last = sample;
	}
	return count;
}

static u64 contended_writes(const struct tp_extent *writer, const struct tp_extent *other,
			    u32 line_size)
{
	return count_in_company(writer->writes, other->all, BESIDE, line_size).samples;
}

/* Whether traps keep catching writes to @extent, which another thread uses or writes too. */
static bool is_trapped_in_company(const struct tp_extent *extent, u32 line_size)
{
	return tp_is_often_trapped(extent) &&
	       (count_in_company(extent->traps, extent->all, BESIDE, line_size).samples ||
		count_in_company(extent->traps, extent->traps, BESIDE, line_size).samples);
}

static bool has_many_writers(const struct tp_case *line)
{
	const struct tp_extent *extent;
	guint writers = 0;

	tp_for_each(extent, line->extents)
		writers += tp_is_written(extent);
	return writers > MAX_PLAIN_WRITERS;
}

static bool may_have_stalled(const struct tp_case *line, const struct tp_extent *victim)
{
	const struct tp_line_sample *sample;

	tp_for_each(sample, victim->all)
		if (sample->hitm || tp_may_have_stalled(line->stalls, sample))
			return true;
	return false;
}

/* The writes of @writer do not count, since a locked one is slow without a miss. */
static bool has_stall(const struct tp_case *line, const struct tp_extent *writer)
{
	const struct tp_line_sample *sample;
	const struct tp_extent *extent;

	tp_for_each(extent, line->extents)
		tp_for_each(sample, extent->all)
			if (!(extent == writer && sample->writes) &&
			    tp_stalled_samples(line->stalls, sample))
				return true;
	return false;
}

/*
 * Only the first write takes a line, and only the first access after it misses.  That two
 * members of a line are used at the same time does not make them those two.
 */
static bool causes_misses(const struct tp_case *line, const struct tp_extent *writer,
			  const struct tp_extent *victim)
{
	guint successions = count_successions(line->concurrent, writer, victim);
	u32 size = line->concurrent->line_size;

	/* Whoever builds an object writes all of it, so there the order of samples proves nothing. */
	if (successions >= PLAIN_SUCCESSIONS && !line->concurrent->rebuilt)
		return true;
	if (is_too_rare(line, victim))
		return false;
	/* Bytes that other threads write would miss in any layout. */
	if (is_trapped_in_company(victim, size) ||
	    WRITTEN_PART * contended_writes(victim, victim, size) >=
	    contended_writes(writer, victim, size))
		return false;
	if (has_many_writers(line))
		return successions >= MIN_SUCCESSIONS && may_have_stalled(line, victim);
	if (successions >= AMPLE_SUCCESSIONS || may_have_stalled(line, victim))
		return true;
	/* Someone must miss in a line that keeps being lost, and nothing else is seen to. */
	return BUSY_WRITER_PART * writer->writes->len >= line->concurrent->samples->len &&
	       !has_stall(line, writer);
}

static struct tp_support sampled_support(const struct tp_case *line, const struct tp_extent *writer,
					 const struct tp_extent *other)
{
	u32 size = line->concurrent->line_size;
	struct tp_support support = {};

	if (!writer->writes->len)
		return support;
	if (line->concurrent->evidence == TP_BY_LINE)
		support = interleaving(writer->writes, other->all, size);
	else if (line->concurrent->evidence == TP_BY_TYPE)
		support = meetings(line, writer, other);
	if (support.samples && (writer == other || causes_misses(line, writer, other)))
		return support;

	/* Bytes that another thread writes need no neighbour to explain a modified line. */
	if (writer != other && contended_writes(other, other, size))
		return (struct tp_support) {};
	return count_in_company(other->all, writer->writes, HITM_BESIDE, size);
}

/* A trap says who writes, but not how often.  The victim's samples must show the cost. */
static struct tp_support trapped_support(const struct tp_case *line, const struct tp_extent *writer,
					 const struct tp_extent *other)
{
	u32 size = line->concurrent->line_size;
	struct tp_support uses = count_in_company(other->all, writer->traps, BESIDE, size);

	if (writer == other) {
		uses.trapped = count_in_company(writer->traps, writer->traps, BESIDE, size).samples;
		return uses;
	}
	if (uses.samples < MIN_ONE_SIDED || is_too_rare(line, other) || has_many_writers(line) ||
	    is_trapped_in_company(other, size) || contended_writes(other, other, size) ||
	    !may_have_stalled(line, other))
		return (struct tp_support) {};
	return uses;
}

struct tp_support tp_find_support(const struct tp_case *line, const struct tp_extent *writer,
				  const struct tp_extent *other)
{
	struct tp_support sampled = sampled_support(line, writer, other), trapped;

	if (!tp_is_often_trapped(writer) || (sampled.samples && writer == other))
		return sampled;
	/* Or a conflict would shrink in just those runs that sample a few of its writes. */
	trapped = trapped_support(line, writer, other);
	return sampled.samples > trapped.samples ? sampled : trapped;
}
