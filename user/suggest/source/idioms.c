// SPDX-License-Identifier: GPL-2.0
/*
 * The ways in which kernel code comes to depend on the order of a struct's members.
 * Scopes are ignored, so a namesake may keep a member in place that could have moved.
 */
#include "suggest/source/tree.h"

/* @variables has the names that the file declares as the struct, or as a pointer to it. */
struct scan {
	struct tp_findings *findings;
	struct tp_c_source *file;
	GHashTable *variables;
};

static const char *const member_clauses[] = {
	[TP_DEMAND_BOUND]	= "it bounds a range that is cleared, copied or measured as one",
	[TP_DEMAND_ONWARDS]	= "it may be in a range that is cleared or copied as one",
	[TP_DEMAND_OFFSET]	= "its offset is asserted",
};

static void add_demand(struct scan *scan, enum tp_demand_kind kind, const struct tp_token *at,
		       const char *clause)
{
	g_autofree char *path = tp_printable(scan->file->path);
	struct tp_demand demand = {
		.kind = kind,
		.member = clause ? NULL : tp_token_dup(at),
		.reason = g_strdup_printf("%s (%s:%u)", clause ?: member_clauses[kind], path,
					  at->line),
	};

	g_array_append_val(scan->findings->demands, demand);
}

/* The marks of a cache-line group are in BTF, and all that is asserted about them is kept. */
static bool asserts(const struct tp_token *name)
{
	return !tp_token_starts(name, "CACHELINE_ASSERT_GROUP") &&
	       (tp_token_has(name, "BUILD_BUG") || tp_token_has(name, "assert") ||
		tp_token_has(name, "ASSERT") || tp_token_has(name, "BUG_ON"));
}

static bool takes_range(const struct tp_token *name)
{
	static const char *const parts[] = {
		"memset", "memcpy", "memmove", "memcmp", "memchr", "memzero", "memdup", "copy_",
		"usercopy", "hash", "crc", "csum", "alloc",
	};

	for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
		if (tp_token_has(name, parts[i]))
			return true;
	return false;
}

static bool maps_for_device(const struct tp_token *name)
{
	return tp_token_starts(name, "dma_") || tp_token_starts(name, "dmam_") ||
	       tp_token_starts(name, "ioremap");
}

/* Whether @token is in the arguments of a call, at any depth, whose name passes @test. */
static bool is_within(const struct tp_token *token, bool (*test)(const struct tp_token *name))
{
	u32 directive = token->directive;
	int depth = 0;

	while ((--token)->length && !tp_token_in(token, ";{}") && token->directive == directive) {
		if (tp_token_in(token, "(") && !depth && test(token - 1))
			return true;
		depth = MAX(depth + tp_token_in(token, ")") - tp_token_in(token, "("), 0);
	}
	return false;
}

/* The name of the macro whose definition has @token, or NULL. */
static const struct tp_token *macro_around(const struct tp_token *token)
{
	if (!token->directive)
		return NULL;
	while (token[-1].directive == token->directive)
		token--;
	return tp_token_is(token + 1, "define") ? token + 2 : NULL;
}

static bool same_word(const struct tp_token *a, const struct tp_token *b)
{
	return a->length == b->length && !memcmp(a->text, b->text, a->length);
}

static bool is_parameter(const struct tp_token *macro, const struct tp_token *word)
{
	if (!macro || !macro->length || macro->text[macro->length] != '(')
		return false;
	for (const struct tp_token *at = macro + 2; at->length && !tp_token_in(at, ")"); at++)
		if (same_word(at, word))
			return true;
	return false;
}

/* If @member is a macro's parameter, any argument of that macro may be meant. */
static void demand_member(struct scan *scan, enum tp_demand_kind kind,
			  const struct tp_token *member)
{
	const struct tp_token *macro = macro_around(member), *token;
	guint before = scan->findings->demands->len;

	if (!is_parameter(macro, member)) {
		add_demand(scan, kind, member, NULL);
		return;
	}
	tp_for_each_token(token, scan->file)
		if (!token->directive && same_word(token, macro) && tp_token_in(token + 1, "("))
			for (const struct tp_token *at = tp_token_partner(token + 1); at > token; at--)
				if (tp_token_is_word(at) && tp_token_in(at - 1, "(,"))
					add_demand(scan, kind, at, NULL);
	if (before == scan->findings->demands->len && kind == TP_DEMAND_OFFSET)
		add_demand(scan, TP_DEMAND_ALL, member, "a macro asserts its offsets");
}

static bool names_length(const struct tp_token *name)
{
	static const char *const parts[] = { "SIZE", "LEN", "SZ", "BYTES", "size", "len", "END" };

	for (size_t i = 0; name && i < G_N_ELEMENTS(parts); i++)
		if (tp_token_has(name, parts[i]))
			return true;
	return false;
}

/* An offset that is only stored or added to a pointer follows its member, and does no harm. */
static void check_offsetof(struct scan *scan, const struct tp_token *call,
			   const struct tp_token *member)
{
	const struct tp_token *next = tp_token_partner(call + 1) + 1;

	if (is_within(call, asserts))
		demand_member(scan, TP_DEMAND_OFFSET, member);
	else if (is_within(call, takes_range) || tp_token_in(call - 1, "-<>") ||
		 tp_token_in(next, "-<>") || names_length(macro_around(call)) ||
		 (tp_token_in(call - 1, "=") && (names_length(call - 2) || tp_token_in(call - 2, "<>"))))
		demand_member(scan, TP_DEMAND_BOUND, member);
}

/* The type, or an object of it, is the first argument of @call, and @next follows it. */
static void check_call(struct scan *scan, const struct tp_token *call, const struct tp_token *next)
{
	if (tp_token_is(call, "sizeof") && tp_token_in(next, ")")) {
		if (is_within(call, asserts))
			add_demand(scan, TP_DEMAND_SIZE, call, "its size is asserted");
		else if (is_within(call, maps_for_device))
			add_demand(scan, TP_DEMAND_ALL, call, "it is mapped for a device");
	}
	if (!tp_token_in(next, ",") || !tp_token_is_word(next + 1))
		return;
	if (tp_token_starts(call, "offsetof"))
		check_offsetof(scan, call, next + 1);
	else if (asserts(call) || tp_token_has(call, "CHECK") || tp_token_has(call, "MATCH"))
		demand_member(scan, TP_DEMAND_OFFSET, next + 1);
}

/* @token follows the name of a variable.  A lone 0 or macro tells nothing. */
static bool is_initialised_in_order(const struct tp_token *token)
{
	bool is_array = tp_token_in(token, "[");

	while (tp_token_in(token, "[") || tp_token_starts(token, "__"))
		token = (tp_token_in(token, "[") ? tp_token_partner(token) : token) + 1;
	if (!tp_token_in(token, "=") || !tp_token_in(token + 1, "{") ||
	    (is_array && !tp_token_in(token + 2, "{")))
		return false;
	token += 2 + is_array;
	if (tp_token_in(token, ".}[#") || tp_token_in(token + 1, "("))
		return false;
	if (tp_token_in(token + 1, "}") || (tp_token_in(token + 1, ",") && tp_token_in(token + 2, "}.")))
		return !tp_token_in(token, "0{") && !g_ascii_isupper(*token->text);
	return !tp_token_in(token, "{");
}

static void check_declaration(struct scan *scan, const struct tp_token *token)
{
	bool pointer = false;

	for (; tp_token_in(token, "*") || tp_token_is(token, "const") ||
	       (tp_token_starts(token, "__") && !tp_token_in(token + 1, ";,=[)")); token++) {
		if (!pointer && tp_token_is(token, "__iomem"))
			add_demand(scan, TP_DEMAND_ALL, token, "it describes a device's memory");
		if (!pointer && tp_token_is(token, "__user"))
			add_demand(scan, TP_DEMAND_ALL, token, "it is shared with user space");
		pointer |= tp_token_in(token, "*");
	}
	if (!tp_token_is_word(token))
		return;
	g_hash_table_add(scan->variables, tp_token_dup(token));
	if (pointer)
		return;
	if (is_initialised_in_order(token + 1))
		add_demand(scan, TP_DEMAND_ALL, token, "it is initialised by position");
	scan->findings->embedded |= g_str_has_suffix(scan->file->path, ".h") &&
				    g_ascii_isspace(token->text[-1]) && tp_token_in(token + 1, ";");
}

static void add_candidate(struct scan *scan, const struct tp_token *open)
{
	struct tp_candidate candidate = { scan->file, open };

	if (!open->length || !tp_token_partner(open)->length)
		return;
	g_rc_box_acquire(scan->file);
	g_array_append_val(scan->findings->candidates, candidate);
}

static void check_mention(struct scan *scan, const struct tp_token *name)
{
	const struct tp_token *before = name - (scan->findings->is_typedef ? 1 : 2);

	if (!scan->findings->is_typedef && tp_token_in(name + 1, "{"))
		add_candidate(scan, name + 1);
	if (scan->findings->is_typedef && tp_token_in(before, "}"))
		add_candidate(scan, tp_token_partner(before));
	if (tp_token_in(before, "("))
		check_call(scan, before - 1, name + 1);
	check_declaration(scan, name + 1);
}

static bool is_variable(const struct scan *scan, const struct tp_token *token)
{
	g_autofree char *name = tp_token_dup(token);

	return g_hash_table_contains(scan->variables, name);
}

/* The member in "&variable->member", or NULL. */
static const struct tp_token *address_of_member(const struct scan *scan,
						const struct tp_token *token)
{
	if (tp_token_in(token, "&") && (tp_token_is(token + 2, "->") || tp_token_in(token + 2, ".")) &&
	    is_variable(scan, token + 1))
		return token + 3;
	return NULL;
}

static const struct tp_token *last_argument(const struct tp_token *open)
{
	const struct tp_token *token = tp_token_partner(open);

	while (--token > open && !tp_token_in(token, ","))
		if (tp_token_in(token, ")]"))
			token = tp_token_partner(token);
	return MAX(token, open) + 1;
}

/* memset() or the like, with a length that is a difference of places or a sum of sizes. */
static void check_range(struct scan *scan, const struct tp_token *open)
{
	const struct tp_token *close = tp_token_partner(open), *length = last_argument(open);
	const struct tp_token *token, *member;
	bool bounded = false, sums = false, has_sizeof = false;

	for (token = length; token < close; token++) {
		bounded |= tp_token_starts(token, "offsetof") || address_of_member(scan, token);
		sums |= tp_token_in(token, "+-") ||
			(tp_token_in(token, "*") && !tp_token_in(token - 1, "(") &&
			 !tp_token_in(token + 1, ")"));
		has_sizeof |= tp_token_is(token, "sizeof");
	}
	for (token = open; token < close; token++) {
		member = address_of_member(scan, token);
		if (member && bounded)
			add_demand(scan, TP_DEMAND_BOUND, member, NULL);
		else if (member && sums && has_sizeof && tp_token_in(member + 1, ","))
			add_demand(scan, TP_DEMAND_ONWARDS, member, NULL);
	}
}

/* Calls that name no type, but a variable. */
static void check_untyped_call(struct scan *scan, const struct tp_token *call)
{
	const struct tp_token *object = call + 2 + tp_token_in(call + 2, "&*");

	if (tp_token_is(call, "memset_after") || tp_token_is(call, "memset_startat")) {
		if (is_variable(scan, object) && tp_token_in(object + 1, ","))
			demand_member(scan, TP_DEMAND_BOUND, last_argument(call + 1));
	} else if (tp_token_has(call, "typeof")) {
		if (tp_token_in(call - 1, "(") && tp_token_in(object + 1, ")") &&
		    is_variable(scan, object))
			check_call(scan, call - 2, object + 2);
	} else if (tp_token_is(call, "sizeof")) {
		if (tp_token_in(call + 2, "*") && is_variable(scan, object))
			check_call(scan, call, object + 1);
	} else if (tp_token_has(call, "mem") && takes_range(call)) {
		check_range(scan, call + 1);
	}
}

void tp_find_idioms(struct tp_findings *findings, struct tp_c_source *file)
{
	g_autoptr(GHashTable) variables = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	struct scan scan = { findings, file, variables };
	const struct tp_token *token;

	tp_for_each_token(token, file) {
		if (tp_token_is(token, findings->name) &&
		    (findings->is_typedef || tp_token_is(token - 1, "struct")))
			check_mention(&scan, token);
		else if (tp_token_in(token + 1, "(") && tp_token_is_word(token))
			check_untyped_call(&scan, token);
	}
}
