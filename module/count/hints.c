// SPDX-License-Identifier: GPL-2.0
/* A hash table with linear probing, which is emptied when it gets too full. */
#include "../live/memory.h"
#include "hints.h"

#define HINT_BITS	17
#define NR_SLOTS	BIT(HINT_BITS)
#define MAX_HINTS	(NR_SLOTS / 4 * 3)

/* The fields of a site, packed.  @ip is 0 in a free slot, and written last. */
struct hint {
	u32 ip;
	u32 chain_seed;
	s32 displacement;
	u32 delivery : 3;
	u32 wants : 5;
	u32 base : 5;
	u32 index : 5;
	u32 scale : 4;
	u32 percpu : 1;
	u32 width : 8;
};

static struct hint *hints __read_mostly;
/* Odd while the table is being emptied.  A handler cannot wait, and does without. */
static unsigned int generation __read_mostly;
static u32 nr_hints;

/* The slot that holds @key, or else the free one where it would go. */
static struct hint *find_slot(u64 key, bool *found)
{
	u32 slot = hash_64(key, HINT_BITS);

	for (;; slot = (slot + 1) % NR_SLOTS) {
		/* Pairs with the release in tp_hint_add(). */
		u32 ip = smp_load_acquire(&hints[slot].ip);

		/* A slot that is being emptied may match; the generation then tells. */
		*found = ip && data_race(tp_site_key(ip, hints[slot].delivery)) == key;
		if (!ip || *found)
			return &hints[slot];
	}
}

void tp_hint_add(u64 key, const struct tp_charge *charge, u8 wants, u32 chain_seed)
{
	const struct tp_recipe *recipe = &charge->recipe;
	struct hint *hint;
	bool found;

	if (recipe->displacement != (s32)recipe->displacement)
		return;
	if (nr_hints == MAX_HINTS)
		tp_hints_clear();
	hint = find_slot(key, &found);
	if (found) {
		/* The recipe stays, and a handler may mix old and new without harm. */
		if (tp_wants_advice(hint->wants)) {
			hint->chain_seed = chain_seed;
			hint->wants = wants;
		}
		return;
	}

	*hint = (struct hint) {
		.chain_seed = chain_seed,
		.displacement = recipe->displacement,
		.delivery = key >> 32,
		.wants = wants,
		.base = recipe->base,
		.index = recipe->index,
		.scale = recipe->scale,
		.percpu = recipe->percpu,
		.width = charge->width,
	};
	/* Pairs with the acquire in find_slot(). */
	smp_store_release(&hint->ip, (u32)key);
	nr_hints++;
}

bool tp_hint_apply(u64 key, struct tp_site *site)
{
	/* Pairs with the release in tp_hints_clear(). */
	unsigned int before = smp_load_acquire(&generation);
	struct hint hint;
	bool found;

	hint = *find_slot(key, &found);
	/* Pairs with the barrier in tp_hints_clear(). */
	smp_rmb();
	if (!found || before % 2 || READ_ONCE(generation) != before)
		return false;

	site->recipe = (struct tp_recipe) {
		.displacement = hint.displacement,
		.base = hint.base,
		.index = hint.index,
		.scale = hint.scale,
		.percpu = hint.percpu,
		.valid = hint.wants & TP_WANTS_RECIPE,
	};
	WRITE_ONCE(site->width, hint.width);
	WRITE_ONCE(site->chain_seed, hint.chain_seed);
	/* Pairs with the acquire in count_at_site(). */
	smp_store_release(&site->wants, hint.wants);
	return true;
}

void tp_hints_clear(void)
{
	if (!nr_hints)
		return;

	WRITE_ONCE(generation, generation + 1);
	/* A handler that sees a slot change must see the new generation. */
	smp_wmb();
	memset(hints, 0, NR_SLOTS * sizeof(*hints));
	nr_hints = 0;
	/* Pairs with the acquire in tp_hint_apply(). */
	smp_store_release(&generation, generation + 1);
}

int tp_hints_init(void)
{
	hints = tp_alloc(NR_SLOTS * sizeof(*hints));
	return hints ? 0 : -ENOMEM;
}

void tp_hints_exit(void)
{
	tp_free(hints);
}
