// SPDX-License-Identifier: GPL-2.0
#include <bpf/libbpf.h>
#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <gelf.h>
#include <unistd.h>

#include "profile/image.h"

/* A file from the command line.  Its BTF is read on first use. */
struct image {
	const char *path;
	char *build_id;
	struct btf *btf;
	bool tried;
};

static struct image *images;
static guint nr_images;

/* In hexadecimal; else NULL, with the cause in @why. */
static char *read_build_id(const char *path, const char **why)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	const unsigned char *bytes;
	GString *text = NULL;
	ssize_t length;
	Elf *elf;

	if (fd < 0) {
		*why = g_strerror(errno);
		return NULL;
	}
	elf_version(EV_CURRENT);
	elf = elf_begin(fd, ELF_C_READ_MMAP, NULL);
	length = dwelf_elf_gnu_build_id(elf, (const void **)&bytes);
	*why = elf_kind(elf) == ELF_K_ELF ? "it has no build ID" :
					    "not an ELF file; give vmlinux, not vmlinuz";
	if (length > 0)
		text = g_string_new(NULL);
	for (ssize_t i = 0; i < length; i++)
		g_string_append_printf(text, "%02x", bytes[i]);
	elf_end(elf);
	close(fd);
	return text ? g_string_free(text, false) : NULL;
}

void tp_offer_images(const GPtrArray *paths)
{
	const char *why;

	nr_images = paths->len;
	images = g_new0(struct image, nr_images);
	for (guint i = 0; i < nr_images; i++) {
		images[i].path = paths->pdata[i];
		images[i].build_id = read_build_id(images[i].path, &why);
		if (!images[i].build_id)
			tp_die("%s: %s", images[i].path, why);
	}
}

static struct image *offered_image(const struct tp_unit *unit)
{
	for (guint i = 0; i < nr_images; i++)
		if (!g_strcmp0(images[i].build_id, unit->build_id))
			return &images[i];
	return NULL;
}

bool tp_image_was_offered(const struct tp_unit *unit)
{
	return offered_image(unit);
}

void tp_check_images(const struct tp_profile *profile)
{
	for (guint i = 0; i < nr_images; i++) {
		const char *kernel = NULL;
		struct tp_unit *unit;
		bool used = false;

		tp_for_each(unit, profile->units) {
			used |= !g_strcmp0(images[i].build_id, unit->build_id);
			if (g_str_equal(unit->name, "vmlinux"))
				kernel = unit->build_id;
		}
		if (!used)
			tp_die("%s is not what was profiled: its build ID is %s, the kernel's was %s",
			       images[i].path, images[i].build_id, kernel ?: "not recorded");
	}
}

char *tp_find_image(const struct tp_profile *profile, const struct tp_unit *unit)
{
	const char *release = tp_profile_status(profile, "kernel") ?: "";
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	const struct image *image = offered_image(unit);
	const char *path, *why;

	if (image)
		return g_strdup(image->path);
	if (!unit->build_id || strlen(unit->build_id) < 3)
		return NULL;

	g_ptr_array_add(paths, g_strdup_printf("/usr/lib/debug/.build-id/%.2s/%s.debug",
					       unit->build_id, unit->build_id + 2));
	g_ptr_array_add(paths, g_strdup_printf("/usr/lib/debug/boot/vmlinux-%s", release));
	g_ptr_array_add(paths, g_strdup_printf("/usr/lib/debug/lib/modules/%s/vmlinux", release));
	g_ptr_array_add(paths, g_strdup_printf("/lib/modules/%s/build/vmlinux", release));
	tp_for_each(path, paths) {
		g_autofree char *build_id = read_build_id(path, &why);

		if (!g_strcmp0(build_id, unit->build_id))
			return g_strdup(path);
	}
	return NULL;
}

static bool has_section(const char *path, const char *name)
{
	int fd = open(path, O_RDONLY | O_CLOEXEC);
	Elf *elf = elf_begin(fd, ELF_C_READ_MMAP, NULL);
	Elf_Scn *section = NULL;
	bool found = false;
	GElf_Shdr header;
	size_t names;

	while (!found && !elf_getshdrstrndx(elf, &names) && (section = elf_nextscn(elf, section)))
		found = gelf_getshdr(section, &header) &&
			!g_strcmp0(elf_strptr(elf, names, header.sh_name), name);
	elf_end(elf);
	close(fd);
	return found;
}

/* Types that rest on a distilled base need relocating.  An older libbpf would misread them. */
static struct btf *read_module_btf(const char *path, const struct btf *base)
{
	if (libbpf_major_version() == 1 && libbpf_minor_version() < 5 &&
	    has_section(path, ".BTF.base")) {
		tp_warn("%s: its layouts need libbpf 1.5 or later, and this is %s", path,
			libbpf_version_string());
		return NULL;
	}
	return btf__parse_elf_split(path, (struct btf *)base);
}

const struct btf *tp_offered_module_btf(const struct tp_unit *unit, const struct btf *base)
{
	struct image *image = offered_image(unit);

	if (!image || !base)
		return NULL;
	if (!image->tried)
		image->btf = read_module_btf(image->path, base);
	image->tried = true;
	return image->btf;
}

const struct btf *tp_find_image_btf(const struct tp_unit *unit, const struct tp_unit *vmlinux)
{
	struct image *base = vmlinux ? offered_image(vmlinux) : NULL;

	if (!base)
		return NULL;
	if (!base->btf)
		base->btf = btf__parse_elf(base->path, NULL);
	return tp_offered_module_btf(unit, base->btf) ?: base->btf;
}
