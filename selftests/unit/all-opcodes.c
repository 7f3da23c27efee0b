// SPDX-License-Identifier: GPL-2.0
/*
 * Write every opcode of every map, under each prefix and with a register and a
 * memory operand.  Each fills 16 bytes with padding that a disassembler cannot
 * stray from.  Many are no instruction at all.
 */
#include "host-kernel.h"

#define SLOT_SIZE	16

enum encoding { LEGACY, VEX_128, VEX_256, EVEX_128, EVEX_512, EVEX_BROADCAST, NR_ENCODINGS };

struct candidate {
	enum encoding encoding;
	u8 map;
	u8 simd;
	u8 wide;
	u8 opcode;
};

static u8 *put_legacy_prefixes(u8 *at, const struct candidate *candidate)
{
	if (candidate->simd)
		*at++ = "\x66\xf3\xf2"[candidate->simd - 1];
	if (candidate->wide)
		*at++ = 0x48;
	if (candidate->map)
		*at++ = 0x0f;
	if (candidate->map > 1)
		*at++ = candidate->map == 2 ? 0x38 : 0x3a;
	return at;
}

static u8 *put_vex_prefix(u8 *at, const struct candidate *candidate)
{
	static const u8 last_bytes[] = {
		[EVEX_128] = 0x08, [EVEX_512] = 0x49, [EVEX_BROADCAST] = 0x58,
	};
	bool evex = candidate->encoding >= EVEX_128;

	*at++ = evex ? 0x62 : 0xc4;
	*at++ = (evex ? 0xf0 : 0xe0) | candidate->map;
	*at++ = candidate->wide << 7 | 0x78 | (candidate->encoding != VEX_128) << 2 |
		candidate->simd;
	if (evex)
		*at++ = last_bytes[candidate->encoding];
	return at;
}

static void put_slot(const struct candidate *candidate, u8 modrm)
{
	u8 slot[SLOT_SIZE], *at = slot;

	memset(slot, 0x66, sizeof(slot));
	slot[SLOT_SIZE - 1] = 0x90;
	at = (candidate->encoding ? put_vex_prefix : put_legacy_prefixes)(at, candidate);
	*at++ = candidate->opcode;
	*at++ = modrm;
	if (modrm < 0xc0)
		memcpy(at, "\x73\xfe", 2);	/* -2(%rbx,%rsi,2) */
	fwrite(slot, sizeof(slot), 1, stdout);
}

/* Whether ModRM.reg may extend the opcode. */
static bool may_be_group(const struct candidate *candidate)
{
	if (candidate->encoding == LEGACY)
		return candidate->map < 2;
	return memchr("\x71\x72\x73\xae\xf3", candidate->opcode, 5);
}

static void put_operands(const struct candidate *candidate)
{
	bool is_system = !candidate->encoding && candidate->map == 1 && candidate->opcode == 1;
	u8 reg, rm;

	for (reg = 0; reg < 8; reg++) {
		if (reg != 1 && !may_be_group(candidate))
			continue;
		put_slot(candidate, 0x44 | reg << 3);
		for (rm = 0; rm < 8; rm++)
			if (rm == 6 || is_system)
				put_slot(candidate, 0xc0 | reg << 3 | rm);
	}
}

/* REX, segment and other prefixes are not opcodes. */
static bool is_prefix(const struct candidate *candidate)
{
	static const char prefixes[] = "\x0f\x26\x2e\x36\x3e\x62\x64\x65\x66\x67\x9b"
				       "\xc4\xc5\xd5\xf0\xf2\xf3";

	if (candidate->map == 1)
		return (candidate->opcode & ~2) == 0x38;
	return !candidate->map && (candidate->opcode >> 4 == 4 ||
				   memchr(prefixes, candidate->opcode, strlen(prefixes)));
}

int main(void)
{
	u32 i;

	for (i = 0; i < NR_ENCODINGS << 13; i++) {
		struct candidate candidate = { i >> 13, i >> 11 & 3, i >> 9 & 3, i >> 8 & 1, i };

		if ((candidate.map || candidate.encoding == LEGACY) && !is_prefix(&candidate))
			put_operands(&candidate);
	}
	return !!fflush(stdout);
}
