// SPDX-License-Identifier: GPL-2.0
/* Copying the types that a profile needs, and checking such a copy from a file. */
#include "profile/btf.h"

/* Far beyond any kernel's types; they bound the stack and time of a walk. */
#define MAX_DEPTH	128
#define MAX_EXPANSION	(1 << 18)
#define MAX_NAME	512

/* @copies maps a source BTF to a table from its ids to those of @subset. */
struct tp_btf_copier {
	struct btf *subset;
	GHashTable *copies;
};

struct tp_btf_copier *tp_btf_copier_new(struct btf *subset)
{
	struct tp_btf_copier *copier = g_new(struct tp_btf_copier, 1);

	copier->subset = subset;
	copier->copies = g_hash_table_new_full(NULL, NULL, NULL,
					       (GDestroyNotify)g_hash_table_unref);
	return copier;
}

void tp_btf_copier_free(struct tp_btf_copier *copier)
{
	g_hash_table_unref(copier->copies);
	g_free(copier);
}

static u32 copy_type(struct tp_btf_copier *copier, const struct btf *source, u32 id,
		     bool behind_pointer);

static int add_copy(struct tp_btf_copier *copier, const struct btf *source,
		    const struct btf_type *type, bool behind_pointer)
{
	const char *name = btf__name_by_offset(source, type->name_off);
	g_autoptr(GArray) targets = g_array_new(false, false, sizeof(u32));
	u32 *target;
	int id;

	if (btf_is_composite(type) && behind_pointer && *name)
		return btf__add_fwd(copier->subset, name,
				    btf_is_union(type) ? BTF_FWD_UNION : BTF_FWD_STRUCT);

	/* C has no arrays of a type that is only declared, not even behind a pointer. */
	if (btf_is_composite(type) || btf_is_array(type))
		behind_pointer = false;
	else if (btf_is_ptr(type))
		behind_pointer = true;
	for (u32 i = 0; (target = tp_btf_reference(type, i)); i++) {
		u32 copy = copy_type(copier, source, *target, behind_pointer);

		g_array_append_val(targets, copy);
	}

	id = btf__add_type(copier->subset, source, type);
	for (u32 i = 0; id > 0 && i < targets->len; i++)
		*tp_btf_reference(btf__type_by_id(copier->subset, id), i) =
			g_array_index(targets, u32, i);
	return id;
}

static u32 copy_type(struct tp_btf_copier *copier, const struct btf *source, u32 id,
		     bool behind_pointer)
{
	const struct btf_type *type = btf__type_by_id(source, id);
	GHashTable *copies = g_hash_table_lookup(copier->copies, source);
	gpointer key;
	int copy;

	if (!id || !type)
		return 0;
	if (!copies) {
		copies = g_hash_table_new(NULL, NULL);
		g_hash_table_insert(copier->copies, (gpointer)source, copies);
	}

	if (btf_is_ptr(type) || !(tp_btf_reference(type, 0) || btf_is_composite(type)))
		behind_pointer = false;		/* either way the copy is the same */
	key = GUINT_TO_POINTER(id << 1 | behind_pointer);
	copy = GPOINTER_TO_INT(g_hash_table_lookup(copies, key));
	if (copy)
		return copy;

	copy = add_copy(copier, source, type, behind_pointer);
	if (copy < 0)
		tp_die("cannot copy BTF type %u: %s", id, g_strerror(-copy));
	g_hash_table_insert(copies, key, GINT_TO_POINTER(copy));
	return copy;
}

u32 tp_btf_copy(struct tp_btf_copier *copier, const struct btf *source, u32 id)
{
	return copy_type(copier, source, id, false);
}

static bool name_is_sound(const struct btf *btf, u32 offset)
{
	const char *name = btf__name_by_offset(btf, offset);

	for (int i = 0; name && i < MAX_NAME; i++)
		if (!g_ascii_isprint(name[i]))
			return !name[i];
	return false;
}

static bool members_are_sound(const struct btf *btf, const struct btf_type *type)
{
	for (u32 i = 0; i < btf_vlen(type); i++) {
		const struct btf_member *member = &btf_members(type)[i];
		long long size = btf__resolve_size(btf, member->type);
		u64 bits = btf_member_bitfield_size(type, i) ?: size * 8ULL;

		if (size < 0 || btf_member_bit_offset(type, i) + bits > type->size * 8ULL)
			return false;
	}
	return true;
}

static bool type_is_sound(const struct btf *btf, const struct btf_type *type)
{
	if (!name_is_sound(btf, type->name_off))
		return false;
	if (btf_is_int(type) || btf_is_float(type))
		return type->size && type->size <= 16;
	if (!btf_is_composite(type) && !btf_is_any_enum(type) && !btf_is_func_proto(type))
		return btf_is_fwd(type) || tp_btf_reference(type, 0);

	for (u32 i = 0; i < btf_vlen(type); i++)
		if (!name_is_sound(btf, tp_btf_item_name(type, i)))
			return false;
	if (btf_is_composite(type))
		return members_are_sound(btf, type);
	return btf_is_func_proto(type) || type->size <= 8;
}

bool tp_btf_check(const struct btf *btf)
{
	u32 count = btf__type_cnt(btf);
	g_autofree u32 *expansion = g_new0(u32, count);
	g_autofree u32 *depth = g_new0(u32, count);

	for (u32 id = 1; id < count; id++) {
		const struct btf_type *type = btf__type_by_id(btf, id);
		const u32 *target;

		for (u32 i = 0; (target = tp_btf_reference(type, i)); i++) {
			if (*target >= id)
				return false;
			expansion[id] += expansion[*target] + 1;
			depth[id] = MAX(depth[id], depth[*target] + 1);
			if (expansion[id] > MAX_EXPANSION || depth[id] > MAX_DEPTH)
				return false;
		}
		if (!type_is_sound(btf, type))
			return false;
	}
	return true;
}
