/* SPDX-License-Identifier: GPL-2.0 */
/* A function's instructions, each with the sites that were sampled there. */
#ifndef TYPEPROF_USER_ANALYSIS_LISTING_H
#define TYPEPROF_USER_ANALYSIS_LISTING_H

#include "profile/code.h"

/**
 * struct tp_instruction - one line of a listing
 * @offset: from the symbol
 * @size: in bytes
 * @text: with symbols in place of addresses
 * @sites: struct tp_site: its own and, for a call, those of the helper that it called
 */
struct tp_instruction {
	u32 offset;
	u32 size;
	char *text;
	GPtrArray *sites;
};

/* One symbol, such as a function or its ".cold" part. */
struct tp_listing {
	const struct tp_unit *unit;
	const char *symbol;
	GArray *instructions;
};

/*
 * A struct tp_listing for each sampled part of @function, with the sites of @members.
 * NULL, with @error set, if the code is not to be had.
 */
GPtrArray *tp_list_function(const struct tp_profile *profile, const GPtrArray *members,
			    const char *function, GError **error);

/* The part that knows the machine: append to @instructions, leaving out their sites. */
bool tp_disassemble(const struct tp_code *code, GBytes *bytes, u64 address, GArray *instructions,
		    GError **error);

#endif
