/* SPDX-License-Identifier: GPL-2.0 */
/*
 * The analysis as the rest of the module sees it; the sample handler also has
 * hints/hints.h.  Documentation/resolution.rst describes the folders.
 *
 * Context: one thread, which has a resolver and the units given to it to itself.  In
 * the module that is the worker.  Each call but tp_learn_begin() analyses at most a
 * few functions, so that the thread can do other work in between.
 */
#ifndef TYPEPROF_RESOLVE_RESOLVE_H
#define TYPEPROF_RESOLVE_RESOLVE_H

#include "resolve/answer/answer.h"
#include "resolve/code/skid.h"
#include "resolve/learn/learn.h"
#include "resolve/types/btf.h"
#include "resolve/unit/unit.h"

#endif
