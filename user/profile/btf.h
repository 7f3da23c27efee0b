/* SPDX-License-Identifier: GPL-2.0 */
/* Questions about BTF, and the subset of it that a profile carries. */
#ifndef TYPEPROF_USER_PROFILE_BTF_H
#define TYPEPROF_USER_PROFILE_BTF_H

#include <bpf/btf.h>

#include "base/util.h"

#define TP_CACHE_LINE		64

/* Locks, counters and links are no larger.  They are parts of objects, not objects. */
#define TP_MAX_BUILDING_BLOCK	16

/* Whether two types have the same fields at the same offsets, at every depth. */
bool tp_btf_same_layout(const struct btf *a, u32 a_id, const struct btf *b, u32 b_id);

/* The type behind any typedefs and qualifiers, and with @arrays, arrays too. */
const struct btf_type *tp_btf_strip(const struct btf *btf, u32 id, bool arrays);
const char *tp_btf_name(const struct btf *btf, u32 id);
/* In bytes; 0 if the type has no size. */
u32 tp_btf_size(const struct btf *btf, u32 id);
/* Whether @id, which may be any number, is a struct or union, or an array of them. */
bool tp_btf_has_fields(const struct btf *btf, u32 id);
/* The string offset of a member's, an enumerator's or a parameter's name; else 0. */
u32 tp_btf_item_name(const struct btf_type *type, u32 index);
/* Where @type keeps the @index-th id that it refers to, or NULL past the last. */
u32 *tp_btf_reference(const struct btf_type *type, u32 index);

/*
 * A C declaration such as "void (*name[2])(int)"; @name may be empty.  An
 * anonymous type is only "struct", "union" or "enum".
 */
char *tp_btf_declaration(const struct btf *btf, u32 id, const char *name);
/* Likewise, but @speller may return other words for each type that a declarator ends in. */
typedef char *(*tp_btf_speller)(void *context, u32 id);
char *tp_btf_declare(const struct btf *btf, u32 id, const char *name, tp_btf_speller speller,
		     void *context);

/*
 * The part of a kernel's BTF that a profile needs.  A struct behind a pointer
 * is only declared.  That keeps it small and free of cycles: each type refers
 * only to types before it.
 */
struct tp_btf_copier;

struct tp_btf_copier *tp_btf_copier_new(struct btf *subset);
void tp_btf_copier_free(struct tp_btf_copier *copier);
/* Copy a type of a kernel's BTF and all that it embeds; returns its new id. */
u32 tp_btf_copy(struct tp_btf_copier *copier, const struct btf *source, u32 id);

/* Whether @btf, from a file, is such a subset and so is safe to walk. */
bool tp_btf_check(const struct btf *btf);

#endif
