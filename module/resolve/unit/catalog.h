/* SPDX-License-Identifier: GPL-2.0 */
/* What the types of a unit, taken together, say about each one. */
#ifndef TYPEPROF_RESOLVE_CATALOG_H
#define TYPEPROF_RESOLVE_CATALOG_H

#include "resolve/types/layout.h"
#include "resolve/unit/learned.h"

/* The low bits count the places where a record is embedded, up to their limit. */
#define TP_TRAIT_EMBEDDINGS	0x3f
#define TP_TRAIT_BLOCK		BIT(6)	/* a lock, a counter, a link or the like */
#define TP_TRAIT_LINK		BIT(7)	/* a node or root of an intrusive container */

static inline u8 *tp_traits(const struct tp_unit *unit, u32 type)
{
	if (unit->base && (unit->btf == unit->base->btf || type < unit->btf->first_id))
		unit = unit->base;
	return &unit->learned->traits[type - unit->btf->first_id];
}

static inline bool tp_has_trait(const struct tp_unit *unit, u32 type, u8 trait)
{
	return *tp_traits(unit, type) & trait;
}

/* Whether the head and the entries of a list have the same links, as with list_head. */
bool tp_is_ring(const struct tp_btf *btf, u32 link);

/* The ring that vmlinux embeds most often, or 0. */
static inline u32 tp_usual_ring(const struct tp_unit *unit)
{
	return (unit->base ?: unit)->learned->ring;
}

#define TP_MAX_PADDING		64

/* Kallsyms has no sizes, so a variable includes the padding after it. */
static inline bool tp_fills_variable(const struct tp_symbol *symbol, u32 size)
{
	return symbol->size - size < min_t(u32, size, TP_MAX_PADDING);
}

#define TP_STRETCH_SHIFT	13
#define TP_SIZE_CLASS		8

static inline u64 tp_stretch_key(enum tp_key_kind kind, u64 address)
{
	return tp_key(kind, address >> TP_STRETCH_SHIFT, 0);
}

static inline u64 tp_size_key(u32 size)
{
	return tp_key(TP_KEY_SIZED, DIV_ROUND_UP(size, TP_SIZE_CLASS), 0);
}

/* Fill in the traits and the facts that come from BTF. */
int tp_catalog_build(struct tp_unit *unit);

/* homes.c: the part of that which says where in the text each record belongs. */
int tp_homes_index(struct tp_unit *unit);

/* The only record of this name, or 0. */
u32 tp_catalog_find(const struct tp_unit *unit, const char *name);

/* A record if it has a name, else its typedef, else 0. */
u32 tp_catalog_named(const struct tp_unit *unit, u32 record);

#endif
