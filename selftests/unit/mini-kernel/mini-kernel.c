// SPDX-License-Identifier: GPL-2.0
/* What the cases link against on the host, and the cases that need two files. */
#include "cases.h"

DEFINE_PER_CPU(unsigned long, this_cpu_off);
__used DEFINE_PER_CPU(struct task_struct *, current_task);
unsigned long __per_cpu_offset[64];

static __used struct bug_entry bug_entry_type;

void *__kmalloc(size_t size, unsigned int flags)
{
	return NULL;
}

asm(".text;"
	".globl __fentry__, __x86_return_thunk, __stack_chk_fail;"
	"__fentry__: ret; int3;"
	"__x86_return_thunk: ret; int3;"
	"__stack_chk_fail: ud2;"
	".irp reg, rax, rcx, rdx, rbx, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15;"
	".globl __x86_indirect_thunk_\\reg;"
	"__x86_indirect_thunk_\\reg: call 1f; int3; 1: mov %\\reg, (%rsp); ret; int3;"
	".endr");

/* cases_declared.c has another struct of this name. */
struct eventpoll {
	long padding[5];
	int theirs;
};

/* expect: write eventpoll::theirs+40 prototype */
CASE void other_namesake_struct(struct eventpoll *poll)
{
	poll->theirs = 1;
}

struct left {
	long mine;
	long never;
};

/*
 * namesake.c has another function of this name, and BTF only one prototype.
 * expect: write left::mine+0
 * expect: write right::mine+8
 */
CASE void show(struct left *left)
{
	left->mine = 1;
}

CASE void show_left(struct left *left)
{
	show(left);
}

/*
 * Without a caller, only the first of the two can claim that prototype.
 * expect: read left::never+8
 * expect: read -
 */
CASE long peek(struct left *left)
{
	return left->never;
}
