/* SPDX-License-Identifier: GPL-2.0 */
/*
 * An image is vmlinux or a loaded module.  A module is analysed when it is first
 * needed, so the many modules that are never sampled cost nothing.
 *
 * Context: the worker, unless it says otherwise.  Only the worker changes the list
 * of images, and others read it under RCU.
 */
#ifndef TYPEPROF_LIVE_IMAGE_H
#define TYPEPROF_LIVE_IMAGE_H

#include <linux/buildid.h>
#include <linux/list.h>
#include <linux/module.h>

#include "live/sections.h"
#include "resolve/hints/hints.h"
#include "resolve/resolve.h"

/* What names an image, also once it is gone.  No serial is used twice. */
struct tp_identity {
	u32 serial;
	char name[MODULE_NAME_LEN];
	char build_id[2 * BUILD_ID_SIZE_MAX + 4];
};

/**
 * struct tp_image - vmlinux or a module
 * @loaded_list: among those that have a @unit, where handlers look for hints
 * @text: where its code lies
 * @hints: those of @unit
 * @unit: NULL until tp_image_load()
 * @list: in tp_images, where vmlinux comes first
 * @module: NULL for vmlinux
 * @identity: its build ID is set along with @unit
 * @btf: the copy of a module's BTF that @unit reads, or NULL if it has none
 * @percent: how far its analysis is
 * @wanted: it has been sampled or asked about
 * @analysed: its answers will not improve any more
 * @rcu: to free it
 */
struct tp_image {
	struct list_head loaded_list;
	struct tp_range text;
	const struct tp_hints *hints;
	struct tp_unit *unit;
	struct list_head list;
	struct module *module;
	struct tp_identity identity;
	void *btf;
	u8 percent;
	bool wanted;
	bool analysed;
	struct rcu_head rcu;
};

extern struct list_head tp_images;
extern struct tp_image tp_vmlinux;
extern struct tp_resolver *tp_live_resolver;

/* Counts the times that earlier answers were outdated, as by the end of an analysis. */
extern unsigned int tp_images_analysed;

/*
 * Index vmlinux, and start the worker on it.  The worker calls @retire when the
 * addresses of a module are about to change their meaning: that module is not listed
 * yet, or is listed for the last time.  Any failure but -ENOMEM is logged.
 * Context: the module's init and exit.
 */
int tp_images_init(void (*retire)(const struct tp_image *image));
void tp_images_exit(void);

/*
 * Whether @address is in @image: in its text and data or, with @percpu, in its
 * per-CPU variables.  From 6.15 those of modules may have the addresses of
 * ordinary data of vmlinux.
 */
bool tp_image_has(const struct tp_image *image, unsigned long address, bool percpu);

/* These return NULL if there is none. */
struct tp_image *tp_image_named(const char *name);
struct tp_image *tp_image_with_serial(u32 serial);

/* Likewise.  Context: the worker, a handler, or under rcu_read_lock(). */
struct tp_image *tp_image_at(unsigned long address, bool percpu);
const struct tp_image *tp_loaded_image_at(unsigned long ip);
/* The one that is being analysed, or is next. */
struct tp_image *tp_image_pending(void);

static inline bool tp_image_is_pending(const struct tp_image *image)
{
	return READ_ONCE(image->wanted) && !READ_ONCE(image->analysed);
}

/* Have the image at @address analysed.  Returns whether there is one.  Context: a handler. */
bool tp_image_request(unsigned long address, bool percpu);

/* Take one step of that analysis, which must not be over. */
void tp_image_analyse_step(struct tp_image *image);

/* Make sure that @image has its unit.  Returns 0 or -ENOMEM. */
int tp_image_load(struct tp_image *image);

/* The loaded image at @address, or NULL if there is none or no memory for it. */
struct tp_image *tp_image_load_at(unsigned long address, bool percpu);

#endif
