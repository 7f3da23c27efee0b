// SPDX-License-Identifier: GPL-2.0
/*
 * BTF does not say which source file a struct belongs to.  But its names are stored in
 * the order in which the files first use them, even if its types are sorted.  A record
 * that only the prototypes of one piece of text mention is a landmark, and the records
 * named between two landmarks have their home between those two pieces.
 */
#include "resolve/unit/catalog.h"

#define TP_MAX_LANDMARK_TEXT	0x8000
#define TP_MAX_HOME_TEXT	0x40000
#define TP_MAX_HOME_RECORDS	40
#define TP_MAX_FILE_IDS		3000
/* Records on either side of a landmark that belong with it, if the next is elsewhere. */
#define TP_LONE_REACH		6

/* The first and the last function whose prototype mentions a record. */
struct mentions {
	const struct tp_symbol *first;
	const struct tp_symbol *last;
};

static bool spans_at_most(struct mentions text, u32 size)
{
	return text.first && text.last->address - text.first->address <= size;
}

/* It has no first function if either has none. */
static struct mentions hull(struct mentions a, struct mentions b)
{
	return (struct mentions) {
		a.first < b.first ? a.first : b.first,
		a.last > b.last ? a.last : b.last,
	};
}

static int compare_records(const void *a, const void *b)
{
	const struct tp_named *left = a, *right = b;

	return left->name_off == right->name_off ? (int)left->type - (int)right->type :
	       left->name_off < right->name_off ? -1 : 1;
}

static bool is_named_record(const struct tp_btf *btf, u32 id)
{
	return tp_btf_is_record(tp_btf_type(btf, id)) && tp_btf_type(btf, id)->name_off;
}

static int order_records(struct tp_unit *unit, u32 *count)
{
	const struct tp_btf *btf = &unit->own_btf;
	struct tp_named *records;
	u32 id;

	for (*count = 0, id = btf->first_id; id < btf->end_id; id++)
		*count += is_named_record(btf, id);
	records = unit->env->alloc((*count + 1) * sizeof(*records));
	if (!records)
		return -ENOMEM;
	unit->learned->records = records;
	for (id = btf->first_id; id < btf->end_id; id++) {
		if (is_named_record(btf, id))
			*records++ = (struct tp_named) { tp_btf_type(btf, id)->name_off, id };
	}
	tp_sort(unit->env, unit->learned->records, *count, sizeof(*records), compare_records);
	return 0;
}

static void mention(const struct tp_unit *unit, struct mentions *all, u32 type,
		    const struct tp_symbol *function)
{
	u32 pointee = tp_pointee_of(unit->btf, tp_btf_bare(unit->btf, type));

	if (pointee < unit->own_btf.first_id || !pointee)
		return;
	all += pointee - unit->own_btf.first_id;
	all->first = all->first ?: function;
	all->last = function;
}

static void find_mentions(const struct tp_unit *unit, struct mentions *all)
{
	const struct tp_symbol *symbol;
	u32 i;

	for (symbol = unit->symbols; symbol < unit->symbols + unit->nr_symbols; symbol++) {
		const struct btf_type *prototype = tp_btf_type(unit->btf, symbol->type);
		const struct btf_param *parameters = tp_btf_items(prototype);

		tp_pace(unit->env, symbol - unit->symbols);
		if (tp_btf_kind(prototype) != BTF_KIND_FUNC_PROTO || symbol->namesake)
			continue;
		mention(unit, all, prototype->type, symbol);
		for (i = 0; i < tp_btf_vlen(prototype); i++)
			mention(unit, all, parameters[i].type, symbol);
	}
}

/* The place of the last record that is named before @name_off, or @count. */
static u32 place_before(const struct tp_named *records, u32 count, u32 name_off)
{
	u32 low = 0, high = count;

	while (low < high) {
		u32 middle = low + (high - low) / 2;

		if (records[middle].name_off < name_off)
			low = middle + 1;
		else
			high = middle;
	}
	return low && low < count ? low - 1 : count;
}

/* Older BTF names a file's functions right after its types, which says more. */
static void find_followers(const struct tp_unit *unit, struct mentions *all, u32 count)
{
	const struct tp_named *records = unit->learned->records;
	const struct tp_btf *btf = &unit->own_btf;
	u32 id, place, previous = count;

	for (id = btf->first_id; id < btf->end_id; id++) {
		const struct btf_type *type = tp_btf_type(btf, id);
		const struct tp_symbol *symbol;
		struct mentions *text, here;

		tp_pace(unit->env, id);
		if (tp_btf_kind(type) != BTF_KIND_FUNC)
			continue;
		place = place_before(records, count, type->name_off);
		if (place == count || id - records[place].type > TP_MAX_FILE_IDS)
			continue;
		symbol = tp_unit_symbol_named(unit, tp_btf_string(btf, type->name_off), NULL);
		if (!symbol || symbol->namesake)
			continue;
		text = &all[records[place].type - btf->first_id];
		here = (struct mentions) { symbol, symbol };
		if (place != previous)
			*text = here;
		else if (spans_at_most(hull(*text, here), TP_MAX_LANDMARK_TEXT))
			*text = hull(*text, here);
		previous = place;
	}
}

/* The records from place @first to place @last have their home in @text. */
static int add_home(struct tp_unit *unit, u32 first, u32 last, struct mentions text)
{
	struct tp_target run = { first, last - first + 1 };
	u64 stretch = text.first->address >> TP_STRETCH_SHIFT;
	int err = 0;

	for (; stretch <= text.last->address >> TP_STRETCH_SHIFT && !err; stretch++)
		err = tp_facts_report(&unit->learned->facts,
				      tp_stretch_key(TP_KEY_HOME, stretch << TP_STRETCH_SHIFT),
				      run, 0);
	return err;
}

static int add_homes(struct tp_unit *unit, const struct mentions *all, u32 count)
{
	struct mentions previous = {};
	u32 place, from = 0;
	int err = 0;

	for (place = 0; place < count && !err; place++) {
		struct mentions here = all[unit->learned->records[place].type -
					   unit->own_btf.first_id];
		struct mentions both = hull(previous, here);
		u32 reach = min_t(u32, place - from, TP_LONE_REACH);

		if (!spans_at_most(here, TP_MAX_LANDMARK_TEXT))
			continue;
		if (spans_at_most(both, TP_MAX_HOME_TEXT) && place - from <= TP_MAX_HOME_RECORDS) {
			err = add_home(unit, from, place, both);
		} else {
			err = add_home(unit, place - reach, place, here);
			if (!err && previous.first)
				err = add_home(unit, from, from + reach, previous);
		}
		previous = here;
		from = place;
	}
	return err;
}

int tp_homes_index(struct tp_unit *unit)
{
	struct mentions *all;
	u32 count;
	int err;

	if (!tp_unit_has_btf(unit))
		return 0;
	err = order_records(unit, &count);
	if (err)
		return err;
	all = unit->env->alloc((unit->own_btf.end_id - unit->own_btf.first_id + 1) * sizeof(*all));
	if (!all)
		return -ENOMEM;
	find_mentions(unit, all);
	find_followers(unit, all, count);
	err = add_homes(unit, all, count);
	unit->env->free(all);
	return err;
}
