// SPDX-License-Identifier: GPL-2.0
/* From a sample to a counter of its CPU.  The hints alone say what to gather. */
#include "count/detail.h"
#include "count/lines.h"
#include "count/x86/machine.h"
#include "live/image.h"
#include "live/worker.h"

#define MAX_LOW_BITS_BUCKETS	64

/* Evidence that was not gathered is lost, so without a hint a sample gives all it has. */
static const struct tp_hint no_hint = { .line = true, .region = true, .callers = true };

/*
 * A watchpoint counts every access, so even those without a recipe deserve their
 * addresses.  Registers that keep changing would need a bucket for each, though.
 */
static noinline void keep_watched_word(const struct tp_sample *sample,
				       const struct tp_site *site, struct tp_key *key)
{
	if (atomic_read(&site->nr_buckets) >= MAX_LOW_BITS_BUCKETS)
		return;
	key->low_bits = tp_pack_low_bits(sample->regs);
	tp_region_find(sample->watched & ~TP_LOW_MASK, &key->region);
}

static __always_inline void gather_evidence(const struct tp_sample *sample,
					    const struct tp_site *site,
					    const struct tp_hint *hint, unsigned long address,
					    struct tp_key *key)
{
	if (address && hint->region)
		tp_region_find(address, &key->region);
	else if (unlikely(hint == &no_hint) && sample->watched)
		keep_watched_word(sample, site, key);
	key->generation = tp_region_generation(&key->region);

	if (sample->stack && hint->callers) {
		unsigned long top = instruction_pointer(sample->stack);

		key->late = top != sample->ip &&
			    (u32)top - site->function_start >= site->function_size;
		tp_find_callers(sample, hint->frameless && !key->late, key);
	}
}

static __always_inline u32 bare_bucket(struct tp_site *site)
{
	return READ_ONCE(site->bare) ?: tp_bare_bucket_add(site);
}

static __always_inline void start_key(const struct tp_sample *sample, const struct tp_site *site,
				      struct tp_key *key)
{
	*key = (struct tp_key) { .words = {} };
	key->site = site - tp_table.sites;
	key->level = sample->level;
	key->valid = true;
}

/* A sample whose evidence finds no room is counted without it. */
static __always_inline u32 find_bucket(const struct tp_sample *sample, struct tp_site *site,
				       const struct tp_hint *hint, unsigned long address)
{
	struct tp_key key;
	u32 bucket;

	start_key(sample, site, &key);
	gather_evidence(sample, site, hint, address, &key);
	if (likely(tp_key_has_evidence(&key))) {
		/* A trap after "call *mem" never has a hint, and needs its caller. */
		bucket = tp_bucket_get(&key, hint != &no_hint || sample->watched);
		if (likely(bucket != TP_REASON_TABLE_FULL))
			return bucket;
	}
	if (!sample->level)
		return bare_bucket(site);
	start_key(sample, site, &key);
	return tp_bucket_get(&key, true);
}

static __always_inline unsigned long data_address(const struct tp_sample *sample,
						  const struct tp_hint *hint)
{
	if (!sample->address && hint->recipe.valid && sample->regs)
		return tp_follow_recipe(&hint->recipe, sample->regs);
	return sample->address;
}

/* Returns the sample's bucket, and puts its address on record. */
static noinline u32 place_sample(const struct tp_sample *sample, struct tp_site *site,
				 const struct tp_hint *hint)
{
	unsigned long address = data_address(sample, hint);
	u32 bucket;

	if (hint->callers || (address && hint->region) || sample->level)
		bucket = find_bucket(sample, site, hint, address);
	else
		bucket = bare_bucket(site);

	if (address >= TASK_SIZE_MAX && hint->line && bucket >= TP_FIRST_BUCKET &&
	    !tp_is_task_stack(address))
		tp_lines_record(sample, address, hint->width, bucket);
	return bucket;
}

/*
 * "mov 8(%rax),%rax" is charged once it has run, when its address is gone.  Such
 * loads of pointers are the usual victims of false sharing, so the sample before
 * puts them on record.  Their bucket there counts nothing.
 */
static noinline void look_ahead(const struct tp_sample *sample)
{
	struct tp_site *site;

	if (!sample->regs || sample->address || sample->level)
		return;
	site = tp_site_get(tp_site_key(sample->ip, TP_DELIVERY_AHEAD));
	if (site && site->hinted)
		place_sample(sample, site, &site->hint);
}

/* Only this CPU writes its counters, and a nested sample has its own. */
static __always_inline struct tp_counter *add(u32 bucket, u64 weight)
{
	struct tp_counter *counter = raw_cpu_read(tp_totals.counters) + bucket;

	WRITE_ONCE(counter->samples, counter->samples + 1);
	WRITE_ONCE(counter->weight, counter->weight + weight);
	this_cpu_inc(tp_totals.samples);
	this_cpu_add(tp_totals.weight, weight);
	return counter;
}

void tp_count_reason(enum tp_reason reason, u64 weight)
{
	if (likely(tp_table_recording()))
		add(reason, weight);
}

static noinline void add_details(const struct tp_sample *sample, const struct tp_hint *hint,
				 const struct tp_counter *counter)
{
	tp_details_add(sample, counter - raw_cpu_read(tp_totals.counters),
		       hint->line ? data_address(sample, hint) : 0);
}

static __always_inline void count_with_hint(const struct tp_sample *sample, struct tp_site *site,
					    const struct tp_hint *hint)
{
	/* Most instructions touch nothing but registers and the stack. */
	bool plain = !hint->line && !hint->callers && !sample->level;
	struct tp_counter *counter;

	counter = add(plain ? bare_bucket(site) : place_sample(sample, site, hint), sample->weight);
	if (sample->level)
		WRITE_ONCE(counter->latency, counter->latency + sample->latency);
	if (unlikely(READ_ONCE(tp_details_wanted)))
		add_details(sample, hint, counter);
	if (unlikely(hint->ahead))
		look_ahead(sample);
}

/* There was no hint at the site's first sample, but there may be one by now. */
static const struct tp_hint *late_hint(const struct tp_sample *sample, struct tp_hint *room)
{
	const struct tp_image *image = tp_loaded_image_at(sample->ip);

	return image && tp_hints_find(image->hints, sample->ip, sample->delivery, room) ? room :
											  &no_hint;
}

static noinline void count_unhinted(const struct tp_sample *sample, struct tp_site *site)
{
	struct tp_hint room;

	count_with_hint(sample, site, late_hint(sample, &room));
}

void tp_record_trap(const struct tp_sample *write)
{
	const struct tp_hint *hint;
	struct tp_site *site;
	struct tp_hint room;

	if (!tp_table_recording() || tp_interrupted_worker() || !tp_is_image_address(write->ip))
		return;
	site = tp_site_get(tp_site_key(write->ip, write->delivery));
	if (!site)
		return;
	hint = site->hinted ? &site->hint : late_hint(write, &room);
	/* If the registers lead elsewhere, the hint is of another way to this instruction. */
	if ((data_address(write, hint) ^ write->watched) < sizeof(long))
		place_sample(write, site, hint);
}

void tp_count_sample(const struct tp_sample *sample)
{
	struct tp_site *site;

	if (unlikely(!tp_table_recording()))
		return;
	if (unlikely(tp_interrupted_worker()))
		return tp_count_reason(TP_REASON_PROFILER, sample->weight);
	if (unlikely(!tp_is_image_address(sample->ip)))
		return tp_count_reason(TP_REASON_UNKNOWN_INSTRUCTION, sample->weight);

	site = tp_site_get(tp_site_key(sample->ip, sample->delivery));
	if (unlikely(!site))
		tp_count_reason(TP_REASON_TABLE_FULL, sample->weight);
	else if (likely(site->hinted))
		count_with_hint(sample, site, &site->hint);
	else
		count_unhinted(sample, site);
}
