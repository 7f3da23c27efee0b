// SPDX-License-Identifier: GPL-2.0
#include "analysis/reuse.h"

/* A few long-lived objects may have a part that is cleared or copied for each operation. */
#define MIN_REBUILT_LINES	4

bool tp_is_allocator(const char *function)
{
	static const char *const prefixes[] = {
		"kmem_cache_alloc", "kmem_cache_free", "kmalloc", "kfree", "slab_alloc",
		"slab_free", "slab_post_alloc", "clear_page",
	};

	for (size_t i = 0; function && i < G_N_ELEMENTS(prefixes); i++)
		if (g_str_has_prefix(function + strspn(function, "_"), prefixes[i]))
			return true;
	return false;
}

/* All that the allocator reads of an object is a pointer.  A flag is in its own books. */
static bool reads_flags(const struct tp_line_sample *sample)
{
	return !sample->writes && !sample->bulk && sample->width < sizeof(u64);
}

/*
 * Objects may live too briefly for their users' turns to show.  Then it is the
 * allocator that shows, linking and clearing memory that has no type for it.
 */
guint tp_count_reuse(const GPtrArray *line)
{
	const struct tp_line_sample *sample;
	guint samples = 0;

	tp_for_each(sample, line)
		samples += (!sample->member->type || sample->bulk) && !reads_flags(sample) &&
			   (tp_is_allocator(sample->function) || tp_is_allocator(sample->caller));
	return samples;
}

/* The allocator's link in a free object gets a member's name if the slab cache has a type. */
guint tp_count_named_links(const GPtrArray *line)
{
	const struct tp_line_sample *sample;
	const struct tp_site *site;
	guint samples = 0;

	tp_for_each(sample, line) {
		if (!sample->member->type || sample->bulk || !tp_is_allocator(sample->function))
			continue;
		tp_for_each(site, sample->member->sites) {
			if (site->function == sample->function && !g_strcmp0(site->owner, "slab")) {
				samples++;
				break;
			}
		}
	}
	return samples;
}

static bool is_overwritten(const GPtrArray *line)
{
	const struct tp_line_sample *sample;

	tp_for_each(sample, line)
		if (sample->bulk && sample->writes)
			return true;
	return false;
}

/* A constructor's clear shows even where the allocator never touches an object. */
void tp_mark_rebuilt(const GPtrArray *found, const GPtrArray *lines)
{
	g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
	struct tp_concurrent *concurrent;
	const GPtrArray *line;

	tp_for_each(line, lines)
		if (is_overwritten(line))
			tp_count_in(counts, tp_main_type(line));
	g_hash_table_remove(counts, NULL);
	tp_for_each(concurrent, found) {
		void *count = g_hash_table_lookup(counts, tp_main_type(concurrent->samples));

		concurrent->rebuilt = GPOINTER_TO_UINT(count) >= MIN_REBUILT_LINES;
	}
}
