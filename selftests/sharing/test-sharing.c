// SPDX-License-Identifier: GPL-2.0
/*
 * Finding contention in simulated recordings.  They are as sparse as a real
 * system call loop under a timer, and each is tried with many seeds.
 */
#include <string.h>

#include "analysis/sharing.h"
#include "profile/file.h"

#define SEEDS		25
#define TICKS		22000
#define PERIOD_US	2000
/* The share of a CPU's samples that one member of the line gets. */
#define SPARSE		0.002
#define DENSE		0.2
/* And the share that goes to other lines, which are only read. */
#define BACKGROUND	0.04

enum { COUNT = 1, MODE, OP, LOCK, LOCK_AND_COUNT, SLOTS, UNTYPED, OUTER_COUNT };

static const char head[] =
	"unit 0 vmlinux - loaded\n"
	"type 1 0 0 128 struct thing\n"
	"member 1 1 0 4 count\nmember 2 1 8 4 mode\nmember 3 1 64 8 op\nmember 4 1 4 4 lock\n"
	"member 5 1 0 8 lock_and_count\nmember 6 1 16 16 slots\nreason 7 computed\n"
	"type 2 0 0 256 struct outer\nmember 8 2 0 4 thing.count\n";

/* The sample that one CPU takes at one tick; a scenario fills it in or not. */
struct moment {
	GRand *random;
	GString *text;
	u32 cpu;
	u32 tick;
	u32 task;
	u64 time;
	u64 pair;
	const char *function;
	const char *attributes;
	bool asleep;
	double dice;
};

typedef void scenario(struct moment *now);

static void sample(struct moment *now, double share, int member, u32 offset, const char *access)
{
	bool hit = now->dice >= 0 && now->dice < share;

	now->dice -= share;
	if (hit)
		g_string_append_printf(now->text,
				       "line %llu %u %u %u %u %u %llu %u 10 %d %s %s+0x1%s\n",
				       now->pair, offset, member == LOCK_AND_COUNT ? 8 : 4,
				       now->cpu, now->cpu, now->task, now->time, now->tick, member,
				       access, now->function, now->attributes);
}

/* Profiles say how many of all samples were in the allocator; @counts may be empty, though. */
#define COUNTS(allocator)	"count 7 0 44000 440000 0 0\n"				\
				"site 7 0 kfree+0x1 write - - - " #allocator " 10\n"
#define RESTING			COUNTS(1)
#define BUSY			COUNTS(400)

/**
 * struct test_case - a recording, and what must be found in it
 * @name: for the test's path
 * @step: what each CPU samples
 * @expected: as describe() puts it
 * @event: cpu-clock if NULL
 * @line_size: 64 if 0
 * @counts: more records; if NULL, it is tried with none and with RESTING
 * @cpus: 2 if 0
 * @ticks: on each of them; TICKS if 0
 */
struct test_case {
	const char *name;
	scenario *step;
	const char *expected;
	const char *event;
	u32 line_size;
	const char *counts;
	u32 cpus;
	u32 ticks;
};

static void simulate(struct tp_profile *profile, const struct test_case *test, u32 seed)
{
	const char *counts = test->counts ?: seed % 2 ? RESTING : "";
	u32 cpus = test->cpus ?: 2;
	g_autoptr(GRand) random = g_rand_new_with_seed(seed);
	g_autoptr(GString) text = g_string_new(NULL);
	g_autoptr(GError) error = NULL;

	g_string_printf(text, "typeprof-profile 1\nstatus event %s\n%s%s",
			test->event ?: "cpu-clock", head, counts);
	for (u32 i = 0; i < cpus * (test->ticks ?: TICKS); i++) {
		struct moment now = {
			.random = random, .text = text, .cpu = i % cpus, .tick = i / cpus,
			.task = 1 + i % cpus, .time = (u64)i * PERIOD_US / cpus, .pair = 1,
			.function = "f", .attributes = "", .dice = g_rand_double(random),
		};

		test->step(&now);
		now.pair = g_rand_int_range(random, 2, 20);
		now.attributes = "";
		if (!now.asleep)
			sample(&now, BACKGROUND, MODE, 8, "read");
	}
	g_string_append(text, "end\n");
	tp_read_text(profile, text, NULL, &error);
	g_assert_no_error(error);
}

static int by_text(const void *a, const void *b)
{
	return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The conflicts as "KIND WRITER OTHER", sorted and joined by commas. */
static char *describe(struct tp_profile *profile, u32 line_size)
{
	g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GPtrArray) lines = NULL;
	const struct tp_conflict *conflict;
	const struct tp_contended_line *line;

	tp_profile_finish(profile, TP_SORT_WEIGHT);
	lines = tp_find_contended(profile, line_size);
	tp_for_each(line, lines)
		tp_for_each(conflict, line->conflicts)
			g_ptr_array_add(texts, g_strjoin(conflict->neighbours ? "|" : " ",
							 tp_sharing_kind_names[conflict->kind],
							 conflict->writer.member->name,
							 conflict->other.member->name, NULL));
	g_ptr_array_sort(texts, by_text);
	g_ptr_array_add(texts, NULL);
	tp_profile_free(profile);
	return g_strjoinv(", ", (char **)texts->pdata);
}

static void use_object(struct moment *now, double share)
{
	sample(now, share, COUNT, 0, "atomic");
	sample(now, share, MODE, 8, "read");
}

static void shared(struct moment *now)
{
	use_object(now, SPARSE);
}

static void producer_and_consumer(struct moment *now)
{
	if (now->cpu)
		sample(now, DENSE, MODE, 8, "read");
	else
		sample(now, 2 * SPARSE, COUNT, 0, "write");
}

/* The reader's few samples all fall between the same two of the writers'. */
static void read_rarely(struct moment *now, u32 times)
{
	if (now->tick % 100 == 0)
		sample(now, 1, COUNT, 0, "atomic");
	else if (now->cpu && now->tick / 100 == 50 && now->tick % 10 == 5)
		sample(now, now->tick % 100 / 10 < times, MODE, 8, "read");
}

static void rare_reader(struct moment *now)
{
	read_rarely(now, 8);
}

static void too_rare_reader(struct moment *now)
{
	read_rarely(now, 7);
}

/* One CPU writes three members, and count is the one that takes the line so many times. */
static void take_line(struct moment *now, u32 times)
{
	u32 round = now->tick / 100;

	if (now->tick % 100 != 50 * now->cpu)
		return;
	if (now->cpu)
		sample(now, 1, MODE, 8, "read");
	else if (round % 20 == 10 && round / 20 < times)
		sample(now, 1, COUNT, 0, "write");
	else
		sample(now, 1, round % 2 ? LOCK : SLOTS, round % 2 ? 4 : 16, "write");
}

static void third_writer(struct moment *now)
{
	take_line(now, 5);
}

static void too_rare_third_writer(struct moment *now)
{
	take_line(now, 4);
}

static void lock_with_count(struct moment *now)
{
	sample(now, 3 * SPARSE, LOCK_AND_COUNT, 0, "atomic");
	sample(now, SPARSE, LOCK, 4, "atomic");
	sample(now, SPARSE, COUNT, 0, "read");
}

/* Some code knows the object as part of a larger one. */
static void two_names(struct moment *now)
{
	sample(now, 2 * SPARSE, OUTER_COUNT, 0, "atomic");
	sample(now, SPARSE, COUNT, 0, "atomic");
	sample(now, 3 * SPARSE, MODE, 8, "read");
}

static void own_slots(struct moment *now)
{
	sample(now, 2 * SPARSE, SLOTS, 16 + 4 * now->cpu, "write");
}

static void neighbours(struct moment *now)
{
	if (now->cpu)
		sample(now, 2 * SPARSE, MODE, 40, "read");
	else
		sample(now, 2 * SPARSE, COUNT, 0, "write");
}

static void adjacent_lines(struct moment *now)
{
	if (now->cpu)
		sample(now, 2 * SPARSE, OP, 64, "read");
	else
		sample(now, 2 * SPARSE, COUNT, 0, "write");
}

/* The timer fires again at once, so that most samples come in threes. */
static void stuttering(struct moment *now)
{
	static double held[2];

	if (now->tick % 3 == 0)
		held[now->cpu] = now->dice;
	now->dice = held[now->cpu];
	use_object(now, 2 * SPARSE);
}

static void many_short_tasks(struct moment *now)
{
	now->task = 2 * now->tick + now->cpu + 1;
	shared(now);
}

static void late_rival(struct moment *now)
{
	if (!now->cpu || now->tick > TICKS - TICKS / 50)
		use_object(now, DENSE / 4);
}

/* The host runs one virtual CPU at a time, for 50 ticks. */
static void stolen_time(struct moment *now)
{
	now->time = (now->tick / 50 * 100 + now->cpu * 50 + now->tick % 50) * PERIOD_US;
	use_object(now, DENSE / 4);
}

static void only_loads_sampled(struct moment *now)
{
	now->attributes = " level=hitm";
	sample(now, 2 * SPARSE, MODE, 8, "read");
}

static void read_only(struct moment *now)
{
	sample(now, DENSE, MODE, 8, "read");
	sample(now, DENSE, COUNT, 0, "read");
}

static void written_then_published(struct moment *now)
{
	if (now->tick > TICKS / 10)
		sample(now, 4 * SPARSE, MODE, 8, "read");
	else if (!now->cpu)
		sample(now, 20 * SPARSE, COUNT, 0, "write");
}

static void one_each(struct moment *now)
{
	now->pair = 100 + now->cpu;
	use_object(now, DENSE / 4);
}

static void migrating(struct moment *now)
{
	now->task = 1 + (now->cpu + now->tick / 3) % 2;
	now->pair = 100 + now->task;
	use_object(now, 2 * SPARSE);
}

/* The thread whose turn it is not sleeps. */
static void sparse_turns(struct moment *now)
{
	now->asleep = now->tick / 500 % 2 != now->cpu;
	if (!now->asleep)
		use_object(now, SPARSE);
}

/* It does other work. */
static void dense_turns(struct moment *now)
{
	if (now->tick / 25 % 2 == now->cpu)
		use_object(now, DENSE);
}

static void lopsided_turns(struct moment *now)
{
	if (now->tick / 200 % 2 == now->cpu)
		use_object(now, now->cpu ? SPARSE : DENSE / 4);
}

static void short_lived(struct moment *now)
{
	use_object(now, 2 * SPARSE);
	now->function = "kmem_cache_free";
	sample(now, SPARSE, UNTYPED, 48, "write");
}

/* A read that is too narrow for a link is of the allocator's own data, which lives on. */
static void allocator_books(struct moment *now)
{
	use_object(now, 2 * SPARSE);
	now->function = "kfree";
	sample(now, SPARSE, UNTYPED, 8, "read");
}

/* The slab cache gives the allocator's free pointer the name of the member at its offset. */
static void short_lived_named(struct moment *now)
{
	use_object(now, 2 * SPARSE);
	now->function = "kmem_cache_free";
	sample(now, SPARSE, SLOTS, 16, "write");
}

static void many_recycled(struct moment *now)
{
	now->pair = g_rand_int_range(now->random, 100, 1100);
	use_object(now, 0.05);
}

/* Each has a dozen samples or so, from both CPUs together. */
static void many_shared(struct moment *now)
{
	now->pair = g_rand_int_range(now->random, 100, 500);
	use_object(now, 0.05);
}

/* Each stays with a thread for a while, as the requests of a server do. */
static void many_in_turns(struct moment *now)
{
	u32 turn = now->tick / 20;

	now->pair = 100 + 2 * (turn * 7919 % 97) + (now->cpu + turn / 97) % 2;
	use_object(now, 0.05);
}

/* One thread writes each object before the other reads it, and both read it from then on. */
static void many_published(struct moment *now)
{
	now->pair = g_rand_int_range(now->random, 100, 500);
	if (now->tick > TICKS / 10)
		sample(now, 0.1, MODE, 8, "read");
	else if (!now->cpu)
		sample(now, 0.5, COUNT, 0, "write");
}

/* Each object's neighbour in the pair of lines is another CPU's. */
static void many_side_by_side(struct moment *now)
{
	now->pair = g_rand_int_range(now->random, 100, 500);
	sample(now, 0.05, COUNT, 64 * now->cpu, "atomic");
	sample(now, 0.05, MODE, 64 * now->cpu + 8, "read");
}

/* The lines of the turns have other members written than the shared one has. */
static void one_shared_among_many(struct moment *now)
{
	use_object(now, 4 * SPARSE);
	now->pair = 100 + 2 * (now->tick / 20 * 7919 % 97) + (now->cpu + now->tick / 20 / 97) % 2;
	sample(now, 0.05, LOCK, 4, "atomic");
	sample(now, 0.05, MODE, 8, "read");
}

/* Both threads write both members, so both miss wherever they are. */
static void both_written(struct moment *now)
{
	bool count = now->tick / 1000 % 2;

	sample(now, now->tick % 1000 == 100 * now->cpu, count ? COUNT : MODE, count ? 0 : 8, "atomic");
}

static void one_hitm(struct moment *now)
{
	now->attributes = " level=hitm";
	sample(now, now->tick == 900 && now->cpu, MODE, 8, "read");
}

static void one_hitm_and_its_writer(struct moment *now)
{
	sample(now, now->tick == 100 && !now->cpu, COUNT, 0, "write");
	one_hitm(now);
}

static void hitm_of_written_bytes(struct moment *now)
{
	sample(now, now->tick == 200 && !now->cpu, MODE, 8, "write");
	one_hitm_and_its_writer(now);
}

static void hitm_after_moving(struct moment *now)
{
	now->task = 1;
	one_hitm_and_its_writer(now);
}

/* A watchpoint on something that each CPU's timer interrupt uses over and over. */
static void burst_every(struct moment *now, u64 period_us)
{
	u32 place = now->tick % 20;

	now->time = now->tick / 20 * period_us + now->cpu * period_us / 2 + place;
	now->asleep = true;
	sample(now, 1, COUNT, 0, !now->cpu && !place ? "write" : "read");
}

static void bursts(struct moment *now)
{
	burst_every(now, 4000);
}

static void slow_bursts(struct moment *now)
{
	burst_every(now, G_USEC_PER_SEC);
}

static void copied_over(struct moment *now)
{
	sample(now, 2 * SPARSE, MODE, 8, "read");
	now->attributes = " bulk=1";
	sample(now, 2 * SPARSE, COUNT, 0, "write");
}

/* Each thread fills messages that the other reads.  Stores are quick, so few of them are sampled. */
static void messages(struct moment *now, double cleared)
{
	now->pair = g_rand_int_range(now->random, 100, 160);
	sample(now, 0.02, COUNT, 0, "write");
	sample(now, 0.02, MODE, 8, "write");
	sample(now, 0.1, MODE, 8, "read");
	now->attributes = " bulk=1";
	sample(now, cleared, SLOTS, 16, "write");
}

static void lasting_messages(struct moment *now)
{
	messages(now, 0);
}

static void rebuilt_messages(struct moment *now)
{
	messages(now, 0.001);
}

#define BOTH	"false count mode, true count count"

static const struct test_case cases[] = {
	{ "/found/shared", shared, BOTH },
	{ "/found/by-a-counter", shared, BOTH, "cycles" },
	{ "/found/rare-writer", producer_and_consumer, "false count mode" },
	{ "/found/rare-reader", rare_reader, BOTH },
	{ "/found/too-rare-reader", too_rare_reader, "true count count" },
	{ "/found/third-writer", third_writer, "false count mode, false lock mode, false slots mode" },
	{ "/found/too-rare-third-writer", too_rare_third_writer, "false lock mode, false slots mode" },
	{ "/found/lock-with-count", lock_with_count, "true lock_and_count lock_and_count" },
	{ "/found/two-names", two_names, BOTH },
	{ "/found/elements", own_slots, "false slots slots" },
	{ "/found/neighbours", neighbours, "false|count|mode" },
	{ "/found/pair", adjacent_lines, "false count op", NULL, 128 },
	{ "/found/many-short-tasks", many_short_tasks, BOTH },
	{ "/found/stuttering", stuttering, BOTH },
	{ "/found/late-rival", late_rival, BOTH },
	{ "/found/stolen-time", stolen_time, BOTH },
	{ "/found/unsampled-writer", only_loads_sampled, "unknown mode mode", "mem-loads" },
	{ "/found/many-objects", many_shared, BOTH, .counts = RESTING },
	/* A quarter of a second, in which the line gets two samples of each kind on a CPU. */
	{ "/found/256-cpus", shared, BOTH, .counts = BUSY, .cpus = 256, .ticks = 1024 },
	{ "/found/one-among-many", one_shared_among_many, BOTH },
	{ "/found/both-written", both_written, "true count count, true mode mode" },
	{ "/found/lasting-messages", lasting_messages,
	  "false count mode, false mode count, true count count, true mode mode" },
	{ "/found/rebuilt-messages", rebuilt_messages, "true count count, true mode mode" },
	{ "/found/allocator-books", allocator_books, BOTH },
	{ "/found/one-hitm", one_hitm, "unknown mode mode", "mem-loads" },
	{ "/found/one-hitm-and-its-writer", one_hitm_and_its_writer, "false count mode", "load-store" },
	{ "/found/hitm-of-written-bytes", hitm_of_written_bytes, "true mode mode", "load-store" },
	{ "/found/watched", bursts, "true count count", "watch:thing/8", .ticks = 2000 },
	{ "/innocent/watched-turns", slow_bursts, "", "watch:thing/8", .ticks = 2000 },
	{ "/innocent/hitm-after-moving", hitm_after_moving, "", "load-store" },
	{ "/innocent/copied-over", copied_over, "" },
	{ "/innocent/many-in-turns", many_in_turns, "" },
	{ "/innocent/many-published", many_published, "" },
	{ "/innocent/many-side-by-side", many_side_by_side, "" },
	{ "/innocent/256-cpus", one_each, "", .cpus = 256, .ticks = 100 },
	{ "/innocent/adjacent-lines", adjacent_lines, "" },
	{ "/innocent/read-only", read_only, "" },
	{ "/innocent/written-then-published", written_then_published, "" },
	{ "/innocent/one-each", one_each, "" },
	{ "/innocent/migrating", migrating, "" },
	{ "/innocent/sparse-turns", sparse_turns, "" },
	{ "/innocent/dense-turns", dense_turns, "" },
	{ "/innocent/lopsided-turns", lopsided_turns, "" },
	{ "/innocent/short-lived", short_lived, "" },
	{ "/innocent/short-lived-named", short_lived_named, "", .counts =
	  "count 6 0 90 900 0 90\nsite 6 0 kmem_cache_free+0x1 write slab inferred - 90 900 owner=slab\n" },
	{ "/innocent/many-recycled", many_recycled, "", .counts = "" },
	{ "/innocent/many-recycled-by-a-busy-allocator", many_recycled, "", .counts = BUSY },
};

static void run_case(const void *data)
{
	const struct test_case *test = data;
	u32 seeds = (g_test_thorough() ? 20 : 1) * (test->cpus ? 2 : SEEDS);

	for (u32 seed = 0; seed < seeds; seed++) {
		struct tp_profile *profile = tp_profile_new();
		g_autofree char *found = NULL;

		simulate(profile, test, seed);
		found = describe(profile, test->line_size ?: 64);
		if (strcmp(found, test->expected)) {
			g_test_message("seed %u: found \"%s\"", seed, found);
			g_test_fail();
		}
	}
}

static void only_cpu_0(struct moment *now)
{
	if (!now->cpu)
		use_object(now, DENSE / 4);
}

static void only_cpu_1(struct moment *now)
{
	if (now->cpu)
		use_object(now, DENSE / 4);
}

static void recordings_stay_apart(void)
{
	struct tp_profile *profile = tp_profile_new();
	g_autofree char *found = NULL;

	simulate(profile, &(struct test_case) { .step = only_cpu_0 }, 1);
	simulate(profile, &(struct test_case) { .step = only_cpu_1 }, 2);
	found = describe(profile, 64);
	g_assert_cmpstr(found, ==, "");
}

static void recordings_add_up(void)
{
	struct tp_profile *profile = tp_profile_new();
	g_autoptr(GPtrArray) lines = NULL;
	const struct tp_contended_line *line;

	simulate(profile, &(struct test_case) { .step = shared }, 1);
	simulate(profile, &(struct test_case) { .step = shared }, 2);
	tp_profile_finish(profile, TP_SORT_WEIGHT);
	lines = tp_find_contended(profile, 64);
	g_assert_cmpuint(lines->len, ==, 1);
	line = lines->pdata[0];
	g_assert_cmpuint(line->instances, ==, 2);
	g_assert_cmpuint(line->all.nodes->len, ==, 2);
	tp_profile_free(profile);
}

int main(int argc, char **argv)
{
	g_test_init(&argc, &argv, NULL);
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		g_test_add_data_func(cases[i].name, &cases[i], run_case);
	g_test_add_func("/merged/stay-apart", recordings_stay_apart);
	g_test_add_func("/merged/add-up", recordings_add_up);
	return g_test_run();
}
