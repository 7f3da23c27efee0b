// SPDX-License-Identifier: GPL-2.0
/* Access paths: the chain of loads from a named value to a member. */
#include "resolve/answer/resolver.h"

#define TP_MAX_PATH_LOADS	6
#define TP_MAX_PATH_HOPS	24

struct path {
	struct tp_inference *inference;
	char *text;
	u32 length;
	bool is_object;		/* the text names an object, not a pointer to it */
};

#define append(path, ...)						\
	((path)->length += scnprintf((path)->text + (path)->length,	\
				     TP_PATH_MAX - (path)->length, __VA_ARGS__))

/* Follow an origin through sums and merges to one that has a definition. */
static u16 source(struct tp_inference *inference, u16 origin, bool *indexed)
{
	u32 hops;

	for (hops = 0; hops < TP_MAX_PATH_HOPS; hops++) {
		if (inference->info[origin].base) {
			origin = inference->info[origin].base;
			*indexed = true;
		} else if (tp_is_merge(tp_origin(inference, origin))) {
			origin = tp_first_input(inference, origin);
		} else {
			break;
		}
	}
	return origin;
}

static void append_root(struct path *path, const struct tp_origin *origin)
{
	const struct tp_inference *inference = path->inference;
	const struct tp_referent *callee = &inference->function->callees[origin->insn];

	if (origin->kind == TP_ORIGIN_ARGUMENT) {
		u32 name = inference->signature.names[origin->position];

		if (name)
			append(path, "%s", tp_btf_string(inference->btf, name));
		else
			append(path, "arg%u", origin->position + 1);
	} else if (origin->kind == TP_ORIGIN_SYMBOL) {
		append(path, "%s", tp_symbol_name(origin->referent.unit, origin->referent.symbol));
		path->is_object = true;
	} else if (origin->kind == TP_ORIGIN_RESULT) {
		append(path, "%s()",
		       callee->symbol ? tp_symbol_name(callee->unit, callee->symbol) : "(*call)");
	} else if (origin->kind == TP_ORIGIN_STACK) {
		append(path, "local");
		path->is_object = true;
	} else {
		append(path, "?");
	}
}

static void append_access(struct path *path, struct tp_value address, struct tp_typing typing,
			  const struct tp_place *place)
{
	const struct tp_btf *btf = path->inference->btf;
	bool indexed = false;
	u16 origin = source(path->inference, address.origin, &indexed);
	struct tp_typing declared = path->inference->info[origin].declared;

	if (!place->type) {
		if (indexed || !path->is_object)
			append(path, "[]");
		else if (address.offset && origin != TP_ORIGIN_STACK)
			append(path, "+%d", address.offset);
		return;
	}
	/* The pointer was declared as a part of this type: show the cast. */
	if (tp_origin(path->inference, origin)->kind == TP_ORIGIN_PAYLOAD ||
	    (!path->is_object && declared.kind == TP_TYPED &&
	     declared.target.type != typing.target.type && tp_is_record(btf, declared.target.type)))
		append(path, "<%s>", tp_btf_string(btf, tp_btf_type(btf, place->type)->name_off));
	append(path, "%s%s", path->is_object ? "." : "->", place->member);
}

/* The kernel's own name for the task pointer that it keeps on each CPU. */
static void name_current(struct path *path)
{
	const char *last = strrchr(path->text, '.');

	if (path->is_object && !strcmp(last ? last + 1 : path->text, "current_task")) {
		path->length = 0;
		append(path, "current");
	}
}

/* A payload is named after the array that it lies in: skb->cb<tcp_skb_cb>.seq. */
static void append_payload(struct path *path, u16 payload)
{
	struct tp_inference *inference = path->inference;
	const struct tp_origin *origin = tp_origin(inference, payload);
	struct tp_typing typing = tp_typing_in(inference, origin->operands[0], origin->block, true);
	struct tp_place place;

	if (typing.kind == TP_TYPED &&
	    tp_place_at(inference->unit, typing.target, (struct tp_probe) {}, &place)) {
		append_access(path, origin->operands[0], typing, &place);
		path->is_object = true;
	}
}

static void append_load(struct path *path, u16 load)
{
	struct tp_inference *inference = path->inference;
	const struct tp_origin *origin = tp_origin(inference, load);
	struct tp_typing typing = tp_typing_at(inference, origin->operands[0], origin->block,
					       TP_POINTER_SIZE);
	struct tp_typing loaded = tp_typing_in(inference, tp_value_of(load), origin->block, false);
	struct tp_probe probe = {
		.width = TP_POINTER_SIZE,
		.pointee = loaded.target.type,
		.is_pointer = true,
		.indexed = typing.stride,
	};
	struct tp_place place;

	if (typing.kind != TP_TYPED || !tp_place_at(inference->unit, typing.target, probe, &place))
		place.type = 0;
	append_access(path, origin->operands[0], typing, &place);
	if (place.type && place.member_size != TP_POINTER_SIZE)
		append(path, "[]");
	name_current(path);
	path->is_object = false;
}

static noinline void append_choices(struct path *path, struct tp_target target,
				    struct tp_probe probe, const struct tp_place *chosen)
{
	struct tp_place next;

	probe.offset = target.offset;
	while (tp_next_choice(path->inference->unit, target.type, &probe, chosen, &next) &&
	       path->length + strlen(next.member) + 1 < TP_PATH_MAX)
		append(path, "|%s", next.member);
}

static bool is_step(const struct tp_origin *origin)
{
	return origin->kind == TP_ORIGIN_LOAD || origin->kind == TP_ORIGIN_PAYLOAD;
}

void tp_path_write(struct tp_inference *inference, struct tp_value address,
		   struct tp_typing typing, struct tp_probe probe, struct tp_answer *answer)
{
	struct path path = { .inference = inference, .text = answer->path };
	u16 loads[TP_MAX_PATH_LOADS], origin;
	bool indexed;
	u32 count = 0;

	origin = source(inference, address.origin, &indexed);
	while (is_step(tp_origin(inference, origin)) && count < ARRAY_SIZE(loads)) {
		loads[count++] = origin;
		origin = source(inference, tp_origin(inference, origin)->operands[0].origin,
				&indexed);
	}
	append_root(&path, tp_origin(inference, origin));
	while (count--) {
		if (tp_origin(inference, loads[count])->kind == TP_ORIGIN_LOAD)
			append_load(&path, loads[count]);
		else
			append_payload(&path, loads[count]);
	}
	append_access(&path, address, typing, &answer->place);
	if (answer->place.ambiguous)
		append_choices(&path, typing.target, probe, &answer->place);
}
