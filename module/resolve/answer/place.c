// SPDX-License-Identifier: GPL-2.0
/* Naming members, types and variables. */
#include "resolve/answer/resolver.h"

#define TP_MAX_CHOICES		16

/* Where the name starts: anonymous levels and arrays above it have no say. */
static int first_named_level(const struct tp_unit *unit, const struct tp_trail *trail)
{
	u32 i;

	for (i = 0; i < trail->depth; i++) {
		if (trail->levels[i].member && tp_catalog_named(unit, trail->levels[i].type))
			return i;
	}
	return -1;
}

static void name_member(const struct tp_btf *btf, const struct tp_trail *trail, u32 first,
			struct tp_place *place)
{
	u32 i, end = trail->depth, length = 0;

	/* An array of scalars is one member. */
	while (!trail->levels[end - 1].member)
		end--;
	for (i = first; i < end; i++) {
		const struct btf_member *member = trail->levels[i].member;
		const struct btf_type *record = tp_btf_type(btf, trail->levels[i].type);
		u32 bit, bits;

		if (!member) {
			length += scnprintf(place->member + length, TP_MEMBER_MAX - length, "[]");
			continue;
		}
		if (member->name_off)
			length += scnprintf(place->member + length, TP_MEMBER_MAX - length, "%s%s",
					    length ? "." : "",
					    tp_btf_string(btf, member->name_off));
		bit = tp_member_bit(record, member);
		bits = tp_member_bits(record, member);
		place->member_offset += bit / 8;
		place->member_size = bits ? DIV_ROUND_UP(bit % 8 + bits, 8) :
					    tp_btf_size(btf, member->type);
	}
}

/*
 * Of members that suit equally well, padding and private names are the least likely.
 * A word whose flag is tested selects the view of a union, and tends to have one to itself.
 */
static int likelihood(const struct tp_btf *btf, const struct tp_trail *trail,
		      const struct tp_probe *probe, const char *name)
{
	const struct btf_type *holder = tp_btf_type(btf, trail->levels[trail->depth - 1].type);
	const char *inner = strstr(name, ".__");
	int penalty = !!strstr(name, "pad") + strstarts(name, "__") +
		      (inner && strchr(inner + 1, '.'));
	bool selects = probe->bits && tp_btf_size(btf, trail->leaf) == TP_POINTER_SIZE &&
		       !holder->name_off && tp_btf_vlen(holder) == 1;

	return selects - 2 * penalty;
}

/* Name the member that @probe->choice selects, and say how likely that is. */
static noinline bool find_place(const struct tp_unit *unit, u32 type, const struct tp_probe *probe,
				struct tp_place *place, int *score)
{
	struct tp_trail trail;
	int first;

	memset(place, 0, sizeof(*place));
	if (!tp_layout_find(unit->btf, type, probe, &trail))
		return false;
	first = first_named_level(unit, &trail);
	if (first < 0)
		return false;
	place->type = tp_catalog_named(unit, trail.levels[first].type);
	place->offset = trail.levels[first].offset;
	place->in_array = trail.element_size;
	place->ambiguous = trail.nr_choices > 1;
	name_member(unit->btf, &trail, first, place);
	*score = likelihood(unit->btf, &trail, probe, place->member);
	return true;
}

/* Whether @name is @tail, or ends in it after a dot, leading underscores aside. */
static bool ends_in(const char *name, const char *tail)
{
	tail += strspn(tail, "_");
	while (strcmp(name + strspn(name, "_"), tail)) {
		name = strchr(name, '.');
		if (!name++)
			return false;
	}
	return true;
}

/* struct_group() names a member twice, and so does a writable alias of a const one. */
static bool are_aliases(const char *a, const char *b)
{
	return ends_in(a, b) || ends_in(b, a);
}

bool tp_next_choice(const struct tp_unit *unit, u32 type, struct tp_probe *probe,
		    const struct tp_place *chosen, struct tp_place *next)
{
	int score;

	while (probe->choice < TP_MAX_CHOICES && find_place(unit, type, probe, next, &score)) {
		probe->choice++;
		if (!are_aliases(chosen->member, next->member) && !strstr(next->member, "pad"))
			return true;
	}
	return false;
}

bool tp_place_at(const struct tp_unit *unit, struct tp_target target,
		 struct tp_probe probe, struct tp_place *place)
{
	struct tp_place other;
	int best, score;

	memset(place, 0, sizeof(*place));
	probe.offset = target.offset;
	if (!tp_target_inside(unit->btf, target) ||
	    !find_place(unit, target.type, &probe, place, &best))
		return false;
	if (!place->ambiguous)
		return true;

	while (++probe.choice < TP_MAX_CHOICES &&
	       find_place(unit, target.type, &probe, &other, &score)) {
		if (score > best) {
			best = score;
			*place = other;
		}
	}
	probe.choice = 0;
	place->ambiguous = tp_next_choice(unit, target.type, &probe, place, &other);
	return true;
}

void tp_place_in_variable(struct tp_referent variable, u32 offset, struct tp_place *place)
{
	*place = (struct tp_place) {
		.variable = tp_symbol_name(variable.unit, variable.symbol),
		.offset = offset,
		.member_offset = offset,
	};
}

bool tp_place_in_type(const struct tp_unit *unit, u32 type, u32 offset,
		      u32 width, struct tp_place *place)
{
	struct tp_target target = { tp_btf_bare(unit->btf, type), offset };

	return tp_place_at(unit, target, (struct tp_probe) { .width = width }, place);
}

bool tp_type_embeds(const struct tp_unit *unit, u32 outer, s64 offset, u32 inner)
{
	const struct tp_btf *btf = unit->btf;

	return offset == (s32)offset &&
	       tp_target_implies(btf, (struct tp_target) { tp_btf_bare(btf, outer), offset },
				 (struct tp_target) { tp_btf_bare(btf, inner), 0 });
}

bool tp_type_is_building_block(const struct tp_unit *unit, u32 type)
{
	return tp_has_trait(unit, tp_btf_bare(unit->btf, type), TP_TRAIT_BLOCK);
}

int tp_place_type_name(const struct tp_unit *unit, const struct tp_place *place,
		       char *buffer, size_t size)
{
	const struct btf_type *type;
	const char *keyword = "";

	if (!place->type)
		return snprintf(buffer, size, "var %s", place->variable);
	type = tp_btf_type(unit->btf, place->type);
	if (tp_btf_is_record(type))
		keyword = tp_btf_kind(type) == BTF_KIND_UNION ? "union " : "struct ";
	return snprintf(buffer, size, "%s%s", keyword, tp_btf_string(unit->btf, type->name_off));
}
