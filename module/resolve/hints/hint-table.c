// SPDX-License-Identifier: GPL-2.0
/*
 * Storage for the hints.  Text is divided into chunks, and a chunk into rows of
 * 128 bytes, each with its entries in order.  A chunk is drafted in private, then
 * published whole and never changed.  One that is missing counts as unknown,
 * so a lack of memory or room costs the handler time, but no evidence.
 */
#include "resolve/hints/hint-table.h"

#define ROW_BITS	7
#define ROW_SIZE	(1U << ROW_BITS)
#define ROW_MASK	(ROW_SIZE - 1)
#define CHUNK_BITS	18
#define ROWS_PER_CHUNK	(1U << (CHUNK_BITS - ROW_BITS))
#define MAX_CHUNKS	1024
/* Compiled code needs an entry for every 20 bytes or so. */
#define MAX_ENTRIES	U16_MAX

/**
 * struct chunk - the entries of 256 KiB of text
 * @rows: the index of each row's first entry, and then their number
 * @entries: in the order of their addresses
 */
struct chunk {
	u16 rows[ROWS_PER_CHUNK + 1];
	struct tp_hint_entry entries[];
};

/**
 * struct draft - the chunk in the making
 * @last: the address of the last entry, in this chunk or an earlier one
 * @number: which chunk it is
 * @nr_rows: those whose start is known
 * @nr_entries: so far
 * @room: for entries
 * @overflowed: they did not fit
 * @chunk: its contents
 */
struct draft {
	u64 last;
	u32 number;
	u32 nr_rows;
	u32 nr_entries;
	u32 room;
	bool overflowed;
	struct chunk *chunk;
};

/**
 * struct tp_hints - the entries of a unit
 * @start: of the first chunk, aligned to a row
 * @nr_chunks: number of @chunks
 * @env: the environment
 * @draft: lookups do not use it; its chunk is NULL once the table is finished
 * @chunks: each NULL until it is published
 */
struct tp_hints {
	u64 start;
	u32 nr_chunks;
	const struct tp_env *env;
	struct draft draft;
	const struct chunk *chunks[];
};

const struct tp_hints *tp_unit_hints(const struct tp_unit *unit)
{
	return unit->learned ? unit->learned->hints : NULL;
}

/* The entries from @first to before @end are those of a row, up to the offset @at in it. */
struct cursor {
	const struct tp_hint_entry *first;
	const struct tp_hint_entry *end;
	u8 at;
};

/* Returns false if the entries around @address are unknown. */
static bool seek(const struct tp_hints *hints, u64 address, struct cursor *cursor)
{
	u64 row = (address - hints->start) >> ROW_BITS;
	const struct tp_hint_entry *low, *high;
	const struct chunk *chunk;

	if (row / ROWS_PER_CHUNK >= hints->nr_chunks)
		return false;
	/* Pairs with the release in publish(). */
	chunk = smp_load_acquire(&hints->chunks[row / ROWS_PER_CHUNK]);
	if (!chunk)
		return false;

	low = chunk->entries + chunk->rows[row % ROWS_PER_CHUNK];
	high = chunk->entries + chunk->rows[row % ROWS_PER_CHUNK + 1];
	cursor->first = low;
	cursor->at = address & ROW_MASK;
	while (low < high) {
		const struct tp_hint_entry *middle = low + (size_t)(high - low) / 2;

		if (middle->at <= cursor->at)
			low = middle + 1;
		else
			high = middle;
	}
	cursor->end = low;
	return true;
}

static const struct tp_hint_entry *last_entry(const struct cursor *cursor)
{
	return cursor->end > cursor->first ? cursor->end - 1 : NULL;
}

static const struct tp_hint_entry *find_note(const struct cursor *cursor, enum tp_note note)
{
	const struct tp_hint_entry *entry = cursor->end;

	while (entry > cursor->first && (--entry)->at == cursor->at)
		if (!entry->length && !entry->before && entry->note == note)
			return entry;
	return NULL;
}

static u8 width_of(const struct tp_hint_entry *entry)
{
	return (1 << entry->width_log) / 2;
}

static void unpack(const struct tp_hint_entry *entry, bool has_run, struct tp_hint *hint)
{
	hint->recipe = (struct tp_recipe) {
		.displacement = entry->displacement,
		.base = entry->base == TP_RSP ? TP_ABSENT : entry->base,
		.index = entry->index == TP_RSP ? TP_ABSENT : entry->index,
		.scale = 1 << entry->scale_log,
		.percpu = entry->percpu,
		.valid = has_run ? entry->valid_after : entry->valid_before,
	};
	hint->width = width_of(entry);
	hint->line = true;
	hint->region = entry->region;
	hint->callers = entry->callers;
	hint->frameless = entry->frameless;
}

static void read_interrupt(const struct cursor *cursor, struct tp_hint *hint)
{
	const struct tp_hint_entry *end = cursor->end;

	for (; end > cursor->first && end[-1].at == cursor->at; end--) {
		if (end[-1].before)
			return unpack(end - 1, false, hint);
		hint->ahead |= end[-1].valid_before && !end[-1].valid_after;
	}
	if (end > cursor->first && end[-1].after && end[-1].at + end[-1].length == cursor->at)
		unpack(end - 1, true, hint);
}

static void read_exact(const struct cursor *cursor, bool has_run, struct tp_hint *hint)
{
	const struct tp_hint_entry *entry = last_entry(cursor);

	if (entry && entry->at == cursor->at && entry->length)
		unpack(entry, has_run, hint);
}

/* The instruction that ends at @ip is the last before it, perhaps in the row before. */
static bool read_trap(const struct tp_hints *hints, u64 ip, struct cursor *cursor,
		      struct tp_hint *hint)
{
	u64 row_start = ALIGN_DOWN(ip, ROW_SIZE);
	const struct tp_hint_entry *entry;

	if (find_note(cursor, TP_NOTE_NO_TRAP))
		return false;
	while ((entry = last_entry(cursor)) && entry->at == cursor->at)
		cursor->end--;
	if (!entry && seek(hints, row_start - 1, cursor)) {
		entry = last_entry(cursor);
		row_start -= ROW_SIZE;
	}
	if (!entry || row_start + entry->at + entry->length != ip)
		return false;
	unpack(entry, true, hint);
	return true;
}

/* Only the sample's own address tells what a copy read. */
static void read_source(const struct tp_hint_entry *copy, struct tp_hint *hint)
{
	hint->width = copy ? width_of(copy) : 0;
	hint->line = true;
	hint->region = true;
}

bool tp_hints_find(const struct tp_hints *hints, u64 ip, enum tp_delivery delivery,
		   struct tp_hint *hint)
{
	const struct tp_hint_entry *copy;
	struct cursor cursor;

	if (!seek(hints, ip, &cursor))
		return false;

	*hint = (struct tp_hint) {};
	switch (delivery) {
	case TP_DELIVERY_TIMER:
	case TP_DELIVERY_NMI:
		if (delivery == TP_DELIVERY_NMI || !find_note(&cursor, TP_NOTE_IRQS_OFF))
			read_interrupt(&cursor, hint);
		return true;
	case TP_DELIVERY_EXACT_LOAD:
		copy = find_note(&cursor, TP_NOTE_COPY);
		if (copy) {
			read_source(copy, hint);
			return true;
		}
		fallthrough;
	case TP_DELIVERY_EXACT:
	case TP_DELIVERY_EXACT_TIME:
	case TP_DELIVERY_EXACT_STORE:
		/* An interrupt before a fused branch would be charged to the same half. */
		if (find_note(&cursor, TP_NOTE_FUSED))
			read_interrupt(&cursor, hint);
		else
			read_exact(&cursor, true, hint);
		return true;
	case TP_DELIVERY_AHEAD:
		read_exact(&cursor, false, hint);
		return true;
	case TP_DELIVERY_EXACT_SOURCE:
		read_source(find_note(&cursor, TP_NOTE_COPY), hint);
		return true;
	case TP_DELIVERY_TRAP_SOURCE:
		copy = find_note(&cursor, TP_NOTE_AFTER_COPY);
		if (copy) {
			read_source(copy, hint);
			return true;
		}
		/* Some other instruction ends in the byte that the handler took for a copy. */
		fallthrough;
	case TP_DELIVERY_TRAP:
		return read_trap(hints, ip, &cursor, hint);
	default:
		return false;
	}
}

enum tp_relay tp_hints_relay(const struct tp_hints *hints, u64 return_address)
{
	struct cursor cursor;

	if (!seek(hints, return_address, &cursor))
		return TP_RELAY_UNKNOWN;
	return find_note(&cursor, TP_NOTE_RELAY) ? TP_RELAY_YES : TP_RELAY_NO;
}

static size_t chunk_size(u32 nr_entries)
{
	return offsetof(struct chunk, entries) + nr_entries * sizeof(struct tp_hint_entry);
}

static void start_rows(struct draft *draft, u32 last)
{
	while (draft->nr_rows <= last)
		draft->chunk->rows[draft->nr_rows++] = draft->nr_entries;
}

static void publish(struct tp_hints *hints)
{
	struct draft *draft = &hints->draft;
	size_t size = chunk_size(draft->nr_entries);
	struct chunk *chunk = draft->overflowed ? NULL : hints->env->alloc(size);

	if (chunk) {
		start_rows(draft, ROWS_PER_CHUNK);
		memcpy(chunk, draft->chunk, size);
		/* Pairs with the acquire in seek(). */
		smp_store_release(&hints->chunks[draft->number], chunk);
	}
	draft->number++;
	draft->nr_rows = 0;
	draft->nr_entries = 0;
	draft->overflowed = false;
}

void tp_hints_add(struct tp_hints *hints, u64 address, struct tp_hint_entry entry)
{
	u64 row = (address - hints->start) >> ROW_BITS;
	struct draft *draft = &hints->draft;

	/* Symbols may overlap, and the last instruction may reach past the text. */
	if (address < draft->last || row / ROWS_PER_CHUNK >= hints->nr_chunks)
		return;
	while (draft->number < row / ROWS_PER_CHUNK)
		publish(hints);

	draft->last = address;
	draft->overflowed |= draft->nr_entries == draft->room;
	if (draft->overflowed)
		return;
	start_rows(draft, row % ROWS_PER_CHUNK);
	entry.at = address & ROW_MASK;
	draft->chunk->entries[draft->nr_entries++] = entry;
}

bool tp_hints_extend(struct tp_hints *hints, u64 cause, u64 address)
{
	struct draft *draft = &hints->draft;
	struct tp_hint_entry *entry;

	if (draft->last != cause || !draft->nr_entries || (cause ^ address) >> ROW_BITS)
		return false;
	entry = &draft->chunk->entries[draft->nr_entries - 1];
	if (cause + entry->length != address)
		return false;
	entry->after = true;
	return true;
}

void tp_hints_finish(struct tp_hints *hints)
{
	while (hints->draft.number < hints->nr_chunks)
		publish(hints);
	hints->env->free(hints->draft.chunk);
	hints->draft.chunk = NULL;
	hints->draft.last = U64_MAX;
}

struct tp_hints *tp_hints_create(const struct tp_unit *unit)
{
	const struct tp_symbol *first = unit->symbols, *end = first + unit->nr_symbols;
	struct tp_hints *hints;
	u64 start = 0, size = 0;
	u32 nr_chunks;

	while (first < end && first->kind != TP_SYMBOL_TEXT)
		first++;
	while (first < end && end[-1].kind != TP_SYMBOL_TEXT)
		end--;
	if (first < end) {
		start = ALIGN_DOWN(first->address, ROW_SIZE);
		size = min_t(u64, end[-1].address + end[-1].size - start,
			     (u64)MAX_CHUNKS << CHUNK_BITS);
	}
	nr_chunks = DIV_ROUND_UP(size, 1U << CHUNK_BITS);

	hints = unit->env->alloc(sizeof(*hints) + nr_chunks * sizeof(*hints->chunks));
	if (!hints)
		return NULL;
	hints->start = start;
	hints->nr_chunks = nr_chunks;
	hints->env = unit->env;
	hints->draft.room = min_t(u64, size, MAX_ENTRIES);
	hints->draft.chunk = unit->env->alloc(chunk_size(hints->draft.room));
	if (hints->draft.chunk)
		return hints;
	unit->env->free(hints);
	return NULL;
}

void tp_hints_destroy(struct tp_hints *hints)
{
	u32 i;

	if (!hints)
		return;
	for (i = 0; i < hints->nr_chunks; i++)
		hints->env->free(hints->chunks[i]);
	hints->env->free(hints->draft.chunk);
	hints->env->free(hints);
}
