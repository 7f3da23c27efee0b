/* SPDX-License-Identifier: GPL-2.0 */
/* The kernel's types and helpers that pure code uses, for a host build. */
#ifndef TYPEPROF_HOST_KERNEL_H
#define TYPEPROF_HOST_KERNEL_H

#include <errno.h>
#include <limits.h>
#include <linux/types.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

typedef __u8 u8;
typedef __u16 u16;
typedef __u32 u32;
typedef __u64 u64;
typedef __s8 s8;
typedef __s16 s16;
typedef __s32 s32;
typedef __s64 s64;

#define U8_MAX		((u8)UINT8_MAX)
#define S8_MAX		((s8)INT8_MAX)
#define S8_MIN		((s8)INT8_MIN)
#define U16_MAX		((u16)UINT16_MAX)
#define S16_MAX		((s16)INT16_MAX)
#define S16_MIN		((s16)INT16_MIN)
#define U32_MAX		UINT32_MAX
#define S32_MAX		INT32_MAX
#define S32_MIN		INT32_MIN
#define U64_MAX		ULLONG_MAX
#define S64_MAX		LLONG_MAX
#define S64_MIN		LLONG_MIN

#define fallthrough		__attribute__((__fallthrough__))
#define noinline		__attribute__((__noinline__))
#define __packed		__attribute__((__packed__))
#define __maybe_unused		__attribute__((__unused__))
#define __aligned(bytes)	__attribute__((__aligned__(bytes)))
#define __printf(text, first)	__attribute__((__format__(printf, text, first)))
#define likely(condition)	__builtin_expect(!!(condition), 1)
#define unlikely(condition)	__builtin_expect(!!(condition), 0)

/* The hints are read while they grow. */
#define smp_load_acquire(pointer)		__atomic_load_n(pointer, __ATOMIC_ACQUIRE)
/* Pairs with the above. */
#define smp_store_release(pointer, value)	__atomic_store_n(pointer, value, __ATOMIC_RELEASE)

#undef static_assert
#define static_assert(condition, ...)	_Static_assert(condition, #condition)
#define BUILD_BUG_ON(condition)		static_assert(!(condition))

#define BITS_PER_BYTE		8
#define BITS_PER_LONG		64
#define BIT(n)			(1UL << (n))
#define BIT_ULL(n)		(1ULL << (n))
#define GENMASK(high, low)	((~0UL << (low)) & (~0UL >> (63 - (high))))
#define GENMASK_ULL(high, low)	((u64)GENMASK(high, low))
#define ARRAY_SIZE(array)	(sizeof(array) / sizeof(*(array)))
#define DIV_ROUND_UP(n, d)	(((n) + (d) - 1) / (d))
#define BITS_TO_LONGS(n)	DIV_ROUND_UP(n, BITS_PER_LONG)
#define ALIGN_DOWN(x, to)	((x) & ~((typeof(x))(to) - 1))
#define ALIGN(x, to)		ALIGN_DOWN((x) + ((typeof(x))(to) - 1), to)
#define IS_ALIGNED(x, to)	(((x) & ((typeof(x))(to) - 1)) == 0)
#define container_of(pointer, type, member) \
	((type *)((void *)(pointer) - offsetof(type, member)))

#define HOST_PASTE(a, b)	a##b
#define HOST_UNIQUE(a, b)	HOST_PASTE(a, b)
#define HOST_PICK_AS(x, y, a, op, b) \
	({ __auto_type x = (a); __auto_type y = (b); x op y ? x : y; })
#define HOST_PICK(a, op, b) \
	HOST_PICK_AS(HOST_UNIQUE(x_, __COUNTER__), HOST_UNIQUE(y_, __COUNTER__), a, op, b)

#define min(a, b)		HOST_PICK(a, <, b)
#define max(a, b)		HOST_PICK(a, >, b)
#define min_t(type, a, b)	min((type)(a), (type)(b))
#define max_t(type, a, b)	max((type)(a), (type)(b))
#define clamp(x, low, high)	min(max(x, low), high)
#define clamp_t(type, x, low, high) min_t(type, max_t(type, x, low), high)
#define abs(x)			({ __auto_type x_ = (x); x_ < 0 ? -x_ : x_; })
#define swap(a, b) \
	do { typeof(a) kept_ = (a); (a) = (b); (b) = kept_; } while (0)

#define hweight8(x)		__builtin_popcount((u8)(x))
#define hweight16(x)		__builtin_popcount((u16)(x))
#define hweight32(x)		__builtin_popcount(x)
#define hweight64(x)		__builtin_popcountll(x)
#define hweight_long(x)		__builtin_popcountl(x)
#define is_power_of_2(x)	(hweight64(x) == 1)
#define __ffs(x)		((unsigned long)__builtin_ctzl(x))
#define __fls(x)		(63UL - __builtin_clzl(x))

static inline int fls64(u64 x)
{
	return x ? __fls(x) + 1 : 0;
}

static inline int fls(u32 x)
{
	return fls64(x);
}

/* The same values as in the kernel, so that tables fill in the same order. */
static inline u32 hash_32(u32 value, unsigned int bits)
{
	return value * 0x61c88647U >> (32 - bits);
}

static inline u32 hash_64(u64 value, unsigned int bits)
{
	return value * 0x61c8864680b583ebULL >> (64 - bits);
}

static inline bool strstarts(const char *text, const char *prefix)
{
	return !strncmp(text, prefix, strlen(prefix));
}

ssize_t strscpy(char *to, const char *from, size_t size);
__printf(3, 0) int vscnprintf(char *buffer, size_t size, const char *format, va_list args);
__printf(3, 4) int scnprintf(char *buffer, size_t size, const char *format, ...);

/* @swap_items must be NULL. */
void sort(void *base, size_t count, size_t size,
	  int (*compare)(const void *a, const void *b), const void *swap_items);
void sort_r(void *base, size_t count, size_t size,
	    int (*compare)(const void *a, const void *b, const void *data),
	    const void *swap_items, const void *data);

#endif
