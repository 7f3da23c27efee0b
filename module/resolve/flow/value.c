// SPDX-License-Identifier: GPL-2.0
/* Arithmetic on symbolic values. */
#include "resolve/flow/value.h"

/* Kernel and module addresses are below this as signed 32-bit constants. */
#define TP_HIGHEST_ADDRESS	(-0x100000)

/* A smaller offset from a per-CPU pointer is a member's, not a variable's. */
#define TP_LOWEST_PERCPU_ARRAY	0x2000

#define TP_RECENT_ORIGINS	4

u32 tp_common_stride(u32 a, u32 b)
{
	while (b) {
		a %= b;
		swap(a, b);
	}
	return a;
}

void tp_origins_reset(struct tp_origins *origins, const struct tp_unit *unit)
{
	u32 kind;

	memset(origins, 0, offsetof(struct tp_origins, list));
	origins->unit = unit;
	for (kind = 0; kind < TP_NR_FIXED_ORIGINS; kind++)
		tp_value_new(origins, kind, 0);
}

struct tp_value tp_value_new(struct tp_origins *origins, enum tp_origin_kind kind,
			     u8 position)
{
	/* When full, reuse the last: the caller gives up at the end of the block. */
	if (origins->count == TP_MAX_ORIGINS) {
		origins->exhausted = true;
		origins->count--;
		memset(origins->hash, 0, sizeof(origins->hash));
	}
	origins->list[origins->count] = (struct tp_origin) {
		.kind = kind,
		.position = position,
		.block = origins->block,
		.insn = origins->insn,
	};
	return tp_value_of(origins->count++);
}

struct tp_value tp_value_number(struct tp_origins *origins, u32 scale)
{
	struct tp_value number = tp_value_new(origins, TP_ORIGIN_COMPUTED, 0);

	number.scale = scale && scale <= U16_MAX ? scale : 1;
	return number;
}

static struct tp_value symbol_value(struct tp_origins *origins,
				    struct tp_referent referent, s64 address)
{
	u16 *chain = tp_origins_chain(origins, referent.symbol->address);
	u16 index;

	for (index = *chain; index; index = origins->list[index].same_hash) {
		if (origins->list[index].kind == TP_ORIGIN_SYMBOL &&
		    origins->list[index].referent.symbol == referent.symbol)
			break;
	}
	if (!index) {
		index = tp_value_new(origins, TP_ORIGIN_SYMBOL, 0).origin;
		origins->list[index].referent = referent;
		origins->list[index].block = 0;
		origins->list[index].same_hash = *chain;
		*chain = index;
	}
	return tp_value_plus(tp_value_of(index), address - referent.symbol->address);
}

struct tp_value tp_value_constant(struct tp_origins *origins, s64 constant)
{
	struct tp_referent referent;

	if (constant != (s32)constant)
		return tp_value_number(origins, 1);
	if (constant < TP_HIGHEST_ADDRESS) {
		referent = tp_referent_at(origins->unit, constant);
		if (referent.symbol)
			return symbol_value(origins, referent, constant);
	}
	return tp_value_plus(tp_value_of(TP_ORIGIN_ZERO), constant);
}

/* table[i - 1] starts in the last element's worth of the symbol before table. */
struct tp_value tp_value_table(struct tp_origins *origins, s64 constant, u32 stride)
{
	struct tp_value value = tp_value_constant(origins, constant);
	const struct tp_origin *origin = &origins->list[value.origin];
	const struct tp_symbol *symbol;
	u32 left;

	if (!stride || origin->kind != TP_ORIGIN_SYMBOL)
		return value;
	symbol = origin->referent.symbol;
	left = symbol->size - value.offset;
	if (left > stride || (!value.offset && left == stride))
		return value;
	return tp_value_plus(tp_value_constant(origins, constant + left), -left);
}

/* The per-CPU variable at @offset, else the bare base plus @offset. */
static struct tp_value percpu_value(struct tp_origins *origins, s32 offset)
{
	struct tp_referent referent = tp_referent_at(origins->unit, offset);

	if (referent.symbol && referent.symbol->kind == TP_SYMBOL_PERCPU)
		return symbol_value(origins, referent, offset);
	return tp_value_plus(tp_value_of(TP_ORIGIN_PERCPU), offset);
}

/* A sum that was made just now, as when a member is stored to and the element passed on. */
static u16 recent_sum(const struct tp_origins *origins, const struct tp_value operands[2])
{
	u32 i;

	for (i = origins->count - 1; i && origins->count - i <= TP_RECENT_ORIGINS; i--) {
		const struct tp_origin *origin = &origins->list[i];

		if (origin->kind == TP_ORIGIN_SUM && origin->block == origins->block &&
		    origin->insn < origins->insn &&
		    !memcmp(origin->operands, operands, sizeof(origin->operands)))
			return i;
	}
	return 0;
}

/* A sum of two variables is an origin, with the constant part outside it. */
static struct tp_value new_sum(struct tp_origins *origins, struct tp_value a,
			       struct tp_value b)
{
	struct tp_value operands[2] = { a.scale ? b : a, a.scale ? a : b };
	u16 sum;

	operands[0].offset = 0;
	operands[1].offset = 0;
	sum = recent_sum(origins, operands);
	if (!sum) {
		sum = tp_value_new(origins, TP_ORIGIN_SUM, 0).origin;
		memcpy(origins->list[sum].operands, operands, sizeof(operands));
	}
	return tp_value_plus(tp_value_of(sum), tp_offset_add(a.offset, b.offset));
}

/* Adding a CPU's base to a per-CPU pointer changes nothing about its type. */
static struct tp_value add_to_percpu(struct tp_origins *origins, s32 offset,
				     struct tp_value other)
{
	const struct tp_origin *origin = &origins->list[other.origin];
	struct tp_value variable;

	/* From 6.15 another module's per-CPU variable may have the address of plain data. */
	if (origin->kind == TP_ORIGIN_SYMBOL && origin->referent.symbol->kind != TP_SYMBOL_PERCPU)
		return tp_value_new(origins, TP_ORIGIN_COMPUTED, 0);

	other = tp_value_plus(other, offset);
	if (!other.scale && other.offset < TP_LOWEST_PERCPU_ARRAY)
		return other;
	variable = percpu_value(origins, other.offset);
	if (variable.origin == TP_ORIGIN_PERCPU)
		return other;
	other.offset = 0;
	return new_sum(origins, variable, other);
}

static struct tp_value add_numbers(struct tp_origins *origins, struct tp_value a,
				   struct tp_value b)
{
	u32 a_scale = a.scale ?: 1, b_scale = b.scale ?: 1;
	struct tp_value sum = a;

	if (a.origin == b.origin && a_scale + b_scale <= U16_MAX) {
		sum.scale = a_scale + b_scale;
		return tp_value_plus(sum, b.offset);
	}
	sum = tp_value_number(origins, tp_common_stride(a_scale, b_scale));
	return tp_value_plus(sum, tp_offset_add(a.offset, b.offset));
}

struct tp_value tp_value_add(struct tp_origins *origins, struct tp_value a,
			     struct tp_value b)
{
	if (a.origin > b.origin)
		swap(a, b);
	if (a.origin == TP_ORIGIN_CLOBBERED)
		return a;
	if (tp_value_is_constant(a))
		return tp_value_plus(b, a.offset);
	if (a.origin == b.origin || (a.scale && b.scale))
		return add_numbers(origins, a, b);
	/* A merge may yet turn out to be the constant that names a variable. */
	if (a.origin == TP_ORIGIN_PERCPU && !a.scale &&
	    (origins->merges_known || !tp_is_merge(&origins->list[b.origin])))
		return add_to_percpu(origins, a.offset, b);
	return new_sum(origins, a, b);
}

struct tp_value tp_value_subtract(struct tp_origins *origins, struct tp_value a,
				  struct tp_value b)
{
	u32 b_scale = b.scale ?: 1;

	b.offset = tp_offset_sub(0, b.offset);
	if (tp_value_is_constant(b))
		return tp_value_plus(a, b.offset);
	if (a.origin == b.origin && a.scale > b_scale) {
		a.scale -= b_scale;
		return tp_value_plus(a, b.offset);
	}
	/* Unless it is known to be a number, b may be a pointer as well. */
	if (!b.scale)
		return a.scale ? tp_value_number(origins, 1) :
				 tp_value_new(origins, TP_ORIGIN_COMPUTED, 0);
	return tp_value_add(origins, a,
			    tp_value_plus(tp_value_number(origins, b.scale), b.offset));
}

struct tp_value tp_value_multiply(struct tp_origins *origins,
				  struct tp_value value, s64 factor)
{
	u32 scale = value.scale ?: 1;

	if (factor <= 0 || factor > U16_MAX / scale)
		return tp_value_number(origins, 1);
	value.offset = (u32)value.offset * (u32)factor;
	if (!tp_value_is_constant(value))
		value.scale = scale * factor;
	return value;
}

struct tp_value __tp_value_settle(struct tp_origins *origins, struct tp_value value)
{
	while (origins->list[value.origin].kind == TP_ORIGIN_ALIAS) {
		struct tp_value real = origins->list[value.origin].operands[0];

		if (value.scale)
			real = tp_value_multiply(origins, real, value.scale);
		value = tp_value_plus(real, value.offset);
	}
	if (value.origin == TP_ORIGIN_PERCPU && !value.scale && value.offset)
		return percpu_value(origins, value.offset);
	return value;
}
