// SPDX-License-Identifier: GPL-2.0
#include <linux/mm.h>

#include "count/object-id.h"
#include "live/image.h"
#include "live/kallsyms.h"
#include "sample/watch.h"

static unsigned long start_on(const struct tp_watch *watch, unsigned int cpu)
{
	return watch->start + (watch->percpu ? tp_percpu_offset(cpu) : 0);
}

static unsigned int piece_length(unsigned long address, unsigned long end)
{
	return rounddown_pow_of_two(min(end - address, BIT(__ffs(address | HW_BREAKPOINT_LEN_8))));
}

bool tp_watch_piece(const struct tp_watch *watch, unsigned int cpu, unsigned int nr,
		    struct perf_event_attr *attr)
{
	unsigned long address = start_on(watch, cpu), end = address + watch->length;

	for (; address < end; address += piece_length(address, end)) {
		if (nr--)
			continue;
		attr->bp_addr = address;
		attr->bp_len = piece_length(address, end);
		return true;
	}
	return false;
}

static unsigned int count_turns(const struct tp_watch *watch)
{
	unsigned long address = watch->start, end = address + watch->length;
	unsigned int pieces = 0;

	for (; address < end; address += piece_length(address, end))
		pieces++;
	return DIV_ROUND_UP(pieces, HBP_NUM);
}

bool tp_watch_is_in(const struct tp_watch *watch, const struct module *module)
{
	const struct tp_range percpu = tp_module_percpu(module);

	if (watch->percpu)
		return tp_range_has(&percpu, watch->start);
	return within_module_core(watch->start, module) ||
	       (percpu.size && tp_overlaps_percpu(watch->start, 1, percpu.start, percpu.size));
}

/* Returns false if there is no such symbol, or its module has announced its end. */
static bool find_symbol(const char *name, struct tp_watch *watch)
{
	const struct tp_symbol *own = tp_unit_symbol_named(tp_vmlinux.unit, name, NULL);
	const struct tp_range own_percpu = tp_module_percpu(THIS_MODULE);
	bool listed;

	watch->start = tp_kallsyms_lookup(name);
	if (!watch->start)
		return false;

	rcu_read_lock();
	/* A module's per-CPU variable may have the address of a plain one of vmlinux. */
	if (own && own->address == watch->start)
		watch->percpu = own->kind == TP_SYMBOL_PERCPU;
	else
		watch->percpu = tp_image_at(watch->start, true) ||
				tp_range_has(&own_percpu, watch->start);
	listed = watch->percpu || tp_image_at(watch->start, false);
	rcu_read_unlock();
	return listed || within_module_core(watch->start, THIS_MODULE);
}

/* A module keeps its symbols' true sizes.  Context: under rcu_read_lock(). */
static unsigned long size_in_module(const struct module *module, unsigned long address)
{
	const struct mod_kallsyms *symbols = rcu_dereference_raw(module->kallsyms);
	unsigned int i;

	for (i = 1; i < symbols->num_symtab; i++)
		if (symbols->symtab[i].st_value == address && symbols->symtab[i].st_size)
			return symbols->symtab[i].st_size;
	return 0;
}

/* In vmlinux a symbol ends where the next begins.  0 if the size is not known. */
static unsigned long symbol_size(const char *name, const struct tp_watch *watch)
{
	const struct tp_symbol *own = tp_unit_symbol_named(tp_vmlinux.unit, name, NULL);
	const struct tp_image *image;
	unsigned long size;

	if (own && own->address == watch->start)
		return own->size;
	rcu_read_lock();
	image = tp_image_at(watch->start, watch->percpu);
	size = image && image->module ? size_in_module(image->module, watch->start) : 0;
	rcu_read_unlock();
	return size;
}

static const char *find_base(const struct tp_event *event, struct tp_watch *watch)
{
	unsigned long size;

	if (event->is_object) {
		watch->start = tp_object_address(event->base);
		return watch->start ? NULL : "no such object; an id lasts only until the counts are zeroed";
	}
	if (!*event->symbol)
		return NULL;
	if (!find_symbol(event->symbol, watch))
		return strchr(event->symbol, '.') ?
		       "no such symbol, and a member can be named only after the load" : "no such symbol";
	if (watch->length)
		return NULL;

	size = symbol_size(event->symbol, watch);
	if (size <= event->offset || size - event->offset > TP_WATCH_LENGTH_MAX)
		return "the symbol's size is unknown, too large or below the offset; add /LENGTH";
	watch->length = size - event->offset;
	return NULL;
}

const char *tp_watch_locate(const struct tp_event *event, struct tp_watch *watch)
{
	unsigned long start;
	const char *why;

	*watch = (struct tp_watch) {
		.start = event->base, .length = event->length, .only_writes = event->only_writes,
	};
	why = find_base(event, watch);
	if (why)
		return why;
	if (check_add_overflow(watch->start, (unsigned long)event->offset, &watch->start) ||
	    (watch->percpu && event->offset >= PCPU_MIN_UNIT_SIZE))
		return "the offset is too large";

	watch->turns = count_turns(watch);
	/* All CPUs' copies of a per-CPU variable are alike. */
	start = start_on(watch, raw_smp_processor_id());
	return tp_why_unwatchable(start, watch->length, watch->percpu);
}
