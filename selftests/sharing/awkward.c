// SPDX-License-Identifier: GPL-2.0
/* Structs that are hard to reorder.  They are only compiled, for their BTF. */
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
	long cold3, cold4, cold5, cold6, cold7, cold8;
};

struct together {
	long a1, filler1[8], b1, filler2[8], a2[3], filler3[8], b2[3], filler4[8], a3[4], b3[4];
};

union not_a_struct {
	long written;
	int read;
};
