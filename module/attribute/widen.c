// SPDX-License-Identifier: GPL-2.0
/*
 * Only its address shows that a sock is a tcp_sock, and many samples have none.
 * So that the socket does not fall apart into several structs, they follow the
 * addressed samples of the same type in the same function or, where there are none,
 * in the whole profile.  The profile calls those their peers.
 */
#include "attribute/stages.h"

#define POLL_BITS		10
#define MAX_PROBES		16
#define SUPPORT_PER_DISSENT	16

/**
 * struct poll - what the objects of one type turned out to be
 * @type: what the code took them for; NULL if this entry is free
 * @function: where, or NULL for everywhere
 * @outer: the likeliest of the types that they were widened to
 * @lead: by how many buckets
 * @support: buckets that were widened to @outer
 * @dissent: other buckets with an address
 */
struct poll {
	const struct tp_type *type;
	const struct tp_code *function;
	const struct tp_type *outer;
	u32 lead;
	u32 support;
	u32 dissent;
};

static struct poll polls[BIT(POLL_BITS)];

static struct poll *find_poll(const struct tp_type *type, const struct tp_code *function, bool add)
{
	u32 first = hash_64((unsigned long)type * 31 + (unsigned long)function, POLL_BITS);
	u32 i;

	for (i = 0; i < MAX_PROBES; i++) {
		struct poll *poll = &polls[(first + i) % ARRAY_SIZE(polls)];

		if (!poll->type && add)
			*poll = (struct poll) { .type = type, .function = function };
		if (!poll->type)
			break;
		if (poll->type == type && poll->function == function)
			return poll;
	}
	return NULL;
}

/* The code's type for the object, if an address could widen it. */
static const struct tp_type *type_by_code(const struct tp_result *result)
{
	const struct tp_type *type = result->by_code->member->type;

	return type && type->role == TP_TYPE_OBJECT && !result->by_code->variable ? type : NULL;
}

static const struct tp_code *function_of(const struct tp_result *result)
{
	return result->by_code->caller ?: result->by_code->function;
}

/* A majority vote in one pass, after Boyer and Moore. */
static void nominate(struct poll *poll, const struct tp_type *outer)
{
	if (!poll)
		return;
	if (!poll->lead)
		poll->outer = outer;
	poll->lead += poll->outer == outer ? 1 : -1;
}

static void count(struct poll *poll, const struct tp_type *outer)
{
	if (poll && poll->outer == outer)
		poll->support++;
	else if (poll)
		poll->dissent++;
}

static void follow(struct tp_result *result, const struct tp_type *type)
{
	const struct poll *poll = find_poll(type, function_of(result), false) ?:
				  find_poll(type, NULL, false);
	struct tp_attribution draft;

	if (!poll || !poll->outer || poll->support < poll->dissent * SUPPORT_PER_DISSENT)
		return;

	draft = *result->final;
	if (!tp_widen(&draft, poll->outer, 0))
		return;
	if (!draft.owner)
		draft.owner = TP_OWNER_PEERS;
	draft.proven = false;
	result->final = tp_attribution_keep(&draft);
}

void tp_widen_unaddressed(void)
{
	const struct tp_type *type, *outer;
	struct tp_result *result;

	memset(polls, 0, sizeof(polls));
	tp_for_each_open_result(result) {
		type = type_by_code(result);
		outer = type ? result->final->member->type : NULL;
		if (outer && outer != type && tp_type_holds(outer, 0, type)) {
			nominate(find_poll(type, NULL, true), outer);
			nominate(find_poll(type, function_of(result), true), outer);
		}
	}
	tp_for_each_open_result(result) {
		type = type_by_code(result);
		if (type && result->has_region && find_poll(type, NULL, false)) {
			count(find_poll(type, NULL, false), result->final->member->type);
			count(find_poll(type, function_of(result), true),
			      result->final->member->type);
		}
	}
	tp_for_each_open_result(result) {
		type = type_by_code(result);
		if (type && !result->has_region)
			follow(result, type);
	}
}
