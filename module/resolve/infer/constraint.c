// SPDX-License-Identifier: GPL-2.0
/* The lists of constraints that hang off each origin. */
#include "resolve/infer/infer.h"

/* More constraints of one kind would add time, but hardly any certainty. */
#define TP_MAX_CONSTRAINTS	48

static struct tp_origin_info *enliven(struct tp_inference *inference, u16 origin)
{
	struct tp_origin_info *info = &inference->info[origin];

	tp_set_live(inference, origin);
	info->stale = true;
	inference->clock++;
	return info;
}

/* The pointer and stride of a sum whose other side is known to be a number. */
static bool is_indexing(const struct tp_inference *inference, struct tp_value *value,
			u16 *stride)
{
	const struct tp_origin *origin = tp_origin(inference, value->origin);

	if (origin->kind != TP_ORIGIN_SUM || origin->operands[1].scale <= 1 ||
	    !tp_value_may_point(origin->operands[0]) ||
	    origin->operands[0].origin >= value->origin)
		return false;
	value->origin = origin->operands[0].origin;
	*stride = tp_common_stride(*stride, origin->operands[1].scale);
	return true;
}

static bool add_typing(struct tp_inference *inference, struct tp_use **list, struct tp_use new)
{
	struct tp_use *use;
	u32 count = 0;

	for (use = *list; use; use = use->next) {
		if (++count == TP_MAX_CONSTRAINTS ||
		    (tp_target_equal(use->typing.target, new.typing.target) &&
		     use->typing.stride == new.typing.stride && use->firm >= new.firm &&
		     tp_dominates(inference->function, use->block, new.block)))
			return false;
	}
	use = tp_arena_take(inference->arena, sizeof(*use));
	if (!use)
		return false;
	*use = new;
	use->next = *list;
	*list = use;
	return true;
}

static void add_one_use(struct tp_inference *inference, struct tp_value value,
			struct tp_typing typing, u16 block)
{
	const struct tp_origin *origin = tp_origin(inference, value.origin);
	struct tp_origin_info *info = &inference->info[value.origin];

	if (typing.evidence == TP_EVIDENCE_NEARBY) {
		tp_add_suggestion(inference, value, typing, false);
		return;
	}
	typing = tp_typing_minus(typing, value.offset);
	if (info->declared.kind == TP_TYPED &&
	    tp_evidence_is_proven(info->declared.evidence) && !tp_is_merge(origin) &&
	    tp_target_equal(info->declared.target, typing.target))
		return;
	/* A value that may be NULL is used further on than its definition dominates. */
	if (!tp_dominates(inference->function, origin->block, block))
		block = origin->block;
	/* A variable has one type for good. */
	if (origin->kind == TP_ORIGIN_SYMBOL) {
		typing.evidence = TP_EVIDENCE_GLOBAL;
		block = 0;
	}
	if (!add_typing(inference, &info->uses, (struct tp_use) { NULL, typing, block }))
		return;
	enliven(inference, value.origin)->changed = inference->clock;
	inference->changed = inference->clock;
	/* The type of a loaded pointer is part of the shape that it came from. */
	if (origin->kind == TP_ORIGIN_LOAD)
		enliven(inference, origin->operands[0].origin);
}

void tp_add_use(struct tp_inference *inference, struct tp_value value,
		struct tp_typing typing, u16 block)
{
	u16 stride = 0;
	u32 size;

	if (typing.kind != TP_TYPED || value.scale ||
	    (!tp_value_may_point(value) && value.origin != TP_ORIGIN_STACK))
		return;
	size = tp_btf_size(inference->btf, typing.target.type);
	if (!tp_is_record(inference->btf, typing.target.type) &&
	    tp_kind_of(inference->btf, typing.target.type) != BTF_KIND_PTR)
		return;
	add_one_use(inference, value, typing, block);
	/* If array + i points at a whole element, so does the array. */
	if (is_indexing(inference, &value, &stride) && stride == size)
		add_one_use(inference, value, typing, block);
}

void tp_add_suggestion(struct tp_inference *inference, struct tp_value value,
		       struct tp_typing typing, bool firm)
{
	struct tp_use new = { .typing = tp_typing_minus(typing, value.offset), .firm = firm };

	if (tp_value_may_point(value) && tp_typing_is_record(inference->btf, typing) &&
	    add_typing(inference, &inference->info[value.origin].suggestions, new))
		enliven(inference, value.origin);
}

void tp_add_tie(struct tp_inference *inference, struct tp_value value, u64 key,
		enum tp_tie_kind kind, u16 block)
{
	struct tp_origin_info *info = &inference->info[value.origin];
	struct tp_tie *tie;
	u32 count = 0;

	if (!key || !tp_value_may_point(value))
		return;
	for (tie = info->ties; tie; tie = tie->next) {
		if (++count == TP_MAX_CONSTRAINTS ||
		    (tie->key == key && tie->offset == value.offset))
			return;
	}
	tie = tp_arena_take(inference->arena, sizeof(*tie));
	if (!tie)
		return;
	*tie = (struct tp_tie) { info->ties, key, value.offset, block, kind };
	enliven(inference, value.origin)->ties = tie;
}

static void add_one_deref(struct tp_inference *inference, struct tp_value address,
			  struct tp_deref new)
{
	struct tp_origin_info *info = enliven(inference, address.origin);
	struct tp_deref *deref;

	for (deref = info->derefs; deref; deref = deref->next) {
		if (deref->offset == address.offset && deref->width == new.width &&
		    deref->stride == new.stride) {
			deref->value = deref->value ?: new.value;
			deref->writes &= new.writes;
			deref->empties_list |= new.empties_list;
			return;
		}
	}
	if (info->nr_derefs == TP_MAX_CONSTRAINTS)
		return;
	deref = tp_arena_take(inference->arena, sizeof(*deref));
	if (!deref)
		return;
	*deref = new;
	deref->offset = address.offset;
	deref->next = info->derefs;
	info->derefs = deref;
	info->nr_derefs++;
}

void tp_add_deref(struct tp_inference *inference, struct tp_value address,
		  struct tp_deref deref)
{
	if (!tp_value_may_point(address))
		return;
	add_one_deref(inference, address, deref);
	if (is_indexing(inference, &address, &deref.stride))
		add_one_deref(inference, address, deref);
}

bool tp_says_little(const struct tp_inference *inference, struct tp_typing typing)
{
	return typing.kind != TP_TYPED ||
	       tp_has_trait(inference->unit, typing.target.type, TP_TRAIT_LINK);
}

u64 tp_memory_key(struct tp_inference *inference, struct tp_value address,
		  const struct tp_field *field)
{
	u64 base = inference->info[address.origin].key;

	if (field && field->holder.type)
		return tp_key(TP_KEY_MEMBER, field->holder.type, field->holder.offset);
	/* What an allocator returns holds something else for each caller. */
	if (!base || address.scale ||
	    tp_origin(inference, address.origin)->kind == TP_ORIGIN_RESULT)
		return 0;
	return tp_key(TP_KEY_BEHIND, base,
		      tp_offset_sub(address.offset, field ? field->link_offset : 0));
}
