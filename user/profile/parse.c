// SPDX-License-Identifier: GPL-2.0
/* What each kind of record means. */
#include <string.h>

#include "profile/btf.h"
#include "profile/parse.h"
#include "profile/touch.h"

static void define(struct tp_parser *parser, GHashTable *table, u64 id, void *object)
{
	if (!g_hash_table_insert(table, g_memdup2(&id, sizeof(id)), object))
		tp_parse_fail(parser, "id %llu is defined twice", id);
}

static void parse_status(struct tp_parser *parser)
{
	const char *key = tp_parse_word(parser);
	struct tp_status status = { .key = tp_to_name(parser, key) };
	const char *value;

	if (parser->error)
		return;
	value = parser->line->text + strlen("status ") + strlen(key);
	status.value = tp_to_name(parser, value + (*value == ' '));
	g_array_append_val(parser->recording->status, status);
}

static void parse_unit(struct tp_parser *parser)
{
	u64 id = tp_parse_number(parser, G_MAXUINT64);
	struct tp_unit wanted, *unit;

	wanted.name = tp_parse_name(parser);
	wanted.build_id = tp_parse_optional_name(parser);
	wanted.loaded = g_str_equal(tp_parse_word(parser), "loaded");
	if (parser->error)
		return;
	unit = tp_profile_unit(parser->profile, &wanted);
	define(parser, parser->units, id, unit);
	if (g_str_equal(unit->name, "vmlinux"))
		parser->vmlinux = unit;
}

static void parse_btf(struct tp_parser *parser)
{
	g_string_append(parser->btf_text, tp_parse_word(parser));
}

static void finish_btf(struct tp_parser *parser)
{
	struct tp_recording *recording = parser->recording;
	g_autofree guchar *data = NULL;
	gsize size;

	if (!parser->btf_text->len) {
		recording->btf = btf__new_empty();
		parser->copier = tp_btf_copier_new(recording->btf);
		btf__set_pointer_size(recording->btf, sizeof(u64));
		return;
	}

	data = g_base64_decode(parser->btf_text->str, &size);
	recording->btf = btf__new(data, size);
	if (!recording->btf || btf__set_pointer_size(recording->btf, sizeof(u64)) ||
	    !tp_btf_check(recording->btf))
		tp_parse_fail(parser, "the layouts are not valid BTF");
}

static bool has_fields(const struct btf *btf, u32 id)
{
	return btf__type_by_id(btf, id) && btf__resolve_size(btf, id) >= 0 &&
	       btf_is_composite(btf__type_by_id(btf, tp_btf_strip(btf, id, true)));
}

static void parse_layout(struct tp_parser *parser)
{
	u64 id = tp_parse_number(parser, G_MAXUINT64);
	u32 btf_id = tp_parse_number(parser, G_MAXUINT32);

	if (!has_fields(parser->recording->btf, btf_id))
		tp_parse_fail(parser, "BTF type %u is not a struct or union", btf_id);
	define(parser, parser->layouts, id, GUINT_TO_POINTER(btf_id));
}

/* Whether @btf is the one that @type's id came from, as far as one can tell. */
static bool describes(const struct btf *btf, const struct tp_type *type)
{
	long long size;

	if (!btf || !has_fields(btf, type->unit_btf_id))
		return false;
	size = btf__resolve_size(btf, type->unit_btf_id);
	if (type->is_variable)
		return size <= type->size;
	return size == type->size &&
	       g_str_equal(tp_btf_name(btf, type->unit_btf_id), tp_type_short_name(type));
}

static u32 import_layout(struct tp_parser *parser, u64 id, const struct tp_type *type)
{
	const struct btf *source;
	u32 btf_id;

	if (!parser->copier || !parser->finder || !type->unit_btf_id)
		return 0;
	source = parser->finder(type->unit, parser->vmlinux);
	if (!describes(source, type))
		return 0;
	btf_id = tp_btf_copy(parser->copier, source, type->unit_btf_id);
	g_string_append_printf(parser->recording->records, "layout %llu %u\n", id, btf_id);
	return btf_id;
}

static void parse_type(struct tp_parser *parser)
{
	u64 id = tp_parse_number(parser, G_MAXUINT64);
	g_autofree char *full_name = NULL;
	struct tp_type type = {};
	const char *kind, *name;

	type.unit = tp_parse_id(parser, parser->units);
	type.unit_btf_id = tp_parse_number(parser, G_MAXUINT32);
	type.size = tp_parse_number(parser, G_MAXUINT32);
	kind = tp_parse_name(parser);
	name = tp_parse_name(parser);
	if (parser->error)
		return;

	full_name = g_strjoin(" ", kind, name, NULL);
	type.name = g_str_equal(kind, "typedef") ? name : tp_intern(parser->profile, full_name);
	type.is_variable = g_str_equal(kind, "var");
	type.btf_id = GPOINTER_TO_UINT(g_hash_table_lookup(parser->layouts, &id)) ?:
		      import_layout(parser, id, &type);
	if (type.btf_id)
		type.btf = parser->recording->btf;
	define(parser, parser->types, id, tp_profile_type(parser->profile, &type));
}

static void parse_member(struct tp_parser *parser)
{
	u64 id = tp_parse_number(parser, G_MAXUINT64);
	struct tp_member member = {};

	member.type = tp_parse_id(parser, parser->types);
	member.offset = tp_parse_number(parser, G_MAXUINT32);
	member.size = tp_parse_number(parser, G_MAXUINT32);
	member.name = tp_parse_name(parser);
	if (!parser->error)
		define(parser, parser->places, id, tp_profile_member(parser->profile, &member));
}

static void parse_reason(struct tp_parser *parser)
{
	u64 id = tp_parse_number(parser, G_MAXUINT64);
	struct tp_member reason = { .name = tp_parse_name(parser) };

	if (!parser->error)
		define(parser, parser->places, id, tp_profile_member(parser->profile, &reason));
}

static u64 number_attribute(struct tp_parser *parser, const char *key, u64 max)
{
	const char *value = tp_parse_attribute(parser, key);

	return value ? tp_to_number(parser, value, max) : 0;
}

static const char *name_attribute(struct tp_parser *parser, const char *key)
{
	const char *value = tp_parse_attribute(parser, key);

	return value ? tp_to_name(parser, value) : NULL;
}

static void parse_hardware_counts(struct tp_parser *parser, struct tp_counts *counts)
{
	char key[32];

	if (parser->next == parser->words->len)
		return;
	counts->latency = number_attribute(parser, "latency", G_MAXINT64);
	counts->latency_samples = number_attribute(parser, "latency-samples", G_MAXINT64);
	for (int level = 0; level < TP_NR_LEVELS; level++) {
		g_stpcpy(g_stpcpy(key, "level."), tp_level_names[level]);
		counts->levels[level] = number_attribute(parser, key, G_MAXINT64);
	}
}

/* If the sum of everything fits, so does any sum that a view makes. */
static void check_sum(struct tp_parser *parser, struct tp_counts *sum,
		      const struct tp_counts *counts)
{
	if (!parser->error && !tp_counts_add(sum, counts))
		tp_parse_fail(parser, "the counts add up to more than 63 bits");
}

static void parse_count(struct tp_parser *parser)
{
	struct tp_member *member = tp_parse_id(parser, parser->places);
	const char *cpu = tp_parse_word(parser);
	struct tp_counts counts = {};
	struct tp_cpu_counts share;

	share.cpu = g_str_equal(cpu, "-") ? TP_UNKNOWN_CPU : tp_to_number(parser, cpu, G_MAXINT32);
	counts.samples = tp_parse_number(parser, G_MAXINT64);
	counts.weight = tp_parse_number(parser, G_MAXINT64);
	counts.reads = tp_parse_number(parser, counts.samples);
	counts.writes = tp_parse_number(parser, counts.samples - counts.reads);
	parse_hardware_counts(parser, &counts);
	check_sum(parser, &parser->profile->all_counts, &counts);
	if (parser->error)
		return;

	tp_counts_add(&member->counts, &counts);
	share.samples = counts.samples;
	share.weight = counts.weight;
	share.reads = counts.reads;
	share.writes = counts.writes;
	g_array_append_val(member->cpus, share);
}

static void parse_site_attributes(struct tp_parser *parser, struct tp_site *site)
{
	const char *unit = tp_parse_attribute(parser, "caller-unit");
	const char *within = tp_parse_attribute(parser, "within");
	char *caller = tp_parse_attribute(parser, "caller");

	site->variable = name_attribute(parser, "variable");
	site->owner = name_attribute(parser, "owner");
	site->waiting = number_attribute(parser, "waiting", 1);
	site->caller_unit = unit ? tp_to_object(parser, unit, parser->units) : site->unit;
	if (within)
		site->within = tp_to_object(parser, within, parser->places);
	if (caller)
		site->caller = tp_to_location(parser, caller, &site->caller_offset);
	parse_hardware_counts(parser, &site->counts);
}

static void parse_site(struct tp_parser *parser)
{
	struct tp_member *member = tp_parse_id(parser, parser->places);
	struct tp_site site = {};
	struct tp_counts *counts = &site.counts;

	site.unit = tp_parse_id(parser, parser->units);
	site.function = tp_to_location(parser, tp_parse_word(parser), &site.offset);
	site.access = tp_parse_name(parser);
	site.evidence = tp_parse_optional_name(parser);
	site.inferred = g_str_equal(tp_parse_word(parser), "inferred");
	site.path = tp_parse_optional_name(parser);
	counts->samples = tp_parse_number(parser, G_MAXINT64);
	counts->weight = tp_parse_number(parser, G_MAXINT64);
	parse_site_attributes(parser, &site);

	if (g_str_equal(site.access, "read"))
		counts->reads = counts->samples;
	else if (!g_str_equal(site.access, "none"))
		counts->writes = counts->samples;
	counts->inferred = site.inferred ? counts->samples : 0;
	counts->waiting = site.waiting ? counts->samples : 0;
	check_sum(parser, &parser->profile->all_sites, counts);
	if (!parser->error)
		tp_profile_add_site(parser->profile, member, &site);
}

/* Recordings of different events measure different things. */
static void finish_status(struct tp_parser *parser)
{
	const char *first = tp_profile_status(parser->profile, "event");
	const char *event = tp_recording_status(parser->recording, "event");

	if (event != first)
		tp_fail(&parser->error, "its event is %s, which does not add up with %s",
			event ?: "unknown", first ?: "an unknown one");
}

/* Read in this order, so that a record can refer to those of the kinds above. */
static const struct record_kind {
	const char *name;
	void (*parse)(struct tp_parser *parser);
	void (*finish)(struct tp_parser *parser);
} record_kinds[] = {
	{ "status",	parse_status,	finish_status },
	{ "unit",	parse_unit },
	{ "btf",	parse_btf,	finish_btf },
	{ "layout",	parse_layout },
	{ "type",	parse_type },
	{ "member",	parse_member },
	{ "reason",	parse_reason },
	{ "count",	parse_count },
	{ "site",	parse_site },
	{ "line",	tp_parse_touch },
};

static bool is_record(const struct tp_line *line, const char *name)
{
	const char *text = line->text;

	for (; *name && *text == *name; name++)
		text++;
	return !*name && (!*text || *text == ' ');
}

static void parse_kind(struct tp_parser *parser, const struct record_kind *kind,
		       const struct tp_line *lines, size_t count)
{
	g_autoptr(GString) copy = g_string_new(NULL);

	for (size_t i = 0; i < count && !parser->error; i++) {
		char *rest;

		if (!is_record(&lines[i], kind->name))
			continue;
		parser->line = &lines[i];
		parser->next = 1;
		g_ptr_array_set_size(parser->words, 0);
		for (rest = g_string_assign(copy, lines[i].text)->str; rest;)
			g_ptr_array_add(parser->words, strsep(&rest, " "));
		kind->parse(parser);
	}
	if (kind->finish && !parser->error)
		kind->finish(parser);
}

static GHashTable *id_table_new(void)
{
	return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

bool tp_read_recording(struct tp_profile *profile, const struct tp_line *lines, size_t count,
		       tp_btf_finder finder, GError **error)
{
	g_autoptr(GHashTable) units = id_table_new(), types = id_table_new();
	g_autoptr(GHashTable) places = id_table_new(), layouts = id_table_new();
	g_autoptr(GString) btf_text = g_string_new(NULL);
	g_autoptr(GPtrArray) words = g_ptr_array_new();
	struct tp_parser parser = {
		.profile = profile,
		.recording = tp_profile_add_recording(profile),
		.line = lines,
		.words = words,
		.units = units,
		.types = types,
		.places = places,
		.layouts = layouts,
		.btf_text = btf_text,
		.finder = finder,
	};

	/* Saving the text keeps the records that only a later release knows. */
	for (size_t i = 0; i < count; i++)
		if (!is_record(&lines[i], "btf"))
			g_string_append_c(g_string_append(parser.recording->records, lines[i].text),
					  '\n');

	for (size_t i = 0; i < G_N_ELEMENTS(record_kinds); i++)
		parse_kind(&parser, &record_kinds[i], lines, count);

	g_clear_pointer(&parser.copier, tp_btf_copier_free);
	if (parser.error)
		g_propagate_error(error, parser.error);
	return !parser.error;
}
