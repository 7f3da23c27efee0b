// SPDX-License-Identifier: GPL-2.0
/* Laws of the order on targets, over seeded random families of structs. */
#include <bpf/btf.h>

#include "host-env.h"
#include "resolve/types/lattice.h"
#include "tap.h"

#define NR_FAMILIES	40
#define NR_RECORDS	10
#define NR_TRIALS	1500
#define MAX_MEMBERS	4
#define WORD		1	/* the id of long */

/* What the generator knows without asking the code under test. */
struct record {
	u32 id;
	u32 size;
	u32 nr_members;
	struct member {
		const struct record *record;	/* or NULL for a word */
		u32 offset;
		u32 count;
	} members[MAX_MEMBERS];
};

static struct record records[NR_RECORDS];
static struct tp_btf btf;

static u32 below(u32 limit)
{
	return random() % limit;
}

static void add_record(struct btf *writer, u32 index)
{
	struct record *record = &records[index];
	bool is_union = !below(5);
	u32 i, types[MAX_MEMBERS];
	char name[16];

	*record = (struct record){ .nr_members = 1 + below(MAX_MEMBERS) };
	for (i = 0; i < record->nr_members; i++) {
		const struct record *inner = index && below(3) ? &records[below(index)] : NULL;
		u32 count = below(5) ? 1 : 2, size = count * (inner ? inner->size : 8);

		types[i] = inner ? inner->id : WORD;
		if (count > 1)
			types[i] = btf__add_array(writer, WORD, types[i], count);
		if (!below(4))
			types[i] = btf__add_const(writer, types[i]);
		record->members[i].record = inner;
		record->members[i].count = count;
		record->members[i].offset = is_union ? 0 : record->size;
		record->size = max(record->size, record->members[i].offset + size);
	}
	snprintf(name, sizeof(name), "record%u", index);
	record->id = (is_union ? btf__add_union : btf__add_struct)(writer, name, record->size);
	for (i = 0; i < record->nr_members; i++)
		btf__add_field(writer, "member", types[i], 8 * record->members[i].offset, 0);
}

/* Step from a record into one that it embeds, if the member picked is one. */
static void descend(const struct record **record, s32 *offset)
{
	const struct member *member = &(*record)->members[below((*record)->nr_members)];

	if (!member->record)
		return;
	*offset -= member->offset + below(member->count) * member->record->size;
	*record = member->record;
}

/* Three views of one address, from the outermost struct inwards. */
static void pick_chain(struct tp_target chain[3])
{
	const struct record *record = &records[below(NR_RECORDS)];
	s32 offset = 8 * below(record->size / 8 + 2) - 8;
	int i;

	for (i = 0; i < 3; i++) {
		chain[i] = (struct tp_target){ record->id, offset };
		descend(&record, &offset);
	}
}

static bool implies(struct tp_target outer, struct tp_target inner)
{
	return tp_target_implies(&btf, outer, inner);
}

static struct tp_target join(struct tp_target a, struct tp_target b)
{
	return tp_target_join(&btf, a, b);
}

/* Whether @id starts at @offset of @record, by the generator's own account. */
static bool embeds(const struct record *record, s32 offset, u32 id)
{
	u32 i;

	for (i = 0; i < record->nr_members; i++) {
		const struct record *inner = record->members[i].record;
		s32 rest = offset - record->members[i].offset;

		if (inner && rest >= 0 && rest < inner->size * record->members[i].count &&
		    embeds(inner, rest % inner->size, id))
			return true;
	}
	return record->id == id && !offset;
}

static bool truly_implies(struct tp_target outer, struct tp_target inner)
{
	const struct record *record = records;

	while (record->id != outer.type)
		record++;
	return embeds(record, outer.offset - inner.offset, inner.type);
}

static struct law {
	const char *name;
	u32 broken;
} laws[] = {
	{ "a target implies each struct nested in it, at any depth" },
	{ "it implies nothing else" },
	{ "everything implies the unknown, and the unknown only itself" },
	{ "moving two targets alike keeps their order" },
	{ "a join is implied by both sides" },
	{ "a join does not depend on the order of its sides" },
	{ "the join of a target with one that it implies is the latter" },
	{ "joining a side again changes nothing" },
	{ "the join with the unknown is unknown" },
};

static u32 check_laws(void)
{
	struct tp_target chain[3], other[3], a, b, both, unknown = {};
	s32 step = random();
	struct law *law = laws;

	pick_chain(chain);
	pick_chain(other);
	a = chain[0];
	b = other[below(3)];
	both = join(a, b);

	law++->broken += !implies(a, a) || !implies(a, chain[1]) || !implies(a, chain[2]);
	law++->broken += implies(a, b) != truly_implies(a, b);
	law++->broken += !implies(a, unknown) || implies(unknown, a);
	law++->broken += implies(a, b) != implies(tp_target_plus(a, step), tp_target_plus(b, step));
	law++->broken += both.type && (!truly_implies(a, both) || !truly_implies(b, both));
	law++->broken += !tp_target_equal(both, join(b, a));
	law++->broken += !tp_target_equal(join(a, chain[2]), chain[2]);
	law++->broken += !tp_target_equal(both, join(both, a));
	law++->broken += !!join(a, unknown).type;
	return both.type && both.type != a.type && both.type != b.type;
}

int main(void)
{
	u32 family, i, size, proper_joins = 0;
	const void *data;
	const char *why;

	for (family = 1; family <= NR_FAMILIES; family++) {
		struct btf *writer = btf__new_empty();

		srandom(family);
		btf__add_int(writer, "long", 8, 0);
		for (i = 0; i < NR_RECORDS; i++)
			add_record(writer, i);
		data = btf__raw_data(writer, &size);
		if (tp_btf_parse(&btf, &tp_host_env, NULL, data, size, &why))
			return 1;
		for (i = 0; i < NR_TRIALS; i++)
			proper_joins += check_laws();
		tp_btf_release(&btf, &tp_host_env);
		btf__free(writer);
	}

	for (i = 0; i < ARRAY_SIZE(laws); i++)
		tap_number(laws[i].broken, 0, laws[i].name);
	tap_ok(proper_joins > 1000, "%u joins found a struct that both sides embed", proper_joins);
	return tap_finish();
}
