// SPDX-License-Identifier: GPL-2.0
/* The list of images, as modules come and go, and the order of their analysis. */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/notifier.h>
#include <linux/rculist.h>
#include <linux/sizes.h>
#include <linux/slab.h>

#include "compat.h"
#include "live/generation.h"
#include "live/image.h"
#include "live/kallsyms.h"
#include "live/load.h"
#include "live/region.h"
#include "live/text.h"
#include "live/worker.h"

/* Analysing this much text takes some milliseconds, so nobody need wait for it. */
#define ANALYSE_AT_ONCE	SZ_128K

#define for_each_image(image) \
	list_for_each_entry_rcu(image, &tp_images, list, current == tp_worker)

LIST_HEAD(tp_images);
struct tp_image tp_vmlinux = { .identity.name = "vmlinux" };
struct tp_resolver *tp_live_resolver;
struct tp_generations tp_generations __read_mostly;
unsigned int tp_images_analysed;

static struct list_head loaded_images __read_mostly = LIST_HEAD_INIT(loaded_images);
static void (*retire)(const struct tp_image *image);
static u32 last_serial;
static bool exiting;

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

	for_each_image(image)
		if (tp_image_has(image, address, percpu))
			return image;
	return NULL;
}

const struct tp_image *tp_loaded_image_at(unsigned long ip)
{
	const struct tp_image *image;

	list_for_each_entry_rcu(image, &loaded_images, loaded_list, current == tp_worker)
		if (tp_range_has(&image->text, ip))
			return image;
	return NULL;
}

struct tp_image *tp_image_named(const char *name)
{
	struct tp_image *image;

	for_each_image(image)
		if (!strcmp(image->identity.name, name))
			return image;
	return NULL;
}

struct tp_image *tp_image_with_serial(u32 serial)
{
	struct tp_image *image;

	for_each_image(image)
		if (image->identity.serial == serial)
			return image;
	return NULL;
}

struct tp_image *tp_image_pending(void)
{
	struct tp_image *image;

	for_each_image(image)
		if (tp_image_is_pending(image))
			return image;
	return NULL;
}

bool tp_image_request(unsigned long address, bool percpu)
{
	struct tp_image *image = tp_image_at(address, percpu);

	if (image && !READ_ONCE(image->wanted)) {
		WRITE_ONCE(image->wanted, true);
		tp_worker_wake();
	}
	return image;
}

/* Returns whether there is more to learn. */
static bool learn_more(struct tp_image *image)
{
	int more = tp_learn_step(tp_live_resolver, image->unit);

	if (more < 0)
		pr_warn("out of memory while analysing %s; fewer of its samples will resolve\n",
			image->identity.name);
	WRITE_ONCE(image->percent, tp_learn_percent(image->unit));
	WRITE_ONCE(image->analysed, more <= 0);
	return more > 0;
}

int tp_image_load(struct tp_image *image)
{
	int err;

	if (image->unit)
		return 0;

	err = image->module ? tp_load_module(image) : tp_load_vmlinux(image);
	/* After a failure nothing is due.  A later report or question tries again. */
	if (!err && image->analysed)
		tp_images_analysed++;
	WRITE_ONCE(image->analysed, !!err);
	if (err) {
		pr_warn_ratelimited("cannot analyse %s: %pe\n", image->identity.name,
				    ERR_PTR(err));
		return err;
	}
	image->hints = tp_unit_hints(image->unit);
	list_add_tail_rcu(&image->loaded_list, &loaded_images);
	WRITE_ONCE(image->wanted, true);

	if (!tp_vmlinux.analysed || image->text.size > ANALYSE_AT_ONCE)
		tp_worker_wake();
	else
		while (learn_more(image))
			cond_resched();
	return 0;
}

struct tp_image *tp_image_load_at(unsigned long address, bool percpu)
{
	struct tp_image *image = tp_image_at(address, percpu);

	return image && !tp_image_load(image) ? image : NULL;
}

void tp_image_analyse_step(struct tp_image *image)
{
	if (!image->unit)
		tp_image_load(image);
	else if (!learn_more(image))
		tp_images_analysed++;
}

/* Modules build on what is known of vmlinux, which is first in the list. */
static int analyse_in_background(void *unused)
{
	struct tp_image *image = exiting ? NULL : tp_image_pending();

	if (!image)
		return 0;
	tp_image_analyse_step(image);
	return TP_MORE;
}

static struct tp_image *image_of(const struct module *module)
{
	struct tp_image *image;

	for_each_image(image)
		if (image->module == module)
			return image;
	return NULL;
}

static void advance_pages(const void *base, size_t size)
{
	const void *page;

	for (page = base; page < base + size; page += PAGE_SIZE)
		tp_generation_advance(tp_page_generation((unsigned long)page));
}

/* Later samples at the addresses of @module get new keys. */
static void advance_generations(const struct module *module)
{
	for_each_module_core_part(module, advance_pages);
	if (tp_module_percpu(module).size)
		tp_generation_advance(&tp_generations.percpu);
}

static void list_module(struct module *module)
{
	struct tp_image *image = kzalloc(sizeof(*image), GFP_KERNEL);

	/* Its samples then have no symbol. */
	if (!image)
		return;
	image->module = module;
	image->text = tp_module_text(module);
	image->identity.serial = ++last_serial;
	strscpy(image->identity.name, module->name, sizeof(image->identity.name));
	list_add_tail_rcu(&image->list, &tp_images);
}

static void add_module(struct module *module)
{
	struct tp_image stand_in = { .module = module };

	if (module == THIS_MODULE || image_of(module))
		return;

	/* Samples from whatever had these addresses before are not its own. */
	retire(&stand_in);
	list_module(module);
	/* Only a new key requests an image, so this comes after the listing. */
	smp_wmb();
	advance_generations(module);
}

static void remove_module(struct tp_image *image)
{
	retire(image);
	advance_generations(image->module);
	list_del_rcu(&image->list);
	if (image->unit) {
		list_del_rcu(&image->loaded_list);
		/* Only handlers use its hints, and they run with interrupts off. */
		kick_all_cpus_sync();
		tp_unload(image);
	}
	kfree_rcu(image, rcu);
}

struct change {
	struct module *module;
	unsigned long state;
};

static int follow_change(void *context)
{
	const struct change *change = context;
	struct tp_image *image = image_of(change->module);
	/* A module parses its parameters before its build ID appears in sysfs. */
	bool too_early = image && image->unit && !*image->identity.build_id;

	if (image && (change->state == MODULE_STATE_GOING || too_early))
		remove_module(image);
	if (change->state != MODULE_STATE_GOING)
		add_module(change->module);
	return 0;
}

static int module_arrives(struct notifier_block *block, unsigned long state, void *module)
{
	if (state != MODULE_STATE_GOING)
		tp_worker_run(follow_change, &(struct change) { module, state });
	return NOTIFY_OK;
}

static int module_leaves(struct notifier_block *block, unsigned long state, void *module)
{
	if (state == MODULE_STATE_GOING)
		tp_worker_run(follow_change, &(struct change) { module, state });
	return NOTIFY_OK;
}

/* A listed module's BTF must be in sysfs, so these run after and before its notifier. */
static struct notifier_block arrivals = { .notifier_call = module_arrives, .priority = -1 };
static struct notifier_block departures = { .notifier_call = module_leaves, .priority = 1 };

/* Modules that are still coming are added by the notifier, once they are live. */
static int add_live_modules(void *unused)
{
	struct mutex *module_mutex = (struct mutex *)tp_kallsyms_require("module_mutex");
	struct list_head *node;

	if (!module_mutex)
		return -ENOENT;

	mutex_lock(module_mutex);
	list_for_each(node, &THIS_MODULE->list) {
		struct module *module = list_entry(node, struct module, list);
		bool is_head = tp_in_section(TP_SECTION_ALL, (unsigned long)node);

		if (!is_head && READ_ONCE(module->state) == MODULE_STATE_LIVE)
			add_module(module);
	}
	mutex_unlock(module_mutex);
	return 0;
}

static int add_vmlinux(void *unused)
{
	tp_live_resolver = tp_resolver_create(&tp_live_env);
	if (!tp_live_resolver)
		return -ENOMEM;

	tp_vmlinux.text = tp_sections[TP_SECTION_TEXT];
	list_add_rcu(&tp_vmlinux.list, &tp_images);
	return tp_image_load(&tp_vmlinux) ?: tp_region_init(tp_vmlinux.unit->btf);
}

int tp_images_init(void (*retire_hook)(const struct tp_image *image))
{
	int err;

	retire = retire_hook;
	err = tp_kallsyms_init() ?: tp_sections_init() ?: tp_text_init() ?:
	      tp_worker_start(analyse_in_background);
	if (err)
		return err;

	err = tp_worker_run(add_vmlinux, NULL) ?: register_module_notifier(&departures) ?:
	      register_module_notifier(&arrivals) ?: tp_worker_run(add_live_modules, NULL);
	if (err)
		tp_images_exit();
	return err;
}

static int stop_analysing(void *unused)
{
	exiting = true;
	return 0;
}

static int remove_images(void *unused)
{
	struct tp_image *image, *next;

	list_for_each_entry_safe_reverse(image, next, &tp_images, list) {
		list_del(&image->list);
		tp_unload(image);
		if (image->module)
			kfree(image);
	}
	tp_resolver_destroy(tp_live_resolver);
	return 0;
}

void tp_images_exit(void)
{
	/* The analysis reads the text of modules, so it ends before they can go unheard. */
	tp_worker_run(stop_analysing, NULL);
	unregister_module_notifier(&arrivals);
	unregister_module_notifier(&departures);
	tp_worker_run(remove_images, NULL);
	tp_worker_stop();
	tp_region_exit();
}
