// SPDX-License-Identifier: GPL-2.0
/* The other half of the case show() in mini-kernel.c. */
#include "cases.h"

struct right {
	long never;
	long mine;
};

CASE void show(struct right *right)
{
	right->mine = 1;
}

CASE void show_right(struct right *right)
{
	show(right);
}

CASE long peek(struct right *right)
{
	return right->mine;
}
