// SPDX-License-Identifier: GPL-2.0
#include <math.h>

#include "analysis/objects.h"
#include "analysis/subtotal.h"

/* How many things were sampled at all, exactly once and exactly twice. */
struct frequencies {
	u64 seen;
	double once;
	double twice;
};

static void tally(struct frequencies *frequencies, u64 samples)
{
	frequencies->seen++;
	frequencies->once += samples == 1;
	frequencies->twice += samples == 2;
}

/* The bias-corrected Chao1: many things seen only once mean many that were not seen. */
static struct tp_population estimate(const struct frequencies *frequencies)
{
	double once = frequencies->once, twice = frequencies->twice;
	double unseen = once * MAX(once - 1, 0) / (2 * (twice + 1));
	double slope = (2 * once - 1) / (2 * (twice + 1));

	return (struct tp_population) {
		frequencies->seen, frequencies->seen + unseen,
		unseen ? sqrt(unseen + once * slope * slope + twice * pow(unseen / (twice + 1), 2)) : 0,
	};
}

static int by_line(gconstpointer first, gconstpointer second)
{
	const struct tp_detail *a = *(void *const *)first, *b = *(void *const *)second;

	return tp_descending(a->line, b->line);
}

static struct tp_population count_lines(GPtrArray *details)
{
	struct frequencies frequencies = {};
	const struct tp_detail *detail;
	u64 samples = 0;

	g_ptr_array_sort(details, by_line);
	tp_for_each(detail, details) {
		samples += detail->part.samples;
		if (detail_index + 1 < details->len &&
		    !by_line(&detail, &details->pdata[detail_index + 1]))
			continue;
		tally(&frequencies, samples);
		samples = 0;
	}
	return estimate(&frequencies);
}

static void object_free(gpointer data)
{
	struct tp_object *object = data;

	g_hash_table_unref(object->cpus);
	g_free(object);
}

static void add_detail(struct tp_objects *objects, GHashTable *index, const struct tp_detail *detail)
{
	struct tp_object *object = g_hash_table_lookup(index, detail->name);
	struct tp_counts counts = tp_part_counts(&detail->part);

	if (!object) {
		object = g_new0(struct tp_object, 1);
		object->name = detail->name;
		object->cpus = g_hash_table_new(NULL, NULL);
		g_ptr_array_add(objects->list, object);
		g_hash_table_insert(index, (char *)detail->name, object);
	}
	object->symbol = object->symbol ?: detail->symbol;
	g_hash_table_add(object->cpus, GUINT_TO_POINTER(detail->part.cpu));
	tp_counts_add(&object->counts, &counts);
	tp_counts_add(&objects->counts, &counts);
}

void tp_objects_init(struct tp_objects *objects, const struct tp_type *type, enum tp_sort sort)
{
	g_autoptr(GHashTable) index = g_hash_table_new(NULL, NULL);
	g_autoptr(GPtrArray) details = g_ptr_array_new();
	struct frequencies frequencies = {};
	const struct tp_member *member;
	const struct tp_detail *detail;
	const struct tp_object *object;

	*objects = (struct tp_objects) { .list = g_ptr_array_new_with_free_func(object_free) };
	tp_for_each(member, type->members)
		tp_gather_details(member, TP_DETAIL_OBJECT, details);
	tp_for_each(detail, details)
		add_detail(objects, index, detail);
	tp_for_each(object, objects->list)
		tally(&frequencies, object->counts.samples);
	tp_sort_by_counts(objects->list, sort);
	objects->objects = estimate(&frequencies);
	objects->lines = count_lines(details);
}

void tp_objects_release(struct tp_objects *objects)
{
	g_ptr_array_unref(objects->list);
}
