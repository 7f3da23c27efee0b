// SPDX-License-Identifier: GPL-2.0
/* From the records of one recording to the profile in memory. */
#include "profile/file.h"

/**
 * struct parser - reads one recording
 * @profile: what it adds to
 * @recording: the recording, already in @profile
 * @line: the record being read
 * @words: its name, fields and attributes
 * @next: the index in @words of the next field
 * @error: the first fault.  From then on fields read as 0, "-" or NULL, so a
 *	record's parser takes all its fields and then checks this once.
 * @units: by id
 * @types: by id
 * @places: members and reasons, by id
 * @layouts: from a type's id to its id in the recording's BTF
 * @vmlinux: that unit, if the recording has it
 * @btf_text: the pieces of base64
 * @finder: the source of layouts if the recording has none
 * @copier: takes them from there
 */
struct parser {
	struct tp_profile *profile;
	struct tp_recording *recording;
	const struct tp_file_line *line;
	GPtrArray *words;
	guint next;
	GError *error;
	GHashTable *units;
	GHashTable *types;
	GHashTable *places;
	GHashTable *layouts;
	const struct tp_unit *vmlinux;
	GString *btf_text;
	tp_btf_finder finder;
	struct tp_btf_copier *copier;
};

static G_GNUC_PRINTF(2, 3) void corrupt(struct parser *parser, const char *format, ...)
{
	g_autofree char *message = NULL, *printable = NULL;
	va_list args;

	if (parser->error)
		return;
	va_start(args, format);
	message = g_strdup_vprintf(format, args);
	va_end(args);
	printable = tp_printable(message);
	tp_fail(&parser->error, "corrupt at line %u: %s", parser->line->number, printable);
}

/* Each take_*() consumes the next field, and each to_*() converts a word. */
static char *take_word(struct parser *parser)
{
	static char absent[] = "-";

	if (parser->next == parser->words->len)
		corrupt(parser, "'%s' has too few fields", (char *)parser->words->pdata[0]);
	return parser->error ? absent : parser->words->pdata[parser->next++];
}

static u64 to_number(struct parser *parser, const char *word, guint base, u64 max)
{
	guint64 value = 0;

	if (!g_ascii_string_to_unsigned(word, base, 0, max, &value, NULL))
		corrupt(parser, "'%.40s' is not a number from 0 to %llu", word, max);
	return value;
}

static bool is_escape(const char *text)
{
	return *text == '\\' && strspn(text + 1, "01234567") >= 3;
}

/* An escape stays as it is unless it stands for a printable character. */
static const char *to_name(struct parser *parser, const char *word)
{
	g_autofree char *name = tp_printable(word);
	char *to = strchrnul(name, '\\');

	for (const char *from = to; *from; to++) {
		int byte = is_escape(from) ? (from[1] - '0') << 6 | (from[2] - '0') << 3 |
					     (from[3] - '0') : 0;

		if (byte >= ' ' && byte <= '~') {
			*to = byte;
			from += 4;
		} else {
			*to = *from++;
		}
	}
	*to = '\0';
	return tp_intern(parser->profile, name);
}

/* What the id in @word stands for in @parser->units, types or places. */
static void *to_object(struct parser *parser, const char *word, GHashTable *table)
{
	u64 id = to_number(parser, word, 10, G_MAXUINT64);
	void *object = g_hash_table_lookup(table, &id);

	if (!object)
		corrupt(parser, "id %llu is not defined", id);
	return parser->error ? NULL : object;
}

/* The symbol of "symbol+0xOFFSET". */
static const char *to_location(struct parser *parser, char *word, u32 *offset)
{
	char *plus = g_strrstr(word, "+0x");

	*offset = 0;
	if (plus) {
		*offset = to_number(parser, plus + 3, 16, G_MAXUINT32);
		*plus = '\0';
	}
	return to_name(parser, word);
}

static u64 take_number(struct parser *parser, u64 max)
{
	return to_number(parser, take_word(parser), 10, max);
}

static const char *take_name(struct parser *parser)
{
	return to_name(parser, take_word(parser));
}

static const char *take_optional_name(struct parser *parser)
{
	const char *word = take_word(parser);

	return g_str_equal(word, "-") ? NULL : to_name(parser, word);
}

static void *take_id(struct parser *parser, GHashTable *table)
{
	return to_object(parser, take_word(parser), table);
}

/* The value of an attribute after the fields taken so far, or NULL. */
static char *attribute(struct parser *parser, const char *key)
{
	size_t length = strlen(key);

	for (guint i = parser->next; i < parser->words->len; i++) {
		char *word = parser->words->pdata[i];

		if (!strncmp(word, key, length) && word[length] == '=')
			return word + length + 1;
	}
	return NULL;
}

static void define(struct parser *parser, GHashTable *table, u64 id, void *object)
{
	if (!g_hash_table_insert(table, g_memdup2(&id, sizeof(id)), object))
		corrupt(parser, "id %llu is defined twice", id);
}

static void parse_status(struct parser *parser)
{
	const char *key = take_word(parser);
	struct tp_status status = { .key = to_name(parser, key) };
	const char *value;

	if (parser->error)
		return;
	value = parser->line->text + strlen("status ") + strlen(key);
	status.value = to_name(parser, value + (*value == ' '));
	g_array_append_val(parser->recording->status, status);
	parser->next = parser->words->len;
}

static void parse_unit(struct parser *parser)
{
	u64 id = take_number(parser, G_MAXUINT64);
	struct tp_unit wanted, *unit;

	wanted.name = take_name(parser);
	wanted.build_id = take_optional_name(parser);
	wanted.loaded = g_str_equal(take_word(parser), "loaded");
	if (parser->error)
		return;
	unit = tp_profile_unit(parser->profile, &wanted);
	define(parser, parser->units, id, unit);
	if (g_str_equal(unit->name, "vmlinux"))
		parser->vmlinux = unit;
}

static void parse_btf(struct parser *parser)
{
	g_string_append(parser->btf_text, take_word(parser));
}

static void finish_btf(struct parser *parser)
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
		corrupt(parser, "the layouts are not valid BTF");
}

static void parse_layout(struct parser *parser)
{
	u64 id = take_number(parser, G_MAXUINT64);
	u32 btf_id = take_number(parser, G_MAXUINT32);

	if (!tp_btf_has_fields(parser->recording->btf, btf_id))
		corrupt(parser, "BTF type %u is not a struct or union", btf_id);
	define(parser, parser->layouts, id, GUINT_TO_POINTER(btf_id));
}

/* Whether @btf is the one that @type's id came from, as far as one can tell. */
static bool describes(const struct btf *btf, const struct tp_type *type)
{
	long long size;

	if (!btf || !tp_btf_has_fields(btf, type->unit_btf_id))
		return false;
	size = btf__resolve_size(btf, type->unit_btf_id);
	if (type->is_variable)
		return size <= type->size;
	return size == type->size &&
	       g_str_equal(tp_btf_name(btf, type->unit_btf_id), tp_type_short_name(type));
}

static u32 import_layout(struct parser *parser, u64 id, const struct tp_type *type)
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

static void parse_type(struct parser *parser)
{
	u64 id = take_number(parser, G_MAXUINT64);
	g_autofree char *full_name = NULL;
	struct tp_type type = {};
	const char *kind, *name;

	type.unit = take_id(parser, parser->units);
	type.unit_btf_id = take_number(parser, G_MAXUINT32);
	type.size = take_number(parser, G_MAXUINT32);
	kind = take_name(parser);
	name = take_name(parser);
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

static void parse_member(struct parser *parser)
{
	u64 id = take_number(parser, G_MAXUINT64);
	struct tp_member member = {};

	member.type = take_id(parser, parser->types);
	member.offset = take_number(parser, G_MAXUINT32);
	member.size = take_number(parser, G_MAXUINT32);
	member.name = take_name(parser);
	if (!parser->error)
		define(parser, parser->places, id, tp_profile_member(parser->profile, &member));
}

static void parse_reason(struct parser *parser)
{
	u64 id = take_number(parser, G_MAXUINT64);
	struct tp_member reason = { .name = take_name(parser) };

	if (!parser->error)
		define(parser, parser->places, id, tp_profile_member(parser->profile, &reason));
}

static u64 number_attribute(struct parser *parser, const char *key, u64 max)
{
	const char *value = attribute(parser, key);

	return value ? to_number(parser, value, 10, max) : 0;
}

static const char *name_attribute(struct parser *parser, const char *key)
{
	const char *value = attribute(parser, key);

	return value ? to_name(parser, value) : NULL;
}

static void parse_hardware_counts(struct parser *parser, struct tp_counts *counts)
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
static void check_sum(struct parser *parser, struct tp_counts *sum, const struct tp_counts *counts)
{
	if (!parser->error && !tp_counts_add(sum, counts))
		corrupt(parser, "the counts add up to more than 63 bits");
}

/*
 * Leave in @counts what is new, and return whether anything is.  Ids last until a reset,
 * so a record is known by its words, but for the counts from @first up to @end and the hardware's.
 */
static bool keep_new(struct parser *parser, guint first, guint end, struct tp_counts *counts)
{
	g_autoptr(GString) key = NULL;
	const char *word;

	if (!parser->profile->baseline)
		return true;
	key = g_string_new(NULL);
	tp_for_each(word, parser->words)
		if (word_index < first ||
		    (word_index >= end && !g_str_has_prefix(word, "latency") &&
		     !g_str_has_prefix(word, "level.")))
			g_string_append_c(g_string_append(key, word), ' ');
	tp_baseline_subtract(parser->profile->baseline, key->str, counts);
	return counts->samples;
}

static void parse_count(struct parser *parser)
{
	struct tp_member *member = take_id(parser, parser->places);
	const char *word = take_word(parser);
	struct tp_counts counts = {};
	u32 cpu = g_str_equal(word, "-") ? TP_UNKNOWN_CPU : to_number(parser, word, 10, G_MAXINT32);

	counts.samples = take_number(parser, G_MAXINT64);
	counts.weight = take_number(parser, G_MAXINT64);
	counts.reads = take_number(parser, counts.samples);
	counts.writes = take_number(parser, counts.samples - counts.reads);
	parse_hardware_counts(parser, &counts);
	check_sum(parser, &parser->profile->all_counts, &counts);
	if (parser->error || !keep_new(parser, parser->next - 4, parser->next, &counts))
		return;

	tp_counts_add(&member->counts, &counts);
	tp_member_add_cpu(member, cpu, &counts);
}

static void parse_site_attributes(struct parser *parser, struct tp_site *site)
{
	const char *unit = attribute(parser, "caller-unit");
	const char *within = attribute(parser, "within");
	char *caller = attribute(parser, "caller");

	site->path = site->path ?: name_attribute(parser, "range");
	site->variable = name_attribute(parser, "variable");
	site->owner = name_attribute(parser, "owner");
	site->waiting = number_attribute(parser, "waiting", 1);
	site->caller_unit = unit ? to_object(parser, unit, parser->units) : site->unit;
	if (within)
		site->within = to_object(parser, within, parser->places);
	if (caller)
		site->caller = to_location(parser, caller, &site->caller_offset);
	parse_hardware_counts(parser, &site->counts);
}

static void parse_site(struct parser *parser)
{
	struct tp_member *member = take_id(parser, parser->places);
	struct tp_site site = {};
	struct tp_counts *counts = &site.counts;

	site.unit = take_id(parser, parser->units);
	site.function = to_location(parser, take_word(parser), &site.offset);
	site.access = take_name(parser);
	site.evidence = take_optional_name(parser);
	site.inferred = g_str_equal(take_word(parser), "inferred");
	site.path = take_optional_name(parser);
	counts->samples = take_number(parser, G_MAXINT64);
	counts->weight = take_number(parser, G_MAXINT64);
	parse_site_attributes(parser, &site);

	if (g_str_equal(site.access, "read"))
		counts->reads = counts->samples;
	else if (!g_str_equal(site.access, "none"))
		counts->writes = counts->samples;
	counts->inferred = site.inferred ? counts->samples : 0;
	counts->waiting = site.waiting ? counts->samples : 0;
	counts->on_stack = number_attribute(parser, "stack", 1) * counts->samples;
	check_sum(parser, &parser->profile->all_sites, counts);
	if (!parser->error && keep_new(parser, parser->next - 2, parser->next, counts))
		tp_profile_add_site(parser->profile, member, &site);
}

static void parse_access(struct parser *parser, bool trapped)
{
	struct tp_line_sample sample = { .trapped = trapped };
	const char *access, *level;
	char *caller;

	sample.pair = take_number(parser, G_MAXUINT64);
	sample.offset = take_number(parser, TP_PAIR_BYTES - 1);
	sample.width = take_number(parser, TP_PAIR_BYTES);
	sample.cpu = take_number(parser, G_MAXINT32);
	sample.node = take_number(parser, G_MAXINT32);
	sample.task = take_number(parser, G_MAXUINT32);
	sample.time = take_number(parser, G_MAXINT64);
	sample.tick = take_number(parser, G_MAXUINT32);
	sample.weight = take_number(parser, G_MAXUINT32);
	sample.member = take_id(parser, parser->places);
	access = take_word(parser);
	sample.function = to_location(parser, take_word(parser), &sample.function_offset);

	caller = attribute(parser, "caller");
	if (caller)
		sample.caller = to_location(parser, caller, &sample.caller_offset);
	level = attribute(parser, "level");
	sample.remote = !g_strcmp0(level, tp_level_names[TP_LEVEL_REMOTE_HITM]);
	sample.hitm = sample.remote || !g_strcmp0(level, tp_level_names[TP_LEVEL_HITM]);

	if (parser->error || g_str_equal(access, "none"))
		return;
	if (parser->profile->baseline && !tp_baseline_is_new(parser->profile->baseline, sample.time))
		return;
	sample.writes = !g_str_equal(access, "read");
	sample.bulk = !g_strcmp0(attribute(parser, "bulk"), "1") ||
		      (!sample.member->type && (g_str_equal(sample.member->name, "bulk") ||
						g_str_equal(sample.member->name, "string-source")));
	if (!trapped)
		g_array_append_val(parser->recording->line_samples, sample);
	else if (sample.writes && !sample.bulk)
		g_array_append_val(parser->recording->traps, sample);
}

static void parse_line(struct parser *parser)
{
	parse_access(parser, false);
}

static void parse_trap(struct parser *parser)
{
	parse_access(parser, true);
}

static void parse_addresses(struct parser *parser)
{
	u64 recorded = take_number(parser, G_MAXINT64), lost = take_number(parser, recorded);

	/* The figures are those of the whole recording, and say nothing of an interval. */
	if (parser->error || parser->profile->baseline)
		return;
	parser->recording->counts_addresses = true;
	parser->recording->addresses = recorded;
	parser->recording->addresses_lost = lost;
}

/* In the three kinds of detail, the samples and the weight are these words. */
#define DETAIL_COUNTS	3

static void take_path(struct parser *parser, struct tp_detail *detail)
{
	detail->name = take_name(parser);
}

/* Brackets are for what is no process, so a process's own are escaped. */
static void take_process(struct parser *parser, struct tp_detail *detail)
{
	const char *context = take_name(parser), *name = take_name(parser);
	g_autofree char *label = NULL;

	if (!g_str_equal(context, "task"))
		label = g_strdup_printf("[%s]", context);
	else if (*name == '[')
		label = g_strconcat("\\133", name + 1, NULL);
	detail->name = label ? tp_intern(parser->profile, label) : name;
}

static void take_object(struct parser *parser, struct tp_detail *detail)
{
	detail->name = take_name(parser);
	detail->part.cpu = take_number(parser, G_MAXINT32);
	detail->line = take_number(parser, G_MAXUINT64);
	detail->symbol = name_attribute(parser, "symbol");
}

static void parse_detail(struct parser *parser, enum tp_detail_kind kind,
			 void (*take_rest)(struct parser *parser, struct tp_detail *detail))
{
	struct tp_member *member = take_id(parser, parser->places);
	const char *access = take_word(parser);
	struct tp_counts counts = {};
	struct tp_detail detail = {};

	counts.samples = take_number(parser, G_MAXINT64);
	counts.weight = take_number(parser, G_MAXINT64);
	if (g_str_equal(access, "read"))
		counts.reads = counts.samples;
	else if (!g_str_equal(access, "none"))
		counts.writes = counts.samples;
	take_rest(parser, &detail);
	check_sum(parser, &parser->profile->all_details[kind], &counts);
	if (parser->error || !counts.samples ||
	    !keep_new(parser, DETAIL_COUNTS, DETAIL_COUNTS + 2, &counts))
		return;

	detail.part = (struct tp_cpu_counts) {
		detail.part.cpu, counts.samples, counts.weight, counts.reads, counts.writes,
	};
	tp_member_add_detail(member, kind, &detail);
}

static void parse_path(struct parser *parser)
{
	parse_detail(parser, TP_DETAIL_PATH, take_path);
}

static void parse_process(struct parser *parser)
{
	parse_detail(parser, TP_DETAIL_PROCESS, take_process);
}

static void parse_object(struct parser *parser)
{
	parse_detail(parser, TP_DETAIL_OBJECT, take_object);
}

/* Some values of the status grow as counts do. */
static void keep_new_status(struct parser *parser)
{
	static const char *const growing[] = {
		"duration-ms", "throttled", "discarded", "paths-lost", "processes-lost",
		"objects-lost", NULL,
	};
	GArray *all = parser->recording->status;

	tp_baseline_advance(parser->profile->baseline,
			    tp_recording_status(parser->recording, "resets"));
	for (guint i = 0; i < all->len; i++) {
		struct tp_status *status = &g_array_index(all, struct tp_status, i);
		struct tp_counts amount = { .samples = strtoull(status->value, NULL, 10) };
		char number[24];

		if (!g_strv_contains(growing, status->key))
			continue;
		tp_baseline_subtract(parser->profile->baseline, status->key, &amount);
		snprintf(number, sizeof(number), "%llu", amount.samples);
		status->value = tp_intern(parser->profile, number);
	}
}

/* Recordings of different events measure different things. */
static void finish_status(struct parser *parser)
{
	const char *first = tp_profile_status(parser->profile, "event");
	const char *event = tp_recording_status(parser->recording, "event");

	if (event != first)
		tp_fail(&parser->error, "its event is %s, which does not add up with %s",
			event ?: "unknown", first ?: "an unknown one");
	else if (parser->profile->baseline && parser->profile->recordings->len > 1)
		tp_fail(&parser->error, "it has several recordings, so it has no intervals");
	else if (parser->profile->baseline)
		keep_new_status(parser);
}

/* Read in this order, so that a record can refer to those of the kinds above. */
static const struct record_kind {
	const char *name;
	void (*parse)(struct parser *parser);
	void (*finish)(struct parser *parser);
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
	{ "line",	parse_line },
	{ "trap",	parse_trap },
	{ "addresses",	parse_addresses },
	{ "path",	parse_path },
	{ "process",	parse_process },
	{ "object",	parse_object },
};

static bool is_record(const struct tp_file_line *line, const char *name)
{
	const char *text = line->text;

	for (; *name && *text == *name; name++)
		text++;
	return !*name && (!*text || *text == ' ');
}

/* The second of two joined lines would pass for attributes of a later release. */
static void check_not_joined(struct parser *parser)
{
	for (guint i = parser->next; i < parser->words->len; i++) {
		const char *word = parser->words->pdata[i];

		if (*word == '#')
			return;
		if (strchr(word, '='))
			continue;
		for (size_t k = 0; k < G_N_ELEMENTS(record_kinds); k++)
			if (g_str_equal(word, record_kinds[k].name))
				corrupt(parser, "the record '%s' must start a line of its own", word);
	}
}

static void parse_kind(struct parser *parser, const struct record_kind *kind,
		       const struct tp_file_line *lines, size_t count)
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
		check_not_joined(parser);
	}
	if (kind->finish && !parser->error)
		kind->finish(parser);
}

static GHashTable *id_table_new(void)
{
	return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

bool tp_read_recording(struct tp_profile *profile, const struct tp_file_line *lines, size_t count,
		       tp_btf_finder finder, GError **error)
{
	g_autoptr(GHashTable) units = id_table_new(), types = id_table_new();
	g_autoptr(GHashTable) places = id_table_new(), layouts = id_table_new();
	g_autoptr(GString) btf_text = g_string_new(NULL);
	g_autoptr(GPtrArray) words = g_ptr_array_new();
	struct parser parser = {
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
