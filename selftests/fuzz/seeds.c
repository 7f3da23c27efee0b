// SPDX-License-Identifier: GPL-2.0
/* Usage: seeds IMAGE.  Writes first inputs into ./btf and ./resolver. */
#include <bpf/btf.h>
#include <err.h>

#include "fuzz.h"
#include "image.h"

/* Cases stand near the helpers that they call. */
#define FUNCTIONS_IN_SEED	4

static void save(const char *target, u32 number, const void *head, size_t head_size,
		 const void *tail, size_t tail_size)
{
	char path[64];
	FILE *file;

	snprintf(path, sizeof(path), "%s/seed-%u", target, number);
	file = fopen(path, "w");
	if (!file)
		err(1, "%s", path);
	fwrite(head, 1, head_size, file);
	fwrite("\0\0\0", 1, -head_size % 4, file);
	fwrite(tail, 1, tail_size, file);
	if (fclose(file))
		err(1, "%s", path);
}

static void seed_resolver(const struct tp_unit *unit)
{
	u8 text[2048];
	u32 i;

	for (i = 0; i + FUNCTIONS_IN_SEED < unit->nr_symbols; i++) {
		const struct tp_symbol *first = &unit->symbols[i];
		u64 size = first[FUNCTIONS_IN_SEED].address - first->address;
		struct resolver_input input = { .symbol = i };

		if (first->kind == TP_SYMBOL_TEXT && size <= sizeof(text) &&
		    !unit->env->read(unit->context, first->address, text, size))
			save("resolver", i, &input, sizeof(input), text, size);
	}
}

static void add_types(struct btf *writer, const char *name)
{
	int integer = btf__add_int(writer, "int", 4, 0);
	int array = btf__add_array(writer, integer, btf__add_typedef(writer, "t", 1), 2);
	int record = btf__add_struct(writer, name, 16);

	btf__add_field(writer, "array", array, 0, 0);
	btf__add_field(writer, "bits", integer, 64, 3);
	btf__add_func(writer, name, BTF_FUNC_GLOBAL, btf__add_func_proto(writer, record));
	btf__add_var(writer, "variable", BTF_VAR_STATIC, record);
	btf__add_datasec(writer, ".data..percpu", 16);
	btf__add_datasec_var_info(writer, btf__type_cnt(writer) - 2, 0, 16);
}

static void seed_btf(const struct tp_image *image)
{
	struct btf *kernel = btf__new_empty(), *module;
	const void *head, *tail;
	u32 head_size, tail_size;

	add_types(kernel, "kernel");
	module = btf__new_empty_split(kernel);
	add_types(module, "module");
	head = btf__raw_data(kernel, &head_size);
	tail = btf__raw_data(module, &tail_size);
	save("btf", 0, head, head_size, tail, tail_size);
	save("btf", 1, image->btf, image->btf_size, "", 0);
	btf__free(module);
	btf__free(kernel);
}

int main(int argc, char **argv)
{
	struct tp_image image;

	if (argc != 2)
		errx(2, "usage: seeds IMAGE");
	tp_image_open(&image, argv[1]);
	seed_btf(&image);
	seed_resolver(image.unit);
	tp_image_close(&image);
	return 0;
}
