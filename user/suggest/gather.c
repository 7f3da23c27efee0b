// SPDX-License-Identifier: GPL-2.0
/* From a profile's samples and conflicts to the usage of one struct. */
#include "analysis/select.h"
#include "analysis/subtotal.h"
#include "suggest/allies.h"
#include "suggest/hot-functions.h"
#include "suggest/unsampled.h"

/* A member is read-mostly if less than this part of its samples write. */
#define WRITTEN_PART		10
/* What it takes to say on which CPUs a member is written, and on which not. */
#define MIN_CPU_WRITES		4
#define MAIN_CPU_PART		8
/* A start with less than this part of the samples is taken for a wrong answer. */
#define RARE_START_PART		20

/**
 * struct gatherer - a usage being filled
 * @usage: the result so far
 * @type: the struct
 * @members: those of the sampled uses, in their order
 * @indexes: from the profile's own members, of whatever type embeds this one, to
 *	the index of their use plus one
 * @hot: from tp_hot_functions_of()
 * @renamed: those of @members that are copies of another type's, with their place in this one
 */
struct gatherer {
	struct tp_usage *usage;
	struct tp_type *type;
	GPtrArray *members;
	GHashTable *indexes;
	GHashTable *hot;
	GPtrArray *renamed;
};

static int index_of(const struct gatherer *gatherer, const struct tp_member *own)
{
	return GPOINTER_TO_INT(g_hash_table_lookup(gatherer->indexes, own)) - 1;
}

static void add_main_writers(GHashTable *cpus, const struct tp_member *member)
{
	g_autoptr(GPtrArray) sums = tp_sum_by_cpu(&member, 1);
	const struct tp_subtotal *sum;
	u64 most = 0;

	tp_for_each(sum, sums)
		most = MAX(most, sum->counts.writes);
	tp_for_each(sum, sums)
		if (most >= MIN_CPU_WRITES && sum->counts.writes > most / MAIN_CPU_PART)
			g_hash_table_add(cpus, GUINT_TO_POINTER(sum->cpu));
}

static bool add_member(struct gatherer *gatherer, const struct tp_member *member)
{
	const struct tp_counts *counts = &member->counts;
	const struct tp_layout_field *field;
	struct tp_member_use *use;
	const struct tp_site *site;

	if (g_str_equal(member->name, "-") || gatherer->members->len == TP_MAX_USES)
		return false;
	field = tp_field_to_use(gatherer->type, member->name, member->offset);
	if (!field->parent)
		return false;
	if (field->is_array)
		use = tp_usage_add(gatherer->usage, member->name, field->offset, field->size);
	else
		use = tp_usage_add(gatherer->usage, member->name, field->offset,
				   MIN(member->size, field->size));
	use->sampled = true;
	use->weight = counts->weight;
	use->written = counts->writes && counts->writes >= counts->samples / WRITTEN_PART;
	add_main_writers(use->cpus, member);
	tp_for_each(site, member->sites) {
		/* That two members both go through spin_lock() says nothing about them. */
		const char *function = site->caller ?: site->function;

		if (tp_is_common(gatherer->type, counts->samples) ||
		    g_hash_table_contains(gatherer->hot, function))
			tp_use_add_function(use, function, site->counts.writes);
	}
	g_ptr_array_add(gatherer->members, (void *)member);
	return true;
}

static void map_to_last(struct gatherer *gatherer, const struct tp_member *own)
{
	g_hash_table_insert(gatherer->indexes, (void *)own,
			    GUINT_TO_POINTER(gatherer->members->len));
}

/* @field, or the field around it, that is of @type; else NULL. */
static const struct tp_layout_field *enclosing(const struct tp_layout_field *field,
					       const struct tp_type *type)
{
	while (field && !tp_field_has_type(field, type))
		field = field->parent;
	return field;
}

/* The use for @own, which has this @name and @offset in the struct.  Returns -1 if it has none. */
static int index_as(struct gatherer *gatherer, const struct tp_member *own, const char *name,
		    u32 offset)
{
	struct tp_layout_field *field = tp_layout_at_path(tp_type_layout(gatherer->type), name);
	const struct tp_member *member;
	struct tp_member *copy;

	if (!field)
		return -1;
	tp_for_each(member, gatherer->members)
		if (g_str_equal(member->name, name))
			return member_index;
	copy = g_memdup2(own, sizeof(*own));
	copy->name = field->path;
	copy->offset = offset;
	g_ptr_array_add(gatherer->renamed, copy);
	return add_member(gatherer, copy) ? (int)gatherer->members->len - 1 : -1;
}

/* A load may be on record in its line, yet have no sample charged. */
static int index_of_side(struct gatherer *gatherer, const struct tp_side *side)
{
	const struct tp_member *own = side->member;
	const struct tp_layout_field *around;
	const char *name;
	int index = index_of(gatherer, own);

	if (index >= 0 || own->counts.samples || !own->type)
		return index;
	if (own->type->size == gatherer->type->size &&
	    g_str_equal(own->type->name, gatherer->type->name)) {
		index = index_as(gatherer, own, own->name, own->offset);
	} else if (own->type->btf) {
		around = enclosing(tp_layout_at_path(tp_type_layout(own->type), own->name),
				   gatherer->type);
		if (!around || !g_str_has_prefix(own->name, around->path))
			return -1;
		name = own->name + strlen(around->path);
		index = index_as(gatherer, own, name + strspn(name, "."),
				 own->offset - around->offset);
	}
	if (index >= 0)
		g_hash_table_insert(gatherer->indexes, (void *)own, GINT_TO_POINTER(index + 1));
	return index;
}

/*
 * Code that has only a struct sock in hand charges its samples to that, also in a udp_sock.
 * Such a side is part of the struct if it lies @distance from a use, where the struct embeds it.
 */
static int index_beside(struct gatherer *gatherer, const struct tp_side *side, int known,
			int distance)
{
	const struct tp_member *own = side->member, *partner = gatherer->members->pdata[known];
	const struct tp_layout_field *around;
	u32 offset = partner->offset + distance;
	g_autofree char *name = NULL;

	if (!own->type || !own->type->btf)
		return -1;
	around = enclosing(tp_layout_lookup(tp_type_layout(gatherer->type), "", offset), own->type);
	if (!around || !around->parent || offset - around->offset - own->offset >= own->size)
		return -1;
	name = g_strjoin(".", around->path, own->name, NULL);
	return index_as(gatherer, own, name, around->offset + own->offset);
}

static void add_pair(struct tp_usage *usage, u32 writer, u32 other,
		     const struct tp_conflict *conflict)
{
	struct tp_use_pair *pair;

	if (!tp_find_pair(usage, writer, other))
		g_array_append_val(usage->conflicts, ((struct tp_use_pair) { writer, other }));
	pair = tp_find_pair(usage, writer, other);
	pair->samples += conflict->samples;
	pair->weight += conflict->weight;
	if (!pair->worst || conflict->weight > pair->worst->weight) {
		pair->writer = writer;
		pair->other = other;
		pair->worst = conflict;
	}
}

static void add_conflict(struct gatherer *gatherer, const struct tp_conflict *conflict)
{
	int other = index_of_side(gatherer, &conflict->other);
	int writer = index_of_side(gatherer, &conflict->writer);
	struct tp_usage *usage = gatherer->usage;

	if (conflict->kind == TP_SHARING_FALSE && writer < 0 && other >= 0)
		writer = index_beside(gatherer, &conflict->writer, other, -conflict->distance);
	else if (conflict->kind == TP_SHARING_FALSE && other < 0 && writer >= 0)
		other = index_beside(gatherer, &conflict->other, writer, conflict->distance);
	if (writer < 0 || conflict->kind == TP_SHARING_UNKNOWN)
		return;
	tp_use_at(usage, writer)->written = true;
	tp_use_at(usage, writer)->contended = true;
	tp_use_at(usage, writer)->bounces |= conflict->kind == TP_SHARING_TRUE &&
					     conflict->writer.cpus->len > 1;
	if (other < 0 || conflict->kind != TP_SHARING_FALSE)
		return;
	if (conflict->neighbours ||
	    !tp_in_one_object(gatherer->members->pdata[writer], gatherer->members->pdata[other],
			      conflict->distance))
		usage->neighbours_conflict = true;
	else if (writer != other)
		add_pair(usage, writer, other, conflict);
}

static int worst_first(const void *a, const void *b)
{
	return tp_descending(((const struct tp_use_pair *)a)->weight,
			     ((const struct tp_use_pair *)b)->weight);
}

static bool explains_conflicts(const struct tp_usage *usage)
{
	for (guint i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);

		if (!tp_together_now(usage, pair->writer, pair->other))
			return false;
	}
	return true;
}

/* Where in its line a sample of a word was tells where its object starts. */
static void find_starts(struct gatherer *gatherer, const struct tp_profile *profile)
{
	double *starts = gatherer->usage->starts;
	u64 counts[TP_NR_STARTS] = {}, all = 0, common = 0;
	const struct tp_recording *recording;

	tp_for_each(recording, profile->recordings) {
		for (guint i = 0; i < recording->line_samples->len; i++) {
			const struct tp_line_sample *sample =
				&g_array_index(recording->line_samples, struct tp_line_sample, i);
			int index = index_of(gatherer, sample->member);
			const struct tp_member_use *use;

			use = index < 0 ? NULL : tp_use_at(gatherer->usage, index);
			if (!use || use->size > TP_START_STEP)
				continue;
			counts[(sample->offset - use->offset) % TP_CACHE_LINE / TP_START_STEP]++;
			all++;
		}
	}
	for (u32 i = 0; i < TP_NR_STARTS; i++) {
		counts[i] = counts[i] < all / RARE_START_PART ? 0 : counts[i];
		common += counts[i];
	}
	for (u32 i = 0; common && i < TP_NR_STARTS; i++)
		starts[i] = tp_ratio(counts[i], common);
	if (!explains_conflicts(gatherer->usage))
		for (u32 i = 0; i < TP_NR_STARTS; i++)
			starts[i] = (starts[i] + 1.0 / TP_NR_STARTS) / 2;
}

/* A system-wide profile has a sample or two of whatever else ran, mostly on other objects. */
static void mark_rare(struct tp_usage *usage)
{
	for (guint i = 0; i < usage->uses->len; i++) {
		struct tp_member_use *use = tp_use_at(usage, i);

		use->rare = !use->contended && !g_hash_table_size(use->functions);
	}
	for (guint i = 0; i < usage->conflicts->len; i++)
		tp_use_at(usage, tp_conflict_at(usage, i)->other)->rare = false;
}

bool tp_usage_gather(struct tp_usage *usage, struct tp_profile *profile, struct tp_type *type,
		     const GPtrArray *contended)
{
	g_autoptr(GHashTable) indexes = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) members = g_ptr_array_new();
	g_autoptr(GHashTable) hot = tp_hot_functions_of(profile, type);
	g_autoptr(GPtrArray) renamed = g_ptr_array_new_with_free_func(g_free);
	struct gatherer gatherer = { usage, type, members, indexes, hot, renamed };
	const struct tp_member *member, *source;
	const struct tp_contended_line *line;
	const struct tp_conflict *conflict;

	tp_for_each(member, type->members)
		if (add_member(&gatherer, member))
			tp_for_each(source, member->sources)
				map_to_last(&gatherer, source);
	tp_for_each(line, contended)
		tp_for_each(conflict, line->conflicts)
			add_conflict(&gatherer, conflict);
	g_array_sort(usage->conflicts, worst_first);
	for (guint i = 0; i < usage->uses->len; i++)
		if (tp_use_at(usage, i)->contended && !tp_use_at(usage, i)->bounces)
			tp_find_allies(usage, i, indexes, contended);
	find_starts(&gatherer, profile);
	if (!tp_add_unsampled(usage, profile, type, hot))
		return false;
	mark_rare(usage);
	return true;
}
