// SPDX-License-Identifier: GPL-2.0
#include "host-kernel.h"

ssize_t strscpy(char *to, const char *from, size_t size)
{
	size_t length;

	if (!size)
		return -E2BIG;
	length = strnlen(from, size - 1);
	memcpy(to, from, length);
	to[length] = '\0';
	return from[length] ? -E2BIG : (ssize_t)length;
}

int vscnprintf(char *buffer, size_t size, const char *format, va_list args)
{
	size_t length = vsnprintf(buffer, size, format, args);

	return size ? min(length, size - 1) : 0;
}

int scnprintf(char *buffer, size_t size, const char *format, ...)
{
	va_list args;
	int length;

	va_start(args, format);
	length = vscnprintf(buffer, size, format, args);
	va_end(args);
	return length;
}

void sort(void *base, size_t count, size_t size,
	  int (*compare)(const void *a, const void *b), const void *swap_items)
{
	if (count)
		qsort(base, count, size, compare);
}

struct comparison {
	int (*compare)(const void *a, const void *b, const void *data);
	const void *data;
};

static int compare_with_data(const void *a, const void *b, void *data)
{
	const struct comparison *comparison = data;

	return comparison->compare(a, b, comparison->data);
}

void sort_r(void *base, size_t count, size_t size,
	    int (*compare)(const void *a, const void *b, const void *data),
	    const void *swap_items, const void *data)
{
	struct comparison comparison = { compare, data };

	if (count)
		qsort_r(base, count, size, compare_with_data, &comparison);
}
