// SPDX-License-Identifier: GPL-2.0
#include <linux/irq_work.h>
#include <linux/mutex.h>
#include <linux/sched/signal.h>
#include <linux/sort.h>
#include <linux/workqueue.h>

#include "../live/lock.h"
#include "../live/memory.h"
#include "caches.h"
#include "finding.h"
#include "guide.h"
#include "judge.h"
#include "refine.h"
#include "tally.h"
#include "update.h"

/* Long enough to gather a batch, short enough that few samples lack addresses. */
#define UPDATE_DELAY_MS	20
/* The worker rests this many times as long as it worked, so its batches grow. */
#define REST_PER_WORK	4
#define MAX_REST	(2 * HZ)

static DEFINE_MUTEX(update_lock);
/* Held by whoever is next for it, so that one who gives way cannot take it right back. */
static DEFINE_MUTEX(turnstile);

/* Room to sort the stale entries, under the update lock. */
static u64 *agenda;
/* Likewise: nobody hears of departing modules any more, so judging is unsafe. */
static bool exiting;

/* Under the analysis lock: no entry before these is stale. */
static u32 first_stale_site, first_stale_tally;
/* Likewise: the handler has had advice on all entries before these. */
static u32 first_new_site, first_new_tally;
static bool needs_refining;
/* The advice that the handler has had may be out of date. */
static bool has_learned;

/* In jiffies; only the worker writes it. */
static unsigned long rest;
static bool update_is_due __read_mostly;

static const char * const miss_names[] = {
	[TP_MISS_USER]		= "user",
	[TP_MISS_IDLE]		= "idle",
	[TP_MISS_GUEST]		= "guest",
	[TP_MISS_NESTED]	= "nested",
	[TP_MISS_NO_IP]		= "unknown-instruction",
	[TP_MISS_PROFILER]	= "profiler",
	[TP_MISS_TABLE_FULL]	= "table-full",
};

static_assert(ARRAY_SIZE(miss_names) == TP_NR_MISSES);

void tp_update_lock(void)
{
	mutex_lock(&turnstile);
	mutex_lock(&update_lock);
	mutex_unlock(&turnstile);
}

void tp_update_unlock(void)
{
	mutex_unlock(&update_lock);
}

void tp_update_assert_locked(void)
{
	lockdep_assert_held(&update_lock);
}

static bool must_give_way(unsigned long end_of_turn)
{
	return fatal_signal_pending(current) ||
	       (mutex_is_locked(&turnstile) && time_after(jiffies, end_of_turn));
}

static bool site_is_added(const struct tp_site *site)
{
	/* Pairs with the release in add_site(). */
	return smp_load_acquire(&site->key);
}

static bool tally_is_added(const struct tp_tally *tally)
{
	/* Pairs with the release in add_tally(). */
	return smp_load_acquire(&tally->added);
}

static int compare_items(const void *a, const void *b)
{
	const u64 *left = a, *right = b;

	/* sort() itself never yields, and the agenda may have millions of items. */
	cond_resched();
	return (*left > *right) - (*left < *right);
}

/* The resolver keeps its last function, so the agenda is worked in address order. */
static u64 agenda_item(u32 address, u32 index)
{
	return (u64)address << 32 | index;
}

/*
 * Judge the stale sites from *@first on, all or those that want advice, and move it
 * on.  Returns false if that has to be finished later.
 */
static bool update_sites(u32 *first, bool all, unsigned long end_of_turn)
{
	u32 start = *first, end = tp_nr_sites(), nr = 0, i;

	*first = end;
	for (i = start; i < end; i++) {
		const struct tp_site *site = &tp_table.sites[i];

		if (!site_is_added(site))
			*first = min(*first, i);
		else if (site->state == TP_STATE_STALE && (all || tp_wants_advice(site->wants)))
			agenda[nr++] = agenda_item(tp_site_ip(site), i);
	}

	sort(agenda, nr, sizeof(*agenda), compare_items, NULL);
	for (i = 0; i < nr && !must_give_way(end_of_turn); i++) {
		struct tp_site *site = &tp_table.sites[(u32)agenda[i]];

		if (site->state == TP_STATE_STALE)
			tp_judge_site(site);
		tp_live_relax();
	}
	if (i < nr)
		*first = min(*first, start);
	return i == nr;
}

static bool update_tallies(u32 *first, bool all, unsigned long end_of_turn)
{
	u32 start = *first, end = tp_nr_tallies(), nr = 0, i;

	*first = end;
	for (i = start; i < end; i++) {
		const struct tp_tally *tally = &tp_table.tallies[i];

		if (!tally_is_added(tally))
			*first = min(*first, i);
		else if (tally->state == TP_STATE_STALE && (all || tally->key.unadvised))
			agenda[nr++] = agenda_item(tally->key.callers[0], i);
	}

	sort(agenda, nr, sizeof(*agenda), compare_items, NULL);
	for (i = 0; i < nr && !must_give_way(end_of_turn); i++) {
		struct tp_tally *tally = &tp_table.tallies[(u32)agenda[i]];

		if (tally->state == TP_STATE_STALE && all)
			tp_judge_tally(tally);
		else if (tally->state == TP_STATE_STALE)
			tp_advise_tally(tally);
		needs_refining = true;
		tp_live_relax();
	}
	if (i < nr)
		*first = min(*first, start);
	return i == nr;
}

void tp_update_refine(void)
{
	if (needs_refining)
		tp_refine_tallies();
	needs_refining = false;
}

bool tp_update(unsigned long end_of_turn)
{
	tp_update_assert_locked();
	do {
		bool had_learned = has_learned;

		has_learned = false;
		if (!update_sites(&first_stale_site, true, end_of_turn) ||
		    !update_tallies(&first_stale_tally, true, end_of_turn)) {
			has_learned |= had_learned;
			return false;
		}
	} while (has_learned);
	return true;
}

/* Returns false if there is more to do. */
static bool advise_handler(void)
{
	unsigned long start, end_of_turn;
	bool done;

	tp_live_lock();
	start = jiffies;
	end_of_turn = start + TP_UPDATE_TURN;
	done = (!has_learned || tp_update(end_of_turn)) &&
	       update_sites(&first_new_site, false, end_of_turn) &&
	       update_tallies(&first_new_tally, false, end_of_turn);
	WRITE_ONCE(rest, min_t(unsigned long, (jiffies - start) * REST_PER_WORK, MAX_REST));
	tp_live_unlock();
	return done;
}

static void update_in_background(struct work_struct *work)
{
	/* A handler that still sees it set has added its entry before we look. */
	smp_store_mb(update_is_due, false);

	tp_update_lock();
	if (!exiting && !advise_handler())
		queue_delayed_work(system_long_wq, to_delayed_work(work), rest);
	tp_update_unlock();
}

static DECLARE_DELAYED_WORK(update_work, update_in_background);

static void queue_update(struct irq_work *work)
{
	queue_delayed_work(system_long_wq, &update_work,
			   msecs_to_jiffies(UPDATE_DELAY_MS) + READ_ONCE(rest));
}

static DEFINE_IRQ_WORK(update_irq_work, queue_update);

void tp_update_soon(void)
{
	if (READ_ONCE(update_is_due))
		return;
	WRITE_ONCE(update_is_due, true);
	irq_work_queue(&update_irq_work);
}

/* Whether the tally's instruction, one of its callers or its data is in @image. */
static bool tally_involves(const struct tp_tally *tally, const struct tp_image *image)
{
	const struct tp_key *key = &tally->key;
	unsigned int i;

	for (i = 0; i < TP_MAX_CALLERS && key->callers[i]; i++)
		if (tp_image_has(image, tp_text_address(key->callers[i]), false))
			return true;
	return tp_image_has(image, tp_site_ip(tp_tally_site(tally)), false) ||
	       (tp_region_is_variable(&key->region) &&
		tp_image_has(image, key->region.id, key->region.kind == TP_REGION_PERCPU));
}

static void image_learned(const struct tp_image *image)
{
	struct tp_tally *tally;
	u32 i;

	for (i = 0; i < tp_nr_sites(); i++) {
		struct tp_site *site = &tp_table.sites[i];

		if (site->state == TP_STATE_CURRENT && tp_image_has(image, tp_site_ip(site), false))
			site->state = TP_STATE_STALE;
	}
	tp_for_each_tally(tally)
		if (tally->state == TP_STATE_CURRENT && tally_involves(tally, image))
			tally->state = TP_STATE_STALE;

	first_stale_site = 0;
	first_stale_tally = TP_NR_MISSES;
	has_learned = true;
	queue_update(NULL);
}

static bool member_is_of(const struct tp_member *member, const struct tp_image *image)
{
	return image->unit && member && member->type &&
	       member->type->image->serial == image->identity.serial;
}

static void freeze_tally(struct tp_tally *tally)
{
	struct tp_site *site = tp_tally_site(tally);

	tally->state = TP_STATE_FROZEN;
	tally->key.retired = true;
	if (site->bare == tally - tp_table.tallies)
		WRITE_ONCE(site->bare, 0);
}

static void freeze_sites(const struct tp_image *image)
{
	u32 i;

	for (i = 0; i < tp_nr_sites(); i++) {
		struct tp_site *site = &tp_table.sites[i];

		if (!site_is_added(site) || site->state == TP_STATE_FROZEN ||
		    !tp_image_has(image, tp_site_ip(site), false))
			continue;
		if (!site->verdict.finding)
			tp_judge_site(site);
		site->state = TP_STATE_FROZEN;
		WRITE_ONCE(site->key, site->key | TP_SITE_RETIRED);
	}
}

/* Give all that rests on @image its last answer, while there still is one. */
static void retire_image(const struct tp_image *image)
{
	struct tp_tally *tally;
	bool involved = false;

	tp_for_each_tally(tally) {
		if (!tally_is_added(tally) || tally->state == TP_STATE_FROZEN ||
		    !tally_involves(tally, image))
			continue;
		if (tally->state == TP_STATE_STALE) {
			tp_judge_tally(tally);
			needs_refining = true;
		}
		involved = true;
		cond_resched();
	}
	freeze_sites(image);
	tp_guide_remove(image);
	if (!involved && !image->unit)
		return;

	tp_update_refine();
	tp_for_each_tally(tally)
		if (tp_tally_is_open(tally) &&
		    (tally_involves(tally, image) || member_is_of(tally->finding->member, image) ||
		     member_is_of(tally->finding->within, image)))
			freeze_tally(tally);
}

static const struct tp_image_listener listener = {
	.retire = retire_image,
	.learned = image_learned,
};

void tp_update_restart(void)
{
	unsigned int i;

	first_stale_site = 0;
	first_stale_tally = TP_NR_MISSES;
	first_new_site = 0;
	first_new_tally = TP_NR_MISSES;
	tp_findings_begin();
	for (i = 0; i < TP_NR_MISSES; i++) {
		struct tp_finding draft = {};

		tp_finding_set_reason(&draft, miss_names[i]);
		tp_table.tallies[i].finding = tp_finding_keep(&draft);
	}
}

size_t tp_update_bytes_per_site(void)
{
	return sizeof(*agenda);
}

int tp_update_init(void)
{
	agenda = tp_alloc(tp_table.max_sites * sizeof(*agenda));
	if (!agenda)
		return -ENOMEM;
	if (tp_caches_init()) {
		tp_free(agenda);
		return -ENOMEM;
	}

	tp_live_lock();
	tp_update_restart();
	tp_guide_add(&tp_vmlinux);
	tp_images_listen(&listener);
	tp_live_unlock();
	return 0;
}

void tp_update_exit(void)
{
	tp_update_lock();
	exiting = true;
	tp_update_unlock();

	tp_live_lock();
	tp_images_listen(NULL);
	tp_live_unlock();

	irq_work_sync(&update_irq_work);
	cancel_delayed_work_sync(&update_work);
	tp_guide_exit();
	tp_caches_exit();
	tp_free(agenda);
}
