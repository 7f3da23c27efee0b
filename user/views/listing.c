// SPDX-License-Identifier: GPL-2.0
/* --disassemble: a function's instructions, with the members that they touched. */
#include "views/view.h"

#define TEXT_COLUMN	22

#define instruction_at(listing, i) \
	(&g_array_index((listing)->instructions, struct tp_instruction, i))

static struct tp_counts counts_of(const struct tp_instruction *instruction)
{
	struct tp_counts sum = {};
	const struct tp_site *site;

	tp_for_each(site, instruction->sites)
		tp_counts_add(&sum, &site->counts);
	return sum;
}

static void put_site(struct tp_report *report, const struct tp_listing *listing,
		     const struct tp_site *site)
{
	g_autofree char *label = tp_member_label(site->member);
	bool in_helper = site->function != listing->symbol;

	if (!site->member->type) {
		tp_put_line_at(TEXT_COLUMN + 2, TP_DIM, "(%s: %llu)", label, site->counts.samples);
		return;
	}
	tp_put(TP_PLAIN, "%*s", TEXT_COLUMN - 1, "");
	tp_put_certainty(&site->counts);
	tp_put_line(site->counts.writes ? TP_RED : TP_GREEN, "%s: %llu %s%s%s", label,
		    site->counts.samples, site->access, in_helper ? " in " : "",
		    in_helper ? site->function : "");
	tp_put_source(tp_source_find(report->source, site), TEXT_COLUMN + 4);
}

static void print_listing(struct tp_report *report, const struct tp_listing *listing)
{
	const struct tp_site *site;
	u64 whole = 0;

	for (guint i = 0; i < listing->instructions->len; i++)
		whole += counts_of(instruction_at(listing, i)).weight;
	tp_put_line(TP_BOLD, "%7s %7s %5s %s [%s]", "share", "samples", "at", listing->symbol,
		    listing->unit->name);
	for (guint i = 0; i < listing->instructions->len; i++) {
		const struct tp_instruction *instruction = instruction_at(listing, i);
		struct tp_counts counts = counts_of(instruction);

		tp_put_share(counts.weight, whole);
		tp_put_count(counts.samples, 7);
		tp_put(TP_DIM, " %#5x ", instruction->offset);
		tp_put_line(TP_PLAIN, "%s", instruction->text);
		tp_for_each(site, instruction->sites)
			put_site(report, listing, site);
	}
}

static void print_listings(struct tp_report *report)
{
	const struct tp_listing *listing;

	if (!report->listings->len)
		tp_put_line(TP_PLAIN, "%s touches no member of this type.",
			    report->options->function);
	else
		tp_put_line(TP_PLAIN, "Shares are of the samples in each listing.");
	tp_for_each(listing, report->listings) {
		if (listing_index)
			tp_end_line();
		print_listing(report, listing);
	}
}

static json_t *instruction_json(const struct tp_instruction *instruction)
{
	json_t *object = json_pack("{sI ss}", "offset", (json_int_t)instruction->offset,
				   "text", instruction->text);
	json_t *places = tp_json_add_array(object, "places");
	const struct tp_site *site;

	tp_for_each(site, instruction->sites) {
		const struct tp_type *type = site->member->type;
		json_t *place = json_pack("{ss? ss ss ss}", "type", type ? type->name : NULL,
					  "name", site->member->name, "access", site->access,
					  "function", site->function);

		tp_json_add_counts(tp_json_append(places, place), &site->counts);
	}
	return object;
}

static void add_listings(struct tp_report *report, json_t *root)
{
	json_t *array = tp_json_add_array(root, "listings");
	const struct tp_listing *listing;

	tp_for_each(listing, report->listings) {
		json_t *object = json_pack("{ss ss}", "symbol", listing->symbol,
					   "unit", listing->unit->name);
		json_t *lines = tp_json_add_array(tp_json_append(array, object), "instructions");

		for (guint i = 0; i < listing->instructions->len; i++)
			tp_json_append(lines, instruction_json(instruction_at(listing, i)));
	}
}

const struct tp_view tp_listing_view = {
	.print = print_listings,
	.json = add_listings,
};
