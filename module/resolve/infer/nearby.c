// SPDX-License-Identifier: GPL-2.0
/* Gathering the types that the functions around one use. */
#include "resolve/infer/nearby.h"

/* Stretches of text to look at on either side. */
#define TP_NEARBY_REACH		3

static u32 slot_of(const struct tp_nearby *nearby, u32 type)
{
	u32 slot = hash_32(type, TP_NEARBY_BITS);

	while (nearby->types[slot] && nearby->types[slot] != type)
		slot = (slot + 1) % TP_NEARBY_SLOTS;
	return slot;
}

static void note(struct tp_nearby *nearby, u32 type, u32 distance)
{
	u32 slot = slot_of(nearby, type);

	if (nearby->types[slot]) {
		nearby->distances[slot] = min(nearby->distances[slot], distance);
	} else if (nearby->count < TP_NEARBY_SLOTS * 3 / 4) {
		nearby->types[slot] = type;
		nearby->distances[slot] = distance;
		nearby->count++;
	}
}

static void note_home(const struct tp_unit *unit, struct tp_nearby *nearby, struct tp_target run)
{
	const struct tp_named *records = unit->learned->records + run.type;
	u32 i;

	for (i = 0; i < run.offset; i++)
		note(nearby, records[i].type, 0);
}

bool tp_nearby_gather(struct tp_inference *inference)
{
	u64 address = inference->function->symbol->address;
	struct tp_nearby *nearby = inference->nearby;
	const struct tp_fact *fact;
	s64 step;

	if (nearby)
		return true;
	nearby = tp_arena_zeroed(inference->arena, 1, sizeof(*nearby));
	if (!nearby)
		return false;
	tp_facts_for_each(fact, inference->facts, tp_stretch_key(TP_KEY_HOME, address))
		note_home(inference->unit, nearby, fact->target);
	for (step = -TP_NEARBY_REACH; step <= TP_NEARBY_REACH; step++) {
		u64 key = tp_stretch_key(TP_KEY_NEARBY, address + step * (1 << TP_STRETCH_SHIFT));

		tp_facts_for_each(fact, inference->facts, key)
			note(nearby, fact->target.type, tp_fact_distance(fact, address));
	}
	tp_kin_of(inference->unit, tp_symbol_name(inference->unit, inference->function->symbol),
		  TP_NAME_OF_FUNCTION, &nearby->kin);
	inference->nearby = nearby;
	return true;
}

u32 tp_nearby_distance(const struct tp_nearby *nearby, u32 type)
{
	u32 slot = slot_of(nearby, type);

	return nearby->types[slot] ? nearby->distances[slot] : U32_MAX;
}
