/* SPDX-License-Identifier: GPL-2.0 */
/* What inference needs to know of a member, remembered across functions. */
#ifndef TYPEPROF_RESOLVE_FIELD_H
#define TYPEPROF_RESOLVE_FIELD_H

#include "resolve/unit/catalog.h"

#define TP_FIELD_CACHE_BITS	15

/**
 * struct tp_field - the member that an access of some width finds
 * @at: the position asked about
 * @width: the width asked about
 * @indexed: whether an index was asked about
 * @exists: the position is in a member
 * @exact: as in struct tp_trail
 * @starts: the access is to the start of the member
 * @overhangs: the access goes on into the next member
 * @in_union: it lies in a union that has a name
 * @is_room: it lies in an array that may be cast to a struct; see payload.c
 * @type: the member's type, without typedefs
 * @other_arms: as in struct tp_trail; 0 where there is none
 * @element_size: of the innermost array around it, or 0
 * @in_array: offset of the position within that array
 * @array_size: of that array; 0 if it is flexible
 * @link_offset: of the position within the list or tree link around it
 * @holder: the position in the innermost record that is not a link, with
 *	@link_offset taken off.  Its type is 0 if there are only links.
 */
struct tp_field {
	struct tp_target at;
	u8 width;
	bool indexed:1;
	bool exists:1;
	bool exact:1;
	bool starts:1;
	bool overhangs:1;
	bool in_union:1;
	bool is_room:1;
	u8 link_offset;
	u32 type;
	u32 other_arms[TP_MAX_OTHER_ARMS];
	u32 element_size;
	u32 in_array;
	u32 array_size;
	struct tp_target holder;
};

struct tp_fields {
	const struct tp_unit *unit;
	struct tp_field cache[1 << TP_FIELD_CACHE_BITS];
};

/* Type ids mean something else in each unit.  NULL forgets the present one. */
void tp_fields_use(struct tp_fields *fields, const struct tp_unit *unit);

/* The result is valid until the next call. */
const struct tp_field *tp_field_at(struct tp_fields *fields, struct tp_target at,
				   u8 width, bool indexed);

#endif
