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

		for (u32 tick = 0; tick < 100 && (cpu || g_str_equal(name, "written")); tick++)
			g_string_append_printf(text, "line 1 %u 1 %u 0 %u %u %u 1 %u %s f+0x0\n",
					       btf_member_bit_offset(type, i) / 8, cpu, cpu + 1,
					       2 * tick + cpu, tick, i, cpu ? "read" : "write");
	}
}

struct subject {
	struct tp_profile *profile;
	GPtrArray *types;
	struct tp_suggestion suggestion;
};

static void subject_release(struct subject *subject)
{
	tp_suggestion_release(&subject->suggestion);
	g_ptr_array_unref(subject->types);
	tp_profile_free(subject->profile);
}

/* @records are added to the profile. */
struct request {
	const char *name;
	u32 samples;
	bool regroup;
	bool no_conflict;
	const char *records;
};

#define ADVISE(...) \
	struct subject subject __attribute__((cleanup(subject_release))) = \
		advise((struct request) { __VA_ARGS__ })
#define REGROUP(name)	ADVISE(name, .regroup = true)

static struct subject advise(struct request request)
{
	struct tp_report_options options = { .regroup = request.regroup };
	const char *name = request.name;
	int id = btf__find_by_name(awkward, name);
	const struct btf_type *type = btf__type_by_id(awkward, id);
	struct subject subject = { .profile = tp_profile_new() };
	g_autoptr(GString) text = g_string_new("typeprof-profile 1\nunit 0 vmlinux - loaded\n");
	g_autoptr(GPtrArray) contended = NULL;
	g_autoptr(GError) error = NULL;

	g_string_append_printf(text, "type 1 0 %d %u %s %s\n", id, type->size,
			       btf_is_union(type) ? "union" : "struct", name);
	for (u32 i = 0; i < btf_vlen(type); i++)
		add_member(text, type, i, request.samples ?: 100);
	if (!request.no_conflict)
		add_conflict(text, type);
	g_string_append(text, request.records ?: "");
	tp_read_text(subject.profile, g_string_append(text, "end\n"), find_btf, &error);
	g_assert_no_error(error);

	tp_profile_finish(subject.profile, TP_SORT_WEIGHT);
	subject.types = tp_select_types(subject.profile, name, NULL, TP_SORT_WEIGHT);
	contended = tp_find_contended(subject.profile, TP_CACHE_LINE);
	tp_suggest(&subject.suggestion, subject.profile, subject.types->pdata[0], contended,
		   &options);
	return subject;
}

static u32 bit_of(const struct subject *subject, const char *name)
{
	const struct tp_field *field = tp_field_named(subject->suggestion.fields, name);
	const struct tp_placement *at;

	tp_for_each_placement(at, subject->suggestion.order)
		if (at->group->first <= field && field <= at->group->last)
			return tp_placed_bit(at, field);
	g_assert_not_reached();
}

static bool notes(const struct subject *subject, const char *words)
{
	const char *note;

	tp_for_each(note, subject->suggestion.notes)
		if (strstr(note, words))
			return true;
	return false;
}

#define OFFSET(name)	(bit_of(&subject, name) / 8)
#define LINE(name)	(OFFSET(name) / TP_CACHE_LINE)

static void conflict_is_resolved(void)
{
	REGROUP("derived");

	g_assert_cmpuint(LINE("read"), !=, LINE("written"));
	g_assert_cmpuint(subject.suggestion.order->before.conflicts, ==, 1);
	g_assert_cmpuint(subject.suggestion.order->after.conflicts, ==, 0);
	g_assert_cmpuint(subject.suggestion.order->before.lines_touched, ==, 1);
	g_assert_cmpuint(subject.suggestion.order->after.lines_touched, ==, 2);
	g_assert_true(tp_suggestion_gains(&subject.suggestion));
}

static void base_first_and_cold_last(void)
{
	REGROUP("derived");

	g_assert_cmpuint(OFFSET("base"), ==, 0);
	g_assert_cmpuint(OFFSET("cold"), >, OFFSET("written"));
}

static void flexible_array_stays_last(void)
{
	REGROUP("flexible");

	g_assert_cmpuint(OFFSET("tail"), >, MAX(OFFSET("cold"), OFFSET("written")));
	g_assert_nonnull(strstr(subject.suggestion.source, "char tail[];"));
}

static void implied_alignment_is_kept(void)
{
	REGROUP("over_aligned");

	g_assert_cmpuint(OFFSET("lonely") % 64, ==, 0);
	g_assert_cmpuint(OFFSET("sixteen") % 16, ==, 0);
}

static void bitfields_stay_in_their_groups(void)
{
	REGROUP("bitfields");

	g_assert_cmpuint(bit_of(&subject, "b"), ==, bit_of(&subject, "a") + 3);
	g_assert_cmpuint(bit_of(&subject, "c"), ==, bit_of(&subject, "shares_a_word") + 16);
	g_assert_cmpuint(bit_of(&subject, "e"), ==, bit_of(&subject, "d") + 32);
}

static void no_member_passes_a_mark(void)
{
	REGROUP("marked");

	g_assert_cmpuint(OFFSET("first"), <, OFFSET("begin"));
	g_assert_cmpuint(OFFSET("begin"), <=, MIN(OFFSET("written"), OFFSET("read")));
	g_assert_cmpuint(OFFSET("end"), >, MAX(OFFSET("written"), OFFSET("read")));
	g_assert_cmpuint(OFFSET("last"), >=, OFFSET("end"));
	g_assert_nonnull(strstr(subject.suggestion.source, "void (*read)(struct marked *)"));
}

static void used_together_is_packed_together(void)
{
	REGROUP("together");

	g_assert_true(LINE("a1") == LINE("a2") && LINE("a2") == LINE("a3"));
	g_assert_true(LINE("b1") == LINE("b2") && LINE("b2") == LINE("b3"));
	g_assert_cmpuint(subject.suggestion.order->after.lines_touched, ==, 2);
}

static void gaps_are_filled_but_not_with_locks(void)
{
	REGROUP("cramped");

	g_assert_cmpuint(LINE("cold1"), ==, LINE("read"));
	g_assert_cmpuint(LINE("lock"), !=, LINE("read"));
}

static void flexible_array_keeps_its_room(void)
{
	for (int regroup = 0; regroup < 2; regroup++) {
		ADVISE("shelf", .regroup = regroup);

		g_assert_cmpuint(LINE("read"), !=, LINE("written"));
		g_assert_cmpuint(OFFSET("room"), ==, OFFSET("list") + sizeof(long));
	}
}

static void alignment_without_a_hole_is_kept(void)
{
	for (int regroup = 0; regroup < 2; regroup++) {
		ADVISE("token", .regroup = regroup);

		g_assert_cmpuint(LINE("read"), !=, LINE("written"));
		g_assert_cmpuint(OFFSET("key") % 8, ==, 0);
	}
}

static void cacheline_group_keeps_its_members(void)
{
	for (int regroup = 0; regroup < 2; regroup++) {
		ADVISE("meter", .regroup = regroup);
		u32 begin = OFFSET(TP_GROUP_MARK "begin__traffic");

		g_assert_cmpuint(LINE("read"), !=, LINE("written"));
		g_assert_cmpuint(MIN(OFFSET("in"), OFFSET("written")), ==, begin);
		g_assert_cmpuint(MAX(OFFSET("in"), OFFSET("written")), ==, begin + 8);
		g_assert_cmpuint(OFFSET(TP_GROUP_MARK "end__traffic"), ==, begin + 16);
	}
}

static void inline_enum_is_defined_once(void)
{
	REGROUP("window");
	const char *first = strstr(subject.suggestion.source, "LOW = 0");

	g_assert_nonnull(first);
	g_assert_null(strstr(first + 1, "LOW"));
}

static void one_move_fills_a_hole(void)
{
	ADVISE("holey");

	g_assert_cmpuint(subject.suggestion.moves->len, ==, 1);
	g_assert_cmpuint(LINE("written"), ==, 1);
	g_assert_cmpuint(OFFSET("after_hole"), ==, 72);
	g_assert_cmpuint(subject.suggestion.order->after.size, ==, 88);
	g_assert_cmpfloat(tp_predicted_gain(&subject.suggestion), ==, 1);
}

static void unsampled_reader_gets_no_conflict(void)
{
	u32 blind;

	{
		ADVISE("crowded");

		blind = LINE("written") == LINE("rare");
	}
	ADVISE("crowded", .records = "touch r read 64 struct crowded\n");

	g_assert_true(blind);
	g_assert_cmpuint(LINE("written"), !=, LINE("read"));
	g_assert_cmpuint(LINE("written"), !=, LINE("rare"));
}

/* The only room is beside @stray, which has one sample, in a function that hardly runs. */
static void stray_sample_forbids_no_move(void)
{
	ADVISE("visited", .records = "member 90 1 80 8 stray\ncount 90 0 1 1 0 1\n"
				     "site 90 0 s+0x0 write prototype proven - 1 1\n"
				     "touch s write 80 struct visited\n");

	g_assert_cmpuint(subject.suggestion.moves->len, ==, 1);
	g_assert_cmpuint(LINE("written"), ==, LINE("stray"));
	g_assert_true(notes(&subject, "written comes to share a line with stray"));
}

/* It is sampled no more often, but its function is as busy as the others. */
static void busy_function_forbids_a_move(void)
{
	ADVISE("visited", .records = "member 90 1 80 8 stray\ncount 90 0 1 1 0 1\n"
				     "site 90 0 s+0x0 write prototype proven - 1 1\n"
				     "reason 91 stack\ncount 91 0 50 50 0 0\n"
				     "site 91 0 s+0x8 none - - - 50 50\n");

	g_assert_cmpuint(LINE("written"), !=, LINE("stray"));
}

/* The writer's own function would take the line to read @stray, and again to write. */
static void writer_does_not_join_what_it_reads(void)
{
	ADVISE("visited", .records = "member 90 1 80 8 stray\ncount 90 0 50 50 50 0\n"
				     "site 90 0 w+0x8 read prototype proven - 50 50\n");

	g_assert_cmpuint(LINE("written"), !=, LINE("stray"));
}

static void regrouping_does_not_grow_for_nothing(void)
{
	ADVISE("frame", .regroup = true, .no_conflict = true);

	g_assert_cmpuint(subject.suggestion.order->after.size, ==, 16);
}

static void does_not_outgrow_its_slab(void)
{
	ADVISE("full");

	g_assert_false(tp_suggestion_gains(&subject.suggestion));
	g_assert_cmpuint(subject.suggestion.order->after.size, ==, 64);
	g_assert_true(notes(&subject, "written still shares a line with read"));
}

static void nothing_to_gain_changes_nothing(void)
{
	ADVISE("holey", .no_conflict = true);

	g_assert_false(tp_suggestion_gains(&subject.suggestion));
	g_assert_true(notes(&subject, "nothing to gain"));
	g_assert_null(strstr(subject.suggestion.source, "was"));
}

static void dictated_layouts_stay(void)
{
	static const char *const cases[][2] = {
		{ "packed", "packed" }, { "descriptor", "byte order" }, { "exported", "user space" },
	};

	for (size_t i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
		ADVISE(cases[i / 2][0], .regroup = i % 2);

		g_assert_true(notes(&subject, cases[i / 2][1]));
		g_assert_null(strstr(subject.suggestion.source, "was"));
	}
}

static void too_few_samples(void)
{
	ADVISE("derived", 10);

	g_assert_nonnull(strstr(subject.suggestion.refusal, "too few samples"));
}

static void only_structs(void)
{
	REGROUP("not_a_struct");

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
	ADD_TEST(no_member_passes_a_mark);
	ADD_TEST(used_together_is_packed_together);
	ADD_TEST(gaps_are_filled_but_not_with_locks);
	ADD_TEST(flexible_array_keeps_its_room);
	ADD_TEST(alignment_without_a_hole_is_kept);
	ADD_TEST(cacheline_group_keeps_its_members);
	ADD_TEST(inline_enum_is_defined_once);
	ADD_TEST(one_move_fills_a_hole);
	ADD_TEST(unsampled_reader_gets_no_conflict);
	ADD_TEST(stray_sample_forbids_no_move);
	ADD_TEST(busy_function_forbids_a_move);
	ADD_TEST(writer_does_not_join_what_it_reads);
	ADD_TEST(regrouping_does_not_grow_for_nothing);
	ADD_TEST(does_not_outgrow_its_slab);
	ADD_TEST(nothing_to_gain_changes_nothing);
	ADD_TEST(dictated_layouts_stay);
	ADD_TEST(too_few_samples);
	ADD_TEST(only_structs);
	return g_test_run();
}
