// SPDX-License-Identifier: GPL-2.0
/* The syntax of the "event" parameter. */
#include <linux/ctype.h>
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/stringify.h>

#include "sample/event.h"
#include "sample/number.h"

#define HEX_DIGITS	"0123456789abcdefABCDEF"

static const char * const plain_events[] = {
	[TP_EVENT_AUTO]		= "auto",
	[TP_EVENT_SHARING]	= "sharing",
	[TP_EVENT_CPU_CLOCK]	= "cpu-clock",
	[TP_EVENT_NMI_CLOCK]	= "nmi-clock",
	[TP_EVENT_CYCLES]	= "cycles",
	[TP_EVENT_L1D_MISS]	= "l1d-miss",
	[TP_EVENT_LLC_MISS]	= "llc-miss",
	[TP_EVENT_MEM_LOADS]	= "mem-loads",
	[TP_EVENT_MEM_STORES]	= "mem-stores",
	[TP_EVENT_LOAD_STORE]	= "load-store",
};

const char *tp_event_kind_name(enum tp_event_kind kind)
{
	return plain_events[kind];
}

/* With 0x, or all sixteen digits as /proc/kallsyms prints them. */
static bool is_address(const char *text)
{
	return !strncasecmp(text, "0x", 2) ||
	       (strlen(text) == 16 && strspn(text, HEX_DIGITS) == 16);
}

static const char *parse_base(struct tp_event *event)
{
	event->is_object = *event->symbol == '@';
	if (!event->is_object && !is_address(event->symbol))
		return NULL;
	if (kstrtou64(event->symbol + event->is_object, 16, &event->base))
		return event->is_object ? "the object's id is not a hexadecimal number" :
					  "the address is not a hexadecimal number";
	event->symbol[0] = '\0';
	return event->length ? NULL : "only a symbol has a size; add /LENGTH";
}

static const char *parse_watch(const char *range, struct tp_event *event)
{
	char *length = event->symbol, *offset, *mode;

	event->kind = TP_EVENT_WATCH;
	strscpy(event->symbol, range, sizeof(event->symbol));
	mode = strrchr(event->symbol, ':');
	event->only_writes = mode && !strcmp(mode, ":w");
	if (event->only_writes)
		*mode = '\0';

	offset = strsep(&length, "/");
	if (!*offset || *offset == '+')
		return "expected watch:SYMBOL[.MEMBER][+OFFSET][/LENGTH][:w], or an address in place of the symbol";
	if (length && (kstrtou32(length, tp_base_of(length), &event->length) ||
		       !event->length || event->length > TP_WATCH_LENGTH_MAX))
		return "the length must be from 1 to " __stringify(TP_WATCH_LENGTH_MAX) " bytes";

	strsep(&offset, "+");
	if (offset && kstrtou64(offset, tp_base_of(offset), &event->offset))
		return "the offset is not a number";
	return parse_base(event);
}

/* Only symbols have a case.  Profiles add up if their events are spelled alike. */
static void fold_case(char *name)
{
	char *mode = strrchr(name, ':');

	for (; *name && *name != ':'; name++)
		*name = tolower(*name);
	if (mode && mode != name && !strcmp(mode, ":W"))
		mode[1] = 'w';
}

const char *tp_event_parse(const char *name, struct tp_event *event)
{
	const char *folded = event->name;
	size_t prefix;
	int kind;

	memset(event, 0, sizeof(*event));
	if (strscpy(event->name, name, sizeof(event->name)) < 0)
		return "the name is too long";
	fold_case(event->name);

	prefix = str_has_prefix(folded, "watch:");
	if (prefix)
		return parse_watch(folded + prefix, event);
	kind = match_string(plain_events, ARRAY_SIZE(plain_events), folded);
	if (kind >= 0) {
		event->kind = kind;
		return NULL;
	}
	if (folded[0] == 'r' && !kstrtou64(folded + 1, 16, &event->code)) {
		/* The digits read back as they were written. */
		strscpy(event->name + 1, name + 1, sizeof(event->name) - 1);
		event->kind = TP_EVENT_RAW;
		return NULL;
	}
	return "no such event; \"modinfo -p typeprof.ko\" lists them";
}
