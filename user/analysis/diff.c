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
	return (struct tp_diff_side) { TP_PRESENT, .size = type->size, .counts = type->counts };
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

static void rank(GPtrArray *changes, const struct tp_report *report)
{
	const struct tp_counts *old = &report->old->profile->attributed;
	struct tp_change *change;

	tp_for_each(change, changes)
		test_significance(change, old, &report->profile->attributed);
	g_ptr_array_sort(changes, compare_changes);
}

void tp_diff_init(struct tp_diff *diff, const struct tp_report *report)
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
	rank(diff->types, report);
	rank(diff->members, report);
}

void tp_diff_release(struct tp_diff *diff)
{
	g_ptr_array_unref(diff->types);
	g_ptr_array_unref(diff->members);
}
