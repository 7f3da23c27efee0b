// SPDX-License-Identifier: GPL-2.0
/* Gathering the types that the functions around one use. */
#include "resolve/infer/vicinity.h"

/* Stretches of text to look at on either side. */
#define TP_VICINITY_REACH	3

static u32 slot_of(const struct tp_vicinity *vicinity, u32 type)
{
	u32 slot = hash_32(type, TP_VICINITY_BITS);

	while (vicinity->types[slot] && vicinity->types[slot] != type)
		slot = (slot + 1) % TP_VICINITY_SLOTS;
	return slot;
}

static void note(struct tp_vicinity *vicinity, u32 type, u32 distance)
{
	u32 slot = slot_of(vicinity, type);

	if (vicinity->types[slot]) {
		vicinity->distances[slot] = min(vicinity->distances[slot], distance);
	} else if (vicinity->count < TP_VICINITY_SLOTS * 3 / 4) {
		vicinity->types[slot] = type;
		vicinity->distances[slot] = distance;
		vicinity->count++;
	}
}

static void note_home(const struct tp_btf *btf, struct tp_vicinity *vicinity,
		      const struct tp_entry *home, u32 distance)
{
	u32 id;

	for (id = home->target.type; id < home->target.type + home->target.offset; id++) {
		if (tp_is_record(btf, id) && tp_btf_type(btf, id)->name_off)
			note(vicinity, id, distance);
	}
}

bool tp_vicinity_gather(struct tp_inference *inference)
{
	u64 address = inference->function->symbol->address;
	struct tp_vicinity *vicinity = inference->vicinity;
	const struct tp_entry *entry;
	s64 step;

	if (vicinity)
		return true;
	vicinity = tp_arena_zeroed(inference->arena, 1, sizeof(*vicinity));
	if (!vicinity)
		return false;
	tp_ledger_for_each(entry, inference->ledger, tp_stretch_key(TP_KEY_HOME, address))
		note_home(inference->btf, vicinity, entry, tp_entry_distance(entry, address));
	for (step = -TP_VICINITY_REACH; step <= TP_VICINITY_REACH; step++) {
		u64 key = tp_stretch_key(TP_KEY_VICINITY, address + step * (1 << TP_STRETCH_SHIFT));

		tp_ledger_for_each(entry, inference->ledger, key)
			note(vicinity, entry->target.type, tp_entry_distance(entry, address));
	}
	inference->vicinity = vicinity;
	return true;
}

u32 tp_vicinity_distance(const struct tp_vicinity *vicinity, u32 type)
{
	u32 slot = slot_of(vicinity, type);

	return vicinity->types[slot] ? vicinity->distances[slot] : U32_MAX;
}
