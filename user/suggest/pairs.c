// SPDX-License-Identifier: GPL-2.0
/*
 * Only the first access to a stolen line misses, so samples understate who
 * suffers.  Move the measured victim away, and the next one inherits its misses.
 */
#include "suggest/pairs.h"

/* What a likely victim costs, as a part of the average victim of the same writer. */
#define SAMPLED_VICTIM		0.5
#define UNSAMPLED_VICTIM	0.25
/* Likewise for parting a writer from what its own functions use: two lines then bounce. */
#define COMPANION		0.25
/* A new neighbour that is probably harmless only breaks ties. */
#define DOUBTFUL		0.004
/* Fewer samples of conflicts than this count for less than 1, so that a few move nothing. */
#define FULL_EVIDENCE		150

/* Every function that uses @use dirties the line of @writer anyway. */
static bool travels_with(const struct tp_member_use *use, const struct tp_member_use *writer)
{
	u32 functions = g_hash_table_size(use->functions);

	if (g_hash_table_size(use->cpus) && g_hash_table_size(writer->cpus) &&
	    !tp_count_common(use->cpus, writer->cpus))
		return false;
	return functions && tp_count_common(use->functions, writer->writers) == functions;
}

static bool may_be_written(const struct tp_member_use *use)
{
	return use->written || g_hash_table_size(use->writers);
}

/* Only the thread that writes @writer uses @use, so neither takes the line from the other. */
static bool is_allied(const struct tp_member_use *use, const struct tp_member_use *writer)
{
	u32 functions = g_hash_table_size(use->functions);

	return functions && tp_count_common(use->functions, writer->allies) == functions;
}

/* Whether @other is likely to miss in a line with @writer, measured or not. */
static bool would_suffer(const struct tp_member_use *other, const struct tp_member_use *writer)
{
	return may_be_written(writer) && !writer->rare && !other->rare &&
	       !travels_with(other, writer) && !travels_with(writer, other) &&
	       !is_allied(other, writer) && !is_allied(writer, other);
}

/**
 * struct role - a use's part in the measured conflicts
 * @involved: it is on either side of one
 * @caused: the share of them all that its writes cause
 * @victims: how many uses in its line suffer from those, measured or likely
 */
struct role {
	bool involved;
	double caused;
	u32 victims;
};

/*
 * A function that reads @use and then writes beside it takes the line twice, and may lose
 * it in between.  So what is mostly read is no company for a writer, even in its function.
 */
static bool is_read_ahead(const struct tp_member_use *use)
{
	return use->sampled && !use->written && !use->rare;
}

/* Add what the writes of @w do to @u, if no conflict between them was measured. */
static void add_unmeasured(struct tp_pair_cost *pair, const struct tp_usage *usage,
			   const struct role *roles, u32 w, u32 u)
{
	const struct tp_member_use *writer = tp_use_at(usage, w), *use = tp_use_at(usage, u);
	double average = roles[w].caused / MAX(roles[w].victims, 1);
	bool suffers = would_suffer(use, writer);

	if (!may_be_written(writer))
		return;
	if (!tp_together_now(usage, w, u)) {
		pair->forbidden |= suffers && (writer->written || roles[u].involved);
		pair->forbidden |= roles[w].caused && is_read_ahead(use);
		pair->cost += DOUBTFUL;
	} else if (suffers) {
		pair->cost += average * (use->sampled ? SAMPLED_VICTIM : UNSAMPLED_VICTIM);
	} else if (use->sampled && !use->rare && !is_allied(use, writer)) {
		pair->cost -= average * COMPANION;
	}
}

static void add_measured(struct tp_pair_cost *costs, struct role *roles,
			 const struct tp_usage *usage)
{
	u32 nr = usage->uses->len;
	double total = 0;

	for (u32 i = 0; i < usage->conflicts->len; i++)
		total += MAX(tp_conflict_at(usage, i)->weight, 1);
	total *= MAX(tp_ratio(FULL_EVIDENCE, tp_conflict_samples(usage)), 1);
	for (u32 i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);
		double share = MAX(pair->weight, 1) / total;
		struct tp_pair_cost cost = {
			.cost = share / (tp_together_now(usage, pair->writer, pair->other) ?: 1),
			.measured = true,
		};

		costs[pair->writer * nr + pair->other] = cost;
		costs[pair->other * nr + pair->writer] = cost;
		roles[pair->writer].involved = true;
		roles[pair->other].involved = true;
		roles[pair->writer].caused += share;
	}
}

struct tp_pair_cost *tp_pair_costs(const struct tp_usage *usage)
{
	u32 nr = usage->uses->len;
	struct tp_pair_cost *costs = g_new0(struct tp_pair_cost, (size_t)nr * nr);
	g_autofree struct role *roles = g_new0(struct role, nr);

	add_measured(costs, roles, usage);
	for (u32 w = 0; w < nr; w++)
		for (u32 u = 0; u < nr && roles[w].caused; u++)
			roles[w].victims += costs[w * nr + u].measured ||
					    (u != w && tp_together_now(usage, w, u) &&
					     would_suffer(tp_use_at(usage, u), tp_use_at(usage, w)));
	for (u32 a = 0; a < nr; a++) {
		for (u32 b = 0; b < a; b++) {
			struct tp_pair_cost *pair = &costs[a * nr + b];

			if (pair->measured)
				continue;
			add_unmeasured(pair, usage, roles, a, b);
			add_unmeasured(pair, usage, roles, b, a);
			costs[b * nr + a] = *pair;
		}
	}
	return costs;
}
