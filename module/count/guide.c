// SPDX-License-Identifier: GPL-2.0
#include <linux/rculist.h>

#include "../live/memory.h"
#include "../live/sections.h"
#include "guide.h"

/**
 * struct guide - an image with a survey
 * @list: in guides
 * @text: the addresses that it speaks for
 * @unit: the image's
 * @survey: the unit's
 */
struct guide {
	struct list_head list;
	struct tp_range text;
	const struct tp_unit *unit;
	const struct tp_hints *survey;
};

/* Changed under the analysis lock.  Handlers are RCU readers, as interrupts are off. */
static struct list_head guides __read_mostly = LIST_HEAD_INIT(guides);

static struct guide *guide_of(const struct tp_image *image)
{
	struct guide *guide;

	list_for_each_entry(guide, &guides, list)
		if (guide->unit == image->unit)
			return guide;
	return NULL;
}

void tp_guide_add(const struct tp_image *image)
{
	struct guide *guide = guide_of(image) ? NULL : tp_alloc(sizeof(*guide));

	if (!guide)
		return;
	guide->text = image->module ? tp_module_text(image->module) : tp_sections[TP_SECTION_TEXT];
	guide->unit = image->unit;
	guide->survey = tp_unit_hints(image->unit);
	list_add_tail_rcu(&guide->list, &guides);
}

void tp_guide_remove(const struct tp_image *image)
{
	struct guide *guide = guide_of(image);

	if (!guide)
		return;
	list_del_rcu(&guide->list);
	synchronize_rcu();
	tp_free(guide);
}

void tp_guide_exit(void)
{
	struct guide *guide, *next;

	list_for_each_entry_safe(guide, next, &guides, list)
		tp_free(guide);
	INIT_LIST_HEAD(&guides);
}

static const struct guide *guide_at(unsigned long address)
{
	const struct guide *guide;

	list_for_each_entry_rcu(guide, &guides, list, true)
		if (tp_range_has(&guide->text, address))
			return guide;
	return NULL;
}

/* Returns the guide that knows the @needs of the site with @key, or NULL. */
static const struct guide *look_up(u64 key, struct tp_hint *needs)
{
	unsigned long ip = tp_text_address(key);
	const struct guide *guide = guide_at(ip);

	if (!guide || !tp_hints_find(guide->survey, ip, tp_key_delivery(key), needs))
		return NULL;
	return guide;
}

bool tp_guide_site(u64 key, struct tp_site *site)
{
	struct tp_hint needs;
	const struct guide *guide = look_up(key, &needs);

	if (!guide)
		return false;

	site->frameless = needs.frameless;
	site->ahead = needs.ahead;
	site->recipe = needs.recipe;
	site->width = needs.width;
	site->wants = (needs.recipe.valid ? TP_WANTS_RECIPE : 0) |
		      (needs.line ? TP_WANTS_LINE : 0) |
		      (needs.region ? TP_WANTS_REGION : 0) |
		      (needs.callers ? TP_WANTS_CALLERS : 0);
	if (tp_key_delivery(key) == TP_DELIVERY_EXACT && needs.callers)
		tp_site_set_function(site, tp_unit_symbol_at(guide->unit, tp_text_address(key)));
	return true;
}

void tp_guide_catch_up(struct tp_site *site)
{
	struct tp_hint needs;

	if (!look_up(site->key, &needs))
		return;
	WRITE_ONCE(site->frameless, needs.frameless);
	WRITE_ONCE(site->ahead, needs.ahead);
}

enum tp_relay tp_guide_relay(unsigned long return_address)
{
	const struct guide *guide = guide_at(return_address);

	return guide ? tp_hints_relay(guide->survey, return_address) : TP_RELAY_UNKNOWN;
}
