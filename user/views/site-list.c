// SPDX-License-Identifier: GPL-2.0
#include "views/site-list.h"
#include "views/text.h"

#define TOP_SITES	5

char *tp_format_location(const struct tp_unit *unit, const char *function, u32 offset)
{
	if (g_str_equal(unit->name, "vmlinux"))
		return g_strdup_printf("%s+0x%x", function, offset);
	return g_strdup_printf("%s+0x%x [%s]", function, offset, unit->name);
}

struct tp_source_location tp_site_source(const struct tp_report *report, const struct tp_site *site)
{
	/* The byte before a return address is in the call. */
	if (site->caller && site->caller_offset)
		return tp_source_find(report->source, site->caller_unit, site->caller,
				      site->caller_offset - 1);
	return tp_source_find(report->source, site->unit, site->function, site->offset);
}

bool tp_is_part_of(const char *symbol, const char *function)
{
	return symbol && g_str_has_prefix(symbol, function) &&
	       (!symbol[strlen(function)] || symbol[strlen(function)] == '.');
}

GPtrArray *tp_chosen_sites(const struct tp_report *report, const struct tp_member *member,
			   struct tp_counts *sum)
{
	const char *function = report->options->function;
	GPtrArray *sites = g_ptr_array_new();
	struct tp_site *site;

	*sum = function ? (struct tp_counts) {} : member->counts;
	tp_for_each(site, member->sites) {
		if (function) {
			if (!tp_is_part_of(site->function, function) &&
			    !tp_is_part_of(site->caller, function))
				continue;
			tp_counts_add(sum, &site->counts);
		}
		g_ptr_array_add(sites, site);
	}
	return sites;
}

static void put_source_line(const struct tp_source_line *line, const char *label, int indent)
{
	if (!line->file)
		return;
	tp_put(TP_PLAIN, "%*s", indent, "");
	tp_put_line(TP_DIM, "%s%s:%d", label, line->file, line->number);
	if (!line->text)
		return;
	tp_put(TP_PLAIN, "%*s", indent + 2, "");
	tp_put_line(TP_GREEN, "%s", line->text);
}

void tp_put_source(const struct tp_source_location *origin, int indent)
{
	struct tp_source_line inlined = origin->inlined;

	/* That is mostly the inside of READ_ONCE() or of an atomic. */
	inlined.text = NULL;
	put_source_line(&origin->line, "", indent);
	put_source_line(&inlined, "inlined from ", indent);
}

static void put_answer(const struct tp_site *site, int indent)
{
	g_autoptr(GString) text = g_string_new(site->path ?: site->variable);

	if (site->caller) {
		g_autofree char *caller = tp_format_location(site->caller_unit, site->caller,
							     site->caller_offset);

		tp_put(TP_PLAIN, "%*s", indent, "");
		tp_put_line(TP_PLAIN, "called from %s", caller);
	}
	if (!site->evidence)
		return;
	g_string_append_printf(text, "%s(%s%s", text->len ? " " : "",
			       site->inferred ? "inferred: " : "", site->evidence);
	if (site->owner && !site->caller)
		g_string_append_printf(text, "; owner by %s", site->owner);
	tp_put(TP_PLAIN, "%*s", indent, "");
	tp_put_line(TP_DIM, "%s)", text->str);
}

static void put_site(const struct tp_report *report, const struct tp_site *site, u64 whole)
{
	g_autofree char *location = tp_format_location(site->unit, site->function, site->offset);
	struct tp_source_location origin = tp_site_source(report, site);
	int indent;

	tp_put(TP_PLAIN, "  ");
	tp_put_share(site->counts.weight, whole);
	tp_put_count(site->counts.samples, 6);
	tp_put(site->counts.writes ? TP_RED : TP_GREEN, " %-6.6s",
	       site->waiting ? "wait" : site->access);
	tp_put_certainty(&site->counts);
	indent = tp_column() + 2;
	if (site->counts.latency_samples)
		tp_put_line(TP_PLAIN, "%s, %.0f cycles", location,
			    tp_ratio(site->counts.latency, site->counts.latency_samples));
	else
		tp_put_line(TP_PLAIN, "%s", location);
	put_answer(site, indent);
	tp_put_source(&origin, indent);
}

void tp_put_sites(const struct tp_report *report, const GPtrArray *sites, u64 whole)
{
	guint shown = MIN(sites->len, tp_options_limit(report->options, TOP_SITES));

	for (guint i = 0; i < shown; i++)
		put_site(report, sites->pdata[i], whole);
	tp_put_omitted(sites->len, shown, "sites");
}

static json_t *line_json(const struct tp_source_line *line)
{
	if (!line->file)
		return NULL;
	return json_pack("{ss si ss*}", "file", line->file, "line", line->number,
			 "text", line->text);
}

static json_t *site_json(const struct tp_report *report, const struct tp_site *site)
{
	struct tp_source_location origin = tp_site_source(report, site);
	json_t *object, *caller = NULL;

	if (site->caller)
		caller = json_pack("{ss sI ss}", "function", site->caller,
				   "offset", (json_int_t)site->caller_offset,
				   "unit", site->caller_unit->name);
	object = json_pack("{ss sI ss ss ss* ss* ss* ss* so* so* so*}",
			   "function", site->function, "offset", (json_int_t)site->offset,
			   "unit", site->unit->name, "access", site->access,
			   "evidence", site->evidence, "path", site->path,
			   "variable", site->variable, "owner", site->owner, "caller", caller,
			   "source", line_json(&origin.line), "inlined", line_json(&origin.inlined));
	tp_json_add_counts(object, &site->counts);
	return object;
}

void tp_json_add_sites(const struct tp_report *report, const struct tp_member *member,
		       json_t *object)
{
	struct tp_counts sum;
	g_autoptr(GPtrArray) sites = tp_chosen_sites(report, member, &sum);
	json_t *array = tp_json_add_array(object, "sites");
	struct tp_site *site;

	tp_for_each(site, sites)
		tp_json_append(array, site_json(report, site));
}
