// SPDX-License-Identifier: GPL-2.0
/*
 * Storage for the survey.  Text is divided into sheets, and a sheet into rows of
 * 128 bytes, each with its marks in order.  A sheet is drafted in private, then
 * published whole and never changed.  One that is missing is unknown territory,
 * so a lack of memory or room costs the handler time, but no evidence.
 */
#include "resolve/hints/hint-table.h"

#define ROW_BITS	7
#define ROW_MASK	((1U << ROW_BITS) - 1)
#define SHEET_BITS	18
#define ROWS_PER_SHEET	(1U << (SHEET_BITS - ROW_BITS))
#define MAX_SHEETS	1024
/* Compiled code needs a mark for every 20 bytes or so. */
#define MAX_MARKS	U16_MAX

/**
 * struct sheet - the marks of 256 KiB of text
 * @rows: the index of each row's first mark, and then their number
 * @marks: in the order of their addresses
 */
struct sheet {
	u16 rows[ROWS_PER_SHEET + 1];
	struct tp_mark marks[];
};

/**
 * struct draft - the sheet in the making
 * @last: the address of the last mark, in this sheet or an earlier one
 * @number: which sheet it is
 * @nr_rows: those whose start is known
 * @nr_marks: so far
 * @room: for marks
 * @spoilt: they did not fit
 * @sheet: its contents
 */
struct draft {
	u64 last;
	u32 number;
	u32 nr_rows;
	u32 nr_marks;
	u32 room;
	bool spoilt;
	struct sheet *sheet;
};

/**
 * struct tp_hints - the marks of a unit
 * @start: of the first sheet, aligned to a row
 * @nr_sheets: number of @sheets
 * @env: the environment
 * @draft: lookups do not use it; its sheet is NULL once the survey is finished
 * @sheets: each NULL until it is published
 */
struct tp_hints {
	u64 start;
	u32 nr_sheets;
	const struct tp_env *env;
	struct draft draft;
	const struct sheet *sheets[];
};

const struct tp_hints *tp_unit_hints(const struct tp_unit *unit)
{
	return unit->knowledge ? unit->knowledge->hints : NULL;
}

/* The marks of the row that @address is in, or false if they are unknown. */
static bool find_row(const struct tp_hints *hints, u64 address,
		     const struct tp_mark **first, const struct tp_mark **end)
{
	u64 row = (address - hints->start) >> ROW_BITS;
	const struct sheet *sheet;

	if (row / ROWS_PER_SHEET >= hints->nr_sheets)
		return false;
	/* Pairs with the release in publish(). */
	sheet = smp_load_acquire(&hints->sheets[row / ROWS_PER_SHEET]);
	if (!sheet)
		return false;
	*first = sheet->marks + sheet->rows[row % ROWS_PER_SHEET];
	*end = sheet->marks + sheet->rows[row % ROWS_PER_SHEET + 1];
	return true;
}

/* The first of a row's marks that lies beyond @at. */
static const struct tp_mark *skip_to(const struct tp_mark *mark, const struct tp_mark *end, u8 at)
{
	while (mark < end) {
		const struct tp_mark *middle = mark + (size_t)(end - mark) / 2;

		if (middle->at <= at)
			mark = middle + 1;
		else
			end = middle;
	}
	return mark;
}

static void read_mark(const struct tp_mark *mark, bool has_run, struct tp_hint *hint)
{
	hint->recipe = (struct tp_recipe) {
		.displacement = mark->displacement,
		.base = mark->base == TP_RSP ? TP_ABSENT : mark->base,
		.index = mark->index == TP_RSP ? TP_ABSENT : mark->index,
		.scale = 1 << mark->scale_log,
		.percpu = mark->percpu,
		.valid = has_run ? mark->valid_after : mark->valid_before,
	};
	hint->width = (1 << mark->width_log) / 2;
	hint->line = true;
	hint->region = mark->region;
	hint->callers = mark->callers;
	hint->frameless = mark->frameless;
}

/* The marks from @first to before @end are those of the row up to @at. */
static void read_interrupt(const struct tp_mark *first, const struct tp_mark *end, u8 at,
			   struct tp_hint *hint)
{
	for (; end > first && end[-1].at == at; end--) {
		if (end[-1].before)
			return read_mark(end - 1, false, hint);
		hint->ahead |= end[-1].valid_before && !end[-1].valid_after;
	}
	if (end > first && end[-1].after && end[-1].at + end[-1].length == at)
		read_mark(end - 1, true, hint);
}

bool tp_hints_find(const struct tp_hints *hints, u64 ip, enum tp_delivery delivery,
		     struct tp_hint *hint)
{
	const struct tp_mark *first, *end;
	u8 at = ip & ROW_MASK;

	if (delivery > TP_DELIVERY_AHEAD || !find_row(hints, ip, &first, &end))
		return false;

	*hint = (struct tp_hint) {};
	end = skip_to(first, end, at);
	/* Of the marks at one address, the instruction's own comes last. */
	if (delivery == TP_DELIVERY_TIMER || delivery == TP_DELIVERY_NMI)
		read_interrupt(first, end, at, hint);
	else if (end > first && end[-1].at == at && end[-1].length)
		read_mark(end - 1, delivery == TP_DELIVERY_EXACT, hint);
	return true;
}

enum tp_relay tp_hints_relay(const struct tp_hints *hints, u64 address)
{
	const struct tp_mark *first, *mark;
	u8 at = address & ROW_MASK;

	if (!find_row(hints, address, &first, &mark))
		return TP_RELAY_UNKNOWN;

	for (mark = skip_to(first, mark, at); mark-- > first && mark->at == at;)
		if (!mark->length && !mark->before)
			return TP_RELAY_YES;
	return TP_RELAY_NO;
}

static size_t sheet_size(u32 nr_marks)
{
	return offsetof(struct sheet, marks) + nr_marks * sizeof(struct tp_mark);
}

static void start_rows(struct draft *draft, u32 last)
{
	while (draft->nr_rows <= last)
		draft->sheet->rows[draft->nr_rows++] = draft->nr_marks;
}

static void publish(struct tp_hints *hints)
{
	struct draft *draft = &hints->draft;
	size_t size = sheet_size(draft->nr_marks);
	struct sheet *sheet = draft->spoilt ? NULL : hints->env->alloc(size);

	if (sheet) {
		start_rows(draft, ROWS_PER_SHEET);
		memcpy(sheet, draft->sheet, size);
		/* Pairs with the acquire in find_row(). */
		smp_store_release(&hints->sheets[draft->number], sheet);
	}
	draft->number++;
	draft->nr_rows = 0;
	draft->nr_marks = 0;
	draft->spoilt = false;
}

void tp_hints_mark(struct tp_hints *hints, u64 address, struct tp_mark mark)
{
	u64 row = (address - hints->start) >> ROW_BITS;
	struct draft *draft = &hints->draft;

	/* Symbols may overlap, and the last instruction may reach past the text. */
	if (address < draft->last || row / ROWS_PER_SHEET >= hints->nr_sheets)
		return;
	while (draft->number < row / ROWS_PER_SHEET)
		publish(hints);

	draft->last = address;
	draft->spoilt |= draft->nr_marks == draft->room;
	if (draft->spoilt)
		return;
	start_rows(draft, row % ROWS_PER_SHEET);
	mark.at = address & ROW_MASK;
	draft->sheet->marks[draft->nr_marks++] = mark;
}

bool tp_hints_extend(struct tp_hints *hints, u64 cause, u64 address)
{
	struct draft *draft = &hints->draft;
	struct tp_mark *mark;

	if (draft->last != cause || !draft->nr_marks || (cause ^ address) >> ROW_BITS)
		return false;
	mark = &draft->sheet->marks[draft->nr_marks - 1];
	if (cause + mark->length != address)
		return false;
	mark->after = true;
	return true;
}

void tp_hints_finish(struct tp_hints *hints)
{
	while (hints->draft.number < hints->nr_sheets)
		publish(hints);
	hints->env->free(hints->draft.sheet);
	hints->draft.sheet = NULL;
	hints->draft.last = U64_MAX;
}

struct tp_hints *tp_hints_create(const struct tp_unit *unit)
{
	const struct tp_symbol *first = unit->symbols, *end = first + unit->nr_symbols;
	struct tp_hints *hints;
	u64 start = 0, size = 0;
	u32 nr_sheets;

	while (first < end && first->kind != TP_SYMBOL_TEXT)
		first++;
	while (first < end && end[-1].kind != TP_SYMBOL_TEXT)
		end--;
	if (first < end) {
		start = ALIGN_DOWN(first->address, 1U << ROW_BITS);
		size = min_t(u64, end[-1].address + end[-1].size - start,
			     (u64)MAX_SHEETS << SHEET_BITS);
	}
	nr_sheets = DIV_ROUND_UP(size, 1U << SHEET_BITS);

	hints = unit->env->alloc(sizeof(*hints) + nr_sheets * sizeof(*hints->sheets));
	if (!hints)
		return NULL;
	hints->start = start;
	hints->nr_sheets = nr_sheets;
	hints->env = unit->env;
	hints->draft.room = min_t(u64, size, MAX_MARKS);
	hints->draft.sheet = unit->env->alloc(sheet_size(hints->draft.room));
	if (hints->draft.sheet)
		return hints;
	unit->env->free(hints);
	return NULL;
}

void tp_hints_destroy(struct tp_hints *hints)
{
	u32 i;

	if (!hints)
		return;
	for (i = 0; i < hints->nr_sheets; i++)
		hints->env->free(hints->sheets[i]);
	hints->env->free(hints->draft.sheet);
	hints->env->free(hints);
}
