/* SPDX-License-Identifier: GPL-2.0 */
/* The text of a struct's definition, matched with the members that were compiled. */
#ifndef TYPEPROF_USER_SUGGEST_SOURCE_DEFINITION_H
#define TYPEPROF_USER_SUGGEST_SOURCE_DEFINITION_H

#include "suggest/order.h"
#include "suggest/source/tree.h"

/* pahole's remark on where a cache line starts, which some definitions have adopted. */
#define TP_BOUNDARY_COMMENT	"/* --- cacheline "

/**
 * struct tp_statement - a declaration in the struct, or a macro in place of one
 * @first: its first token
 * @last: its last, mostly a semicolon
 * @last_line: where that ends, or a comment behind it
 * @nr_fields: how many fields it declares in the kernel that was profiled
 * @is_macro: it starts with a macro, whose expansion is not known
 * @shares_line: another statement, or a brace, is on its first or last line
 */
struct tp_statement {
	const struct tp_token *first;
	const struct tp_token *last;
	u32 last_line;
	u32 nr_fields;
	bool is_macro;
	bool shares_line;
};

/**
 * struct tp_source_row - a line of the file
 * @text: without its newline
 * @branch: as in struct tp_field, at the start of the line; NULL outside the struct
 * @directive: the word behind the "#" that it starts with, or NULL
 * @comment: the comment that starts or continues here with no code before it, or NULL
 * @continues: it starts within a statement, a comment or a directive
 */
struct tp_source_row {
	char *text;
	const char *branch;
	const struct tp_token *directive;
	const struct tp_token *comment;
	bool continues;
};

/**
 * struct tp_definition - a struct in its file
 * @fields: borrowed
 * @file: borrowed
 * @open: its opening brace
 * @close: its closing one
 * @nr_rows: how many lines the file has
 * @rows: by line, from 1
 * @statements: struct tp_statement, those in an opened struct too
 * @of_field: for each field, its statement, or NULL if some macro declares it
 * @mismatch: why it is not what was compiled, as a clause, or NULL
 * @shuffled: it has the right members, but in another order
 */
struct tp_definition {
	struct tp_fields *fields;
	const struct tp_c_source *file;
	const struct tp_token *open;
	const struct tp_token *close;
	u32 nr_rows;
	struct tp_source_row *rows;
	GPtrArray *statements;
	struct tp_statement **of_field;
	const char *mismatch;
	bool shuffled;
};

/* <linux/types.h> defines the one as the other, which also renames the members so called. */
#define TP_RCU_IN_SOURCE	"rcu_head"
#define TP_RCU_IN_BTF		"callback_head"

struct tp_definition *tp_definition_new(struct tp_fields *fields,
					const struct tp_candidate *candidate);
void tp_definition_free(struct tp_definition *definition);
bool tp_declares(const struct tp_definition *definition, const struct tp_statement *statement,
		 const struct tp_field *field);

static inline struct tp_statement *tp_statement_of(const struct tp_definition *definition,
						   const struct tp_field *field)
{
	return definition->of_field[field - definition->fields->field];
}

/* rules.c: add to the fields all that the definition and the rest of the tree demand. */
void tp_apply_source(const struct tp_definition *definition, const struct tp_findings *findings);

/* edit.c: the moves of @order as a unified diff; or NULL, and in @unsure a clause on why. */
char *tp_order_to_diff(const struct tp_definition *definition, const struct tp_order *order,
		       const char **unsure);

#endif
