// SPDX-License-Identifier: GPL-2.0
#include "suggest/source/tokens.h"

/* A quote that its line does not close, as in an #error, ends with the line. */
static const char *literal_end(const char *start)
{
	const char *at = start + 1;

	while (*at && *at != *start && *at != '\n')
		at += at[0] == '\\' && at[1] ? 2 : 1;
	return at + (*at == *start);
}

static const char *token_end(const char *at)
{
	const char *close;

	if (tp_is_word_char(*at)) {
		while (tp_is_word_char(*at))
			at++;
		return at;
	}
	if (at[0] == '/' && at[1] == '*') {
		close = strstr(at + 2, "*/");
		return close ? close + 2 : at + strlen(at);
	}
	if (at[0] == '/' && at[1] == '/')
		return at + strcspn(at, "\r\n");
	if (*at == '"' || *at == '\'')
		return literal_end(at);
	return at + (at[0] == '-' && at[1] == '>' ? 2 : 1);
}

static void add_margin(GArray *tokens)
{
	for (int i = 0; i < TP_TOKEN_MARGIN; i++)
		g_array_append_val(tokens, ((struct tp_token) { .text = "" }));
}

static void split(struct tp_c_source *file)
{
	const char *at = tp_skip_byte_order_mark(file->text);
	u32 line = 1, directive = 0;
	bool continued = false;

	while (*at) {
		struct tp_token token = { at, .line = line };

		if (g_ascii_isspace(*at) || *at == '\\') {
			if (*at == '\n' && !continued)
				directive = 0;
			continued = *at == '\\' || (continued && *at != '\n');
			line += *at++ == '\n';
			continue;
		}
		if (*at == '#' && !directive)
			directive = line;
		for (const char *end = token_end(at); at < end; at++)
			line += *at == '\n';
		token.length = at - token.text;
		token.last_line = line;
		token.directive = directive;
		g_array_append_val(*token.text == '/' && token.length > 1 ? file->comments :
									    file->tokens, token);
	}
}

struct tp_c_source *tp_c_source_new(const char *path, const char *text)
{
	struct tp_c_source *file = g_rc_box_new(struct tp_c_source);

	file->path = g_strdup(path);
	file->text = g_strdup(text);
	file->tokens = g_array_new(false, false, sizeof(struct tp_token));
	file->comments = g_array_new(false, false, sizeof(struct tp_token));
	add_margin(file->tokens);
	split(file);
	add_margin(file->tokens);
	return file;
}

static void release(void *data)
{
	struct tp_c_source *file = data;

	g_free(file->path);
	g_free(file->text);
	g_array_unref(file->tokens);
	g_array_unref(file->comments);
}

void tp_c_source_put(struct tp_c_source *file)
{
	g_rc_box_release_full(file, release);
}

bool tp_token_starts(const struct tp_token *token, const char *prefix)
{
	return token->length >= strlen(prefix) && !strncmp(token->text, prefix, strlen(prefix));
}

const struct tp_token *tp_token_partner(const struct tp_token *bracket)
{
	int step = tp_token_in(bracket, "([{") ? 1 : -1, depth = 0;
	const struct tp_token *token;

	for (token = bracket; token->length; token += step) {
		if (token->directive != bracket->directive)
			continue;
		depth += tp_token_in(token, "([{") - tp_token_in(token, ")]}");
		if (!depth)
			break;
	}
	return token;
}
