/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The analysis as the rest of the module sees it; the sample handler also has
 * hints/hints.h.  Documentation/resolution.rst describes the folders.
 *
 * Context: process.  One lock must cover a resolver and the units given to it.
 * Each call but tp_learn_begin() analyses at most a few functions, so that lock
 * is held briefly.
 */
#ifndef TYPEPROF_RESOLVE_RESOLVE_H
#define TYPEPROF_RESOLVE_RESOLVE_H

#include "resolve/answer/answer.h"
#include "resolve/code/skid.h"
#include "resolve/learn/learn.h"
#include "resolve/types/btf.h"
#include "resolve/unit/unit.h"

#endif
