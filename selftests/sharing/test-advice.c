// SPDX-License-Identifier: GPL-2.0
/* Usage: test-advice OBJECT.  Suggestions for awkward.c's structs, whose BTF it holds. */
#include <string.h>

#include "analysis/select.h"
#include "profile/file.h"
#include "suggest/suggest.h"

static struct btf *awkward;

static const struct btf *find_btf(const struct tp_unit *unit, const struct tp_unit *vmlinux)
{
	return awkward;
}

/*
 * A member is as hot as its name says.  Those of struct together are read by
 * the function that their first letter names.
 */
static void add_member(GString *text, const struct btf_type *type, u32 i, u32 samples)
{
	const char *name = btf__name_by_offset(awkward, btf_members(type)[i].name_off);
	bool writes = g_str_equal(name, "written");

	if (!writes && !g_str_equal(name, "read") && !g_regex_match_simple("^[ab][0-9]", name, 0, 0))
		return;
	g_string_append_printf(text, "member %u 1 %u %u %s\n", i, btf_member_bit_offset(type, i) / 8,
			       tp_btf_size(awkward, btf_members(type)[i].type), name);
	g_string_append_printf(text, "count %u 0 %u %u %u %u\n", i, samples, 100 - i,
			       writes ? 0 : samples, writes ? samples : 0);
	g_string_append_printf(text, "site %u 0 %c+0x0 %s prototype proven - %u 1\n", i, *name,
			       writes ? "write" : "read", samples);
}

/* In which CPU 0 writes "written" while CPU 1 reads "read". */
static void add_conflict(GString *text, const struct btf_type *type)
{
	for (u32 i = 0; i < btf_vlen(type); i++) {
		const char *name = btf__name_by_offset(awkward, btf_members(type)[i].name_off);
		u32 cpu = g_str_equal(name, "read");

		for (u32 tick = 0; tick < 20 && (cpu || g_str_equal(name, "written")); tick++)
			g_string_append_printf(text, "line 1 %u 1 %u 0 %u %u %u 1 %u %s f+0x0\n",
					       btf_member_bit_offset(type, i) / 8, cpu, cpu + 1,
					       2 * tick + cpu, tick, i, cpu ? "read" : "write");
	}
}

struct subject {
	struct tp_profile *profile;
	struct tp_suggestion suggestion;
};

static void subject_release(struct subject *subject)
{
	tp_suggestion_release(&subject->suggestion);
	tp_profile_free(subject->profile);
}

#define ADVISE(subject, ...) \
	struct subject subject __attribute__((cleanup(subject_release))) = advise(__VA_ARGS__)

static struct subject advise(const char *name, u32 samples)
{
	int id = btf__find_by_name(awkward, name);
	const struct btf_type *type = btf__type_by_id(awkward, id);
	struct subject subject = { .profile = tp_profile_new() };
	g_autoptr(GString) text = g_string_new("typeprof-profile 1\nunit 0 vmlinux - loaded\n");
	g_autoptr(GPtrArray) types = NULL, contended = NULL;
	g_autoptr(GError) error = NULL;

	g_string_append_printf(text, "type 1 0 %d %u %s %s\n", id, type->size,
			       btf_is_union(type) ? "union" : "struct", name);
	for (u32 i = 0; i < btf_vlen(type); i++)
		add_member(text, type, i, samples);
	add_conflict(text, type);
	tp_read_text(subject.profile, g_string_append(text, "end\n"), find_btf, &error);
	g_assert_no_error(error);

	tp_profile_finish(subject.profile, TP_SORT_WEIGHT);
	types = tp_select_types(subject.profile, name, NULL, TP_SORT_WEIGHT);
	contended = tp_find_contended(subject.profile, TP_CACHE_LINE);
	tp_suggest(&subject.suggestion, types->pdata[0], contended, false);
	return subject;
}

static u32 bit_of(const struct subject *subject, const char *name)
{
	const struct tp_order *order = subject->suggestion.order;
	const struct tp_groups *groups = order->groups;

	for (const struct tp_placement *at = order->placement;
	     at < order->placement + groups->nr; at++) {
		for (u32 i = at->group->first; i < at->group->first + at->group->nr_members; i++) {
			u32 name_off = btf_members(groups->type)[i].name_off;

			if (g_str_equal(btf__name_by_offset(groups->btf, name_off), name))
				return tp_order_member_bit(order, at, i);
		}
	}
	g_assert_not_reached();
}

#define OFFSET(name)	(bit_of(&subject, name) / 8)
#define LINE(name)	(OFFSET(name) / TP_CACHE_LINE)

static void conflict_is_resolved(void)
{
	ADVISE(subject, "derived", 100);

	g_assert_cmpuint(LINE("read"), !=, LINE("written"));
	g_assert_cmpuint(subject.suggestion.order->before.conflicts, ==, 1);
	g_assert_cmpuint(subject.suggestion.order->after.conflicts, ==, 0);
	g_assert_cmpuint(subject.suggestion.order->before.lines_touched, ==, 1);
	g_assert_cmpuint(subject.suggestion.order->after.lines_touched, ==, 2);
	g_assert_true(tp_suggestion_gains(&subject.suggestion));
}

static void base_first_and_cold_last(void)
{
	ADVISE(subject, "derived", 100);

	g_assert_cmpuint(OFFSET("base"), ==, 0);
	g_assert_cmpuint(OFFSET("cold"), >, OFFSET("written"));
}

static void flexible_array_stays_last(void)
{
	ADVISE(subject, "flexible", 100);

	g_assert_cmpuint(OFFSET("tail"), >, MAX(OFFSET("cold"), OFFSET("written")));
	g_assert_nonnull(strstr(subject.suggestion.source, "char tail[];"));
}

static void implied_alignment_is_kept(void)
{
	ADVISE(subject, "over_aligned", 100);

	g_assert_cmpuint(OFFSET("lonely") % 64, ==, 0);
	g_assert_cmpuint(OFFSET("sixteen") % 16, ==, 0);
}

static void bitfields_stay_in_their_groups(void)
{
	ADVISE(subject, "bitfields", 100);

	g_assert_cmpuint(bit_of(&subject, "b"), ==, bit_of(&subject, "a") + 3);
	g_assert_cmpuint(bit_of(&subject, "c"), ==, bit_of(&subject, "shares_a_word") + 16);
	g_assert_cmpuint(bit_of(&subject, "e"), ==, bit_of(&subject, "d") + 32);
}

static void markers_follow_their_member(void)
{
	ADVISE(subject, "marked", 100);

	g_assert_cmpuint(OFFSET("begin"), ==, OFFSET("written"));
	g_assert_nonnull(strstr(subject.suggestion.source, "void (*read)(struct marked *)"));
}

static void used_together_is_packed_together(void)
{
	ADVISE(subject, "together", 100);

	g_assert_true(LINE("a1") == LINE("a2") && LINE("a2") == LINE("a3"));
	g_assert_true(LINE("b1") == LINE("b2") && LINE("b2") == LINE("b3"));
	g_assert_cmpuint(subject.suggestion.order->after.lines_touched, ==, 2);
}

static void gaps_are_filled_but_not_with_locks(void)
{
	ADVISE(subject, "cramped", 100);

	g_assert_cmpuint(LINE("cold1"), ==, LINE("read"));
	g_assert_cmpuint(LINE("lock"), !=, LINE("read"));
}

static void too_few_samples(void)
{
	ADVISE(subject, "derived", 10);

	g_assert_nonnull(strstr(subject.suggestion.refusal, "too few samples"));
}

static void only_structs(void)
{
	ADVISE(subject, "not_a_struct", 100);

	g_assert_nonnull(strstr(subject.suggestion.refusal, "of a struct"));
}

#define ADD_TEST(function)	g_test_add_func("/advice/" #function, function)

int main(int argc, char **argv)
{
	g_test_init(&argc, &argv, NULL);
	awkward = argc == 2 ? btf__parse(argv[1], NULL) : NULL;
	if (!awkward)
		tp_die("usage: test-advice OBJECT");

	ADD_TEST(conflict_is_resolved);
	ADD_TEST(base_first_and_cold_last);
	ADD_TEST(flexible_array_stays_last);
	ADD_TEST(implied_alignment_is_kept);
	ADD_TEST(bitfields_stay_in_their_groups);
	ADD_TEST(markers_follow_their_member);
	ADD_TEST(used_together_is_packed_together);
	ADD_TEST(gaps_are_filled_but_not_with_locks);
	ADD_TEST(too_few_samples);
	ADD_TEST(only_structs);
	return g_test_run();
}
