// SPDX-License-Identifier: GPL-2.0
#include "attribute/watched-member.h"
#include "live/image.h"
#include "live/kallsyms.h"
#include "live/worker.h"
#include "resolve/types/layout.h"

/* @path follows the dot that ended @event's symbol. */
struct search {
	struct tp_event *event;
	char *path;
	const char *why;
};

/* Too large for the stack; only the worker uses it. */
static struct tp_answer answer;

/* The type of the member @name, which may be in an anonymous one; 0 if there is none. */
static u32 enter_member(const struct tp_btf *btf, u32 id, const char *name, u32 *bit, u32 *bits)
{
	const struct btf_type *type = tp_btf_type(btf, tp_btf_bare(btf, id));
	const struct btf_member *member = tp_btf_items(type);
	u32 i, found;

	for (i = 0; tp_btf_is_record(type) && i < tp_btf_vlen(type); i++, member++) {
		if (!member->name_off) {
			found = enter_member(btf, member->type, name, bit, bits);
		} else {
			found = strcmp(tp_btf_string(btf, member->name_off), name) ? 0 : member->type;
			*bits = tp_member_bits(type, member);
		}
		if (found) {
			*bit += tp_member_bit(type, member);
			return found;
		}
	}
	return 0;
}

static const char *follow_path(const struct tp_unit *unit, unsigned long address,
			       struct search *search)
{
	struct tp_event *event = search->event;
	u32 type, size, bit = 0, bits = 0;

	tp_resolve_variable(unit, address, 0, &answer);
	if (answer.reason != TP_RESOLVED || !answer.place.type || answer.place.offset)
		return "the variable's type is not known; use +OFFSET/LENGTH";

	for (type = answer.place.type; type && search->path;)
		type = enter_member(unit->btf, type, strsep(&search->path, "."), &bit, &bits);
	if (!type)
		return "no such member";

	size = bits ? DIV_ROUND_UP(bit % BITS_PER_BYTE + bits, BITS_PER_BYTE) :
		      tp_btf_size(unit->btf, type);
	if (!event->length) {
		if (size <= event->offset || size - event->offset > TP_WATCH_LENGTH_MAX)
			return "the member's size is too large or below the offset; add /LENGTH";
		event->length = size - event->offset;
	}
	if (check_add_overflow(event->offset, (u64)bit / BITS_PER_BYTE, &event->offset))
		return "the offset is too large";
	return NULL;
}

/* Context: the worker. */
static int search_step(void *context)
{
	struct search *search = context;
	const char *name = search->event->symbol;
	const struct tp_symbol *own = tp_unit_symbol_named(tp_vmlinux.unit, name, NULL);
	unsigned long address = own ? own->address : tp_kallsyms_lookup(name);
	struct tp_image *image = &tp_vmlinux;

	if (!own && address)
		image = tp_image_load_at(address, true) ?: tp_image_load_at(address, false);
	if (!address || !image) {
		search->why = "no such symbol";
		return 0;
	}
	if (!tp_vmlinux.analysed)
		image = &tp_vmlinux;
	if (!image->analysed) {
		tp_image_analyse_step(image);
		return TP_MORE;
	}
	search->why = follow_path(image->unit, address, search);
	return 0;
}

const char *tp_find_watched_member(struct tp_event *event)
{
	struct search search = { event, strchr(event->symbol, '.') };

	/* Parameters are also written before the worker starts and after it has stopped. */
	if (!search.path || THIS_MODULE->state != MODULE_STATE_LIVE || !try_module_get(THIS_MODULE))
		return NULL;

	/* The compiler puts dots into the names of some static variables. */
	if (!tp_kallsyms_lookup(event->symbol)) {
		*search.path++ = '\0';
		if (tp_worker_run_killable(search_step, &search))
			search.why = "interrupted";
	}
	module_put(THIS_MODULE);
	return search.why;
}
