/* SPDX-License-Identifier: GPL-2.0 */
/*
 * Types as C that compiles to the very offsets and sizes in their BTF.  libbpf's
 * writer loses the attributes of unions, repeats enums and drops embedded tags.
 */
#ifndef TYPEPROF_USER_SUGGEST_DECLARE_H
#define TYPEPROF_USER_SUGGEST_DECLARE_H

#include "suggest/fields.h"

/**
 * struct tp_c_file - the state of one output
 * @btf: its types
 * @alignments: those that the types have as they are written here
 * @defined: the tags, typedefs and first enumerators that are taken
 * @visited: the ids that tp_c_define_needs() has seen
 * @standalone: it must compile with neither headers nor options
 * @indent: of the member being written
 * @nr_pads: how many arrays of padding it has
 */
struct tp_c_file {
	const struct btf *btf;
	struct tp_alignments *alignments;
	GHashTable *defined;
	GHashTable *visited;
	bool standalone;
	u32 indent;
	u32 nr_pads;
};

/**
 * struct tp_c_body - the inside of a struct or union, as a compiler follows it
 * @file: the output that it is part of
 * @text: what it is appended to
 * @packed: it will be declared so
 * @is_union: all members start at 0
 * @bit: where the members so far end
 * @align: the alignment that they give it
 * @after_bitfield: the last of them is a bitfield
 */
struct tp_c_body {
	struct tp_c_file *file;
	GString *text;
	bool packed;
	bool is_union;
	u32 bit;
	u32 align;
	bool after_bitfield;
};

/* False if some name in @btf is no identifier.  Release it in either case. */
bool tp_c_file_init(struct tp_c_file *file, const struct btf *btf, bool standalone);
void tp_c_file_release(struct tp_c_file *file);

/* Append the definitions of all that a member of the type @id needs. */
void tp_c_define_needs(struct tp_c_file *file, GString *text, u32 id, bool anonymous);

/* Bring @body to @bit, which has the alignment @align, for a member that cannot say so itself. */
void tp_c_advance(struct tp_c_body *body, u32 bit, u32 align);
/*
 * Append @field, of which the name, type, bit, bits and align count, up to its semicolon.
 * With @apart, a bitfield gets a word of its own.
 */
void tp_c_member(struct tp_c_body *body, const struct tp_field *field, bool apart);
/* Append the closing brace, with what gives it this @size and at least this @align. */
void tp_c_close(struct tp_c_body *body, u32 size, u32 align);
void tp_c_indent(const struct tp_c_body *body);

#endif
