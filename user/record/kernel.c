// SPDX-License-Identifier: GPL-2.0
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "profile/image.h"
#include "record/record.h"

#define KERNEL_BTF	"/sys/kernel/btf"

bool tp_module_is_loaded(void)
{
	return !access(TP_SYSFS "/parameters", F_OK);
}

void tp_need_root(void)
{
	if (geteuid())
		tp_die("only root can profile the kernel: use sudo, or --input FILE for a saved profile");
}

void tp_need_debugfs(void)
{
	struct statfs mount;

	if (statfs(TP_DEBUGFS, &mount) && errno == ENOENT)
		tp_die("there is no " TP_DEBUGFS ": mount sysfs, or boot a kernel with CONFIG_DEBUG_FS");
	if (statfs(TP_DEBUGFS, &mount) || mount.f_type != DEBUGFS_MAGIC)
		tp_die("debugfs is not mounted: run 'mount -t debugfs none " TP_DEBUGFS "'");
}

void tp_need_module(void)
{
	if (!tp_module_is_loaded())
		tp_die("the module is not loaded: run 'modprobe typeprof' or 'insmod typeprof.ko', or record with --duration SECONDS");
	tp_need_root();
	tp_need_debugfs();
}

char *tp_module_status(const char *key)
{
	g_autofree char *prefix = g_strconcat(key, ":", NULL);
	g_autoptr(GError) error = NULL;
	g_autofree char *text = NULL;
	g_auto(GStrv) lines = NULL;

	if (!g_file_get_contents(TP_FILES "/status", &text, NULL, &error))
		tp_die("%s", error->message);
	lines = g_strsplit(text, "\n", -1);
	for (char **line = lines; *line; line++)
		if (g_str_has_prefix(*line, prefix))
			return tp_printable(g_strstrip(*line + strlen(prefix)));
	return NULL;
}

/* Anything but a percentage means that there is nothing more to wait for. */
bool tp_analysis_is_pending(bool of_vmlinux)
{
	g_autofree char *analysis = tp_module_status("analysis");

	if (!analysis || !strchr(analysis, '%') ||
	    (of_vmlinux && !g_str_has_suffix(analysis, "% of vmlinux")))
		return false;
	tp_progress("waiting for the analysis of the kernel: %s", analysis);
	return true;
}

static const struct btf *kernel_btf(const char *name)
{
	g_autofree char *path = g_build_filename(KERNEL_BTF, name, NULL);
	static GHashTable *cache;
	struct btf *btf, *base = NULL;

	if (!cache)
		cache = g_hash_table_new(g_str_hash, g_str_equal);
	if (g_hash_table_lookup_extended(cache, name, NULL, (void **)&btf))
		return btf;

	if (!g_str_equal(name, "vmlinux"))
		base = (struct btf *)kernel_btf("vmlinux");
	btf = btf__parse_raw_split(path, base);
	g_hash_table_insert(cache, g_strdup(name), btf);
	return btf;
}

void tp_add_kernel_btfs(GPtrArray *btfs)
{
	g_autoptr(GDir) directory = g_dir_open(KERNEL_BTF, 0, NULL);
	const char *name;

	while (directory && (name = g_dir_read_name(directory)))
		if (kernel_btf(name))
			g_ptr_array_add(btfs, (void *)kernel_btf(name));
}

/* Without its own BTF, a module still has the types of vmlinux. */
const struct btf *tp_find_live_btf(const struct tp_unit *unit, const struct tp_unit *vmlinux)
{
	const struct btf *base = kernel_btf("vmlinux");

	return (unit->loaded ? kernel_btf(unit->name) : tp_offered_module_btf(unit, base)) ?: base;
}
