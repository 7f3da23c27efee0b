/* SPDX-License-Identifier: GPL-2.0 */
/* A file of C as tokens, without preprocessing. */
#ifndef TYPEPROF_USER_SUGGEST_SOURCE_TOKENS_H
#define TYPEPROF_USER_SUGGEST_SOURCE_TOKENS_H

#include "base/util.h"

/* So many empty tokens lie before the first and behind the last, to allow a look around. */
#define TP_TOKEN_MARGIN	8

/**
 * struct tp_token - a word, a literal, "->", another character or a comment
 * @text: in its file, and so not terminated
 * @length: 0 only in the margin
 * @line: where it starts, from 1
 * @last_line: where it ends
 * @directive: the line of the "#" if it is part of a directive, else 0
 */
struct tp_token {
	const char *text;
	u32 length;
	u32 line;
	u32 last_line;
	u32 directive;
};

/**
 * struct tp_c_source - a file, counted by g_rc_box_acquire()
 * @path: from the top of its tree
 * @text: all of it
 * @tokens: struct tp_token, but for comments
 * @comments: struct tp_token
 */
struct tp_c_source {
	char *path;
	char *text;
	GArray *tokens;
	GArray *comments;
};

#define tp_for_each_token(token, file) \
	for (token = &g_array_index((file)->tokens, struct tp_token, TP_TOKEN_MARGIN); \
	     token->length; token++)

struct tp_c_source *tp_c_source_new(const char *path, const char *text);
void tp_c_source_put(struct tp_c_source *file);

static inline bool tp_is_word_char(char c)
{
	return g_ascii_isalnum(c) || c == '_';
}

static inline bool tp_token_is(const struct tp_token *token, const char *text)
{
	return *token->text == *text && !strncmp(token->text, text, token->length) &&
	       !text[token->length];
}

static inline bool tp_token_is_word(const struct tp_token *token)
{
	return g_ascii_isalpha(*token->text) || *token->text == '_';
}

/* Whether it is one of these single characters. */
static inline bool tp_token_in(const struct tp_token *token, const char *characters)
{
	return token->length == 1 && strchr(characters, *token->text);
}

static inline bool tp_token_has(const struct tp_token *token, const char *part)
{
	return memmem(token->text, token->length, part, strlen(part));
}

static inline char *tp_token_dup(const struct tp_token *token)
{
	return g_strndup(token->text, token->length);
}

bool tp_token_starts(const struct tp_token *token, const char *prefix);
/* The bracket that pairs with this one, in either direction; failing that, an empty token. */
const struct tp_token *tp_token_partner(const struct tp_token *bracket);

#endif
