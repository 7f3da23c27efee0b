// SPDX-License-Identifier: GPL-2.0
#include <linux/kstrtox.h>
#include <linux/string.h>

#include "live/load.h"
#include "live/location.h"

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

static int find_symbol_offset(struct tp_image *image, const char *name, unsigned long offset,
			      struct tp_location *location)
{
	const struct tp_symbol *symbol;
	int err;

	err = IS_ERR(image) ? PTR_ERR(image) : tp_image_load(image);
	if (err)
		return err;

	symbol = next_function(image->unit, name, NULL);
	if (symbol && next_function(image->unit, name, symbol))
		return -ENOTUNIQ;
	if (!symbol || offset >= symbol->size)
		return -ENOENT;

	*location = (struct tp_location) { image, symbol->address + offset };
	return 0;
}

static int parse_symbol(char *text, struct tp_location *location)
{
	char *name = strsep(&text, "+");
	char *colon = strchr(name, ':');
	unsigned long offset = 0;
	struct tp_image *image;

	/* Stack traces add "/0xSIZE". */
	if (!*name || (text && kstrtoul(strsep(&text, "/"), 0, &offset)))
		return -EINVAL;
	if (!colon)
		return find_symbol_offset(image_with_function(name), name, offset, location);

	*colon = '\0';
	strreplace(name, '-', '_');
	image = tp_image_named(name);
	return image ? find_symbol_offset(image, colon + 1, offset, location) : -ENOENT;
}

static int parse_address(const char *text, struct tp_location *location)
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

int tp_location_parse(char *text, struct tp_location *location)
{
	if (strpbrk(text, " \t"))
		return -EINVAL;
	return strncasecmp(text, "0x", 2) ? parse_symbol(text, location) :
					    parse_address(text, location);
}
