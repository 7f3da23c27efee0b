/* SPDX-License-Identifier: GPL-2.0 */
/* As much of a kernel's interface as the cases use, compiling to the same idioms. */
#ifndef TYPEPROF_MINI_KERNEL_H
#define TYPEPROF_MINI_KERNEL_H

#include <stddef.h>

#define __used		__attribute__((__used__))
#define __cold		__attribute__((__cold__))
#define noinline	__attribute__((__noinline__))
#define notrace		__attribute__((__no_instrument_function__))
#define __percpu

#define WRITE_ONCE(place, value)	(*(volatile typeof(place) *)&(place) = (value))
#define container_of(pointer, type, member) \
	((type *)((void *)(pointer) - offsetof(type, member)))

typedef struct {
	int counter;
} atomic_t;

struct list_head {
	struct list_head *next, *prev;
};

struct hlist_node {
	struct hlist_node *next, **pprev;
};

struct hlist_head {
	struct hlist_node *first;
};

struct rb_node {
	unsigned long parent;
	struct rb_node *rb_right, *rb_left;
};

struct rb_root {
	struct rb_node *rb_node;
};

#define list_for_each_entry(entry, head, link)					\
	for (entry = container_of((head)->next, typeof(*entry), link);		\
	     &entry->link != (head);						\
	     entry = container_of(entry->link.next, typeof(*entry), link))

#define entry_or_null(pointer, type, link) \
	({ void *node_ = (pointer); node_ ? container_of(node_, type, link) : NULL; })

#define hlist_for_each_entry(entry, head, link)					\
	for (entry = entry_or_null((head)->first, typeof(*entry), link); entry;	\
	     entry = entry_or_null(entry->link.next, typeof(*entry), link))

#define DEFINE_PER_CPU(type, name) \
	__attribute__((__section__(".data..percpu"))) typeof(type) name

struct task_struct {
	long state;
	int pid;
};

extern unsigned long __per_cpu_offset[];
extern unsigned long this_cpu_off;

#define current ({								\
	struct task_struct *task_;						\
	asm("mov %%gs:current_task(%%rip), %0" : "=r" (task_));			\
	task_;									\
})

#define raw_cpu_ptr(pointer) ({							\
	typeof(pointer) here_ = (pointer);					\
	asm("add %%gs:this_cpu_off(%%rip), %0" : "+r" (here_));			\
	here_;									\
})

#define per_cpu_ptr(pointer, cpu) ({						\
	unsigned long hidden_ = (unsigned long)(pointer);			\
	asm("" : "+r" (hidden_));						\
	(typeof(pointer))(hidden_ + __per_cpu_offset[cpu]);			\
})

#define TABLE_ENTRY(table, text)	".pushsection " table ", \"a\";" text "; .popsection;"

#define DEFINE_STATIC_KEY_FALSE(name)	int name __used

#define static_branch_unlikely(key) ({						\
	__label__ taken_;							\
	int on_ = 0 * sizeof(key);						\
	asm goto("1: .nops 5;"							\
		 TABLE_ENTRY("__jump_table", ".long 1b - ., %l[taken_] - .; .quad 0")	\
		 : : : : taken_);						\
	if (0) {								\
taken_:										\
		on_ = 1;							\
	}									\
	on_;									\
})

#define _ASM_EXTABLE(from, to)	TABLE_ENTRY("__ex_table", ".long " #from " - ., " #to " - ., 0")
#define _ASM_EXTABLE_UA(from, to) \
	TABLE_ENTRY("__ex_table", ".long " #from " - ., " #to " - ., 3")

struct bug_entry {
	int bug_addr_disp;
	unsigned short flags;
};

#define WARN_ON(condition) do {							\
	if (__builtin_expect(!!(condition), 0))					\
		asm volatile("1: ud2;" TABLE_ENTRY("__bug_table", ".long 1b - ., 1"));	\
} while (0)

void *__kmalloc(size_t size, unsigned int flags);

#define kmalloc_noinline(size)	__kmalloc(size, 0)

#endif
