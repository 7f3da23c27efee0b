// SPDX-License-Identifier: GPL-2.0
#include "analysis/conflict-diff.h"

#define WORD_BYTES	8
/* Members with this part of their rate on the other side are still as busy. */
#define BUSY_PART	3

const char *const tp_fate_names[TP_NR_FATES] = {
	[TP_WENT]	= "went",
	[TP_STAYED]	= "stayed",
	[TP_CAME]	= "came",
};

/* The union of at most a word that @field is in, or NULL. */
static const struct tp_layout_field *word_around(const struct tp_layout_field *field)
{
	const struct tp_layout_field *word = NULL;

	for (; field && field->size <= WORD_BYTES; field = field->parent)
		if (field->is_union)
			word = field;
	return word;
}

/* Whether @field is a struct of over a line, and the only one of its type in its parent. */
static bool is_sole_object(const struct tp_layout_field *field)
{
	const struct btf_type *type = tp_btf_strip(field->btf, field->btf_id, false);
	const struct tp_layout_field *sibling;

	if (!btf_is_struct(type) || !type->name_off || field->size <= TP_CACHE_LINE)
		return false;
	tp_for_each(sibling, field->parent->fields)
		if (sibling != field && tp_btf_strip(sibling->btf, sibling->btf_id, true) == type)
			return false;
	return true;
}

/* The innermost struct around @field that only such objects lead to; else the root. */
static const struct tp_layout_field *object_around(const struct tp_layout_field *field)
{
	const struct tp_layout_field *object = NULL;

	for (field = field->parent ?: field; field->parent; field = field->parent)
		if (field->name)
			object = is_sole_object(field) ? object ?: field : NULL;
	return object ?: field;
}

/*
 * The same bytes go by whichever of their names was sampled most: by any view of a lock's
 * word, and as sock.sk_flags or as udp_sock.inet.sk.sk_flags.  All of those get one key.
 */
static char *member_key(const struct tp_member *member)
{
	const struct tp_layout_field *field, *object;
	struct tp_layout_field *root;
	g_autofree char *label = NULL;
	const struct btf_type *type;

	if (!member->type)
		return g_strdup(member->name);
	root = tp_type_layout(member->type);
	field = root ? tp_layout_at_path(root, member->name) : NULL;
	if (!field) {
		label = tp_member_label(member);
		return g_strjoin("\n", member->type->name, label, NULL);
	}
	field = word_around(field) ?: field;
	while (!field->name && field->fields->len)
		field = field->fields->pdata[0];
	object = object_around(field);
	if (object == root)
		return g_strjoin("\n", member->type->name, field->path, NULL);
	type = tp_btf_strip(object->btf, object->btf_id, false);
	return g_strdup_printf("struct %s\n%s", btf__name_by_offset(object->btf, type->name_off),
			       field->path + strlen(object->path) + 1);
}

static char *conflict_key(const struct tp_conflict *conflict)
{
	g_autofree char *writer = member_key(conflict->writer.member);
	g_autofree char *other = member_key(conflict->other.member);

	return g_strdup_printf("%d %d\t%s\t%s", conflict->kind, conflict->neighbours, writer, other);
}

/*
 * The part of a recording that its samples of lines cover: each CPU keeps only its latest.
 * A CPU counts by how many it has.
 */
static double covered_part(const struct tp_recording *recording)
{
	const struct tp_line_sample *samples = (void *)recording->line_samples->data;
	g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL);
	double end = 1000.0 * strtoull(tp_recording_status(recording, "duration-ms") ?: "0", NULL, 10);
	guint count = recording->line_samples->len;
	const struct tp_line_sample *first;
	double missed = 0;

	for (guint i = 0; i < count; i++) {
		first = g_hash_table_lookup(firsts, GUINT_TO_POINTER(samples[i].cpu));
		if (!first || samples[i].time < first->time)
			g_hash_table_insert(firsts, GUINT_TO_POINTER(samples[i].cpu),
					    (void *)&samples[i]);
		end = MAX(end, samples[i].time);
	}
	for (guint i = 0; i < count; i++) {
		first = g_hash_table_lookup(firsts, GUINT_TO_POINTER(samples[i].cpu));
		missed += first->time;
	}
	return missed < end * count ? 1 - missed / (end * count) : 1;
}

static struct tp_observation observe_lines(const struct tp_report *run, enum tp_per per)
{
	struct tp_observation observation = tp_observe(run, per);
	const GPtrArray *recordings = run->profile->recordings;
	const struct tp_recording *recording;
	double covered = 0;

	tp_for_each(recording, recordings)
		covered += covered_part(recording);
	observation.length *= covered / recordings->len;
	return observation;
}

/**
 * struct matching - the conflicts of all runs so far
 * @changes: struct tp_conflict_change
 * @index: from a conflict's key to its change
 * @none: the runs of a conflict that is in none of them
 */
struct matching {
	GPtrArray *changes;
	GHashTable *index;
	struct tp_rate none;
};

static void change_free(void *data)
{
	struct tp_conflict_change *change = data;

	tp_rate_release(&change->rate);
	g_free(change);
}

static struct tp_conflict_change *find_change(struct matching *matching,
					      const struct tp_conflict *conflict)
{
	g_autofree char *key = conflict_key(conflict);
	struct tp_conflict_change *change = g_hash_table_lookup(matching->index, key);

	if (change)
		return change;
	change = g_new0(struct tp_conflict_change, 1);
	change->conflict = conflict;
	for (enum tp_age age = 0; age < TP_NR_AGES; age++)
		change->rate.runs[age] = g_array_copy(matching->none.runs[age]);
	g_hash_table_insert(matching->index, g_steal_pointer(&key), change);
	g_ptr_array_add(matching->changes, change);
	return change;
}

static void add_run(struct matching *matching, struct tp_report *run, enum tp_age age, guint number)
{
	const GPtrArray *lines = tp_report_contended(run);
	const struct tp_contended_line *line;
	const struct tp_conflict *conflict;

	tp_for_each(line, lines) {
		tp_for_each(conflict, line->conflicts) {
			struct tp_conflict_change *change = find_change(matching, conflict);
			struct tp_observation *seen = tp_observation_at(&change->rate, age, number);

			change->sides[age].runs += !seen->samples;
			change->sides[age].samples += conflict->samples;
			change->sides[age].weight += conflict->weight;
			seen->samples += conflict->samples;
			seen->weight += conflict->weight;
		}
	}
}

/* The keys of the members that have samples of any kind. */
static GHashTable *sampled_members(const struct tp_profile *profile)
{
	GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GHashTable) in_lines = g_hash_table_new(NULL, NULL);
	const struct tp_recording *recording;
	const struct tp_member *member;
	const struct tp_type *type;

	tp_for_each(type, profile->types)
		tp_for_each(member, type->members)
			g_hash_table_add(keys, member_key(member));
	tp_for_each(recording, profile->recordings) {
		for (guint i = 0; i < recording->line_samples->len; i++) {
			member = g_array_index(recording->line_samples, struct tp_line_sample,
					       i).member;
			if (g_hash_table_add(in_lines, (void *)member))
				g_hash_table_add(keys, member_key(member));
		}
	}
	return keys;
}

static const struct tp_member *if_unsampled(GHashTable *sampled, const struct tp_member *member)
{
	g_autofree char *key = member_key(member);

	return member->type && !g_hash_table_contains(sampled, key) ? member : NULL;
}

/* A conflict also goes if the workload no longer gets there, and that is no fix. */
static void find_unsampled(GPtrArray *changes, const struct tp_report *side, enum tp_age age)
{
	g_autoptr(GHashTable) sampled = sampled_members(side->profile);
	struct tp_conflict_change *change;

	tp_for_each(change, changes)
		if (!change->sides[age].runs)
			change->sides[age].unsampled =
				if_unsampled(sampled, change->conflict->writer.member) ?:
				if_unsampled(sampled, change->conflict->other.member);
}

/* From a member's key to its samples in @line. */
static GHashTable *samples_by_key(const struct tp_contended_line *line)
{
	GHashTable *by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
						   (GDestroyNotify)g_ptr_array_unref);
	g_autoptr(GHashTable) by_member = g_hash_table_new(NULL, NULL);
	struct tp_line_sample *sample;

	tp_for_each(sample, line->samples) {
		GPtrArray *samples = g_hash_table_lookup(by_member, sample->member);

		if (!samples) {
			g_autofree char *key = member_key(sample->member);

			if (!g_hash_table_contains(by_key, key))
				g_hash_table_insert(by_key, g_strdup(key), g_ptr_array_new());
			samples = g_hash_table_lookup(by_key, key);
			g_hash_table_insert(by_member, (void *)sample->member, samples);
		}
		g_ptr_array_add(samples, sample);
	}
	return by_key;
}

static u64 weight_of(const GPtrArray *samples, bool writes_only)
{
	const struct tp_line_sample *sample;
	u64 weight = 0;

	tp_for_each(sample, samples)
		weight += sample->writes || !writes_only ? sample->weight : 0;
	return weight;
}

/* The most weight that @conflict could have in one of @lines: that of the side with less. */
static u64 possible_weight(const GPtrArray *lines, const struct tp_conflict *conflict)
{
	g_autofree char *writer = member_key(conflict->writer.member);
	g_autofree char *other = member_key(conflict->other.member);
	GHashTable *by_key;
	u64 most = 0;

	tp_for_each(by_key, lines) {
		const GPtrArray *writes = g_hash_table_lookup(by_key, writer);
		const GPtrArray *uses = g_hash_table_lookup(by_key, other);

		if (writes && uses && writes != uses)
			most = MAX(most, MIN(weight_of(writes, true), weight_of(uses, false)));
	}
	return most;
}

/*
 * Which members of a contended line are claimed as false sharing turns on thresholds.  So
 * nothing has changed if a run that does not claim a pair has both in one line, and as busy.
 */
static void find_unclaimed(GPtrArray *changes, struct tp_report *side, enum tp_age age, guint run)
{
	g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
	const GPtrArray *contended = tp_report_contended(tp_report_run(side, run));
	const struct tp_contended_line *line;
	struct tp_conflict_change *change;

	tp_for_each(line, contended)
		g_ptr_array_add(lines, samples_by_key(line));
	tp_for_each(change, changes) {
		const struct tp_conflict *conflict = change->conflict;
		double length = tp_observation_at(&change->rate, age, run)->length;

		if (change->sides[age].runs || conflict->kind != TP_SHARING_FALSE || conflict->neighbours)
			continue;
		if (BUSY_PART * possible_weight(lines, conflict) / length >
		    change->rate.mean[age == TP_OLD ? TP_NEW : TP_OLD]) {
			change->sides[age].in_one_line = true;
			change->rate.is_noise = true;
		}
	}
}

static int compare_changes(const void *first, const void *second)
{
	const struct tp_conflict_change *a = *(void *const *)first, *b = *(void *const *)second;
	double a_size = MAX(a->rate.mean[TP_OLD], a->rate.mean[TP_NEW]);
	double b_size = MAX(b->rate.mean[TP_OLD], b->rate.mean[TP_NEW]);

	return tp_descending(b->fate, a->fate) ?: a->rate.is_noise - b->rate.is_noise ?:
	       tp_descending(b->conflict->kind, a->conflict->kind) ?:
	       (a_size < b_size) - (a_size > b_size);
}

GPtrArray *tp_diff_conflicts(struct tp_report *report)
{
	g_autoptr(GHashTable) index = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct matching matching = { g_ptr_array_new_with_free_func(change_free), index };
	enum tp_per per = tp_rates_are_per(report);
	struct tp_conflict_change *change;
	struct tp_report *side;
	enum tp_age age;

	tp_rate_init(&matching.none);
	for (age = 0; age < TP_NR_AGES; age++) {
		side = tp_side_report(report, age);
		for (guint i = 0; i < tp_report_nr_runs(side); i++) {
			struct tp_observation none = observe_lines(tp_report_run(side, i), per);

			g_array_append_val(matching.none.runs[age], none);
		}
	}
	for (age = 0; age < TP_NR_AGES; age++) {
		side = tp_side_report(report, age);
		for (guint i = 0; i < tp_report_nr_runs(side); i++)
			add_run(&matching, tp_report_run(side, i), age, i);
	}

	tp_for_each(change, matching.changes) {
		change->fate = !change->sides[TP_NEW].runs ? TP_WENT :
			       !change->sides[TP_OLD].runs ? TP_CAME : TP_STAYED;
		tp_rate_compare(&change->rate);
	}
	for (age = 0; age < TP_NR_AGES; age++) {
		side = tp_side_report(report, age);
		find_unsampled(matching.changes, side, age);
		for (guint i = 0; i < tp_report_nr_runs(side); i++)
			find_unclaimed(matching.changes, side, age, i);
	}
	g_ptr_array_sort(matching.changes, compare_changes);
	tp_rate_release(&matching.none);
	return matching.changes;
}
