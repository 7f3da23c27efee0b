// SPDX-License-Identifier: GPL-2.0
#include <dwarf.h>
#include <elfutils/libdwfl.h>

#include "analysis/source.h"
#include "profile/image.h"

#define AMBIGUOUS	GSIZE_TO_POINTER(G_MAXSIZE)

/* One unit's DWARF.  @functions maps names to addresses; @module is NULL without DWARF. */
struct debug_info {
	Dwfl *session;
	Dwfl_Module *module;
	GHashTable *functions;
};

/* @units maps to struct debug_info, and @files from a name to its lines, or NULL. */
struct tp_source {
	const struct tp_profile *profile;
	const char *tree;
	GHashTable *units;
	GHashTable *files;
	GStringChunk *strings;
};

/* libdw's own search may go to the network. */
static int find_nothing(Dwfl_Module *module, void **data, const char *name, Dwarf_Addr base,
			const char *file, const char *link, GElf_Word crc, char **found)
{
	return -1;
}

static void index_functions(struct debug_info *info)
{
	int count = dwfl_module_getsymtab(info->module);

	for (int i = 1; i < count; i++) {
		GElf_Addr address;
		const char *name;
		GElf_Sym symbol;

		name = dwfl_module_getsym_info(info->module, i, &symbol, &address,
					       NULL, NULL, NULL);
		if (name && GELF_ST_TYPE(symbol.st_info) != STT_OBJECT)
			g_hash_table_insert(info->functions, (char *)name,
					    g_hash_table_contains(info->functions, name) ?
					    AMBIGUOUS : GSIZE_TO_POINTER(address));
	}
}

static struct debug_info *debug_info_new(const struct tp_source *source,
					 const struct tp_unit *unit)
{
	static const Dwfl_Callbacks callbacks = {
		.find_debuginfo = find_nothing,
		.section_address = dwfl_offline_section_address,
	};
	g_autofree char *path = tp_find_image(source->profile, unit);
	struct debug_info *info = g_new0(struct debug_info, 1);
	Dwarf_Addr bias;

	info->functions = g_hash_table_new(g_str_hash, g_str_equal);
	if (!path)
		return info;
	info->session = dwfl_begin(&callbacks);
	info->module = dwfl_report_offline(info->session, unit->name, path, -1);
	dwfl_report_end(info->session, NULL, NULL);
	if (dwfl_module_getdwarf(info->module, &bias))
		index_functions(info);
	else if (tp_image_was_offered(unit))
		tp_warn("%s has no DWARF, so there are no source lines", path);
	return info;
}

static void debug_info_free(gpointer data)
{
	struct debug_info *info = data;

	g_hash_table_unref(info->functions);
	dwfl_end(info->session);
	g_free(info);
}

struct tp_source *tp_source_new(const struct tp_profile *profile, const char *tree)
{
	struct tp_source *source = g_new(struct tp_source, 1);

	source->profile = profile;
	source->tree = tree;
	source->units = g_hash_table_new_full(NULL, NULL, NULL, debug_info_free);
	source->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
					      (GDestroyNotify)g_strfreev);
	source->strings = g_string_chunk_new(1 << 12);
	return source;
}

static gboolean was_found(gpointer name, gpointer lines, gpointer data)
{
	return !!lines;
}

bool tp_source_tree_is_wrong(struct tp_source *source)
{
	return source->tree && g_hash_table_size(source->files) &&
	       !g_hash_table_find(source->files, was_found, NULL);
}

void tp_source_free(struct tp_source *source)
{
	g_hash_table_unref(source->units);
	g_hash_table_unref(source->files);
	g_string_chunk_free(source->strings);
	g_free(source);
}

static char **read_lines(const char *path)
{
	g_autofree char *text = NULL;

	return g_file_get_contents(path, &text, NULL, NULL) ? g_strsplit(text, "\n", -1) : NULL;
}

/* In a tree of the user's, the longest tail of @path that exists. */
static char **find_lines(const struct tp_source *source, const char *path)
{
	char **lines = NULL;

	if (!source->tree)
		return read_lines(path);
	for (const char *tail = path; *tail && !lines; tail = strchrnul(tail + 1, '/')) {
		g_autofree char *candidate = g_build_filename(source->tree, tail, NULL);

		lines = read_lines(candidate);
	}
	return lines;
}

static const char *keep(struct tp_source *source, const char *text)
{
	g_autofree char *plain = g_strdelimit(g_strstrip(g_strdup(text)), "\t", ' ');
	g_autofree char *printable = tp_printable(plain);

	return g_string_chunk_insert_const(source->strings, printable);
}

static struct tp_source_line make_line(struct tp_source *source, const char *directory,
				       const char *file, int number)
{
	struct tp_source_line line = { .number = number };
	g_autofree char *path = NULL;
	char **lines;

	if (!file || number <= 0)
		return line;
	if (g_str_has_prefix(file, directory) && file[strlen(directory)] == '/')
		file += strlen(directory) + 1;
	path = *file == '/' ? g_strdup(file) : g_build_filename(directory, file, NULL);
	line.file = keep(source, g_str_has_prefix(file, "./") ? file + 2 : file);

	if (!g_hash_table_lookup_extended(source->files, path, NULL, (void **)&lines)) {
		lines = find_lines(source, path);
		g_hash_table_insert(source->files, g_strdup(path), lines);
	}
	if (lines && (guint)number <= g_strv_length(lines))
		line.text = keep(source, lines[number - 1]);
	return line;
}

/* Replace @scope with the outermost inlined call around @address below it. */
static bool enter_inlined_call(Dwarf_Die *scope, Dwarf_Addr address)
{
	Dwarf_Die child;

	for (int end = dwarf_child(scope, &child); !end; end = dwarf_siblingof(&child, &child)) {
		int tag = dwarf_tag(&child);

		if ((tag != DW_TAG_subprogram && tag != DW_TAG_lexical_block &&
		     tag != DW_TAG_inlined_subroutine) || dwarf_haspc(&child, address) <= 0)
			continue;
		*scope = child;
		return tag == DW_TAG_inlined_subroutine || enter_inlined_call(scope, address);
	}
	return false;
}

/* Add the line of each inlined call around @address to @frames, outermost first. */
static void add_calls(struct tp_source *source, Dwfl_Module *module, Dwarf_Addr address,
		      const char *directory, GArray *frames)
{
	Dwarf_Attribute attribute;
	Dwarf_Word file, number;
	Dwarf_Die call, *unit;
	Dwarf_Files *files;
	Dwarf_Addr bias;

	unit = dwfl_module_addrdie(module, address, &bias);
	if (!unit || dwarf_getsrcfiles(unit, &files, NULL))
		return;
	for (call = *unit; enter_inlined_call(&call, address - bias);) {
		struct tp_source_line line;

		if (dwarf_formudata(dwarf_attr(&call, DW_AT_call_file, &attribute), &file) ||
		    dwarf_formudata(dwarf_attr(&call, DW_AT_call_line, &attribute), &number))
			return;
		line = make_line(source, directory, dwarf_filesrc(files, file, NULL, NULL), number);
		if (!line.file)
			return;
		g_array_append_val(frames, line);
	}
}

static bool is_in_word(char c)
{
	return g_ascii_isalnum(c) || c == '_';
}

/* A member comes after "." or "->", which tells it from a local variable of its name. */
static bool spells(const char *text, const char *name, bool is_member)
{
	for (const char *at = text; at && (at = strstr(at, name)); at++) {
		char before = at > text ? at[-1] : ' ';

		if (!is_in_word(at[strlen(name)]) &&
		    (is_member ? before == '.' || before == '>' : !is_in_word(before)))
			return true;
	}
	return false;
}

/* Of "d_lockref.count" the first part counts most: the last is often an atomic's inside. */
static struct tp_source_line naming_frame(const GArray *frames, const struct tp_member *member)
{
	const struct tp_source_line *lines = (struct tp_source_line *)frames->data;
	bool is_member = !g_str_equal(member->name, "-");
	g_auto(GStrv) parts = NULL;

	if (!member->type)
		return (struct tp_source_line) {};
	parts = g_strsplit_set(is_member ? member->name : tp_type_short_name(member->type), ".[]",
			       -1);
	for (char **part = parts; *part; part++)
		for (guint i = frames->len; **part && i--;)
			if (spells(lines[i].text, *part, is_member))
				return lines[i];
	return (struct tp_source_line) {};
}

static struct tp_source_location find(struct tp_source *source, const struct tp_unit *unit,
				      const char *function, u32 offset,
				      const struct tp_member *member)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct tp_source_line));
	struct debug_info *info = g_hash_table_lookup(source->units, unit);
	const char *directory, *file;
	struct tp_source_location location = {};
	struct tp_source_line own;
	Dwarf_Addr address;
	Dwfl_Line *line;
	gpointer start;
	int number;

	if (!info) {
		info = debug_info_new(source, unit);
		g_hash_table_insert(source->units, (gpointer)unit, info);
	}
	if (!g_hash_table_lookup_extended(info->functions, function, NULL, &start) ||
	    start == AMBIGUOUS)
		return location;
	address = GPOINTER_TO_SIZE(start) + offset;
	line = dwfl_module_getsrc(info->module, address);
	if (!line)
		return location;

	directory = dwfl_line_comp_dir(line) ?: ".";
	file = dwfl_lineinfo(line, NULL, &number, NULL, NULL, NULL);
	own = make_line(source, directory, file, number);
	add_calls(source, info->module, address, directory, frames);
	if (frames->len)
		location.inlined = own;
	g_array_append_val(frames, own);
	location.line = g_array_index(frames, struct tp_source_line, 0);
	location.naming = naming_frame(frames, member);
	return location;
}

struct tp_source_location tp_source_find(struct tp_source *source, const struct tp_site *site)
{
	/* The byte before a return address is in the call. */
	if (site->caller && site->caller_offset)
		return find(source, site->caller_unit, site->caller, site->caller_offset - 1,
			    site->member);
	return find(source, site->unit, site->function, site->offset, site->member);
}

/* A sample's record has no unit, so ask the sites.  NULL if they do not agree on one. */
static const struct tp_unit *unit_of(const struct tp_profile *profile, const char *function)
{
	const struct tp_unit *found = NULL;
	const struct tp_site *site;

	tp_for_each(site, profile->sites) {
		const struct tp_unit *unit = site->function == function ? site->unit :
					     site->caller == function ? site->caller_unit : found;

		if (found && unit != found)
			return NULL;
		found = unit;
	}
	return found;
}

struct tp_source_location tp_source_of_sample(struct tp_source *source,
					      const struct tp_line_sample *sample)
{
	bool called = sample->caller && sample->caller_offset;
	const char *function = called ? sample->caller : sample->function;
	const struct tp_unit *unit = unit_of(source->profile, function);

	if (!unit)
		return (struct tp_source_location) {};
	return find(source, unit, function,
		    called ? sample->caller_offset - 1 : sample->function_offset, sample->member);
}
