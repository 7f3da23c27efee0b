/* SPDX-License-Identifier: GPL-2.0 */
/* What a symbol's name is worth, by the habits of the kernel's build. */
#ifndef TYPEPROF_RESOLVE_ALIAS_H
#define TYPEPROF_RESOLVE_ALIAS_H

#include "resolve/env.h"

struct tp_symbol;

/* Whether @name is of no function or variable that hot code could use. */
bool tp_is_noise(const char *name);

/* Whether the linker script put this symbol at the end of a section. */
bool tp_marks_end(const struct tp_symbol *symbol, const char *name);

/* Of two symbols at one address, whether @a says more about what lies there. */
bool tp_is_better_alias(const struct tp_symbol *a, const char *a_name,
			const struct tp_symbol *b, const char *b_name);

/* The length of @name without what LTO adds to a static one, such as ".llvm.42". */
size_t tp_stem_length(const struct tp_symbol *symbol, const char *name);

#endif
