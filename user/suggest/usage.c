// SPDX-License-Identifier: GPL-2.0
#include "suggest/usage.h"

static void use_release(void *data)
{
	struct tp_member_use *use = data;

	g_free(use->name);
	g_hash_table_unref(use->functions);
	g_hash_table_unref(use->writers);
	g_hash_table_unref(use->allies);
	g_hash_table_unref(use->cpus);
}

void tp_usage_init(struct tp_usage *usage)
{
	*usage = (struct tp_usage) {
		.uses = g_array_new(false, false, sizeof(struct tp_member_use)),
		.conflicts = g_array_new(false, false, sizeof(struct tp_use_pair)),
		.starts = { 1 },
	};
	g_array_set_clear_func(usage->uses, use_release);
}

void tp_usage_release(struct tp_usage *usage)
{
	g_array_unref(usage->conflicts);
	g_array_unref(usage->uses);
}

struct tp_member_use *tp_usage_add(struct tp_usage *usage, const char *name, int offset, u32 size)
{
	struct tp_member_use use = {
		.name = g_strdup(name),
		.offset = offset,
		.size = MAX(size, 1),
		.functions = g_hash_table_new(NULL, NULL),
		.writers = g_hash_table_new(NULL, NULL),
		.allies = g_hash_table_new(NULL, NULL),
		.cpus = g_hash_table_new(NULL, NULL),
	};

	g_array_append_val(usage->uses, use);
	return tp_use_at(usage, usage->uses->len - 1);
}

struct tp_use_pair *tp_find_pair(const struct tp_usage *usage, u32 a, u32 b)
{
	for (u32 i = 0; i < usage->conflicts->len; i++) {
		struct tp_use_pair *pair = tp_conflict_at(usage, i);

		if ((pair->writer == a && pair->other == b) || (pair->writer == b && pair->other == a))
			return pair;
	}
	return NULL;
}

u64 tp_conflict_samples(const struct tp_usage *usage)
{
	u64 samples = 0;

	for (u32 i = 0; i < usage->conflicts->len; i++)
		samples += tp_conflict_at(usage, i)->samples;
	return samples;
}

double tp_share_together(const double *starts, int a, int a_size, int b, int b_size)
{
	/* From the line before, so that no offset is negative. */
	u32 later_start = TP_CACHE_LINE + MAX(a, b);
	u32 earlier_end = TP_CACHE_LINE + MIN(a + a_size, b + b_size) - 1;
	double share = 0;

	for (u32 i = 0; i < TP_NR_STARTS; i++)
		if ((later_start + i * TP_START_STEP) / TP_CACHE_LINE <=
		    (earlier_end + i * TP_START_STEP) / TP_CACHE_LINE)
			share += starts[i];
	return share;
}

double tp_together_now(const struct tp_usage *usage, u32 a, u32 b)
{
	const struct tp_member_use *x = tp_use_at(usage, a), *y = tp_use_at(usage, b);

	return tp_share_together(usage->starts, x->offset, x->size, y->offset, y->size);
}

u32 tp_count_common(GHashTable *a, GHashTable *b)
{
	u32 common = 0;
	GHashTableIter iter;
	void *key;

	g_hash_table_iter_init(&iter, a);
	while (g_hash_table_iter_next(&iter, &key, NULL))
		common += g_hash_table_contains(b, key);
	return common;
}

void tp_use_add_function(struct tp_member_use *use, const char *function, bool writes)
{
	g_hash_table_add(use->functions, (void *)function);
	if (writes)
		g_hash_table_add(use->writers, (void *)function);
}

const struct tp_layout_field *tp_field_to_use(struct tp_type *type, const char *path, u32 offset)
{
	const struct tp_layout_field *field = tp_layout_lookup(tp_type_layout(type), path, offset);

	for (const struct tp_layout_field *around = field; around; around = around->parent)
		if (around->is_array)
			field = around;
	return field;
}

bool tp_field_has_type(const struct tp_layout_field *field, const struct tp_type *type)
{
	const struct btf_type *wanted = tp_btf_strip(type->btf, type->btf_id, false);
	const struct btf_type *found = tp_btf_strip(field->btf, field->btf_id, false);

	return btf_is_composite(found) && found->size == type->size &&
	       (found == wanted ||
		(found->name_off && g_str_equal(btf__name_by_offset(field->btf, found->name_off),
						btf__name_by_offset(type->btf, wanted->name_off))));
}
