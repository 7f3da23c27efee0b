/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A BTF reader that checks everything once, when it parses.  Afterwards each
 * name and type id in the blob is known to be in bounds, and each chain of
 * typedefs, qualifiers, arrays and nested members is known to end within
 * TP_BTF_MAX_DEPTH steps, so the accessors cannot fail.  No type has more than
 * TP_BTF_MAX_MEMBERS members, nested ones included, which bounds a full walk.
 */
#ifndef TYPEPROF_RESOLVE_BTF_H
#define TYPEPROF_RESOLVE_BTF_H

#include "resolve/env.h"

#ifdef __KERNEL__
#include <uapi/linux/btf.h>
#else
#include <linux/btf.h>
#endif

#define TP_BTF_MAX_DEPTH	64
#define TP_BTF_MAX_MEMBERS	(1 << 20)

/**
 * struct tp_btf_entry - what parsing worked out about one type
 * @position: of its struct btf_type, in bytes from the start of the types
 * @bare: the type without typedefs and qualifiers; 0 is void
 * @kind: its own BTF_KIND_*
 * @open_ended: it ends in an array that goes on past its size
 * @size: in bytes; 0 for void, functions and forward declarations
 */
struct tp_btf_entry {
	u32 position;
	u32 bare:24;
	u32 kind:7;
	u32 open_ended:1;
	u32 size;
};

/* What follows a struct btf_type: one fixed part, and an item for each of vlen. */
struct tp_btf_layout {
	u8 fixed;
	u8 item;
	u16 flags;
};

/**
 * struct tp_btf - the types of vmlinux, or of a module on top of those
 * @base: vmlinux's types if these are a module's, else NULL
 * @types: the blob's type section
 * @strings: the blob's string section
 * @strings_size: its size
 * @layouts: the blob's layout section, which has one entry for each kind
 * @nr_layouts: their number; 0 if there is no such section
 * @first_id: the id of @entries[0]: 0 (void) for vmlinux, else @base->end_id
 * @end_id: one past the last id
 * @entries: one for each id from @first_id
 */
struct tp_btf {
	const struct tp_btf *base;
	const void *types;
	const char *strings;
	u32 strings_size;
	const struct tp_btf_layout *layouts;
	u32 nr_layouts;
	u32 first_id;
	u32 end_id;
	struct tp_btf_entry *entries;
};

/*
 * @data is borrowed until tp_btf_release(), and must be aligned to 4 bytes.
 * On -EINVAL, *@why is a constant phrase that names the fault.
 */
int tp_btf_parse(struct tp_btf *btf, const struct tp_env *env,
		 const struct tp_btf *base, const void *data, size_t size,
		 const char **why);
void tp_btf_release(struct tp_btf *btf, const struct tp_env *env);

const char *tp_btf_string(const struct tp_btf *btf, u32 offset);

/* The first type of this kind and name, or 0.  Takes linear time. */
u32 tp_btf_find(const struct tp_btf *btf, u32 kind, const char *name);

/* The byte offset of the member @name, which may be in an anonymous one, or -1. */
int tp_btf_offset_of(const struct tp_btf *btf, u32 id, const char *name);

static inline const struct tp_btf_entry *
tp_btf_entry(const struct tp_btf *btf, u32 id)
{
	if (id < btf->first_id)
		btf = btf->base;
	return &btf->entries[id - btf->first_id];
}

/* Id 0 gives a nameless type of kind BTF_KIND_UNKN. */
static inline const struct btf_type *tp_btf_type(const struct tp_btf *btf, u32 id)
{
	static const struct btf_type void_type;

	if (!id)
		return &void_type;
	if (id < btf->first_id)
		btf = btf->base;
	return btf->types + btf->entries[id - btf->first_id].position;
}

static inline u32 tp_btf_bare(const struct tp_btf *btf, u32 id)
{
	return tp_btf_entry(btf, id)->bare;
}

static inline u32 tp_btf_size(const struct tp_btf *btf, u32 id)
{
	return tp_btf_entry(btf, id)->size;
}

/* Older headers mask fewer bits of these two, and leave the others zero. */
static inline u32 tp_btf_kind(const struct btf_type *type)
{
	return type->info >> 24 & 0x7f;
}

static inline u32 tp_btf_vlen(const struct btf_type *type)
{
	return type->info & 0xffffff;
}

/* The members, parameters, array bounds or variables that follow a type. */
static inline const void *tp_btf_items(const struct btf_type *type)
{
	return type + 1;
}

static inline bool tp_btf_is_record(const struct btf_type *type)
{
	return tp_btf_kind(type) == BTF_KIND_STRUCT ||
	       tp_btf_kind(type) == BTF_KIND_UNION;
}

#endif
