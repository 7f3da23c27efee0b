// SPDX-License-Identifier: GPL-2.0
/*
 * Usage: test-reorder OBJECT STRIDE [NAME...]
 *
 * Give both kinds of advice, for seeded random conflicts, on the named structs in
 * OBJECT's BTF and on one in STRIDE of the others.  Check what must hold for any,
 * by BTF alone, and have the compiler say where the members really are.
 */
#include <glib/gstdio.h>
#include <stdint.h>

#include "suggest/order.h"

#define FUNCTIONS	6
#define MAX_USES	24
#define MAX_COMPLAINTS	10
#define BATCH_BYTES	(1 << 20)

enum property {
	COMPLETE,
	ALIGNED,
	ANCHORED,
	GROUPED,
	SMALL,
	HARMLESS,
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
	[ALIGNED] = { "any alignment that a member may have is kept" },
	[ANCHORED] = { "a flexible array keeps what follows it, and no member passes a mark" },
	[GROUPED] = { "a cache-line group keeps just its members, and does not grow" },
	[SMALL] = { "at most three members move, only for a gain, and within the size" },
	[HARMLESS] = { "no move brings a writer to another function's member" },
	[SEPARATED] = { "regrouped, written and read-mostly members share no line" },
	[COUNTED] = { "conflicts before and after are counted rightly" },
	[CONFIRMED] = { "the C compiles to the promised offsets and sizes" },
};

/* A member of the struct under test, with its old and new offsets in bits. */
struct member {
	const char *name;
	u32 type;
	u32 bits;
	u32 old, new;
};

static const char *current_name;
static u32 nr_changed;

/* Each layout is a function of one program, so that it has a scope for its types. */
static GString *program, *calls;
static u32 nr_in_batch;

static void check(enum property property, bool holds)
{
	properties[property].checked++;
	if (!holds && properties[property].failed++ < MAX_COMPLAINTS)
		printf("# %s: not so that %s\n", current_name, properties[property].description);
}

static void invent_use(struct tp_usage *usage, u32 offset, GRand *random)
{
	struct tp_member_use *use = tp_usage_add(usage, "", offset, 1);
	void *function = GINT_TO_POINTER(g_rand_int_range(random, 0, FUNCTIONS));

	use->sampled = g_rand_int_range(random, 0, 5);
	use->weight = use->sampled * g_rand_int_range(random, 1, 1000);
	use->written = use->sampled && !g_rand_int_range(random, 0, 3);
	g_hash_table_add(use->functions, function);
	if (use->written) {
		g_hash_table_add(use->writers, function);
		g_hash_table_add(use->cpus, GINT_TO_POINTER(g_rand_int_range(random, 0, 2)));
	}
}

static u32 line_of(u32 offset)
{
	return offset / TP_CACHE_LINE;
}

/* The uses come in runs of neighbours, as those are what conflicts. */
static void invent_usage(struct tp_usage *usage, const struct btf *btf, u32 id, GRand *random)
{
	const struct btf_type *type = btf__type_by_id(btf, id);
	double start = MIN(0.5, 4.0 / btf_vlen(type));
	bool hot = false;

	tp_usage_init(usage);
	usage->neighbours_conflict = !g_rand_int_range(random, 0, 8);
	for (u32 i = 0; i < btf_vlen(type) && usage->uses->len < MAX_USES; i++) {
		u32 size = tp_btf_size(btf, btf_members(type)[i].type);

		hot = g_rand_double(random) < (hot ? 0.6 : start);
		if (btf_member_bitfield_size(type, i))
			size = 1;
		if (hot && size)
			invent_use(usage, btf_member_bit_offset(type, i) / 8 +
				   g_rand_int_range(random, 0, size), random);
	}
	for (u32 i = 1; i < usage->uses->len; i++) {
		struct tp_member_use *use = tp_use_at(usage, i);
		struct tp_use_pair pair = { i, i - 1, 100, g_rand_int_range(random, 1, 1000) };

		if (use->written && use[-1].sampled && line_of(use->offset) == line_of(use[-1].offset)) {
			use->contended = true;
			g_array_append_val(usage->conflicts, pair);
		}
	}
}

static int by_old_place(const void *a, const void *b)
{
	return tp_descending((uintptr_t)*(const void *const *)b, (uintptr_t)*(const void *const *)a);
}

/* In the old order.  @ranks gets the place of each in the new. */
static GArray *list_members(const struct tp_order *order, GArray *ranks)
{
	g_autoptr(GPtrArray) placed = g_ptr_array_new();
	GArray *members = g_array_new(false, false, sizeof(struct member));
	const struct tp_placement *at;
	const struct tp_group *group;

	tp_for_each_placement(at, order)
		g_ptr_array_add(placed, (void *)at->group);
	g_ptr_array_sort(placed, by_old_place);
	tp_for_each(group, placed) {
		for (at = order->placement; at->group != group; at++)
			;
		for (const struct tp_field *field = group->first; field <= group->last; field++) {
			struct member member = {
				field->name, field->type, field->bits, field->bit, tp_placed_bit(at, field)
			};
			u64 rank = (u64)(at - order->placement) << 32 | members->len;

			if (field->kind != TP_FIELD_MEMBER)
				continue;
			g_array_append_val(members, member);
			g_array_append_val(ranks, rank);
		}
	}
	return members;
}

static void check_placements(const struct tp_order *order)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	const struct tp_placement *at;
	u32 end = 0, fields = 0;
	bool complete = true;

	tp_for_each_placement(at, order) {
		complete &= g_hash_table_add(seen, (void *)at->group) && at->offset >= end;
		end = at->offset + at->group->size;
		fields += at->group->last - at->group->first + 1;
	}
	check(COMPLETE, complete && fields == order->groups->fields->nr && end <= order->after.size);
}

/* The array without elements that the type ends in, if it does. */
static bool ends_in_empty_array(const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);

	if (btf_is_struct(type) && btf_vlen(type))
		return ends_in_empty_array(btf, btf_members(type)[btf_vlen(type) - 1].type);
	return btf_is_array(type) && !btf_array(type)->nelems;
}

static bool keeps_group(const struct member *all, const u64 *ranks, u32 nr, u32 begin)
{
	const char *name = all[begin].name + strlen(TP_GROUP_MARK "begin__");
	g_autofree char *end_name = g_strconcat(TP_GROUP_MARK "end__", name, NULL);
	u32 end = begin;

	while (end < nr && !g_str_equal(all[end].name, end_name))
		end++;
	for (u32 i = 0; i < nr && end < nr; i++)
		if ((begin < i && i < end) != (ranks[begin] < ranks[i] && ranks[i] < ranks[end]))
			return false;
	return end == nr || all[end].new - all[begin].new <= all[end].old - all[begin].old;
}

static void check_rules(const struct tp_order *order, const struct member *all, const u64 *ranks,
			u32 nr)
{
	const struct btf *btf = order->groups->fields->btf;
	bool aligned = true, anchored = true, grouped = true;

	for (u32 i = 0; i < nr; i++) {
		u32 align = tp_align_of(all[i].old / 8 | order->before.size, TP_CACHE_LINE);
		bool is_array = btf_is_array(tp_btf_strip(btf, all[i].type, false));

		aligned &= all[i].bits || (all[i].new / 8 | order->after.size) % align == 0;
		if (g_str_has_prefix(all[i].name, TP_GROUP_MARK "begin__"))
			grouped &= keeps_group(all, ranks, nr, i);
		if (g_str_has_prefix(all[i].name, TP_GROUP_MARK) ||
		    !ends_in_empty_array(btf, all[i].type))
			continue;
		if (i + 1 < nr && tp_btf_size(btf, all[i].type))
			anchored &= all[i + 1].new - all[i].new == all[i + 1].old - all[i].old;
		for (u32 j = 0; (is_array || i + 1 == nr) && j < nr; j++)
			anchored &= (j < i) == (ranks[j] < ranks[i]);
	}
	check(ALIGNED, aligned);
	check(ANCHORED, anchored);
	check(GROUPED, grouped);
}

static void check_size(const struct tp_order *order, u32 max_size)
{
	const struct tp_group *previous = NULL;
	const struct tp_placement *at;
	bool in_order = true, shifted = false;
	u32 moved = 0;

	tp_for_each_placement(at, order) {
		shifted |= at->offset != at->group->offset;
		if (at->moved || at->starts_line)
			moved += at->group->last - at->group->first + 1;
		if (!at->moved) {
			in_order &= at->group > previous;
			previous = at->group;
		}
	}
	nr_changed += !!moved;
	check(SMALL, in_order && moved <= 3 && order->after.size <= max_size &&
	      (moved ? order->after.weight < order->before.weight : !shifted));
}

static void check_lines(const struct tp_order *order, const struct tp_usage *usage)
{
	const struct tp_groups *groups = order->groups;
	bool harmless = true, separated = true, is_free = true;
	g_autofree u32 *line = g_new(u32, usage->uses->len);
	u32 left = 0;

	for (u32 i = 0; i < usage->uses->len; i++) {
		const struct tp_member_use *a = tp_use_at(usage, i);

		line[i] = line_of(tp_order_offset(order, a->offset));
		for (u32 j = 0; j < i; j++) {
			const struct tp_member_use *b = tp_use_at(usage, j);

			if (line[i] != line[j] || (!a->written && !b->written))
				continue;
			harmless &= line_of(a->offset) == line_of(b->offset) ||
				    tp_count_common(a->functions, b->functions);
			separated &= tp_group_at(groups, a->offset) == tp_group_at(groups, b->offset) ||
				     a->written == b->written || !a->sampled || !b->sampled;
		}
	}
	for (u32 i = 0; i < groups->nr; i++)
		is_free &= !groups->group[i].pinned || !i;
	if (!order->regrouped)
		check(HARMLESS, harmless);
	else if (is_free && usage->conflicts->len)
		check(SEPARATED, separated);

	for (u32 i = 0; i < usage->conflicts->len; i++)
		left += line[tp_conflict_at(usage, i)->writer] == line[tp_conflict_at(usage, i)->other];
	check(COUNTED, order->before.conflicts == usage->conflicts->len &&
	      order->after.conflicts == left);
}

/* Also the members of an anonymous one. */
static void expect_member(const struct btf *btf, const struct member *member)
{
	const struct btf_type *type = tp_btf_strip(btf, member->type, false);
	u32 size = tp_btf_size(btf, member->type);

	if (*member->name && member->bits)
		g_string_append_printf(program, "BIT(%s, %u);\n", member->name, member->new);
	else if (*member->name)
		g_string_append_printf(program, "AT(%s, %u);\n", member->name, member->new / 8);
	if (*member->name && !member->bits && size)
		g_string_append_printf(program, "SIZE(%s, %u);\n", member->name, size);
	for (u32 i = 0; !*member->name && btf_is_composite(type) && i < btf_vlen(type); i++)
		expect_member(btf, &(struct member) {
			btf__name_by_offset(btf, btf_members(type)[i].name_off),
			btf_members(type)[i].type, btf_member_bitfield_size(type, i),
			.new = member->new + btf_member_bit_offset(type, i),
		});
}

static const char prologue[] =
	"#define AT(m, n) ok &= __builtin_offsetof(subject, m) == n\n"
	"#define SIZE(m, n) ok &= sizeof(((subject *)0)->m) == n\n"
	"#define BIT(m, n) { static subject s = { .m = 1 }; ok &= ((char *)&s)[n / 8] >> n % 8 & 1; }\n";

/* The program prints the name of each layout that is not as promised. */
static void run_batch(void)
{
	g_autofree char *output = NULL;
	int status = 1;

	g_string_prepend(program, prologue);
	g_string_append_printf(program, "int main(void)\n{\n%s}\n", calls->str);
	if (g_file_set_contents("new.c", program->str, -1, NULL))
		g_spawn_command_line_sync("sh -c 'cc -Werror -Wno-overflow -o new new.c && ./new'",
					  &output, NULL, &status, NULL);
	properties[CONFIRMED].checked += nr_in_batch;
	properties[CONFIRMED].failed += status ? nr_in_batch : 0;
	for (const char *at = output ?: ""; *at; at++)
		properties[CONFIRMED].failed += *at == '\n';
	fputs(output ?: "", stdout);
	g_string_truncate(program, 0);
	g_string_truncate(calls, 0);
	nr_in_batch = 0;
}

static void add_to_batch(const struct tp_order *order, const struct member *all, u32 nr)
{
	g_autofree char *source = tp_order_to_c(order, true);

	g_string_append_printf(program, "static int layout_%u(void)\n{\n%s", nr_in_batch, source);
	g_string_append_printf(program, "typedef struct %s subject;\nint ok = sizeof(subject) == %u;\n",
			       current_name, order->after.size);
	for (u32 i = 0; i < nr; i++)
		expect_member(order->groups->fields->btf, &all[i]);
	g_string_append(program, "return ok;\n}\n");
	g_string_append_printf(calls, "if (!layout_%u()) __builtin_puts(\"# %s%s: another layout\");\n",
			       nr_in_batch++, current_name, order->regrouped ? ", regrouped" : "");
	if (program->len > BATCH_BYTES)
		run_batch();
}

static void test_advice(const struct tp_fields *fields, const struct tp_usage *usage, bool regroup)
{
	u32 max_size = tp_align_up(fields->type->size, TP_CACHE_LINE);
	g_autofree struct tp_groups *groups = tp_groups_new(fields, regroup);
	g_autofree struct tp_order *order = regroup ? tp_regroup(groups, usage) :
						      tp_fewest_moves(groups, usage, max_size);
	g_autoptr(GArray) ranks = g_array_new(false, false, sizeof(u64));
	g_autoptr(GArray) members = list_members(order, ranks);

	check_placements(order);
	check_rules(order, (void *)members->data, (void *)ranks->data, members->len);
	if (!regroup)
		check_size(order, max_size);
	check_lines(order, usage);
	add_to_batch(order, (void *)members->data, members->len);
}

/* The advice gets just the types that a saved profile would hold. */
static void test_struct(const struct btf *source, u32 source_id)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(current_name));
	g_autoptr(GArray) wanted = g_array_new(false, false, sizeof(u32));
	struct btf *btf = btf__new_empty();
	struct tp_btf_copier *copier = tp_btf_copier_new(btf);
	u32 id = tp_btf_copy(copier, source, source_id);
	struct tp_usage usage;

	invent_usage(&usage, btf, id, random);
	for (u32 i = 0; i < usage.uses->len; i++)
		g_array_append_val(wanted, tp_use_at(&usage, i)->offset);
	for (int regroup = 0; regroup < 2; regroup++) {
		struct tp_fields *fields = tp_fields_new(btf, id, regroup ? NULL : wanted, NULL);

		if (fields)
			test_advice(fields, &usage, regroup);
		else
			check(COMPLETE, false);
		g_clear_pointer(&fields, tp_fields_free);
	}
	tp_usage_release(&usage);
	tp_btf_copier_free(copier);
	btf__free(btf);
}

static int report(void)
{
	u32 failed = 0;

	printf("1..%d\n# the fewest moves changed %u structs\n", NR_PROPERTIES, nr_changed);
	for (int i = 0; i < NR_PROPERTIES; i++) {
		bool ok = properties[i].checked && !properties[i].failed && nr_changed;

		printf("%sok %d - %s (%u of %u layouts)\n", ok ? "" : "not ", i + 1,
		       properties[i].description, properties[i].checked - properties[i].failed,
		       properties[i].checked);
		failed += !ok;
	}
	return !!failed;
}

int main(int argc, char **argv)
{
	struct btf *btf = argc > 2 ? btf__parse(argv[1], NULL) : NULL;
	g_autofree char *directory = g_dir_make_tmp(NULL, NULL);
	u32 structs = 0;

	if (!btf || atoi(argv[2]) < 1 || !directory || g_chdir(directory))
		tp_die("usage: test-reorder OBJECT STRIDE [NAME...]");

	program = g_string_new(NULL);
	calls = g_string_new(NULL);
	for (u32 id = 1; id < btf__type_cnt(btf); id++) {
		const struct btf_type *type = btf__type_by_id(btf, id);

		current_name = btf__name_by_offset(btf, type->name_off);
		if (btf_is_struct(type) && *current_name && btf_vlen(type) &&
		    (structs++ % atoi(argv[2]) == 0 ||
		     g_strv_contains((const char *const *)argv + 3, current_name)))
			test_struct(btf, id);
	}
	run_batch();

	g_remove("new.c");
	g_remove("new");
	g_rmdir(directory);
	btf__free(btf);
	return report();
}
