// SPDX-License-Identifier: GPL-2.0
#include <linux/ctype.h>
#include <linux/kallsyms.h>
#include <linux/kstrtox.h>
#include <linux/string.h>

#include "live/load.h"
#include "live/location.h"

#define ADDRESS_DIGITS	(2 * sizeof(unsigned long))

/* "module:function+offset/size", where all but the function may be left out. */
struct symbol_offset {
	char *module;
	char *function;
	unsigned long offset;
	const char *size;
};

static const struct tp_symbol *next_function(const struct tp_unit *unit, const char *name,
					     const struct tp_symbol *symbol)
{
	do
		symbol = tp_unit_symbol_named(unit, name, symbol);
	while (symbol && symbol->kind != TP_SYMBOL_TEXT);
	return symbol;
}

/* A name without a module means vmlinux's function, if it has one. */
static struct tp_image *image_with_function(const char *name)
{
	struct tp_image *image, *found = ERR_PTR(-ENOENT);

	if (next_function(tp_vmlinux.unit, name, NULL))
		return &tp_vmlinux;

	list_for_each_entry(image, &tp_images, list) {
		if (!image->module || !tp_module_has_function(image->module, name))
			continue;
		if (!IS_ERR(found))
			return ERR_PTR(-ENOTUNIQ);
		found = image;
	}
	return found;
}

/* A stack trace counts the padding too, so ask the code that prints one. */
static noinline bool is_printed_with(const struct tp_symbol *symbol, const char *size)
{
	char printed[KSYM_SYMBOL_LEN], *rest;

	sprint_symbol(printed, symbol->address);
	rest = strchr(printed, '/');
	return rest && !strcasecmp(strsep(&rest, " ") + 1, size);
}

/* Its size may tell a function from others of its name. */
static const struct tp_symbol *only_function(const struct tp_unit *unit,
					     const struct symbol_offset *wanted)
{
	const struct tp_symbol *symbol = next_function(unit, wanted->function, NULL), *found = NULL;

	if (!symbol || !next_function(unit, wanted->function, symbol))
		return symbol ?: ERR_PTR(-ENOENT);
	for (; symbol && wanted->size; symbol = next_function(unit, wanted->function, symbol)) {
		if (!is_printed_with(symbol, wanted->size))
			continue;
		if (found)
			return ERR_PTR(-ENOTUNIQ);
		found = symbol;
	}
	return found ?: ERR_PTR(-ENOTUNIQ);
}

static int find_symbol_offset(const struct symbol_offset *wanted, struct tp_location *location)
{
	const struct tp_symbol *symbol;
	struct tp_image *image;
	int err;

	if (wanted->module) {
		strreplace(wanted->module, '-', '_');
		image = tp_image_named(wanted->module) ?: ERR_PTR(-ENOENT);
	} else {
		image = image_with_function(wanted->function);
	}
	err = IS_ERR(image) ? PTR_ERR(image) : tp_image_load(image);
	if (err)
		return err;

	symbol = only_function(image->unit, wanted);
	if (IS_ERR(symbol))
		return PTR_ERR(symbol);
	if (wanted->offset >= symbol->size)
		return -ENOENT;

	*location = (struct tp_location) { image, symbol->address + wanted->offset };
	return 0;
}

static int find_address(const char *text, struct tp_location *location)
{
	const struct tp_symbol *symbol;
	int err;

	if (kstrtoul(text, 16, &location->address))
		return -EINVAL;

	location->image = tp_image_at(location->address, false);
	err = location->image ? tp_image_load(location->image) : -ENOENT;
	if (err)
		return err;

	symbol = tp_unit_symbol_at(location->image->unit, location->address);
	return symbol && symbol->kind == TP_SYMBOL_TEXT ? 0 : -ENOENT;
}

static bool is_in_word(char c)
{
	return isascii(c) && (isalnum(c) || (c && strchr("_.$-:+/", c)));
}

/* Cut the next word out of *@text, and say in @opening what stands just before it. */
static char *next_word(char **text, char *opening)
{
	char *word = *text, *end;

	for (*opening = '\0'; *word && !is_in_word(*word); word++)
		*opening = *word;
	for (end = word; is_in_word(*end); end++)
		;
	*text = *end ? end + 1 : end;
	while (end > word && strchr(":.", end[-1]))
		end--;
	*end = '\0';
	return *word || **text ? word : NULL;
}

static bool is_hex(const char *word)
{
	return !strncasecmp(word, "0x", 2);
}

static bool is_address(const char *word)
{
	word += is_hex(word) ? 2 : 0;
	return strlen(word) == ADDRESS_DIGITS && !word[strspn(word, "0123456789abcdefABCDEF")];
}

/* An oops puts the kernel's code segment first.  Other digits may be a module, as 8250 is. */
static char *skip_segment(char *word)
{
	return word + str_has_prefix(word, "0010:");
}

static bool has_offset(const char *word)
{
	const char *plus = strchr(word, '+');

	return plus && plus > word && isdigit(plus[1]);
}

static int parse_symbol_offset(char *word, struct symbol_offset *wanted)
{
	char *name = strsep(&word, "+"), *offset = strsep(&word, "/");

	if (strchr(name, ':'))
		wanted->module = strsep(&name, ":");
	wanted->function = name;
	wanted->size = word;
	if (!*name || (offset && kstrtoul(offset, is_hex(offset) ? 16 : 10, &wanted->offset)))
		return -EINVAL;
	return 0;
}

/*
 * After a function, the kernel prints "[module]".  perf prints "([kernel.kallsyms])" or a
 * file in parentheses.  Fails if that is a program's, whose read() is not the kernel's.
 */
static bool parse_owner(char *word, char opening, struct symbol_offset *wanted)
{
	char *file = (char *)kbasename(word), *suffix = strstr(file, ".ko");

	if (opening == '[' && strcmp(word, "kernel.kallsyms"))
		wanted->module = word;
	if (opening != '(' || word[0] != '/' || strstarts(file, "vmlinu"))
		return true;
	if (!suffix)
		return false;
	*suffix = '\0';
	wanted->module = file;
	return true;
}

/* A line may start with a command, a time or a data address, so the last location counts. */
int tp_location_parse(char *text, struct tp_location *location)
{
	char *word, *last = NULL, *named = NULL, *address = NULL, *owner = NULL;
	struct symbol_offset wanted = {};
	char opening, owner_opening = '\0';
	unsigned int nr_words = 0;

	for (; (word = next_word(&text, &opening)); last = word, nr_words++) {
		word = skip_segment(word);
		if (has_offset(word)) {
			named = word;
			owner = NULL;
		} else if (named && last == named) {
			owner = word;
			owner_opening = opening;
		} else if (is_address(word)) {
			address = word;
		}
	}
	if (!named && address)
		return find_address(address, location);
	if (!named && nr_words != 1)
		return -EINVAL;
	if (!named && isdigit(last[0]) && !strchr(last, ':'))
		return find_address(last, location);
	if (owner && !parse_owner(owner, owner_opening, &wanted))
		return -ENOENT;
	return parse_symbol_offset(named ?: last, &wanted) ?: find_symbol_offset(&wanted, location);
}
