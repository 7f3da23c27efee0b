// SPDX-License-Identifier: GPL-2.0
/* The BTF reader, on blobs that libbpf writes and on damaged copies of them. */
#include <bpf/btf.h>

#include "host-env.h"
#include "resolve/types/btf.h"
#include "tap.h"

enum { INT = 1, COUNT_T, CONST_COUNT, ARRAY, POINTER, NODE, PROTO, FUNC, VAR, NR_IDS };

static struct btf *with_int(void)
{
	struct btf *writer = btf__new_empty();

	btf__add_int(writer, "int", 4, BTF_INT_SIGNED);
	return writer;
}

static struct btf *with_each_kind(void)
{
	struct btf *writer = with_int();

	btf__add_typedef(writer, "count_t", INT);
	btf__add_const(writer, COUNT_T);
	btf__add_array(writer, INT, CONST_COUNT, 6);
	btf__add_ptr(writer, NODE);
	btf__add_struct(writer, "node", 32);
	btf__add_field(writer, "counts", ARRAY, 0, 0);
	btf__add_field(writer, "next", POINTER, 192, 0);
	btf__add_func_proto(writer, 0);
	btf__add_func_param(writer, "node", POINTER);
	btf__add_func(writer, "visit", BTF_FUNC_GLOBAL, PROTO);
	btf__add_var(writer, "root", BTF_VAR_STATIC, NODE);
	btf__add_datasec(writer, ".data..percpu", 32);
	btf__add_datasec_var_info(writer, VAR, 0, 32);
	btf__add_enum(writer, "small", 4);
	btf__add_enum_value(writer, "ONE", 1);
	btf__add_enum64(writer, "large", 8, false);
	btf__add_enum64_value(writer, "MANY", 1ULL << 40);
	btf__add_fwd(writer, "hidden", BTF_FWD_STRUCT);
	btf__add_float(writer, "double", 8);
	btf__add_decl_tag(writer, "tag", NODE, 1);
	btf__add_restrict(writer, btf__add_volatile(writer, btf__add_type_tag(writer, "rcu", INT)));
	btf__add_union(writer, "last", 4);
	btf__add_field(writer, "bits", INT, 0, 3);
	return writer;
}

static int parse(struct tp_btf *btf, const struct tp_btf *base, const struct btf *writer,
		 const char **why)
{
	u32 size;
	const void *data = btf__raw_data(writer, &size);

	return tp_btf_parse(btf, &tp_host_env, base, data, size, why);
}

/* The copy has no slack, so that ASan sees a read past its end. */
static const char *fault_of(const void *data, size_t size)
{
	void *copy = memcpy(malloc(size), data, size);
	struct tp_btf btf;
	const char *why;
	int error = tp_btf_parse(&btf, &tp_host_env, NULL, copy, size, &why);

	tp_btf_release(&btf, &tp_host_env);
	free(copy);
	return error ? why : "accepted";
}

static void expect(struct btf *writer, const char *fault, const char *description)
{
	u32 size;
	const void *data = btf__raw_data(writer, &size);

	tap_text(fault_of(data, size), fault, description);
	btf__free(writer);
}

static void test_accessors(void)
{
	struct btf *writer = with_each_kind();
	struct tp_btf btf;
	const char *why;

	tap_number(parse(&btf, NULL, writer, &why), 0, "every kind parses");
	tap_number(btf.end_id, btf__type_cnt(writer), "every type is counted");
	tap_number(tp_btf_kind(tp_btf_type(&btf, 0)), BTF_KIND_UNKN, "id 0 is void");
	tap_number(tp_btf_bare(&btf, CONST_COUNT), INT, "typedefs and qualifiers are stripped");
	tap_number(tp_btf_bare(&btf, btf.end_id - 2), INT, "so are type tags");
	tap_number(tp_btf_size(&btf, ARRAY), 24, "an array has the size of its elements");
	tap_number(tp_btf_size(&btf, POINTER), 8, "a struct may point to itself");
	tap_number(tp_btf_size(&btf, PROTO), 0, "a prototype has no size");
	tap_number(tp_btf_find(&btf, BTF_KIND_UNION, "last"), btf.end_id - 1, "a type is found");
	tap_number(tp_btf_find(&btf, BTF_KIND_UNION, "node"), 0, "but not under another kind");
	tp_btf_release(&btf, &tp_host_env);
	btf__free(writer);
}

static void test_split(void)
{
	struct btf *base_writer = with_each_kind(), *other_writer = with_int();
	/* Writing split BTF moves its base in memory, so that has to be a copy. */
	struct btf *base_copy = with_each_kind(), *writer = btf__new_empty_split(base_copy);
	struct tp_btf base, other, btf;
	const struct btf_member *member;
	const char *why;
	int id;

	parse(&base, NULL, base_writer, &why);
	parse(&other, NULL, other_writer, &why);
	tap_number(parse(&btf, &base, writer, &why), 0, "a module may have no types of its own");
	tp_btf_release(&btf, &tp_host_env);

	id = btf__add_struct(writer, "tree", 32);
	btf__add_field(writer, "root", NODE, 0, 0);
	btf__add_typedef(writer, "module_t", CONST_COUNT);
	tap_number(parse(&btf, &base, writer, &why), 0, "split BTF parses");
	tap_number(tp_btf_find(&btf, BTF_KIND_STRUCT, "tree"), id, "its ids follow the base's");
	member = tp_btf_items(tp_btf_type(&btf, id));
	tap_text(tp_btf_string(&btf, member->name_off), "root", "it borrows the base's strings");
	tap_number(tp_btf_bare(&btf, id + 1), INT, "and the base's types");
	tp_btf_release(&btf, &tp_host_env);

	tap_number(parse(&btf, &other, writer, &why), -EINVAL, "it does not fit another base");
	tp_btf_release(&base, &tp_host_env);
	tp_btf_release(&other, &tp_host_env);
	btf__free(writer);
	btf__free(base_copy);
	btf__free(base_writer);
	btf__free(other_writer);
}

/* Indices of the blob's 32-bit words. */
enum {
	MAGIC, HEADER_SIZE, TYPES_AT, TYPES_SIZE, STRINGS_AT, STRINGS_SIZE, INT_NAME, INT_INFO,
	TYPEDEF_TYPE = 12, ARRAY_LENGTH = 21, MEMBER_NAME = 28, MEMBER_TYPE, MEMBER_OFFSET,
	FUNC_TYPE = 41,
};

static const struct damage {
	const char *description;
	u32 word;
	u32 value;
	const char *fault;
} damages[] = {
	{ "the other byte order", MAGIC, 0x00019feb, "the magic number is wrong" },
	{ "a later version", MAGIC, 0x0002eb9f, "the format version is unknown" },
	{ "a short header", HEADER_SIZE, 8, "the header's length is wrong" },
	{ "a header past the end", HEADER_SIZE, ~0U, "the header's length is wrong" },
	{ "types that wrap around", TYPES_AT, ~0U - 3, "a section is cut short" },
	{ "strings past the end", STRINGS_SIZE, 1 << 20, "a section is cut short" },
	{ "misaligned types", TYPES_AT, 2, "the types are misaligned" },
	{ "half a type", TYPES_SIZE, 8, "a type is cut short" },
	{ "a type without its trailer", TYPES_SIZE, 12, "a type is cut short" },
	{ "an unterminated string", STRINGS_SIZE, 3, "the last string does not end" },
	{ "no strings", STRINGS_SIZE, 0, "the first string is not empty" },
	{ "a future kind", INT_INFO, 20 << 24, "a type is of an unknown kind" },
	{ "kind 0", INT_INFO, 0, "a type is of an unknown kind" },
	{ "a wild type name", INT_NAME, 1 << 20, "a name is out of bounds" },
	{ "a wild member name", MEMBER_NAME, ~0U, "a name is out of bounds" },
	{ "a wild typedef", TYPEDEF_TYPE, 1000, "a type id is out of bounds" },
	{ "a wild member type", MEMBER_TYPE, 1000, "a type id is out of bounds" },
	{ "a wild member offset", MEMBER_OFFSET, 4096, "a member lies outside its struct" },
	{ "an overflowing array", ARRAY_LENGTH, 1 << 30, "a type is too large" },
	{ "a function of type int", FUNC_TYPE, INT, "a function has no prototype" },
	{ "a typedef of itself", TYPEDEF_TYPE, COUNT_T, "a type contains itself" },
	{ "an array of itself", TYPEDEF_TYPE, ARRAY, "a type contains itself" },
	{ "a struct inside itself", MEMBER_TYPE, NODE, "a type contains itself" },
};

static void test_damage(void)
{
	struct btf *writer = with_each_kind();
	u32 words[256] = {}, size, i, accepted = 0;
	const void *data = btf__raw_data(writer, &size);

	for (i = 0; i < ARRAY_SIZE(damages); i++) {
		memcpy(words, data, size);
		words[damages[i].word] = damages[i].value;
		tap_text(fault_of(words, size), damages[i].fault, damages[i].description);
	}
	for (i = 0; i < size; i++)
		accepted += !strcmp(fault_of(data, i), "accepted");
	tap_number(accepted, 0, "no truncated blob is accepted");

	btf__free(writer);
}

/* An int, a type of a kind that is yet to come, and a pointer to the int. */
static void test_layouts(void)
{
	enum { FUTURE_KIND = 100, NR_LAYOUTS, ITEMS = 2 };
	struct {
		u32 header[9];
		u32 types[4 + 3 + 1 + 2 * ITEMS + 3];
		struct tp_btf_layout layouts[NR_LAYOUTS];
		char strings[4];
	} good = {
		.header = { 0x0001eb9f, sizeof(good.header), 0, sizeof(good.types),
			    sizeof(good.types) + sizeof(good.layouts), sizeof(good.strings),
			    sizeof(good.types), sizeof(good.layouts) },
		.types = { 0, BTF_KIND_INT << 24, 4, 32,
			   0, FUTURE_KIND << 24 | ITEMS, ~0U, ~0U, ~0U, ~0U, ~0U, ~0U,
			   0, BTF_KIND_PTR << 24, INT },
		.layouts[FUTURE_KIND] = { .fixed = 4, .item = 8 },
	}, bad;
	struct tp_btf btf;
	const char *why;

	if (tap_number(tp_btf_parse(&btf, &tp_host_env, NULL, &good, sizeof(good), &why), 0,
		       "a longer header, with layouts for an unknown kind")) {
		tap_number(tp_btf_size(&btf, 2), 0, "that type has no size");
		tap_number(tp_btf_size(&btf, 3), 8, "the type after it keeps its id");
	}
	tp_btf_release(&btf, &tp_host_env);

	bad = good;
	bad.header[7] -= sizeof(*good.layouts);
	tap_text(fault_of(&bad, sizeof(bad)), "a type is of an unknown kind", "too few layouts");
	bad.header[7] = ~0U;
	tap_text(fault_of(&bad, sizeof(bad)), "a section is cut short", "layouts past the end");
	bad = good;
	bad.layouts[FUTURE_KIND].fixed = 2;
	tap_text(fault_of(&bad, sizeof(bad)), "the types are misaligned", "a layout of odd size");
}

/* Each struct holds @width copies of its neighbour; the last one holds ints. */
static struct btf *nested(int levels, int width, bool outermost_first)
{
	struct btf *writer = with_int();
	int level, i;

	for (level = 1; level <= levels; level++) {
		int id = btf__add_union(writer, NULL, 4);
		int inner = level == levels ? INT : id + 1;

		for (i = 0; i < width; i++)
			btf__add_field(writer, "m", outermost_first ? inner : id - 1, 0, 0);
	}
	return writer;
}

static void test_limits(void)
{
	static const char too_deep[] = "types are nested too deeply";

	expect(nested(TP_BTF_MAX_DEPTH - 1, 1, true), "accepted", "nesting up to the limit");
	expect(nested(TP_BTF_MAX_DEPTH - 1, 1, false), "accepted", "the same, innermost first");
	expect(nested(TP_BTF_MAX_DEPTH, 1, true), too_deep, "one level more");
	expect(nested(TP_BTF_MAX_DEPTH, 1, false), too_deep, "the same, innermost first");
	expect(nested(20000, 1, true), too_deep, "20,000 levels");
	expect(nested(40, 2, true), "a type has too many members", "members that double 40 times");
}

static void test_no_memory(void)
{
	struct btf *writer = with_each_kind();
	struct tp_btf btf;
	const char *why;
	int i;

	for (i = 1; i <= 2; i++) {
		tp_host_usage.failing_allocation = tp_host_usage.allocations + i;
		tap_number(parse(&btf, NULL, writer, &why), -ENOMEM, "an allocation may fail");
	}
	btf__free(writer);
}

int main(void)
{
	test_accessors();
	test_split();
	test_damage();
	test_layouts();
	test_limits();
	test_no_memory();
	tap_number(tp_host_usage.bytes, 0, "nothing leaks");
	return tap_finish();
}
