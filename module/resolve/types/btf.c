// SPDX-License-Identifier: GPL-2.0
/*
 * Parsing takes three passes: count the types, check what each refers to, then
 * measure each after the types that it contains.
 */
#include "resolve/types/btf.h"

#define BEING_MEASURED	U8_MAX

/* Where struct btf_header ended before it gained the layout section. */
#define BASIC_HEADER_SIZE	(offsetof(struct btf_header, str_len) + sizeof(u32))

/* The kinds that mean something here.  Others are skipped, if the blob says how. */
static const struct tp_btf_layout known_layouts[] = {
	[BTF_KIND_INT]		= { .fixed = sizeof(u32) },
	[BTF_KIND_ARRAY]	= { .fixed = sizeof(struct btf_array) },
	[BTF_KIND_STRUCT]	= { .item = sizeof(struct btf_member) },
	[BTF_KIND_UNION]	= { .item = sizeof(struct btf_member) },
	[BTF_KIND_ENUM]		= { .item = sizeof(struct btf_enum) },
	[BTF_KIND_FUNC_PROTO]	= { .item = sizeof(struct btf_param) },
	[BTF_KIND_VAR]		= { .fixed = sizeof(struct btf_var) },
	[BTF_KIND_DATASEC]	= { .item = sizeof(struct btf_var_secinfo) },
	[BTF_KIND_DECL_TAG]	= { .fixed = sizeof(struct btf_decl_tag) },
	[BTF_KIND_ENUM64]	= { .item = sizeof(struct btf_enum64) },
};

/* How far a type expands.  A depth of 0 means that it is not measured yet. */
struct extent {
	u32 depth : 8;
	u32 members : 24;
};

struct parser {
	struct tp_btf *btf;
	const struct tp_env *env;
	u32 types_size;
	struct extent *extents;		/* by id, the base's included */
	struct {
		u32 id;
		u32 next_part;
	} stack[TP_BTF_MAX_DEPTH];
};

const char *tp_btf_string(const struct tp_btf *btf, u32 offset)
{
	if (!btf->base)
		return btf->strings + offset;
	if (offset < btf->base->strings_size)
		return btf->base->strings + offset;
	return btf->strings + (offset - btf->base->strings_size);
}

u32 tp_btf_find(const struct tp_btf *btf, u32 kind, const char *name)
{
	u32 id;

	for (id = 1; id < btf->end_id; id++) {
		const struct btf_type *type = tp_btf_type(btf, id);

		if (tp_btf_kind(type) == kind &&
		    !strcmp(tp_btf_string(btf, type->name_off), name))
			return id;
	}
	return 0;
}

int tp_btf_offset_of(const struct tp_btf *btf, u32 id, const char *name)
{
	const struct btf_type *type = tp_btf_type(btf, tp_btf_bare(btf, id));
	const struct btf_member *member = tp_btf_items(type);
	u32 i;

	for (i = 0; tp_btf_is_record(type) && i < tp_btf_vlen(type); i++, member++) {
		int inner = -1;

		if (!member->name_off)
			inner = tp_btf_offset_of(btf, member->type, name);
		else if (!strcmp(tp_btf_string(btf, member->name_off), name))
			inner = 0;
		if (inner >= 0)
			return BTF_MEMBER_BIT_OFFSET(member->offset) / 8 + inner;
	}
	return -1;
}

static bool is_known(const struct btf_type *type)
{
	return tp_btf_kind(type) < ARRAY_SIZE(known_layouts);
}

/* NULL if neither this reader, the blob nor its base knows the kind. */
static const struct tp_btf_layout *layout_of(const struct tp_btf *btf,
					     const struct btf_type *type)
{
	u32 kind = tp_btf_kind(type);

	if (is_known(type))
		return kind ? &known_layouts[kind] : NULL;
	if (kind < btf->nr_layouts)
		return &btf->layouts[kind];
	return btf->base ? layout_of(btf->base, type) : NULL;
}

static u32 record_size(const struct tp_btf *btf, const struct btf_type *type)
{
	const struct tp_btf_layout *layout = layout_of(btf, type);

	return sizeof(*type) + layout->fixed + layout->item * tp_btf_vlen(type);
}

/* Each of the checks below returns the fault that it found, or NULL. */
static const char *read_layouts(struct tp_btf *btf, const struct btf_header *header, size_t size)
{
	const struct {
		u32 offset;
		u32 size;
	} *section = (const void *)header + BASIC_HEADER_SIZE;

	if (header->hdr_len < BASIC_HEADER_SIZE + sizeof(*section) || !section->size)
		return NULL;
	if ((u64)section->offset + section->size > size)
		return "a section is cut short";
	if ((header->hdr_len + section->offset) % sizeof(u32))
		return "the layouts are misaligned";

	btf->layouts = (const void *)header + header->hdr_len + section->offset;
	btf->nr_layouts = section->size / sizeof(*btf->layouts);
	return NULL;
}

static const char *read_header(struct parser *parser, const void *data,
			       size_t size)
{
	const struct btf_header *header = data;
	struct tp_btf *btf = parser->btf;

	if (size < BASIC_HEADER_SIZE)
		return "the header is cut short";
	if (header->magic != BTF_MAGIC)
		return "the magic number is wrong";
	if (header->version != BTF_VERSION || header->flags)
		return "the format version is unknown";
	if (header->hdr_len < BASIC_HEADER_SIZE || header->hdr_len > size)
		return "the header's length is wrong";

	data += header->hdr_len;
	size -= header->hdr_len;
	if ((u64)header->type_off + header->type_len > size ||
	    (u64)header->str_off + header->str_len > size)
		return "a section is cut short";
	if ((header->hdr_len + header->type_off) % sizeof(u32))
		return "the types are misaligned";

	btf->types = data + header->type_off;
	parser->types_size = header->type_len;
	btf->strings = data + header->str_off;
	btf->strings_size = header->str_len;
	if (btf->strings_size && btf->strings[btf->strings_size - 1])
		return "the last string does not end";
	if (!btf->base && (!btf->strings_size || btf->strings[0]))
		return "the first string is not empty";
	return read_layouts(btf, header, size);
}

static const char *count_types(struct parser *parser)
{
	struct tp_btf *btf = parser->btf;
	u32 position = 0;

	btf->first_id = btf->base ? btf->base->end_id : 0;
	btf->end_id = max(btf->first_id, 1U);
	while (position < parser->types_size) {
		const struct btf_type *type = btf->types + position;
		u32 left = parser->types_size - position;

		if (left < sizeof(*type))
			return "a type is cut short";
		if (!layout_of(btf, type))
			return "a type is of an unknown kind";
		if (left < record_size(btf, type))
			return "a type is cut short";
		if (record_size(btf, type) % sizeof(u32))
			return "the types are misaligned";
		if (btf->end_id++ > BTF_MAX_TYPE)
			return "there are too many types";
		position += record_size(btf, type);
	}
	return NULL;
}

static const char *check_reference(const struct tp_btf *btf, u32 name, u32 id)
{
	u64 strings_end = btf->strings_size;

	if (btf->base)
		strings_end += btf->base->strings_size;
	if (name >= strings_end)
		return "a name is out of bounds";
	return id < btf->end_id ? NULL : "a type id is out of bounds";
}

static const char *check_item(const struct tp_btf *btf,
			      const struct btf_type *type, u32 i)
{
	const struct btf_var_secinfo *variables = tp_btf_items(type);
	const struct btf_enum64 *wide_values = tp_btf_items(type);
	const struct btf_member *members = tp_btf_items(type);
	const struct btf_param *params = tp_btf_items(type);
	const struct btf_enum *values = tp_btf_items(type);
	u32 bit;

	switch (tp_btf_kind(type)) {
	case BTF_KIND_ENUM:
		return check_reference(btf, values[i].name_off, 0);
	case BTF_KIND_ENUM64:
		return check_reference(btf, wide_values[i].name_off, 0);
	case BTF_KIND_FUNC_PROTO:
		return check_reference(btf, params[i].name_off, params[i].type);
	case BTF_KIND_DATASEC:
		return check_reference(btf, 0, variables[i].type);
	default:
		bit = members[i].offset;
		if (BTF_INFO_KFLAG(type->info))
			bit = BTF_MEMBER_BIT_OFFSET(bit);
		if (bit / 8 > type->size)
			return "a member lies outside its struct";
		return check_reference(btf, members[i].name_off, members[i].type);
	}
}

static bool has_size(const struct btf_type *type)
{
	return is_known(type) && BIT(tp_btf_kind(type)) &
	       (BIT(BTF_KIND_INT) | BIT(BTF_KIND_STRUCT) | BIT(BTF_KIND_UNION) |
		BIT(BTF_KIND_ENUM) | BIT(BTF_KIND_ENUM64) | BIT(BTF_KIND_FLOAT) |
		BIT(BTF_KIND_DATASEC));
}

static bool is_wrapper(const struct btf_type *type)
{
	return is_known(type) && BIT(tp_btf_kind(type)) &
	       (BIT(BTF_KIND_TYPEDEF) | BIT(BTF_KIND_VOLATILE) |
		BIT(BTF_KIND_CONST) | BIT(BTF_KIND_RESTRICT) |
		BIT(BTF_KIND_TYPE_TAG));
}

static const char *check_type(const struct tp_btf *btf,
			      const struct btf_type *type)
{
	const struct btf_array *array = tp_btf_items(type);
	u32 kind = tp_btf_kind(type);
	const char *fault;
	u32 i;

	if (!is_known(type))
		return check_reference(btf, type->name_off, 0);
	fault = check_reference(btf, type->name_off, has_size(type) ? 0 : type->type);
	if (fault)
		return fault;
	if (kind == BTF_KIND_ARRAY)
		return check_reference(btf, 0, max(array->type, array->index_type));
	if (kind == BTF_KIND_FUNC &&
	    tp_btf_kind(tp_btf_type(btf, type->type)) != BTF_KIND_FUNC_PROTO)
		return "a function has no prototype";

	for (i = 0; !fault && known_layouts[kind].item && i < tp_btf_vlen(type); i++)
		fault = check_item(btf, type, i);
	return fault;
}

static const char *check_types(struct parser *parser)
{
	struct tp_btf *btf = parser->btf;
	u32 first = max(btf->first_id, 1U);
	const char *fault = NULL;
	u32 id, position = 0;

	for (id = first; id < btf->end_id; id++) {
		btf->entries[id - btf->first_id].position = position;
		position += record_size(btf, btf->types + position);
	}
	for (id = first; !fault && id < btf->end_id; id++) {
		fault = check_type(btf, tp_btf_type(btf, id));
		tp_pace(parser->env, id);
	}
	return fault;
}

/* The parts of a type are those that it holds by value. */
static u32 count_parts(const struct btf_type *type)
{
	if (tp_btf_is_record(type))
		return tp_btf_vlen(type);
	return is_wrapper(type) || tp_btf_kind(type) == BTF_KIND_ARRAY;
}

static u32 part_of(const struct btf_type *type, u32 i)
{
	const struct btf_member *members = tp_btf_items(type);
	const struct btf_array *array = tp_btf_items(type);

	if (tp_btf_is_record(type))
		return members[i].type;
	return is_wrapper(type) ? type->type : array->type;
}

static const char *fill_entry(struct tp_btf *btf, u32 id)
{
	struct tp_btf_entry *entry = &btf->entries[id - btf->first_id];
	const struct btf_type *type = tp_btf_type(btf, id);
	const struct btf_array *array = tp_btf_items(type);
	u64 size = 0;

	if (is_wrapper(type))
		size = tp_btf_size(btf, type->type);
	else if (has_size(type))
		size = type->size;
	else if (tp_btf_kind(type) == BTF_KIND_PTR)
		size = sizeof(u64);
	else if (tp_btf_kind(type) == BTF_KIND_ARRAY)
		size = (u64)array->nelems * tp_btf_size(btf, array->type);

	entry->bare = is_wrapper(type) ? tp_btf_bare(btf, type->type) : id;
	entry->kind = tp_btf_kind(type);
	entry->size = size;
	if (tp_btf_kind(type) == BTF_KIND_ARRAY)
		entry->open_ended = !array->nelems;
	else if (count_parts(type))
		entry->open_ended =
			tp_btf_entry(btf, part_of(type, count_parts(type) - 1))->open_ended;
	return size > S32_MAX ? "a type is too large" : NULL;
}

/* Measure a type whose parts are all measured. */
static const char *measure_type(struct parser *parser, u32 id)
{
	const struct btf_type *type = tp_btf_type(parser->btf, id);
	u32 i, depth = 0, nr_parts = count_parts(type);
	u64 members = tp_btf_is_record(type) ? nr_parts : 0;

	for (i = 0; i < nr_parts; i++) {
		struct extent part = parser->extents[part_of(type, i)];

		depth = max_t(u32, depth, part.depth);
		members += part.members;
	}
	if (depth >= TP_BTF_MAX_DEPTH)
		return "types are nested too deeply";
	if (members > TP_BTF_MAX_MEMBERS)
		return "a type has too many members";

	parser->extents[id] = (struct extent){ depth + 1, members };
	return id < parser->btf->first_id ? NULL : fill_entry(parser->btf, id);
}

/* Depth first, on a stack of our own because the kernel's is small. */
static const char *measure_tree(struct parser *parser, u32 root)
{
	const char *fault = NULL;
	int top = 0;

	parser->stack[0].id = root;
	parser->stack[0].next_part = 0;
	while (!fault && top >= 0) {
		u32 part, id = parser->stack[top].id;
		const struct btf_type *type = tp_btf_type(parser->btf, id);

		parser->extents[id].depth = BEING_MEASURED;
		if (parser->stack[top].next_part == count_parts(type)) {
			fault = measure_type(parser, id);
			top--;
			continue;
		}

		part = part_of(type, parser->stack[top].next_part++);
		if (parser->extents[part].depth == BEING_MEASURED)
			return "a type contains itself";
		if (parser->extents[part].depth)
			continue;
		if (++top == TP_BTF_MAX_DEPTH)
			return "types are nested too deeply";
		parser->stack[top].id = part;
		parser->stack[top].next_part = 0;
	}
	return fault;
}

static const char *measure_types(struct parser *parser)
{
	const char *fault = NULL;
	u32 id;

	for (id = parser->btf->first_id; !fault && id < parser->btf->end_id; id++) {
		if (!parser->extents[id].depth)
			fault = measure_tree(parser, id);
		tp_pace(parser->env, id);
	}
	return fault;
}

int tp_btf_parse(struct tp_btf *btf, const struct tp_env *env,
		 const struct tp_btf *base, const void *data, size_t size,
		 const char **why)
{
	struct parser parser = { .btf = btf, .env = env };
	int error = -ENOMEM;

	*btf = (struct tp_btf){ .base = base };
	*why = read_header(&parser, data, size) ?: count_types(&parser);
	if (*why) {
		tp_btf_release(btf, env);
		return -EINVAL;
	}

	/* One spare entry, since a module may have no types of its own. */
	btf->entries = env->alloc((btf->end_id - btf->first_id + 1) *
				  sizeof(*btf->entries));
	parser.extents = env->alloc(btf->end_id * sizeof(*parser.extents));
	if (btf->entries && parser.extents) {
		*why = check_types(&parser) ?: measure_types(&parser);
		error = *why ? -EINVAL : 0;
	}
	env->free(parser.extents);
	if (error)
		tp_btf_release(btf, env);
	return error;
}

void tp_btf_release(struct tp_btf *btf, const struct tp_env *env)
{
	env->free(btf->entries);
	memset(btf, 0, sizeof(*btf));
}
