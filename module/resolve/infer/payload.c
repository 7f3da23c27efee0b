// SPDX-License-Identifier: GPL-2.0
/*
 * An object often keeps room for its user's private data, as an array of bytes or
 * words or just outside itself, and the user casts that to a struct.  Such a payload
 * becomes an origin of its own, so that it is typed like any void pointer.
 */
#include "resolve/infer/infer.h"

/* The offset that stands for the room just before an object, whatever its size. */
#define TP_BEFORE		(-1)

/* Where a payload lies, from the origin that holds it, and whether that is in an array. */
struct extent {
	s32 start;
	s32 size;
	u32 room;
	bool in_array;
};

/* There are few rooms, so a short hash tells them apart and keeps an origin small. */
static u32 room_at(u32 type, s32 offset)
{
	return tp_key(TP_KEY_PAYLOAD, type, offset) >> 1;
}

static u32 room_of(const struct tp_field *field)
{
	return room_at(field->holder.type,
		       field->holder.offset - field->in_array % field->element_size);
}

static u64 key_of(u32 room)
{
	return tp_key(TP_KEY_PAYLOAD, room, 0);
}

/* Whether an access of @width bytes, or a use if that is 0, shows that an array is cast. */
static bool find_array(struct tp_inference *inference, struct tp_value address, u16 block,
		       u8 width, struct extent *extent)
{
	struct tp_typing typing = tp_typing_in(inference, address, block, false);
	const struct tp_field *field;

	if (!tp_typing_is_record(inference->btf, typing))
		return false;
	field = tp_field_at(&inference->fields, typing.target, width, false);
	if (!field->is_room)
		return false;
	*extent = (struct extent) {
		.start = tp_offset_sub(address.offset, field->in_array),
		.size = field->array_size ?: S32_MAX,
		.room = room_of(field),
		.in_array = true,
	};
	return !field->exact || !field->array_size ||
	       tp_facts_has(inference->facts, key_of(extent->room));
}

/* Whether an access outside a @type is better explained by a struct around it. */
static bool may_be_embedded(const struct tp_inference *inference,
			    const struct tp_origin_info *info, u32 type)
{
	const struct tp_fact *fact;

	if (tp_has_trait(inference->unit, type, TP_TRAIT_LINK) ||
	    (info->guess.kind == TP_TYPED && info->guess.target.type != type))
		return true;
	tp_facts_for_each(fact, inference->facts, tp_key(TP_KEY_EMBEDDERS, type, 0)) {
		if (!fact->target.offset || !inference->searching ||
		    info->nr_derefs < inference->search_from)
			return true;
	}
	return false;
}

/* The size of what other functions have found just before an object, or 0. */
static s32 size_before(const struct tp_inference *inference, u32 room)
{
	const struct tp_fact *fact;

	tp_facts_for_each(fact, inference->facts, key_of(room)) {
		if (fact->target.type)
			return tp_btf_size(inference->btf, fact->target.type);
	}
	return 0;
}

/* Whether an access outside an object is rather to another one in the same array. */
static bool may_be_array(const struct tp_inference *inference, const struct tp_origin_info *info,
			 u32 room)
{
	bool known = tp_facts_has(inference->facts, key_of(room));

	if (info->guess.kind != TP_TYPED)
		return !known && !inference->searching;
	return info->guess.stride && (!known || info->guess.evidence == TP_EVIDENCE_SHAPE);
}

/* @offset is that of an access, or of an object of @size bytes that the value is used as. */
static bool find_neighbour(struct tp_inference *inference, const struct tp_origin_info *info,
			   s32 offset, s32 size, struct extent *extent)
{
	struct tp_typing object = tp_typing_is_record(inference->btf, info->declared) ?
				  info->declared : info->guess;
	u32 type = object.target.type;
	s32 end = tp_btf_size(inference->btf, type);

	offset = tp_offset_add(offset, object.target.offset);
	if (!tp_typing_is_record(inference->btf, object) || !end ||
	    object.evidence == TP_EVIDENCE_NEARBY ||
	    tp_target_inside(inference->btf, (struct tp_target) { type, offset }) ||
	    may_be_embedded(inference, info, type))
		return false;
	if (offset > 0) {
		*extent = (struct extent) { end, S32_MAX, room_at(type, end) };
	} else {
		*extent = (struct extent) { .room = room_at(type, TP_BEFORE) };
		extent->size = size == -offset ? size : size_before(inference, extent->room);
		extent->start = -extent->size;
	}
	if (offset < extent->start || info->declared.stride == end)
		return false;
	if (!size && may_be_array(inference, info, extent->room))
		return false;
	extent->start = tp_offset_sub(extent->start, object.target.offset);
	return true;
}

static bool find_payload(struct tp_inference *inference, u16 origin, struct extent *extent)
{
	const struct tp_origin_info *info = &inference->info[origin];
	struct tp_value value = tp_value_of(origin);
	const struct tp_deref *deref;
	const struct tp_use *use;

	for (deref = info->derefs; deref; deref = deref->next) {
		if (deref->width && !deref->stride &&
		    (find_array(inference, tp_value_plus(value, deref->offset), deref->block,
				deref->width, extent) ||
		     (info->strays && find_neighbour(inference, info, deref->offset, 0, extent))))
			return true;
	}
	for (use = info->uses; use; use = use->next) {
		struct tp_target used = use->typing.target;

		if (used.offset < 0 && find_array(inference, tp_value_plus(value, -used.offset),
						  use->block, 0, extent))
			return true;
		if (used.offset && info->strays && used.type != info->declared.target.type &&
		    find_neighbour(inference, info, -used.offset,
				   tp_btf_size(inference->btf, used.type), extent))
			return true;
	}
	return false;
}

static u16 new_payload(struct tp_origins *origins, u16 holder, struct extent extent)
{
	struct tp_origin *origin;
	u16 payload;

	origins->block = origins->list[holder].block;
	origins->insn = origins->list[holder].insn;
	payload = tp_value_new(origins, TP_ORIGIN_PAYLOAD, extent.in_array).origin;
	origin = &origins->list[payload];
	origin->payload.start = tp_value_plus(tp_value_of(holder), extent.start);
	origin->payload.size = extent.size;
	origin->payload.room = extent.room;
	return payload;
}

bool tp_split_payloads(struct tp_inference *inference)
{
	struct tp_origins *origins = &inference->flow.origins;
	u32 origin, count = origins->count;
	struct extent extent;
	u16 *payloads = NULL;

	tp_for_each_live(origin, inference, count) {
		if (origins->count == TP_MAX_ORIGINS || !find_payload(inference, origin, &extent))
			continue;
		payloads = payloads ?: tp_arena_zeroed(inference->arena, 2 * count,
						       sizeof(*payloads));
		if (!payloads)
			return false;
		payloads[origin] = new_payload(origins, origin, extent);
	}
	if (payloads)
		tp_flow_split(&inference->flow, payloads);
	return payloads;
}

struct tp_typing tp_declare_payload(struct tp_inference *inference, u16 payload)
{
	const struct tp_origin *origin = tp_origin(inference, payload);
	struct tp_origin_info *info = &inference->info[payload];

	info->key = key_of(origin->payload.room);
	tp_add_tie(inference, tp_value_of(payload), info->key, TP_TIE_MEMORY, origin->block);
	return (struct tp_typing) { .kind = TP_OPAQUE };
}

/* Whether the room is known to hold a struct, though not which. */
static bool is_cast(const struct tp_inference *inference, const struct tp_origin_info *info)
{
	return tp_shape_is_mixed(info) || tp_facts_has(inference->facts, info->key);
}

struct tp_typing tp_declare_cursor(struct tp_inference *inference, u16 origin,
				   struct tp_typing typing)
{
	struct tp_origin_info *info = &inference->info[origin];
	const struct tp_field *field;
	struct tp_value start;

	if (typing.kind != TP_TYPED || !info->derefs ||
	    !tp_btf_entry(inference->btf, typing.target.type)->open_ended)
		return typing;
	field = tp_field_at(&inference->fields,
			    tp_target_plus(typing.target, info->derefs->offset), 0, true);
	if (!field->is_room || field->array_size)
		return typing;
	info->key = key_of(room_of(field));
	if (!info->uses && field->element_size == tp_btf_size(inference->btf, field->type) &&
	    !is_cast(inference, info))
		return typing;
	start = tp_value_plus(tp_value_of(origin),
			      tp_offset_sub(info->derefs->offset, field->in_array));
	tp_add_tie(inference, start, info->key, TP_TIE_MEMORY, tp_origin(inference, origin)->block);
	return (struct tp_typing) { .kind = TP_OPAQUE };
}

struct tp_value tp_outside_untyped_payload(struct tp_inference *inference, struct tp_value address,
					   u16 block, u8 width)
{
	while (tp_origin(inference, address.origin)->kind == TP_ORIGIN_PAYLOAD && !address.scale) {
		struct tp_typing typing = tp_typing_at(inference, address, block, width);

		/* A struct that lies past the end of an object is no part of it. */
		if (tp_typing_is_record(inference->btf, typing) ||
		    (tp_origin(inference, address.origin)->payload.size == S32_MAX &&
		     is_cast(inference, &inference->info[address.origin])))
			break;
		address = tp_value_in_holder(&inference->flow.origins, address);
	}
	return address;
}
