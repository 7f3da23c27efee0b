/* SPDX-License-Identifier: GPL-2.0 */
/* Numbers as people write them. */
#ifndef TYPEPROF_SAMPLE_NUMBER_H
#define TYPEPROF_SAMPLE_NUMBER_H

#include <linux/kstrtox.h>
#include <linux/string.h>

/* The base to give kstrtoull() and its kin.  With 0 they would take "0100" for octal. */
static inline unsigned int tp_base_of(const char *text)
{
	return strpbrk(text, "xX") ? 16 : 10;
}

#endif
