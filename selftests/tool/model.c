// SPDX-License-Identifier: GPL-2.0
/* The types and the code of the profiles that the tests make up. */

typedef struct {
	int counter;
} count_t;

struct lock {
	union {
		count_t value;
		struct {
			char locked;
			char pending;
		};
	};
};

struct base {
	long id;
	struct lock lock;
	int state;
};

struct derived {
	struct base base;
	long extra;
};

struct holder {
	long before[3];
	struct base inner;
};

struct object {
#ifndef REORDERED
	long refs;
#endif
	char mode;
	const struct object *next;
	unsigned int ready:1;
	unsigned int kind:3;
	int (*handler)(struct object *object, ...);
	char name[40];
	struct {
		short a, b;
	} pairs[4];
#ifdef REORDERED
	long added;
	long refs;
#else
	long removed;
#endif
	int tail[];
};

struct big {
	long a0, a1, a2, a3, a4, a5, a6, a7, a8, a9;
	long b0, b1, b2, b3, b4, b5, b6, b7, b8, b9;
	long c0, c1, c2, c3, c4, c5, c6, c7, c8, c9;
	long d0, d1, d2, d3, d4, d5, d6, d7, d8, d9;
	long e0, e1, e2, e3, e4, e5, e6, e7, e8, e9;
	long f0, f1, f2, f3, f4, f5, f6, f7, f8, f9;
	long g0, g1, g2, g3, g4, g5, g6, g7, g8, g9;
	long h0, h1, h2, h3, h4, h5, h6, h7, h8, h9;
	long a_member_whose_name_is_far_too_long_for_the_column_that_it_has_to_fit_in_at_all;
};

struct derived derived;
struct holder holder;
struct big big;

char get_mode(struct object *object)
{
	return object->mode;
}

static inline void increment(long *value)
{
	++*value;
}

void get_object(struct object *object)
{
	increment(&object->refs);
}

static inline void count_up(count_t *count)
{
	count->counter++;
}

static inline void lock_base(struct base *base)
{
	count_up(&base->lock.value);
}

void lock_derived(struct derived *outer)
{
	lock_base(&outer->base);
}

static volatile long ticks;

static __attribute__((noipa)) void add_to(long *value)
{
	++*value;
}

unsigned long tick_and_get(struct object *object)
{
	ticks++;
	add_to(&object->refs);
	return 0xffff888012345678;
}
