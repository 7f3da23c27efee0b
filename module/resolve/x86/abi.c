// SPDX-License-Identifier: GPL-2.0
/*
 * The System V convention, less floating point, which the kernel does not use.
 * A struct of up to two words travels in registers if enough are left; a
 * larger one is copied to the stack, or returned through a pointer in rdi.
 */
#include "resolve/types/layout.h"
#include "resolve/x86/abi.h"

#define TP_MAX_REGISTER_WORDS	2

const u8 tp_argument_registers[TP_NR_REG_ARGUMENTS] = {
	TP_RDI, TP_RSI, TP_RDX, TP_RCX, TP_R8, TP_R9,
};

/* The type of one word of a record, or 0 if no one member fills it. */
static noinline u32 record_word_type(const struct tp_btf *btf, u32 type, u32 word)
{
	struct tp_probe probe = { .offset = word * TP_POINTER_SIZE, .width = TP_POINTER_SIZE };
	struct tp_trail trail;

	if (!tp_layout_find(btf, type, &probe, &trail) || !trail.exact || trail.nr_other_arms)
		return 0;
	return trail.leaf;
}

static u32 word_type(const struct tp_btf *btf, u32 type, u32 word)
{
	return tp_is_record(btf, type) ? record_word_type(btf, type, word) : type;
}

static u32 words_in(const struct tp_btf *btf, u32 type)
{
	return DIV_ROUND_UP((u64)tp_btf_size(btf, type), TP_POINTER_SIZE);
}

/* Nearly every parameter is. */
static bool is_one_word(const struct tp_btf *btf, u32 type)
{
	return tp_btf_size(btf, type) - 1 < TP_POINTER_SIZE && !tp_is_record(btf, type);
}

void tp_signature_of(const struct tp_btf *btf, u32 prototype,
		     struct tp_signature *signature)
{
	const struct btf_type *type = tp_btf_type(btf, prototype);
	const struct btf_param *parameters = tp_btf_items(type);
	u32 next_register = 0, next_slot = TP_NR_REG_ARGUMENTS;
	u32 result, words, word, i;

	memset(signature, 0, sizeof(*signature));
	if (tp_btf_kind(type) != BTF_KIND_FUNC_PROTO)
		return;

	result = tp_btf_bare(btf, type->type);
	words = words_in(btf, result);
	if (words > TP_MAX_REGISTER_WORDS) {
		signature->hidden_result = result;
		next_register++;
	} else {
		for (word = 0; word < words; word++)
			signature->results[word] = word_type(btf, result, word);
	}

	for (i = 0; i < tp_btf_vlen(type); i++) {
		u32 parameter = tp_btf_bare(btf, parameters[i].type);
		u32 *next = &next_slot;

		if (next_register < TP_NR_REG_ARGUMENTS && is_one_word(btf, parameter)) {
			signature->arguments[next_register] = parameter;
			signature->names[next_register++] = parameters[i].name_off;
			continue;
		}
		words = words_in(btf, parameter);
		if (words <= TP_MAX_REGISTER_WORDS && next_register + words <= TP_NR_REG_ARGUMENTS)
			next = &next_register;
		for (word = 0; word < words && *next < TP_NR_ARGUMENTS; word++, ++*next) {
			signature->arguments[*next] = word_type(btf, parameter, word);
			signature->names[*next] = parameters[i].name_off;
		}
	}
}

/* From <asm/extable_fixup_types.h>, where a number is never given another meaning. */
enum {
	FIXUP_UACCESS	= 3,
	FIXUP_COPY	= 4,
	FIXUP_IMM_REG	= 17,
	FIXUP_UCOPY_LEN	= 19,
};

bool tp_is_user_fixup(u32 data)
{
	u8 type = data;

	return type == FIXUP_UACCESS || type == FIXUP_COPY || type == FIXUP_UCOPY_LEN ||
	       (type == FIXUP_IMM_REG && (s32)data >> 16 == -EFAULT);
}
