// SPDX-License-Identifier: GPL-2.0
/* What BTF alone shows that a new layout has to preserve.  In doubt, a member stays. */
#include "suggest/fields.h"

/* Keeps offsets in bits, and their sums, within 32 bits. */
#define MAX_STRUCT_SIZE		(64 << 20)

const char *tp_fields_printf(struct tp_fields *fields, const char *format, ...)
{
	g_autofree char *text = NULL;
	va_list args;

	va_start(args, format);
	text = g_strdup_vprintf(format, args);
	va_end(args);
	return g_string_chunk_insert_const(fields->strings, text);
}

void tp_field_restrict(struct tp_field *field, u32 rules, const char *reason)
{
	if (!field->rules || !field->reason)
		field->reason = reason;
	field->rules |= rules;
}

void tp_fields_glue(struct tp_fields *fields, struct tp_field *field, u32 end, const char *reason)
{
	while (++field < fields->field + fields->nr && field->bit / 8 < end) {
		field->glued = true;
		field->reason = field->reason ?: reason;
	}
}

static const char *first_name(const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);
	const struct btf_member *first = btf_members(type);

	if (*tp_btf_name(btf, id) || !btf_is_composite(type) || !btf_vlen(type))
		return tp_btf_name(btf, id);
	/* DECLARE_FLEX_ARRAY() makes up a name for what it puts before the array. */
	if (btf_vlen(type) > 1 &&
	    g_str_has_prefix(btf__name_by_offset(btf, first->name_off), "__empty_"))
		first++;
	return first->name_off ? btf__name_by_offset(btf, first->name_off) :
				 first_name(btf, first->type);
}

const char *tp_field_key(const struct tp_fields *fields, const struct tp_field *field)
{
	return *field->name ? field->name : first_name(fields->btf, field->type);
}

static bool has_member(const struct btf *btf, u32 id, const char *name)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);

	for (u32 i = 0; btf_is_composite(type) && i < btf_vlen(type); i++) {
		const struct btf_member *member = &btf_members(type)[i];
		const char *own = btf__name_by_offset(btf, member->name_off);

		if (*own ? g_str_equal(own, name) : has_member(btf, member->type, name))
			return true;
	}
	return false;
}

struct tp_field *tp_field_named(const struct tp_fields *fields, const char *name)
{
	struct tp_field *field;

	tp_for_each_field(field, fields)
		if (field->kind == TP_FIELD_MEMBER &&
		    (*field->name ? g_str_equal(field->name, name) :
				    has_member(fields->btf, field->type, name)))
			return field;
	return NULL;
}

/* The length of the whole components that two branches start with. */
static int common_branch(const char *a, const char *b)
{
	int length = 0;

	for (int i = 0; a[i] && a[i] == b[i]; i++)
		if (a[i] == '/')
			length = i + 1;
	return length;
}

int tp_branch_between(const struct tp_field *before, const struct tp_field *after,
		      const struct tp_field *field)
{
	const char *above = before ? before->branch : "", *below = after ? after->branch : "";
	int from_above = common_branch(above, field->branch);
	int from_below = common_branch(below, field->branch);
	int length = MAX(from_above, from_below);

	if ((after && after->joined) || length < common_branch(above, below) ||
	    length < (int)field->branch_floor)
		return -1;
	return length;
}

/* The array that ends the type @id, if it is empty or, the old way, has one element. */
static const struct btf_array *flexible_tail(const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);
	u32 nr = btf_is_composite(type) ? btf_vlen(type) : 0;
	const struct btf_array *found = NULL;

	if (btf_is_array(type))
		return btf_array(type)->nelems <= 1 ? btf_array(type) : NULL;
	for (u32 i = btf_is_union(type) || !nr ? 0 : nr - 1; i < nr; i++) {
		const struct btf_member *member = &btf_members(type)[i];

		if ((!found || found->nelems) &&
		    !g_str_has_prefix(btf__name_by_offset(btf, member->name_off), TP_GROUP_MARK))
			found = flexible_tail(btf, member->type) ?: found;
	}
	return found;
}

bool tp_field_is_flexible(const struct tp_fields *fields, const struct tp_field *field)
{
	return field->kind == TP_FIELD_MEMBER && !g_str_has_prefix(field->name, TP_GROUP_MARK) &&
	       flexible_tail(fields->btf, field->type);
}

/* Whatever alignment a member has divides both its offset and the size of its struct. */
static u32 possible_align(const struct btf_type *type, const struct tp_field *field, u32 offset)
{
	u32 size = tp_field_size(field);
	u32 limit = MAX(size ? tp_align_of(size, TP_MAX_ALIGN) : 0, TP_CACHE_LINE);

	return field->bits ? field->align :
			     MAX(field->align, tp_align_of(offset | type->size, limit));
}

static bool is_wanted(struct tp_fields *fields, const struct tp_field *field, const GArray *wanted)
{
	const struct btf_type *type = btf__type_by_id(fields->btf, field->type);

	if (!wanted || *field->name || !btf_is_struct(type) || type->name_off || !btf_vlen(type) ||
	    type->size <= TP_CACHE_LINE || fields->packed ||
	    tp_type_is_packed(fields->alignments, field->type))
		return false;
	for (guint i = 0; i < wanted->len; i++)
		if (g_array_index(wanted, u32, i) - field->bit / 8 < type->size)
			return true;
	return false;
}

static bool add_members(struct tp_fields *fields, GArray *all, u32 id, u32 base_bit,
			const GArray *wanted);

static bool add_opened(struct tp_fields *fields, GArray *all, struct tp_field brace,
		       const GArray *wanted)
{
	u32 end_bit = brace.end_bit;

	brace.kind = TP_FIELD_OPEN;
	brace.rules = TP_FENCE | TP_PINNED;
	brace.end_bit = brace.bit;
	g_array_append_val(all, brace);
	if (!add_members(fields, all, brace.type, brace.bit, wanted))
		return false;
	brace.kind = TP_FIELD_CLOSE;
	brace.bit = end_bit;
	brace.end_bit = end_bit;
	brace.align = tp_type_align(fields->alignments, brace.type);
	brace.possible_align = brace.align;
	g_array_append_val(all, brace);
	return true;
}

static bool add_members(struct tp_fields *fields, GArray *all, u32 id, u32 base_bit,
			const GArray *wanted)
{
	const struct btf_type *type = tp_btf_strip(fields->btf, id, false);
	u32 end_bit = 0;

	for (u32 i = 0; i < btf_vlen(type); i++) {
		u32 bit = btf_member_bit_offset(type, i);
		struct tp_field field = {
			.name = btf__name_by_offset(fields->btf, btf_members(type)[i].name_off),
			.type = btf_members(type)[i].type,
			.bit = base_bit + bit,
			.bits = btf_member_bitfield_size(type, i),
			.align = tp_member_align(fields->alignments, id, i, (end_bit + 7) / 8),
			.branch = "",
		};

		if (bit < end_bit || bit / 8 > type->size || (bit % 8 && !field.bits) ||
		    tp_btf_size(fields->btf, field.type) > MAX_STRUCT_SIZE)
			return false;
		end_bit = tp_member_end_bit(fields->btf, type, i);
		field.end_bit = base_bit + end_bit;
		field.possible_align = possible_align(type, &field, bit / 8);
		if (!is_wanted(fields, &field, wanted))
			g_array_append_val(all, field);
		else if (!add_opened(fields, all, field, wanted))
			return false;
	}
	return end_bit <= 8 * type->size;
}

/* A bitfield depends on what shares its word, and a hole may be an unnamed bitfield. */
static void glue_words(struct tp_fields *fields, struct tp_field *field)
{
	u32 end = field > fields->field ? (field[-1].end_bit + 7) / 8 : 0;

	if (tp_align_up(end, field->align) < field->bit / 8 && field == fields->field)
		fields->frozen = "it starts with padding";
	if (field == fields->field)
		return;
	field->glued |= tp_align_up(end, field->align) < field->bit / 8 ||
			(field->bits && (field[-1].bits || field->bit % (8 * field->align)));
}

static bool holds_elements(const struct btf *btf, u32 id, u32 element)
{
	g_autofree char *own = NULL, *wanted = tp_btf_declaration(btf, element, "");
	const struct btf_type *type = btf__type_by_id(btf, id);

	own = tp_btf_declaration(btf, btf_is_array(type) ? btf_array(type)->type : id, "");
	return g_str_equal(own, wanted);
}

/* The room is the members of the elements' own type.  Failing those, it may be all the rest. */
static void keep_room(struct tp_fields *fields, struct tp_field *field)
{
	const struct btf_array *tail = flexible_tail(fields->btf, field->type);
	const struct tp_field *past = field + 1, *end = fields->field + fields->nr;
	const char *reason = tp_fields_printf(fields, "it may be room for the flexible array in %s",
					      tp_field_key(fields, field));

	while (past < end && holds_elements(fields->btf, past->type, tail->type))
		past++;
	if (!tail->nelems && (past == field + 1 || tp_btf_size(fields->btf, tail->type) == 1))
		past = end;
	tp_fields_glue(fields, field, past == end ? G_MAXUINT32 : past->bit / 8, reason);
	if (past == end)
		tp_field_restrict(fields->field + fields->nr - 1, TP_FENCE, reason);
}

static bool add_range(struct tp_fields *fields, struct tp_field *begin)
{
	static const char prefix[] = TP_GROUP_MARK "begin__";
	g_autofree char *name = NULL;
	struct tp_field *end;

	if (!g_str_has_prefix(begin->name, prefix))
		return false;
	name = g_strconcat(TP_GROUP_MARK "end__", begin->name + strlen(prefix), NULL);
	end = tp_field_named(fields, name);
	if (!end || end < begin)
		return false;
	g_array_append_val(fields->ranges,
			   ((struct tp_range) { begin - fields->field, end - fields->field }));
	return true;
}

static bool ends_range(const struct tp_fields *fields, const struct tp_field *field)
{
	for (guint i = 0; i < fields->ranges->len; i++)
		if (fields->field + tp_range_at(fields, i)->last == field)
			return true;
	return false;
}

/* An empty type that has a name is no mark: the configuration emptied it, or it pads. */
static void restrict_empty(struct tp_fields *fields, struct tp_field *field)
{
	if (g_str_has_prefix(field->name, TP_GROUP_MARK "pad__")) {
		field->glued = field > fields->field;
	} else if (!add_range(fields, field) && !ends_range(fields, field) &&
		   (!*tp_btf_name(fields->btf, field->type) ||
		    btf_is_array(tp_btf_strip(fields->btf, field->type, false)))) {
		tp_field_restrict(field, TP_FENCE, "it may mark the start or end of a range");
		field[1].glued = true;
	}
}

/* BTF shows no casts, so suspect any struct that is more than a building block. */
static bool may_be_base(const struct btf *btf, const struct tp_field *field)
{
	const struct btf_type *declared = btf__type_by_id(btf, field->type);
	const struct btf_type *type = tp_btf_strip(btf, field->type, false);

	if (!btf_is_composite(type) || !type->size)
		return false;
	if (type->size > TP_MAX_BUILDING_BLOCK)
		return true;
	return (*field->name || type->name_off) && !btf_is_typedef(declared);
}

static void restrict_field(struct tp_fields *fields, struct tp_field *field)
{
	bool last = field == fields->field + fields->nr - 1, empty = field->bit == field->end_bit;

	glue_words(fields, field);
	if (field->kind != TP_FIELD_MEMBER)
		return;
	if (!field->bit && may_be_base(fields->btf, field))
		tp_field_restrict(field, TP_FENCE | TP_PINNED,
				  "it comes first, and the struct may be cast to it");
	if (last && !ends_range(fields, field) &&
	    (tp_field_is_flexible(fields, field) ||
	     (empty && !*tp_btf_name(fields->btf, field->type))))
		tp_field_restrict(field, TP_FENCE, "it comes last, and its size may vary");
	else if (!last && empty)
		restrict_empty(fields, field);
	else if (!last && tp_field_is_flexible(fields, field))
		keep_room(fields, field);
}

static const char *element_name(const struct btf *btf, u32 id)
{
	const struct btf_type *type = btf__type_by_id(btf, id);

	return tp_btf_name(btf, btf_is_array(type) ? btf_array(type)->type : id);
}

/* Types of a fixed byte order, and no pointer, make the layout of a device, disk or packet. */
static bool has_byte_order(const struct tp_fields *fields)
{
	const struct tp_field *field;
	bool ordered = false;

	tp_for_each_field(field, fields) {
		const char *name = element_name(fields->btf, field->type);

		if (btf_is_ptr(tp_btf_strip(fields->btf, field->type, true)))
			return false;
		ordered |= g_regex_match_simple("^__(le|be|virtio)(16|32|64)$", name, 0, 0);
	}
	return ordered;
}

/* The kernel spells integers with two underscores only where user space sees them too. */
static bool has_only_exported_types(const struct tp_fields *fields)
{
	const struct tp_field *field;

	tp_for_each_field(field, fields) {
		const char *name = element_name(fields->btf, field->type);

		if (!g_regex_match_simple("^__([us](8|16|32|64)|kernel_.*)$", name, 0, 0))
			return false;
	}
	return true;
}

struct tp_fields *tp_fields_new(const struct btf *btf, u32 id, const GArray *wanted,
				GHashTable *declared)
{
	const struct btf_type *type = tp_btf_strip(btf, id, false);
	struct tp_fields *fields;
	struct tp_field *field;
	GArray *all;
	bool sane;

	if (!btf_is_struct(type) || !btf_vlen(type) || type->size > MAX_STRUCT_SIZE)
		return NULL;
	fields = g_new(struct tp_fields, 1);
	*fields = (struct tp_fields) {
		.btf = btf,
		.id = id,
		.type = type,
		.alignments = tp_alignments_new(btf, declared),
		.ranges = g_array_new(false, false, sizeof(struct tp_range)),
		.strings = g_string_chunk_new(256),
	};
	fields->align = tp_type_align(fields->alignments, id);
	fields->packed = tp_type_is_packed(fields->alignments, id);
	all = g_array_new(false, false, sizeof(struct tp_field));
	sane = add_members(fields, all, id, 0, wanted);
	fields->nr = all->len;
	fields->field = (struct tp_field *)g_array_free(all, false);
	if (!sane) {
		tp_fields_free(fields);
		return NULL;
	}

	tp_for_each_field(field, fields)
		restrict_field(fields, field);
	if (tp_align_up((field[-1].end_bit + 7) / 8, fields->align) != type->size)
		fields->frozen = "it ends with padding that no alignment explains";
	if (has_only_exported_types(fields))
		fields->frozen = "it has only the types of the interface to user space";
	if (has_byte_order(fields))
		fields->frozen = "it has a fixed byte order, so hardware or a protocol dictates it";
	if (fields->packed)
		fields->frozen = "it is packed, so hardware or a protocol may dictate its layout";
	return fields;
}

void tp_fields_free(struct tp_fields *fields)
{
	tp_alignments_free(fields->alignments);
	g_array_unref(fields->ranges);
	g_string_chunk_free(fields->strings);
	g_free(fields->field);
	g_free(fields);
}
