// SPDX-License-Identifier: GPL-2.0
/* Walks over the members that hold one byte; in unions there are several. */
#include "resolve/types/layout.h"

/* Nested unions multiply the ways to a byte, so a walk gives up after these. */
#define TP_MAX_VISITS		256

/* Bit N of @forks is set while level N may have another member that holds the byte. */
struct walk {
	const struct tp_btf *btf;
	struct tp_level levels[TP_MAX_NESTING];
	u32 depth;
	u32 forks;
	u32 visits;
	u32 width;
};

u32 tp_element_of(const struct tp_btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_type(btf, id);

	while (tp_btf_kind(type) == BTF_KIND_ARRAY) {
		id = tp_btf_bare(btf, ((const struct btf_array *)tp_btf_items(type))->type);
		type = tp_btf_type(btf, id);
	}
	return id;
}

static bool member_holds(const struct walk *walk, const struct btf_type *record,
			 const struct btf_member *member, u32 offset)
{
	const struct btf_member *last;
	u64 start = tp_member_bit(record, member), bit = (u64)offset * 8;
	u32 bits = tp_member_bits(record, member);

	if (bits)
		return start < bit + walk->width * 8 && bit < start + bits;
	if (bit < start)
		return false;
	if (bit < start + (u64)tp_btf_size(walk->btf, member->type) * 8)
		return true;
	/* An empty array is flexible at the end, and only a marker elsewhere. */
	last = (const struct btf_member *)tp_btf_items(record) + tp_btf_vlen(record) - 1;
	return start == tp_member_bit(record, last) &&
	       (tp_btf_kind(record) == BTF_KIND_UNION ||
		!tp_btf_size(walk->btf, last->type) || member == last) &&
	       tp_btf_entry(walk->btf, member->type)->open_ended;
}

/* The first member of a struct that starts where the one around @offset does. */
static const struct btf_member *first_candidate(const struct btf_type *record, u32 offset)
{
	const struct btf_member *members = tp_btf_items(record);
	u32 mask = BTF_INFO_KFLAG(record->info) ? BTF_MEMBER_BIT_OFFSET(U32_MAX) : U32_MAX;
	u32 low = 0, high = tp_btf_vlen(record);

	if (tp_btf_kind(record) == BTF_KIND_UNION)
		return members;
	while (high - low > 1) {
		u32 middle = (low + high) / 2;

		if ((members[middle].offset & mask) <= (u64)offset * 8)
			low = middle;
		else
			high = middle;
	}
	while (low && !((members[low - 1].offset ^ members[low].offset) & mask))
		low--;
	return &members[low];
}

static __always_inline bool push(struct walk *walk, u32 type, u32 offset)
{
	if (walk->depth == TP_MAX_NESTING)
		return false;
	walk->levels[walk->depth++] = (struct tp_level) { tp_btf_bare(walk->btf, type), offset };
	return true;
}

/* Enter the next member of the last level, a record, that holds the byte. */
static bool enter_member(struct walk *walk)
{
	u32 fork = BIT(walk->depth - 1);
	struct tp_level *level = &walk->levels[walk->depth - 1];
	const struct btf_type *record = tp_btf_type(walk->btf, level->type);
	const struct btf_member *end =
		(const struct btf_member *)tp_btf_items(record) + tp_btf_vlen(record);
	const struct btf_member *member =
		level->member ? level->member + 1 : first_candidate(record, level->offset);
	u64 beyond = ((u64)level->offset + walk->width) * 8;

	walk->forks &= ~fork;
	for (; member < end && tp_member_bit(record, member) < beyond; member++) {
		if (!member_holds(walk, record, member, level->offset))
			continue;
		level->member = member;
		if (!push(walk, member->type, tp_member_bits(record, member) ? 0 :
			  level->offset - tp_member_bit(record, member) / 8))
			return false;
		if (member + 1 < end && tp_member_bit(record, member + 1) < beyond)
			walk->forks |= fork;
		return true;
	}
	return false;
}

static bool enter_element(struct walk *walk, const struct tp_level *level)
{
	const struct btf_array *array = tp_btf_items(tp_btf_type(walk->btf, level->type));
	u32 size = tp_btf_size(walk->btf, array->type);

	return size && push(walk, array->type, level->offset % size);
}

static __always_inline bool descend(struct walk *walk)
{
	const struct tp_level *level = &walk->levels[walk->depth - 1];

	if (tp_is_record(walk->btf, level->type))
		return enter_member(walk);
	return tp_kind_of(walk->btf, level->type) == BTF_KIND_ARRAY && enter_element(walk, level);
}

/*
 * Step to the next type that holds the byte, in preorder; it is the last level.  Without
 * @deeper, leave out what the present one is made of.
 */
static __always_inline bool walk_on(struct walk *walk, bool deeper)
{
	if (++walk->visits > TP_MAX_VISITS)
		return false;
	if (deeper && descend(walk))
		return true;
	while (walk->forks) {
		walk->depth = fls(walk->forks);
		if (enter_member(walk))
			return true;
	}
	return false;
}

static void walk_start(struct walk *walk, const struct tp_btf *btf, u32 type,
		       u32 offset, u32 width)
{
	walk->btf = btf;
	walk->depth = 0;
	walk->forks = 0;
	walk->visits = 0;
	walk->width = width ?: 1;
	push(walk, type, offset);
}

bool tp_layout_embeds(const struct tp_btf *btf, u32 outer, u32 offset, u32 inner,
		      u32 inner_offset)
{
	const struct tp_btf_entry *entry;
	struct walk walk __uninitialized;
	u32 size = tp_btf_size(btf, inner);

	walk_start(&walk, btf, outer, offset, 0);
	do {
		const struct tp_level *level = &walk.levels[walk.depth - 1];

		if (level->type == inner && level->offset == inner_offset)
			return true;
		entry = tp_btf_entry(btf, level->type);
	} while (walk_on(&walk, entry->size >= size || entry->open_ended));
	return false;
}

/* How well a member suits an access.  Each outweighs all the later ones. */
enum suitability {
	SUITS_SOMEHOW	= BIT(0),
	SUITS_START	= BIT(1),
	SUITS_POINTER	= BIT(2),
	SUITS_KIND	= BIT(3),	/* it is no pointer that the value cannot be */
	SUITS_WIDTH	= BIT(4),
	SUITS_POINTEE	= BIT(5),
	SUITS_BITS	= BIT(6),
	SUITS_INDEX	= BIT(7),
};

static u32 element_size(const struct walk *walk)
{
	u32 depth;

	for (depth = walk->depth - 1; depth; depth--) {
		if (!walk->levels[depth - 1].member)
			return tp_btf_size(walk->btf, walk->levels[depth].type);
	}
	return 0;
}

static u32 rate_bitfield(const struct tp_level *holder, const struct btf_type *record,
			 const struct tp_probe *probe)
{
	s64 first = (s64)tp_member_bit(record, holder->member) - (s64)holder->offset * 8;
	s64 end = first + tp_member_bits(record, holder->member);
	u64 bits = 0;

	if (first < 64)
		bits = GENMASK_ULL(min_t(s64, end, 64) - 1, max_t(s64, first, 0));
	/* A mask that starts in the first byte is no less about the member there. */
	if (probe->bits & bits && (first < 8 || !(probe->bits & 0xff)))
		return SUITS_SOMEHOW | SUITS_BITS;
	return SUITS_SOMEHOW | (first < 8 ? SUITS_START : 0);
}

static bool are_unrelated(const struct tp_btf *btf, u32 a, u32 b)
{
	return a && b && tp_kind_of(btf, b) != BTF_KIND_FWD &&
	       !tp_layout_embeds(btf, a, 0, b, 0) && !tp_layout_embeds(btf, b, 0, a, 0);
}

static u32 rate_pointer(const struct tp_btf *btf, u32 pointee, const struct tp_level *holder,
			const struct tp_probe *probe)
{
	if (probe->pointee && probe->pointee == pointee)
		return SUITS_POINTEE | SUITS_KIND | SUITS_POINTER;
	/* A void * may well hold a number. */
	if ((probe->is_number && pointee) || are_unrelated(btf, probe->pointee, pointee))
		return 0;
	/* Many pointers carry flags in their low bits, but the links of a list rarely do. */
	if (probe->bits)
		return holder && holder->type == pointee ? 0 : SUITS_KIND;
	return SUITS_KIND | (probe->is_pointer ? SUITS_POINTER : 0);
}

static u32 rate_leaf(const struct walk *walk, const struct tp_probe *probe, bool *exact)
{
	const struct tp_level *leaf = &walk->levels[walk->depth - 1];
	const struct tp_level *holder = walk->depth > 1 ? leaf - 1 : NULL;
	const struct tp_btf *btf = walk->btf;
	u32 rating = SUITS_SOMEHOW;

	if (probe->indexed && element_size(walk))
		rating |= SUITS_INDEX;
	if (holder && holder->member) {
		const struct btf_type *record = tp_btf_type(btf, holder->type);

		*exact = true;
		if (tp_member_bits(record, holder->member))
			return rating | SUITS_KIND | rate_bitfield(holder, record, probe);
	}
	*exact = !leaf->offset && probe->width == tp_btf_size(btf, leaf->type);
	rating |= (leaf->offset ? 0 : SUITS_START) | (*exact ? SUITS_WIDTH : 0);
	if (tp_kind_of(btf, leaf->type) != BTF_KIND_PTR)
		return rating | SUITS_KIND;
	if (!*exact && !probe->bits)
		return rating | SUITS_KIND;
	if (!*exact && leaf->offset)
		return rating;
	return rating | rate_pointer(btf, tp_pointee_of(btf, leaf->type), holder, probe);
}

static void add_other_arm(struct tp_trail *trail, u32 type)
{
	u32 i;

	for (i = 0; i < trail->nr_other_arms; i++) {
		if (trail->other_arms[i] == type)
			return;
	}
	if (type != trail->leaf && trail->nr_other_arms < TP_MAX_OTHER_ARMS)
		trail->other_arms[trail->nr_other_arms++] = type;
}

bool tp_layout_find(const struct tp_btf *btf, u32 type,
		    const struct tp_probe *probe, struct tp_trail *trail)
{
	u32 rating, best = 0;
	struct walk walk __uninitialized;
	bool exact;

	walk_start(&walk, btf, type, probe->offset, probe->width);
	do {
		const struct tp_level *leaf = &walk.levels[walk.depth - 1];

		if (tp_is_record(btf, leaf->type) || tp_kind_of(btf, leaf->type) == BTF_KIND_ARRAY)
			continue;
		rating = rate_leaf(&walk, probe, &exact);
		if (rating < best)
			continue;
		if (rating > best) {
			best = rating;
			trail->nr_choices = 0;
			trail->nr_other_arms = 0;
		}
		if (trail->nr_choices++ != probe->choice) {
			if (!probe->choice)
				add_other_arm(trail, leaf->type);
			continue;
		}
		trail->depth = walk.depth - 1;
		memcpy(trail->levels, walk.levels, trail->depth * sizeof(*walk.levels));
		trail->leaf = leaf->type;
		trail->inside = leaf->offset;
		trail->element_size = element_size(&walk);
		trail->exact = exact;
	} while (walk_on(&walk, true));
	return best && probe->choice < trail->nr_choices;
}
