// SPDX-License-Identifier: GPL-2.0
/* --prometheus: the text exposition format, for node_exporter's textfile collector. */
#include "views/view.h"

/* Series cost a fleet money, and the tail of a profile is long. */
#define TOP_MEMBERS	200

/**
 * struct metric - a family of series
 * @name: after "typeprof_"
 * @kind: "counter" or "gauge"
 * @help: its description
 * @series: from a set of labels to its value; types that share a name add up
 */
struct metric {
	const char *name;
	const char *kind;
	const char *help;
	GTree *series;
};

enum metric_id {
	INFO,
	SAMPLING,
	TABLES_FULL,
	SAMPLES,
	WEIGHT,
	UNRESOLVED,
	TYPE_SAMPLES,
	TYPE_WEIGHT,
	MEMBER_SAMPLES,
	MEMBER_WEIGHT,
	MEMBER_WAITING,
	MEMBER_LATENCY,
	MEMBER_LATENCY_SAMPLES,
	MEMBER_LEVELS,
	SHARING,
	NR_METRICS,
};

static struct metric metrics[NR_METRICS] = {
	[INFO] = { "info", "gauge", "The event that was sampled, and whether it is exact." },
	[SAMPLING] = { "sampling", "gauge", "1 while the module takes samples." },
	[TABLES_FULL] = { "tables_full", "gauge", "1 if the tables turn new entries away." },
	[SAMPLES] = { "samples_total", "counter", "All samples." },
	[WEIGHT] = { "weight_total", "counter", "The sum of all samples' periods." },
	[UNRESOLVED] = { "unresolved_samples_total", "counter", "Samples that got no member." },
	[TYPE_SAMPLES] = { "type_samples_total", "counter", "Samples of a type." },
	[TYPE_WEIGHT] = { "type_weight_total", "counter", "The sum of a type's periods." },
	[MEMBER_SAMPLES] = { "member_samples_total", "counter", "Samples of a member." },
	[MEMBER_WEIGHT] = { "member_weight_total", "counter", "The sum of a member's periods." },
	[MEMBER_WAITING] = { "member_waiting_samples_total", "counter",
			     "Samples that spun on a lock." },
	[MEMBER_LATENCY] = { "member_latency_cycles_total", "counter",
			     "The sum of a member's sampled latencies." },
	[MEMBER_LATENCY_SAMPLES] = { "member_latency_samples_total", "counter",
				     "Samples of a member that had a latency." },
	[MEMBER_LEVELS] = { "member_level_samples_total", "counter",
			    "Samples of a member by where the data was found." },
	[SHARING] = { "sharing_samples", "gauge",
		      "Samples in which a writer and another CPU fought over a cache line." },
};

/* The labels are pairs of name and value, up to a NULL. */
static G_GNUC_NULL_TERMINATED void add(enum metric_id id, u64 value, ...)
{
	GString *labels = g_string_new(NULL);
	const char *name;
	va_list args;

	va_start(args, value);
	while ((name = va_arg(args, const char *))) {
		/* Names are printable, so this escapes only quotes and backslashes. */
		g_autofree char *text = g_strescape(va_arg(args, const char *), NULL);

		g_string_append_printf(labels, "%c%s=\"%s\"", labels->len ? ',' : '{', name, text);
	}
	va_end(args);
	if (labels->len)
		g_string_append_c(labels, '}');

	value += GPOINTER_TO_SIZE(g_tree_lookup(metrics[id].series, labels->str));
	g_tree_insert(metrics[id].series, g_string_free(labels, false), GSIZE_TO_POINTER(value));
}

static void add_member(const struct tp_member *member)
{
	const char *type = member->type->name, *name = member->name;
	const struct tp_counts *counts = &member->counts;

	add(MEMBER_SAMPLES, counts->reads, "type", type, "member", name, "access", "read", NULL);
	add(MEMBER_SAMPLES, counts->writes, "type", type, "member", name, "access", "write", NULL);
	add(MEMBER_WEIGHT, counts->weight, "type", type, "member", name, NULL);
	if (counts->waiting)
		add(MEMBER_WAITING, counts->waiting, "type", type, "member", name, NULL);
	if (counts->latency_samples) {
		add(MEMBER_LATENCY, counts->latency, "type", type, "member", name, NULL);
		add(MEMBER_LATENCY_SAMPLES, counts->latency_samples, "type", type, "member", name,
		    NULL);
	}
	for (int level = 0; level < TP_NR_LEVELS; level++)
		if (counts->levels[level])
			add(MEMBER_LEVELS, counts->levels[level], "type", type, "member", name,
			    "level", tp_level_names[level], NULL);
}

static void add_sharing(struct tp_report *report)
{
	const GPtrArray *lines = tp_report_contended(report);
	struct tp_conflict *conflict;
	struct tp_contended_line *line;

	tp_for_each(line, lines) {
		tp_for_each(conflict, line->conflicts) {
			g_autofree char *writer = tp_member_label(conflict->writer.member);
			g_autofree char *other = tp_member_label(conflict->other.member);

			add(SHARING, conflict->samples,
			    "kind", tp_sharing_kind_names[conflict->kind],
			    "writer", conflict->kind == TP_SHARING_UNKNOWN ? "" : writer,
			    "other", other, NULL);
		}
	}
}

static void add_all(struct tp_report *report)
{
	const GPtrArray *members = report->members;
	const struct tp_profile *profile = report->profile;
	u32 limit = tp_report_limit(report, TOP_MEMBERS);
	struct tp_member *reason;
	struct tp_type *type;

	add(INFO, 1, "event", tp_profile_status(profile, "event") ?: "",
	    "exact", report->exact ? "yes" : "no",
	    "kernel", tp_profile_status(profile, "kernel") ?: "", NULL);
	add(SAMPLING, tp_status_sum(profile, "enable") > 0, NULL);
	add(TABLES_FULL, tp_tables_are_full(profile), NULL);
	add(SAMPLES, profile->total.samples, NULL);
	add(WEIGHT, profile->total.weight, NULL);
	tp_for_each(reason, profile->reasons)
		add(UNRESOLVED, reason->counts.samples, "reason", reason->name, NULL);
	tp_for_each(type, report->types) {
		add(TYPE_SAMPLES, type->counts.samples, "type", type->name, NULL);
		add(TYPE_WEIGHT, type->counts.weight, "type", type->name, NULL);
	}
	for (guint i = 0; i < MIN(members->len, limit); i++)
		add_member(members->pdata[i]);
}

static gboolean print_series(gpointer labels, gpointer value, gpointer name)
{
	printf("typeprof_%s%s %zu\n", (char *)name, (char *)labels, GPOINTER_TO_SIZE(value));
	return false;
}

static int compare_labels(gconstpointer a, gconstpointer b, gpointer unused)
{
	return g_strcmp0(a, b);
}

void tp_print_prometheus(struct tp_report *report)
{
	struct metric *metric;

	for (metric = metrics; metric < metrics + NR_METRICS; metric++)
		metric->series = g_tree_new_full(compare_labels, NULL, g_free, NULL);
	add_all(report);
	add_sharing(report);

	for (metric = metrics; metric < metrics + NR_METRICS; metric++) {
		if (g_tree_nnodes(metric->series)) {
			printf("# HELP typeprof_%s %s\n", metric->name, metric->help);
			printf("# TYPE typeprof_%s %s\n", metric->name, metric->kind);
		}
		g_tree_foreach(metric->series, print_series, (char *)metric->name);
		g_clear_pointer(&metric->series, g_tree_unref);
	}
}
