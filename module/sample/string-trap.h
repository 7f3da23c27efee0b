/* SPDX-License-Identifier: GPL-2.0 */
/* Which operand of a string instruction hit a watchpoint. */
#ifndef TYPEPROF_SAMPLE_STRING_TRAP_H
#define TYPEPROF_SAMPLE_STRING_TRAP_H

#include "../count/count.h"
#include "../live/sections.h"

/*
 * If a string instruction's source, or else its destination, was in @range,
 * correct @sample's delivery and set its address.  Context: the debug exception.
 */
bool tp_blame_string(struct tp_range range, bool source, struct tp_sample *sample);

#endif
