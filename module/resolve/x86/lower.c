// SPDX-License-Identifier: GPL-2.0
/*
 * From the kernel's struct insn to struct tp_insn, by the rows of opcodes.c.
 * Most helpers in <asm/insn.h> call into the decoder, which modules cannot link
 * to, so this reads the decoded fields itself.
 */
#include "resolve/x86/opcodes.h"

#include <asm/insn.h>

#define REX_B		BIT(0)
#define REX_X		BIT(1)
#define REX_R		BIT(2)
#define REX_W		BIT(3)
#define REX_PRESENT	BIT(6)

#define EVEX_SIZE	4
#define EVEX_BROADCAST	BIT(4)

/* In the order of VEX.pp. */
enum simd_prefix { SIMD_NONE, SIMD_66, SIMD_F3, SIMD_F2 };

/* An instruction's fields, the same whichever kind of prefix carried them. */
struct fields {
	struct insn raw;
	u8 map;
	u8 opcode;
	u8 modrm;
	u8 rex;
	u8 simd;
	u8 vector_size;
	u8 segment;	/* TP_INSN_GS, TP_INSN_FOREIGN or 0 */
	bool locked;
};

static void read_legacy_prefixes(struct fields *fields)
{
	int i;

	for (i = 0; i < 4; i++) {
		switch (fields->raw.prefixes.bytes[i]) {
		case 0xf0:
		case 0x3e:	/* what lock is patched to on a single CPU */
			fields->locked = true;
			break;
		case 0x64:
			fields->segment = TP_INSN_FOREIGN;
			break;
		case 0x65:
			fields->segment = TP_INSN_GS;
			break;
		case 0x66:
			fields->simd = fields->simd ?: SIMD_66;
			break;
		case 0xf2:
			fields->simd = SIMD_F2;
			break;
		case 0xf3:
			fields->simd = SIMD_F3;
			break;
		}
	}
}

static void read_vex_prefix(struct fields *fields)
{
	const struct insn_field *vex = &fields->raw.vex_prefix;
	u8 inverted_rxb = vex->bytes[1] >> 5;

	/* The decoder fills in the third byte for the two-byte form too. */
	fields->simd = X86_VEX_P(vex->bytes[2]);
	fields->rex = REX_PRESENT | (X86_VEX_W(vex->bytes[2]) ? REX_W : 0);
	fields->rex |= ~inverted_rxb & (vex->nbytes == 2 ? REX_R : REX_R | REX_X | REX_B);
	fields->map = insn_vex_m_bits(&fields->raw) ?: TP_NR_OPCODE_MAPS;
	if (vex->nbytes == EVEX_SIZE)
		fields->vector_size <<= (vex->bytes[3] >> 5) & 3;
	else if (X86_VEX_L(vex->bytes[2]))
		fields->vector_size *= 2;
}

static void read_fields(struct fields *fields)
{
	const struct insn *raw = &fields->raw;

	fields->opcode = raw->opcode.bytes[raw->opcode.nbytes - 1];
	fields->map = raw->opcode.nbytes - 1;
	if (fields->map == 2 && raw->opcode.bytes[1] == 0x3a)
		fields->map = 3;
	fields->modrm = raw->modrm.bytes[0];
	fields->rex = raw->rex_prefix.bytes[0];
	fields->simd = SIMD_NONE;
	fields->vector_size = 16;
	fields->segment = 0;
	fields->locked = false;

	if (raw->prefixes.nbytes)
		read_legacy_prefixes(fields);
	if (raw->vex_prefix.nbytes)
		read_vex_prefix(fields);
	/* REX2 reaches registers that we do not follow. */
	if (raw->rex_prefix.nbytes > 1)
		fields->map = TP_NR_OPCODE_MAPS;
}

static bool has_memory_operand(const struct fields *fields)
{
	return fields->raw.modrm.nbytes && X86_MODRM_MOD(fields->modrm) != 3;
}

static u32 pick_variant(const struct fields *fields, enum tp_row_kind kind)
{
	switch (kind) {
	case TP_ROW_BY_REG:
		return X86_MODRM_REG(fields->modrm);
	case TP_ROW_BY_RM:
		return X86_MODRM_RM(fields->modrm);
	case TP_ROW_BY_MOD:
		return !has_memory_operand(fields);
	case TP_ROW_BY_PREFIX:
		return fields->simd;
	case TP_ROW_BY_ENCODING:
		return !!fields->raw.vex_prefix.nbytes;
	default:
		return !!(fields->rex & REX_W);
	}
}

static const struct tp_row *find_row(const struct fields *fields)
{
	static const struct tp_row anything = {
		.effect = TP_ACCESS_MODIFY,
		.dst = TP_FORM_MEM,
		.implied = U16_MAX & ~BIT(TP_RSP),
		.flags = TP_INSN_FOREIGN,
	};
	const struct tp_row *row;

	if (fields->map >= TP_NR_OPCODE_MAPS)
		return &anything;
	row = &tp_opcode_maps[fields->map][fields->opcode];
	while (row->variants)
		row = &row->variants[pick_variant(fields, row->kind)];
	return row->kind == TP_ROW_FINAL ? row : &anything;
}

static u8 size_by_rule(const struct fields *fields, enum tp_size rule)
{
	bool is_evex = fields->raw.vex_prefix.nbytes == EVEX_SIZE;
	u8 word = fields->rex & REX_W ? 8 : 4;
	u8 vector = fields->vector_size;

	switch (rule) {
	case TP_SIZE_UP_TO_4:
		return min_t(u8, fields->raw.opnd_bytes, 4);
	case TP_SIZE_STACK:
		return fields->simd == SIMD_66 && word != 8 ? 2 : 8;
	case TP_SIZE_WORD:
		return word;
	case TP_SIZE_HALF:
		return vector / 2;
	case TP_SIZE_QUARTER:
		return vector / 4;
	case TP_SIZE_EIGHTH:
		return vector / 8;
	case TP_SIZE_PACKED:
		return fields->simd == SIMD_NONE ? 8 : vector;
	case TP_SIZE_FLOAT:
		if (fields->simd >= SIMD_F3)
			return fields->simd == SIMD_F3 ? 4 : 8;
		return vector;
	case TP_SIZE_DUPLICATE:
		return vector == 16 ? 8 : vector;
	case TP_SIZE_WIDENING:
		return is_evex && word == 8 ? vector : vector / 2;
	case TP_SIZE_EVEX_WORD:
		return is_evex ? word : vector;
	default:
		return vector;
	}
}

static u8 size_in_bytes(const struct fields *fields, u8 size)
{
	if (size == TP_SIZE_OPERAND)
		return fields->raw.opnd_bytes;
	return size < TP_SIZE_OPERAND ? size : size_by_rule(fields, size);
}

static u8 extend(const struct fields *fields, u8 number, u8 rex_bit)
{
	return fields->rex & rex_bit ? number + 8 : number;
}

static u8 vvvv(const struct fields *fields)
{
	return X86_VEX_V(fields->raw.vex_prefix.bytes[2]) ^ 0xf;
}

static s64 wide_immediate(const struct insn *raw)
{
	if (raw->immediate2.nbytes != 4)
		return raw->immediate1.value;
	return (u64)raw->immediate2.value << 32 | (u32)raw->immediate1.value;
}

static u8 use_memory(const struct fields *fields, u8 segment,
		     struct tp_insn *insn)
{
	insn->flags |= segment;
	if (fields->raw.addr_bytes != 8)
		insn->flags |= TP_INSN_FOREIGN;
	return TP_MEMORY;
}

static u8 lower_address(const struct fields *fields, struct tp_insn *insn)
{
	u8 base = X86_MODRM_RM(fields->modrm);
	u8 sib = fields->raw.sib.bytes[0];

	insn->displacement = fields->raw.displacement.value;
	if (fields->raw.sib.nbytes) {
		u8 index = extend(fields, X86_SIB_INDEX(sib), REX_X);

		base = X86_SIB_BASE(sib);
		if (index != TP_RSP) {
			insn->index = index;
			insn->scale = 1 << X86_SIB_SCALE(sib);
		}
	}
	if (base != TP_RBP || X86_MODRM_MOD(fields->modrm))
		insn->base = extend(fields, base, REX_B);
	else if (!fields->raw.sib.nbytes)
		insn->displacement = insn->address + insn->length + insn->displacement;
	return use_memory(fields, fields->segment, insn);
}

/* Returns an enum tp_operand, having filled in the address or the immediate. */
static u8 lower_operand(const struct fields *fields, enum tp_form form,
			struct tp_insn *insn)
{
	switch (form) {
	case TP_FORM_RM:
		if (has_memory_operand(fields))
			return lower_address(fields, insn);
		fallthrough;
	case TP_FORM_RM_REG:
		return extend(fields, X86_MODRM_RM(fields->modrm), REX_B);
	case TP_FORM_MEM:
		return has_memory_operand(fields) ? lower_address(fields, insn) : TP_ABSENT;
	case TP_FORM_REG:
		return extend(fields, X86_MODRM_REG(fields->modrm), REX_R);
	case TP_FORM_LOW:
		return extend(fields, fields->opcode & 7, REX_B);
	case TP_FORM_VVVV:
		return vvvv(fields);
	case TP_FORM_RAX:
		return TP_RAX;
	case TP_FORM_REL:
		insn->immediate = insn->address + insn->length + insn->immediate;
		fallthrough;
	case TP_FORM_IMM:
		return TP_IMMEDIATE;
	case TP_FORM_ABS:
		insn->displacement = insn->immediate;
		insn->immediate = 0;
		return use_memory(fields, fields->segment, insn);
	case TP_FORM_AT_RDI:
		/* No prefix overrides this one's segment. */
		insn->base = TP_RDI;
		return use_memory(fields, 0, insn);
	case TP_FORM_AT_RSI:
	case TP_FORM_AT_RBX:
		if (insn->base == TP_RDI)
			return TP_MEMORY;
		insn->base = form == TP_FORM_AT_RSI ? TP_RSI : TP_RBX;
		return use_memory(fields, fields->segment, insn);
	default:
		return TP_ABSENT;
	}
}

/* Without REX, byte registers 4 to 7 are the second bytes of registers 0 to 3. */
static bool is_high_byte(const struct fields *fields, u8 operand, u8 size)
{
	return size == 1 && !fields->rex && operand >= TP_RSP && operand <= TP_RDI;
}

static void hide_high_byte(const struct fields *fields, u8 *operand, u8 size,
			   struct tp_insn *insn)
{
	if (is_high_byte(fields, *operand, size)) {
		insn->high_byte |= BIT(*operand - TP_RSP);
		*operand = TP_ABSENT;
	}
}

static void mark_written(const struct fields *fields, u8 operand,
			 struct tp_insn *insn)
{
	if (is_high_byte(fields, operand, insn->width)) {
		insn->writes |= BIT(operand - TP_RSP);
		/* Of these, the mask is still of interest. */
		if (insn->op != TP_OP_AND && insn->op != TP_OP_OR)
			insn->op = TP_OP_OTHER;
	} else if (operand < TP_NR_REGS) {
		insn->writes |= BIT(operand);
	}
}

static void lower_access(const struct fields *fields, const struct tp_row *row,
			 struct tp_insn *insn)
{
	const struct insn *raw = &fields->raw;

	if (insn->dst != TP_MEMORY)
		insn->access = TP_ACCESS_READ;
	else if (fields->locked && row->lockable && row->effect == TP_ACCESS_MODIFY)
		insn->access = TP_ACCESS_ATOMIC;
	else
		insn->access = row->effect;

	if (raw->vex_prefix.nbytes != EVEX_SIZE)
		return;
	if (raw->vex_prefix.bytes[3] & EVEX_BROADCAST)
		insn->access_width = size_by_rule(fields, TP_SIZE_WORD);
	/* EVEX counts a one-byte displacement in units of the operand. */
	if (raw->displacement.nbytes == 1)
		insn->displacement *= insn->access_width;
}

static void make_constant(struct tp_insn *insn, enum tp_op op, s64 value)
{
	insn->op = op;
	insn->src = TP_IMMEDIATE;
	insn->immediate = value;
}

static u32 shift_count(const struct tp_insn *insn, bool by_one)
{
	return by_one ? 1 : insn->immediate & (insn->width == 8 ? 63 : 31);
}

static void make_multiply(struct tp_insn *insn, u32 shift)
{
	insn->op = TP_OP_MULTIPLY;
	insn->src = insn->dst;
	insn->immediate = 1ULL << shift;
}

static void adjust(const struct fields *fields, enum tp_quirk quirk,
		   struct tp_insn *insn)
{
	switch (quirk) {
	case TP_QUIRK_NONE:
		break;
	case TP_QUIRK_NO_ACCESS:
		insn->access = TP_ACCESS_NONE;
		insn->flags &= ~TP_INSN_GS;
		if (insn->op != TP_OP_LEA)
			insn->src = TP_ABSENT;
		else if (fields->raw.addr_bytes != 8)
			insn->op = TP_OP_OTHER;
		break;
	case TP_QUIRK_SUB:
		if (insn->src == TP_IMMEDIATE)
			make_constant(insn, TP_OP_ADD, -insn->immediate);
		fallthrough;
	case TP_QUIRK_XOR:
		if (insn->src == insn->dst)
			make_constant(insn, TP_OP_MOVE, 0);
		break;
	case TP_QUIRK_INC:
	case TP_QUIRK_DEC:
		insn->immediate = quirk == TP_QUIRK_INC ? 1 : -1;
		break;
	case TP_QUIRK_SHL:
	case TP_QUIRK_SHL_1:
		make_multiply(insn, shift_count(insn, quirk == TP_QUIRK_SHL_1));
		break;
	case TP_QUIRK_SHR:
	case TP_QUIRK_SHR_1:
		make_constant(insn, TP_OP_SHIFT_RIGHT, shift_count(insn, quirk == TP_QUIRK_SHR_1));
		break;
	case TP_QUIRK_XCHG:
		if (fields->opcode == 0x90 && insn->dst == TP_RAX) {
			insn->op = TP_OP_NOP;
			insn->dst = TP_ABSENT;
			insn->src = TP_ABSENT;
		}
		fallthrough;
	case TP_QUIRK_XADD:
		mark_written(fields, insn->src, insn);
		break;
	case TP_QUIRK_CLTQ:
		insn->access_width /= 2;
		break;
	case TP_QUIRK_MULX:
		insn->writes |= BIT(vvvv(fields));
		break;
	}
}

static void lower_row(const struct fields *fields, const struct tp_row *row,
		      struct tp_insn *insn)
{
	insn->op = row->op;
	insn->flags = row->flags;
	insn->writes = row->implied;
	insn->width = size_in_bytes(fields, row->size);
	insn->access_width = row->src_size ? size_in_bytes(fields, row->src_size) : insn->width;
	insn->dst = lower_operand(fields, row->dst, insn);
	insn->src = lower_operand(fields, row->src, insn);

	if (insn->dst == TP_MEMORY || insn->src == TP_MEMORY)
		lower_access(fields, row, insn);
	if (row->quirk)
		adjust(fields, row->quirk, insn);
	if (row->effect >= TP_ACCESS_WRITE)
		mark_written(fields, insn->dst, insn);
	hide_high_byte(fields, &insn->dst, insn->width, insn);
	hide_high_byte(fields, &insn->src, insn->access_width, insn);

	if (insn->op == TP_OP_MOVE) {
		if (insn->width < 8)
			insn->immediate &= BIT_ULL(8 * insn->width) - 1;
	} else if (!insn->access) {
		insn->access_width = 0;
	} else if (insn->op == TP_OP_STRING && fields->simd >= SIMD_F3) {
		insn->flags |= TP_INSN_REP;
		insn->writes |= BIT(TP_RCX);
	}
}

int tp_lower(const struct tp_env *env, const u8 *bytes, size_t size,
	     u64 address, struct tp_insn *insn)
{
	struct fields fields __uninitialized;

	if (env->decode(&fields.raw, bytes, min_t(size_t, size, MAX_INSN_SIZE)))
		return -EILSEQ;

	*insn = (struct tp_insn){
		.address = address,
		.immediate = wide_immediate(&fields.raw),
		.length = fields.raw.length,
		.base = TP_ABSENT,
		.index = TP_ABSENT,
		.scale = 1,
	};
	read_fields(&fields);
	lower_row(&fields, find_row(&fields), insn);
	return 0;
}
