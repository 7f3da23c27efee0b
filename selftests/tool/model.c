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

#define TEN(p)	p##0, p##1, p##2, p##3, p##4, p##5, p##6, p##7, p##8, p##9

struct big {
	long TEN(a), TEN(b), TEN(c), TEN(d), TEN(e), TEN(f), TEN(g), TEN(h);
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
