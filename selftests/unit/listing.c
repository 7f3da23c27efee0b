// SPDX-License-Identifier: GPL-2.0
#include "listing.h"

#include <ctype.h>

bool is_one_of(const char *word, const char *words)
{
	while (*words) {
		const char *letter = word;

		while (*letter && *letter == *words) {
			letter++;
			words++;
		}
		if (*words == '*' || (!*letter && (*words == ' ' || !*words)))
			return true;
		while (*words && *words++ != ' ')
			continue;
	}
	return false;
}

static bool parse_numbered_register(const char *name, struct listed_operand *operand)
{
	static const char suffixes[] = "bwd";
	char *suffix;

	if (name[0] != 'r' || !isdigit(name[1]))
		return false;
	operand->kind = strtoul(name + 1, &suffix, 10);
	operand->size = 1 << (strchr(suffixes, *suffix) - suffixes);
	return true;
}

static void parse_register(const char *name, struct listed_operand *operand)
{
	static const char names[][4] = {
		"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi",
		"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi",
		"ax", "cx", "dx", "bx", "sp", "bp", "si", "di",
		"al", "cl", "dl", "bl", "spl", "bpl", "sil", "dil",
		"ah", "ch", "dh", "bh",
	};
	size_t i, length = strlen(name);
	char padded[4] = {};

	operand->kind = TP_ABSENT;
	if (parse_numbered_register(name, operand) || length > 3)
		return;
	memcpy(padded, name, length);
	for (i = 0; i < ARRAY_SIZE(names); i++) {
		if (*(const u32 *)names[i] != *(u32 *)padded)
			continue;
		operand->kind = i % 8;
		operand->size = 8 >> i / 8 ?: 1;
		operand->is_high_byte = i >= 32;
		return;
	}
}

/* One of the terms in "[base+index*scale+displacement]". */
static void parse_term(char *term, bool negative, u64 next, struct listed_operand *operand)
{
	struct listed_operand reg = {};
	char *scale = strchr(term, '*');

	if (isdigit(*term)) {
		operand->value += negative ? -strtoull(term, NULL, 0) : strtoull(term, NULL, 0);
		return;
	}
	if (scale)
		*scale++ = '\0';
	if (!strcmp(term, "rip"))
		operand->value += next;
	parse_register(term, &reg);
	if (reg.size != 8 && !is_one_of(term, "rip riz"))
		operand->flags |= TP_INSN_FOREIGN;
	if (!scale) {
		operand->base = reg.kind;
	} else if (reg.kind != TP_ABSENT) {
		operand->index = reg.kind;
		operand->scale = *scale - '0';
	}
}

static u8 size_of_keyword(const char *text)
{
	static const struct {
		const char *keyword;
		u8 size;
	} sizes[] = {
		{ "QWORD", 8 }, { "DWORD", 4 }, { "BYTE", 1 }, { "WORD", 2 }, { "TBYTE", 10 },
		{ "OWORD", 16 }, { "XMMWORD", 16 }, { "YMMWORD", 32 }, { "ZMMWORD", 64 },
	};
	size_t i;

	for (i = 0; i < ARRAY_SIZE(sizes); i++)
		if (strstarts(text, sizes[i].keyword))
			return sizes[i].size;
	return 0;
}

static void parse_memory(char *text, u64 next, struct listed_operand *operand)
{
	char *colon = strchr(text, ':'), *term = (strchr(text, '[') ?: colon) + 1;
	char sign = '+';

	*operand = (struct listed_operand){
		.kind = TP_MEMORY, .size = size_of_keyword(text),
		.base = TP_ABSENT, .index = TP_ABSENT, .scale = 1,
	};
	if (colon && colon[-2] == 'g')
		operand->flags = TP_INSN_GS;
	if (colon && colon[-2] == 'f')
		operand->flags = TP_INSN_FOREIGN;
	while (sign == '+' || sign == '-') {
		char *end = term + strcspn(term, "+-] ");
		bool negative = sign == '-';

		sign = *end;
		*end = '\0';
		parse_term(term, negative, next, operand);
		term = end + 1;
	}
}

static void parse_operand(char *text, struct listed_insn *insn)
{
	struct listed_operand *operand = &insn->operands[insn->nr_operands++];

	if (strpbrk(text, "[:")) {
		parse_memory(text, insn->address + insn->length, operand);
	} else if (isdigit(*text)) {
		operand->kind = TP_IMMEDIATE;
		operand->value = strtoull(text, NULL, 16);
	} else {
		text[strcspn(text, " {")] = '\0';
		parse_register(text, operand);
	}
}

bool parse_listing(char *line, struct listed_insn *insn)
{
	static const char prefixes[] = "lock rep* cs ds es fs gs ss data16 addr32 rex* bnd "
				       "notrack xacquire xrelease {*";
	char *rest, *word;

	*insn = (struct listed_insn){ .address = strtoull(line, &rest, 16) };
	if (!strstarts(rest, ":\t") || strstr(rest, "bad") || strstr(rest, ".byte"))
		return false;
	for (rest += 2; isxdigit(*rest); rest += 3)
		insn->bytes[insn->length++] = strtoul(rest, NULL, 16);

	rest[strcspn(rest, "#<\n")] = '\0';
	for (word = strtok(rest, " \t"); word && is_one_of(word, prefixes); word = strtok(NULL, " ")) {
		insn->locked |= is_one_of(word, "lock ds");
		insn->repeated |= strstarts(word, "rep");
	}
	insn->mnemonic = word;
	while (insn->nr_operands < ARRAY_SIZE(insn->operands) && (word = strtok(NULL, ","))) {
		word += strspn(word, " ");
		if (*word)
			parse_operand(word, insn);
	}
	return insn->mnemonic;
}
