// SPDX-License-Identifier: GPL-2.0
#include <unistd.h>

#include "base/output.h"
#include "paths.h"

/**
 * struct output - a regular file that will be written
 * @title: what messages call it
 * @file: its inode, or that of its directory if it does not exist yet
 * @name: in that case, its name there
 * @keeps_profiles: it gets every recording of the inputs, so it may replace one
 */
struct output {
	char *title;
	struct stat file;
	char *name;
	bool keeps_profiles;
};

static void output_release(void *data)
{
	struct output *output = data;

	g_free(output->title);
	g_free(output->name);
}

static void add_stdout(GArray *outputs)
{
	struct output output = {};

	if (fstat(STDOUT_FILENO, &output.file) || !S_ISREG(output.file.st_mode))
		return;
	output.title = g_strdup("the standard output");
	g_array_append_val(outputs, output);
}

/* A file is replaced by renaming, which takes the right to write in its directory. */
static void check_directory(const char *path, struct stat *directory)
{
	g_autofree char *target = realpath(path, NULL);
	g_autofree char *name = g_path_get_dirname(target ?: path);

	if (stat(name, directory) || access(name, W_OK | X_OK))
		tp_die("cannot write %s: %s", path, g_strerror(errno));
}

static void add_output(GArray *outputs, const char *option, const char *path, bool is_profile)
{
	struct output output = {};
	struct stat directory;

	if (!path)
		return;
	if (g_str_equal(path, "-")) {
		add_stdout(outputs);
		return;
	}

	if (stat(path, &output.file)) {
		if (errno != ENOENT)
			tp_die("cannot write %s: %s", path, g_strerror(errno));
		check_directory(path, &output.file);
		output.name = g_path_get_basename(path);
	} else if (S_ISDIR(output.file.st_mode)) {
		tp_die("cannot write %s: %s", path, g_strerror(EISDIR));
	} else if (!S_ISREG(output.file.st_mode)) {
		if (access(path, W_OK))
			tp_die("cannot write %s: %s", path, g_strerror(errno));
		return;
	} else if (tp_writing_descriptor(path) < 0) {
		check_directory(path, &directory);
		output.keeps_profiles = is_profile;
	}
	output.title = g_strjoin(" ", option, path, NULL);
	g_array_append_val(outputs, output);
}

static void check_apart(const GArray *outputs)
{
	const struct output *all = (struct output *)outputs->data;

	for (guint i = 0; i < outputs->len; i++)
		for (guint j = 0; j < i; j++)
			if (tp_same_file(&all[i].file, &all[j].file) &&
			    !g_strcmp0(all[i].name, all[j].name))
				tp_misuse("%s and %s are the same file", all[j].title, all[i].title);
}

static void check_input(const GArray *outputs, const char *path, bool is_profile)
{
	bool is_stdin = is_profile && g_str_equal(path, "-");
	const struct output *all = (struct output *)outputs->data;
	struct stat file;

	/* Whatever reads it will say what is wrong. */
	if (is_stdin ? fstat(STDIN_FILENO, &file) : stat(path, &file))
		return;
	for (guint i = 0; i < outputs->len; i++)
		if (!all[i].name && tp_same_file(&file, &all[i].file) &&
		    !(is_profile && all[i].keeps_profiles))
			tp_misuse("%s would overwrite the input %s", all[i].title, path);
}

static void check_source_tree(const char *path)
{
	g_autofree char *inside = g_build_filename(path, ".", NULL);

	if (access(inside, X_OK))
		tp_die("cannot read the source in %s: %s", path, g_strerror(errno));
}

void tp_check_paths(const struct tp_options *options)
{
	g_autoptr(GArray) outputs = g_array_new(false, false, sizeof(struct output));
	const char *path;

	g_array_set_clear_func(outputs, output_release);
	add_output(outputs, "--save", options->save, true);
	add_output(outputs, "--html", options->html, false);
	add_output(outputs, "--pprof", options->pprof, false);
	if (options->prints)
		add_stdout(outputs);
	check_apart(outputs);

	tp_for_each(path, options->inputs)
		check_input(outputs, path, true);
	tp_for_each(path, options->compared)
		check_input(outputs, path, true);
	tp_for_each(path, options->vmlinux)
		check_input(outputs, path, false);
	if (options->record.command) {
		g_autofree char *program = g_find_program_in_path(options->record.command[0]);

		if (program)
			check_input(outputs, program, false);
	}
	if (options->report.source_tree)
		check_source_tree(options->report.source_tree);
}
