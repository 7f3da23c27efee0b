/* SPDX-License-Identifier: GPL-2.0 */
/* The fields of a struct as a tree, from BTF that tp_btf_check() would accept. */
#ifndef TYPEPROF_USER_PROFILE_LAYOUT_H
#define TYPEPROF_USER_PROFILE_LAYOUT_H

#include "profile/btf.h"
#include "profile/counts.h"

/**
 * struct tp_layout_field - a struct or union, or one of its fields at any depth
 * @name: NULL for an anonymous field and for the root
 * @path: as members are named, such as "pairs[].b"; for an anonymous field,
 *	what its fields' paths start with
 * @btf: holds its type
 * @btf_id: its type as declared
 * @offset: in bytes from the root; inside an array, that in element 0
 * @size: in bytes; of a bitfield, the bytes that it touches
 * @bits: the width of a bitfield, else 0
 * @bit_offset: in bits from the root
 * @hole_bits: unused bits after it, up to the next field or its parent's end
 * @hole_bytes: those of them that are outside a bitfield's word, as pahole counts
 * @inner_size: the size of the struct or union that @fields make up; less than
 *	@size in an array
 * @is_union: @fields overlap
 * @is_array: it is an array, and any @fields are those of its first element
 * @parent: NULL for the root
 * @fields: struct tp_layout_field, as declared; empty for a scalar, and
 *	like @inner_size and @is_union until it is opened
 * @members: the struct tp_member that ended exactly here
 * @counts: their samples and those of @fields, so a union's are counted once
 */
struct tp_layout_field {
	const char *name;
	char *path;
	const struct btf *btf;
	u32 btf_id;
	u32 offset;
	u32 size;
	u32 bits;
	u64 bit_offset;
	u64 hole_bits;
	u32 hole_bytes;
	u32 inner_size;
	bool is_union;
	bool is_array;
	struct tp_layout_field *parent;
	GPtrArray *fields;
	GPtrArray *members;
	struct tp_counts counts;
};

struct tp_member;

struct tp_layout_field *tp_layout_new(const struct btf *btf, u32 id);
void tp_layout_free(struct tp_layout_field *root);
/* Most of a large struct is cold, so a named field is opened only by this or by a lookup. */
void tp_layout_open(struct tp_layout_field *parent);

/* The field with this path, or NULL. */
struct tp_layout_field *tp_layout_at_path(struct tp_layout_field *root, const char *path);
/* The field with this path, else the innermost one around @offset, else @root. */
struct tp_layout_field *tp_layout_lookup(struct tp_layout_field *root, const char *path,
					 u32 offset);
void tp_layout_charge(struct tp_layout_field *field, struct tp_member *member,
		      const struct tp_counts *counts);

#endif
