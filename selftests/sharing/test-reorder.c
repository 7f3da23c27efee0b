// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: test-reorder OBJECT STRIDE [NAME...]
 *
 * Reorder every struct in OBJECT's BTF for a seeded random profile, and check
 * what must hold for any.  Compile the named ones and one in STRIDE of the
 * others, and have pahole say where their members really are.
 */
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile/btf.h"
#include "suggest/reorder.h"

#define FUNCTIONS	6
#define MAX_COMPLAINTS	10

enum property {
	COMPLETE,
	ALIGNED,
	ANCHORED,
	SEPARATED,
	COUNTED,
	CONFIRMED,
	NR_PROPERTIES,
};

static struct {
	const char *description;
	u32 checked;
	u32 failed;
} properties[NR_PROPERTIES] = {
	[COMPLETE] = { "each member is placed once, and none overlap" },
	[ALIGNED] = { "alignment is kept" },
	[ANCHORED] = { "a base stays first and a flexible array last" },
	[SEPARATED] = { "written and read-mostly members share no line" },
	[COUNTED] = { "conflicts before and after are counted rightly" },
	[CONFIRMED] = { "the C compiles, and pahole finds the promised offsets" },
};

static const char *current_name;

static void check(enum property property, bool holds)
{
	properties[property].checked++;
	if (!holds && properties[property].failed++ < MAX_COMPLAINTS)
		printf("# %s: not so that %s\n", current_name, properties[property].description);
}

static GHashTable *random_set(GRand *random, int range)
{
	GHashTable *set = g_hash_table_new(NULL, NULL);

	for (int i = g_rand_int_range(random, 0, 3); i; i--)
		g_hash_table_add(set, GINT_TO_POINTER(g_rand_int_range(random, 0, range)));
	return set;
}

static void use_release(void *data)
{
	struct tp_member_use *use = data;

	g_hash_table_unref(use->functions);
	g_hash_table_unref(use->cpus);
}

static void invent_usage(struct tp_usage *usage, const struct tp_groups *groups, GRand *random)
{
	double hot = g_rand_double(random);
	struct tp_member_use *uses;

	usage->uses = g_array_new(false, false, sizeof(struct tp_member_use));
	usage->conflicts = g_array_new(false, false, sizeof(struct tp_use_pair));
	usage->neighbours_conflict = !g_rand_int_range(random, 0, 8);
	g_array_set_clear_func(usage->uses, use_release);

	for (u32 i = 0; i < groups->nr; i++) {
		const struct tp_group *group = &groups->group[i];

		for (int n = 0; n < 2 && group->size && g_rand_double(random) < hot; n++) {
			struct tp_member_use use = { .size = 1 };

			use.offset = group->offset + g_rand_int_range(random, 0, group->size);
			use.weight = g_rand_int_range(random, 1, 1000);
			use.written = !g_rand_int_range(random, 0, 3);
			use.functions = random_set(random, FUNCTIONS);
			use.cpus = random_set(random, 2);
			g_array_append_val(usage->uses, use);
		}
	}

	uses = (struct tp_member_use *)usage->uses->data;
	for (u32 i = 1; i < usage->uses->len; i++) {
		if (uses[i].written && !g_rand_int_range(random, 0, 3) &&
		    uses[i].offset / TP_CACHE_LINE == uses[i - 1].offset / TP_CACHE_LINE) {
			uses[i].contended = true;
			g_array_append_val(usage->conflicts, ((struct tp_use_pair) { i - 1, i }));
		}
	}
}

static void check_placements(const struct tp_order *order)
{
	const struct tp_groups *groups = order->groups;
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	bool complete = true, aligned = true, anchored = true;
	u32 end = 0, members = 0;

	for (u32 i = 0; i < groups->nr; i++) {
		const struct tp_placement *at = &order->placement[i];

		complete &= g_hash_table_add(seen, (void *)at->group) && at->offset >= end;
		aligned &= at->offset % at->group->align == 0 && order->align >= at->group->align;
		if (at->group->anchor == TP_ANCHOR_FIRST)
			anchored &= !at->offset;
		if (at->group->anchor == TP_ANCHOR_LAST)
			anchored &= i + 1 == groups->nr;
		end = at->offset + at->group->size;
		members += at->group->nr_members;
	}
	check(COMPLETE, complete && members == btf_vlen(groups->type) && end <= order->after.size);
	check(ALIGNED, aligned && order->after.size % groups->align == 0);
	check(ANCHORED, anchored);
}

static const struct tp_placement *placement_of(const struct tp_order *order, u32 offset)
{
	const struct tp_group *group = &order->groups->group[tp_group_at(order->groups, offset)];
	const struct tp_placement *placement = order->placement;

	while (placement->group != group)
		placement++;
	return placement;
}

static void check_separation(const struct tp_order *order, const struct tp_usage *usage)
{
	const struct tp_member_use *uses = (struct tp_member_use *)usage->uses->data;
	g_autofree const struct tp_placement **at = g_new(typeof(*at), usage->uses->len);
	g_autofree u32 *line = g_new(u32, usage->uses->len);
	bool separated = true;
	u32 left = 0;

	if (order->before.size <= TP_CACHE_LINE && !usage->conflicts->len)
		return;
	for (u32 i = 0; i < usage->uses->len; i++) {
		at[i] = placement_of(order, uses[i].offset);
		line[i] = (uses[i].offset - at[i]->group->offset + at[i]->offset) / TP_CACHE_LINE;
		for (u32 j = 0; j < i; j++)
			separated &= at[i] == at[j] || line[i] != line[j] ||
				     uses[i].written == uses[j].written;
	}
	check(SEPARATED, separated);

	for (u32 i = 0; i < usage->conflicts->len; i++) {
		const struct tp_use_pair *pair = tp_conflict_at(usage, i);

		left += line[pair->a] == line[pair->b];
	}
	check(COUNTED, order->before.conflicts == usage->conflicts->len &&
	      order->after.conflicts == left);
}

static bool is_spacer(const struct btf *btf, const struct btf_member *member)
{
	return !member->name_off && !tp_btf_size(btf, member->type);
}

static bool same_offsets(const struct tp_order *order, const struct btf *btf, u32 id)
{
	const struct btf_type *built = btf__type_by_id(btf, id);
	const struct tp_groups *groups = order->groups;
	u32 next = 0;

	for (const struct tp_placement *at = order->placement;
	     at < order->placement + groups->nr; at++) {
		for (u32 i = at->group->first; i < at->group->first + at->group->nr_members; i++) {
			if (is_spacer(groups->btf, &btf_members(groups->type)[i]))
				continue;
			while (next < btf_vlen(built) && is_spacer(btf, &btf_members(built)[next]))
				next++;
			if (next == btf_vlen(built) ||
			    btf_member_bit_offset(built, next++) !=
			    tp_order_member_bit(order, at, i))
				return false;
		}
	}
	return built->size == order->after.size;
}

static bool run(const char *command)
{
	int status;

	return g_spawn_command_line_sync(command, NULL, NULL, &status, NULL) && !status;
}

static bool pahole_confirms(const struct tp_order *order)
{
	g_autofree char *source = tp_order_to_c(order, true);
	bool confirmed = false;
	struct btf *btf;
	int id;

	if (!source || !g_file_set_contents("new.c", source, -1, NULL) ||
	    !run("cc -g -Werror -fno-eliminate-unused-debug-types -c new.c") ||
	    !run("pahole --btf_encode_detached new.btf new.o"))
		return false;
	btf = btf__parse_raw("new.btf");
	id = btf ? btf__find_by_name_kind(btf, current_name, BTF_KIND_STRUCT) : -1;
	if (id > 0)
		confirmed = same_offsets(order, btf, id);
	btf__free(btf);
	return confirmed;
}

static void test_struct(const struct btf *source, u32 id, bool compile)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(current_name));
	struct btf *subset = btf__new_empty();
	struct tp_btf_copier *copier = tp_btf_copier_new(subset);
	g_autofree struct tp_groups *groups = NULL;
	g_autofree struct tp_order *order = NULL;
	struct tp_usage usage;

	/* The compiler gets just the types that a saved profile would hold. */
	groups = compile ? tp_groups_split(subset, tp_btf_copy(copier, source, id)) :
			   tp_groups_split(source, id);
	if (groups) {
		invent_usage(&usage, groups, random);
		order = tp_reorder(groups, &usage);
		check_placements(order);
		check_separation(order, &usage);
		if (compile)
			check(CONFIRMED, pahole_confirms(order));
		g_array_unref(usage.conflicts);
		g_array_unref(usage.uses);
	} else {
		check(COMPLETE, false);
	}
	tp_btf_copier_free(copier);
	btf__free(subset);
}

int main(int argc, char **argv)
{
	struct btf *btf = argc > 2 ? btf__parse(argv[1], NULL) : NULL;
	g_autofree char *directory = g_dir_make_tmp(NULL, NULL);
	u32 structs = 0, failed = 0;

	if (!btf || atoi(argv[2]) < 1 || !directory || g_chdir(directory))
		tp_die("usage: test-reorder OBJECT STRIDE [NAME...]");

	for (u32 id = 1; id < btf__type_cnt(btf); id++) {
		const struct btf_type *type = btf__type_by_id(btf, id);

		current_name = btf__name_by_offset(btf, type->name_off);
		if (btf_is_struct(type) && *current_name && btf_vlen(type))
			test_struct(btf, id, structs++ % atoi(argv[2]) == 0 ||
				    g_strv_contains((const char *const *)argv + 3, current_name));
	}

	printf("1..%d\n", NR_PROPERTIES);
	for (int i = 0; i < NR_PROPERTIES; i++) {
		bool ok = properties[i].checked && !properties[i].failed;

		printf("%sok %d - %s (%u of %u structs)\n", ok ? "" : "not ", i + 1,
		       properties[i].description, properties[i].checked - properties[i].failed,
		       properties[i].checked);
		failed += !ok;
	}
	g_remove("new.c");
	g_remove("new.o");
	g_remove("new.btf");
	g_rmdir(directory);
	btf__free(btf);
	return !!failed;
}
