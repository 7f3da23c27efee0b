// SPDX-License-Identifier: GPL-2.0
#include "profile/layout.h"

static struct tp_layout_field *field_new(const struct btf *btf, u32 id, u64 bit_offset, u32 bits)
{
	struct tp_layout_field *field = g_new0(struct tp_layout_field, 1);

	field->btf = btf;
	field->btf_id = id;
	field->bit_offset = bit_offset;
	field->bits = bits;
	field->offset = bit_offset / 8;
	field->size = bits ? (bit_offset % 8 + bits + 7) / 8 : (u32)btf__resolve_size(btf, id);
	field->is_array = btf_is_array(tp_btf_strip(btf, id, false));
	field->fields = g_ptr_array_new_with_free_func((GDestroyNotify)tp_layout_free);
	field->members = g_ptr_array_new();
	return field;
}

void tp_layout_free(struct tp_layout_field *root)
{
	g_ptr_array_unref(root->fields);
	g_ptr_array_unref(root->members);
	g_free(root->path);
	g_free(root);
}

static u64 end_bit(const struct tp_layout_field *field)
{
	return field->bit_offset + (field->bits ?: field->size * 8ULL);
}

/* In a union, only what follows the longest field is unused. */
static void find_holes(const struct btf *btf, struct tp_layout_field *parent)
{
	u64 end = parent->bit_offset + parent->inner_size * 8ULL;
	u64 used = parent->bit_offset;
	GPtrArray *fields = parent->fields;

	for (guint i = 0; i < fields->len; i++) {
		struct tp_layout_field *field = fields->pdata[i];
		struct tp_layout_field *next = i + 1 < fields->len ? fields->pdata[i + 1] : NULL;
		u64 next_bit = next ? next->bit_offset : end;
		u64 word = field->bits ? MAX(btf__resolve_size(btf, field->btf_id), 1) * 8 : 8;
		u64 word_end;

		used = MAX(used, end_bit(field));
		word_end = used + (word - (used - parent->bit_offset) % word) % word;
		field->hole_bits = next_bit - MIN(used, next_bit);
		field->hole_bytes = (next_bit - MIN(word_end, next_bit)) / 8;
	}
}

void tp_layout_open(struct tp_layout_field *parent)
{
	const char *separator = parent->is_array ? "[]." : *parent->path ? "." : "";
	const struct btf *btf = parent->btf;
	const struct btf_type *type = tp_btf_strip(btf, parent->btf_id, true);

	if (!btf_is_composite(type) || parent->fields->len)
		return;
	parent->is_union = btf_is_union(type);
	parent->inner_size = type->size;

	for (u32 i = 0; i < btf_vlen(type); i++) {
		const struct btf_member *member = &btf_members(type)[i];
		const char *name = btf__name_by_offset(btf, member->name_off);
		struct tp_layout_field *field;

		field = field_new(btf, member->type,
				  parent->bit_offset + btf_member_bit_offset(type, i),
				  btf_member_bitfield_size(type, i));
		field->parent = parent;
		g_ptr_array_add(parent->fields, field);
		if (*name) {
			field->name = name;
			field->path = g_strconcat(parent->path, separator, name, NULL);
		} else {
			field->path = g_strconcat(parent->path, parent->is_array ? "[]" : "", NULL);
			tp_layout_open(field);
		}
	}
	find_holes(btf, parent);
}

struct tp_layout_field *tp_layout_new(const struct btf *btf, u32 id)
{
	struct tp_layout_field *root = field_new(btf, id, 0, 0);

	root->path = g_strdup("");
	tp_layout_open(root);
	return root;
}

static struct tp_layout_field *find_name(struct tp_layout_field *parent, const char *name,
					 size_t length)
{
	struct tp_layout_field *field, *inner;

	tp_layout_open(parent);
	tp_for_each(field, parent->fields) {
		if (!field->name) {
			inner = find_name(field, name, length);
			if (inner)
				return inner;
		} else if (!strncmp(field->name, name, length) && !field->name[length]) {
			return field;
		}
	}
	return NULL;
}

struct tp_layout_field *tp_layout_at_path(struct tp_layout_field *root, const char *path)
{
	struct tp_layout_field *field = NULL;

	for (path += strspn(path, ".[]"); *path; path += strspn(path, ".[]")) {
		size_t length = strcspn(path, ".[");

		field = find_name(field ?: root, path, length);
		if (!field)
			break;
		path += length;
	}
	return field;
}

/* An offset cannot choose between the fields of a union, so it stops there. */
static struct tp_layout_field *find_offset(struct tp_layout_field *parent, u32 offset)
{
	struct tp_layout_field *field;

	tp_layout_open(parent);
	if (!parent->is_union)
		tp_for_each(field, parent->fields)
			if (offset >= field->offset && offset - field->offset < field->size)
				return find_offset(field, offset);
	return parent;
}

struct tp_layout_field *tp_layout_lookup(struct tp_layout_field *root, const char *path, u32 offset)
{
	if (g_str_equal(path, "-"))
		return root;
	return tp_layout_at_path(root, path) ?: find_offset(root, offset);
}

void tp_layout_charge(struct tp_layout_field *field, struct tp_member *member,
		      const struct tp_counts *counts)
{
	g_ptr_array_add(field->members, member);
	for (; field; field = field->parent)
		tp_counts_add(&field->counts, counts);
}
