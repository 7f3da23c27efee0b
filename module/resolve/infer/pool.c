// SPDX-License-Identifier: GPL-2.0
/*
 * Some types appear in no prototype, and each function touches too little of
 * them to tell.  The accesses of all functions together may.
 */
#include "resolve/infer/infer.h"

#define TP_POOL_SCORE		14
#define TP_POOL_MARGIN		6

/* The ledger keeps a touch in the place of a target. */
static struct tp_target pack(const struct tp_touch *touch)
{
	return (struct tp_target) {
		(u32)touch->stride << 16 | touch->writes << 8 | touch->width, touch->offset
	};
}

static struct tp_touch unpack(struct tp_target packed)
{
	return (struct tp_touch) {
		.offset = packed.offset,
		.stride = packed.type >> 16,
		.writes = packed.type >> 8 & 1,
		.width = packed.type & 0xff,
	};
}

int tp_pool_add(struct tp_inference *inference, const struct tp_facts *facts)
{
	const struct tp_touch *touch;
	int err = 0;

	for (touch = facts->touches; touch && !err; touch = touch->next)
		err = tp_ledger_witness(inference->ledger, tp_key(TP_KEY_SHAPE, facts->key, 0),
					pack(touch), 0);
	if (err || !facts->suspect)
		return err;
	return tp_ledger_witness(inference->ledger, tp_key(TP_KEY_SUSPECTS, facts->key, 0),
				 (struct tp_target) { facts->suspect }, 0);
}

void tp_pool_recall(struct tp_inference *inference, u16 origin)
{
	const struct tp_entry *entry;

	tp_ledger_for_each(entry, inference->ledger,
			   tp_key(TP_KEY_SHAPE, inference->facts[origin].key, 0))
		tp_add_touch(inference, tp_value_plus(tp_value_of(origin), entry->target.offset),
			     unpack(entry->target));
}

static struct tp_touch *pooled_touches(struct tp_inference *inference, u64 key)
{
	struct tp_touch *touches = NULL, *touch;
	const struct tp_entry *entry;

	tp_ledger_for_each(entry, inference->ledger, tp_key(TP_KEY_SHAPE, key, 0)) {
		touch = tp_arena_take(inference->arena, sizeof(*touch));
		if (!touch)
			return NULL;
		*touch = unpack(entry->target);
		touch->next = touches;
		touches = touch;
	}
	return touches;
}

u32 tp_pool_verdict(struct tp_inference *inference, u64 key)
{
	struct tp_facts pool = {};
	const struct tp_entry *entry;
	int best = 0, second = 0;
	u32 type = 0;

	tp_ledger_for_each(entry, inference->ledger, tp_key(TP_KEY_SUSPECTS, key, 0)) {
		struct tp_belief belief = tp_belief_of(entry->target, TP_EVIDENCE_SHAPE);
		int score;

		pool.touches = pool.touches ?: pooled_touches(inference, key);
		score = tp_shape_score(inference, &pool, belief, pool.declared);
		second = max(second, min(score, best));
		if (score > best) {
			best = score;
			type = entry->target.type;
		}
	}
	return best >= max(TP_POOL_SCORE, second + TP_POOL_MARGIN) ? type : 0;
}
