/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A unit is vmlinux or one module: its symbols, its types and the control
 * flow that its text does not show.  It is filled in, then sealed; after that
 * only @learned changes.
 */
#ifndef TYPEPROF_RESOLVE_UNIT_H
#define TYPEPROF_RESOLVE_UNIT_H

#include "resolve/types/btf.h"

enum tp_symbol_kind {
	TP_SYMBOL_TEXT,
	TP_SYMBOL_DATA,
	TP_SYMBOL_PERCPU,	/* its address is what %gs is added to */
	TP_SYMBOL_END,		/* only ends the symbol before it */
};

/**
 * struct tp_symbol - a function or a variable
 * @address: where it starts
 * @size: as given, else up to the next symbol; 0 for a section's end marker
 * @name: use tp_symbol_name()
 * @type: a function's BTF_KIND_FUNC_PROTO or a variable's type, or 0
 * @kind: an enum tp_symbol_kind
 * @namesake: another symbol of this kind in the unit has the same name, so
 *	@type may belong to that one
 */
struct tp_symbol {
	u64 address;
	u32 size;
	u32 name;
	u32 type;
	u8 kind;
	bool namesake;
};

static inline bool tp_symbol_covers(const struct tp_symbol *symbol, u64 address)
{
	return address - symbol->address < symbol->size;
}

enum tp_edge_kind {
	TP_EDGE_JUMP_LABEL,	/* from __jump_table: a nop or jump that may flip */
	TP_EDGE_FIXUP,		/* from __ex_table: to the fault handler */
	TP_EDGE_USER_FIXUP,	/* the same, from an access to user memory */
	TP_EDGE_BUG,		/* from __bug_table: a trap that never resumes */
};

struct tp_edge {
	u64 from;
	s32 distance;
	u32 kind;
};

struct tp_learned;

/**
 * struct tp_unit - vmlinux or a module
 * @env: the environment
 * @context: passed to @env->read
 * @base: vmlinux if this is a module, else NULL; it must outlive this unit
 * @btf: the unit's own types if it has any, else vmlinux's, else NULL
 * @own_btf: storage for the former
 * @symbols: sorted by address, one for each address, with no TP_SYMBOL_END
 * @nr_symbols: their number
 * @edges: sorted by origin
 * @nr_edges: their number
 * @learned: what the passes over its functions have found; see learn/learn.h
 * @nr_aliases: further names, which follow the last of @symbols
 * @names: the names, one after another
 * @names_size: their size
 * @buckets: for each hash of a name, the index of a symbol or alias
 * @chain: for each symbol or alias, the next one in its bucket
 * @hash_bits: log2 of the number of @buckets
 * @room: bytes allocated for the arrays that grow until the unit is sealed
 */
struct tp_unit {
	const struct tp_env *env;
	void *context;
	const struct tp_unit *base;
	const struct tp_btf *btf;
	struct tp_btf own_btf;
	struct tp_symbol *symbols;
	u32 nr_symbols;
	struct tp_edge *edges;
	u32 nr_edges;
	struct tp_learned *learned;
	u32 nr_aliases;
	char *names;
	u32 names_size;
	u32 *buckets;
	u32 *chain;
	u32 hash_bits;
	struct {
		size_t symbols;
		size_t names;
		size_t edges;
	} room;
};

static inline bool tp_unit_has_btf(const struct tp_unit *unit)
{
	return unit->btf == &unit->own_btf;
}

/* The kernel's sort(), which also lets others run. */
void tp_sort(const struct tp_env *env, void *array, u32 count, size_t item_size,
	     int (*compare)(const void *a, const void *b));

struct tp_unit *tp_unit_create(const struct tp_env *env, void *context,
			       const struct tp_unit *base);
void tp_unit_destroy(struct tp_unit *unit);

/* As tp_btf_parse().  A module that fails here still has vmlinux's types. */
int tp_unit_set_btf(struct tp_unit *unit, const void *data, size_t size,
		    const char **why);
/* In any order.  @name is copied; a @size of 0 means up to the next symbol. */
int tp_unit_add_symbol(struct tp_unit *unit, const char *name, u64 address,
		       u32 size, enum tp_symbol_kind kind);
int tp_unit_add_edge(struct tp_unit *unit, u64 from, u64 to,
		     enum tp_edge_kind kind);
int tp_unit_seal(struct tp_unit *unit);

const char *tp_symbol_name(const struct tp_unit *unit,
			   const struct tp_symbol *symbol);
/* The unit's own symbol that covers @address, or NULL.  Context: any once sealed, NMI too. */
const struct tp_symbol *tp_unit_symbol_at(const struct tp_unit *unit,
					  u64 address);
/*
 * The next symbol of this name or alias after @previous, which may be NULL.  The
 * suffix that LTO gives to a static name may be left out, if no symbol is named so.
 */
const struct tp_symbol *tp_unit_symbol_named(const struct tp_unit *unit,
					     const char *name,
					     const struct tp_symbol *previous);
/* The first edge from @address or later; it may be one past the last. */
const struct tp_edge *tp_unit_edges_from(const struct tp_unit *unit,
					 u64 address);

#endif
