// SPDX-License-Identifier: GPL-2.0
/* What the data address of a sample adds to what its code says. */
#include "attribute/stages.h"

/* Too large for the stack; only the worker uses it. */
static struct tp_answer answer;

static bool look_in_variable(const struct tp_region *region, struct tp_attribution *found)
{
	bool percpu = region->kind == TP_REGION_PERCPU;
	const struct tp_image *image = tp_image_load_at(region->id, percpu);

	if (!image)
		return false;
	tp_resolve_variable(image->unit, region->id, found->width, &answer);
	if (answer.reason != TP_RESOLVED)
		return false;

	tp_set_answer(found, image, &answer);
	found->owner = TP_OWNER_ADDRESS;
	return true;
}

static bool look_in_type(const struct tp_image *image, u32 type, u32 offset,
			 struct tp_attribution *found)
{
	memset(&answer.place, 0, sizeof(answer.place));
	if (!image || !tp_place_in_type(image->unit, type, offset, found->width, &answer.place))
		return false;
	tp_set_place(found, image, &answer.place);
	return true;
}

static bool look_in_slab(const struct tp_region *region, struct tp_attribution *found)
{
	u32 start;
	const struct tp_type *type = tp_cache_type(region, &start);

	found->owner = TP_OWNER_SLAB;
	found->evidence = "slab";
	found->proven = false;
	return type && region->offset >= start &&
	       look_in_type(tp_type_image(type), type->id, region->offset - start, found);
}

static bool look_in_task(const struct tp_region *region, struct tp_attribution *found)
{
	found->owner = TP_OWNER_ADDRESS;
	found->evidence = "current";
	found->proven = true;
	return look_in_type(&tp_vmlinux, tp_region_task_type(), region->offset, found);
}

/* Replace the member in @found with the one that the address alone names. */
static bool look_up(const struct tp_region *region, struct tp_attribution *found)
{
	bool known = false;

	if (tp_region_is_variable(region))
		known = look_in_variable(region, found);
	else if (region->kind == TP_REGION_TASK)
		known = look_in_task(region, found);
	else if (region->kind == TP_REGION_SLAB)
		known = look_in_slab(region, found);
	return known && found->member->type;
}

/* Where @inner's object starts in @outer's, if both describe the same byte. */
static s64 start_in(const struct tp_attribution *outer, const struct tp_attribution *inner)
{
	return (s64)outer->offset - inner->offset;
}

static bool encloses(const struct tp_attribution *outer, const struct tp_attribution *inner)
{
	return tp_type_holds(outer->member->type, start_in(outer, inner), inner->member->type);
}

static bool agree(const struct tp_attribution *a, const struct tp_attribution *b)
{
	return a->member == b->member || (a->variable && a->variable == b->variable) ||
	       encloses(a, b) || encloses(b, a);
}

/*
 * A struct that starts another is the same object by another name, as a sock
 * is a tcp_sock.  One further in, such as an inode, is an object of its own.
 */
static void enclose(struct tp_attribution *draft, const struct tp_attribution *found)
{
	const struct tp_type *outer = found->member->type;

	if (outer == draft->member->type || outer->role != TP_TYPE_OBJECT ||
	    !encloses(found, draft))
		return;

	if (start_in(found, draft)) {
		draft->within = found->member;
		return;
	}
	if (!tp_widen(draft, outer, 0))
		return;
	draft->variable = found->variable;
	if (!draft->owner)
		draft->owner = found->owner;
}

static void check_caller(struct tp_attribution *draft, const struct tp_attribution *found,
			 bool address_first)
{
	bool comparable = found->member->type->id || draft->variable;

	/* The caller knows only where a memset() began. */
	if (draft->indexed) {
		if (found->member->type->id || !draft->member->type->id)
			*draft = *found;
	} else if (agree(draft, found)) {
		draft->check = TP_CHECK_AGREES;
		enclose(draft, found);
	} else if (comparable) {
		if (address_first)
			*draft = *found;
		draft->check = TP_CHECK_DIFFERS;
	}
}

static void own_block(struct tp_attribution *draft, const struct tp_attribution *found)
{
	struct tp_attribution block = *draft;

	*draft = *found;
	/* Of a union's members, it is the one that the block can be. */
	if (found->member->type->role != TP_TYPE_VARIABLE &&
	    tp_widen(&block, found->member->type, start_in(found, &block)))
		draft->member = block.member;
}

/* The page array has several views, so only a lock or link in it tells which. */
static void own_in_page(struct tp_attribution *draft, const struct tp_region *region)
{
	const struct tp_type *type = draft->member->type;
	struct tp_attribution found = *draft;
	unsigned int i;

	if (!type || type->role != TP_TYPE_BUILDING_BLOCK || draft->indexed)
		return;

	found.owner = TP_OWNER_ADDRESS;
	found.evidence = "page";
	found.proven = false;
	for (i = 0; tp_region_page_type(i); i++) {
		if (look_in_type(&tp_vmlinux, tp_region_page_type(i), region->offset, &found) &&
		    found.member->type && found.member->type != type && encloses(&found, draft))
			return own_block(draft, &found);
	}
}

static void combine(struct tp_attribution *draft, const struct tp_attribution *found,
		    bool address_first)
{
	const struct tp_type *type = draft->member->type;

	if (!type)
		*draft = *found;
	else if (draft->owner == TP_OWNER_CALLER)
		check_caller(draft, found, address_first);
	else if (type->role == TP_TYPE_OBJECT)
		enclose(draft, found);
	else if (!draft->indexed && encloses(found, draft))
		own_block(draft, found);
	else if (found->variable || draft->indexed)
		*draft = *found;
}

/* Memory that has no type at all is better named than left untyped. */
static void name_untyped(struct tp_attribution *draft, const struct tp_region *region)
{
	const struct tp_type *type = draft->member->type;

	if (!type && region->kind == TP_REGION_USER) {
		tp_set_reason(draft, TP_REASON_USER_MEMORY);
	} else if (region->kind == TP_REGION_STACK &&
		   (!type || type->role == TP_TYPE_BUILDING_BLOCK)) {
		tp_set_reason(draft, TP_REASON_STACK);
		draft->owner = draft->helper ? TP_OWNER_ADDRESS : TP_OWNER_NONE;
	} else if (region->kind == TP_REGION_STACK) {
		draft->on_stack = true;
	}
}

const struct tp_attribution *tp_attribute_address(const struct tp_result *result)
{
	struct tp_attribution draft = *result->by_code, found = draft;
	struct tp_region region = tp_result_region(result);

	if (!region.kind)
		return result->by_code;

	if (region.kind == TP_REGION_PAGE)
		own_in_page(&draft, &region);
	else if (look_up(&region, &found))
		combine(&draft, &found, result->exact);
	else
		name_untyped(&draft, &region);
	return tp_attribution_keep(&draft);
}
