// SPDX-License-Identifier: GPL-2.0
/*
 * Some types appear in no prototype, and each function touches too little of
 * them to tell.  The accesses of all functions together may.
 */
#include "resolve/infer/infer.h"

#define TP_POOL_SCORE		14
#define TP_POOL_MARGIN		6

/* A fact holds an access in the place of a target. */
static struct tp_target pack(const struct tp_deref *deref)
{
	return (struct tp_target) {
		(u32)deref->stride << 16 | deref->writes << 8 | deref->width, deref->offset
	};
}

static struct tp_deref unpack(struct tp_target packed)
{
	return (struct tp_deref) {
		.offset = packed.offset,
		.stride = packed.type >> 16,
		.writes = packed.type >> 8 & 1,
		.width = packed.type & 0xff,
	};
}

int tp_pool_add(struct tp_inference *inference, const struct tp_origin_info *info, u64 key)
{
	const struct tp_deref *deref;
	int err = 0;

	for (deref = info->derefs; deref && !err; deref = deref->next)
		err = tp_facts_report(inference->facts, tp_key(TP_KEY_SHAPE, key, 0),
				      pack(deref), 0);
	if (err || !info->closest)
		return err;
	return tp_facts_report(inference->facts, tp_key(TP_KEY_CLOSEST, key, 0),
			       (struct tp_target) { info->closest }, 0);
}

void tp_pool_recall(struct tp_inference *inference, u16 origin)
{
	const struct tp_fact *fact;

	tp_facts_for_each(fact, inference->facts,
			  tp_key(TP_KEY_SHAPE, inference->info[origin].key, 0))
		tp_add_deref(inference, tp_value_plus(tp_value_of(origin), fact->target.offset),
			     unpack(fact->target));
}

static struct tp_deref *pooled_derefs(struct tp_inference *inference, u64 key)
{
	struct tp_deref *derefs = NULL, *deref;
	const struct tp_fact *fact;

	tp_facts_for_each(fact, inference->facts, tp_key(TP_KEY_SHAPE, key, 0)) {
		deref = tp_arena_take(inference->arena, sizeof(*deref));
		if (!deref)
			return NULL;
		*deref = unpack(fact->target);
		deref->next = derefs;
		derefs = deref;
	}
	return derefs;
}

u32 tp_pool_type(struct tp_inference *inference, u64 key)
{
	struct tp_origin_info pool = {};
	const struct tp_fact *fact;
	int best = 0, second = 0;
	u32 type = 0;

	tp_facts_for_each(fact, inference->facts, tp_key(TP_KEY_CLOSEST, key, 0)) {
		struct tp_typing typing = tp_typing_of(fact->target, TP_EVIDENCE_SHAPE);
		int score;

		pool.derefs = pool.derefs ?: pooled_derefs(inference, key);
		score = tp_shape_score(inference, &pool, typing, pool.declared);
		second = max(second, min(score, best));
		if (score > best) {
			best = score;
			type = fact->target.type;
		}
	}
	return best >= max(TP_POOL_SCORE, second + TP_POOL_MARGIN) ? type : 0;
}
