// SPDX-License-Identifier: GPL-2.0
/*
 * Structs that are hard to reorder.  They are only compiled, for their BTF.
 * Most are an odd number of words, so that no member can hide a greater alignment.
 */
#include <stdint.h>

#define ATTRIBUTE(name)		__attribute__((name))
#define __aligned(bytes)	ATTRIBUTE(aligned(bytes))
#define __packed		ATTRIBUTE(packed)

struct base {
	int kind;
};

struct derived {
	struct base base;
	long cold[4];
	long written;
	long read;
};

struct flexible {
	long cold;
	long written;
	int read;
	char tail[];
};

struct over_aligned {
	char cold;
	long written;
	long read;
	int lonely __aligned(64);
	short sixteen __aligned(16);
};

struct bitfields {
	unsigned int a:3, b:7;
	long written;
	short shares_a_word;
	unsigned int c:4;
	long read;
	unsigned int d:1;
	unsigned int :0;
	unsigned int e:1;
	union {
		long either;
		char or[3];
	};
};

struct packed {
	char tag;
	uint64_t written;
	uint16_t read:13, more:9;
	uint32_t cold;
} __packed;

struct marked {
	char first;
	char begin[0];
	long written;
	void (*read)(struct marked *self);
	enum { ONE, TWO } inline_enum;
	char end[0];
	char last;
};

struct tiny_lock {
	int locked;
};

struct cramped {
	long written;
	struct tiny_lock lock;
	int read;
	int cold1, cold2;
	long cold[7];
	long cold3, cold4, cold5, cold6, cold7, cold8, cold9;
};

struct together {
	long a1, filler1[8], b1, filler2[8], a2[3], filler3[8], b2[3], filler4[8], a3[4], b3[4], filler5;
};

struct items {
	long count;
	void *item[];
};

/* @room holds the items of @list. */
struct shelf {
	long read;
	struct items list;
	void *room[4];
	long written;
	long cold[8];
};

/* BTF shows no hole before @key. */
struct token {
	long written;
	uint8_t key[16] __aligned(8);
	uint8_t read;
	long cold[9];
};

struct meter {
	long cold[3];
	uint8_t __cacheline_group_begin__traffic[0];
	long in, written;
	uint8_t __cacheline_group_end__traffic[0];
	long read;
	long cold1, cold2, cold3, cold4;
};

struct window {
	long written;
	enum { LOW, HIGH } read, to;
};

struct frame {
	long written;
	union { uint8_t bytes[5]; uint32_t word; } __packed tag;
	uint8_t read;
};

struct cell {
	long written;
	union { uint8_t bytes[5]; uint32_t word; } __aligned(32) slot;
	uint8_t read;
};

struct total {
	long written;
	struct { long n; __int128 sum; } __packed all;
	uint8_t read;
};

struct parent {
	long id;
	int refs;
};

/* With -fms-extensions, this has @id and @refs. */
struct child {
	long written;
	struct parent;
	uint8_t read;
};

struct holey {
	long read;
	int cold1;
	int written;
	long cold[6];
	int before_hole;
	long after_hole[2];
};

/* Its second line has room only beside @rare, and its third beside nothing. */
struct crowded {
	long written, read, cold1[6];
	long rare, cold2[7];
	long cold3, cold4[6];
};

/* @a1 is read too, so the one move that helps is that of @written. */
struct visited {
	long written, read, a1, cold1[5];
	long cold2[2], stray;
};

/* Only a second line would part them. */
struct full {
	long written, read, cold[6];
};

typedef uint32_t __le32;
typedef uint64_t __u64;

struct descriptor {
	__le32 written, read, cold[16], last;
};

struct exported {
	__u64 written, read, cold[8], last;
};

union not_a_struct {
	long written;
	int read;
};
