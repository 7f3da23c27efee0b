// SPDX-License-Identifier: GPL-2.0
/* The list of images, as modules come and go. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/notifier.h>
#include <linux/sizes.h>

#include "image.h"
#include "kallsyms.h"
#include "learner.h"
#include "load.h"
#include "lock.h"
#include "memory.h"
#include "sections.h"
#include "text.h"

/* Learning this much text takes some milliseconds, so nobody need wait for it. */
#define LEARN_AT_ONCE	SZ_128K

LIST_HEAD(tp_images);
struct tp_image tp_vmlinux = { .identity.name = "vmlinux" };
struct tp_resolver *tp_live_resolver;

static const struct tp_image_listener *listener;
static u32 last_serial;

void tp_images_listen(const struct tp_image_listener *new)
{
	tp_live_assert_locked();
	listener = new;
}

bool tp_image_has(const struct tp_image *image, unsigned long address, bool percpu)
{
	struct tp_range variables;

	if (!image->module)
		return tp_in_section(percpu ? TP_SECTION_PERCPU : TP_SECTION_ALL, address);
	if (!percpu)
		return within_module_core(address, image->module);

	variables = tp_module_percpu(image->module);
	return tp_range_has(&variables, address);
}

struct tp_image *tp_image_at(unsigned long address, bool percpu)
{
	struct tp_image *image;

	tp_live_assert_locked();
	list_for_each_entry(image, &tp_images, list)
		if (tp_image_has(image, address, percpu))
			return image;
	return NULL;
}

struct tp_image *tp_image_named(const char *name)
{
	struct tp_image *image;

	tp_live_assert_locked();
	list_for_each_entry(image, &tp_images, list)
		if (!strcmp(image->identity.name, name))
			return image;
	return NULL;
}

struct tp_image *tp_image_with_serial(u32 serial)
{
	struct tp_image *image;

	tp_live_assert_locked();
	list_for_each_entry(image, &tp_images, list)
		if (image->identity.serial == serial)
			return image;
	return NULL;
}

/* Returns whether there is more to learn. */
static bool take_step(struct tp_image *image)
{
	int more = tp_learn_step(tp_live_resolver, image->unit);

	if (more < 0)
		pr_warn("out of memory while analysing %s; fewer of its samples will resolve\n",
			image->identity.name);
	image->learned = more <= 0;
	return !image->learned;
}

void tp_image_learn(struct tp_image *image)
{
	tp_live_assert_locked();
	if (!take_step(image) && listener)
		listener->learned(image);
}

int tp_image_load(struct tp_image *image)
{
	int err;

	tp_live_assert_locked();
	if (image->unit)
		return 0;

	err = tp_load_module(image);
	if (err) {
		pr_warn_ratelimited("cannot analyse %s: %pe\n", image->identity.name,
				    ERR_PTR(err));
		return err;
	}

	if (!tp_vmlinux.learned || tp_module_text(image->module).size > LEARN_AT_ONCE) {
		tp_learner_wake();
		return 0;
	}
	while (take_step(image))
		cond_resched();
	return 0;
}

struct tp_image *tp_image_load_at(unsigned long address, bool percpu)
{
	struct tp_image *image = tp_image_at(address, percpu);

	return image && !tp_image_load(image) ? image : NULL;
}

static struct tp_image *image_of(const struct module *module)
{
	struct tp_image *image;

	list_for_each_entry(image, &tp_images, list)
		if (image->module == module)
			return image;
	return NULL;
}

static void add_module(struct module *module)
{
	struct tp_image stand_in = { .module = module }, *image;

	if (module == THIS_MODULE || image_of(module))
		return;

	/* Samples from whatever had these addresses before are not its own. */
	if (listener)
		listener->retire(&stand_in);

	image = tp_alloc(sizeof(*image));
	if (!image) {
		pr_warn("out of memory; samples in %s will have no symbol\n", module->name);
		return;
	}
	image->module = module;
	image->identity.serial = ++last_serial;
	strscpy(image->identity.name, module->name, sizeof(image->identity.name));
	list_add_tail(&image->list, &tp_images);
}

static void remove_image(struct tp_image *image)
{
	list_del(&image->list);
	tp_unload(image);
	if (image->module)
		tp_free(image);
}

static void remove_module(const struct module *module)
{
	struct tp_image *image = image_of(module);

	if (!image)
		return;
	if (listener)
		listener->retire(image);
	remove_image(image);
}

/* A module is listed a moment before its BTF appears in sysfs. */
static bool was_loaded_too_early(const struct module *module)
{
	const struct tp_image *image = image_of(module);

	return image && image->unit && !image->btf;
}

static int module_changed(struct notifier_block *block, unsigned long state, void *module)
{
	tp_live_lock();
	if (state == MODULE_STATE_GOING ||
	    (state == MODULE_STATE_LIVE && was_loaded_too_early(module)))
		remove_module(module);
	if (state != MODULE_STATE_GOING)
		add_module(module);
	tp_live_unlock();
	return NOTIFY_OK;
}

static struct notifier_block module_notifier = {
	.notifier_call = module_changed,
	/* A departing module's BTF must still be there, so go before its notifier. */
	.priority = 1,
};

/* Modules that are still coming are added by the notifier, once they are live. */
static void add_live_modules(struct mutex *module_mutex)
{
	struct list_head *node;

	tp_live_lock();
	mutex_lock(module_mutex);
	list_for_each(node, &THIS_MODULE->list) {
		struct module *module = list_entry(node, struct module, list);
		bool is_head = tp_in_section(TP_SECTION_ALL, (unsigned long)node);

		if (!is_head && READ_ONCE(module->state) == MODULE_STATE_LIVE)
			add_module(module);
	}
	mutex_unlock(module_mutex);
	tp_live_unlock();
}

int tp_images_init(void)
{
	struct mutex *module_mutex = (struct mutex *)tp_kallsyms_require("module_mutex");
	int err;

	if (!module_mutex)
		return -ENOENT;

	tp_live_resolver = tp_resolver_create(&tp_live_env);
	if (!tp_live_resolver)
		return -ENOMEM;

	err = tp_load_vmlinux(&tp_vmlinux);
	if (err)
		goto destroy_resolver;
	list_add(&tp_vmlinux.list, &tp_images);

	err = register_module_notifier(&module_notifier);
	if (err)
		goto remove_vmlinux;
	add_live_modules(module_mutex);
	return 0;

remove_vmlinux:
	remove_image(&tp_vmlinux);
destroy_resolver:
	tp_resolver_destroy(tp_live_resolver);
	return err;
}

void tp_images_exit(void)
{
	struct tp_image *image, *next;

	unregister_module_notifier(&module_notifier);
	list_for_each_entry_safe_reverse(image, next, &tp_images, list)
		remove_image(image);
	tp_resolver_destroy(tp_live_resolver);
}
