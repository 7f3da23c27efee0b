// SPDX-License-Identifier: GPL-2.0
/* The words that users see for an answer.  Programs rely on them: never rename. */
#include "resolve/answer/answer.h"

#define REASON_NAME(id, name, ...) \
	[TP_REASON_##id] = name,

static const char * const reason_names[] = { "resolved", TP_REASONS(REASON_NAME) };

static const char * const evidence_names[] = {
	[TP_EVIDENCE_SYMBOL]	= "symbol",
	[TP_EVIDENCE_PERCPU]	= "percpu",
	[TP_EVIDENCE_PROTOTYPE]	= "prototype",
	[TP_EVIDENCE_RESULT]	= "result",
	[TP_EVIDENCE_AMBIGUOUS]	= "ambiguous",
	[TP_EVIDENCE_USE]	= "use",
	[TP_EVIDENCE_CALLERS]	= "callers",
	[TP_EVIDENCE_GLOBAL]	= "global",
	[TP_EVIDENCE_MERGE]	= "merge",
	[TP_EVIDENCE_LEARNED]	= "learned",
	[TP_EVIDENCE_SHAPE]	= "shape",
	[TP_EVIDENCE_NEARBY]	= "nearby",
};

static const char * const access_names[] = {
	[TP_ACCESS_NONE]	= "none",
	[TP_ACCESS_READ]	= "read",
	[TP_ACCESS_WRITE]	= "write",
	[TP_ACCESS_MODIFY]	= "modify",
	[TP_ACCESS_ATOMIC]	= "atomic",
};

const char *tp_reason_name(enum tp_reason reason)
{
	return reason_names[reason];
}

const char *tp_evidence_name(enum tp_evidence evidence)
{
	BUILD_BUG_ON(ARRAY_SIZE(evidence_names) != TP_NR_EVIDENCES);
	return evidence_names[evidence];
}

const char *tp_access_name(enum tp_access access)
{
	BUILD_BUG_ON(ARRAY_SIZE(access_names) != TP_NR_ACCESSES);
	return access_names[access];
}

int tp_answer_format(const struct tp_unit *unit, const struct tp_answer *answer,
		     char *buffer, size_t size)
{
	const struct tp_place *place = &answer->place;
	char type[TP_MEMBER_MAX];

	if (answer->reason)
		return snprintf(buffer, size, "-\t0\t-\t%s\t%s\t%s", tp_access_name(answer->access),
				tp_reason_name(answer->reason),
				answer->path[0] ? answer->path : "-");
	tp_place_type_name(unit, place, type, sizeof(type));
	return snprintf(buffer, size, "%s\t%u\t%s\t%s\t%s\t%s", type, place->offset,
			place->member[0] ? place->member : "-", tp_access_name(answer->access),
			tp_evidence_name(answer->evidence), answer->path);
}
