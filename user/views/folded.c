// SPDX-License-Identifier: GPL-2.0
/* --folded: a line for each stack, as flamegraph.pl and speedscope read it. */
#include "analysis/stacks.h"
#include "views/view.h"

static void print_stack(void *context, const GPtrArray *frames, const struct tp_counts *counts)
{
	for (guint i = frames->len; i--;) {
		for (const char *c = frames->pdata[i]; *c; c++) {
			if (*c == ';')
				printf("\\%03o", *c);
			else
				putchar(*c);
		}
		putchar(i ? ';' : ' ');
	}
	printf("%llu\n", counts->weight);
}

void tp_print_folded(struct tp_report *report)
{
	tp_visit_stacks(report, print_stack, NULL);
}
