// SPDX-License-Identifier: GPL-2.0
/*
 * Learn from arbitrary text and slightly damaged types, then ask about every
 * byte.  Symbols and types come from the image that $CASES_IMAGE names.
 */
#include <assert.h>

#include "fuzz.h"
#include "image.h"
#include "resolve/hints/hints.h"
#include "resolve/resolve.h"

#define MAX_TEXT	4096
#define INT3		0xcc

static struct tp_image image;
static struct tp_resolver *resolver;

static const struct tp_symbol *symbol_named(const char *name)
{
	return tp_unit_symbol_named(image.unit, name, NULL);
}

static u16 *patch_types(const struct resolver_input *input)
{
	u16 *words = memcpy(malloc(image.btf_size), image.btf, image.btf_size);
	size_t i;

	for (i = 0; i < ARRAY_SIZE(input->patches); i++)
		if (input->patches[i].word)
			words[input->patches[i].word % (image.btf_size / 2)] = input->patches[i].value;
	return words;
}

static void fill_unit(struct tp_unit *unit, const struct resolver_input *input, u64 start)
{
	u32 i;

	for (i = 0; i < image.unit->nr_symbols; i++) {
		const struct tp_symbol *symbol = &image.unit->symbols[i];

		tp_unit_add_symbol(unit, tp_symbol_name(image.unit, symbol), symbol->address,
				   symbol->size, symbol->kind);
	}
	for (i = 0; i < ARRAY_SIZE(input->edges); i++)
		if (input->edges[i].from)
			tp_unit_add_edge(unit, start + input->edges[i].from,
					 start + input->edges[i].to, i);
	assert(!tp_unit_seal(unit));
}

static void check_answer(const struct tp_unit *unit, const struct tp_answer *answer)
{
	char row[512];

	assert(answer->reason < TP_NR_REASONS && answer->access < TP_NR_ACCESSES);
	assert(!answer->wants_owner || answer->via.function);
	tp_answer_format(unit, answer, row, sizeof(row));
	if (answer->reason != TP_RESOLVED)
		return;
	assert(answer->evidence < TP_NR_EVIDENCES);
	assert(answer->place.type < unit->btf->end_id);
	assert(answer->place.type || answer->place.variable);
	assert(strlen(answer->place.member) < TP_MEMBER_MAX && strlen(answer->path) < TP_PATH_MAX);
}

/* The handler indexes its registers with whatever the hints say. */
static void check_hint(const struct tp_hints *hints, u64 address, enum tp_delivery delivery)
{
	struct tp_hint hint;
	bool known = tp_hints_find(hints, address, delivery, &hint);

	if (delivery <= TP_DELIVERY_AHEAD)
		assert(known == (tp_hints_relay(hints, address) != TP_RELAY_UNKNOWN));
	if (!known || !hint.recipe.valid)
		return;
	assert(hint.recipe.base < TP_NR_REGS || hint.recipe.base == TP_ABSENT);
	assert(hint.recipe.index < TP_NR_REGS || hint.recipe.index == TP_ABSENT);
}

static void ask(const struct tp_unit *unit, u64 start, u64 end)
{
	enum tp_delivery delivery;
	struct tp_answer answer;
	struct tp_via via = {};
	u64 address;

	for (address = start; address < end; address++) {
		tp_resolve(resolver, unit, address, &answer);
		check_answer(unit, &answer);
		for (delivery = 0; delivery <= TP_DELIVERY_TRAP_SOURCE; delivery++)
			check_hint(tp_unit_hints(unit), address, delivery);
		if (answer.via.function && !via.function)
			via = answer.via;
	}
	for (address = start; via.function && address < end; address++) {
		tp_resolve_caller(resolver, unit, address, &via, &answer);
		check_answer(unit, &answer);
	}
}

static void analyse(const struct resolver_input *input, struct tp_region *regions, u64 end)
{
	struct tp_unit *unit = tp_unit_create(&tp_host_env, regions, NULL);
	u16 *types = patch_types(input);
	const char *why;

	if (!tp_unit_set_btf(unit, types, image.btf_size, &why)) {
		fill_unit(unit, input, regions->address);
		assert(!tp_learn_begin(unit));
		while (tp_learn_step(resolver, unit) > 0)
			assert(tp_learn_percent(unit) <= 100);
		ask(unit, regions->address, end);
		tp_learn_end(resolver, unit);
	}
	tp_unit_destroy(unit);
	free(types);
}

int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	const struct resolver_input *input = (const void *)data;
	const struct tp_symbol *first, *last;
	struct tp_region regions[3] = {};
	static u8 text[2 * MAX_TEXT];

	if (!resolver) {
		tp_image_open(&image, getenv("CASES_IMAGE"));
		resolver = tp_resolver_create(&tp_host_env);
	}
	if (size <= sizeof(*input) || size > MAX_TEXT)
		return 0;
	size -= sizeof(*input);
	first = &image.unit->symbols[input->symbol % image.unit->nr_symbols];
	last = tp_unit_symbol_at(image.unit, first->address + size - 1);
	if (first->kind != TP_SYMBOL_TEXT || !last || last->kind != TP_SYMBOL_TEXT)
		return 0;

	regions[0] = (struct tp_region){
		first->address, last->address + last->size - first->address, text,
	};
	memset(text, INT3, regions[0].size);
	memcpy(text, input->text, size);
	/* The same bytes serve as jump tables and other constants. */
	regions[1] = (struct tp_region){ symbol_named("__start_rodata")->address, size, text };
	analyse(input, regions, first->address + size);
	return 0;
}
