/* SPDX-License-Identifier: GPL-2.0 */
/* How the views show instructions. */
#ifndef TYPEPROF_USER_VIEWS_SITE_LIST_H
#define TYPEPROF_USER_VIEWS_SITE_LIST_H

#include "analysis/source.h"
#include "views/view.h"

/* "function+0x1c", then its module in brackets if it is in one. */
char *tp_format_location(const struct tp_unit *unit, const char *function, u32 offset);
/* The line of the access, or of the call if the access is in a helper. */
struct tp_source_location tp_site_source(const struct tp_report *report,
					 const struct tp_site *site);

/* "name", "name.isra.0" and "name.cold" are parts of "name".  @symbol may be NULL. */
bool tp_is_part_of(const char *symbol, const char *function);
/* Those of @member's sites that --function leaves, and their sum. */
GPtrArray *tp_chosen_sites(const struct tp_report *report, const struct tp_member *member,
			   struct tp_counts *sum);

void tp_put_source(const struct tp_source_location *origin, int indent);
/* A table of the hottest of @sites, with shares of @whole. */
void tp_put_sites(const struct tp_report *report, const GPtrArray *sites, u64 whole);
/* Add "sites" to the JSON object of a member or a reason. */
void tp_json_add_sites(const struct tp_report *report, const struct tp_member *member,
		       json_t *object);

#endif
