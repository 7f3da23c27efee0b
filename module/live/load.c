// SPDX-License-Identifier: GPL-2.0
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/bug.h>
#include <linux/extable.h>
#include <linux/fs.h>
#include <linux/jump_label.h>
#include <linux/kallsyms.h>
#include <linux/uaccess.h>

#include "compat.h"
#include "live/image.h"
#include "live/kallsyms.h"
#include "live/load.h"
#include "live/memory.h"
#include "live/sections.h"
#include "live/text.h"

TP_DEFINE_KERNEL_CALL(kallsyms_on_each_symbol);
TP_DEFINE_KERNEL_CALL(build_id_parse_buf);

/* The tables of an image that hold control flow, and the text they are about. */
struct tables {
	struct tp_range text;
	struct tp_range jumps;
	struct tp_range fixups;
	struct tp_range bugs;
};

#define table_of(first, nr) \
	((struct tp_range) { (unsigned long)(first), (nr) * sizeof(*(first)) })

#define for_each_entry(entry, table) \
	for (entry = (void *)(table).start; tp_range_has(&(table), (unsigned long)entry); entry++)

static unsigned long relative(const int *field)
{
	return (unsigned long)field + *field;
}

/* Entries about init code outlive it. */
static int add_edge(struct tp_unit *unit, const struct tables *tables, unsigned long from,
		    unsigned long to, enum tp_edge_kind kind)
{
	return tp_range_has(&tables->text, from) ? tp_unit_add_edge(unit, from, to, kind) : 0;
}

static int add_jump_labels(struct tp_unit *unit, const struct tables *tables)
{
#ifdef CONFIG_JUMP_LABEL
	const struct jump_entry *jump;

	for_each_entry(jump, tables->jumps)
		if (add_edge(unit, tables, jump_entry_code(jump), jump_entry_target(jump),
			     TP_EDGE_JUMP_LABEL))
			return -ENOMEM;
#endif
	return 0;
}

static int add_fixups(struct tp_unit *unit, const struct tables *tables)
{
	const struct exception_table_entry *fixup;

	for_each_entry(fixup, tables->fixups)
		if (add_edge(unit, tables, relative(&fixup->insn), relative(&fixup->fixup),
			     tp_is_user_fixup(fixup->data) ? TP_EDGE_USER_FIXUP : TP_EDGE_FIXUP))
			return -ENOMEM;
	return 0;
}

static int add_bugs(struct tp_unit *unit, const struct tables *tables)
{
#ifdef CONFIG_GENERIC_BUG
	const struct bug_entry *bug;

	for_each_entry(bug, tables->bugs) {
		unsigned long address = relative(&bug->bug_addr_disp);

		if (!is_warning_bug(bug) && add_edge(unit, tables, address, address, TP_EDGE_BUG))
			return -ENOMEM;
	}
#endif
	return 0;
}

static int finish_unit(struct tp_unit *unit, const struct tables *tables)
{
	return add_jump_labels(unit, tables) ?: add_fixups(unit, tables) ?:
	       add_bugs(unit, tables) ?: tp_unit_seal(unit) ?: tp_learn_begin(unit);
}

static void set_build_id(struct tp_image *image, const void *notes, size_t size)
{
	u8 id[BUILD_ID_SIZE_MAX];

	if (!tp_kernel_call(build_id_parse_buf)(notes, id, size))
		sprintf(image->identity.build_id, "%*phN", (int)sizeof(id), id);
}

static enum tp_symbol_kind vmlinux_symbol_kind(unsigned long address)
{
	if (tp_in_section(TP_SECTION_PERCPU, address))
		return TP_SYMBOL_PERCPU;
	if (tp_in_section(TP_SECTION_TEXT, address))
		return TP_SYMBOL_TEXT;
	if (tp_in_section(TP_SECTION_ALL, address) && !tp_in_section(TP_SECTION_INIT, address))
		return TP_SYMBOL_DATA;
	return TP_SYMBOL_END;
}

static int add_vmlinux_symbol(void *unit, const char *name, unsigned long address)
{
	const struct tp_range *text = &tp_sections[TP_SECTION_TEXT];
	enum tp_symbol_kind kind = vmlinux_symbol_kind(address);

	if (address == text->start + text->size)
		kind = TP_SYMBOL_END;
	return tp_unit_add_symbol(unit, name, address, 0, kind);
}

DEFINE_KALLSYMS_CALLBACK(add_vmlinux_symbol)

static int fill_vmlinux(struct tp_unit *unit)
{
	const struct tp_range *btf = &tp_sections[TP_SECTION_BTF];
	const struct tables tables = {
		.text = tp_sections[TP_SECTION_TEXT],
		.jumps = tp_sections[TP_SECTION_JUMP_TABLE],
		.fixups = tp_sections[TP_SECTION_EX_TABLE],
		.bugs = tp_sections[TP_SECTION_BUG_TABLE],
	};
	const char *why;
	int err;

	err = tp_unit_set_btf(unit, (void *)btf->start, btf->size, &why);
	if (err == -EINVAL)
		pr_err("cannot use this kernel's BTF: %s\n", why);

	return err ?:
	       tp_kernel_call(kallsyms_on_each_symbol)(KALLSYMS_CALLBACK(add_vmlinux_symbol),
						       unit) ?:
	       finish_unit(unit, &tables);
}

int tp_load_vmlinux(struct tp_image *image)
{
	const struct tp_range *notes = &tp_sections[TP_SECTION_NOTES];
	int err;

	err = tp_bind_kernel_call(kallsyms_on_each_symbol) ?:
	      tp_bind_kernel_call(build_id_parse_buf);
	if (err)
		return err;

	set_build_id(image, (void *)notes->start, notes->size);
	image->unit = tp_unit_create(&tp_live_env, NULL, NULL);
	err = image->unit ? fill_vmlinux(image->unit) : -ENOMEM;
	if (err)
		tp_unload(image);
	return err;
}

static void *read_whole(struct file *file, size_t *size)
{
	loff_t position = 0;
	ssize_t got = 1;
	void *data;

	*size = i_size_read(file_inode(file));
	data = tp_alloc(*size);
	if (!data)
		return ERR_PTR(-ENOMEM);

	while (position < *size && got > 0)
		got = kernel_read(file, data + position, *size - position, &position);
	if (got > 0)
		return data;

	tp_free(data);
	return ERR_PTR(got ?: -EIO);
}

/* Only sysfs has a module's BTF and notes once its init is over. */
static void *read_sysfs(const char *path, size_t *size)
{
	struct file *file;
	void *data;

	scoped_with_init_fs()
		file = filp_open(path, O_RDONLY, 0);
	if (IS_ERR(file))
		return ERR_CAST(file);
	data = read_whole(file, size);
	filp_close(file, NULL);
	return data;
}

static void read_module_build_id(struct tp_image *image)
{
	char path[MODULE_NAME_LEN + 48];
	size_t size;
	void *note;

	snprintf(path, sizeof(path), "/sys/module/%s/notes/.note.gnu.build-id",
		 image->identity.name);
	note = read_sysfs(path, &size);
	if (IS_ERR(note))
		return;
	set_build_id(image, note, size);
	tp_free(note);
}

static int read_module_btf(struct tp_image *image)
{
	char path[MODULE_NAME_LEN + 24];
	const char *why;
	size_t size;
	void *btf;
	int err;

	snprintf(path, sizeof(path), "/sys/kernel/btf/%s", image->identity.name);
	btf = read_sysfs(path, &size);
	if (btf == ERR_PTR(-ENOMEM))
		return -ENOMEM;
	if (IS_ERR(btf)) {
		pr_info("%s: %pe; few samples in that module will resolve\n", path, btf);
		return 0;
	}

	err = tp_unit_set_btf(image->unit, btf, size, &why);
	if (!err) {
		image->btf = btf;
		return 0;
	}
	tp_free(btf);
	if (err != -EINVAL)
		return err;
	pr_info("%s: %s; few samples in that module will resolve\n", path, why);
	return 0;
}

static int add_module_symbols(struct tp_unit *unit, const struct module *module)
{
	const struct mod_kallsyms *kallsyms = &module->core_kallsyms;
	const struct tp_range percpu = tp_module_percpu(module);
	const struct tp_range text = tp_module_text(module);
	unsigned int i;
	int err = 0;

	for (i = 1; i < kallsyms->num_symtab && !err; i++) {
		const struct elf64_sym *symbol = &kallsyms->symtab[i];
		enum tp_symbol_kind kind;

		if (tp_range_has(&percpu, symbol->st_value))
			kind = TP_SYMBOL_PERCPU;
		else if (tp_range_has(&text, symbol->st_value))
			kind = TP_SYMBOL_TEXT;
		else if (within_module_core(symbol->st_value, module) && symbol->st_size)
			kind = TP_SYMBOL_DATA;
		else
			continue;
		err = tp_unit_add_symbol(unit, kallsyms->strtab + symbol->st_name,
					 symbol->st_value, symbol->st_size, kind);
	}
	return err ?: tp_unit_add_symbol(unit, "", text.start + text.size, 0, TP_SYMBOL_END);
}

bool tp_module_has_function(const struct module *module, const char *name)
{
	const struct mod_kallsyms *kallsyms = &module->core_kallsyms;
	const struct tp_range text = tp_module_text(module);
	unsigned int i;

	for (i = 1; i < kallsyms->num_symtab; i++)
		if (tp_range_has(&text, kallsyms->symtab[i].st_value) &&
		    !strcmp(kallsyms->strtab + kallsyms->symtab[i].st_name, name))
			return true;
	return false;
}

int tp_load_module(struct tp_image *image)
{
	struct module *module = image->module;
	const struct tables tables = {
		.text = image->text,
#ifdef CONFIG_JUMP_LABEL
		.jumps = table_of(module->jump_entries, module->num_jump_entries),
#endif
		.fixups = table_of(module->extable, module->num_exentries),
#ifdef CONFIG_GENERIC_BUG
		.bugs = table_of(module->bug_table, module->num_bugs),
#endif
	};
	int err;

	image->unit = tp_unit_create(&tp_live_env, module, tp_vmlinux.unit);
	if (!image->unit)
		return -ENOMEM;

	read_module_build_id(image);
	err = read_module_btf(image) ?: add_module_symbols(image->unit, module) ?:
	      finish_unit(image->unit, &tables);
	if (err)
		tp_unload(image);
	return err;
}

void tp_unload(struct tp_image *image)
{
	if (!image->unit)
		return;

	tp_learn_end(tp_live_resolver, image->unit);
	tp_unit_destroy(image->unit);
	tp_free(image->btf);
	image->unit = NULL;
	image->btf = NULL;
}
