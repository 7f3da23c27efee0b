// SPDX-License-Identifier: GPL-2.0
/*
 * Until a unit is sealed, @symbols holds every name and boundary as it was
 * added.  Sealing keeps the best name for each address and moves the others
 * behind the last symbol, where only the hash table finds them.
 */
#include "resolve/unit/alias.h"
#include "resolve/unit/unit.h"

#define MIN_ROOM	1024
#define MAX_ROOM	(1U << 30)
/* A longer way to the next symbol leads out of the image. */
#define MAX_GAP		(1U << 30)
#define NO_ENTRY	U32_MAX

struct tp_unit *tp_unit_create(const struct tp_env *env, void *context,
			       const struct tp_unit *base)
{
	struct tp_unit *unit = env->alloc(sizeof(*unit));

	if (!unit)
		return NULL;
	unit->env = env;
	unit->context = context;
	unit->base = base;
	unit->btf = base ? base->btf : NULL;
	return unit;
}

void tp_unit_destroy(struct tp_unit *unit)
{
	if (!unit)
		return;
	tp_btf_release(&unit->own_btf, unit->env);
	unit->env->free(unit->symbols);
	unit->env->free(unit->names);
	unit->env->free(unit->buckets);
	unit->env->free(unit->edges);
	unit->env->free(unit);
}

int tp_unit_set_btf(struct tp_unit *unit, const void *data, size_t size,
		    const char **why)
{
	const struct tp_btf *base = unit->base ? unit->base->btf : NULL;
	int error;

	if (unit->base && !base) {
		*why = "the kernel's own types are missing";
		return -EINVAL;
	}
	tp_btf_release(&unit->own_btf, unit->env);
	error = tp_btf_parse(&unit->own_btf, unit->env, base, data, size, why);
	unit->btf = error ? base : &unit->own_btf;
	return error;
}

/* Move an array to a block of @size bytes.  On failure it stays where it is. */
static void *resize(const struct tp_unit *unit, void *array, size_t used,
		    size_t size)
{
	void *moved = size <= MAX_ROOM ? unit->env->alloc(size) : NULL;

	if (moved && array) {
		memcpy(moved, array, used);
		unit->env->free(array);
	}
	return moved;
}

/* The array, with room for @more bytes after the @used ones; or NULL. */
static void *make_room(const struct tp_unit *unit, void *array, size_t *room,
		       size_t used, size_t more)
{
	size_t size = max_t(size_t, 2 * (used + more), MIN_ROOM);

	if (used + more <= *room)
		return array;
	array = resize(unit, array, used, size);
	if (array)
		*room = size;
	return array;
}

static int add_name(struct tp_unit *unit, const char *name)
{
	size_t size = strlen(name) + 1;
	char *names = make_room(unit, unit->names, &unit->room.names,
				unit->names_size, size);

	if (!names)
		return -ENOMEM;
	unit->names = names;
	memcpy(names + unit->names_size, name, size);
	unit->names_size += size;
	return 0;
}

int tp_unit_add_symbol(struct tp_unit *unit, const char *name, u64 address,
		       u32 size, enum tp_symbol_kind kind)
{
	struct tp_symbol symbol = {
		.address = address,
		.size = size,
		.name = unit->names_size,
		.kind = kind == TP_SYMBOL_END || tp_is_noise(name) ? TP_SYMBOL_END : kind,
	};
	struct tp_symbol *symbols;

	symbols = make_room(unit, unit->symbols, &unit->room.symbols,
			    unit->nr_symbols * sizeof(symbol), sizeof(symbol));
	if (!symbols)
		return -ENOMEM;
	unit->symbols = symbols;
	if (symbol.kind != TP_SYMBOL_END && add_name(unit, name))
		return -ENOMEM;
	symbols[unit->nr_symbols++] = symbol;
	tp_pace(unit->env, unit->nr_symbols);
	return 0;
}

int tp_unit_add_edge(struct tp_unit *unit, u64 from, u64 to,
		     enum tp_edge_kind kind)
{
	struct tp_edge edge = {
		.from = from,
		.distance = kind == TP_EDGE_BUG ? 0 : to - from,
		.kind = kind,
	};
	struct tp_edge *edges;

	edges = make_room(unit, unit->edges, &unit->room.edges,
			  unit->nr_edges * sizeof(edge), sizeof(edge));
	if (!edges)
		return -ENOMEM;
	unit->edges = edges;
	edges[unit->nr_edges++] = edge;
	return 0;
}

/* Symbols and edges both begin with their address, and share what follows. */
static_assert(offsetof(struct tp_symbol, address) == 0);
static_assert(offsetof(struct tp_edge, from) == 0);

static u64 address_at(const void *array, size_t item_size, u32 i)
{
	return *(const u64 *)(array + i * item_size);
}

struct sorting {
	const struct tp_env *env;
	int (*compare)(const void *a, const void *b);
	u32 *comparisons;
};

static int compare_paced(const void *a, const void *b, const void *data)
{
	const struct sorting *sorting = data;

	tp_pace(sorting->env, ++*sorting->comparisons);
	return sorting->compare(a, b);
}

void tp_sort(const struct tp_env *env, void *array, u32 count, size_t item_size,
	     int (*compare)(const void *a, const void *b))
{
	u32 comparisons = 0;
	struct sorting sorting = { env, compare, &comparisons };

	sort_r(array, count, item_size, compare_paced, NULL, &sorting);
}

static int compare_addresses(const void *a, const void *b)
{
	u64 left = *(const u64 *)a, right = *(const u64 *)b;

	return (left > right) - (left < right);
}

static void sort_by_address(const struct tp_unit *unit, void *array,
			    size_t item_size, u32 count)
{
	u32 i;

	/* The longest list, the kernel's symbols, comes sorted. */
	for (i = 1; i < count; i++) {
		if (address_at(array, item_size, i - 1) > address_at(array, item_size, i)) {
			tp_sort(unit->env, array, count, item_size, compare_addresses);
			return;
		}
	}
}

/* The number of items that lie before @address. */
static u32 count_before(const void *array, size_t item_size, u32 count,
			u64 address)
{
	u32 low = 0, high = count;

	while (low < high) {
		u32 middle = low + (high - low) / 2;

		if (address_at(array, item_size, middle) < address)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

const char *tp_symbol_name(const struct tp_unit *unit,
			   const struct tp_symbol *symbol)
{
	return unit->names + symbol->name;
}

static u32 *bucket_of(const struct tp_unit *unit, const char *name)
{
	u32 hash = 0;

	/* A suffix may or may not be given. */
	while (*name && *name != '.')
		hash = hash * 31 + (u8)*name++;
	return &unit->buckets[hash_32(hash, unit->hash_bits)];
}

static int hash_names(struct tp_unit *unit)
{
	u32 i, count = unit->nr_symbols + unit->nr_aliases;

	unit->env->free(unit->buckets);
	unit->hash_bits = fls(count / 4 + 1);
	unit->buckets = unit->env->alloc((BIT(unit->hash_bits) + count) * sizeof(u32));
	if (!unit->buckets)
		return -ENOMEM;
	unit->chain = unit->buckets + BIT(unit->hash_bits);
	memset(unit->buckets, 0xff, BIT(unit->hash_bits) * sizeof(u32));

	for (i = 0; i < count; i++) {
		u32 *bucket;

		if (unit->symbols[i].kind == TP_SYMBOL_END)
			continue;
		bucket = bucket_of(unit, tp_symbol_name(unit, &unit->symbols[i]));
		unit->chain[i] = *bucket;
		*bucket = i;
		tp_pace(unit->env, i);
	}
	return 0;
}

/*
 * The next symbol or alias after @entry, which may be NULL, whose name or its stem
 * is the first @length bytes of @name.
 */
static struct tp_symbol *next_match(const struct tp_unit *unit, const char *name, size_t length,
				    const struct tp_symbol *entry)
{
	u32 i = entry ? unit->chain[entry - unit->symbols] : *bucket_of(unit, name);

	for (; i != NO_ENTRY; i = unit->chain[i]) {
		const char *other = tp_symbol_name(unit, &unit->symbols[i]);

		if (!strncmp(other, name, length) &&
		    (!other[length] || tp_stem_length(&unit->symbols[i], other) == length))
			return &unit->symbols[i];
	}
	return NULL;
}

static struct tp_symbol *next_entry(const struct tp_unit *unit, const char *name,
				    const struct tp_symbol *entry)
{
	return next_match(unit, name, strlen(name), entry);
}

static void mark_namesakes(struct tp_unit *unit)
{
	u32 i;

	for (i = 0; i < unit->nr_symbols; i++) {
		struct tp_symbol *symbol = &unit->symbols[i], *other = symbol;
		const char *name = tp_symbol_name(unit, symbol);
		size_t stem;

		if (symbol->kind == TP_SYMBOL_END)
			continue;
		stem = tp_stem_length(symbol, name);
		while ((other = next_match(unit, name, stem, other))) {
			if (other->kind == symbol->kind && other->address != symbol->address) {
				symbol->namesake = true;
				other->namesake = true;
				break;
			}
		}
		tp_pace(unit->env, i);
	}
}

/* A weak function and its replacement may differ in their parameters' names. */
static bool same_type(const struct tp_btf *btf, u32 a_id, u32 b_id)
{
	const struct btf_type *a = tp_btf_type(btf, a_id), *b = tp_btf_type(btf, b_id);
	const struct btf_param *a_params = tp_btf_items(a), *b_params = tp_btf_items(b);
	u32 i;

	if (tp_btf_kind(a) != BTF_KIND_FUNC_PROTO || a->info != b->info || a->type != b->type)
		return a_id == b_id;
	for (i = 0; i < tp_btf_vlen(a); i++) {
		if (a_params[i].type != b_params[i].type)
			return false;
	}
	return true;
}

/* Give the type of a BTF function or variable to the symbols of its name. */
static void bind_type(struct tp_unit *unit, const struct btf_type *declaration,
		      enum tp_symbol_kind kind)
{
	const char *name = tp_btf_string(unit->btf, declaration->name_off);
	struct tp_symbol *symbol = NULL;

	while ((symbol = next_entry(unit, name, symbol))) {
		if (symbol->kind != kind)
			continue;
		if (!symbol->type)
			symbol->type = declaration->type;
		else if (!same_type(unit->btf, symbol->type, declaration->type))
			symbol->namesake = true;
	}
}

/* Older BTF has only the per-CPU variables. */
static void bind_variable_types(struct tp_unit *unit, const struct btf_type *section)
{
	bool percpu = strstarts(tp_btf_string(unit->btf, section->name_off), ".data..percpu");
	const struct btf_var_secinfo *variables = tp_btf_items(section);
	u32 i;

	for (i = 0; i < tp_btf_vlen(section); i++) {
		const struct btf_type *variable = tp_btf_type(unit->btf, variables[i].type);

		if (tp_btf_kind(variable) == BTF_KIND_VAR)
			bind_type(unit, variable, percpu ? TP_SYMBOL_PERCPU : TP_SYMBOL_DATA);
		tp_pace(unit->env, i);
	}
}

static void bind_types(struct tp_unit *unit)
{
	u32 id;

	for (id = unit->own_btf.first_id; id < unit->own_btf.end_id; id++) {
		const struct btf_type *type = tp_btf_type(unit->btf, id);

		if (tp_btf_kind(type) == BTF_KIND_FUNC)
			bind_type(unit, type, TP_SYMBOL_TEXT);
		else if (tp_btf_kind(type) == BTF_KIND_DATASEC)
			bind_variable_types(unit, type);
		tp_pace(unit->env, id);
	}
}

/* Make one symbol of the entries from @first that share its address. */
static u32 merge_aliases(const struct tp_unit *unit, u32 first,
			 struct tp_symbol **symbols, struct tp_symbol **aliases)
{
	const struct tp_symbol *entries = unit->symbols, *best = NULL;
	u64 address = entries[first].address, gap = 0;
	u32 i;

	for (i = first; i < unit->nr_symbols && entries[i].address == address; i++) {
		const struct tp_symbol *entry = &entries[i];

		if (entry->kind == TP_SYMBOL_END)
			continue;
		if (!best || tp_is_better_alias(entry, tp_symbol_name(unit, entry),
						best, tp_symbol_name(unit, best)))
			swap(entry, best);
		if (entry)
			*--*aliases = *entry;
	}
	if (!best)
		return i;

	if (i < unit->nr_symbols && !tp_marks_end(best, tp_symbol_name(unit, best)))
		gap = entries[i].address - address;
	**symbols = *best;
	if (!best->size && gap <= MAX_GAP)
		(*symbols)->size = gap;
	++*symbols;
	return i;
}

/* Fill an array with symbols from its start and with aliases from its end. */
static int merge_symbols(struct tp_unit *unit)
{
	struct tp_symbol *merged, *symbols, *aliases;
	u32 i, count = 0;

	for (i = 0; i < unit->nr_symbols; i++)
		count += unit->symbols[i].kind != TP_SYMBOL_END;
	merged = unit->env->alloc(max(count, 1U) * sizeof(*merged));
	if (!merged)
		return -ENOMEM;

	symbols = merged;
	aliases = merged + count;
	for (i = 0; i < unit->nr_symbols; tp_pace(unit->env, symbols - merged))
		i = merge_aliases(unit, i, &symbols, &aliases);

	unit->env->free(unit->symbols);
	unit->symbols = merged;
	unit->nr_symbols = symbols - merged;
	unit->nr_aliases = count - unit->nr_symbols;
	return 0;
}

/* Give back the room to grow, and leave no array NULL. */
static int trim(struct tp_unit *unit)
{
	size_t edges_size = unit->nr_edges * sizeof(*unit->edges);
	struct tp_edge *edges;
	char *names;

	names = resize(unit, unit->names, unit->names_size, unit->names_size + 1);
	if (!names)
		return -ENOMEM;
	unit->names = names;
	edges = resize(unit, unit->edges, edges_size, edges_size + sizeof(*edges));
	if (!edges)
		return -ENOMEM;
	unit->edges = edges;
	memset(&unit->room, 0, sizeof(unit->room));
	return 0;
}

int tp_unit_seal(struct tp_unit *unit)
{
	int error;

	sort_by_address(unit, unit->symbols, sizeof(*unit->symbols), unit->nr_symbols);
	sort_by_address(unit, unit->edges, sizeof(*unit->edges), unit->nr_edges);
	error = trim(unit) ?: hash_names(unit);
	if (error)
		return error;

	/* Types come first, since they decide which alias is kept. */
	mark_namesakes(unit);
	bind_types(unit);
	return merge_symbols(unit) ?: hash_names(unit);
}

static const struct tp_symbol *first_symbol_from(const struct tp_unit *unit,
						 u64 address)
{
	return unit->symbols + count_before(unit->symbols, sizeof(*unit->symbols),
					    unit->nr_symbols, address);
}

const struct tp_symbol *tp_unit_symbol_at(const struct tp_unit *unit,
					  u64 address)
{
	const struct tp_symbol *symbol = first_symbol_from(unit, address + 1);

	if (symbol == unit->symbols)
		return NULL;
	symbol--;
	return tp_symbol_covers(symbol, address) ? symbol : NULL;
}

const struct tp_symbol *tp_unit_symbol_named(const struct tp_unit *unit,
					     const char *name,
					     const struct tp_symbol *previous)
{
	const struct tp_symbol *entry = NULL, *lowest = NULL;
	bool exact = false;

	while ((entry = next_entry(unit, name, entry)))
		exact |= !strcmp(tp_symbol_name(unit, entry), name);
	while ((entry = next_entry(unit, name, entry))) {
		if ((previous && entry->address <= previous->address) ||
		    (exact && strcmp(tp_symbol_name(unit, entry), name)))
			continue;
		if (!lowest || entry->address < lowest->address)
			lowest = entry;
	}
	return lowest ? first_symbol_from(unit, lowest->address) : NULL;
}

const struct tp_edge *tp_unit_edges_from(const struct tp_unit *unit,
					 u64 address)
{
	return unit->edges + count_before(unit->edges, sizeof(*unit->edges),
					  unit->nr_edges, address);
}
