/* SPDX-License-Identifier: GPL-2.0 */
/* The members that fight over cache lines.  See Documentation/sharing.rst. */
#ifndef TYPEPROF_USER_ANALYSIS_SHARING_H
#define TYPEPROF_USER_ANALYSIS_SHARING_H

#include "profile/profile.h"

enum tp_sharing_kind {
	TP_SHARING_FALSE,
	TP_SHARING_TRUE,
	/* The hardware saw the line modified elsewhere, but no write was sampled. */
	TP_SHARING_UNKNOWN,
};

/* Why CPUs are taken to have used a line at the same time, strongest first. */
enum tp_evidence {
	/* One object's samples show it. */
	TP_BY_LINE,
	/* Those of the same line in all objects of a type do. */
	TP_BY_TYPE,
	/* The hardware found it modified in another core's cache. */
	TP_BY_HITM,
};

extern const char *const tp_sharing_kind_names[], *const tp_evidence_names[];

/*
 * A function's part in one side of a conflict.  @caller may be NULL; @samples is 0 if it
 * was only trapped; @example is one access; @offsets is the sorted set of its
 * instructions, as u32.
 */
struct tp_accessor {
	const char *function;
	const char *caller;
	u64 samples;
	const struct tp_line_sample *example;
	GArray *offsets;
};

/**
 * struct tp_side - the samples on one side of a conflict
 * @member: one of the profile's own; a reason if the data has no known type
 * @reads: samples that only read
 * @writes: the others
 * @traps: writes that traps caught, which are no samples
 * @weight: of the samples
 * @hitm: samples that found the line modified in another core's cache
 * @remote_hitm: those of them for which that was in another node
 * @accessors: struct tp_accessor, hottest first
 * @cpus: a sorted set of u32
 * @nodes: likewise
 */
struct tp_side {
	const struct tp_member *member;
	u64 reads;
	u64 writes;
	u64 traps;
	u64 weight;
	u64 hitm;
	u64 remote_hitm;
	GArray *accessors;
	GArray *cpus;
	GArray *nodes;
};

/**
 * struct tp_conflict - one member's writes against another CPU's accesses
 * @kind: in true sharing both sides are the same bytes
 * @writer: the writes; empty if the kind is unknown
 * @other: the accesses; in true sharing, only the reads
 * @samples: on the side with fewer, those taken amid the other side's; the victim's if traps
 *	show the writer
 * @weight: of those
 * @distance: in bytes, from a write to an access of the other side
 * @neighbours: the sides are in two objects of one type
 * @evidence: the strongest that there is
 */
struct tp_conflict {
	enum tp_sharing_kind kind;
	struct tp_side writer;
	struct tp_side other;
	u64 samples;
	u64 weight;
	int distance;
	bool neighbours;
	enum tp_evidence evidence;
};

/**
 * struct tp_contended_line - a contended line, added up over the objects that have it
 * @member: the first written member in it, which it goes by
 * @instances: how many lines in memory it stands for
 * @all: their overlapped samples
 * @samples: those themselves, as struct tp_line_sample
 * @conflicts: struct tp_conflict: false sharing first, then worst first
 */
struct tp_contended_line {
	const struct tp_member *member;
	u64 instances;
	struct tp_side all;
	GPtrArray *samples;
	GPtrArray *conflicts;
};

/* struct tp_contended_line, worst first.  @line_size is 64, or 128 for pairs. */
GPtrArray *tp_find_contended(const struct tp_profile *profile, u32 line_size);

/* Whether two members of one type, accessed @distance apart, can be of one object. */
bool tp_in_one_object(const struct tp_member *writer, const struct tp_member *other, int distance);

/* A thread that takes its data to another CPU does not contend with itself. */
static inline bool tp_can_contend(const struct tp_line_sample *a, const struct tp_line_sample *b)
{
	return a->cpu != b->cpu && (a->task != b->task || !a->task);
}

static inline bool tp_conflict_involves(const struct tp_conflict *conflict,
					const GPtrArray *members)
{
	return tp_members_include(members, conflict->writer.member) ||
	       tp_members_include(members, conflict->other.member);
}

static inline u64 tp_side_samples(const struct tp_side *side)
{
	return side->reads + side->writes;
}

#endif
