/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The part of a kernel's BTF that a profile needs.  A struct behind a pointer
 * is only declared.  That keeps it small and free of cycles: each type refers
 * only to types before it.
 */
#ifndef TYPEPROF_USER_PROFILE_BTF_H
#define TYPEPROF_USER_PROFILE_BTF_H

#include <bpf/btf.h>

#include "base/util.h"

struct tp_btf_copier;

struct tp_btf_copier *tp_btf_copier_new(struct btf *subset);
void tp_btf_copier_free(struct tp_btf_copier *copier);
/* Copy a type of a kernel's BTF and all that it embeds; returns its new id. */
u32 tp_btf_copy(struct tp_btf_copier *copier, const struct btf *source, u32 id);

/* Whether @btf, from a file, is such a subset and so is safe to walk. */
bool tp_btf_check(const struct btf *btf);

#endif
