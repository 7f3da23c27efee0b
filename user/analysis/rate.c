// SPDX-License-Identifier: GPL-2.0
/*
 * Two things vary by chance: which accesses are sampled, and the workload from run to
 * run.  The first follows from the number of samples, and the second shows only in
 * repeated runs.  A change must stand out from both.
 */
#include <math.h>

#include "analysis/rate.h"

/* Outside this range a duration is a mistake, and rates would not stay finite. */
#define MIN_SECONDS	1e-3
#define MAX_SECONDS	1e12

const char *const tp_per_names[] = {
	[TP_PER_RUN]		= "run",
	[TP_PER_SECOND]		= "second",
	[TP_PER_OPERATION]	= "operation",
};

static double seconds_of(const struct tp_report *run)
{
	return tp_status_sum(run->profile, "duration-ms") / 1000;
}

enum tp_per tp_rates_are_per(struct tp_report *report)
{
	if (tp_report_run(report, 0)->operations)
		return TP_PER_OPERATION;
	for (enum tp_age age = 0; age < TP_NR_AGES; age++) {
		struct tp_report *side = tp_side_report(report, age);

		for (guint i = 0; i < tp_report_nr_runs(side); i++) {
			double seconds = seconds_of(tp_report_run(side, i));

			if (!(seconds >= MIN_SECONDS && seconds <= MAX_SECONDS))
				return TP_PER_RUN;
		}
	}
	return TP_PER_SECOND;
}

const char *tp_weight_unit(const struct tp_report *report)
{
	const char *event = tp_profile_status(report->profile, "event") ?: "";

	return tp_event_is_clock(event) ? "ns" : "events";
}

struct tp_observation tp_observe(const struct tp_report *run, enum tp_per per)
{
	const struct tp_counts *total = &run->profile->total;

	return (struct tp_observation) {
		.length = per == TP_PER_OPERATION ? run->operations :
			  per == TP_PER_SECOND ? seconds_of(run) : 1,
		.period = tp_ratio(total->weight, total->samples),
	};
}

void tp_rate_init(struct tp_rate *rate)
{
	*rate = (struct tp_rate) {};
	for (enum tp_age age = 0; age < TP_NR_AGES; age++)
		rate->runs[age] = g_array_new(false, false, sizeof(struct tp_observation));
}

void tp_rate_release(struct tp_rate *rate)
{
	for (enum tp_age age = 0; age < TP_NR_AGES; age++)
		g_array_unref(rate->runs[age]);
}

static double mean_of(const struct tp_rate *rate, enum tp_age age)
{
	double sum = 0;

	for (guint i = 0; i < rate->runs[age]->len; i++)
		sum += tp_observed_rate(tp_observation_at(rate, age, i));
	return sum / rate->runs[age]->len;
}

/*
 * Samples arrive at random, so n of them vary by sqrt(n).  A run that missed something
 * has no variance of its own to show for it, and gets that of the rate of all runs.
 */
static double sampling_margin(const struct tp_rate *rate)
{
	double own = 0, per_unit = 0, weight = 0, length = 0;

	for (enum tp_age age = 0; age < TP_NR_AGES; age++) {
		double squared_runs = pow(rate->runs[age]->len, 2);

		for (guint i = 0; i < rate->runs[age]->len; i++) {
			const struct tp_observation *run = tp_observation_at(rate, age, i);

			if (run->samples)
				own += pow(tp_observed_rate(run), 2) / run->samples / squared_runs;
			per_unit += run->period / run->length / squared_runs;
			weight += run->weight;
			length += run->length;
		}
	}
	return TP_NOISE_LIMIT * sqrt(MAX(own, per_unit * weight / length));
}

/* Two-sided, at TP_CONFIDENCE.  Past the table, the Cornish-Fisher series is within 0.4%. */
static double student_t(guint freedom)
{
	static const double table[] = {
		63.657, 9.925, 5.841, 4.604, 4.032, 3.707, 3.499, 3.355, 3.250, 3.169,
	};

	if (freedom <= G_N_ELEMENTS(table))
		return table[freedom - 1];
	return 2.576 + 4.917 / freedom + 8.835 / freedom / freedom;
}

/* If nothing changed, both sides vary alike, so their variances are pooled. */
static double margin_of_runs(const struct tp_rate *rate)
{
	guint nr_old = rate->runs[TP_OLD]->len, nr_new = rate->runs[TP_NEW]->len;
	guint freedom = nr_old + nr_new - 2;
	double squares = 0;

	if (!freedom)
		return 0;
	for (enum tp_age age = 0; age < TP_NR_AGES; age++) {
		double mean = mean_of(rate, age);

		for (guint i = 0; i < rate->runs[age]->len; i++)
			squares += pow(tp_observed_rate(tp_observation_at(rate, age, i)) - mean, 2);
	}
	return student_t(freedom) * sqrt(squares / freedom * (1.0 / nr_old + 1.0 / nr_new));
}

bool tp_runs_overlap(const struct tp_rate *rate)
{
	return fabs(mean_of(rate, TP_NEW) - mean_of(rate, TP_OLD)) < margin_of_runs(rate);
}

void tp_rate_compare(struct tp_rate *rate)
{
	for (enum tp_age age = 0; age < TP_NR_AGES; age++)
		rate->mean[age] = mean_of(rate, age);
	rate->margin = fmax(sampling_margin(rate), margin_of_runs(rate));
	rate->is_noise = fabs(tp_rate_change(rate)) <= rate->margin;
}

int tp_rate_order(const struct tp_rate *a, const struct tp_rate *b)
{
	double a_size = fabs(tp_rate_change(a)), b_size = fabs(tp_rate_change(b));

	return a->is_noise - b->is_noise ?: (a_size < b_size) - (a_size > b_size);
}
