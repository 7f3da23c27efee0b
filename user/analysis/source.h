/* SPDX-License-Identifier: GPL-2.0 */
/* Source lines, from DWARF.  Nothing else needs it. */
#ifndef TYPEPROF_USER_ANALYSIS_SOURCE_H
#define TYPEPROF_USER_ANALYSIS_SOURCE_H

#include "profile/profile.h"

/* @file is NULL if the line is not known, and @text if the file was not found. */
struct tp_source_line {
	const char *file;
	int number;
	const char *text;
};

/**
 * struct tp_source_location - where an instruction comes from
 * @line: the statement in the function whose symbol it is under
 * @inlined: the statement itself, if that is in a function inlined at @line
 * @naming: the innermost of those, and of the calls between them, that spells the member
 */
struct tp_source_location {
	struct tp_source_line line;
	struct tp_source_line inlined;
	struct tp_source_line naming;
};

struct tp_source;

/* @tree is where the source is if not where it was built, or NULL. */
struct tp_source *tp_source_new(const struct tp_profile *profile, const char *tree);
void tp_source_free(struct tp_source *source);
/* Whether files have been looked for in the tree, and none was there. */
bool tp_source_tree_is_wrong(struct tp_source *source);

/*
 * The line of the access, or of the call if the access is in a helper.  The
 * strings are printable, and live as long as @source.
 */
struct tp_source_location tp_source_find(struct tp_source *source, const struct tp_site *site);
/* Likewise for a sample of shared memory. */
struct tp_source_location tp_source_of_sample(struct tp_source *source,
					      const struct tp_line_sample *sample);

#endif
