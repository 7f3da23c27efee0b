// SPDX-License-Identifier: GPL-2.0
/* Keeping the results up with new samples, new knowledge, resets and modules. */
#include <linux/slab.h>
#include <linux/sort.h>

#include "attribute/intern.h"
#include "attribute/stages.h"
#include "count/x86/machine.h"
#include "live/memory.h"
#include "live/worker.h"

/**
 * struct tp_task - a bucket that is due
 * @order: low half of the address to be looked at next
 * @bucket: which one
 * @instruction: the result of the first stage
 */
struct tp_task {
	u32 order;
	u32 bucket;
	struct tp_instruction instruction;
};

struct tp_result *tp_results;
u32 tp_nr_results;

/* What the results are of, and tp_images_analysed when that was last looked at. */
static u64 recording;
static unsigned int images_analysed;
/* Some result has changed since the last look at all addresses together. */
static bool changed;

struct tp_region tp_result_region(const struct tp_result *result)
{
	struct tp_key key;

	if (!result->has_region || !tp_read_key(result - tp_results, &key))
		return (struct tp_region) {};
	if (tp_region_is_variable(&key.region))
		key.region.id += result->byte;
	else
		key.region.offset += result->byte;
	return key.region;
}

static void start_over(void)
{
	enum tp_reason reason;

	memset(tp_results, 0, tp_nr_results * sizeof(*tp_results));
	tp_nr_results = TP_FIRST_BUCKET;
	tp_intern_reset();
	tp_attributions_begin();
	for (reason = TP_RESOLVED + 1; reason < TP_NR_REASONS; reason++) {
		struct tp_attribution draft = {};

		tp_set_reason(&draft, reason);
		tp_results[reason].final = tp_attribution_keep(&draft);
	}
}

/* Drop what a reset or the end of an analysis has outdated.  False during a reset. */
static bool catch_up(void)
{
	u64 now = tp_table_recording();
	struct tp_result *result;

	if (recording != now)
		start_over();
	recording = now;

	if (images_analysed != tp_images_analysed) {
		tp_for_each_open_result(result)
			if (result->state == TP_RESULT_PROVISIONAL)
				result->state = TP_RESULT_DUE;
		changed = true;
	}
	images_analysed = tp_images_analysed;
	return recording;
}

static bool code_is_in(const struct tp_key *key, const struct tp_image *image)
{
	unsigned int i;

	for (i = 0; i < TP_MAX_CALLERS && key->callers[i]; i++)
		if (tp_image_has(image, tp_image_address(key->callers[i]), false))
			return true;
	return tp_image_has(image, tp_site_ip(&tp_table.sites[key->site]), false);
}

static bool involves(const struct tp_key *key, const struct tp_image *image)
{
	return code_is_in(key, image) ||
	       (tp_region_is_variable(&key->region) &&
		tp_image_has(image, key->region.id, key->region.kind == TP_REGION_PERCPU));
}

static bool lacks_memory(const struct tp_attribution *attribution)
{
	return attribution->member == tp_results[TP_REASON_NO_MEMORY].final->member;
}

static bool is_provisional(const struct tp_key *key)
{
	const struct tp_image *image = tp_image_pending();

	if (!image)
		return false;
	list_for_each_entry_from(image, &tp_images, list)
		if (tp_image_is_pending(image) && code_is_in(key, image))
			return true;
	return false;
}

/*
 * Hints are made before much is known.  Once in a long while, learning that a call
 * never returns changes the instruction that is charged; the addresses are then
 * those of another.
 */
static bool hint_was_wrong(unsigned long ip, enum tp_delivery delivery,
			   const struct tp_recipe *recipe)
{
	const struct tp_image *image = tp_loaded_image_at(ip);
	struct tp_hint hint;

	return image && tp_hints_find(image->hints, ip, delivery, &hint) && hint.recipe.valid &&
	       !tp_recipe_equal(&hint.recipe, recipe);
}

/* The first stage, which also decides what use the data address is. */
static void take_instruction(struct tp_result *result, const struct tp_key *key,
			     struct tp_instruction *instruction)
{
	const struct tp_site *site = &tp_table.sites[key->site];
	enum tp_delivery delivery = tp_site_delivery(site);
	unsigned long ip = tp_site_ip(site);
	struct tp_access_facts access;

	tp_attribute_instruction(ip, delivery, instruction, &access);
	result->level = key->level;
	result->exact = tp_delivery_is_exact(delivery);
	result->has_lines = access.shareable && !hint_was_wrong(ip, delivery, &access.recipe);
	result->has_region = result->has_lines && access.vague && key->region.kind;
	if (!key->low_bits)
		return;

	result->byte = tp_byte_in_word(&access.recipe, key->low_bits);
	/* An access that spans two words may have begun in the one before. */
	if (!access.recipe.valid || result->byte + access.width > TP_LOW_MASK + 1)
		result->has_region = false;
}

static void take_callers(struct tp_result *result, const struct tp_key *key,
			 const struct tp_instruction *instruction)
{
	result->by_code = tp_attribute_callers(instruction, key);
	result->final = result->by_code;
	result->state = is_provisional(key) || lacks_memory(result->by_code) ?
			TP_RESULT_PROVISIONAL : TP_RESULT_DONE;
	changed = true;
}

/* One bucket's address may tell what another's cache holds, so all are done together. */
static void take_addresses(void)
{
	struct tp_result *result;

	if (!changed)
		return;
	tp_caches_learn();
	tp_for_each_open_result(result)
		result->final = tp_attribute_address(result);
	tp_widen_unaddressed();
	changed = false;
}

/* Any slab cache may hold one of the types of a module that has a serial. */
static bool may_rest_on(const struct tp_key *key, const struct tp_image *image)
{
	return involves(key, image) ||
	       (key->region.kind == TP_REGION_SLAB && image->identity.serial);
}

static bool is_due(const struct tp_update *update, u32 bucket, struct tp_key *key)
{
	return tp_results[bucket].state == TP_RESULT_DUE && tp_read_key(bucket, key) &&
	       (!update->only || may_rest_on(key, update->only));
}

static int compare_tasks(const void *a, const void *b)
{
	const struct tp_task *left = a, *right = b;

	/* sort() itself never yields, and there may be millions. */
	cond_resched();
	return (left->order > right->order) - (left->order < right->order);
}

/* The resolver keeps its last function, so work goes in the order of addresses. */
static void sort_tasks(struct tp_update *update)
{
	sort(update->tasks, update->nr_tasks, sizeof(*update->tasks), compare_tasks, NULL);
}

static int list_tasks(struct tp_update *update)
{
	u32 bucket, room = 1;
	struct tp_key key;

	for (bucket = TP_FIRST_BUCKET; bucket < update->nr_buckets; bucket++)
		room += tp_results[bucket].state == TP_RESULT_DUE;
	kvfree(update->tasks);
	update->tasks = kvmalloc_array(room, sizeof(*update->tasks), GFP_KERNEL | __GFP_NOWARN);
	if (!update->tasks)
		return -ENOMEM;

	update->images_analysed = images_analysed;
	update->nr_tasks = 0;
	update->next = 0;
	for (bucket = TP_FIRST_BUCKET; bucket < update->nr_buckets; bucket++)
		if (is_due(update, bucket, &key))
			update->tasks[update->nr_tasks++] = (struct tp_task) {
				tp_site_ip(&tp_table.sites[key.site]), bucket
			};
	sort_tasks(update);
	return TP_MORE;
}

/* Since the tasks were listed, another job may have done one. */
static void do_next_task(struct tp_update *update)
{
	bool first_round = update->next < update->nr_tasks;
	struct tp_task *task = &update->tasks[update->next++ % update->nr_tasks];
	struct tp_result *result = &tp_results[task->bucket];
	struct tp_key key;

	if (is_due(update, task->bucket, &key)) {
		if (first_round)
			take_instruction(result, &key, &task->instruction);
		task->order = key.callers[0];
		if (task->instruction.attribution && (!first_round || !key.callers[0]))
			take_callers(result, &key, &task->instruction);
	}
	if (update->next == update->nr_tasks)
		sort_tasks(update);
}

int tp_update_step(struct tp_update *update)
{
	if (!catch_up() || (update->recording && update->recording != recording))
		return -ESTALE;

	if (!update->recording) {
		update->recording = recording;
		update->nr_buckets = tp_nr_buckets();
		tp_nr_results = max(tp_nr_results, update->nr_buckets);
	}
	if (!update->tasks || update->images_analysed != images_analysed)
		return list_tasks(update);
	if (update->next < 2 * update->nr_tasks) {
		do_next_task(update);
		return TP_MORE;
	}
	take_addresses();
	return 0;
}

void tp_update_end(struct tp_update *update)
{
	kvfree(update->tasks);
	*update = (struct tp_update) {};
}

static bool member_is_of(const struct tp_member *member, const struct tp_image *image)
{
	return image->unit && member && member->type &&
	       member->type->image->serial == image->identity.serial;
}

static bool any_involves(const struct tp_image *image)
{
	struct tp_key key;
	u32 bucket;

	for (bucket = TP_FIRST_BUCKET; bucket < tp_nr_buckets(); bucket++) {
		if (tp_results[bucket].state != TP_RESULT_FROZEN && tp_read_key(bucket, &key) &&
		    involves(&key, image))
			return true;
		cond_resched();
	}
	return false;
}

/* A frozen bucket must get no more samples, so each has a generation that ends. */
static void freeze(u32 bucket, const struct tp_image *image)
{
	struct tp_result *result = &tp_results[bucket];
	struct tp_key key;

	if (result->state == TP_RESULT_FROZEN || !tp_read_key(bucket, &key))
		return;
	if (involves(&key, image)) {
		/* The update found no memory, or the bucket's key came too late for it. */
		if (!result->final)
			result->final = tp_results[TP_REASON_NO_MEMORY].final;
		result->state = TP_RESULT_FROZEN;
	} else if (key.region.kind == TP_REGION_SLAB && result->final &&
		   (member_is_of(result->final->member, image) ||
		    member_is_of(result->final->within, image))) {
		result->state = TP_RESULT_FROZEN;
		tp_generation_advance(tp_cache_generation(key.region.id));
	}
}

void tp_results_retire(const struct tp_image *image)
{
	struct tp_update update;
	u32 bucket;
	int err;

	do {
		if (!catch_up() || (!image->unit && !any_involves(image)))
			return;
		update = (struct tp_update) { .only = image };
		while ((err = tp_update_step(&update)) == TP_MORE)
			cond_resched();
		tp_update_end(&update);
	} while (err == -ESTALE);

	for (bucket = TP_FIRST_BUCKET; bucket < tp_nr_results; bucket++) {
		freeze(bucket, image);
		cond_resched();
	}
	/* What was widened to one of its types without an address goes back. */
	changed = true;
}

size_t tp_results_bytes_per_site(void)
{
	return sizeof(*tp_results) + tp_intern_bytes_per_site();
}

int tp_results_init(void)
{
	tp_results = tp_alloc((tp_table.max_sites + TP_FIRST_BUCKET) * sizeof(*tp_results));
	if (!tp_results)
		return -ENOMEM;
	if (tp_intern_init(tp_table.max_sites))
		goto free_results;
	if (tp_caches_init())
		goto exit_intern;
	start_over();
	return 0;

exit_intern:
	tp_intern_exit();
free_results:
	tp_free(tp_results);
	return -ENOMEM;
}

void tp_results_exit(void)
{
	tp_caches_exit();
	tp_intern_exit();
	tp_free(tp_results);
}
