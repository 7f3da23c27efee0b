/* SPDX-License-Identifier: GPL-2.0 */
/*
 * An image is vmlinux or a loaded module.  A module's unit is built when it is
 * first needed, so the many modules that are never sampled cost nothing.
 *
 * Context: process, with the analysis lock held but for init and exit.
 */
#ifndef TYPEPROF_LIVE_IMAGE_H
#define TYPEPROF_LIVE_IMAGE_H

#include <linux/buildid.h>
#include <linux/list.h>
#include <linux/module.h>

#include "resolve/resolve.h"

/* What names an image, also once it is gone.  No serial is used twice. */
struct tp_identity {
	u32 serial;
	char name[MODULE_NAME_LEN];
	char build_id[2 * BUILD_ID_SIZE_MAX + 4];
};

/**
 * struct tp_image - vmlinux or a module
 * @list: in tp_images, where vmlinux comes first
 * @module: NULL for vmlinux
 * @identity: its build ID is set along with @unit
 * @unit: NULL until tp_image_load()
 * @btf: the copy of a module's BTF that @unit reads, or NULL if it has none
 * @learned: there is nothing left to learn about @unit
 */
struct tp_image {
	struct list_head list;
	struct module *module;
	struct tp_identity identity;
	struct tp_unit *unit;
	void *btf;
	bool learned;
};

/**
 * struct tp_image_listener - whoever keeps answers; called with the lock held
 * @retire: the addresses of this module are about to change their meaning: it
 *	is not listed yet, or is listed for the last time
 * @learned: answers about this image may have improved
 */
struct tp_image_listener {
	void (*retire)(const struct tp_image *image);
	void (*learned)(const struct tp_image *image);
};

extern struct list_head tp_images;
extern struct tp_image tp_vmlinux;
extern struct tp_resolver *tp_live_resolver;

int tp_images_init(void);
void tp_images_exit(void);

/* @listener may be NULL. */
void tp_images_listen(const struct tp_image_listener *listener);

/*
 * Whether @address is in @image: in its text and data or, with @percpu, in its
 * per-CPU variables.  From 6.15 those of modules may have the addresses of
 * ordinary data of vmlinux.
 */
bool tp_image_has(const struct tp_image *image, unsigned long address, bool percpu);

/* These return NULL if there is none. */
struct tp_image *tp_image_at(unsigned long address, bool percpu);
struct tp_image *tp_image_named(const char *name);
struct tp_image *tp_image_with_serial(u32 serial);

/* Make sure that @image has its unit.  Returns 0 or -ENOMEM. */
int tp_image_load(struct tp_image *image);

/* The loaded image at @address, or NULL if there is none or no memory for it. */
struct tp_image *tp_image_load_at(unsigned long address, bool percpu);

/* Take one step of learning about a loaded image, after vmlinux is done. */
void tp_image_learn(struct tp_image *image);

#endif
