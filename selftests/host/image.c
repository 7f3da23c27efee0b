// SPDX-License-Identifier: GPL-2.0
/*
 * The unit gets what a running kernel has: names without sizes, as in kallsyms,
 * nothing that is freed after boot, BTF, and the tables of hidden edges.
 */
#include "image.h"
#include "resolve/x86/abi.h"

#include <err.h>
#include <fcntl.h>
#include <unistd.h>

#define BUGFLAG_WARNING	BIT(0)

struct loader {
	struct tp_image *image;
	const Elf64_Sym *symbols;
	size_t nr_symbols;
	size_t names_section;
	u64 init_begin;
	u64 init_end;
};

static void check_memory(int error)
{
	if (error)
		errx(1, "out of memory");
}

static const char *section_name(Elf *elf, Elf_Scn *section)
{
	size_t names;

	if (elf_getshdrstrndx(elf, &names))
		return "";
	return elf_strptr(elf, names, elf64_getshdr(section)->sh_name) ?: "";
}

static Elf_Scn *need_section(const struct tp_image *image, const char *name)
{
	Elf_Scn *section = NULL;

	while ((section = elf_nextscn(image->elf, section)))
		if (!strcmp(section_name(image->elf, section), name))
			return section;
	errx(1, "%s has no %s section", image->path, name);
}

static Elf_Data *contents(const struct tp_image *image, Elf_Scn *section)
{
	Elf_Data *data = elf_getdata(section, NULL);

	if (!data)
		errx(1, "%s: %s", image->path, elf_errmsg(-1));
	return data;
}

static const char *symbol_name(const struct loader *loader, const Elf64_Sym *symbol)
{
	return elf_strptr(loader->image->elf, loader->names_section, symbol->st_name) ?: "";
}

static u64 address_of(const struct loader *loader, const char *name)
{
	size_t i;

	for (i = loader->nr_symbols; i--;)
		if (!strcmp(symbol_name(loader, &loader->symbols[i]), name))
			return loader->symbols[i].st_value;
	return 0;
}

static bool is_freed(const struct loader *loader, u64 address)
{
	return address >= loader->init_begin && address < loader->init_end;
}

static void map_sections(const struct loader *loader)
{
	struct tp_image *image = loader->image;
	Elf_Scn *section = NULL;
	struct tp_region *region;
	size_t count = 0;

	elf_getshdrnum(image->elf, &count);
	image->regions = calloc(count + 1, sizeof(*region));
	check_memory(!image->regions);
	region = image->regions;
	while ((section = elf_nextscn(image->elf, section))) {
		const Elf64_Shdr *header = elf64_getshdr(section);

		if (!(header->sh_flags & SHF_ALLOC) || header->sh_type == SHT_NOBITS ||
		    !header->sh_size)
			continue;
		/* Unpatched text still jumps through the stubs of static_cpu_has(). */
		if (is_freed(loader, header->sh_addr) &&
		    strcmp(section_name(image->elf, section), ".altinstr_aux"))
			continue;
		region->address = header->sh_addr;
		region->size = header->sh_size;
		region->bytes = contents(image, section)->d_buf;
		region++;
	}
}

static void add_symbol(const struct loader *loader, const Elf64_Sym *symbol)
{
	Elf_Scn *section = elf_getscn(loader->image->elf, symbol->st_shndx);
	const char *name = symbol_name(loader, symbol);
	enum tp_symbol_kind kind = TP_SYMBOL_DATA;

	if (!section || !name[0] || !(elf64_getshdr(section)->sh_flags & SHF_ALLOC))
		return;
	if (!strcmp(section_name(loader->image->elf, section), ".data..percpu"))
		kind = TP_SYMBOL_PERCPU;
	else if (is_freed(loader, symbol->st_value))
		kind = TP_SYMBOL_END;
	else if ((elf64_getshdr(section)->sh_flags & (SHF_EXECINSTR | SHF_WRITE)) == SHF_EXECINSTR)
		kind = TP_SYMBOL_TEXT;
	check_memory(tp_unit_add_symbol(loader->image->unit, name, symbol->st_value, 0, kind));
}

static void read_table(const struct loader *loader, u64 address, void *value, size_t size)
{
	if (tp_host_env.read(loader->image->regions, address, value, size))
		errx(1, "%s: nothing lies at %#llx", loader->image->path, address);
}

/* The tables hold addresses as distances from where they are stored. */
static u64 follow(const struct loader *loader, u64 address)
{
	s32 distance;

	read_table(loader, address, &distance, sizeof(distance));
	return address + distance;
}

static void add_edge(const struct loader *loader, u64 from, u64 to, enum tp_edge_kind kind)
{
	if (!is_freed(loader, from))
		check_memory(tp_unit_add_edge(loader->image->unit, from, to, kind));
}

/* An entry is the origin, the target and the key. */
static void add_jump_labels(const struct loader *loader)
{
	u64 entry, end = address_of(loader, "__stop___jump_table");

	for (entry = address_of(loader, "__start___jump_table"); entry < end; entry += 16)
		add_edge(loader, follow(loader, entry), follow(loader, entry + 4),
			 TP_EDGE_JUMP_LABEL);
}

/* An entry is the origin, the target and the kind of handler. */
static void add_fixups(const struct loader *loader)
{
	u64 entry, end = address_of(loader, "__stop___ex_table");
	u32 data;

	for (entry = address_of(loader, "__start___ex_table"); entry < end; entry += 12) {
		read_table(loader, entry + 8, &data, sizeof(data));
		add_edge(loader, follow(loader, entry), follow(loader, entry + 4),
			 tp_is_user_fixup(data) ? TP_EDGE_USER_FIXUP : TP_EDGE_FIXUP);
	}
}

/* An entry's size depends on the configuration. */
static void add_bugs(const struct loader *loader)
{
	const struct tp_btf *btf = loader->image->unit->btf;
	const struct btf_type *type = tp_btf_type(btf, tp_btf_find(btf, BTF_KIND_STRUCT,
								   "bug_entry"));
	const struct btf_member *members = tp_btf_items(type);
	u64 entry = address_of(loader, "__start___bug_table");
	u64 end = address_of(loader, "__stop___bug_table");
	u16 flags;

	if (!tp_btf_vlen(type) || !type->size)
		return;
	for (; entry < end; entry += type->size) {
		/* The flags are the last member. */
		read_table(loader, entry + members[tp_btf_vlen(type) - 1].offset / 8,
			   &flags, sizeof(flags));
		if (!(flags & BUGFLAG_WARNING))
			add_edge(loader, follow(loader, entry), follow(loader, entry), TP_EDGE_BUG);
	}
}

static void open_elf(struct tp_image *image)
{
	int fd = open(image->path, O_RDONLY);
	const Elf64_Ehdr *header;

	if (fd < 0)
		err(1, "%s", image->path);
	elf_version(EV_CURRENT);
	image->elf = elf_begin(fd, ELF_C_READ_MMAP_PRIVATE, NULL);
	header = elf64_getehdr(image->elf);
	if (!header || header->e_machine != EM_X86_64 || header->e_type != ET_EXEC)
		errx(1, "%s is not an x86-64 vmlinux", image->path);
	close(fd);
}

static void add_types(struct tp_image *image)
{
	const Elf_Data *data = contents(image, need_section(image, ".BTF"));
	const char *why;
	int error;

	/* pahole does not align the section in the file. */
	image->btf = malloc(data->d_size);
	check_memory(!image->btf);
	memcpy(image->btf, data->d_buf, data->d_size);
	image->btf_size = data->d_size;
	error = tp_unit_set_btf(image->unit, image->btf, image->btf_size, &why);
	if (error == -EINVAL)
		errx(1, "%s has bad BTF: %s", image->path, why);
	check_memory(error);
}

void tp_image_open(struct tp_image *image, const char *path)
{
	struct loader loader = { .image = image };
	Elf_Scn *symbols;
	size_t i;

	image->path = path;
	open_elf(image);
	symbols = need_section(image, ".symtab");
	loader.symbols = contents(image, symbols)->d_buf;
	loader.nr_symbols = contents(image, symbols)->d_size / sizeof(Elf64_Sym);
	loader.names_section = elf64_getshdr(symbols)->sh_link;
	loader.init_begin = address_of(&loader, "__init_begin");
	loader.init_end = address_of(&loader, "__init_end");
	map_sections(&loader);

	image->unit = tp_unit_create(&tp_host_env, image->regions, NULL);
	check_memory(!image->unit);
	add_types(image);
	for (i = 0; i < loader.nr_symbols; i++)
		add_symbol(&loader, &loader.symbols[i]);
	add_jump_labels(&loader);
	add_fixups(&loader);
	add_bugs(&loader);
	check_memory(tp_unit_seal(image->unit));
}

void tp_image_close(struct tp_image *image)
{
	tp_unit_destroy(image->unit);
	free(image->btf);
	free(image->regions);
	elf_end(image->elf);
}
