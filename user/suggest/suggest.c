// SPDX-License-Identifier: GPL-2.0
#include "analysis/subtotal.h"
#include "suggest/suggest.h"

#define MIN_SAMPLES		50
/* With fewer samples than this, members that are in use will be missing. */
#define AMPLE_SAMPLES		1000
/* A member is read-mostly if less than this part of its samples write. */
#define WRITTEN_PART		10
/* What it takes to say on which CPUs a member is written, and on which not. */
#define MIN_CPU_WRITES		4
#define MAIN_CPU_PART		8

/* Placing takes quadratic time and more; the kernel's largest struct has 400. */
#define MAX_MEMBERS		2048

static GHashTable *main_writers(const struct tp_member *member)
{
	g_autoptr(GPtrArray) sums = tp_sum_by_cpu(&member, 1);
	GHashTable *cpus = g_hash_table_new(NULL, NULL);
	const struct tp_subtotal *sum;
	u64 most = 0;

	tp_for_each(sum, sums)
		most = MAX(most, sum->counts.writes);
	tp_for_each(sum, sums)
		if (most >= MIN_CPU_WRITES && sum->counts.writes > most / MAIN_CPU_PART)
			g_hash_table_add(cpus, GUINT_TO_POINTER(sum->cpu));
	return cpus;
}

static void use_release(void *data)
{
	struct tp_member_use *use = data;

	g_hash_table_unref(use->functions);
	g_hash_table_unref(use->cpus);
}

static void add_use(struct tp_usage *usage, const struct tp_member *member)
{
	const struct tp_counts *counts = &member->counts;
	struct tp_member_use use = {
		.offset = member->offset,
		.size = member->size,
		.weight = counts->weight,
		.written = counts->writes && counts->writes >= counts->samples / WRITTEN_PART,
		.functions = g_hash_table_new(NULL, NULL),
		.cpus = main_writers(member),
	};
	const struct tp_site *site;

	/* That two members both go through spin_lock() says nothing about them. */
	tp_for_each(site, member->sites)
		g_hash_table_add(use.functions, (void *)(site->caller ?: site->function));
	g_array_append_val(usage->uses, use);
}

/*
 * @members are those of the uses, and @indexes maps the profile's own members,
 * of whatever type embeds this one, to the index of their use plus one.
 */
static void add_conflict(struct tp_usage *usage, const GPtrArray *members, GHashTable *indexes,
			 const struct tp_conflict *conflict)
{
	guint writer = GPOINTER_TO_UINT(g_hash_table_lookup(indexes, conflict->writer.member));
	guint other = GPOINTER_TO_UINT(g_hash_table_lookup(indexes, conflict->other.member));
	struct tp_use_pair pair = { MIN(writer, other) - 1, MAX(writer, other) - 1 };

	if (!writer-- || conflict->kind == TP_SHARING_UNKNOWN)
		return;
	tp_use_at(usage, writer)->written = true;
	tp_use_at(usage, writer)->contended = true;
	if (!other-- || conflict->kind != TP_SHARING_FALSE)
		return;
	if (!tp_in_one_object(members->pdata[writer], members->pdata[other], conflict->distance))
		usage->neighbours_conflict = true;
	else if (writer != other &&
		 !tp_uses_conflict(usage, tp_use_at(usage, writer), tp_use_at(usage, other)))
		g_array_append_val(usage->conflicts, pair);
}

/* Add a use of @member, and it to @members, if it can be moved. */
static bool use_member(struct tp_usage *usage, GPtrArray *members, const struct tp_groups *groups,
		       const struct tp_member *member)
{
	if (g_str_equal(member->name, "-") || tp_group_at(groups, member->offset) < 0 ||
	    members->len == MAX_MEMBERS)
		return false;
	add_use(usage, member);
	g_ptr_array_add(members, (void *)member);
	return true;
}

static bool is_uncounted_in(const struct tp_member *member, const struct tp_type *type)
{
	return !member->counts.samples && member->type && member->type->size == type->size &&
	       g_str_equal(member->type->name, type->name);
}

static void gather_usage(struct tp_usage *usage, const struct tp_type *type,
			 const struct tp_groups *groups, const GPtrArray *contended)
{
	g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) members = g_ptr_array_new();
	const struct tp_member *member, *source;
	const struct tp_conflict *conflict;
	const struct tp_contended_line *line;

	usage->uses = g_array_new(false, false, sizeof(struct tp_member_use));
	usage->conflicts = g_array_new(false, false, sizeof(struct tp_use_pair));
	g_array_set_clear_func(usage->uses, use_release);

	tp_for_each(member, type->members)
		if (use_member(usage, members, groups, member))
			tp_for_each(source, member->sources)
				g_hash_table_insert(indexes, (void *)source,
						    GUINT_TO_POINTER(members->len));
	tp_for_each(line, contended) {
		tp_for_each(conflict, line->conflicts) {
			/* A load may be on record in its line, yet have no sample charged. */
			member = conflict->other.member;
			if (is_uncounted_in(member, type) &&
			    !g_hash_table_contains(indexes, member) &&
			    use_member(usage, members, groups, member))
				g_hash_table_insert(indexes, (void *)member,
						    GUINT_TO_POINTER(members->len));
			add_conflict(usage, members, indexes, conflict);
		}
	}
}

static const char *group_name(const struct tp_groups *groups, const struct tp_group *group)
{
	u32 name = tp_btf_item_name(groups->type, group->first + group->nr_members - 1);

	return name ? btf__name_by_offset(groups->btf, name) : "An anonymous member";
}

#define note(suggestion, ...)	tp_add_printf((suggestion)->notes, __VA_ARGS__)

static void note_inner_conflicts(struct tp_suggestion *suggestion, const struct tp_usage *usage)
{
	g_autoptr(GHashTable) noted = g_hash_table_new(NULL, NULL);
	struct tp_groups *groups = suggestion->groups;

	for (guint i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);
		int a = tp_group_at(groups, tp_use_at(usage, pair->a)->offset);
		int b = tp_group_at(groups, tp_use_at(usage, pair->b)->offset);

		if (a == b && g_hash_table_add(noted, &groups->group[a]))
			note(suggestion, "%s has false sharing within itself, which no order can mend.",
			     group_name(groups, &groups->group[a]));
	}
}

static bool has_filler(const struct tp_order *order)
{
	for (guint i = 1; i < order->groups->nr; i++)
		if (order->placement[i - 1].heat == TP_HEAT_COLD &&
		    order->placement[i].heat != TP_HEAT_COLD &&
		    !order->placement[i - 1].group->anchor && !order->placement[i].group->anchor)
			return true;
	return false;
}

static void add_notes(struct tp_suggestion *suggestion, const struct tp_type *type,
		      const struct tp_usage *usage)
{
	const struct tp_groups *groups = suggestion->groups;
	const struct tp_group *first = groups->group, *last = first + groups->nr - 1;

	if (!tp_suggestion_gains(suggestion))
		note(suggestion, "The present order is no worse for this workload.");
	if (type->counts.samples < AMPLE_SAMPLES)
		note(suggestion, "With so few samples, some members only seem cold.");
	if (usage->neighbours_conflict)
		note(suggestion, "Neighbouring objects shared lines falsely, so each now has its own.");
	if (suggestion->order->align > groups->align && suggestion->order->align >= TP_CACHE_LINE)
		note(suggestion, "Objects must be allocated on a cache-line boundary.");
	note_inner_conflicts(suggestion, usage);
	if (has_filler(suggestion->order))
		note(suggestion, "Cold members fill the gaps between hot ones, to save space.");
	if (first->anchor == TP_ANCHOR_FIRST)
		note(suggestion, "%s stays first, in case of casts.", group_name(groups, first));
	if (last->anchor == TP_ANCHOR_LAST)
		note(suggestion, "%s stays last: its size may vary.", group_name(groups, last));
	if (groups->has_markers)
		note(suggestion, "Empty arrays moved with the next member. Check ranges that they mark.");
	if (groups->packed)
		note(suggestion, "It is packed, so hardware or a protocol may dictate its layout.");
}

static char *refusal(const struct tp_type *type, const struct tp_groups *groups)
{
	if (!type->btf)
		return g_strdup("The profile does not have its layout.");
	if (!groups)
		return g_strdup("Only the members of a struct can be reordered.");
	if (btf_vlen(groups->type) > MAX_MEMBERS)
		return g_strdup_printf("It has more than %u members.", MAX_MEMBERS);
	if (type->counts.samples < MIN_SAMPLES)
		return g_strdup_printf("It has too few samples to advise: %llu of at least %u. %s",
				       type->counts.samples, MIN_SAMPLES,
				       "Record for longer, or at a higher rate.");
	return NULL;
}

void tp_suggest(struct tp_suggestion *suggestion, const struct tp_type *type,
		const GPtrArray *contended, bool standalone)
{
	struct tp_usage usage = {};

	*suggestion = (struct tp_suggestion) {
		.groups = type->btf ? tp_groups_split(type->btf, type->btf_id) : NULL,
		.notes = g_ptr_array_new_with_free_func(g_free),
	};
	suggestion->refusal = refusal(type, suggestion->groups);
	if (suggestion->refusal)
		return;

	gather_usage(&usage, type, suggestion->groups, contended);
	suggestion->order = tp_reorder(suggestion->groups, &usage);
	suggestion->source = tp_order_to_c(suggestion->order, standalone);
	if (suggestion->source)
		add_notes(suggestion, type, &usage);
	else
		suggestion->refusal = g_strdup("The profile's layouts cannot be written as C.");
	g_array_unref(usage.conflicts);
	g_array_unref(usage.uses);
}

bool tp_suggestion_gains(const struct tp_suggestion *suggestion)
{
	const struct tp_cost *before = &suggestion->order->before;
	const struct tp_cost *after = &suggestion->order->after;

	if (after->conflicts != before->conflicts)
		return after->conflicts < before->conflicts;
	return after->lines_touched + after->lines_written <
	       before->lines_touched + before->lines_written;
}

void tp_suggestion_release(struct tp_suggestion *suggestion)
{
	g_ptr_array_unref(suggestion->notes);
	g_free(suggestion->source);
	g_free(suggestion->order);
	g_free(suggestion->groups);
	g_free(suggestion->refusal);
}
