// SPDX-License-Identifier: GPL-2.0
#include <linux/jhash.h>
#include <linux/kernel.h>
#include <linux/sizes.h>
#include <linux/string.h>

#include "attribute/intern.h"
#include "live/memory.h"

/* The first chunk suffices for most profiles, so that memory use stays flat. */
#define FIRST_CHUNK_PER_SITE	64
#define CHUNK_SIZE		(SZ_64K - SZ_256)

struct copy {
	struct copy *next;
	u32 id;
	u32 size;
	u8 data[];
};

struct chunk {
	struct chunk *older;
	size_t size;
	size_t used;
	u8 data[];
};

static struct copy **buckets;
static u32 nr_buckets;
static struct chunk *newest;
static u32 nr_copies;
static bool failed;

static bool add_chunk(size_t size)
{
	struct chunk *chunk = tp_alloc(struct_size(chunk, data, size));

	if (!chunk)
		return false;
	chunk->older = newest;
	chunk->size = size;
	newest = chunk;
	return true;
}

static struct copy *new_copy(size_t size)
{
	size_t room = ALIGN(sizeof(struct copy) + size, sizeof(void *));
	struct copy *copy;

	if (newest->size - newest->used < room && !add_chunk(max_t(size_t, room, CHUNK_SIZE)))
		return NULL;

	copy = (struct copy *)(newest->data + newest->used);
	newest->used += room;
	copy->id = nr_copies++;
	copy->size = size;
	return copy;
}

const void *tp_intern(const void *data, size_t size)
{
	struct copy **bucket = &buckets[reciprocal_scale(jhash(data, size, 0), nr_buckets)];
	struct copy *copy;

	for (copy = *bucket; copy; copy = copy->next)
		if (copy->size == size && !memcmp(copy->data, data, size))
			return copy->data;

	copy = new_copy(size);
	if (!copy) {
		failed = true;
		return NULL;
	}
	memcpy(copy->data, data, size);
	copy->next = *bucket;
	*bucket = copy;
	return copy->data;
}

const char *tp_intern_string(const char *string)
{
	return string && *string ? tp_intern(string, strlen(string) + 1) : NULL;
}

bool tp_intern_failed(void)
{
	bool result = failed;

	failed = false;
	return result;
}

u32 tp_intern_id(const void *data)
{
	const struct copy *copy = data - offsetof(struct copy, data);

	return copy->id;
}

u32 tp_intern_count(void)
{
	return nr_copies;
}

void tp_intern_reset(void)
{
	while (newest->older) {
		struct chunk *chunk = newest;

		newest = chunk->older;
		tp_free(chunk);
	}
	newest->used = 0;
	nr_copies = 0;
	failed = false;
	memset(buckets, 0, nr_buckets * sizeof(*buckets));
}

size_t tp_intern_bytes_per_site(void)
{
	return sizeof(*buckets) + FIRST_CHUNK_PER_SITE;
}

int tp_intern_init(unsigned int max_sites)
{
	nr_buckets = max_sites;
	buckets = tp_alloc(nr_buckets * sizeof(*buckets));
	if (!buckets)
		return -ENOMEM;

	if (!add_chunk(CHUNK_SIZE + (size_t)max_sites * FIRST_CHUNK_PER_SITE)) {
		tp_free(buckets);
		return -ENOMEM;
	}
	return 0;
}

void tp_intern_exit(void)
{
	tp_intern_reset();
	tp_free(newest);
	tp_free(buckets);
}
