/* SPDX-License-Identifier: GPL-2.0 */
/*
 * A profile in memory: the sum of one or more recordings.  It owns everything
 * below.  Its strings are printable ASCII and interned, so equal strings are
 * the same pointer.
 */
#ifndef TYPEPROF_USER_PROFILE_PROFILE_H
#define TYPEPROF_USER_PROFILE_PROFILE_H

#include "profile/baseline.h"
#include "profile/layout.h"

#define TP_UNKNOWN_CPU	G_MAXUINT32
#define TP_PAIR_BYTES	128

/* vmlinux or a module.  @build_id is hexadecimal, or NULL. */
struct tp_unit {
	const char *name;
	const char *build_id;
	bool loaded;
};

/**
 * struct tp_site - an instruction's part in a member or a reason
 * @member: the profile's own member or reason that it is a part of
 * @unit: where the instruction is
 * @function: its symbol
 * @offset: from that symbol
 * @access: "read", "write", "modify", "atomic" or "none"
 * @evidence: what the answer rests on; NULL for a reason
 * @path: such as "foo->bar->fubar"; for a reason the range of a bulk access; or NULL
 * @variable: the global that holds the member, or NULL
 * @owner: how the owner behind a helper was found, or NULL
 * @caller_unit: where the helper was called
 * @caller: the function that called the helper, or NULL
 * @caller_offset: of the return address
 * @within: the same bytes as a member of a type that embeds this one, or NULL
 * @inferred: the type was inferred, not declared
 * @waiting: the instruction spins on a lock
 * @counts: its samples
 */
struct tp_site {
	const struct tp_member *member;
	const struct tp_unit *unit;
	const char *function;
	u32 offset;
	const char *access;
	const char *evidence;
	const char *path;
	const char *variable;
	const char *owner;
	const struct tp_unit *caller_unit;
	const char *caller;
	u32 caller_offset;
	const struct tp_member *within;
	bool inferred;
	bool waiting;
	struct tp_counts counts;
};

struct tp_cpu_counts {
	u32 cpu;
	u64 samples;
	u64 weight;
	u64 reads;
	u64 writes;
};

enum tp_detail_kind {
	TP_DETAIL_PATH,
	TP_DETAIL_PROCESS,
	TP_DETAIL_OBJECT,
	TP_NR_DETAILS,
};

/**
 * struct tp_detail - a "path", "process" or "object" record: a part of a member's samples
 * @name: the functions, innermost first with ";" between; the process; or the object's id
 * @symbol: of the object, or NULL
 * @line: stands for the cache line of the object that was touched
 * @part: the counts and, for an object, the CPU
 */
struct tp_detail {
	const char *name;
	const char *symbol;
	u64 line;
	struct tp_cpu_counts part;
};

/**
 * struct tp_member - a place where samples end: a member, or else a reason
 * @name: a path such as "se.vruntime", "-" for all of @type, or the reason
 * @counts: its samples
 * @type: NULL for a reason
 * @offset: in bytes
 * @size: in bytes
 * @sites: struct tp_site, hottest first
 * @cpus: struct tp_cpu_counts in no order; a CPU may appear more than once
 * @details: for each kind, struct tp_detail or NULL; only in the profile's own members
 * @sources: in a type from tp_select_types(), the profile's own members that
 *	were added up into this one; else NULL
 */
struct tp_member {
	const char *name;
	struct tp_counts counts;
	struct tp_type *type;
	u32 offset;
	u32 size;
	GPtrArray *sites;
	GArray *cpus;
	GArray *details[TP_NR_DETAILS];
	GPtrArray *sources;
};

/**
 * struct tp_type - a struct, a union or a variable
 * @name: "struct x", "union x", "x_t" or "var x"
 * @counts: the sum of its members
 * @size: in bytes
 * @unit: where it is defined; NULL if it was only found inside other types
 * @unit_btf_id: its id in that unit's BTF
 * @is_variable: it is a "var"
 * @btf: holds it and all that it embeds; NULL if its layout is not known
 * @btf_id: its id there
 * @members: struct tp_member, hottest first; only those with samples
 * @layout: use tp_type_layout()
 * @owners: in a type from tp_select_types(), struct tp_type_owner, hottest first
 */
struct tp_type {
	const char *name;
	struct tp_counts counts;
	u32 size;
	const struct tp_unit *unit;
	u32 unit_btf_id;
	bool is_variable;
	const struct btf *btf;
	u32 btf_id;
	GPtrArray *members;
	struct tp_layout_field *layout;
	GPtrArray *owners;
};

/**
 * struct tp_line_sample - a "line" record: one sample, by where in memory it was
 * @pair: stands for TP_PAIR_BYTES of memory, within one recording
 * @time: in microseconds
 * @member: the member or the reason that it was charged to
 * @function: where the instruction is
 * @caller: the function that passed the member to that one, or NULL
 * @function_offset: of the instruction
 * @caller_offset: of the return address
 * @weight: the sample's period
 * @tick: how many samples of any kind its CPU had taken; it wraps
 * @task: stands for the thread; 0 is any CPU's idle task
 * @cpu: where it ran
 * @node: that CPU's NUMA node
 * @offset: in the pair
 * @width: bytes accessed
 * @writes: it writes, modifies or is atomic
 * @hitm: the hardware found the line modified in another core's cache
 * @remote: and that core was in another node
 * @bulk: it is part of a copy or a clear of several members
 * @trapped: it is from a "trap" record, and so no sample; its weight is 0
 */
struct tp_line_sample {
	u64 pair;
	u64 time;
	const struct tp_member *member;
	const char *function;
	const char *caller;
	u32 function_offset;
	u32 caller_offset;
	u32 weight;
	u32 tick;
	u32 task;
	u32 cpu;
	u32 node;
	guint8 offset;
	guint8 width;
	bool writes;
	bool hitm;
	bool remote;
	bool bulk;
	bool trapped;
};

/* One line of the status file. */
struct tp_status {
	const char *key;
	const char *value;
};

/**
 * struct tp_recording - one run on one machine
 * @status: struct tp_status
 * @line_samples: struct tp_line_sample
 * @traps: the same for the writes that traps caught
 * @counts_addresses: the next two are known
 * @addresses: how many samples had a data address
 * @addresses_lost: those of them that were too old to be considered for @line_samples
 * @btf: the layouts of its types
 * @records: its text, as --save writes it, but for the BTF
 */
struct tp_recording {
	GArray *status;
	GArray *line_samples;
	GArray *traps;
	bool counts_addresses;
	u64 addresses;
	u64 addresses_lost;
	struct btf *btf;
	GString *records;
};

/**
 * struct tp_profile - everything that reports are made from
 * @recordings: struct tp_recording; there is at least one
 * @units: struct tp_unit
 * @types: struct tp_type, hottest first
 * @reasons: struct tp_member, hottest first
 * @total: all samples
 * @attributed: those that ended in a member or a variable; shares are of this
 * @all_counts: the sum of the count records so far, to detect an overflow
 * @all_sites: likewise for the site records
 * @all_details: and for each kind of detail
 * @unsampled_types: taken out of @types; other records may still refer to them
 * @unsampled_members: likewise
 * @baseline: if set before reading, only what is new is read; it is not the profile's own
 * @strings: storage
 * @sites: storage
 * @types_by_name: from a name to an array of the types that have it
 * @member_index: the set of members and reasons
 */
struct tp_profile {
	GPtrArray *recordings;
	GPtrArray *units;
	GPtrArray *types;
	GPtrArray *reasons;
	struct tp_counts total;
	struct tp_counts attributed;
	struct tp_counts all_counts;
	struct tp_counts all_sites;
	struct tp_counts all_details[TP_NR_DETAILS];
	GPtrArray *unsampled_types;
	GPtrArray *unsampled_members;
	struct tp_baseline *baseline;
	GStringChunk *strings;
	GPtrArray *sites;
	GHashTable *types_by_name;
	GHashTable *member_index;
};

struct tp_profile *tp_profile_new(void);
void tp_profile_free(struct tp_profile *profile);
const char *tp_intern(struct tp_profile *profile, const char *text);

/* Each returns the profile's own equal of @wanted, which it adds if need be. */
struct tp_unit *tp_profile_unit(struct tp_profile *profile, const struct tp_unit *wanted);
struct tp_type *tp_profile_type(struct tp_profile *profile, const struct tp_type *wanted);
struct tp_member *tp_profile_member(struct tp_profile *profile, const struct tp_member *wanted);

struct tp_recording *tp_profile_add_recording(struct tp_profile *profile);
void tp_profile_add_site(struct tp_profile *profile, struct tp_member *member,
			 const struct tp_site *site);
/* After the last recording: add up types, totals and equal sites, and sort. */
void tp_profile_finish(struct tp_profile *profile, enum tp_sort sort);

/* Add a status to the first recording, so that it is saved too.  @value is one line. */
void tp_profile_add_status(struct tp_profile *profile, const char *key, const char *value);
/* The value of a status key, or NULL if it is absent or "-". */
const char *tp_recording_status(const struct tp_recording *recording, const char *key);
/* Likewise, in the first recording. */
const char *tp_profile_status(const struct tp_profile *profile, const char *key);
/* Whether @event, which may be NULL, samples at a steady rate and weighs in nanoseconds. */
static inline bool tp_event_is_clock(const char *event)
{
	return !g_strcmp0(event, "cpu-clock") || !g_strcmp0(event, "nmi-clock");
}

/* Above 1 if a watched range was counted in turns, so that weights are estimates. */
double tp_profile_scale(const struct tp_profile *profile);
/* What people are shown: the samples, or in a scaled profile the estimate. */
u64 tp_shown_reads(const struct tp_profile *profile, const struct tp_counts *counts);
u64 tp_shown_writes(const struct tp_profile *profile, const struct tp_counts *counts);

struct tp_type *tp_type_new(const struct tp_type *model);
void tp_type_free(struct tp_type *type);
struct tp_member *tp_type_add_member(struct tp_type *type, const struct tp_member *model);
/* The fields of @type with its members' counts on them, or NULL if unknown. */
struct tp_layout_field *tp_type_layout(struct tp_type *type);
/* "x" of "struct x". */
const char *tp_type_short_name(const struct tp_type *type);
/* Its name, and its module in brackets if it is of one. */
char *tp_type_title(const struct tp_type *type);
void tp_member_add_cpu(struct tp_member *member, u32 cpu, const struct tp_counts *counts);
void tp_member_add_detail(struct tp_member *member, enum tp_detail_kind kind,
			  const struct tp_detail *detail);
/* Whether @own, a member of the profile, is one of @members or was added up into one. */
bool tp_members_include(const GPtrArray *members, const struct tp_member *own);
/* "dentry.d_lockref.count", the name of a variable, or that of a reason. */
char *tp_member_label(const struct tp_member *member);
/* "function+0x1c", then its module in brackets if it is in one. */
char *tp_format_location(const struct tp_unit *unit, const char *function, u32 offset);

/* How members, types, owners and subtotals start, so that these two take any of them. */
struct tp_counted {
	const char *name;
	struct tp_counts counts;
};

void tp_sort_by_counts(GPtrArray *items, enum tp_sort sort);
u64 tp_max_weight(const GPtrArray *items);
/* Sort the members, and the sites of each. */
void tp_sort_members(GPtrArray *members, enum tp_sort sort);

#endif
