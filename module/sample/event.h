/* SPDX-License-Identifier: GPL-2.0 */
/* The events that a user can name. */
#ifndef TYPEPROF_SAMPLE_EVENT_H
#define TYPEPROF_SAMPLE_EVENT_H

#include <linux/types.h>

#define TP_EVENT_NAME_MAX	256
#define TP_WATCH_LENGTH_MAX	16384

enum tp_event_kind {
	/* These two stand for the best event that works. */
	TP_EVENT_AUTO,
	TP_EVENT_SHARING,
	TP_EVENT_CPU_CLOCK,
	TP_EVENT_NMI_CLOCK,
	TP_EVENT_CYCLES,
	TP_EVENT_L1D_MISS,
	TP_EVENT_LLC_MISS,
	TP_EVENT_MEM_LOADS,
	TP_EVENT_MEM_STORES,
	TP_EVENT_LOAD_STORE,
	TP_EVENT_RAW,
	TP_EVENT_WATCH,
};

/**
 * struct tp_event - a parsed value of the "event" parameter
 * @kind: which event
 * @code: of a raw event
 * @base: the address or the object's id, if there is no @symbol
 * @offset: of the watched range from that or from @symbol
 * @length: of the watched range, or 0 for the rest of @symbol
 * @is_object: @base is an id
 * @only_writes: reads are not watched
 * @symbol: "symbol" or "module:symbol", or empty.  Until tp_find_watched_member()
 *	it may end in ".member".
 * @name: as the user wrote it, with its keywords in lower case
 */
struct tp_event {
	enum tp_event_kind kind;
	__u64 code;
	__u64 base;
	__u64 offset;
	__u32 length;
	bool is_object;
	bool only_writes;
	char symbol[TP_EVENT_NAME_MAX];
	char name[TP_EVENT_NAME_MAX];
};

static inline bool tp_event_is_choice(enum tp_event_kind kind)
{
	return kind == TP_EVENT_AUTO || kind == TP_EVENT_SHARING;
}

/* Its period is in nanoseconds. */
static inline bool tp_event_is_clock(enum tp_event_kind kind)
{
	return kind == TP_EVENT_CPU_CLOCK || kind == TP_EVENT_NMI_CLOCK;
}

/* Returns NULL, or what is wrong with @name.  Nothing is looked up. */
const char *tp_event_parse(const char *name, struct tp_event *event);

/* The name of an event that takes no argument. */
const char *tp_event_kind_name(enum tp_event_kind kind);

#endif
