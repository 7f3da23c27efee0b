// SPDX-License-Identifier: GPL-2.0
/* The fields of a record. */
#include <string.h>

#include "profile/parse.h"

void tp_parse_fail(struct tp_parser *parser, const char *format, ...)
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

char *tp_parse_word(struct tp_parser *parser)
{
	static char absent[] = "-";

	if (parser->next == parser->words->len)
		tp_parse_fail(parser, "'%s' has too few fields", (char *)parser->words->pdata[0]);
	return parser->error ? absent : parser->words->pdata[parser->next++];
}

static u64 to_number(struct tp_parser *parser, const char *word, guint base, u64 max)
{
	guint64 value = 0;

	if (!g_ascii_string_to_unsigned(word, base, 0, max, &value, NULL))
		tp_parse_fail(parser, "'%.40s' is not a number from 0 to %llu", word, max);
	return value;
}

u64 tp_to_number(struct tp_parser *parser, const char *word, u64 max)
{
	return to_number(parser, word, 10, max);
}

static bool is_escape(const char *text)
{
	return *text == '\\' && strspn(text + 1, "01234567") >= 3;
}

/* An escape stays as it is unless it stands for a printable character. */
const char *tp_to_name(struct tp_parser *parser, const char *word)
{
	g_autofree char *name = tp_printable(word);
	char *to = name;

	for (const char *from = name; *from; to++) {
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

void *tp_to_object(struct tp_parser *parser, const char *word, GHashTable *table)
{
	u64 id = tp_to_number(parser, word, G_MAXUINT64);
	void *object = g_hash_table_lookup(table, &id);

	if (!object)
		tp_parse_fail(parser, "id %llu is not defined", id);
	return parser->error ? NULL : object;
}

const char *tp_to_location(struct tp_parser *parser, char *word, u32 *offset)
{
	char *plus = g_strrstr(word, "+0x");

	*offset = 0;
	if (plus) {
		*offset = to_number(parser, plus + 3, 16, G_MAXUINT32);
		*plus = '\0';
	}
	return tp_to_name(parser, word);
}

u64 tp_parse_number(struct tp_parser *parser, u64 max)
{
	return tp_to_number(parser, tp_parse_word(parser), max);
}

const char *tp_parse_name(struct tp_parser *parser)
{
	return tp_to_name(parser, tp_parse_word(parser));
}

const char *tp_parse_optional_name(struct tp_parser *parser)
{
	const char *word = tp_parse_word(parser);

	return g_str_equal(word, "-") ? NULL : tp_to_name(parser, word);
}

void *tp_parse_id(struct tp_parser *parser, GHashTable *table)
{
	return tp_to_object(parser, tp_parse_word(parser), table);
}

char *tp_parse_attribute(struct tp_parser *parser, const char *key)
{
	size_t length = strlen(key);

	for (guint i = parser->next; i < parser->words->len; i++) {
		char *word = parser->words->pdata[i];

		if (!strncmp(word, key, length) && word[length] == '=')
			return word + length + 1;
	}
	return NULL;
}
