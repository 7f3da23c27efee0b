// SPDX-License-Identifier: GPL-2.0
#include <stdint.h>

#include "profile/profile.h"

G_STATIC_ASSERT(offsetof(struct tp_type, counts) == offsetof(struct tp_counted, counts));
G_STATIC_ASSERT(offsetof(struct tp_member, counts) == offsetof(struct tp_counted, counts));

static int compare_counted(gconstpointer first, gconstpointer second, gpointer sort)
{
	const struct tp_counted *a = *(void *const *)first, *b = *(void *const *)second;

	return tp_counts_compare(&a->counts, &b->counts, GPOINTER_TO_INT(sort)) ?:
	       strcmp(a->name, b->name);
}

void tp_sort_by_counts(GPtrArray *items, enum tp_sort sort)
{
	g_ptr_array_sort_with_data(items, compare_counted, GINT_TO_POINTER(sort));
}

u64 tp_max_weight(const GPtrArray *items)
{
	const struct tp_counted *item;
	u64 weight = 0;

	tp_for_each(item, items)
		weight = MAX(weight, item->counts.weight);
	return weight;
}

static struct tp_member *member_new(const struct tp_member *model)
{
	struct tp_member *member = g_memdup2(model, sizeof(*model));

	member->sites = g_ptr_array_new();
	member->cpus = g_array_new(false, false, sizeof(struct tp_cpu_counts));
	return member;
}

static void member_free(gpointer data)
{
	struct tp_member *member = data;

	g_ptr_array_unref(member->sites);
	g_array_unref(member->cpus);
	for (int kind = 0; kind < TP_NR_DETAILS; kind++)
		g_clear_pointer(&member->details[kind], g_array_unref);
	g_clear_pointer(&member->sources, g_ptr_array_unref);
	g_free(member);
}

static guint member_hash(gconstpointer key)
{
	const struct tp_member *member = key;

	return g_direct_hash(member->type) * 31 + g_direct_hash(member->name) + member->offset;
}

static gboolean member_equal(gconstpointer first, gconstpointer second)
{
	const struct tp_member *a = first, *b = second;

	return a->type == b->type && a->name == b->name && a->offset == b->offset;
}

void tp_member_add_cpu(struct tp_member *member, u32 cpu, const struct tp_counts *counts)
{
	struct tp_cpu_counts part = {
		cpu, counts->samples, counts->weight, counts->reads, counts->writes,
	};

	g_array_append_val(member->cpus, part);
}

void tp_member_add_detail(struct tp_member *member, enum tp_detail_kind kind,
			  const struct tp_detail *detail)
{
	if (!member->details[kind])
		member->details[kind] = g_array_new(false, false, sizeof(*detail));
	g_array_append_vals(member->details[kind], detail, 1);
}

bool tp_members_include(const GPtrArray *members, const struct tp_member *own)
{
	const struct tp_member *member;

	tp_for_each(member, members)
		if (member == own ||
		    (member->sources && g_ptr_array_find(member->sources, own, NULL)))
			return true;
	return false;
}

char *tp_member_label(const struct tp_member *member)
{
	const char *type;

	if (!member->type)
		return g_strdup(member->name);
	type = tp_type_short_name(member->type);
	if (!g_str_equal(member->name, "-"))
		return g_strconcat(type, *member->name == '[' ? "" : ".", member->name, NULL);
	if (member->offset)
		return g_strdup_printf("%s+%u", type, member->offset);
	return g_strdup(type);
}

char *tp_format_location(const struct tp_unit *unit, const char *function, u32 offset)
{
	if (g_str_equal(unit->name, "vmlinux"))
		return g_strdup_printf("%s+0x%x", function, offset);
	return g_strdup_printf("%s+0x%x [%s]", function, offset, unit->name);
}

struct tp_type *tp_type_new(const struct tp_type *model)
{
	struct tp_type *type = g_memdup2(model, sizeof(*model));

	type->members = g_ptr_array_new_with_free_func(member_free);
	return type;
}

void tp_type_free(struct tp_type *type)
{
	g_ptr_array_unref(type->members);
	g_clear_pointer(&type->owners, g_ptr_array_unref);
	g_clear_pointer(&type->layout, tp_layout_free);
	g_free(type);
}

struct tp_member *tp_type_add_member(struct tp_type *type, const struct tp_member *model)
{
	struct tp_member *member = member_new(model);

	member->type = type;
	g_ptr_array_add(type->members, member);
	return member;
}

const char *tp_type_short_name(const struct tp_type *type)
{
	const char *blank = strchr(type->name, ' ');

	return blank ? blank + 1 : type->name;
}

char *tp_type_title(const struct tp_type *type)
{
	if (!type->unit || g_str_equal(type->unit->name, "vmlinux"))
		return g_strdup(type->name);
	return g_strdup_printf("%s [%s]", type->name, type->unit->name);
}

struct tp_layout_field *tp_type_layout(struct tp_type *type)
{
	struct tp_member *member;

	if (type->layout || !type->btf)
		return type->layout;

	type->layout = tp_layout_new(type->btf, type->btf_id);
	tp_for_each(member, type->members)
		tp_layout_charge(tp_layout_lookup(type->layout, member->name, member->offset),
				 member, &member->counts);
	return type->layout;
}

/* Either may be NULL. */
static int compare_units(const struct tp_unit *a, const struct tp_unit *b)
{
	if (!a || !b)
		return !!a - !!b;
	return strcmp(a->name, b->name) ?: g_strcmp0(a->build_id, b->build_id);
}

/* Any order that puts the same instruction and answer side by side. */
static int compare_site_keys(gconstpointer first, gconstpointer second)
{
	const struct tp_site *a = *(void *const *)first, *b = *(void *const *)second;

	return strcmp(a->function, b->function) ?: tp_descending(b->offset, a->offset) ?:
	       compare_units(a->unit, b->unit) ?: g_strcmp0(a->caller, b->caller) ?:
	       compare_units(a->caller_unit, b->caller_unit) ?:
	       tp_descending(b->caller_offset, a->caller_offset) ?:
	       strcmp(a->access, b->access) ?: g_strcmp0(a->evidence, b->evidence) ?:
	       g_strcmp0(a->path, b->path) ?: g_strcmp0(a->variable, b->variable) ?:
	       g_strcmp0(a->owner, b->owner) ?: a->waiting - b->waiting ?:
	       tp_descending((uintptr_t)a->within, (uintptr_t)b->within);
}

static int compare_site_counts(gconstpointer first, gconstpointer second, gpointer sort)
{
	const struct tp_site *a = *(void *const *)first, *b = *(void *const *)second;

	return tp_counts_compare(&a->counts, &b->counts, GPOINTER_TO_INT(sort));
}

static void merge_sites(struct tp_member *member)
{
	struct tp_site **sites = (struct tp_site **)member->sites->pdata;
	guint kept = 0;

	g_ptr_array_sort(member->sites, compare_site_keys);
	for (guint i = 0; i < member->sites->len; i++) {
		if (kept && !compare_site_keys(&sites[kept - 1], &sites[i]))
			tp_counts_add(&sites[kept - 1]->counts, &sites[i]->counts);
		else
			sites[kept++] = sites[i];
	}
	g_ptr_array_set_size(member->sites, kept);
}

void tp_sort_members(GPtrArray *members, enum tp_sort sort)
{
	struct tp_member *member;

	tp_sort_by_counts(members, sort);
	tp_for_each(member, members)
		g_ptr_array_sort_with_data(member->sites, compare_site_counts,
					   GINT_TO_POINTER(sort));
}

static void recording_free(gpointer data)
{
	struct tp_recording *recording = data;

	g_array_unref(recording->status);
	g_array_unref(recording->line_samples);
	g_array_unref(recording->traps);
	btf__free(recording->btf);
	g_string_free(recording->records, true);
	g_free(recording);
}

struct tp_recording *tp_profile_add_recording(struct tp_profile *profile)
{
	struct tp_recording *recording = g_new0(struct tp_recording, 1);

	recording->status = g_array_new(false, false, sizeof(struct tp_status));
	recording->line_samples = g_array_new(false, false, sizeof(struct tp_line_sample));
	recording->traps = g_array_new(false, false, sizeof(struct tp_line_sample));
	recording->records = g_string_new(NULL);
	g_ptr_array_add(profile->recordings, recording);
	return recording;
}

const char *tp_recording_status(const struct tp_recording *recording, const char *key)
{
	for (guint i = 0; i < recording->status->len; i++) {
		struct tp_status *status = &g_array_index(recording->status, struct tp_status, i);

		if (g_str_equal(status->key, key))
			return *status->value && strcmp(status->value, "-") ? status->value : NULL;
	}
	return NULL;
}

void tp_profile_add_status(struct tp_profile *profile, const char *key, const char *value)
{
	struct tp_status status = { tp_intern(profile, key), tp_intern(profile, value) };
	struct tp_recording *recording = profile->recordings->pdata[0];

	g_array_append_val(recording->status, status);
	g_string_append_printf(recording->records, "status %s %s\n", key, value);
}

const char *tp_profile_status(const struct tp_profile *profile, const char *key)
{
	return tp_recording_status(profile->recordings->pdata[0], key);
}

double tp_profile_scale(const struct tp_profile *profile)
{
	double scale = g_ascii_strtod(tp_profile_status(profile, "scale") ?: "1", NULL);

	return scale > 1 && scale < G_MAXUINT32 ? scale : 1;
}

static u64 scaled(const struct tp_profile *profile, const struct tp_counts *counts, u64 samples)
{
	if (tp_profile_scale(profile) == 1)
		return samples;
	return counts->weight * MIN(tp_ratio(samples, counts->samples), 1) + 0.5;
}

u64 tp_shown_reads(const struct tp_profile *profile, const struct tp_counts *counts)
{
	return scaled(profile, counts, counts->reads);
}

u64 tp_shown_writes(const struct tp_profile *profile, const struct tp_counts *counts)
{
	return scaled(profile, counts, counts->writes);
}

struct tp_profile *tp_profile_new(void)
{
	struct tp_profile *profile = g_new0(struct tp_profile, 1);

	profile->recordings = g_ptr_array_new_with_free_func(recording_free);
	profile->units = g_ptr_array_new_with_free_func(g_free);
	profile->types = g_ptr_array_new_with_free_func((GDestroyNotify)tp_type_free);
	profile->reasons = g_ptr_array_new_with_free_func(member_free);
	profile->unsampled_types = g_ptr_array_new_with_free_func((GDestroyNotify)tp_type_free);
	profile->unsampled_members = g_ptr_array_new_with_free_func(member_free);
	profile->strings = g_string_chunk_new(1 << 16);
	profile->sites = g_ptr_array_new_with_free_func(g_free);
	profile->types_by_name = g_hash_table_new_full(NULL, NULL, NULL,
						       (GDestroyNotify)g_ptr_array_unref);
	profile->member_index = g_hash_table_new(member_hash, member_equal);
	return profile;
}

void tp_profile_free(struct tp_profile *profile)
{
	g_hash_table_unref(profile->member_index);
	g_hash_table_unref(profile->types_by_name);
	g_ptr_array_unref(profile->sites);
	g_ptr_array_unref(profile->unsampled_members);
	g_ptr_array_unref(profile->unsampled_types);
	g_ptr_array_unref(profile->reasons);
	g_ptr_array_unref(profile->types);
	g_ptr_array_unref(profile->units);
	g_ptr_array_unref(profile->recordings);
	g_string_chunk_free(profile->strings);
	g_free(profile);
}

const char *tp_intern(struct tp_profile *profile, const char *text)
{
	return g_string_chunk_insert_const(profile->strings, text);
}

struct tp_unit *tp_profile_unit(struct tp_profile *profile, const struct tp_unit *wanted)
{
	struct tp_unit *unit;

	tp_for_each(unit, profile->units) {
		if (unit->name == wanted->name && unit->build_id == wanted->build_id) {
			unit->loaded |= wanted->loaded;
			return unit;
		}
	}
	unit = g_memdup2(wanted, sizeof(*wanted));
	g_ptr_array_add(profile->units, unit);
	return unit;
}

/* Ids differ between kernels, and names repeat within one, so layouts decide. */
static bool same_type(const struct tp_type *a, const struct tp_type *b)
{
	if (a->size != b->size)
		return false;
	if (a->is_variable && a->unit->name != b->unit->name)
		return false;
	if (a->btf && b->btf)
		return tp_btf_same_layout(a->btf, a->btf_id, b->btf, b->btf_id);
	return a->is_variable || (a->unit == b->unit && a->unit_btf_id == b->unit_btf_id);
}

struct tp_type *tp_profile_type(struct tp_profile *profile, const struct tp_type *wanted)
{
	GPtrArray *namesakes = g_hash_table_lookup(profile->types_by_name, wanted->name);
	struct tp_type *type;

	if (!namesakes) {
		namesakes = g_ptr_array_new();
		g_hash_table_insert(profile->types_by_name, (char *)wanted->name, namesakes);
	}
	tp_for_each(type, namesakes) {
		if (!same_type(type, wanted))
			continue;
		if (!type->btf) {
			type->btf = wanted->btf;
			type->btf_id = wanted->btf_id;
		}
		return type;
	}

	type = tp_type_new(wanted);
	g_ptr_array_add(namesakes, type);
	g_ptr_array_add(profile->types, type);
	return type;
}

struct tp_member *tp_profile_member(struct tp_profile *profile, const struct tp_member *wanted)
{
	struct tp_member *member = g_hash_table_lookup(profile->member_index, wanted);

	if (member) {
		member->size = MAX(member->size, wanted->size);
		return member;
	}
	if (wanted->type) {
		member = tp_type_add_member(wanted->type, wanted);
	} else {
		member = member_new(wanted);
		g_ptr_array_add(profile->reasons, member);
	}
	g_hash_table_add(profile->member_index, member);
	return member;
}

void tp_profile_add_site(struct tp_profile *profile, struct tp_member *member,
			 const struct tp_site *site)
{
	struct tp_site *copy = g_memdup2(site, sizeof(*site));

	copy->member = member;
	g_ptr_array_add(profile->sites, copy);
	g_ptr_array_add(member->sites, copy);
	member->counts.inferred += site->counts.inferred;
	member->counts.waiting += site->counts.waiting;
	member->counts.on_stack += site->counts.on_stack;
}

static void set_unsampled_aside(GPtrArray *items, GPtrArray *aside)
{
	for (guint i = items->len; i--;) {
		const struct tp_counted *item = items->pdata[i];

		if (!item->counts.samples)
			g_ptr_array_add(aside, g_ptr_array_steal_index_fast(items, i));
	}
}

static void finish_members(struct tp_profile *profile, GPtrArray *members, struct tp_counts *sum,
			   enum tp_sort sort)
{
	struct tp_member *member;

	set_unsampled_aside(members, profile->unsampled_members);
	tp_for_each(member, members) {
		struct tp_counts *counts = &member->counts;

		/* While the module samples, sites may be a little ahead of counts. */
		counts->inferred = MIN(counts->inferred, counts->samples);
		counts->waiting = MIN(counts->waiting, counts->samples);
		counts->on_stack = MIN(counts->on_stack, counts->samples);
		tp_counts_add(sum, counts);
		merge_sites(member);
	}
	tp_sort_members(members, sort);
}

void tp_profile_finish(struct tp_profile *profile, enum tp_sort sort)
{
	struct tp_type *type;

	tp_for_each(type, profile->types) {
		finish_members(profile, type->members, &type->counts, sort);
		tp_counts_add(&profile->attributed, &type->counts);
	}
	set_unsampled_aside(profile->types, profile->unsampled_types);
	tp_sort_by_counts(profile->types, sort);
	profile->total = profile->attributed;
	finish_members(profile, profile->reasons, &profile->total, sort);
}
