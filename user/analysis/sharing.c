// SPDX-License-Identifier: GPL-2.0
/*
 * From the lines that CPUs used concurrently to the members at fault.  A line is
 * cut into extents: runs of bytes that sampled accesses join, such as a lock and a
 * count that one cmpxchg covers.  Sharing within an extent is true, and sharing
 * between extents is false.
 */
#include "analysis/sharing.h"

/* Samples that each side needs amid the other's. */
#define MIN_INTERLEAVED		2
/* Or one side alone, as it may have too few for any to fall between them. */
#define MIN_ONE_SIDED		4
/* How many of the other side's samples to search for a contender, each way. */
#define MAX_SEARCH		16

const char *const tp_sharing_kind_names[] = {
	[TP_SHARING_FALSE]	= "false",
	[TP_SHARING_TRUE]	= "true",
	[TP_SHARING_UNKNOWN]	= "unknown",
};

/**
 * struct extent - bytes of a line that are accessed together
 * @named_by: a sample of the member that stands for it
 * @all: its samples, in time order
 * @writes: those that write
 */
struct extent {
	const struct tp_line_sample *named_by;
	GPtrArray *all;
	GPtrArray *writes;
};

/* An access that spans members, as a copy does, must not make them one. */
static u32 sample_end(const struct tp_line_sample *sample)
{
	u32 width = sample->member->type ? MIN(sample->width, sample->member->size) : sample->width;

	return MIN(sample->offset + MAX(width, 1), TP_PAIR_BYTES);
}

/*
 * The same bytes can be charged to a lock, to its owner and to what embeds that.
 * The higher the rank, the better the name.  @preferred may be NULL.
 */
enum { RANK_REASON, RANK_BUILDING_BLOCK, RANK_OBJECT, RANK_PREFERRED };

static int name_rank(const struct tp_member *member, const struct tp_type *preferred)
{
	if (!member->type)
		return RANK_REASON;
	if (member->type == preferred)
		return RANK_PREFERRED;
	if (member->type->is_variable || member->type->size > TP_MAX_BUILDING_BLOCK)
		return RANK_OBJECT;
	return RANK_BUILDING_BLOCK;
}

/* Returns how often @key has now been counted. */
static guint count_in(GHashTable *counts, const void *key)
{
	guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + 1;

	g_hash_table_insert(counts, (void *)key, GUINT_TO_POINTER(count));
	return count;
}

/* The type that most samples of a line were charged to, among those that say most. */
static const struct tp_type *main_type(const GPtrArray *line)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	const struct tp_type *best = NULL;
	const struct tp_line_sample *sample;
	guint most = 0;

	tp_for_each(sample, line) {
		guint count;

		if (name_rank(sample->member, NULL) != RANK_OBJECT)
			continue;
		count = count_in(counts, sample->member->type);
		if (count > most) {
			best = sample->member->type;
			most = count;
		}
	}
	return best;
}

/* The most sampled member among those of the highest rank. */
static const struct tp_line_sample *choose_name(const GPtrArray *samples,
						const struct tp_type *type)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	const struct tp_line_sample *sample, *best = samples->pdata[0];
	guint most = 0;

	tp_for_each(sample, samples) {
		int better = name_rank(sample->member, type) - name_rank(best->member, type);
		guint count = count_in(counts, sample->member);

		if (better > 0 || (!better && count > most)) {
			best = sample;
			most = count;
		}
	}
	return best;
}

static void extent_free(void *data)
{
	struct extent *extent = data;

	g_ptr_array_unref(extent->all);
	g_ptr_array_unref(extent->writes);
	g_free(extent);
}

static int by_time(const void *a, const void *b)
{
	const struct tp_line_sample *x = *(void *const *)a, *y = *(void *const *)b;

	return tp_descending(y->time, x->time);
}

/* The words of a string that is only read are better evidence together. */
static void join_read_only_elements(GPtrArray *extents)
{
	for (guint i = extents->len - 1; i; i--) {
		struct extent *extent = extents->pdata[i], *previous = extents->pdata[i - 1];

		if (extent->writes->len || previous->writes->len ||
		    extent->named_by->member != previous->named_by->member)
			continue;
		g_ptr_array_extend(previous->all, extent->all, NULL, NULL);
		g_ptr_array_sort(previous->all, by_time);
		g_ptr_array_remove_index(extents, i);
	}
}

/* struct extent, in address order.  @line holds its samples in time order. */
static GPtrArray *split_into_extents(const GPtrArray *line)
{
	GPtrArray *extents = g_ptr_array_new_with_free_func(extent_free);
	struct extent *extent_at[TP_PAIR_BYTES] = {}, *extent = NULL;
	const struct tp_type *type = main_type(line);
	u32 reach[TP_PAIR_BYTES] = {}, end = 0;
	struct tp_line_sample *sample;

	tp_for_each(sample, line)
		reach[sample->offset] = MAX(reach[sample->offset], sample_end(sample));
	for (u32 offset = 0; offset < TP_PAIR_BYTES; offset++) {
		if (reach[offset] && offset >= end) {
			extent = g_new0(struct extent, 1);
			extent->all = g_ptr_array_new();
			extent->writes = g_ptr_array_new();
			g_ptr_array_add(extents, extent);
		}
		extent_at[offset] = extent;
		end = MAX(end, reach[offset]);
	}

	tp_for_each(sample, line) {
		g_ptr_array_add(extent_at[sample->offset]->all, sample);
		if (sample->writes)
			g_ptr_array_add(extent_at[sample->offset]->writes, sample);
	}
	tp_for_each(extent, extents)
		extent->named_by = choose_name(extent->all, type);
	join_read_only_elements(extents);
	return extents;
}

static void side_init(struct tp_side *side, const struct tp_member *member)
{
	side->member = member;
	side->accessors = g_array_new(false, false, sizeof(struct tp_accessor));
	side->cpus = g_array_new(false, false, sizeof(u32));
	side->nodes = g_array_new(false, false, sizeof(u32));
}

static void side_release(struct tp_side *side)
{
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
	struct tp_accessor accessor = { sample->function, sample->caller, 1, sample };
	struct tp_accessor *all = (struct tp_accessor *)accessors->data;
	guint i = 0;

	while (i < accessors->len &&
	       (all[i].function != accessor.function || all[i].caller != accessor.caller))
		i++;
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
		side->writes += sample->writes;
		side->weight += sample->weight;
		side->hitm += sample->hitm;
		side->remote_hitm += sample->remote;
		count_accessor(side->accessors, sample);
		set_add(side->cpus, sample->cpu);
		set_add(side->nodes, sample->node);
	}
}

static bool has_contender(const struct tp_line_sample *sample, const GPtrArray *others, guint first,
			  guint end)
{
	for (guint i = first; i < end; i++)
		if (tp_can_contend(sample, others->pdata[i]))
			return true;
	return false;
}

struct evidence {
	u64 samples;
	u64 weight;
};

/* Those of @samples that have a contender among @others both before and after. */
static struct evidence count_amid(const GPtrArray *samples, const GPtrArray *others)
{
	const struct tp_line_sample *sample;
	struct evidence evidence = {};
	guint next = 0;

	tp_for_each(sample, samples) {
		while (next < others->len &&
		       ((struct tp_line_sample *)others->pdata[next])->time < sample->time)
			next++;
		if (has_contender(sample, others, next - MIN(next, MAX_SEARCH), next) &&
		    has_contender(sample, others, next, MIN(next + MAX_SEARCH, others->len))) {
			evidence.samples++;
			evidence.weight += sample->weight;
		}
	}
	return evidence;
}

/* The evidence that two kinds of access alternate, or none if it is too little. */
static struct evidence interleaving(const GPtrArray *a, const GPtrArray *b)
{
	const GPtrArray *rarer = a->len <= b->len ? a : b, *commoner = rarer == a ? b : a;
	struct evidence evidence = count_amid(rarer, commoner);

	if (evidence.samples >= MIN_ONE_SIDED ||
	    (evidence.samples >= MIN_INTERLEAVED &&
	     count_amid(commoner, rarer).samples >= MIN_INTERLEAVED))
		return evidence;
	return (struct evidence) {};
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
					 enum tp_sharing_kind kind, const struct extent *writer,
					 const struct extent *other)
{
	const struct tp_member *written = writer->named_by->member, *used = other->named_by->member;
	int distance = other->named_by->offset - writer->named_by->offset;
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

static bool add_conflict(struct tp_contended_line *contended, const struct extent *writer,
			 const struct extent *other)
{
	struct evidence evidence = interleaving(writer->writes, other->all);
	struct tp_conflict *conflict;

	if (!evidence.samples)
		return false;
	conflict = find_conflict(contended, writer == other ? TP_SHARING_TRUE : TP_SHARING_FALSE,
				 writer, other);
	conflict->samples += evidence.samples;
	conflict->weight += evidence.weight;
	side_add(&conflict->writer, writer->writes, false);
	side_add(&conflict->other, other->all, writer == other);
	return true;
}

/* An event that samples only loads sees the victims of plain stores, not them. */
static bool add_unexplained(struct tp_contended_line *contended, const struct extent *extent)
{
	const struct tp_line_sample *sample;
	struct tp_conflict *conflict;
	struct evidence evidence = {};

	tp_for_each(sample, extent->all) {
		evidence.samples += sample->hitm;
		evidence.weight += sample->hitm ? sample->weight : 0;
	}
	if (evidence.samples < MIN_INTERLEAVED)
		return false;
	conflict = find_conflict(contended, TP_SHARING_UNKNOWN, extent, extent);
	conflict->samples += evidence.samples;
	conflict->weight += evidence.weight;
	side_add(&conflict->other, extent->all, false);
	return true;
}

static void contended_free(void *data)
{
	struct tp_contended_line *contended = data;

	side_release(&contended->all);
	g_ptr_array_unref(contended->conflicts);
	g_free(contended);
}

static struct tp_contended_line *find_contended(GHashTable *by_member, const GPtrArray *extents)
{
	const struct extent *extent, *chosen = extents->pdata[0];
	const struct tp_member *member;
	struct tp_contended_line *contended;
	int best = -1;

	tp_for_each(extent, extents) {
		int rank = name_rank(extent->named_by->member, NULL);

		if (extent->writes->len >= MIN_INTERLEAVED && rank > best) {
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
		side_init(&contended->all, member);
		g_hash_table_insert(by_member, (void *)member, contended);
	}
	return contended;
}

static void add_line(GHashTable *by_member, const GPtrArray *line)
{
	g_autoptr(GPtrArray) extents = split_into_extents(line);
	struct tp_contended_line *contended = find_contended(by_member, extents);
	const struct extent *writer, *other;
	bool explained = false, found;

	tp_for_each(writer, extents)
		tp_for_each(other, extents)
			explained |= add_conflict(contended, writer, other);
	found = explained;
	if (!explained)
		tp_for_each(other, extents)
			found |= add_unexplained(contended, other);
	if (found) {
		contended->instances++;
		side_add(&contended->all, line, false);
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
	const struct tp_recording *recording;
	struct tp_contended_line *contended;
	GHashTableIter iter;

	/* Each recording has its own ids and clock, so each is joined by itself. */
	tp_for_each(recording, profile->recordings) {
		bool by_timer = !g_strcmp0(tp_recording_status(recording, "event"), "cpu-clock");
		g_autoptr(GPtrArray) lines = tp_concurrent_lines(recording->line_samples, line_size,
								 by_timer);
		const GPtrArray *line;

		tp_for_each(line, lines)
			add_line(by_member, line);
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
