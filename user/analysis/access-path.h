/* SPDX-License-Identifier: GPL-2.0 */
/*
 * What a site's path says beside its member.  "iter->count|__ubuf_iovec.iov_len" names the
 * other members of a union that the access may be to.  "skb->prev..+184" is a range: the
 * site is in the reason "bulk", or in the member that a sample's address fell in.
 */
#ifndef TYPEPROF_USER_ANALYSIS_ACCESS_PATH_H
#define TYPEPROF_USER_ANALYSIS_ACCESS_PATH_H

#include "analysis/report.h"

/**
 * struct tp_caveats - the samples of a member that may not be what they seem
 * @alternatives: the names of the union's other members, as the member's type has them
 * @ambiguous: the samples that may be of those
 * @bulk: the samples of a memset() or a copy that ran over the member
 */
struct tp_caveats {
	GPtrArray *alternatives;
	u64 ambiguous;
	u64 bulk;
};

/* Of the @count struct tp_site at @sites, which are @member's. */
void tp_caveats_init(struct tp_caveats *caveats, const struct tp_member *member, void *const *sites,
		     guint count);
void tp_caveats_release(struct tp_caveats *caveats);

/*
 * The sites of ranges that got no member, hottest first.  A range has no type, so --struct
 * keeps those that start at a member of such a name, and fit.
 */
GPtrArray *tp_bulk_sites(const struct tp_report *report);

#endif
