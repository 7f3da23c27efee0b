// SPDX-License-Identifier: GPL-2.0
/* Candidates that other functions report, and how far their reports can be trusted. */
#include "resolve/infer/ranking.h"

/* Reports from further away than this are taken to be in another subsystem. */
#define TP_SUBSYSTEM_DISTANCE	0x40000
#define TP_FILE_DISTANCE	0x10000

#define TP_ENOUGH_VOTES		6
#define TP_LARGE_MAJORITY	90
#define TP_SMALL_MAJORITY	75

static u32 distance_to(const struct tp_inference *inference, const struct tp_fact *fact)
{
	return tp_fact_distance(fact, inference->function->symbol->address);
}

/* Whether the facts for @key within @reach bytes of text are all one thing. */
static bool reports_agree(const struct tp_inference *inference, u64 key, u32 reach)
{
	struct tp_target outermost = {};
	const struct tp_fact *fact;

	tp_facts_for_each(fact, inference->facts, key) {
		if (distance_to(inference, fact) > reach)
			continue;
		if (!fact->target.type)
			return false;
		if (tp_target_implies(inference->btf, outermost, fact->target))
			continue;
		if (!tp_target_implies(inference->btf, fact->target, outermost))
			return false;
		outermost = fact->target;
	}
	return true;
}

static void enter_target(struct tp_ranking *ranking, struct tp_target target, s32 offset,
			 enum tp_evidence evidence, int trust)
{
	if (target.type)
		tp_ranking_enter(ranking, tp_typing_of(tp_target_minus(target, offset), evidence),
				 trust);
}

/* Boyer and Moore's vote: a majority outlasts being cancelled by all the others. */
static const struct tp_fact *find_favourite(const struct tp_inference *inference, u64 key,
					    u32 reach)
{
	const struct tp_fact *fact, *leader = NULL;
	u32 votes = 0;

	tp_facts_for_each(fact, inference->facts, key) {
		if (distance_to(inference, fact) > reach)
			continue;
		if (leader && tp_target_equal(leader->target, fact->target)) {
			votes += fact->votes;
		} else if (votes < fact->votes) {
			votes = fact->votes - votes;
			leader = fact;
		} else {
			votes -= fact->votes;
		}
	}
	return leader;
}

/* The percentage of votes for @target or a struct around it.  One more counts against. */
static u32 support_for(const struct tp_inference *inference, u64 key, u32 reach,
		       struct tp_target target)
{
	const struct tp_fact *fact;
	u32 votes = 0, total = 1;

	tp_facts_for_each(fact, inference->facts, key) {
		if (distance_to(inference, fact) > reach)
			continue;
		total += fact->votes;
		if (fact->target.type && tp_target_implies(inference->btf, fact->target, target))
			votes += fact->votes;
	}
	return 100 * votes / total;
}

static void enter_majority(struct tp_ranking *ranking, u64 key, s32 offset, u32 reach)
{
	const struct tp_fact *fact = find_favourite(ranking->inference, key, reach);
	int trust = reach == U32_MAX ? TP_TRUST_MAJORITY : TP_TRUST_LOCAL_MAJORITY;
	u32 support;

	if (!fact || !fact->target.type)
		return;
	support = support_for(ranking->inference, key, reach, fact->target);
	if (support >= TP_LARGE_MAJORITY)
		enter_target(ranking, fact->target, offset,
			     reach == U32_MAX ? TP_EVIDENCE_LEARNED : TP_EVIDENCE_SHAPE, trust);
	/* At an offset in a buffer lies one protocol's header as well as another's. */
	else if (support >= TP_SMALL_MAJORITY && ranking->origin->kind != TP_ORIGIN_SUM)
		enter_target(ranking, fact->target, offset, TP_EVIDENCE_SHAPE, trust - 1);
}

/*
 * A void * member may hold something else in each subsystem, as a superblock's
 * private data does.  Then the reports from much nearer than the rest count most.
 */
static void enter_disputed(struct tp_ranking *ranking, u64 key, enum tp_tie_kind kind, s32 offset)
{
	const struct tp_inference *inference = ranking->inference;
	int trust = TP_TRUST_DISPUTED;
	const struct tp_fact *fact;
	u32 nearest = U32_MAX, reach;

	if (kind != TP_TIE_RESULT)
		enter_majority(ranking, key, offset, U32_MAX);
	tp_facts_for_each(fact, inference->facts, key)
		nearest = min(nearest, distance_to(inference, fact));
	if (nearest > TP_SUBSYSTEM_DISTANCE)
		return;
	reach = 2 * nearest + TP_STRETCH_GAP;
	if (kind == TP_TIE_MEMORY) {
		enter_majority(ranking, key, offset, reach);
		trust = reports_agree(inference, key, reach) ? TP_TRUST_NEAREST :
								 TP_TRUST_AMONG_NEAREST;
	} else if (kind != TP_TIE_RESULT || reports_agree(inference, key, reach)) {
		trust = TP_TRUST_NEAREST_CALLS;
	}

	tp_facts_for_each(fact, inference->facts, key) {
		u32 distance = distance_to(inference, fact);

		if (distance <= max_t(u32, reach, TP_SUBSYSTEM_DISTANCE))
			enter_target(ranking, fact->target, offset, TP_EVIDENCE_SHAPE,
				     distance <= reach ? trust : TP_TRUST_DISPUTED);
	}
}

/* Whether the reports on @key are few and all from other files, which may not speak for this one. */
static bool is_hearsay(const struct tp_inference *inference, u64 key)
{
	const struct tp_fact *fact;
	u32 votes = 0;

	tp_facts_for_each(fact, inference->facts, key) {
		if (distance_to(inference, fact) <= TP_FILE_DISTANCE)
			return false;
		votes += fact->votes;
	}
	return votes < TP_ENOUGH_VOTES;
}

/* The outermost record that starts at @target; else @target. */
static noinline struct tp_target record_at(const struct tp_btf *btf, struct tp_target target)
{
	struct tp_probe probe = { .offset = target.offset };
	struct tp_trail trail;
	u32 i;

	if (!tp_target_inside(btf, target) || !tp_layout_find(btf, target.type, &probe, &trail))
		return target;
	for (i = 0; i < trail.depth; i++) {
		if (!trail.levels[i].offset && tp_btf_type(btf, trail.levels[i].type)->name_off)
			return (struct tp_target) { trail.levels[i].type };
	}
	return target;
}

void tp_enter_reported(struct tp_ranking *ranking, const struct tp_tie *tie, s32 offset)
{
	const struct tp_inference *inference = ranking->inference;
	u8 evidence = tie->kind == TP_TIE_ARGUMENT ? TP_EVIDENCE_CALLERS : TP_EVIDENCE_LEARNED;
	int trust = TP_TRUST_AGREED;
	const struct tp_fact *fact;
	u64 key = tp_tie_source(tie);

	/* An allocator's own idea of its result is void if its callers disagree. */
	if (tie->kind == TP_TIE_RESULT &&
	    (!tp_facts_has(inference->facts, key) ||
	     !reports_agree(inference, tp_tie_sink(tie), U32_MAX))) {
		key = tp_tie_sink(tie);
		trust = TP_TRUST_CALLERS;
	}
	/* An integer may hold any address, and each arm of a union its own. */
	if ((ranking->info->declared.kind == TP_INTEGER || ranking->info->untyped_arms) &&
	    tie->kind == TP_TIE_MEMORY)
		trust = TP_TRUST_SUGGESTED;
	/* Room for a payload is there to hold different things. */
	if ((ranking->origin->kind == TP_ORIGIN_PAYLOAD && tie->key == ranking->info->key) ||
	    !reports_agree(inference, key, U32_MAX)) {
		enter_disputed(ranking, key, tie->kind, offset);
		return;
	}
	if ((tie->kind == TP_TIE_MEMORY || trust < TP_TRUST_AGREED) && is_hearsay(inference, key)) {
		evidence = TP_EVIDENCE_SHAPE;
		trust = min_t(int, trust - 2, TP_TRUST_SUGGESTED);
	}
	tp_facts_for_each(fact, inference->facts, key) {
		struct tp_target target = fact->target;

		/* One caller passes &file->f_path, but another a path of its own. */
		if (target.offset && tie->kind == TP_TIE_ARGUMENT &&
		    tp_facts_has(inference->facts, tp_key(TP_KEY_LOCAL_PASSED, key, 0)))
			target = record_at(inference->btf, target);
		enter_target(ranking, target, offset, evidence, trust);
	}
}
