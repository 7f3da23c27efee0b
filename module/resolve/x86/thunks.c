// SPDX-License-Identifier: GPL-2.0
/* The only symbols that are known by name: thunks, tracer entries and per-CPU bases. */
#include "resolve/x86/abi.h"

static const char * const register_names[TP_NR_REGS] = {
	"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi",
	"r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15",
};

static const struct {
	const char *name;
	enum tp_role role;
} special_symbols[] = {
	{ "__fentry__",			TP_ROLE_TRACER },
	{ "ftrace_caller",		TP_ROLE_TRACER },
	{ "ftrace_regs_caller",		TP_ROLE_TRACER },
	{ "__x86_return_thunk",		TP_ROLE_RETURN_THUNK },
	{ "__x86_return_skl",		TP_ROLE_RETURN_THUNK },
	{ "call_depth_return_thunk",	TP_ROLE_RETURN_THUNK },
	{ "its_return_thunk",		TP_ROLE_RETURN_THUNK },
	{ "retbleed_return_thunk",	TP_ROLE_RETURN_THUNK },
	{ "srso_return_thunk",		TP_ROLE_RETURN_THUNK },
	{ "srso_alias_return_thunk",	TP_ROLE_RETURN_THUNK },
	{ "__per_cpu_offset",		TP_ROLE_PERCPU_OFFSET },
	{ "this_cpu_off",		TP_ROLE_PERCPU_OFFSET },
	{ "fixed_percpu_data",		TP_ROLE_CANARY },
	{ "__stack_chk_guard",		TP_ROLE_CANARY },
};

static const char * const indirect_thunk_prefixes[] = {
	"__x86_indirect_thunk_",
	"__x86_indirect_call_thunk_",
	"__x86_indirect_jump_thunk_",
	"__x86_indirect_its_thunk_",
	"__x86_indirect_paranoid_thunk_",
};

enum tp_role tp_special_symbol(u32 index, char name[TP_SPECIAL_NAME_MAX])
{
	u32 thunk = index - ARRAY_SIZE(special_symbols), reg = thunk % TP_NR_REGS;

	if (index < ARRAY_SIZE(special_symbols)) {
		strscpy(name, special_symbols[index].name, TP_SPECIAL_NAME_MAX);
		return special_symbols[index].role;
	}
	if (thunk / TP_NR_REGS >= ARRAY_SIZE(indirect_thunk_prefixes))
		return TP_ROLE_PLAIN;
	scnprintf(name, TP_SPECIAL_NAME_MAX, "%s%s", indirect_thunk_prefixes[thunk / TP_NR_REGS],
		  register_names[reg]);
	return TP_ROLE_INDIRECT_THUNK + reg;
}
