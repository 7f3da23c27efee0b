// SPDX-License-Identifier: GPL-2.0
/* --objects: whether a type's samples are of one object or of thousands. */
#include "analysis/objects.h"
#include "views/view.h"

#define TOP_OBJECTS	3

static void append_population(GString *text, const struct tp_population *population,
			      const char *noun)
{
	g_string_append_printf(text, "%llu %s%s seen", population->seen, noun,
			       tp_plural(population->seen));
	if (population->estimate >= population->seen + 1)
		g_string_append_printf(text, ", of about %.0f +-%.0f", population->estimate,
				       population->error);
}

static void put_object(struct tp_report *report, const struct tp_object *object, u64 whole)
{
	tp_put(TP_PLAIN, "  ");
	tp_put_share(object->counts.weight, whole);
	tp_put_accesses(report->profile, &object->counts);
	tp_put_count(g_hash_table_size(object->cpus), 5);
	tp_put(TP_PLAIN, "  ");
	tp_put_line(TP_PLAIN, "%s%s%s", object->name, object->symbol ? " " : "",
		    object->symbol ?: "");
}

static void print_type(struct tp_report *report, const struct tp_type *type)
{
	g_autofree char *title = tp_type_title(type);
	g_autoptr(GString) text = g_string_new(NULL);
	struct tp_objects objects;
	guint shown;

	tp_objects_init(&objects, type, report->options->sort);
	shown = MIN(objects.list->len, tp_report_limit(report, TOP_OBJECTS));
	tp_end_line();
	tp_put_line(TP_BOLD, "%s: %.1f%%, %llu sample%s, %llu with a known object", title,
		    tp_percent(type->counts.weight, report->profile->attributed.weight),
		    type->counts.samples, tp_plural(type->counts.samples), objects.counts.samples);
	if (shown) {
		append_population(text, &objects.objects, "object");
		g_string_append(text, "; ");
		append_population(text, &objects.lines, "cache line");
		tp_put_line_at(4, TP_PLAIN, "%s", text->str);
	}
	for (guint i = 0; i < shown; i++)
		put_object(report, objects.list->pdata[i], objects.counts.weight);
	tp_objects_release(&objects);
}

static void print_objects(struct tp_report *report)
{
	guint shown = MIN(report->types->len, report->options->top);

	tp_put_line(TP_PLAIN, "A type's share is of the attributed samples, and an object's of the type's samples with a known object.");
	tp_put_line(TP_PLAIN, "Under each type, its hottest objects: share, reads, writes, CPUs, id.");
	for (guint i = 0; i < shown; i++)
		print_type(report, report->types->pdata[i]);
	tp_put_omitted(report->types->len, shown, "types");
}

static json_t *population_json(const struct tp_population *population)
{
	return json_pack("{sI sf sf}", "seen", (json_int_t)population->seen,
			 "estimate", population->estimate, "error", population->error);
}

static void add_objects(struct tp_report *report, struct tp_type *type, json_t *parent)
{
	json_t *array = tp_json_add_array(parent, "objects");
	const struct tp_object *object;
	struct tp_objects objects;

	tp_objects_init(&objects, type, report->options->sort);
	json_object_set_new(parent, "object_count", population_json(&objects.objects));
	json_object_set_new(parent, "line_count", population_json(&objects.lines));
	tp_for_each(object, objects.list) {
		json_t *item = json_pack("{ss ss* si}", "id", object->name, "symbol", object->symbol,
					 "cpus", g_hash_table_size(object->cpus));

		tp_json_add_accesses(tp_json_append(array, item), &object->counts);
	}
	tp_objects_release(&objects);
}

const struct tp_view tp_objects_view = {
	.print = print_objects,
	.type_json = add_objects,
};
