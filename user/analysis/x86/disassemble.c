// SPDX-License-Identifier: GPL-2.0
/* Capstone's text, with each address replaced by its symbol. */
#include <capstone.h>

#include "analysis/listing.h"

/* Addresses have their top byte set.  The last 16 MB are errors and small negative numbers. */
#define FIRST_ADDRESS	0xff00000000000000ULL
#define LAST_ADDRESS	(-(16ULL << 20))
#define RIP_RELATIVE	"(%rip)"

static bool is_branch(csh handle, const cs_insn *insn)
{
	return insn->id && (cs_insn_group(handle, insn, CS_GRP_JUMP) ||
			    cs_insn_group(handle, insn, CS_GRP_CALL) ||
			    cs_insn_group(handle, insn, CS_GRP_BRANCH_RELATIVE));
}

static void append_symbol(GString *text, const struct tp_code *code, u64 address)
{
	g_autofree char *name = tp_code_name(code, address);

	g_string_append(text, name ?: "<address>");
}

/* One such as ~0xffffffff is no secret, unless a symbol happens to be there. */
static bool is_mask(const struct tp_code *code, u64 value)
{
	g_autofree char *name = tp_code_name(code, value);

	return !name && !(-value & (-value - 1));
}

/* Append the number at @number, which may have a sign.  Returns what follows it. */
static const char *append_number(GString *text, const struct tp_code *code, const cs_insn *insn,
				 const char *number, bool is_target)
{
	char *end;
	u64 value = strtoull(number, &end, 0);
	g_autofree char *low_half = NULL;

	/* A 32-bit operand may be the low half of an address. */
	if (value > G_MAXINT32 && value <= G_MAXUINT32 && value % 4096)
		low_half = tp_code_name(code, (gint64)(gint32)value);

	if (g_str_has_prefix(end, RIP_RELATIVE))
		append_symbol(text, code, insn->address + insn->size + value);
	else if (is_target ||
		 (value >= FIRST_ADDRESS && value < LAST_ADDRESS && !is_mask(code, value)))
		append_symbol(text, code, value);
	else if (low_half)
		g_string_append(text, low_half);
	else
		g_string_append_len(text, number, end - number);
	return end;
}

static char *spell(csh handle, const struct tp_code *code, const cs_insn *insn)
{
	GString *text = g_string_new(insn->mnemonic);
	const char *operands = insn->op_str;

	if (*operands)
		g_string_append_c(text, ' ');
	for (const char *at = operands; *at;) {
		bool in_word = at > operands && g_ascii_isalnum(at[-1]);

		if (!in_word && g_ascii_isdigit(at[*at == '-']))
			at = append_number(text, code, insn, at,
					   at == operands && is_branch(handle, insn));
		else
			g_string_append_c(text, *at++);
	}
	return g_string_free(text, false);
}

bool tp_disassemble(const struct tp_code *code, GBytes *bytes, u64 address, GArray *instructions,
		    GError **error)
{
	cs_insn *insns = NULL;
	size_t count;
	csh handle;

	if (cs_open(CS_ARCH_X86, CS_MODE_64, &handle))
		return tp_fail(error, "this build of Capstone does not know x86");
	cs_option(handle, CS_OPT_SYNTAX, CS_OPT_SYNTAX_ATT);
	cs_option(handle, CS_OPT_DETAIL, CS_OPT_ON);
	/* An instruction that is newer than the library must not end the listing. */
	cs_option(handle, CS_OPT_SKIPDATA, CS_OPT_ON);
	count = cs_disasm(handle, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), address,
			  0, &insns);
	for (size_t i = 0; i < count; i++) {
		struct tp_instruction instruction = {
			insns[i].address - address, insns[i].size, spell(handle, code, &insns[i]),
		};

		g_array_append_val(instructions, instruction);
	}
	cs_free(insns, count);
	cs_close(&handle);
	return true;
}
