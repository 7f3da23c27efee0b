// SPDX-License-Identifier: GPL-2.0
#include <math.h>

#include "analysis/diff.h"

/* Samples arrive at random, so a sum of n of them varies by 1 / sqrt(n) of itself. */
static double weight_variance(u64 weight, u64 samples)
{
	return samples ? (double)weight * weight / samples : 0;
}

/* With equal weights, this is the binomial p * (1 - p) / n. */
static double share_variance(const struct tp_diff_side *side, const struct tp_counts *all)
{
	struct tp_counts rest = *all;
	double share = side->share;

	if (!all->weight)
		return 0;
	tp_counts_subtract(&rest, &side->counts);
	return (pow(1 - share, 2) * weight_variance(side->counts.weight, side->counts.samples) +
		pow(share, 2) * weight_variance(rest.weight, rest.samples)) / pow(all->weight, 2);
}

static void test_significance(struct tp_change *change, const struct tp_counts *old,
			      const struct tp_counts *new)
{
	double pooled, variance;

	change->old.share = tp_ratio(change->old.counts.weight, old->weight);
	change->new.share = tp_ratio(change->new.counts.weight, new->weight);
	variance = share_variance(&change->old, old) + share_variance(&change->new, new);

	/* A short profile that missed a member has no variance of its own to show for it. */
	pooled = (change->old.share * old->samples + change->new.share * new->samples) /
		 MAX(old->samples + new->samples, 1);
	variance = MAX(variance, pooled * (1 - pooled) *
				 (tp_ratio(1, old->samples) + tp_ratio(1, new->samples)));
	change->is_noise = fabs(change->new.share - change->old.share) <=
			   TP_NOISE_LIMIT * sqrt(variance);
}

static void change_free(gpointer data)
{
	struct tp_change *change = data;

	tp_rate_release(&change->rate);
	g_free(change->label);
	g_free(change);
}

static struct tp_change *add_change(GPtrArray *changes, const char *type, const char *member,
				    const char *label)
{
	struct tp_change *change = g_new0(struct tp_change, 1);

	change->type = type;
	change->member = member;
	change->label = g_strdup(label);
	tp_rate_init(&change->rate);
	g_ptr_array_add(changes, change);
	return change;
}

/* The members of one pair of types; @index maps their labels to their changes. */
struct pairing {
	GPtrArray *changes;
	GHashTable *index;
};

static struct tp_change *member_change(struct pairing *pairing, const struct tp_member *member)
{
	g_autofree char *label = tp_member_label(member);
	struct tp_change *change = g_hash_table_lookup(pairing->index, label);

	if (!change) {
		change = add_change(pairing->changes, member->type->name, member->name, label);
		g_hash_table_insert(pairing->index, change->label, change);
	}
	return change;
}

static void add_sampled(struct pairing *pairing, const struct tp_type *type, bool is_new)
{
	struct tp_member *member;

	if (!type)
		return;
	tp_for_each(member, type->members) {
		struct tp_change *change = member_change(pairing, member);
		struct tp_diff_side *side = is_new ? &change->new : &change->old;

		side->presence = TP_PRESENT;
		side->offset = member->offset;
		side->size = member->size;
		side->type = type;
		tp_counts_add(&side->counts, &member->counts);
	}
}

/* The direct members that have no samples on either side, if they moved, came or went. */
static void add_cold(struct pairing *pairing, struct tp_type *type, struct tp_layout_field *parent,
		     struct tp_layout_field *other_root)
{
	struct tp_layout_field *field;

	tp_for_each(field, parent->fields) {
		const struct tp_layout_field *other = tp_layout_at_path(other_root, field->path);

		if (!field->name)
			add_cold(pairing, type, field, other_root);
		else if (!field->counts.samples &&
			 (!other || (!other->counts.samples && other->offset != field->offset)))
			member_change(pairing,
				      &(struct tp_member) { .name = field->name, .type = type });
	}
}

static void look_up(struct tp_diff_side *side, struct tp_type *type, const char *name)
{
	const struct tp_layout_field *field;

	if (side->presence == TP_PRESENT || !type || !type->btf || g_str_equal(name, "-"))
		return;
	field = tp_layout_at_path(tp_type_layout(type), name);
	side->presence = field ? TP_PRESENT : TP_ABSENT;
	if (field) {
		side->offset = field->offset;
		side->size = field->size;
	}
}

static struct tp_diff_side type_side(const struct tp_type *type)
{
	if (!type)
		return (struct tp_diff_side) {};
	return (struct tp_diff_side) {
		TP_PRESENT, .size = type->size, .type = type, .counts = type->counts,
	};
}

/* One of @old and @new may be NULL. */
static void compare_types(struct tp_diff *diff, struct tp_type *old, struct tp_type *new,
			  bool with_cold)
{
	g_autoptr(GHashTable) index = g_hash_table_new(g_str_hash, g_str_equal);
	struct pairing pairing = { diff->members, index };
	const char *name = (new ?: old)->name;
	struct tp_change *change = add_change(diff->types, name, NULL, name);
	guint first = diff->members->len;

	change->old = type_side(old);
	change->new = type_side(new);
	add_sampled(&pairing, old, false);
	add_sampled(&pairing, new, true);
	if (with_cold && old && new && old->btf && new->btf) {
		add_cold(&pairing, new, tp_type_layout(new), tp_type_layout(old));
		add_cold(&pairing, old, tp_type_layout(old), tp_type_layout(new));
	}
	for (guint i = first; i < diff->members->len; i++) {
		change = diff->members->pdata[i];
		look_up(&change->old, old, change->member);
		look_up(&change->new, new, change->member);
	}
}

static guint common_members(const struct tp_type *a, const struct tp_type *b)
{
	struct tp_member *x, *y;
	guint count = 0;

	tp_for_each(x, a->members)
		tp_for_each(y, b->members)
			count += g_str_equal(x->name, y->name);
	return count;
}

/* Take the type that is most like @type out of @candidates; names can repeat. */
static struct tp_type *take_partner(GPtrArray *candidates, const struct tp_type *type)
{
	struct tp_type *candidate, *best = NULL;

	tp_for_each(candidate, candidates)
		if (g_str_equal(candidate->name, type->name) &&
		    (!best || common_members(type, candidate) > common_members(type, best)))
			best = candidate;
	g_ptr_array_remove(candidates, best);
	return best;
}

static int compare_changes(gconstpointer first, gconstpointer second)
{
	const struct tp_change *a = *(void *const *)first, *b = *(void *const *)second;
	double a_size = fabs(a->new.share - a->old.share);
	double b_size = fabs(b->new.share - b->old.share);

	return a->is_noise - b->is_noise ?: (a_size < b_size) - (a_size > b_size) ?:
	       tp_descending(a->new.counts.weight, b->new.counts.weight) ?:
	       tp_descending(b->new.offset, a->new.offset);
}

/* Runs have their own types, so they are found by name and, among namesakes, by size. */
static char *run_key(const struct tp_type *type, const char *label)
{
	return g_strdup_printf("%s\n%u\n%s", type->name, type->size, label);
}

static void index_counts(GHashTable *index, char *key, const struct tp_counts *counts)
{
	struct tp_counts *sum = g_hash_table_lookup(index, key);

	if (sum) {
		tp_counts_add(sum, counts);
		g_free(key);
	} else {
		g_hash_table_insert(index, key, g_memdup2(counts, sizeof(*counts)));
	}
}

/* From run_key() to struct tp_counts.  A type has no label. */
static GHashTable *index_run(const struct tp_report *run)
{
	GHashTable *index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
	const struct tp_member *member;
	const struct tp_type *type;

	tp_for_each(type, run->types) {
		index_counts(index, run_key(type, ""), &type->counts);
		tp_for_each(member, type->members) {
			g_autofree char *label = tp_member_label(member);

			index_counts(index, run_key(type, label), &member->counts);
		}
	}
	return index;
}

/* NULL if the run has no samples of it.  The only run of a side has no @index. */
static const struct tp_counts *counts_in_run(GHashTable *index, const struct tp_change *change,
					     enum tp_age age)
{
	const struct tp_diff_side *side = age == TP_OLD ? &change->old : &change->new;
	g_autofree char *key = NULL;

	if (!index || !side->type)
		return &side->counts;
	key = run_key(side->type, change->member ? change->label : "");
	return g_hash_table_lookup(index, key);
}

static void add_observation(struct tp_rate *rate, enum tp_age age, struct tp_observation run,
			    const struct tp_counts *counts)
{
	run.samples = counts ? counts->samples : 0;
	run.weight = counts ? counts->weight : 0;
	g_array_append_val(rate->runs[age], run);
}

static void observe_side(struct tp_diff *diff, struct tp_report *side, enum tp_age age,
			 enum tp_per per)
{
	struct tp_change *change;

	for (guint i = 0; i < tp_report_nr_runs(side); i++) {
		const struct tp_report *run = tp_report_run(side, i);
		g_autoptr(GHashTable) index = side->runs ? index_run(run) : NULL;
		struct tp_observation none = tp_observe(run, per);

		add_observation(&diff->total, age, none, &run->profile->total);
		add_observation(&diff->attributed, age, none, &run->profile->attributed);
		tp_for_each(change, diff->types)
			add_observation(&change->rate, age, none, counts_in_run(index, change, age));
		tp_for_each(change, diff->members)
			add_observation(&change->rate, age, none, counts_in_run(index, change, age));
	}
}

/* A share is a rate too: per attributed weight. */
static bool shares_overlap(const struct tp_rate *part, const struct tp_rate *whole)
{
	struct tp_rate shares;
	bool overlap;

	for (enum tp_age age = 0; age < TP_NR_AGES; age++) {
		shares.runs[age] = g_array_copy(part->runs[age]);
		for (guint i = 0; i < shares.runs[age]->len; i++)
			tp_observation_at(&shares, age, i)->length =
				tp_observation_at(whole, age, i)->weight;
	}
	overlap = tp_runs_overlap(&shares);
	tp_rate_release(&shares);
	return overlap;
}

static void rank(GPtrArray *changes, const struct tp_diff *diff, const struct tp_report *report)
{
	const struct tp_counts *old = &report->old->profile->attributed;
	struct tp_change *change;

	tp_for_each(change, changes) {
		test_significance(change, old, &report->profile->attributed);
		change->is_noise |= shares_overlap(&change->rate, &diff->attributed);
		tp_rate_compare(&change->rate);
	}
	g_ptr_array_sort(changes, compare_changes);
}

void tp_diff_init(struct tp_diff *diff, struct tp_report *report)
{
	g_autoptr(GPtrArray) unpaired = g_ptr_array_new();
	struct tp_type *type;

	diff->types = g_ptr_array_new_with_free_func(change_free);
	diff->members = g_ptr_array_new_with_free_func(change_free);
	g_ptr_array_extend(unpaired, report->old->types, NULL, NULL);
	tp_for_each(type, report->types)
		compare_types(diff, take_partner(unpaired, type), type,
			      report->options->struct_name);
	tp_for_each(type, unpaired)
		compare_types(diff, type, NULL, false);

	tp_rate_init(&diff->total);
	tp_rate_init(&diff->attributed);
	for (enum tp_age age = 0; age < TP_NR_AGES; age++)
		observe_side(diff, tp_side_report(report, age), age, tp_rates_are_per(report));
	tp_rate_compare(&diff->total);
	tp_rate_compare(&diff->attributed);
	rank(diff->types, diff, report);
	rank(diff->members, diff, report);
}

void tp_diff_release(struct tp_diff *diff)
{
	g_ptr_array_unref(diff->types);
	g_ptr_array_unref(diff->members);
	tp_rate_release(&diff->total);
	tp_rate_release(&diff->attributed);
}

static int compare_rates(gconstpointer first, gconstpointer second)
{
	const struct tp_change *a = *(void *const *)first, *b = *(void *const *)second;

	return tp_rate_order(&a->rate, &b->rate);
}

GPtrArray *tp_changes_by_rate(const GPtrArray *changes)
{
	GPtrArray *sampled = g_ptr_array_new();
	struct tp_change *change;

	tp_for_each(change, changes)
		if (change->old.counts.samples || change->new.counts.samples)
			g_ptr_array_add(sampled, change);
	g_ptr_array_sort(sampled, compare_rates);
	return sampled;
}

static bool has_line_samples(const struct tp_profile *profile)
{
	const struct tp_recording *recording;

	tp_for_each(recording, profile->recordings)
		if (recording->line_samples->len)
			return true;
	return false;
}

GPtrArray *tp_diff_warnings(struct tp_report *report, bool of_conflicts)
{
	const struct tp_profile *old = report->old->profile, *new = report->profile;
	GPtrArray *warnings = g_ptr_array_new_with_free_func(g_free);

	if (g_strcmp0(tp_profile_status(old, "event"), tp_profile_status(new, "event")))
		tp_add_printf(warnings, "the events differ, so the shares and rates measure different things");
	if (of_conflicts && has_line_samples(old) != has_line_samples(new))
		tp_add_printf(warnings, "the %s side has no samples of memory that several CPUs touched, so it could not show a conflict",
			      has_line_samples(old) ? "new" : "old");
	return warnings;
}
