/* SPDX-License-Identifier: GPL-2.0 */
/* From the records of one recording to the profile in memory. */
#ifndef TYPEPROF_USER_PROFILE_PARSE_H
#define TYPEPROF_USER_PROFILE_PARSE_H

#include "profile/file.h"

/* A record with single spaces between its fields, and its place in the file. */
struct tp_line {
	const char *text;
	u32 number;
};

bool tp_read_recording(struct tp_profile *profile, const struct tp_line *lines, size_t count,
		       tp_btf_finder finder, GError **error);

/**
 * struct tp_parser - reads one recording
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
struct tp_parser {
	struct tp_profile *profile;
	struct tp_recording *recording;
	const struct tp_line *line;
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

void tp_parse_fail(struct tp_parser *parser, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Each takes the next field. */
char *tp_parse_word(struct tp_parser *parser);
u64 tp_parse_number(struct tp_parser *parser, u64 max);
const char *tp_parse_name(struct tp_parser *parser);
const char *tp_parse_optional_name(struct tp_parser *parser);
/* What the id in the next field stands for in @parser->units, types or places. */
void *tp_parse_id(struct tp_parser *parser, GHashTable *table);

/* The value of an attribute after the fields taken so far, or NULL. */
char *tp_parse_attribute(struct tp_parser *parser, const char *key);

/* Convert a field or the value of an attribute. */
u64 tp_to_number(struct tp_parser *parser, const char *word, u64 max);
const char *tp_to_name(struct tp_parser *parser, const char *word);
void *tp_to_object(struct tp_parser *parser, const char *word, GHashTable *table);
/* The symbol of "symbol+0xOFFSET". */
const char *tp_to_location(struct tp_parser *parser, char *word, u32 *offset);

#endif
