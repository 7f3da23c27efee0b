// SPDX-License-Identifier: GPL-2.0
/* The syntax of the "event" parameter. */
#include <linux/kernel.h>
#include <linux/string.h>
#include <linux/stringify.h>

#include "sample/event.h"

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
	if (length && (kstrtou32(length, 0, &event->length) ||
		       !event->length || event->length > TP_WATCH_LENGTH_MAX))
		return "the length must be from 1 to " __stringify(TP_WATCH_LENGTH_MAX) " bytes";

	strsep(&offset, "+");
	if (offset && kstrtou64(offset, 0, &event->offset))
		return "the offset is not a number";
	return parse_base(event);
}

const char *tp_event_parse(const char *name, struct tp_event *event)
{
	int kind = match_string(plain_events, ARRAY_SIZE(plain_events), name);
	size_t prefix = str_has_prefix(name, "watch:");

	memset(event, 0, sizeof(*event));
	if (strscpy(event->name, name, sizeof(event->name)) < 0)
		return "the name is too long";

	if (prefix)
		return parse_watch(name + prefix, event);
	if (kind >= 0) {
		event->kind = kind;
		return NULL;
	}
	if (name[0] == 'r' && !kstrtou64(name + 1, 16, &event->code)) {
		event->kind = TP_EVENT_RAW;
		return NULL;
	}
	return "no such event; \"modinfo -p typeprof.ko\" lists them";
}
