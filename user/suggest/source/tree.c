// SPDX-License-Identifier: GPL-2.0
/* One pass over the tree.  Only the files that name the struct are split into tokens. */
#include <sys/stat.h>

#include "suggest/source/tree.h"

/* Only generated tables of registers are larger. */
#define MAX_FILE_SIZE	(4 << 20)

/* @tags are those of the struct and of the types in it. */
struct search {
	const char *top;
	struct tp_findings *findings;
	GHashTable *tags;
	u32 nr_files;
};

static void add_tags(GHashTable *tags, const struct btf *btf, u32 id)
{
	const struct btf_type *type = tp_btf_strip(btf, id, true);
	const char *tag = btf__name_by_offset(btf, type->name_off);

	if (!btf_is_composite(type) || (*tag && !g_hash_table_add(tags, (void *)tag)))
		return;
	for (u32 i = 0; i < btf_vlen(type); i++)
		add_tags(tags, btf, btf_members(type)[i].type);
}

/* The module runs only on x86, so no other architecture's definition was profiled. */
static bool is_foreign(const char *path)
{
	return g_str_has_prefix(path, "arch/") && !g_str_has_prefix(path, "arch/x86/");
}

/* @text starts at the brace of a definition. */
static enum tp_declared declared_alignment(const char *text)
{
	const char *close = strstr(text, "\n}"), *end = close ? strchr(close, ';') : NULL;

	if (!end)
		return TP_DECLARED_UNKNOWN;
	if (g_strstr_len(close, end - close, "__cacheline_"))
		return TP_DECLARED_LINE;
	if (g_strstr_len(text, end - text, "_align") || g_strstr_len(text, end - text, "aligned(") ||
	    g_strstr_len(text, end - text, "_ALIGN"))
		return TP_DECLARED_UNKNOWN;
	return TP_DECLARED_PLAIN;
}

static void find_alignments(struct search *search, const char *text, const char *keyword)
{
	GHashTable *all = search->findings->declared;

	while ((text = strstr(text, keyword))) {
		const char *start = text + strlen(keyword);
		g_autofree char *name = NULL;
		enum tp_declared declared;
		void *tag, *earlier;

		for (text = start; tp_is_word_char(*text); text++)
			;
		if (text[strspn(text, " \t\r\n")] != '{')
			continue;
		name = g_strndup(start, text - start);
		tag = g_hash_table_lookup(search->tags, name);
		if (!tag)
			continue;
		declared = declared_alignment(text);
		if (g_hash_table_lookup_extended(all, tag, NULL, &earlier) &&
		    GPOINTER_TO_UINT(earlier) != declared)
			declared = TP_DECLARED_UNKNOWN;
		g_hash_table_insert(all, tag, GUINT_TO_POINTER(declared));
	}
}

static bool names_type(const struct tp_findings *findings, const char *text)
{
	size_t length = strlen(findings->name);

	for (const char *at = text; (at = strstr(at, findings->name)); at += length) {
		const char *before = at;

		while (before > text && g_ascii_isspace(before[-1]))
			before--;
		if (!tp_is_word_char(at[length]) &&
		    (findings->is_typedef || (before - text >= 6 && !strncmp(before - 6, "struct", 6))))
			return true;
	}
	return false;
}

static void search_file(struct search *search, const char *full_path, const char *path)
{
	struct tp_findings *findings = search->findings;
	guint nr_candidates = findings->candidates->len;
	g_autofree char *text = NULL;
	struct tp_c_source *file;

	if (++search->nr_files % 1024 == 0)
		tp_progress("reading the source: %u files", search->nr_files);
	if (!g_file_get_contents(full_path, &text, NULL, NULL))
		tp_die("cannot read %s, which may depend on the layout", full_path);
	if (!is_foreign(path)) {
		find_alignments(search, text, "\nstruct ");
		find_alignments(search, text, "\nunion ");
	}
	if (!names_type(findings, text))
		return;
	file = tp_c_source_new(path, text);
	tp_find_idioms(findings, file);
	tp_c_source_put(file);
	if (is_foreign(path))
		g_array_set_size(findings->candidates, nr_candidates);
}

static int by_name(const void *a, const void *b)
{
	return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* @prefix is empty, or ends in a slash.  Links are not followed: a patch cannot go through one. */
static void search_directory(struct search *search, const char *prefix)
{
	static const char *const not_kernel[] = { "Documentation", "scripts", "tools", "usr", NULL };
	g_autofree char *directory = g_build_filename(search->top, prefix, NULL);
	g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GError) error = NULL;
	g_autoptr(GDir) dir = g_dir_open(directory, 0, &error);
	const char *name;

	if (!dir)
		tp_die("--source: %s", error->message);
	while ((name = g_dir_read_name(dir)))
		if (*name != '.' && (*prefix || !g_strv_contains(not_kernel, name)))
			g_ptr_array_add(names, g_strdup(name));
	g_ptr_array_sort(names, by_name);

	tp_for_each(name, names) {
		g_autofree char *full_path = g_build_filename(directory, name, NULL);
		g_autofree char *path = NULL;
		struct stat status;

		if (lstat(full_path, &status))
			continue;
		path = g_strconcat(prefix, name, S_ISDIR(status.st_mode) ? "/" : "", NULL);
		if (S_ISDIR(status.st_mode))
			search_directory(search, path);
		else if (S_ISREG(status.st_mode) && status.st_size <= MAX_FILE_SIZE &&
			 (g_str_has_suffix(name, ".c") || g_str_has_suffix(name, ".h")))
			search_file(search, full_path, path);
	}
}

static void candidate_release(void *data)
{
	tp_c_source_put(((struct tp_candidate *)data)->file);
}

static void demand_release(void *data)
{
	struct tp_demand *demand = data;

	g_free(demand->member);
	g_free(demand->reason);
}

struct tp_findings *tp_search_tree(const char *directory, const struct btf *btf, u32 id)
{
	g_autoptr(GHashTable) tags = g_hash_table_new(g_str_hash, g_str_equal);
	struct tp_findings *findings = g_new(struct tp_findings, 1);
	struct search search = { directory, findings, tags };

	*findings = (struct tp_findings) {
		.name = tp_btf_name(btf, id),
		.is_typedef = btf_is_typedef(btf__type_by_id(btf, id)),
		.candidates = g_array_new(false, false, sizeof(struct tp_candidate)),
		.demands = g_array_new(false, false, sizeof(struct tp_demand)),
		.declared = g_hash_table_new(g_str_hash, g_str_equal),
	};
	g_array_set_clear_func(findings->candidates, candidate_release);
	g_array_set_clear_func(findings->demands, demand_release);
	add_tags(tags, btf, id);
	if (*findings->name)
		search_directory(&search, "");
	tp_progress(NULL);
	return findings;
}

void tp_findings_free(struct tp_findings *findings)
{
	g_array_unref(findings->candidates);
	g_array_unref(findings->demands);
	g_hash_table_unref(findings->declared);
	g_free(findings);
}
