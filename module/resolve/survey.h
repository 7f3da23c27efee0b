/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The survey says what evidence a sample needs, for all of a unit's text and
 * before any sample is taken.  The first pass of learning leaves it behind, so
 * that sampling costs no analysis and a site's first sample has its address.
 *
 * Context: the lookups take no lock and work in any, NMI too, while the survey
 * grows.  The rest is serialised like all of the analysis.
 */
#ifndef TYPEPROF_RESOLVE_SURVEY_H
#define TYPEPROF_RESOLVE_SURVEY_H

#include "skid.h"

struct tp_survey;

/**
 * struct tp_needs - the evidence to gather for a sample
 * @recipe: how to compute the data address
 * @width: bytes accessed, or 0
 * @line: the address matters for sharing
 * @region: it may also name the object, or the one around that
 * @callers: so may the function's callers
 * @frameless: the return address is on top of the stack throughout the function
 * @ahead: the interrupt is charged to an earlier instruction, but the next one
 *	will overwrite its own address, so only this sample can tell that
 */
struct tp_needs {
	struct tp_recipe recipe;
	u8 width;
	bool line;
	bool region;
	bool callers;
	bool frameless;
	bool ahead;
};

/*
 * What a sample needs that reports @ip.  Returns false if that is not known yet,
 * and always for a watchpoint's trap: those few sites deserve a full judgement.
 */
bool tp_survey_needs(const struct tp_survey *survey, u64 ip, enum tp_delivery delivery,
		     struct tp_needs *needs);

enum tp_relay {
	TP_RELAY_UNKNOWN,
	TP_RELAY_NO,
	TP_RELAY_YES,
};

/* Whether the call that returns to @address passes on a pointer that wants an owner. */
enum tp_relay tp_survey_relay(const struct tp_survey *survey, u64 address);

/**
 * struct tp_mark - an address at which samples need something; see survey.c
 * @displacement: of the recipe
 * @at: the low bits of the address
 * @frameless: as in struct tp_needs
 * @length: of the instruction that starts there, if the mark describes that
 * @base: of the recipe; TP_RSP stands for none
 * @index: likewise
 * @scale_log: of the recipe
 * @width_log: fls() of the bytes accessed
 * @percpu: of the recipe
 * @before: it holds for an interrupt at its address
 * @after: it holds for one @length bytes on
 * @valid_before: the recipe works at its address
 * @valid_after: it works once the instruction has run
 * @region: as in struct tp_needs
 * @callers: likewise
 *
 * A mark with neither @length nor @before is the return address of a relay.
 */
struct tp_mark {
	s32 displacement;
	u8 at : 7;
	u8 frameless : 1;
	u8 base : 4;
	u8 index : 4;
	u8 length : 4;
	u8 scale_log : 2;
	u8 before : 1;
	u8 after : 1;
	u8 width_log : 3;
	u8 percpu : 1;
	u8 valid_before : 1;
	u8 valid_after : 1;
	u8 region : 1;
	u8 callers : 1;
};

/* Returns NULL if out of memory. */
struct tp_survey *tp_survey_create(const struct tp_unit *unit);
/* No lookup may be under way. */
void tp_survey_destroy(struct tp_survey *survey);

/* Add marks in the order of their addresses.  The survey sets their @at. */
void tp_survey_mark(struct tp_survey *survey, u64 address, struct tp_mark mark);
/*
 * Let the last mark hold for an interrupt at @address too, if it is that of the
 * instruction at @cause, just above.  Returns whether it could.
 */
bool tp_survey_extend(struct tp_survey *survey, u64 cause, u64 address);
/* There will be no more marks. */
void tp_survey_finish(struct tp_survey *survey);

#endif
