// SPDX-License-Identifier: GPL-2.0
#include <linux/kallsyms.h>

#include "attribute/attribution.h"
#include "attribute/intern.h"

static const struct tp_attribution *no_memory;

static const struct tp_identity *identity_of(const struct tp_image *image)
{
	return tp_intern(&image->identity, sizeof(image->identity));
}

/* Of several variables with this name, the one whose very name @name is. */
static const struct tp_symbol *variable_named(const struct tp_image *image, const char *name)
{
	const struct tp_symbol *symbol = NULL;

	do
		symbol = tp_unit_symbol_named(image->unit, name, symbol);
	while (symbol && tp_symbol_name(image->unit, symbol) != name);
	return symbol;
}

static const struct tp_type *variable_type(const struct tp_image *image,
					   const struct tp_place *place)
{
	const struct tp_symbol *symbol = variable_named(image, place->variable);
	struct tp_type type = { .id = place->type, .role = TP_TYPE_VARIABLE };
	char name[KSYM_NAME_LEN];

	if (!symbol && place->type < tp_vmlinux.unit->btf->end_id) {
		image = &tp_vmlinux;
		symbol = variable_named(image, place->variable);
	}
	snprintf(name, sizeof(name), "var %s", place->variable);
	type.image = identity_of(image);
	type.name = tp_intern_string(name);
	if (place->type)
		type.size = tp_btf_size(image->unit->btf, place->type);
	else if (symbol)
		type.size = symbol->size;
	return tp_intern(&type, sizeof(type));
}

static const struct tp_type *type_of(const struct tp_image *image, const struct tp_place *place)
{
	struct tp_type type = { .id = place->type };
	char name[KSYM_NAME_LEN];

	if (place->type && tp_type_is_building_block(image->unit, place->type))
		type.role = TP_TYPE_BUILDING_BLOCK;
	/* "spinlock_t" says nothing about a global lock; its symbol does. */
	if (place->variable && (!place->type || type.role == TP_TYPE_BUILDING_BLOCK))
		return variable_type(image, place);

	tp_place_type_name(image->unit, place, name, sizeof(name));
	type.name = tp_intern_string(name);
	type.size = tp_btf_size(image->unit->btf, place->type);
	type.image = identity_of(place->type < tp_vmlinux.unit->btf->end_id ? &tp_vmlinux : image);
	return tp_intern(&type, sizeof(type));
}

/* A draft that lacks its member for want of memory can still be looked at. */
static void set_member(struct tp_attribution *draft, const struct tp_member *member)
{
	draft->member = tp_intern(member, sizeof(*member)) ?: no_memory->member;
}

void tp_set_reason(struct tp_attribution *draft, enum tp_reason reason)
{
	struct tp_member member = { .name = tp_intern_string(tp_reason_name(reason)) };

	set_member(draft, &member);
	draft->evidence = NULL;
	draft->path = NULL;
	draft->variable = NULL;
	draft->offset = 0;
	draft->proven = false;
}

void tp_set_place(struct tp_attribution *draft, const struct tp_image *image,
		  const struct tp_place *place)
{
	struct tp_member member = {
		.type = type_of(image, place),
		.name = tp_intern_string(place->member),
		.offset = place->member_offset,
		.size = place->member_size,
	};

	if (member.type && !member.type->image)
		member.type = NULL;
	set_member(draft, &member);
	draft->variable = tp_intern_string(place->variable);
	draft->offset = place->offset;
}

void tp_set_answer(struct tp_attribution *draft, const struct tp_image *image,
		   const struct tp_answer *answer)
{
	if (answer->reason) {
		tp_set_reason(draft, answer->reason);
	} else {
		tp_set_place(draft, image, &answer->place);
		draft->evidence = tp_evidence_name(answer->evidence);
		draft->proven = tp_evidence_is_proven(answer->evidence);
	}
	draft->path = tp_intern_string(answer->path);
}

const struct tp_code *tp_code_at(const struct tp_image *image, unsigned long address,
				 u32 *offset)
{
	const struct tp_symbol *symbol = tp_unit_symbol_at(image->unit, address);
	struct tp_code code;

	if (!symbol)
		return NULL;

	*offset = address - symbol->address;
	code.image = identity_of(image);
	code.name = tp_intern_string(tp_symbol_name(image->unit, symbol));
	return tp_intern(&code, sizeof(code));
}

const struct tp_attribution *tp_attribution_keep(const struct tp_attribution *draft)
{
	const struct tp_attribution *attribution = tp_intern(draft, sizeof(*draft));

	return tp_intern_failed() ? no_memory : attribution;
}

void tp_attributions_begin(void)
{
	struct tp_attribution draft = {};

	/* The first chunk has room for this. */
	tp_set_reason(&draft, TP_REASON_NO_MEMORY);
	no_memory = tp_intern(&draft, sizeof(draft));
}

const struct tp_image *tp_type_image(const struct tp_type *type)
{
	return tp_image_with_serial(type->image->serial);
}

bool tp_type_holds(const struct tp_type *outer, s64 offset, const struct tp_type *inner)
{
	const struct tp_image *image = tp_type_image(outer);

	if (!image || !outer->id || !inner->id)
		return false;
	/* The ids of another module mean nothing here. */
	if (inner->image != outer->image && inner->image->serial != tp_vmlinux.identity.serial)
		return false;
	return tp_type_embeds(image->unit, outer->id, offset, inner->id);
}

/* The member of @outer that is or holds an @inner at @offset of @outer. */
static const struct btf_member *member_holding(const struct tp_unit *unit, u32 outer, u32 offset,
					       u32 inner)
{
	const struct btf_type *type = tp_btf_type(unit->btf, outer);
	const struct btf_member *member = tp_btf_items(type);
	u32 i;

	for (i = 0; tp_btf_is_record(type) && i < tp_btf_vlen(type); i++, member++) {
		u32 start = member->offset / BITS_PER_BYTE;

		if (start <= offset && tp_type_embeds(unit, member->type, offset - start, inner))
			return member;
	}
	return NULL;
}

/* The instruction knew best which bitfield or union member it meant, so keep that. */
bool tp_widen(struct tp_attribution *draft, const struct tp_type *outer, u32 start)
{
	const struct tp_unit *unit = tp_type_image(outer)->unit;
	struct tp_member member = *draft->member;
	u32 inner = tp_btf_bare(unit->btf, member.type->id);
	u32 id = tp_btf_bare(unit->btf, outer->id), offset = start;
	char name[2 * TP_MEMBER_MAX];
	int length = 0;

	while (id != inner) {
		const struct btf_member *holder = member_holding(unit, id, offset, inner);

		if (!holder)
			return false;
		if (holder->name_off)
			length += scnprintf(name + length, sizeof(name) - length, "%s.",
					    tp_btf_string(unit->btf, holder->name_off));
		offset -= holder->offset / BITS_PER_BYTE;
		id = tp_btf_bare(unit->btf, holder->type);
	}
	scnprintf(name + length, sizeof(name) - length, "%s", member.name ?: "");
	member.type = outer;
	member.name = tp_intern_string(name);
	member.offset += start;
	set_member(draft, &member);
	draft->offset += start;
	return true;
}
