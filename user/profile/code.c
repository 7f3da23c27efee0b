// SPDX-License-Identifier: GPL-2.0
#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

#include "profile/code.h"
#include "profile/image.h"

#define KCORE		"/proc/kcore"
#define KALLSYMS	"/proc/kallsyms"
/* No function is longer, and no address that is further from a symbol is in it. */
#define MAX_SYMBOL_SIZE	(1 << 20)

/* @size is 0 where the next symbol ends it.  @is_own says that it is of the unit. */
struct symbol {
	u64 address;
	u64 size;
	const char *name;
	bool is_own;
};

/* @symbols are in order of address.  Both sources are ELF files with segments. */
struct tp_code {
	const char *path;
	int fd;
	Elf *elf;
	GArray *symbols;
	GStringChunk *names;
};

static void add_symbol(struct tp_code *code, struct symbol symbol)
{
	g_autofree char *printable = tp_printable(symbol.name);

	symbol.name = g_string_chunk_insert(code->names, printable);
	g_array_append_val(code->symbols, symbol);
}

static void read_symbol_table(struct tp_code *code)
{
	Elf_Scn *section = NULL;
	GElf_Shdr header;
	GElf_Sym symbol;

	while ((section = elf_nextscn(code->elf, section))) {
		if (!gelf_getshdr(section, &header) || header.sh_type != SHT_SYMTAB)
			continue;
		for (int i = 1; gelf_getsym(elf_getdata(section, NULL), i, &symbol); i++) {
			const char *name = elf_strptr(code->elf, header.sh_link, symbol.st_name);

			if (name && *name && symbol.st_shndx != SHN_UNDEF &&
			    symbol.st_shndx != SHN_ABS)
				add_symbol(code, (struct symbol) {
					symbol.st_value, symbol.st_size, name, true,
				});
		}
	}
}

static void read_kallsyms(struct tp_code *code, const struct tp_unit *unit)
{
	FILE *file = fopen(KALLSYMS, "re");
	char line[1024], name[512];
	u64 address;

	while (file && fgets(line, sizeof(line), file)) {
		char module[64] = "vmlinux";

		if (sscanf(line, "%llx %*c %511s [%63[^]]", &address, name, module) >= 2 && address)
			add_symbol(code, (struct symbol) {
				address, 0, name, g_str_equal(module, unit->name),
			});
	}
	if (file)
		fclose(file);
}

/* The running unit's notes hold its build ID. */
static bool is_running(const struct tp_unit *unit)
{
	g_autofree char *path = g_str_equal(unit->name, "vmlinux") ? g_strdup("/sys/kernel/notes") :
		g_strdup_printf("/sys/module/%s/notes/.note.gnu.build-id", unit->name);
	g_autoptr(GString) digits = g_string_new(NULL);
	g_autofree char *notes = NULL;
	gsize length;

	if (!unit->build_id || strchr(unit->name, '/') ||
	    !g_file_get_contents(path, &notes, &length, NULL))
		return false;
	for (gsize i = 0; i < length; i++)
		g_string_append_printf(digits, "%02x", (unsigned char)notes[i]);
	return strstr(digits->str, unit->build_id);
}

static bool open_elf(struct tp_code *code, const char *path, GError **error)
{
	code->path = g_string_chunk_insert(code->names, path);
	code->fd = open(path, O_RDONLY | O_CLOEXEC);
	if (code->fd < 0)
		return tp_fail(error, "cannot read %s: %s", path, g_strerror(errno));
	elf_version(EV_CURRENT);
	code->elf = elf_begin(code->fd, ELF_C_READ, NULL);
	return code->elf || tp_fail(error, "cannot read %s: %s", path, elf_errmsg(-1));
}

static bool find_source(struct tp_code *code, const struct tp_profile *profile,
			const struct tp_unit *unit, GError **error)
{
	bool is_kernel = g_str_equal(unit->name, "vmlinux");
	/* A module's file is not linked yet, so its operands would be wrong. */
	g_autofree char *path = is_kernel ? tp_find_image(profile, unit) : NULL;

	if (!path && !is_running(unit))
		return tp_fail(error, is_kernel ? "the profiled %s is not running; name it with --vmlinux" :
			       "the profiled build of the module %s is not loaded", unit->name);
	if (!open_elf(code, path ?: KCORE, error))
		return false;
	if (path)
		read_symbol_table(code);
	else
		read_kallsyms(code, unit);
	return code->symbols->len ||
	       tp_fail(error, path ? "%s has no symbols" : "%s hides its addresses; see kernel.kptr_restrict",
		       path ?: KALLSYMS);
}

/* Of those at one address, the last is the one to show: it has the largest size. */
static int by_address(gconstpointer first, gconstpointer second)
{
	const struct symbol *a = first, *b = second;

	return tp_descending(b->address, a->address) ?: tp_descending(b->size, a->size);
}

struct tp_code *tp_code_open(const struct tp_profile *profile, const struct tp_unit *unit,
			     GError **error)
{
	struct tp_code *code = g_new0(struct tp_code, 1);

	code->fd = -1;
	code->symbols = g_array_new(false, false, sizeof(struct symbol));
	code->names = g_string_chunk_new(1 << 16);
	if (!find_source(code, profile, unit, error)) {
		tp_code_close(code);
		return NULL;
	}
	g_array_sort(code->symbols, by_address);
	return code;
}

void tp_code_close(struct tp_code *code)
{
	elf_end(code->elf);
	if (code->fd >= 0)
		close(code->fd);
	g_array_unref(code->symbols);
	g_string_chunk_free(code->names);
	g_free(code);
}

#define symbol_at(code, i)	(&g_array_index((code)->symbols, struct symbol, i))

/* The index of the first symbol above @address. */
static guint first_above(const struct tp_code *code, u64 address)
{
	guint low = 0, high = code->symbols->len;

	while (low < high) {
		guint middle = low + (high - low) / 2;

		if (symbol_at(code, middle)->address <= address)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

static u64 size_of(const struct tp_code *code, const struct symbol *symbol)
{
	guint next = first_above(code, symbol->address);

	if (symbol->size || next == code->symbols->len)
		return symbol->size;
	return MIN(symbol_at(code, next)->address - symbol->address, MAX_SYMBOL_SIZE);
}

char *tp_code_name(const struct tp_code *code, u64 address)
{
	guint next = first_above(code, address);
	const struct symbol *symbol;

	if (!next)
		return NULL;
	symbol = symbol_at(code, next - 1);
	if (address == symbol->address)
		return g_strdup(symbol->name);
	if (address - symbol->address >= size_of(code, symbol))
		return NULL;
	return g_strdup_printf("%s+0x%llx", symbol->name, address - symbol->address);
}

static GBytes *read_range(const struct tp_code *code, u64 address, size_t size)
{
	g_autofree void *bytes = g_malloc(size);
	GElf_Phdr segment;

	for (int i = 0; size && gelf_getphdr(code->elf, i, &segment); i++) {
		u64 offset = address - segment.p_vaddr;

		if (segment.p_type == PT_LOAD && offset < segment.p_filesz &&
		    size <= segment.p_filesz - offset &&
		    pread(code->fd, bytes, size, segment.p_offset + offset) == (ssize_t)size)
			return g_bytes_new_take(g_steal_pointer(&bytes), size);
	}
	return NULL;
}

GBytes *tp_code_read(const struct tp_code *code, const char *function, u64 *address,
		     GError **error)
{
	const struct symbol *found = NULL;
	GBytes *bytes = NULL;

	for (guint i = 0; i < code->symbols->len; i++) {
		const struct symbol *symbol = symbol_at(code, i);

		if (!symbol->is_own || !g_str_equal(symbol->name, function))
			continue;
		if (found) {
			tp_fail(error, "several functions have that name, and the profile does not say which ran");
			return NULL;
		}
		found = symbol;
	}
	if (found) {
		*address = found->address;
		bytes = read_range(code, found->address, MIN(size_of(code, found), MAX_SYMBOL_SIZE));
	}
	if (!bytes)
		tp_fail(error, "%s does not have its code", code->path);
	return bytes;
}
