/* SPDX-License-Identifier: GPL-2.0 */
/* Whether something happens more often in one set of runs than in another. */
#ifndef TYPEPROF_USER_ANALYSIS_RATE_H
#define TYPEPROF_USER_ANALYSIS_RATE_H

#include "analysis/report.h"

/* A change of fewer standard errors than this is noise.  A diff makes many comparisons. */
#define TP_NOISE_LIMIT	3
/* Of the t-test on repeated runs, in percent. */
#define TP_CONFIDENCE	99

enum tp_age { TP_OLD, TP_NEW, TP_NR_AGES };

/* What weights are divided by.  Only a profile that lacks its duration goes by runs. */
enum tp_per { TP_PER_RUN, TP_PER_SECOND, TP_PER_OPERATION };

extern const char *const tp_per_names[];

/**
 * struct tp_observation - a type, a member or a conflict in one run
 * @samples: its samples
 * @weight: their weight
 * @length: the seconds or operations that they were taken in, or for a share all weight
 * @period: the mean weight of the run's samples
 */
struct tp_observation {
	u64 samples;
	u64 weight;
	double length;
	double period;
};

/**
 * struct tp_rate - weight per length, on both sides
 * @runs: struct tp_observation, one for each run of the side
 * @mean: of the runs' rates
 * @margin: the largest difference of the means that is noise
 * @is_noise: the difference is no larger
 */
struct tp_rate {
	GArray *runs[TP_NR_AGES];
	double mean[TP_NR_AGES];
	double margin;
	bool is_noise;
};

/* For these, @report is the new side of a diff. */
enum tp_per tp_rates_are_per(struct tp_report *report);
/* "ns" for a timer, else "events". */
const char *tp_weight_unit(const struct tp_report *report);

static inline struct tp_report *tp_side_report(struct tp_report *report, enum tp_age age)
{
	return age == TP_OLD ? report->old : report;
}

/* One without samples yet. */
struct tp_observation tp_observe(const struct tp_report *run, enum tp_per per);

void tp_rate_init(struct tp_rate *rate);
void tp_rate_release(struct tp_rate *rate);
/* Fill in the rest from @rate->runs. */
void tp_rate_compare(struct tp_rate *rate);
/* Whether the runs differ so much among themselves that the means may be the same. */
bool tp_runs_overlap(const struct tp_rate *rate);

#define tp_observation_at(rate, age, i) \
	(&g_array_index((rate)->runs[age], struct tp_observation, i))

static inline double tp_observed_rate(const struct tp_observation *observation)
{
	return observation->length > 0 ? observation->weight / observation->length : 0;
}

static inline double tp_rate_change(const struct tp_rate *rate)
{
	return rate->mean[TP_NEW] - rate->mean[TP_OLD];
}

/* For sorting: those beyond noise first, and the largest change first. */
int tp_rate_order(const struct tp_rate *a, const struct tp_rate *b);

#endif
