// SPDX-License-Identifier: GPL-2.0
#include "analysis/extents.h"

/* An access that spans members, as a copy does, must not make them one. */
static u32 sample_end(const struct tp_line_sample *sample, u32 line_size)
{
	u32 width = sample->member->type ? MIN(sample->width, sample->member->size) : sample->width;

	return sample->offset % line_size + MAX(width, 1);
}

enum { RANK_REASON, RANK_BUILDING_BLOCK, RANK_OBJECT, RANK_PREFERRED };

int tp_name_rank(const struct tp_member *member, const struct tp_type *preferred)
{
	if (!member->type)
		return RANK_REASON;
	if (member->type == preferred)
		return RANK_PREFERRED;
	return tp_names_object(member) ? RANK_OBJECT : RANK_BUILDING_BLOCK;
}

/* The most sampled member among those of the highest rank. */
static const struct tp_line_sample *choose_name(const GPtrArray *samples,
						const struct tp_type *type)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	const struct tp_line_sample *sample, *best = samples->pdata[0];
	guint most = 0;

	tp_for_each(sample, samples) {
		int better = tp_name_rank(sample->member, type) - tp_name_rank(best->member, type);
		guint count = tp_count_in(counts, sample->member);

		if (better > 0 || (!better && count > most)) {
			best = sample;
			most = count;
		}
	}
	return best;
}

static void extent_free(void *data)
{
	struct tp_extent *extent = data;

	g_ptr_array_unref(extent->all);
	g_ptr_array_unref(extent->writes);
	g_ptr_array_unref(extent->traps);
	g_free(extent);
}

/* The words of a string that is only read are better evidence together. */
static void join_read_only_elements(GPtrArray *extents, u32 line_size)
{
	for (guint i = extents->len - 1; i; i--) {
		struct tp_extent *extent = extents->pdata[i], *previous = extents->pdata[i - 1];

		if (extent->writes->len || previous->writes->len ||
		    extent->traps->len || previous->traps->len ||
		    extent->named_by->member != previous->named_by->member)
			continue;
		g_ptr_array_extend(previous->all, extent->all, NULL, NULL);
		tp_sort_by_line_and_time(previous->all, line_size);
		g_ptr_array_remove_index(extents, i);
	}
}

static void note_reach(u32 reach[TP_PAIR_BYTES], const GPtrArray *samples, u32 size)
{
	const struct tp_line_sample *sample;

	tp_for_each(sample, samples)
		reach[sample->offset % size] = MAX(reach[sample->offset % size],
						   sample_end(sample, size));
}

GPtrArray *tp_split_into_extents(const struct tp_concurrent *concurrent)
{
	const GPtrArray *line = concurrent->samples;
	u32 size = concurrent->line_size;
	GPtrArray *extents = g_ptr_array_new_with_free_func(extent_free);
	struct tp_extent *extent_at[TP_PAIR_BYTES] = {}, *extent = NULL;
	const struct tp_type *type = tp_main_type(line);
	u32 reach[TP_PAIR_BYTES] = {}, end = 0;
	struct tp_line_sample *sample;

	note_reach(reach, line, size);
	note_reach(reach, concurrent->traps, size);
	for (u32 offset = 0; offset < size; offset++) {
		if (reach[offset] && offset >= end) {
			extent = g_new0(struct tp_extent, 1);
			extent->all = g_ptr_array_new();
			extent->writes = g_ptr_array_new();
			extent->traps = g_ptr_array_new();
			g_ptr_array_add(extents, extent);
		}
		extent_at[offset] = extent;
		end = MAX(end, reach[offset]);
	}

	tp_for_each(sample, line) {
		g_ptr_array_add(extent_at[sample->offset % size]->all, sample);
		if (sample->writes)
			g_ptr_array_add(extent_at[sample->offset % size]->writes, sample);
	}
	tp_for_each(sample, concurrent->traps)
		g_ptr_array_add(extent_at[sample->offset % size]->traps, sample);
	tp_for_each(extent, extents) {
		extent->named_by = choose_name(extent->all->len ? extent->all : extent->traps, type);
		extent->offset = extent->named_by->offset % size;
	}
	join_read_only_elements(extents, size);
	return extents;
}
