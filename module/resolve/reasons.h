/* SPDX-License-Identifier: GPL-2.0 */
/* Why a sample or a location has no member.  The module and the tool share this table. */
#ifndef TYPEPROF_RESOLVE_REASONS_H
#define TYPEPROF_RESOLVE_REASONS_H

/*
 * X(id, name, workload)
 * @id: follows TP_REASON_ in an enum
 * @name: what users see.  Programs rely on it: never rename one.
 * @workload: 0 if the CPU ran something other than the code being profiled.  The
 *	tool leaves such samples out when it says what share of kernel time is hidden.
 *
 * Documentation/reasons.rst explains each, and selftests/tool checks that it does.
 */
#define TP_REASONS(X)							\
	/* The resolver finds these in the code. */			\
	X(NO_ACCESS,		"no-access",		1)		\
	X(STACK,		"stack",		1)		\
	X(CANARY,		"stack-canary",		1)		\
	X(USER_MEMORY,		"user-memory",		1)		\
	X(BULK,			"bulk",			1)		\
	X(NO_BTF,		"no-btf",		1)		\
	X(UNTYPED_ARGUMENT,	"untyped-argument",	1)		\
	X(UNTYPED_RESULT,	"untyped-result",	1)		\
	X(UNTYPED_LOAD,		"untyped-load",		1)		\
	X(SCALAR,		"scalar-pointer",	1)		\
	X(COMPUTED,		"computed-address",	1)		\
	X(CLOBBERED,		"clobbered",		1)		\
	X(CONFLICT,		"conflicting-types",	1)		\
	X(OUTSIDE,		"outside-type",		1)		\
	X(UNREACHABLE,		"unreachable",		1)		\
	X(UNKNOWN_SYMBOL,	"unknown-symbol",	1)		\
	X(UNDECODABLE,		"undecodable",		1)		\
	X(TOO_COMPLEX,		"too-complex",		1)		\
	X(UNKNOWN_CALLER,	"unknown-caller",	1)		\
	/* The sample handler has no instruction to charge. */		\
	X(USER,			"user",			0)		\
	X(IDLE,			"idle",			0)		\
	X(GUEST,		"guest",		1)		\
	X(DISCARDED,		"discarded",		0)		\
	X(NESTED,		"nested",		1)		\
	X(UNKNOWN_INSTRUCTION,	"unknown-instruction",	1)		\
	X(PROFILER,		"profiler",		0)		\
	X(TABLE_FULL,		"table-full",		1)		\
	/* Attribution finds these from the sample and the kernel. */	\
	X(IRQS_OFF,		"irqs-off",		1)		\
	X(STRING_SOURCE,	"string-source",	1)		\
	X(BPF,			"bpf",			1)		\
	X(NO_MEMORY,		"no-memory",		1)		\
	/* Only the file "resolve" answers with these. */		\
	X(AMBIGUOUS_SYMBOL,	"ambiguous-symbol",	1)		\
	X(BAD_LOCATION,		"bad-location",		1)

#endif
