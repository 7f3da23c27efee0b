// SPDX-License-Identifier: GPL-2.0
/* Finding records by the words in their names. */
#include "resolve/types/layout.h"
#include "resolve/unit/learned.h"

#define TP_MAX_WORDS		32
#define TP_MAX_ENDING_WORDS	3
/* A word that is in more names than this, such as "info", says nothing. */
#define TP_MAX_BEARERS		63
#define TP_MAX_WEIGHT		8

static void add_word(u32 hashes[TP_MAX_WORDS], u32 *count, u32 hash)
{
	u32 i;

	for (i = 0; i < *count; i++) {
		if (hashes[i] == hash)
			return;
	}
	if (*count < TP_MAX_WORDS)
		hashes[(*count)++] = hash;
}

static u32 extend(u32 hash, char letter)
{
	return hash * 131 + (u8)letter;
}

/* A macro pastes its argument behind a prefix, so the names that it makes end alike. */
static void add_endings(const char *name, const char *end, u32 hashes[TP_MAX_WORDS], u32 *count)
{
	u32 words = 0, hash = 1;

	while (end-- > name && words < TP_MAX_ENDING_WORDS) {
		hash = extend(hash, *end);
		if (*end != '_' && (end == name || end[-1] == '_') && ++words > 1)
			add_word(hashes, count, hash);
	}
}

/*
 * Hash the words between underscores, up to a suffix such as ".isra.0".  Two common
 * words in a row are rare, so each pair counts as a word too.
 */
static u32 split(const char *name, enum tp_name_kind kind, u32 hashes[TP_MAX_WORDS])
{
	const char *end = strchrnul(name, '.');
	u32 count = 0, previous = 0, hash;

	if (kind != TP_NAME_OF_VARIABLE)
		add_endings(name, end, hashes, &count);
	for (;; previous = hash) {
		while (*name == '_')
			name++;
		for (hash = 0; name < end && *name != '_'; name++) {
			/* A version is written both ways, as in "ip6" and "ipv6". */
			if (*name != 'v' || name[1] < '0' || name[1] > '9')
				hash = extend(hash, *name);
		}
		if (!hash)
			return count;
		add_word(hashes, &count, hash);
		if (previous)
			add_word(hashes, &count, hash_32(previous, 32) ^ hash);
		/* A protocol's functions have its name, and its header that with "hdr". */
		if (kind == TP_NAME_OF_FUNCTION)
			add_word(hashes, &count, extend(extend(extend(hash, 'h'), 'd'), 'r'));
	}
}

/* The number of records that bear a word, if it is rare; else 0. */
static u32 find_bearers(const struct tp_words *words, u32 hash, const struct tp_word **first)
{
	u32 low = 0, high = words->count;

	while (low < high) {
		u32 middle = low + (high - low) / 2;

		if (words->list[middle].hash < hash)
			low = middle + 1;
		else
			high = middle;
	}
	*first = words->list + low;
	if (low + TP_MAX_BEARERS < words->count && words->list[low + TP_MAX_BEARERS].hash == hash)
		return 0;
	while (high < words->count && words->list[high].hash == hash)
		high++;
	return high - low;
}

static u32 weight_of(u32 bearers)
{
	return bearers ? TP_MAX_WEIGHT - fls(bearers) : 0;
}

static u32 split_record(const struct tp_btf *btf, u32 id, u32 hashes[TP_MAX_WORDS])
{
	if (!tp_btf_is_record(tp_btf_type(btf, id)))
		return 0;
	return split(tp_btf_string(btf, tp_btf_type(btf, id)->name_off), TP_NAME_OF_RECORD, hashes);
}

static int compare_words(const void *a, const void *b)
{
	const struct tp_word *left = a, *right = b;

	return left->hash == right->hash ? (int)left->type - (int)right->type :
	       left->hash < right->hash ? -1 : 1;
}

int tp_words_index(struct tp_unit *unit)
{
	struct tp_words *words = &unit->learned->words;
	const struct tp_btf *btf = &unit->own_btf;
	u32 hashes[TP_MAX_WORDS], id, i, count = 0;

	for (id = btf->first_id; id < btf->end_id; id++)
		count += split_record(btf, id, hashes);
	words->list = unit->env->alloc((count + 1) * sizeof(*words->list));
	if (!words->list)
		return -ENOMEM;
	for (id = btf->first_id; id < btf->end_id; id++) {
		for (i = split_record(btf, id, hashes); i--;)
			words->list[words->count++] = (struct tp_word) { hashes[i], id };
		tp_pace(unit->env, id);
	}
	tp_sort(unit->env, words->list, count, sizeof(*words->list), compare_words);
	return 0;
}

/* The weight of the words whose next bearer is @type.  Their lists move on. */
static u32 shared_weight(const struct tp_word **bearers, u32 *left, const u32 *weights,
			 u32 count, u32 type)
{
	u32 i, shared = 0;

	for (i = 0; i < count; i++) {
		if (left[i] && bearers[i]->type == type) {
			shared += weights[i];
			bearers[i]++;
			left[i]--;
		}
	}
	return shared;
}

static void add_kin(struct tp_kin *kin, u32 type, u8 likeness)
{
	u32 i, place = kin->count;

	if (place == TP_MAX_KIN) {
		for (i = place = 0; i < TP_MAX_KIN; i++) {
			if (kin->likenesses[i] < kin->likenesses[place])
				place = i;
		}
		if (kin->likenesses[place] >= likeness)
			return;
	} else {
		kin->count++;
	}
	kin->filter[type / 64 % ARRAY_SIZE(kin->filter)] |= BIT_ULL(type % 64);
	kin->types[place] = type;
	kin->likenesses[place] = likeness;
	kin->best = max_t(u8, kin->best, likeness);
}

/* Each word's bearers are in the order of their types, so merge the lists. */
static void find_kin(const struct tp_words *words, const u32 *hashes, u32 count,
		     struct tp_kin *kin)
{
	const struct tp_word *bearers[TP_MAX_WORDS], *next;
	u32 left[TP_MAX_WORDS], weights[TP_MAX_WORDS], i, type;

	for (i = 0; i < count; i++) {
		left[i] = find_bearers(words, hashes[i], &bearers[i]);
		weights[i] = weight_of(left[i]);
	}
	for (;;) {
		for (next = NULL, i = 0; i < count; i++) {
			if (left[i] && (!next || bearers[i]->type < next->type))
				next = bearers[i];
		}
		if (!next)
			return;
		type = next->type;
		add_kin(kin, type, shared_weight(bearers, left, weights, count, type));
	}
}

void tp_kin_of(const struct tp_unit *unit, const char *name, enum tp_name_kind kind,
	       struct tp_kin *kin)
{
	u32 hashes[TP_MAX_WORDS], count = split(name, kind, hashes);

	memset(kin->filter, 0, sizeof(kin->filter));
	kin->count = 0;
	kin->best = 0;
	for (; unit; unit = unit->base)
		find_kin(&unit->learned->words, hashes, count, kin);
}
