// SPDX-License-Identifier: GPL-2.0
/* Usage: slow-paths IMAGE...  Which of cases_spinning.c's loops wait for a lock. */
#include "image.h"
#include "resolve/resolve.h"
#include "tap.h"

static void check_image(struct tp_resolver *resolver, const char *path)
{
	const struct tp_symbol *symbol;
	struct tp_answer answer;
	struct tp_image image;

	tp_image_open(&image, path);
	if (tp_learn_begin(image.unit))
		abort();
	while (tp_learn_step(resolver, image.unit) > 0)
		;
	for (symbol = image.unit->symbols; symbol < image.unit->symbols + image.unit->nr_symbols;
	     symbol++) {
		const char *name = tp_symbol_name(image.unit, symbol);

		if (strstarts(name, "waits_") || strstarts(name, "works_"))
			tap_number(tp_resolve_awaited_lock(resolver, image.unit, symbol->address,
							   &answer),
				   strstarts(name, "waits_"), name);
	}
	tp_learn_end(resolver, image.unit);
	tp_image_close(&image);
}

int main(int argc, char **argv)
{
	struct tp_resolver *resolver = tp_resolver_create(&tp_host_env);
	int i;

	for (i = 1; i < argc; i++)
		check_image(resolver, argv[i]);
	tp_resolver_destroy(resolver);
	return tap_finish();
}
