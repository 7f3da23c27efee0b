// SPDX-License-Identifier: GPL-2.0
#include "suggest/suggest.h"

#define MIN_SAMPLES		50
/* Placing takes quadratic time and more; the kernel's largest struct has 400. */
#define MAX_MEMBERS		2048

static char *refusal(const struct tp_type *type)
{
	const struct btf_type *layout;

	if (!type->btf)
		return g_strdup("The profile does not have its layout.");
	layout = tp_btf_strip(type->btf, type->btf_id, false);
	if (!btf_is_struct(layout) || type->is_variable)
		return g_strdup("Only the members of a struct can be reordered.");
	if (type->counts.samples < MIN_SAMPLES)
		return g_strdup_printf("It has too few samples to advise: %llu of at least %u. %s",
				       type->counts.samples, MIN_SAMPLES,
				       "Record for longer, or at a higher rate.");
	return NULL;
}

/* The offsets of the members in conflict. */
static GArray *conflict_offsets(const struct tp_usage *usage)
{
	GArray *offsets = g_array_new(false, false, sizeof(u32));

	for (guint i = 0; i < usage->conflicts->len; i++)
		g_array_append_val(offsets, tp_use_at(usage, tp_conflict_at(usage, i)->writer)->offset);
	return offsets;
}

/* Of the structs with this name, take the only one that has the members of the profiled one. */
static char *find_definition(struct tp_suggestion *suggestion)
{
	const GArray *candidates = suggestion->findings->candidates;
	g_autofree char *mismatch = NULL;

	for (guint i = 0; i < candidates->len; i++) {
		const struct tp_candidate *candidate = &g_array_index(candidates, struct tp_candidate, i);
		struct tp_definition *found = tp_definition_new(suggestion->fields, candidate);
		g_autofree char *path = tp_printable(candidate->file->path);

		if (!found->mismatch && !suggestion->definition) {
			suggestion->definition = found;
			continue;
		}
		if (!found->mismatch)
			suggestion->unsure = tp_fields_printf(suggestion->fields,
							      "%s:%u defines it too", path,
							      candidate->open->line);
		else if (!mismatch)
			mismatch = g_strdup_printf("The definition in %s:%u is not the profiled one: %s.",
						   path, candidate->open->line, found->mismatch);
		tp_definition_free(found);
	}
	if (suggestion->definition)
		return NULL;
	return g_strdup(mismatch ?: "The source tree has no definition of it.");
}

static bool is_embedded(const struct tp_suggestion *suggestion)
{
	const struct tp_type_owner *owner;

	tp_for_each(owner, suggestion->type->owners)
		if (*owner->path)
			return true;
	return suggestion->usage.has_surroundings ||
	       (suggestion->findings && suggestion->findings->embedded);
}

/*
 * The size up to which an object takes no more memory, from kmalloc() or from a
 * cache of whole lines.  A struct within another would shift all that follows it.
 */
static u32 slab_size(const struct tp_suggestion *suggestion)
{
	u32 size = suggestion->fields->type->size;

	if (is_embedded(suggestion) || suggestion->usage.starts[0] < 1)
		return size;
	return MIN(tp_align_up(size, TP_CACHE_LINE), tp_kmalloc_size(size));
}

static void advise(struct tp_suggestion *suggestion, const struct tp_report_options *options)
{
	if (suggestion->findings)
		suggestion->not_in_source = find_definition(suggestion);
	if (suggestion->definition)
		tp_apply_source(suggestion->definition, suggestion->findings);
	suggestion->groups = tp_groups_new(suggestion->fields, options->regroup);
	if (options->regroup)
		suggestion->order = tp_regroup(suggestion->groups, &suggestion->usage);
	else
		suggestion->order = tp_fewest_moves(suggestion->groups, &suggestion->usage,
						    slab_size(suggestion));
	suggestion->source = tp_order_to_c(suggestion->order, options->standalone);
}

void tp_suggest(struct tp_suggestion *suggestion, struct tp_profile *profile, struct tp_type *type,
		const GPtrArray *contended, const struct tp_report_options *options)
{
	g_autoptr(GArray) wanted = NULL;

	*suggestion = (struct tp_suggestion) {
		.type = type,
		.refusal = refusal(type),
		.moves = g_ptr_array_new_with_free_func(g_free),
		.notes = g_ptr_array_new_with_free_func(g_free),
	};
	tp_usage_init(&suggestion->usage);
	if (suggestion->refusal)
		return;

	if (!tp_usage_gather(&suggestion->usage, profile, type, contended)) {
		suggestion->refusal = g_strdup("Too many structs lie around it and within it.");
		return;
	}
	if (options->source_tree)
		suggestion->findings = tp_search_tree(options->source_tree, type->btf, type->btf_id);
	wanted = conflict_offsets(&suggestion->usage);
	suggestion->fields = tp_fields_new(type->btf, type->btf_id, options->regroup ? NULL : wanted,
					   suggestion->findings ? suggestion->findings->declared : NULL);
	if (suggestion->fields && suggestion->fields->nr > MAX_MEMBERS) {
		suggestion->refusal = g_strdup_printf("It has more than %u members.", MAX_MEMBERS);
		return;
	}
	if (suggestion->fields)
		advise(suggestion, options);
	if (!suggestion->source) {
		suggestion->refusal = g_strdup("The profile's layouts cannot be written as C.");
		return;
	}
	tp_explain(suggestion);
	if (options->patch && suggestion->definition && suggestion->moves->len)
		tp_write_patch(suggestion, profile);
}

bool tp_suggestion_gains(const struct tp_suggestion *suggestion)
{
	const struct tp_cost *before = &suggestion->order->before;
	const struct tp_cost *after = &suggestion->order->after;

	if (!suggestion->order->regrouped)
		return suggestion->moves->len;
	if (after->conflicts != before->conflicts)
		return after->conflicts < before->conflicts;
	return after->lines_touched + after->lines_written <
	       before->lines_touched + before->lines_written;
}

double tp_predicted_gain(const struct tp_suggestion *suggestion)
{
	const struct tp_order *order = suggestion->order;

	return order->before.weight ? 1 - order->after.weight / order->before.weight : 0;
}

void tp_suggestion_release(struct tp_suggestion *suggestion)
{
	g_free(suggestion->patch);
	g_ptr_array_unref(suggestion->notes);
	g_free(suggestion->shift);
	g_ptr_array_unref(suggestion->moves);
	g_free(suggestion->source);
	g_free(suggestion->order);
	g_free(suggestion->groups);
	g_free(suggestion->not_in_source);
	g_clear_pointer(&suggestion->definition, tp_definition_free);
	g_clear_pointer(&suggestion->fields, tp_fields_free);
	g_clear_pointer(&suggestion->findings, tp_findings_free);
	tp_usage_release(&suggestion->usage);
	g_free(suggestion->refusal);
}
