// SPDX-License-Identifier: GPL-2.0
#include "analysis/listing.h"
#include "analysis/subtotal.h"

static void instruction_clear(gpointer data)
{
	struct tp_instruction *instruction = data;

	g_free(instruction->text);
	g_clear_pointer(&instruction->sites, g_ptr_array_unref);
}

static void listing_free(gpointer data)
{
	struct tp_listing *listing = data;

	g_array_unref(listing->instructions);
	g_free(listing);
}

static void add_listing(GPtrArray *listings, const struct tp_unit *unit, const char *symbol)
{
	struct tp_listing *listing;

	tp_for_each(listing, listings)
		if (listing->unit == unit && listing->symbol == symbol)
			return;
	listing = g_new(struct tp_listing, 1);
	listing->unit = unit;
	listing->symbol = symbol;
	listing->instructions = g_array_new(false, false, sizeof(struct tp_instruction));
	g_array_set_clear_func(listing->instructions, instruction_clear);
	g_ptr_array_add(listings, listing);
}

/* By range: where the kernel patched itself, a file's instructions end in other places. */
static bool is_at(const struct tp_listing *listing, const struct tp_instruction *instruction,
		  const struct tp_site *site)
{
	if (site->function == listing->symbol && site->unit == listing->unit)
		return site->offset - instruction->offset < instruction->size;
	return site->caller == listing->symbol && site->caller_unit == listing->unit &&
	       site->caller_offset - 1 - instruction->offset < instruction->size;
}

static bool fill(const struct tp_profile *profile, struct tp_listing *listing,
		 const GPtrArray *sites, GError **error)
{
	struct tp_code *code = tp_code_open(profile, listing->unit, error);
	g_autoptr(GBytes) bytes = NULL;
	struct tp_site *site;
	bool done;
	u64 address;

	if (!code)
		return false;
	bytes = tp_code_read(code, listing->symbol, &address, error);
	done = bytes && tp_disassemble(code, bytes, address, listing->instructions, error);
	tp_code_close(code);

	for (guint i = 0; i < listing->instructions->len; i++) {
		struct tp_instruction *at = &g_array_index(listing->instructions,
							   struct tp_instruction, i);

		at->sites = g_ptr_array_new();
		tp_for_each(site, sites)
			if (is_at(listing, at, site))
				g_ptr_array_add(at->sites, site);
	}
	return done;
}

static void add_sites(GPtrArray *sites, const GPtrArray *members, const char *function)
{
	struct tp_member *member;
	struct tp_site *site;

	tp_for_each(member, members)
		tp_for_each(site, member->sites)
			if (tp_site_belongs_to(site, function))
				g_ptr_array_add(sites, site);
}

GPtrArray *tp_list_function(const struct tp_profile *profile, const GPtrArray *members,
			    const char *function, GError **error)
{
	g_autoptr(GPtrArray) listings = g_ptr_array_new_with_free_func(listing_free);
	g_autoptr(GPtrArray) sites = g_ptr_array_new();
	struct tp_listing *listing;
	struct tp_site *site;

	add_sites(sites, members, function);
	add_sites(sites, profile->reasons, function);
	tp_for_each(site, sites) {
		if (tp_is_part_of(site->function, function))
			add_listing(listings, site->unit, site->function);
		else
			add_listing(listings, site->caller_unit, site->caller);
	}
	tp_for_each(listing, listings)
		if (!fill(profile, listing, sites, error))
			return NULL;
	return g_steal_pointer(&listings);
}
