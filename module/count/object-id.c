// SPDX-License-Identifier: GPL-2.0
#include <linux/random.h>
#include <linux/siphash.h>
#include <linux/sizes.h>

#include "count/detail.h"
#include "count/object-id.h"

/* All bits above two halves are set in any kernel address. */
#define HALF_BITS	28
#define HALF_MASK	GENMASK_ULL(HALF_BITS - 1, 0)
#define KERNEL_BITS	GENMASK_ULL(63, 2 * HALF_BITS)
#define NR_ROUNDS	10

/* A stale id deciphers to a random address, which is this close to no sample. */
#define MAX_OBJECT_SIZE	SZ_64K

static siphash_key_t key;

void tp_object_ids_reset(void)
{
	get_random_bytes(&key, sizeof(key));
}

/* A Feistel network, which is its own inverse with the rounds in reverse. */
static u64 permute(u64 value, bool backwards)
{
	u32 left = value >> HALF_BITS & HALF_MASK, right = value & HALF_MASK, round;

	for (round = 0; round < NR_ROUNDS; round++) {
		left ^= siphash_2u32(backwards ? NR_ROUNDS - 1 - round : round, right, &key) &
			HALF_MASK;
		swap(left, right);
	}
	return (u64)right << HALF_BITS | left;
}

u64 tp_object_id(unsigned long address)
{
	return permute(address, false);
}

struct search {
	unsigned long address;
	bool found;
};

static bool look_for_sample(void *context, const struct tp_detail *detail, u64 samples, u64 weight)
{
	struct search *search = context;

	search->found = detail->object.address - search->address < MAX_OBJECT_SIZE;
	return !search->found;
}

unsigned long tp_object_address(u64 id)
{
	struct search search = { KERNEL_BITS | permute(id, true) };

	if (!(id & KERNEL_BITS))
		tp_details_visit(TP_DETAIL_OBJECT, look_for_sample, &search);
	return search.found ? search.address : 0;
}
