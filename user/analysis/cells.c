// SPDX-License-Identifier: GPL-2.0
#include "analysis/cells.h"

/* Locks and counters are no larger; their owner is the better name. */
#define MAX_BUILDING_BLOCK	16

/* An access that spans members, as a copy does, must not make them one. */
static u32 touch_end(const struct tp_touch *touch)
{
	u32 width = touch->member->type ? MIN(touch->width, touch->member->size) : touch->width;

	return MIN(touch->offset + MAX(width, 1), TP_PAIR_BYTES);
}

enum { RANK_REASON, RANK_BUILDING_BLOCK, RANK_OBJECT, RANK_PREFERRED };

int tp_name_rank(const struct tp_member *member, const struct tp_type *preferred)
{
	if (!member->type)
		return RANK_REASON;
	if (member->type == preferred)
		return RANK_PREFERRED;
	if (member->type->is_variable || member->type->size > MAX_BUILDING_BLOCK)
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
	const struct tp_touch *touch;
	guint most = 0;

	tp_for_each(touch, line) {
		guint count;

		if (tp_name_rank(touch->member, NULL) != RANK_OBJECT)
			continue;
		count = count_in(counts, touch->member->type);
		if (count > most) {
			best = touch->member->type;
			most = count;
		}
	}
	return best;
}

/* The most sampled member among those of the highest rank. */
static const struct tp_touch *choose_name(const GPtrArray *touches, const struct tp_type *type)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	const struct tp_touch *touch, *best = touches->pdata[0];
	guint most = 0;

	tp_for_each(touch, touches) {
		int better = tp_name_rank(touch->member, type) - tp_name_rank(best->member, type);
		guint count = count_in(counts, touch->member);

		if (better > 0 || (!better && count > most)) {
			best = touch;
			most = count;
		}
	}
	return best;
}

static void cell_free(void *data)
{
	struct tp_cell *cell = data;

	g_ptr_array_unref(cell->all);
	g_ptr_array_unref(cell->writes);
	g_free(cell);
}

static int by_time(const void *a, const void *b)
{
	const struct tp_touch *x = *(void *const *)a, *y = *(void *const *)b;

	return tp_descending(y->time, x->time);
}

/* The words of a string that is only read are better evidence together. */
static void join_read_only_elements(GPtrArray *cells)
{
	for (guint i = cells->len - 1; i; i--) {
		struct tp_cell *cell = cells->pdata[i], *previous = cells->pdata[i - 1];

		if (cell->writes->len || previous->writes->len ||
		    cell->named_by->member != previous->named_by->member)
			continue;
		g_ptr_array_extend(previous->all, cell->all, NULL, NULL);
		g_ptr_array_sort(previous->all, by_time);
		g_ptr_array_remove_index(cells, i);
	}
}

GPtrArray *tp_split_into_cells(const GPtrArray *line)
{
	GPtrArray *cells = g_ptr_array_new_with_free_func(cell_free);
	struct tp_cell *cell_at[TP_PAIR_BYTES] = {}, *cell = NULL;
	const struct tp_type *type = main_type(line);
	u32 reach[TP_PAIR_BYTES] = {}, end = 0;
	struct tp_touch *touch;

	tp_for_each(touch, line)
		reach[touch->offset] = MAX(reach[touch->offset], touch_end(touch));
	for (u32 offset = 0; offset < TP_PAIR_BYTES; offset++) {
		if (reach[offset] && offset >= end) {
			cell = g_new0(struct tp_cell, 1);
			cell->all = g_ptr_array_new();
			cell->writes = g_ptr_array_new();
			g_ptr_array_add(cells, cell);
		}
		cell_at[offset] = cell;
		end = MAX(end, reach[offset]);
	}

	tp_for_each(touch, line) {
		g_ptr_array_add(cell_at[touch->offset]->all, touch);
		if (touch->writes)
			g_ptr_array_add(cell_at[touch->offset]->writes, touch);
	}
	tp_for_each(cell, cells)
		cell->named_by = choose_name(cell->all, type);
	join_read_only_elements(cells);
	return cells;
}
