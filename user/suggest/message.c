// SPDX-License-Identifier: GPL-2.0
/* A patch as a mail would carry it.  The author and the sign-off are left to the user. */
#include "suggest/suggest.h"

#define COLUMNS		72
#define MAX_CONFLICTS	6

/* Append a paragraph, or an item if @lead is its bullet. */
static G_GNUC_PRINTF(3, 4) void wrap(GString *text, const char *lead, const char *format, ...)
{
	size_t indent = strlen(lead), column = indent;
	g_autofree char *prose = NULL;
	g_auto(GStrv) words = NULL;
	va_list args;

	va_start(args, format);
	prose = g_strdup_vprintf(format, args);
	va_end(args);
	words = g_strsplit(prose, " ", 0);
	g_string_append(text, lead);
	for (char **word = words; *word; word++) {
		/* git and patch would take a line that starts like this for the diff. */
		bool may_lead = indent || (g_ascii_isalnum(**word) && !g_str_equal(*word, "diff"));

		if (word != words && column + 1 + strlen(*word) > COLUMNS && may_lead) {
			g_string_append_printf(text, "\n%*s", (int)indent, "");
			column = indent;
		} else if (word != words) {
			g_string_append_c(text, ' ');
			column++;
		}
		g_string_append(text, *word);
		column += strlen(*word);
	}
	g_string_append_c(text, '\n');
}

/* As the source names it, without a suffix such as ".isra.0". */
static char *main_function(const struct tp_side *side)
{
	const struct tp_accessor *hottest = &g_array_index(side->accessors, struct tp_accessor, 0);
	const char *name = hottest->caller ?: hottest->function;

	return g_strndup(name, strcspn(name, "."));
}

static void write_conflict(GString *text, const struct tp_suggestion *suggestion,
			   const struct tp_use_pair *pair)
{
	const struct tp_usage *usage = &suggestion->usage;
	const struct tp_conflict *worst = pair->worst;
	g_autofree char *writer = main_function(&worst->writer);
	g_autofree char *other = main_function(&worst->other);

	wrap(text, "- ", "%s() writes %s while %s() %s %s (%llu sample%s)", writer,
	     tp_use_at(usage, pair->writer)->name, other,
	     worst->other.writes > worst->other.reads ? "writes" : "reads",
	     tp_use_at(usage, pair->other)->name, pair->samples, tp_plural(pair->samples));
}

static void write_evidence(GString *text, const struct tp_suggestion *suggestion,
			   const struct tp_profile *profile)
{
	const struct tp_usage *usage = &suggestion->usage;
	u32 nr = 0;

	wrap(text, "", "Members of %s that different CPUs use at the same time share a cache line. %s",
	     suggestion->type->name,
	     tp_fields_printf(suggestion->fields, "On %s, typeprof found in %llu %s samples of it:",
			      tp_profile_status(profile, "kernel") ?: "the profiled kernel",
			      suggestion->type->counts.samples,
			      tp_profile_status(profile, "event") ?: "recorded"));
	g_string_append_c(text, '\n');
	/* What the patch leaves as it is belongs in the notes. */
	for (u32 i = 0; i < usage->conflicts->len; i++)
		if (tp_order_leaves(suggestion->order, usage, tp_conflict_at(usage, i)) < 1 &&
		    nr++ < MAX_CONFLICTS)
			write_conflict(text, suggestion, tp_conflict_at(usage, i));
	if (nr > MAX_CONFLICTS)
		wrap(text, "- ", "%u lesser conflict%s", nr - MAX_CONFLICTS,
		     tp_plural(nr - MAX_CONFLICTS));
}

static void write_gain(GString *text, const struct tp_suggestion *suggestion)
{
	const struct tp_cost *before = &suggestion->order->before, *after = &suggestion->order->after;
	g_autofree char *size = NULL;

	if (before->size == after->size)
		size = g_strdup_printf("The size stays %u bytes", after->size);
	else
		size = g_strdup_printf("The size goes from %u to %u bytes", before->size, after->size);
	wrap(text, "", "This is predicted to remove %.0f%% of the false sharing that was sampled %s",
	     100 * tp_predicted_gain(suggestion),
	     tp_fields_printf(suggestion->fields, "in the struct, and leaves %u of %u conflict%s. %s %s",
			      after->conflicts, before->conflicts, tp_plural(before->conflicts), size,
			      "in the profiled configuration. The gain is a share of samples, not of time."));
}

/* The file's name stands in for the subsystem's prefix. */
static void write_subject(GString *text, const struct tp_suggestion *suggestion)
{
	g_autofree char *file = g_path_get_basename(suggestion->definition->file->path);

	file[strcspn(file, ".")] = '\0';
	g_string_append_printf(text, "Subject: [PATCH] %s: reduce false sharing in %s\n\n",
			       g_strcanon(file, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-", '_'),
			       suggestion->type->name);
}

void tp_write_patch(struct tp_suggestion *suggestion, const struct tp_profile *profile)
{
	const struct tp_definition *definition = suggestion->definition;
	g_autofree char *path = tp_printable(definition->file->path), *diff = NULL;
	GString *text = g_string_new(NULL);
	const char *sentence;

	if (!suggestion->unsure)
		diff = tp_order_to_diff(definition, suggestion->order, &suggestion->unsure);
	write_subject(text, suggestion);
	write_evidence(text, suggestion, profile);
	g_string_append_c(text, '\n');
	tp_for_each(sentence, suggestion->moves)
		wrap(text, "", "%s", sentence);
	if (suggestion->shift)
		wrap(text, "", "%s", suggestion->shift);
	g_string_append_c(text, '\n');
	write_gain(text, suggestion);

	g_string_append(text, "---\n");
	if (!diff)
		wrap(text, "* ", "Make the change by hand in %s:%u. The edit is unsure: %s.", path,
		     definition->open->line, suggestion->unsure);
	wrap(text, "* ", "Before sending this, name the workload, measure the gain and sign it off.");
	tp_for_each(sentence, suggestion->notes)
		wrap(text, "* ", "%s", sentence);
	if (diff)
		g_string_append_printf(text, "\n%s", diff);
	suggestion->patch = g_string_free(text, false);
}
