// SPDX-License-Identifier: GPL-2.0
#include "resolve/unit/alias.h"
#include "resolve/unit/unit.h"

/* Padding before functions, and build-time records that no hot code touches. */
static const char *const noise_prefixes[] = {
	"__pfx_", "__cfi_", "__ksymtab_", "__kstrtab_", "__kstrtabns_", "__crc_",
	"__UNIQUE_ID_", "__initcall_", "__addressable_", "__func__.", "__key.",
	"__tpstrtab_", "__param_str_", "__setup_str_", ".L",
};

bool tp_is_noise(const char *name)
{
	size_t i;

	if (name[0] != '_' && name[0] != '.')
		return !name[0];
	for (i = 0; i < ARRAY_SIZE(noise_prefixes); i++)
		if (strstarts(name, noise_prefixes[i]))
			return true;
	return false;
}

/* Link-time optimisation makes static names unique.  Other suffixes mark changed code. */
static bool is_unique_suffix(const char *suffix, bool text)
{
	if (strstarts(suffix, ".llvm.") || strstarts(suffix, ".lto_priv.") ||
	    strstarts(suffix, ".__uniq."))
		suffix = strchr(suffix + 1, '.');
	else if (!text)
		return false;
	suffix += 1 + strspn(suffix + 1, "0123456789");
	return !*suffix || strstarts(suffix, ".llvm.");
}

size_t tp_stem_length(const struct tp_symbol *symbol, const char *name)
{
	const char *dot = strchrnul(name, '.');

	if (*dot && is_unique_suffix(dot, symbol->kind == TP_SYMBOL_TEXT))
		return dot - name;
	dot = strstr(dot, ".llvm.");
	return dot ? dot - name : strlen(name);
}

static bool ends_with(const char *name, const char *suffix)
{
	size_t length = strlen(name), tail = strlen(suffix);

	return length >= tail && !strcmp(name + length - tail, suffix);
}

bool tp_marks_end(const struct tp_symbol *symbol, const char *name)
{
	if (name[0] != '_' || symbol->type || symbol->size)
		return false;
	if (symbol->kind == TP_SYMBOL_TEXT)
		return ends_with(name, "text_end") || ends_with(name, "thunk_end") ||
		       !strcmp(name, "_etext") || !strcmp(name, "_einittext");
	/* A tracepoint's name may end in anything. */
	if (strstarts(name, "__tracepoint_"))
		return false;
	return strstarts(name, "__stop_") || strstarts(name, "__end_") ||
	       ends_with(name, "_end") || ends_with(name, "_stop") ||
	       ends_with(name, "_limit") || !strcmp(name, "_edata");
}

static bool marks_start(const char *name)
{
	return name[0] == '_' &&
	       (strstarts(name, "__start_") || ends_with(name, "_start") ||
		ends_with(name, "_begin") || ends_with(name, "thunk_array") ||
		!strcmp(name, "_text") || !strcmp(name, "_stext") ||
		!strcmp(name, "_sinittext") || !strcmp(name, "_sdata"));
}

/* How well a name describes what lies at its address.  Higher is better. */
static int merit(const struct tp_symbol *symbol, const char *name)
{
	if (symbol->type)
		return symbol->namesake ? 5 : 6;
	if (symbol->size)
		return 4;
	if (tp_marks_end(symbol, name))
		return 0;
	if (marks_start(name))
		return 1;
	/* Without lockdep its keys are empty, and share the next one's address. */
	if (ends_with(name, "_key") || strstr(name, "_key.") || ends_with(name, "lock_class"))
		return 2;
	return 3;
}

/* The outcome must not depend on the order in which they were added. */
bool tp_is_better_alias(const struct tp_symbol *a, const char *a_name,
			const struct tp_symbol *b, const char *b_name)
{
	int lead = merit(a, a_name) - merit(b, b_name);

	if (!lead)
		lead = (int)strspn(b_name, "_") - (int)strspn(a_name, "_");
	return lead ? lead > 0 : strcmp(a_name, b_name) < 0;
}
