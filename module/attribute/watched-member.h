/* SPDX-License-Identifier: GPL-2.0 */
/* From "watch:init_net.ipv4.sysctl_ip_default_ttl" to a symbol, an offset and a length. */
#ifndef TYPEPROF_ATTRIBUTE_WATCHED_MEMBER_H
#define TYPEPROF_ATTRIBUTE_WATCHED_MEMBER_H

#include "sample/event.h"

/*
 * Rewrite @event if it names a member.  Returns NULL, or what is wrong.  Only the
 * analysis knows a global's type, so this waits for it.
 * Context: process, but not the worker, and not under sampler_lock.
 */
const char *tp_find_watched_member(struct tp_event *event);

#endif
