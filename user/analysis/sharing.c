// SPDX-License-Identifier: GPL-2.0
/* From the lines that CPUs used concurrently to the members at fault. */
#include "analysis/support.h"

const char *const tp_sharing_kind_names[] = {
	[TP_SHARING_FALSE]	= "false",
	[TP_SHARING_TRUE]	= "true",
	[TP_SHARING_UNKNOWN]	= "unknown",
};

const char *const tp_evidence_names[] = {
	[TP_BY_LINE]	= "line",
	[TP_BY_TYPE]	= "type",
	[TP_BY_HITM]	= "hitm",
};

static void side_init(struct tp_side *side, const struct tp_member *member)
{
	side->member = member;
	side->accessors = g_array_new(false, false, sizeof(struct tp_accessor));
	side->cpus = g_array_new(false, false, sizeof(u32));
	side->nodes = g_array_new(false, false, sizeof(u32));
}

static void side_release(struct tp_side *side)
{
	for (guint i = 0; i < side->accessors->len; i++)
		g_array_unref(g_array_index(side->accessors, struct tp_accessor, i).offsets);
	g_array_unref(side->accessors);
	g_array_unref(side->cpus);
	g_array_unref(side->nodes);
}

static void set_add(GArray *set, u32 value)
{
	guint i = 0;

	while (i < set->len && g_array_index(set, u32, i) < value)
		i++;
	if (i == set->len || g_array_index(set, u32, i) != value)
		g_array_insert_val(set, i, value);
}

/* Keeps @accessors sorted by moving the one that gained a sample forward. */
static void count_accessor(GArray *accessors, const struct tp_line_sample *sample)
{
	struct tp_accessor accessor = { sample->function, sample->caller, !sample->trapped, sample };
	struct tp_accessor *all = (struct tp_accessor *)accessors->data;
	guint i = 0;

	while (i < accessors->len &&
	       (all[i].function != accessor.function || all[i].caller != accessor.caller))
		i++;
	accessor.offsets = i < accessors->len ? all[i].offsets :
						g_array_new(false, false, sizeof(u32));
	set_add(accessor.offsets, sample->function_offset);
	if (i == accessors->len) {
		g_array_append_val(accessors, accessor);
		return;
	}
	accessor.samples += all[i].samples;
	for (; i && all[i - 1].samples < accessor.samples; i--)
		all[i] = all[i - 1];
	all[i] = accessor;
}

static void side_add(struct tp_side *side, const GPtrArray *samples, bool reads_only)
{
	const struct tp_line_sample *sample;

	tp_for_each(sample, samples) {
		if (reads_only && sample->writes)
			continue;
		side->reads += !sample->writes;
		side->writes += sample->writes && !sample->trapped;
		side->traps += sample->trapped;
		side->weight += sample->weight;
		side->hitm += sample->hitm;
		side->remote_hitm += sample->remote;
		count_accessor(side->accessors, sample);
		set_add(side->cpus, sample->cpu);
		set_add(side->nodes, sample->node);
	}
}

bool tp_in_one_object(const struct tp_member *writer, const struct tp_member *other, int distance)
{
	gint64 slip = (gint64)other->offset - writer->offset - distance;

	/* The members of an array's elements are all given as those of the first. */
	if (strchr(writer->name, '[') || strchr(other->name, '['))
		return true;
	return slip < (gint64)writer->size && -slip < (gint64)other->size;
}

static struct tp_conflict *find_conflict(struct tp_contended_line *contended,
					 enum tp_sharing_kind kind, const struct tp_extent *writer,
					 const struct tp_extent *other)
{
	const struct tp_member *written = writer->named_by->member, *used = other->named_by->member;
	int distance = other->offset - writer->offset;
	bool neighbours = writer != other && written->type && written->type == used->type &&
			  !tp_in_one_object(written, used, distance);
	struct tp_conflict *conflict;

	tp_for_each(conflict, contended->conflicts)
		if (conflict->kind == kind && conflict->neighbours == neighbours &&
		    conflict->writer.member == written && conflict->other.member == used)
			return conflict;

	conflict = g_new0(struct tp_conflict, 1);
	conflict->kind = kind;
	conflict->distance = distance;
	conflict->neighbours = neighbours;
	conflict->evidence = TP_BY_HITM;
	side_init(&conflict->writer, written);
	side_init(&conflict->other, used);
	g_ptr_array_add(contended->conflicts, conflict);
	return conflict;
}

static void conflict_free(void *data)
{
	struct tp_conflict *conflict = data;

	side_release(&conflict->writer);
	side_release(&conflict->other);
	g_free(conflict);
}

static bool add_conflict(struct tp_contended_line *contended, const struct tp_case *line,
			 const struct tp_extent *writer, const struct tp_extent *other)
{
	struct tp_support support = tp_find_support(line, writer, other);
	struct tp_conflict *conflict;

	if (!support.samples && !support.trapped)
		return false;
	conflict = find_conflict(contended, writer == other ? TP_SHARING_TRUE : TP_SHARING_FALSE,
				 writer, other);
	conflict->samples += support.samples;
	conflict->weight += support.weight;
	conflict->evidence = MIN(conflict->evidence, line->concurrent->evidence);
	side_add(&conflict->writer, writer->writes, false);
	side_add(&conflict->writer, writer->traps, false);
	side_add(&conflict->other, other->all, writer == other);
	return true;
}

/* An event that samples only loads sees the victims of plain stores, not them. */
static bool add_unexplained(struct tp_contended_line *contended, const struct tp_extent *extent)
{
	const struct tp_line_sample *sample;
	struct tp_conflict *conflict;
	struct tp_support support = {};

	tp_for_each(sample, extent->all) {
		support.samples += sample->hitm;
		support.weight += sample->hitm ? sample->weight : 0;
	}
	if (!support.samples)
		return false;
	conflict = find_conflict(contended, TP_SHARING_UNKNOWN, extent, extent);
	conflict->samples += support.samples;
	conflict->weight += support.weight;
	side_add(&conflict->other, extent->all, false);
	return true;
}

/* A thread that has moved finds its own writes in the other core's cache. */
static bool has_moved(const GPtrArray *samples)
{
	for (guint i = 1; i < samples->len; i++)
		if (tp_can_contend(samples->pdata[i - 1], samples->pdata[i]))
			return false;
	for (guint i = 1; i < samples->len; i++) {
		const struct tp_line_sample *a = samples->pdata[i - 1], *b = samples->pdata[i];

		if (a->writes && a->cpu != b->cpu)
			return true;
	}
	return false;
}

static void contended_free(void *data)
{
	struct tp_contended_line *contended = data;

	side_release(&contended->all);
	g_ptr_array_unref(contended->samples);
	g_ptr_array_unref(contended->conflicts);
	g_free(contended);
}

static struct tp_contended_line *find_contended(GHashTable *by_member, const GPtrArray *extents)
{
	const struct tp_extent *extent, *chosen = extents->pdata[0];
	const struct tp_member *member;
	struct tp_contended_line *contended;
	int best = -1;

	tp_for_each(extent, extents) {
		int rank = tp_name_rank(extent->named_by->member, NULL);

		if (extent->writes->len + extent->traps->len > 1 && rank > best) {
			chosen = extent;
			best = rank;
		}
	}
	member = chosen->named_by->member;

	contended = g_hash_table_lookup(by_member, member);
	if (!contended) {
		contended = g_new0(struct tp_contended_line, 1);
		contended->member = member;
		contended->conflicts = g_ptr_array_new_with_free_func(conflict_free);
		contended->samples = g_ptr_array_new();
		side_init(&contended->all, member);
		g_hash_table_insert(by_member, (void *)member, contended);
	}
	return contended;
}

static void add_lines(GHashTable *by_member, const struct tp_concurrent *concurrent,
		      GHashTable *stalls)
{
	g_autoptr(GPtrArray) extents = tp_split_into_extents(concurrent);
	struct tp_contended_line *contended = find_contended(by_member, extents);
	const struct tp_case line = { concurrent, extents, stalls };
	const struct tp_extent *writer, *other;
	bool explained = false, found;

	tp_for_each(writer, extents)
		tp_for_each(other, extents)
			explained |= add_conflict(contended, &line, writer, other);
	found = explained;
	if (!explained && !has_moved(concurrent->samples))
		tp_for_each(other, extents)
			found |= add_unexplained(contended, other);
	if (found) {
		contended->instances += concurrent->lines;
		side_add(&contended->all, concurrent->samples, false);
		g_ptr_array_extend(contended->samples, concurrent->samples, NULL, NULL);
	}
}

static int by_name(const struct tp_member *a, const struct tp_member *b)
{
	return g_strcmp0(a->type ? a->type->name : NULL, b->type ? b->type->name : NULL) ?:
	       strcmp(a->name, b->name);
}

static int worst_conflict_first(const void *a, const void *b)
{
	const struct tp_conflict *x = *(void *const *)a, *y = *(void *const *)b;

	return tp_descending(y->kind, x->kind) ?: tp_descending(x->weight, y->weight) ?:
	       by_name(x->writer.member, y->writer.member) ?:
	       by_name(x->other.member, y->other.member);
}

static int worst_line_first(const void *a, const void *b)
{
	const struct tp_contended_line *x = *(void *const *)a, *y = *(void *const *)b;

	return tp_descending(x->all.weight, y->all.weight) ?: by_name(x->member, y->member);
}

GPtrArray *tp_find_contended(const struct tp_profile *profile, u32 line_size)
{
	GPtrArray *result = g_ptr_array_new_with_free_func(contended_free);
	g_autoptr(GHashTable) by_member = g_hash_table_new(NULL, NULL);
	g_autoptr(GHashTable) stalls = tp_find_stalls(profile);
	const struct tp_recording *recording;
	struct tp_contended_line *contended;
	GHashTableIter iter;

	/* Each recording has its own ids and clock, so each is joined by itself. */
	tp_for_each(recording, profile->recordings) {
		g_autoptr(GPtrArray) found = tp_find_concurrent(profile, recording, line_size);
		const struct tp_concurrent *concurrent;

		tp_for_each(concurrent, found)
			add_lines(by_member, concurrent, stalls);
	}

	g_hash_table_iter_init(&iter, by_member);
	while (g_hash_table_iter_next(&iter, NULL, (void **)&contended)) {
		g_ptr_array_sort(contended->conflicts, worst_conflict_first);
		if (contended->instances)
			g_ptr_array_add(result, contended);
		else
			contended_free(contended);
	}
	g_ptr_array_sort(result, worst_line_first);
	return result;
}
