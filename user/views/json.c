// SPDX-License-Identifier: GPL-2.0
/* The keys that the JSON of every view has. */
#include "analysis/access-path.h"
#include "views/view.h"

void tp_json_set_number(json_t *object, const char *key, u64 value)
{
	json_object_set_new(object, key, json_integer(value));
}

json_t *tp_json_add_array(json_t *object, const char *key)
{
	json_t *array = json_array();

	json_object_set_new(object, key, array);
	return array;
}

json_t *tp_json_append(json_t *array, json_t *element)
{
	json_array_append_new(array, element);
	return element;
}

json_t *tp_json_strings(const GPtrArray *strings)
{
	json_t *array = json_array();
	const char *string;

	tp_for_each(string, strings)
		tp_json_append(array, json_string(string));
	return array;
}

void tp_json_add_accesses(json_t *object, const struct tp_counts *counts)
{
	tp_json_set_number(object, "samples", counts->samples);
	tp_json_set_number(object, "weight", counts->weight);
	tp_json_set_number(object, "reads", counts->reads);
	tp_json_set_number(object, "writes", counts->writes);
}

void tp_json_add_counts(json_t *object, const struct tp_counts *counts)
{
	json_t *levels;

	tp_json_add_accesses(object, counts);
	tp_json_set_number(object, "inferred", counts->inferred);
	tp_json_set_number(object, "waiting", counts->waiting);
	if (counts->on_stack)
		tp_json_set_number(object, "stack", counts->on_stack);
	if (counts->latency_samples) {
		tp_json_set_number(object, "latency", counts->latency);
		tp_json_set_number(object, "latency_samples", counts->latency_samples);
	}
	if (!tp_counts_with_level(counts))
		return;

	levels = json_object();
	for (int level = 0; level < TP_NR_LEVELS; level++)
		if (counts->levels[level])
			tp_json_set_number(levels, tp_level_names[level], counts->levels[level]);
	json_object_set_new(object, "levels", levels);
}

void tp_json_add_caveats(json_t *object, const struct tp_member *member, void *const *sites,
			 guint count)
{
	struct tp_caveats caveats;

	tp_caveats_init(&caveats, member, sites, count);
	if (caveats.ambiguous) {
		tp_json_set_number(object, "ambiguous", caveats.ambiguous);
		json_object_set_new(object, "alternatives", tp_json_strings(caveats.alternatives));
	}
	if (caveats.bulk)
		tp_json_set_number(object, "bulk", caveats.bulk);
	tp_caveats_release(&caveats);
}

static json_t *append_named(json_t *array, const char *name)
{
	return tp_json_append(array, json_pack("{ss}", "name", name));
}

static void append_type(struct tp_report *report, const GPtrArray *views, json_t *types,
			struct tp_type *type)
{
	json_t *members, *object = append_named(types, type->name);
	const struct tp_view *view;
	struct tp_member *member;

	tp_json_set_number(object, "size", type->size);
	json_object_set_new(object, "unit", json_pack("s?", type->unit ? type->unit->name : NULL));
	tp_json_add_counts(object, &type->counts);
	members = tp_json_add_array(object, "members");
	tp_for_each(view, views)
		if (view->type_json)
			view->type_json(report, type, object);
	tp_for_each(member, type->members) {
		object = append_named(members, member->name);
		tp_json_set_number(object, "offset", member->offset);
		tp_json_set_number(object, "size", member->size);
		tp_json_add_counts(object, &member->counts);
		tp_json_add_caveats(object, member, member->sites->pdata, member->sites->len);
		tp_for_each(view, views)
			if (view->member_json)
				view->member_json(report, member, object);
	}
}

static void add_origin(json_t *root, const struct tp_profile *profile)
{
	json_t *recordings = tp_json_add_array(root, "recordings");
	json_t *units = tp_json_add_array(root, "units");
	struct tp_recording *recording;
	struct tp_unit *unit;

	tp_for_each(recording, profile->recordings) {
		json_t *object = tp_json_append(recordings, json_object());
		const struct tp_status *status = (struct tp_status *)recording->status->data;

		for (guint i = 0; i < recording->status->len; i++)
			json_object_set_new(object, status[i].key, json_string(status[i].value));
	}
	tp_for_each(unit, profile->units)
		json_object_set_new(append_named(units, unit->name), "build_id",
				    json_pack("s?", unit->build_id));
}

json_t *tp_json_head(const struct tp_report *report)
{
	const struct tp_profile *profile = report->profile;
	json_t *root;

	root = json_pack("{si ss? sb sf sI sI s{}}",
			 "version", TP_JSON_VERSION,
			 "event", tp_profile_status(profile, "event"),
			 "exact", report->exact,
			 "scale", tp_profile_scale(profile),
			 "samples", (json_int_t)profile->total.samples,
			 "weight", (json_int_t)profile->total.weight,
			 "attributed");
	tp_json_add_counts(json_object_get(root, "attributed"), &profile->attributed);
	json_object_set_new(root, "warnings", tp_json_strings(report->warnings));
	add_origin(root, profile);
	return root;
}

void tp_print_json(struct tp_report *report, const GPtrArray *views)
{
	json_t *root = tp_json_head(report);
	json_t *types = tp_json_add_array(root, "types");
	json_t *reasons = tp_json_add_array(root, "reasons");
	const struct tp_view *view;
	struct tp_member *reason;
	struct tp_type *type;

	tp_for_each(type, report->types)
		append_type(report, views, types, type);
	tp_for_each(reason, report->profile->reasons) {
		json_t *object = append_named(reasons, reason->name);

		tp_json_set_number(object, "samples", reason->counts.samples);
		tp_json_set_number(object, "weight", reason->counts.weight);
		tp_for_each(view, views)
			if (view->reason_json)
				view->reason_json(report, reason, object);
	}
	tp_json_add_bulk(report, root);
	tp_for_each(view, views)
		if (view->json)
			view->json(report, root);
	tp_json_print(root, report->options->interval);
}

void tp_json_print(json_t *root, bool one_line)
{
	json_dumpf(root, stdout, (one_line ? JSON_COMPACT : JSON_INDENT(1)) | JSON_REAL_PRECISION(6));
	putchar('\n');
	json_decref(root);
}
